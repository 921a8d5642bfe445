:- module(tacte_figure_rankings, [ranking/4, against/3, group_size/2]).

/** <module> A thing that is above all others of a group

"Is the tallest player in the squad", "ran faster than anyone else" and "nobody earns more than Ada"
each stand for one comparison with each member. A group is group(Noun, Bounds): what its members
are, or `none`, and the phrases that bound it.
*/

:- use_module('../../meaning').
:- use_module('../../theories/quantity/arithmetic').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../classes').
:- use_module(compared_forms).
:- use_module(cues).

%!  ranking(+Statement, -Top, -Group, -Pattern) is semidet.
%   Statement compares Top with each member of Group, as Pattern does with a gap; see against/3.
ranking(Written, Top, group(Noun, Bounds), Pattern) :-
    gap(Gap), ( standard(Written, _) -> Statement = Written
              ; plain_comparison(Written, Statement) ),
    (   part(Statement, subject, Top), global(Top), \+ head(Top, group(_))
    ->  (   once(( node_in(Statement, Node), part(Node, prep(than), Others) ))
        ->  all_others(Others, Noun, Bounds),
            replace_nodes(swapped(Others, Gap), Statement, Pattern)
        ;   once(superlative(Statement, Gap, Noun, Bounds, Pattern)) -> true
        ;   of_two(Statement, Best), once(superlative(Best, Gap, Noun, Limits, Pattern)),
            (   Limits == [] -> counted(2, Two), Bounds = [prep(of)-n(two, amount(Two), [], [], [])]
            ;   Bounds = Limits
            )
        )
    ;   marked(Statement, denied), part(Statement, subject, Any), head(Any, kind(Noun)),
        determiner_of(Any, a), \+ has_number(Any), described(Any, Bounds),
        once(( node_in(Statement, Node), part(Node, prep(than), Top) )), global(Top),
        replace_nodes(swapped(Any, Gap), Statement, Pattern)
    ).

% "Is the cheaper one"
of_two(Statement, Best) :-
    part(Statement, Label, Phrase), memberchk(Label, [kind, object]), marked(Phrase, det(the)),
    ( More = Phrase ; part(Phrase, mod, More) ), marked(More, degree(comparative, Word)),
    with_mark(degree(superlative, Word), More, Most),
    replace_nodes(swapped(More, Most), Statement, Best),
    !.

gap(n(gap, anything, [], [], [])).

%!  against(+Pattern, +Member, -Statement) is det.
against(Pattern, Member, Statement) :-
    gap(Gap), foldl(without_mark, [aside, trailing], Member, Plain),
    replace_nodes(swapped(Gap, Plain), Pattern, Statement).

all_others(Others, Noun, Bounds) :-
    head(Others, kind(Noun)), \+ has_number(Others),
    once(( part(Others, _, Word), word_of(Word, Else), figure_cue(Else, else) )),
    (   marked(Others, det(every)) -> true
    ;   determiner_of(Others, a), \+ marked(Others, plural), \+ marked(Others, det(some))
    ),
    described(Others, Bounds).

described(Node, Bounds) :-
    parts(Node, Parts), exclude(says_nothing, Parts, Bounds).

says_nothing(Label-Filler) :-
    ( Label == idle ; Label == aside ; word_of(Filler, Word), figure_cue(Word, else) ),
    !.

superlative(Statement, Gap, Noun, Bounds, Pattern) :-
    parts(Statement, Parts), select(Label-Phrase, Parts, Rest),
    memberchk(Label, [kind, object, adverb]), \+ marked(Phrase, aside),
    \+ ( node_in(Phrase, Node), head(Node, rank(_)) ),
    partition(names_the_group, Rest, Fronted, Others),
    (   compared_with_gap(Phrase, Gap, Degree, Limits)
    ->  Said = none, Plain = Degree
    ;   marked(Phrase, det(topmost)), Label == object           % "the most money"
    ->  once(scale_end(More, amount, up)), comparative(More, Gap, [], Degree), Said = none,
        parts(Phrase, Inner), partition([prep(_)-_]>>true, Inner, Limits, Kept),
        with_parts(Phrase, [mod-Degree|Kept], Described), with_mark(det(a), Described, Plain)
    ;   head(Phrase, kind(Own)), parts(Phrase, Inner), select(mod-Best, Inner, Modifiers),
        compared_with_gap(Best, Gap, Degree, []), \+ marked(Phrase, partitive),
        (   Label == kind
        ->  \+ marked(Phrase, plural), global(Phrase), Plain = Degree, Limits = Modifiers,
            ( figure_cue(Own, stand_in) -> Said = none ; Said = Own )
        ;   partition([prep(_)-_]>>true, Modifiers, Limits, Kept), Said = none,
            with_parts(Phrase, [mod-Degree|Kept], Described), with_mark(det(a), Described, Plain)
        )
    ),
    append(Fronted, Limits, All), exclude(says_nothing, All, Bounds),
    ( Said == none, memberchk(prep(of)-n(_, kind(Noun), _, _, _), Bounds) -> true ; Noun = Said ),
    with_parts(Statement, [Label-Plain|Others], Pattern).

names_the_group(prep(Marker)-Group) :- group_marker(Marker), marked(Group, plural).

% The superlative Node as a comparative, without the phrases that name its group.
compared_with_gap(Node, Gap, Degree, Limits) :-
    head(Node, quality(_)), parts(Node, Parts),
    (   marked(Node, degree(superlative, Word))
    ->  with_mark(degree(comparative, Word), Node, Compared), Limits = Parts, Own = []
    ;   select(adverb-Most, Parts, Limits), marked(Most, degree(superlative, Word))
    ->  with_mark(degree(comparative, Word), Most, More), Compared = Node, Own = [adverb-More]
    ),
    with_parts(Compared, [prep(than)-Gap|Own], Degree).

%!  group_size(+Group, -Size) is semidet.
%   Group is known by its number: "of the three", "of the three bids".
group_size(group(_, [prep(_)-Whole]), Size) :-
    (   amount_of(Whole, Quantity) -> unmodified(Whole)
    ;   global(Whole), part(Whole, quantity, n(_, amount(Quantity), _, _, _))
    ),
    Quantity = quantity(amount(plain, Size, _), count, _, _).
