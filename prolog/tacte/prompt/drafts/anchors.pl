:- module(tacte_draft_anchors, [goal_anchors/3, thing_keys/3, related_words/2]).

/** <module> Which things of the text a claim speaks of

An anchor is anchor(Id, Fit, Things): the claim's node with the key Id may be any of the text's
Things, each of which is the ordered set of its keys. The text gives the `whole` node, or its noun
but for some parts, lacking(Parts). Or it has only something `near` the node, or `far` from it, so
that another fact must close the gap.
*/

:- use_module('../../logic/classes').
:- use_module('../../logic/search').
:- use_module('../../logic/times').
:- use_module('../../logic/world').
:- use_module('../../meaning').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/wordnet').
:- use_module('../suggestions').

%!  goal_anchors(+World, +Goal, -Anchors) is det.
%   The anchors of the things and the times in Goal.
goal_anchors(World, Goal, Anchors) :-
    aggregate_all(set(Node), ( fact(World, Condition, step(stated(_), _, _)),
                               node_in(Condition, Node), participant(Node) ),
                  Told),
    findall(anchor(Id, Fit, Things),
            ( distinct(Id, ( node_in(Goal, Node), participant(Node), key(Node, Id) )),
              as_mentioned(Node, Wanted), fit(World, Told, Wanted, Fit, Nodes), Nodes \== [],
              (   Fit == whole, head(Node, name(_))
              ->  thing_keys(World, Nodes, Keys), Things = [Keys]
              ;   aggregate_all(set(Keys), ( member(Own, Nodes), thing_keys(World, [Own], Keys) ),
                                Things)
              ) ),
            Anchors).

as_mentioned(Node, Wanted) :-
    without_mark(fixed, Node, Free), without_mark(det(generic), Free, Wanted).

participant(n(_, Head, _, _, _)) :-
    functor(Head, Sort, _), \+ memberchk(Sort, [event, opaque, rank]).

%!  thing_keys(+World, +Things, -Keys) is det.
%   The ordered set of the keys of every mention of Things.
thing_keys(World, Things, Keys) :-
    aggregate_all(set(Key), ( member(Thing, Things),
                              ( Mention = Thing ; alias(World, Thing, Mention, _) ),
                              key(Mention, Key) ),
                  Keys).

fit(World, Told, Wanted, Fit, Nodes) :-
    include(gives(World, Wanted), Told, Givers),
    (   Givers \== []
    ->  Fit = whole, Nodes = Givers
    ;   bagof(Own, ( member(Own, Told), lacking(World, Wanted, Own, Parts) ), Nodes),
        Fit = lacking(Parts)
    ;   include(resembles(Wanted), Told, Near),
        (   Near == []
        ->  Fit = far, include(of_one_field(Wanted), Told, Nodes)
        ;   Fit = near, Nodes = Near
        )
    ).

of_one_field(Wanted, Own) :-
    head(Wanted, kind(_)), field_of(Wanted, Field), field_of(Own, Other),
    ( head(Own, kind(_)) ; head(Own, name(_)), memberchk(Other, [person, organization]) ),
    ( Other == Field ; subset([Field, Other], [person, organization, group]) ),
    !.

gives(World, Wanted, Own) :-
    Host = n(host, event(occur), [tense(past)], [], []),
    (   head(Wanted, time(_, _))
    ->  head(Own, time(_, _)),
        with_parts(Host, [time-Own], Premise), with_parts(Host, [time-Wanted], Goal),
        times_agree(up, Premise, Goal)
    ;   head(Wanted, quality(_))
    ->  says_the_same(Own, Wanted)
    ;   as_mentioned(Own, Told), maplist(without_mark(doubtful), [Told, Wanted], [Filler, Claimed]),
        Slot = prep(in),
        once(phrase(supplied(Slot-Claimed, up, Host-Host, World, _, [Slot-Filler]-[]), _))
    ).

lacking(World, Wanted, Own, [Part|Parts]) :-
    head(Wanted, kind(Noun)), head(Own, kind(Other)),
    ( Other == Noun -> true ; word_entails(noun, Other, Noun) ),
    parts(Wanted, All), exclude(has_part(World, Own-Wanted), All, [Part|Parts]).

has_part(World, Own-Wanted, Part) :-
    parts(Own, Parts),
    once(phrase(supplied(Part, up, Own-Wanted, World, _, Parts-_), _)).

resembles(Wanted, Own) :-
    (   head(Wanted, kind(Noun))
    ->  head(Own, kind(Other)),
        once(( related_words(Noun, Other)
             ; part(Wanted, _, Part), part(Own, _, Same), says_the_same(Same, Part)
             ))
    ;   head(Wanted, name(name(Words, _))), head(Own, name(name(Words, _)))
    ->  true
    ;   names_overlap(Own, Wanted)
    ).

%!  related_words(+Word, +Other) is semidet.
%   The two lemmas begin alike, or the lexicon links them in some sense.
related_words(Word, Other) :-
    (   Word == Other
    ;   sub_atom(Word, 0, 5, _, Stem), sub_atom(Other, 0, 5, _, Stem)
    ;   member(One-Two, [Word-Other, Other-Word]),
        (   wordnet_may_be(One, Two)
        ;   word_entails(noun, One, Two)
        ;   event_entails(One, Two, _)
        ;   wordnet_derivation(_, One, Two)
        )
    ),
    !.
