:- module(tacte_bare_times, [in_story/5]).

/** <module> When "in March", "on the 15th" or "at 10:20" counts from the story

A context is as previous.pl describes it.
*/

:- use_module(entries).
:- use_module(expressions).
:- use_module(placing).
:- use_module(previous).
:- use_module(story).
:- use_module(tense).
:- use_module('../verb_groups').
:- use_module('../../text').
:- use_module('../../theories/time/values').

%!  in_story(+Cycle, +Tense, +Time, +Context, -Other) is nondet.
%   The bare Time, which comes round in each Cycle, counts from Other and not from the time of
%   speech.
in_story(Cycle, Tense, Time, Context, Other) :-
    Context = context(Doc, Genre, Mentioned),
    (   back_to_setting(Cycle, Tense, Time, Context, Other)
    ;   Cycle == day,
        \+ ( Tense == future, ( Genre == news ; spoken(Doc, _), still_to_come(Time) ) ),
        day_of_story(Mentioned, Tense, Time, Doc, Other)
    ;   Genre == narrative,
        \+ ( spoken(Doc, _), Tense \== past,
             ( still_to_come(Time) ; leaves_the_past(Time, Mentioned) ) ),
        at_present(Mentioned, Time, Other)
    ;   Genre == news,
        in_news(Cycle, Tense, Time, Context, Other)
    ).

% "The exhibition opens on 3 June", after a story that was told in the past.
leaves_the_past(Time, [Latest|_]) :-
    time_side(Time, loosely(future)),
    time_verb(Time, Verb),
    sentence_of(Verb, Sentence),
    root(Sentence, Root),
    verb_group(Root, present, _, _, _),
    verb_group(Verb, present, _, _, _),
    time_verb(Latest, Told),
    tense_of(Told, past).

% Minutes go back to the day whose clock they were following, after a glance at another.
back_to_setting(day, Tense, Time, context(Doc, _, [Latest|_]), Other) :-
    Tense \== future,
    (   in_new_section(Time, Latest), time_term(Latest, Term), term_needs(Term, speech)
    ->  true
    ;   only_planned(Doc, Tense, Time, Latest)
    ),
    last_before(Time, 40, Other),
    on_the_clock(Other),
    \+ only_planned(Doc, Tense, Time, Other).
% A report goes back to the day that its form names: "Date of visit: 18 July 2023".
back_to_setting(day, past, Time, context(Doc, _, [Latest|_]), Other) :-
    in_new_section(Time, Latest),
    \+ on_the_clock(Latest),
    findall(Day, ( form_day(Doc, Day), names_the_day(Day) ), [Other]).
% After a glance at an earlier day, a clock time that falls within a log is of the log's day.
back_to_setting(day, past, Time, context(_, _, [Latest|_]), Other) :-
    last_before(Time, 40, Other),
    is_stamp(Other),
    once(( between(1, 4, Step), Next is Other+Step, is_stamp(Next) )),
    maplist(likely_value, [Latest, Other, Next], [Glance, From, To]),
    surely_before(Glance, From),
    time_term(Time, Term),
    placed(Term, From, within, Value),
    surely_before(From, Value),
    surely_before(Value, To).
% The dates of a form outweigh an old one that it mentions: "Admitted: 11/14/2023 ... on 11/16".
back_to_setting(year, _, Time, context(Doc, _, [Latest|_]), Other) :-
    \+ sentences_apart(Latest, Time, 1),
    long_ago(Doc, Latest, _),
    form_day(Doc, Other),
    likely_value(Other, Day),
    Day = interval(_, Start, _, _),
    time_term(Time, Term),
    placed(Term, Day, nearest, interval(_, From, _, day)),
    within_weeks(Start, From).

% The last day that the story told of, and did not just glance at.
day_of_story([Latest|Earlier], Tense, Time, Doc, Day) :-
    likely_value(Latest, Value),
    Value = interval(calendar, _, _, Grain),
    \+ finer_grain(day, Grain),
    (   (   left_behind(Time, Latest)
        ;   \+ sentences_apart(Latest, Time, 0), time_term(Latest, Term), looks_back_a_step(Term)
        ;   outside_its_part(Time, Latest, Value)
        ;   only_planned(Doc, Tense, Time, Latest)
        )
    ->  day_of_story(Earlier, Tense, Time, Doc, Day)
    ;   Day = Latest
    ).

in_news(day, Tense, Time, context(Doc, news, [Other|_]), Other) :-
    Tense \== future,
    \+ only_planned(Doc, Tense, Time, Other),
    likely_value(Other, interval(calendar, _, _, Grain)),
    \+ finer_grain(day, Grain).
in_news(year, past, Time, context(_, news, [Other|_]), Other) :-
    sentences_apart(Other, Time, 0),
    time_term(Other, Term),
    term_needs(Term, nothing),
    \+ ( term_grain(Term, year), told_in_turn(Other, Time) ).
% "The mine blew on 12 February, and the town fell on the 15th."
in_news(month, past, Time, context(_, news, [Other|_]), Other) :-
    sentences_apart(Other, Time, 1),
    time_term(Other, Term),
    \+ term_needs(Term, speech),
    likely_value(Other, interval(calendar, _, _, Grain)),
    finer_grain(Grain, quarter).
% "They left the next day, and on Sunday they saw land."
in_news(week, past, Time, context(_, news, [Other|_]), Other) :-
    told_in_turn(Other, Time),
    time_term(Other, Term),
    goes_forward(Term),
    likely_value(Other, interval(calendar, _, _, day)).
% A dated text that tells of an earlier year stays in it.
in_news(year, Tense, Time, context(Doc, news, Mentioned), Other) :-
    memberchk(Tense, [past, loosely(past)]),
    at_present(Mentioned, Time, Other),
    long_ago(Doc, Other, Grain),
    \+ in_passing(Other),
    \+ ( just_happened(Doc, Time),
         \+ ( Mentioned = [_, Earlier|_], long_ago(Doc, Earlier, _) ) ),
    (   Tense == past, time_term(Time, Term), sub_term(bare(date(_, _)), Term),
        (   finer_grain(Grain, quarter)
        ;   Mentioned = [Other, Earlier|_], long_ago(Doc, Earlier, _),
            sentences_apart(Other, Time, 1)
        )
    ;   Tense == past, finer_grain(Grain, quarter), sentences_apart(Other, Time, 1),
        time_verb(Time, Verb), edge(Verb, nsubj, Subject), tag(Subject, 'PRP')
    ;   \+ ( last_before(Time, 12, Earlier), counts_from_now(Earlier) ),
        ( finer_grain(Grain, year) ; next_named(Time, Next), story_goes_on(Doc, Other, Next) )
    ),
    !.

form_day(Doc, Time) :-
    between(1, 6, Number),
    time_number(Time, Doc, Number),
    likely_value(Time, interval(calendar, _, _, day)),
    under_other_key(Time).

on_the_clock(Time) :-
    likely_value(Time, interval(calendar, _, _, Grain)),
    finer_grain(Grain, part_of_day).

in_new_section(Time, Earlier) :-
    time_block(Time, Block),
    once(block_under(Block, heading, Heading, _)),
    time_expression(Earlier, Word, _, _, _),
    Word < Heading.

% Where the story is, at its finest.
at_present(Mentioned, Time, Other) :-
    (   exclude(left_behind(Time), Mentioned, Story), Story \== [] -> true ; Story = Mentioned ),
    (   fine_enough(Story, month, Finer)
    ->  Other = Finer
    ;   Story = [Other|_]
    ).

looks_back_a_step(Term) :-
    sub_term(Step, Term),
    ( Step = step(-1, _, previous) ; Step = shift(-1, _, previous) ),
    !.

% "Next meeting: 9 November. Adjourned 8:40 pm."
only_planned(Doc, Tense, Time, Other) :-
    \+ memberchk(Tense, [future, loosely(future)]),
    spoken(Doc, Now),
    likely_value(Other, Value),
    surely_before(Now, Value),
    maplist(time_block, [Time, Other], [One, Another]),
    One \== Another.

% "At 14:00" does not go on from "the following morning".
outside_its_part(Time, Other, Part) :-
    Part = interval(_, _, _, part_of_day),
    \+ sentences_apart(Other, Time, 1),
    time_term(Time, Term),
    placed(Term, Part, within, Value),
    surely_apart(Value, Part).

% Read from the time of speech, the day lies in the last few weeks.
just_happened(Doc, Time) :-
    spoken(Doc, Now),
    time_term(Time, Term),
    placed(Term, Now, past, interval(calendar, Start, _, day)),
    Now = interval(_, Today, _, _),
    within_weeks(Start, Today).

within_weeks(Earlier, Later) :-
    Earlier =< Later,
    Later-Earlier < 45*86400.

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
