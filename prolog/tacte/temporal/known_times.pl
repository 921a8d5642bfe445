:- module(tacte_known_times, [known/4, point_tie/1, left_in_a_state/1, denied/1]).

/** <module> What the ties of one occasion tell

Two end points give a length, a window and, for what lasts, all the time between them.
*/

:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../../../ontology/time_words').
:- use_module('../reader/ties/words').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/verb_groups').
:- use_module('../proof').
:- use_module('../../../ontology/occasions').
:- use_module('../text').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').

:- inlined known/4, from_end_points/5.

%!  known(+Event, +Ties, ?Kind, -Time) is nondet.
%   The Ties of one occasion of Event give or imply a tie of this Kind to Time.
known(Event, Ties, Kind, Time) :-
    tie_holds(Event, Ties, Tie),
    Tie =.. [Kind, Time],
    \+ ( \+ point_tie(Kind), denied(Event) ).
known(Event, Ties, within, cover(From, To)) :-
    tie_holds(Event, Ties, between(From, To)).
known(Event, Ties, within, gap(From, To)) :-
    tie_holds(Event, Ties, after(From)),
    tie_holds(Event, Ties, before(To)).
known(Event, Ties, within, near(Time)) :-
    member(Tie, [after(Time), before(Time)]),
    tie_holds(Event, Ties, Tie),
    integer(Time),
    time_mention(Time, First, _),
    Adverb is First-2,
    lower(Adverb, Form),
    memberchk(Form, [shortly, just, soon, right]).
known(Event, Ties, within, Time) :-
    tie_holds(Event, Ties, throughout(Time)).
known(Event, Ties, Kind, Time) :-
    (   tie_holds(Event, Ties, begins(From)),
        tie_holds(Event, Ties, ends(To))
    ;   \+ memberchk(ends(_)-_, Ties), lasting(Event, _),
        tie_holds(Event, Ties, begins(From)),
        tie_holds(Event, Ties, lasts(Length)),
        To = moved(From, after, Length)
    ;   tie_holds(Event, Ties, since(From)),
        lasting(Event, _),
        tense_of(Event, present),
        To = now(Event)
    ),
    from_end_points(Event, From, To, Kind, Time).
known(Event, Ties, Kind, Time) :-
    tie_holds(Event, Ties, Tie),
    from_one_end(Tie, Kind, Time),
    ( lasting(Event, _) -> true ; Tie = since(_), left_in_a_state(Event) ),
    \+ denied(Event).

%!  point_tie(+Kind) is semidet.
%   A tie of this Kind places an event, and says nothing of its ends or its length.
point_tie(Kind) :- memberchk(Kind, [within, before, after, by, throughout]).

from_end_points(_, From, To, within, cover(From, To)).
from_end_points(Event, From, To, lasts, length(From, To)) :-
    \+ denied(Event).
from_end_points(Event, From, To, throughout, gap(From, To)) :-
    \+ denied(Event),
    (   ( lasting(Event, _) ; left_in_a_state(Event) )
    ->  true
    ;   could_go_on(Event, From),
        assume(went_on_throughout(Event))
    ).

tacte_proof:phrasing(went_on_throughout(Event), [word(Event), " went on all that time"]).

% "From 1960 to 1972" makes a verb last, unless it may lead up to a result, a goal or a level.
could_go_on(Event, From) :-
    pos(Event, verb),
    integer(From), time_mention(From, First, _),
    Before is First-1, lower(Before, from),
    \+ edge(Event, nsubj_pass, _), \+ tag(Event, 'VBN'),
    verb_name(Event, Verb),
    (   dep(Event, obj, _)
    ->  holding_verb(Verb)
    ;   \+ change_verb(Verb), \+ happens_once(Verb, _), \+ milestone(Verb), \+ phase(Event, _),
        \+ ( complement(Event, Path), word_preposition(Path, Preposition),
             memberchk(Preposition, [to, into, around, across, through]) )
    ).

%!  left_in_a_state(+Event) is semidet.
%   Event is a state_participle/1 in the passive.
left_in_a_state(Event) :-
    dep(Event, aux_pass, _),
    verb_name(Event, Verb),
    state_participle(Verb).

% What runs "until Monday" may be over when Monday starts, but a year is commonly included.
from_one_end(begins(Time), ongoing, Time).
from_one_end(since(Time), ongoing, Time).
from_one_end(since(Time), begins, Time).
from_one_end(ends(Time), ongoing, Time) :-
    reference_value(Time, interval(_, _, _, Grain)),
    \+ finer_grain(Grain, year).

%!  denied(+Event) is semidet.
%   The polarity of Event is negative.
denied(Event) :- factuality(Event, neg, _).
