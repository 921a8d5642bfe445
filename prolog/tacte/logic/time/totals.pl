:- module(tacte_time_totals, []).

/** <module> Sums of spans

"For fifteen years in total" asks for the sum of the spells that the text tells of: one for each member
of a coordination in the claim, or else all that agree with it.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/time/network').
:- use_module('../../theories/time/relations').
:- use_module('../../theories/time/spans').
:- use_module('../../../../ontology/courses').
:- use_module('../classes').
:- use_module('../reckonings').
:- use_module(constraints).
:- use_module(courses).

:- inlined length_of/2.

most_spells(4).

tacte_reckonings:reckoning(time_total, _, Claim, Box) :-
    parts(Claim, Parts),
    selectchk(time-Time, Parts, Untimed), head(Time, time(lasts, _)), \+ memberchk(time-_, Untimed),
    (   without_total(Untimed, Rest)
    ->  true
    ;   marked(Time, joint), Rest = Untimed
    ),
    (   select(Label-Group, Rest, Others), head(Group, group(and)), Label \== subject
    ->  findall(Each, ( part(Group, member, Member), with_parts(Claim, [Label-Member|Others], Each) ), Box)
    ;   Rest \== Untimed, with_parts(Claim, Rest, Spell),
        most_spells(Most), between(2, Most, Count), length(Box, Count), maplist(=(Spell), Box)
    ).

without_total(Parts, Rest) :-
    select(Label-Filler, Parts, Others),
    (   word_of(Filler, Word), total_word(Word), unmodified(Filler), Label \== object
    ->  Rest = Others
    ;   parts(Filler, Own), without_total(Own, Fewer), \+ memberchk(mod-_, Own),
        with_parts(Filler, Fewer, Plain), Rest = [Label-Plain|Others]
    ).

% No other spell of the kind is left over.
tacte_reckonings:relevant(time_total, _, Matched, Facts, []) :-
    maplist(points, Matched, Points), is_set(Points),
    \+ ( member(Fact, Facts), member(Spell, Matched), head(Spell, Head), head(Fact, Head),
         points(Fact, Own), \+ memberchk(Own, Points) ).

tacte_reckonings:reckoned(time_total, Label, Claim, found(Matched, _, _)) :-
    maplist(points, Matched, Points), is_set(Points),
    lengths(Matched, Lengths),
    summed(Lengths, Total),
    part(Claim, time, n(_, time(lasts, Claimed), _, _, _)),
    (   Label == entailment -> compared(as_long, Total, Claimed)
    ;   compared(unlike_length, Total, Claimed),
        forall(( member(Spell, Matched), \+ part(Spell, time, n(_, time(lasts, _), _, _, _)) ),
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

summed(Lengths, Total) :- lengths_total(Lengths, Total).

tacte_proof:phrasing(summed([First|Others], Total), [time(First), Terms, " is ", time(Total)]) :-
    findall([" plus ", time(Other)], member(Other, Others), Terms).
tacte_proof:phrasing(whole_and_apart(_), ["these spells do not overlap, and there is no other"]).
