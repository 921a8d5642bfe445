:- module(tacte_time_zones, [on_one_clock/4, zone_offset/3]).

/** <module> Clock times in different zones

zoned(Value, Zone) is Value on the clock of Zone. A zone is its minutes east of Greenwich,
american(Minutes) for one with those minutes in winter that keeps the daylight time of the United
States, or a name whose offset is not known. beside(Minutes, Offsets) is a zone of a text that gives
the Offsets of some places, each as Name-Minutes.
*/

:- use_module(calendar).

%!  on_one_clock(+Value, +Other, -Own, -Theirs) is semidet.
%   Own and Theirs are the two values without their zones, on the clock of Other. A value with no
%   zone is taken to be on the clock of the other. Fails when the difference is not known.
on_one_clock(zoned(Value, Zone), zoned(Other, OtherZone), Own, Theirs) :-
    !,
    (   Zone == OtherZone
    ->  Minutes = 0
    ;   Zone = american(Winter), OtherZone = american(OtherWinter)
    ->  Minutes is OtherWinter-Winter
    ;   Zone = beside(Offset, Offsets), memberchk(OtherZone-OtherOffset, Offsets)
    ->  Minutes is OtherOffset-Offset
    ;   OtherZone = beside(OtherOffset, Offsets), memberchk(Zone-Offset, Offsets)
    ->  Minutes is OtherOffset-Offset
    ;   member(Dated, [Value, Other]),
        zone_offset(Zone, Dated, Offset),
        zone_offset(OtherZone, Dated, OtherOffset)
    ->  Minutes is OtherOffset-Offset
    ),
    moved(Value, Minutes, Own),
    Theirs = Other.
on_one_clock(Value, Other, Own, Theirs) :-
    maplist(without_zone, [Value, Other], [Own, Theirs]).

without_zone(Value, Plain) :-
    ( Value = zoned(Inner, _) -> Plain = Inner ; Plain = Value ).

moved(vague(Nominal, Outer), Minutes, vague(Moved, Wide)) :-
    moved(Nominal, Minutes, Moved),
    moved(Outer, Minutes, Wide).
moved(interval(Frame, Start, End, Grain), Minutes, interval(Frame, From, To, Grain)) :-
    (   Frame = speech(Unit)
    ->  Unit == day,
        Step is Minutes rdiv 1440
    ;   Frame == day
    ->  Step is (Start + Minutes*60) mod 86400 - Start
    ;   Step is Minutes*60
    ),
    From is Start+Step,
    To is End+Step.

%!  zone_offset(+Zone, +Value, -Minutes) is semidet.
%   At the time Value, Zone is so many Minutes east of Greenwich. Fails on the two days of a year
%   on which the clocks change, and before the present rule began in 2007.
zone_offset(Zone, _, Zone) :-
    integer(Zone).
zone_offset(beside(Minutes, _), _, Minutes).
zone_offset(american(Winter), interval(calendar, Start, _, _), Minutes) :-
    Day is Start div 86400,
    date_day(date(Year, _, _), Day),
    Year >= 2007,
    nth_weekday(2, 7, Year, 3, Forward),
    nth_weekday(1, 7, Year, 11, Back),
    \+ memberchk(Day, [Forward, Back]),
    ( between(Forward, Back, Day) -> Minutes is Winter+60 ; Minutes = Winter ).
