:- module(tacte_time_previous,
          [last_mentioned/3, goes_on_from_aside/4, in_story/5]).

/** <module> The earlier time that "the next day", "that year" or a bare "in March" counts from

A context is context(Doc, Genre, Story), and Story holds the last few times that moved it.
*/

:- use_module(expressions).
:- use_module(placing).
:- use_module(story).
:- use_module(tense).
:- use_module('../../../../ontology/time_words').
:- use_module('../../text').
:- use_module('../../theories/time/values').

%!  goes_on_from_aside(+Time, +Context, -Other, -Certainty) is semidet.
%   A date in passing before the verb serves when it is later than the story: "The ship, built in
%   1911, sank a year later." It is `likely` only when the text has told nothing else.
goes_on_from_aside(Time, context(_, _, Story), Other, Certainty) :-
    time_term(Time, Term),
    once(( sub_term(Step, Term), goes_forward(Step) )),
    Other is Time-1,
    likely_value(Other, Value),
    Value = interval(calendar, _, _, _),
    \+ ( Story = [Latest|_], likely_value(Latest, Then), \+ surely_before(Then, Value) ),
    sentences_apart(Other, Time, 0),
    time_verb(Time, Verb),
    time_expression(Other, First, _, _, _),
    First < Verb,
    word_before_time(Other, Preposition),
    time_preposition([Preposition], date, within),
    (   root(Sentence, Verb), Before is Sentence-1, \+ sentence_of(Before, _),
        time_verb(Other, Described), dep(Noun, _, Described), dep(Verb, _, Noun),
        \+ dep(Described, conj, _)
    ->  Certainty = likely
    ;   Certainty = doubtful
    ).

%!  last_mentioned(+Time, +Context, -Other) is nondet.
%   Time counts from Other. "The quarter" is the one that the text last named.
last_mentioned(Time, _, Other) :-
    time_term(Time, step(_, quarter, _)),
    between(1, 12, Back),
    Other is Time-Back,
    time_term(Other, Term),
    ( Term = bare(quarter(_)) ; Term = step(_, quarter, speech) ),
    !.
% "In the year to May, and the same month a year earlier".
last_mentioned(Time, _, Other) :-
    time_term(Time, step(-12, month, _)),
    Other is Time-1,
    time_term(Other, Term),
    term_grain(Term, month).
last_mentioned(Time, context(_, Genre, Mentioned), Other) :-
    exclude(left_behind(Time), Mentioned, Story),
    Story = [Latest|_],
    (   ( Genre == narrative ; goes_on_in_the_past(Time) )
    ->  true
    ;   time_marked(Time, definite)
    ->  sentences_apart(Latest, Time, 0),
        time_term(Time, Own),
        term_grain(Own, Unit),
        fine_enough(Story, Unit, _)
    ;   sentences_apart(Latest, Time, 1)
    ),
    (   time_term(Time, Term),
        term_grain(Term, Grain),
        fine_enough(Story, Grain, Finer)
    ->  Other = Finer
    ;   Other = Latest
    ).

% "Died the next day" cannot count from the time of writing.
goes_on_in_the_past(Time) :-
    time_term(Time, Term),
    once(( sub_term(Step, Term), ( goes_forward(Step) ; Step = step(-1, day, previous) ) )),
    time_side(Time, Side),
    memberchk(Side, [past, loosely(past)]).

%!  in_story(+Cycle, +Tense, +Time, +Context, -Other) is nondet.
%   The bare Time, which comes round in each Cycle, counts from Other and not from the time of
%   speech.
in_story(day, Tense, Time, context(Doc, Genre, Mentioned), Other) :-
    \+ ( Tense == future, ( Genre == news ; spoken(Doc, _), still_to_come(Time) ) ),
    member(Other, Mentioned),
    likely_value(Other, Value),
    (   Value = interval(calendar, _, _, Grain), \+ finer_grain(day, Grain)
    ->  \+ left_behind(Time, Other),
        \+ ( \+ sentences_apart(Other, Time, 0), time_term(Other, Term), looks_back_a_step(Term) ),
        \+ outside_its_part(Time, Other, Value)
    ;   !,
        Genre == narrative,
        at_present(Mentioned, Time, Other)
    ).
in_story(_, Tense, Time, context(Doc, narrative, Mentioned), Other) :-
    \+ ( spoken(Doc, _), Tense \== past, still_to_come(Time) ),
    at_present(Mentioned, Time, Other).
in_story(day, Tense, _, context(_, news, [Other|_]), Other) :-
    Tense \== future,
    likely_value(Other, interval(calendar, _, _, Grain)),
    \+ finer_grain(day, Grain).
in_story(year, past, Time, context(_, news, [Other|_]), Other) :-
    sentences_apart(Other, Time, 0),
    time_term(Other, Term),
    term_needs(Term, nothing).
% "The mine blew on 12 February, and the town fell on the 15th."
in_story(month, past, Time, context(_, news, [Other|_]), Other) :-
    sentences_apart(Other, Time, 1),
    time_term(Other, Term),
    \+ term_needs(Term, speech),
    likely_value(Other, interval(calendar, _, _, Grain)),
    finer_grain(Grain, quarter).
% "They left the next day, and on Sunday they saw land."
in_story(week, past, Time, context(_, news, [Other|_]), Other) :-
    told_in_turn(Other, Time),
    time_term(Other, Term),
    goes_forward(Term),
    likely_value(Other, interval(calendar, _, _, day)).
% A dated text that tells of an earlier year stays in it.
in_story(year, Tense, Time, context(Doc, news, Mentioned), Other) :-
    memberchk(Tense, [past, loosely(past)]),
    at_present(Mentioned, Time, Other),
    long_ago(Doc, Other, Grain),
    \+ in_passing(Other),
    (   Tense == past, time_term(Time, Term), sub_term(bare(date(_, _)), Term),
        (   finer_grain(Grain, quarter)
        ;   Mentioned = [Other, Earlier|_], long_ago(Doc, Earlier, _),
            sentences_apart(Other, Time, 1)
        )
    ;   \+ ( last_before(Time, 12, Earlier), counts_from_now(Earlier) ),
        ( finer_grain(Grain, year) ; next_named(Time, Next), story_goes_on(Doc, Other, Next) )
    ),
    !.

% Where the story is, at its finest.
at_present(Mentioned, Time, Other) :-
    (   exclude(left_behind(Time), Mentioned, Story), Story \== [] -> true ; Story = Mentioned ),
    (   fine_enough(Story, month, Finer)
    ->  Other = Finer
    ;   Story = [Other|_]
    ).

looks_back_a_step(Term) :-
    once(( sub_term(Step, Term), ( Step = step(-1, _, previous) ; Step = shift(-1, _, previous) ) )).

% "At 14:00" does not go on from "the following morning".
outside_its_part(Time, Other, Part) :-
    Part = interval(_, _, _, part_of_day),
    \+ sentences_apart(Other, Time, 1),
    time_term(Time, Term),
    placed(Term, Part, within, Value),
    surely_apart(Value, Part).

long_ago(Doc, Time, Grain) :-
    likely_value(Time, Value),
    Value = interval(calendar, _, _, Grain),
    years_back(Doc, Value).

years_back(Doc, interval(calendar, _, End, _)) :-
    spoken(Doc, interval(_, Now, _, _)),
    Now-End > 366*86400.

story_goes_on(Doc, Other, Next) :-
    years_back(Doc, Next),
    likely_value(Other, Value),
    \+ surely_before(Next, Value).

last_before(Time, Most, Earlier) :-
    between(1, Most, Back),
    Earlier is Time-Back.

counts_from_now(Time) :-
    time_term(Time, Term),
    \+ time_marked(Time, quoted),
    term_grain(Term, _),
    term_needs(Term, Need),
    ( Need == speech ; Need = slot(weekday(_)) ; time_marked(Time, dateline) ),
    !.

% "That day" may point at any date, while "the next day" goes on with the story.
left_behind(Time, Other) :-
    \+ sentences_apart(Other, Time, 0),
    time_term(Time, Term),
    \+ sub_term(step(0, _, _), Term),
    \+ ( time_side(Time, Side), memberchk(Side, [future, loosely(future)]) ),
    in_passing(Other).

% "In 1990" does not make a story forget that it is at 5 May 1990.
fine_enough(Story, Grain, Time) :-
    Story = [Latest|_],
    likely_value(Latest, Wide),
    member(Time, Story),
    likely_value(Time, Narrow),
    Narrow = interval(_, _, _, Own),
    \+ finer_grain(Grain, Own),
    surely_within(Narrow, Wide).
