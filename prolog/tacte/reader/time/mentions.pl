:- module(tacte_time_mentions,
          [ time_mention/3,
            time_in/2,
            time_at/2,
            time_range/2,
            time_value/2,
            sure_time_value/2,
            guessed_time_value/2,
            adrift/1,
            zoned_value/3,
            clocks_comparable/2,
            time_guessed/1,
            read_times/1
          ]).

/** <module> The times of a text, as a proof may use them

A tag shows the best guess at a value. A proof gets first what is sure, which for "in March" is
only the month, and then a likely guess as an assumption.

    ?- time_in(Doc, Time), time_value(Time, Value).
*/

:- reexport(anchoring, [speech_time/2]).
:- reexport(fiscal, [share_fiscal_year/2]).
:- use_module(anchoring).
:- use_module(expressions).
:- use_module(fiscal, [read_beside/2]).
:- use_module(hedges).
:- use_module(placing).
:- use_module(story, [lost_its_place/2]).
:- use_module(zones).
:- use_module('../../../../ontology/anchoring').
:- use_module('../../theories/time/values').
:- use_module('../../theories/time/wording').
:- use_module('../../proof').
:- use_module('../../text').

:- dynamic time_mention/3, time_at/2, settled/3.
:- inlined time_value/2, sure_time_value/2, value_of/3, shown/3, anchor_value/3,
           exactly_placed/4, guessed_time_value/2.

%!  time_mention(?Time, ?First, ?Last) is nondet.
%   The words First to Last, without their preposition, are a time. The two ends of "1927-1941"
%   share their word when the parser leaves it whole.

%!  time_at(+Word, -Time) is nondet.
%   Word is part of Time.

%!  time_in(+Doc, -Time) is nondet.
%   The times of Doc, in order.
time_in(Doc, Time) :-
    time_of_document(Doc, Time),
    time_mention(Time, _, _).

%!  time_range(?From, ?To) is nondet.
%   Two times are the ends of one range.
time_range(From, To) :-
    (   integer(To)
    ->  From is To-1
    ;   true
    ),
    time_expression(From, _, _, _, Marks),
    memberchk(opens(range), Marks),
    To is From+1.

%!  zoned_value(+Time, +Value, -Zoned) is det.
%   Zoned is a Value of Time with the zone that the text gives it, if any. One end of a range has
%   the zone of the other.
zoned_value(Time, Value, Zoned) :-
    (   outer_interval(Value, _),
        time_zone(Time, Zone)
    ->  Zoned = zoned(Value, Zone)
    ;   Zoned = Value
    ).

time_zone(Time, Zone) :-
    (   Other = Time
    ;   time_range(Time, Other)
    ;   time_range(Other, Time)
    ;   anchoring(Time, time(Other), _, _), time_term(Time, shift(_, _, _))
    ),
    own_zone(Other, Zone),
    !.

%!  time_guessed(+Time) is semidet.
%   The text does not settle where on the calendar Time lies, as with the year of "in October".
time_guessed(Time) :-
    likely_value(Time, Likely),
    outer_interval(Likely, interval(calendar, _, _, _)),
    \+ time_marked(Time, lapse),
    sure_value(Time, Sure),
    \+ outer_interval(Sure, interval(calendar, _, _, _)).

%!  clocks_comparable(+Time, +Other) is semidet.
%   The values of two times are on one clock. They are not when the two name different zones, or
%   when only one of two clock times says whether it is before or after noon.
clocks_comparable(Time, Other) :-
    \+ ( time_zone(Time, Zone), time_zone(Other, Theirs), Zone \== Theirs ),
    \+ either_half(Time, Other),
    \+ either_half(Other, Time).

either_half(Time, Other) :-
    time_marked(Time, twelve_hour),
    \+ time_marked(Other, twelve_hour),
    likely_value(Time, Value),
    likely_value(Other, Theirs),
    in_frame(Value, day, Clock),
    member(Hours, [12, -12]),
    shifted_value(Clock, Hours, hour, Later),
    in_frame(Theirs, day, Part),
    \+ surely_apart(Later, Part).

%!  read_times(+Doc) is det.
%   Anchors the times of Doc.
read_times(Doc) :-
    anchor_times(Doc),
    forall(time_of_document(Doc, Time), note_mention(Time)).

% "Future" in "the future king" is tagged, but it is for the rules on adjectives to judge.
note_mention(Time) :-
    time_expression(Time, Open, Close, _, Marks), with_its_zone(Time, Close, Last),
    (   dep(Noun, det, Open), Noun > Last, Open < Last, time_term(Time, length(_, _))
    ->  First is Open+1         % the article of "the 30-day limit" is that of the limit
    ;   First = Open
    ),
    (   ( memberchk(attributive, Marks) ; memberchk(tag_only, Marks) )
    ->  true
    ;   remember(Time, time_mention(Time, First, Last)),
        forall(between(First, Last, Word), remember(Time, time_at(Word, Time)))
    ).

%!  time_value(+Time, -Value) is multi.
%   Value, as values.pl describes it, is that of Time. A second answer assumes a likely anchoring.
time_value(Time, Value) :-
    value_of(Time, _, Value).

%!  sure_time_value(+Time, -Value) is det.
%   Value is fit to ground a clash: it rests on no guess, and covers every plausible reading.
sure_time_value(Time, Value) :-
    once(value_of(Time, sure, Usual)),
    proof_term(Time, Term),
    (   loosely_meant(Term, Time, Usual, Outer)
    ->  nominal_interval(Usual, Nominal),
        Value = vague(Nominal, Outer)
    ;   Value = Usual
    ).

%!  guessed_time_value(+Time, -Value) is semidet.
%   Value is the best guess, as a tag has it. It is assumed, and too weak for any proof.
guessed_time_value(Time, Value) :-
    time_expression(Time, _, _, Term, Marks),
    \+ ( anchoring(Time, speech(_), _, doubtful), term_needs(Term, previous),
         \+ sub_term(step(0, _, _), Term) ),
    \+ adrift(Time),
    best_guess(Time, Plain),
    hedged_value(Term, Marks, Time, Plain, Value),
    outer_interval(Value, interval(calendar, _, _, _)),
    assume(taken_as(Time, Plain)).

%!  adrift(+Time) is semidet.
%   Time goes on from a time that only the date of some event could place.
adrift(Time) :-
    time_term(Time, Term),
    term_needs(Term, previous),
    ( anchoring(Time, time(Other), _, _) -> true ; Other is Time-1 ),
    lost_its_place(Other, Time).

best_guess(Time, Value) :-
    memo(Time, once(counted_afresh(Time, Value))).

counted_afresh(Time, Value) :-
    time_term(Time, Term),
    anchoring(Time, Source, Side, _),
    reference_of(Source, best_guess, Reference),
    exactly_placed(Term, Reference, Side, Value).

value_of(Time, Certainty, Value) :-
    settled_value(Time, Certainty, Plain),
    time_expression(Time, _, _, _, Marks),
    proof_term(Time, Term),
    (   hedged_value(Term, Marks, Time, Plain, Hedged)
    ->  Value = Hedged,
        shown(Certainty, Time, Plain)
    ;   Certainty == sure,
        Value = unresolved
    ).

% "In two weeks" may also say how long a thing will take, so a proof gets the length.
proof_term(Time, Term) :-
    time_expression(Time, _, _, Tagged, Marks),
    (   memberchk(lapse, Marks)
    ->  Tagged = shift(_, Term, _)
    ;   sub_term(numbered_date(_, _), Tagged), beside_days_first(Time)
    ->  mapsubterms(day_first, Tagged, Term)
    ;   Term = Tagged
    ).

day_first(numbered_date(Day, Month), day_first_date(Day, Month)).

% A hypothesis writes its dates as its text does.
beside_days_first(Time) :-
    document_of(Time, Hypothesis),
    read_beside(Hypothesis, Text),
    time_number(First, Text, 1),
    time_marked(First, day_first).

shown(sure, Time, Value) :-
    (   worth_showing(Time, Value)
    ->  because(anchored(Time, _, Value))
    ;   true
    ).
shown(likely, Time, Value) :-
    assume(taken_as(Time, Value)).

worth_showing(Time, Value) :-
    outer_interval(Value, _),
    time_term(Time, Term),
    \+ ( Term = shift(_, length(_, Bound), _), Bound \== exact ),
    (   ( Term = in(holiday(_), _) ; Term = shift(_, _, _), term_needs(Term, nothing) )
    ->  true
    ;   anchoring(Time, Source, _, sure),
        reference_of(Source, sure_value, Reference),
        outer_interval(Reference, _)
    ).

anchored(Time, Reference, Value) :-
    time_term(Time, Term),
    anchoring(Time, Source, Side, sure),
    anchor_value(Source, Time, Reference),
    exactly_placed(Term, Reference, Side, Value).

% Only the nearest link of a chain is shown in full.
anchor_value(Source, Time, Reference) :-
    reference_of(Source, sure_value, Reference),
    (   Source = time(Other), \+ far_along(Time, 3)
    ->  shown(sure, Other, Reference)
    ;   true
    ).

far_along(_, 0) :- !.
far_along(Time, Links) :-
    anchoring(Time, time(Other), _, _),
    Fewer is Links-1,
    far_along(Other, Fewer).

sure_value(Time, Value) :-
    once(settled_value(Time, sure, Value)).

settled_value(Time, Certainty, Value) :-
    (   settled(Time, _, _)
    ->  true
    ;   settle(Time)
    ),
    settled(Time, Certainty, Value).

settle(Time) :-
    proof_term(Time, Term),
    anchoring(Time, Source, Side, Certainty),
    (   \+ reads_two_ways(Term),
        (   Certainty == sure
        ->  reference_of(Source, sure_value, Reference)
        ;   term_needs(Term, Need),
            ( Need = slot(_) ; Need == nothing ),
            Reference = none
        ),
        exactly_placed(Term, Reference, Side, Found)
    ->  Sure = Found
    ;   Sure = unresolved
    ),
    remember(Time, settled(Time, sure, Sure)),
    (   Certainty \== doubtful,
        reference_of(Source, assumable_value, Likely),
        exactly_placed(Term, Likely, Side, Guess),
        Guess \== Sure
    ->  remember(Time, settled(Time, likely, Guess))
    ;   true
    ).

assumable_value(Time, Value) :-
    (   settled_value(Time, likely, Guess)
    ->  Value = Guess
    ;   sure_value(Time, Value)
    ).

reads_two_ways(Term) :-
    sub_term(Part, Term),
    compound(Part),
    (   memberchk(Part, [numbered_date(_, _), day_first_date(_, _)])
    ;   Part = holiday(Name), local_holiday(Name)
    ),
    !.

% The tag of "two weeks later" is a week of the calendar, but the day itself is known.
exactly_placed(Term, Reference, Side, Value) :-
    (   Term = shift(Sign, length([Weeks-week], exact), Anchor),
        atom(Anchor)
    ->  Days is Weeks*7,
        placed(shift(Sign, length([Days-day], exact), Anchor), Reference, Side, Value)
    ;   placed(Term, Reference, Side, Value)
    ),
    !.

tacte_proof:phrasing(anchored(Time, Reference, Value), [mention(Time), " is ", time(Value)|How]) :-
    time_term(Time, Term),
    once(how(Term, Reference, How)).
tacte_proof:phrasing(taken_as(Time, Value), [mention(Time), " is ", time(Value)]).

how(shift(Sign, Length, Anchor), Reference, [": ", time(Origin), Word, time(Duration)]) :-
    (   atom(Anchor)
    ->  Origin = Reference
    ;   term_needs(Anchor, Need),
        Need \= slot(_),
        placed(Anchor, Reference, nearest, Origin)
    ),
    length_value(Length, Duration),
    ( Sign > 0 -> Word = " plus " ; Word = " minus " ).
how(_, none, []).
how(_, Reference, [", counted from ", time(Reference)]).

tacte_english:part_span(mention(Time), First, Last) :-
    time_expression(Time, First, Last, _, _).
