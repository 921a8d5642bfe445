:- module(tacte_second_thoughts, [talked_about/1, evidence_against/1, borne_out/1]).

/** <module> A later sentence that is about an earlier statement

No list has every way of taking a statement back. So once a text turns to "that figure" or "our
earlier message", the statement stands only if what is said of it is known to be harmless.
*/

:- use_module('../../text').
:- use_module('../factuality/frames').
:- use_module('../factuality/negation').
:- use_module('../verb_groups').
:- use_module(links).
:- use_module('../../../../ontology/discourse').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/reversals').
:- use_module('../../../../ontology/clause_words', [clause_negator/1]).
:- use_module('../../../../ontology/function_words', [weakener/1]).

%!  talked_about(+Clause) is semidet.
%   One of the next two sentences points back at a statement, and is not known to leave it standing.
talked_about(Clause) :-
    next_said(Clause, Next),
    ( Sentence = Next ; next_said(Next, Sentence) ),
    memo(Sentence, once(turns_back(Sentence))),
    !.

turns_back(Sentence) :-
    sentence_word(Sentence, Noun),
    pos(Noun, noun), word_of_class(utterance_noun, Noun),
    (   dep(Noun, _, Pointer), Pointer < Noun
    ;   Pointer is Noun-1, dep(Root, mark, Pointer), root(_, Root)      % "that", misparsed
    ),
    lower(Pointer, Form), backward_word(Form),
    edge(Verb, Relation, Noun), memberchk(Relation, [nsubj, nsubj_pass, obj, obl_npmod]),
    \+ ( dep(Noun, Link, _), memberchk(Link, [acl, acl_relcl, nmod]) ),
    \+ harmless(Verb).

turns_back(Sentence) :-                 % "an error in the preceding line", "we regret the slip"
    sentence_word(Sentence, Fault), word_of_class(fault_word, Fault), \+ negator(Fault, _),
    sentence_word(Sentence, Word),
    (   lower(Word, Form), backward_word(Form), \+ tag(Word, 'DT'), \+ dep(_, mark, Word),
        \+ tag(Word, 'WDT'),
        ( dep(Word, det, _) ; dep(Noun, _, Word), word_of_class(utterance_noun, Noun) )
    ;   dep(Word, _, Fault), word_of_class(apology_verb, Word), tense_of(Word, present)
    ).

turns_back(Sentence) :-                 % "A restatement cut that to $17 million."
    root(Sentence, Verb), subject_of(Verb, Review), word_of_class(revision_noun, Review),
    \+ word_of_class(confirming_word, Verb),
    \+ ( sentence_word(Sentence, Word), word_of_class(unaltered_word, Word) ),
    dep(Verb, obj, Matter),
    stands_for_statement(Matter).

harmless(Verb) :-
    \+ negator(Verb, _),
    (   word_of_class(upholding_word, Verb) ; word_of_class(confirming_word, Verb)
    ;   pos(Verb, num) ; tag(Verb, 'JJR')
    ).

%!  evidence_against(+Clause) is semidet.
%   Right after the reported Clause, and set against it, the text tells what a test or a record
%   shows.
evidence_against(Clause) :-
    word_after(Clause, Word),
    (   ( pos(Word, verb) ; dep(Word, cop, _) ), subject_of(Word, Subject),
        word_of_class(evidence_noun, Subject),
        (   word_of_class(discovering_verb, Word) -> \+ descendant(Clause, Word)
        ;   \+ dep(_, acl_relcl, Word), set_against(Clause, Word)
        )
    ;   word_of_class(transpiring_verb, Word), set_against(Clause, Word)
    ;   word_of_class(unreal_noun, Word), after_pause(Word),
        dep(_, Relation, Word), memberchk(Relation, [appos, obl_npmod, obj]),
        sentence_of(Word, Sentence), sentence_of(Clause, Sentence)
    ),
    \+ borne_out(Clause),
    !.
evidence_against(Clause) :-
    word_after(Clause, Verb), word_of_class(discovering_verb, Verb),
    (   finding(Verb), set_against(Clause, Verb), \+ borne_out(Clause)
    ;   dep(Verb, ccomp, Found),        % "Replays show that it was in fact Molnar's."
        (   descendant(Found, Word), phrase_from(reality_phrase, Word, _)
        ;   finding(Verb), by_another(Clause, Found)
        ;   lower(Found, Form), retracting_word(Form), \+ negator(Found, _)
        )
    ),
    !.

% "He said the dog ate it. The camera showed that he ate it."
by_another(Clause, Found) :-
    Found \== Clause, lemma(Clause, Verb), lemma(Found, Verb),
    dep(Clause, nsubj, One), dep(Found, nsubj, Other), \+ ( lemma(One, Same), lemma(Other, Same) ).

word_after(Clause, Word) :-
    sentence_after(Clause, 1, Sentence), sentence_word(Sentence, Word), Word > Clause.

finding(Verb) :-
    pos(Verb, verb), subject_of(Verb, Subject),
    once(( member(Class, [evidence_noun, authority_noun, statement_noun]),
           word_of_class(Class, Subject)
         ; lower(Subject, Form), first_person(Form) )).

set_against(Clause, Verb) :-
    (   joined(Verb, contrast) ; dep(Report, ccomp, Verb), joined(Report, contrast)
    ;   clause_phrase(conceding_marker, Verb, _)
    ;   marker(Verb, Marker), contrasting_marker(Marker)
    ;   \+ descendant(Clause, Verb),
        (   dep(Verb, _, Word), Word > Verb, holds_a_denial(Word)
        ;   negator(Clause, _), \+ holds_a_denial(Verb)     % "took nothing. Logs show payments"
        )
    ).

holds_a_denial(Head) :-
    descendant(Head, Word), lower(Word, Form), ( negative_word(Form) ; clause_negator(Form) ).

%!  borne_out(+Clause) is semidet.
%   Soon after the reported Clause, a test or an authority is said to confirm it.
borne_out(Clause) :-
    word_after(Clause, Verb),
    pos(Verb, verb), \+ tag(Verb, 'VBG'), verb_group(Verb, _, _, _, []), \+ negator(Verb, _),
    (   word_of_class(confirming_word, Verb), dep(Verb, obj, Matter),
        stands_for_statement(Matter)
    ;   word_of_class(discovering_verb, Verb), words_until_a_pause(Verb, Outcome),
        \+ ( member(Word, Outcome), casts_doubt(Word) ),
        (   member(Sign, Outcome), word_of_class(confirming_word, Sign), \+ pos(Sign, verb),
            Next is Sign+1, \+ pos(Next, noun)
        ;   echoes(Outcome, Clause)
        )
    ),
    once(( between(Clause, Verb, Witness), Witness > Clause, \+ dep(Clause, _, Witness),
           ( word_of_class(evidence_noun, Witness) ; word_of_class(authority_noun, Witness) ) )),
    !.

% A parser seldom gets "proved him right", so the next few words are read as they stand.
words_until_a_pause(Verb, Words) :-
    First is Verb+1, Limit is Verb+8,
    once(( between(First, Limit, Pause), \+ ( pos(Pause, Pos), Pos \== punct ) ; Pause = Limit )),
    Last is Pause-1, findall(Word, between(First, Last, Word), Words).

casts_doubt(Word) :-
    lower(Word, Form),
    ( negative_word(Form) ; clause_negator(Form) ; retracting_word(Form) ; adverb_mode(Form, _)
    ; weakener(Form) ).

% "She said she had stopped, and the film shows that she did."
echoes(Outcome, Clause) :-
    append(_, [Subject, Helper], Outcome), pos(Subject, pron),
    lemma(Helper, Verb), standing_in_verb(Verb), \+ negator(Clause, _),
    subject_of(Clause, Own), ( pos(Own, pron) -> lemma(Own, Same), lemma(Subject, Same) ; true ).
