:- module(tacte_misparses, [in_doubt/2]).

/** <module> Signs that the parser has given a statement the wrong party

No repair knows the right tree here, so the statement is kept out of proofs.
*/

:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality', [ranking_word/1]).
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/reference_words', [summing_noun/1]).
:- use_module('../../../ontology/wordnet', [wordnet_may_be/2]).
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
    apposition(Anchor, Apposed), misfit(Anchor, Word).
of_an_apposition(Word) :-               % ", formerly its head", with the adverb hung elsewhere
    apposition(Anchor, Word), extent(Word, First, _), Adverb is First-1, Adverb > Anchor,
    pos(Adverb, adv), Comma is Adverb-1, pos(Comma, punct), lemma(Adverb, Lemma),
    \+ idle_word(Lemma), \+ introducing_adverb(Lemma).

% Word stands where an apposition to Anchor would, but may well describe something else.
misfit(_, Word) :-                                      % ", whose son"
    dep(Word, nmod_poss, Owner), tag(Owner, 'WP$').
misfit(Anchor, Word) :-                                 % "Ada, a nurse and two farmers"
    \+ is_name(Word), \+ tag(Anchor, 'NNS'), \+ tag(Anchor, 'NNPS'), \+ dep(Anchor, conj, _),
    ( dep(First, conj, Word) -> true ; First = Word ),
    findall(Member, ( Member = First ; dep(First, conj, Member) ), Members),
    (   member(Several, Members), tag(Several, 'NNS'), ( Members = [_, _|_] ; person_name(Anchor) )
    ;   Members = [_, _, _|_], follows_its_verb(Anchor, _),
        forall(member(Each, Members), dep(Each, det, _))
    ).
misfit(Anchor, Word) :-                                 % "born in Oslo, the son of a judge"
    \+ is_name(Word), ( Noun = Word ; dep(Word, nmod, Noun), pos(Noun, noun), ranked(Word) ),
    personal(Noun), is_name(Anchor), \+ person_name(Anchor),
    (   place_of(Anchor, _)
    ;   \+ name_kind(Anchor, organization), follows_its_verb(Anchor, Verb),
        edge(Verb, nsubj_pass, Subject), personal(Subject)
    ).
misfit(Anchor, Word) :-                                 % "the brother of Ruth Amis, a poacher"
    personal(Word), marked_by(Word, det, indefinite_article), personal(Anchor),
    marked_by(Anchor, case, genitive), dep(Other, nmod, Anchor), personal(Other).
misfit(Anchor, Word) :-                                 % "Tom, Tom's wife and ..."
    dep(Word, nmod_poss, Owner), lemma(Owner, Name), lemma(Anchor, Name).
misfit(Anchor, Word) :-                                 % "a son named Tom, a girl named Ada"
    dep(Word, acl, Again), lemma(Again, Verb),
    ( dep(Naming, xcomp, Anchor) ; dep(Anchor, acl, Naming) ), lemma(Naming, Verb).
misfit(Anchor, Word) :-                                 % "Good news, Helen"
    is_name(Word), person_name(Word), pos(Anchor, noun), \+ is_name(Anchor),
    word_key(Anchor, Noun), noun_field(Noun, Field),
    memberchk(Field, [communication, cognition, state, act, feeling, attribute]),
    \+ classifier_noun(Noun), \+ wordnet_may_be(Noun, person).
misfit(Anchor, Word) :-                                 % "four children: Tom", with the others lost
    is_name(Word), \+ dep(Word, conj, _), tag(Anchor, 'NNS'), dep(Anchor, nummod, _).
misfit(Anchor, Word) :-                                 % "a founder of Medlark, the courier firm"
    \+ is_name(Anchor), \+ is_name(Word), personal(Anchor), \+ personal(Word),
    extent(Word, First, _), Name is First-2, Name > Anchor, pos(Name, propn).
misfit(Anchor, Word) :-                                 % "sold it to Polk, a move that failed"
    \+ is_name(Word), word_key(Word, Noun), summing_noun(Noun), follows_its_verb(Anchor, _),
    \+ ( word_key(Anchor, Other), summing_noun(Other) ),
    \+ pos(Anchor, num), \+ pos(Anchor, sym).

ranked(Word) :- ( lower(Word, Form), ranking_word(Form) ; tag(Word, 'JJS') ; pos(Word, num) ).

follows_its_verb(Noun, Verb) :-
    ( Top = Noun ; above_by_nmod(Noun, Top) ),
    dep(Verb, _, Top), pos(Verb, verb), Verb < Top.

of_a_description(Word) :-               % "the daughter of Tom, who won": who did?
    dep(Name, acl_relcl, Word), dep(Noun, nmod, Name), personal(Noun), personal(Name).
of_a_description(Word) :-               % "a mill in Hull, built by Ada": which was?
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
