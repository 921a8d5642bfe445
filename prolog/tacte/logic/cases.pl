:- module(tacte_cases,
          [ may_be_a_case/2, in_good_time/2, meets_length/2, as_a_case/3, named_for_its_kind/2,
            titled/2
          ]).

/** <module> When a rule for a kind of thing reaches one thing */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/place/readings').
:- use_module('../theories/words/lexicon').
:- use_module('../theories/time/units', [duration_follows/2]).
:- use_module('../theories/time/values').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/party_words').
:- use_module('../../../ontology/rewording_words', [has_members/1]).
:- use_module('../../../ontology/units', [unit_size/3]).
:- use_module(classes).
:- use_module(reckonings).

:- inlined may_be_a_case/2, named_for_its_kind/2, as_a_case/3.

%!  may_be_a_case(+Named, +Kind) is semidet.
%   The text does not say what Named is, so one who meets the rule's other conditions is taken to be
%   of the Kind that it is for: who receives a red card is a player.
may_be_a_case(Named, Kind) :-
    Named = n(_, name(name(Words, _)), _, _, _), marked(Named, is(Classes)),
    subtract(Classes, [person, organization|Words], Others),
    forall(member(Own, Others), ( word_of(Kind, Wanted), may_be_also(Own, Wanted) )),
    (   word_of(Kind, Noun), member_noun(_, Noun) -> Field = person ; field_of(Kind, Field) ),
    (   word_of(Kind, Party), case_noun(Party) -> true
    ;   Field == person -> ( memberchk(person, Classes) -> true ; Words = [_] )
    ;   memberchk(Field, [organization, group]), memberchk(organization, Classes)
    ),
    assume(falls_under(Named, Kind)).

tacte_proof:phrasing(falls_under(Named, Kind),
                     ["the rule for ", node(Kind), " is meant for ", node(Named)]).

% "All but Ann" takes in whoever is plainly not Ann.
tacte_reckonings:reckoning(another, contradiction, n(but(_), event(be), _, _, _), []).

tacte_reckonings:reckoned(another, contradiction, Claim, _) :-
    Claim = n(but(_), event(be), _, [kind-One, subject-Other], _), global(One),
    (   head(One, name(Name))
    ->  head(Other, name(Second)), different_bearers(Name, Second),
        field_of(One, Field), field_of(Other, Field), Field \== place
    ;   parts(One, [prep(in)-n(_, name(Place), _, _, _)]),
        part(Other, prep(in), n(_, name(Site), _, _, _)), lies_outside(Site, Place)
    ).

%!  in_good_time(+Thing, +Kind) is semidet.
%   Thing did not become a Kind only after the time that the rule speaks of.
in_good_time(Thing, Kind) :-
    \+ ( marked(Kind, as_of(Time)), marked(Thing, since(Start)), \+ \+ surely_before(Time, Start) ).

%!  meets_length(+Length, +Wanted) is semidet.
%   "Fourteen years" of a thing is "more than ten years" of it.
meets_length(Length, Wanted) :-
    Length = duration(_, _, _), Wanted = duration(_, _, Bound),
    memberchk(Bound, [more_than, at_least]),
    duration_follows(Length, Wanted).

%!  titled(+Named, +Noun) is semidet.
%   "Councillor Webb" is a councillor, and "Invoice 2231" an invoice.
titled(n(_, name(name([Noun, Next|Rest], _)), _, _, _), Noun) :-
    ( calling_noun(Noun) -> true ; Rest == [], atom_number(Next, _), numbered_noun(Noun) ).

%!  named_for_its_kind(+Named, +Kind) is semidet.
%   "Rose Cottage", whose last word is that of Kind, is taken to be a cottage.
named_for_its_kind(Named, Kind) :-
    field_of(Kind, artifact), \+ ( head(Named, name(Name)), trait(Name, place(_, _, _)) ),
    assume(falls_under(Named, Kind)).

%!  as_a_case(+Own, +Claimed, -Filler) is semidet.
%   Filler is Own in the words of Claimed: a sum as "money", a length of time as a count of years,
%   and a committee member as someone on the committee.
as_a_case(n(Ref, amount(Quantity), _, Parts, Words), Claimed,
          n(Ref, kind(Noun), [det(a), bare], Parts, Words)) :-
    head(Claimed, kind(Noun)), money_noun(Noun),
    Quantity = quantity(amount(Bound, Value, _), Unit, _, _), unit_size(Unit, money(_), _),
    Value > 0, \+ memberchk(Bound, [less_than, at_most]).
as_a_case(n(Ref, time(named, duration(Value, Unit, exact)), _, Parts, [First|Words]), Claimed,
          Filler) :-
    head(Claimed, kind(Unit)), last([First|Words], Last),
    Count = n(q(Ref), amount(quantity(amount(plain, Value, 1), count, whole, First-Last)), [], [],
              []),
    Filler = n(Ref, kind(Unit), [det(number), plural], [quantity-Count|Parts], [First|Words]).
as_a_case(n(Ref, kind(Noun), Marks, Parts, Words), Claimed,
          n(Ref, Head, Marks, [Label-Known|Others], Words)) :-
    employed_verb(belong, _, Noun), Claimed = n(_, Head, _, [Label-Wanted], _), Label = prep(_),
    word_of(Wanted, Kind), has_members(Kind), Head = kind(Person), noun_class(Noun, Person),
    select(_-Body, Parts, Others), word_of(Body, Kind), with_mark(det(the), Body, Known).
