:- module(tacte_time_previous,
          [last_mentioned/3, goes_on_from_aside/4, left_behind/2, fine_enough/3]).

/** <module> The earlier time that "the next day" or "that year" counts from

A context is context(Doc, Genre, Story), and Story holds the last few times that moved it.
*/

:- use_module(entries).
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
    (   time_marked(Other, closes(range))
    ->  true
    ;   word_before_time(Other, Preposition), time_preposition([Preposition], date, within)
    ),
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
    (   ( Genre == narrative ; goes_on_in_the_past(Time, Latest) )
    ->  true
    ;   time_marked(Time, definite)
    ->  sentences_apart(Latest, Time, 0),
        \+ ( time_side(Time, Side), memberchk(Side, [future, loosely(future)]) ),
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
goes_on_in_the_past(Time, Latest) :-
    time_term(Time, Term),
    once(( sub_term(Step, Term),
           ( goes_forward(Step) ; days_back(Step), still_in_view(Latest, Time) ) )),
    time_side(Time, Side),
    (   memberchk(Side, [past, loosely(past)])
    ->  true
    ;   Side == nearest, term_grain(Term, Grain), finer_grain(Grain, weekend)
    ).

still_in_view(Latest, Time) :-
    (   time_marked(Latest, stamp)
    ;   time_expression(Time, Word, _, _, _), time_over(Word, _, Latest)
    ;   maplist(time_block, [Latest, Time], [Block, Block])
    ;   \+ time_block(Time, _)
    ).

days_back(step(-1, day, previous)).
days_back(step_slot(0, weekday(_), previous)).
days_back(shift(-1, length([_-day], _), previous)).
days_back(step_slot(-1, weekday(_), previous)).

%!  left_behind(+Time, +Other) is semidet.
%   "That day" may point at any date, while "the next day" goes on with the story.
left_behind(Time, Other) :-
    \+ sentences_apart(Other, Time, 0),
    time_term(Time, Term),
    \+ sub_term(step(0, _, _), Term),
    \+ ( time_side(Time, Side), memberchk(Side, [future, loosely(future)]) ),
    in_passing(Other).

%!  fine_enough(+Story, +Grain, -Time) is nondet.
%   "In 1990" does not make a story forget that it is at 5 May 1990.
fine_enough(Story, Grain, Time) :-
    Story = [Latest|_],
    likely_value(Latest, Wide),
    member(Time, Story),
    likely_value(Time, Narrow),
    Narrow = interval(_, _, _, Own),
    \+ finer_grain(Grain, Own),
    surely_within(Narrow, Wide).
