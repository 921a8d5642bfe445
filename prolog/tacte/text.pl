:- module(tacte_text,
          [ store_document/3, forget_document/1, remember/2, memo/2,
            document/3, document_of/2, document_option/3, word_in/2,
            form/2, lower/2, lemma/2, lemma_in/3, pos/2, tag/2, offsets/3, plain_word/1,
            sentence/3, sentence_of/2, root/2,
            dep/3, shared_dep/3, edge/3, descendant/2, extent/3, span_head/3, span_text/3,
            named/3, named_at/4, repaired/2, reattach/3,
            block/3, block_under/4, block_of/2
          ]).
:- encoding(utf8).

/** <module> The words and trees of the texts in hand

A word is an integer that no other stored word has, and the next word is the next integer. A
sentence is known by its first word. Relations are those of Universal Dependencies, with `_` for
the colon: `nsubj_pass`.
*/

:- use_module(unfolding).

:- meta_predicate remember(+, :), memo(+, 0).

:- dynamic document/3, word/9, sentence/3, root/2, dep/3, shared_dep/3, named/3, repaired/2.
:- dynamic named_at/4, block/3, block_under/4, sentence_block/2, stored/2, memo_table/2.

%!  tagged_fact(?Fact, ?Module) is nondet.
%   A tagger's Fact is stored in Module.
:- multifile tagged_fact/2.
tagged_fact(shared_dep(_, _, _), tacte_text).
tagged_fact(repaired(_, _), tacte_text).
tagged_fact(block_under(_, _, _, _), tacte_text).

%!  store_document(+Document, +Options, -Doc) is det.
%   Stores document(Text, Facts), in which w(N) is word N of the text, counted from 0.
store_document(document(Text, Facts), Options, Doc) :-
    flag(tacte_documents, Earlier, Earlier+1),
    Doc is (Earlier+1) << 24,           % the low bits number its words
    atom_string(Shared, Text),          % a string would be copied at every look-up
    keep(Doc, document(Doc, Shared, Options)),
    trie_new(Table),
    assertz(memo_table(Doc, Table)),
    forall(member(Fact, Facts), store_fact(Fact, Doc)).

store_fact(sentence(Reference, Rows), Doc) :-
    !,
    argument(Doc, Reference, First),
    store_words(Rows, Doc, First, First, Last),
    keep(Doc, sentence(Doc, First, Last)).
store_fact(named(From, To, Kind), Doc) :-
    !,
    argument(Doc, From, First),
    argument(Doc, To, Last),
    keep(Doc, named(First, Last, Kind)),
    forall(between(First, Last, Word), keep(Doc, named_at(Word, First, Last, Kind))).
store_fact(block(From, To, Kind), Doc) :-
    !,
    argument(Doc, From, First),
    argument(Doc, To, Last),
    keep(Doc, block(First, Last, Kind)),
    forall(( between(First, Last, Word), sentence_of(Word, Word) ),
           keep(Doc, sentence_block(Word, First))).
store_fact(Written, Doc) :-
    Written =.. [Name|Arguments],
    maplist(argument(Doc), Arguments, Stored),
    Fact =.. [Name|Stored],
    (   tagged_fact(Fact, Module)
    ->  keep(Doc, Module:Fact)
    ;   domain_error(document_fact, Written)
    ).

argument(Doc, w(Index), Word) :- !, Word is Doc+1+Index.
argument(_, Argument, Argument).

store_words([], _, _, Next, Last) :- Last is Next-1.
store_words([[Form, Lemma, Pos, Tag, Head, Relation, Start, End]|Rows], Doc, Sentence, Word,
            Last) :-
    downcase_atom(Form, Lower),
    assertz(word(Word, Form, Lemma, Pos, Tag, Sentence, Start, End, Lower)),
    (   Head == none
    ->  keep(Doc, root(Sentence, Word))
    ;   Governor is Doc+1+Head,
        assertz(dep(Governor, Relation, Word))
    ),
    Next is Word+1,
    store_words(Rows, Doc, Sentence, Next, Last).

% A reference to the clause would keep the atom collector busy, so a pattern finds it again.
keep(Doc, Fact) :-
    assertz(Fact),
    strip_module(Fact, Module, Head),
    arg(1, Head, Owner),
    (   integer(Owner), document_of(Owner, Doc)
    ->  functor(Head, Name, Arity), functor(Like, Name, Arity), arg(1, Like, Owner)
    ;   Like = Head
    ),
    assertz(stored(Doc, Module:Like)).

%!  remember(+WordOrDoc, :Fact) is det.
%   Asserts Fact for as long as the document is stored.
remember(Word, Fact) :-
    document_of(Word, Doc),
    keep(Doc, Fact).

%!  reattach(+Word, +Head, +Relation) is det.
%   Word now hangs from Head. Nothing may have read the tree yet.
reattach(Word, Head, Relation) :-
    retractall(shared_dep(_, _, Word)),
    retractall(dep(_, _, Word)),
    assertz(dep(Head, Relation, Word)).

%!  memo(+WordOrDoc, :Goal) is nondet.
%   Goal, whose answers are found once and kept as long as the document. It must not assume/1.
memo(Word, Module:Goal) :-
    Doc is Word >> 24 << 24,
    memo_table(Doc, Table),
    (   trie_lookup(Table, Goal, Known)
    ->  Answers = Known
    ;   findall(Goal, Module:Goal, Answers),
        trie_update(Table, Goal, Answers)
    ),
    Answers = [First|Others],
    (   Others == [] -> Goal = First ; member(Goal, Answers) ).

%!  forget_document(+Doc) is det.
%   Drops the document and all that was remembered about it.
forget_document(Doc) :-
    forall(retract(memo_table(Doc, Table)), trie_destroy(Table)),
    First is Doc+1,
    forget_words(First),
    forall(retract(stored(Doc, Facts)), retractall(Facts)).

forget_words(Word) :-
    (   retract(word(Word, _, _, _, _, _, _, _, _))
    ->  retractall(dep(_, _, Word)), Next is Word+1, forget_words(Next)
    ;   true
    ).

%!  document(?Doc, ?Text, ?Options) is nondet.
%   Doc is stored, and Text is an atom of its characters as the user gave them.

%!  document_of(+Word, ?Doc) is semidet.
document_of(Word, Doc) :-
    Doc is Word >> 24 << 24.

%!  document_option(+Doc, +Name, -Value) is semidet.
%   Doc was read with this `date` or `topic`.
document_option(Doc, Name, Value) :-
    document(Doc, _, Options),
    Option =.. [Name, Given],
    memberchk(Option, Options),
    Given \== none,
    Value = Given.

%!  word_in(+Doc, -Word) is nondet.
%   The words of Doc, in order.
word_in(Doc, Word) :-
    sentence(Doc, First, Last),
    between(First, Last, Word).

%!  form(?Word, ?Form) is nondet.
%!  lower(+Word, ?LowerCaseForm) is semidet.
%!  lemma(?Word, ?Lemma) is nondet.
%!  pos(?Word, ?UniversalTag) is nondet.
%!  tag(?Word, ?PennTag) is nondet.
%!  offsets(+Word, -Start, -End) is semidet.
%!  sentence_of(+Word, ?Sentence) is semidet.
%   The properties of a word. Lemmas and universal tags are in lower case.
form(Word, Form) :- word(Word, Form, _, _, _, _, _, _, _).
lower(Word, Lower) :- word(Word, _, _, _, _, _, _, _, Own), Lower = Own.
lemma(Word, Lemma) :- word(Word, _, Lemma, _, _, _, _, _, _).
pos(Word, Pos) :- word(Word, _, _, Pos, _, _, _, _, _).
tag(Word, Tag) :- word(Word, _, _, _, Tag, _, _, _, _).
offsets(Word, Start, End) :- word(Word, _, _, _, _, _, Start, End, _).
sentence_of(Word, Sentence) :- word(Word, _, _, _, _, Sentence, _, _, _).

tacte_unfolding:unfolded(Head, tacte_text) :-
    accessor(Head).

accessor(form(_, _)).   accessor(lower(_, _)).  accessor(lemma(_, _)).
accessor(pos(_, _)).    accessor(tag(_, _)).    accessor(sentence_of(_, _)).
accessor(plain_word(_)).  accessor(document_of(_, _)).

%!  plain_word(+Word) is semidet.
%   Word is in lower case, is no proper noun, and does not open its sentence.
plain_word(Word) :-
    word(Word, Form, _, Pos, _, Sentence, _, _, Form), Pos \== propn, Sentence \== Word.

%!  lemma_in(+Doc, +Lemma, -Word) is nondet.
%   Word is an occurrence of Lemma in Doc, found through the index.
lemma_in(Doc, Lemma, Word) :-
    lemma(Word, Lemma),
    document_of(Word, Doc).

%!  sentence(?Doc, ?First, ?Last) is nondet.
%!  root(?Sentence, ?Word) is nondet.
%!  dep(?Head, ?Relation, ?Dependent) is nondet.
%!  shared_dep(?Head, ?Relation, ?Dependent) is nondet.
%!  named(?First, ?Last, ?Kind) is nondet.
%   The sentences, their basic trees, the dependencies that those leave implicit, and the names.

%!  named_at(?Word, ?First, ?Last, ?Kind) is nondet.
%   Word lies in this name.

%!  repaired(?Word, ?Name) is nondet.
%   The parser gave Word another head, relation or tag, which the repair of this Name changed.
%   docs/parsers.md lists the names.

%!  block(?First, ?Last, ?Kind) is nondet.
%   No sentence leaves these words. Kind is `heading`, `paragraph`, `item`, `field` (the value of
%   a "Key: value" line), `cell`, `turn`, `log`, `footnote`, or `label` (a key, a speaker's name, a
%   stamp, or the header of a row or column). One plain paragraph has no block.

%!  block_under(?First, ?Role, ?From, ?To) is nondet.
%   The block that starts at First stands under the words From to To, the nearest first. Role is
%   `key`, `speaker`, `stamp`, `row`, `column`, `unit` (a table's corner or caption), `lead_in` (the
%   sentence before a list or table that ends in a colon, or an outer item) or `heading`.

%!  block_of(+Word, -First) is semidet.
%   Word lies in the block that starts at First.
block_of(Word, First) :-
    sentence_of(Word, Sentence),
    sentence_block(Sentence, First).

%!  edge(?Head, ?Relation, ?Dependent) is nondet.
%   A basic or a shared dependency.
edge(Head, Relation, Dependent) :- dep(Head, Relation, Dependent).
edge(Head, Relation, Dependent) :- shared_dep(Head, Relation, Dependent).

%!  descendant(+Head, -Word) is nondet.
%   Word is Head or lies below it in the basic tree.
descendant(Head, Head).
descendant(Head, Word) :-
    dep(Head, _, Child),
    descendant(Child, Word).

%!  extent(+Head, -First, -Last) is det.
%   The first and last words at or below Head.
extent(Head, First, Last) :-
    findall(Word, descendant(Head, Word), Words),
    min_list(Words, First),
    max_list(Words, Last).

%!  span_head(+First, +Last, -Head) is det.
%   The first word of the span, punctuation aside, whose own head lies outside it.
span_head(First, Last, Head) :-
    between(First, Last, Word),
    \+ ( dep(Governor, _, Word), between(First, Last, Governor) ),
    \+ pos(Word, punct),
    !,
    Head = Word.
span_head(First, _, First).

%!  span_text(+First, +Last, -Text) is det.
%   The user's own characters from one word to another, as a string.
span_text(First, Last, Text) :-
    offsets(First, Start, _),
    offsets(Last, _, End),
    document_of(First, Doc),
    document(Doc, Whole, _),
    Length is End-Start,
    sub_string(Whole, Start, Length, _, Text).
