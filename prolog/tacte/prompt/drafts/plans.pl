:- module(tacte_draft_plans,
          [ plans/2, working_way/5, with_proposal/2, open_claims/3, about_another/1 ]).

/** <module> The search for up to three facts that close every gap

A case is case(World, Claims, Room): the text's world before any rule, what is to follow, and how
many facts may be added. A step of a plan is a list of ways to make it, such as one conclusion with
different conditions. A way is facts(Facts, Question) or rule(Conclusion, Conditions, Licences).

A state is state(Facts, Steps, Begun, Lack): some steps and the facts of one way through them, the
claims that they were for, and a measure of what is still open.
*/

:- use_module('../../logic/classes').
:- use_module('../../logic/gaps').
:- use_module('../../logic/own_rule_search').
:- use_module('../../logic/own_rules').
:- use_module('../../logic/pattern_phrasings').
:- use_module('../../logic/search').
:- use_module('../../logic/world').
:- use_module('../../meaning').
:- use_module('../../text').
:- use_module('../english_rules').
:- use_module('../suggestions').
:- use_module(rules).
:- use_module(sketches).
:- use_module(wording).

:- meta_predicate with_proposal(+, 0), bounded(0).

most_plans(4).
steps_for_each_fact(12).
most_ways_tried(6).
near_lack(8).
most_inferences(4_000_000).

%!  plans(+Case, -Plans) is det.
%   Each of Plans is Facts-Steps, where Facts are one way to make each step and give a proof.
plans(Case, Plans) :-
    (   outcome(Case, [], open(Lack, World, Open)),
        bounded(moves(state([], [], [], Lack), World, Open, 0, Queue))
    ->  Case = case(_, _, Room), steps_for_each_fact(Each), Steps is Room*Each,
        search(Queue, Case, Steps, [], Plans)
    ;   Plans = []
    ).

% The cheapest move is made first.
search(Queue, Case, Steps, Found, Plans) :-
    (   Steps > 0, length(Found, Count), most_plans(Most), Count < Most,
        keysort(Queue, [Move|Later])
    ->  ( made(Case, Move, Found, More, All) -> true ; More-All = []-Found ),
        append(Later, More, Next), Fewer is Steps-1,
        search(Next, Case, Fewer, All, Plans)
    ;   reverse(Found, Plans)
    ).

made(Case, Cost-Move, Found, More, All) :-
    after_move(Case, Move, Found, State, Outcome),
    (   Outcome = open(_, World, Open)
    ->  bounded(moves(State, World, Open, Cost, More)), All = Found
    ;   State = state(Facts, Plan, _, _), More = [], All = [Facts-Plan|Found]
    ).

bounded(Goal) :-
    most_inferences(Most), call_with_inference_limit(Goal, Most, Result), !,
    Result \== inference_limit_exceeded.

% A step counts if it proves the claims, or leaves less of them open and room for another. A claim's
% first rule counts if it comes near.
after_move(Case, move(state(Before, Plan, Begun, Lack), Claim, Ways), Found, State, Outcome) :-
    Case = case(_, _, Room), most_ways_tried(Tries),
    limit(2, ( limit(Tries, fitting_way(Ways, Before, Room, Later, Facts)),
               \+ ( member(Smaller-_, Found), subset(Smaller, Facts) ),
               outcome(Case, Facts, Outcome) )),
    (   Outcome = open(Less, _, _)
    ->  length(Facts, Count), Count < Room,
        (   Less < Lack
        ;   Later = [rule(_, _, _)|_], \+ memberchk(Claim, Begun), near_lack(Near), Less =< Near
        )
    ;   true
    ),
    !,
    State = state(Facts, [Later|Plan], [Claim|Begun], Less).

fitting_way(Ways, Before, Room, [Way|Later], Facts) :-
    append(_, [Way|Later], Ways), worded_way(Way, Own, _),
    union(Before, Own, Facts), length(Facts, Count), Count =< Room.

% The Facts of Way, and the [Premise, Claim] by which the model judges them, or `none`.
worded_way(facts(Facts, Question), Facts, Question).
worded_way(rule(Conclusion, Conditions, Licences), [Rule|Licences], Question) :-
    once(rule_wording(Conditions, Conclusion, Rule, Question)).

%!  with_proposal(+Facts, :Goal) is semidet.
%   Runs Goal once as if the user had accepted Facts. Fails on a rule that cannot be read.
with_proposal(Facts, Goal) :-
    include(english_rule, Facts, Rules),
    call_cleanup(( catch(forall(member(Rule, Rules), compile_rule(Rule, true)),
                         tacte_error(rules, _), fail),
                   with_facts(Facts, Goal) ),
                 maplist(drop_unused_rule, Rules)).

%!  working_way(+Case, +Beside, +Ways, -Facts, -Question) is nondet.
%   The Facts of one of Ways conclude something from the text, with the facts Beside them. Of the
%   ways that have the same words, only the first counts.
working_way(Case, Beside, Ways, Facts, Question) :-
    map_list_to_pairs(way_words, Ways, Keyed),
    distinct(Words, member(Words-_, Keyed)),
    once(( member(Words-Way, Keyed), worded_way(Way, Facts, Question), union(Beside, Facts, All),
           with_proposal(All, bounded(ruled_world(Case, All, _))) )).

way_words(facts(Facts, _), Facts).
way_words(rule(_, Conditions, _), Words) :- content_words(Conditions, Words).

ruled_world(case(Plain, _, _), Facts, World) :-
    once(( with_own_rules(Plain, Ruled), saturated(Ruled, World) )),
    forall(( member(Rule, Facts), english_rule(Rule) ),
           fact(World, _, step(by_rule(Rule, _, _), _, _))).

outcome(Case, Facts, Outcome) :-
    Case = case(_, Claims, _),
    with_proposal(Facts,
                  bounded(( ruled_world(Case, Facts, World), open_claims(World, Claims, Found),
                                   maplist(nearer(World, Facts), Found, Open) ))),
    (   Open == []
    ->  Outcome = proved
    ;   lack(Open, Lack), Outcome = open(Lack, World, Open)
    ).

% What a proposed rule concludes is meant for the claim, however little they have in common yet.
nearer(World, Facts, Claim-Gaps, Claim-Least) :-
    (   main_statement(Claim, Scope, Written),
        aggregate_all(min(Lack, Own),
                      ( fact(World, Condition, step(by_rule(Rule, _, _), _, _)),
                        memberchk(Rule, Facts),
                        main_statement(Condition, Scope, Concluded),
                        reworded_goal(Written, Goal), head(Goal, Head), head(Concluded, Head),
                        differences(World, up, Concluded, Goal, Own), Own \== [],
                        lack([_-Own], Lack) ),
                      min(Fewest, Nearest)),
        ( memberchk(predicate(_, _), Gaps) ; lack([_-Gaps], Other), Fewest =< Other )
    ->  Least = Nearest
    ;   Least = Gaps
    ).

lack(Open, Lack) :-
    aggregate_all(sum(Weight), ( member(_-Gaps, Open), member(Gap, Gaps), weight(Gap, Weight) ),
                  Lack).

weight(Gap, Weight) :-
    (   Gap = predicate(Wanted, _) -> Own = 6
    ;   ( Gap = word(_, Wanted) ; Gap = role(_, Wanted, _) ) -> Own = 1
    ;   Wanted = [], Own = 1
    ),
    aggregate_all(count, node_in(Wanted, _), Size),
    Weight is Own+Size.

%!  open_claims(+World, +Claims, -Open) is det.
%   Open has Claim-Gaps for each of Claims that does not follow in World.
open_claims(World, Claims, Open) :-
    findall(Claim-Gaps, ( member(Claim, Claims), \+ phrase(holds([Claim], World, _), _),
                          claim_gaps(World, Claim, Gaps) ),
            Open).

%!  about_another(+Gaps) is semidet.
%   The nearest statement names somebody else than the claim does.
about_another(Gaps) :- memberchk(word(n(_, name(_), _, _, _), n(_, name(_), _, _, _)), Gaps).

% The moves for the first open claim. A rule for the whole of it comes first or not at all.
moves(State, World, [Claim-Gaps|_], Spent, Moves) :-
    State = state(_, _, Begun, Lack),
    (   known_not_to_follow(Gaps)
    ->  Moves = []
    ;   findall(Cost-move(State, Claim, Ways),
                ( (   \+ memberchk(Claim, Begun), claim_aim(World, Claim, Aim),
                      rule_step(World, Aim, Own, Ways)
                  ;   member(Gap, Gaps), gap_step(World, Claim, Gap, Least, Ways),
                      weight(Gap, Closed), Own is Least+(Lack-Closed)/2
                  ),
                  Cost is Spent+Own+2 ),
                Moves)
    ).

% The text has the claim but for a difference that is known to matter.
known_not_to_follow(Gaps) :-
    \+ about_another(Gaps), select(Gap, Gaps, Others),
    ( memberchk(Gap, [unsafe(_), mismatch(_, _, _), polarity(_)]) ; false_gap(Gap) ),
    \+ ( member(Other, Others), memberchk(Other, [word(_, _), role(_, _, _), factuality(_, _)]) ),
    !.

% A fact about words is cheaper than any rule.
gap_step(_, Claim, Gap, -6, [facts([Fact], Question)]) :-
    gap_fact(Gap, Fact), word_question(Claim, Gap, Question).
gap_step(_, _, unlisted(Node, Part), -6, [facts([Fact], none)]) :-
    licence_fact(Node, Part, Fact).
gap_step(_, Claim, Gap, -6, [facts([handling_verb(Verb)], none)]) :-
    ( Gap = unlisted(Node, _) ; Gap = word(Node, _) ), head(Node, kind(_)),
    main_statement(Claim, _, Statement), word_of(Statement, Verb), Verb \== be.
gap_step(World, Claim, Gap, Cost, Ways) :-
    gap_aim(World, Claim, Gap, Aim), limit(2, rule_step(World, Aim, Cost, Ways)).

rule_step(World, Aim, Cost, Ways) :-
    rule_drafts(World, Aim, Drafts), member(Cost-(Conclusion-Paths), Drafts),
    findall(rule(Conclusion, Conditions, Licences), member(Conditions-Licences, Paths), Ways).

% The model is asked whether the claim follows from itself with the text's word in its place.
word_question(Claim, Gap, Question) :-
    (   memberchk(Gap, [predicate(Wanted, Own), word(Own, Wanted)]), \+ head(Wanted, name(_)),
        maplist(head_form, [Own, Wanted], [Told, Asked]),
        node_words(Claim, Words), atomic_list_concat([Start, End|Rest], Asked, Words)
    ->  atomic_list_concat([End|Rest], Asked, Later),
        atomics_to_string([Start, Told, Later], Premise), Question = [Premise, Words]
    ;   Question = none
    ).

head_form(Node, Form) :-
    ref(Node, Ref), ( Ref = e(Word) -> true ; Word = Ref ), integer(Word), form(Word, Form).
