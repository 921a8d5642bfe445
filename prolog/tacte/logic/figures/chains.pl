:- module(tacte_comparison_chains, [with_full_names/2, path/5]).

/** <module> How one comparison joins the next

What the two sides of a comparison share is its respect: the scale, the verb and the setting. The
rest of each side is the thing compared. Both are topics.
*/

:- use_module(terms).
:- use_module(topics).

% sides(+Comparison, -Upper, -Lower, -Respect)
sides(comparison(_, topic(Terms, Times), topic(Others, Dates), _, _, _),
      topic(Upper, Then), topic(Lower, When), topic(Shared, Common)) :-
    partition(among(Others), Terms, Shared, Upper), exclude(among(Terms), Others, Lower),
    partition(among(Dates), Times, Common, Then), exclude(among(Times), Dates, When).

among(Items, Item) :- member(Other, Items), Other == Item, !.

%!  with_full_names(+Comparisons, -Named) is det.
%   A thing that is called by a part of another's description, and of only one's, is that thing:
%   "the Dunmore" is "the Dunmore bridge".
with_full_names(Comparisons, Named) :-
    findall(Thing-Facts, ( member(Each, Comparisons), sides(Each, Upper, Lower, _),
                           member(Thing, [Upper, Lower]), arg(5, Each, Facts) ),
            Things),
    maplist(named_in_full(Things), Comparisons, Named).

named_in_full(Things, Comparison, comparison(Relation, Greater, Lesser, Gap, Facts, Working)) :-
    Comparison = comparison(Relation, Top, Bottom, Gap, Own, Working),
    sides(Comparison, Upper, Lower, _),
    full_side(Things, Upper, Top, Greater, First), full_side(Things, Lower, Bottom, Lesser, Second),
    append([Own, First, Second], Facts).

full_side(Things, Short, topic(Terms, Times), topic(All, Times), Facts) :-
    include({Short}/[Thing-_]>>describes(Short, Thing), Things, Longer),
    (   member(Full-Facts, Longer), forall(member(Other-_, Longer), describes(Other, Full)),
        \+ describes(Full, Short), stands_for_it(Short, Full)
    ->  Full = topic(Own, _), Short = topic(Said, _),
        findall(term(Role, Head, free, Ref),
                ( member(Term, Own), Term = term(Role, Head, _, Ref), \+ covered(Term, Said, _) ),
                More),
        append(Terms, More, All)
    ;   All-Facts = Terms-[]
    ).

% "Tom" is not short for "Tom's son", nor "dogs" for "large dogs".
stands_for_it(topic(Short, _), topic(Full, _)) :-
    (   member(term(Role, word(Noun), Weight, _), Short), Weight \== free, Role \= within(_, _)
    ->  memberchk(term(_, number(Noun, singular), _, _), Short),
        memberchk(term(_, word(Noun), _, _), Full)
    ;   \+ memberchk(term(_, owned, _, _), Full)
    ).

% Each word that picks out the one thing is said of the other.
describes(topic(Short, Times), topic(Full, Dates)) :-
    ( Times == [] -> Dates == [] ; fits(any, topic([], Dates), topic([], Times), same) ),
    include(picks_out, Short, Words), Words-Times \== []-[],
    forall(member(Word, Words), covered(Word, Full, _)).

picks_out(Term) :- Term = term(_, Head, Weight, _), Weight \== free, Head \= pronoun(_).

%!  path(?Links, +Comparisons, -First, -Last, -Relation) is nondet.
%   Each of the Links has at its foot what the next has at its head, so the side First is above the
%   side Last. One link may leave unsaid a part of the respect of another.
path(Links, Comparisons, First, Last, Relation) :-
    path(Links, Comparisons, Upper, Lower, Respect, Relation),
    joined(Upper, Respect, First), joined(Lower, Respect, Last).

path([Link|Links], Comparisons, Upper, Lower, Respect, Relation) :-
    select(Link, Comparisons, Others), arg(1, Link, Own), sides(Link, Upper, Foot, Said),
    (   Links == []
    ->  Lower-Respect-Relation = Foot-Said-Own
    ;   path(Links, Others, Head, Lower, Later, Next),
        describes(Foot, Head), describes(Head, Foot),
        (   says_all_of(Said, Later) -> with_asides(Said, Later, Respect)
        ;   says_all_of(Later, Said), with_asides(Later, Said, Respect)
        ),
        ( Own == more -> Relation = more ; Relation = Next )
    ).

says_all_of(Full, topic(Terms, Times)) :-
    exclude([term(_, Head, Weight, _)]>>( Weight == free ; Head == borrowed ), Terms, Main),
    Full = topic(Own, Dates), maplist(as_a_setting, Own, Plain),
    fits(any, topic(Plain, Dates), topic(Main, Times), _).

as_a_setting(term(Role, Head, Weight, Ref), term(Role, Head, Kept, Ref)) :-
    ( ( Role = counted(_) ; Role == prep(to) ; Role == prep(from) ) -> Kept = soft
    ; Kept = Weight ).

with_asides(topic(Terms, Times), topic(Others, _), topic(All, Times)) :-
    include(subsumes_term(term(_, _, free, _)), Others, Asides), append(Terms, Asides, All).

joined(topic(Terms, Times), topic(Others, Dates), topic(All, Both)) :-
    append(Terms, Others, All), append(Times, Dates, Both).
