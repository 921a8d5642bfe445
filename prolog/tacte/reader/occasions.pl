:- module(tacte_reader_occasions, [timed/3, of_the_noun/2]).

/** <module> A statement for each occasion that its times tell of */

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/sharing_words', [distributive_word/1]).
:- use_module('../../../ontology/occasions', [repetition_word/1]).
:- use_module(factuality/factuality).
:- use_module(roles).
:- use_module(ties/parts).
:- use_module(ties/ties).
:- use_module(ties/words, [gapped_subject/2, sentence_lemma/3]).
:- use_module(time/expressions).
:- use_module(time/mentions).

%!  of_the_noun(+Noun, +Tie) is semidet.
%   The time in "is a 1984 film" is the film's, and that in "was mayor in 1984" the statement's.
of_the_noun(Noun, Tie-_) :-
    (   frame(Noun, frame(_, _, _, _)), \+ pos(Noun, verb)
    ->  before_its_noun(Noun, Tie)
    ;   \+ pos(Noun, verb)
    ).

before_its_noun(Noun, within(Time)) :-
    integer(Time),
    time_head(Time, Head),
    Head < Noun, \+ dep(Head, case, _),
    dep(_, Relation, Head), memberchk(Relation, [compound, nummod, amod, nmod, nmod_poss]).

%!  timed(+Frame, +Timeless, -Node) is nondet.
%   Node is the statement Timeless with the times of one occasion.
timed(frame(Word, _, _, _), Timeless, Node) :-
    known_occasions(Word, Occasions),
    (   Occasions == []
    ->  Node = Timeless
    ;   stated_occasions(Word, Stated),
        findall(Tie, ( member(occasion(_, Ties), Stated), member(Tie, Ties) ), StatedTies),
        (   one_total(Word, Timeless, Occasions)
        ->  Guard = together([]),
            findall(Tie, ( member(occasion(_, Ties), Occasions), member(Tie, Ties) ), Listed),
            list_to_set(Listed, All)
        ;   member(occasion(Guard, All), Occasions)
        ),
        exclude(of_the_noun(Word), All, Ties),
        time_parts(Word-Ties, StatedTies, Times),
        parts(Timeless, Parts),
        guarded(Guard, Word, Parts, Times, Together),
        with_parts(Timeless, Together, Node)
    ).

% "Sold 900 cars in May and June" is not 900 in each month.
one_total(Word, Timeless, Occasions) :-
    Occasions = [_, _|_], forall(member(occasion(Guard, _), Occasions), Guard == all),
    (   part(Timeless, _, Counted), ( Figure = Counted ; part(Counted, quantity, Figure) ),
        head(Figure, amount(quantity(amount(_, Number, _), _, _, _))), Number \== 1
    ;   Occasions = [occasion(_, Ties), occasion(_, [within(Next)-_])], memberchk(lasts(_)-_, Ties),
        integer(Next), time_mention(Next, First, _), Before is First-1, pos(Before, cconj)
    ),
    \+ ( sentence_lemma(Word, _, Lemma), ( distributive_word(Lemma) ; repetition_word(Lemma) ) ),
    !.

% An occasion may be that of one member of a coordination, or of all only together.
guarded(all, _, Parts, Times, All) :-
    append(Parts, Times, All).
guarded(together(_), _, Parts, Times, All) :-
    findall(time-Joint, ( member(time-Time, Times), with_mark(joint, Time, Joint) ), Joints),
    append(Parts, Joints, All).
guarded(only(Member, Rivals), Word, Written, Times, All) :-
    (   member(Like-Node, Written), member(Any, [Member|Rivals]), mentions(Node, Any) -> true
    ;   true ),
    foldl(not_joined_to_a_time(Word, Like), Written, Parts, []),
    (   select(Label-Group, Parts, Others), part(Group, member, Own), mentions(Own, Member)
    ->  append([Label-Own|Others], Times, All)
    ;   gapped_subject(Word, Member), select(other(conj)-Own, Parts, Rest), mentions(Own, Member),
        select(Label-First, Rest, Others), member(Rival, Rivals), mentions(First, Rival)
    ->  append([Label-Own|Others], Times, All)
    ;   member(_-Own, Parts), mentions(Own, Member)
    ->  exclude(gapped_rival(Rivals), Parts, Others),
        append(Others, Times, All)
    ;   \+ ( member(_-Own, Parts), member(Rival, Rivals), mentions(Own, Rival) ),
        findall(time-Doubtful, ( member(time-Time, Times), with_mark(doubtful, Time, Doubtful) ),
                Doubts),
        append(Parts, Doubts, All)
    ).

gapped_rival(Rivals, _-Node) :-
    member(Rival, Rivals), mentions(Node, Rival).

% The parser may join "Tom" in "Ada won in 2018 and Tom in 2019" to the year.
not_joined_to_a_time(Word, Like, Label-Node) -->
    (   { parts(Node, [member-n(Time, _, _, _, _), member-Other]), integer(Time), time_word(Time) }
    ->  ( { ref(Other, Ref), gapped_subject(Word, Ref) } -> [other(conj)-Other]
        ; { var(Like) } -> [Label-Other]
        ; [Like-Other]
        )
    ;   [Label-Node]
    ).

mentions(n(_, _, _, _, Words), Word) :- memberchk(Word, Words).
