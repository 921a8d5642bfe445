:- module(tacte_verification, []).

/** <module> Claims against whole documents

Each source is read once. A claim is a stretch of one document of claims, so that its pronouns
resolve among them, and is judged statement by statement.
*/

:- use_module(english).
:- use_module(options).
:- use_module(proof).
:- use_module(reading).
:- use_module(requests).
:- use_module(text).
:- use_module(verdicts/finding_kinds).
:- use_module(prompt/steps).
:- use_module(prompt/verdicts).
:- use_module(reasoning/claims).
:- use_module(reasoning/findings).
:- use_module(reasoning/gaps).
:- use_module(reasoning/support).
:- use_module(reasoning/verbatim).
:- use_module(verification/cores).
:- use_module(verification/wording).

% Each claim is a list of its sentences, by the index of their first word.
tacte_requests:request(verify(Documents, ClaimsDocument, Claims), Json) :-
    current_option(date, Date),
    current_option(topic, Topic),
    Options = [date(Date), topic(Topic)],
    with_documents(Documents, Options, Sources,
                   with_document(ClaimsDocument, Options, Doc,
                                 maplist(claim_json(Sources, Doc), Claims, Json))).

with_documents([], _, [], Goal) :-
    once(Goal).
with_documents([Document|Documents], Options, [Doc|Docs], Goal) :-
    with_document(Document, Options, Doc, with_documents(Documents, Options, Docs, Goal)).

claim_json(Sources, Doc, Sentences, Json) :-
    findall(Statement,
            ( member(Index, Sentences), Sentence is Doc+1+Index,
              sentence_claim(Sentence, Statement) ),
            Statements),
    maplist(judged(Sources), Statements, Judged),
    findall(Finding, member(judged(_, _, Finding), Judged), Findings),
    joined_finding(Findings, finding(Label, Reason, _)),
    foldl(statement_json(Sources, Doc), Judged, Parts, []),
    Json = _{label: Label, reason: Reason, statements: Parts}.

% One source's proof or clash outweighs the silence of the others.
judged(Sources, Statement, judged(Statement, Source, Finding)) :-
    findall(Text-Found, ( member(Text, Sources), source_finding(Text, Statement, Found) ),
            Findings),
    (   memberchk(Source-finding(contradiction, _, Clash), Findings),
        memberchk(_-finding(entailment, _, Support), Findings)
    ->  append(Support, Clash, Both),
        Finding = finding(unknown, inconsistent, Both)
    ;   weightier(Finding),
        memberchk(Source-Finding, Findings)
    ->  true
    ).

% "By 1945" follows from "by 1943", but in a summary it is a wrong date.
source_finding(Text, Statement, Finding) :-
    claim_finding(Text, Statement, Found),
    (   Found = finding(entailment, _, Support),
        \+ said_in_the_same_words(Text, Statement, _),
        setting_changed(Text, Statement, TextSpan, Span),
        quotes(Support, TextSpan),
        in_claim(Statement, Span)
    ->  prove(lacks(Statement, changed(TextSpan, Span)), Proof),
        Finding = finding(unknown, mismatch, Proof)
    ;   Finding = Found
    ).

quotes(Proof, span(Word, _)) :-
    sentence_of(Word, Sentence),
    once(( proof_span(Proof, First, _), sentence_of(First, Sentence) )).

in_claim(Statement, span(Word, _)) :-
    claimed_runs(Statement, [], Runs),
    once(( member(First-Last, Runs), between(First, Last, Word) )).

weightier(finding(Label, Reason, _)) :-
    member(Label-Reason, [unknown-inconsistent, contradiction-_, entailment-_, unknown-limit,
                          unknown-mismatch, unknown-wording, unknown-missing]).

% A statement that fails only in its details is shown as two: its core, and those details.
statement_json(Sources, Doc, judged(Statement, Source, Finding)) -->
    (   { Finding = finding(unknown, Reason, _),
          memberchk(Reason, [missing, wording]),
          member(Other, Sources),
          core_finding(Other, Statement, Core, LeftOut)
        }
    ->  { claimed_runs(Statement, LeftOut, Runs), detail_runs(LeftOut, Details) },
        part_json(Sources, Doc, Runs, core, judged(Statement, Other, Core)),
        part_json(Sources, Doc, Details, detail, judged(Statement, Source, Finding))
    ;   { claimed_runs(Statement, [], Runs) },
        part_json(Sources, Doc, Runs, whole, judged(Statement, Source, Finding))
    ),
    { findall(Judged, proved_within(Sources, Statement, Finding, Judged), Inner) },
    foldl(inner_json(Sources, Doc), Inner).

proved_within(Sources, Statement, finding(unknown, _, _), judged(Inner, Source, Finding)) :-
    inner_claim(Statement, Inner),
    once(( member(Source, Sources), \+ \+ supported(Source, Inner, []) )),
    claim_finding(Source, Inner, Finding),
    Finding = finding(entailment, _, _).

inner_json(Sources, Doc, Judged) -->
    { arg(1, Judged, Inner), claimed_runs(Inner, [], Runs) },
    part_json(Sources, Doc, Runs, whole, Judged).

part_json(Sources, Doc, Runs, Extent, judged(Statement, Source, Finding)) -->
    { Finding = finding(Label, Reason, Proof),
      confidence(Source, Statement, Finding, Confidence),
      Verdict = verdict(Label, rules, rules, Confidence, Reason, Proof),
      verdict_json(Source, Doc, Verdict, false, Brief),
      proof_steps(Source-Doc, Proof, Steps),
      maplist(span_json(Source-Doc), Runs, Words),
      once(nth0(Number, Sources, Source)),
      put_dict(_{proof: Steps, words: Words, source: Number, extent: Extent}, Brief, Json)
    },
    [Json].

confidence(Source, Statement, Finding, Confidence) :-
    (   Finding = finding(unknown, Reason, _), \+ memberchk(Reason, [inconsistent, limit])
    ->  findall(Gap, claim_gap(Source, Statement, Gap), Gaps),
        most_telling(Gaps, Kind)
    ;   finding_kind(Source, none, Finding, Kind)
    ),
    kind_confidence(Kind, Confidence).
