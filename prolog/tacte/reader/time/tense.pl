:- module(tacte_time_tense,
          [ time_side/2,
            speech_side/3,
            looks_behind/1,
            new_date/1,
            still_to_come/1,
            time_verb/2,
            verb_above/2,
            word_before_time/2
          ]).

/** <module> What the clause of a time says about it */

:- use_module(expressions).
:- use_module(slots).
:- use_module('../../../../ontology/anchoring').
:- use_module('../verb_groups').
:- use_module('../../text').

%!  time_side(+Time, -Side) is det.
%   Time lies in the `past` or the `future` of the time of speech. Side is loosely(Side) when Time
%   does not date the verb that says so, and `nearest` when no verb does.
time_side(Time, Side) :-
    (   looks_behind(Time)
    ->  Side = past
    ;   ( new_date(Time) ; time_marked(Time, opens(range)), Next is Time+1, new_date(Next) )
    ->  Side = future
    ;   time_head(Time, Head), side_above(Head, Found), Found \== nearest
    ->  Side = Found
    ;   word_before_time(Time, Preposition), deadline_preposition(Preposition),
        \+ ( time_head(Time, Head), dep(_, nmod_poss, Head) )
    ->  Side = loosely(future)
    ;   Side = nearest
    ).

% "The deadline is Monday" tells of a plan.
side_above(Word, Side) :-
    dep(Word, cop, _),
    verb_group(Word, Form, _, _, _),
    memberchk(Form-Side, [present-loosely(future), future-future, past-loosely(past)]),
    !.
side_above(Word, Side) :-
    dep(Governor, Relation, Word),
    (   awaited(Word, Governor)
    ->  Side = future
    ;   verb_group(Governor, Form, Aspect, _, _)
    ->  verb_side(Form, Aspect, Governor, Own),
        (   ( memberchk(Relation, [obl, obl_tmod, obl_npmod, advmod]) ; misread_as_object(Word) ),
            \+ Form-Own = infinitive-past
        ->  Side = Own
        ;   loosened(Own, Side)
        )
    ;   dep(Governor, case, Preposition), lemma(Preposition, Lemma), looks_back(Lemma)
    ->  Side = past
    ;   comes_later(Governor)
    ->  Side = loosely(future)
    ;   side_above(Governor, Above),
        (   Relation == conj
        ->  Side = Above
        ;   loosened(Above, Side)
        )
    ).

misread_as_object(Word) :-
    dep(_, obj, Word),
    between(0, 6, Back),
    First is Word-Back,
    time_expression(_, First, Last, _, _),
    Word =< Last,
    !.

% "Ahead of Monday's talks", "before Monday's deadline", "the vote in May will be close".
comes_later(Noun) :-
    marker(Noun, Marker),
    (   ( forward_word(Marker) ; dep(Ahead, _, Noun), lemma(Ahead, Word), forward_word(Word) )
    ;   deadline_preposition(Marker), lemma(Noun, Lemma), looks_ahead(Lemma)
    ;   dep(Verb, Relation, Noun),
        memberchk(Relation, [nsubj, nsubj_pass]),
        verb_group(Verb, future, _, _, _),
        lemma(Noun, Lemma),
        planned_occasion(Lemma)
    ),
    !.

loosened(Side, Loose) :-
    (   memberchk(Side, [past, future])
    ->  Loose = loosely(Side)
    ;   Side == loosely(future)
    ->  Loose = nearest
    ;   Loose = Side
    ).

% "Was set for Monday" looks ahead, and "was set on Monday" does not.
awaited(Word, Governor) :-
    lemma(Governor, Lemma),
    looks_ahead(Lemma),
    (   pos(Governor, adj)
    ;   verb_group(Governor, present, perfective, _, _), dep(Governor, obj, _)
    ;   timetable_word(Lemma),
        verb_group(Governor, Form, none, _, _),
        memberchk(Form, [pastpart, present]),
        \+ dep(Governor, ccomp, _),
        \+ dep(Governor, xcomp, _)
    ;   ( Phrase = Word ; dep(Governor, _, Phrase), Phrase < Word, Phrase > Governor ),
        dep(Phrase, case, Preposition),
        lemma(Preposition, Name),
        goal_preposition(Name)
    ),
    !.

verb_side(pastpart, _, Verb, past) :- dep(_, acl, Verb), !.
verb_side(_, perfective, Verb, past) :- \+ tense_of(Verb, future), !.
verb_side(none, _, _, future) :- !.
% "They meet on Monday" tells of a plan.
verb_side(present, _, Verb, loosely(future)) :-
    \+ dep(Verb, ccomp, _),
    !.
verb_side(bare, _, Verb, future) :-
    ( Root = Verb ; dep(Root, _, Verb), lemma(Root, Lemma), proposing_verb(Lemma) ),
    root(_, Root),
    tag(Root, 'VB'),
    \+ dep(Root, nsubj, _),
    !.
% "Had been due to sail on Monday" tells of a plan that is given up, whose day may have passed.
verb_side(infinitive, _, Verb, Side) :-
    dep(Governor, Relation, Verb),
    lemma(Governor, Lemma),
    (   looks_ahead(Lemma)
    ;   destining_verb(Lemma)
    ;   Relation == acl, verb_group(Verb, _, _, passive, _)
    ),
    !,
    ( verb_group(Governor, past, perfective, _, _) -> Side = nearest ; Side = future ).
verb_side(infinitive, _, Verb, loosely(future)) :-
    dep(Governor, xcomp, Verb),
    lemma(Governor, Lemma),
    requesting_verb(Lemma),
    !.
% "An agreement to buy the bank in January"
verb_side(infinitive, _, Verb, loosely(future)) :-
    dep(Noun, acl, Verb),
    lemma(Noun, Lemma),
    planning_noun(Lemma),
    !.
verb_side(infinitive, _, Verb, loosely(future)) :-
    tense_of(Verb, present),
    !.
verb_side(_, _, Verb, Side) :-
    tense_of(Verb, Tense),
    (   memberchk(Tense, [past, future])
    ->  Side = Tense
    ;   Side = nearest
    ).

%!  looks_behind(+Time) is semidet.
%   Time follows a word such as "since".
looks_behind(Time) :-
    word_before_time(Time, Preposition),
    looks_back(Preposition).

%!  new_date(+Time) is semidet.
%   A plan is moved to Time: "was moved from 6 May to 20 May".
new_date(Time) :-
    word_before_time(Time, Preposition),
    goal_preposition(Preposition),
    time_term(Time, Term),
    Term \= length(_, _),
    time_verb(Time, Verb),
    lemma(Verb, Lemma),
    rescheduling_verb(Lemma),
    \+ ( dep(Verb, obl, Place), time_head(Time, Head), Place < Head, pos(Place, propn),
         dep(Place, case, Case), lower(Case, Form), goal_preposition(Form) ),
    !.

%!  still_to_come(+Time) is semidet.
%   Time lies ahead of the writer: "will open in May", "is due to open in May".
still_to_come(Time) :-
    time_head(Time, Head),
    sentence_of(Head, Sentence),
    root(Sentence, Root),
    ( Verb = Root ; time_verb(Time, Verb) ),
    verb_group(Verb, Form, _, _, _),
    ( Form == future ; Form == present, time_side(Time, future) ),
    !.

%!  time_verb(+Time, -Verb) is semidet.
%!  verb_above(+Word, -Verb) is semidet.
%   Verb is the nearest verb or copular complement above Time or Word.
time_verb(Time, Verb) :-
    time_head(Time, Head),
    verb_above(Head, Verb).

verb_above(Word, Verb) :-
    dep(Governor, _, Word),
    (   verb_group(Governor, _, _, _, _)
    ->  Verb = Governor
    ;   verb_above(Governor, Verb)
    ).

%!  word_before_time(+Time, -Form) is semidet.
%   Form is the word before Time, in lower case.
word_before_time(Time, Form) :-
    time_expression(Time, First, _, _, _),
    Before is First-1,
    lower(Before, Form).

%!  speech_side(+Slot, +Tense, -Side) is det.
%   In a clause on the side Tense, Slot is looked for on this Side of the time of speech.
%   News looks back more often than ahead, and a loose tense only tilts the choice.
speech_side(Slot, _, within) :- slot_cycle(Slot, day), !.
speech_side(quarter(_), Tense, ahead(Lean)) :- !, ( Tense == future -> Lean = 0 ; Lean = -1r5 ).
speech_side(_, nearest, ahead(-1r8)) :- !.
speech_side(_, loosely(past), ahead(-1r3)) :- !.
speech_side(Slot, loosely(future), ahead(1r8)) :- slot_cycle(Slot, week), !.
speech_side(_, loosely(future), ahead(1r4)) :- !.
speech_side(date(_, _), past, ahead(-9r20)) :- !.
speech_side(_, Side, Side).
