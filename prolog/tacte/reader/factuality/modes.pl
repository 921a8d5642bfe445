:- module(tacte_modes, [nested_mode/3, asserted/1, actual/1, attribution/2, mode_english/4]).

/** <module> Modes of factuality, and how they nest */

%!  nested_mode(+Outer, +Inner, -Mode) is det.
%   Mode is that of an event presented as Inner within a context that is presented as Outer.
nested_mode(fact, Inner, Mode) :- !, Mode = Inner.
nested_mode(Outer, fact, Mode) :- !, Mode = Outer.
nested_mode(attributed(Source, Outer), Inner, Mode) :-
    !,
    nested_mode(Outer, Inner, Reported),
    (   memberchk(Reported, [fact, future])
    ->  Mode = attributed(Source, Reported)
    ;   Mode = Reported
    ).
nested_mode(future, attributed(_, _), Mode) :- !, Mode = unclear.
nested_mode(future, Inner, Mode) :- !, Mode = Inner.
nested_mode(Outer, Inner, Mode) :-
    (   ( Inner == Outer ; asserted(Inner) ; Outer == fictional )
    ->  Mode = Outer
    ;   Mode = unclear
    ).

%!  asserted(+Mode) is semidet.
%   The writer, or a source that the writer relies on, says that it is so or will be.
asserted(fact).
asserted(future).
asserted(attributed(_, _)).

%!  actual(+Mode) is semidet.
%   Asserted of the past or the present.
actual(fact).
actual(attributed(_, fact)).

%!  attribution(+Mode, -Actual) is det.
%   Actual is a fact on the word of Mode's source, if it has one.
attribution(attributed(Source, _), Actual) :- !, Actual = attributed(Source, fact).
attribution(_, fact).

%!  mode_english(+Mode, +Polarity, +Event, -Parts) is det.
%   The parts of a phrasing that say how the text presents Event.
mode_english(attributed(Source, Mode), Polarity, Event, Parts) :-
    !,
    outcome(Mode, Polarity, Outcome),
    Parts = ["a source (", word(Source), ") has it that ", Event, Outcome].
mode_english(Mode, Polarity, Event, ["the text implies that ", Event, Outcome]) :-
    outcome(Mode, Polarity, Outcome),
    !.
mode_english(unclear, _, Event, ["the text does not vouch for ", Event]) :- !.
mode_english(obliged, _, Event, [Event, " is only required or asked for"]) :- !.
mode_english(generic, _, Event, [Event, " is only said to hold as a rule"]) :- !.
mode_english(Mode, _, Event, [Event, " is only ", Mode]).

outcome(fact,   pos, " happened") :- !.
outcome(fact,   neg, " did not happen").
outcome(future, pos, " will happen") :- !.
outcome(future, neg, " will not happen").
