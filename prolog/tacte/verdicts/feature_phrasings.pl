:- module(tacte_feature_phrasings, []).

/** <module> An estimate in English */

:- use_module('../proof').

tacte_proof:phrasing(odds(Entailment, Contradiction, Unknown),
                     ["entailment ", percent(Entailment), ", contradiction ",
                      percent(Contradiction), ", unknown ", percent(Unknown)]).
tacte_proof:phrasing(unproved, ["the rules prove nothing"]).
tacte_proof:phrasing(weighs(Feature, Side, Weight),
                     [signed(Weight), " for ", Side, ": ", English]) :-
    (   feature_english(Feature, Found)
    ->  English = Found
    ;   format(string(English), "~q", [Feature])
    ).

feature_english(leaning(_), "the model's inner state, against that on the training pairs").
feature_english(details_follow, "the details follow, and the wording fits them").
feature_english(matched(same), "words of the hypothesis are in the text").
feature_english(matched(spelling), "words of the hypothesis are in the text in another form").
feature_english(matched(meaning), "the text has words of like meaning").
feature_english(matched(reference), "the text's unnamed subject may stand for a name").
feature_english(completeness, "how little is missing from the text").
feature_english(matched(number), "a number is in both").
feature_english(matched(time), "a time is in both").
feature_english(missing(whole_name), "no part of a name has a match in the text").
feature_english(missing(What), ["the text has no match for some ", What]).
feature_english(missing_word(Lemma), ["the text has no match for \"", Lemma, "\""]).
feature_english(window(Size), ["matched words lie within ", Size, " words of the text"]).
feature_english(slot(Kind, State), ["for some ", Kind, " the text has ", English]) :-
    slot_english(State, English).
feature_english(replaced(What), ["the text has another ", What, " in the same place"]).
feature_english(one_sentence, "the matched words share a sentence").
feature_english(neighbours(adjacent), "neighbouring words are neighbours in the text").
feature_english(neighbours(reversed), "the text has words in the opposite order").
feature_english(neighbours(far), "neighbouring words are far apart in the text").
feature_english(widest_jump, "the widest jump between matched words").
feature_english(hypothesis_length, "the length of the hypothesis").
feature_english(text_length, "the length of the text").
feature_english(hypothesis_is(Kind), ["the hypothesis is ", Kind]).
feature_english(other_polarity, "the predicates differ in negation").
feature_english(negation_unmatched, "the hypothesis denies what the text does not mention").
feature_english(text_mode(Mode), ["the text presents the predicate as ", Mode]).
feature_english(only_in_hypothesis(Kind), ["only the hypothesis has a word of the kind ", Kind]).
feature_english(bare_denial, "the text has no ground for the hypothesis's denial").
feature_english(denial_in_text, "the text has a denial next to a matched word").
feature_english(opposite_word, "the text has a word of opposite meaning").
feature_english(edges(Kind), ["joined words are ", English]) :- edge_english(Kind, English).
feature_english(some_edge(Kind), ["two joined words are ", English]) :- edge_english(Kind, English).
feature_english(argument_distance(_), "the distance in the text from subject to complement").
feature_english(arguments(Kind, _), ["the text joins subject and complement ", English]) :-
    atomic_list_concat(Words, '_', Kind),
    atomic_list_concat(Words, ' ', English).
feature_english(gap(missing(What)), ["the rules find a ", What, " missing"]).
feature_english(gap(mismatch(What)), ["the rules find another ", What]).
feature_english(gap(changed), "the rules find one detail changed").
feature_english(gap(addition), "the hypothesis repeats the text and adds to it").
feature_english(gap(predicate), "the rules find no statement with a fitting predicate").
feature_english(gap(role), "the nearest statement lacks a part").
feature_english(gap(Kind), ["the nearest statement differs in ", What]) :- functor(Kind, What, _).

edge_english(same,    "joined alike in the text").
edge_english(swapped, "in other roles in the text").
edge_english(direct,  "joined in another way in the text").
edge_english(near,    "close in the text's tree").
edge_english(far,     "far apart in the text's tree").
edge_english(apart,   "in different sentences of the text").

slot_english(empty,   "nothing").
slot_english(same,    "the same").
slot_english(pronoun, "a pronoun").
slot_english(inside,  "a larger phrase").
slot_english(other,   "something else").
