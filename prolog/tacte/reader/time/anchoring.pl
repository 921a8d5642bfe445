:- module(tacte_time_anchoring,
          [ anchor_times/1,
            anchoring/4,
            speech_time/2,
            reference_of/3
          ]).

/** <module> Which time each expression counts from

Goes through a text once, keeping the times that its story was lately at. "Yesterday" counts from
the time of speech and "the next day" from the story. A bare "in March" counts from the time of
speech in news and from the story in a narrative.
*/

:- reexport(expressions, [likely_value/2]).
:- use_module(bare_times).
:- use_module(entries).
:- use_module(expressions).
:- use_module(placing).
:- use_module(previous).
:- use_module(reports).
:- use_module(slots).
:- use_module(story).
:- use_module(tense).
:- use_module('../../theories/time/values').
:- use_module('../verb_groups').
:- use_module('../../text').

:- meta_predicate reference_of(+, 2, -).
:- dynamic anchoring/4.

%!  anchoring(?Time, ?Source, ?Side, ?Certainty) is nondet.
%   Time counts from Source, which is `none`, speech(Doc) or time(Other), on the Side that
%   slot_near/4 describes. Certainty is `sure`, `likely` (a proof may assume it) or `doubtful`
%   (good enough for a tag only).

%!  speech_time(+Doc, -Value) is det.
%   When Doc was written: its `date`, else its dateline, else the unknown today.
speech_time(Doc, Value) :-
    (   spoken(Doc, Known)
    ->  Value = Known
    ;   Value = interval(speech(day), 0, 1, day)
    ).

%!  reference_of(+Source, :ValueOf, -Reference) is semidet.
%   Reference is what placed/4 takes for Source. ValueOf gives the value of another time.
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
    (   written_on(Doc, Times, Value)
    ->  remember(Doc, spoken(Doc, Value)),
        genre(Times, true, Genre)
    ;   genre(Times, false, Genre)
    ),
    note_messages(Times),
    foldl(anchor_in_turn(Doc, Genre), Times, [], _).

written_on(Doc, _, Value) :-
    document_option(Doc, date, Date),
    !,
    split_string(Date, "-T:", "", Parts),
    maplist(number_string, [Year|Numbers], Parts),
    once(iso_term(Numbers, period(year, Year), Term)),
    placed(Term, none, nearest, Value).
written_on(_, Times, Value) :-
    (   Times = [Time|_],
        time_marked(Time, dateline),
        \+ under_other_key(Time)
    ;   limit(3, member(Time, Times)),
        tells_when_written(Time)
    ),
    time_term(Time, Term),
    term_needs(Term, nothing),
    placed(Term, none, nearest, Value),
    Value = interval(calendar, _, _, Grain),
    finer_grain(Grain, weekend),
    !.

iso_term([], Year, Year).
iso_term([Month], Year, in(month(Month), Year)).
iso_term([Month, Day], Year, in(date(Month, Day), Year)).
iso_term([Month, Day, Hour, Minute|Rest], Year, in(clock(Hour, Minute, Second), Date)) :-
    iso_term([Month, Day], Year, Date),
    ( Rest = [Second] -> true ; Second = none ).

% Story holds the last few times that moved it, the latest first.
anchor_in_turn(Doc, Genre, Time, Story, Later) :-
    anchor(context(Doc, Genre, Story), Time),
    (   moves_story(Genre, Time)
    ->  (   Story = [A, B, C|_]
        ->  Later = [Time, A, B, C]
        ;   Later = [Time|Story]
        )
    ;   Later = Story
    ).

anchor(_, Time) :-
    likely_value(Time, _),
    !.
anchor(Context, Time) :-
    time_term(Time, Term),
    term_needs(Term, Need),
    source(Need, Time, Context, Source, Side, Certainty),
    (   reference_of(Source, likely_value, Reference),
        placed(Term, Reference, Side, Found)
    ->  Value = Found
    ;   Value = unresolved
    ),
    \+ after_it_was_told(Need, Source, Time, Value),
    !,
    remember(Time, anchoring(Time, Source, Side, Certainty)),
    remember(Time, likely_value(Time, Value)).

% The story would put a past event later than the text itself.
after_it_was_told(Need, time(Other), Time, Value) :-
    ( Need = slot(_) -> true ; Need == previous ),
    document_of(Time, Doc),
    spoken(Doc, Now),
    surely_before(Now, Value),
    time_side(Time, past),
    likely_value(Other, Reference),
    \+ ( surely_before(Now, Reference), time_side(Other, past) ),
    \+ time_marked(Time, closes(range)).

source(nothing, _, _, none, nearest, sure).
source(era, Time, Context, Source, Side, Certainty) :-
    (   partner(Time, Context, Other, Side)
    ->  Source = time(Other),
        Certainty = sure
    ;   Context = context(_, narrative, [Other|_])
    ->  Source-Side-Certainty = time(Other)-nearest-likely
    ;   speech(Context, Source),
        Side-Certainty = nearest-sure
    ).
source(speech, Time, Context, Source, Side, Certainty) :-
    time_side(Time, Side), Context = context(Doc, _, _),
    (   said_at(Time, Context, Said)
    ->  Source = time(Said),
        Certainty = sure
    ;   entry_date(Time, Entry), is_placed(Entry)
    ->  Source = time(Entry),
        Certainty = likely
    ;   reported_at(Time, Context, Said)
    ->  ( time_term(Time, step(0, _, _)) -> speech(Context, Source) ; Source = time(Said) ),
        (   Source = time(_), \+ spoken(Doc, _), of_a_writing(Said) -> Certainty = likely
        ;   Certainty = doubtful
        )
    ;   Context = context(_, narrative, [Other|_]),
        speaks_from_story(Time, Side, Other)
    ->  Source = time(Other),
        Certainty = doubtful
    ;   speech(Context, Source),
        Certainty = sure
    ).
source(previous, Time, Context, Source, nearest, Certainty) :-
    (   goes_on_from_aside(Time, Context, Other, Certainty)
    ->  Source = time(Other)
    ;   last_mentioned(Time, Context, Other)
    ->  Source = time(Other),
        (   continuity(Other, Time, Certainty), Certainty \== doubtful
        ->  true
        ;   ( report_date(Time, Other) -> Certainty = likely ; Certainty = doubtful )
        )
    ).
source(previous, _, Context, Source, nearest, doubtful) :-
    speech(Context, Source).
source(slot(Slot), Time, Context, time(Other), Side, sure) :-
    partner(Time, Context, Other, Side),
    % "From 14 September to Thursday" ends in the week of writing.
    \+ ( Slot = weekday(_), time_term(Other, Term), \+ arg(1, Term, weekday(_)) ).
source(slot(Slot), Time, Context, time(Day), within, likely) :-
    slot_cycle(Slot, day),
    day_in_sentence(Time, Context, Day).
source(slot(Slot), Time, Context, time(Next), past, likely) :-
    % "Opened on 13 April and lasted until 25 July 1918."
    slot_cycle(Slot, year),
    Next is Time+1,
    time_term(Next, Term),
    term_needs(Term, nothing),
    term_grain(Term, day),
    time_side(Time, past),
    told_in_turn(Time, Next),
    anchor(Context, Next).
source(slot(Slot), Time, _, time(Other), Side, likely) :-
    slot_cycle(Slot, Cycle),
    once(in_entry(Cycle, Time, Other, Side)).
source(slot(Slot), Time, Context, time(Said), Side, likely) :-
    ( said_at(Time, Context, Said) ; reported_at(Time, Context, Said) ),
    time_side(Time, Tense),
    speech_side(Slot, Tense, Side).
source(slot(Slot), Time, Context, Source, Side, Certainty) :-
    time_side(Time, Tense),
    slot_cycle(Slot, Cycle),
    (   once(in_story(Cycle, Tense, Time, Context, Other)),
        Source = time(Other),
        story_side(Cycle, Other, Time, Side),
        story_certainty(Slot, Other, Time, Side, Certainty)
    ;   speech(Context, Source),
        ( next_on_the_clock(Slot, Tense, Time, Side) -> true ; speech_side(Slot, Tense, Side) ),
        ( Cycle == week, memberchk(Tense, [past, future]) -> Certainty = sure ; Certainty = likely )
    ).

speech(context(Doc, _, _), speech(Doc)).

% "Will leave at 9 am", written at noon, is tomorrow. So are the small hours at any time of day.
next_on_the_clock(clock(Hour, _, _), future, Time, Side) :-
    \+ time_marked(Time, twelve_hour),
    ( Hour < 5 -> Side = after ; Side = future ).

% A quotation, or "this year" in a tale of long ago, speaks from within the story.
speaks_from_story(Time, _, _) :-
    time_marked(Time, quoted).
speaks_from_story(Time, Side, Other) :-
    time_term(Time, step(0, _, _)),
    memberchk(Side, [past, loosely(past)]),
    document_of(Time, Doc),
    spoken(Doc, Now),
    likely_value(Other, Then),
    value_date(Now, date(Year, _, _)),
    value_date(Then, date(Earlier, _, _)),
    Year-Earlier > 1,
    \+ ( time_head(Time, Head), dep(_, Relation, Head), memberchk(Relation, [obl_tmod, advmod]) ).

% A guess is fit to be assumed only when it is near its anchor, and the story did not turn back.
story_certainty(Slot, Other, Time, Side, Certainty) :-
    (   likely_value(Other, Reference),
        placed(bare(Slot), Reference, Side, Value),
        \+ surely_before(Value, Reference),
        ( sentences_apart(Other, Time, 1) ; soon_after(Slot, Other, Reference, Time, Value) )
    ->  Certainty = likely
    ;   Certainty = doubtful
    ).

% A story that goes from day to day keeps its year across undated sentences.
soon_after(date(_, _), Other, interval(calendar, Start, _, Grain), Time, interval(_, From, _, _)) :-
    finer_grain(Grain, quarter),
    ( Time-Other =< 2 -> true ; under_other_key(Other) ),
    From-Start < 100*86400.

% "From 8th to 11th October" and "3 May 1990 to 9 June": one end lends the other what it lacks.
partner(Time, Context, Next, past) :-
    time_marked(Time, opens(_)),
    \+ time_marked(Time, closes(range)),
    Next is Time+1,
    lends(Next, Time),
    anchor(Context, Next),
    is_placed(Next).
partner(Time, _, Earlier, future) :-
    time_marked(Time, closes(Link)),
    Earlier is Time-1,
    (   lends(Earlier, Time)
    ->  true
    ;   Link == range, likely_value(Earlier, interval(calendar, _, _, _))
    ),
    is_placed(Earlier).

is_placed(Time) :-
    likely_value(Time, Value),
    nominal_interval(Value, _).

lends(Lender, Time) :-
    term_reach(Lender, Wide),
    term_reach(Time, Narrow),
    Wide > Narrow.

% How much of the calendar an expression spells out.
term_reach(Time, Reach) :-
    time_term(Time, Term),
    term_grain(Term, _),
    term_needs(Term, Need),
    (   Need = slot(Slot)
    ->  slot_cycle(Slot, Cycle),
        once(nth1(Reach, [day, week, month, year], Cycle))
    ;   Need == era
    ->  Reach = 5
    ;   Need == nothing
    ->  Reach = 6
    ;   Term = in(_, step(_, Unit, _)), nth1(Place, [week, month, year], Unit)
    ->  Reach is Place + 3r2
    ;   Reach = 2
    ).

% Said dates the clause that reports the quotation of Time.
said_at(Time, Context, Said) :-
    time_marked(Time, quoted),
    in_same_sentence(Time, Said),
    \+ time_marked(Said, quoted),
    time_verb(Said, Verb),
    root(_, Verb),
    anchor(Context, Said),
    is_placed(Said).

% Time is in a report of another day, so it may be the word of either writer.
reported_at(Time, context(Doc, _, _), Said) :-
    report_date(Time, Said),
    likely_value(Said, Value),
    Value = interval(calendar, _, _, _),
    \+ ( spoken(Doc, Now), surely_within(Now, Value) ).

% "The blast at 10:35 on a street in Nairobi on Friday".
day_in_sentence(Time, Context, Day) :-
    in_same_sentence(Time, Day),
    \+ time_marked(Day, tag_only),
    time_term(Day, Term),
    term_grain(Term, Grain),
    \+ finer_grain(day, Grain),
    term_needs(Term, Need),
    \+ ( Need = slot(Slot), slot_cycle(Slot, day) ),
    \+ ( Day > Time, ( Need == previous ; time_marked(Day, quoted) ) ),
    \+ ( time_verb(Day, Verb), verb_group(Verb, past, perfective, _, _),
         time_verb(Time, Own), Own \== Verb, tag(Own, 'VBD') ),
    anchor(Context, Day).

% A later time is anchored out of turn, so it must not lean on one before it.
in_same_sentence(Time, Other) :-
    member(Step, [-1, 1, -2, 2, -3, 3]),
    Other is Time+Step,
    time_term(Other, Term),
    term_grain(Term, _),
    sentences_apart(Time, Other, 0),
    \+ ( Step > 0, time_marked(Other, closes(_)) ).
