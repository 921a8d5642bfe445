:- module(tacte_discourse_links,
          [ word_of_class/2, phrase_from/3, clause_phrase/3, sentence_word/2, next_sentence/2,
            previous_sentence/2, next_said/2, sentence_after/3, near/2, subject_of/2, patient_of/2,
            party/2, shares_party/2, same_thing/2, pronoun/1, content_lemma/2, indexed/4,
            clause_name/2, related_clause/3, stands_for_statement/1, denied_for_good/1
          ]).

/** <module> How clauses of one text are found to bear on one another

These tests only ever block a conclusion, so they err towards a link: a pronoun may stand for
anything near it.
*/

:- use_module(library(solution_sequences)).
:- use_module('../../text').
:- use_module('../verb_groups').
:- use_module('../../../../ontology/discourse', [anaphoric_word/1, statement_noun/1]).
:- use_module('../../../../ontology/reversals', [final_negator/1]).

:- meta_predicate word_of_class(1, +), phrase_from(1, +, -), clause_phrase(1, +, -),
                  indexed(2, +, +, -).

%!  word_of_class(:Class, +Word) is semidet.
%   Class has Word's lemma, alone or with its particle or its object, as in `change_mind`.
word_of_class(Class, Word) :-
    lemma(Word, Lemma),
    (   call(Class, Lemma)
    ;   dep(Word, Relation, Part),
        memberchk(Relation, [compound_prt, advmod, obj]),
        lemma(Part, Second),
        atomic_list_concat([Lemma, Second], '_', Both),
        call(Class, Both)
    ),
    !.

%!  phrase_from(:Class, +First, -Last) is semidet.
%   Class has the phrase of up to four words from First to Last.
phrase_from(Class, First, Last) :-
    lower(First, Form),
    phrase_from(Class, Form, First, 3, Last).

phrase_from(Class, Phrase, Word, Left, Last) :-
    (   call(Class, Phrase)
    ->  Last = Word
    ;   Left > 0,
        Next is Word+1,
        lower(Next, Form),
        atomic_list_concat([Phrase, Form], '_', Longer),
        Fewer is Left-1,
        phrase_from(Class, Longer, Next, Fewer, Last)
    ).

%!  clause_phrase(:Class, +Word, -Head) is semidet.
%   An adverbial of Word's clause, with this Head, starts with a phrase of Class.
clause_phrase(Class, Word, Head) :-
    dep(Word, Relation, Head),
    memberchk(Relation, [advmod, obl, obl_tmod, obl_npmod, advcl, discourse, dep]),
    extent(Head, First, _),
    ( phrase_from(Class, First, _) ; Relation == advmod, lower(Head, Form), call(Class, Form) ),
    !.

%!  stands_for_statement(+Word) is semidet.
%   Word may stand for what was said earlier: "it", "the claim".
stands_for_statement(Word) :-
    ( word_of_class(statement_noun, Word) ; word_of_class(anaphoric_word, Word) ),
    !.

%!  denied_for_good(+Word) is semidet.
%   Word's verb group has "never".
denied_for_good(Word) :-
    group_negator(Word, Negator), word_of_class(final_negator, Negator),
    !.

%!  sentence_word(+Word, -Other) is nondet.
%   The words of Word's sentence, in order.
sentence_word(Word, Other) :-
    sentence_of(Word, First),
    once(sentence(_, First, Last)),
    between(First, Last, Other).

%!  next_sentence(+Word, -Sentence) is semidet.
%!  previous_sentence(+Word, -Sentence) is semidet.
%   The neighbours of Word's sentence.
next_sentence(Word, Sentence) :-
    sentence_of(Word, First),
    once(sentence(_, First, Last)),
    Next is Last+1,
    sentence_of(Next, Sentence).

previous_sentence(Word, Sentence) :-
    sentence_of(Word, First),
    Before is First-1,
    sentence_of(Before, Sentence).

%!  next_said(+Word, -Sentence) is semidet.
%   The next sentence that is no label, unless a heading comes first.
next_said(Word, Sentence) :-
    next_sentence(Word, Next),
    (   block_of(Next, Block), block(Block, _, Kind), memberchk(Kind, [label, heading])
    ->  Kind == label,
        next_said(Next, Sentence)
    ;   Sentence = Next
    ).

%!  sentence_after(+Word, +Reach, -Sentence) is nondet.
%   Word's own sentence, and then up to Reach more.
sentence_after(Word, _, Sentence) :-
    sentence_of(Word, Sentence).
sentence_after(Word, Reach, Sentence) :-
    Reach > 0,
    next_sentence(Word, Next),
    Less is Reach-1,
    sentence_after(Next, Less, Sentence).

%!  near(+Word, +Other) is semidet.
%   At most two sentences lie between the two.
near(Word, Other) :-
    First is min(Word, Other),
    Last is max(Word, Other),
    sentence_of(Last, Sentence),
    once(sentence_after(First, 3, Sentence)).

%!  subject_of(+Word, -Subject) is nondet.
%   Subject is that of Word's clause, or of the clause that it continues.
subject_of(Word, Subject) :-
    (   edge(Word, Relation, Own), memberchk(Relation, [nsubj, nsubj_pass])
    *-> Subject = Own
    ;   dep(Above, Relation, Word),
        (   memberchk(Relation, [conj, xcomp, advcl])
        ->  subject_of(Above, Subject)
        ;   memberchk(Relation, [acl, amod]),
            Subject = Above
        )
    ).

%!  patient_of(+Verb, -Patient) is nondet.
%   Verb's object, or its subject if it has none.
patient_of(Verb, Patient) :-
    (   edge(Verb, obj, Object)
    *-> Patient = Object
    ;   subject_of(Verb, Patient)
    ).

%!  party(+Word, -Party) is nondet.
%   Party takes part in what Word tells, or is the bearer or owner of the noun Word.
party(Word, Party) :-
    (   subject_of(Word, Head)
    ;   edge(Word, Relation, Head),
        memberchk(Relation, [obj, iobj, obl_agent, nmod_poss, nmod, appos])
    ;   dep(Head, appos, Word)
    ;   pos(Word, noun), Head = Word
    ),
    (   Party = Head
    ;   dep(Head, Link, Party), memberchk(Link, [conj, appos])
    ;   tag(Head, Tag), memberchk(Tag, ['WP', 'WDT']), dep(Party, acl_relcl, Word)
    ).

%!  shares_party(+Word, +Other) is semidet.
%   The two clauses may be about one thing.
shares_party(Word, Other) :-
    party(Word, One),
    party(Other, Two),
    same_thing(One, Two),
    !.

%!  same_thing(+Mention, +Other) is semidet.
%   The two have one head and no modifiers that differ, or the later is a pronoun near the earlier.
same_thing(Mention, Other) :-
    (   lemma(Mention, Lemma), lemma(Other, Lemma)
    ->  \+ ( own_modifier(Mention, Other), own_modifier(Other, Mention) )
    ;   Later is max(Mention, Other),
        pronoun(Later)
    ->  near(Mention, Other)
    ;   member(Short-Full, [Mention-Other, Other-Mention]),
        pos(Short, propn),
        \+ own_modifier(Short, Full),
        name_part(Full, Part),
        lemma(Short, Lemma), lemma(Part, Lemma)
    ->  true
    ).

own_modifier(Noun, Other) :-
    name_part(Noun, Modifier),
    lemma(Modifier, Lemma),
    \+ ( name_part(Other, Shared), lemma(Shared, Lemma) ).

name_part(Noun, Part) :-
    dep(Noun, Relation, Part),
    memberchk(Relation, [compound, flat, amod]).

%!  pronoun(+Word) is semidet.
%   Word is a personal or a demonstrative pronoun.
pronoun(Word) :-
    tag(Word, Tag),
    memberchk(Tag, ['PRP', 'PRP$', 'DT']).

%!  content_lemma(+Word, -Lemma) is semidet.
%   Word is a noun, a name, a verb, an adjective or a number.
content_lemma(Word, Lemma) :-
    pos(Word, Pos),
    memberchk(Pos, [noun, propn, verb, adj, num]),
    lemma(Word, Lemma).

%!  clause_name(+Word, -Name) is multi.
%   Word's lemma with its particle, and without.
clause_name(Word, Name) :-
    lemma(Word, Lemma),
    lexeme(Word, Lexeme),
    ( Name = Lexeme ; Lemma \== Lexeme, Name = Lemma ).

%!  related_clause(+Word, +Name, -Other) is nondet.
%   Other is another clause with this Name, near Word or with a party of the same head.
related_clause(Word, Name, Other) :-
    once(( indexed(verb_name, Word, Name, Any), Any \== Word )),
    distinct(Other, ( link_key(Word, Key), indexed(clause_key, Word, Name-Key, Other) )),
    Other \== Word.

link_key(Word, in(Sentence)) :-
    ( sentence_after(Word, 3, Sentence) ; sentence_before(Word, 3, Sentence) ).
link_key(Word, Lemma) :-
    party_lemma(Word, Lemma).

verb_name(Word, Name) :-
    verb_group(Word, _, _, _, _),
    clause_name(Word, Name).

clause_key(Word, Name-Key) :-
    verb_name(Word, Name),
    ( sentence_of(Word, Sentence), Key = in(Sentence) ; party_lemma(Word, Key) ).

party_lemma(Word, Lemma) :-
    party(Word, Party),
    ( Part = Party ; pos(Party, propn), name_part(Party, Part) ),
    content_lemma(Part, Lemma).

sentence_before(Word, Reach, Sentence) :-
    Reach > 0,
    previous_sentence(Word, Previous),
    ( Sentence = Previous ; Less is Reach-1, sentence_before(Previous, Less, Sentence) ).

%!  indexed(:Keys, +Word, +Key, -Found) is nondet.
%   call(Keys, Found, Key) holds of a word of Word's document. The document is read once for each
%   Keys. A key that is everywhere tells little, so only its first forty words are given.
indexed(Keys, Word, Key, Found) :-
    document_of(Word, Doc),
    memo(Doc, index(Keys, Doc, Index)),
    trie_lookup(Index, Key, Words),
    member(Found, Words).

index(Keys, Doc, Index) :-
    findall(Key-Word, ( word_in(Doc, Word), call(Keys, Word, Key) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    trie_new(Index),
    forall(member(Key-Words, Groups),
           ( ( length(First, 40), prefix(First, Words) -> true ; First = Words ),
             trie_insert(Index, Key, First) )).
