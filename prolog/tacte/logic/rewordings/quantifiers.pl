:- module(tacte_quantifier_rewordings, [of_quantifier/3, quantifier_goal/3]).

/** <module> Rewordings of "few", "at most", "most", "only", "or" and "there is" */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/denial_words').
:- use_module('../../../../ontology/logic_words').
:- use_module('../../../../ontology/tie_words', [sequel_adverb/1]).
:- use_module('../classes').
:- use_module(tools).

:- inlined of_quantifier/3, quantifier_goal/3, of_filler/6.

%!  of_quantifier(?Name, +Statement, -Condition) is nondet.
%   Condition follows from how one of the things in Statement is quantified.
of_quantifier(Name, Statement, Condition) :-
    \+ marked(Statement, given),
    taken(Statement, Label, Filler, Others),
    of_filler(Name, Statement, Label, Filler, Others, Condition).
of_quantifier(held_since, Statement, Other) :-
    head(Statement, event(be)),
    ( marked(Statement, tense(perfect)) -> true ; marked(Statement, given) ),
    \+ marked(Statement, overtaken),
    taken(Statement, time, n(_, time(Tie, Start), _, _, _), Rest),
    ( Tie == since ; Tie == lasts, \+ marked(Statement, given) ),
    selectchk(kind-n(Ref, kind(Noun), Marks, Own, Words), Rest, Others),
    Kind = n(held(Ref), kind(Noun), Marks, Own, Words),
    (   Tie == since -> with_mark(since(Start), Kind, Dated) ; Dated = Kind ),
    assume(still_so(Statement)),
    exclude(is_time, Others, Untimed), with_parts(Statement, [kind-Dated|Untimed], Plain),
    with_mark(tense(present), Plain, Other).
of_quantifier(either, n(_, event(either), _, Choices, _), if(Others, Box)) :-
    select(member-n(_, clause(Box), _, _, _), Choices, Rest),
    foldl(ruled_out_choice, Rest, Others, []).

ruled_out_choice(member-n(_, clause(Box), _, _, _)) -->
    (   { partition([thing(_)]>>true, Box, _, [not(Denied)]) }
    ->  { replace_nodes(without_mark(denied), Denied, Plain),
          replace_nodes(without_mark(fixed), Plain, Loose) },
        Loose
    ;   [not(Box)]
    ).

of_filler(upper_bound, Statement, Label, Filler, Others, not([Denied])) :-
    above_its_bound(Statement, Label, Filler, More),
    \+ marked(Statement, overtaken),
    exclude(beside_the_point, Others, Own),
    with_parts(Statement, [Label-More|Own], Plain), with_mark(denied, Plain, Denied).
of_filler(minority, Statement, subject, Filler, Others, not([Denied])) :-
    marked(Filler, det(few)), \+ marked(Statement, overtaken),
    above_its_bound(Statement, subject, Filler, _), with_mark(det(most), Filler, Most),
    exclude(beside_the_point, Others, Own),
    with_parts(Statement, [subject-Most|Own], Plain), with_mark(denied, Plain, Denied).
of_filler(majority, Statement, Label, Filler, Others, Other) :-
    head(Filler, kind(_)), taken(Filler, quantity, n(_, amount(Quantity), _, _, _), Own),
    Quantity = quantity(amount(Bound, Value, _), share, _, _), marked(Filler, partitive),
    ( Bound == more_than -> Value >= 1r2
    ; memberchk(Bound, [plain, exactly, at_least]), Value > 1r2 ),
    with_parts(Filler, Own, Plain), with_mark(det(most), Plain, Most),
    with_parts(Statement, [Label-Most|Others], Other).
of_filler(nobody_else, Statement, Label, Filler, Others, not([Denied])) :-
    taken(Filler, adverb, Only, Own), word_of(Only, Word),
    once(( only_word(Word) ; lone_word(Word) )),
    global(Filler), memberchk(Label, [subject, object]), \+ marked(Statement, overtaken),
    with_parts(Filler, Own, Sole), ref(Filler, Ref),
    exclude(sets_no_limit, Others, Rest),
    with_parts(Statement, [Label-n(but(Ref), anything, [other_than(Sole)], [], [])|Rest], Plain),
    with_mark(denied, Plain, Denied).
of_filler(one_of_two, Statement, Label, Filler, Others, if([not([First])], [Second])) :-
    Filler = n(_, group(or), _, Members, _), marked(Statement, tense(past)),
    select(member-One, Members, [member-Another]), global(One), global(Another),
    forall(member(_-Other, Others), global(Other)),
    with_parts(Statement, [Label-One|Others], First),
    with_parts(Statement, [Label-Another|Others], Second).

is_time(time-Time) :- marked(Time, inferred).

% "Of the four bidders, only Corin met the deadline."
sets_no_limit(prep(of)-Things) :- marked(Things, plural).
sets_no_limit(time-Time) :- head(Time, time(sequel(_), _)).
sets_no_limit(adverb-Then) :- word_of(Then, Word), sequel_adverb(Word).
sets_no_limit(Part) :- beside_the_point(Part).

above_its_bound(Statement, Label, Filler, More) :-
    head(Filler, kind(_)), memberchk(Label, [subject, object]), \+ global(Filler),
    (   marked(Filler, det(few))
    ->  with_mark(det(many), Filler, More)
    ;   taken(Filler, quantity, Number, Own),
        head(Number, amount(quantity(amount(Bound, Value, Step), count, Scope, Span))),
        memberchk(Bound-Above, [less_than-at_least, at_most-more_than]),
        with_head(Number, amount(quantity(amount(Above, Value, Step), count, Scope, Span)), Larger),
        with_parts(Filler, [quantity-Larger|Own], More)
    ),
    \+ marked(Statement, condition),
    \+ ( part(Statement, _, Other), Other \== Filler, Other \= n(_, time(_, _), _, _, _),
         \+ global(Other), ( Label == object ; \+ existential(Other) ) ).

%!  quantifier_goal(?Name, +Goal, -Box) is nondet.
%   The statement Goal follows from Box.
quantifier_goal(Name, Goal, Box) :-
    taken(Goal, Label, Filler, Others), head(Filler, kind(_)),
    (   above_its_bound(Goal, Label, Filler, More)
    ->  Name = upper_bound, with_parts(Goal, [Label-More|Others], Denied), Box = [not([Denied])]
    ;   plainer(Name, Filler, Plain), with_parts(Goal, [Label-Plain|Others], Other), Box = [Other]
    ).
quantifier_goal(one_choice, Goal, Box) :-
    head(Goal, event(either)), part(Goal, member, n(_, clause(Box), _, _, _)).
quantifier_goal(either, Goal, [if(Others, Box)]) :-
    Goal = n(_, event(either), _, [member-n(_, clause(Box), _, _, _)|Rest], _),
    foldl(ruled_out_choice, Rest, Others, []).
quantifier_goal(there_is, Goal, Box) :-
    marked(Goal, there), head(Goal, event(be)), marked(Goal, tense(Tense)),
    taken(Goal, subject, Thing, Settings), head(Thing, kind(_)),
    parts(Thing, Parts), partition(is_clause, Parts, Clauses, _),
    foldl(clause_box(Tense), Clauses, Said, []),
    append(Earlier, [Last], Said), statement(Last), ref(Thing, Ref),
    once(( node_in(Said, Gap), ref(Gap, Ref) )), determiner_of(Thing, Same),
    determiner_of(Gap, Same),
    maplist(second_subject, Settings, Rest), parts(Last, Own), append(Own, Rest, All),
    with_parts(Last, All, Placed),
    append(Earlier, [Placed], Box).
quantifier_goal(there_is, Goal,
                [n(Ref, event(locate), [tense(Tense)], [object-Thing, Site], Words)]) :-
    Goal = n(Ref, event(be), _, [subject-Placed], Words), marked(Goal, there),
    marked(Goal, tense(Tense)),
    parts(Placed, Parts), append(Own, [Site], Parts), Site = prep(Preposition)-_,
    site_preposition(Preposition), with_parts(Placed, Own, Thing).
quantifier_goal(trait_had, Goal, [Other]) :-
    head(Goal, event(be)), parts(Goal, [subject-Thing, prep(Preposition)-Trait]),
    having_preposition(Preposition), \+ field_of(Trait, person), \+ global(Trait),
    restated(Goal, have, [subject-Thing, object-Trait], Other).

plainer(at_least_one, Filler, Plain) :-
    taken(Filler, Label, Bound, Own),
    (   Label == quantity
    ->  head(Bound, amount(quantity(amount(at_least, 1, _), count, _, _)))
    ;   Label == adverb, marked(Filler, det(some)), marked(Bound, degree(superlative, _)),
        parts(Bound, [_])
    ),
    with_parts(Filler, Own, Bare), with_mark(det(a), Bare, Plain).
plainer(several, Filler, Counted) :-
    marked(Filler, det(several)), \+ part(Filler, quantity, _), ref(Filler, Word), integer(Word),
    Three = quantity(amount(at_least, 3, 1), count, whole, Word-Word),
    parts(Filler, Own),
    with_parts(Filler, [quantity-n(q(Word), amount(Three), [], [], [])|Own], Plain),
    with_mark(det(number), Plain, Counted).
plainer(majority, Filler, Most) :-
    taken(Filler, quantity, n(_, amount(quantity(amount(Bound, Value, _), share, _, _)), _, _, _),
          Own),
    memberchk(Bound, [more_than, at_least]), Value =< 1r2,
    with_parts(Filler, Own, Plain), with_mark(det(most), Plain, Most).

% "There is a man playing" tells what is going on.
clause_box(Tense, clause-n(_, clause(Box), _, _, _)) -->
    { foldl(side_by_side, Box, Flat, []), maplist(in_tense(Tense), Flat, Timed) },
    Timed.

is_clause(clause-_).

% The parser reads "a man wearing jeans sitting" as one clause in another, and may find two
% subjects.
side_by_side(Condition) -->
    (   { statement(Condition), taken(Condition, clause(none), n(_, clause(Box), _, _, _), Others) }
    ->  { with_parts(Condition, Others, First) }, [First], Box
    ;   [Condition]
    ).

second_subject(Label-Filler, Role-Filler) :- ( Label == subject -> Role = object ; Role = Label ).

in_tense(Tense, Condition, Timed) :-
    (   statement(Condition), marked(Condition, tense(none)), memberchk(Tense, [present, past])
    ->  with_mark(tense(ongoing(Tense)), Condition, Timed)
    ;   Timed = Condition
    ).

tacte_rewording_tools:reads_as(upper_bound,
                               ["to set an upper bound is to deny that there are more"]).
tacte_rewording_tools:reads_as(several, ["three or more are several"]).
tacte_rewording_tools:reads_as(majority, ["most is more than half"]).
tacte_rewording_tools:reads_as(nobody_else, ["what holds only of one holds of no other"]).
tacte_rewording_tools:reads_as(one_of_two,
                               ["of two choices, if it is not the one it is the other"]).
tacte_rewording_tools:reads_as(at_least_one, ["one or some is at least that"]).
tacte_rewording_tools:reads_as(there_is, ["there is one who does it if one does it"]).
tacte_rewording_tools:reads_as(trait_had, ["who has a thing is one with that thing"]).
tacte_rewording_tools:reads_as(either,
                               ["of the choices one holds, and so the last if the others do not"]).
tacte_rewording_tools:reads_as(one_choice,
                               ["if one of the choices holds, the one or the other does"]).
tacte_rewording_tools:reads_as(minority, ["few are not most"]).
