:- module(tacte_conditions, [threshold_test/2, unmet_condition/3]).

/** <module> Applying a rule that the text states

The model takes a rule's conclusion for a fact, whatever its condition. So it is asked apart whether
the conclusion gives the hypothesis, and whether the condition holds.
*/

:- use_module('../../../ontology/detail_words').
:- use_module('../proof').
:- use_module('../reader/factuality/factuality').
:- use_module('../text').
:- use_module(alignment).
:- use_module(detail_mentions).
:- use_module(offers).
:- use_module(shared_words).
:- use_module(slots).
:- use_module(stating).
:- use_module(trials).

%!  threshold_test(+Case, -Wording) is semidet.
%   One sentence sets a bound, and another gives a value on that scale. The model reads the second
%   as if it met the bound, and the rules say whether it does.
threshold_test(Case, wording(settled(Label, threshold), Score, Proof)) :-
    Case = case(_, Sentences, Hyp),
    Sentences = [_, _|_],
    memo(Hyp, once(bound_and_value(Sentences, Hyp, Rule, Bound, Offer))),
    Offer = offer(Relation, Source, _),
    meeting_edit(Bound, Source, Edit),
    tried(Case, [Edit], [], Trial),
    likeliest_label(Trial, Met),
    Met \== unknown,
    \+ ( Relation \== clash, Met == entailment, entailed_share(Trial, Share), Share < 0.7 ),
    hangs_on_rule(Case, Rule, Met),
    ( necessary(Rule, Bound) -> Force = necessary ; Force = sufficient ),
    applied(Relation, Force, Met, Label),
    Trial = trial(_, Score),
    offer_step(Offer, Bound, Compared),
    reading_step(Case, Trial, Reading),
    shown_words(Bound, Words),
    Proof = [Compared, step(if_met(Force, Words), asserted, [Reading])].

hangs_on_rule(case(Text, Sentences, Hyp), Rule, Met) :-
    (   sentence(Hyp, Own, _), has_word(Own, compliance_word)
    ->  true
    ;   selectchk(Rule, Sentences, Others),
        tried(case(Text, Others, Hyp), [], [], Without),
        \+ likeliest_label(Without, Met)
    ).

bound_and_value(Sentences, Hyp, Rule, Bound, Offer) :-
    member(Rule, Sentences),
    details_in(Rule, Details),
    member(Bound, Details),
    Bound = detail(_, _, _, What),
    is_bound(What),
    states_a_rule(Rule, Bound),
    detail_sort(Bound, Sort),
    selectchk(Rule, Sentences, Others),
    document_details(Hyp, Claims),
    \+ ( member(Claim, Claims), detail_sort(Claim, Sort),
         written_offers(Others, Claim, Written), \+ memberchk(offer(same, _, _), Written) ),
    (   written_offers(Others, Bound, Offers)
    ;   derived_offers(Sentences, Hyp, Bound, Offers)
    ),
    member(Offer, Offers),
    Offer = offer(Relation, Source, Value),
    Relation \== open,
    \+ is_bound(Value),
    \+ ( Source = derived(Operation, Spans, _, _),
         (   \+ memberchk(Operation, [elapsed, age, total])
         ;   forall(member(Word-_, Spans), sentence_of(Word, Rule))
         ) ).

% A rule is in the present tense or has a modal, and its bound says which cases it covers.
states_a_rule(Sentence, Bound) :-
    detail_head(Bound, Head),
    \+ negated(Head),
    (   necessary(Sentence, Bound)
    ->  true
    ;   root(Sentence, Root),
        \+ ( ( Verb = Root ; dep(Root, _, Verb), pos(Verb, aux) ), tag(Verb, 'VBD') ),
        once(( restricts(Head) ; Head < Root ; has_word(Sentence, condition_word) ))
    ).

necessary(Sentence, _) :- has_word(Sentence, limiting_word), !.
necessary(Sentence, Bound) :-
    \+ has_word(Sentence, condition_word),
    detail_head(Bound, Head),
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    (   lemma(Word, Lemma)
    ;   Next is Word+1, lemma(Word, Verb), lemma(Next, Link),
        atomic_list_concat([Verb, Link], '_', Lemma)
    ),
    requiring_word(Lemma),
    once(( Word < Head ; \+ restricts(Head) )),
    !.

has_word(Sentence, Class) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    lemma(Word, Lemma),
    call(Class, Lemma),
    !.

meeting_edit(Bound, Source, Edit) :-
    detail_said(Bound, said(_, Phrase)),
    (   Source = written(detail(_, _-Last, Opening, _))
    ->  Edit = swap(Opening, Last, Phrase)
    ;   Source = derived(_, Spans, _, _),
        last(Spans, _-Last),
        Edit = note(Last, Phrase)
    ).

% To fail a sufficient condition shows nothing, so the other tests go on.
applied(clash, necessary, entailment, contradiction) :- !.
applied(clash, necessary, contradiction, entailment) :- !.
applied(Relation, _, Label, Label) :- Relation \== clash.

%!  unmet_condition(+Case, +Swapped, -Wording) is semidet.
%   The hypothesis seemed to follow, but only from an "if" whose condition the text does not assert,
%   or from a rule for a class to which its subject is not said to belong.
unmet_condition(Case, wording(_, Score, _), wording(settled(unknown, condition), Score, Proof)) :-
    Score = [Entailed|_],
    Entailed > 0.3,
    Case = case(Text, Sentences, Hyp),
    \+ ( sentence(Hyp, Own, _), has_word(Own, condition_word) ),
    member(Rule, Sentences),
    conditional(Rule, Marker, Condition, Conclusion),
    bears_on(Hyp, Condition, Conclusion),
    Next is Marker+1,
    extent(Condition, _, End),
    selectchk(Rule, Sentences, Others),
    (   Others == []
    ->  Readings = []
    ;   Rest = case(Text, Others, Hyp),
        tried(Rest, [], [], Without),
        \+ likeliest_label(Without, entailment),
        span_text(Next, End, Words),
        tried(Rest, [], Words, Trial),
        entailed_share(Trial, Share),
        Share < 0.1,
        reading_step(Rest, Trial, Reading),
        Readings = [Reading]
    ),
    !,
    Proof = [step(not_asserted(Next, End), asserted, Readings)].

unmet_condition(Case, wording(_, Score, _), wording(settled(unknown, class), Score, Proof)) :-
    likeliest_label(trial(_, Score), entailment),
    Case = case(Text, Sentences, Hyp),
    claim_root(Case, Root), factuality(Root, pos, _),
    once(party(Root, subject, Own)), extent(Own, From, To),
    once(( between(From, To, Name), pos(Name, propn) )),
    select(Rule, Sentences, Others), Others \== [],
    narrowed_class(Rule, Hyp, Verb, First-Last),
    once(( between(First, Last, Word), echoed(Hyp, Word), pos(Word, verb) ; echoed(Hyp, Verb) )),
    Rest = case(Text, Others, Hyp),
    tried(Rest, [], [], Without),
    \+ likeliest_label(Without, entailment),
    maplist(span_text, [From, First], [To, Last], [Subject, Class]),
    once(side_wording(member, Link)),
    atomics_to_string([Subject, Link, Class, "."], Claim),
    tried(Rest, [], Claim, Trial),
    entailed_share(Trial, Share), Share < 0.3,
    !,
    reading_step(Rest, Trial, Reading),
    Proof = [step(only_of_class(First, Last), asserted, [Reading])].

% The subject of a rule is some of a kind: "staff with five years of service", "any player who".
narrowed_class(Sentence, Hyp, Verb, First-Last) :-
    root(Sentence, Verb),
    \+ ( ( Finite = Verb ; dep(Verb, _, Finite), pos(Finite, aux) ), tag(Finite, 'VBD') ),
    once(party(Verb, subject, Noun)), pos(Noun, noun),
    \+ ( dep(Noun, det, Article), lemma(Article, Lemma), determiner_kind(Lemma, definite) ),
    extent(Noun, Start, Last), Last > Noun+1,
    \+ ( between(Start, Last, Word), pos(Word, propn), echoed(Hyp, Word) ),
    ( pos(Start, det) -> First is Start+1 ; First = Start ).

conditional(Sentence, Marker, Condition, Conclusion) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, Marker),
    lemma(Marker, Lemma),
    condition_word(Lemma),
    dep(Condition, mark, Marker),
    dep(Conclusion, advcl, Condition),
    Before is Marker-1,
    \+ ( lemma(Before, Word), conceding_word(Word) ).

bears_on(Hyp, Condition, Conclusion) :-
    once(sentence(Hyp, First, _)),
    root(First, Root),
    (   lemma(Root, Lemma), content_word(Root, _, _), stem(Lemma, Stem),
        ( Word = Conclusion ; factuality(Root, pos, _), Word = Condition ),
        ( Verb = Word ; dep(Word, xcomp, Verb) ),
        lemma(Verb, Other), stem(Other, Stem)
    ;   root(_, Conclusion),
        forall(member(Word, [Root, Conclusion]), ( dep(Word, aux, Modal), tag(Modal, 'MD') )),
        factuality(Root, _, future), \+ has_word(First, requiring_word)
    ),
    !.

tacte_proof:phrasing(if_met(Force, Words), [Words, " is a ", Force, " condition; where it is met"]).
tacte_proof:phrasing(only_of_class(First, Last), ["the rule holds only of ", span(First, Last)]).
tacte_proof:phrasing(not_asserted(First, Last),
                     ["the text only supposes that ", span(First, Last)]).
