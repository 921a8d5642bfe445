:- module(tacte_positions, [position_mark/2]).

/** <module> The marks that a phrase has from its place in the sentence */

:- use_module(quantities).
:- use_module('../text').
:- use_module('../../../ontology/clause_words', [free_choice_word/1]).
:- use_module('../../../ontology/deadlines', [last_day/1]).
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/logic_words', [permitting_modal/1]).
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/denial_words', [emphatic_phrase/2]).
:- use_module('../../../ontology/preconditions').
:- use_module('../../../ontology/reversals', [lapsing_verb/1, revoking_verb/1]).
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/tie_words', [order_degree/1, ordering_word/2]).
:- use_module(attachment).
:- use_module(determiners).
:- use_module(factuality/factuality).
:- use_module(ellipses).
:- use_module(mentions/names).
:- use_module(phrases).

%!  position_mark(+Word, ?Mark) is nondet.
%   The phrase at Word has this Mark, such as `aside`, `fronted` or `doubtful`.
position_mark(Word, aside) :-
    dep(Head, Relation, Word), set_off(Word),
    (   Word > Head -> Relation \== nsubj
    ;   extent(Word, _, Last), Next is Last+1, ( pos(Last, punct) ; pos(Next, punct) )
    ->  \+ ( memberchk(Relation, [nsubj, nsubj_pass]),
             \+ ( dep(Head, Relation, Other), Other < Word ) )
    ).
position_mark(Word, at_any_time) :-
    dep(Word, case, Case), lemma(Word, Noun),
    (   dep(Word, det, Any), lemma(Any, Lemma), free_choice_word(Lemma),
        lemma(Case, Preposition), emphatic_phrase(Preposition, Noun), \+ dep(Word, amod, _)
    ;   dep(Word, nmod_poss, Own), pos(Own, pron), lifetime_noun(Noun), \+ dep(Word, compound, _),
        forall(dep(Word, amod, Whole), ( lemma(Whole, Lemma), entire_adjective(Lemma) ))
    ),
    forall(dep(Word, nmod, Span), position_mark(Span, at_any_time)).
position_mark(Word, terms(Preposition)) :-
    lemma(Word, Noun),
    (   on_terms(Preposition, Noun)
    ;   at_will(Preposition, Noun), dep(Verb, obl, Word), dep(Verb, aux, Modal), lower(Modal, Form),
        permitting_modal(Form)
    ),
    preposition(Word, Preposition).
position_mark(Word, lapsed) :-          % "its right to sell lapsed"
    dep(Word, nmod_poss, _), edge(Verb, Relation, Word), lemma(Verb, Lemma),
    (   Relation == nsubj -> lapsing_verb(Lemma)
    ;   memberchk(Relation, [nsubj_pass, obj]), revoking_verb(Lemma)
    ).
position_mark(Word, initial(Lower)) :-
    sentence_of(Word, Word), tag(Word, 'NNS'), lower(Word, Lower).
position_mark(Word, of_order) :-        % "shortly after"
    lower(Word, Form), order_degree(Form), Next is Word+1, lower(Next, Marker),
    ordering_word(Marker, _).
position_mark(Word, last_day) :-
    lower(Word, Day), Before is Word-1, last_day([Last, Day]), lower(Before, Last).
position_mark(Word, after_its_verb) :- dep(Verb, advmod, Word), Verb < Word.
position_mark(Word, opening) :- sentence_of(Word, Word), tag(Word, 'NNP').
position_mark(Word, postposed) :- dep(Noun, amod, Word), Noun < Word, set_off(Word).
position_mark(Word, reflexive) :- pos(Word, pron), lower(Word, Form), reflexive_form(Form).
position_mark(Word, capitalized(Lower)) :-
    \+ is_name(Word), lower(Word, Lower), \+ form(Word, Lower), dep(Noun, _, Word), Noun > Word,
    \+ dep(Word, _, _), \+ clausal(Noun).
position_mark(Word, doubtful) :- dep(Word, case, _), doubtful_phrase(Word).
position_mark(Word, after(Lemma)) :-
    once(dep(Word, case, Case)), Case < Word, Before is Case-1, lemma(Before, Lemma).
position_mark(Word, partitive) :- \+ nucleus(Word, Word), nucleus(Word, Noun), referential(Noun).
position_mark(Word, counts(Noun)) :-
    (   elided_noun(Word, Noun) -> true
    ;   pos(Word, num), edge(Verb, _, Word), lemma(Verb, Lemma), casualty_verb(Lemma), Noun = person
    ).
position_mark(Word, stands_for(Noun)) :- unsaid_noun(Word, Noun).
position_mark(Word, beyond) :-          % it may be part of an aside that the parser cut short
    dep(Head, _, Word), Word-Head > 3,
    once(( between(Head, Word, Comma), tag(Comma, Tag), ( Tag == ',' ; Tag == (:) ),
           Next is Comma+1, pos(Next, Pos), Pos \== propn, Pos \== num,
           \+ ( Pos == adj, Before is Comma-1, pos(Before, adj) ) )).
position_mark(Word, any) :- dep(Word, det, Any), lower(Any, Form), free_choice_word(Form).
position_mark(Word, collective) :- lemma(Word, Noun), collective_noun(Noun), \+ nucleus(Word, Word).
position_mark(Word, capped) :-
    phrase_quantity(Word, quantity(_, _, _, First-_)), lemma(First, Only), only_word(Only).
position_mark(Word, trailing) :- dep(Head, _, Word), Head < Word, clausal(Head), set_off(Word).
position_mark(Word, possessive) :-      % "than Bolt's"
    dep(Word, case, Case), tag(Case, 'POS'), \+ dep(_, nmod_poss, Word).
position_mark(Word, fronted) :-
    dep(Head, Relation, Word), Word < Head, memberchk(Relation, [obl, obl_npmod, advcl]),
    extent(Word, First, _), sentence_of(First, First).
position_mark(Word, parted) :-
    once(( dep(Word, nmod_poss, _), edge(Verb, _, Word), lemma(Verb, Lemma), parting_verb(Lemma) )).
position_mark(Word, bare) :-
    tag(Word, 'NN'), \+ dep(Word, det, _), \+ dep(Word, nmod_poss, _), \+ quantity_of(Word, _).
