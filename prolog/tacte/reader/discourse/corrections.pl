:- module(tacte_corrections, [disowned/1, disputed/2, cleared/1]).

/** <module> Corrections, retractions and disputes

A cue near a statement may point back at it with a pronoun. A cue farther off must share its words,
and is found through an index.
*/

:- use_module('../../text').
:- use_module('../factuality/frames').
:- use_module('../factuality/negation').
:- use_module('../verb_groups').
:- use_module(counterparts).
:- use_module(cues).
:- use_module(links).
:- use_module(second_thoughts).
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
    ;   denied_elsewhere(Word)
    ;   finding_withdrawn(Word)
    ;   talked_about(Word)
    ),
    !.

% "They found a particle. The paper was withdrawn."
finding_withdrawn(Word) :-
    word_of_class(discovering_verb, Word),
    following(Word, 2, Sentence),
    sentence_word(Sentence, Cue), Cue > Word,
    word_of_class(withdrawing_verb, Cue), \+ negator(Cue, _),
    patient_of(Cue, Matter), word_of_class(statement_noun, Matter).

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
    ;   talked_about(Clause)
    ;   evidence_against(Clause)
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

% What a source itself calls false is no dispute of the source, unless "but" or "which" adds it.
within_report(Cue, Clause) :-
    (   Cue =< Clause
    ->  true
    ;   descendant(Clause, Cue),
        \+ ( descendant(Clause, Aside), Aside \== Clause, descendant(Aside, Cue),
             (   joined(Aside, contrast)
             ;   after_pause(Aside),
                 ( \+ dep(_, conj, Aside) ; word_of_class(discovering_verb, Aside) )
             ) )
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
        (   word_of_class(arrangement_noun, Matter)
        ;   party(Clause, Party), same_thing(Party, Matter)
        )
    ),
    \+ negator(Cue, _).

% Notices

corrected_by_notice(Clause) :-
    \+ in_notice(Clause),
    (   sharing_words(notice_key, Clause, _)
    ;   next_said(Clause, Next),
        in_notice(Next),
        sentence_word(Next, Word),
        (   pronoun(Word), dep(_, nsubj, Word)
        ;   lower(Word, Form), backward_word(Form), pos(Word, adv)
        ;   descendant(Clause, Own), content_lemma(Own, Lemma), lemma(Word, Lemma)
        )
    ).

notice_key(First, Key) :-
    sentence_of(First, First),
    in_notice(First),
    sentence_key(First, Key).

in_notice(Word) :-
    (   sentence_of(Word, First)
    ;   sentence_of(Word, Start), between(1, 4, Step), Colon is Start+Step, form(Colon, :),
        First is Colon+1
    ;   block_of(Word, Block),
        block_under(Block, _, First, _)
    ),
    phrase_from(notice_phrase, First, _),
    !.
