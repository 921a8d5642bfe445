:- module(tacte_time_queries,
          [ time_means/2,
            time_relation/3,
            time_plus/4,
            phrase_value/2
          ]).

/** <module> Querying times alone

A time is given in English, and read against the date of set_date/1.

    ?- time_plus("27 December 2019", 9, day, Later).
    Later = '5 January 2020'.
*/

:- use_module('../english').
:- use_module('../logic/own_rules').
:- use_module('../proof').
:- use_module('../requests').
:- use_module('../reader/ties/wording').
:- use_module('../text').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module(texts).

tacte_proof:phrasing(time_plus(Time, Amount, Unit, Later),
                     [Time, " plus ", amount(Amount, Unit), " is ", Later]).
tacte_proof:phrasing(time_means(Phrase, Time), ["\"", Phrase, "\" is ", Time]).
tacte_proof:phrasing(time_relation(Time, Relation, Other),
                     ["the relation of ", Time, " to ", Other, " is '", Relation, "'"]).

%!  time_means(?Phrase, ?Time) is nondet.
%   Phrase, such as "last Friday", is Time. With Phrase unbound, the times of the text in hand.
time_means(Phrase, Time) :-
    (   var(Phrase)
    ->  document_in_hand(Doc),
        findall(Written-Value, written_time(Doc, Written, Value), Times),
        member(Phrase-Value, Times)
    ;   phrase_value(Phrase, Value)
    ),
    value_is(Value, Time).

written_time(Doc, Written, Value) :-
    time_in(Doc, Time),
    time_mention(Time, First, Last),
    written_atom(First, Last, Written),
    shown_value(Time, Plain),
    zoned_value(Time, Plain, Value).

value_is(Value, Time) :-
    (   var(Time)
    ->  time_named(Time, Value)
    ;   phrase_value(Time, Other),
        on_one_clock(Other, Value, Same, Same)
    ).

%!  time_relation(?Time, ?Relation, ?Other) is nondet.
%   Relation is the one of Allen's thirteen that holds between two times: `before`, `meets`,
%   `overlaps`, `starts`, `during`, `finishes`, `equals`, `finished_by`, `contains`, `started_by`,
%   `overlapped_by`, `met_by` or `after`. Fails on times that cannot be compared, such as "Monday"
%   and "1983", or a day and a fiscal year whose start is not known. An unbound time ranges over
%   those of the text in hand.
time_relation(Time, Relation, Other) :-
    some_value(Time, Value),
    some_value(Other, OtherValue),
    on_one_clock(Value, OtherValue, Own, Theirs),
    maplist(nominal_interval, [Own, Theirs], [Interval, OtherInterval]),
    allen(Interval, Relation, OtherInterval),
    (   member(vague(Anywhere, Anywhere), [Own, Theirs]), Own \== Theirs
    ->  certain_of_vague(Relation, Own, Theirs)
    ;   true
    ).

% Of a time that may lie anywhere in a range, only what holds of all the range is known.
certain_of_vague(Relation, Value, Other) :-
    (   memberchk(Relation, [before, after])
    ->  true
    ;   Relation == during
    ->  Other \= vague(Same, Same)
    ;   Relation == contains,
        Value \= vague(Same, Same)
    ).

some_value(Time, Value) :-
    (   var(Time)
    ->  document_in_hand(Doc),
        findall(Value, written_time(Doc, _, Value), All),
        list_to_set(All, Values),
        member(Value, Values),
        value_is(Value, Time)
    ;   phrase_value(Time, Value)
    ).

%!  time_plus(?Time, ?Amount, ?Unit, ?Later) is semidet.
%   Later is Amount of Unit after Time. Give any three, or only the two times. Unit is `second`,
%   `minute`, `hour`, `day`, `business_day`, `week`, `month`, `year`, `decade` or `century`.
time_plus(Time, Amount, Unit, Later) :-
    (   var(Unit)
    ->  true
    ;   findall(Known, time_unit(Known, _, _), Units),
        must_be(oneof(Units), Unit)
    ),
    (   nonvar(Time), nonvar(Amount), nonvar(Unit)
    ->  shifted(Time, Amount, Unit, Later)
    ;   nonvar(Later), nonvar(Amount), nonvar(Unit)
    ->  Back is -Amount,
        shifted(Later, Back, Unit, Time)
    ;   nonvar(Time), nonvar(Later)
    ->  maplist(phrase_value, [Time, Later], [Earlier, Latest]),
        on_one_clock(Earlier, Latest, From, To),
        length_between(From, To, Length, Unit),
        Amount = Length
    ;   instantiation_error(time_plus(Time, Amount, Unit, Later))
    ).

shifted(Time, Amount, Unit, Result) :-
    must_be(number, Amount),
    phrase_value(Time, Value),
    Exact is rationalize(Amount),
    once(shifted_value(Value, Exact, Unit, Shifted)),
    value_is(Shifted, Result).

length_between(From, To, Length, Unit) :-
    Unit == business_day,
    !,
    maplist(whole_day, [From, To], [Day, Later]),
    business_days_between(Day, Later, Length).
length_between(From, To, Length, Unit) :-
    once(elapsed(From, To, Amount, Own)),
    (   Unit = Own
    ->  Exact = Amount
    ;   convert_amount(Amount, Own, Unit, Exact)
    ->  true
    ;   duration_range(duration(Amount, Own, exact), Unit, Least, _),
        Nearest is round(Least),
        between(-1, 1, Offset),
        Exact is Nearest+Offset,
        shifted_value(From, Exact, Unit, To)
    ->  true
    ),
    (   integer(Exact)
    ->  Length = Exact
    ;   Length is float(Exact)
    ).

whole_day(interval(calendar, Start, End, _), Day) :-
    Day is Start div 86400,
    (End-1) div 86400 =:= Day.

%!  phrase_value(+Phrase, -Value) is det.
%   Value is that of the time or range that is the whole of Phrase. A bare "1983" or "March" is
%   read after a preposition.
phrase_value(Phrase, Value) :-
    must_be(atomic, Phrase),
    (   atom_string(Text, Phrase), time_named(Text, Found)
    ->  true
    ;   member(Opening, ["It happened ", "It happened in ", "It lasted from "]),
        atomics_to_string([Opening, Phrase, "."], Sentence),
        with_text(Sentence, Doc, ( beside_text_in_hand(Doc), whole_value(Doc, Found) ))
    ->  true
    ;   input_fault("cannot read \"~w\" as a time", [Phrase])
    ),
    (   Found == unresolved
    ->  input_fault("cannot place \"~w\"; it may need a reference date from set_date/1", [Phrase])
    ;   Value = Found
    ).

beside_text_in_hand(Doc) :-
    forall(catch(document_in_hand(Text), _, fail), share_fiscal_year(Text, Doc)).

whole_value(Doc, Value) :-
    findall(Time, time_in(Doc, Time), Times),
    Opening is Doc+2,
    forall(( word_in(Doc, Word), Word > Opening, \+ time_at(Word, _) ),
           ( pos(Word, punct) ; lower(Word, Lower), filling_word(Lower) )),
    (   Times = [Time]
    ->  shown_value(Time, Plain),
        zoned_value(Time, Plain, Value)
    ;   Times = [From, To],
        time_range(From, To),
        maplist(shown_value, Times, Ends),
        maplist(nominal_interval, Ends, Intervals),
        Intervals = [interval(Frame, Start, _, Grain), interval(Frame, _, End, _)],
        Value = interval(Frame, Start, End, Grain)
    ).

filling_word(Word) :-
    memberchk(Word, [in, on, at, the, from, to, -]).
