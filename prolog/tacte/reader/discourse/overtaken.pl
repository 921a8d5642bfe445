:- module(tacte_overtaken, [overtaken/2]).

/** <module> What happened or held, but is not the last word */

:- use_module('../../text').
:- use_module('../../theories/words/lexicon', [opposite/3, event_noun/2, noun_class/2]).
:- use_module('../factuality/contexts').
:- use_module('../factuality/frames').
:- use_module('../factuality/modes').
:- use_module('../factuality/negation').
:- use_module('../time/mentions', [time_at/2]).
:- use_module('../verb_groups').
:- use_module(links).
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/function_words', [only_word/1]).
:- use_module('../../../../ontology/denial_words', [attending_verb/2]).
:- use_module('../../../../ontology/reversals').

%!  overtaken(+Word, -Cue) is semidet.
%   What the verb, copular complement or apposed noun Word tells is not the last word, as the word
%   Cue shows: a refusal, failure or negation was for one occasion or was reversed, a state or a
%   plan has ended or changed, or a count has.
overtaken(Word, Cue) :-
    memo(Word, first_cue(Word, Found)),
    Cue = Found.

first_cue(Word, Cue) :-
    (   clause_or_above(Word, Clause),
        ( adverbial(passing_phrase, Clause, Cue) ; ended(Clause, Cue) )
    ;   tense_of(Word, past),
        clause_phrase(ending_marker, Word, Cue)
    ;   dep(_, appos, Word), descendant(Word, Cue), word_of_class(ending_marker, Cue),
        \+ ( dep(Word, acl_relcl, Clause), descendant(Clause, Cue) )
    ;   dep(Cue, xcomp, Word), word_of_class(former_habit_verb, Cue),
        verb_group(Cue, past, none, active, _), \+ dep(Cue, obj, _)
    ;   setback(Word), \+ is_condition(Word),
        ( one_occasion(Word, Cue) ; relented(Word, Cue) ; done_after_all(Word, Cue) )
    ;   counted(Word, Noun),
        recounted(Word, Noun, Cue)
    ),
    !.

% "Refused to lend" is one matter, and so is "her husband, Bob".
clause_or_above(Word, Word).
clause_or_above(Word, Clause) :-
    dep(Above, xcomp, Word),
    clause_or_above(Above, Clause).
clause_or_above(Word, Noun) :-
    dep(Noun, appos, Word),
    pos(Noun, noun).

adverbial(Class, Word, Cue) :-
    (   clause_phrase(Class, Word, Cue)
    ;   dep(First, conj, Word),
        \+ dep(Word, nsubj, _),
        \+ clause_phrase(afterwards_word, Word, _),
        \+ ( dep(Word, cc, Link), word_of_class(contrast_word, Link) ),
        clause_phrase(Class, First, Cue),
        Cue < First
    ).

happened(Word) :-
    status(Word, pos-Mode),
    actual(Mode).

% Refusals, failures and negations

setback(Word) :-
    (   status(Word, neg-_)
    ;   word_of_class(setback_word, Word)
    ;   effect(Word, infinitive, implies(neg, _), _)
    ;   dep(Word, Relation, Helper), memberchk(Relation, [aux, advmod]), group_negator(Word, Helper)
    ),
    !.

is_condition(Word) :-
    dep(_, advcl, Word), marker(Word, Marker), subordinator(Marker, conditional).

one_occasion(Word, Cue) :-
    clause_or_above(Word, Clause),
    (   \+ tense_of(Clause, present),
        adverbial(occasion_phrase, Clause, Cue),
        \+ ( Not is Cue-1, group_negator(Clause, Not), sentence_of(Not, Not) )
    ;   descendant(Clause, Cue),
        numbered_occasion(Cue)
    ).

numbered_occasion(Noun) :-
    word_of_class(occasion_noun, Noun),
    dep(Noun, Relation, Modifier),
    memberchk(Relation, [amod, det, nummod]),
    lower(Modifier, Form),
    ( ranking_word(Form), \+ only_word(Form) ; singling_word(Form) ),
    !.

relented(Word, Cue) :-
    (   sentence_after(Word, 3, Sentence),
        sentence_word(Sentence, Cue)
    ;   party(Word, Party),
        lemma(Party, Lemma),
        indexed(relenting_party, Word, Lemma, Cue)
    ),
    Cue > Word,
    \+ clause_or_above(Cue, Word),
    turn_of_events(Word, Cue).

relenting_party(Word, Lemma) :-
    word_of_class(relenting_word, Word),
    \+ dep(Word, obj, _),
    \+ dep(Word, xcomp, _),
    subject_of(Word, Subject),
    lemma(Subject, Lemma).

turn_of_events(Word, Cue) :-
    (   word_of_class(relenting_word, Cue)
    ->  (   verb_group(Cue, _, _, _, _)
        ->  happened(Cue),
            ( shares_party(Word, Cue) ; patient_of(Cue, Patient), stands_for_clause(Patient, Word) )
        ;   host(Cue, Host),
            happened(Host)
        )
    ;   finite(Cue), \+ about_the_object(Word, Cue),
        (   clause_phrase(outcome_phrase, Cue, _), shares_party(Word, Cue)
        ;   clause_phrase(outcome_phrase, Cue, Sign), word_of_class(retrying_word, Sign)
        ;   dep(Cue, _, Noun), numbered_occasion(Noun)
        ;   elliptical(Cue)
        ;   went_on(Word, Cue)
        ),
        happened(Cue),
        \+ of_another(Word, Cue),
        \+ ( ( Result = Cue ; dep(Cue, conj, Result) ), setback(Result) )
    ).

% "Did not attend the meeting, which went ahead anyway"
about_the_object(Word, Cue) :-
    dep(Word, obj, Object), dep(Object, acl_relcl, Cue),
    \+ ( dep(Cue, Relation, _), memberchk(Relation, [obj, nsubj_pass]) ),
    lemma(Word, Verb), attending_verb(Verb, object).

% After a setback in the past, the story goes on with "but", or with the same party at a later time.
went_on(Word, Cue) :-
    \+ ( clause_or_above(Word, Clause), verb_group(Clause, Form, _, _, _),
         memberchk(Form, [present, future]) ),
    \+ denied_for_good(Word),
    \+ ( negator(Word, Negator), \+ group_negator(Word, Negator) ),
    \+ dep(_, acl_relcl, Cue), \+ ( descendant(Word, Cue), dep(_, advcl, Cue), \+ conceded(Cue) ),
    \+ dep(Cue, ccomp, _),
    (   conceded(Cue), sentence_after(Word, 1, Sentence), sentence_of(Cue, Sentence),
        \+ instead(Word, Cue)
    ;   dated_later(Cue), shares_party(Word, Cue)
    ).

% "Did not impose a fine, but issued a warning" tells of no later time, and of another thing.
instead(Word, Cue) :-
    \+ dated_later(Cue), \+ ( clause_or_above(Word, Clause), dated_later(Clause) ),
    \+ ( dep(Cue, advmod, _) ; dep(Cue, mark, Before), word_of_class(afterwards_word, Before) ),
    dep(Word, obj, Object), dep(Cue, obj, Other), pos(Other, noun), \+ same_thing(Object, Other).

% "The mill was not sold, although the farm was."
of_another(Word, Cue) :-
    dep(Word, advcl, Cue), dep(Cue, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]),
    \+ pos(Subject, pron), \+ shares_party(Word, Cue).

conceded(Clause) :-
    dep(Clause, Relation, Marker),
    memberchk(Relation, [cc, mark, advmod]),
    word_of_class(conceding_marker, Marker).

dated_later(Clause) :-
    (   clause_phrase(afterwards_word, Clause, _)
    ;   dep(Clause, Relation, Time),
        memberchk(Relation, [obl, obl_tmod, advmod]),
        time_at(Time, _)
    ),
    !.

% "But a week later it did."
elliptical(Verb) :-
    word_of_class(standing_in_verb, Verb),
    \+ ( dep(Verb, Relation, _), memberchk(Relation, [obj, xcomp, ccomp, expl]) ).

done_after_all(Word, Cue) :-
    ( Act = Word ; dep(Word, xcomp, Act) ),
    lemma(Act, Lemma),
    related_clause(Act, Lemma, Cue),
    happened(Cue),
    \+ setback(Cue),
    \+ leaves_open(Cue),
    same_matter(Act, Cue).

% A rule or a choice tells of no one deed.
leaves_open(Clause) :-
    (   dep(Clause, advcl, Condition), marker(Condition, Marker), subordinator(Marker, generic)
    ;   dep(Clause, _, Party), dep(Party, conj, Other), joined(Other, either)
    ;   tense_of(Clause, present), aspect_of(Clause, none), subject_of(Clause, Subject),
        \+ dep(Subject, det, _), tag(Subject, 'NNS')
    ),
    !.

% States and plans

ended(Word, Cue) :-
    clause_name(Word, Name),
    ending(Name, Ending),
    related_clause(Word, Ending, Cue),
    \+ ( pos(Cue, noun), lemma(Cue, Ending), post_leaving_verb(Ending) ),       % "is on leave"
    comes_after(Cue, Ending, Word, Name), \+ beside_the_matter(Word, Cue),
    happened(Cue),
    same_matter(Word, Cue).
ended(Word, Cue) :-
    lemma(Word, Lemma),
    related_clause(Word, Lemma, Cue),
    Cue > Word,
    status(Cue, neg-Mode),
    actual(Mode),
    status(Word, pos-_),
    \+ leaves_open(Word),
    same_matter(Word, Cue).
ended(Word, Cue) :-
    (   sentence_after(Word, 2, Sentence),
        memo(Sentence, revoking_in(Sentence, Cue))
    ;   ( party(Word, Party), lemma(Party, Lemma) ; lemma(Word, Verb), event_noun(Lemma, Verb) ),
        indexed(revoked_lemma, Word, Lemma, Cue)
    ),
    Cue > Word,
    verb_group(Cue, _, _, _, _),
    happened(Cue),
    revokes(Cue, Word).

% "Has worked there since he left school", "won the seat and returned to work"
beside_the_matter(Word, Cue) :-
    (   dep(_, advcl, Cue), marker(Cue, Marker), earlier_marker(Marker)
    ;   dep(Word, obj, _), \+ word_of_class(post_leaving_verb, Word),
        word_of_class(restoring_word, Cue),
        \+ dep(Cue, obj, _), \+ dep(Cue, nsubj_pass, _),
        \+ ( dep(Word, obj, Object), subject_of(Cue, Subject), same_thing(Object, Subject) )
    ),
    !.

ending(Name, Ending) :-
    (   puts_an_end_to(Ending, Name)
    ;   member(Pos, [verb, adj]), opposite(Pos, Name, Ending)
    ;   once(( post_holding_verb(Name) ; noun_class(Name, person) )), post_leaving_verb(Ending)
    ;   disruption_word(Name), restoring_word(Ending)
    ;   undoing_prefix(Prefix), atom_concat(Prefix, Name, Ending)
    ).

revoking_in(Sentence, Verb) :-
    sentence_word(Sentence, Verb), verb_group(Verb, _, _, _, _), revoking(Verb).

revoked_lemma(Word, Lemma) :-
    verb_group(Word, _, _, _, _),
    revoking(Word),
    patient_of(Word, Patient),
    lemma(Patient, Lemma).

revoking(Verb) :-
    ( word_of_class(revoking_verb, Verb) ; word_of_class(lapsing_verb, Verb) ),
    !.

% The text may tell the end first: "The bridge has reopened. It had been closed since May."
comes_after(Cue, Ending, Word, Name) :-
    (   Cue > Word
    ->  \+ ( pluperfect(Cue), \+ pluperfect(Word) )
    ;   \+ tense_of(Word, present),
        \+ clause_phrase(afterwards_word, Word, _),
        (   pluperfect(Word)
        ;   aspect_of(Cue, perfective), \+ pluperfect(Cue)
        ;   descendant(Cue, Word), \+ dep(_, conj, Word)
        ;   \+ ending(Ending, Name)
        )
    ),
    !.

pluperfect(Word) :-
    verb_group(Word, past, perfective, _, _).

% What one clause is about takes part in the other, and they have no objects that differ.
same_matter(Word, Cue) :-
    (   dep(Word, obj, Object), dep(Cue, obj, Other)
    ->  same_thing(Object, Other)
    ;   pos(Word, adj), pos(Cue, adj), dep(Word, obl, One), dep(Cue, obl, Other),
        marker(One, Marker), marker(Other, Marker), \+ time_at(One, _), pos(One, noun)
    ->  once(( ( Own = One ; dep(One, conj, Own) ), ( Theirs = Other ; dep(Other, conj, Theirs) ),
               same_thing(Own, Theirs) ))               % "negative for flu and positive for strep"
    ;   shares_party(Word, Cue)
    ->  true
    ;   subject_of(Cue, Subject),
        word_of_class(pair_noun, Subject),
        near(Word, Cue)
    ->  true
    ).

revokes(Cue, Word) :-
    \+ ( denied_for_good(Word), tense_of(Word, past) ),
    once(( dep(Cue, obj, _) ; tag(Cue, 'VBN') ; word_of_class(lapsing_verb, Cue) )),
    patient_of(Cue, Patient),
    (   stands_for_clause(Patient, Word)
    ;   pronoun(Patient), tense_of(Word, present), dep(Word, obj, _), near(Word, Patient),
        verb_group(Cue, _, _, passive, _)
    ;   revocable(Word),
        party(Word, Party),
        same_thing(Party, Patient)
    ),
    !.

revocable(Word) :-
    (   word_of_class(arranging_verb, Word)
    ;   \+ pos(Word, verb)
    ;   \+ tense_of(Word, past)
    ;   verb_group(Word, _, _, passive, _)
    ;   dep(Word, obj, _)
    ),
    !.

stands_for_clause(Noun, Word) :-
    (   lemma(Noun, Lemma), lemma(Word, Verb), ( Lemma == Verb ; event_noun(Lemma, Verb) )
    ;   ( word_of_class(arrangement_noun, Noun) ; tag(Noun, 'DT') ),
        near(Word, Noun)
    ),
    !.

% Counts

counted(Word, Noun) :-
    edge(Word, Relation, Noun),
    memberchk(Relation, [nsubj, nsubj_pass, obj, obl]),
    has_number(Noun).

has_number(Noun) :-
    ( pos(Noun, num) ; dep(Noun, nummod, _) ),
    \+ time_at(Noun, _),
    !.

recounted(Word, Noun, Cue) :-
    (   sentence_after(Word, 3, Sentence),
        sentence_word(Sentence, Cue)
    ;   member(Known, [Word, Noun]),
        lemma(Known, Lemma),
        indexed(recounted_lemma, Word, Lemma, Cue)
    ),
    Cue > Word,
    Cue > Noun,
    (   increment(Cue, Added)
    ->  (   \+ pos(Added, noun)
        ;   lemma(Added, Kind), lemma(Noun, Kind)
        ;   host(Added, Host), lemma(Host, Verb), lemma(Word, Verb)
        )
    ;   update(Cue, Tally)
    ->  ( word_of_class(tally_noun, Tally) ; same_thing(Noun, Tally) )
    ;   pos(Cue, num), \+ time_at(Cue, _), near(Word, Cue),       % "and 8 in June"
        dep(Head, Relation, Cue),
        (   Relation == conj, memberchk(Head, [Word, Noun]), \+ dep(Cue, acl, _)
        ;   memberchk(Relation, [nsubj, obj]), word_of_class(adding_verb, Head)
        )
    ->  \+ ( dep(Cue, nmod, Whole), \+ time_at(Whole, _) )
    ;   lemma(Cue, Verb), lemma(Word, Verb),
        counted(Cue, Other),
        ( pos(Other, num) ; lemma(Other, Kind), lemma(Noun, Kind) ),
        ( shares_party(Word, Cue) ; clause_phrase(afterwards_word, Cue, _) )
    ).

recounted_lemma(Cue, Lemma) :-
    (   increment(Cue, Noun)
    ->  ( Known = Noun ; host(Noun, Known) )
    ;   update(Cue, Tally)
    ->  descendant(Tally, Known)
    ),
    content_lemma(Known, Lemma).

% increment(+Cue, -Added): "8 more", "another 8 clerks", "two others".
increment(Cue, Added) :-
    word_of_class(increment_word, Cue),
    \+ ( Next is Cue+1, word_of_class(comparison_marker, Next) ),
    (   dep(Added, Relation, Cue), memberchk(Relation, [amod, det, advmod]), \+ pos(Added, verb)
    ->  \+ pos(Added, adj),
        \+ pos(Added, adv)
    ;   Added = Cue
    ),
    \+ time_at(Added, _),
    \+ dep(Added, cc, _),
    once(( has_number(Added) ; dep(Cue, nummod, _)
         ; member(Step, [-1, 1]), Beside is Cue+Step, pos(Beside, num)
         ; tag(Cue, 'DT') ; dep(_, nsubj, Added), tag(Cue, 'JJR')
         )).

update(Cue, Tally) :-
    word_of_class(updating_verb, Cue),
    verb_group(Cue, _, _, _, _),
    once(patient_of(Cue, Tally) ; subject_of(Cue, Tally)).
update(Cue, Tally) :-
    word_of_class(updating_verb, Cue),
    dep(Cue, obj, Number),
    has_number(Number),
    subject_of(Cue, Tally).
