:- module(tacte_meaning,
          [ ref/2, head/2, parts/2, part/3, marked/2,
            with_head/3, with_parts/3, with_mark/3, without_mark/3,
            statement/1, global/1, determiner_of/2, key/2,
            node_in/2, words_in/2, replace_nodes/3,
            bound_to/3, bind/3, instance/3, as_constant/2,
            claims/2, claims/3
          ]).

/** <module> The terms that a meaning is made of

The reader writes these terms and the logic works on them. A sentence means
sentence(Words, Conditions), and a box is a list of conditions.

| a node with the head event(Verb) | it happens or holds |
| thing(Node)                      | there is such a thing |
| not(Box), if(Box, Box)           | negation; a rule or a condition |
| under(Operator, Box)             | Box holds only in this way: modal(must), said(Grounds) |
| refers(Node, Node, Grounds)      | two mentions of one thing |
| implied(Condition)               | it follows from the wording, which does not claim it apart |
| wording(Forms)                   | the sentence, word for word |

A node is n(Ref, Head, Marks, Parts, Words). Parts are Label-Node. Words are the tokens that the
node accounts for, and mean nothing to the logic. Grounds are the steps that a reading rests on.

| event(Verb), kind(Noun), quality(Word) | what a verb, noun, adjective or adverb says |
| name(Name), amount(Quantity), rank(N)  | values of the theories |
| time(Tie, Value)                       | when: time(within, Value), time(lasts, Value) |
| pronoun(Kind), bound                   | a thing that another mention describes |
| group(Link), clause(Box)               | a coordination of `member` parts; an embedded clause |
| opaque(Forms)                          | words for which the reader has no rule |

A part stays inside its node, and so must be matched, unless a licence lets it be left out.
*/

:- use_module(unfolding).

:- meta_predicate replace_nodes(2, +, -).

%!  ref(?Node, ?Ref) is det.
%!  head(?Node, ?Head) is semidet.
%!  parts(?Node, ?Parts) is det.
%!  part(+Node, ?Label, ?Filler) is nondet.
%!  marked(+Node, ?Mark) is semidet.
%   The fields of a node. Marks are such as tense(past), det(the), `plural` and `aside`.
ref(n(Ref, _, _, _, _), Ref).
head(n(_, Head, _, _, _), Head).
parts(n(_, _, _, Parts, _), Parts).
part(n(_, _, _, Parts, _), Label, Filler) :- member(Label-Filler, Parts).
marked(n(_, _, Marks, _, _), Mark) :- memberchk(Mark, Marks).

tacte_unfolding:unfolded(Head, tacte_meaning) :-
    accessor(Head).

accessor(ref(_, _)).      accessor(head(_, _)).     accessor(parts(_, _)).
accessor(part(_, _, _)).  accessor(marked(_, _)).   accessor(statement(_)).

%!  with_head(+Node, +Head, -Changed) is det.
%!  with_parts(+Node, +Parts, -Changed) is det.
%!  with_mark(+Mark, +Node, -Changed) is det.
%!  without_mark(+Mark, +Node, -Changed) is det.
%   Node with one field changed. A new mark takes the place of one with its name.
with_head(n(Ref, _, Marks, Parts, Words), Head, n(Ref, Head, Marks, Parts, Words)).
with_parts(n(Ref, Head, Marks, _, Words), Parts, n(Ref, Head, Marks, Parts, Words)).
with_mark(Mark, Node, n(Ref, Head, [Mark|Marks], Parts, Words)) :-
    functor(Mark, Name, Arity),
    functor(Like, Name, Arity),
    without_mark(Like, Node, n(Ref, Head, Marks, Parts, Words)).
without_mark(Mark, n(Ref, Head, Marks, Parts, Words), n(Ref, Head, Others, Parts, Words)) :-
    exclude(subsumes_term(Mark), Marks, Others).

%!  statement(+Condition) is semidet.
statement(n(_, event(_), _, _, _)).

%!  determiner_of(+Node, ?Determiner) is det.
%   How Node is quantified; see determiner/2. A node with no such mark is indefinite.
determiner_of(Node, Determiner) :-
    (   marked(Node, det(Own)) -> Determiner = Own ; Determiner = a ).

%!  global(+Node) is semidet.
%   Node picks out a known thing, so no operator has scope over it.
global(Node) :-
    (   marked(Node, det(the))
    ;   marked(Node, fixed)
    ;   head(Node, group(and)), forall(part(Node, member, Member), global(Member))
    ),
    !.

%!  key(+Node, -Key) is det.
%   Nodes with one Key are mentions of one thing.
key(n(Ref, Head, _, _, _), Key) :-
    (   Head = name(name(Words, Traits))
    ->  (   memberchk(place(_, Readings, _), Traits) -> Key = Words-Readings ; Key = Words )
    ;   Key = Ref
    ).

%!  node_in(+Term, -Node) is nondet.
%   Node stands in the node, condition or box Term, at any depth.
node_in([Term|Terms], Node) :-
    ( node_in(Term, Node) ; node_in(Terms, Node) ).
node_in(n(Ref, Head, Marks, Parts, Words), Node) :-
    (   Node = n(Ref, Head, Marks, Parts, Words)
    ;   Head = clause(Box), node_in(Box, Node)
    ;   member(_-Filler, Parts), node_in(Filler, Node)
    ).
node_in(thing(Term), Node) :- node_in(Term, Node).
node_in(not(Box), Node) :- node_in(Box, Node).
node_in(under(_, Box), Node) :- node_in(Box, Node).
node_in(if(If, Then), Node) :- node_in([If, Then], Node).
node_in(implied(Condition), Node) :- node_in(Condition, Node).

%!  words_in(+Term, -Words) is det.
%   The ordered set of the tokens that the nodes of Term account for.
words_in(Term, Words) :-
    findall(Word, ( node_in(Term, n(_, _, _, _, Own)), member(Word, Own) ), All),
    sort(All, Words).

%!  replace_nodes(:Change, +Term, -Changed) is det.
%   Each outermost node of Term for which call(Change, Node, New) succeeds is replaced.
replace_nodes(Change, Term, Changed) :-
    (   Term = n(Ref, Head, Marks, Parts, Words)
    ->  (   call(Change, Term, New)
        ->  Changed = New
        ;   (   Head = clause(Box)
            ->  replace_nodes(Change, Box, NewBox), NewHead = clause(NewBox)
            ;   NewHead = Head
            ),
            replace_nodes(Change, Parts, NewParts),
            Changed = n(Ref, NewHead, Marks, NewParts, Words)
        )
    ;   Term = under(Operator, Box)
    ->  replace_nodes(Change, Box, NewBox),
        Changed = under(Operator, NewBox)
    ;   compound(Term), Term \= wording(_)
    ->  mapargs(replace_nodes(Change), Term, Changed)
    ;   Changed = Term
    ).

%!  bound_to(+Bindings, +Node, -Value) is semidet.
%!  bind(+Bindings, +Node, +Value) is det.
%   Bindings is an open list that tells which thing each node of a goal was found to be.
bound_to(Bindings, n(Ref, _, _, _, _), Value) :-
    binding(Bindings, Ref, Value).

binding(Bindings, Ref, Value) :-
    nonvar(Bindings),
    Bindings = [Own-Found|Others],
    (   Own == Ref -> Value = Found ; binding(Others, Ref, Value) ).

bind(Bindings, n(Ref, Head, _, _, _), Value) :-
    (   ( Head = kind(_) ; Head = pronoun(_) ; Head == anything )
    ->  memberchk(Ref-Value, Bindings)
    ;   true
    ).

%!  instance(+Bindings, +Term, -Instance) is det.
%   Term with each node that Bindings has replaced by its value, as a constant.
instance(Bindings, Term, Instance) :-
    (   var(Bindings) -> Instance = Term ; replace_nodes(constant_in(Bindings), Term, Instance) ).

constant_in(Bindings, Node, Constant) :-
    bound_to(Bindings, Node, Value),
    as_constant(Value, Constant).

%!  as_constant(+Node, -Constant) is det.
%   As a goal, Constant is met only by the thing that Node is, and by no other of its kind.
as_constant(Node, Constant) :-
    with_mark(fixed, Node, Constant).

%!  claims(+Conditions, -Claims) is det.
%!  claims(+Conditions, +Some, -Claims) is det.
%   What a hypothesis with these Conditions asks to be proved, in all or in Some of them. Its
%   pronouns are resolved, and the times that it only implies are left out.
claims(Conditions, Claims) :-
    claims(Conditions, Conditions, Claims).
claims(Conditions, Some, Claims) :-
    exclude(unclaimed, Some, Stated),
    replace_nodes(as_claimed(Conditions), Stated, Claims).

unclaimed(implied(_)).
unclaimed(refers(_, _, _)).
unclaimed(wording(_)).

as_claimed(Conditions, Node, Claimed) :-
    (   ref(Node, Ref),
        memberchk(refers(n(Ref, pronoun(_), _, [], _), Claimed, _), Conditions)
    ->  true
    ;   parts(Node, Parts),
        select(time-Time, Parts, Others), marked(Time, inferred)
    ->  with_parts(Node, Others, Plain),
        replace_nodes(as_claimed(Conditions), Plain, Claimed)
    ).
