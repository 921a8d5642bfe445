:- module(tacte_reciprocal_rewordings, [reciprocal/5]).

/** <module> What two did to each other */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/sharing_words').
:- use_module('../classes').
:- use_module('../../../../ontology/grammar_words', [grammar_word/2]).
:- use_module(tools).

:- inlined reciprocal/5.

%!  reciprocal(?Name, +Verb, +Side, +Statement, -Other) is nondet.
%   Statement is about a pair, and Other about one of them towards the other.
reciprocal(each_other, Verb, fact, Statement, Other) :-
    pair(Statement, Role, One, Another, Rest),
    (   select(Label-Each, Rest, Others), each_other(Each)
    ->  with_parts(Statement, [Role-One, Label-Another|Others], Plain),
        absorbed(Each, Plain, Other)
    ;   Verb == be, selectchk(kind-Kind, Rest, Others),
        taken(Kind, Label, Each, Own), each_other(Each),
        with_parts(Kind, [Label-Another|Own], Towards),
        with_parts(Statement, [kind-Towards, Role-One|Others], Other)
    ).
reciprocal(no_other_partner, Verb, Side, Statement, Other) :-
    reciprocal_verb(Verb), \+ marked(Statement, tense(present)), \+ marked(Statement, in_lanes),
    once(pair(Statement, _, One, Another, Rest)),
    once(( verb_maps(Verb, Verb, Roles), memberchk(subject=Partner, Roles),
           memberchk(Partner=subject, Roles), Partner \== subject )),
    forall(member(Part, Rest), names_no_partner(Side, Part)),
    restated(Statement, Verb, [subject-One, Partner-Another|Rest], Other).

pair(Statement, Role, One, Another, Rest) :-
    ( marked(Statement, passive) -> Role = object ; Role = subject ),
    taken(Statement, Role, Pair, Rest),
    head(Pair, group(and)), parts(Pair, [member-First, member-Second]),
    ( One-Another = First-Second ; One-Another = Second-First ).

each_other(Node) :-
    (   unmodified(Node) -> word_of(Node, Word)
    ;   \+ global(Node), head(Node, kind(One)), grammar_word(One, one),
        parts(Node, [other(det)-n(_, opaque([Word]), _, _, _)])
    ),
    reciprocal_word(Determiner, Word), determiner_of(Node, Determiner).

names_no_partner(Side, Label-Filler) :-
    (   ( Label == time ; trailing_place(Label-Filler) )
    ->  true
    ;   Side == fact, Label \== object, Label \== adverb,
        \+ ( node_in(Filler, Node), each_other(Node) ),
        (   marked(Filler, trailing), \+ ( Label = prep(Marker), partner_preposition(Marker) )
        ;   Label = prep(Marker), \+ partner_preposition(Marker), \+ field_of(Filler, person)
        )
    ),
    !.

tacte_rewording_tools:reads_as(each_other, ["what two do to each other, each does to the other"]).
tacte_rewording_tools:reads_as(no_other_partner,
                               ["two who did this, with nobody else named, did it to each other"]).
