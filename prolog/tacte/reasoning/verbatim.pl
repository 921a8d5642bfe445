:- module(tacte_verbatim,
          [ said_in_the_same_words/3,
            one_detail_changed/4,
            setting_changed/4
          ]).

/** <module> Sentences that the text repeats word for word, or nearly

These rules need no parse, so they hold where it fails.
*/

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module('../reader/factuality/doubts').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/mentions/pronouns').

%!  said_in_the_same_words(+Text, +Statement, -Start) is semidet.
%   Text has Statement's whole sentence, from the word Start, and it means the same there.
tacte_proof:phrasing(said_in_the_same_words(_, _, Start),
                     ["the text says so: ", span(Start, Last)]) :-
    sentence(_, Start, Last).
said_in_the_same_words(Text, Statement, Start) :-
    sentence_of(Statement, Sentence),
    memo(Sentence, repeated_at(Text, Sentence, Repeats)),
    member(Start-Doubts, Repeats),
    for_each(member(Time, Doubts), assume(as_in_the_text(Time))),
    !.

tacte_proof:phrasing(as_in_the_text(Word), [word(Word), " refers to the same time as in the text"]).

repeated_at(Text, Sentence, Repeats) :-
    spoken_words(Sentence, Words),
    findall(Start-Doubts,
            ( Words = [First|_], lower(First, Opening),
              opens_with(Text, Opening, Start),
              aligned(Words, Start, Pairs),
              \+ ( root(Start, Root), disowned(Root) ),
              \+ ( member(Pair, Pairs), other_referent(Pair) ),
              findall(Word, ( member(Word-Own, Pairs), other_time(Word-Own) ), Doubts) ),
            Repeats).

:- dynamic opening/3.

opens_with(Text, Spelling, Start) :-
    memo(Text, openings_filed(Text)),
    opening(Spelling, Text, Start).

openings_filed(Text) :-
    forall(( sentence(Text, Start, Last), once(( between(Start, Last, Word), spoken(Word) )) ),
           ( lower(Word, Spelling), remember(Text, opening(Spelling, Text, Start)) )).

% The text's words may run over several of its sentences, and must end where one does.
aligned([], Next, []) :-
    (   sentence(_, Next, _) -> true ; \+ form(Next, _) -> true ; \+ spoken(Next), Later is Next+1,
        aligned([], Later, [])
    ).
aligned([Word|Words], Own, Pairs) :-
    Next is Own+1,
    (   lower(Word, Spelling), lower(Own, Spelling)
    ->  Pairs = [Word-Own|Others],
        aligned(Words, Next, Others)
    ;   form(Own, _), \+ spoken(Own),
        aligned([Word|Words], Next, Pairs)
    ).

% Each side has said by now whom the word stands for, and they differ.
other_referent(Word-Own) :-
    pronoun_kind(Word, _),
    referent(Word, Name), is_name(Name),
    referent(Own, Other), is_name(Other),
    \+ name_variant(Name, Other, _).

other_time(Word-Own) :-
    time_mention(Time, Word, _),
    time_at(Own, Other),
    findall(Value, once(time_value(Time, Value)), [Claimed]),
    findall(Value, once(time_value(Other, Value)), [Told]),
    surely_apart(Told, Claimed).

spoken_words(Sentence, Words) :-
    memo(Sentence, find_spoken_words(Sentence, Found)),
    Words = Found.

find_spoken_words(Sentence, Words) :-
    sentence(_, Sentence, Last),
    findall(Word, ( between(Sentence, Last, Word), spoken(Word) ), Words).

spoken(Word) :-
    form(Word, Form),
    \+ memberchk(Form, ['.', ',', ;, :, !]).

%!  one_detail_changed(+Text, +Statement, -TextSpan, -Span) is semidet.
%   A sentence of Text differs from Statement's only in one time, place or number.
one_detail_changed(Text, Statement, TextSpan, Span) :-
    differs_in(Text, Statement, Kind, TextSpan, Span),
    \+ ( Kind == time, bounding(Span) ),
    !.

%!  setting_changed(+Text, +Statement, -TextSpan, -Span) is nondet.
%   A sentence of Text differs from Statement's only in a time or a place, if only in a bound.
setting_changed(Text, Statement, TextSpan, Span) :-
    differs_in(Text, Statement, Kind, TextSpan, Span),
    Kind \== number.

bounding(span(_, Word)) :-
    time_at(Word, Time), time_mention(Time, First, Last),
    between(First, Last, Head),
    dep(Head, case, Bound), lemma(Bound, Lemma), memberchk(Lemma, [before, after, by]),
    !.

differs_in(Text, Statement, Kind, span(TextFirst, TextLast), span(First, Last)) :-
    sentence_of(Statement, Sentence),
    spoken_words(Sentence, Words),
    length(Words, Length),
    Words = [Initial|_], lower(Initial, Opening),
    last(Words, Final), lower(Final, Ending),
    sentence(Text, Start, End),
    abs(End-Start-Length) =< 6+Length/3,
    once(( between(0, 1, Back), Own is End-Back, lower(Own, Ending) ; lower(Start, Opening) )),
    spoken_words(Start, TextWords),
    differing(TextWords, Words, TextMiddle, Middle),
    length(Middle, Changed), Changed =< 4, Changed*2 < Length,
    member(Kind, [time, place, number]),
    maplist(detail(Kind), Middle),
    ( maplist(detail(Kind), TextMiddle) -> true ; Kind == place, other_name(TextMiddle) ),
    TextMiddle = [TextFirst|_], last(TextMiddle, TextLast),
    Middle = [First|_], last(Middle, Last),
    \+ compatible(Kind, TextLast, Last).

% The gazetteer need not know what the text has instead.
other_name(Words) :-
    length(Words, Length), Length =< 4,
    forall(member(Word, Words), ( \+ ( form(Word, Form), lower(Word, Form), \+ pos(Word, punct) ),
                                  \+ pos(Word, pron) )).

compatible(place, TextWord, Word) :-
    ( place_within(TextWord, Word) ; place_within(Word, TextWord)
    ; same_place_named(TextWord, Word) ; demonym_of(TextWord, Place), place_of(Word, Place) ).
compatible(time, TextWord, Word) :-
    time_at(TextWord, TextTime), time_value(TextTime, TextValue),
    time_at(Word, Time), time_value(Time, Value),
    ( TextValue == Value ; surely_within(TextValue, Value) ; surely_within(Value, TextValue) ).

differing(TextWords, Words, TextMiddle, Middle) :-
    after_common(TextWords, Words, TextRest, Rest),
    reverse(TextRest, TextBackwards),
    reverse(Rest, Backwards),
    after_common(TextBackwards, Backwards, [TextLast|TextOthers], [Last|Others]),
    reverse([TextLast|TextOthers], TextMiddle),
    reverse([Last|Others], Middle).

after_common([TextWord|TextWords], [Word|Words], TextRest, Rest) :-
    lower(TextWord, Spelling), lower(Word, Spelling),
    !,
    after_common(TextWords, Words, TextRest, Rest).
after_common(TextRest, Rest, TextRest, Rest).

detail(time, Word) :- time_at(Word, _), !.
detail(place, Word) :- place_span(Word, _, _), !.
detail(number, Word) :-
    (   quantity_word(Word) ; pos(Word, num)
    ;   form(Word, Form), sub_atom(Form, 0, 1, _, Initial), char_type(Initial, digit(_))
    ),
    !.
