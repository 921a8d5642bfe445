:- module(tacte_quantifier_rewordings, [of_quantifier/3, quantifier_goal/3]).

/** <module> Rewordings of "few", "at most", "most", "only", "or" and "there is" */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/modifier_licences', [sole_adjective/1, held_for_good/1]).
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
of_filler(so_many, Statement, Label, Filler, Others, Other) :-
    out_of(Filler, Things, Total, Span), head_count(Filler, Total, Bound, Count),
    counted(Things, quantity(amount(Bound, Count, 1), count, whole, Span), Counted),
    with_parts(Statement, [Label-Counted|Others], Other).
of_filler(so_many, Statement, Label, Filler, Others, Other) :-
    out_of(Filler, Things, Total, Span),
    (   all_but(Filler, Fewer), 2*Fewer < Total
    ->  with_mark(det(most), Things, Part)
    ;   part(Filler, quantity, Number),
        head(Number, amount(quantity(amount(at_most, Count, _), count, _, _))),
        Share is Count rdiv Total,
        counted(Things, quantity(amount(at_most, Share, 1r100), share, whole, Span), Part)
    ),
    with_parts(Statement, [Label-Part|Others], Other).
of_filler(so_many, Statement, subject, Filler, Others, Condition) :-
    out_of(Filler, Things, Total, Span), left_over(Filler, Total, Count),
    \+ marked(Statement, overtaken),
    counted(Things, quantity(amount(exactly, Count, 1), count, whole, Span), Counted),
    Counted = n(Ref, Head, Marks, Parts, Words), Rest = n(rest(Ref), Head, Marks, Parts, Words),
    (   Condition = thing(Rest)
    ;   as_constant(Rest, Same), exclude(beside_the_point, Others, Own),
        with_parts(Statement, [subject-Same|Own], Plain), with_mark(denied, Plain, Denied),
        Condition = not([Denied])
    ).
of_filler(nobody_else, Statement, Label, Filler, Others, not([Denied])) :-
    sole_party(Statement, Label, Filler, Others, Sole, Act), \+ marked(Statement, overtaken),
    Act = Verb-Role-Parts, ref(Sole, Ref), exclude(sets_no_limit, Parts, Rest),
    Another = n(but(Ref), anything, [other_than(Sole)], [], []),
    with_head(Statement, event(Verb), Told), with_parts(Told, [Role-Another|Rest], Plain),
    with_mark(denied, Plain, Denied).
of_filler(one_of_two, Statement, Label, Filler, Others, if([not([First])], [Second])) :-
    Filler = n(_, group(or), _, Members, _), marked(Statement, tense(past)),
    select(member-One, Members, [member-Another]), global(One), global(Another),
    forall(member(_-Other, Others), global(Other)),
    with_parts(Statement, [Label-One|Others], First),
    with_parts(Statement, [Label-Another|Others], Second).

% "Only Ann", "by Ann alone", "was written entirely by Ann", "Ann is the sole owner of it"
sole_party(Statement, Label, Filler, Others, Sole, Verb-Role-Rest) :-
    (   Label == kind
    ->  taken(Filler, mod, n(_, quality(Word), _, [], _), [Link-Thing]), sole_adjective(Word),
        memberchk(Link, [prep(of), owner]), word_of(Filler, Noun), agent_noun(Noun, Verb),
        ( marked(Statement, tense(present)) -> true ; held_for_good(Noun) ),
        selectchk(subject-Sole, Others, More), Role-Rest = subject-[object-Thing|More]
    ;   Label == adverb
    ->  Filler = n(_, quality(Word), _, [], _), unaided_adverb(Word), marked(Statement, passive),
        marked(Statement, tense(past)), selectchk(subject-Sole, Others, Rest),
        memberchk(object-Thing, Rest), global(Thing), Role = subject, word_of(Statement, Verb)
    ;   taken(Filler, adverb, Only, Own), word_of(Only, Word),
        once(( only_word(Word) ; lone_word(Word) ; unaided_adverb(Word) )),
        memberchk(Label, [subject, object, recipient]), with_parts(Filler, Own, Sole),
        Role-Rest = Label-Others, word_of(Statement, Verb)
    ),
    global(Sole).

% out_of(+Filler, -Things, -Total, -Span): Filler is some of a known Total of Things.
out_of(Filler, Things, Total, Span) :-
    Whole = n(_, amount(quantity(amount(plain, Total, _), count, _, Span)), _, _, _),
    (   taken(Filler, out_of, Whole, Own) -> Known = Filler
    ;   Filler = n(_, amount(_), _, [prep(of)-Known], _), taken(Known, quantity, Whole, Own)
    ),
    head(Known, kind(_)), integer(Total), delete(Own, quantity-_, Parts),
    with_parts(Known, [out_of-Whole|Parts], Things).

head_count(Filler, Total, Bound, Count) :-
    (   all_but(Filler, Fewer) -> Bound = exactly, Count is Total-Fewer, Count > 0
    ;   marked(Filler, det(most)) -> Bound = at_least, Count is Total//2+1
    ;   part(Filler, quantity, n(_, amount(quantity(amount(Own, Share, _), share, _, _)), _, _, _)),
        rational(Share),
        (   Own == more_than -> Bound = at_least, Count is floor(Share*Total)+1
        ;   Own == at_least -> Bound = at_least, Count is ceiling(Share*Total)
        ;   Own == less_than -> Bound = at_most, Count is ceiling(Share*Total)-1
        )
    ).

% So many of the Total are left out by "all but two", "exactly one" or "only three".
left_over(Filler, Total, Count) :-
    (   all_but(Filler, Count) -> true
    ;   part(Filler, quantity, n(_, amount(quantity(amount(Bound, Number, _), count, _, _)), _, _, _)),
        ( Bound == exactly -> true ; Bound == plain, marked(Filler, capped) ),
        Count is Total-Number, Count > 0
    ).

all_but(Filler, Count) :-
    ( Number = Filler ; part(Filler, quantity, Number) ),
    head(Number, amount(quantity(unclear(Text), _, _, _))),
    atomic_list_concat([All, But, Numeral], ' ', Text),
    determiner(All, every), exception_marker(But),
    ( Digits = Numeral ; modifier_entails(Numeral, Digits) ), atom_number(Digits, Count),
    !.

counted(Things, Quantity, Counted) :-
    Things = n(Ref, Head, _, Parts, Words),
    Counted = n(Ref, Head, [det(number), plural, partitive],
                [quantity-n(q(Ref), amount(Quantity), [], [], [])|Parts], Words).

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
quantifier_goal(each_of_them, Goal, [thing(Known), if([thing(Any)], [Each])]) :-
    taken(Goal, subject, All, Others), marked(All, det(every)), outright(Goal),
    head(Goal, event(be)), part(Goal, kind, n(_, quality(_), _, _, _)),
    taken(All, quantity, _, Own), \+ memberchk(clause-_, Own), All = n(Ref, Head, _, _, Words),
    with_mark(det(the), All, Known), Any = n(any(Ref), Head, [det(a)], Own, Words),
    as_constant(Any, Same), with_parts(Goal, [subject-Same|Others], Each).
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
tacte_rewording_tools:reads_as(so_many, ["a part of a known number is so many"]).
tacte_rewording_tools:reads_as(each_of_them, ["what holds of each of them holds of all"]).
