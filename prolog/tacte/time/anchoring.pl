:- module(tacte_time_anchoring,
          [ anchor_times/1,
            time_expression/5,
            time_of_document/2,
            anchoring/4,
            likely_value/2,
            speech_time/2,
            reference_of/3
          ]).

/** <module> Which time each expression counts from

Goes through a text once, keeping the times lately mentioned. "Yesterday" counts from the time of
speech and "the next day" from the last time mentioned. A bare "in March" counts from the time of
speech in news and from the last time mentioned in a narrative; the text's own expressions show
which of the two it is.
*/

:- use_module(conventions).
:- use_module(placing).
:- use_module(slots).
:- use_module(tense).
:- use_module(values).
:- use_module('../text').

:- dynamic time_expression/5, anchoring/4, likely_value/2, spoken/2.

tacte_text:tagged_fact(time_expression(_, _, _, _, _), tacte_time_anchoring).

%!  time_expression(?Time, ?First, ?Last, ?Term, ?Marks) is nondet.
%   The tagger read the words First to Last as Term (see placing.pl), qualified by Marks. The times
%   of a document are numbered in order, from its own number plus one.

%!  anchoring(?Time, ?Source, ?Side, ?Certainty) is nondet.
%   Time counts from Source: `none`, speech(Doc) or time(Other). Certainty is `sure`, `likely` (a
%   proof may assume it) or `doubtful` (good enough for a tag only).

%!  likely_value(?Time, ?Value) is nondet.
%   The best guess at the value of Time's term, before its marks are applied.

%!  speech_time(+Doc, -Value) is det.
%   When Doc was written: its `date`, else its dateline, else the unknown today.
speech_time(Doc, Value) :-
    (   spoken(Doc, Known)
    ->  Value = Known
    ;   Value = interval(speech(day), 0, 1, day)
    ).

%!  reference_of(+Source, :ValueOf, -Reference) is semidet.
%   Reference is what placed/4 takes for Source. ValueOf gives the value of another time.
:- meta_predicate reference_of(+, 2, -).
reference_of(none, _, none).
reference_of(speech(Doc), _, Reference) :-
    (   spoken(Doc, Known)
    ->  Reference = Known
    ;   Reference = now
    ).
reference_of(time(Time), ValueOf, Reference) :-
    call(ValueOf, Time, Reference).

%!  anchor_times(+Doc) is det.
%   Stores the anchoring and the likely value of each time of Doc.
anchor_times(Doc) :-
    findall(Time, time_of_document(Doc, Time), Times),
    note_speech_time(Doc, Times),
    genre(Doc, Times, Genre),
    foldl(anchor_in_turn(Doc, Genre), Times, [], _).

%!  time_of_document(+Doc, -Time) is nondet.
%   Every expression of Doc, in order.
time_of_document(Before, Time) :-
    Next is Before+1,
    time_expression(Next, _, _, _, _),
    (   Time = Next
    ;   time_of_document(Next, Time)
    ).

note_speech_time(Doc, Times) :-
    (   (   document_option(Doc, date, Date)
        ->  iso_value(Date, Value)
        ;   Times = [First|_],
            marked(First, dateline),
            time_expression(First, _, _, Term, _),
            term_needs(Term, nothing),
            placed(Term, none, nearest, Value),
            Value = interval(calendar, _, _, Grain),
            finer_grain(Grain, week)
        )
    ->  remember(Doc, spoken(Doc, Value))
    ;   true
    ).

iso_value(Date, Value) :-
    split_string(Date, "-T:", "", Parts),
    maplist(number_string, [Year|Numbers], Parts),
    iso_term(Numbers, period(year, Year), Term),
    placed(Term, none, nearest, Value).

iso_term([], Year, Year).
iso_term([Month], Year, in(month(Month), Year)).
iso_term([Month, Day], Year, in(date(Month, Day), Year)).
iso_term([Month, Day, Hour, Minute|Rest], Year, in(clock(Hour, Minute, Second), Date)) :-
    iso_term([Month, Day], Year, Date),
    ( Rest = [Second] -> true ; Second = none ).

marked(Time, Mark) :-
    time_expression(Time, _, _, _, Marks),
    memberchk(Mark, Marks).

% News counts from its own day, with "yesterday" and "on Monday"; a narrative names its years.
genre(Doc, Times, Genre) :-
    foldl(genre_evidence, Times, 0, Balance),
    (   spoken(Doc, _), Balance >= 0
    ->  Genre = news
    ;   Genre = narrative
    ).

genre_evidence(Time, Before, After) :-
    time_expression(Time, _, _, Term, Marks),
    term_needs(Term, Need),
    (   memberchk(quoted, Marks)
    ->  After = Before
    ;   ( Need == speech ; Need = slot(weekday(_)) ; memberchk(dateline, Marks) )
    ->  After is Before+6
    ;   Need == nothing, term_grain(Term, _)
    ->  After is Before-1
    ;   After = Before
    ).

% Recent holds the last few times that the story has been at, the latest first.
anchor_in_turn(Doc, Genre, Time, Recent, Later) :-
    anchor(context(Doc, Genre, Recent), Time),
    (   moves_story(Genre, Time)
    ->  (   Recent = [A, B, C, D, E|_]
        ->  Later = [Time, A, B, C, D, E]
        ;   Later = [Time|Recent]
        )
    ;   Later = Recent
    ).

moves_story(Genre, Time) :-
    time_expression(Time, First, Last, Term, Marks),
    term_grain(Term, Grain),
    finer_grain(Grain, decade),
    \+ likely_value(Time, unresolved),
    \+ memberchk(quoted, Marks),
    span_head(First, Last, Head),
    (   term_needs(Term, nothing), finer_grain(Grain, month), \+ ( Before is First-1, form(Before, '(') )
    ->  true
    ;   \+ aside(First, Head)
    ),
    \+ ( Genre == narrative, ( Term = shift(-1, _, _) ; Term = step(-1, _, previous) ; term_needs(Term, speech) ) ).

anchor(_, Time) :-
    likely_value(Time, _),
    !.
anchor(Context, Time) :-
    time_expression(Time, _, _, Term, _),
    term_needs(Term, Need),
    once(source(Need, Time, Context, Source, Side, Certainty)),
    (   reference_of(Source, likely_value, Reference),
        placed(Term, Reference, Side, Found)
    ->  Value = Found
    ;   Value = unresolved
    ),
    remember(Time, anchoring(Time, Source, Side, Certainty)),
    remember(Time, likely_value(Time, Value)).

source(nothing, _, _, none, nearest, sure).
source(Need, Time, Context, time(Other), Side, sure) :-
    ( Need = slot(_) ; Need == era ),
    partner(Time, Context, Other, Side).
source(era, _, context(Doc, Genre, Recent), Source, nearest, likely) :-
    (   Genre == narrative, Recent = [Other|_]
    ->  Source = time(Other)
    ;   Source = speech(Doc)
    ).
source(Need, Time, Context, time(Said), Side, Certainty) :-
    ( Need == speech -> Certainty = sure ; Need = slot(_), Certainty = likely ),
    marked(Time, quoted),
    said_at(Time, Context, Said),
    side(Time, Side).
source(speech, Time, context(_, narrative, [Other|_]), time(Other), Side, Certainty) :-
    side(Time, Side),
    (   marked(Time, quoted)
    ->  Certainty = doubtful
    ;   time_expression(Time, _, _, step(0, Unit, _), _),
        memberchk(Side, [past, loosely(past)]),
        far_from_speech(Other, Unit),
        Certainty = doubtful
    ).
source(speech, Time, context(Doc, _, _), speech(Doc), Side, sure) :-
    side(Time, Side).
source(previous, Time, context(Doc, Genre, Recent), Source, nearest, Certainty) :-
    time_expression(Time, _, _, Term, _),
    (   Term = step(_, quarter, _),
        quarter_named(Time, Other)
    ->  Source = time(Other),
        Certainty = doubtful
    ;   last_mentioned(Term, Time, Genre, Recent, Other)
    ->  Source = time(Other),
        continuity(Time, Other, Recent, Certainty)
    ;   Source = speech(Doc),
        Certainty = doubtful
    ).
source(slot(Slot), Time, Context, time(Day), within, likely) :-
    slot_cycle(Slot, day),
    day_in_sentence(Time, Context, Day).
source(slot(Slot), Time, context(Doc, Genre, Recent), Source, Side, Certainty) :-
    side(Time, Tense),
    slot_cycle(Slot, Cycle),
    (   in_story(Cycle, Tense, Time, Doc, Genre, Recent, Other)
    ->  Source = time(Other),
        story_side(Cycle, Time, Side),
        ( sentences_apart(Other, Time, 1) -> Certainty = likely ; Certainty = doubtful )
    ;   Source = speech(Doc),
        speech_side(Slot, Tense, Side),
        ( Cycle == week, memberchk(Tense, [past, future]) -> Certainty = sure ; Certainty = likely )
    ).

side(Time, Side) :-
    time_expression(Time, First, Last, _, _),
    span_head(First, Last, Head),
    time_side(Head, Side).

far_from_speech(Time, _Unit) :-
    document_of(Time, Doc),
    spoken(Doc, Now),
    likely_value(Time, Then),
    value_date(Now, date(Year, _, _)),
    value_date(Then, date(Earlier, _, _)),
    Year-Earlier > 1.

% A story mostly moves forward.
story_side(day, _, within) :- !.
story_side(_, Time, past) :-
    time_expression(Time, First, _, _, _),
    Before is First-1,
    lemma(Before, Lemma),
    looks_back(Lemma),
    !.
story_side(_, _, ahead(1r12)).

% News looks back more often than ahead, and a loose tense only tilts the choice.
speech_side(Slot, _, within) :- slot_cycle(Slot, day), !.
speech_side(quarter(_), Tense, ahead(Lean)) :- !, ( Tense == future -> Lean = 0 ; Lean = -1r5 ).
speech_side(_, nearest, ahead(-1r8)) :- !.
speech_side(_, loosely(past), ahead(-1r3)) :- !.
speech_side(Slot, loosely(future), ahead(Lean)) :- !,
    ( slot_cycle(Slot, week) -> Lean = 1r8 ; Lean = 1r4 ).
speech_side(date(_, _), past, ahead(-9r20)) :- !.
speech_side(_, Side, Side).

% "The quarter" is the one that the text last named.
quarter_named(Time, Other) :-
    between(1, 12, Back),
    Other is Time-Back,
    time_expression(Other, _, _, Term, _),
    ( Term = bare(quarter(_)) ; Term = step(_, quarter, speech) ).

day_in_sentence(Time, Context, Day) :-
    member(Step, [-1, 1, 2, -2]),
    Day is Time+Step,
    time_expression(Day, _, _, Term, _),
    term_needs(Term, Need),
    \+ ( Need = slot(Slot), slot_cycle(Slot, day) ),
    \+ ( Step > 0, ( Need == previous ; marked(Day, quoted) ; marked(Day, closes(_)) ) ),
    term_grain(Term, Grain),
    \+ finer_grain(day, Grain),
    sentences_apart(Day, Time, 0),
    anchor(Context, Day).

% "From 8th to 11th October" and "3 May 1990 to 9 June": one end lends the other what it lacks.
partner(Time, Context, Next, past) :-
    marked(Time, opens(_)),
    Next is Time+1,
    lends(Next, Time),
    anchor(Context, Next),
    nominal_value(Next).
partner(Time, _, Earlier, future) :-
    marked(Time, closes(_)),
    Earlier is Time-1,
    (   lends(Earlier, Time)
    ->  true
    ;   marked(Time, closes(range)), likely_value(Earlier, interval(calendar, _, _, _))
    ),
    nominal_value(Earlier).

nominal_value(Time) :-
    likely_value(Time, Value),
    nominal_interval(Value, _).

lends(Lender, Time) :-
    term_reach(Lender, Wide),
    term_reach(Time, Narrow),
    Wide > Narrow.

% How much of the calendar an expression spells out.
term_reach(Time, Reach) :-
    time_expression(Time, _, _, Term, _),
    term_grain(Term, _),
    term_needs(Term, Need),
    (   Need = slot(Slot)
    ->  slot_cycle(Slot, Cycle),
        nth1(Reach, [day, week, month, year], Cycle)
    ;   Need == era
    ->  Reach = 5
    ;   Reach = 6
    ).

% The time of the clause that reports a quotation.
said_at(Time, Context, Said) :-
    time_expression(Time, First, _, _, _),
    sentence_of(First, Sentence),
    root(Sentence, Root),
    member(Step, [-1, 1, -2, 2, -3, 3]),
    Said is Time+Step,
    time_expression(Said, From, To, Term, Marks),
    \+ memberchk(quoted, Marks),
    term_grain(Term, _),
    sentence_of(From, Sentence),
    span_head(From, To, Head),
    time_verb(Head, Root),
    \+ ( Step > 0, member(Mark, [opens(_), closes(_)]), memberchk(Mark, Marks) ),
    anchor(Context, Said),
    nominal_value(Said).

last_mentioned(Term, Time, Genre, Recent, Other) :-
    Recent = [Latest|_],
    (   Genre == narrative
    ->  true
    ;   marked(Time, definite)
    ->  sentences_apart(Latest, Time, 0)
    ;   sentences_apart(Latest, Time, 1)
    ),
    (   term_grain(Term, Grain),
        member(Other, Recent),
        likely_value(Other, interval(_, _, _, Own)),
        \+ finer_grain(Grain, Own),
        likely_value(Latest, Wide),
        likely_value(Other, Narrow),
        surely_within(Narrow, Wide)
    ->  true
    ;   Other = Latest
    ).

% "Two years later" surely counts from a time only when nothing has happened since.
continuity(Time, Other, Recent, Certainty) :-
    (   Recent = [Other|_],
        sentences_apart(Other, Time, 1),
        \+ marked(Time, definite)
    ->  (   dates_last_event(Other, Time)
        ->  Certainty = sure
        ;   Certainty = likely
        )
    ;   Certainty = doubtful
    ).

dates_last_event(Other, Time) :-
    Other =:= Time-1,
    expression_verb(Other, Verb),
    expression_verb(Time, Own),
    main_verb(Verb),
    \+ ( dep(Verb, conj, Later), Later \== Own ).

main_verb(Verb) :- root(_, Verb).
main_verb(Verb) :- dep(First, conj, Verb), root(_, First).

expression_verb(Time, Verb) :-
    time_expression(Time, First, Last, _, _),
    span_head(First, Last, Head),
    time_verb(Head, Verb).

% A bare slot counts from the story, when that is away from the time of speech.
in_story(Cycle, Tense, Time, Doc, Genre, [Other|_], Other) :-
    (   Genre == narrative
    ->  ( spoken(Doc, _) -> ( Tense \== future ; \+ will_be(Time) ) ; true )
    ;   Cycle == day
    ->  Tense \== future,
        likely_value(Other, interval(calendar, _, _, Grain)),
        \+ finer_grain(day, Grain)
    ;   Cycle \== week,
        Tense == past,
        sentences_apart(Other, Time, 0),
        time_expression(Other, _, _, Term, _),
        term_needs(Term, nothing)
    ).

will_be(Time) :-
    expression_verb(Time, Verb),
    tacte_event_mentions:verb_group(Verb, future, _, _, _).

% No more than Most sentence breaks lie between two times.
sentences_apart(Earlier, Later, Most) :-
    time_expression(Earlier, One, _, _, _),
    time_expression(Later, Other, _, _, _),
    sentence_of(One, First),
    sentence_of(Other, Second),
    (   First == Second
    ->  true
    ;   Most > 0,
        Last is Second-1,
        sentence_of(Last, First)
    ).
