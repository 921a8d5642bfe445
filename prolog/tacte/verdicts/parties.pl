:- module(tacte_parties, [other_party/5]).

/** <module> Hypotheses that give an act to a party of which the text does not say it */

:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/sharing_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/meanings').
:- use_module('../reader/mentions/pronouns').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module(alignment).
:- use_module(shared_words).

%!  other_party(-Kind, +Label, +Case, +Root, -Reason) is nondet.
%   As caution/4, for the subject of the hypothesis, whose predicate is Root.
other_party(agent, entailment, Case, Root, no_doer(Word)) :-        % "cut by a third"
    sentence_of(Root, First),
    ( Own = First ; pos(First, det), Own is First+1 ),
    Verb is Own+1,
    counterparts(Case, Own, [Word]),
    once(( time_at(Word, _) ; lemma(Word, Noun), noun_field(Noun, Field), margin_field(Field) )),
    after_by(Word), dep(Passive, _, Word), dep(Passive, aux_pass, _),
    counterparts(Case, Verb, Verbs), memberchk(Passive, Verbs).
other_party(Kind, Label, Case, Root, Reason) :-
    once(party(Root, subject, Own)),
    \+ conjuncts(Own, _),
    of_subject(Kind, Label, Case, Root-Own, Reason).

of_subject(jointly, _, Case, Root-Own, said_of_all(First, Last)) :-
    Case = case(_, _, Hyp),
    counterparts(Case, Own, Words), member(Word, Words),
    conjuncts(Word, Members), Members = [Leader|_],
    forall(( member(Other, Members), Other \== Word ), \+ echoed(Hyp, Other)),
    party(Verb, subject, Leader),
    \+ ( has_lemma(distributive_word, Verb, Each), Each < Verb+8 ),
    \+ has_lemma(pairing_word, Verb, _),
    once((  echoed(Hyp, Verb) ; dep(Verb, amod, Quality), echoed(Hyp, Quality)
         ;  dep(Verb, obj, Object), has_figure(Object), echoed(Hyp, Object)
         )),
    once(( has_lemma(joint_word, Verb, _) ; party(Root, object, Figure), has_figure(Figure) )),
    extent(Leader, First, Last).
of_subject(jointly, entailment, Case, Root-Own, not_to_each_other(First, Last)) :-
    party(Root, object, Partner),
    counterparts(Case, Own, Words), member(Word, Words),
    counterparts(Case, Partner, Others), member(Other, Others),
    conjuncts(Word, Members), Other \== Word, memberchk(Other, Members), Members = [Leader|_],
    counterparts(Case, Root, Verbs), member(Verb, Verbs), party(Verb, subject, Leader),
    (   has_lemma(severally_word, Verb, Cue), \+ ( Next is Cue+1, tag(Next, 'JJ') )
    ;   case_word(Partner, Preposition), party(Verb, object, Third), case_word(Third, Preposition),
        \+ ( dep(Third, _, Part), lemma(Part, Lemma), severally_word(Lemma) )
    ),
    extent(Leader, First, Last).
of_subject(pairing, entailment, Case, _-Own, paired_otherwise(Word, Other)) :-
    Case = case(_, _, Hyp),
    ( Named = Own ; dep(Own, compound, Named) ),
    counterparts(Case, Named, Words), member(Word, Words),
    has_lemma(pairing_word, Word, _),
    conjuncts(Word, Members), nth1(Place, Members, Word),
    word_in(Hyp, Claimed), counterparts(Case, Claimed, [Other]), Other > Word,
    conjuncts(Other, Values), Values \== Members, same_length(Members, Values),
    nth1(Place, Values, Due), \+ echoed(Hyp, Due).
of_subject(agent, entailment, Case, Root-Own, no_doer(Word)) :-
    dep(Root, nsubj, Own), dep(Root, obj, _),
    counterparts(Case, Own, [Word]),
    dep(Verb, Relation, Word), memberchk(Relation, [obl_agent, obl]), after_by(Word),
    counterparts(Case, Root, Verbs), memberchk(Verb, Verbs),
    \+ names_a_doer(Word),
    sentence_of(Word, Sentence), sentence_meaning(Sentence, sentence(_, Conditions)),
    once(( node_in(Conditions, Statement), part(Statement, prep(by), n(_, _, _, _, Covered)),
           memberchk(Word, Covered) )).
of_subject(some, entailment, Case, Root-Own, said_of_some(First, Last)) :-
    Case = case(_, _, Hyp),
    pos(Own, propn), factuality(Root, pos, _), counterparts(Case, Own, [_|_]),
    in_each(Case, Root, done_by_some(Hyp, Own), Subject),
    extent(Subject, First, Last).
of_subject(some, entailment, case(_, Sentences, Hyp), _-Own, other_ones(First, Last)) :-
    \+ definite(Own), \+ pos(Own, propn),
    findall(Subject,
            ( member(Sentence, Sentences), has_lemma(some_of_word, Sentence, Some),
              ( Subject = Some ; dep(Subject, _, Some) ), party(Verb, subject, Subject),
              extent(Subject, Some, End), Next is End+1, To is Verb+3,
              once(( between(Next, To, Word), content_word(Word, _, _), echoed(Hyp, Word) )) ),
            [_, Second]),
    extent(Second, First, Last).
of_subject(some, _, case(_, Sentences, _), Root-Own, said_of_some(First, Last)) :-
    member(Sentence, Sentences), has_lemma([Lemma]>>determiner(Lemma, every), Sentence, All),
    dep(Noun, _, All), pos(Noun, Pos), Pos \== verb, Before is All-1,
    (   lemma(Before, Denial), negating_word(Denial) -> First = Before
    ;   dep(Verb, obj, Noun), lower(All, Both), pair_word(Both), factuality(Verb, neg, _),
        First = All
    ),
    Last is max(All, Noun),
    once(has_lemma(negating_word, Root, _)),
    \+ has_lemma([Lemma]>>( determiner(Lemma, every) ; some_of_word(Lemma) ), Root, _),
    \+ dep(Own, nummod, _).
of_subject(role, contradiction, Case, Root-Own, one_of_several(Noun)) :-
    one_of_a_kind(Root),
    \+ has_lemma(narrowing_word, Root, _),
    in_each(Case, Root, held_by_another(Own), Noun).
of_subject(some, contradiction, Case, Root-Own, said_of_some(First, Last)) :-
    extent(Own, Opening, _), lemma(Opening, Lemma), determiner(Lemma, every),
    in_each(Case, Root, done_by_part(Root), Subject),
    extent(Subject, First, Last).
of_subject(doer, contradiction, Case, Root-Own, another_did(First, Last)) :-
    Case = case(_, Sentences, Hyp),
    pos(Own, propn), dep(Root, nsubj, Own), pos(Root, verb), counterparts(Case, Own, [_|_]),
    lemma(Root, Verb), \+ one_doer(Verb),
    \+ ( ( member(Sentence, Sentences) ; Sentence = Root ),
         has_lemma(excluding_word, Sentence, _) ),
    in_each(Case, Root, done_by_another(Hyp, Own), Subject),
    extent(Subject, First, Last).

done_by_part(Root, Verb, Subject) :-
    factuality(Root, Polarity, _), factuality(Verb, Polarity, _),
    once(party(Verb, subject, Subject)),
    extent(Subject, First, _), lemma(First, Lemma), some_of_word(Lemma), \+ totality_word(Lemma),
    \+ has_lemma(negating_word, Verb, _).

one_doer(Verb) :-
    (   happens_once(Verb, _) ; one_holder(Verb, _) ; one_way(Verb) ; one_off(Verb)
    ;   milestone(Verb) ; net_verb(Verb) ; contest_verb(Verb)
    ),
    !.

% The text's subject is a description or a pronoun, of someone who is not the claimed doer.
done_by_another(Hyp, Own, Verb, Subject) :-
    dep(Verb, nsubj, Subject), \+ echoed(Hyp, Subject),
    ( pos(Subject, propn) -> defined_as(Subject, _) ; true ),
    \+ ( descendant(Verb, Word), lemma(Word, Name), lemma(Own, Name) ),
    \+ ( antecedent(Subject, Mention), echoed(Hyp, Mention) ).

names_a_doer(Word) :-
    dep(Word, det, _),
    lemma(Word, Noun),
    once(( fills_as(Noun, person)
         ; doer_ending(Ending), sub_atom(Noun, Stem, _, 0, Ending), Stem > 4 )).

has_figure(Word) :- ( quantity_of(Word, quantity(amount(plain, _, _), _, _, _)) -> true ).

% "Most of the members", "one of them", "only residents"
done_by_some(Hyp, Own, Verb, Subject) :-
    once(party(Verb, subject, Subject)),
    extent(Subject, First, Last),
    lemma(First, Lemma), some_of_word(Lemma),
    \+ ( descendant(Verb, Word), lemma(Word, Name), lemma(Own, Name) ),
    \+ ( between(First, Last, Word), lower(Word, Form), example_marker(Form) ),
    \+ echoed(Hyp, First).

one_of_a_kind(Noun) :-
    dep(Noun, cop, _), dep(Noun, det, Article), lemma(Article, Lemma),
    determiner_kind(Lemma, indefinite).

held_by_another(Own, Noun, Noun) :-
    one_of_a_kind(Noun), told_as_fact(Noun, pos),
    party(Noun, subject, Holder), pos(Holder, propn), pos(Own, propn),
    document_of(Own, Hyp), \+ echoed(Hyp, Holder),
    \+ has_lemma(totality_word, Noun, _).

tacte_proof:phrasing(said_of_all(First, Last),
                     ["the text says it of ", span(First, Last), " together"]).
tacte_proof:phrasing(not_to_each_other(First, Last),
                     [span(First, Last), " need not have done it to each other"]).
tacte_proof:phrasing(paired_otherwise(Word, Other),
                     ["the text does not pair ", word(Word), " with ", word(Other)]).
tacte_proof:phrasing(no_doer(Word), ["after \"by\", ", word(Word), " need not name who did it"]).
tacte_proof:phrasing(said_of_some(First, Last), ["the text says it only of ", span(First, Last)]).
tacte_proof:phrasing(other_ones(First, Last), [span(First, Last), " need not be the same ones"]).
tacte_proof:phrasing(another_did(First, Last),
                     ["that ", span(First, Last), " did so rules out nobody else"]).
tacte_proof:phrasing(one_of_several(Noun), ["there may be more than one ", word(Noun)]).
