:- module(tacte_backups, [backup_score/4]).
:- encoding(utf8).

/** <module> The second paper's backups, which answer every pair */

:- use_module(events).
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../verdicts/alignment').
:- use_module('../verdicts/ballots').
:- use_module('../verdicts/trained').

:- editable backups_label/3, triple_weight/2.
:- inlined backup_label/4, backup_lead/5, backup_score/4, triple_weights/4, word_share/3.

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
    (   paper_extension(content_words)
    ->  Module = content_bm
    ;   Module = bow_bm
    ),
    backup_lead(Module, Text, Hyp, Words, WordLead),
    backup_lead(tri_bm, Text, Hyp, Triples, TripleLead),
    (   Words == Triples
    ->  Answer = Words
    ;   WordLead >= TripleLead
    ->  surer_backup(Module, Words, Answer)
    ;   surer_backup(tri_bm, Triples, Answer)
    ),
    answer_label(Answer, Label).
backup_label(Module, Text, Hyp, Label) :-
    measure(Module, _),
    backup_says(Module, Text, Hyp, Answer, _, _),
    answer_label(Answer, Label).

backup_lead(Module, Text, Hyp, Answer, Lead) :-
    backup_says(Module, Text, Hyp, Answer, Score, Threshold),
    latest(backup_weight(Module, Weight)),
    Lead is Weight*abs(Score-Threshold).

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
                     [Measure, " is the surer, and says ", Answer]) :-
    measure(Module, Measure).
tacte_proof:phrasing(backups_label(Words, Triples, Label),
                     ["words ", Words, " and triples ", Triples, " give ", Label]).

measure(bow_bm,     "word overlap").
measure(content_bm, "the overlap of content words").
measure(tri_bm,     "the overlap of dependency triples").

side(yes, ", which reaches the threshold of ").
side(no,  ", below the threshold of ").

%!  backup_score(+Module, +Text, +Hyp, -Score) is det.
%   The share of the hypothesis that the backup Module finds in the text.
backup_score(bow_bm, Text, Hyp, Score) :-
    spaced_words(Text, TextWords),
    spaced_words(Hyp, Words),
    ord_intersection(Words, TextWords, Shared),
    ord_subtract(Words, TextWords, Absent),
    word_share(Shared, Absent, Score).
backup_score(content_bm, Text, Hyp, Score) :-
    content_forms(Text, Hyp, Shared, Absent),
    word_share(Shared, Absent, Score).
backup_score(tri_bm, Text, Hyp, Score) :-
    findall(Match-Weight, ( match_kind(Match), latest(triple_weight(Match, Weight)) ), Weights),
    findall(Triple, triple(Hyp, Triple), Triples),
    triple_weights(Triples, Weights, Text, Found),
    sum_list(Found, Sum),
    length(Found, All),
    Score is Sum / max(1.0, All).

word_share(Shared, Absent, Share) :-
    ( words_shared(Shared) -> true ; true ),
    ( words_absent(Absent) -> true ; true ),
    maplist(length, [Shared, Absent], [Found, Missing]),
    Share is Found / max(1.0, Found+Missing).

words_shared([_|_]).

words_absent([_|_]).

content_forms(Text, Hyp, Shared, Absent) :-
    word_links(Text, Hyp, Links),
    partition(is_matched, Links, Matched, Unmatched),
    maplist(maplist(link_form), [Matched, Unmatched], [Shared, Absent]).

is_matched(link(_, _, _, [_|_])).

link_form(link(Word, _, _, _), Form) :- form(Word, Form).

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

tacte_proof:phrasing(words_shared(Words), ["in the text: ", listed(Words)]).
tacte_proof:phrasing(words_absent(Words), ["not in the text: ", listed(Words)]).

% As published, a word is what stands between spaces.
spaced_words(Doc, Words) :-
    document(Doc, Text, _),
    string_lower(Text, Lower),
    split_string(Lower, " \t\r\n", ".,;:!?\"'()“”‘’", Parts),
    sort(Parts, Sorted),
    ord_del_element(Sorted, "", Words).
