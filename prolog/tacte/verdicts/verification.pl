:- module(tacte_verification, []).

/** <module> Claims against whole documents

Python has each source stored once, and then asks about claim after claim. It names a sentence as
Doc-Index, by the index of its first word.
*/

:- use_module(block_wording).
:- use_module(finding_kinds).
:- use_module('../options').
:- use_module('../prompt/steps').
:- use_module('../prompt/verdicts').
:- use_module('../proof').
:- use_module('../reading').
:- use_module('../reasoning/findings').
:- use_module('../requests').
:- use_module('../text').
:- use_module('../reader/time/anchoring').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/wording').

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
tacte_requests:request(evidence_wording(Evidence), Text) :-
    maplist(first_word, Evidence, Sentences),
    passage_wording(stated, Sentences, Text).

first_word(Doc-Index, Word) :- Word is Doc+1+Index.

% A title that the source lacks is not taken on trust: giving one wrongly is a summary's error.
source_finding(Hyp, Source, Source-Finding) :-
    rules_finding(Source, Hyp, Found),
    (   Found = finding(entailment, _, Proof),
        proof_assumptions(Proof, Assumptions),
        memberchk(bears_title(_, _), Assumptions)
    ->  Finding = finding(unknown, wording, [])
    ;   Finding = Found
    ).

% One source's proof or clash outweighs the silence of the others.
weightiest(Findings, Source-finding(unknown, inconsistent, Clash)) :-
    memberchk(Source-finding(contradiction, _, Clash), Findings),
    memberchk(_-finding(entailment, _, _), Findings),
    !.
weightiest(Findings, Source-finding(Label, Reason, Proof)) :-
    member(Label-Reason, [unknown-inconsistent, contradiction-_, entailment-_, unknown-limit, _-_]),
    memberchk(Source-finding(Label, Reason, Proof), Findings),
    !.

% What a failed search met on its way explains nothing: the claim's details do.
finding_json(_, _, finding(unknown, Reason, _), null) :-
    \+ memberchk(Reason, [inconsistent, limit]),
    !.
finding_json(Source, Hyp, Finding, Json) :-
    Finding = finding(Label, Reason, Proof),
    finding_kind(Source, Hyp, Finding, Kind),
    kind_confidence(Kind, Confidence),
    verdict_json(Source, Hyp, verdict(Label, rules, rules, Confidence, Reason, Proof), false, Brief),
    proof_steps(Source-Hyp, Proof, Steps),
    put_dict(_{proof: Steps, source: Source}, Brief, Json).

stated(Sentence, Text) :-
    sentence(_, Sentence, Last),
    findall(Word-Date,
            ( between(Sentence, Last, Word), time_at(Word, Time),
              time_mention(Time, _, Word), resolved(Time, Date) ),
            Dates),
    words_text(Sentence, Last, Dates, Text).

resolved(Time, Date) :-
    anchoring(Time, Source, _, Certainty),
    Source \== none,
    Certainty \== doubtful,
    likely_value(Time, Value),
    Value = interval(calendar, _, _, _),
    value_text(Value, Date),
    !.
