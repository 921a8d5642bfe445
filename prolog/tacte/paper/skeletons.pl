:- module(tacte_skeletons, [skeleton_question/3]).

/** <module> TS-M: an SVM on how two tree skeletons differ

Python finds the skeletons and places their difference in the kernel's feature space, where the
SVM is the sum of skeleton_weight/2.
*/

:- use_module('../proof').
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
    foldl(add_weight, [bias-1|Vector], 0.0, Margin),
    (   Margin > 0
    ->  Answer = yes
    ;   Answer = no
    ),
    answer_label(Answer, Label),
    maplist(chain_part(Text), TextChain, TextParts),
    maplist(chain_part(Hyp), HypChain, HypParts),
    Proof = [step(skeletons_differ(Answer, Margin), asserted,
                  [ step(skeleton_of(text, TextParts), asserted, []),
                    step(skeleton_of(hypothesis, HypParts), asserted, [])
                  ])].

add_weight(Difference-Value, Sum0, Sum) :-
    (   latest(skeleton_weight(Difference, Weight))
    ->  Sum is Sum0 + Weight*Value
    ;   Sum = Sum0
    ).

chain_part(_, 0, "|") :- !.
chain_part(Doc, Place, word(Word)) :- integer(Place), !, Word is Doc+Place.
chain_part(_, Label, Part) :- format(string(Part), " <~w> ", [Label]).

tacte_proof:phrasing(skeletons_differ(Answer, Margin),
                     ["the SVM says ", Answer, " to how the tree skeletons differ (",
                      signed(Margin), ")"]).
tacte_proof:phrasing(skeleton_of(Side, Parts), [Side, ": "|Parts]).

%!  skeleton_question(+Text, +Hyp, -Question) is det.
%   The trees of the two documents, as Python takes them.
skeleton_question(Text, Hyp, Question) :-
    maplist(tree_rows, [Text, Hyp], Question).

tree_rows(Doc, Rows) :-
    findall([Place, Lemma, Pos, HeadPlace, Relation],
            ( word_in(Doc, Word),
              lemma(Word, Own),
              atom_string(Own, Lemma),      % the atom `null` would not reach Python as a word
              pos(Word, Pos),
              Place is Word-Doc,
              (   dep(Head, Relation, Word)
              ->  HeadPlace is Head-Doc
              ;   HeadPlace = 0, Relation = root
              )
            ),
            Rows).
