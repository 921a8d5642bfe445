:- module(tacte_vocabulary,
          [ open_vocabulary/1,
            vocabulary_predicate/2,
            editable_indicators/1,
            export_editable/1,
            unknown_predicate_message/3,
            query_error_text/2
          ]).

/** <module> The predicates that a user's rules and queries may call

These are the editable predicates, and all that tacte's modules export.
*/

:- use_module('../requests').
:- use_module('../rule_sets').

%!  vocabulary_predicate(?Indicator, ?Module) is nondet.
%   Module offers the predicate Indicator. The front door's come first.
vocabulary_predicate(Name/Arity, Module) :-
    editable_predicate(Head, Module),
    functor(Head, Name, Arity).
vocabulary_predicate(Indicator, Module) :-
    (   Module = tacte
    ;   current_module(Module),
        sub_atom(Module, 0, _, _, tacte_)
    ),
    module_property(Module, exports(Indicators)),
    member(Indicator, Indicators).

%!  editable_indicators(-Indicators) is det.
%   The editable predicates, in order.
editable_indicators(Indicators) :-
    findall(Name/Arity, ( editable_predicate(Head, _), functor(Head, Name, Arity) ), All),
    sort(All, Indicators).

%!  export_editable(+Module) is det.
%   Module passes on every editable predicate to those who import it.
export_editable(Module) :-
    forall(( editable_predicate(Head, Owner), functor(Head, Name, Arity) ),
           ( pass_on(Owner, Name/Arity, Module), Module:export(Name/Arity) )).

pass_on(Owner, Indicator, Module) :-
    Owner:export(Indicator),
    Module:import(Owner:Indicator).

%!  open_vocabulary(+Module) is det.
%   Module can call the whole vocabulary, and is free to define the same names for itself.
open_vocabulary(Module) :-
    import_module(Module, 'tacte vocabulary'),
    !.
open_vocabulary(Module) :-
    set_module('tacte vocabulary':base(system)),
    forall(( vocabulary_predicate(Indicator, Owner),
             \+ current_predicate('tacte vocabulary':Indicator)
           ),
           pass_on(Owner, Indicator, 'tacte vocabulary')),
    add_import_module(Module, 'tacte vocabulary', start).

%!  unknown_predicate_message(+Indicator, +Known, -Message) is det.
%   Says that there is no predicate Indicator, and which of the list Known may be meant.
unknown_predicate_message(Name/Arity, Known, Message) :-
    (   successor(Name/Arity, Successor)
    ->  format(string(Message), "~q is gone; use ~w", [Name/Arity, Successor])
    ;   memberchk(Name/Right, Known)
    ->  ( Right =:= 1 -> Noun = argument ; Noun = arguments ),
        format(string(Message), "~q takes ~d ~w, not ~d", [Name, Right, Noun, Arity])
    ;   nearest(Name/Arity, Known, Near)
    ->  format(string(Message), "unknown predicate ~q; did you mean ~q?", [Name/Arity, Near])
    ;   format(string(Message), "unknown predicate ~q", [Name/Arity])
    ).

% The predicates for rules of release 0.1.0 that the meanings have replaced.
successor(first_frame/2, "frame/2").
successor(clause_frame/2, "frame/2").
successor(clause_roles/2, "frame/2 or role/3").
successor(respective/1, "frame/2, which gives a frame for each pair").
successor(frame_status/3, "factuality/3").
successor(frame_polarity/2, "factuality/3").
successor(modal/2, "factuality/3, or the modal verb in a rule of whenever/2").
successor(told_apart/2, "name_of/2 and different_bearers/2").
successor(stands_for/2, "referent/2").
successor(same_participant/2, "a variable in a rule of whenever/2, or referent/2").
successor(follows_whole/2, "a condition of whenever/2").
successor(supported/3, "a condition of whenever/2").
successor(gives/3, "a condition of whenever/2").
successor(polarity_direction/4, "a condition of whenever/2, which heeds negation").
successor(asserted_alike/2, "a condition of whenever/2, which heeds factuality").
successor(alike_but_for_time/2, "a condition of whenever/2 that names no time").

nearest(Name/Arity, Known, Near) :-
    letter_pairs(Name, Pairs),
    findall(Likeness-Same-(Other/OtherArity),
            ( member(Other/OtherArity, Known),
              likeness(Name, Pairs, Other, Likeness),
              Likeness >= 0.55,
              Same is -abs(Arity-OtherArity)
            ),
            Candidates),
    max_member(_-_-Near, Candidates).

% Dice's coefficient over pairs of letters, unless one slip of the hand explains the difference.
likeness(Name, _, Other, 1.0) :-
    dwim_match(Name, Other),
    !.
likeness(_, Pairs, Other, Likeness) :-
    letter_pairs(Other, OtherPairs),
    ord_intersection(Pairs, OtherPairs, Shared),
    maplist(length, [Pairs, OtherPairs, Shared], [Count, OtherCount, SharedCount]),
    Likeness is 2*SharedCount / max(1, Count+OtherCount).

letter_pairs(Name, Pairs) :-
    findall(Pair, ( atom(Name), sub_atom(Name, _, 2, _, Pair) ), All),
    sort(All, Pairs).

%!  query_error_text(+Error, -Message) is det.
%   Like error_text/2, with a suggestion for an unknown predicate.
query_error_text(error(existence_error(procedure, Qualified), _), Message) :-
    strip_module(Qualified, _, Indicator),
    Indicator = _/_,
    !,
    findall(Known, vocabulary_predicate(Known, _), Vocabulary),
    unknown_predicate_message(Indicator, Vocabulary, Message).
query_error_text(error(syntax_error(What), _), Message) :-
    !,
    error_text(error(syntax_error(What), _), Message).
query_error_text(Error, Message) :-
    error_text(Error, Message).
