:- module(tacte_verdicts, [verdict_json/5]).

/** <module> A verdict as plain data */

:- use_module('../english').
:- use_module('../verdicts/details').
:- use_module('../verdicts/evidence').
:- use_module('../verdicts/profiles').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../text').
:- use_module(passages).
:- use_module('../verdicts/steps').
:- use_module(suggestions).
:- use_module(texts, [given_steps/2]).

%!  verdict_json(+Text, +Hypothesis, +Verdict, +WithProof, -Json) is det.
%   Json is the dict for verdict(Label, Basis, Module, Confidence, Reason, Proof) on two stored
%   documents. It has the evidence always, and the proof if WithProof is true.
verdict_json(Text, Hyp, Verdict, WithProof, Json) :-
    Verdict = verdict(Label, Basis, Module, Confidence, Reason, Proof),
    proof_assumptions(Proof, Assumed),
    maplist(step_english, Assumed, Said),
    list_to_set(Said, Assumptions),
    headline(Verdict, Assumptions, Headline),
    reason_name(Reason, ReasonName),
    evidence(Text, Proof, Sentences),
    maplist(span_json(Text-Hyp), Sentences, Evidence),
    evidence_sentences(Text, Hyp, Near),
    pairs_keys(Sentences, Quoted),
    append(Near, Quoted, Both),
    sort(Both, Read),
    details_json(Text, Read, Hyp, Label, Basis, Proof, Details),
    Brief = _{label: Label, basis: Basis, module: Module, confidence: Confidence,
              reason: ReasonName, assumptions: Assumptions, evidence: Evidence,
              details: Details, headline: Headline},
    (   WithProof == true
    ->  given_steps(Quoted, Given), append(Proof, Given, Marked),
        proof_steps(Text-Hyp, Marked, Steps),
        passages_json(Text-Hyp, Sentences, Passages),
        axis_json(Proof, Axis),
        suggestion(Text, Hyp, Verdict, Suggestion),
        put_dict(_{proof: Steps, passages: Passages, axis: Axis, suggestion: Suggestion},
                 Brief, Json)
    ;   Json = Brief
    ).

suggestion(Text, Hyp, verdict(Label, Basis, _, _, Reason, _), Suggestion) :-
    (   ( Label == unknown ; Basis == estimate ),
        Reason \== limit,
        current_option(profile, Profile),
        voter(Profile, rules),
        closing_fact(Text, Hyp, Fact)
    ->  term_text(Fact, Written),
        string_concat(Written, ".", Suggestion)
    ;   Suggestion = null
    ).

reason_name(none, null) :- !.
reason_name(Reason, Name) :- functor(Reason, Name, _).

% The views list the assumptions that do not fit here.
headline(verdict(Label, Basis, Module, Confidence, Reason, Proof), Assumptions, Headline) :-
    (   memberchk(step(offered(_, _, _), _, _), Proof),
        \+ memberchk(step(absent_detail(_, _), _, _), Proof)
    ->  format(string(Ground), "details proved; wording estimated, ~2f", [Confidence])
    ;   Basis == estimate
    ->  format(string(Ground), "an estimate by ~w, confidence ~2f; not proved",
               [Module, Confidence])
    ;   \+ memberchk(Module, [rules, none])
    ->  format(string(Ground), "by the rules of ~w, confidence ~2f", [Module, Confidence])
    ;   reason_name(Reason, Name),
        reason_english(Name, English)
    ->  Ground = English
    ;   Label == unknown
    ->  Ground = "nothing proved"
    ;   Ground = "proved"
    ),
    (   Assumptions == []
    ->  format(string(Headline), "~w (~w)", [Label, Ground])
    ;   Assumptions = [Only],
        format(string(Headline), "~w (~w, assuming that ~w)", [Label, Ground, Only]),
        string_length(Headline, Length),
        Length =< 100
    ->  true
    ;   format(string(Headline), "~w (~w, with assumptions)", [Label, Ground])
    ).

reason_english(mismatch,     "the text gives another time, place or number").
reason_english(missing,      "a name, time or number is nowhere in the text").
reason_english(wording,      "no rule leads from the text's words to the hypothesis's").
reason_english(unsafe,       "the text says less, or says it only in part").
reason_english(inconsistent, "the text both supports and contradicts it").
reason_english(limit,        "the search reached its limit").

% The sentences of the text that the proof quotes, the most quoted first.
evidence(Text, Proof, Sentences) :-
    findall(Sentence,
            ( proof_span(Proof, First, _), document_of(First, Text), sentence_of(First, Sentence) ),
            Quoted),
    msort(Quoted, Sorted),
    clumped(Sorted, Counted),
    sort(2, @>=, Counted, Ranked),
    findall(First-Last, ( member(First-_, Ranked), sentence(Text, First, Last) ), Sentences).
