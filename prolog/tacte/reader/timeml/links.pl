:- module(tacte_event_links, [event_link/4]).

/** <module> TimeML's links, from the ties and embeddings that the rules use */

:- use_module('../ties/order').
:- use_module('../ties/ties').
:- use_module('../../text').
:- use_module('../factuality/factuality').
:- use_module('../factuality/frames').
:- use_module('../verb_groups').
:- use_module('../factuality/modes').
:- use_module('../../../../ontology/factuality').

%!  event_link(+Event, -Tag, -Relation, -Target) is nondet.
%   Tag is 'TLINK' or 'SLINK', and Target is time(Time), event(Word) or `creation_time`.
event_link(Event, 'TLINK', Relation, time(Time)) :-
    time_tie(Event, Tie),
    Tie =.. [Kind, Time],
    integer(Time),
    tie_relation(Kind, Relation).
event_link(Event, 'TLINK', Relation, event(Other)) :-
    stated_order(Event, Order),
    (   Order = Event-Other
    ->  Relation = 'BEFORE'
    ;   Order = Other-Event,
        Relation = 'AFTER'
    ).
event_link(Event, 'TLINK', Relation, creation_time) :-
    \+ dated(Event),
    verb_group(Event, Tense, Aspect, _, []),
    tense_relation(Tense, Aspect, Relation),
    factuality(Event, pos, Mode),
    asserted(Mode).
event_link(Event, 'SLINK', Relation, event(Other)) :-
    event(Event, Class),
    Class \== aspectual,
    dep(Event, _, Complement),
    event(Complement, _),
    subordination(Event, Class, Complement, Relation),
    (   Other = Complement
    ;   dep(Complement, conj, Other)
    ).
event_link(Event, 'SLINK', 'EVIDENTIAL', event(Other)) :-
    event(Event, reporting),
    dep(Other, _, Event),
    comment_clause(Other, Event).
event_link(Event, 'SLINK', 'CONDITIONAL', event(Other)) :-
    dep(Other, advcl, Event),
    marker(Event, Marker),
    subordinator(Marker, conditional).

tie_relation(within,     'IS_INCLUDED').
tie_relation(recurs,     'IS_INCLUDED').
tie_relation(throughout, 'DURING').
tie_relation(lasts,      'DURING').
tie_relation(before,     'BEFORE').
tie_relation(after,      'AFTER').
tie_relation(since,      'BEGUN_BY').
tie_relation(begins,     'BEGUN_BY').
tie_relation(ends,       'ENDED_BY').

tense_relation(past,    _,           'BEFORE').
tense_relation(present, perfective,  'BEFORE').
tense_relation(present, progressive, 'INCLUDES').
tense_relation(future,  _,           'AFTER').

subordination(Event, Class, Complement, Relation) :-
    (   listed_effect(Complement, Event, _:Fact)
    ->  arg(3, Fact, Effect),
        ( verb_group(Complement, _, _, _, _) ; Class \== occurrence ),
        effect_relation(Effect, Class, Relation)
    ;   dep(Event, ccomp, Complement)
    ->  Class \== occurrence,
        effect_relation(claimed, Class, Relation)
    ;   verb_group(Complement, infinitive, _, _, _)
    ->  Relation = 'MODAL'
    ),
    !.

effect_relation(denies, _, 'NEG_EVIDENTIAL') :- !.
effect_relation(implies(neg, _), _, 'COUNTER_FACTIVE') :- !.
effect_relation(_, reporting, 'EVIDENTIAL') :- !.
effect_relation(_, perception, 'EVIDENTIAL') :- !.
effect_relation(reports, _, 'EVIDENTIAL') :- !.
effect_relation(factive, _, 'FACTIVE') :- !.
effect_relation(implies(pos, _), _, 'FACTIVE') :- !.
effect_relation(_, _, 'MODAL').
