:- module(tacte_figure_rankings,
          [ranking/4, against/3, belongs/4, set_beside/3, contender/3, group_size/2]).

/** <module> A thing that is above all others of a group

"Is the tallest player in the squad", "ran faster than anyone else" and "nobody earns more than Ada"
each stand for one comparison with each member. A group is group(Noun, Bounds): what its members
are, or `none`, and the phrases that bound it.
*/

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../classes').
:- use_module(cues).
:- use_module(forms).
:- use_module(terms).

%!  ranking(+Statement, -Top, -Group, -Pattern) is semidet.
%   Statement compares Top with each member of Group, as Pattern does with a gap; see against/3.
ranking(Statement, Top, group(Noun, Bounds), Pattern) :-
    gap(Gap),
    (   part(Statement, subject, Top), global(Top), \+ head(Top, group(_))
    ->  (   once(( node_in(Statement, Node), part(Node, prep(than), Others) ))
        ->  all_others(Others, Noun, Bounds),
            replace_nodes(swapped(Others, Gap), Statement, Pattern)
        ;   once(superlative(Statement, Gap, Noun, Bounds, Pattern))
        )
    ;   marked(Statement, denied), part(Statement, subject, Any), head(Any, kind(Noun)),
        determiner_of(Any, a), \+ has_number(Any), described(Any, Bounds),
        once(( node_in(Statement, Node), part(Node, prep(than), Top) )), global(Top),
        replace_nodes(swapped(Any, Gap), Statement, Pattern)
    ).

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
        ->  \+ marked(Phrase, plural), global(Phrase), Said = Own, Plain = Degree,
            Limits = Modifiers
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

%!  contender(+Group, +Statements, -Thing) is nondet.
%   Thing is one known thing that the Statements measure or compare, and they speak of Group's kind.
contender(group(Noun, _), Statements, Thing) :-
    ( Noun == none -> true ; once(( node_in(Statements, Such), of_kind(Such, Noun) )) ),
    member(Statement, Statements),
    ( part(Statement, subject, Thing) ; node_in(Statement, Node), part(Node, prep(than), Thing) ),
    global(Thing), \+ head(Thing, group(_)).

%!  belongs(+Group, +Statements, -Member, -Facts) is nondet.
%   Member is in Group, by its own words or by the Facts among the Statements.
belongs(group(Noun, Bounds), Statements, Member, Facts) :-
    exclude([prep(Marker)-_]>>including_marker(Marker), Bounds, Limits),
    (   node_in_bounds(Bounds, Things), Facts = []
    ;   member(Fact, Statements), \+ marked(Fact, tense(future)), \+ marked(Fact, denied),
        said_to_belong(Fact, Noun, Limits, Things), Facts = [Fact]
    ),
    ( head(Things, group(and)) -> part(Things, member, Member) ; Member = Things ),
    global(Member), \+ marked(Member, plural),
    \+ ( noun_class(Noun, person), \+ field_of(Member, person), \+ field_of(Member, name) ),
    \+ ( member(Other, Statements), part(Other, subject, Same), says_the_same(Same, Member),
         part(Other, kind, Kind), part(Kind, mod, Former), word_of(Former, Word), privative(Word) ).

%!  set_beside(+Statement, +Group, -Member) is nondet.
%   "Of the three, Ada raised the most, while Tom relied on volunteers"
set_beside(Statement, Group, Member) :-
    group_size(Group, _), part(Statement, subject, Top), head(Top, name(_)),
    part(Statement, clause(Marker), n(_, clause(Box), _, _, _)), parallel_marker(Marker),
    member(Other, Box), part(Other, subject, Things),
    ( head(Things, group(and)) -> part(Things, member, Member) ; Member = Things ),
    head(Member, name(_)).

node_in_bounds(Bounds, Things) :-
    member(Label-Node, Bounds),
    (   Label = prep(Marker), including_marker(Marker)
    ->  Things = Node
    ;   part(Node, Inner, Things),
        ( Inner = prep(Marker), including_marker(Marker) ; Inner == aside, marked(Node, plural) )
    ).

said_to_belong(Fact, Noun, Bounds, Things) :-
    word_of(Fact, Verb),
    (   Verb == be, part(Fact, subject, Things), part(Fact, kind, Kind), head(Kind, kind(Own)),
        ( Own == Noun -> true ; word_entails(noun, Own, Noun) ),
        forall(member(_-Bound, Bounds),
               ( part(Kind, _, Same), one_group(Bound, Same)
               ; head(Bound, kind(Noun)), global(Kind), \+ part(Kind, prep(_), _),
                 \+ part(Kind, owner, _) ))                     % "Clara, the second sister"
    ;   membership_verb(Verb, Role), part(Fact, Role, Things),
        ( member_noun(Noun) -> true ; \+ noun_class(Noun, person) -> true ; of_kind(Things, Noun) ),
        Bounds = [prep(_)-Group], part(Fact, Label, Same), Label \== Role, one_group(Group, Same)
    ).

one_group(One, Other) :-
    head(One, Head), head(Other, Own), same_head(Head, Own),
    ( global(Other) ; marked(Other, bare) ),
    forall(part(One, mod, Modifier),
           ( unmodified(Other) ; part(Other, mod, Same), says_the_same(Modifier, Same) )).
