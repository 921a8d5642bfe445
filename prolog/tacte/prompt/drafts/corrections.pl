:- module(tacte_draft_corrections, [corrections/3]).

/** <module> Corrections of a reading that may let a hypothesis follow

They settle only what the reader guessed or left open: which place a name is, whom a mention refers
to, and to which of two words a phrase belongs.
*/

:- use_module('../../logic/classes').
:- use_module('../../logic/world').
:- use_module('../../meaning').
:- use_module('../../text').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../verdicts/findings').
:- use_module('../../verdicts/worlds').
:- use_module('../suggestions').

most_corrections(4).

%!  corrections(+Text, +Hypothesis, -Facts) is det.
%   The Facts that may correct how they are read, for what the two documents both speak of.
corrections(Text, Hypothesis, Facts) :-
    text_meanings(Text, Hypothesis, Told), meanings(Hypothesis, Claimed),
    maplist(nodes, [Told, Claimed], [Nodes, Wanted]),
    findall(Link, ( member(sentence(_, Own), Told), member(Link, Own), Link = refers(_, _, _) ),
            Links),
    world(Links, World), most_corrections(Most),
    finding_gaps(Text, Hypothesis, Gaps),
    findall(Fact, limit(Most, distinct(Fact, ( member(Gap, Gaps), place_fact(Gap, Fact)
                                             ; correction(World, Nodes, Wanted, Fact)
                                             ))),
            Facts).

place_fact(Gap, Fact) :- gap_fact(Gap, Fact), ( Fact = part_of(_, _) ; Fact = same_place(_, _) ).

nodes(Meanings, Nodes) :-
    aggregate_all(set(Node),
                  ( member(sentence(_, Conditions), Meanings), node_in(Conditions, Node) ), Nodes).

correction(World, Nodes, Wanted, refers_in(Context, Pronoun, Referent)) :-
    member(Node, Nodes), ref(Node, Word), integer(Word), takes_up(World, Node, Kind),
    once(( member(Statement, Nodes), statement(Statement), node_in(Statement, Node),
           node_in(Statement, Beside), member(Same, Wanted), one_sort(Beside, Same) )),
    member(Named, Nodes), ref(Named, Earlier), integer(Earlier), Earlier < Word, global(Named),
    ( head(Node, kind(_)) -> head(Named, name(_)) ; true ),
    once(( member(Claimed, Wanted), one_sort(Named, Claimed) )), may_be_called(Named, Kind),
    \+ part(Statement, _, Named), \+ ( alias(World, Node, Other, _), one_sort(Other, Named) ),
    Next is Word+1, form(Next, _),
    span_text(Word, Next, Context), span_text(Word, Word, Pronoun),
    (   head(Named, name(Name))
    ->  trait(Name, written(Referent))
    ;   span_text(Earlier, Earlier, Referent)
    ).
correction(_, Nodes, Wanted, attaches_in(Context, Phrase, Head)) :-
    member(Node, Nodes), marked(Node, doubtful), ref(Node, Word), integer(Word),
    once(( node_in(Node, Own), member(Claimed, Wanted), one_sort(Own, Claimed) )),
    once(dep(Word, case, Case)), Before is Case-1,
    governor(Before, Governor), Governor < Case,
    maplist(span_text, [Governor, Case, Governor], [Word, Word, Governor], [Context, Phrase, Head]).

% A pronoun, or a bare description such as "the company" that is linked to nothing.
takes_up(World, Node, Kind) :-
    (   head(Node, pronoun(Kind))
    ->  memberchk(Kind, [male, female, thing, plural])
    ;   head(Node, kind(_)), global(Node), unmodified(Node), \+ marked(Node, plural),
        field_of(Node, Kind), memberchk(Kind, [person, organization, place, work]),
        \+ alias(World, Node, _, _)
    ).

one_sort(n(_, Head, _, _, _), n(_, Other, _, _, _)) :-
    (   Head = name(Name) -> Other = name(Claimed), same_bearer(Name, Claimed)
    ;   Head = event(Verb)
    ->  Verb \== be, Other = event(Wanted),
        once(( Verb == Wanted ; event_entails(Verb, Wanted, _) ))
    ;   Head = kind(_), Head == Other
    ).

% The verb above the Word before a phrase, and the noun that Word is.
governor(Word, Governor) :-
    (   once(( ( Governor = Word ; above(Word, Governor) ), pos(Governor, verb) ))
    ;   pos(Word, noun), Governor = Word
    ).

above(Word, Head) :- dep(Own, _, Word), ( Head = Own ; above(Own, Head) ).

may_be_called(Node, Kind) :-
    (   memberchk(Kind, [male, female])
    ->  once(( field_of(Node, Field), memberchk(Field, [person, name]) )), \+ marked(Node, plural),
        \+ ( head(Node, name(Name)), trait(Name, gender(Gender)), Gender \== Kind )
    ;   Kind == plural
    ->  ( marked(Node, plural) -> true ; head(Node, name(_)), \+ field_of(Node, person) )
    ;   Kind == thing
    ->  \+ marked(Node, plural), \+ field_of(Node, person)
    ;   field_of(Node, Field), memberchk(Field, [Kind, name])
    ).
