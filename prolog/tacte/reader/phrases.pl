:- module(tacte_phrases,
          [ filler/2,
            contrasted/1,
            filler_member/2,
            clausal/1,
            copular/1,
            nominal/1,
            nucleus/2,
            phrase_quantity/2,
            preposition/2,
            word_key/2,
            phrase_parts/2,
            premodifier/2,
            set_off/1,
            own_words/3,
            unspoken/2
          ]).

/** <module> The parts of a phrase

A part is Label-Filler. The Filler is all(Words) for one word or a conjunction, any(Words) for a
disjunction, and listed(Words) for conjuncts that may each have a setting of their own. Every
dependent that says something is a part, so that none can be passed over.
*/

:- use_module('../english').
:- use_module(quantities).
:- use_module('../theories/place/places').
:- use_module('../text').
:- use_module(factuality/factuality).
:- use_module(verb_groups).
:- use_module('../theories/words/lexicon').
:- use_module(mentions/place_mentions).
:- use_module(ties/ties).
:- use_module(time/mentions).
:- reexport(mentions/appositions).
:- use_module(grammar).
:- use_module(mentions/names).
:- use_module('../../../ontology/function_words').

%!  copular(+Word) is semidet.
%   Word is the complement of "be".
copular(Word) :-
    dep(Word, cop, _),
    !.

%!  clausal(+Word) is semidet.
%   Word heads a clause.
clausal(Word) :-
    (   copular(Word) ; ( pos(Word, verb) ; pos(Word, aux) ), \+ is_name(Word) ),
    !.

%!  nominal(+Word) is semidet.
%   Word heads a noun phrase.
nominal(Word) :-
    (   pos(Word, Pos), memberchk(Pos, [noun, propn, pron, num, sym, det])
    ;   is_name(Word)
    ;   dep(Word, det, _)
    ;   dep(Word, nmod, _), nucleus(Word, Noun), Noun \== Word      % "most of the miners"
    ),
    !.

%!  filler(+Word, -Filler) is det.
%   Word with its conjuncts.
filler(Word, Filler) :-
    findall(Conjunct, fellow(Word, Conjunct), Others),
    Members = [Word|Others],
    (   member(Other, Others), dep(Other, cc, Link), lemma(Link, Lemma), link_word(Lemma, or)
    ->  Filler = any(Members)
    ;   member(Other, Others), own_setting(Other)
    ->  Filler = listed(Members)
    ;   Filler = all(Members)
    ).

fellow(Word, Conjunct) :-
    dep(Word, conj, Conjunct),
    \+ inside_name(Word, Conjunct),
    \+ ( quantity_word(Conjunct), \+ quantity_of(Conjunct, _) ),      % "between 30 kg and 40 kg"
    \+ time_adjunct(Conjunct),
    (   clausal(Word), \+ ( copular(Word), dep(Word, case, _), \+ clausal(Conjunct) )
    ->  \+ ( pos(Word, verb), nominal(Conjunct), \+ copular(Conjunct) )
    ;   \+ clausal(Conjunct)
    ).

% "in Dublin in 2001 and in Madrid in 2005", "Ada but not Tom"
own_setting(Conjunct) :-
    \+ clausal(Conjunct),
    (   descendant(Conjunct, Word), Word \== Conjunct, time_at(Word, _)
    ;   dep(Conjunct, case, _), dep(Conjunct, nmod, _)
    ;   preposition(Conjunct, Own), dep(First, conj, Conjunct), \+ preposition(First, Own)
    ;   contrasted(Conjunct)
    ),
    !.

%!  contrasted(+Conjunct) is semidet.
%   Conjunct is set against the others, as in "not", "but", "rather than" and "instead of".
contrasted(Conjunct) :-
    dep(Conjunct, Relation, Word),
    lemma(Word, Lemma),
    ( contrasting_word(Lemma) ; Relation == cc, \+ link_word(Lemma, _) ),
    !.

%!  filler_member(+Filler, -Word) is nondet.
filler_member(Filler, Word) :-
    arg(1, Filler, Words),
    member(Word, Words).

%!  nucleus(+Word, -Noun) is det.
%   The noun that the phrase is about: "miners" in "most of the miners".
nucleus(Word, Noun) :-
    lemma(Word, Lemma),
    (   determiner(Lemma, _)
    ;   pos(Word, num)
    ;   quantity_word(Word), quantity_of(Word, Quantity),
        quantity_dimension(Quantity, Dimension), memberchk(Dimension, [count, share])
    ;   collective_noun(Lemma), marked_by(Word, det, indefinite_article)
    ),
    dep(Word, nmod, Inner),
    preposition(Inner, Marker), ( Marker == of -> true ; Marker == out_of, pos(Word, num) ),
    \+ time_at(Inner, _),
    \+ dep(Inner, conj, _),
    !,
    Noun = Inner.
nucleus(Word, Word).

%!  phrase_quantity(+Word, -Quantity) is semidet.
%   The number of the phrase at Word, which in "a total of 40 miners" is that of its nucleus.
phrase_quantity(Word, Quantity) :-
    (   word_is(Word, sum_total), \+ quantity_of(Word, _)
    ->  nucleus(Word, Noun), quantity_of(Noun, Quantity)
    ;   quantity_of(Word, Quantity)
    ).

%!  preposition(+Word, -Preposition) is semidet.
%   The words that mark Word's phrase, joined: `because_of`.
preposition(Word, Preposition) :-
    findall(Part,
            ( dep(Word, case, First), First < Word, \+ quantity_word(First), \+ tag(First, 'POS'),
              ( Part = First ; dep(First, fixed, Part) ) ),
            Parts),
    Parts \== [],
    sort(Parts, InOrder),
    maplist(lower, InOrder, Spellings),
    atomic_list_concat(Spellings, '_', Joined),
    Preposition = Joined.

%!  word_key(+Word, -Key) is det.
%   The lexicon's entry for Word. A comparative or superlative keeps its ending.
word_key(Word, Key) :-
    spelled_key(Word, Spelled),
    (   spelling_ending(Ending, American), atom_concat(Stem, Ending, Spelled),
        atom_length(Stem, Length), Length >= 3,
        atom_concat(Stem, American, Other), known_word(_, Other)
    ->  Key = Other
    ;   Key = Spelled
    ).

spelled_key(Word, Key) :-
    lemma(Word, Lemma),
    tag(Word, Tag),
    (   memberchk(Tag, ['JJR', 'JJS', 'RBR', 'RBS'])
    ->  lower(Word, Key)
    ;   pos(Word, verb)
    ->  lexeme(Word, Key)
    ;   indefinite_pronoun(Lemma, _, Noun)
    ->  Key = Noun
    ;   ( Lemma == people ; word_is(Word, one), marked_by(Word, det, none_at_all) )
    ->  Key = person
    ;   Tag == 'NNPS', atom_concat(Singular, s, Lemma), known_word(noun, Singular)
    ->  Key = Singular
    ;   pos(Word, noun), \+ known_word(noun, Lemma), lower(Word, Form),       % "clothes", "suvs"
        ( Listed = Form ; atom_concat(Listed, s, Form) ), known_word(noun, Listed)
    ->  Key = Listed
    ;   Key = Lemma
    ).

%!  phrase_parts(+Word, -Parts) is det.
%   The parts of the noun, adjective or adverb phrase that Word heads. The labels are `before`,
%   `owner`, prep(P), `clause`, `apposition`, `adverb` and other(Relation).
phrase_parts(Word, Parts) :-
    memo(Word, find_phrase_parts(Word, Found)),
    Parts = Found.

find_phrase_parts(Word, Parts) :-
    findall(Part, phrase_part(Word, Part), Parts).

phrase_part(Word, before-all([Modifier])) :-
    \+ flattened(Word),
    order_by([asc(Modifier)], premodifier(Word, Modifier)).
phrase_part(Word, Label-Filler) :-
    attached(Word, Relation, Child),
    \+ fronting(Relation, Child),
    \+ ( copular(Word), of_the_clause(Word, Relation, Child) ),
    \+ ( Relation == conj, fellow(Word, Child) ),
    \+ unspoken(Relation, Child),
    \+ nucleus(Word, Child),
    phrase_label(Relation, Child, Label),
    filler(Child, Filler).

% The modifiers of a modifier are counted with those of the noun, as parsers nest them unreliably.
flattened(Word) :-
    dep(Head, Relation, Word),
    fronting(Relation, Word),
    Word < Head,
    \+ is_name(Word),
    \+ titled(Word, _).

fronting(amod, _).
fronting(compound, _).
fronting(nmod_desc, _).
fronting(nmod, Word) :- \+ dep(Word, case, _), dep(Head, _, Word), Word < Head.

%!  premodifier(+Noun, -Modifier) is nondet.
%   An adjective or noun that stands before Noun, directly or within another such.
premodifier(Noun, Modifier) :-
    attached(Noun, Relation, Child),
    fronting(Relation, Child),
    (   Word = Child ; dep(Child, conj, Word), \+ inside_name(Child, Word) ),
    \+ unspoken(Relation, Word),
    \+ ( dep(Noun, _, Other), Other \== Word, Other < Noun, name_span(Other, First, Last),
         between(First, Last, Word), ( name_span(Word, First, Last) -> Other > Word ; true ) ),
    (   Modifier = Word
    ;   \+ is_name(Word), premodifier(Word, Modifier)
    ).

% What stands before a title modifies the title, wherever the parser hung it.
attached(Word, Relation, Child) :-
    dep(Word, Relation, Child),
    \+ inside_name(Word, Child),
    \+ ( name_title(Word, Title), Child =< Title ).
attached(Word, Relation, Child) :-
    name_span(Word, First, Last),
    between(First, Last, Inner), Inner \== Word,
    dep(Inner, Relation, Child),
    \+ between(First, Last, Child),
    \+ ( name_title(Word, Title), Child =< Title ).
attached(Word, Relation, Child) :-      % "$83 million, up 29%"
    quantity_of(Word, quantity(_, _, _, First-Last)),
    between(First, Last, Inner), Inner \== Word, quantity_word(Inner),
    dep(Inner, Relation, Child), Child \== Word,
    \+ between(First, Last, Child), \+ ( Relation == conj, quantity_of(Child, _), Child < Word ).
attached(Title, Relation, Child) :-
    titled(Title, Name),
    name_span(Name, First, Last),
    between(First, Last, Inner),
    dep(Inner, Relation, Child),
    Child < Title,
    \+ ( copular(Inner), of_the_clause(Inner, Relation, Child) ).
attached(Title, nmod, Realm) :-         % "King Olav of Norway"
    titled(Title, Name),
    lemma(Title, Noun), title_noun(Noun),
    dep(Name, nmod, Realm), preposition(Realm, of),
    \+ set_off(Realm),
    place_of(Realm, Place), place_kind(Place, country).

inside_name(Head, Word) :-
    name_span(Head, First, Last),
    (   between(First, Last, Word)
    ->  true
    ;   Word > Head, place_span(Head, _, End), Word =< End
    ).

of_the_clause(Word, Relation, Child) :-
    (   memberchk(Relation, [nsubj, nsubj_pass, csubj, advcl, parataxis, conj, expl])
    ->  true
    ;   dep(Word, cop, Copula), Child < Copula
    ->  true
    ;   Relation == advmod, nominal(Word)
    ).

phrase_label(nmod_poss, _, owner) :- !.
phrase_label(appos, _, apposition) :- !.
phrase_label(nmod, Child, apposition) :- apposition(_, Child), !.
phrase_label(advmod, _, adverb) :- !.
phrase_label(Relation, _, clause) :-
    memberchk(Relation, [acl, acl_relcl, advcl, ccomp, xcomp]),
    !.
phrase_label(_, Child, prep(Preposition)) :- preposition(Child, Preposition), !.
phrase_label(Relation, _, other(Relation)).

%!  unspoken(+Relation, +Word) is semidet.
%   This dependent is no part: other rules account for it, or it says nothing.
unspoken(Relation, Word) :-
    (   memberchk(Relation, [punct, case, mark, cc, cc_preconj, cop, aux, aux_pass, expl, fixed,
                             compound_prt, discourse])
    ->  true
    ;   lemma(Word, Lemma),
        \+ ( dep(Word, Link, _), Link \== punct ),
        (   determiner(Lemma, _), memberchk(Relation, [det, det_predet, amod])
        ;   idle_word(Lemma)
        ;   closing_word(Lemma), Next is Word+1, pos(Next, punct)
        ;   pos(Word, punct)
        )
    ->  true
    ;   memberchk(Relation, [advmod, det]), dep(Head, _, Word), negator(Head, Word)
    ->  true
    ;   Relation == advmod, dep(Verb, _, Word), Word =:= Verb+1, lexeme(Verb, Lexeme),
        \+ lemma(Verb, Lexeme)
    ->  true
    ;   fronting(Relation, Word), demonym_span(Word, _, Last), Word < Last
    ->  true
    ;   memberchk(Relation, [obl_npmod, obl_tmod, dep]), qualifier_traits(Word, First, _, _),
        First =< Word
    ->  true
    ;   quantity_word(Word), \+ quantity_of(Word, _)
    ->  true
    ;   time_adjunct(Word)
    ).

%!  set_off(+Word) is semidet.
%   A comma, dash or bracket parts Word's phrase from what it follows, so it restricts nothing.
set_off(Word) :-
    extent(Word, First, _),
    Before is First-1,
    (   form(First, Mark) ; form(Before, Mark) ),
    memberchk(Mark, [',', '(', -, --]),
    !.

%!  own_words(+Head, -First, -Last) is det.
%   The phrase at Head without its preposition, its conjuncts or the clause around it.
own_words(Head, First, Last) :-
    findall(Word, own_word(Head, Word), Words),
    min_list(Words, First),
    max_list(Words, Last).

own_word(Head, Head).
own_word(Head, Word) :-
    dep(Head, Relation, Child),
    (   inside_name(Head, Child)
    ->  true
    ;   \+ memberchk(Relation, [case, mark, cc, cc_preconj, punct, conj, cop, aux]),
        \+ ( copular(Head), of_the_clause(Head, Relation, Child) ),
        \+ ( Child > Head, set_off(Child) )
    ),
    descendant(Child, Word),
    \+ pos(Word, punct).

tacte_english:part_span(own(Head), First, Last) :-
    own_words(Head, First, Last).
