:- module(tacte_draft_sketches,
          [ conclusion_drafts/3, condition_drafts/3, most_content_words/1, main_statement/3,
            sketch_in/2, there_is/2, is_a/3
          ]).

/** <module> A meaning cut down to the words between its variables

A sketch is variable(Id, Node), noun(Id, Node, Parts) for a variable with parts, or
spelled(Node, Parts). Parts are Label-Sketch, and a clause has the one part `inner`.

A draft is draft(Cost, Words, Uses, Needs, Sketch). It has so many content Words. Uses are Id-Things
for its variables, and Needs the licences without which a part of the text could not be left out.
*/

:- use_module('../../logic/classes').
:- use_module('../../logic/licences').
:- use_module('../../logic/world').
:- use_module('../../meaning').
:- use_module('../../text').
:- use_module('../suggestions').
:- use_module(anchors).

%!  most_content_words(?Count) is det.
%   A side of a proposed rule has at most so many.
most_content_words(2).

most_drafts_alike(2).
most_drafts_of_a_node(16).

% What each choice costs. The cheapest rules are tried first.
cost(near,         3).      % a variable for something that only resembles the claim's thing
cost(adjective,    3).      % a variable for an adjective
cost(far,          5).
cost(noun,         2).      % a variable with parts
cost(spelled_out,  2).      % words in the conclusion, where a variable would do
cost(free,         1).      % a variable that only the condition has
cost(free_noun,    5).
cost(circumstance, 1).      % a part of the text that leads to no variable
cost(licence,      3).

%!  conclusion_drafts(+Anchors, +Goal, -Drafts) is det.
%   Drafts say the whole statement Goal, the cheapest first.
conclusion_drafts(Anchors, Goal, Drafts) :-
    drafts(claim(Anchors), root, Goal, Drafts).

%!  condition_drafts(+World, +Uses, -Drafts) is det.
%   Each of Drafts is Scope-Draft for a fact of World that has one of the things in Uses.
condition_drafts(World, Uses, Drafts) :-
    Side = text(World, Uses),
    findall(Scope-Statement, condition_source(Side, Scope, Statement), Found),
    sort(Found, Sources),
    findall(Scope-Draft, ( member(Scope-Statement, Sources), drafts(Side, root, Statement, Own),
                           member(Draft, Own) ),
            Drafts).

condition_source(Side, Scope, Statement) :-
    Side = text(World, Uses),
    fact(World, Condition, step(How, _, _)),
    ( How = reworded(From, _) -> From = thing(_), statement(Condition) ; How \= by_rule(_, _, _) ),
    ( Uses == [] -> true ; leads_to_a_variable(Side, Condition) ),
    (   Condition = thing(Thing)
    ->  Scope = plain, head(Thing, kind(_)),
        ( \+ used(Side, Thing, _), there_is(Thing, Statement)
        ; without_mark(det(the), Thing, Kind), is_a(Thing, Kind, Statement)
        )
    ;   main_statement(Condition, Scope, Statement), \+ head(Statement, event(occur))
    ).

%!  there_is(+Thing, -Statement) is det.
%!  is_a(+Thing, +Kind, -Statement) is det.
%   Statement says that there is such a Thing, or that it is what the noun phrase Kind says.
there_is(Thing, n(there_is, event(be), [tense(present), there], [subject-Thing], [])).
is_a(Thing, Kind, n(is_a, event(be), [tense(present)], [subject-Thing, kind-Kind], [])).

%!  main_statement(+Condition, -Scope, -Statement) is semidet.
%   The words of Statement say Condition, which is `plain`, `denied` or modal(Class).
main_statement(Condition, Scope, Statement) :-
    (   statement(Condition) -> Scope = plain, Statement = Condition
    ;   Condition = not([Inner]) -> Scope = denied, main_statement(Inner, _, Statement)
    ;   Condition = under(modal(Class), [Statement]), statement(Statement), Scope = modal(Class)
    ).

%!  sketch_in(+Sketch, -Inner) is nondet.
%   Inner is Label-Sketch, at any depth.
sketch_in(Sketch, Inner) :-
    ( Sketch = spelled(_, Parts) ; Sketch = noun(_, _, Parts) ),
    member(Part, Parts),
    ( Inner = Part ; Part = _-Own, sketch_in(Own, Inner) ).

used(text(_, Uses), Node, Id-[Keys]) :-
    key(Node, Key), member(Id-Things, Uses), member(Keys, Things), ord_memberchk(Key, Keys).

leads_to_a_variable(Side, Term) :-
    once(( node_in(Term, Node), used(Side, Node, _) )).

drafts(Side, Label, Node, Drafts) :-
    findall(Draft, draft(Side, Label, Node, Draft), All),
    best(All, Drafts).

% The cheapest few for each set of variables and number of words.
best(Drafts, Best) :-
    sort(1, @=<, Drafts, Sorted),
    map_list_to_pairs(likeness, Sorted, Keyed), keysort(Keyed, Alike),
    group_pairs_by_key(Alike, Groups), most_drafts_alike(Each),
    findall(Rank-Draft, ( member(_-Group, Groups), limit(Each, member(Draft, Group)),
                          Draft = draft(Cost, _, Uses, _, _),
                          aggregate_all(count, ( member(Id-_, Uses), Id \= free(_) ), Shared),
                          Rank is Cost-2*Shared ),
            Ranked),
    keysort(Ranked, Ordered), most_drafts_of_a_node(Most),
    findall(Draft, limit(Most, member(_-Draft, Ordered)), Best).

likeness(draft(_, Words, Uses, _, _), Words-Uses).

draft(claim(Anchors), Label, Node, Draft) :-
    may_be_a_variable(Label, Node), key(Node, Id), member(anchor(Id, Fit, Things), Anchors),
    (   Fit = lacking(Parts)
    ->  \+ memberchk(quantity-_, Parts), cost(noun, Cost),
        with_variable(claim(Anchors), Cost, Id-Things, Node, Parts, Draft)
    ;   (   Label == kind, word_of(Node, _) -> Fit == whole, cost(spelled_out, Cost)
        ;   head(Node, quality(_)) -> cost(adjective, Cost)
        ;   cost(Fit, Cost) -> true
        ;   Cost = 0
        ),
        Draft = draft(Cost, 0, [Id-Things], [], variable(Id, Node))
    ).
draft(claim(Anchors), Label, Node, draft(Cost, Words, Uses, Needs, Sketch)) :-
    key(Node, Id),
    (   ( memberchk(Label, [kind, mod]) ; \+ head(Node, kind(_)) ) -> More = 0
    ;   memberchk(anchor(Id, whole, _), Anchors) -> cost(spelled_out, More)
    ;   \+ memberchk(anchor(Id, given, _), Anchors), More = 0
    ),
    spelled(claim(Anchors), Node, draft(Own, Words, Uses, Needs, Sketch)),
    Cost is Own+More.
draft(Side, Label, Node, Draft) :-
    Side = text(World, _),
    (   \+ ( Label == kind, word_of(Node, _), alias(World, Node, _, _) ),
        may_be_a_variable(Label, Node), used(Side, Node, Use)
    *-> Use = Id-_,
        (   Draft = draft(0, 0, [Use], [], variable(Id, Node))
        ;   Label == kind, spelled(Side, Node, Draft)
        ;   \+ memberchk(Label, [kind, mod]), parts(Node, Parts), cost(noun, Cost),
            with_variable(Side, Cost, Use, Node, Parts, Draft)
        )
    ;   free_variable(Side, Label, Node, Draft)
    ;   head(Node, group(and)), part(Node, member, Member),
        ( leads_to_a_variable(Side, Node) -> leads_to_a_variable(Side, Member) ; true ),
        draft(Side, Label, Member, Draft)
    ;   spelled(Side, Node, Draft)
    ).

% A name can stand in its place.
may_be_a_variable(Label, Node) :-
    (   head(Node, quality(_)) -> Label == mod
    ;   head(Node, clause(_)) -> memberchk(Label, [subject, object])
    ;   true
    ).

free_variable(Side, Label, Node, Draft) :-
    Side = text(World, _), head(Node, Head),
    \+ memberchk(Label, [root, adverb, quantity, time]),
    \+ memberchk(Head, [opaque(_), quality(_), rank(_)]), may_be_a_variable(Label, Node),
    ( Label == kind -> key(Node, Key) ; thing_keys(World, [Node], [Key|_]) ), Id = free(Key),
    (   \+ ( Label == kind, alias(World, Node, _, _) ),
        cost(free, Cost), Draft = draft(Cost, 0, [Id-[]], [], variable(Id, Node))
    ;   Label \== mod, part(Node, _, Part), leads_to_a_variable(Side, Part)
    ->  parts(Node, Parts), cost(free_noun, Cost),
        with_variable(Side, Cost, Id-[], Node, Parts, Draft)
    ).

with_variable(Side, Own, Use, Node, Parts, draft(Cost, Words, Uses, Needs, noun(Id, Node, Kept))) :-
    ( head(Node, kind(_)) ; head(Node, name(_)) ), Use = Id-_,
    with_parts_drafted(Side, variable(Node), Parts, draft(Own, 0, [Use], [], []),
                       draft(Cost, Words, Uses, Needs, Kept)),
    Kept \== [].

spelled(Side, Node, draft(Cost, Words, Uses, Needs, spelled(Node, Kept))) :-
    (   head(Node, clause(Box))
    ->  exclude([Condition]>>( Condition = thing(_) ; Condition = implied(_) ), Box, Conditions),
        ( Side = claim(_) -> Conditions = [Inner] ; member(Inner, Conditions) ),
        main_statement(Inner, _, Whole), without_its_gap(Whole, Statement),
        spelled(Side, Statement, draft(Cost, Words, Uses, Needs, Sketch)),
        Kept = [inner-Sketch]
    ;   Side = claim(_), head(Node, time(_, reference(_)))
    ->  Cost-Words-Uses-Needs-Kept = 0-1-[]-[]-[]
    ;   head_words(Node, Own), parts(Node, Parts),
        with_parts_drafted(Side, Node, Parts, draft(0, Own, [], [], []),
                           draft(Cost, Words, Uses, Needs, Kept))
    ).

head_words(Node, Count) :-
    head(Node, Head),
    (   (   Head == event(be) ; Head = group(_) ; ref(Node, e(Word)), dep(Word, cop, _)
        ;   Node = n(_, opaque([_]), _, _, [Word]), pos(Word, adp)          % "referred to as"
        )
    ->  Count = 0
    ;   ( word_of(Node, _) -> true ; Head = rank(_) ), Count = 1
    ).

% The subject of "to buy Y", and the noun of a relative clause, are not said again.
without_its_gap(Statement, Said) :-
    (   ref(Statement, e(Verb)), parts(Statement, Parts), select(Label-Filler, Parts, Others),
        (   marked(Statement, tense(none))
        ->  ( marked(Statement, passive) -> Label == object ; Label == subject )
        ;   dep(Noun, acl_relcl, Verb), ref(Filler, Noun)
        ),
        \+ ( words_in(Filler, Words), forall(member(Word, Words), descendant(Verb, Word)) )
    ->  with_parts(Statement, Others, Plain), with_mark(gap(Label), Plain, Said)
    ;   marked(Statement, tense(none)), \+ marked(Statement, passive),
        \+ part(Statement, subject, _)
    ->  with_mark(gap(subject), Statement, Said)
    ;   Said = Statement
    ).

with_parts_drafted(Side, Host, Parts, Start, Draft) :-
    foldl(with_part(Side, Host), Parts, [Start], Drafts),
    member(Draft, Drafts).

with_part(Side, Host, Part, Before, After) :-
    (   Before == []
    ->  After = []
    ;   findall(Choice, part_choice(Side, Host, Part, Choice), Choices),
        findall(Draft, ( member(One, Before), member(Other, Choices), joined(One, Other, Draft) ),
                All),
        best(All, After)
    ).

joined(draft(Cost1, Words1, Uses1, Needs1, Parts1), draft(Cost2, Words2, Uses2, Needs2, Parts2),
       draft(Cost, Words, Uses, Needs, Parts)) :-
    Words is Words1+Words2, most_content_words(Most), Words =< Most,
    \+ ( member(Id-Keys, Uses1), member(Id-Others, Uses2), Keys \== Others ),
    Cost is Cost1+Cost2, ord_union(Uses1, Uses2, Uses), ord_union(Needs1, Needs2, Needs),
    append(Parts1, Parts2, Parts).

part_choice(Side, Host, Label-Filler, draft(Cost, Words, Uses, Needs, [Label-Sketch])) :-
    Label \== idle,
    ( Label == time -> statement(Host) ; Label \== aside ),
    drafts(Side, Label, Filler, Drafts), member(draft(Own, Words, Uses, Needs, Sketch), Drafts),
    (   Host = n(is_a, _, _, _, _), Side = text(_, _)
    ->  ( Label == subject -> Sketch = variable(_, _) ; Sketch = spelled(_, _) )
    ;   true
    ),
    (   ( Side = claim(_) ; memberchk(Label, [subject, object, kind, complement])
        ; member(Id-_, Uses), Id \= free(_) )
    ->  Cost = Own
    ;   cost(circumstance, More), Cost is Own+More
    ).
part_choice(Side, Host, Label-Filler, draft(Cost, 0, [], Needs, [])) :-
    (   ( Label == idle ; Side = text(_, _), ( Host = variable(_) ; Label == time ) )
    ->  Cost = 0, Needs = []
    ;   Side = text(_, _), \+ essential(Host, Label),
        with_parts(Host, [], Plain), with_mark(det(a), Plain, Bare),
        (   left_out(up, Host, Bare, Label-Filler)
        ->  Cost = 0, Needs = []
        ;   licence_fact(Host, Label-Filler, Fact), cost(licence, Cost), Needs = [Fact]
        )
    ).

essential(Statement, Label) :-
    statement(Statement),
    (   head(Statement, event(be)), ( Label == kind ; \+ part(Statement, kind, _) )
    ;   marked(Statement, passive) -> memberchk(Label, [object, recipient])
    ;   Label == subject
    ).
