:- module(tacte_time_story, [genre/3, moves_story/2, told_in_turn/2, continuity/3]).

/** <module> How the time of a story moves */

:- use_module(expressions).
:- use_module(placing).
:- use_module(tense).
:- use_module('../../theories/time/values').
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
    word_before_time(Time, in),
    root(_, Verb), Verb < Head,
    Next is Head+1, pos(Next, punct).

only_foreseen(Time, _) :-
    word_before_time(Time, Preposition),
    memberchk(Preposition, [for, until, than]).
only_foreseen(_, Verb) :-
    verb_group(Verb, Form, _, _, _),
    memberchk(Form, [infinitive, none, future]).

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
    (   ( time_marked(Time, definite) ; \+ sentences_apart(Earlier, Time, 1) )
    ->  Certainty = doubtful
    ;   Earlier =:= Time-1,
        time_verb(Earlier, Verb),
        time_verb(Time, Own),
        \+ ( told(Earlier, Time, Other), Other > Verb, Other < Own )
    ->  (   told(Earlier, Time, Verb), \+ time_marked(Earlier, closes(_))
        ->  Certainty = sure
        ;   Certainty = likely
        )
    ;   Certainty = doubtful
    ).

% Verb heads a main clause in the sentence of either time.
told(Earlier, Later, Verb) :-
    member(Time, [Earlier, Later]),
    time_head(Time, Head),
    sentence_of(Head, Sentence),
    root(Sentence, Root),
    (   Verb = Root
    ;   dep(Root, conj, Verb)
    ).
