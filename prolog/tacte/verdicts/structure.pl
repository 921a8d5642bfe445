:- module(tacte_structure, [structure_feature/5]).

/** <module> Whether the text joins the matched words as the hypothesis does */

:- use_module(alignment).
:- use_module('../text').

%!  structure_feature(+Hyp, +Links, +Matched, -Name, -Value) is nondet.
%   A feature of the trees. Matched are those of the word Links that have a match.
structure_feature(_, _, Matched, Name, Value) :-
    findall(Kind, ( member(Link, Matched), edge_kind(Link, Matched, Kind) ), Kinds),
    length(Kinds, All),
    msort(Kinds, Sorted),
    clumped(Sorted, Counts),
    member(Kind-Count, Counts),
    (   Name = edges(Kind), Value is Count / float(All)
    ;   memberchk(Kind, [far, apart, swapped]), Name = some_edge(Kind), Value = 1
    ).
structure_feature(Hyp, Links, Matched, Name, Value) :-
    once(( sentence(Hyp, Sentence, _), root(Sentence, Root) )),
    once(( dep(Root, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]) )),
    phrase_matches(Subject, Matched, Subjects),
    findall(Length-(One-Two-Path),
            ( complement(Root, Complement),
              phrase_matches(Complement, Matched, Others),
              nearest_path(Subjects, Others, Length, One, Two, Path)
            ),
            Paths),
    max_member(Length-Joined, Paths),
    (   memberchk(link(Root, _, _, Predicates), Links)
    ->  true
    ;   Predicates = []
    ),
    (   Predicates == []
    ->  Case = predicate_missing
    ;   Case = predicate_matched
    ),
    (   Name = argument_distance(Case), Value is log(1+Length) - 1
    ;   argument_feature(Joined, Predicates, Matched, Kind),
        Name = arguments(Kind, Case), Value = 1
    ).
structure_feature(_, _, Matched, slot(Kind, State), 1) :-
    member(link(Head, _, _, Heads), Matched),
    slot_filler(Head, Slot, Word),
    phrase_matches(Word, Matched, Wanted),
    findall(Filler, ( member(Other, Heads), slot_filler(Other, Slot, Filler) ), Fillers),
    once(slot_state(Fillers, Wanted, State)),
    functor(Slot, Kind, _).

% What the text has in a slot that the hypothesis fills with one of the Wanted words.
slot_state([], _, empty).
slot_state(Fillers, Wanted, same) :-
    nearest_path(Wanted, Fillers, Length, _, _, _),
    Length < 1.
slot_state(Fillers, _, pronoun) :-
    member(Filler, Fillers),
    pos(Filler, pron).
slot_state(Fillers, Wanted, inside) :-
    member(Filler, Fillers),
    member(Word, Wanted),
    tree_path(Word, Filler, path(_, Filler, _)).
slot_state(_, _, other).

slot_filler(Head, Slot, Word) :-
    edge(Head, Relation, Word),
    slot(Head, Relation, Word, Own),
    Slot = Own.

slot(Head, nsubj, _, Slot) :- dep(Head, cop, _), !, Slot = bearer.
slot(_, Relation, _, Slot) :- role(Relation, Slot), !.
slot(_, Relation, Word, preposition(Lemma)) :-
    memberchk(Relation, [obl, nmod]),
    dep(Word, case, Case),
    !,
    lemma(Case, Lemma).
slot(_, Relation, _, modifier) :- memberchk(Relation, [amod, nummod]), !.
slot(Head, compound, _, name) :- pos(Head, propn).

% How the text relates a word to its nearest matched ancestor in the hypothesis.
edge_kind(link(Word, _, _, Others), Matched, Kind) :-
    matched_ancestor(Word, Matched, Relation, Heads),
    (   member(Other, Others), edge(Head, Own, Other), memberchk(Head, Heads),
        same_role(Relation, Own)
    ->  Kind = same
    ;   role(Relation, Role), member(Other, Others), dep(Head, Own, Other),
        memberchk(Head, Heads), role(Own, OwnRole), Role \== OwnRole
    ->  Kind = swapped
    ;   nearest_path(Others, Heads, Length, _, _, Path),
        (   Path == none
        ->  Kind = apart
        ;   Length =< 1
        ->  Kind = direct
        ;   Length =< 2
        ->  Kind = near
        ;   Kind = far
        )
    ).

matched_ancestor(Word, Matched, Relation, Heads) :-
    dep(Head, Own, Word),
    (   memberchk(link(Head, _, _, Found), Matched)
    ->  Relation = Own,
        Heads = Found
    ;   Relation = indirect,
        matched_ancestor(Head, Matched, _, Heads)
    ).

same_role(Relation, Relation) :- !.
same_role(Relation, Other) :- role(Relation, Role), role(Other, Role).

role(nsubj,      agent).
role(obl_agent,  agent).
role(obj,        patient).
role(nsubj_pass, patient).

complement(Root, Root) :- once(dep(Root, cop, _)).
complement(Root, Word) :-
    dep(Root, Relation, Word),
    memberchk(Relation, [obj, iobj, obl, obl_agent, nmod, nmod_poss, xcomp, ccomp]).

% The matches of a phrase's head, or else of the last word in it that has any.
phrase_matches(Head, Matched, Others) :-
    (   memberchk(link(Head, _, _, Found), Matched)
    ->  Others = Found
    ;   \+ root(_, Head),
        findall(Word-Found,
                ( descendant(Head, Word), memberchk(link(Word, _, _, Found), Matched) ),
                Parts),
        max_member(_-Others, Parts)
    ).

% Path is `none` when the words never share a sentence.
nearest_path(Words, Others, Length, One, Two, Path) :-
    findall(Cost-(Word-Other-Found),
            ( member(Word, Words),
              member(Other, Others),
              tree_path(Word, Other, Found),
              Found = path(Up, _, Down),
              foldl(step_cost, Up, 0, Half),
              foldl(step_cost, Down, Half, Cost)
            ),
            Paths),
    (   min_member(Length-(One-Two-Path), Paths)
    ->  true
    ;   Length = 6,
        Path = none,
        Words = [One|_],
        Others = [Two|_]
    ).

% These relations stay with one thing, or with things that are said alike.
step_cost(Relation-_, Before, After) :-
    (   memberchk(Relation, [appos, compound, flat, conj, amod, nummod])
    ->  After is Before+0.3
    ;   After is Before+1
    ).

argument_feature(_-_-none, _, _, in_different_sentences).
argument_feature(_-_-path(Up, Top, Down), Predicates, Matched, Kind) :-
    append(Up, Down, Steps),
    pairs_values(Steps, Below),
    include(verb, [Top|Below], Verbs),
    (   Verbs == [], Kind = in_one_phrase
    ;   Verbs = [_, _|_], Kind = across_verbs
    ;   Predicates = [_|_],
        (   member(Word, [Top|Below]), memberchk(Word, Predicates)
        ->  Kind = through_predicate
        ;   Kind = past_predicate
        )
    ;   member(Relation-_, Steps), memberchk(Relation, [ccomp, advcl, parataxis]),
        Kind = across_clauses
    ;   member(conj-Word, Steps), \+ verb(Word), Kind = across_conjuncts
    ;   member(Word, [Top|Below]), \+ among_matches(Word, Matched), foreign(Word, Kind)
    ;   Up = [nsubj-_|_], Kind = from_subject
    ).
argument_feature(One-Two-_, _, Matched, with_name_between) :-
    First is min(One, Two),
    Last is min(First+60, max(One, Two)),
    once(( between(First, Last, Word),
           pos(Word, propn),
           \+ dep(_, compound, Word),
           \+ among_matches(Word, Matched)
         )).
argument_feature(One-Two-_, _, _, side_by_side) :-
    abs(One-Two) =< 4.

foreign(Word, Kind) :-
    pos(Word, Pos),
    memberchk(Pos-Kind, [propn-through_other_name, noun-through_other_noun,
                         verb-through_other_verb]).

verb(Word) :- pos(Word, verb).

among_matches(Word, Matched) :-
    member(link(_, _, _, Others), Matched),
    memberchk(Word, Others),
    !.
