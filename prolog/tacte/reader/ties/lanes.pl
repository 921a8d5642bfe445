:- module(tacte_lanes, [spelt_out_lanes/2]).

/** <module> The several statements that one verb makes

The tree of "Ada won three and Tom two", or of two lists with "respectively", is that of the first
statement. Each later phrase hangs from the one whose place it takes; see repairs/lanes.py.

A later statement has the mark lane(Places), each of Places as Word-Later. The mark `own_party` says
that the statements are not several occasions of one party.
*/

:- use_module('../../meaning').
:- use_module('../../text').
:- use_module('../time/mentions').
:- use_module(parts).

%!  spelt_out_lanes(+Statements, -Lanes) is semidet.
%   Lanes are what the Statements at one word say. Fails if they have no lanes. If a later lane
%   cannot be read, only the first is given, with the later phrases as parts of it.
spelt_out_lanes([Whole|_], Lanes) :-
    ref(Whole, e(Verb)), sentence_of(Verb, Sentence), memo(Sentence, lists(Sentence, All)),
    include({Whole, Verb}/[Word-_]>>once(( Word == Verb ; holds_word(Whole, Word) )), All, Lists),
    ( Lists = [_, _|_] -> true ; Lists = [_], marked(Whole, in_lanes) ),
    (   Lists = [_-Later|_], length(Later, Count), numlist(0, Count, Numbers),
        with_own_party(Lists, Whole, Marked), maplist(lane(Marked, Lists), Numbers, Found)
    ->  Lanes = Found
    ;   Lanes = [Whole]
    ).

lists(Sentence, Lists) :-
    sentence(_, Sentence, End),
    findall(Word-Later, ( between(Sentence, End, Word),
                          setof(Each, dep(Word, conj_lane, Each), Later) ),
            Lists).

holds_word(Node, Word) :-
    part(Node, Label, Part), \+ head(Part, clause(_)),
    ( ref(Part, Word) ; Label == time, has_word(Part, Word) ; holds_word(Part, Word) ).

has_word(n(_, _, _, _, Words), Word) :- memberchk(Word, Words).

with_own_party(Lists, Statement, Marked) :-
    (   member(Word-_, Lists), part(Statement, Role, Party), memberchk(Role, [subject, object]),
        node_in(Party, n(Word, Head, _, _, _)), Head \= amount(_), \+ part(Party, quantity, _)
    ->  with_mark(own_party, Statement, Marked)
    ;   Marked = Statement
    ).

lane(Whole, Lists, Number, n(Ref, Head, Marks, Parts, Words)) :-
    Whole = n(First, Head, Own, Written, Said),
    findall(Word-Later, ( member(Word-List, Lists), nth0(Number, [Word|List], Later) ), Places),
    same_length(Places, Lists),
    foldl(lane_part(Whole, Places), Written, Parts, []),
    findall(Word, ( member(_-Later, Places), Number > 0, word_of_lane(Later, Word) ), Words, Said),
    (   Number == 0 -> Ref-Marks = First-Own
    ;   Places = [_-Opening|_], Ref-Marks = lane(First, Opening)-[lane(Places)|Own]
    ).

word_of_lane(Head, Word) :- ( Word = Head ; descendant(Head, Word) ).

is_later(Label-n(Word, _, _, _, _)) :- Label \== time, integer(Word), dep(_, conj_lane, Word).

lane_part(Whole, Places, Label-Node) -->
    (   { is_later(Label-Node) }
    ->  []
    ;   { head(Node, clause(_)) }
    ->  [Label-Node]
    ;   { Label == time, member(Word-Later, Places), has_word(Node, Word) }
    ->  { lane_time(Whole, Node, Word-Later, Time) }, [time-Time]
    ;   { Label == time, dep(_, conj_lane, Later), has_word(Node, Later) }
    ->  []
    ;   { (   ref(Node, Word), memberchk(Word-Later, Places)
          ->  in_its_place(Node, Word-Later, Placed)
          ;   Placed = Node
          ),
          parts(Placed, Own), foldl(lane_part(Whole, Places), Own, Parts, []),
          with_parts(Placed, Parts, Each), one_of_them(Places, Node, Each, One) },
        [Label-One]
    ).

% Each of "the Leeds and Derby plants" is one plant.
one_of_them(Places, Node, n(Ref, Head, Marks, Parts, Words), One) :-
    (   part(Node, mod, n(Word, _, _, _, _)), memberchk(Word-Later, Places)
    ->  (   marked(Node, det(the)) -> delete(Marks, plural, Kept) ; Kept = Marks ),
        One = n(m(Ref, Later), Head, Kept, Parts, Words)
    ;   One = n(Ref, Head, Marks, Parts, Words)
    ).

lane_time(Whole, Old, Word-Later, Time) :-
    (   Word == Later
    ->  without_mark(joint, Old, Time)
    ;   ref(Old, Tie), Tie =.. [Kind, _], time_at(Later, Mention), \+ time_at(Word, Mention)
    ->  Own =.. [Kind, Mention], time_parts(Later-[Own-direct], [Own-direct], [time-Time])
    ;   node_in(Whole, Number), ref(Number, Later), renumbered(Old, Number, Counted),
        Counted = n(_, Head, _, _, _), Time = n(t(Later), Head, [], [], [Later])
    ).

% The phrase Later, where First stood. It shares what follows it, and a figure shares its noun.
in_its_place(First, Word-Later, Placed) :-
    parts(First, Said), include(is_later, Said, Listed), pairs_values(Listed, Others),
    ( Word == Later -> Own = First ; dep_node(Word, Later, Others, Own) ),
    (   is_bare_number(Own), member(Full, [First|Others]), \+ is_bare_number(Full)
    ->  renumbered(Full, Own, Whole)
    ;   Whole = Own
    ),
    Whole = n(Ref, Head, Marks, Parts, Words),
    findall(Part, ( member(Part, Said), is_shared(First, Others, Part),
                    Part = Label-_, \+ memberchk(Label-_, Parts) ),
            Shared),
    append(Parts, Shared, All), First = n(_, _, Position, _, _),
    exclude(of_the_position, Marks, Kept), include(of_the_position, Position, Stood),
    append(Stood, Kept, Both), Placed = n(Ref, Head, Both, All, Words).

dep_node(Word, Later, Nodes, Node) :-
    setof(Each, dep(Word, conj_lane, Each), List), same_length(List, Nodes),
    once(nth1(Place, List, Later)), nth1(Place, Nodes, Node).

of_the_position(Mark) :- memberchk(Mark, [aside, trailing, fronted, doubtful, beyond, after(_)]).

is_shared(First, Others, Label-Part) :-
    \+ is_later(Label-Part),
    (   memberchk(Label, [prep(of), other(nmod_tmod)]),
        ( head(First, amount(_)) ; part(First, quantity, _) )
    ;   last(Others, n(Last, _, _, _, _)), words_in(Part, [Start|_]), Start > Last
    ),
    !.

is_bare_number(Node) :- head(Node, amount(quantity(amount(_, _, _), count, _, _))).

% Full, with the number of the node Number.
renumbered(Full, Number, n(Ref, Head, Marks, Parts, Words)) :-
    Number = n(Ref, amount(quantity(Amount, count, Scope, Span)), _, _, Words),
    Full = n(_, Old, Marks, All, _), exclude(is_later, All, Own),
    (   Old = amount(quantity(_, Unit, _, _))
    ->  Head-Parts = amount(quantity(Amount, Unit, Scope, Span))-Own
    ;   Old = time(Tie, duration(_, Unit, _))
    ->  Amount = amount(plain, Length, _), Head-Parts = time(Tie, duration(Length, Unit, exact))-Own
    ;   Count = n(q(Ref), amount(quantity(Amount, count, Scope, Span)), [], [], []),
        Head = Old, selectchk(quantity-_, Own, quantity-Count, Parts)
    ).
