:- module(tacte_claims,
          [ claims/2,
            sentence_claim/2,
            inner_claim/2,
            side_claim/1,
            described_subject/2
          ]).

/** <module> The statements that a hypothesis makes

Each must follow on its own. Besides its main clauses, a hypothesis claims whatever it says about a
name in passing, since a name needs no restricting.
*/

:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/ties/ties').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').

%!  claims(+Hypothesis, -Statements) is det.
%   The main statements of each sentence, then those made in passing.
claims(Hypothesis, Statements) :-
    memo(Hypothesis, find_claims(Hypothesis, Found)),
    Statements = Found.

find_claims(Hypothesis, Statements) :-
    findall(Statement, ( sentence(Hypothesis, First, _), sentence_claim(First, Statement) ),
            Statements).

%!  sentence_claim(+Sentence, -Statement) is nondet.
%   The claims of one sentence.
sentence_claim(First, Statement) :-
    sentence(_, First, Last),
    once(( between(First, Last, Spoken), \+ pos(Spoken, punct) )),
    findall(Found,
            (   ( root(First, Head) ; between(First, Last, Head), side_claim(Head) ),
                conjoined(Head, Found)
            ),
            All),
    list_to_set(All, Statements),
    member(Statement, Statements).

%!  inner_claim(+Statement, -Inner) is nondet.
%   A clause within Statement that it takes for a fact, such as one with "because" or "after".
inner_claim(Statement, Inner) :-
    dep(Statement, Relation, Child),
    \+ ( Relation == conj, clausal(Statement) ),
    \+ side_claim(Child),
    (   memberchk(Relation, [advcl, acl, acl_relcl, ccomp, xcomp]),
        once(edge(Child, nsubj, _) ; edge(Child, nsubj_pass, _)),
        conjoined(Child, Inner),
        factuality(Inner, _, fact)
    ;   inner_claim(Child, Inner)
    ).

conjoined(Head, Head).
conjoined(Head, Statement) :-
    clausal(Head),
    filler(Head, Filler),
    Filler \= any(_),
    arg(1, Filler, [_|Others]),
    member(Other, Others),
    conjoined(Other, Statement).

%!  side_claim(+Word) is semidet.
%   The statement at Word is a claim of its own, and no part of the phrase that it stands in.
side_claim(Word) :-
    (   life_event(Word, _, _)
    ;   dep(Head, Relation, Word), in_passing(Relation, Head, Word)
    ;   titled(Word, _), predication(Word, given, _, _)
    ),
    !.

in_passing(appos, Head, Word) :-
    ( is_name(Head) ; is_name(Word) ),
    predication(Word, given, _, _).
in_passing(nmod, Head, Word) :-
    apposed_name(Head, Word).
in_passing(Relation, Head, Word) :-
    memberchk(Relation, [acl, acl_relcl]),
    name_span(Head, First, Last),
    \+ between(First, Last, Word),
    edge(Word, _, Head).
in_passing(Relation, Head, Word) :-
    memberchk(Relation, [acl, acl_relcl]),
    described_subject(Head, _),
    edge(Word, _, Head).
in_passing(parataxis, _, Word) :-
    clausal(Word).
in_passing(advcl, Head, Word) :-
    tag(Word, Tag), memberchk(Tag, ['VBG', 'VBN']),
    \+ dep(Word, mark, _), \+ dep(Word, case, _),
    root(_, Head),
    once(( edge(Word, Subject, _), memberchk(Subject, [nsubj, nsubj_pass]) )),
    factuality(Word, pos, fact).

%!  described_subject(+Noun, -Subject) is semidet.
%   A main clause or an apposition says that Subject is a Noun, so what is said of that Noun
%   is said of Subject.
described_subject(Noun, Subject) :-
    copular_head(Noun, Head),
    root(_, Head),
    \+ dep(Head, case, _),
    dep(Head, nsubj, Subject),
    referential(Subject),
    \+ dep(Subject, conj, _),
    quantifier(Noun, a),
    \+ restricted(Noun),
    factuality(Head, pos, fact),
    !.
described_subject(Noun, Name) :-
    dep(Name, appos, Noun),
    is_name(Name), \+ is_name(Noun),
    quantifier(Noun, a),
    \+ restricted(Noun),
    predication(Noun, given, all([Name]), _),
    !.
