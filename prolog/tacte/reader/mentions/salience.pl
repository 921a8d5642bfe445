:- module(tacte_salience, [passed_over/4, speech_word/1]).

/** <module> Which of the mentions that agree with a pronoun cannot be meant */

:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../grammar').
:- use_module('../phrases').
:- use_module('../../../../ontology/function_words', [site_preposition/1]).
:- use_module(agreement).
:- use_module(descriptions).
:- use_module(names).
:- use_module(participants).
:- use_module(pronouns).

%!  passed_over(+Pronoun, +Kind, +Candidates, +Rival) is nondet.
%   A reader passes over this one of the Candidates: the source in "..., her agent said", the role
%   in "worked as a nurse", the hearer when the speaker goes on, and whatever cannot do or undergo
%   what is told.
passed_over(Word, Kind, Candidates, Rival) :-
    memberchk(Kind, [male, female]),
    \+ is_name(Rival), \+ pos(Rival, pron), \+ apposed_name(Rival, _),
    (   dep(Verb, nsubj, Rival)
    ->  speech_word(Verb), dep(Verb, ccomp, Report), Report < Rival, \+ speaks(Word)
    ;   ( marked_by(Rival, case, capacity) ; preposition(Rival, Site), site_preposition(Site) )
    ->  true
    ;   speaks(Word), member(Subject, Candidates), speaks(Subject),
        ( is_name(Subject) ; apposed_name(Subject, _) ; pos(Subject, pron) )
    ),
    !.
passed_over(Word, Kind, Candidates, Rival) :-           % "Dr Chen met Mrs Abara. She thanked him."
    memberchk(Kind-Other, [male-female, female-male]), is_name(Rival),
    fullest_name(Rival, Full), \+ name_gender(Full, _),
    once(( member(Known, Candidates), is_name(Known), name_gender(Known, Kind) )),
    sentence_of(Word, First), sentence(_, First, Last),
    once(( between(First, Last, Pronoun), pronoun_kind(Pronoun, Other) )),
    !.
passed_over(Word, thing, _, Rival) :-                   % "its director" is no week's
    dep(Noun, nmod_poss, Word), personal(Noun), lifeless(Rival),
    \+ ( lemma(Rival, Made), noun_class(Made, Class), memberchk(Class, [work, artifact, event]) ),
    !.
passed_over(Word, thing, _, Rival) :-
    dep(Verb, nsubj, Word), lemma(Verb, Lemma),
    once(( speech_verb(Lemma) ; intention_verb(Lemma) )),
    \+ is_subject(Rival),
    \+ ( rivals_kind(firm, Rival), \+ ( dep(Earlier, _, Rival), speech_word(Earlier) ) ),
    !.
passed_over(Word, Kind, _, Rival) :-
    memberchk(Kind, [thing, plural]),
    dep(Verb, Relation, Word), lemma(Verb, Lemma),
    (   Relation == nsubj
    ->  once(( agent_verb(Lemma) ; speech_verb(Lemma) )), lifeless(Rival)
    ;   memberchk(Relation, [obj, nsubj_pass]), thing_verb(Lemma),
        dep(_, nsubj, Rival), acts(Rival)
    ).

lifeless(Mention) :-
    pos(Mention, noun), \+ is_subject(Mention), \+ may_be_body(Mention),
    lemma(Mention, Noun), noun_class(Noun, Class),
    ( memberchk(Class, [artifact, work, event, time, other]) -> true
    ; Class == place, definite(Mention) ).

acts(Mention) :-
    (   dep(Verb, nsubj, Mention), lemma(Verb, Lemma), agent_verb(Lemma)
    ;   name_kind(Mention, organization), \+ dep(Mention, det, _)
    ;   pos(Mention, noun), ( personal(Mention) ; may_be_body(Mention) )
    ),
    !.

speaks(Word) :-
    dep(Verb, nsubj, Word),
    speech_word(Verb),
    !.

%!  speech_word(+Verb) is semidet.
speech_word(Verb) :-
    lemma(Verb, Lemma),
    speech_verb(Lemma).
