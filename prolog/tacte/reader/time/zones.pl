:- module(tacte_stated_zones, [own_zone/2, with_its_zone/3]).

/** <module> The clock that a time of day is told by

That is a zone in the time itself, an offset in brackets after it, or the clock of a place: "3 p.m.
Lima time", or "3 p.m. in Lima" in a text that tells a time of somewhere far away too.
*/

:- use_module('../../../../ontology/time_words', [clock_word/2, several_clocks/1]).
:- use_module('../../text').
:- use_module('../../theories/place/places', [located_in/2, place_kind/2, place_named/2]).
:- use_module('../../theories/time/values').
:- use_module(anchoring).
:- use_module(expressions).

%!  own_zone(+Time, -Zone) is semidet.
%   Time is on the clock of Zone; see theories/time/zones.pl.
own_zone(Time, Zone) :-
    (   time_marked(Time, zone(Named)), \+ clock_word(Named, local)
    ->  Own = Named
    ;   clock_end(Time, Last), bracket_after(Last, Offset, _)
    ->  Own = Offset
    ;   place_of(Time, Place), ( named_clock(Time, _, _) -> true ; is_one_of_two(Time, Place) )
    ->  Own = Place
    ;   time_marked(Time, zone(Own))
    ),
    time_expression(Time, First, _, _, _), document_of(First, Doc),
    memo(Doc, offsets_of_places(Doc, Offsets)),
    ( memberchk(Own-Minutes, Offsets) -> Known = Minutes ; Known = Own ),
    ( Offsets \== [], integer(Known) -> Zone = beside(Known, Offsets) ; Zone = Known ).

%!  with_its_zone(+Time, +Last, -End) is det.
%   The words of Time, which end at Last, go on to End with those that name its zone.
with_its_zone(Time, Last, End) :-
    ( named_clock(Time, _, Close) -> true ; Close = Last ),
    Next is Close+1,
    ( clock_end(Time, _), offset_at(Next, _, Bracket) -> End = Bracket ; End = Close ).

clock_end(Time, Last) :-
    likely_value(Time, Value), outer_interval(Value, interval(_, _, _, Grain)),
    memberchk(Grain, [hour, minute, second]), time_expression(Time, _, Last, _, _).

% "3 p.m. Lima time"
named_clock(Time, Place, Close) :-
    clock_end(Time, Last), First is Last+1,
    once(( between(1, 3, Length), Close is First+Length, lower(Close, Noun),
           clock_word(Noun, clock) )),
    End is Close-1, forall(between(First, End, Word), pos(Word, propn)),
    name_between(First, End, Place).

name_between(First, Last, Name) :- span_text(First, Last, Text), atom_string(Name, Text).

% "(UTC+1)", with at most the name of a place before it.
bracket_after(Last, Minutes, Close) :-
    between(1, 5, Step), Open is Last+Step, offset_at(Open, Minutes, Close),
    First is Last+1, End is Open-1,
    forall(between(First, End, Word),
           ( pos(Word, propn) ; pos(Word, adp) ; lower(Word, Noun), clock_word(Noun, clock) )),
    !.

offset_at(Open, Minutes, Close) :-
    form(Open, '('), First is Open+1,
    once(( between(1, 5, Length), Close is First+Length, form(Close, ')') )),
    Last is Close-1, span_text(First, Last, Text), string_lower(Text, Lower),
    sub_atom(Lower, 0, 3, _, Base), clock_word(Base, greenwich),
    sub_string(Lower, 3, _, 0, Rest), string_codes(Rest, Codes), phrase(offset(Minutes), Codes).

offset(0) --> [].
offset(Minutes) -->
    [Code], { memberchk(Code-Sign, [0'+ - 1, 0'- - -1, 0x2212 - -1]) },
    ( digit(Hours) ; two_digits(Hours) ), ( { Rest = 0 } ; ":", two_digits(Rest) ),
    { Minutes is Sign*(Hours*60+Rest) }.

digit(Value) --> [Code], { code_type(Code, digit(Value)) }.
two_digits(Value) --> digit(Tens), digit(Ones), { Value is Tens*10+Ones }.

% The place that is named nearest to a time of day, in its own part of the sentence.
place_of(Time, Place) :-
    (   named_clock(Time, Named, _) -> Place = Named
    ;   clock_end(Time, Last), time_expression(Time, First, _, _, _), sentence_of(Last, Sentence),
        once(( between(1, 6, Step),
               (   Word is Last+Step, From-To = Last-Word
               ;   Word is First-Step, From-To = Word-First
               ),
               sentence_of(Word, Sentence), place_at(Word, Place),
               \+ ( between(From, To, Link), pos(Link, cconj) ) ))
    ).

% The recognizer misses some cities, and takes others for people.
place_at(Word, Name) :-
    (   named_at(Word, Start, End, Kind) -> true
    ;   pos(Word, propn), Start-End-Kind = Word-Word-none
    ),
    name_between(Start, End, Name), Open is Start-1, \+ offset_at(Open, _, _),
    ( Kind == place -> true ; \+ dep(_, nsubj, End), country_of(Name, _) ).

is_one_of_two(Time, Place) :-
    time_expression(Time, First, _, _, _), document_of(First, Doc),
    memo(Doc, places_of_times(Doc, Places)),
    member(Other, Places), Other \== Place,
    (   time_marked(Time, zone(_)) ; clocks_may_differ(Place, Other)
    ;   memo(Doc, offsets_of_places(Doc, [_|_]))
    ),
    !.

% Two known places have one clock only in one country, and the largest countries have several.
clocks_may_differ(Name, Other) :-
    maplist(country_of, [Name, Other], [Country, Theirs]),
    ( Country \== Theirs -> true ; several_clocks(Country) ).

country_of(Name, Country) :-
    once(( place_named(Name, Place), ( Country = Place ; located_in(Place, Country) ),
           place_kind(Country, country) )).

places_of_times(Doc, Places) :-
    findall(Place, ( time_of_document(Doc, Time), place_of(Time, Place) ), Found),
    sort(Found, Places).

% "Tokyo (UTC+9)", "left Lisbon at 10:00 (UTC+1)". A place with two offsets has none.
offsets_of_places(Doc, Offsets) :-
    findall(Place-Minutes,
            ( lemma_in(Doc, '(', Open), offset_at(Open, Minutes, _), Before is Open-1,
              (   place_at(Before, Place) -> true
              ;   time_of_document(Doc, Time), clock_end(Time, Last),
                  bracket_after(Last, Minutes, _), Last < Open, Open-Last =< 5,
                  place_of(Time, Place)
              ) ),
            Found),
    sort(Found, Pairs),
    exclude({Pairs}/[Name-Own]>>( member(Name-Other, Pairs), Other \== Own ), Pairs, Offsets).
