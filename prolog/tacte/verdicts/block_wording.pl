:- module(tacte_block_wording,
          [ passage_wording/3, with_labels/2, scaled_cell/2, cell_figure/2, dated_column/3,
            words_text/4, has_markup/2
          ]).
:- encoding(utf8).

/** <module> A text's structure put into sentences

The model was trained on prose. So a cell is worded with its row and column, a field with its key,
a turn with its speaker, a log line with its time, and each with the heading over it.
*/

:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/time/values').
:- use_module('../../../ontology/tables').
:- use_module('../../../ontology/units').

:- meta_predicate passage_wording(2, +, -).

%!  passage_wording(:Say, +Sentences, -Text) is det.
%   Text is the Sentences as prose, in their order. call(Say, Sentence, String) words one of them.
passage_wording(Say, Sentences, Text) :-
    findall(Own, ( member(Sentence, Sentences), stands_for(Sentence, Sentences, Own) ), All),
    list_to_set(All, Statements),
    foldl(in_context(Say), Statements, Parts, none-[], _),
    flat_string(Parts, Spaced),
    normalize_space(string(Text), Spaced).

% A label says nothing but through the blocks under it.
stands_for(Sentence, Sentences, Statement) :-
    (   block_of(Sentence, Label), block(Label, _, Kind), memberchk(Kind, [label, heading]),
        member(Other, Sentences), block_of(Other, Block), block_under(Block, _, Label, _)
    ->  fail
    ;   block_of(Sentence, Label), block(Label, _, label), block_under(_, _, Label, _)
    ->  limit(6, ( block_under(Statement, _, Label, _), \+ block(Statement, _, label) ))
    ;   Statement = Sentence
    ).

%!  with_labels(+Sentences, -All) is det.
%   All are the Sentences and those of the labels, lead-ins and headings over them, in order.
with_labels(Sentences, All) :-
    findall(Word,
            ( member(Sentence, Sentences), block_of(Sentence, Block),
              block_under(Block, _, From, To), between(From, To, Word), sentence_of(Word, Word) ),
            Labels),
    append(Sentences, Labels, Both),
    sort(Both, All).

flat_string(Parts, String) :-
    flatten(Parts, Flat),
    atomic_list_concat(Flat, Atom),
    atom_string(Atom, String).

% The state is the block before, and the headings and lead-ins that have been said.
in_context(Say, Sentence, [Scopes, Own, " "], Before-Said, Block-Now) :-
    call(Say, Sentence, Words),
    (   block_of(Sentence, Block)
    ->  findall(From-To, scope(Block, From, To), Nearest),
        reverse(Nearest, Open),
        subtract(Open, Said, New),
        maplist(scope_wording(Say), New, Scopes),
        block(Block, _, Kind),
        sentence(_, Sentence, Last),
        Now = [Block-Last, Sentence-Last|Open],
        (   Block == Before -> ended(Words, Own) ; worded(Kind, Say, Block, Words, Own) )
    ;   Block = none, Now = [], Scopes = [], Own = Words
    ).

scope(Block, From, To) :-
    block_under(Block, Role, From, To),
    memberchk(Role, [lead_in, heading]).

scope_wording(Say, From-To, [Words, Stop, " "]) :-
    label_text(Say, From, To, Words),
    (   form(To, :) -> Stop = ""
    ;   \+ block_under(From, heading, _, _), block(From, _, heading) -> Stop = "."
    ;   Stop = ":"
    ).

worded(cell, Say, Block, Words, [Row|Wording]) :-
    !,
    cell_value(Block, Words, Value),
    row_wording(Say, Block, Row),
    (   dated_column(Block, Column, _)
    ->  Wording = [" in ", Column, " was ", Value, Trend, "."],
        (   trend(Block, Trend) -> true ; Trend = "" )
    ;   label(Say, Block, column, Column)
    ->  Wording = [", ", Column, ": ", Value, "."]
    ;   Wording = [": ", Value, "."]
    ).
worded(heading, _, Block, Words, [Words, ":"]) :-
    block_under(Block, heading, _, _),
    !.
worded(_, Say, Block, Words, [When, Label, Ended]) :-
    (   label(Say, Block, stamp, Stamp) -> When = ["At ", Stamp, ": "] ; When = [] ),
    (   label(Say, Block, speaker, Speaker) -> Label = [Speaker, ": "]
    ;   label(Say, Block, key, "[ ]") -> Label = ["To do: "]
    ;   label(Say, Block, key, Key) -> Label = [Key, ": "]
    ;   Label = []
    ),
    ended(Words, Ended).

% A bare number needs the head of its own column, as in "Year 3".
row_wording(Say, Block, Wording) :-
    (   label(Say, Block, row, Row)
    ->  (   block_under(Block, row, Label, Label), number_at(Label, Number), Number < 1000,
            label(Say, Label, column, Head)
        ->  Wording = [Head, " ", Row]
        ;   Wording = Row
        )
    ;   Wording = "It"
    ).

%!  dated_column(+Cell, -Column, -Time) is semidet.
%   The words Column over Cell hold the date Time.
dated_column(Block, Column, Time) :-
    block_under(Block, column, From, To),
    between(From, To, Word),
    time_at(Word, Time),
    once(time_value(Time, interval(_, _, _, Grain))), \+ finer_grain(Grain, day),
    !,
    words_text(From, To, [], Column).

% The model cannot compare two figures.
trend(Block, [", ", Direction, " from ", Column]) :-
    dated_column(Block, _, Time),
    once(block_under(Block, row, Row, _)),
    findall(Other-Heading,
            limit(12, ( block_under(Other, row, Row, _), dated_column(Other, Heading, Earlier),
                        earlier_time(Earlier, Time) )),
            [Other-Column]),
    maplist(cell_figure, [Block, Other], [Now, Then]),
    (   Now > Then -> Direction = up ; Now < Then -> Direction = down ; Direction = unchanged ).

earlier_time(Time, Other) :-
    once(( time_value(Time, Value), time_value(Other, Later), surely_before(Value, Later) )).

%!  cell_figure(+Cell, -Number) is semidet.
%   Cell has one figure, which is not negative.
cell_figure(Block, Number) :-
    block(Block, Last, _),
    findall(Found, ( between(Block, Last, Word), number_at(Word, Found) ), [Number]),
    Number >= 0,
    \+ ( between(Block, Last, Word), form(Word, Sign), memberchk(Sign, ['(', -]) ).

number_at(Word, Number) :-
    form(Word, Form),
    split_string(Form, ",", "p%", Groups),
    atomic_list_concat(Groups, Digits),
    catch(atom_number(Digits, Number), error(syntax_error(_), _), fail).

% Accounts put a negative figure in brackets.
cell_value(_, Words, ["-", Figure, Rest]) :-
    split_string(Words, "()", "", ["", Figure, Rest]),
    string_code(1, Figure, Digit), code_type(Digit, digit),
    !.
cell_value(Block, Words, Value) :-
    (   scaled_cell(Block, Scaled), words_text(Block, Block, [], Bare),
        string_concat(Bare, Note, Words)
    ->  Value = [Scaled, Note]
    ;   Value = Words
    ).

%!  scaled_cell(+Cell, -Words) is semidet.
%   Cell is a bare number under a head such as "£m", and Words are "£8.4 million".
scaled_cell(Cell, Words) :-
    block(Cell, Cell, cell),
    form(Cell, Figure),
    sub_atom(Figure, _, 1, 0, End), char_type(End, digit),
    member(Role, [row, column, unit]),
    block_under(Cell, Role, From, To),
    between(From, To, Sign), lower(Sign, Symbol), currency_sign(Symbol, _),
    between(From, To, Word), lower(Word, Written), table_scale(Written, Scale),
    !,
    form(Sign, Currency),
    flat_string([Currency, Figure, " ", Scale], Words).

label(Say, Block, Role, Text) :-
    once(block_under(Block, Role, From, To)),
    label_text(Say, From, To, Own),
    Text = Own.

label_text(words, From, To, Text) :-
    !,
    words_text(From, To, [], Text).
label_text(Say, From, To, Text) :-
    findall([Said, " "],
            ( between(From, To, Word), sentence_of(Word, Word), call(Say, Word, Said) ),
            Parts),
    flat_string(Parts, Spaced),
    normalize_space(string(Text), Spaced).

ended(Words, Ended) :-
    (   sub_string(Words, _, 1, 0, Last), sub_string(".!?:-\"'", _, _, _, Last)
    ->  Ended = Words
    ;   Ended = [Words, "."]
    ).

%!  words_text(+First, +Last, +Notes, -Text) is det.
%   The words in plain spelling, without their markup. Each Word-Note follows its word in brackets.
words_text(First, Last, Notes, Text) :-
    findall([Space, Form, Noted],
            ( between(First, Last, Word),
              form(Word, Form),
              (   Word > First, is_spaced(Word) -> Space = " " ; Space = "" ),
              (   memberchk(Word-Note, Notes) -> Noted = [" (", Note, ")"] ; Noted = [] )
            ),
            Parts),
    flat_string(Parts, Text).

is_spaced(Word) :-
    Before is Word-1,
    offsets(Before, _, End),
    offsets(Word, Start, _),
    Start > End,
    \+ ( form(Word, Form), memberchk(Form, [',', '.', ;, :, ')', '\'s']) ),
    \+ form(Before, '(').

%!  has_markup(+First, +Last) is semidet.
%   Something other than space stands between two of these words, as struck text may.
has_markup(First, Last) :-
    document_of(First, Doc),
    document(Doc, Whole, _),
    between(First, Last, Word), Word < Last,
    Next is Word+1,
    offsets(Word, _, End), offsets(Next, Start, _),
    Length is Start-End, Length > 0,
    sub_string(Whole, End, Length, _, Gap),
    \+ normalize_space(string(""), Gap),
    !.
