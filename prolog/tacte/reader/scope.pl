:- module(tacte_scope, [scoped/3, with_polarity/3, rules_implied/4, clause_tense/2]).

/** <module> The scope of a clause's own negation, modals, quantifiers and conditions

From the outside in: a condition, "every", the modals, and negation.
*/

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/clause_words').
:- use_module('../../../ontology/deadlines', [deadline_noun/1, timing_phrase/3]).
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/denial_words').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/reversals').
:- use_module(conditionals).
:- use_module(discourse/overtaken).
:- use_module(duties).
:- use_module(exceptions).
:- use_module(factuality/negation).
:- use_module(factuality/operators).
:- use_module(generalities).
:- use_module(predications).
:- use_module(verb_groups, except([marked/2])).

%!  scoped(+Word, +Node, -Conditions) is det.
%   What the statement Node, at Word, says within its own clause.
scoped(Word, Node, Conditions) :-
    (   marked(Node, given)
    ->  Conditions = [Node]
    ;   conditional(Node, Sense, If, Main), Sense \== habitual
    ->  scoped(Word, Main, Then),
        conditional_rule(Sense, If, Then, Rule), Conditions = [Rule]
    ;   parts(Node, [subject-_, complement-n(c(Inner), clause(Box), _, _, _)]),
        verb_group(Inner, _, _, _, [_|_]), finite(Inner), \+ verb_group(Word, _, _, _, [_|_]),
        head(Node, event(Verb)), standing_in_verb(Verb), words_in(Box, Covered)
    ->  words_in(Node, All), ord_subtract(All, Covered, Own),     % "has to go" is one verb group
        replace_nodes(with_words(Own), Box, Conditions)
    ;   clause_operators(Word, Node, Operators, Polarity),
        quantified(Operators, Polarity, Node, Conditions)
    ).

with_words(More, n(Ref, event(Verb), Marks, Parts, Own), n(Ref, event(Verb), Marks, Parts, All)) :-
    append(More, Own, All).

clause_operators(Word, Node, Operators, Polarity) :-
    (   copular_head(Word, Verb) -> true ; Verb = Word ),
    own_polarity(Verb, Own),
    (   Own == open, \+ negator(Verb, _), universal(Node, not_every, _, _, _), not_all(Node)
    ->  Polarity = pos
    ;   Own == open, \+ group_negator(Verb, _),
        ( denied_list(Node, _) ; \+ negator(Verb, _), at_no_time(Node, _) )
    ->  Polarity = neg
    ;   Polarity = Own
    ),
    modal_classes(Verb, Polarity, Classes),
    findall(Operator,
            ( disjunct(Verb), Operator = either ; member(Class, Classes), Operator = modal(Class) ),
            Operators).

disjunct(Verb) :-
    once(( ( Conjunct = Verb ; dep(Verb, conj, Conjunct) ), verb_group(Conjunct, _, _, _, _),
           coordinator(Conjunct, Link), link_word(Link, or),
           \+ ( dep(Verb, conj, Later), Verb < Later, Later < Conjunct, dep(Later, cc, _) ) )),
    \+ negator(Verb, _).

not_all(Node) :-
    part(Node, _, Thing), marked(Thing, det(not_every)), words_in(Thing, [Not, All|_]),
    lemma(Not, Denial), contrasting_word(Denial),
    lemma(All, Lemma), ( determiner(Lemma, every) ; indefinite_pronoun(Lemma, every, _) ),
    !.

%!  with_polarity(+Polarity, +Node, -Conditions) is det.
%   The Conditions for the statement Node when it is `pos`, `neg` or `open`.
with_polarity(Polarity, Node, Conditions) :-
    quantified([], Polarity, Node, Conditions).

quantified(Operators, Polarity, Node, Conditions) :-
    (   ( Polarity == pos ; Operators = [modal(Class)], memberchk(Class, [must, binding]) ),
        \+ memberchk(either, Operators),
        universal(Node, every, Thing, Case, Each)
    ->  quantified(Operators, Polarity, Each, Then),
        in_order(Operators, Polarity, Node, Plain),
        (   part(Thing, quantity, _)
        ->  append(Plain, [implied(if(Case, Then))], Conditions)
        ;   maplist(as_implied, Plain, Implied), Conditions = [if(Case, Then)|Implied]
        )
    ;   Polarity == pos, Operators == [], not_all(Node), universal(Node, not_every, _, Case, Each)
    ->  in_order([], neg, Each, Denial),
        append(Case, Denial, Conditions)
    ;   in_order(Operators, Polarity, Node, Conditions)
    ).

as_implied(Condition, implied(Plain)) :- ( Condition = implied(Plain) -> true ; Plain = Condition ).

in_order([], Polarity, Node, Conditions) :-
    (   Polarity \== open, duty(Node, Duty, Statements), duty_denied(Duty, Polarity, Class, Denied)
    ->  foldl(under_modal(Denied, Class, [], pos), Statements, Conditions, [])
    ;   plain_polarity(Polarity, Node, Conditions)
    ).
in_order([Operator|Operators], Polarity, Node, Conditions) :-
    (   Operator == modal(binding)
    ->  with_mark(tense(none), Node, Timeless),
        in_order([modal(must)|Operators], Polarity, Timeless, Duty),
        in_order(Operators, Polarity, Node, Plain), maplist(as_implied, Plain, Implied),
        (   duty(Timeless, _, _) -> in_order([], Polarity, Timeless, Conditions)
        ;   append(Duty, Implied, Conditions)
        )
    ;   Operator = modal(Class)
    ->  (   Polarity == neg, denied_as(Class, Node, Denied)
        ->  under_modal(true, Denied, Operators, pos, Node, Conditions, [])
        ;   under_modal(false, Class, Operators, Polarity, Node, Conditions, [])
        )
    ;   in_order(Operators, Polarity, Node, Box),
        Conditions = [under(Operator, Box)]
    ).

duty_denied(Duty, Polarity, Class, Denied) :-
    memberchk(Duty-Class, [forbidden-allowed, unable-can]),
    !,
    ( Polarity == pos -> Denied = true ; Denied = false ).
duty_denied(Class, Polarity, Class, Denied) :-
    ( Polarity == neg -> Denied = true ; Denied = false ).

% "Cannot go" denies the modal, and "must not go" the permission to go.
denied_as(Class, Node, Denied) :-
    (   Class == must -> \+ head(Node, event(be)), \+ head(Node, event(locate)), Denied = allowed
    ;   ( Class == allowed ; denied_modal(Class) ) -> Denied = Class
    ).

under_modal(Denied, Class, Operators, Polarity, Written) -->
    { with_mark(prospect, Written, Marked), without_mark(overtaken, Marked, Plain),
      ( marked(Plain, tense(present)) -> with_mark(tense(none), Plain, Node) ; Node = Plain )
    },
    (   { Denied == true }
    ->  { wide_things(Node, Things, Narrow), in_order(Operators, pos, Narrow, Box) },
        Things, [not([under(modal(Class), Box)])]
    ;   { in_order(Operators, Polarity, Node, Box) },
        [under(modal(Class), Box)]
    ).

plain_polarity(pos, Node, [Node]).
plain_polarity(open, Node, [under(negation_in_doubt, [Node])]).
plain_polarity(neg, Written, Conditions) :-
    (   ( denied_list(Written, Node) ; at_no_time(Written, Node) ) -> true ; Node = Written ),
    parts(Node, Parts), partition(beside_the_denial, Parts, Beside, Own),
    with_parts(Node, Own, Core),
    wide_things(Core, Things, Narrow),
    denied_times(Narrow, Timed),
    with_mark(denied, Timed, Marked),
    (   for_good(Node) -> with_mark(never, Marked, Denied) ; Denied = Marked ),
    (   marked(Node, overtaken), Timed == Narrow, \+ names_its_occasion(Core)
    ->  Denial = under(one_occasion, [not([Denied])])
    ;   Denial = not([Denied])
    ),
    (   ( Beside = [_|_] ; member(clause(Marker)-_, Own), concessive_marker(Marker) )
    ->  Whole = [under(denied_with_a_reason, [Node])]
    ;   Whole = []
    ),
    append(Things, [Denial|Whole], Conditions).

% To have no debt and no plans is not to have debt or plans.
denied_list(Node, Choice) :-
    parts(Node, Parts), select(object-Object, Parts, Others),
    (   Object = n(Ref, group(and), Marks, Members, Words) -> Listed = Members
    ;   parts(Object, Own), selectchk(aside-n(Ref, group(and), _, Listed, Words), Own, Kept),
        with_parts(Object, Kept, First), Members = [member-First|Listed], Marks = [plural],
        ref(Object, Noun), dep(Noun, det, No), lower(No, Form), negative_word(Form)
    ),
    forall(member(_-Member, Listed), marked(Member, det(no))),
    \+ ( member(_-Other, Others), marked(Other, det(no)) ),
    !,
    findall(member-Any, ( member(_-Member, Members), with_mark(det(a), Member, Any) ), Choices),
    with_parts(Node, [object-n(Ref, group(or), Marks, Choices, Words)|Others], Choice).

% "At no point", "under no circumstances"
at_no_time(Node, Plain) :-
    parts(Node, Parts), select(prep(Preposition)-Never, Parts, Others),
    Never = n(_, kind(Noun), _, Own, _), marked(Never, det(no)), emphatic_phrase(Preposition, Noun),
    \+ ( node_in(Node, Other), Other \== Never, marked(Other, det(no)) ),
    !,
    with_parts(Never, [], Bare), words_in(Bare, Words), append(Others, Own, Kept),
    with_parts(Node, Kept, Rest), with_words(Words, Rest, Worded), with_mark(never, Worded, Plain).

% "Although it rained" is claimed beside the denial, and does not narrow it.
beside_the_denial(Label-Filler) :-
    (   ( Label == aside ; Label = other(_), marked(Filler, aside), head(Filler, kind(_)),
          \+ marked(Filler, bare) )
    % ", having been sold"
    ;   Label == clause(none), marked(Filler, aside),
        head(Filler, clause([Told])), marked(Told, tense(none)), ref(Told, e(Verb)),
        dep(Verb, aux, _)
    ;   Label = prep(Marker), marked(Filler, trailing),
        ( adding_preposition(Marker) ; reacting_preposition(Marker), global(Filler) )
    ;   ( Label = clause(Marker) ; Label = prep(Marker) ),
        (   marked(Filler, aside)
        ->  ( concessive_marker(Marker) ; Label = clause(_), grounds_marker(Marker) )
        ;   concessive_marker(Marker), conceding_marker(Marker)
        )
    ),
    !.

% "Did not deliver by the agreed date" denies no more than it says.
names_its_occasion(Node) :-
    ref(Node, e(Word)), overtaken(Word, Cue),
    part(Node, prep(_), Occasion), words_in(Occasion, Words), memberchk(Cue, Words),
    !.

for_good(n(_, _, _, _, Words)) :- member(Word, Words), lemma(Word, Lemma), final_negator(Lemma), !.

%!  rules_implied(+Word, +Node, -Trust, -Conditions) is nondet.
%   Conditions that the statement Node lays down without claiming them in so many words. Trust is
%   `sure`, or `assumed` where they hold only if the rule has no exception.
rules_implied(Word, Node, Trust, [if(Case, Then)]) :-
    clause_operators(Word, Node, Operators, pos),
    (   Operators = [modal(Class)]
    ->  memberchk(Class, [must, binding, 'have to', need, surmise(must)]), Plain = Node,
        \+ ( Class = surmise(_),                        % "to vote, she must have paid"
             \+ ( part(Node, clause(_), n(c(Purpose), _, _, _, _)), Purpose < Word ) )
    ;   Operators == [], head(Node, event(Verb)), needing_verb(Verb), marked(Node, tense(present)),
        \+ marked(Node, passive), \+ ( part(Node, object, Party), head(Party, name(_)) ),
        with_head(Node, event(have), Plain)
    ),
    requirement(Plain, Aim, Needed),
    without_mark(overtaken, Needed, Standing),
    foldl(with_mark, [tense(none), condition], Standing, Marked),
    ( marked(Needed, passive) -> part(Needed, object, Subject) ; part(Needed, subject, Subject) ),
    as_conditions(Aim, If),
    (   \+ global(Subject), head(Subject, kind(_))
    ->  case_of(Marked, Subject, assumed, Whom, Each), Aim = [Aimed],
        case_of(Aimed, Subject, assumed, _, Wanted), as_conditions([Wanted], Own),
        possibly(Own, Sought),
        append(Whom, Sought, Case),
        Then = [Each], Trust = assumed
    ;   possibly(If, Case), Then = [Marked], Trust = sure
    ).
rules_implied(Word, Node, assumed, [if(Case, Then)]) :-
    (   binding(Word) -> with_mark(binding, Node, Told) ; Told = Node ),
    general(Told, Thing), \+ has_proviso(Word),
    (   ( narrows_the_case(Thing) ; speaks_of_it(Node, Thing) ) -> Kind = assumed
    ;   Kind = stated, lays_down_the_law(Word, Node, Thing) ),
    \+ ( ( verb_group(Word, _, _, _, [_|_]) ; binding(Word)
         ; head(Node, event(Verb)), needing_verb(Verb) ),
         requirement(Node, _, _) ),
    \+ ( verb_group(Word, _, _, _, [Modal]), guessing(Modal, Word, Thing) ),
    case_of(Node, Thing, Kind, Case, Each),
    with_leave(Word, Each, Then).
rules_implied(Word, Node, assumed, [if(Case, Then)]) :-
    (   conditional(Node, Sense, If, Main)
    ->  memberchk(Sense-Polarity, [necessary-pos, exception-neg])
    ;   without_clause(Node, If, Main), Polarity = neg, \+ has_proviso(Word)
    ),
    \+ marked(Main, tense(past)), clause_operators(Word, Main, Operators, Polarity),
    (   Operators = [modal(Class)] -> once(( Class == allowed ; leave_class(Class) ))
    ;   Operators == [], \+ duty(Main, _, _)
    ),
    needed_for(Main, If, Met, Then), append(Whom, [Aim], Met),
    possibly([Aim], Sought), append(Whom, Sought, Case).
rules_implied(Word, Node, sure, Conditions) :-
    nobody_but(Node, Sole), clause_operators(Word, Node, Operators, _),
    \+ group_negator(Word, _), in_order(Operators, pos, Sole, Conditions).
rules_implied(Word, Node, sure, Conditions) :-
    member(Polarity, [pos, neg]), included(Node, Polarity, Each),
    clause_operators(Word, Node, Operators, Polarity), \+ conditional(Node, _, _, _),
    \+ ( Polarity == pos, \+ universal(Node, _, _, _, _) ),
    quantified(Operators, Polarity, Each, Conditions).
rules_implied(Word, Node, Trust, Rules) :-
    conditional(Node, sufficient, Choices, Main), \+ \+ one_choice(Choices, _),
    (   general(Node, Thing)
    ->  \+ has_proviso(Word), Trust = assumed, case_of(Main, Thing, assumed, Whom, Each),
        with_leave(Word, Each, Then),
        findall(if(Case, Then), ( one_choice(Choices, If), about_the_case(Thing, Whom, If, Met),
                                  as_conditions(Met, Own), append(Whom, Own, Case) ),
                Rules)
    ;   Trust = sure, scoped(Word, Main, Then),
        findall(Rule, ( one_choice(Choices, If), conditional_rule(sufficient, If, Then, Rule) ),
                Rules)
    ).
rules_implied(Word, Node, assumed, [Rule]) :-
    conditional(Node, habitual, If, Main), \+ has_proviso(Word),
    scoped(Word, Main, Then),
    conditional_rule(sufficient, If, Then, Rule).
rules_implied(Word, Node, sure, [if(If, Then)]) :-
    sole_kind(Node, Any, Then),
    clause_operators(Word, Node, _, pos),
    scoped(Word, Any, If).
rules_implied(Word, Node, Trust, Conditions) :-
    excepted(Node, Trust, Polarity, Case, Each),
    clause_operators(Word, Node, Operators, pos),
    (   Polarity == pos -> quantified(Operators, pos, Each, Then)
    ;   in_order(Operators, pos, Each, Box), exclude([implied(_)]>>true, Box, Claimed),
        Then = [not(Claimed)]
    ),
    ( Case == [] -> Conditions = Then ; Conditions = [if(Case, Then)] ).
rules_implied(Word, Node, sure, Conditions) :-
    verb_group(Word, _, none, _, [Modal]), permitting_modal(Modal), gives_leave(Word),
    \+ conditional(Node, _, _, _), clause_operators(Word, Node, [_], pos),
    quantified([modal(allowed)], pos, Node, Conditions).

% "Members get a discount if they pay early"
speaks_of_it(Node, Thing) :-
    conditional(Node, sufficient, If, _), ref(Thing, Ref),
    about_the_case(Thing, [thing(Thing)], If, Met), member(Test, Met), statement(Test),
    part(Test, subject, n(Ref, _, _, _, _)),
    !.

% What is needed for a thing is needed for it to be possible.
possibly(Box, Box).
possibly(Box, [under(modal(Class), Box)]) :- leave_class(Class).
possibly([Aim], [Coming]) :- statement(Aim), with_mark(tense(future), Aim, Coming).

% "Members pay a fee" is a rule, where "investors are worried" is said of only some.
lays_down_the_law(Word, Node, Thing) :-
    (   free_choice(Thing) ; binding(Word) ; verb_group(Word, _, _, _, [_|_]) ; duty(Node, _, _)
    ;   conditional(Node, _, _, _) ; rules_on(Node)
    ;   head(Thing, kind(Noun)), regulated_noun(Noun), \+ part(Node, complement, _),
        \+ head(Node, event(be))
    ),
    !.

% "Storms may cause delays" says nothing of any one storm.
guessing(Modal, Word, Thing) :-
    modal_mode(Modal, possible), \+ gives_leave(Word), \+ narrows_the_case(Thing).

% In a rule for a class, "may not" is a ban.
with_leave(Word, Each, Then) :-
    (   verb_group(Word, _, none, _, [Modal]), permitting_modal(Modal),
        \+ conditional(Each, _, _, _),
        \+ head(Each, event(be)), own_polarity(Word, Polarity),
        ( Polarity == neg ; gives_leave(Word) )
    ->  quantified([modal(allowed)], Polarity, Each, Then)
    ;   scoped(Word, Each, Then)
    ).

% A definite, and a subject such as "some passengers", is one thing outside the negation.
wide_things(Node, Things, Narrow) :-
    parts(Node, Parts),
    foldl(wide_part(Node), Parts, Fixed, Things, []),
    with_parts(Node, Fixed, Narrow).

wide_part(Statement, Label-Thing, Label-Fixed) -->
    (   { Label \== kind, escapes(Statement, Label, Thing) }
    ->  { as_constant(Thing, Fixed) },
        ( { marked(Thing, fixed) } -> [] ; [thing(Thing)] )
    ;   { Fixed = Thing }
    ).

escapes(Statement, Label, Thing) :-
    \+ ( Label \== subject, part(Thing, prep(Preposition), Place), site_preposition(Preposition),
         head(Place, name(_)) ),                % it may be where the act did not happen
    Thing = n(Ref, Head, _, _, _),
    ( Head = kind(Noun) -> \+ deadline_noun(Noun), \+ timing_phrase(_, Noun, _)
    ; Head = pronoun(_) ),
    determiner_of(Thing, Determiner),
    (   ( Determiner == the ; marked(Thing, fixed) )
    ->  true
    ;   Determiner \== generic, \+ ( Determiner == a, free_choice(Thing) ),
        (   \+ marked(Statement, passive) -> Label == subject
        ;   part(Statement, recipient, _) -> Label == recipient
        ;   Label == object
        ),
        \+ marked(Statement, there),
        Statement = n(_, _, _, _, Negators),
        \+ ( member(Negator, Negators), lower(Negator, Form),
             ( negative_word(Form) ; clause_negator(Form) ),
             ( Negator == Ref ; dep(Ref, _, Negator) ) )
    ).

% "Did not open until 1932" denies any opening before then.
denied_times(Node, Denied) :-
    parts(Node, Parts),
    (   select(time-Time, Parts, Others), head(Time, time(Tie, Value)),
        memberchk(Tie-Window, [ends-before, since-after]),
        \+ memberchk(time-n(_, time(begins, _), _, _, _), Others)
    ->  with_head(Time, time(Window, Value), Denial), with_mark(was(Tie), Denial, Changed),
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
