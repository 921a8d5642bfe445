:- module(tacte_counterparts, [denied_elsewhere/1, gainsaid/1]).

/** <module> Where a text says the same thing otherwise */

:- use_module('../../text').
:- use_module('../../theories/words/lexicon', [opposite/3]).
:- use_module('../factuality/frames').
:- use_module('../factuality/negation').
:- use_module('../verb_groups', [marker/2]).
:- use_module(links).
:- use_module('../../../../ontology/discourse').
:- use_module('../../../../ontology/factuality').

%!  denied_elsewhere(+Clause) is semidet.
%   The text repeats Clause to deny it or to call it false.
denied_elsewhere(Clause) :-
    counterpart(Clause, Other),
    denied_clause(Other),
    same_polarity(Clause, Other),
    !.

%!  gainsaid(+Clause) is nondet.
%   Another clause denies Clause, or has the opposite polarity, another number or another quality.
gainsaid(Clause) :-
    counterpart(Clause, Other),
    (   denied_clause(Other)
    ->  same_polarity(Clause, Other)
    ;   \+ same_polarity(Clause, Other),
        ( denied_for_good(Other) -> true ; \+ differing_circumstance(Clause, Other) )
    ;   other_number(Clause, Other),
        \+ differing_circumstance(Clause, Other)
    ).
gainsaid(Clause) :-
    pos(Clause, adj),
    lemma(Clause, Lemma),
    opposite(adj, Lemma, Opposite),
    related_clause(Clause, Opposite, Other),
    same_parties(Clause, Other),
    same_polarity(Clause, Other).
gainsaid(Clause) :-                     % "The video showed that it was red."
    dep(Clause, cop, _),
    (   next_said(Clause, Next), root(Next, Verb)
    ;   dep(Report, ccomp, Clause), dep(Report, conj, Verb)
    ),
    subject_of(Verb, Evidence),
    word_of_class(evidence_noun, Evidence),
    dep(Verb, ccomp, Other),
    dep(Other, cop, _),
    \+ ( lemma(Clause, Lemma), lemma(Other, Lemma) ),
    same_parties(Clause, Other).

gainsaid(Clause) :-                     % "He said so, but the records show ..."
    dep(Report, ccomp, Clause),
    (   dep(Report, conj, Verb) ; next_said(Clause, Next), root(Next, Verb) ),
    joined(Verb, contrast),
    subject_of(Verb, Evidence),
    word_of_class(evidence_noun, Evidence).

counterpart(Clause, Other) :-
    lemma(Clause, Lemma),
    related_clause(Clause, Lemma, Other),
    \+ dep(_, amod, Other), \+ ( marker(Other, Marker), subordinator(Marker, conditional) ),
    same_parties(Clause, Other).

same_parties(Clause, Other) :-
    (   dep(Clause, obj, One), dep(Other, obj, Two)
    ->  may_corefer(One, Two),
        \+ ( subject_of(Clause, Doer), subject_of(Other, Rival), \+ may_corefer(Doer, Rival) )
    ;   party(Clause, One), party(Other, Two), may_corefer(One, Two)
    ->  true
    ).

may_corefer(One, Two) :-
    (   same_thing(One, Two)
    ->  true
    ;   ( pronoun(One) ; pronoun(Two) ; word_of_class(negative_word, Two) ),
        near(One, Two)
    ->  true
    ).

same_polarity(Clause, Other) :-
    own_polarity(Clause, Polarity),
    own_polarity(Other, Own),
    Own == Polarity.

% "Denied selling it", "reports that it sold them are false", "it is not true that it sold them".
denied_clause(Clause) :-
    dep(Governor, Relation, Clause),
    memberchk(Relation, [ccomp, xcomp, csubj, acl, acl_relcl]),
    (   pos(Governor, noun), word_of_class(statement_noun, Governor)
    ->  edge(Verdict, _, Governor)
    ;   Verdict = Governor
    ),
    (   negator(Verdict, _)
    ->  word_of_class(truth_word, Verdict)
    ;   effect(Verdict, that, denies, _)
    ;   word_of_class(retracting_word, Verdict)
    ;   Verdict \== Governor, word_of_class(disputing_verb, Verdict)
    ),
    !.

other_number(Clause, Other) :-
    dep(Clause, Relation, One), dep(One, nummod, Number),
    dep(Other, Relation, Two), dep(Two, nummod, Rival),
    lemma(One, Noun), lemma(Two, Noun),
    \+ ( lemma(Number, Same), lemma(Rival, Same) ).

% Other is set at a time or a place that Clause does not name.
differing_circumstance(Clause, Other) :-
    dep(Other, Relation, Setting),
    memberchk(Relation, [obl, obl_tmod]),
    lemma(Setting, Lemma),
    \+ ( descendant(Clause, Word), lemma(Word, Lemma) ).
