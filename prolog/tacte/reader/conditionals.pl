:- module(tacte_conditionals,
          [ conditional/4, conditional_rule/4, as_conditions/2, taken_up/3, lifted_clauses/2,
            one_choice/2
          ]).

/** <module> A clause with a condition, read as a rule */

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/logic_words').
:- use_module(duties, [binding/1]).
:- use_module(mentions/participants).
:- use_module(mentions/pronouns).

%!  conditional(+Node, ?Sense, -If, -Main) is nondet.
%   The statement Node is Main under the box If, which is `sufficient` or has a condition_sense/2.
conditional(Node, Sense, If, Main) :-
    parts(Node, Parts),
    select(Part, Parts, Others), condition_part(Part, Marker, Box),
    (   rule_marker(Marker) -> Plain-Written = sufficient-Box
    ;   Marker == none -> inverted(Box, Written), Plain = sufficient
    ;   condition_sense(Marker, Plain), Written = Box
    ),
    (   Part = _-Phrase, head(Phrase, kind(_))                  % "in the event that"
    ->  words_in(Phrase, All), words_in(Box, Inner), ord_subtract(All, Inner, Opening)
    ;   Opening = []
    ),
    Node = n(Ref, Head, Marks, _, Own), append(Opening, Own, Words),
    Rest = n(Ref, Head, Marks, Others, Words),
    (   Plain \== exception, without_only(Written, Rest, If, Main)
    ->  Sense = necessary
    ;   Sense-If-Main = Plain-Written-Rest
    ),
    (   Plain == habitual
    ->  ( timeless(Main) -> true ; ref(Main, e(Verb)), binding(Verb) ),
        forall(statement_of(If, Each), marked(Each, tense(present)))
    ;   true
    ).

condition_part(clause(Marker)-n(_, clause(Box), _, _, _), Marker, Box).
condition_part(Label-Phrase, Marker, Box) :-
    Phrase = n(Ref, kind(Noun), _, [clause-n(_, clause(Written), _, _, _)], _),
    condition_noun(Noun, Determiner), marked(Phrase, det(Determiner)),
    memberchk(Label, [prep(in), other(obl_tmod)]), once(rule_marker(Marker)),
    forall(statement_of(Written, Each), marked(Each, tense(present))),
    replace_nodes(without_gap(Ref), Written, Box).
condition_part(adverb-n(_, quality(Long), _, [adverb-n(_, quality(As), _, [], _), _-Clause], _),
               Marker, Box) :-
    extent_marker(As, Long), head(Clause, clause(Box)), once(rule_marker(Marker)),
    forall(statement_of(Box, Each), marked(Each, tense(present))).

without_gap(Ref, Node, Plain) :-
    parts(Node, Parts), selectchk(_-n(Ref, _, _, _, _), Parts, Others),
    with_parts(Node, Others, Plain).

% "Should the tenant leave"
inverted([under(modal(Class), Box)], Plain) :-
    inverting_modal(Class), words_in(Box, [First|_]), lower(First, Modal),
    modal_class(Modal, Class),
    replace_nodes(without_mark(prospect), Box, Plain).

%!  one_choice(+If, -Box) is nondet.
%   The condition If offers choices, and Box is one. A phrase after the last may hold of them all.
one_choice(If, [Whole]) :-
    If = [_, _|_], maplist([under(either, [One]), One]>>statement(One), If, Choices),
    last(Choices, Last), member(Choice, Choices), parts(Choice, Own),
    findall(Label-Part, ( part(Last, Label, Part), \+ memberchk(Label-_, Own),
                          ( Label = prep(_) ; Label == time ; Own = [_] ) ),
            Found),
    sort(Found, Shared), append(Own, Shared, Parts), with_parts(Choice, Parts, Whole).

timeless(Statement) :- marked(Statement, tense(Tense)), memberchk(Tense, [present, none]).

statement_of(Box, Statement) :-
    member(Condition, Box),
    ( Condition = not(Inner) -> member(Statement, Inner) ; Statement = Condition ),
    statement(Statement).

% The parser hangs the "only" of "only if" on either clause.
without_only(Written, Rest, If, Main) :-
    words_in(Written, [First|_]),
    (   only_taken(Rest, Only, Main), Only =:= First-1
    ->  If = Written
    ;   replace_nodes(only_at(First), Written, If), If \== Written
    ->  Main = Rest
    ;   Only is First-1, lemma(Only, Word), only_word(Word), words_in(Rest, Told),
        \+ memberchk(Only, Told), If = Written,
        Rest = n(Ref, Head, Marks, Parts, Words), Main = n(Ref, Head, Marks, Parts, [Only|Words])
    ).

only_at(First, Node, Plain) :- only_taken(Node, First, Plain).

only_taken(n(Ref, Head, Marks, Parts, Words), Only, n(Ref, Head, Marks, Others, [Only|Words])) :-
    select(adverb-n(Only, quality(Word), _, [], _), Parts, Others), only_word(Word).

%!  conditional_rule(+Sense, +If, +Then, -Rule) is det.
%   The Rule that says Then under a condition of this Sense.
conditional_rule(Sense, Written, Said, Rule) :-
    (   Sense == necessary
    ->  as_conditions(Said, If), replace_nodes(lifted, Written, Needed),
        taken_up(If, Needed, Then)
    ;   as_conditions(Written, Box),
        ( Sense == exception -> opposite_box(Box, If) ; If = Box ),
        (   Sense == exception -> Then = Said ; taken_up(If, Said, Then) )
    ),
    Rule = if(If, Then).

opposite_box(Box, Opposite) :-
    (   partition(is_thing, Box, Things, [not(Denied)])
    ->  replace_nodes(without_mark(denied), Denied, Plain), append(Things, Plain, Opposite)
    ;   Opposite = [not(Box)]
    ).

is_thing(thing(_)).

%!  as_conditions(+Box, -Conditions) is det.
%   Box as the condition of a rule: "if it pays late" is met by "it paid late".
as_conditions(Box, Conditions) :-
    replace_nodes(as_condition, Box, Conditions).

as_condition(Node, Condition) :-
    lifted(Node, Lifted),
    (   marked(Node, tense(present)), ( \+ marked(Node, lasting(state)) ; measured(Node) )
    ->  with_mark(tense(none), Lifted, Timeless)
    ;   Timeless = Lifted
    ),
    replace_nodes(particular, [Timeless], [Condition]).

lifted(Node, Lifted) :-
    statement(Node),
    without_mark(overtaken, Node, Plain), with_mark(condition, Plain, Lifted).

measured(Statement) :-
    node_in(Statement, n(_, Head, _, _, _)), ( Head = amount(_) ; Head = time(named, _) ),
    !.

particular(Node, Particular) :-
    marked(Node, det(generic)), with_mark(det(a), Node, Particular).

%!  lifted_clauses(+Box, -Words) is det.
%   The Words that head the conditions of the rules in Box.
lifted_clauses(Box, Words) :-
    findall(Word, ( node_in(Box, Node), marked(Node, condition), ref(Node, e(Word)) ), Words).

%!  taken_up(+If, +Said, -Then) is det.
%   In Then, each pronoun or definite of Said that stands for a thing of If is that thing.
taken_up(If, Said, Then) :-
    findall(Thing, ( node_in(If, Thing), head(Thing, kind(_)), \+ global(Thing) ), Things),
    (   Things == [] -> Then = Said ; replace_nodes(anaphor(Things), Said, Then) ).

anaphor(Things, n(Word, Head, Marks, [], Own), n(Ref, Kind, Fixed, Parts, All)) :-
    member(n(Ref, Kind, Plain, Parts, Words), Things), Ref \== Word,
    (   Head = pronoun(_)
    ->  (   Head == pronoun(plural), \+ antecedent(Word, _)        % "every tenant, unless they"
        ->  Things = [n(any(_), _, _, _, _)]
        ;   referent(Word, Mention), ( Ref == Mention ; Ref == any(Mention) )
        )
    ;   Head == Kind, memberchk(det(the), Marks)
    ),
    !,
    Fixed = [fixed|Plain],
    append(Own, Words, All).
