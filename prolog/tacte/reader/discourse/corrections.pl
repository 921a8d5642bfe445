:- module(tacte_corrections, [disowned/1, disputed/2, cleared/1]).

/** <module> Corrections, retractions and disputes

A cue near a statement may point back at it with a pronoun. A cue farther off must share its words,
and is found through an index.
*/

:- use_module('../../text').
:- use_module('../../theories/words/lexicon', [opposite/3]).
:- use_module('../factuality/frames').
:- use_module('../factuality/negation').
:- use_module('../verb_groups').
:- use_module(links).
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/discourse').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/reversals').

%!  disowned(+Word) is semidet.
%   The text takes back the main clause Word, which it gave in its own voice.
disowned(Word) :-
    ( root(_, Word) ; dep(Root, conj, Word), root(_, Root) ),
    verb_group(Word, _, _, _, _),
    \+ reporting(Word),
    (   following(Word, 1, Sentence),
        indexed(cue_key, Word, in(Sentence), Cue),
        Cue > Word,
        cue(Cue, outright),
        \+ ( dep(Word, conj, Other), Other < Cue, reporting(Other) )
    ;   corrected_by_notice(Word)
    ;   in_the_balance(Word)
    ;   counterpart(Word, Other),
        denied(Other),
        same_polarity(Word, Other)
    ),
    !.

%!  disputed(+Source, +Clause) is semidet.
%   The text disputes or withdraws Clause, which it gave on the word of Source, or of `none`.
disputed(Source, Clause) :-
    (   following(Clause, 3, Sentence),
        indexed(cue_key, Clause, in(Sentence), Cue),
        \+ within_report(Cue, Clause),
        \+ report_between(Clause, Cue)
    ;   integer(Source),
        \+ pronoun(Source),
        lemma(Source, Lemma),
        indexed(cue_key, Clause, by(Lemma), Cue),
        Cue > Clause,
        \+ within_report(Cue, Clause)
    ;   sharing_words(cue_key, Clause, Cue),
        \+ ( sentence_of(Cue, Sentence), sentence_of(Clause, Sentence) )
    ;   corrected_by_notice(Clause)
    ;   in_the_balance(Clause)
    ;   ( Said = Clause ; dep(Clause, conj, Said) ),
        gainsaid(Said)
    ),
    !.

%!  cleared(+Verdict) is semidet.
%   The text undoes the finding of guilt that the word Verdict tells of.
cleared(Verdict) :-
    (   sentence_after(Verdict, 2, Sentence),
        Key = in(Sentence)
    ;   party(Verdict, Party),
        content_lemma(Party, Lemma),
        Key = about(Lemma)
    ),
    indexed(clearing_key, Verdict, Key, Cue),
    Cue > Verdict,
    !.

clearing_key(Cue, Key) :-
    word_of_class(clearing_word, Cue),
    \+ negator(Cue, _),
    ( \+ effect(Cue, that, _, _) -> true ; pos(Cue, verb) ),      % "clear" counts only as a verb
    sentence_key(Cue, Key).

sentence_key(Word, in(Sentence)) :-
    sentence_of(Word, Sentence).
sentence_key(Word, about(Lemma)) :-
    setof(Found, Other^( sentence_word(Word, Other), content_lemma(Other, Found) ), Lemmas),
    member(Lemma, Lemmas).

% Where a cue is looked for

% Word's sentence and up to Reach more, labels aside, and the reply to a speaker's whole turn.
following(Word, Reach, Sentence) :-
    said_after(Word, Reach, Sentence).
following(Word, _, Sentence) :-
    block_of(Word, Turn),
    block(Turn, Last, turn),
    next_said(Last, Sentence).

said_after(Word, _, Sentence) :-
    sentence_of(Word, Sentence).
said_after(Word, Reach, Sentence) :-
    Reach > 0,
    next_said(Word, Next),
    Less is Reach-1,
    said_after(Next, Less, Sentence).

next_said(Word, Sentence) :-
    next_sentence(Word, Next),
    (   block_of(Next, Block), block(Block, _, Kind), memberchk(Kind, [label, heading])
    ->  Kind == label,
        next_said(Next, Sentence)
    ;   Sentence = Next
    ).

% What a source itself calls false is no dispute of the source, unless "but" or "which" adds it.
within_report(Cue, Clause) :-
    (   Cue =< Clause
    ->  true
    ;   descendant(Clause, Cue),
        \+ ( descendant(Clause, Aside), Aside \== Clause, descendant(Aside, Cue),
             ( joined(Aside, contrast) ; after_pause(Aside), \+ dep(_, conj, Aside) ) )
    ).

report_between(Clause, Cue) :-
    sentence_of(Cue, Last),
    next_sentence(Clause, Next),
    said_after(Next, 2, Sentence),
    Sentence < Last,
    root(Sentence, Root),
    ( reporting(Root) ; block_of(Root, Turn), block(Turn, _, turn), Turn > Clause ).

reporting(Word) :-
    (   dep(Word, Relation, Clause),
        memberchk(Relation, [ccomp, xcomp, advcl]),
        frame(Relation, Word, Clause, Frame),
        effect(Word, Frame, Effect, _),
        memberchk(Effect, [reports, claimed, denies])
    ;   dep(Word, obj, Noun),
        word_of_class(statement_noun, Noun)
    ),
    !.

% The sentence of Cue has two content words of Clause.
sharing_words(Keys, Clause, Cue) :-
    setof(Lemma, Word^( descendant(Clause, Word), content_lemma(Word, Lemma), \+ in_name(Word) ),
          Lemmas),
    findall(Found, ( member(Lemma, Lemmas), indexed(Keys, Clause, about(Lemma), Found) ), All),
    msort(All, Sorted),
    nextto(Cue, Cue, Sorted).

% A name counts once.
in_name(Word) :-
    named_at(Word, _, Last, _),
    Word < Last.

% Cues

cue_key(Cue, Key) :-
    once(cue(Cue, _)),
    (   sentence_key(Cue, Key)
    ;   word_of_class(withdrawing_verb, Cue),
        subject_of(Cue, Subject),
        content_lemma(Subject, Lemma),
        Key = by(Lemma)
    ).

% cue(+Word, ?Force): Force is `outright` if Word takes back even the writer's own statement, and
% `report` if it counts only against a source.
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

stands_for_statement(Noun) :-
    ( word_of_class(statement_noun, Noun) ; word_of_class(anaphoric_word, Noun) ),
    !.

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

% What is to come has since been called off, or still depends on something.
in_the_balance(Clause) :-
    tense_of(Clause, future),
    said_after(Clause, 2, Sentence),
    sentence_word(Sentence, Cue),
    Cue > Clause,
    finite(Cue),
    \+ tense_of(Cue, future),
    (   word_of_class(contingent_word, Cue)
    ->  subject_of(Cue, Matter),
        word_of_class(arrangement_noun, Matter)
    ;   ( word_of_class(revoking_verb, Cue) ; effect(Cue, subject, attempted, _) )
    ->  patient_of(Cue, Matter),
        ( word_of_class(arrangement_noun, Matter) ; party(Clause, Party), same_thing(Party, Matter) )
    ),
    \+ negator(Cue, _).

% Notices

corrected_by_notice(Clause) :-
    \+ in_notice(Clause),
    (   sharing_words(notice_key, Clause, _)
    ;   next_said(Clause, Next),
        in_notice(Next),
        sentence_word(Next, Word),
        ( pronoun(Word), dep(_, nsubj, Word) ; descendant(Clause, Own), content_lemma(Own, Lemma), lemma(Word, Lemma) )
    ).

notice_key(First, Key) :-
    sentence_of(First, First),
    in_notice(First),
    sentence_key(First, Key).

in_notice(Word) :-
    (   sentence_of(Word, First)
    ;   block_of(Word, Block),
        block_under(Block, _, First, _)
    ),
    phrase_from(notice_phrase, First, _),
    !.

% The same thing said otherwise

gainsaid(Clause) :-
    counterpart(Clause, Other),
    (   denied(Other)
    ->  same_polarity(Clause, Other)
    ;   \+ same_polarity(Clause, Other),
        \+ differing_circumstance(Clause, Other)
    ;   other_number(Clause, Other),
        \+ differing_circumstance(Clause, Other)
    ).
gainsaid(Clause) :-
    pos(Clause, adj),
    lemma(Clause, Lemma),
    opposite(adj, Lemma, Opposite),
    indexed(predicate_lemma, Clause, Opposite, Other),
    same_parties(Clause, Other),
    same_polarity(Clause, Other).
gainsaid(Clause) :-                     % "The video showed that it was red."
    dep(Clause, cop, _),
    next_said(Clause, Next),
    root(Next, Verb),
    subject_of(Verb, Evidence),
    word_of_class(evidence_noun, Evidence),
    dep(Verb, ccomp, Other),
    dep(Other, cop, _),
    \+ ( lemma(Clause, Lemma), lemma(Other, Lemma) ),
    same_parties(Clause, Other).

counterpart(Clause, Other) :-
    lemma(Clause, Lemma),
    indexed(predicate_lemma, Clause, Lemma, Other),
    Other \== Clause,
    same_parties(Clause, Other).

predicate_lemma(Word, Lemma) :-
    verb_group(Word, _, _, _, _),
    lemma(Word, Lemma).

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
denied(Clause) :-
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
