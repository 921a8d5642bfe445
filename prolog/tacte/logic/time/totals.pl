:- module(tacte_time_totals, []).

/** <module> Sums of spans

"For fifteen years in total" asks for the sum of the spells that the text tells of: one for each
member of a coordination in the claim, one for each of "the two sets", or else all that agree with
it. A whole lasts as long as the parts that it consists of.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/time/network').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/spans').
:- use_module('../../../../ontology/courses').
:- use_module('../classes').
:- use_module('../reckonings').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(constraints).
:- use_module(courses).

:- inlined length_of/2.

most_spells(4).

tacte_reckonings:reckoning(time_total(Length), _, Written, Box) :-
    without_total(Written, Claim, Said),
    taken(Claim, time, Time, Parts), head(Time, time(lasts, Length)), \+ memberchk(time-_, Parts),
    with_parts(Claim, Parts, Plain),
    (   taken(Plain, Label, Group, Others), head(Group, group(and)),
        ( Said == true ; marked(Time, joint) ),
        ( Label == subject -> phase_of(Claim, lasts, _) ; true )
    ->  findall(Each,
                ( part(Group, member, Member), with_parts(Plain, [Label-Member|Others], Each) ),
                Box)
    ;   Said == true, most_spells(Most),
        (   counted_subject(Plain, Count, Spell) -> true ; between(2, Most, Count), Spell = Plain ),
        Count =< Most,
        findall(Each, ( between(1, Count, Place), numbered(Place, Spell, Each) ), Box)
    ).
tacte_reckonings:reckoning(time_total(Length), _, Written, [Whole]) :-
    without_total(Written, Claim, _), phase_of(Claim, lasts, course(Thing)),
    parts(Claim, Parts), selectchk(time-Time, Parts, [subject-Thing]),
    head(Time, time(lasts, Length)),
    consisting_verb(Verb, Label), ref(Claim, Ref),
    Whole = n(Ref, event(Verb), [tense(none)], [subject-Thing, Label-n(slot, anything, [], [], [])],
              []).

% Each of "the two sets" is a set.
counted_subject(Plain, Count, Spell) :-
    taken(Plain, subject, Things, Others), taken(Things, quantity, Number, Own),
    head(Number, amount(quantity(amount(plain, Count, _), count, _, _))), integer(Count),
    Things = n(Ref, Head, _, _, Words),
    with_parts(Plain, [subject-n(each(Ref), Head, [det(a)], Own, Words)|Others], Spell).

numbered(Place, Spell, Each) :-
    replace_nodes({Place}/[n(each(Ref), Head, Marks, Parts, Words),
                           n(m(Ref, Place), Head, Marks, Parts, Words)]>>true,
                  Spell, Each).

without_total(Written, Claim, Said) :-
    parts(Written, Parts),
    (   without_total(Parts, Rest) -> with_parts(Written, Rest, Claim), Said = true
    ;   Claim-Said = Written-false
    ).

without_total(Parts, Rest) :-
    select(Label-Filler, Parts, Others),
    (   ( Total = Filler ; head(Filler, clause([Total])) ), word_of(Total, Word), total_word(Word),
        Label \== object, Label \== subject, forall(part(Filler, Inner, _), Inner == time)
    ->  parts(Filler, Times), append(Others, Times, Rest)
    ;   parts(Filler, Own), without_total(Own, Fewer), \+ memberchk(mod-_, Own),
        with_parts(Filler, Fewer, Plain), Rest = [Label-Plain|Others]
    ).

% No other spell of the kind is left over.
tacte_reckonings:relevant(time_total(_), _, Matched, Facts, []) :-
    \+ ( member(Fact, Facts), member(Spell, Matched), head(Spell, Head), head(Fact, Head),
         points(Fact, Own), \+ ( member(Other, Matched), points(Other, Own) ) ).

tacte_reckonings:reckoned(time_total(Claimed), Label, _, found(Matched, _, _)) :-
    (   Matched = [Whole]
    ->  consisting_verb(Verb, Role), head(Whole, event(Verb)), part(Whole, Role, Pieces),
        lengths_in(Pieces, Lengths), Lengths = [_, _|_]
    ;   maplist(points, Matched, Points), is_set(Points), lengths(Matched, Lengths)
    ),
    summed(Lengths, Total),
    (   Label == entailment -> compared(as_long, Total, Claimed)
    ;   compared(unlike_length, Total, Claimed),
        forall(( Matched \= [_], member(Spell, Matched),
                 \+ part(Spell, time, n(_, time(lasts, _), _, _, _)) ),
               ( Total = duration(Amount, Unit, _), length(Matched, Slack),
                 Low is Amount-Slack, High is Amount+Slack,
                 once(( lengths_clash(duration(Low, Unit, at_least), Claimed)
                      ; lengths_clash(duration(High, Unit, at_most), Claimed) )) ))
    ),
    assume(whole_and_apart(Matched)).

:- inlined lengths/2.
lengths([], []).
lengths([Spell|Spells], [Length|Lengths]) :-
    once(length_of(Spell, Length)),
    lengths(Spells, Lengths).

length_of(Spell, Length) :-
    network(likely, [Spell], Net), points(Spell, Start-End),
    length_between(Net, Start, End, usual, Found),
    (   Found = span(From, To, _)
    ->  span_lengths(From, To, [Length|_]), assume(counted_as(From, To, Length))
    ;   Length = Found
    ).

% Each piece is a length or has one, and the next is joined to it or follows it.
lengths_in(Pieces, Lengths) :-
    forall(( node_in(Pieces, Node), part(Node, member, Member) ),
           node_in(Member, n(_, time(_, _), _, _, _))),
    \+ ( node_in(Pieces, Node), ( head(Node, group(or)) ; part(Node, quantity, _)
                                ; statement(Node), word_of(Node, Verb),
                                  \+ ordering_verb(Verb, _) ) ),
    findall(Words-Length, ( node_in(Pieces, n(_, time(_, Length), _, _, Words)) ), Found),
    sort(1, @<, Found, Distinct), pairs_values(Distinct, Lengths).

summed(Lengths, Total) :- lengths_total(Lengths, Total).

tacte_proof:phrasing(summed([First|Others], Total), [time(First), Terms, " is ", time(Total)]) :-
    findall([" plus ", time(Other)], member(Other, Others), Terms).
tacte_proof:phrasing(whole_and_apart(_), ["these spells do not overlap, and there is no other"]).
