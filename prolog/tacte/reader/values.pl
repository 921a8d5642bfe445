:- module(tacte_reader_values, [phrase_head/4, phrase_marks/3, inside_head/2]).

/** <module> What one word or name contributes to a node: its head and its marks */

:- use_module(quantities).
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/name_words', [honorific_gender/2]).
:- use_module('../../../ontology/rewording_words').
:- use_module(determiners).
:- use_module(factuality/negation).
:- use_module(mentions/name_variants).
:- use_module(ellipses).
:- use_module(mentions/names).
:- use_module(mentions/participants).
:- use_module(mentions/place_mentions).
:- use_module(mentions/pronouns).
:- use_module(phrases).
:- use_module(predications).
:- use_module(ties/parts).
:- use_module(ties/ties).
:- use_module(time/expressions).
:- use_module(time/mentions).

%!  phrase_head(+Word, -Head, -Marks, -Words) is det.
%   The Head of the node for the phrase at Word, and the Words that it takes up.
phrase_head(Word, Head, Marks, Words) :-
    once(head_of(Word, Head, Marks, First-Last)),
    numlist(First, Last, Words).

head_of(Word, name(name([Lower], Traits)), Marks, First-Word) :-
    demonym_span(Word, First, Word),
    \+ ( name_span(Word, Start, Last), Last-Start > Word-First ),
    \+ dep(Word, det, _), \+ tag(Word, 'NNPS'), \+ tag(Word, 'NNS'),
    place_traits(Word, Traits),
    memberchk(place(Demonym, _, _), Traits),
    downcase_atom(Demonym, Lower),
    Marks = [det(the)].
head_of(Word, name(Name), [is(Nouns)], First-Last) :-
    name_span(Word, Start, End),
    \+ ( ( Start == End ; form(Start, -) ), part_of_a_title(Word) ),
    (   name_title(Word, Title), Title =:= Start-1, courtesy_title(Title) -> First = Title
    ;   First = Start ),
    name_of(Word, Name),
    (   place_span(Word, _, Further), \+ person_name(Word) -> Last is max(End, Further)
    ;   Last = End ),
    known_as(Word, Nouns).
head_of(Word, name(name(Words, Traits)), [is([place]), det(the)], First-Word) :-
    place_span(Word, First, Word), First < Word,            % "the Indian subcontinent"
    place_traits(Word, Traits),
    findall(Form, ( between(First, Word, Own), lower(Own, Form) ), Words).
head_of(Word, time(named, Value), [], First-Last) :-
    time_at(Word, Time), time_head(Time, Word), \+ time_word(Word),
    time_mention(Time, First, Last),
    time_readings(Time, [Value-_|_]).
head_of(Word, amount(Quantity), [], Word-Word) :-
    quantity_of(Word, Quantity),
    ( quantity_word(Word) ; pos(Word, num) ),
    \+ ( Quantity = quantity(amount(plain, 1, _), count, _, _), dep(Word, det, _) ).
head_of(Word, rank(Rank), [], Word-Word) :-
    (   ordinal_word(Word, Rank) -> true
    ;   dep(Noun, _, Word), Noun > Word, pos(Noun, noun), lemma(Word, Lemma), first_word(Lemma),
        Rank = 1
    ).
head_of(Word, kind(Noun), [], Word-Word) :-
    stands_for_noun(Word, Noun).
head_of(Word, pronoun(Kind), [is(Nouns)], Word-Word) :-
    pos(Word, pron), lemma(Word, Lemma), \+ indefinite_pronoun(Lemma, _, _),
    ( pronoun_kind(Word, Kind) -> true ; Kind = Lemma ),
    referent(Word, Mention),
    (   memberchk(Kind, [male, female]) -> Nouns = [person] ; known_as(Mention, Nouns) ).
head_of(Word, kind(Noun), [], Word-Word) :-
    ( pos(Word, Pos), memberchk(Pos, [noun, propn, pron]) ; dep(Word, det, _), \+ pos(Word, adj) ),
    word_key(Word, Noun).
head_of(Word, quality(Form), [participle(Verb)], Word-Word) :-
    pos(Word, verb),
    lower(Word, Form), lemma(Word, Verb).
head_of(Word, quality(Key), Marks, Word-Word) :-
    pos(Word, Pos), memberchk(Pos, [adj, adv]),
    word_key(Word, Key),
    (   degree(Word, Degree), \+ relative_time(Key)
    ->  lemma(Word, Base), Marks = [degree(Degree, Base)]
    ;   Marks = []
    ).
head_of(Word, opaque([Form]), [], Word-Word) :-
    lower(Word, Form).

% "Mr" says no more than the name's gender does.
courtesy_title(Word) :-
    lower(Word, Form), atomic_list_concat([Bare|_], '.', Form), honorific_gender(Bare, _).

% "Deputy Mayor" and "Field Marshal" are no mayor of Deputy and no marshal of Field.
part_of_a_title(Word) :-
    dep(Noun, Relation, Word), memberchk(Relation, [compound, amod, nmod_desc]), Noun > Word,
    lower(Word, Lower),
    (   form(Word, Lower), known_word(_, Lower)
    ;   privative(Lower)
    ;   rank_modifier(Lower)
    ;   Next is Word+1, personal(Next), lemma(Next, Post),
        ( plain_adjective(Lower)
        ; atomic_list_concat([Lower, Post], '_', Title), known_word(noun, Title) )
    ),
    !.

degree(Word, Degree) :-
    tag(Word, Tag),
    memberchk(Tag-Degree, ['JJS'-superlative, 'RBS'-superlative, 'JJR'-comparative,
                           'RBR'-comparative]).

% The classes and nouns that the text gives the thing, for the rules that ask what it is.
known_as(Word, Nouns) :-
    findall(Noun, ( name_class(Word, Noun) ; described_noun(Word, Noun) ), Found),
    sort(Found, Nouns).

name_class(Word, Class) :-
    is_name(Word),
    (   person_name(Word) -> Class = person
    ;   written_name(Word, name(_, Traits)), memberchk(place(_, _, _), Traits) -> Class = place
    ;   ( name_kind(Word, Class) ; lemma(Word, Class), known_word(noun, Class) )
    ).

described_noun(Word, Noun) :-
    ( described_as(Word, Mention) ; elsewhere_described(Word, Mention) ),
    pos(Mention, noun), \+ is_name(Mention),
    word_key(Mention, Noun).

%!  inside_head(+Words, +Part) is semidet.
%   The Part of a phrase is among the Words of its head.
inside_head(Words, _-Filler) :-
    arg(1, Filler, [First|_]),
    memberchk(First, Words).

%!  phrase_marks(+Word, +Head, -Marks) is det.
%   The determiner and the number of the phrase at Word.
phrase_marks(Word, Head, Marks) :-
    (   Head = kind(_), is_name(Word)
    ->  Marks = [det(a)]
    ;   functor(Head, Sort, _), memberchk(Sort, [kind, name, pronoun, amount])
    ->  once(determiner_shown(Word, Determiner)),
        (   plural(Word) -> Marks = [det(Determiner), plural] ; Marks = [det(Determiner)] )
    ;   quantifier(Word, Determiner), Determiner \== a
    ->  Marks = [det(Determiner)]
    ;   Marks = []
    ).

% A "no" that negates no clause must not be lost.
determiner_shown(Word, no) :-
    ( Negator = Word ; dep(Word, det, Negator) ),
    lower(Negator, Form), negative_word(Form),
    \+ is_name(Word), \+ quantity_word(Negator),
    \+ ( ( Verb = Word ; edge(Verb, _, Word) ), clausal(Verb), negator(Verb, Negator),
         own_polarity(Verb, neg) ).
determiner_shown(Word, topmost) :-       % "the most votes"
    dep(Word, amod, Most), tag(Most, 'JJS'), quantifier(Word, most), Article is Most-1,
    tag(Article, 'DT').
determiner_shown(Word, title) :-
    \+ is_name(Word), \+ dep(Word, nmod_poss, _), \+ quantity_of(Word, _),
    (   ( titled(Word, _) ; apposed_name(Word, Name), \+ set_off(Name) )
    ;   ( copular_head(Word, _) ; dep(_, appos, Word) ; dep(_, xcomp, Word)
        ; preposition(Word, Role), role_preposition(Role) ),
        \+ ( ( First = Word ; dep(First, conj, Word) ), dep(First, det, _) ),
        quantifier(Word, a), \+ plural(Word), personal(Word)
    ).
determiner_shown(Word, a) :-
    quantifier(Word, number), phrase_quantity(Word, Quantity), just_some(Quantity).
determiner_shown(Word, Determiner) :-
    quantifier(Word, Determiner).

plural(Word) :-
    nucleus(Word, Noun),
    \+ ( phrase_quantity(Word, Quantity), just_some(Quantity) ),
    ( tag(Noun, Tag), memberchk(Tag, ['NNS', 'NNPS']) ; pronoun_kind(Word, plural) ),
    !.
