:- module(tacte_dropping,
          [ droppable/2,
            aside/1,
            privative_word/1,
            privatively_modified/1
          ]).

/** <module> What can be left out of a positive statement */

:- use_module('../quantities').
:- use_module('../text').
:- use_module('../../../ontology/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/ties/words').
:- use_module('../reader/factuality/operators').
:- use_module('../../../ontology/function_words').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').

%!  aside(+Part) is semidet.
%   Part only comments, so it can go in any direction.
aside(apposition-_).
aside(other(parataxis)-_).
aside(clause(Marker)-all([Word])) :-
    memberchk(Marker, [although, though, whereas]),
    set_off(Word).
aside(Label-Filler) :-
    memberchk(Label, [clause, clause(none)]),
    once(filler_member(Filler, Word)),
    (   set_off(Word) ; dep(Name, _, Word), is_name(Name) ),
    \+ ( lemma(Word, Lemma), memberchk(Lemma, [assume, provide, suppose, exclude]) ),
    !.

%!  droppable(+Head, +Part) is semidet.
%   Without Part, the phrase at Head, verb(Word, Predicate) or noun(Word), says no more than before.
droppable(Head, Label-Filler) :-
    \+ essential(Head, Label),
    \+ ( filler_member(Filler, Word), limits(Head, Label, Word) ).

essential(_, kind).
essential(_, complement).
essential(Head, other(conj)) :- \+ ( Head = verb(Verb, _), gapped_subject(Verb, _) ).
essential(verb(_, Predicate), object) :- \+ optional_object(Predicate).
essential(_, prep(Marker)) :- essential_marker(Marker).
essential(_, clause(Marker)) :- essential_marker(Marker).
essential(verb(Verb, _), prep(as)) :- dep(Verb, xcomp, _).
essential(verb(_, be), prep(_)).

limits(Head, Label, Word) :-
    memberchk(Label, [adverb, before]),
    \+ is_name(Word),
    (   Label == adverb
    ->  lemma(Word, Lemma), ( weakener(Lemma) ; adverb_mode(Lemma, _) )
    ;   privative_word(Word), \+ ( Head = noun(Noun), announced_work(Noun, Word) )
    ).
limits(noun(Noun), before, Word) :-
    Word =:= Noun-1,
    lemma(Word, First), lemma(Noun, Second),
    atomic_list_concat([First, Second], '_', Compound),
    known_word(noun, Compound),
    \+ word_entails(noun, Compound, Second),
    noun_class(Compound, Class), \+ noun_class(Second, Class).
% In "became the first woman to fly", the parser may hang the limit from the verb.
limits(verb(Verb, _), Label, Word) :-
    (   ( Noun = Verb, copular(Verb) ; dep(Verb, xcomp, Noun) )
    ->  ( Label = prep(_) ; Label == clause(to) )
    ;   dep(Verb, obj, Noun), Label == clause(to)
    ),
    Noun < Word,
    \+ set_off(Word),
    restricted(Noun).
limits(_, _, Word) :-
    (   quantity_of(Word, Quantity), quantity_direction(Quantity, down)
    ;   quantifier(Word, few)
    ).

% "Salt Roads is an upcoming film" says that it is a film.
announced_work(Noun, Word) :-
    lower(Word, Form), memberchk(Form, [upcoming, forthcoming]),
    copular(Noun),
    lemma(Noun, Lemma), noun_class(Lemma, work).

%!  privative_word(+Word) is semidet.
%   What Word modifies need not be one: a "former mayor", a "suspected spy".
privative_word(Word) :-
    lower(Word, Form),
    (   privative(Form) ; ( adjective_mode(Form, _) ; modifier_mode(Word, _) ), Form \== next ),
    !.

%!  privatively_modified(+Parts) is semidet.
privatively_modified(Parts) :-
    member(before-all([Modifier]), Parts),
    privative_word(Modifier),
    !.
