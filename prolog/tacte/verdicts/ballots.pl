:- module(tacte_ballots,
          [ ballot/5,
            opinion/4,
            answer_label/2
          ]).

/** <module> What a module says about a pair */

:- use_module('../english').
:- use_module('../proof').
:- use_module('../rule_sets').

:- editable opinion/4.

%!  ballot(+Module, +Text, +Hyp, +Given, -Ballot) is semidet.
%   Module covers the pair. Ballot is ballot(Label, Confidence, Proof), where the Confidence
%   `ranked` stands for the module's own, or wants(Question) when Python must score the pair
%   first. Label may be unknown(Reason). Given holds the rules' finding/3, and each
%   score(Module, Score) so far.
:- multifile ballot/5.
ballot(Module, Text, Hyp, _, ballot(Label, ranked, Proof)) :-
    \+ \+ opinion(Module, Text, Hyp, _),
    prove(opinion(Module, Text, Hyp, Label), Proof),
    must_be_label(Module, Label).

must_be_label(_, Label) :- atom(Label), memberchk(Label, [entailment, contradiction, unknown]), !.
must_be_label(Module, Label) :-
    format(string(Message),
           "the module ~q answered ~q, not entailment, contradiction or unknown", [Module, Label]),
    throw(tacte_error(rules, Message)).

%!  opinion(?Module, +Text, +Hyp, -Label) is nondet.
%   A module of your own gives the pair this Label, and fails for a pair that it does not cover.
%   It votes once it has a voter/2 and a module_confidence/2 fact.
opinion(_, _, _, _) :- fail.     % SWI-Prolog 9.0.4 may unwrap a predicate that has no clause

tacte_proof:phrasing(opinion(Module, _, _, Label), ["the module ", Module, " says ", Label]).

%!  answer_label(?Answer, ?Label) is nondet.
%   The label for a two-way Answer.
answer_label(yes, entailment).
answer_label(no,  unknown).

tacte_english:part_text(percent(Share), Text) :-
    Percent is round(100*Share),
    format(string(Text), "~d%", [Percent]).
tacte_english:part_text(listed(Words), Text) :-
    atomic_list_concat(Words, ', ', Text).
tacte_english:part_text(signed(Number), Text) :-
    (   Number < 0
    ->  format(string(Text), "~2f", [Number])
    ;   format(string(Text), "+~2f", [Number])
    ).
