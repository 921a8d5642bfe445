:- module(tacte_table_checks, []).

/** <module> Values that a table has no use for, so that a user's row would be ignored */

:- use_module('../rule_sets').
:- use_module('../../../ontology/wordnet').

:- multifile tacte_rule_checks:fact_fault/2.

tacte_rule_checks:fact_fault(Fact, Message) :-
    compound(Fact), compound_name_arity(Fact, Name, Arity),
    arg(Place, Fact, Value), nonvar(Value),
    (   closed(Set, Columns, More), memberchk(Name/Arity-Place, Columns)
    ->  findall(Own, ( member(Column, Columns), shipped_value(Column, Own) ; member(Own, More) ),
                Values),
        \+ allowed(Set, Values, Value),
        include(atom, Values, Atoms), sort(Atoms, Choices), atomic_list_concat(Choices, ', ', List),
        (   member(Near, Choices), atom(Value), dwim_match(Value, Near)
        ->  format(string(Message), "~q is no ~w of ~q; did you mean ~q?",
                   [Value, Set, Name/Arity, Near])
        ;   format(string(Message), "~q is no ~w of ~q, which takes ~w",
                   [Value, Set, Name/Arity, List])
        )
    ;   atom(Value), Arity > 1, slip(Name/Arity-Place, Value, Near)
    ->  format(string(Message), "~q has no value ~q; did you mean ~q?", [Name/Arity, Value, Near])
    ),
    !.

allowed(Set, Values, Value) :-
    (   memberchk(Value, Values) -> true
    ;   Set == relation, Value =.. [Order|Edges], memberchk(Order, [=<, <, >=])
    ->  Edges = [_, _], subset(Edges, [start, end])
    ;   Set \== relation, compound(Value), functor(Value, Name, Arity), functor(Like, Name, Arity),
        memberchk(Like, Values)
    ).

shipped_value(Name/Arity-Place, Value) :-
    functor(Head, Name, Arity), once(editable_predicate(Head, Module)),
    clause(Module:Head, true, Reference), shipped(Reference),
    arg(Place, Head, Value), nonvar(Value).

% In any other column with a few values that recur, one slip of the hand from such a value.
slip(Column, Value, Near) :-
    atom_length(Value, Length), Length >= 5,
    findall(Own, limit(400, shipped_value(Column, Own)), Values),
    sort(Values, Distinct), length(Values, Rows), length(Distinct, Count), Count =< 12,
    Rows >= 2*Count,
    \+ memberchk(Value, Distinct),
    member(Near, Distinct), atom(Near), dwim_match(Value, Near),
    \+ wordnet_word(_, Value).

% closed(Set, Columns, More): these Columns take the values that they ship with, and More.
closed(tie, [time_rule/3-1, time_rule/3-2, time_clash/3-1, time_clash/3-2, time_preposition/3-3],
       []).
closed(relation, [time_rule/3-3, time_clash/3-3], [identity, rarer]).
closed(answer, [event_time_rule/3-1, event_time_rule/3-2], []).
closed(outcome, [event_time_rule/3-3], [yes]).
closed(grain, [paper_time_rule/4-1], []).
closed(type, [paper_time_rule/4-2, paper_time_rule/4-3], []).
closed(outcome, [paper_time_rule/4-4], []).
closed(mode, [embeds/3-3, noun_embeds/3-3, modal_mode/2-2, adverb_mode/2-2, adjective_mode/2-2,
              phrase_mode/3-3, opening_phrase_mode/3-3, scope_word/2-2], [fact]).
closed(construction, [embeds/3-2, noun_embeds/3-2], []).
closed(kind, [subordinator/2-2], [attempted, claimed, obliged, possible, questioned, unclear]).
closed(role,
       [happens_once/2-2, one_holder/2-2, harm_verb/2-2, linking_verb/2-2, happening_verb/2-2],
       [recipient, prep(_)]).
closed(bound, [bound_before/2-2, bound_after/2-2], [multiples]).
closed(direction, [mixed_direction/3-3, quantifier_direction/3-2, quantifier_direction/3-3], []).
closed(phase, [phase_verb/2-2, event_phase_verb/3-3], []).
closed(aspect, [lasting_verb/2-2], []).
closed(side, [ordering_word/2-2], []).
closed(counting, [span_length/1-1], [inclusive, exclusive]).
