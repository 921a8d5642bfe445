:- module(tacte_cues, [cue/2]).

/** <module> The words that take a statement back without repeating it */

:- use_module('../../text').
:- use_module('../factuality/frames').
:- use_module('../factuality/negation').
:- use_module('../verb_groups').
:- use_module(links).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/discourse').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/rewording_words', [mishap_verb/1]).

%!  cue(+Word, ?Force) is nondet.
%   Force is `outright` if Word takes back even the writer's own statement, and `report` if it
%   counts only against a source.
cue(Word, Force) :-
    starts_clause(Word),
    opening_cue(Word, Force).
cue(Word, Force) :-
    lemma(Word, Lemma),
    \+ ( dep(_, amod, Word), \+ anaphoric_word(Lemma) ),
    predicate_cue(Lemma, Word, Force).

starts_clause(Word) :-
    (   sentence_of(Word, Word)
    ->  true
    ;   Before is Word-1,
        pos(Before, punct)
    ).

opening_cue(Word, outright) :-
    phrase_from(correcting_phrase, Word, _),
    ( sentence_of(Word, Word) ; \+ pos(Word, noun), \+ pos(Word, verb), \+ in_quotation(Word) ),
    \+ answers_question(Word).
opening_cue(Word, outright) :-
    phrase_from(refusing_answer, Word, Last),
    stands_alone(Word, Last),
    \+ answers_question(Word),
    \+ answers_other_key(Word).
opening_cue(Word, report) :-
    phrase_from(reality_phrase, Word, _).

in_quotation(Word) :-
    Before is Word-1,
    tag(Before, '``').

answers_question(Word) :-
    sentence_of(Word, Word),
    (   block_of(Word, Word), block_under(Word, speaker, Label, _)
    ->  Before is Label-1
    ;   Before is Word-1
    ),
    form(Before, ?).

% "Smoker: No" says nothing of the line above it, and "Verdict: False" does.
answers_other_key(Word) :-
    block_of(Word, Block),
    once(block_under(Block, Role, From, To)),
    memberchk(Role, [key, speaker]),
    \+ ( between(From, To, Label), word_of_class(judgement_noun, Label) ),
    \+ named_at(From, _, _, person).

% The phrase is a whole sentence, fills a bracket, or ends a sentence after a colon or a dash.
stands_alone(First, Last) :-
    Before is First-1,
    After is Last+1,
    (   \+ sentence_of(First, First), tag(Before, '-LRB-')
    ->  tag(After, '-RRB-')
    ;   ( sentence_of(First, First) ; tag(Before, :) ),
        \+ ( sentence_word(First, Word), Word > Last, \+ pos(Word, punct) )
    ).

predicate_cue(Lemma, Word, Force) :-
    retracting_word(Lemma),
    predicate(Word, Clause),
    \+ negator(Clause, _),
    \+ negator(Word, _),
    \+ ( pos(Word, verb), lower(Word, Form), posture_form(Form) ),
    \+ ( tag(Word, 'VBG'), dep(Word, obl, Place), \+ marked(Place, topic) ),
    \+ ( mishap_verb(Lemma), verb_group(Word, _, _, active, _), \+ edge(Word, obj, _) ),
    \+ ( Clause \== Word, word_of_class(turning_verb, Clause) ),
    \+ ( edge(Word, obj, Thing), \+ stands_for_statement(Thing) ),
    ( patient_of(Word, Matter), demonstrative(Matter) -> Force = outright ; Force = report ).
predicate_cue(Lemma, Word, outright) :-
    unreal_noun(Lemma),
    pos(Word, noun),
    predicate(Word, Clause),
    \+ negator(Clause, _),
    \+ negator(Word, _),
    \+ ( dep(Word, Relation, _), memberchk(Relation, [acl, ccomp, nmod, nmod_poss]) ),
    \+ ( dep(Word, amod, Praise), word_of_class(merit_word, Praise) ),
    subject_of(Word, Matter),
    demonstrative(Matter).
predicate_cue(Lemma, Word, Force) :-
    ( truth_word(Lemma) -> true ; pos(Word, verb), word_of_class(truth_word, Word) ),
    negator(Word, _),
    \+ ( dep(Word, Relation, _), memberchk(Relation, [ccomp, advcl, nmod]) ),
    \+ ( dep(Word, obj, Thing), \+ stands_for_statement(Thing) ),
    ( patient_of(Word, Matter) ; subject_of(Word, Matter) ; dep(Word, advmod, Matter) ),
    (   demonstrative(Matter)
    ->  Force = outright
    ;   word_of_class(statement_noun, Matter),
        Force = report
    ).
predicate_cue(_, Word, Force) :-
    pos(Word, verb),
    word_of_class(disputing_verb, Word),
    verb_group(Word, _, _, _, Modals), Modals == [],
    \+ negator(Word, _),
    \+ ( dep(Word, Relation, _), memberchk(Relation, [ccomp, xcomp]) ),
    (   ( edge(Word, obj, Matter) ; edge(Word, nsubj_pass, Matter) ; dep(Matter, acl, Word) )
    ->  (   demonstrative(Matter), ( \+ tag(Matter, 'PRP') ; effect(Word, that, denies, _) )
        ->  Force = outright
        ;   stands_for_statement(Matter),
            Force = report
        )
    ;   word_of_class(dissenting_verb, Word),
        Force = report
    ).
predicate_cue(Lemma, Word, report) :-         % "but he had not"
    standing_in_verb(Lemma),
    group_negator(Word, _),
    \+ ( dep(Word, Relation, _), memberchk(Relation, [obj, obl, xcomp, ccomp, expl]) ).
predicate_cue(Lemma, Word, report) :-         % "issued a correction", "showed otherwise"
    dissent_word(Lemma),
    dep(Verb, Relation, Word),
    memberchk(Relation, [obj, advmod, xcomp, nsubj_pass]),
    Verb < Word,
    \+ negator(Verb, _).
predicate_cue(Lemma, Word, report) :-
    (   doubting_reaction(Lemma)
    ->  \+ negator(Word, _)
    ;   evidence_noun(Lemma)
    ->  negator(Word, _)
    ;   unreliable_circumstance(Lemma)
    ->  dep(Verb, _, Word),
        word_of_class(apology_verb, Verb)
    ;   anaphoric_word(Lemma),          % "no such payment"
        dep(Noun, _, Word),
        pos(Noun, noun),
        negator(Noun, _)
    ).

predicate(Word, Clause) :-
    (   dep(Above, xcomp, Word)
    ->  Clause = Above
    ;   verb_group(Word, _, _, _, _),
        Clause = Word
    ).

% "That", "none of it", "this claim".
demonstrative(Matter) :-
    (   word_of_class(anaphoric_word, Matter)
    ->  \+ ( dep(Matter, nmod, Whole), \+ demonstrative(Whole) ),
        \+ ( tag(Matter, 'WDT'), dep(Clause, _, Matter),
             (   \+ after_pause(Clause)
             ;   dep(Noun, acl_relcl, Clause), word_of_class(statement_noun, Noun)
             ) )
    ;   word_of_class(statement_noun, Matter),
        dep(Matter, det, Determiner),
        word_of_class(anaphoric_word, Determiner)
    ).
