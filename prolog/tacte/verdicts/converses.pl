:- module(tacte_converses, [misread_rule/3]).

/** <module> Rules of a text that the model reads the wrong way round

It takes a rule's conclusion for a sign that the condition holds, and a condition that is needed for
one that is enough. A rule is rule(Force, Condition): Force is `sufficient` or `necessary`, and
Condition is a span. The rest of its sentence is the conclusion.
*/

:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/function_words').
:- use_module('../proof').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/factuality/negation').
:- use_module('../text').
:- use_module(alignment).
:- use_module(shared_words).
:- use_module(trials).

%!  misread_rule(+Case, +Swapped, -Wording) is semidet.
%   The hypothesis speaks of one case, and has its label by a rule that does not give it.
misread_rule(Case, wording(Found, Score, Steps), wording(settled(Label, converse), Score, Proof)) :-
    memberchk(Found, [open, settled(_, details)]),
    Case = case(Text, Sentences, Hyp),
    select(Sentence, Sentences, Others), Others \== [],
    once(rule_in(Sentence, Rule)),
    claim_root(Case, Root), factuality(Root, Polarity, _), \+ has_lemma(denying_word, Root, _),
    once(( party(Root, subject, Own), extent(Own, First, Last), between(First, Last, Name),
           pos(Name, propn), lemma(Name, Key), lemma_in(Text, Key, _) )),
    \+ ( lemma_in(Text, Key, Word), sentence_of(Word, Sentence) ),
    Rest = case(Text, Others, Hyp),
    side_of(Rule, Rest, Side),
    likeliest_label(trial(_, Score), Read),
    once(fault(Rule, Side, Polarity-Read, Rest, Label, Reason)),
    tried(Rest, [], [], Without),
    likeliest_label(Without, Alone), ( Alone == unknown -> true ; Alone \== Read ),
    !,
    Proof = [step(Reason, asserted, [])|Steps].

rule_in(Sentence, rule(necessary, First-Last)) :-
    has_lemma(limiting_word, Sentence, Only), pos(Only, Pos), Pos \== sconj,
    First is Only+1,
    (   Only == Sentence
    ->  dep(Noun, _, Only), extent(Noun, _, Last)
    ;   once(( pos(First, sconj) ; pos(First, adp) )), sentence(_, Sentence, Last)
    ).
rule_in(Sentence, rule(necessary, First-Last)) :-        % "to qualify, a firm must"
    tag(Sentence, 'TO'), root(Sentence, Root), has_lemma(requiring_word, Sentence, First),
    ( First == Root ; dep(Root, aux, First) ),
    sentence(_, Sentence, Last).
rule_in(Sentence, rule(sufficient, First-Last)) :-
    main_verb(Sentence, Verb),
    (   dep(Verb, advcl, Head), case_word(Head, Marker), condition_word(Marker)
    ;   party(Verb, subject, Head), pos(Head, noun), extent(Head, Opening, End),
        (   lemma(Opening, Lemma), determiner(Lemma, every)
        ;   Opening == Head, End > Head+1, \+ tag(Verb, 'VBD'),
            ( tag(Head, 'NNS') ; dep(Head, acl_relcl, _) )
        )
    ),
    extent(Head, First, Last).

main_verb(Sentence, Verb) :-
    root(Sentence, Root),
    ( Verb = Root ; dep(Root, ccomp, Verb) ).

% The side of the rule that has more of the words which the hypothesis adds to the rest of the text.
side_of(rule(_, First-Last), case(_, Others, Hyp), Side) :-
    aggregate_all(count,
                  ( between(First, Last, Word), shared(Hyp, Word, Lemma),
                    \+ ( member(Other, Others), has_lemma(==(Lemma), Other, _) ) ),
                  Inside),
    aggregate_all(count,
                  ( has_lemma(atom, First, Word), \+ between(First, Last, Word),
                    shared(Hyp, Word, _) ),
                  Outside),
    ( Inside > Outside -> Side = condition ; Side = conclusion ).

shared(Hyp, Word, Lemma) :- content_word(Word, _, Lemma), echoed(Hyp, Word).

fault(rule(sufficient, First-Last), Side, Reading, _, unknown, not_the_only_way(First, Last)) :-
    (   Side == condition
    ->  Reading == pos-entailment
    ;   Reading = neg-Read, Read \== unknown, \+ has_lemma(negating_word, First, _)
    ).
fault(rule(necessary, First-Last), conclusion, pos-Read, Rest, Label, Reason) :-
    (   unmet(First-Last, Rest, Word)
    ->  Label = contradiction, Reason = need_unmet(First, Last, Word)
    ;   Read == entailment,
        \+ ( sentence_of(First, Sentence), main_verb(Sentence, Verb), \+ between(First, Last, Verb),
             counterparts(Rest, Verb, [_|_]) ),        % the conclusion is told, so this follows
        Label = unknown, Reason = not_enough(First, Last)
    ).

% A word of the condition is denied on one side alone.
unmet(First-Last, Rest, Word) :-
    between(First, Last, Own), content_word(Own, _, _), \+ pos(Own, propn),
    counterparts(Rest, Own, [Word]),
    ( is_denied(Own) -> \+ is_denied(Word) ; is_denied(Word) ).

is_denied(Word) :-
    (   ( negator(Word, _) ; dep(Word, det, No), lemma(No, Lemma), negating_word(Lemma) )
    ->  true
    ;   dep(Head, Relation, Word), memberchk(Relation, [obj, obl, nmod, amod, compound]),
        is_denied(Head)
    ).

tacte_proof:phrasing(not_the_only_way(First, Last),
                     ["the rule for ", span(First, Last), " says nothing of other cases"]).
tacte_proof:phrasing(not_enough(First, Last),
                     [span(First, Last), " is needed, but may not be enough"]).
tacte_proof:phrasing(need_unmet(First, Last, Word),
                     [span(First, Last), " is needed, but the text differs on ", word(Word)]).
