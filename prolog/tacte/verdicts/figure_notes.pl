:- module(tacte_figure_notes, [figure_notes/3, bears_out_a_figure/2, list_length/3]).

/** <module> Comparisons and counts, written into the evidence

The model can neither compare two figures nor count a list. So where a claim does either, the
evidence says how it comes out: "£18,900 (the lowest)". An edit is as in stating.pl.
*/

:- use_module('../../../ontology/bounds').
:- use_module('../../../ontology/change_words').
:- use_module('../../../ontology/comparison_words').
:- use_module('../../../ontology/figure_words').
:- use_module('../../../ontology/tables').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/time/calendar').
:- use_module('../theories/time/values').
:- use_module(block_wording).
:- use_module(detail_mentions).
:- use_module(loose_figures).
:- use_module(offers).
:- use_module(relations).
:- use_module(rivals).
:- use_module(stating).

longest_line(30).

%!  figure_notes(+Sentences, +Hyp, -Notes) is det.
%   The edits that tell the model what Hyp needs of the figures and dates of Sentences.
figure_notes(Sentences, Hyp, Notes) :-
    findall(note(Word, Text),
            ( note(Sentences, Hyp, Word, Parts), atomics_to_string(Parts, Text) ),
            All),
    sort(1, @<, All, Noted),
    findall(Edit, date_edit(Sentences, Hyp, Edit), Edits),
    append(Noted, Edits, Notes).

% The model reads "ten days after that date (4 May)" as counted from 4 May.
date_edit(Sentences, Hyp, swap(Opening, Last, Phrase)) :-
    values_among(Sentences, Details),
    member(Detail, Details), is_relative(Detail),
    Detail = detail(_, First-Last, Opening, _), Last-First > 2,
    once(( claim_details(Hyp, Claims), member(Claim, Claims), is_read_as(Detail, Claim),
           \+ is_relative(Claim) )),
    detail_said(Detail, said(_, Phrase)).

note(Sentences, Hyp, Last, Parts) :-
    ( multiple_note(Sentences, Hyp, Last, Parts) ; unit_note(Sentences, Hyp, Last, Parts) ).
note(Sentences, Hyp, Last, Parts) :-
    comparison(Hyp, Degree),
    member(Cell, Sentences),
    block(Cell, Last, Kind), memberchk(Kind, [cell, field]),
    cell_figure(Cell, Value),
    once(cell_note(Degree, Hyp, Cell, Value, Parts)).
note(Sentences, Hyp, Word, [Side]) :-
    comparison(Hyp, _),
    member(Sentence, Sentences),
    details_in(Sentence, Details),
    append(_, [One|Later], Details), One = detail(quantity, _-Last, _, _),
    once(( member(Other, Later), Other = detail(quantity, First-End, _, _) )),
    once(( between(Last, First, Link), lemma(Link, Lemma), contrasting_word(Lemma) )),
    same_dimension(One, Other),
    maplist(one_figure, [One, Other], [Value-_, Given-_]),
    ( Word = Last, way(Value, Given, Way) ; Word = End, way(Given, Value, Way) ),
    way_wording(any, Way, Side, _).
note(Sentences, Hyp, Last, [Number, " in all"]) :-
    document_details(Hyp, Claims),
    member(Claim, Claims),
    counted_noun(Claim, _),
    one_figure(Claim, Count-_),
    list_length(Sentences, Last, Length),
    Length =:= Count,
    Claim = detail(_, _-End, _, _),
    lower(End, Number).
note(Sentences, Hyp, Last, [Name]) :-
    word_in(Hyp, Word), form(Word, Name), weekday_name(Weekday, Name),
    values_among(Sentences, Details),
    member(Detail, Details), Detail = detail(time, _-Last, _, date(_, Time)),
    likeliest_value(Time, Value), Value = interval(calendar, _, _, day),
    value_weekday(Value, Weekday),
    \+ spelt_by(span(Detail), detail(time, Word-Word, _, _)).

%!  bears_out_a_figure(+Sentences, +Hyp) is semidet.
%   Sentences give a figure of Hyp in another unit, or as the ratio of two.
bears_out_a_figure(Sentences, Hyp) :-
    once(( multiple_note(Sentences, Hyp, _, _) ; unit_note(Sentences, Hyp, _, _) )).

% Many figures may lie within a bound, so only the nearest is said to.
unit_note(Sentences, Hyp, Last, [Words]) :-
    document_details(Hyp, Claims),
    member(Claim, Claims),
    Claim = detail(_, First-End, _, _),
    once(( detail_sort(Claim, length) ; detail_sort(Claim, quantity) )),
    written_offers(Sentences, Claim, Offers),
    (   member(offer(same, written(Detail), _), Offers)
    ;   Offers = [offer(narrower, written(Detail), _)|_],
        Claim = detail(_, _, _, quantity(quantity(_, Unit, _, _))),
        Detail \= detail(_, _, _, quantity(quantity(_, Unit, _, _)))
    ),
    \+ spelt_by(span(Detail), Claim),
    Detail = detail(_, _-Last, _, _),
    span_text(First, End, Words).

multiple_note(Sentences, Hyp, Last, [Hedge, Multiple, " ", Base]) :-
    multiple(Hyp, Factor, Bound, Hedge),
    findall(Detail-Value,
            ( member(Sentence, Sentences), details_in(Sentence, Details), member(Detail, Details),
              one_figure(Detail, Value-_), Value > 0 ),
            Found),
    limit(40, member(Detail-Value, Found)),
    limit(40, member(Other-Given, Found)),
    Detail = detail(_, Word-Last, _, _), Other = detail(_, First-End, _, _),
    Word \== First, abs(Word-First) < 30,
    Ratio is Value/(Given*Factor),
    fits_bound(Bound, Ratio),
    once(( same_dimension(Detail, Other) ; is_bare(Other) )),
    \+ ( counted_noun(Detail, Noun), counted_noun(Other, Else), Noun \== Else ),
    multiple_wording(Factor, Multiple),
    span_text(First, End, Base).

% "More than doubled" is the Factor 2, with the Bound `more_than` and the Hedge "more than ".
multiple(Hyp, Factor, Bound, Hedge) :-
    word_in(Hyp, Word),
    (   multiplies(Word, Factor)
    ;   Next is Word+1, lower(Next, Times), times_word(Times),
        one_figure(detail(quantity, Word-Word, _, _), Factor-_), Factor > 1
    ),
    Before is Word-1,
    (   member(Length, [2, 1]), Opening is Word-Length, Opening > Hyp,
        span_text(Opening, Before, Words), atom_string(Written, Words), bound_before(Written, Bound)
    ->  string_concat(Words, " ", Hedge)
    ;   Bound = plain, Hedge = ""
    ).

% Not the "half" of "two and a half" or "half an hour".
multiplies(Word, Factor) :-
    lemma(Word, Lemma), multiple_word(Lemma, Factor),
    \+ time_at(Word, _),
    \+ ( numeral(First, Word, _), First < Word ).

fits_bound(Bound, Ratio) :-
    (   memberchk(Bound, [more_than, at_least, just_over]) -> Ratio >= 1, Ratio < 1.5
    ;   memberchk(Bound, [nearly, less_than]) -> Ratio < 1, Ratio > 0.85
    ;   abs(Ratio-1) < 0.07
    ).

multiple_wording(Factor, Words) :-
    (   factor_wording(Found, Factor)
    ->  Words = Found
    ;   times_word(Times), atomics_to_string([Factor, " ", Times], Words)
    ).

% "More than 30" and "at least" compare nothing.
comparison(Hyp, Degree) :-
    (   word_in(Hyp, Word), tag(Word, Tag), memberchk(Tag, ['JJS', 'RBS']),
        \+ ( Before is Word-1, pos(Before, adp) )
    ->  Degree = superlative
    ;   word_in(Hyp, Word),
        (   tag(Word, Tag), memberchk(Tag, ['JJR', 'RBR']), \+ dep(Word, fixed, _)
        ;   lemma(Word, Lemma), \+ pos(Word, adp), change_direction(Lemma, _)
        )
    ->  Degree = comparative
    ).

cell_note(Degree, Hyp, Cell, Value, Parts) :-
    ( Degree == superlative -> Lines = [column, row, lead_in, heading] ; Lines = [row] ),
    member(Line, Lines),
    peers(Cell, Line, Peers),
    (   Degree == superlative, Peers = [_, _|_]
    ->  pairs_values(Peers, Values),
        rank(Hyp, Cell, Value, Values, Parts)
    ;   Line == row, Peers = [Other-Given], \+ dated_column(Cell, _, _),
        \+ is_earlier(Cell),
        once(block_under(Other, column, From, To)),
        words_text(From, To, [], Column),
        way(Value, Given, Way),
        (   is_earlier(Other)
        ->  block(Other, End, _), words_text(Other, End, [], Figure),
            Parts = [Way, " from ", Figure]
        ;   way_wording(any, Way, Side, _), Parts = [Side, " than ", Column]
        )
    ).

is_earlier(Cell) :- has_label(Cell, column, earlier_word).

% The other cells of a row or column, or fields of a list, that have a figure in the same form.
peers(Cell, Line, Peers) :-
    once(block_under(Cell, Line, Label, _)),
    \+ is_total(Cell),
    block(Cell, _, Kind),
    ( Kind == cell -> memberchk(Line, [row, column]) ; true ),
    cell_form(Cell, Form),
    longest_line(Most),
    findall(Other, limit(Most, block_under(Other, Line, Label, _)), Cells),
    \+ length(Cells, Most),
    findall(Other-Value,
            ( member(Other, Cells), Other \== Cell, block(Other, _, Kind), \+ is_total(Other),
              cell_figure(Other, Value), cell_form(Other, Form) ),
            Peers).

is_total(Cell) :- once(( member(Role, [row, column, key]), has_label(Cell, Role, total_word) )).

has_label(Cell, Role, Class) :-
    block_under(Cell, Role, From, To),
    between(From, To, Word), lemma(Word, Lemma), call(Class, Lemma),
    !.

cell_form(Cell, Form) :-
    block(Cell, Last, _),
    findall(Lemma, ( between(Cell, Last, Word), \+ has_digit(Word), lemma(Word, Lemma) ), Form).

rank(Hyp, Cell, Value, Others, [Place, Superlative, Kind]) :-
    aggregate_all(count, ( member(Other, Others), Other > Value ), Above),
    aggregate_all(count, ( member(Other, Others), Other < Value ), Below),
    Above+Below > 0,
    ( Above =< Below -> Way-Beyond = up-Above ; Way-Beyond = down-Below ),
    rank_wording(Beyond, Place),
    superlative(Hyp, Cell, Way, Superlative),
    (   block_under(Cell, unit, Corner, Corner), lemma(Corner, Noun), lemma_in(Hyp, Noun, _)
    ->  atom_concat(' ', Noun, Kind)
    ;   Kind = ''
    ).

% The claim's own word, if it suits what the cell measures.
superlative(Hyp, Cell, Way, Words) :-
    (   details_in(Cell, [Detail|_]), dimension(Detail, Dimension),
        word_in(Hyp, Word), tag(Word, 'JJS'), lemma(Word, Lemma),
        scale_end(Lemma, Attribute, Way),
        ( attribute_dimension(Attribute, Dimension) ; Attribute == size, Dimension \== time )
    ->  lower(Word, Words)
    ;   ( time_at(Cell, _) -> Scale = time ; Scale = any ),
        way_wording(Scale, Way, _, Words)
    ).

way(Value, Other, Way) :- ( Value > Other -> Way = up ; Value < Other, Way = down ).

%!  list_length(+Sentences, -Last, -Length) is nondet.
%   The word Last of Sentences ends a list of Length members, or the label over so many items.
list_length(Sentences, Last, Length) :-
    member(Sentence, Sentences),
    sentence(_, Sentence, End),
    (   block(Sentence, End, field)
    ->  Last = End,
        findall(Word, parting(Sentence, End, Word), Marks),
        length(Marks, Count), Length is Count+1
    ;   between(Sentence, End, Head), \+ pos(Head, verb), \+ dep(_, conj, Head),
        findall(Other, ( descendant(Head, Other), dep(_, conj, Other) ), Others),
        last(Others, Final), extent(Final, _, Last),
        dep(Head, conj, _),
        length([Head|Others], Length)
    ;   block_of(Sentence, Label), block(Label, End, _), Last = End,
        aggregate_all(count, item_of(Label, _), Length)
    ),
    Length > 2.

item_of(Label, Item) :-
    block_under(Item, _, Label, _), block(Item, _, item),
    once(block_under(Item, _, Nearest, _)),
    Nearest == Label.

% A comma or an "and" that stands in no brackets. Together they part once.
parting(First, Last, Word) :-
    between(First, Last, Word),
    (   form(Word, Mark), memberchk(Mark, [',', ;])
    ->  true
    ;   pos(Word, cconj), Before is Word-1, \+ pos(Before, punct)
    ),
    aggregate_all(count, ( between(First, Word, Open), form(Open, '(') ), Opened),
    aggregate_all(count, ( between(First, Word, Close), form(Close, ')') ), Opened).
