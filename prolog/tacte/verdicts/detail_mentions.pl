:- module(tacte_detail_mentions,
          [ details_in/2,
            document_details/2,
            detail_sort/2,
            detail_head/2,
            shown_words/2,
            point_tie/1
          ]).

/** <module> The times, quantities, places and names of a sentence

A detail is detail(Kind, First-Last, Opening, What). Opening is its first word with any preposition
that belongs to its value, as the "before" of "before May" does. What is one of these.

| date(Tie, Time)   | Tie is `within`, `before`, `begins` and so on, as in ties.pl, or `bare` |
| length(Tie, Time) | a duration |
| quantity(Quantity)| also an age, whose unit is `count` |
| place(Word)       | a place or a demonym |
| name(Head)        | any other name |
*/

:- use_module('../../../ontology/bounds').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/units').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/ties/phrases').
:- use_module('../reader/ties/words').
:- use_module('../reader/time/mentions').
:- use_module('../text').

%!  document_details(+Doc, -Details) is det.
%   The details of every sentence of Doc.
document_details(Doc, Details) :-
    findall(Detail,
            ( sentence(Doc, Sentence, _), details_in(Sentence, Own), member(Detail, Own) ),
            Details).

%!  details_in(+Sentence, -Details) is det.
%   The details of Sentence, in order.
details_in(Sentence, Details) :-
    memo(Sentence, found_in(Sentence, Found)),
    Details = Found.

found_in(Sentence, Details) :-
    sentence(_, Sentence, End),
    time_phrases(Sentence, Phrases),
    findall(Detail, ( between(Sentence, End, Word), detail_at(Word, Phrases, Detail) ), Found),
    sort(2, @=<, Found, Sorted),
    outermost(Sorted, Details).

% The words of one name may each pass for a name.
outermost([], []).
outermost([One, Other|Later], Details) :-
    One = detail(_, First-Last, _, _),
    Other = detail(_, From-To, _, _),
    (   First == From, Last < To, One \= detail(time, _, _, _)
    ->  Kept = Other
    ;   To =< Last, Other \= detail(time, _, _, _), Kept = One
    ),
    !,
    outermost([Kept|Later], Details).
outermost([Detail|Later], [Detail|Details]) :-
    outermost(Later, Details).

detail_at(Word, Phrases, Detail) :-
    time_mention(Time, Word, Last),
    sure_time_value(Time, Value),
    Value \= reference(_),
    \+ ( lower(Last, Lower), age_range(Lower, _, _) ),
    time_detail(Value, Time, Word-Last, Phrases, Detail).
detail_at(Word, _, detail(quantity, First-Last, Opening, quantity(Quantity))) :-
    quantity_of(Word, Read),
    plainly(Read, Written),
    Written = quantity(Amount, Unit, Scope, First-Last),
    Before is First-1,
    (   Amount = amount(plain, Number, Step), lemma(Before, Verb), pos(Before, verb),
        bounding_verb(Verb, Bound, _)
    ->  Opening = Before,
        Quantity = quantity(amount(Bound, Number, Step), Unit, Scope, Before-Last)
    ;   Amount = amount(plain, Number, Step), Unit \== count, lower(Before, Preposition),
        bound_before(Preposition, Bound), memberchk(Bound, [more_than, less_than])
    ->  Opening = Before,
        Quantity = quantity(amount(Bound, Number, Step), Unit, Scope, Before-Last)
    ;   Amount = amount(plain, Number, Step), lemma(Before, Than), than_word(Than),
        Graded is Before-1, lower(Graded, Form), comparative_word(Form, Direction, _)
    ->  ( Direction == up -> Bound = more_than ; Bound = less_than ),
        Opening = Graded,
        Quantity = quantity(amount(Bound, Number, Step), Unit, Scope, Graded-Last)
    ;   Opening = First,
        Quantity = Written
    ).
detail_at(Word, _, detail(quantity, Word-Word, Opening, quantity(Quantity))) :-
    lower(Word, Lower),
    age_range(Lower, Low, High),
    Before is Word-1,
    (   tag(Before, 'PRP$')
    ->  Opening is Word-2
    ;   dep(Word, det, Before), ( dep(Word, cop, _) ; dep(Word, case, _) ),
        Opening = Before
    ),
    Quantity = quantity(between(Low, High), count, whole, Opening-Word).
detail_at(Word, _, detail(quantity, Opening-Word, Opening, quantity(Quantity))) :-
    pos(Word, verb),
    lemma(Word, Verb),
    change_verb(Verb, Percent, _),
    Before is Word-1,
    (   between(1, 2, Length), Opening is Word-Length, sentence_of(Opening, Sentence),
        sentence_of(Word, Sentence), span_text(Opening, Before, Words), atom_string(Hedge, Words),
        bound_before(Hedge, Bound)
    ->  true
    ;   Opening = Word, Bound = about
    ),
    Quantity = quantity(amount(Bound, Percent, 1), percent, whole, Opening-Word).
detail_at(Word, _, Detail) :-
    \+ time_at(Word, _),
    \+ quantity_word(Word),
    once(named_detail(Word, Detail)).

% A proof may not pass over the "normally" of "normally $200", but the model reads it.
plainly(quantity(unclear(_), Unit, Scope, First-Last), Quantity) :-
    findall(From-Number, ( between(First, Last, From), numeral(From, _, Number) ), [Start-Only]),
    Only = number(cardinal, Value, Step, _),
    ( Start == First ; Start =:= First+1, lower(First, Sign), currency_sign(Sign, _) ),
    \+ ( lower(Last, Ending), bound_after(Ending, _) ),
    !,
    Quantity = quantity(amount(plain, Value, Step), Unit, Scope, First-Last).
plainly(Quantity, Quantity).

named_detail(Word, detail(place, Word-Last, Word, place(Last))) :-
    (   place_span(Word, Word, Last) ; demonym_span(Word, Word, Last) ),
    \+ ( named_at(Word, From, To, _), ( From < Word, pos(From, propn) ; To > Last ) ).
named_detail(Head, detail(name, First-Last, First, name(Head))) :-
    name_span(Head, First, Last),
    \+ ( ( place_span(Head, From, To) ; demonym_span(Head, From, To) ), From =< First, Last =< To ).

time_detail(duration(Years, year, Written), _, First-Last, _, Detail) :-
    between(0, 2, Distance),
    Word is Last+Distance,
    lower(Word, Lower),
    age_word(Lower),
    between(First, Last, End),
    numeral(_, End, _),
    !,
    ( Written == exact -> Bound = plain ; Bound = Written ),
    Age = quantity(amount(Bound, Years, 1), count, whole, First-End),
    Detail = detail(quantity, First-End, First, quantity(Age)).
time_detail(Value, Time, First-Last, Phrases, detail(time, First-Last, Opening, What)) :-
    tie_of(Time, First, Phrases, Tie, Start),
    (   Value = duration(_, _, _)
    ->  What = length(Tie, Time)
    ;   What = date(Tie, Time)
    ),
    (   ( point_tie(Tie) ; Tie == lasts ; Tie = ahead(_) ),
        \+ ( between(Start, First, Word), time_at(Word, Other), Other \== Time )
    ->  Opening = Start
    ;   Opening = First
    ).

tie_of(Time, First, Phrases, Name, Start) :-
    member(time_phrase(Start, Last, _, Occasions), Phrases),
    between(Start, Last, First),
    member(Ties, Occasions),
    member(Tie, Ties),
    Tie =.. [Kind|Times],
    (   memberchk(Time, Times)
    ->  Name = Kind
    ;   Times == [from_now(Time)],
        ( Kind == after, \+ foretold(First) -> Name = ahead(within) ; Name = ahead(Kind) )
    ),
    !.
tie_of(_, First, _, bare, First).

% "It will open after a week" sets a limit, and "it opened after a week" does not.
foretold(Word) :-
    sentence_lemma(Word, Modal, _),
    tag(Modal, 'MD'),
    !.

%!  point_tie(?Tie) is nondet.
%   Tie places one moment.
point_tie(within).
point_tie(before).
point_tie(after).
point_tie(by).

%!  detail_sort(+Detail, -Sort) is det.
%   Only details of one Sort compare: `date`, `length`, `quantity`, `place` or `name`.
detail_sort(detail(_, _, _, What), Sort) :-
    functor(What, Sort, _).

%!  detail_head(+Detail, -Word) is det.
%   The word by which Detail hangs in its sentence.
detail_head(detail(_, First-Last, _, _), Head) :-
    span_head(First, Last, Head).

%!  shown_words(+Detail, -Span) is det.
%   Detail as an explanation quotes it, with a preposition only if that bounds it.
shown_words(detail(_, First-Last, Opening, What), span(Start, Last)) :-
    (   ( What = date(within, _) ; What = length(lasts, _) )
    ->  Start = First
    ;   Start = Opening
    ).
