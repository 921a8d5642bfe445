:- module(tacte_worlds,
          [meanings/2, text_meanings/3, meanings_world/2, passage_world/3, topic_document/2]).

/** <module> The meanings that the logic is given

A long text is read only where an index finds the words of the hypothesis, and where those
sentences refer to. Queries read it a passage at a time, so their cost is linear.
*/

:- use_module('../logic/own_rule_search').
:- use_module('../logic/own_rules').
:- use_module('../logic/search').
:- use_module('../logic/triggers').
:- use_module('../logic/world').
:- use_module('../meaning').
:- use_module('../options').
:- use_module('../reader/meanings').
:- use_module('../text').

% A text of at most so many sentences is read whole. Of a longer one, so many are chosen.
most_sentences(12).

% So many more are read for the sake of a user's rules.
most_for_rules(36).

%!  topic_document(?Doc, ?Named) is nondet.
%   For the queries about Doc, the document Named has the name of its topic.
:- dynamic topic_document/2.

%!  meanings(+Doc, -Meanings) is det.
%   The meaning of each sentence of Doc.
meanings(Doc, Meanings) :-
    findall(First, sentence(Doc, First, _), Sentences),
    maplist(sentence_meaning, Sentences, Meanings).

%!  text_meanings(+Text, +Hypothesis, -Meanings) is det.
%   The meanings of the sentences of Text that bear on Hypothesis, and the links to its topic.
text_meanings(Text, Hypothesis, Meanings) :-
    findall(Word, word_in(Hypothesis, Word), Words),
    chosen(Text, Words, Nearest),
    with_rule_sentences(Text, Words, Nearest, Sentences),
    with_referents(Sentences, Read),
    with_topic(Read, Hypothesis, Meanings).

with_topic(Read, Naming, Meanings) :-
    topic_links(Read, Naming, Links),
    (   Links == [] -> Meanings = Read ; append(Read, [sentence([], Links)], Meanings) ).

with_referents(Sentences, Meanings) :-
    maplist(sentence_meaning, Sentences, Own),
    findall(Sentence, ( member(sentence(_, Conditions), Own),
                        member(refers(_, n(Word, _, _, _, _), _), Conditions), integer(Word),
                        sentence_of(Word, Sentence), \+ memberchk(Sentence, Sentences) ),
            Found),
    sort(Found, Earlier),
    maplist(sentence_meaning, Earlier, Before),
    append(Before, Own, Meanings).

chosen(Text, Words, Sentences) :-
    most_sentences(Most),
    current_options(Options),
    (   memberchk(focus=Focus, Options)
    ->  include(in_document(Text), Focus, Own), sort(Own, Sentences)
    ;   at_most(Most, sentence_in(Text), All)
    ->  Sentences = All
    ;   nearest_sentences(Text, Words, [_]>>true, Most, Sentences)
    ).

sentence_in(Text, First) :- sentence(Text, First, _).

at_most(Most, Generator, All) :-
    Over is Most+1,
    findall(Found, limit(Over, call(Generator, Found)), All),
    length(All, Count), Count =< Most.

in_document(Doc, Word) :- document_of(Word, Doc).

% A rare word counts for more than a common one.
nearest_sentences(Text, Words, Wanted, Most, Sentences) :-
    findall(Lemma, ( member(Word, Words), pos(Word, Pos),
                     memberchk(Pos, [noun, propn, verb, adj, num]), lemma(Word, Lemma) ),
            All),
    sort(All, Lemmas),
    findall(Sentence-Weight,
            ( member(Lemma, Lemmas),
              aggregate_all(set(Own),
                            ( limit(200, lemma_in(Text, Lemma, Word)), sentence_of(Word, Own) ),
                            Holders),
              length(Holders, Count), member(Sentence, Holders), Weight is 1/sqrt(Count) ),
            Weights),
    keysort(Weights, Sorted), group_pairs_by_key(Sorted, Groups),
    findall(Sum-Sentence, ( member(Sentence-Each, Groups), sum_list(Each, Sum) ), Scored),
    sort(1, @>=, Scored, Ranked),
    findall(Sentence, limit(Most, ( member(_-Sentence, Ranked), call(Wanted, Sentence) )), Best),
    sort(Best, Sentences).

% The sentences that may set off a rule: all of them, or else those that share Words or, one step
% further, a name with those that do, and those whose word for it is the rarest.
with_rule_sentences(Text, Words, Known, Sentences) :-
    (   \+ has_own_rules
    ->  More = []
    ;   few_rule_sentences(Text, More)
    ->  true
    ;   most_for_rules(Most), Third is Most//3,
        nearest_sentences(Text, Words, sets_off_a_rule, Third, Near),
        findall(Word, ( word_of_any(Near, Word), pos(Word, propn) ), Names),
        nearest_sentences(Text, Names, sets_off_a_rule, Third, Further),
        memo(Text, rarest_rule_sentences(Text, Third, Rare)),
        ord_union([Near, Further, Rare], More)
    ),
    ord_union(Known, More, Sentences).

few_rule_sentences(Text, Sentences) :-
    most_for_rules(Most),
    memo(Text, at_most(Most, rule_sentence(Text), Sentences)).

rule_sentence(Text, Sentence) :-
    sentence(Text, Sentence, _), sets_off_a_rule(Sentence).

rarest_rule_sentences(Text, Most, Sentences) :-
    aggregate_all(set(Lemma-First), ( sentence(Text, First, _), trigger_in(First, Lemma) ), Pairs),
    group_pairs_by_key(Pairs, Groups), pairs_values(Groups, Holders),
    map_list_to_pairs(length, Holders, Counted), keysort(Counted, Ranked),
    aggregate_all(set(First), limit(Most, ( member(_-Own, Ranked), member(First, Own) )),
                  Sentences).

sets_off_a_rule(Sentence) :- once(trigger_in(Sentence, _)).

trigger_in(Sentence, Lemma) :-
    word_of_any([Sentence], Word), pos(Word, Tag), lemma(Word, Lemma),
    memberchk(Tag-Pos, [verb-verb, aux-verb, noun-noun, adj-adj]),
    memo(Sentence, triggering(Pos, Lemma)).

triggering(Pos, Lemma) :- word_keys(Pos, Lemma, Keys), once(( member(Key, Keys), is_trigger(Key) )).

word_of_any(Sentences, Word) :-
    member(First, Sentences), sentence(_, First, Last), between(First, Last, Word).

%!  passage_world(+Doc, -Meanings, -World) is nondet.
%   The Meanings of one passage of Doc, and their saturated World. A short text is one passage. A
%   long one has a passage for each run of sentences, and one around each rule and each run of
%   sentences that may set off a user's rule.
passage_world(Doc, Meanings, World) :-
    memo(Doc, passages(Doc, Passages)),
    member(Sentences, Passages),
    memo(Doc, read_passage(Sentences, Meanings, World)).

read_passage(Sentences, Meanings, World) :-
    with_referents(Sentences, Read),
    (   Sentences = [First|_], document_of(First, Doc), topic_document(Doc, Named)
    ->  with_topic(Read, Named, Meanings)
    ;   Meanings = Read
    ),
    meanings_world(Meanings, World).

passages(Doc, Passages) :-
    findall(First, sentence(Doc, First, _), All),
    runs(All, Runs),
    (   Runs = [_, _|_]
    ->  findall(Passage, around_rules(Doc, All, Passage), Others),
        append(Runs, Others, Passages)
    ;   Passages = Runs
    ).

around_rules(Doc, All, Passage) :-
    member(Sentence, All),
    sentence_meaning(Sentence, sentence(Words, Conditions)),
    memberchk(if(_, _), Conditions),
    most_sentences(Most),
    nearest_sentences(Doc, Words, [_]>>true, Most, Near),
    ord_add_element(Near, Sentence, Passage).
around_rules(Doc, All, Passage) :-
    has_own_rules,
    (   few_rule_sentences(Doc, Passage)
    ->  Passage \== []
    ;   include(sets_off_a_rule, All, Bearing), runs(Bearing, Runs), member(Run, Runs),
        findall(Word, ( word_of_any(Run, Word), pos(Word, propn) ), Names),
        with_rule_sentences(Doc, Names, Run, Passage)
    ).

runs(Sentences, Runs) :-
    most_sentences(Most),
    findall(Run, ( findnsols(Most, Sentence, member(Sentence, Sentences), Run), Run \== [] ), Runs).

%!  meanings_world(+Meanings, -World) is det.
%   All that the Meanings make known, by rewording, by their own rules and by the user's.
meanings_world(Meanings, World) :-
    findall(Condition, ( member(sentence(_, Conditions), Meanings), member(Condition, Conditions) ),
            All),
    world(All, Plain),
    with_own_rules(Plain, Ruled),
    saturated(Ruled, World).
