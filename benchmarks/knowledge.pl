% CPU time to load the words and places, and to look one up: swipl benchmarks/knowledge.pl
% The first run fills the cache, so run it twice.

:- initialization(main, main).

look_up(word_entails(noun, senator, dog)).
look_up(event_entails(assassinate, die, _)).
look_up(known_word(_, take_over)).
look_up(bearers('Paris', _, _)).
look_up(located_in('Hanover', 'Europe')).
look_up(disjoint_places('Porto', 'Spain')).
look_up(disjoint_kinds(novel, movie)).

main(_) :-
    source_file(look_up(_), Here),
    report(load, 1, forall(member(Module, [lexicon, places]), load_module(Here, Module))),
    report('first calls, which build the indexes', 1, forall(look_up(Goal), ignore(Goal))),
    forall(look_up(Goal), ( functor(Goal, Name, _), report(Name, 1000, Goal) )).

load_module(Here, Module) :-
    atom_concat('../prolog/tacte/knowledge/', Module, Path),
    absolute_file_name(Path, File, [relative_to(Here), extensions([pl])]),
    use_module(File).

report(Name, Times, Goal) :-
    statistics(cputime, Start),
    forall(between(1, Times, _), ignore(Goal)),
    statistics(cputime, End),
    Milliseconds is 1000*(End-Start)/Times,
    format("~w~t~40|~3f ms~n", [Name, Milliseconds]).
