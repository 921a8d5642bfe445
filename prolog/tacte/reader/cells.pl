:- module(tacte_cells, [cell_statement/2]).

/** <module> The figure in a table's cell or a form's field

A number alone says nothing. Under its row and column, or its key, it is a statement of a figure,
whose words are those of the labels. The unit and the scale may come from a label too.
*/

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/figure_words').
:- use_module('../../../ontology/tables').
:- use_module('../../../ontology/units').
:- use_module(mentions/names).
:- use_module(nodes).
:- use_module(phrases).
:- use_module(quantities).
:- use_module(time/expressions).
:- use_module(time/mentions).
:- use_module(ties/parts).
:- use_module(values).

%!  cell_statement(+Sentence, -Statement) is semidet.
%   Sentence is just a figure, and fills a cell or a field.
cell_statement(First, n(cell(First), event(Verb), [tense(none)], [object-Figure|Parts], [])) :-
    block(First, Last, Kind), memberchk(Kind, [cell, field]), sentence(_, First, Last),
    root(First, Root), quantity_of(Root, Written),
    Written = quantity(amount(_, _, _), _, whole, From-To),
    forall(( between(First, Last, Word), \+ between(From, To, Word), Word \== Root ),
           ( form(Word, '.') ; form(Word, +) )),
    \+ ( Before is From-1, between(First, Last, Before), \+ form(Before, +) ),
    findall(Role-Word, label_word(First, Role, Word), Labels),
    once(( member(Role-_, Labels), memberchk(Role, [key, column]) )),
    partition(tells_the_unit, Labels, Measures, Others),
    foldl(in_unit, Measures, Written, Quantity),
    (   select(Own-Word, Others, Rest), Own \== heading, Own \== unit, participle(Word, Verb)
    ->  true
    ;   Verb = be, Rest = Others
    ),
    figure(Root, Quantity, Rest, Figure, Remaining),
    foldl(label_part(First), Remaining, Parts, []).

label_word(Cell, Role, Word) :-
    block_under(Cell, Role, From, To),
    between(From, To, Word),
    \+ ( pos(Word, Pos), memberchk(Pos, [punct, det]), \+ unit_word(Word, _), \+ form(Word, /) ),
    \+ ( lower(Word, Form), neutral_preposition(Form) ), \+ tag(Word, 'POS').

unit_word(Word, Unit) :-
    lower(Word, Form), ( currency_sign(Form, Unit) ; unit_name(Form, Unit) ),
    !.

tells_the_unit(_-Word) :-
    \+ quantity_of(Word, _),
    ( unit_word(Word, _) ; lower(Word, Form), table_scale(Form, _) ),
    !.

% "$m" is millions of dollars, and "m" alone metres.
in_unit(_-Word, quantity(amount(Bound, Number, Step), Own, Scope, Span), Quantity) :-
    lower(Word, Form),
    (   table_scale(Form, Name), ( unit_size(Own, money(_), _) ; \+ unit_word(Word, _) )
    ->  scale_size(Name, Scale),
        (   Step =< 1, \+ unit_size(Own, share, _)
        ->  Scaled is Number*Scale, Coarse is Step*Scale
        ;   Scaled-Coarse = Number-Step
        ),
        Quantity = quantity(amount(Bound, Scaled, Coarse), Own, Scope, Span)
    ;   unit_word(Word, Unit), ( Own == count -> Measure = Unit ; Measure = Own ),
        Quantity = quantity(amount(Bound, Number, Step), Measure, Scope, Span)
    ).

participle(Word, Verb) :- tag(Word, Tag), memberchk(Tag, ['VBN', 'VBD']), lemma(Word, Verb).

% A bare count counts the plural of its column or key: "Units sold".
figure(Root, Quantity, Labels, Figure, Others) :-
    Number = n(q(Root), amount(Quantity), [], [], []),
    (   \+ quantity_word(Root)
    ->  phrase_node(Root, Figure), Others = Labels
    ;   Quantity = quantity(_, count, _, _),
        member(Role, [column, key, row]), select(Role-Word, Labels, Others), plural_noun(Word, Noun)
    ->  Figure = n(Word, kind(Noun), [det(number), plural], [quantity-Number], [Word])
    ;   Figure = n(Root, amount(Quantity), [det(number)], [], [Root]), Others = Labels
    ).

plural_noun(Word, Noun) :- tag(Word, Tag), memberchk(Tag, ['NNS', 'NNPS']), word_key(Word, Noun).

label_part(Cell, Role-Word) -->
    (   { time_at(Word, Time) }
    ->  (   { time_head(Time, Word) }
        ->  { time_parts(Cell-[within(Time)-direct], [within(Time)-direct], Times) }, Times
        ;   []
        )
    ;   { dep(Head, _, Word), name_span(Head, First, Last), between(First, Last, Word) }
    ->  []
    ;   { label_node(Word, Node), label(Role, Node, Label) },
        [Label-Node]
    ).

label_node(Word, n(Word, Head, [det(the)|Marks], [], Words)) :-
    (   is_name(Word), \+ plural_noun(Word, _) -> phrase_head(Word, Head, Marks, Words)
    ;   word_key(Word, Key), Head = kind(Key), Marks = [], Words = [Word]
    ).

% The corner names the rows. A heading may name whose table it is, or which part of the whole it is
% for.
label(Role, Node, Label) :-
    (   Role == unit -> Label = other(topic)
    ;   memberchk(Role, [key, row, column]) -> Label = other(label)
    ;   head(Node, name(name(_, Traits))), \+ memberchk(place(_, _, _), Traits)
    ->  Label = other(topic)
    ;   word_of_a_title(Node) -> Label = other(topic)
    ;   Label = other(label)
    ).

word_of_a_title(n(_, kind(Noun), _, _, _)) :- title_word(Noun).
