:- module(tacte_scope, [scoped/3, with_polarity/3, as_rule/3, clause_tense/2]).

/** <module> The scope of a clause's own negation, modals, quantifiers and conditions */

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module(factuality/negation).
:- use_module(factuality/operators).
:- use_module(predications).
:- use_module(verb_groups, except([marked/2])).

%!  scoped(+Word, +Node, -Conditions) is det.
%   What the statement Node, at Word, says within its own clause.
scoped(Word, Node, Conditions) :-
    (   copular_head(Word, Verb) -> true ; Verb = Word ),
    (   marked(Node, given)
    ->  Conditions = [Node]
    ;   parts(Node, Parts),
        select(clause(Marker)-n(_, clause(If), _, _, _), Parts, Others), rule_marker(Marker)
    ->  with_parts(Node, Others, Main),
        scoped(Word, Main, Then),
        replace_nodes(tenseless, If, Condition),
        Conditions = [if(Condition, Then)]
    ;   own_polarity(Verb, Polarity),
        findall(Operator, operator(Verb, Operator), Operators),
        in_order(Operators, Polarity, Node, Conditions)
    ).

% "If it pays late" is met by "it paid late".
tenseless(Node, Tenseless) :-
    statement(Node), marked(Node, tense(present)), \+ marked(Node, lasting(state)),
    with_mark(tense(none), Node, Tenseless).

operator(Verb, either) :-
    once(( ( Conjunct = Verb ; dep(Verb, conj, Conjunct) ), verb_group(Conjunct, _, _, _, _),
           coordinator(Conjunct, Link), link_word(Link, or) )),
    \+ negator(Verb, _).
operator(Verb, modal(Class)) :-
    verb_group(Verb, _, _, _, Modals), Modals \== [],
    \+ ( own_mode(Verb, Mode), memberchk(Mode, [fact, future]) ),
    member(Modal, Modals),
    (   modal_class(Modal, Found) -> Class = Found ; Class = Modal ),
    Class \== will.

% "Cannot go" denies the modal, where "must not go" denies what is under it.
in_order([], Polarity, Node, Conditions) :-
    with_polarity(Polarity, Node, Conditions).
in_order([Operator|Operators], Polarity, Node, Conditions) :-
    (   Polarity == neg, Operator = modal(Class), denied_modal(Class)
    ->  wide_things(Node, Things, Narrow),
        in_order(Operators, pos, Narrow, Box),
        append(Things, [not([under(Operator, Box)])], Conditions)
    ;   in_order(Operators, Polarity, Node, Box),
        Conditions = [under(Operator, Box)]
    ).

%!  with_polarity(+Polarity, +Node, -Conditions) is det.
%   The Conditions for the statement Node when it is `pos`, `neg` or `open`.
with_polarity(open, Node, [under(negation_in_doubt, [Node])]).
with_polarity(neg, Node, Conditions) :-
    wide_things(Node, Things, Narrow),
    denied_times(Narrow, Timed),
    with_mark(denied, Timed, Denied),
    (   marked(Node, overtaken)
    ->  Denial = under(one_occasion, [not([Denied])])
    ;   Denial = not([Denied])
    ),
    append(Things, [Denial], Conditions).
with_polarity(pos, Node, Conditions) :-
    (   as_rule(Node, every, Rule)
    ->  Conditions = [Rule, implied(Node)]
    ;   Conditions = [Node]
    ).

%!  as_rule(+Node, +Determiner, -Rule) is semidet.
%   The statement Node, one of whose things has Determiner, is said of any such thing.
as_rule(Node, Determiner, if([thing(Any)], Box)) :-
    parts(Node, Parts),
    append(Before, [Label-Thing|After], Parts),
    memberchk(Label, [subject, object, recipient]),
    Thing = n(Ref, kind(Noun), Marks, Own, Words), memberchk(det(Determiner), Marks),
    \+ memberchk(quantity-_, Own),
    !,
    replace_nodes(renamed(Ref), Own, Restrictions),
    Any = n(any(Ref), kind(Noun), [det(a)], Restrictions, Words),
    append(Before, [Label-Any|After], Each),
    with_parts(Node, Each, Instance),
    with_polarity(pos, Instance, Box).

renamed(Ref, n(Ref, Head, _, Parts, Words), n(any(Ref), Head, [det(a)], Parts, Words)).

% A definite, and a subject such as "some passengers", is one thing outside the negation.
wide_things(Node, Things, Narrow) :-
    parts(Node, Parts),
    foldl(wide_part(Node), Parts, Fixed, Things, []),
    with_parts(Node, Fixed, Narrow).

wide_part(Statement, Label-Thing, Label-Fixed) -->
    (   { Label \== kind, escapes(Statement, Label, Thing) }
    ->  { as_constant(Thing, Fixed) },
        [thing(Thing)]
    ;   { Fixed = Thing }
    ).

escapes(Statement, Label, Thing) :-
    Thing = n(Ref, Head, _, _, _),
    ( Head = kind(_) ; Head = pronoun(_) ),
    determiner_of(Thing, Determiner),
    (   Determiner == the
    ->  true
    ;   Determiner \== generic,
        ( marked(Statement, passive) -> Label == object ; Label == subject ),
        \+ marked(Statement, there),
        Statement = n(_, _, _, _, Negators),
        \+ ( member(Negator, Negators), ( Negator == Ref ; dep(Ref, _, Negator) ) )
    ).

% "Did not open until 1932" denies any opening before then.
denied_times(Node, Denied) :-
    parts(Node, Parts),
    (   select(time-Time, Parts, Others), head(Time, time(Tie, Value)),
        memberchk(Tie-Window, [ends-before, since-after]),
        \+ memberchk(time-n(_, time(begins, _), _, _, _), Others)
    ->  with_head(Time, time(Window, Value), Changed),
        with_parts(Node, [time-Changed|Others], Denied)
    ;   Denied = Node
    ).

%!  clause_tense(+Verb, -Tense) is det.
%   `past`, `present`, `future`, `perfect`, ongoing(past), ongoing(present) or `none`.
clause_tense(Verb, Tense) :-
    tense_of(Verb, Plain),
    (   verb_group(Verb, _, _, _, Modals), Modals \== [], own_mode(Verb, future)
    ->  Tense = future
    ;   \+ ( dep(_, advcl, Verb), \+ dep(Verb, aux, _) ),       % ", killing ten" is complete
        aspect_of(Verb, Aspect), with_aspect(Plain, Aspect, Found)
    ->  Tense = Found
    ;   Tense = Plain
    ).

with_aspect(present, perfective, perfect).
with_aspect(present, perfective_progressive, ongoing(present)).
with_aspect(present, progressive, ongoing(present)).
with_aspect(past, progressive, ongoing(past)).
