:- module(tacte_time_arithmetic, [derived_time/3, span_offer/4]).

/** <module> Lengths, dates and ages that follow from the times of a text */

:- use_module('../../../ontology/detail_words').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/ties/order').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/anchoring').
:- use_module('../reader/time/expressions').
:- use_module('../reader/time/mentions').
:- use_module('../reader/time/placing').
:- use_module('../text').
:- use_module('../theories/time/conventions').
:- use_module('../theories/time/spans').
:- use_module('../theories/time/values').
:- use_module('../theories/time/wording').
:- use_module(detail_mentions).
:- use_module(relations).
:- use_module(stating).

%!  derived_time(+Details, +Claimed, -Derived) is nondet.
%   Derived is derived(Operation, Sources, Offered, Said, Standing), as in arithmetic.pl. Claimed
%   is the hypothesis's detail.
derived_time(Details, detail(_, _, _, length(_, Claimed)),
             derived(Operation, [One, Other], Offer, Said, asked)) :-
    two_dates(Details, From, To),
    once(( pair_values(From, To, Start, End), span_offer(Start, End, Claimed, Offer) )),
    \+ told_more_finely(Details, Claimed, Offer),
    from_to(From, To, One, Other, Between),
    (   Operation = span, Said = Between
    ;   Operation = elapsed, Offer = either([lasting(Shortest)|_]),
        value_text(Shortest, String), Said = said(String, String)
    ).
derived_time(Details, detail(_, _, _, date(_, _)),
             derived(Operation, Sources, dated(Tie, Value), Said, Standing)) :-
    member(Length, Details),
    Length = detail(_, Span, _, length(_, Time)),
    sure_time_value(Time, duration(Amount, Unit, exact)),
    dated(Details, Date, Known),
    Date = detail(_, Words, _, _),
    shifted(Length, Date, Operation, Sign, Place, Standing),
    Step is Sign*Amount,
    shifted_value(Known, Step, Unit, Value),
    Value = interval(_, _, _, _),
    ( Operation == deadline -> Tie = by ; Tie = bare ),
    Sources = [Words, Span, Place],
    value_said(Value, Said).
derived_time(Details, detail(_, _, _, date(_, _)),
             derived(reading, [Span], dated(Tie, Value), Said, Standing)) :-
    member(detail(_, Span, _, date(Own, Time)), Details),
    \+ ( likeliest_value(Time, interval(Frame, _, _, _)), Frame \= speech(_) ),
    \+ time_marked(Time, qualified),
    distinct(Value, reading(Details, Span, Time, Value, Standing)),
    Value = interval(Counted, _, _, _), memberchk(Counted, [calendar, year, week]),
    ( Own == within -> Tie = bare ; Tie = Own ),
    value_said(Value, Said).
derived_time(Details, detail(_, _, _, length(_, _)),
             derived(total, Spans, lasting(Total), said(String, String), Standing)) :-
    findall(Span-Value,
            ( member(detail(_, Span, _, length(_, Time)), Details), sure_time_value(Time, Value) ),
            Lengths),
    append(_, Rest, Lengths), append(Parts, _, Rest), Parts = [_, _|_],
    pairs_keys_values(Parts, Spans, Durations),
    lengths_total(Durations, Total),
    (   Parts == Lengths, Spans = [First-_|_], last(Spans, Last-_),        % they are told in a row
        between(First, Last, Link), pos(Link, cconj), sentence_of(First, Sentence),
        sentence_of(Last, Sentence)
    ->  Standing = asked
    ;   Standing = guess
    ),
    value_text(Total, String).
derived_time(Details, detail(_, _, _, quantity(quantity(_, count, _, Claim))),
             derived(age, [Birth, Span], either(Offers), said(String, String), asked)) :-
    may_be_age(Claim),
    dated(Details, detail(_, Birth, _, date(_, Time)), Born),
    birth_time(Time),
    dated(Details, detail(_, Span, _, _), Then),
    ages_between(Born, Then, Ages),
    last(Ages, Oldest),
    between(1, 120, Oldest),
    findall(quantity(quantity(amount(plain, Age, 1), count, whole, Span)), member(Age, Ages),
            Offers),
    number_string(Oldest, String).
derived_time(Details, detail(_, _, _, quantity(quantity(_, count, _, Claim))),
             derived(aged, [Words, Span], quantity(Then), said(String, String), asked)) :-
    may_be_age(Claim),
    member(detail(_, Words, _, quantity(quantity(amount(plain, Age, _), count, _, _))), Details),
    may_be_age(Words),
    member(detail(time, Span, _, Distance), Details),
    years_off(Distance, Span, Words, Sign, Years),
    Number is Age + Sign*Years,
    integer(Number), Number > 0,
    Then = quantity(amount(plain, Number, 1), count, whole, Span),
    number_string(Number, String).
derived_time(Details, detail(_, _, _, date(_, Claimed)),
             derived(birth, [Words, Span], either(Offers), Said, asked)) :-
    birth_time(Claimed),
    member(detail(_, Span, _, quantity(quantity(amount(plain, Age, _), count, _, _))), Details),
    integer(Age),
    may_be_age(Span),
    dated(Details, detail(_, Words, _, _), Then),
    Then = interval(calendar, _, _, _),
    value_date(Then, date(Year, _, _)),
    findall(dated(within, Value),
            ( member(Extra, [0, 1]), Born is Year-Age-Extra, year_value(Born, Value) ),
            Offers),
    Offers = [dated(_, Likelier)|_],
    value_said(Likelier, Said).

% "Tomorrow" counts from the one date before it in its sentence, or perhaps from the last date or
% the first.
reading(Details, First-_, Time, Value, Standing) :-
    time_term(Time, Term),
    term_needs(Term, Need), memberchk(Need, [speech, previous]),
    findall(Word-Known, ( dated(Details, detail(_, Word-_, _, _), Known), Word < First,
                          Known \= interval(speech(_), _, _, _) ),
            Anchors),
    (   last(Anchors, Word-Known)
    ;   Need == speech, \+ in_quotation(First, Time), Anchors = [Word-Known, _|_]
    ),
    once(placed(Term, Known, nearest, Value)),
    (   Anchors = [_], sentence_of(Word, Sentence), sentence_of(First, Sentence)
    ->  Standing = asked
    ;   Standing = guess
    ).
reading(_, Word-_, Time, Value, guess) :-
    \+ in_quotation(Word, Time),
    likely_value(Time, Value).

in_quotation(Word, Time) :-
    (   time_marked(Time, quoted)
    ;   sentence_of(Word, First), between(First, Word, Mark), tag(Mark, Tag),
        memberchk(Tag, ['``', '\'\''])
    ),
    !.

% Four hours on Monday and three on Tuesday are not the day between the two.
told_more_finely(Details, Claimed, either([lasting(duration(_, Coarse, _))|_])) :-
    sure_time_value(Claimed, duration(_, Unit, _)),
    finer_grain(Unit, Coarse),
    member(detail(_, _, _, length(_, Time)), Details),
    sure_time_value(Time, duration(_, Unit, _)).

%!  span_offer(+Start, +End, +Claimed, -Offer) is semidet.
%   What the span offers for the length Claimed. From 1984 to 1991 may be little over six years.
span_offer(Start, End, Claimed, either([lasting(duration(Days, business_day, exact))])) :-
    sure_time_value(Claimed, duration(_, business_day, _)),
    !,
    (   Start = interval(calendar, From, _, _), End = interval(calendar, To, _, _)
    ->  maplist([Second, Day]>>(Day is Second div 86400), [From, To], [First, Last]),
        business_days_between(First, Last, Days)
    ;   maplist(value_weekday, [Start, End], [First, Last]),
        Apart is (Last-First-1) mod 7 + 1,
        aggregate_all(count, ( between(1, Apart, Step), Weekday is (First+Step-1) mod 7 + 1,
                               weekday_name(Weekday, Name), \+ weekend_day(Name) ),
                      Days)
    ).
span_offer(Start, End, _, either(Offers)) :-
    span_lengths(Start, End, Durations),
    findall(lasting(Duration), member(Duration, Durations), Sure),
    (   Durations = [duration(Amount, Unit, exact), _|_], memberchk(Unit, [month, year])
    ->  Less is Amount-1,
        append(Sure, [perhaps(lasting(duration(Less, Unit, exact)))], Offers)
    ;   Offers = Sure
    ).

dated(Details, Detail, Value) :-
    member(Detail, Details),
    Detail = detail(_, _, _, date(_, Time)),
    likeliest_value(Time, Value),
    Value = interval(_, _, _, _).

two_dates(Details, From, To) :-
    include(is_an_end, Details, Dates),
    append(_, [One|Later], Dates),
    limit(3, member(Other, Later)),
    (   One = detail(_, _, _, date(_, First)), likeliest_value(First, Start),
        Other = detail(_, _, _, date(_, Second)), likeliest_value(Second, End),
        (   Start = interval(calendar, _, _, _)
        ->  \+ anchored_loosely(First, Second), surely_before(End, Start)
        ;   just_before(End, Start)
        )
    ->  From-To = Other-One
    ;   From-To = One-Other
    ).

is_an_end(detail(_, _, _, date(Tie, _))) :- \+ memberchk(Tie, [before, after]).

% From 31 July to 20 June is seldom meant to go round the year.
just_before(interval(Frame, Earlier, _, _), interval(Frame, Later, _, _)) :-
    memberchk(Frame-Seconds, [year-7_776_000, day-7200]),
    Earlier < Later, Later-Earlier < Seconds.

anchored_loosely(First, Second) :-
    member(Time, [First, Second]),
    \+ sure_time_value(Time, interval(calendar, _, _, _)).

pair_values(detail(_, _, _, date(_, From)), detail(_, _, _, date(_, To)), Start, End) :-
    (   likeliest_value(From, Start), likeliest_value(To, End)
    ;   sure_time_value(From, Start), sure_time_value(To, End)
    ).

from_to(From, To, One, Other, between(Start, End)) :-
    From = detail(_, One, _, _),
    To = detail(_, Other, _, _),
    detail_said(From, Start),
    detail_said(To, End).

% Place is the span after which the result is written. In "A, two days before B", a date that
% stands before the length is that of A, and any other is that of B.
shifted(detail(_, Span, _, length(Tie, _)), detail(_, Date-_, _, _), Operation, Sign, Place,
        Standing) :-
    Span = First-Last,
    Next is Last+1,
    sentence_of(Last, Sentence),
    (   lower(Next, Word), ordering_word(Word, Side)
    ->  ( Side == before -> Forward = 1 ; Forward = -1 ),
        ( Tie == ahead(by) -> Operation = deadline ; Operation = shift ),
        (   between(Sentence, First, Date), Operation == shift, dep(Other, _, Next), Other > Next
        ->  Sign = Forward, extent(Other, _, Edge), Place = Other-Edge
        ;   Sign is -Forward, Place = Span
        ),
        (   ( Near = Sentence ; Near is Sentence-1 ), sentence_of(Near, Home),
            sentence_of(Date, Home)
        ->  Standing = asked
        ;   Standing = guess
        )
    ;   Sign = -1, Place = Span, Operation = start, Standing = guess, memberchk(Tie, [lasts, bare])
    ;   Sign = 1, Place = Span,
        (   Tie == ahead(by)
        ->  Operation = deadline, Standing = asked
        ;   Operation = end, memberchk(Tie, [lasts, bare]), sentence_of(Date, Sentence),
            Standing = asked
        ;   member(Operation, [end, shift]), Standing = guess
        )
    ).

years_off(date(_, Time), _, _, Sign, Years) :-
    time_term(Time, shift(Sign, length([Years-year], exact), _)).
% In "Lia, 19, is three years older than Suki" the age is that of the elder.
years_off(length(_, Time), _-Last, Age-_, Sign, Years) :-
    sure_time_value(Time, duration(Years, year, exact)),
    Next is Last+1,
    lower(Next, Word),
    comparative_word(Word, Direction, age),
    ( Direction == up -> Own = 1 ; Own = -1 ),
    (   Age < Last, Than is Next+1, dep(Other, case, Than), \+ pos(Other, pron),
        sentence_of(Age, Sentence), sentence_of(Last, Sentence)
    ->  Sign is -Own
    ;   Sign = Own
    ).

birth_time(Time) :-
    time_mention(Time, First, _),
    sentence_of(First, Sentence),
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    once(( life_event(Word, Verb, _) ; lemma(Word, Verb) )),
    birth_verb(Verb),
    time_tie(Word, within(Time)),
    !.

% A number that counts no noun, or one beside a word of age.
may_be_age(First-Last) :-
    (   between(First, Last, Carrier), quantity_of(Carrier, _)
    ;   between(-3, 4, Distance), Word is Last+Distance, lower(Word, Lower), age_word(Lower)
    ;   lower(Last, Lower), age_range(Lower, _, _)
    ),
    !.
