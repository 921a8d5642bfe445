:- module(tacte_timed_statements, [placed_in_time/3, without_words/3]).

/** <module> What a statement says of its time beside its dates

These are parts with the label `time` too. Those that no words state are marked `inferred`.

| time(age, Age)          | died aged 91 |
| time(gap(Side), Length) | the "two days" of "two days after the vote" |
| time(sequel(Side),
       Gap) | "then" or "a week later": after the statement marked as its anchor(Ref) |
| `counted`, `now`, `broken` | see theories/time/ties.pl |
*/

:- use_module('../../../../ontology/age_words').
:- use_module('../../../../ontology/courses', [already_word/1, life_phase/3]).
:- use_module('../../../../ontology/tie_words').
:- use_module('../../../../ontology/time_words', [time_preposition/3]).
:- use_module('../../meaning').
:- use_module('../../options').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module('../time/expressions').
:- use_module('../time/mentions').
:- use_module('../verb_groups', [aspect_of/2, tense_of/2]).
:- use_module('../quantities').
:- use_module(ages).
:- use_module(breaks).
:- use_module(order).
:- use_module(ties).

%!  placed_in_time(+Word, +Dated, -Nodes) is det.
%   The Dated statements at Word, one for each occasion, with their aspect and these parts.
placed_in_time(Word, Dated, Nodes) :-
    (   Dated = [First, _|_], \+ marked(First, own_party) -> Marks = [one_of_several]
    ;   Marks = []
    ),
    maplist(placed(Word, Marks), Dated, Nodes).

placed(Word, Added, n(Ref, Head, Own, Read, Words), n(Ref, Head, Marks, Parts, Words)) :-
    maplist(as_a_gap(Read), Read, Written), Dated = n(Ref, Head, Own, Written, Words),
    findall(Tie, member(time-n(_, time(Tie, _), _, _, _), Written), Ties),
    findall(Mark, timing_mark(Word, Ties, Mark), Others),
    ( turns_an_age(Dated) -> delete(Own, overtaken, Kept) ; Kept = Own ),
    append([Added, Others, Kept], Marks),
    findall(Span-Time, stated_time(Word, Dated, Span, Time), Stated),
    findall((First-Last)-none,
            ( member(time-n(_, _, _, _, Run), Written), Run = [First|_], last(Run, Last),
              numlist(First, Last, Run) ),
            Phrases),
    append(Phrases, Stated, Spans),
    foldl(taken_up, Spans, Written, Outside),
    maplist(undated_complement, Outside, Rest),
    findall(time-n(Tie, time(Tie, Value), [inferred|Grounds], [], []),
            inferred_time(Word, Dated, Ties, Tie, Value, Grounds),
            Inferred),
    append(Rest, Inferred, Parts).

% "The day after the vote" counts from the vote, and not from the clause before.
as_a_gap(Parts, Part, Plain) :-
    (   Part = time-n(within(Time), time(_, words(_)), _, _, Words), integer(Time),
        time_term(Time, shift(_, length([Amount-Unit], exact), previous)),
        time_mention(Time, _, Last), lower(Last, Marker), ordering_word(Marker, Side),
        ( memberchk(prep(Marker)-_, Parts) ; memberchk(clause(Marker)-_, Parts) )
    ->  Plain = time-n(t(Last), time(gap(Side), duration(Amount, Unit, exact)), [], [], Words)
    ;   Part = time-n(lasts(Time), time(lasts, Duration), _, Own, Words), integer(Time),
        time_mention(Time, _, Last), Next is Last+1, lower(Next, Marker),
        ordering_word(Marker, Side), memberchk(time-n(_, time(Side, _), _, _, _), Parts),
        \+ after_its_preposition(Time)                      % "at least ten days before 31 May"
    ->  Plain = time-n(t(Last), time(gap(Side), Duration), [], Own, Words)
    ;   Plain = Part
    ).

timing_mark(Word, Ties, Aspect) :- event_aspect(Word, Ties, Aspect).
timing_mark(Word, Ties, so_far) :-      % who "had worked there for six years" may have stayed on
    memberchk(lasts, Ties), aspect_of(Word, Aspect),
    memberchk(Aspect, [perfective, perfective_progressive]).
timing_mark(Word, _, had) :-
    dep(Word, aux, Had), tag(Had, 'VBD'), aspect_of(Word, perfective).
timing_mark(Word, _, after_a_passive) :-        % "was issued in May and paid in June"
    tag(Word, 'VBD'), dep(First, conj, Word), once(dep(First, aux_pass, _)),
    \+ ( dep(Word, Relation, _), memberchk(Relation, [nsubj, aux, obj, ccomp, xcomp]) ).

% "Has not yet turned 40" tells of no one occasion.
turns_an_age(Statement) :-
    head(Statement, event(Verb)), age_turn(Verb),
    (   coming_of_age_verb(Verb) -> true
    ;   part(Statement, adverb, n(_, quality(Yet), _, _, _)), already_word(Yet)
    ),
    ( Label = object ; Label = kind ), part(Statement, Label, n(_, amount(_), _, [], _)).

% In "started working in May", the time is that of the start, and no part of what was started.
undated_complement(Part, Plain) :-
    (   Part = complement-Clause, head(Clause, clause([Inner])), statement(Inner)
    ->  parts(Inner, Parts), exclude([time-Time]>>marked(Time, inferred), Parts, Stated),
        with_parts(Inner, Stated, Undated), with_head(Clause, clause([Undated]), Changed),
        Plain = complement-Changed
    ;   Plain = Part
    ).

stated_time(Word, Dated, Span, time(age, Age)) :-
    statement_age(Word, First-Last, Own),
    (   marked(Dated, lane(Places))                     % "Ada is 34 and Tom 41"
    ->  member(Old-Later, Places), between(First, Last, Old), Own = years(Years, Years),
        quantity_of(Later, quantity(amount(plain, Other, _), count, _, _)),
        Span-Age = (Later-Later)-years(Other, Other)
    ;   Span-Age = (First-Last)-Own
    ).
stated_time(Word, _, First-Last, Time) :-
    (   once(measured_order(Word, Length, Side, _)) -> Time = time(gap(Side), Duration)
    ;   dep(Host, advcl, Word), once(measured_order(Host, Length, _, Word)), Time = none
    ),
    gap_length(Length, First, Duration), time_mention(Length, _, Last).
stated_time(Word, Dated, First-Last, time(lasts, Length)) :-         % "for eleven more"
    dep(Word, obl, Number), pos(Number, num), \+ part(Dated, time, _),
    dep(Number, case, First), lower(First, For),
    time_preposition([For], duration, lasts), goes_onward(Number), elided_length(Number, Length),
    Next is Number+1, ( lower(Next, More), onward_word(More) -> Last = Next ; Last = Number ).
stated_time(_, Dated, Inclusive-Inclusive, time(counted, inclusive)) :-
    once(( part(Dated, time, n(_, time(ends, _), _, _, Words)), last(Words, Last),
           between(1, 2, Step), Inclusive is Last+Step, lower(Inclusive, Form),
           inclusive_word(Form) )).

%!  without_words(+Span, +Node, -Rest) is det.
%   Node without what the words of Span, which is First-Last, added to it.
without_words(Span, Node, Rest) :-
    parts(Node, Parts), foldl(before_the_span(Span), Parts, Others, []),
    with_parts(Node, Others, Rest).

before_the_span(Span, Label-Node) -->
    (   { words_in(Node, Words), Words = [First|_], Span = From-To, between(From, To, First) }
    ->  []
    ;   { without_words(Span, Node, Rest) },
        ( { parts(Rest, [member-Only]) } -> [Label-Only] ; [Label-Rest] )
    ).

% The words of the span leave the parts that the parser made of them.
taken_up((First-Last)-Time, Parts, New) :-
    foldl(outside(First-Last), Parts, Others, []),
    numlist(First, Last, Words),
    (   Time == none -> New = Others
    ;   append(Others, [time-n(t(First), Time, [], [], Words)], New) ).

outside(Span, Label-Node) -->
    { Node = n(Ref, Head, Marks, Parts, Words), Span = First-Last },
    (   { Label == time }
    ->  [Label-Node]
    ;   { Ref = c(Verb), between(First, Last, Verb)
        ; words_in(Node, All), All \== [], inside(All, Span) }
    ->  []
    ;   { integer(Ref), between(First, Last, Ref) }
    ->  foldl(lifted(Span), Parts)
    ;   { foldl(outside(Span), Parts, Inner, []) },
        [Label-n(Ref, Head, Marks, Inner, Words)]
    ).

inside(Words, First-Last) :-
    forall(member(Word, Words), ( between(First, Last, Word) ; pos(Word, punct) )).

lifted(Span, Label-Node) -->
    (   { Label == quantity } -> [] ; outside(Span, Label-Node) ).

inferred_time(Word, _, Ties, broken, Break, []) :-
    once(( member(Tie, [begins, since]), memberchk(Tie, Ties) )),
    distinct(Break, period_break(Word, Break)).
inferred_time(_, Dated, _, within, Weekday, Marks) :-          % "on Tuesday, 12 September"
    part(Dated, time, n(within(Time), time(_, Value), Own, _, _)), integer(Time),
    outer_interval(Value, interval(year, Start, _, Grain)), \+ memberchk(doubtful, Own),
    \+ memberchk(route(_), Own),
    (   named_weekday(Time, Number)
    ->  weekday_value(Number, Weekday), Marks = []
    ;   Grain == day, once(weekday_from(Time, Start, Other, Weekday)),
        with_options([strict(false)], prove(assume(weekday_by(Time, Other, Weekday)), Steps)),
        Marks = [readings([Weekday-Steps])]
    ).
inferred_time(_, Dated, _, within, Day, [readings([Day-Steps])]) :-     % "on Friday of that week"
    part(Dated, time, n(within(Time), time(_, interval(week, Then, _, day)), _, _, _)),
    integer(Time), time_term(Time, in(weekday(_), step(0, week, previous))),
    Other is Time-1, named_weekday(Other, Number), sure_time_value(Other, From),
    From = interval(year, _, _, day), weekday_value(Number, interval(_, Since, _, _)),
    Days is (Then-Since) // 86400, shifted_value(From, Days, day, Day), Day = interval(_, _, _, _),
    with_options([strict(false)], prove(assume(weekday_by(Time, Other, Day)), Steps)).
inferred_time(Word, Dated, Ties, now, Now, []) :-
    (   head(Dated, event(Verb)), life_phase(Verb, _, begins) -> memberchk(within, Ties)
    ;   ( memberchk(since, Ties) -> true ; head(Dated, event(be_aged)) ), tense_of(Word, present)
    ),
    document_of(Word, Doc), speech_time(Doc, Now), Now = interval(calendar, _, _, _).
inferred_time(Word, Dated, _, sequel(Side), Gap, [anchor(e(Earlier)), route(Steps)]) :-
    (   part(Dated, time, n(within(Time), _, Marks, _, _)), \+ memberchk(inferred, Marks),
        time_term(Time, shift(Sign, length([Amount-Unit], Bound), Anchor)),
        atom(Anchor), Anchor \== speech, \+ time_marked(Time, qualified)
    ->  ( Sign < 0, dep(Earlier, advcl, Word), Earlier < Word -> true
        ; clause_before(Word, Earlier) ),
        ( Sign > 0 -> Side = after ; Side = before ),
        (   memberchk(sure(unresolved), Marks) -> Gap = duration(Amount, Unit, Bound)
        ;   Gap = later )
    ;   part(Dated, time, n(within(Time), time(_, words(_)), _, _, _)),
        time_term(Time, step(Offset, Unit, previous)), \+ time_marked(Time, qualified),
        \+ time_marked(Time, definite)
    ->  clause_before(Word, Earlier),
        ( Offset =:= 0 -> Side-Gap = during-Unit
        ; Offset-Unit == 1-day, Side-Gap = after-duration(1, day, exact) )
    ;   part(Dated, time, n(within(Time), time(_, words(_)), _, _, _)),
        time_term(Time, step_slot(1, weekday(Next), previous))
    ->  clause_before(Word, Earlier), weekday_of(Earlier, Weekday),
        Next =< Weekday,        % after Monday, "the following Friday" may be in either week
        Days is 7+Next-Weekday, Side-Gap = after-duration(Days, day, exact)
    ;   ( sequel_of(Word, Earlier) ; done_before(Word, Earlier) ) -> Side-Gap = after-later
    ;   flashback_of(Word, Earlier), Side-Gap = before-later
    ),
    with_options([strict(false)], prove(assume(counts_from(Word, Side, Earlier)), Steps)).

% A date nearby names its weekday, and no end of February comes between the two.
weekday_from(Time, Start, Other, Weekday) :-
    member(Step, [-1, 1, -2, 2]), Other is Time+Step, named_weekday(Other, Number),
    sure_time_value(Other, interval(year, From, _, day)),
    Days is (Start-From) // 86400, abs(Days) < 60,
    \+ ( min(Start, From) < 60*86400, max(Start, From) >= 59*86400 ),
    Own is (Number-1+Days) mod 7 + 1, weekday_value(Own, Weekday).

weekday_of(Event, Weekday) :-
    sole_time(Event, Time), integer(Time), named_weekday(Time, Weekday), !.

named_weekday(Time, Weekday) :-
    time_mention(Time, First, Last), between(First, Last, Word), form(Word, Name),
    weekday_name(Weekday, Name).

tacte_proof:phrasing(counts_from(Word, Side, Other),
                     [word(Word), " is told as coming ", Side, " ", word(Other)]).
tacte_proof:phrasing(weekday_by(Time, Other, Day),
                     ["counted from ", mention(Other), ", ", mention(Time), " is ", time(Day)]).
