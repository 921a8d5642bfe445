:- module(tacte_reckonings,
          [reckoning/4, relevant/5, reckoned/4, matched_premises/2, as_reckoned/2]).

/** <module> Claims that a theory works out from several facts

A sum, an order in time or a comparison is proved in three moves. reckoning/4 names the statements
that the text must give, relevant/5 picks further facts, and reckoned/4 does the working. The first
and the last are side conditions, which the checker replays. Each theory adds its own clauses.
*/

:- use_module('../proof').

:- multifile reckoning/4, relevant/5, reckoned/4.
:- inlined reckoning/4, reckoned/4.

%!  reckoning(?Name, +Label, +Claim, -Box) is nondet.
%   The theory Name may show the statement Claim to be an `entailment` or a `contradiction`, once
%   Box is proved. A node of Box with the head `anything` is a slot, which any filler fills.

%!  relevant(+Name, +Claim, +Matched, +Facts, -Chosen) is nondet.
%   Chosen are those of the known conditions Facts that the working needs beside the premises that
%   Matched the box. With no clause for Name there are none.

%!  reckoned(+Name, +Label, +Claim, +Found) is semidet.
%   Claim has this Label. Found is found(Matched, Slots, Chosen), and bound_to/3 reads the Slots.

%!  as_reckoned(+Condition, -Claim) is nondet.
%   What the theories are given: a statement, a duty or what holds of each of a kind as it is, and
%   a dated duty as a statement.
as_reckoned(Claim, Claim) :-
    ( Claim = n(_, event(_), _, _, _) ; Claim = under(modal(_), _) ; Claim = if([thing(_)], [_]) ).
as_reckoned(under(modal(Modal), [Deed]), n(Ref, event(be_bound), Marks, [complement-Duty], [])) :-
    Deed = n(Ref, _, _, Parts, _), memberchk(time-_, Parts),
    Marks = [tense(none), modal(Modal)],
    Duty = n(duty, clause([Deed]), [marker(none)], [], []).

%!  matched_premises(+Steps, -Premises) is det.
%   The statements of the text by which Steps establish the statements of a box, in order.
matched_premises(Steps, Premises) :-
    foldl(matched_premise, Steps, Premises, []).

matched_premise(step(Goal, _, Inner)) -->
    (   { Goal = established(Premise, _) } -> [Premise]
    ;   { Goal = restated(_, _) ; Goal = worked_out(_, _, _, _, _) }
    ->  foldl(matched_premise, Inner)
    ;   []
    ).
