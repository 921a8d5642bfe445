:- module(tacte_skeletons, [skeleton_question/3]).

/** <module> TS-M: an SVM on how two tree skeletons differ

Python finds the skeletons and places their difference in the kernel's feature space, where the
SVM is the sum of skeleton_weight/2.
*/

:- use_module(events).
:- use_module('../proof').
:- use_module('../reader/factuality/negation').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../verdicts/ballots').
:- use_module('../verdicts/trained').

tacte_ballots:ballot(ts_m, Text, Hyp, Given, Ballot) :-
    (   memberchk(score(ts_m, Score), Given)
    ->  skeleton_ballot(Score, Text, Hyp, Ballot)
    ;   skeleton_question(Text, Hyp, Question),
        Ballot = wants(Question)
    ).

skeleton_ballot(skeletons(TextChain, HypChain, Vector), Text, Hyp, ballot(Label, ranked, Proof)) :-
    findall(Size-skeleton_weighs(Difference, Value, Amount),
            ( member(Difference-Value, [bias-1|Vector]),
              skeleton_weighs(Difference, Value, Amount),
              Size is abs(Amount)
            ),
            Weighed),
    aggregate_all(sum(Amount), member(_-skeleton_weighs(_, _, Amount), Weighed), Score),
    latest(skeleton_margin(Margin)),
    abs(Score) >= Margin,
    sort(1, @>=, Weighed, Sorted),
    findall(Goal, limit(3, ( member(_-Goal, Sorted), Goal \= skeleton_weighs(bias, _, _) )),
            Heaviest),
    maplist(chain_part(Text), TextChain, TextParts),
    maplist(chain_part(Hyp), HypChain, HypParts),
    Shown = [skeleton_of(text, TextParts), skeleton_of(hypothesis, HypParts)|Heaviest],
    once(prove(skeletons_differ(Shown, Score, Answer), Proof)),
    answer_label(Answer, Label).

skeletons_differ(Shown, Score, Answer) :-
    for_each(member(Goal, Shown), Goal),
    (   Score > 0
    ->  Answer = yes
    ;   Answer = no
    ).

skeleton_of(_, _).

skeleton_weighs(Difference, Value, Amount) :-
    latest(skeleton_weight(Difference, Weight)),
    Amount is Weight*Value.

chain_part(Doc, Place, word(Word)) :- integer(Place), !, Word is Doc+Place.
chain_part(_, Label, Part) :- format(string(Part), " <~w> ", [Label]).

tacte_proof:phrasing(skeletons_differ(_, Score, Answer),
                     ["the SVM says ", Answer, " to how the tree skeletons differ (",
                      signed(Score), ")"]).
tacte_proof:phrasing(skeleton_of(Side, Parts), [Side, ": "|Parts]).
tacte_proof:phrasing(skeleton_weighs(Difference, _, Amount), [signed(Amount), " ", Difference]).

%!  skeleton_question(+Text, +Hyp, -Question) is det.
%   The trees of the two documents as Python takes them, and the links between their words.
skeleton_question(Text, Hyp, [TextRows, HypRows, Links]) :-
    maplist(tree_rows, [Text, Hyp], [TextRows, HypRows]),
    findall([Place, OtherPlace],
            ( predicate_in(Hyp, Other),
              predicate_in(Text, Word),
              events_linked(Word, Other),
              Place is Word-Text,
              OtherPlace is Other-Hyp
            ),
            Links).

predicate_in(Doc, Word) :-
    word_in(Doc, Word),
    pos(Word, Pos),
    memberchk(Pos, [verb, noun]).

tree_rows(Doc, Rows) :-
    findall([Place, Lemma, Pos, HeadPlace, Relation, Polarity],
            ( word_in(Doc, Word),
              lemma(Word, Own),
              atom_string(Own, Lemma),      % the atom `null` would not reach Python as a word
              pos(Word, Pos),
              Place is Word-Doc,
              (   dep(Head, Relation, Word)
              ->  HeadPlace is Head-Doc
              ;   HeadPlace = 0, Relation = root
              ),
              once(own_polarity(Word, Polarity))
            ),
            Rows).
