:- module(tacte_timed_statements, [placed_in_time/3]).

/** <module> What a statement says of its time beside its dates

These are parts with the label `time` too. Those that no words state are marked `inferred`.

| time(age, Age)          | died aged 91 |
| time(gap(Side), Length) | the "two days" of "two days after the vote" |
| time(sequel(Side),
       Gap) | "then" or "a week later": after the statement marked as its anchor(Ref) |
| `counted`, `now`, `broken` | see theories/time/ties.pl |
*/

:- use_module('../../../../ontology/age_words').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../meaning').
:- use_module('../../options').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module('../time/expressions').
:- use_module('../time/mentions').
:- use_module('../verb_groups', [aspect_of/2, tense_of/2]).
:- use_module(ages).
:- use_module(breaks).
:- use_module(order).
:- use_module(ties).

%!  placed_in_time(+Word, +Dated, -Nodes) is det.
%   The Dated statements at Word, one for each occasion, with their aspect and these parts.
placed_in_time(Word, Dated, Nodes) :-
    (   Dated = [_, _|_] -> Marks = [one_of_several] ; Marks = [] ),
    maplist(placed(Word, Marks), Dated, Nodes).

placed(Word, Added, Dated, n(Ref, Head, Marks, Parts, Words)) :-
    Dated = n(Ref, Head, Own, Written, Words),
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

timing_mark(Word, Ties, Aspect) :- event_aspect(Word, Ties, Aspect).
timing_mark(Word, Ties, so_far) :-      % who "had worked there for six years" may have stayed on
    memberchk(lasts, Ties), aspect_of(Word, Aspect),
    memberchk(Aspect, [perfective, perfective_progressive]).
timing_mark(Word, _, after_a_passive) :-        % "was issued in May and paid in June"
    tag(Word, 'VBD'), dep(First, conj, Word), once(dep(First, aux_pass, _)),
    \+ ( dep(Word, Relation, _), memberchk(Relation, [nsubj, aux, obj, ccomp, xcomp]) ).

% "Has not yet turned 40" tells of no one occasion.
turns_an_age(Statement) :-
    head(Statement, event(Verb)), coming_of_age_verb(Verb),
    part(Statement, object, n(_, amount(_), _, [], _)).

% In "started working in May", the time is that of the start, and no part of what was started.
undated_complement(Part, Plain) :-
    (   Part = complement-Clause, head(Clause, clause([Inner])), statement(Inner)
    ->  parts(Inner, Parts), exclude([time-Time]>>marked(Time, inferred), Parts, Stated),
        with_parts(Inner, Stated, Undated), with_head(Clause, clause([Undated]), Changed),
        Plain = complement-Changed
    ;   Plain = Part
    ).

stated_time(Word, _, Span, time(age, Age)) :-
    statement_age(Word, Span, Age).
stated_time(Word, _, First-Last, Time) :-
    (   once(measured_order(Word, Length, Side, _)) -> Time = time(gap(Side), Duration)
    ;   dep(Host, advcl, Word), once(measured_order(Host, Length, _, Word)), Time = none
    ),
    gap_length(Length, First, Duration), time_mention(Length, _, Last).
stated_time(_, Dated, Inclusive-Inclusive, time(counted, inclusive)) :-
    once(( part(Dated, time, n(_, time(ends, _), _, _, Words)), last(Words, Last),
           between(1, 2, Step), Inclusive is Last+Step, lower(Inclusive, Form),
           inclusive_word(Form) )).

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
inferred_time(_, Dated, _, within, Weekday, []) :-          % "on Tuesday, 12 September"
    part(Dated, time, n(within(Time), time(_, Value), Marks, _, _)), integer(Time),
    outer_interval(Value, interval(year, _, _, _)), \+ memberchk(doubtful, Marks),
    \+ memberchk(route(_), Marks),
    named_weekday(Time, Number), weekday_value(Number, Weekday).
inferred_time(Word, Dated, Ties, now, Now, []) :-
    ( memberchk(since, Ties) -> true ; head(Dated, event(be_aged)) ),
    tense_of(Word, present),
    document_of(Word, Doc), speech_time(Doc, Now), Now = interval(calendar, _, _, _).
inferred_time(Word, Dated, _, sequel(Side), Gap, [anchor(e(Earlier)), route(Steps)]) :-
    (   part(Dated, time, n(within(Time), _, Marks, _, _)), \+ memberchk(inferred, Marks),
        time_term(Time, shift(Sign, length([Amount-Unit], Bound), Anchor)),
        atom(Anchor), Anchor \== speech
    ->  ( Sign < 0, dep(Earlier, advcl, Word), Earlier < Word -> true
        ; clause_before(Word, Earlier) ),
        ( Sign > 0 -> Side = after ; Side = before ),
        (   memberchk(sure(unresolved), Marks) -> Gap = duration(Amount, Unit, Bound)
        ;   Gap = later )
    ;   part(Dated, time, n(within(Time), time(_, words(_)), _, _, _)),
        time_term(Time, step_slot(1, weekday(Next), previous))
    ->  clause_before(Word, Earlier), weekday_of(Earlier, Weekday),
        Next =< Weekday,        % after Monday, "the following Friday" may be in either week
        Days is 7+Next-Weekday, Side-Gap = after-duration(Days, day, exact)
    ;   once(( sequel_of(Word, Earlier) ; done_before(Word, Earlier) )), Side-Gap = after-later
    ),
    with_options([strict(false)], prove(assume(counts_from(Word, Side, Earlier)), Steps)).

weekday_of(Event, Weekday) :-
    sole_time(Event, Time), integer(Time), named_weekday(Time, Weekday), !.

named_weekday(Time, Weekday) :-
    time_mention(Time, First, Last), between(First, Last, Word), form(Word, Name),
    weekday_name(Weekday, Name).

tacte_proof:phrasing(counts_from(Word, Side, Other),
                     [word(Word), " is told as coming ", Side, " ", word(Other)]).
