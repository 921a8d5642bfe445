:- module(tacte_checker, [check_proof/1]).

/** <module> The proof checker

It replays a proof against the two meanings that the proof's last step holds, and trusts neither
the reader's other modules nor the search. Each clause below is one rule of inference. A side
condition is derived again, and must come out as the very steps that the proof shows.

    ?- proof("Ada Reyes sold a red boat.", "Reyes sold a boat.", Proof), check_proof(Proof).
*/

:- use_module('../meaning').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module(agreement).
:- use_module(clashes).
:- use_module(denials).
:- use_module(licences).
:- use_module(own_rules).
:- use_module(patterns).
:- use_module(reckonings).
:- use_module(rewordings).
:- use_module(scopes).
:- use_module(times).
:- use_module(verbatim).
:- use_module(world, [identifies/3]).

%!  check_proof(+Proof) is semidet.
%   Proof shows its label from the text, under the rules in force, and accounts for every word of
%   the hypothesis and of the sentences that it cites.
check_proof(Proof) :-
    must_be(list, Proof),
    last(Proof, Last), ground(Last),
    append(Steps, [step(accounted(Label, Text, Hypothesis), _, [])], Proof),
    maplist(accounts_for_its_words, Text),
    maplist(accounts_for_its_words, Hypothesis),
    foldl(conditions, Text, Stated, []),
    with_options([strict(false)],
                 phrase(shown(Label, Hypothesis, context(Stated, [], none)), Steps)),
    !.

accounts_for_its_words(sentence(Words, Conditions)) :-
    exclude([implied(_)]>>true, Conditions, Claims),
    words_in(Claims, Covered),
    subtract(Words, Covered, []).

conditions(sentence(_, Conditions), All, Rest) :- append(Conditions, Rest, All).

shown(entailment, Hypothesis, Context) -->
    entailed(Hypothesis, Context).
shown(contradiction, Hypothesis, Context) -->
    { foldl(conditions, Hypothesis, Conditions, []), denial_parts(Conditions, Things, Box) },
    (   some_of(Things, Context, Bindings), refuted(clash, Box, Context, Bindings)
    ;   trusted(refuted, _)
    ).

entailed(Hypothesis, Context) -->
    { foldl(conditions, Hypothesis, Conditions, []) },
    each_sentence(Hypothesis, Conditions, Context, _).

each_sentence([], _, _, _) --> [].
each_sentence([sentence(_, Own)|Sentences], All, Context, Bindings) -->
    (   [step(repeated(Forms, _), _, [])],
        { memberchk(wording(Forms), Own), Context = context(Stated, _, _),
          memberchk(wording(Forms), Stated) }
    ;   { claims(All, Own, Claims) },
        holds(Claims, Context, Bindings)
    ),
    each_sentence(Sentences, All, Context, Bindings).

some_of([], _, _) --> [].
some_of([Thing|Things], Context, Bindings) -->
    ( holds([Thing], Context, Bindings) ; [] ),
    some_of(Things, Context, Bindings).

:- meta_predicate by(0, ?, ?), step(?, //, ?, ?).

% The side condition holds, by just the steps that come next.
by(Goal, Steps, Rest) :-
    prove(Goal, Derived),
    same_steps(Derived, Steps, Rest).

same_steps([], Rest, Rest).
same_steps([step(Goal, Source, Derived)|Others], [step(Shown, Given, Inner)|Steps], Rest) :-
    \+ Goal \= Shown,
    ( Source == assumed -> Given == assumed ; Given \== assumed ),
    same_steps(Derived, Inner, []),
    same_steps(Others, Steps, Rest).

step(Goal, Inner) --> [step(Goal, Source, Steps)], { Source \== assumed, phrase(Inner, Steps) }.

% known(?Condition, +Context): Condition is a fact.
known(Condition, context(Stated, _, _)) -->
    step(stated(Condition), given(Condition, Stated)).
known(Condition, context(_, Supposed, _)) -->
    step(supposed(Condition), given(Condition, Supposed)).
known(Condition, Context) -->
    step(believed(Condition), ( known(under(said(Grounds), Box), Context), by(granted(Grounds)) )),
    { among(Condition, Box) }.
known(To, Context) -->
    step(reworded(From, To), ( known(From, Context), by(rewording(_, From, To)) )).
known(To, Context) -->
    step(recast(From, To),
         ( known(From, Context), { head(To, event(Verb)) }, by(recast(From, Verb, To)) )).
known(Condition, Context) -->
    step(applied(if(If, Then), Condition),
         ( known(if(If, Then), Context), matching(If, Context, Bindings, Premises) )),
    { conclusions(Bindings, Then, Conditions),
      once(( member(Conclusion, Conditions), at_its_time(If, Premises, Conclusion, Condition) )) }.

known(Condition, Context) -->
    step(by_rule(Fact, Values, Condition),
         ( { Context = context(_, _, none), own_rule(Fact, rule(if(Patterns, Then), Outputs)),
             same_length(Outputs, Computed), append(Known, Computed, Values) },
           foldl(pattern_holds(Context, Known), Patterns),
           by(provided(Fact, Outputs, Known, Values)) )),
    { rule_conclusions(Fact, Values, Then, Conditions), memberchk(Condition, Conditions) }.

pattern_holds(Context, Values, Pattern, Steps, Rest) :-
    ( Pattern = either(Boxes) -> member(Box, Boxes) ; Box = Pattern ),
    filled(Values, Box, Goals),
    holds(Goals, Context, Bindings, Steps, Rest),
    once(append(Used, Rest, Steps)),
    pattern_met(Goals, Bindings, Values, Used).

given(Condition, Conditions) -->
    { among(Condition, Conditions) },
    ( { statement(Condition), marked(Condition, grounds(Grounds)) } -> by(granted(Grounds)) ; [] ).

among(Condition, Conditions) :-
    ( memberchk(Condition, Conditions) -> true ; memberchk(implied(Condition), Conditions) ).

holds([], _, _) --> [].
holds([Condition|Box], Context, Bindings) -->
    condition(Condition, Context, Bindings),
    holds(Box, Context, Bindings).

condition(implied(_), _, _) --> [].
condition(Goal, Context, Bindings) -->
    step(established(Premise, Goal),
         ( known(Premise, Context), matched(up, Premise, Goal, Context, Bindings) )).
condition(Goal, Context, Bindings) -->
    step(restated(Goal, Box), ( by(restatement(_, Goal, Box)), holds(Box, Context, Bindings) )).
condition(Goal, Context, Bindings) -->
    { as_reckoned(Goal, Claim) },
    worked_out(entailment, Claim, Context, Bindings).
condition(thing(Goal), Context, Bindings) -->
    step(exists(Thing, Goal),
         ( anywhere(thing(Thing), Context), filler(up, Thing, Goal, Context, Bindings) )).
condition(not(Box), Context, Bindings) -->
    step(denied(Box), refuted(denial, Box, Context, Bindings)).
condition(if(If, Then), Context, Bindings) -->
    { suppositions(Bindings, If, Box), supposing(Box, Context, Wider),
      granted_things(If, Then, Goals) },
    step(conditional(If, Then), holds(Goals, Wider, Bindings)).
condition(under(Wanted, Goals), Context, Bindings) -->
    step(alike(under(Operator, Box), under(Wanted, Goals)),
         ( known(under(Operator, Box), Context), by(operator_gives(Operator, Wanted)),
           within(Box, Goals, Context, Bindings) )).
condition(under(mentioned, Goals), Context, Bindings) -->
    step(alike(mentioned, under(mentioned, Goals)), holds(Goals, Context, Bindings)).
condition(Goal, context(_, [], none), _) -->
    trusted(follows, Goal).

% A user's follows/2 or refuted/2 reads the tree, so it cannot be replayed. The proof says so.
trusted(Hook, Goal) -->
    step(trusted(Hook, Goal), [step(Call, _, _)]),
    { functor(Call, Hook, 2), functor(Head, Hook, 2), once(own_clause(Head, _, _, _)) }.

supposing(Box, context(Stated, Supposed, Outer), context(Stated, Wider, Outer)) :-
    append(Box, Supposed, Wider).

% Under an operator the rest of the text says only what things there are, and who is who.
within(Box, Goals, Context, Bindings) -->
    holds(Goals, context([], Box, Context), Bindings).

anywhere(Condition, Context) -->
    (   known(Condition, Context)
    ;   { Context = context(_, _, Outer), Outer \== none }, anywhere(Condition, Outer)
    ).

refuted(Aim, Written, Context, Bindings) -->
    { suppositions(Bindings, Written, Box), with_its_things(Box, Whole),
      supposing(Whole, Context, Supposed) },
    (   step(conflict(Denied),
             ( known(not(Denied), Supposed), by(denial_covers(Aim, Denied, Box, Goals)),
               holds(Goals, Supposed, _) ))
    ;   step(clash(Premise, Claim),
             ( known(Claim, Supposed), by(rival(Test, Mode, Claim, Core)), known(Premise, Context),
               matched(Mode, Premise, Core, Supposed, Slots),
               by(excludes(Test, Premise, Claim, Slots)) ))
    ;   step(ruled_out(Condition),
             ( known(Condition, Supposed), { as_reckoned(Condition, Claim) },
               worked_out(contradiction, Claim, Context, _) ))
    ).

worked_out(Label, Claim, Context, Bindings) -->
    step(worked_out(Name, Label, Claim, Box, Chosen),
         ( by(reckoning(Name, Label, Claim, Box)),
           matching(Box, Context, Bindings, Matched),
           foldl(known_in(Context), Chosen),
           by(reckoned(Name, Label, Claim, found(Matched, Bindings, Chosen))) )).

matching(Box, Context, Bindings, Matched, Steps, Rest) :-
    holds(Box, Context, Bindings, Steps, Rest),
    once(append(Used, Rest, Steps)),
    matched_premises(Used, Matched).

known_in(Context, Fact) --> known(Fact, Context).

% Each part of the goal is supplied, and each part of the premise is used or licensed to be left.
matched(Outer, Premise, Goal, Context, Bindings) -->
    by(agree(Outer, Premise, Goal, Mode)),
    { untimed_parts(Premise, Parts), untimed_parts(Goal, Wanted),
      in_position(Outer, Goal, Placed) },
    supplied(Wanted, Mode, Premise-Placed, Context, Bindings, Parts),
    by(times_agree(Mode, Premise, Goal)).

supplied([], _, _, _, _, []) --> [].
supplied([], Mode, Premise-Goal, Context, Bindings, [Part|Parts]) -->
    by(left_out(Mode, Premise, Goal, Part)),
    supplied([], Mode, Premise-Goal, Context, Bindings, Parts).
supplied([Label-Wanted|Later], Mode, Premise-Goal, Context, Bindings, Parts) -->
    (   step(fills(Part, Label-Wanted),
             ( { selectchk(Part, Parts, Others) },
               by(offers(Mode, Premise, Goal, Part, Label-Wanted, Filler, Inner)),
               filler(Inner, Filler, Wanted, Context, Bindings) ))
    ;   step(apart(Label-Wanted, Box),
             ( by(said_apart(Mode, Premise, Goal, Label-Wanted, Box)),
               holds(Box, Context, Bindings) )),
        { Others = Parts }
    ;   { Label == idle, Others = Parts },
        by(left_out(Mode, Goal, Goal, idle-Wanted))
    ),
    supplied(Later, Mode, Premise-Goal, Context, Bindings, Others).

filler(Mode, Own, Written, Context, Bindings) -->
    { as_bound(Bindings, Written, Goal) },
    (   { head(Goal, anything), bind(Bindings, Goal, Own) }
    ;   { head(Goal, clause(_)) }, by(word_for_word(Own, Goal))
    ;   { head(Own, clause(Box)), head(Goal, clause(Goals)),
          marked(Own, marker(Marker)), marked(Goal, marker(Marker)),
          suppositions(Bindings, Goals, Supposed) },
        step(embeds(Own, Goal),
             ( within(Box, Goals, Context, Bindings),
               ( { allows(Mode, word) } -> [] ;
                 { of_known_things(Bindings, Box, Back) }, within(Supposed, Back, Context, _) ) ))
    ;   { head(Own, group(or)), parts(Own, Cases) },
        step(in_each_case(Own, Goal), each_case(Cases, Mode, Goal, Context))
    ;   { head(Goal, group(or)), allows(Mode, word), part(Goal, member, Choice) },
        step(one_of(Goal, Choice), filler(Mode, Own, Choice, Context, Bindings))
    ;   ( { Mention = Own } ; { may_be_renamed(Mode, Own) }, linked(Own, Mention, Context) ),
        (   { marked(Goal, fixed) }
        ->  step(itself(Mention, Goal), { key(Mention, Key), key(Goal, Key) })
        ;   { bind(Bindings, Goal, Own) },
            step(counts_as(Mention, Goal), matched(Mode, Mention, Goal, Context, Bindings))
        )
    ;   { recalls(Own, Goal), without_mark(fixed, Own, Described) },
        step(recalls(Own, Goal),
             ( ( { Mention = Goal } ; linked(Goal, Mention, Context) ),
               step(counts_as(Mention, Described),
                    matched(refer, Mention, Described, Context, _)) ))
    ).

each_case([], _, _, _) --> [].
each_case([member-Case|Cases], Mode, Goal, Context) -->
    filler(Mode, Case, Goal, Context, _),
    each_case(Cases, Mode, Goal, Context).

linked(Node, Mention, Context) -->
    step(linked(Node, Next),
         ( anywhere(Condition, Context), by(identifies(Condition, One, Other)) )),
    { key(Node, Key), ( key(One, Key), Next = Other ; key(Other, Key), Next = One ) },
    ( { Mention = Next } ; linked(Next, Mention, Context) ).
