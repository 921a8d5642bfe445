:- module(tacte_backups, [backup_score/4]).
:- encoding(utf8).

/** <module> The second paper's backups, which answer every pair */

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../verdicts/ballots').
:- use_module('../verdicts/trained').

:- editable backups_label/3, triple_weight/2.
:- inlined backup_label/4, backup_score/4, triple_weights/4.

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

tacte_ballots:ballot(Module, Text, Hyp, _, ballot(Label, ranked, Proof)) :-
    ( measure(Module, _) ; Module = backups ; Module = both_backups ),
    once(prove(backup_label(Module, Text, Hyp, Label), Proof)).

backup_label(backups, Text, Hyp, Label) :-
    backup_says(bow_bm, Text, Hyp, Words, _, _),
    backup_says(tri_bm, Text, Hyp, Triples, _, _),
    latest(backups_label(Words, Triples, Label)).
backup_label(both_backups, Text, Hyp, Label) :-
    backup_says(bow_bm, Text, Hyp, Words, WordScore, WordThreshold),
    backup_says(tri_bm, Text, Hyp, Triples, TripleScore, TripleThreshold),
    (   Words == Triples
    ->  Answer = Words
    ;   abs(WordScore-WordThreshold) >= abs(TripleScore-TripleThreshold)
    ->  surer_backup(bow_bm, Words, Answer)
    ;   surer_backup(tri_bm, Triples, Answer)
    ),
    answer_label(Answer, Label).
backup_label(Module, Text, Hyp, Label) :-
    measure(Module, _),
    backup_says(Module, Text, Hyp, Answer, _, _),
    answer_label(Answer, Label).

surer_backup(_, Answer, Answer).

backup_says(Module, Text, Hyp, Answer, Score, Threshold) :-
    backup_score(Module, Text, Hyp, Score),
    latest(backup_threshold(Module, Threshold)),
    (   Score >= Threshold
    ->  Answer = yes
    ;   Answer = no
    ).

tacte_proof:phrasing(backup_says(Module, _, _, Answer, Score, Threshold),
                     [Measure, " is ", percent(Score), Side, percent(Threshold)]) :-
    measure(Module, Measure),
    side(Answer, Side).
tacte_proof:phrasing(surer_backup(Module, Answer, _),
                     [Measure, " is the further from its threshold, and says ", Answer]) :-
    measure(Module, Measure).
tacte_proof:phrasing(backups_label(Words, Triples, Label),
                     ["words ", Words, " and triples ", Triples, " give ", Label]).

measure(bow_bm, "word overlap").
measure(tri_bm, "the overlap of dependency triples").

side(yes, ", which reaches the threshold of ").
side(no,  ", below the threshold of ").

%!  backup_score(+Module, +Text, +Hyp, -Score) is det.
%   The share of the hypothesis that the backup Module finds in the text.
backup_score(bow_bm, Text, Hyp, Score) :-
    spaced_words(Text, TextWords),
    spaced_words(Hyp, Words),
    ( words_shared(Words, TextWords, Shared) -> true ; Shared = [] ),
    ( words_absent(Words, TextWords, _) -> true ; true ),
    maplist(length, [Shared, Words], [Found, All]),
    Score is Found / max(1.0, All).
backup_score(tri_bm, Text, Hyp, Score) :-
    findall(Match-Weight, ( match_kind(Match), latest(triple_weight(Match, Weight)) ), Weights),
    findall(Triple, triple(Hyp, Triple), Triples),
    triple_weights(Triples, Weights, Text, Found),
    sum_list(Found, Sum),
    length(Found, All),
    Score is Sum / max(1.0, All).

words_shared(Words, TextWords, [First|Others]) :-
    ord_intersection(Words, TextWords, [First|Others]).

words_absent(Words, TextWords, [First|Others]) :-
    ord_subtract(Words, TextWords, [First|Others]).

triple_weights([], _, _, []).
triple_weights([Triple|Triples], Weights, Text, [Weight|Found]) :-
    triple_found(Weights, Text, Triple, _, Weight),
    triple_weights(Triples, Weights, Text, Found).

triple(Doc, triple(Head, Relation, Modifier)) :-
    word_in(Doc, Modifier),
    dep(Head, Relation, Modifier),
    Relation \== punct.

triple_found(Weights, Text, Triple, Match, Weight) :-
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

tacte_proof:phrasing(triple_found(_, _, triple(Head, Relation, Modifier), Match, _),
                     ["<", word(Head), ", ", Relation, ", ", word(Modifier), "> is ", English]) :-
    match_english(Match, English).

match_english(whole,       "in the text").
match_english(no_relation, "in the text with another relation").
match_english(no_head,     "in the text with another head").
match_english(no_modifier, "in the text with another modifier").
match_english(none,        "not in the text").

tacte_proof:phrasing(words_shared(_, _, Words), ["in the text: ", listed(Words)]).
tacte_proof:phrasing(words_absent(_, _, Words), ["not in the text: ", listed(Words)]).

% As published, a word is what stands between spaces.
spaced_words(Doc, Words) :-
    document(Doc, Text, _),
    string_lower(Text, Lower),
    split_string(Lower, " \t\r\n", ".,;:!?\"'()“”‘’", Parts),
    sort(Parts, Sorted),
    ord_del_element(Sorted, "", Words).
