:- module(tacte_backups, [backup_score/4]).
:- encoding(utf8).

/** <module> The second paper's backups, which answer every pair */

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../estimates/ballots').
:- use_module('../estimates/trained').

tacte_ballots:ballot(bow_bm, Text, Hyp, _, ballot(Label, ranked, [Step])) :-
    backup_answer(bow_bm, Text, Hyp, Answer, Step),
    answer_label(Answer, Label).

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

tacte_proof:phrasing(words_shared(Words), ["in the text: ", listed(Words)]).
tacte_proof:phrasing(words_absent(Words), ["not in the text: ", listed(Words)]).

% As published, a word is what stands between spaces.
spaced_words(Doc, Words) :-
    document(Doc, Text, _),
    string_lower(Text, Lower),
    split_string(Lower, " \t\r\n", ".,;:!?\"'()“”‘’", Parts),
    sort(Parts, Sorted),
    ord_del_element(Sorted, "", Words).
