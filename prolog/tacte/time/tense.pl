:- module(tacte_time_tense, [time_side/2, time_verb/2, aside/2]).

/** <module> What the clause of a time says about it */

:- use_module(conventions).
:- use_module('../events/mentions').
:- use_module('../text').

%!  time_side(+Head, -Side) is det.
%   The time whose head word is Head lies in the `past` or the `future` of the time of speech. Side
%   is loosely(Side) when the time does not date the verb that says so, and `nearest` when no verb
%   does.
time_side(Head, Side) :-
    (   dep(Head, case, Preposition), lemma(Preposition, Lemma), looks_back(Lemma)
    ->  Side = past
    ;   side_above(Head, Found)
    ->  Side = Found
    ;   Side = nearest
    ).

side_above(Word, Side) :-
    dep(Governor, Relation, Word),
    (   awaited(Word, Governor)
    ->  Side = future
    ;   verb_group(Governor, Form, Aspect, _, _)
    ->  verb_side(Form, Aspect, Governor, Own),
        (   memberchk(Relation, [obl, obl_tmod, obl_npmod, advmod]), \+ Form-Own = infinitive-past
        ->  Side = Own
        ;   loosened(Own, Side)
        )
    ;   side_above(Governor, Above),
        (   Relation == conj
        ->  Side = Above
        ;   loosened(Above, Side)
        )
    ).

loosened(Side, Loose) :-
    (   memberchk(Side, [past, future])
    ->  Loose = loosely(Side)
    ;   Loose = Side
    ).

% "Was set for Monday" looks ahead, and "was set on Monday" does not.
awaited(Word, Verb) :-
    lemma(Verb, Lemma),
    looks_ahead(Lemma),
    (   dep(Word, case, Preposition), lemma(Preposition, Name)
    ->  memberchk(Name, [for, until, to, by, through])
    ;   pos(Verb, adj)
    ),
    !.

verb_side(pastpart, _, Verb, past) :- dep(_, acl, Verb), !.
verb_side(_, perfective, Verb, past) :- \+ tense_of(Verb, future), !.
verb_side(none, _, _, future) :- !.
verb_side(infinitive, _, Verb, future) :-
    dep(Governor, _, Verb),
    lemma(Governor, Lemma),
    ( looks_ahead(Lemma) ; Lemma == be ),
    !.
verb_side(_, _, Verb, Side) :-
    tense_of(Verb, Tense),
    (   memberchk(Tense, [past, future])
    ->  Side = Tense
    ;   Side = nearest
    ).

%!  time_verb(+Head, -Verb) is semidet.
%   Verb is the nearest verb or copular complement above the head word of a time.
time_verb(Word, Verb) :-
    dep(Governor, _, Word),
    (   verb_group(Governor, _, _, _, _)
    ->  Verb = Governor
    ;   time_verb(Governor, Verb)
    ).

%!  aside(+First, +Head) is semidet.
%   The time is mentioned in passing, and the story does not move to it: it stands in brackets or
%   a relative clause, dates a noun, or follows "since".
aside(First, _) :-
    Before is First-1,
    form(Before, '('),
    !.
aside(_, Head) :-
    dep(Head, case, Preposition),
    lemma(Preposition, Lemma),
    looks_back(Lemma),
    !.
aside(_, Head) :-
    dep(_, Relation, Head),
    memberchk(Relation, [compound, nummod, amod, nmod_poss, nmod]),
    time_verb(Head, _),
    !.
aside(_, Head) :-
    time_verb(Head, Verb),
    dep(_, Relation, Verb),
    memberchk(Relation, [acl, acl_relcl]),
    !.
