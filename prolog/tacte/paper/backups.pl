:- module(tacte_backups, [backup_score/4]).
:- encoding(utf8).

/** <module> The second paper's backups, which answer every pair */

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../verdicts/ballots').
:- use_module('../verdicts/trained').

:- editable backups_label/3, triple_weight/2.

%!  backups_label(?Words, ?Triples, ?Label) is nondet.
%   The three-way Label for the answers of BoW-BM and Tri-BM.
backups_label(yes, yes, entailment).
backups_label(yes, no,  contradiction).
backups_label(no,  _,   unknown).

%!  triple_weight(?Match, ?Weight) is nondet.
%   What a triple of the hypothesis counts for, when the text has these parts of it.
triple_weight(whole,       1.0).
triple_weight(no_relation, 0.8).
triple_weight(no_head,     0.4).
triple_weight(no_modifier, 0.3).

tacte_ballots:ballot(Module, Text, Hyp, _, ballot(Label, ranked, [Step])) :-
    measure(Module, _),
    backup_answer(Module, Text, Hyp, Answer, Step),
    answer_label(Answer, Label).
tacte_ballots:ballot(backups, Text, Hyp, _, ballot(Label, ranked, [WordStep, TripleStep])) :-
    backup_answer(bow_bm, Text, Hyp, Words, WordStep),
    backup_answer(tri_bm, Text, Hyp, Triples, TripleStep),
    latest(backups_label(Words, Triples, Label)).

backup_answer(Module, Text, Hyp, Answer, step(Goal, asserted, Steps)) :-
    backup_score(Module, Text, Hyp, Score, Steps),
    latest(backup_threshold(Module, Threshold)),
    (   Score >= Threshold
    ->  Answer = yes
    ;   Answer = no
    ),
    Goal = backup_says(Module, Answer, Score, Threshold).

tacte_proof:phrasing(backup_says(Module, Answer, Score, Threshold),
                     [Measure, " is ", percent(Score), Side, percent(Threshold)]) :-
    measure(Module, Measure),
    side(Answer, Side).

measure(bow_bm, "word overlap").
measure(tri_bm, "the overlap of dependency triples").

side(yes, ", which reaches the threshold of ").
side(no,  ", below the threshold of ").

%!  backup_score(+Module, +Text, +Hyp, -Score) is det.
%   The share of the hypothesis that the backup Module finds in the text.
backup_score(Module, Text, Hyp, Score) :-
    backup_score(Module, Text, Hyp, Score, _).

backup_score(bow_bm, Text, Hyp, Score, Steps) :-
    spaced_words(Text, TextWords),
    spaced_words(Hyp, Words),
    ord_intersection(TextWords, Words, Shared, Absent),
    length(Shared, Found),
    length(Words, All),
    Score is Found / max(1.0, All),
    findall(step(Goal, asserted, []),
            ( member(Goal, [words_shared(Shared), words_absent(Absent)]), \+ arg(1, Goal, []) ),
            Steps).
backup_score(tri_bm, Text, Hyp, Score, Steps) :-
    findall(Match-Weight, ( match_kind(Match), latest(triple_weight(Match, Weight)) ), Weights),
    findall(Weight-step(triple_found(Triple, Match), asserted, []),
            ( triple(Hyp, Triple), best_match(Weights, Text, Triple, Match, Weight) ),
            Matches),
    pairs_keys_values(Matches, Found, Steps),
    sum_list(Found, Sum),
    length(Found, All),
    Score is Sum / max(1.0, All).

triple(Doc, triple(Head, Relation, Modifier)) :-
    word_in(Doc, Modifier),
    dep(Head, Relation, Modifier),
    Relation \== punct.

best_match(Weights, Text, Triple, Match, Weight) :-
    (   member(Match-Weight, Weights),
        triple_in(Match, Text, Triple)
    ->  true
    ;   Match = none,
        Weight = 0
    ).

match_kind(Match) :- member(Match, [whole, no_relation, no_head, no_modifier]).

triple_in(whole, Text, triple(Head, Relation, Modifier)) :-
    same_lemma(Text, Modifier, Word),
    dep(Governor, Relation, Word),
    same_lemma(Text, Head, Governor).
triple_in(no_relation, Text, triple(Head, _, Modifier)) :-
    triple_in(whole, Text, triple(Head, _, Modifier)).
triple_in(no_head, Text, triple(_, Relation, Modifier)) :-
    same_lemma(Text, Modifier, Word),
    dep(_, Relation, Word).
triple_in(no_modifier, Text, triple(Head, Relation, _)) :-
    same_lemma(Text, Head, Word),
    dep(Word, Relation, _).

same_lemma(Text, Word, Other) :-
    lemma(Word, Lemma),
    lemma_in(Text, Lemma, Other).

tacte_proof:phrasing(triple_found(triple(Head, Relation, Modifier), Match),
                     ["<", word(Head), ", ", Relation, ", ", word(Modifier), "> is ", English]) :-
    match_english(Match, English).

match_english(whole,       "in the text").
match_english(no_relation, "in the text with another relation").
match_english(no_head,     "in the text with another head").
match_english(no_modifier, "in the text with another modifier").
match_english(none,        "not in the text").

tacte_proof:phrasing(words_shared(Words), ["in the text: ", listed(Words)]).
tacte_proof:phrasing(words_absent(Words), ["not in the text: ", listed(Words)]).

% As published, a word is what stands between spaces.
spaced_words(Doc, Words) :-
    document(Doc, Text, _),
    string_lower(Text, Lower),
    split_string(Lower, " \t\r\n", ".,;:!?\"'()“”‘’", Parts),
    sort(Parts, Sorted),
    ord_del_element(Sorted, "", Words).
