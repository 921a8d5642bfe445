:- module(tacte_exceptions, [excepted/5, nobody_but/2, included/3]).

/** <module> What "except" takes out of a general statement, and "including" puts into it */

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/grammar_words', [grammar_word/2]).
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/rewording_words').
:- use_module(generalities).

%!  excepted(+Node, -Trust, -Polarity, -Case, -Each) is nondet.
%   Node is said of all but some things: Each holds (`pos`) of the others, and not (`neg`) of those.
excepted(Node, Trust, Polarity, Case, Each) :-
    parts(Node, Parts),
    select(Label-All, Parts, Others), marked(All, det(nearly_every)), head(All, kind(_)),
    \+ ( words_in(All, [First|_]), lemma(First, Hedge), near_word(Hedge, every, _) ),
    parts(All, Own),
    (   select(prep(Marker)-Written, Own, Kept), Rest = Others
    ;   select(prep(Marker)-Written, Others, Rest), Kept = Own
    ;   select(Role-Host, Others, More), parts(Host, Theirs),
        select(prep(Marker)-Written, Theirs, Left),
        % the parser hung it too low
        marked(Written, aside), \+ marked(Host, plural), \+ global(Host),
        with_parts(Host, Left, Freed), Rest = [Role-Freed|More], Kept = Own
    ),
    exception_marker(Marker), with_parts(All, Kept, Thing),
    findall(One, each_one(Written, One), Listed),
    maplist(in_full(All), Listed, Exceptions),
    (   member(Some, Exceptions), with_parts(Node, [Label-Some|Rest], Spared), Polarity = neg,
        (   global(Some) -> Trust-Case-Each = sure-[]-Spared
        ;   head(Some, kind(_)), Trust = assumed,
            ( narrows_the_case(Some) -> Kind = assumed ; Kind = stated ),
            case_of(Spared, Some, Kind, Case, Each)
        )
    ;   with_parts(Node, [Label-Thing|Rest], Plain), Trust-Polarity = sure-pos,
        case_of(Plain, Thing, stated, Whom, Each), Whom = [thing(Any)|_], as_constant(Any, Same),
        maplist(is_not(Same), Exceptions, Unlike), append(Whom, Unlike, Case)
    ).

each_one(Node, One) :- ( head(Node, group(_)) -> part(Node, member, One) ; One = Node ).

is_not(Thing, Some,
       not([n(but(Ref), event(be), [tense(present)], [kind-One, subject-Thing], [])])) :-
    ref(Some, Ref), ( head(Some, kind(_)) ; head(Some, name(_)) ),
    (   global(Some) -> \+ marked(Some, plural), One = Some
    ;   with_mark(det(a), Some, Several), without_mark(plural, Several, One)
    ).

% "All staff except those who ...", "all shops but the one in Derby"
in_full(All, Written, Some) :-
    Written = n(Ref, Own, Marks, Parts, Words), head(All, Head),
    (   Own = pronoun(Word), standing_pronoun(Word)
    ->  Some = n(Ref, Head, [det(a), plural], Parts, Words)
    ;   Own = kind(Word), grammar_word(Word, one)
    ->  Some = n(Ref, Head, Marks, Parts, Words)
    ;   Some = Written
    ).

%!  nobody_but(+Node, -Sole) is semidet.
%   Node is said of "nobody except" one, and so Sole of "only" that one.
nobody_but(Node, Sole) :-
    parts(Node, Parts), select(Label-Filler, Parts, Others),
    (   parts(Filler, [member-Nobody, member-One])
    ->  head(Filler, group(listed)), parts(Nobody, [])
    ;   Nobody = Filler,
        (   parts(Filler, [prep(Marker)-One]) -> exception_marker(Marker)
        ;   parts(Filler, [mod-n(_, quality(Other), _, [prep(Than)-One], _)]),
            atomic_list_concat([Other, Than], '_', Marker), exception_marker(Marker)
        )
    ),
    Nobody = n(_, kind(Noun), _, _, Words), once(indefinite_pronoun(_, _, Noun)),
    once(( member(Word, Words), lower(Word, Form), negative_word(Form) )),
    global(One), once(only_word(Only)), parts(One, Own),
    with_parts(One, [adverb-n(Word, quality(Only), [], [], [])|Own], Limited),
    with_parts(Node, [Label-Limited|Others], Sole),
    !.

%!  included(+Node, +Polarity, -Each) is nondet.
%   Node is said of all of a kind, or denied of any, "including" one. Each is Node for that one.
included(Node, Polarity, Each) :-
    once(( node_in(Node, Host), part(Host, prep(Marker), Named), example_marker(Marker) )),
    parts(Node, Parts), select(Label-All, Parts, Others), head(All, kind(Noun)),
    memberchk(Label, [subject, object, recipient]), determiner_of(All, Determiner),
    (   Polarity == neg -> Determiner == a, ( marked(All, partitive) -> true ; Host == All )
    ;   memberchk(Determiner, [every, nearly_every])
    ),
    each_one(Named, One), global(One), ( Host == All -> true ; head(One, kind(Noun)) ),
    without_mark(aside, One, Plain),
    with_parts(Node, [Label-Plain|Others], Told), ref(Named, Ref), without_part(Ref, Told, Each).

without_part(Ref, Node, Plain) :-
    parts(Node, Parts), exclude({Ref}/[prep(_)-n(Own, _, _, _, _)]>>( Own == Ref ), Parts, Kept),
    replace_nodes(without_part(Ref), Kept, Inner), with_parts(Node, Inner, Plain).
