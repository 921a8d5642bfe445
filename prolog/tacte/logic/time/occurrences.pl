:- module(tacte_occurrences, [times_exclude/2, one_time/3]).

/** <module> When two times are those of one occurrence

Mostly that is when the two statements tell of one event. Some wordings single out one occasion of
what may repeat, each by a listed assumption.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/values').
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/event_names', [event_name/3]).
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/occasions', [repeats/1]).
:- use_module('../classes').
:- use_module('../occasions').
:- use_module('../times').
:- use_module(courses).

:- inlined times_exclude/2, one_time/3, singled_out/3.

%!  times_exclude(+Premise, +Claim) is nondet.
%   The statements agree but for their times, which cannot both be right.
times_exclude(Premise, Claim) :-
    times_clash(Premise, Claim, Kinds),
    one_time(Kinds, Premise, Claim).
times_exclude(Premise, Claim) :-
    certain_times(Premise, [Time]), head(Time, time(recurs, Rate)),
    certain_times(Claim, [Other]), head(Other, time(recurs, Claimed)),
    marked(Premise, tense(present)), marked(Claim, tense(present)),
    known_parties(Claim), measures_no_more(any, Premise, Claim), \+ part(Premise, adverb, _),
    compared(rarer, Rate, Claimed),
    assume(no_more_often(Premise)).

%!  one_time(+Kinds, +Premise, +Claim) is semidet.
%   The two ties of these Kinds, by which the statements clash, are those of one occurrence.
one_time(Kinds, Premise, Claim) :-
    \+ head(Claim, event(be_aged)), \+ names_by_its_date(Claim),
    \+ ( part(Claim, time, Until), marked(Until, was(ends)) ),
    (   one_event(Premise, Claim) -> true
    ;   \+ marked(Premise, one_of_several),
        ( marked(Premise, widened) -> Kinds == lasts-lasts, part(Claim, object, _) ; true ),
        (   part(Claim, adverb, Adverb)     % there is one time at which it was last seen
        ->  ( head(Adverb, rank(1)) -> true ; word_of(Adverb, Word), ranking_adverb(Word) ),
            known_parties(Claim),
            assume(same_event(Premise, Claim))
        ;   once(singled_out(Kinds, Premise, Claim))
        )
    ).

% "The 17 April meeting" picks out a meeting, and gives no date to another.
names_by_its_date(Claim) :- marked(Claim, given), head(Claim, event(occur)).

known_parties(Claim) :-
    once(( part(Claim, Role, Party), memberchk(Role, [subject, object]), global(Party),
           \+ head(Party, pronoun(thing)), \+ head(Party, pronoun(it)) )).

singled_out(Kinds, Premise, Claim) :-
    memberchk(Kinds, [lasts-lasts, ends-ends, begins-begins]),
    (   Kinds == lasts-lasts -> true ; shares_an_end(Premise, Claim) ),
    known_parties(Claim), measures_no_more(any, Premise, Claim),
    \+ ( part(Premise, time, n(_, time(broken, Break), _, _, _)), Break \== anywhere ),
    assume(whole_time(Premise)).
singled_out(_, Premise, Claim) :-
    marked(Premise, scheduled), marked(Premise, tense(present)), marked(Claim, tense(present)),
    known_parties(Claim), measures_no_more(any, Premise, Claim),
    assume(one_schedule(Premise)).
singled_out(_, Premise, Claim) :-
    predicated(Claim, Word, _), due_word(Word, _), predicated(Premise, Word, _),
    measures_no_more(any, Premise, Claim),
    assume(one_schedule(Premise)).
singled_out(_, Premise, Claim) :-
    tie_value(Premise, _, ahead(_, _)), tie_value(Claim, _, ahead(_, _)),
    known_parties(Claim),
    assume(next_occasion(Premise)).
singled_out(Kind-Other, Premise, Claim) :-
    ( Kind \== within ; Other \== within ),
    tie_value(Premise, Kind, Value), frame_of(Value, Frame), frame_length(Frame, _),
    tie_value(Claim, Other, Claimed), frame_of(Claimed, Frame),
    known_parties(Claim),
    assume(once_in(Premise, Frame)).
singled_out(within-within, Premise, Claim) :-
    tie_value(Premise, within, interval(Frame, _, _, day)), memberchk(Frame, [calendar, year]),
    part(Claim, time, Weekday), marked(Weekday, any_such_day),
    known_parties(Claim),
    assume(same_event(Premise, Claim)).

singled_out(within-within, Premise, Claim) :-       % "the next day", or at another hour of the day
    (   part(Premise, time, n(_, time(sequel(_), duration(_, _, exact)), _, _, _))
    ;   tie_value(Premise, within, interval(Frame, Start, _, minute)), Frame \== day,
        tie_value(Claim, within, interval(Frame, Other, _, minute)), Start div 86400 =:= Other div 86400,
        word_of(Claim, Verb), \+ repeats(Verb)
    ),
    forall(( part(Claim, Role, Party), memberchk(Role, [subject, object]) ),
           ( global(Party), \+ field_of(Party, person) )),
    known_parties(Claim), word_of(Claim, Act), once(event_name(_, Act, _)),
    assume(same_event(Premise, Claim)).

tie_value(Statement, Tie, Value) :-
    certain_times(Statement, Times), member(Time, Times), \+ marked(Time, inferred),
    head(Time, time(Tie, Likely)),
    (   marked(Time, sure(Sure)) -> Value = Sure ; Value = Likely ).

shares_an_end(Premise, Claim) :-
    member(Tie, [begins, ends]), tie_value(Premise, Tie, Value), tie_value(Claim, Tie, Value).

tacte_proof:phrasing(whole_time(Premise), [node(Premise), " gives the whole time"]).
tacte_proof:phrasing(next_occasion(Premise),
                     [node(Premise), " and the hypothesis both speak of the next occasion"]).
tacte_proof:phrasing(once_in(Premise, Unit), [node(Premise), " happens once in that ", Unit]).
tacte_proof:phrasing(no_more_often(Premise),
                     [node(Premise), " happens no more often than is said"]).
tacte_proof:phrasing(one_schedule(Premise), [node(Premise), " is scheduled only once"]).
