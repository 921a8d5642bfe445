:- module(tacte_group_members, [belongs/4, set_beside/5, contender/2]).

/** <module> Which things of a text are in the group that a superlative ranks; see rankings.pl */

:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/function_words').
:- use_module('../classes').
:- use_module(cues).
:- use_module(rankings).
:- use_module(terms).

%!  contender(+Statements, -Thing) is nondet.
%   Thing is one known thing that the Statements measure or compare.
contender(Statements, Thing) :-
    member(Statement, Statements),
    ( part(Statement, subject, Thing) ; node_in(Statement, Node), part(Node, prep(than), Thing) ),
    global(Thing), once(( head(Thing, kind(_)) ; head(Thing, name(_)) )).

%!  belongs(+Group, +Statements, -Member, -Facts) is nondet.
%   Member is in Group, by its own words or by the Facts among the Statements.
belongs(group(Noun, Bounds), Statements, Member, Facts) :-
    exclude([prep(Marker)-_]>>including_marker(Marker), Bounds, Said),
    (   Said = [prep(_)-n(_, kind(Noun), _, [prep(Site)-Place], _)]      % "of the rivers in Kent"
    ->  Limits = [prep(Site)-Place]
    ;   Limits = Said
    ),
    (   node_in_bounds(Bounds, Things), Facts = []
    ;   group_size(group(Noun, Bounds), Size), listed_in(Bounds, Size, Things), Facts = []
    ;   member(Fact, Statements), \+ marked(Fact, tense(future)), \+ marked(Fact, denied),
        said_to_belong(Fact, Noun, Limits, Things), Facts = [Fact]
    ),
    ( head(Things, group(and)) -> part(Things, member, Member) ; Member = Things ),
    global(Member), \+ marked(Member, plural),
    \+ ( noun_class(Noun, person), \+ field_of(Member, person), \+ field_of(Member, name) ),
    \+ ( member(Other, Statements), part(Other, subject, Same), says_the_same(Same, Member),
         part(Other, kind, Kind), part(Kind, mod, Former), word_of(Former, Word), privative(Word) ).

%!  set_beside(+Statement, +Group, +Statements, -Member, -Facts) is nondet.
%   Member is named beside the one that Statement ranks: "not even Tom", or "of the three, Ada
%   raised the most, while Tom relied on volunteers". Or the Statements compare just so many things.
set_beside(Statement, _, _, Member, []) :-
    marked(Statement, denied), node_in(Statement, Named), marked(Named, aside), global(Named),
    parts(Named, Parts), select(adverb-Even, Parts, Rest), word_of(Even, Word), scalar_word(Word),
    selectchk(adverb-n(_, opaque(_), _, _, _), Rest, Own), with_parts(Named, Own, Member).
set_beside(Statement, _, _, Member, []) :-                      % ", well ahead of Lake Tarn"
    node_in(Statement, Host), part(Host, prep(Ahead), Named), scale_end(Ahead, placing, up),
    marked(Named, aside), head(Named, name(_)), with_parts(Named, [], Member).
set_beside(Statement, Group, Statements, Member, Comparing) :-
    group_size(Group, Size), include(compares_things, Statements, Comparing),
    findall(Key-Thing, ( contender(Comparing, Thing), key(Thing, Key) ), Found),
    sort(1, @<, Found, Things),
    (   length(Things, Size),
        forall(( member(Other, Comparing), \+ marked(Other, given) ),
               ( ref(Other, Ref), ( ref(Statement, Ref) ; marked(Other, follows(_)) ) ))
    ->  member(_-Member, Things)
    ;   member(Other, Comparing), Other \== Statement, ranking(Other, Member, Same, _),
        Same = group(Noun, Bounds), member(Bound, Bounds), group_size(group(Noun, [Bound]), Size),
        ( Noun == none -> true ; arg(1, Group, Noun) )
    ).
set_beside(Statement, Group, _, Member, []) :-
    group_size(Group, _), part(Statement, subject, Top), head(Top, name(_)),
    part(Statement, clause(Marker), n(_, clause(Box), _, _, _)), parallel_marker(Marker),
    member(Other, Box), part(Other, subject, Things),
    ( head(Things, group(and)) -> part(Things, member, Member) ; Member = Things ),
    head(Member, name(_)).

compares_things(Statement) :- once(( node_in(Statement, Node), marked(Node, degree(_, _)) )).

node_in_bounds(Bounds, Things) :-
    member(Label-Node, Bounds),
    (   Label = prep(Marker), including_marker(Marker)
    ->  Things = Node
    ;   part(Node, Inner, Things),
        ( Inner = prep(Marker), including_marker(Marker) ; Inner == aside, marked(Node, plural) )
    ).

% "Of the four bids, from Acorn, Birchall, Cressey and Dunn"
listed_in(Bounds, Size, Things) :-
    pairs_values(Bounds, Nodes), node_in(Nodes, Things), head(Things, group(and)),
    parts(Things, Members), length(Members, Size).

said_to_belong(Fact, Noun, [Label-Group], Thing) :-     % "the network's Riverside clinic"
    node_in(Fact, Node), head(Node, Head), Head \= event(_),
    part(Node, Tie, Same), once(( Tie == owner ; Tie == Label ; Tie == prep(of) )),
    one_group(Group, Same), global(Same),
    (   Fact = n(_, event(be), _, [kind-Node, subject-Thing], _) -> true ; Thing = Node ),
    \+ ( node_in(Node, Best), marked(Best, degree(superlative, _)) ),
    of_kind(Node, Noun).
said_to_belong(Fact, Noun, Bounds, Thing) :-            % "Tim, one of the five"
    Fact = n(_, event(be), _, [kind-One, subject-Thing], _), part(One, Label, Whole),
    memberchk(Label, [prep(of), out_of]),
    amount_of(Whole, quantity(amount(_, Size, _), count, _, _)),
    group_size(group(Noun, Bounds), Size).
said_to_belong(Fact, Noun, Bounds, Thing) :-            % "her teammate Vance"
    Fact = n(_, event(be), _, [kind-Kind, subject-Thing], _), word_of(Kind, Fellow),
    member_noun(Noun), Bounds = [_-Group], word_of(Group, Whole), fellow_noun(Fellow, Whole).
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
    \+ ( \+ part(One, mod, _), part(Other, mod, Which), head(Which, quality(_)) ),
    forall(part(One, mod, Modifier),
           ( unmodified(Other) ; part(Other, mod, Same), says_the_same(Modifier, Same) )).
