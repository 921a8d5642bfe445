:- module(tacte_uniqueness, [sole_rival/3, no_other/4]).

/** <module> What "the only", "the first time" and "the last time" rule out

The two predicates are cases of rival/4 and excludes/4; see clashes.pl.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/time/relations').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/occasions').
:- use_module(classes).
:- use_module(times).

:- inlined sole_rival/3, no_other/4, place_in_series/2, another/2.

%!  sole_rival(-Test, +Claim, -Core) is nondet.
%   A premise that gives Core leaves no room for Claim, if it passes the Test.
sole_rival(holder(Holder), Claim, Core) :-
    head(Claim, event(be)), parts(Claim, Parts),
    selectchk(kind-Kind, Parts, [subject-Holder]),
    head(Kind, kind(_)), parts(Kind, [Part|Others]), \+ marked(Kind, fixed),
    \+ marked(Kind, plural),
    once(sole_adjective(Only)),
    with_parts(Kind, [mod-n(sole, quality(Only), [], [], []), Part|Others], Narrowed),
    with_mark(det(the), Narrowed, Sole),
    with_parts(Claim, [kind-Sole, subject-n(slot, anything, [], [], [])], Core).
sole_rival(series, Claim, Core) :-
    episode(Claim), parts(Claim, Parts), selectchk(time-_, Parts, Others),
    forall(member(Label-Filler, Others), ( Label \== adverb, Label \== time, \+ ranked(Filler) )),
    with_parts(Claim, Others, Core).

ranked(Filler) :-
    part(Filler, mod, Modifier), restricting(Modifier), \+ marked(Modifier, degree(comparative, _)).

%!  no_other(+Test, +Found, +Premise, +Claim) is semidet.
%   Premise, with Found in its open slot, rules Claim out.
no_other(holder(Holder), Found, Premise, Claim) :-
    marked(Premise, tense(Own)), marked(Claim, tense(Claimed)),
    \+ part(Premise, time, _), part(Premise, kind, Kind),
    (   Own-Claimed == past-past -> word_of(Kind, Noun), held_for_good(Noun)
    ;   memberchk(Own, [present, none]), memberchk(Claimed, [present, none])
    ),
    the_only_one(Found, Kind),
    another(Found, Holder).
no_other(series, _, Premise, Claim) :-
    \+ marked(Premise, widened),
    parts(Premise, Parts), select(Marker, Parts, Others), place_in_series(Marker, Place),
    forall(member(Label-Filler, Others), same_series(Label, Filler, Claim)),
    in_its_series(Premise, Place),
    certain_times(Premise, [Own]), certain_times(Claim, [Other]),
    sure_among([Own], within, Value), sure_among([Other], within, Claimed),
    ( dated(Value), dated(Claimed) -> true ; Place == only ),
    (   Place == first -> compared(end =< start, Claimed, Value)
    ;   Place == last -> compared(end =< start, Value, Claimed)
    ;   Place == latest
    ->  \+ marked(Premise, accomplished), compared(end =< start, Value, Claimed),
        assume(told_together(Premise, Claim))
    ;   compared(apart, Value, Claimed)
    ).

dated(interval(calendar, _, _, _)).

tacte_proof:phrasing(the_only_one(Holder, Kind),
                     ["nothing but ", node(Holder), " is ", node(Kind)]).
the_only_one(_, _).

tacte_proof:phrasing(in_its_series(Statement, Place),
                     [node(Statement), " tells of the ", Place, " time"]).
in_its_series(_, _).

tacte_proof:phrasing(told_together(Premise, Claim),
                     [node(Premise), " is told no earlier than ", node(Claim)]).

another(Found, Holder) :-
    (   head(Found, name(Name)), head(Holder, name(Other))
    ->  different_bearers(Name, Other)
    ;   head(Found, kind(Noun)), head(Holder, kind(Other)), bare(Found), bare(Holder),
        unmodified(Found), unmodified(Holder), disjoint_kinds(Noun, Other)
    ).

place_in_series(adverb-Adverb, Place) :-
    (   head(Adverb, rank(1))
    ->  Place = first
    ;   word_of(Adverb, Word), final_adjective(Word), unmodified(Adverb)
    ->  Place = latest
    ;   word_of(Adverb, Once), part(Adverb, adverb, Just), word_of(Just, Only),
        single_occasion(Only, Once), Place = only
    ).
place_in_series(prep(_)-Occasion, Place) :-
    word_of(Occasion, Noun), repetition_word(Noun), global(Occasion), parts(Occasion, [mod-Rank]),
    (   head(Rank, rank(1)) -> Place = first
    ;   word_of(Rank, Word),
        ( sole_adjective(Word) -> Place = only ; final_adjective(Word), Place = last )
    ).

% Who first won in Paris may have won before in Rome.
same_series(Label, Filler, Claim) :-
    (   ( Label == time ; Label == idle ; Label == aside ; marked(Filler, trailing) )
    ->  true
    ;   Label = prep(Marker), occasion_preposition(Marker)
    ->  true
    ;   part(Claim, Label, Claimed), ( says_the_same(Filler, Claimed) ; global(Filler) )
    ->  true
    ).
