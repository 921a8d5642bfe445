:- module(tacte_told_comparisons, [told_comparisons/3, compares/1]).

/** <module> The comparisons that a text makes

A comparison is comparison(Relation, Greater, Lesser, Gap, Facts, Working). The two sides are topics
whose terms include scale(Attribute), so that "cheaper", "costs less" and "a lower price" are alike.
The Relation is `more` or `as_much`. For the Gap, see sides.pl.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(cues).
:- use_module(items).
:- use_module(lookup).
:- use_module(members).
:- use_module(rankings).
:- use_module(sides).
:- use_module(topics).

%!  compares(+Statement) is det.
%   A step that quotes a comparison.
compares(_).

tacte_proof:phrasing(compares(Statement), [node(Statement), " ranks one above the other"]).
tacte_proof:phrasing(among_them(Member, Statement),
                     [node(Member), " is among those that ", node(Statement), " ranks"]).

%!  told_comparisons(+Claim, +Views, -Comparisons) is det.
%   Those that hold at the time of Claim.
told_comparisons(Claim, Views, Comparisons) :-
    findall(Each, told_comparison(Claim, Views, Each), Told),
    findall(Each, by_their_gaps(Told, Each), Worked),
    append(Told, Worked, Comparisons).

% What is three times as strong as steel is stronger than what is twice as strong.
by_their_gaps(Told, comparison(more, Greater, Lesser, none, Facts, Working)) :-
    select(comparison(more, Top, Bottom, Gap, Own, First), Told, Others), Gap =.. [Kind, Wide],
    Less =.. [Kind, Narrow], member(comparison(more, High, Low, Less, Theirs, Second), Others),
    larger(Wide, Narrow),
    (   one_side(Bottom, Low) -> Greater-Lesser = Top-High
    ;   one_side(Top, High), Greater-Lesser = Low-Bottom
    ),
    append(Own, Theirs, Facts), append([First, Second, [larger(Wide, Narrow)]], Working).

one_side(One, Other) :-
    ( fits(any, One, Other, Fit) ; fits(any, Other, One, Fit) ), in_full(Fit),
    !.

told_comparison(Claim, Views,
                comparison(Relation, Greater, Lesser, Gap, [Statement|Facts], Working)) :-
    member(Statement-Items, Views), of_its_time(Statement, Claim),
    (   Items \== [], ranking(Statement, Top, Group, Pattern)
    ->  pairs_keys(Views, Statements),
        (   belongs(Group, Statements, Member, Facts)
        ;   set_beside(Statement, Group, Statements, Member, Facts)
        ),
        \+ ( key(Member, Key), key(Top, Key) ),
        against(Pattern, Member, Each), statement_items(Each, Own),
        as_told(Items, Own, Relation, Greater, Lesser, Gap),
        Working = [compares(Statement), assume(among_them(Member, Statement))]
    ;   (   each_compared(Statement, Items, Own),
            as_told(Items, Own, Relation, Greater, Lesser, Gap)
        ;   scored(Statement, Greater, Lesser), Relation-Gap = more-none
        ),
        Facts = [], Working = [compares(Statement)]
    ).

% "Is taller than Tom was" compares two times.
of_its_time(Statement, Claim) :-
    tense_allows(Statement, Claim), marked(Statement, tense(Tense)),
    \+ ( Tense == present, marked(Claim, tense(past)), word_of(Statement, Verb),
         \+ unchanging_verb(Verb) ),
    \+ ( node_in(Statement, Node), marked(Node, marker(than)), head(Node, clause([Other])),
         marked(Other, tense(Own)), \+ memberchk(Own, [Tense, none]) ).

% "Is not as tall as" ranks them the other way round.
as_told(Items, Own, Relation, Greater, Lesser, Gap) :-
    (   memberchk(denied, Items)
    ->  compared(Own, Denied, Lesser, Greater, none, []), Gap = none,
        memberchk(Denied-Relation, [more-as_much, as_much-more]),
        \+ ( member(term(_, word(Word), free, _), Own), neutral_word(Word) )    % "not much taller"
    ;   compared(Own, Told, One, Other, Gap, _),
        (   Told == level -> Relation = as_much, permutation([One, Other], [Greater, Lesser])
        ;   Relation-Greater-Lesser = Told-One-Other
        )
    ).

% "Both A and B are larger than C"
each_compared(Statement, Items, Own) :-
    memberchk(than(_, _), Items),
    (   \+ memberchk(total, Items), \+ memberchk(denied, Items), head(Statement, event(be)),
        once(( ( part(Statement, subject, Group)
               ; part(Statement, kind, Kind), part(Kind, prep(than), Group) ),
               head(Group, group(and)) ))
    ->  part(Group, member, Member),
        replace_nodes(swapped(Group, Member), Statement, Each), statement_items(Each, Own)
    ;   partition(subsumes_term(than(_, _)), Items, [One, Other], Rest),   % "less than A but more"
        partition(subsumes_term(term(_, degree(_, _), _, _)), Rest, [First, Second], Said)
    ->  \+ memberchk(denied, Items), member(Each, [[First, One], [Second, Other]]),
        append(Each, Said, Own)
    ;   Own = Items
    ).

% Who beats another by a score has scored more.
scored(Statement, Greater, Lesser) :-
    word_of(Statement, Verb), winning_verb(Verb, Way), Way \== flat,
    once(( node_in(Statement, Node), head(Node, amount(quantity(unclear(Score), _, _, _))),
           sub_atom(Score, _, _, _, -) )),
    \+ ( node_in(Statement, Other), word_of(Other, Word), figure_cue(Word, tiebreak) ),
    part(Statement, subject, One),
    once(( part(Statement, Label, Another), memberchk(Label, [object, prep(to), prep(against)]),
           head(Another, name(_)) )),
    findall(Time, part(Statement, time, Time), Times),
    maplist(scoring(Times), [One, Another], [First, Second]),
    ( Way == up -> Greater-Lesser = First-Second ; Greater-Lesser = Second-First ).

scoring(Times, Side, topic([term(about, scale(amount), key, none)|Terms], Times)) :-
    once(score_word(Verb)),
    statement_items(n(none, event(Verb), [], [subject-Side], []), Own),
    findall(term(counted(object), word(Word), free, none), score_word(Word), Units),
    append(Own, Units, Terms).
