:- module(tacte_delays, []).

/** <module> What did not happen until a time happened then

"The bridge did not open until 1932" denies an earlier opening, and lets it be understood that it
opened in 1932. As "she did not work until 1990" may instead tell when a pause ended, that is an
assumption, and it is not made of what lasts.
*/

:- use_module(entailment).
:- use_module('../reader/ties/ties').
:- use_module('../reader/ties/words').
:- use_module('../reader/verb_groups').
:- use_module('../proof').
:- use_module('../reasoning/clashes').
:- use_module('../reasoning/denials').
:- use_module('../reasoning/monotonicity').
:- use_module('../reasoning/same_event').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../reasoning/tenses').

:- inlined delayed/4.

tacte_support:follows(Text, Statement) :-
    delayed(Text, Statement, TextFrame-Frame, Ties),
    rest_alike(TextFrame, Frame, [untimed(Statement)]),
    arg(1, TextFrame, Event),
    ties_support(Event, Ties, Statement),
    assume(happened_then(Event)).

tacte_clashes:refuted(Text, Statement) :-
    delayed(Text, Statement, TextFrame-Frame, Ties),
    arg(1, TextFrame, Event),
    ties_refute(Event, Ties, Statement),
    one_event(TextFrame-Frame, [untimed(Statement)]),
    assume(happened_then(Event)).

tacte_proof:phrasing(happened_then(Event), [statement(Event), " means that it happened then"]).

delayed(Text, Statement, TextFrame-Frame, [within(Time)-direct]) :-
    positive_frame(Statement, Frame),
    candidate(Text, Frame, up, TextFrame),
    TextFrame = frame(Event, _, _, Roles),
    group_negator(Event, _),
    stated_occasions(Event, [occasion(all, [ends(Time)-direct])]),
    \+ lasting(Event, _),
    frame_polarity(TextFrame, neg),
    negation_has_wide_scope(Event, Roles),
    tenses_agree(TextFrame, Frame),
    asserted_alike(TextFrame, Frame).
