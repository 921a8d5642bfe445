:- module(tacte_claim_wording,
          [ claimed_runs/3,
            detail_runs/2
          ]).

/** <module> The words to which a verdict applies

A report marks these words as supported, so they must hold nothing that is judged apart.
*/

:- use_module('../text').
:- use_module('../reasoning/claims').
:- use_module('../reasoning/matching').
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reasoning/statements').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/mentions').

%!  claimed_runs(+Statement, +LeftOut, -Runs) is det.
%   The runs of words, each First-Last, that make Statement without the phrases at LeftOut.
claimed_runs(Statement, LeftOut, Runs) :-
    findall(Word,
            ( claimed(Statement, Word),
              \+ in_details(LeftOut, Word) ),
            Words),
    runs(Words, Runs).

%!  detail_runs(+Heads, -Runs) is det.
%   The runs of words that make the phrases at Heads.
detail_runs(Heads, Runs) :-
    findall(Word, in_details(Heads, Word), Words),
    runs(Words, Runs).

% The first conjunct heads the others, and holds the preposition that they share.
in_details(Heads, Word) :-
    member(Head, Heads),
    (   \+ time_adjunct(Head), filler(Head, all(Members)), \+ subset(Members, Heads)
    ->  in_phrase(Head, Word), \+ dep(Head, case, Word)
    ;   descendant(Head, Word)
    ).

claimed(Statement, Word) :-
    life_event(Statement, _, Person),
    !,
    (   name_span(Person, First, Last)
    ;   First = Statement, Last = Statement
    ;   Next is Statement+1,
        once(( member(Near, [Statement, Next]), time_at(Near, Time) )),
        time_mention(Time, First, Last)
    ),
    between(First, Last, Word).
claimed(Statement, Word) :-
    first_frame(Statement, frame(_, Source, _, Roles)),
    !,
    (   Word = Statement
    ;   member(Role, Roles), \+ stands_alone(Role),
        arg(2, Role, Filler), filler_member(Filler, Member),
        in_role(Statement, Member, Word)
    ;   ( Head = Statement ; Source = clause(Head), Head \== Statement ),
        edge(Head, Relation, Child),
        (   memberchk(Relation, [aux, aux_pass, cop, case, compound_prt, advmod, expl])
        ;   time_adjunct(Child), \+ life_event(Child, _, _)
        ),
        below(Child, Word)
    ).
claimed(Statement, Word) :-
    in_phrase(Statement, Word).

in_role(Statement, Member, Word) :-
    (   copular(Member), ( Member == Statement ; dep(Member, conj, Statement) )
    ->  own_words(Member, First, Last),
        in_phrase(Member, Word),
        between(First, Last, Word)
    ;   in_phrase(Member, Word)
    ).
in_role(Statement, Member, Word) :-
    tag(Member, Tag), memberchk(Tag, ['WP', 'WDT']),
    dep(Antecedent, acl_relcl, Statement),
    in_phrase(Antecedent, Word).
in_role(Statement, Member, Word) :-
    Member \== Statement,
    dep(Member, cc, Word).

in_phrase(Head, Head).
in_phrase(Head, Word) :-
    dep(Head, Relation, Child),
    \+ ( memberchk(Relation, [conj, cc]), \+ ( name_span(Head, _, Last), Child =< Last ) ),
    \+ side_claim(Child),
    below(Child, Word).

below(Head, Head).
below(Head, Word) :-
    dep(Head, _, Child),
    \+ side_claim(Child),
    below(Child, Word).

runs(Words, Runs) :-
    exclude(punctuation, Words, Spoken),
    sort(Spoken, All),
    (   All = [Link|Sorted], Sorted \== [], pos(Link, cconj) -> true ; Sorted = All ),
    findall(Word-Word, member(Word, Sorted), Single),
    joined(Single, Runs).

joined([First-Last, Next-Next|Words], Runs) :-
    \+ ( between(Last, Next, Word), Word > Last, Word < Next, \+ punctuation(Word) ),
    !,
    joined([First-Next|Words], Runs).
joined([Run|Words], [Run|Runs]) :- joined(Words, Runs).
joined([], []).

punctuation(Word) :- pos(Word, punct).
