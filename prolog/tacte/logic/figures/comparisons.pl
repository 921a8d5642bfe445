:- module(tacte_figure_comparisons,
          [comparison_verdict//5, in_a_chain/1]).

/** <module> Comparatives and superlatives: their converses and their chains

The comparisons of the text are those of told.pl.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/quantity/comparison').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(chains).
:- use_module(claims).
:- use_module(cues).
:- use_module(items).
:- use_module(measures).
:- use_module(members).
:- use_module(rankings).
:- use_module(sides).
:- use_module(told).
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
    { memberchk(than(_, _), Items),
      ( Label == entailment -> true ; about_known_things(Claim) -> true ; of_a_kind(Claim) ),
      told_comparisons(Claim, Views, Told), with_full_names(Told, Comparisons),
      compared(Items, Relation, Greater, Lesser, Gap, []) },
    { Shown = shown(Label, Claim, Gap, Comparisons, Figures) },
    (   { Relation \== level } -> call(Shown, Relation, Greater-Lesser)
    ;   { Label == entailment } -> foldl(call(Shown, as_much), [Greater-Lesser, Lesser-Greater])
    ;   { member(Sides, [Greater-Lesser, Lesser-Greater]) }, call(Shown, as_much, Sides)
    ),
    !.

shown(Label, Claim, Gap, Comparisons, Figures, Relation, Sides) -->
    (   by_words(Label, Claim, Relation, Sides, Gap, Comparisons)
    ;   by_measures(Label, Claim, Relation, Sides, Gap, Figures)
    ).

% "A night at the Marlin is cheaper"
of_a_kind(Claim) :-
    marked(Claim, tense(present)), part(Claim, subject, Thing), head(Thing, kind(_)),
    determiner_of(Thing, a), part(Thing, prep(_), Known), global(Known), \+ field_of(Thing, person).

% "The tallest of the three" is taller than two others, and no other of them is taller.
ranked(entailment, Claim, ranking(Top, Group, Pattern), Figures, Views) -->
    { group_size(Group, Size), rivals_of(Top, Group, Views, Rivals, Citations),
      convlist(as_against(entailment, Pattern, Figures, Views), Rivals, Workings),
      length([Top|Workings], Size), append(Workings, Working),
      \+ ( member(Rival, Rivals), as_against(contradiction, Pattern, Figures, Views, Rival, _) ) },
    Citations, Working, [assume(all_ranked(Claim))].
ranked(contradiction, Claim, ranking(Top, Group, Pattern), Figures, Views) -->
    { pairs_keys(Views, Statements),
      (   belongs(Group, Statements, Rival, Facts),
          findall(cites(Fact), member(Fact, Facts), Citations)
      ;   ( group_size(Group, _) ; Group = group(_, []) ),
          rivals_of(Top, Group, Views, Rivals, Citations), member(Rival, Rivals)
      ),
      as_against(contradiction, Pattern, Figures, Views, Rival, Working) },
    Citations, Working, [assume(among_them(Rival, Claim))],
    !.

% The text must speak of the group's kind.
rivals_of(Top, group(Noun, _), Views, Rivals, Citations) :-
    pairs_keys(Views, Statements),
    (   Noun == none -> Citations = []
    ;   member(Fact, Statements), node_in(Fact, Such), of_kind(Such, Noun)
    ->  Citations = [cites(Fact)]
    ),
    findall(Thing, ( contender(Statements, Thing), \+ says_the_same(Thing, Top) ), Found),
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

%!  in_a_chain(+Claim) is det.
%   A step that tells the reader how a working goes.
in_a_chain(_).

tacte_proof:phrasing(in_a_chain(_), ["what is above one thing is above all that are below it"]).
tacte_proof:phrasing(same_comparison(Statement, _),
                     [ node(Statement),
                       " compares in the respect and the setting that the hypothesis does" ]).
tacte_proof:phrasing(all_ranked(Claim), ["these are all that ", node(Claim), " ranks"]).
