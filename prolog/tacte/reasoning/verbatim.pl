:- module(tacte_verbatim,
          [ said_in_the_same_words/3,
            one_detail_changed/4
          ]).

/** <module> Sentences that the text repeats word for word, or nearly

These rules need no parse, so they hold where it fails.
*/

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../knowledge/place_mentions').
:- use_module('../time/mentions').
:- use_module('../time/values').
:- use_module(pronouns).

%!  said_in_the_same_words(+Text, +Statement, -Start) is semidet.
%   Text has Statement's whole sentence, from the word Start, and it means the same there.
tacte_proof:phrasing(said_in_the_same_words(_, _, Start), ["the text says so: ", span(Start, Last)]) :-
    sentence(_, Start, Last).
said_in_the_same_words(Text, Statement, Start) :-
    sentence_of(Statement, Sentence),
    repeated_at(Text, Sentence, Start).

repeated_at(Text, Sentence, Start) :-
    memo(Sentence, find_repeated(Text, Sentence, Found)),
    Start = Found.

find_repeated(Text, Sentence, Start) :-
    spellings(Sentence, Spellings),
    same_spellings(Text, Spellings, Start),
    Before is Sentence-1,
    (   sentence_of(Before, Previous), leans_on_context(Sentence)
    ->  TextBefore is Start-1,
        sentence_of(TextBefore, TextPrevious),
        spellings(Previous, Earlier), spellings(TextPrevious, Earlier),
        repeated_at(Text, Previous, _)
    ;   true
    ),
    !.

same_spellings(Text, Spellings, Start) :-
    Spellings = [First|_],
    sentence(Text, Start, Last),
    once(( between(Start, Last, Word), spoken(Word) )),
    lower(Word, First),
    spellings(Start, Spellings).

leans_on_context(Sentence) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    (   pronoun_kind(Word, _) ; antecedent(Word, _) ; time_at(Word, _) ),
    !.

spoken_words(Sentence, Words) :-
    memo(Sentence, find_spoken_words(Sentence, Found)),
    Words = Found.

find_spoken_words(Sentence, Words) :-
    sentence(_, Sentence, Last),
    findall(Word, ( between(Sentence, Last, Word), spoken(Word) ), Words).

spoken(Word) :-
    form(Word, Form),
    \+ memberchk(Form, ['.', ',', ;, :, !]).

spellings(Sentence, Spellings) :-
    spoken_words(Sentence, Words),
    maplist(lower, Words, Found),
    Spellings = Found.

%!  one_detail_changed(+Text, +Statement, -TextSpan, -Span) is semidet.
%   A sentence of Text differs from Statement's only in one time, place or number.
one_detail_changed(Text, Statement, span(TextFirst, TextLast), span(First, Last)) :-
    sentence_of(Statement, Sentence),
    spoken_words(Sentence, Words),
    length(Words, Length),
    sentence(Text, Start, End),
    abs(End-Start-Length) =< 6+Length/3,
    spoken_words(Start, TextWords),
    differing(TextWords, Words, TextMiddle, Middle),
    length(Middle, Changed), Changed =< 4, Changed*2 < Length,
    member(Kind, [time, place, number]),
    maplist(detail(Kind), Middle),
    maplist(detail(Kind), TextMiddle),
    TextMiddle = [TextFirst|_], last(TextMiddle, TextLast),
    Middle = [First|_], last(Middle, Last),
    \+ compatible(Kind, TextLast, Last),
    !.

compatible(place, TextWord, Word) :-
    ( place_within(TextWord, Word) ; place_within(Word, TextWord) ; same_place_named(TextWord, Word) ).
compatible(time, TextWord, Word) :-
    time_at(TextWord, TextTime), time_value(TextTime, TextValue),
    time_at(Word, Time), time_value(Time, Value),
    ( TextValue == Value ; surely_within(TextValue, Value) ; surely_within(Value, TextValue) ).
compatible(time, _, Word) :-
    dep(Word, case, Bound), lemma(Bound, Lemma), memberchk(Lemma, [before, after, by]).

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
detail(number, Word) :- ( quantity_word(Word) ; pos(Word, num) ), !.
