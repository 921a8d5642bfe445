:- module(tacte_draft_rules,
          [claim_aim/3, reworded_goal/2, gap_aim/4, rule_drafts/3, content_words/2]).

/** <module> Drafting general rules that lead from the text to a claim

This is abduction over the two meanings. What both speak of becomes a variable, as does every name
and number. The conclusion is the claim, or what the claim calls one of the text's things. The
conditions are the path through the text's meaning that joins the variables: one fact, or two.

An aim is aim(Scope, Statement, Anchors): what a rule is to conclude.
*/

:- use_module('../../logic/classes').
:- use_module('../../logic/rewordings').
:- use_module('../../meaning').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../suggestions').
:- use_module('../../../../ontology/verbs', [idiom/2]).
:- use_module(anchors).
:- use_module(sketches).

most_conclusions(8).
most_conditions(16).

%!  claim_aim(+World, +Claim, -Aim) is nondet.
%   The Aim of concluding the whole Claim.
claim_aim(World, Claim, aim(Scope, Goal, Anchors)) :-
    (   ( Claim = thing(Thing) ; Claim = under(mentioned, [thing(Thing)]) )
    ->  Scope = plain, there_is(Thing, Goal)
    ;   main_statement(Claim, Scope, Written), reworded_goal(Written, Goal)
    ),
    goal_anchors(World, Goal, Anchors).

%!  reworded_goal(+Statement, -Goal) is multi.
%   Statement, and the same with a closing phrase moved from its noun to the verb, or with one
%   member in the place of a group.
reworded_goal(Statement, Statement).
reworded_goal(Statement, Goal) :-
    (   once(restatement(attachment, Statement, [Other])), reworded_goal(Other, Goal)
    ;   once(restatement(each_member, Statement, Box)), member(Goal, Box)
    ).

%!  gap_aim(+World, +Claim, +Gap, -Aim) is nondet.
%   The Aim of concluding that a thing of the text is what Claim calls it, or has the part that
%   Claim gives it.
gap_aim(World, Claim, Gap, aim(plain, Goal, [anchor(Id, given, [Keys])|Anchors])) :-
    \+ false_gap(Gap),
    (   ( Gap = word(Own, Wanted) ; Gap = unsafe(definite(Own, Wanted)) ), head(Wanted, kind(_))
    ->  is_a(Wanted, Wanted, Goal)
    ;   Gap = role(Label, Part, Own), \+ statement(Own),
        once(( node_in(Claim, Wanted), part(Wanted, Label, Part) )),
        ( said_of(Wanted, Label, Part, Goal) ; head(Wanted, kind(_)), is_a(Wanted, Wanted, Goal) )
    ),
    key(Wanted, Id), thing_keys(World, [Own], Keys),
    goal_anchors(World, Goal, All), exclude(anchor_of(Id), All, Anchors).

anchor_of(Id, anchor(Id, _, _)).

said_of(Thing, mod, Trait, Goal) :-
    \+ head(Trait, kind(_)), is_a(Thing, Trait, Goal).
said_of(Thing, prep(Preposition), Filler, Goal) :-
    Preposition \== of,
    Goal = n(is_a, event(be), [tense(present)], [subject-Thing, prep(Preposition)-Filler], []).
said_of(Thing, owner, Owner,
        n(owns, event(own), [tense(present)], [subject-Owner, object-Thing], [])).
said_of(_, clause, n(_, clause([Statement]), _, _, _), Statement) :-
    statement(Statement).

%!  rule_drafts(+World, +Aim, -Drafts) is det.
%   Drafts are Cost-(Conclusion-Ways), the cheapest first. Each of Ways is Conditions-Licences. The
%   Conclusion and the Conditions are sketches.
rule_drafts(World, Aim, Drafts) :-
    Aim = aim(_, Goal, Anchors),
    conclusion_drafts(Anchors, Goal, All), most_conclusions(Most),
    findall(Uses-(Cost-Sketch), limit(Most, member(draft(Cost, _, Uses, _, Sketch), All)), Found),
    keysort(Found, Sorted), group_pairs_by_key(Sorted, Groups),
    findall(Draft, ( member(Uses-Conclusions, Groups), paths(World, Aim, Uses, Paths),
                     member(Conclusion, Conclusions),
                     with_ways(Anchors, Uses, Paths, Conclusion, Draft) ),
            Unordered),
    keysort(Unordered, Drafts).

% A thing of the text that the conclusion spells out must come from the conditions. A conclusion as
% bare as "X is Y" is worth no licence.
with_ways(Anchors, Uses, Paths, Own-Conclusion, Cost-(Conclusion-Ways)) :-
    content_words([Conclusion], Claimed),
    aggregate_all(set(Noun), ( sketch_in(Conclusion, Label-spelled(Node, _)), word_of(Node, Noun),
                               head(Node, kind(_)), \+ memberchk(Label, [kind, mod]),
                               \+ in_an_idiom(Conclusion, Noun),
                               key(Node, Id), memberchk(anchor(Id, whole, _), Anchors) ),
                  Needed),
    aggregate_all(set(Word), ( member(path(_, Words, _), Paths), member(Word, Words) ), Told),
    include(related_to_any(Claimed), Told, Related),
    findall(Rank-Way, ( member(path(Plain, Words, Way), Paths), ord_subset(Needed, Words),
                        ( Claimed == [] -> Way = _-[] ; true ),
                        ord_intersection(Words, Related, Shared), length(Shared, Count),
                        Rank is Plain-3*Count ),
            Ranked),
    keysort(Ranked, [Least-First|Others]), most_conditions(Most),
    findall(Way, limit(Most, member(_-Way, [Least-First|Others])), Ways),
    length(Uses, Variables), Cost is Own+Least-2*Variables.

in_an_idiom(spelled(Statement, _), Noun) :- word_of(Statement, Verb), idiom(Verb, Noun).

related_to_any(Words, Word) :- member(Other, Words), related_words(Word, Other), !.

%!  content_words(+Sketches, -Words) is det.
%   The ordered set of the lemmas that Sketches spell out.
content_words(Sketches, Words) :-
    aggregate_all(set(Word), ( member(Sketch, Sketches),
                               ( Own = Sketch ; sketch_in(Sketch, _-Own) ), Own = spelled(Node, _),
                               word_of(Node, Word), Word \== be ),
                  Words).

paths(World, Aim, Uses, Paths) :-
    condition_drafts(World, Uses, Scoped),
    findall(Draft, ( member(Scope-Draft, Scoped), may_ground(Scope, Draft, Aim) ), Drafts),
    findall(path(Cost, Words, Conditions-Needs),
            ( joining(Uses, Drafts, Own, Conditions, Needs), content_words(Conditions, Words),
              length(Words, Count), ( Count =:= 0 -> Cost is Own+3 ; Cost is Own-Count ) ),
            Paths).

% What is only possible is no ground for what is so, nor is a denial for the very thing denied.
may_ground(Scope, draft(_, _, _, _, spelled(Statement, _)), aim(Wanted, Goal, _)) :-
    (   ( Scope == plain ; Wanted \== plain ) -> true
    ;   Scope == denied -> head(Statement, Head), \+ head(Goal, Head)
    ;   \+ sub_term(may, Scope)
    ).

joining(Uses, Drafts, Cost, [Sketch], Needs) :-
    member(draft(Cost, _, Own, Needs, Sketch), Drafts), covers(Own, Uses).
joining(Uses, Drafts, Cost, [Sketch, Sort], Needs) :-         % "X killed Y", and "X is a bomb"
    member(draft(_, 1, [Use], [], Sort), Drafts), Sort = spelled(n(is_a, _, _, _, _), _),
    Use = Id-_, memberchk(Id-_, Uses),
    member(draft(Least, Words, Own, Needs, Sketch), Drafts), most_content_words(Most), Words < Most,
    memberchk(Use, Own), covers(Own, Uses), Sketch \= spelled(n(is_a, _, _, _, _), _),
    Cost is Least+1.5.
joining(Uses, Drafts, Cost, Conditions, Needs) :-
    include(covers_a_part(Uses), Drafts, Partial),
    append(_, [draft(Cost1, Words1, Uses1, Needs1, One)|Later], Partial),
    member(draft(Cost2, Words2, Uses2, Needs2, Other), Later),
    most_content_words(Most), Words1+Words2 =< Most,
    \+ ord_disjoint(Uses1, Uses2), ord_union(Uses1, Uses2, Both), covers(Both, Uses),
    pairs_keys(Both, Ids), is_set(Ids),
    (   One = spelled(n(is_a, _, _, _, _), _)
    ->  Conditions = [Other, One]
    ;   Conditions = [One, Other]
    ),
    ord_union(Needs1, Needs2, Needs), Cost is Cost1+Cost2+2.

covers(Own, Uses) :- forall(member(Id-_, Uses), memberchk(Id-_, Own)).

covers_a_part(Uses, draft(_, _, Own, _, _)) :-
    \+ covers(Own, Uses), once(( member(Id-_, Uses), memberchk(Id-_, Own) )).
