:- module(tacte_figure_comparisons,
          [ comparison_verdict//5, compares/1, in_a_chain/1 ]).

/** <module> Comparatives and superlatives: their converses and their chains

A comparison is comparison(Relation, Greater, Lesser, Gap, Facts, Working). The two sides are topics
whose terms include scale(Attribute), so that "cheaper", "costs less" and "a lower price" are alike.
The Relation is `more` or `as_much`. The Gap is `none`, by(Quantity) or times(Quantity).
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(claims).
:- use_module(cues).
:- use_module(items).
:- use_module(lookup).
:- use_module(measures).
:- use_module(rankings).
:- use_module(sides).
:- use_module(terms).
:- use_module(topics).

% So many comparisons may be chained.
longest_chain(4).

%!  comparison_verdict(+Label, +Claim, +Items, +Figures, +Views)// is semidet.
%   The comparisons or the Figures of a text give the comparative Claim this Label.
comparison_verdict(Label, Claim, Items, Figures, Views) -->
    (   { \+ memberchk(than(_, _), Items), ranking(Claim, Top, Group, Pattern) }
    ->  ranked(Label, Claim, ranking(Top, Group, Pattern), Figures, Views)
    ;   compared_by(Label, Claim, Items, Figures, Views)
    ).

compared_by(Label, Claim, Items, Figures, Views) -->
    { memberchk(than(_, _), Items), ( Label == entailment -> true ; about_known_things(Claim) ),
      findall(Told, told_comparison(Claim, Views, Told), Comparisons),
      compared(Items, Relation, Greater, Lesser, Gap, []) },
    (   by_words(Label, Claim, Relation, Greater-Lesser, Gap, Comparisons)
    ;   by_measures(Label, Claim, Relation, Greater-Lesser, Gap, Figures)
    ),
    !.

% "The tallest of the three" is taller than two others, and no other of them is taller.
ranked(entailment, Claim, ranking(Top, Group, Pattern), Figures, Views) -->
    { group_size(Group, Size), rivals_of(Top, Group, Views, Rivals),
      convlist(as_against(entailment, Pattern, Figures, Views), Rivals, Workings),
      length([Top|Workings], Size), append(Workings, Working),
      \+ ( member(Rival, Rivals), as_against(contradiction, Pattern, Figures, Views, Rival, _) ) },
    Working, [assume(all_ranked(Claim))].
ranked(contradiction, Claim, ranking(Top, Group, Pattern), Figures, Views) -->
    { pairs_keys(Views, Statements),
      (   belongs(Group, Statements, Rival, Facts)
      ;   ( group_size(Group, _) ; Group = group(_, []) ), Facts = [],
          rivals_of(Top, Group, Views, Rivals), member(Rival, Rivals)
      ),
      as_against(contradiction, Pattern, Figures, Views, Rival, Working),
      findall(cites(Fact), member(Fact, Facts), Citations) },
    Citations, Working, [assume(among_them(Rival, Claim))],
    !.

rivals_of(Top, Group, Views, Rivals) :-
    pairs_keys(Views, Statements),
    findall(Thing, ( contender(Group, Statements, Thing), \+ says_the_same(Thing, Top) ), Found),
    foldl(if_new, Found, [], Rivals).

if_new(Thing, Known, All) :-
    ( member(Other, Known), says_the_same(Thing, Other) -> All = Known ; All = [Thing|Known] ).

as_against(Label, Pattern, Figures, Views, Rival, Working) :-
    against(Pattern, Rival, Claim), statement_items(Claim, Items),
    phrase(compared_by(Label, Claim, Items, Figures, Views), Working).

by_words(entailment, Claim, Relation, Greater-Lesser, Gap, Comparisons) -->
    chain(Claim, Greater, Lesser, Comparisons, Found, Own),
    { Found == more ; Relation == as_much },
    (   { Gap == none } -> []
    ;   { Gap =.. [Kind, Wanted], Own =.. [Kind, Told], quantity_follows(Told, Wanted) },
        [quantity_follows(Told, Wanted)]
    ).
by_words(contradiction, Claim, Relation, Greater-Lesser, Gap, Comparisons) -->
    (   chain(Claim, Lesser, Greater, Comparisons, Found, _),
        { Found == more ; Relation == more },
        [one_way_round(Claim)]
    ;   { Gap =.. [Kind, Wanted] }, chain(Claim, Greater, Lesser, Comparisons, _, Own),
        { Own =.. [Kind, Told], quantities_clash(Told, Wanted) },
        [quantities_clash(Told, Wanted)]
    ).

chain(Claim, Greater, Lesser, Comparisons, Relation, Gap) -->
    { longest_chain(Most), between(1, Most, Length), length(Links, Length),
      path(Links, Comparisons, First, Last, Relation),
      phrase(fit(any, First, Greater, Fit), Upper), \+ partial(Fit),
      phrase(fit(any, Last, Lesser, Other), Lower), \+ partial(Other),
      Links = [comparison(_, _, _, Own, [Statement|_], _)|Later],
      ( Later == [] -> Gap = Own ; Gap = none )
    },
    foldl(link_working, Links), Upper, Lower,
    ( { Later == [] } -> [] ; [in_a_chain(Claim)] ),
    (   { Later-Fit-Other == []-same-same } -> []
    ;   { \+ ( member(comparison(more, Top, Bottom, _, _, _), Comparisons),    % and not the reverse
               fits(any, Top, Lesser, _), fits(any, Bottom, Greater, _) ) },
        [assume(same_comparison(Statement, Claim))]
    ).

link_working(comparison(_, _, _, _, Facts, Working)) -->
    { findall(cites(Fact), member(Fact, Facts), Citations) },
    Citations, Working.

% A later link may leave unsaid the setting of an earlier one, or the reverse.
path([Link|Links], Comparisons, First, Last, Relation) :-
    select(Link, Comparisons, Others), Link = comparison(Own, Top, Bottom, _, _, _),
    (   Links == []
    ->  First = Top, Last = Bottom, Relation = Own
    ;   path(Links, Others, Next, End, Later),
        (   narrower(Bottom, Next, Top, Setting) -> First = Top, in_setting(Setting, End, Last)
        ;   narrower(Next, Bottom, End, Setting) -> in_setting(Setting, Top, First), Last = End
        ),
        ( Own == more -> Relation = more ; Relation = Later )
    ).

narrower(topic(Terms, Times), topic(Own, OwnTimes), topic(Fellow, _), topic(Shared, Dates)) :-
    exclude([term(Role, _, free, _)]>>( Role \= counted(_) ), Own, Main),
    fits(any, topic(Terms, Times), topic(Main, OwnTimes), _),
    findall(Term, ( member(Term, Terms), \+ covered(Term, Own, _), once(covered(Term, Fellow, _)),
                    \+ ( Term = term(_, word(Word), _, _), neutral_word(Word) ) ),
            Shared),
    \+ ( member(Term, Terms), Term = term(_, _, narrow, _), \+ covered(Term, Own, _),
         \+ memberchk(Term, Shared) ),
    (   OwnTimes == [] -> Dates = Times ; Dates = [] ).

in_setting(topic(Shared, Dates), topic(Terms, Times), topic(All, Dated)) :-
    append(Shared, Terms, All),
    (   Times == [] -> Dated = Dates ; Dated = Times ).

%!  compares(+Statement) is det.
%!  in_a_chain(+Claim) is det.
%   Steps that tell the reader how a working goes.
compares(_).
in_a_chain(_).

tacte_proof:phrasing(compares(Statement), [node(Statement), " ranks one above the other"]).
tacte_proof:phrasing(in_a_chain(_), ["what is above one thing is above all that are below it"]).
tacte_proof:phrasing(same_comparison(Statement, _),
                     [ node(Statement),
                       " compares in the respect and the setting that the hypothesis does" ]).
tacte_proof:phrasing(among_them(Member, Statement),
                     [node(Member), " is among those that ", node(Statement), " ranks"]).
tacte_proof:phrasing(all_ranked(Claim), ["these are all that ", node(Claim), " ranks"]).

told_comparison(Claim, Views,
                comparison(Relation, Greater, Lesser, Gap, [Statement|Facts], Working)) :-
    member(Statement-Items, Views), of_its_time(Statement, Claim),
    (   Items \== [], ranking(Statement, Top, Group, Pattern)
    ->  pairs_keys(Views, Statements),
        (   belongs(Group, Statements, Member, Facts)
        ;   set_beside(Statement, Group, Member), Facts = []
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
        ( Denied == more -> Relation = as_much ; Relation = more ),
        \+ ( member(term(_, word(Word), free, _), Own), neutral_word(Word) )    % "not much taller"
    ;   compared(Own, Relation, Greater, Lesser, Gap, _)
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
