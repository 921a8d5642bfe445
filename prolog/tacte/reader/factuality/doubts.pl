:- module(tacte_doubts, [discredited/1, doubtful/1, disowned/1]).

/** <module> How a text casts doubt on a report, on a source or on its own sentence */

:- use_module('../../text').
:- use_module('../verb_groups').
:- use_module(negation).
:- use_module('../../../../ontology/factuality').

%!  discredited(+Verb) is semidet.
%   The text casts doubt on the report or verdict that Verb names, or on its source.
discredited(Verb) :-
    (   discrediting_modifier(Verb)
    ;   edge(Verb, Relation, Source),
        memberchk(Relation, [nsubj, obl_agent]),
        doubtful(Source)
    ;   ( Governor = Verb ; dep(Verb, xcomp, Governor) ),
        dep(Governor, obl, Noun),
        lemma(Noun, Lemma),
        memberchk(Lemma, [error, mistake, jest, torture, duress])
    ;   lemma(Verb, say),                   % "it is said that" is hearsay
        dep(Verb, nsubj_pass, _),
        \+ dep(Verb, obl_agent, _)
    ;   sequel(Verb, Later),
        retracts(Later)
    ),
    !.

sequel(Verb, Later) :-
    dep(Verb, Relation, Later),
    Later > Verb,
    (   memberchk(Relation, [conj, advcl, parataxis])
    ;   Relation == ccomp,
        dep(Verb, ccomp, Complement),
        Complement < Later
    ).
sequel(Verb, Later) :-
    dep(Verb, ccomp, Complement),
    dep(Complement, Relation, Later),
    memberchk(Relation, [advcl, acl_relcl, conj]),
    ( coordinator(Later, but) ; dep(Later, _, Which), lemma(Which, which) ).
sequel(Verb, Later) :-
    dep(Verb, ccomp, Complement),
    dep(Complement, _, Noun),
    dep(Noun, acl_relcl, Later),
    ( lemma(Later, deny) ; lemma(Later, Lemma), memberchk(Lemma, [true, untrue]) ).
sequel(Verb, Later) :-
    root(Sentence, Verb),
    sentence(_, Sentence, Last),
    Next is Last+1,
    root(Next, Later).

% "But that was false", "which proved untrue", "but he had not".
retracts(Clause) :-
    (   Predicate = Clause
    ;   dep(Clause, xcomp, Predicate)
    ),
    lemma(Predicate, Lemma),
    (   retracting_word(Lemma)
    ;   dep(Predicate, obj, Object),
        lemma(Object, Noun),
        (   memberchk(Noun, [correction, retraction])
        ;   memberchk(Lemma, [deny, dispute]),
            memberchk(Noun, [it, this, that, which, claim, charge, allegation, accusation, report])
        )
    ;   memberchk(Lemma, [be, have, do, true]),
        group_negator(Predicate, _),
        \+ ( dep(Predicate, Relation, _), memberchk(Relation, [obj, obl, xcomp, expl]) )
    ).

%!  doubtful(+Source) is semidet.
%   What Source says is only claimed. "Some historians" and "one version" imply that others differ.
doubtful(Source) :-
    lemma(Source, Lemma),
    (   doubtful_source(Lemma)
    ;   discrediting_modifier(Source)
    ;   dep(Source, Relation, Modifier),
        memberchk(Relation, [det, amod, nummod]),
        lower(Modifier, Form),
        (   memberchk(Form, [some, certain])
        ;   memberchk(Form, [one, another, other, early, earlier, popular]),
            memberchk(Lemma, [account, version, report, source])
        )
    ),
    !.

discrediting_modifier(Word) :-
    dep(Word, Relation, Modifier),
    memberchk(Relation, [advmod, amod, compound, nmod_poss]),
    lower(Modifier, Form),
    discrediting_word(Form).

%!  disowned(+Word) is semidet.
%   The writer sets down the sentence of Word only to question it.
disowned(Word) :-
    finite(Word),
    sentence_of(Word, Sentence),
    sentence(_, Sentence, Last),
    (   labelled_doubtful(Sentence)
    ;   root(Sentence, Word),
        ( flagged(Word) ; Next is Last+1, takes_back(Next) )
    ),
    !.

% "Myth: ..."
labelled_doubtful(First) :-
    Colon is First+1,
    form(Colon, :),
    lemma(First, Label),
    ( doubtful_source(Label) ; retracting_word(Label) ).

% "... in 1714 (disputed)."
flagged(Root) :-
    descendant(Root, Flag),
    lower(Flag, Form),
    memberchk(Form, [disputed, dubious, unconfirmed, unverified, apocryphal]),
    After is Flag+1,
    form(After, Bracket),
    memberchk(Bracket, [')', ']']).

% "That is a lie." "Or so he claims."
takes_back(Sentence) :-
    root(Sentence, Root),
    (   lower(Sentence, or), So is Sentence+1, lower(So, so)
    ;   dep(Root, cop, _),
        dep(Root, nsubj, Subject),
        lower(Subject, Pronoun),
        memberchk(Pronoun, [that, this]),
        \+ dep(Root, ccomp, _),
        lemma(Root, Lemma),
        (   negator(Root, _)
        ->  Lemma == true
        ;   memberchk(Lemma, [lie, myth, false, untrue, incorrect, unfounded])
        )
    ).
