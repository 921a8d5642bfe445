:- module(tacte_borrowed_verbs, [in_full/4]).

/** <module> Statements that borrow their verb from the one before */

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/grammar_words').
:- use_module(factuality/negation).
:- use_module(grammar).

:- meta_predicate in_full(2, +, +, -).

%!  in_full(:Reader, +Word, +Node, -Statement) is multi.
%   The Node at Word makes Statement. Reader gives the statements at another word.
in_full(Reader, Word, Node, Statement) :-
    ungapped(Word, Node, Each),
    spelt_out(Reader, Word, Each, Statement).

% "It was closed in May and remains so"
spelt_out(Reader, Word, Node, Whole) :-
    (   Node = n(Ref, event(Verb), Marks, Parts, Words), grammar_word(staying, Verb),
        So is Word+1, word_is(So, state_anaphor), select(_-n(So, _, _, [], Own), Parts, Others),
        dep(First, conj, Word), call(Reader, First, [n(_, Head, Earlier, Said, _)]),
        \+ negator(First, _), selectchk(subject-Thing, Others, Rest),
        (   Head == event(be)
        ->  memberchk(kind-Kind, Said), State = [kind-Kind, subject-Thing], Voice = []
        ;   memberchk(passive, Earlier), Voice = [passive],
            findall(prep(to)-Party, member(prep(to)-Party, Said), Parties),
            State = [object-Thing|Parties]
        )
    ->  append(Voice, Marks, Marked), append(State, Rest, All), append(Own, Words, Used),
        Whole = n(Ref, Head, Marked, All, Used)
    ;   Whole = Node
    ).

% "Ada was born in Oslo and Tom in Cardiff"
ungapped(Word, Node, Each) :-
    (   parts(Node, Parts), selectchk(other(conj)-Other, Parts, Own),
        parts(Other, [prep(Preposition)-Phrase]), Preposition \== of,
        memberchk(prep(Preposition)-_, Own), \+ negator(Word, _),
        findall(Label, ( member(Label-_, Own), memberchk(Label, [subject, object, kind]) ), [Role])
    ->  with_parts(Other, [], Party),
        (   with_parts(Node, Own, Each)
        ;   with_parts(Node, [Role-Party, prep(Preposition)-Phrase], Each)
        )
    ;   Each = Node
    ).
