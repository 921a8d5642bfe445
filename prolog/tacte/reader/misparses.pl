:- module(tacte_misparses, [in_doubt/2]).

/** <module> Signs that the parser has given a statement the wrong party

No repair knows the right tree here, so the statement is kept out of proofs.
*/

:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module(grammar).
:- use_module(mentions/names).
:- use_module(mentions/place_mentions).
:- use_module(phrases).
:- use_module(verb_groups).

%!  in_doubt(+Word, +Source) is semidet.
%   The statement at Word, whose Source is as in predication/4, may be about another thing.
in_doubt(Word, Source) :-
    once(( Source == given, of_an_apposition(Word) ; of_a_description(Word)
         ; Source \== given, of_a_subject(Word) )).

of_an_apposition(Word) :-
    ( Apposed = Word ; dep(Apposed, conj, Word) ),
    apposition(Anchor, Apposed), doubtful_apposition(Anchor, Word).
of_an_apposition(Word) :-               % ", formerly its head", with the adverb hung elsewhere
    apposition(Anchor, Word), extent(Word, First, _), Adverb is First-1, Adverb > Anchor,
    pos(Adverb, adv), Comma is Adverb-1, pos(Comma, punct), lemma(Adverb, Lemma),
    \+ idle_word(Lemma), \+ introducing_adverb(Lemma).

of_a_description(Word) :-               % "the daughter of Tom, who won": who did?
    dep(Name, acl_relcl, Word), dep(Noun, nmod, Name), personal(Noun), personal(Name).
of_a_description(Word) :-               % "a statue in Rio, built by Costa": which was?
    ( Clause = Word ; dep(Clause, conj, Word) ),
    dep(Place, Relation, Clause), memberchk(Relation, [acl, acl_relcl]),
    is_name(Place), place_of(Place, _),
    (   Relation == acl -> tag(Clause, 'VBN')
    ;   dep(Clause, nsubj, Pronoun), Pronoun =:= Place+1
    ),
    ( dep(Noun, nmod, Place) ; dep(Participle, obl, Place), dep(Noun, acl, Participle) ),
    marked_by(Noun, det, indefinite_article).
of_a_description(Word) :-               % "figures that the school released"
    dep(Noun, acl, Word), dep(Noun, mark, _), \+ dep(Noun, cop, _).

of_a_subject(Verb) :-                   % a conjunct with no "and" and no subject
    dep(First, conj, Verb), pos(Verb, verb), finite(Verb), \+ has_own_subject(Verb),
    \+ ( ( Joined = First ; dep(First, conj, Joined) ), dep(Joined, cc, Link),
         ( Link > Verb ; Joined == Verb ; Joined == First, Link > First ) ),
    Before is Verb-1, \+ form(Before, ','),
    \+ ( dep(Verb, advmod, Adverb), Adverb < Verb, \+ stray_relative(First, Verb) ).
of_a_subject(Verb) :-
    dep(Verb, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]),
    (   dep(Subject, dep, Loose), Loose < Subject, pos(Loose, Pos),       % "neither of them, Ada"
        memberchk(Pos, [det, pron, num, cconj])
    ;   dep(Subject, cc, Link), Link > Subject, \+ ( dep(Subject, conj, Last), Last > Link )
    ;   dep(Subject, appos, Other), place_of(Subject, _), personal(Other),  % "In Rome, the king"
        marked_by(Other, det, definite_article), After is Other+1, \+ form(After, ',')
    ).

has_own_subject(Verb) :- ( dep(Verb, nsubj, _) ; dep(Verb, nsubj_pass, _) ).

% A relative pronoun with no clause of its own must belong to the later verb.
stray_relative(First, Verb) :-
    between(First, Verb, Pronoun), tag(Pronoun, 'WP'),
    \+ ( dep(_, acl_relcl, Clause), descendant(Clause, Pronoun) ).
