:- module(tacte_time_story,
          [ genre/3, goes_forward/1, moves_story/2, in_passing/1, told_in_turn/2, continuity/3,
            story_side/4, next_named/2, lost_its_place/2, from_an_event/1
          ]).

/** <module> How the time of a story moves */

:- use_module(expressions).
:- use_module(placing).
:- use_module(tense).
:- use_module('../../../../ontology/anchoring').
:- use_module('../../../../ontology/tie_words').
:- use_module('../../theories/time/values').
:- use_module('../grammar').
:- use_module('../verb_groups').
:- use_module('../../text').

%!  genre(+Times, +Dated, -Genre) is det.
%   Genre is `news` or `narrative`. News has a date of its own and counts from it, with "yesterday"
%   and "on Monday"; a narrative names its years.
genre(Times, Dated, Genre) :-
    foldl(weigh_genre, Times, 0, Balance),
    (   Dated == true, Balance >= 0
    ->  Genre = news
    ;   Genre = narrative
    ).

weigh_genre(Time, Before, After) :-
    time_term(Time, Term),
    term_needs(Term, Need),
    (   ( member(Mark, [quoted, tag_only, nowadays]), time_marked(Time, Mark) )
    ->  After = Before
    ;   ( Need == speech ; Need = slot(weekday(_)) ; time_marked(Time, dateline) )
    ->  After is Before+8
    ;   Need == nothing, term_grain(Term, _)
    ->  After is Before-1
    ;   After = Before
    ).

%!  goes_forward(+Term) is semidet.
%   Term is a step on from the last time of the story: "the next day", "two years later".
goes_forward(step(1, _, previous)).
goes_forward(shift(1, _, previous)).
goes_forward(step_slot(1, _, previous)).

%!  moves_story(+Genre, +Time) is semidet.
%   What follows Time happens around it, since it is not mentioned in passing.
moves_story(Genre, Time) :-
    time_term(Time, Term),
    term_grain(Term, Grain),
    finer_grain(Grain, decade),
    \+ ( member(Mark, [quoted, tag_only, nowadays]), time_marked(Time, Mark) ),
    \+ word_before_time(Time, '('),
    \+ ( Genre == narrative, glances_away(Term) ),
    \+ compares_years(Term),
    \+ sub_term(any(_), Term),
    (   finer_grain(Grain, month)
    ->  true
    ;   \+ aside(Time, Grain)
    ).

% "Up from 5% a year ago" leaves a report where it was.
compares_years(shift(-1, length([1-year], exact), _)).
compares_years(step(-4, quarter, _)).
compares_years(step(-12, month, _)).

glances_away(shift(-1, _, _)).
glances_away(step(-1, _, previous)).
glances_away(Term) :- term_needs(Term, speech).

aside(Time, _) :-
    looks_behind(Time).
aside(Time, Grain) :-
    time_verb(Time, Verb),
    (   dep(_, Relation, Verb), memberchk(Relation, [acl, acl_relcl])
    ;   time_head(Time, Head),
        dep(_, Relation, Head),
        memberchk(Relation, [compound, nummod, amod, nmod_poss, nmod]),
        \+ ends_main_clause(Time, Head, Verb)
    ;   Grain == year, only_foreseen(Time, Verb)
    ).

% Parsers hang the year of "led the team to a title in 1978" from "title".
ends_main_clause(Time, Head, Verb) :-
    time_expression(Time, First, _, _, _),
    word_is(First-1, inside),
    root(_, Verb), Verb < Head,
    Next is Head+1, pos(Next, punct).

only_foreseen(Time, _) :-
    word_before_time(Time, Preposition),
    foreseeing_preposition(Preposition),
    \+ ( deadline_preposition(Preposition), time_side(Time, past) ).
only_foreseen(_, Verb) :-
    verb_group(Verb, Form, _, _, _),
    memberchk(Form, [infinitive, none, future]).

%!  in_passing(+Time) is semidet.
%   The story glances at Time, and what it tells next does not follow on from it: "signed a lease
%   that expires on 30 April", "set the trial for 9 September".
in_passing(Time) :-
    looks_behind(Time),
    !.
in_passing(Time) :-
    word_before_time(Time, Preposition),
    foreseeing_preposition(Preposition),
    \+ deadline_preposition(Preposition),
    !.
in_passing(Time) :-
    time_side(Time, Side),
    time_verb(Time, Verb),
    sentence_of(Verb, Sentence),
    root(Sentence, Root),
    verb_group(Root, past, Aspect, _, _),
    (   memberchk(Side, [future, loosely(future)])
    ;   dep(First, conj, Verb), dep(_, ccomp, First), verb_group(First, _, perfective, _, _)
    ;   dep(_, Relation, Verb), memberchk(Relation, [acl, acl_relcl, ccomp]),
        \+ ( Relation == ccomp, tag(Verb, 'VBN'), \+ dep(Verb, aux, _), \+ dep(Verb, aux_pass, _) ),
        \+ ( verb_group(Verb, past, none, _, _), Relation \== acl,
             ( Verb > Root ; Relation == ccomp ),
             \+ dates_main_verb_too(Time, Root) )
    ;   Verb \== Root, Aspect == none, verb_group(Verb, past, perfective, _, _)
    ;   time_head(Time, Head), dep(_, Relation, Head), memberchk(Relation, [compound, nmod_poss])
    ;   time_head(Time, Head), dep(_, nmod, Head), dates_main_verb_too(Time, Verb)
    ),
    !.

dates_main_verb_too(Time, Verb) :-
    member(Step, [-1, 1]),
    Other is Time+Step,
    time_term(Other, Term),
    term_grain(Term, _),
    time_head(Other, Head),
    dep(Verb, _, Head).

%!  told_in_turn(+Earlier, +Time) is semidet.
%   Two times date verbs that "and" joins, so the second is no earlier than the first.
told_in_turn(Earlier, Time) :-
    time_verb(Earlier, Verb),
    time_verb(Time, Later),
    dep(First, conj, Later),
    ( First == Verb ; dep(First, conj, Verb), Verb < Later ),
    verb_group(Later, _, none, _, _),
    !.

%!  continuity(+Earlier, +Time, -Certainty) is det.
%   How safely "two years later" counts from Earlier. It is `sure` only when Earlier dates the
%   last thing that the story told.
continuity(Earlier, Time, Certainty) :-
    (   ( time_marked(Time, definite) ; \+ sentences_apart(Earlier, Time, 1)
        ; lost_its_place(Earlier, Time)
        )
    ->  Certainty = doubtful
    ;   forall(( between(Earlier, Time, Other), Other > Earlier, Other < Time ), in_passing(Other)),
        time_verb(Earlier, Verb),
        time_verb(Time, Own),
        \+ ( told(Earlier, Time, Between), Between > Verb, Between < Own,
             \+ ( lemma(Between, Lemma), interim_verb(Lemma) ) )
    ->  (   Earlier =:= Time-1, told(Earlier, Time, Verb), \+ time_marked(Earlier, closes(_)),
            \+ ( told(Earlier, Time, Between), Between > Verb, Between < Own )
        ->  Certainty = sure
        ;   Certainty = likely
        )
    ;   time_term(Time, Term), sub_term(step(0, _, _), Term),       % "that day" is the only one
        document_of(Time, Doc), time_number(Earlier, Doc, 1), Time =:= Earlier+1
    ->  Certainty = likely
    ;   Certainty = doubtful
    ).

%!  lost_its_place(+Earlier, +Time) is semidet.
%   Between the two times, the story went to one that counts from an event: "two days before the
%   vote", "the evening before admission".
lost_its_place(Earlier, Time) :-
    Before is Time-1,
    ( Other = Earlier ; Other = Before, sentences_apart(Before, Time, 0) ),
    time_marked(Other, qualified),
    time_term(Other, Term),
    ( term_needs(Term, previous) ; Term = bare(part_of_day(_)) ),
    !.
lost_its_place(Earlier, Time) :-
    Length is Time-1,
    Length > Earlier,
    from_an_event(Length),
    \+ sentences_apart(Earlier, Length, 0),
    time_verb(Length, Verb),
    root(_, Verb),
    verb_group(Verb, past, none, _, _).

%!  from_an_event(+Time) is semidet.
%   Time is the length in "two days after the vote".
from_an_event(Time) :-
    time_expression(Time, _, Last, length(_, _), _),
    Next is Last+1,
    lower(Next, Form),
    ordering_word(Form, _).

% Verb heads a main clause in the sentence of either time.
told(Earlier, Later, Verb) :-
    member(Time, [Earlier, Later]),
    time_head(Time, Head),
    sentence_of(Head, Sentence),
    root(Sentence, Root),
    (   Verb = Root
    ;   dep(Root, conj, Verb)
    ).

%!  story_side(+Cycle, +Other, +Time, -Side) is det.
%   The bare Time lies on this Side of Other. A story mostly moves forward.
story_side(day, Other, Time, Side) :-
    !,
    ( past_midnight(Other, Time) -> Side = future ; Side = within ).
story_side(_, _, Time, past) :- looks_behind(Time), !.
story_side(_, Other, Time, future) :- told_in_turn(Other, Time), !.
story_side(year, Other, Time, Side) :- same_year(Other, Time, Side), !.
story_side(_, _, _, ahead(1r12)).

past_midnight(Other, Time) :-
    likely_value(Other, interval(calendar, Start, _, Grain)),
    finer_grain(Grain, part_of_day),
    Start mod 86400 >= 18*3600,
    time_term(Time, bare(clock(Hour, _, _))),
    Hour < 7,
    \+ time_marked(Time, twelve_hour),
    \+ ( time_verb(Time, Verb), verb_group(Verb, _, perfective, _, _) ).

% The story crosses New Year only when the next date that names its year bears that out.
same_year(Other, Time, Side) :-
    likely_value(Other, Reference),
    time_term(Time, Term),
    placed(Term, Reference, ahead(1r12), Value),
    Value = interval(calendar, _, _, Grain),
    Grain \== season,
    value_date(Reference, date(Year, _, _)),
    value_date(Value, date(Guess, _, _)),
    Guess \== Year,
    next_named(Time, Next),
    (   Guess < Year
    ->  \+ ( time_verb(Time, Verb), verb_group(Verb, _, perfective, _, _) ),
        shifted_value(Value, 1, year, Later),
        surely_before(Later, Next),
        Side = future
    ;   value_date(Next, date(Year, _, _)),
        Side = past
    ).

%!  next_named(+Time, -Value) is semidet.
%   Value is that of the next time that names its year and moves the story.
next_named(Time, Value) :-
    between(1, 15, Ahead),
    Next is Time+Ahead,
    time_term(Next, Term),
    term_needs(Term, nothing),
    moves_story(narrative, Next),
    !,
    placed(Term, none, nearest, Value).
