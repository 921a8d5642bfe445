:- module(tacte_time_previous,
          [last_mentioned/3, only_date_so_far/3, left_behind/2, fine_enough/3]).

/** <module> The earlier time that "the next day" or "that year" counts from

A context is context(Doc, Genre, Story), and Story holds the last few times that moved it.
*/

:- use_module(expressions).
:- use_module(placing).
:- use_module(story).
:- use_module(tense).
:- use_module('../../text').
:- use_module('../../theories/time/values').

%!  only_date_so_far(+Time, +Context, -Other) is semidet.
%   A date in passing serves when the text has told nothing else: "The ship, built in 1911, sank a
%   year later."
only_date_so_far(Time, context(Doc, _, []), Other) :-
    time_number(Other, Doc, 1),
    Other =:= Time-1,
    time_term(Time, shift(1, _, _)),
    time_term(Other, Term),
    term_needs(Term, nothing),
    time_verb(Other, Described),
    time_verb(Time, Verb),
    dep(Noun, Relation, Described),
    memberchk(Relation, [acl, acl_relcl]),
    dep(Verb, _, Noun),
    \+ dep(Described, conj, _),
    root(Sentence, Verb),
    Before is Sentence-1,
    \+ sentence_of(Before, _).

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
    once(( sub_term(Step, Term), goes_forward(Step) )),
    time_side(Time, Side),
    memberchk(Side, [past, loosely(past)]).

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
