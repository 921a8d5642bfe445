:- module(test_phrasings, []).
:- use_module(library(plunit)).
:- use_module('../../prolog/tacte').

% The interpreter knows a step by its name alone, so a namesake would be shown in the wrong words.
namesake(Name/Arity, Other) :-
    clause(tacte_proof:phrasing(Goal, _), _, Reference),
    clause_property(Reference, file(File)),
    source_file_property(File, module(Home)),
    Home \== tacte_word_phrasings,      % it speaks for the lexicon
    functor(Goal, Name, Arity),
    current_predicate(Other:Name/Arity),
    sub_atom(Other, 0, _, _, tacte_),
    \+ predicate_property(Other:Goal, imported_from(_)),
    \+ predicate_property(Home:Goal, implementation_module(Other)),
    \+ tacte_rule_sets:editable_predicate(Goal, Other).

:- begin_tests(phrasings).

test(no_predicate_takes_the_english_of_another, Namesakes == []) :-
    findall(Indicator-Module, namesake(Indicator, Module), Found),
    sort(Found, Namesakes).

:- end_tests(phrasings).
