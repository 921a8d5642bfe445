:- module(tacte_rewording_tools,
          [ restated/4, taken_for_granted/4, absorbed/3, spared/3, taken/4, kind_node/5,
            trailing_place/1, beside_the_point/1, outright/1, affirmed/2
          ]).

/** <module> What the rewordings build their conclusions with */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/licences').
:- use_module('../../../../ontology/denial_words').
:- use_module('../../../../ontology/party_words').
:- use_module('../classes').
:- use_module('../licences').
:- use_module('../supplements').

%!  reads_as(?Name, ?Parts) is nondet.
%   The English of the rewording with this Name.
:- multifile reads_as/2.

:- inlined spared/3.

%!  restated(+Statement, +Verb, +Parts, -Other) is det.
%   Other has the tense and the words of Statement, but this Verb and these Parts.
restated(n(Ref, _, Marks, _, Words), Verb, Parts, n(Ref, event(Verb), Kept, Parts, Words)) :-
    exclude(of_the_wording, Marks, Kept).

of_the_wording(Mark) :- memberchk(Mark, [passive, there, grounds(_)]).

%!  taken_for_granted(+Thing, +Verb, +Parts, -Statement) is det.
%   A Statement with no tense, which the mention of Thing implies.
taken_for_granted(n(Ref, _, _, _, _), Verb, Parts,
                  n(of(Ref, Verb), event(Verb), Marks, Parts, [])) :-
    Marks = [tense(none), given].

%!  absorbed(+Node, +Statement, -Other) is det.
%   Statement with the words of Node, which it now stands for too.
absorbed(n(_, _, _, _, Own), n(Ref, Head, Marks, Parts, Words), n(Ref, Head, Marks, Parts, All)) :-
    append(Own, Words, All).

%!  spared(+Side, +Node, +Parts) is semidet.
%   A rewording may do without these Parts of Node: of a `fact` by licence, and of a `goal` never.
spared(goal, _, []).
spared(fact, Node, Parts) :-
    with_parts(Node, [], Bare),
    (   marked(Node, unique) -> Plain = Bare ; with_mark(det(a), Bare, Plain) ),
    for_each(member(Part, Parts), spare(Node, Plain, Part)).

:- inlined spare/3.
spare(Node, Plain, Part) :-
    (   Part = time-_ -> true ; left_out(up, Node, Plain, Part) ).

%!  taken(+Node, ?Label, ?Filler, -Others) is nondet.
%   Node has this part beside the Others.
taken(n(_, _, _, Parts, _), Label, Filler, Others) :-
    select(Label-Filler, Parts, Others).

%!  kind_node(+Like, +Noun, +Determiner, +Parts, -Node) is det.
%   A new noun phrase, which rests on the words of the node Like.
kind_node(n(Ref, _, _, _, Words), Noun, Determiner, Parts,
          n(as(Ref, Noun, Refs), kind(Noun), [det(Determiner)], Parts, Words)) :-
    findall(Own, ( member(_-Part, Parts), ref(Part, Own) ), Refs).

%!  trailing_place(+Part) is semidet.
trailing_place(prep(Preposition)-_) :- site_preposition(Preposition).

%!  beside_the_point(+Part) is semidet.
%   A comma parts it from its statement, and it would not narrow a denial: ", although it rained".
beside_the_point(Label-Filler) :-
    (   Label = clause(Marker), commenting_marker(Marker, always), \+ grounds_marker(Marker)
    ;   ( marked(Filler, aside) ; marked(Filler, fronted) ), sets_no_limit(Label, Filler)
    ),
    !.

sets_no_limit(aside, _).
sets_no_limit(adverb, Filler) :- remark(Filler).
sets_no_limit(clause(Marker), Filler) :-
    (   Marker == none, marked(Filler, trailing)
    ;   grounds_marker(Marker), ( marked(Filler, aside) ; \+ occasion_preposition(Marker) )
    ;   concessive_marker(Marker)
    ).
sets_no_limit(prep(Marker), Filler) :-
    (   concessive_marker(Marker) ; causal_preposition(Marker) ; reaction(Marker, Filler)
    ;   part(Filler, adverb, Adverb), word_of(Adverb, Even), conceding_adverb(Even)
    ).
sets_no_limit(other(_), Filler) :-                      % ", a fact that she regrets"
    marked(Filler, trailing), head(Filler, kind(_)), part(Filler, clause, _).

%!  outright(+Goal) is semidet.
%   A hypothesis claims Goal. Only such may be restated as a denial, whose proof is a new search.
outright(Goal) :-
    ref(Goal, e(_)), \+ marked(Goal, denied), \+ marked(Goal, condition).

%!  affirmed(+Denied, -Box) is det.
%   Box says what the box Denied was written to deny.
affirmed(Denied, Box) :- replace_nodes(undenied, Denied, Box).

undenied(Node, Plain) :-
    statement(Node), foldl(without_mark, [denied, never, overtaken], Node, Statement),
    parts(Statement, Parts), replace_nodes(without_mark(fixed), Parts, Loose),
    with_parts(Statement, Loose, Plain).
