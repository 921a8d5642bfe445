:- module(tacte_gaps, [claim_gaps/3, differences/5, gaps_reason/2, weighed_gaps/2, lacks/2]).

/** <module> What a failed proof lacks

In a gap, Near is the nearest statement of the text.

| missing(Kind, Node)         | this `name`, `time` or `number` is nowhere in the text |
| mismatch(Kind, Own, Wanted) | Near gives another `time`, `place` or `number` |
| predicate(Goal, Near)       | no verb gives the goal's; Near may be `none` |
| word(Own, Wanted)           | Near has another word in that role |
| role(Label, Wanted, Near)   | Near has nothing in that role |
| time(Near), tense(Near), polarity(Near), factuality(Operator, Near) | Near differs in this |
| unlisted(Node, Part)        | no licence lets the goal leave Part out |
| unsafe(Why)                 | it is known not to follow: left(Node, Part), widened(Own, Wanted), \
                                definite(Own, Wanted) or scope(Operator, Near) |
| doubt(Why)                  | the same, if the other gaps are only a matter of wording |
*/

:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/place/readings').
:- use_module('../theories/quantity/comparison').
:- use_module('../theories/time/relations').
:- use_module(agreement).
:- use_module(classes).
:- use_module(licences).
:- use_module(rewordings).
:- use_module(scopes).
:- use_module(search).
:- use_module(tenses).
:- use_module(times).
:- use_module(world).

%!  claim_gaps(+World, +Claim, -Gaps) is det.
%   Why Claim, which does not follow in World, does not.
claim_gaps(World, Claim, Gaps) :-
    findall(Gap, absent(World, Claim, Gap), Absent),
    (   once(scoped_statement(Claim, Scope, Goal))
    ->  (   nearest(World, Scope, Goal, Found) -> true
        ;   most_alike(World, Goal, Near), Found = [predicate(Goal, Near)]
        )
    ;   once(node_in(Claim, Goal)), Found = [predicate(Goal, none)]
    ),
    (   memberchk(mismatch(_, _, _), Found) -> Gaps = Found ; append(Absent, Found, Gaps) ).

%!  weighed_gaps(+Found, -Gaps) is det.
%   What is unsafe is only a doubt where some claim also lacks a part.
weighed_gaps(Found, Gaps) :-
    (   member(Gap, Found), Gap \= unsafe(_), Gap \= unlisted(_, _), Gap \= tense(_),
        Gap \= word(n(_, pronoun(_), _, _, _), _)
    ->  maplist(in_doubt, Found, Gaps)
    ;   Gaps = Found
    ).

in_doubt(Gap, Weaker) :- ( Gap = unsafe(Why) -> Weaker = doubt(Why) ; Weaker = Gap ).

%!  gaps_reason(+Gaps, -Reason) is det.
%   Reason is `unsafe`, `mismatch`, `missing` or `wording`.
gaps_reason(Gaps, Reason) :-
    (   memberchk(mismatch(_, _, _), Gaps) -> Reason = mismatch
    ;   memberchk(missing(_, _), Gaps) -> Reason = missing
    ;   memberchk(unsafe(_), Gaps) -> Reason = unsafe
    ;   Reason = wording
    ).

% A statement of the condition, with the operators around it, the outermost first.
scoped_statement(Statement, [], Statement) :- statement(Statement).
scoped_statement(not(Box), [not|Scope], Statement) :- in_box(Box, Scope, Statement).
scoped_statement(if(If, Then), [Operator|Scope], Statement) :-
    (   If = [thing(_)] -> Operator = every ; Operator = if(If) ),
    in_box(Then, Scope, Statement).
scoped_statement(under(Operator, Box), Scope, Statement) :-
    (   Operator = said(_) -> Scope = Inner ; Scope = [Operator|Inner] ),
    in_box(Box, Inner, Statement).

in_box(Box, Scope, Statement) :-
    member(Condition, Box), scoped_statement(Condition, Scope, Statement).

nearest(World, Scope, Written, Gaps) :-
    findall(Cost-Found,
            limit(40, ( ( Goal = Written ; restatement(_, Written, [Goal]), statement(Goal) ),
                        offered(World, Goal, Own, Near),
                        differences(World, up, Near, Goal, Parts),
                        \+ unrelated(Goal, Parts),
                        scope_gaps(Own, Scope, Near, Parts, Found),
                        foldl(cost, Found, 0, Cost) )),
            All),
    keysort(All, [_-Gaps|_]),
    Gaps \== [].

offered(World, Goal, Scope, Near) :-
    head(Goal, event(Verb)),
    fact(World, Condition, _), \+ Condition = under(said(_), _),
    scoped_statement(Condition, Scope, Own),
    (   head(Own, event(Verb)) -> Near = Own ; Verb \== be, once(recast(Own, Verb, Near)) ).

% A statement is near only if it has something of the goal's but the verb.
unrelated(Goal, Gaps) :-
    untimed_parts(Goal, Parts), Parts \== [],
    forall(member(_-Filler, Parts),
           ( member(Gap, Gaps), ( Gap = role(_, Filler, _) ; Gap = word(_, Filler) ) )).

cost(Gap, Before, After) :-
    (   ( Gap = role(_, _, _) ; Gap = word(_, _) ) -> After is Before+3
    ;   Gap = unlisted(_, _) -> After is Before+1
    ;   After is Before+2
    ).

scope_gaps(Own, Scope, Near, Plain, Gaps) :-
    (   Own == Scope
    ->  Gaps = Plain
    ;   ( memberchk(not, Own) -> \+ memberchk(not, Scope) ; memberchk(not, Scope) )
    ->  Gaps = [polarity(Near)|Plain]
    ;   Scope == [], Own = [Operator|_], unreal(Operator)
    ->  Gaps = [unsafe(scope(Operator, Near))|Plain]
    ;   ( Own = [Operator|_] -> true ; Operator = none ),
        Gaps = [factuality(Operator, Near)|Plain]
    ).

unreal(if(_)).
unreal(modal(may)).
unreal(Operator) :-
    ( Operator = unasserted(Mode) ; Operator = mode(Mode) ),
    memberchk(Mode, [conditional, fictional, questioned, claimed, attempted]).

lacking(role(_, _, _)).
lacking(word(_, _)).
lacking(mismatch(_, _, _)).

%!  differences(+World, +Mode, +Premise, +Goal, -Gaps) is det.
%   The Gaps between one node of the text and one of a claim.
differences(World, Outer, Premise, Goal, Gaps) :-
    (   agree(Outer, Premise, Goal, Mode) -> Own = []
    ;   Mode = up, once(head_gap(Outer, Premise, Goal, Gap)), Own = [Gap]
    ),
    (   Own = [Gap], lacking(Gap), \+ statement(Goal)
    ->  Gaps = Own
    ;   untimed_parts(Premise, Parts), untimed_parts(Goal, Wanted),
        in_position(Outer, Goal, Placed),
        phrase(part_gaps(Wanted, World, Mode, Premise-Placed, Parts), Inner),
        (   times_agree(Mode, Premise, Goal) -> Times = []
        ;   time_gap(Premise, Goal, Time), Times = [Time]
        ),
        append([Own, Inner, Times], Gaps)
    ).

head_gap(_, Premise, Goal, tense(Premise)) :-
    statement(Goal), \+ tense_follows(Premise, Goal).
head_gap(_, Premise, Goal, Gap) :-
    head(Premise, name(Name)), head(Goal, name(Wanted)),
    (   lies_within(Name, Wanted) -> Gap = unsafe(widened(Premise, Goal))
    ;   trait(Name, place(_, _, _)), trait(Wanted, place(_, _, _)), lies_outside(Name, Wanted),
        Gap = mismatch(place, Premise, Goal)
    ).
head_gap(_, Premise, Goal, mismatch(number, Premise, Goal)) :-
    head(Premise, amount(Quantity)), head(Goal, amount(Wanted)), quantities_clash(Quantity, Wanted).
head_gap(kind(_), Premise, Goal, unsafe(definite(Premise, Goal))) :-
    head(Premise, kind(Noun)), head(Goal, kind(Noun)),
    marked(Premise, det(a)), marked(Goal, det(the)).
head_gap(_, Premise, Goal, word(Premise, Goal)).

time_gap(Premise, Goal, Gap) :-
    (   part(Goal, time, Wanted), part(Premise, time, Own), times_clash(Premise, Goal)
    ->  Gap = mismatch(time, Own, Wanted)
    ;   net_result(Premise), \+ marked(Premise, passive), part(Goal, time, Wanted),
        part(Premise, time, Own),
        time_of(Own, within, Value), time_of(Wanted, within, Wider),
        compared(included, Value, Wider)
    ->  Gap = unsafe(widened(Own, Wanted))
    ;   Gap = time(Premise)
    ).

part_gaps([], _, Mode, Premise-Goal, Left) -->
    foldl(left_gap(Mode, Premise, Goal), Left).
part_gaps([Label-Wanted|Later], World, Mode, Premise-Goal, Parts) -->
    (   { phrase(supplied(Label-Wanted, Mode, Premise-Goal, World, _, Parts-Others), _) }
    ->  []
    ;   { findall(Cost-(Gaps-Rest),
                  ( select(Part, Parts, Rest),
                    once(offers(Mode, Premise, Goal, Part, Label-Wanted, Filler, Inner)),
                    filler_gaps(World, Inner, Filler, Wanted, Gaps), foldl(cost, Gaps, 0, Cost),
                    \+ ( Label == mod, memberchk(word(_, Wanted), Gaps) ) ),
                  Found),
          keysort(Found, [_-(Gaps-Others)|_]) }
    ->  Gaps
    ;   { Others = Parts },
        [role(Label, Wanted, Premise)]
    ),
    part_gaps(Later, World, Mode, Premise-Goal, Others).

filler_gaps(World, Mode, Own, Wanted, Gaps) :-
    (   ( head(Own, clause(_)) ; head(Wanted, clause(_)) )
    ->  Gaps = [word(Own, Wanted)]
    ;   differences(World, Mode, Own, Wanted, Found),
        ( Found == [] -> Gaps = [word(Own, Wanted)] ; Gaps = Found )
    ).

left_gap(Mode, Premise, Goal, Label-Filler) -->
    (   { left_out(Mode, Premise, Goal, Label-Filler) } -> []
    ;   { known_unsafe(Premise, Label, Filler), \+ may_be_harmless(Label, Filler, Premise, Goal) }
    ->  [unsafe(left(Premise, Label-Filler))]
    ;   [unlisted(Premise, Label-Filler)]
    ).

% No proof may leave it out, but it is idle too often to outrank the model.
may_be_harmless(mod, Filler, _, Goal) :-        % "the proposed deal" is "the deal"
    global(Goal), word_of(Filler, Word), adjective_mode(Word, planned).
may_be_harmless(prep(Marker), Filler, _, _) :-        % "revenue from all sources"
    marked(Filler, det(every)), \+ essential_marker(Marker).
may_be_harmless(clause(none), Filler, _, _) :-        % ", using the same method"
    marked(Filler, trailing), marked(Filler, aside), \+ ( node_in(Filler, Node), proviso(Node) ).
may_be_harmless(prep(Marker), Filler, Premise, _) :-        % ", alongside fishing nets"
    besides_marker(Marker), marked(Filler, aside),
    ( marked(Filler, trailing) -> true ; \+ marked(Premise, tense(future)) ),
    \+ ( node_in(Premise, Node), head(Node, amount(_)) ).
may_be_harmless(prep(Marker), Filler, Premise, _) :-
    \+ essential_marker(Marker), \+ subordinator(Marker, conditional),
    \+ ( node_in(Filler, Node), word_of(Node, Noun), ( limiting_noun(Noun) ; proviso_noun(Noun) ) ),
    (   head(Premise, quality(_))
    ->  \+ respect_marker(Marker)
    ;   statement(Premise),
        (   field_of(Filler, time)
        ;   \+ net_result(Premise), setting_marker(Marker)
        )
    ).

proviso(Node) :- word_of(Node, Word), ( proviso_marker(Word) ; proviso_noun(Word) ).

% The statement of the text with the most of the goal's words in it.
most_alike(World, Goal, Near) :-
    findall(Key, ( node_in(Goal, Node), content(Node, Key) ), Found), sort(Found, Keys),
    findall(Count-Statement,
            ( fact(World, Condition, step(stated(_), _, _)),
              scoped_statement(Condition, _, Statement),
              \+ marked(Statement, given),
              aggregate_all(count,
                            ( part(Statement, _, Part), ( Node = Part ; part(Part, _, Node) ),
                                     content(Node, Key), memberchk(Key, Keys) ), Count),
              Count > 0 ),
            Counted),
    (   sort(1, @>=, Counted, [_-Best|_]) -> Near = Best ; Near = none ).

content(Node, Key) :- ( head(Node, name(name(Words, _))) -> last(Words, Key) ; word_of(Node, Key) ).

absent(World, Claim, missing(Kind, Node)) :-
    distinct(Words, ( node_in(Claim, Node), Node = n(_, Head, _, _, Words), detail(Head, Kind),
                      \+ demonym(Node) )),
    \+ ( fact(World, Condition, step(stated(_), _, _)),
         ( Condition = refers(_, Own, _) ; node_in(Condition, Own) ),
         head(Own, Told), may_give(Told, Head) ).

detail(name(_), name).
detail(amount(_), number).
detail(time(_, Value), time) :- Value \= words(_), Value \= reference(_).

may_give(name(Name), name(Wanted)) :-
    Name = name(Words, _), Wanted = name(Claimed, _),
    (   member(Word, Claimed), atom_length(Word, Length), Length > 2, memberchk(Word, Words)
    ;   name_form(Name, Wanted, _)
    ;   trait(Wanted, place(_, _, _)), ( same_place_as(Name, Wanted) ; lies_within(Name, Wanted) )
    ).
may_give(Told, name(name(Words, _))) :-
    ( Told = kind(Word) ; Told = quality(Word) ), memberchk(Word, Words).
may_give(amount(Quantity), amount(Wanted)) :- quantity_follows(Quantity, Wanted).
may_give(time(_, Value), time(_, Wanted)) :-
    ( Value == Wanted ; compared(included, Value, Wanted) ).

%!  lacks(+Claim, +Gap) is det.
%   The step that words a Gap.
lacks(_, _).
