:- module(tacte_search,
          [ saturated/2, entailed/4, contradicted/3, holds//3, supplied//6, completed/2 ]).

/** <module> The search for a proof

The text's conditions are facts, its rules are applied forwards, and the hypothesis is a query.
`not` is proved by supposing its box and refuting that, and `if` by supposing its condition. The
search may be as clever as it likes, since checker.pl replays what it finds.

A step of the logic is step(Goal, logic, Steps). A side condition is called as it stands and noted
as step(Goal, Module, []), and completed/2 then records the facts that it used.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module(agreement).
:- use_module(clashes).
:- use_module(denials).
:- use_module(licences).
:- use_module(reckonings).
:- use_module(rewordings).
:- use_module(scopes).
:- use_module(time/questions).
:- use_module(thresholds).
:- use_module(times).
:- use_module(verbatim).
:- use_module(world).

:- meta_predicate entailed(+, +, 2, -).

% A chain of rules is at most so long, and a goal is restated at most so often.
most_rounds(6).
most_restatements(2).

%!  entailed(+World, +Hypothesis, :Trusted, -Steps) is semidet.
%   Each sentence of Hypothesis follows. For a claim that does not, call(Trusted, Claim, Step) may
%   give the step of a user's own rule.
entailed(World, Hypothesis, Trusted, Steps) :-
    findall(Condition, ( member(sentence(_, Own), Hypothesis), member(Condition, Own) ), All),
    phrase(each_sentence(Hypothesis, All, World, Trusted, _), Steps),
    !.

each_sentence([], _, _, _, _) --> [].
each_sentence([sentence(Words, Own)|Sentences], All, World, Trusted, Bindings) -->
    (   { memberchk(wording(Forms), Own), fact(World, wording(Forms), _) }
    ->  [step(repeated(Forms, Words), logic, [])]
    ;   { claims(All, Own, Claims) },
        (   holds(Claims, World, Bindings)
        ;   { Trusted \= _:none },
            foldl(held_or_trusted(World, Trusted, Bindings), Claims)
        )
    ),
    each_sentence(Sentences, All, World, Trusted, Bindings).

held_or_trusted(World, Trusted, Bindings, Claim) -->
    (   holds([Claim], World, Bindings) -> [] ; { call(Trusted, Claim, Step) }, [Step] ).

%!  contradicted(+World, +Conditions, -Steps) is nondet.
%   World rules out a hypothesis with these Conditions.
contradicted(World, Conditions, Steps) :-
    denial_parts(Conditions, Things, Box),
    phrase(( found(Things, World, Bindings), refuted(clash, Box, World, Bindings) ), Steps).

% A definite that the text lacks stays unbound, and then meets nothing.
found([], _, _) --> [].
found([Thing|Things], World, Bindings) -->
    ( holds([Thing], World, Bindings) *-> [] ; [] ),
    found(Things, World, Bindings).

%!  completed(+Found, -Proof) is semidet.
%   Proof is what the search Found, with the steps of each side condition.
completed(Found, Proof) :-
    foldl(completed_step, Found, Proof, []).

completed_step(step(Goal, Source, Inner), Proof, Rest) :-
    (   Source == logic
    ->  completed(Inner, Steps),
        Proof = [step(Goal, logic, Steps)|Rest]
    ;   Goal = trusted(_, _)
    ->  Proof = [step(Goal, logic, Inner)|Rest]
    ;   once(prove(Source:Goal, Steps)),
        append(Steps, Rest, Proof)
    ).

:- meta_predicate by(0, ?, ?).

by(Module:Goal) --> { call(Module:Goal) }, [step(Goal, Module, [])].

% step(Goal, Inner)// is a step of the logic with Inner below it. It is compiled in place.
goal_expansion(step(Goal, Inner, Proof, Rest),
               ( Proof = [step(Goal, logic, Steps)|Rest], End = [], Body )) :-
    dcg_translate_rule(( inner --> Inner ), ( inner(Steps, End) :- Body )).

%!  saturated(+World, -Saturated) is det.
%   World with all that its rules conclude.
saturated(World, Saturated) :-
    most_rounds(Rounds),
    saturated(Rounds, World, Own),
    (   extended(Own, Wider) -> saturated(Wider, Saturated) ; Saturated = Own ).

%!  extended(+World, -Wider) is semidet.
%   A hook: Wider has what one more round of a user's rules concludes.
:- multifile extended/2.

saturated(Rounds, World, Saturated) :-
    (   Rounds > 0,
        findall(Condition-Step, concluded(World, Condition, Step), Found),
        sort(1, @<, Found, New), New \== []
    ->  with_facts(New, World, Wider),
        Fewer is Rounds-1,
        saturated(Fewer, Wider, Saturated)
    ;   Saturated = World
    ).

concluded(World, Condition, step(applied(if(If, Then), Condition), logic, [Known|Steps])) :-
    fact(World, if(If, Then), Known),
    set_aside(if(If, Then), If, World, Rest),
    distinct(Keys, ( phrase(holds(If, Rest, Bindings), Steps), bound_keys(Bindings, Keys) )),
    conclusions(Bindings, Then, Conditions),
    matched_premises(Steps, Premises),
    member(Conclusion, Conditions), at_its_time(If, Premises, Conclusion, Condition),
    \+ fact(World, Condition, _).

% To prove a Box with `not` or `if` in it is to start a new search, which must not come back to
% Fact.
set_aside(Fact, Box, World, Rest) :-
    (   nested(Box)
    ->  World = world(Facts, Links), exclude(leads_back(Fact), Facts, Others),
        Rest = world(Others, Links)
    ;   Rest = World
    ).

leads_back(Fact, Condition-_) :-
    (   Condition == Fact -> true
    ;   Condition = if(If, Then), ( nested(If) ; memberchk(if(_, _), Then) ) ).

nested(Box) :-
    member(Condition, Box),
    (   ( Condition = not(_) ; Condition = if(_, _) )
    ;   Condition = under(_, Inner), nested(Inner)
    ;   node_in(Condition, n(_, clause(Inner), _, _, _)), nested(Inner)
    ),
    !.

bound_keys(Bindings, Keys) :-
    (   var(Bindings) -> Keys = []
    ;   Bindings = [_-Node|Others], key(Node, Key), Keys = [Key|Later], bound_keys(Others, Later)
    ).

%!  holds(+Box, +World, ?Bindings)// is nondet.
%   Each condition of Box follows in World. Bindings tell which thing each of its nodes is.
holds(Box, World, Bindings) -->
    { most_restatements(Times) },
    holds(Box, Times, World, Bindings).

holds([], _, _, _) --> [].
holds([Condition|Box], Times, World, Bindings) -->
    (   { Box == [] ; binds_for(Condition, Box) }
    ->  condition(Condition, Times, World, Bindings)
    ;   condition(Condition, Times, World, Bindings)
    ->  []
    ),
    holds(Box, Times, World, Bindings).

% Other proofs of a condition matter only to a later one that shares a thing with it.
binds_for(Condition, Box) :-
    node_in(Condition, n(Ref, Head, _, _, _)), Head \= name(_),
    node_in(Box, n(Ref, _, _, _, _)),
    !.

condition(implied(_), _, _, _) --> [].
condition(Goal, Times, World, Bindings) -->
    { statement(Goal) },
    (   step(established(Premise, Goal),
             ( known_statement(World, Goal, Premise), matched(up, Premise, Goal, World, Bindings) ))
    ;   { Times > 0, Fewer is Times-1 },
        step(restated(Goal, Box),
             ( by(restatement(_, Goal, Box)), holds(Box, Fewer, World, Bindings) ))
    ;   { most_restatements(Times) },
        worked_out(entailment, Goal, World, Bindings)
    ).
condition(thing(Goal), _, World, Bindings) -->
    { fact(World, thing(Thing), Known) },
    step(exists(Thing, Goal), ( [Known], filler(up, Thing, Goal, World, Bindings) )).
condition(not(Box), _, World, Bindings) -->
    ( step(denied(Box), refuted(denial, Box, World, Bindings)) -> [] ).
condition(if(If, Then), _, World, Bindings) -->
    { suppositions(Bindings, If, Box), supposing(Box, World, Wider), saturated(Wider, Saturated),
      granted_things(If, Then, Goals)
    },
    ( step(conditional(If, Then), holds(Goals, Saturated, Bindings)) -> [] ).
condition(under(Wanted, Goals), _, World, Bindings) -->
    (   { fact(World, under(Operator, Box), Known) },
        step(alike(under(Operator, Box), under(Wanted, Goals)),
             ( [Known], by(operator_gives(Operator, Wanted)), within(Box, Goals, World, Bindings) ))
    ;   { Wanted == mentioned },
        step(alike(mentioned, under(Wanted, Goals)), holds(Goals, World, Bindings))
    ;   { as_reckoned(under(Wanted, Goals), Duty) },
        worked_out(entailment, Duty, World, Bindings)
    ).

within(Box, Goals, World, Bindings) -->
    { inside(Box, World, Inner), saturated(Inner, Saturated) },
    holds(Goals, Saturated, Bindings).

known_statement(World, Goal, Premise) -->
    { head(Goal, event(Verb)) },
    (   { Premise = n(_, event(Verb), _, _, _), fact(World, Premise, Known) },
        [Known]
    ;   { Verb \== be, Own = n(_, event(Other), _, _, _), fact(World, Own, Known), Other \== be },
        step(recast(Own, Premise), ( [Known], by(recast(Own, Verb, Premise)) ))
    ).

% The supposed box must meet the text: neither may be absurd on its own.
refuted(Aim, Written, World, Bindings) -->
    { suppositions(Bindings, Written, Box),
      ( fact(World, if(_, _), _) -> with_its_things(Box, Whole) ; Whole = Box ),
      supposing(Whole, World, Wider), saturated(Wider, Supposed)
    },
    (   { fact(Supposed, not(Denied), Known), set_aside(not(Denied), Denied, Supposed, Rest) },
        [step(conflict(Denied), logic, [Known|Steps])],
        { phrase(( by(denial_covers(Aim, Denied, Box, Goals)), holds(Goals, Rest, _) ), Steps),
          rests_on_both(Box, [Known|Steps]) }
    ;   { fact(Supposed, Claim, Claimed), statement(Claim), \+ far_fetched(Claim, Claimed),
          \+ told(Claimed) },
        step(clash(Premise, Claim),
             ( [Claimed], by(rival(Test, Mode, Claim, Core)),
               told_statement(World, Core, Premise),
               matched(Mode, Premise, Core, Supposed, Slots),
               by(excludes(Test, Premise, Claim, Slots)) ))
    ;   { fact(Supposed, Condition, Claimed), as_reckoned(Condition, Claim), \+ told(Claimed) },
        step(ruled_out(Condition), ( [Claimed], worked_out(contradiction, Claim, World, _) ))
    ).

% A relation has a dozen descriptions, and the text's facts have been reworded to meet the nearest.
far_fetched(Claim, step(reworded(_, _), _, [step(reworded(_, _), _, _)|_])) :-
    head(Claim, event(be)).

worked_out(Label, Claim, World, Bindings) -->
    step(worked_out(Name, Label, Claim, Box, Chosen),
         ( by(reckoning(Name, Label, Claim, Box)),
           { phrase(holds(Box, 1, World, Bindings), Steps),
             matched_premises(Steps, Matched), chosen(Name, Claim, Matched, World, Chosen) },
           Steps,
           foldl(known(World), Chosen),
           by(reckoned(Name, Label, Claim, found(Matched, Bindings, Chosen))) )).

chosen(Name, Claim, Matched, World, Chosen) :-
    (   clause(relevant(Name, _, _, _, _), _)
    ->  World = world(Known, _), pairs_keys(Known, Facts),
        relevant(Name, Claim, Matched, Facts, Chosen)
    ;   Chosen = []
    ).

known(World, Condition) -->
    { once(fact(World, Condition, Known)) },
    [Known].

told_statement(World, Core, Premise) -->
    [Known],
    { phrase(known_statement(World, Core, Premise), [Known]) }.

matched(Outer, Premise, Goal, World, Bindings) -->
    by(agree(Outer, Premise, Goal, Mode)),
    { untimed_parts(Premise, Parts), untimed_parts(Goal, Wanted),
      in_position(Outer, Goal, Placed) },
    each_supplied(Wanted, Mode, Premise-Placed, World, Bindings, Parts, Left),
    each_left_out(Left, Mode, Premise, Placed),
    ( by(times_agree(Mode, Premise, Goal)) -> [] ).

each_supplied([], _, _, _, _, Left, Left) --> [].
each_supplied([Part|Wanted], Mode, Nodes, World, Bindings, Parts, Left) -->
    supplied(Part, Mode, Nodes, World, Bindings, Parts-Others),
    each_supplied(Wanted, Mode, Nodes, World, Bindings, Others, Left).

%!  supplied(+Part, +Mode, +Nodes, +World, ?Bindings, ?Parts)// is nondet.
%   Of the Nodes Premise-Goal, the first gives this Part of the second. Parts is Before-After: the
%   parts of Premise that are not used yet.
supplied(Label-Wanted, Mode, Premise-Goal, World, Bindings, Parts-Others) -->
    (   { select(Part, Parts, Others) },
        step(fills(Part, Label-Wanted),
             ( by(offers(Mode, Premise, Goal, Part, Label-Wanted, Filler, Inner)),
               filler(Inner, Filler, Wanted, World, Bindings) ))
    *-> []
    ;   { Others = Parts },
        (   { Label == idle }
        ->  by(left_out(Mode, Goal, Goal, idle-Wanted))
        ;   step(apart(Label-Wanted, Box),
                 ( by(said_apart(Mode, Premise, Goal, Label-Wanted, Box)),
                   holds(Box, World, Bindings) ))
        )
    ).

each_left_out([], _, _, _) --> [].
each_left_out([Part|Parts], Mode, Premise, Goal) -->
    by(left_out(Mode, Premise, Goal, Part)),
    each_left_out(Parts, Mode, Premise, Goal).

filler(Mode, Own, Written, World, Bindings) -->
    { as_bound(Bindings, Written, Goal), head(Goal, Head) },
    (   { Head == anything }
    ->  { bind(Bindings, Goal, Own) }
    ;   { Head = clause(_) }, by(word_for_word(Own, Goal))
    ->  []
    ;   { Head = clause(Goals) }
    ->  { head(Own, clause(Box)), marked(Own, marker(Marker)), marked(Goal, marker(Marker)) },
        { suppositions(Bindings, Goals, Supposed) },
        (   step(embeds(Own, Goal),
                 ( within(Box, Goals, World, Bindings),
                   ( { allows(Mode, word) } -> [] ;
                     { of_known_things(Bindings, Box, Back) }, within(Supposed, Back, World, _) ) ))
        ->  []
        )
    ;   { head(Own, group(or)), Head \== group(or) }
    ->  { parts(Own, Cases) },
        step(in_each_case(Own, Goal), each_case(Cases, Mode, Goal, World, Bindings))
    ;   thing(Mode, Own, Goal, World, Bindings)
    ->  []
    ;   { Head == group(or), allows(Mode, word), part(Goal, member, Choice) },
        ( step(one_of(Goal, Choice), filler(Mode, Own, Choice, World, Bindings)) -> [] )
    ).

each_case([], _, _, _, _) --> [].
each_case([member-Case|Cases], Mode, Goal, World, Bindings) -->
    filler(Mode, Case, Goal, World, _),
    each_case(Cases, Mode, Goal, World, Bindings).

thing(Mode, Own, Goal, World, Bindings) -->
    (   { Mention = Own }
    ;   { may_be_renamed(Mode, Own), alias(World, Own, Mention, Links) },
        Links
    ),
    (   { marked(Goal, fixed) }
    ->  { key(Mention, Key), key(Goal, Key) },
        [step(itself(Mention, Goal), logic, [])]
    ;   { bind(Bindings, Goal, Own) },
        step(counts_as(Mention, Goal), matched(Mode, Mention, Goal, World, Bindings))
    ).
thing(_, Own, Goal, World, _) -->
    { recalls(Own, Goal) },
    step(recalls(Own, Goal),
         ( ( { Mention = Goal } ; { alias(World, Goal, Mention, Links) }, Links ),
           { without_mark(fixed, Own, Described) },
           step(counts_as(Mention, Described), matched(refer, Mention, Described, World, _)) )).
