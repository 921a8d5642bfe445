:- module(tacte_verification, []).

/** <module> Claims against whole documents

Python has each source stored once, and then asks about claim after claim. It names a sentence as
Doc-Index, by the index of its first word.
*/

:- use_module('../verdicts/alignment').
:- use_module('../verdicts/block_wording').
:- use_module('../verdicts/finding_kinds').
:- use_module('../verdicts/findings').
:- use_module('../verdicts/judging').
:- use_module('../options').
:- use_module('../verdicts/steps').
:- use_module('../prompt/verdicts').
:- use_module('../reader/time/mentions').
:- use_module('../reader/reading').
:- use_module('../requests').
:- use_module('../text').
:- use_module('../verdicts/stating').
:- use_module('../verdicts/summary_details').
:- use_module('../verdicts/summary_step').

tacte_requests:request(keep_document(Document), Doc) :-
    current_option(date, Date),
    current_option(topic, Topic),
    read_document(Document, [date(Date), topic(Topic)], Doc).
tacte_requests:request(drop_documents(Docs), true) :-
    maplist(forget_document, Docs).
tacte_requests:request(claim_finding(Hyp, Nearest), Json) :-
    maplist(first_word, Nearest, Sentences),
    pairs_keys(Nearest, Docs),
    list_to_set(Docs, Sources),
    with_options([focus(Sentences)], maplist(source_finding(Hyp), Sources, Findings)),
    weightiest(Findings, Source-Finding),
    finding_json(Source, Hyp, Finding, Json).
tacte_requests:request(claim_kin(Hyp), Kin) :-
    findall([Lemma, Other],
            distinct(Lemma-Other, ( word_in(Hyp, Word), content_word(Word, Class, Lemma),
                                    akin(Class, Lemma, Other) )),
            Kin).
tacte_requests:request(claim_premise(Hyp, Evidence), Premise) :-
    sentences(Evidence, Text, Sentences),
    premise(Text, Sentences, Hyp, Premise).
tacte_requests:request(claim_score(Hyp, Question, Score), true) :-
    note_score(Hyp, Question, Score).
tacte_requests:request(claim_wording(Hyp, Readings), Json) :-
    maplist(sentences, Readings, [Text|_], [Near|Wider]),
    append(Readings, Nearest),
    sentences(Nearest, _, All),
    summary_step(evidence(Text, Near, Wider, All), Hyp, Outcome),
    (   Outcome = wants(Question)
    ->  Json = _{wants: Question}
    ;   Outcome = read(Standing, Sentences, Score, Proof)
    ->  proof_steps(Text-Hyp, Proof, Steps),
        open_details(Hyp, Nearest, Outcome, Details),
        Json = _{standing: Standing, score: Score, proof: Steps, details: Details, read: Sentences}
    ;   Json = null
    ).
tacte_requests:request(claim_details(Hyp, Nearest), Details) :-
    open_details(Hyp, Nearest, none, Details).

sentences(Evidence, Text, Sentences) :-
    Evidence = [Text-_|_],
    maplist(first_word, Evidence, Own),
    with_labels(Own, Sentences).

open_details(Hyp, Nearest, Read, Details) :-
    sentences(Nearest, _, Sentences),
    pairs_keys(Nearest, Docs),
    sort(Docs, Sources),
    summary_details(Sources, Sentences, Hyp, Read, Details).

first_word(Doc-Index, Word) :- Word is Doc+1+Index.

source_finding(Hyp, Source, Source-Finding) :-
    share_fiscal_year(Source, Hyp),
    rules_finding(Source, Hyp, Finding).

% One source's proof or clash outweighs the silence of the others.
weightiest(Findings, Source-finding(unknown, inconsistent, Clash)) :-
    memberchk(Source-finding(contradiction, _, Clash), Findings),
    memberchk(_-finding(entailment, _, _), Findings),
    !.
weightiest(Findings, Source-finding(Label, Reason, Proof)) :-
    member(Label-Reason,
           [unknown-inconsistent, contradiction-_, entailment-_, unknown-unsafe,
            unknown-limit, _-_]),
    memberchk(Source-finding(Label, Reason, Proof), Findings),
    !.

% What a failed search met on its way explains nothing: the claim's details do.
finding_json(_, _, finding(unknown, Reason, _), null) :-
    \+ memberchk(Reason, [inconsistent, limit, unsafe]),
    !.
finding_json(Source, Hyp, Finding, Json) :-
    Finding = finding(Label, Reason, Proof),
    finding_kind(Source, Hyp, Finding, Kind),
    kind_confidence(Kind, Confidence),
    verdict_json(Source, Hyp, verdict(Label, rules, rules, Confidence, Reason, Proof), false,
                 Brief),
    proof_steps(Source-Hyp, Proof, Steps),
    put_dict(_{proof: Steps, source: Source}, Brief, Json).
