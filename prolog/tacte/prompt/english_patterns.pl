:- module(tacte_english_patterns,
          [ sentences_pieces/2, piece_variables/2, sort_choices/2, read_pattern/4, pieces_text/2,
            capitalized_sentence/2 ]).
:- encoding(utf8).

/** <module> Reading a sentence that has variables

Each variable is given a name, a date or a number to stand in for it, and the sentence is read like
any other. The stand-ins then become the variables of logic/patterns.pl, and the meaning is cut
loose from its tokens.

A sentence is a list of pieces: strings, and variable(Name). Sorts are Name-Sort, where a Sort is
`thing`, `time`, `number` or `noun`.
*/

:- use_module('../../../ontology/question_words').
:- use_module('../logic/patterns').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../text').
:- use_module('../theories/time/values').
:- use_module('../theories/words/lexicon').
:- use_module('../verdicts/worlds').
:- use_module(texts).
:- autoload(library(dcg/basics), [eos//0]).

%!  sentences_pieces(+Sentences, -Pieces) is det.
%   The pieces of each of the Sentences of one rule or query. A variable is a capital letter,
%   perhaps with a digit, but not the article or the letter of "Terminal B".
sentences_pieces(Sentences, Pieces) :-
    maplist(sentence_tokens, Sentences, Tokens),
    once(maplist(token_pieces(Tokens, []), Tokens, Pieces)).

sentence_tokens(Sentence, Tokens) :-
    normalize_space(string(Spaced), Sentence),
    split_string(Spaced, "", " .", [Bare]),
    string_codes(Bare, Codes),
    once(phrase(tokens(Tokens), Codes)).

tokens([]) --> eos, !.
tokens([Token|Tokens]) -->
    ( letters(Codes), { Codes \== [] } -> [] ; [Code], { Codes = [Code] } ),
    { string_codes(Token, Codes) },
    tokens(Tokens).

letters([Code|Codes]) --> [Code], { code_type(Code, alnum) }, !, letters(Codes).
letters([]) --> [].

token_pieces(_, _, [], []).
token_pieces(All, Before, [Token|After], [Piece|Pieces]) :-
    (   lone_capital(Token), \+ part_of_a_word(Before, After),
        \+ article(All, Before, [Token|After])
    ->  atom_string(Name, Token), Piece = variable(Name)
    ;   Piece = Token
    ),
    token_pieces(All, [Token|Before], After, Pieces).

lone_capital(Token) :-
    string_codes(Token, [Letter|Rest]),
    between(0'A, 0'Z, Letter),
    ( Rest == [] -> true ; Rest = [Digit], code_type(Digit, digit) ).

part_of_a_word([Mark|_], _) :- memberchk(Mark, [".", "-", "&", "°"]).
part_of_a_word(_, [Mark|_]) :- memberchk(Mark, [".", "-", "&"]).
part_of_a_word([" ", Word, _|_], _) :-
    \+ lone_capital(Word), string_code(1, Word, Initial), code_type(Initial, upper(_)).

article(All, [], ["A", " ", Next|_]) :-
    \+ ( member(Tokens, All),
         ( Tokens = [_|Later], memberchk("A", Later) ; memberchk("B", Tokens) ) ),
    atom_string(Word, Next),
    \+ auxiliary_word(Word, _),
    (   known_word(noun, Word) ; known_word(adj, Word) ; \+ downcase_atom(Word, Word) ).

%!  piece_variables(+Pieces, -Names) is det.
%   The variables of a sentence, or of a list of them.
piece_variables(Pieces, Names) :-
    flatten(Pieces, Flat),
    findall(Name, member(variable(Name), Flat), All),
    list_to_set(All, Names).

%!  pieces_text(+Pieces, -Text) is det.
%   The sentence as it was written.
pieces_text(Pieces, Text) :-
    maplist([Piece, Own]>>( Piece = variable(Own) -> true ; Own = Piece ), Pieces, Texts),
    atomics_to_string(Texts, Text).

%!  sort_choices(+Sentences, -Sorts) is nondet.
%   Each way to give the variables of these Sentences their Sorts that the words beside them allow.
sort_choices(Sentences, Sorts) :-
    piece_variables(Sentences, Names),
    maplist(sort_choice(Sentences), Names, Sorts).

sort_choice(Sentences, Name, Name-Sort) :-
    findall(Before-After, ( member(Pieces, Sentences), beside(Pieces, Name, Before, After) ),
            Places),
    sub_atom(Name, 0, 1, _, Letter),
    (   member(Before-After, Places),
        ( currency_sign(Before) ; After == '%' ; number_letter(Letter), counted_word(After) )
    ->  Sort = number
    ;   noun_letter(Letter), forall(member(Pieces, Sentences), determined(Pieces, Name))
    ->  Sort = noun
    ;   Sort = thing
    ;   Sort = time,
        forall(member(Before-_, Places),
               ( time_opener(Before, Use), ( Use == time ; time_letter(Letter) ) ))
    ;   Sort = number,
        once(( member(Before-After, Places), Before \== '', atom_concat(Noun, s, After),
               known_word(noun, Noun) ))
    ).

% An article or a possessive comes before the variable, if the sentence has it.
determined(Pieces, Name) :-
    (   append(Before, [variable(Name)|_], Pieces)
    ->  once(( member(Piece, Before), string(Piece), downcase_atom(Piece, Word),
               opens_a_noun(Word) ))
    ;   true
    ).

counted_word(Word) :-
    \+ time_opener(Word, _), \+ auxiliary_word(Word, _),
    (   ( Noun = Word ; member(Ending, [s, es]), atom_concat(Noun, Ending, Word) ),
        known_word(noun, Noun)
    ;   \+ sub_atom(Word, _, _, 0, ed), known_word(adj, Word)
    ).

currency_sign(Sign) :- sub_atom('$£€¥', _, 1, _, Sign).

beside(Pieces, Name, Before, After) :-
    exclude(==(" "), Pieces, Words),
    append([""|Words], [""], Padded),
    append(_, [Earlier, variable(Name), Later|_], Padded),
    maplist([Piece, Word]>>( string(Piece) -> downcase_atom(Piece, Word) ; Word = '' ),
            [Earlier, Later], [Before, After]).

%!  read_pattern(+Pieces, +Sorts, -Claims, -Implied) is semidet.
%   The sentence has these Claims, and also states the conditions Implied. Fails unless it is one
%   sentence that states something, with every variable in a place of its own.
read_pattern(Pieces, Sorts, Claims, Implied) :-
    piece_variables(Pieces, Names),
    foldl(stand_in(Pieces, Sorts), Names, StandIns, 1, _),
    written_sentence(StandIns, Pieces, Sentence),
    variant_sha1(Pieces, Hash), sub_atom(Hash, 0, 8, _, Id),
    with_options([topic(none)],
                 with_text(Sentence, Doc,
                           detached_meaning(reading(Doc, Id, StandIns), Claims, Implied))),
    variables_in(Claims, Found),
    subtract(Names, Found, []).

written_sentence(StandIns, Pieces, Sentence) :-
    maplist(written_piece(StandIns), Pieces, Texts),
    atomics_to_string(Texts, Bare),
    capitalized_sentence(Bare, Sentence).

%!  capitalized_sentence(+Bare, -Sentence) is semidet.
%   Bare with a capital and a full stop.
capitalized_sentence(Bare, Sentence) :-
    sub_string(Bare, 0, 1, After, Initial),
    sub_string(Bare, 1, After, 0, Rest),
    string_upper(Initial, Capital),
    atomics_to_string([Capital, Rest, "."], Sentence).

stand_in(Pieces, Sorts, Name, stand_in(Name, Text, Value), Count, Next) :-
    Next is Count+1,
    memberchk(Name-Sort, Sorts),
    (   Sort == time
    ->  Year is 1700+Count, format(string(Text), "17 March ~d", [Year]), Value = date(Year, 3, 17)
    ;   Sort == number
    ->  Number is 700+Count, number_string(Number, Text), Value = number(Number)
    ;   Sort == noun
    ->  unused_stand_in(noun, Pieces, Count, Word, Text), Value = noun(Word)
    ;   (   beside(Pieces, Name, Before, _), time_opener(Before, place)
        ->  Class = place
        ;   Class = person
        ),
        unused_stand_in(Class, Pieces, Count, Word, Text),
        downcase_atom(Word, Lower), Value = name([Lower])
    ).

unused_stand_in(Class, Pieces, Count, Word, Text) :-
    call_nth(( stand_in_name(Class, Word), atom_string(Word, Text), \+ memberchk(Text, Pieces) ),
             Count).

written_piece(StandIns, Piece, Text) :-
    (   Piece = variable(Name) -> memberchk(stand_in(Name, Text, _), StandIns) ; Text = Piece ).

detached_meaning(Reading, Claims, Implied) :-
    Reading = reading(Doc, _, _),
    meanings(Doc, [sentence(_, Conditions)]),
    claims(Conditions, Own),
    once(( node_in(Own, Statement), statement(Statement) )),
    \+ ( member(under(Operator, _), Own), memberchk(Operator, [mentioned, unasserted(_)]) ),
    \+ ( node_in(Own, Node), part(Node, other(stray), _) ),
    detached(Reading, Own, Claims),
    findall(Condition, ( member(implied(Stated), Conditions), sure_statement(Stated),
                         claims(Conditions, [Stated], [Claim]),
                         detached(Reading, Claim, Condition) ),
            Implied).

% What "managed to leave" and "failed to pay" imply.
sure_statement(Condition) :-
    ( Condition = not([Statement]) -> true ; Statement = Condition ),
    statement(Statement), marked(Statement, grounds(Grounds)), proof_assumptions(Grounds, []).

detached(Reading, Term, Detached) :-
    (   Term = n(_, _, _, _, _)
    ->  detached_node(Reading, Term, Detached)
    ;   Term = said(_)
    ->  Detached = said([])
    ;   compound(Term)
    ->  mapargs(detached(Reading), Term, Detached)
    ;   Detached = Term
    ).

detached_node(Reading, Written, n(Ref, Head, [worded(Pieces)|Marks], Parts, [])) :-
    Reading = reading(Doc, Id, StandIns),
    with_phrases_lifted(StandIns, Written, Lifted), with_phrase_lowered(StandIns, Lifted, Node),
    Node = n(Own, Told, All, Inner, _),
    node_pieces(StandIns, Written, Pieces),
    exclude(of_the_tokens, All, Lasting), maplist(after_a_variable(StandIns), Lasting, Kept),
    (   variable_head(StandIns, Told, Name, Head, More)
    ->  ( Inner == [] -> true ; Told = kind(_) ), detached(Reading, Inner, Parts), Ref = v(Name),
        exclude([Mark]>>memberchk(Mark, [is(_), fixed, plural, bare, det(_)]), Kept, Placed),
        append(More, Placed, Marks)
    ;   mapsubterms(from_start(Doc), Own, Place), Ref = r(Id, Place),
        (   Told = amount(quantity(Amount, Unit, Scope, _))
        ->  Head = amount(quantity(Amount, Unit, Scope, unwritten))
        ;   Told = clause(_) -> detached(Reading, Told, Head)
        ;   Head = Told
        ),
        (   Own = e(Word), \+ head(Node, event(be)), lower(Word, Form)
        ->  Marks = [verb_form(Form)|Kept]
        ;   Marks = Kept
        ),
        detached(Reading, Inner, Parts)
    ).

from_start(Doc, Word, Place) :- integer(Word), Word > Doc, Place is Word-Doc.

after_a_variable(StandIns, Mark, Open) :-
    (   Mark = after(Word), member(stand_in(Name, Text, _), StandIns),
        string_lower(Word, Lower), string_lower(Text, Lower)
    ->  Open = after(variable(Name))
    ;   Open = Mark
    ).

of_the_tokens(Mark) :- memberchk(Mark, [readings(_), route(_), grounds(_)]).

% A phrase after a variable tells of the statement, wherever the parser hung it.
with_phrases_lifted(StandIns, Node, Lifted) :-
    (   statement(Node), parts(Node, Parts),
        append(Before, [Label-Filler|After], Parts),
        head(Filler, Head), Head \= kind(_), variable_head(StandIns, Head, _, _, _),
        parts(Filler, Own), select(prep(Preposition)-Phrase, Own, Others)
    ->  with_parts(Filler, Others, Bare),
        append(Before, [Label-Bare, prep(Preposition)-Phrase|After], All),
        with_parts(Node, All, Next),
        with_phrases_lifted(StandIns, Next, Lifted)
    ;   Lifted = Node
    ).

% The phrase that follows a noun variable is its own.
with_phrase_lowered(StandIns, Node, Lowered) :-
    (   parts(Node, Parts), select(prep(Preposition)-Phrase, Parts, Others),
        marked(Phrase, after(Noun)), memberchk(stand_in(_, _, noun(Noun)), StandIns),
        select(Label-Thing, Others, Label-Bearer, All), head(Thing, kind(Noun))
    ->  parts(Thing, Own), append(Own, [prep(Preposition)-Phrase], More),
        with_parts(Thing, More, Bearer), with_parts(Node, All, Lowered)
    ;   Lowered = Node
    ).

variable_head(StandIns, name(name(Words, _)), Name, anything, [det(the)]) :-
    memberchk(stand_in(Name, _, name(Words)), StandIns).
variable_head(StandIns, kind(Noun), Name, anything, [det(the)]) :-
    memberchk(stand_in(Name, _, noun(Noun)), StandIns).
variable_head(StandIns, amount(quantity(amount(plain, Number, _), Unit, _, _)), Name, anything,
              [unit(Unit)]) :-
    memberchk(stand_in(Name, _, number(Number)), StandIns).
variable_head(StandIns, time(Tie, duration(Number, Unit, Bound)), Name,
              time(Tie, duration(any, Unit, Bound)), []) :-
    memberchk(stand_in(Name, _, number(Number)), StandIns).
variable_head(StandIns, time(Tie, Value), Name, time(Tie, any), []) :-
    Value = interval(calendar, _, _, day),
    value_date(Value, Date),
    memberchk(stand_in(Name, _, Date), StandIns).

node_pieces(StandIns, Node, Pieces) :-
    findall(Word, ( node_in(Node, n(_, Head, _, _, Words)),
                    (   member(Word, Words)
                    ;   Head = amount(quantity(_, _, _, From-To)), between(From, To, Word)
                    ),
                    \+ form(Word, '.') ),
            All),
    (   min_list(All, Start), max_list(All, Last)
    ->  (   \+ statement(Node), \+ head(Node, time(_, _)), Start < Last,
            dep(_, Relation, Start), memberchk(Relation, [case, cop])
        ->  First is Start+1
        ;   First = Start
        ),
        span_text(First, Last, Text),
        with_variables(StandIns, Text, Own), maplist(as_a_modifier(StandIns, Node), Own, Pieces)
    ;   Pieces = []
    ).

% In "an X explosion", a bomb is called by its noun alone.
as_a_modifier(StandIns, Node, Piece, Said) :-
    (   Piece = variable(Name), node_in(Node, Host), part(Host, mod, n(_, Head, _, _, _)),
        variable_head(StandIns, Head, Name, _, _)
    ->  Said = noun(Name)
    ;   Said = Piece
    ).

with_variables(StandIns, Text, Pieces) :-
    (   member(stand_in(Name, Word, Value), StandIns), sub_string(Text, Start, _, Length, Word)
    ->  sub_string(Text, 0, Start, _, Before), sub_string(Text, _, Length, 0, After),
        maplist(with_variables(StandIns), [Before, After], [Opening, Closing]),
        ( Value = noun(_) -> Piece = noun(Name) ; Piece = variable(Name) ),
        append(Opening, [Piece|Closing], Pieces)
    ;   Text == "" -> Pieces = []
    ;   Pieces = [Text]
    ).
