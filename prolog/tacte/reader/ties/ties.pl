:- module(tacte_ties,
          [ time_tie/2,
            sole_time/2,
            dated/1,
            time_word/1,
            time_adjunct/1,
            life_event/3,
            stated_occasions/2,
            known_occasions/2,
            tie_holds/3,
            sure_route/1
          ]).

/** <module> Each event with its time

A tie is within(Time), throughout(Time), between(From, To), before(Time), after(Time), by(Time),
since(Time), begins(Time), ends(Time), except(Time), lasts(Time), recurs(Time) or either(Occasions).
Time is a mention, or one of the terms of relations.pl, such as from_now(Mention).

An occasion is one time that an event happened: occasion(Guard, Ties), each of Ties as Tie-Route.
Guard is `all`, only(Word, Rivals) when the occasion is that of one member of a coordination, or
together(Members) when it cannot be shared out among them.
Route says how the event came by the tie:

| direct         | the phrase modifies it |
| doubtful       | the phrase may as well belong to another word, so it proves nothing |
| shared(Verb)   | the phrase modifies a Verb that it is joined to, and is assumed to cover both |
| bare_years     | two years in brackets, assumed to be those of a life |
| part_of(Event) | it happened in a dated Event: "in a 1997 rematch" |
| named_for(Noun)| the time in "won the 1998 cup" or "in the 2004 season", assumed to be its own |
| counted_from(Event) | it is a given length before or after a dated Event |
| phase(Verb)    | Verb says when it began, ended or took place |
| stamp(From)    | it is what a line of a log tells, whose stamp starts at the word From |
| heading(From)  | it is told under a heading that is a date, assumed to be its own |
*/

:- use_module('../../../../ontology/tie_words').
:- use_module(attachment).
:- use_module(block_times).
:- use_module(coordination).
:- use_module(life_dates).
:- use_module(order).
:- use_module(phrases).
:- use_module('../../../../ontology/time_words').
:- use_module(words).
:- use_module('../factuality/factuality').
:- use_module('../time/mentions').
:- use_module('../verb_groups').
:- use_module('../../proof').
:- use_module('../../text').
:- use_module('../grammar').

:- inlined time_tie/2, sole_time/2, tie_holds/3.
:- dynamic analysed/1, has_times/1, link/3, in_phrase/1, life_link/3.

%!  time_tie(+Event, -Tie) is nondet.
%   Tie holds of Event, a verb, a copula's complement or a noun, on some occasion.
time_tie(Event, Tie) :-
    known_occasions(Event, Occasions),
    member(occasion(_, Ties), Occasions),
    tie_holds(Event, Ties, Tie).

%!  sole_time(+Event, -Time) is nondet.
%   Event has one occasion, which is within Time.
sole_time(Event, Time) :-
    known_occasions(Event, [occasion(all, Ties)]),
    tie_holds(Event, Ties, within(Time)).

%!  dated(+Event) is semidet.
%   Something is said of the time of Event.
dated(Event) :-
    known_occasions(Event, [_|_]).

%!  time_word(+Word) is semidet.
%   Word is part of a time phrase that is tied to an event.
time_word(Word) :-
    analyse(Word),
    in_phrase(Word),
    !.

%!  time_adjunct(+Word) is semidet.
%   The phrase that Word heads is nothing but a time that the ties account for.
time_adjunct(Word) :-
    time_word(Word),
    \+ ( dep(Word, Relation, Child),
         \+ ( dep(Word, cop, _), memberchk(Relation, [nsubj, cop, aux]) ),
         descendant(Child, Inner),
         \+ in_phrase(Inner),
         \+ pos(Inner, punct)
       ).

%!  life_event(+Word, -Verb, -Person) is semidet.
%   Word stands for the birth (`bear`) or death (`die`) that the brackets after Person date.
life_event(Word, Verb, Person) :-
    analyse(Word),
    life_link(Word, Verb, Person).

%!  tie_holds(+Event, +Ties, ?Tie) is nondet.
%   Tie is one of the Ties of an occasion, and its route can be relied on or assumed.
tie_holds(Event, Ties, Tie) :-
    member(Tie-Route, Ties),
    (   Route == direct
    ->  true
    ;   sure_route(Route)
    ->  dated_through(Route, Event)
    ;   Route \== doubtful,
        assume(dated_by(Route, Event))
    ).

%!  sure_route(+Route) is semidet.
%   A tie with this Route needs no assumption.
sure_route(direct).
sure_route(part_of(_)).
sure_route(phase(_)).
sure_route(counted_from(_)).
sure_route(stamp(_)).

dated_through(_, _).

tacte_proof:phrasing(dated_through(part_of(Whole), Event),
                     [word(Event), " has the time of ", word(Whole)]).
tacte_proof:phrasing(dated_through(phase(Verb), _), [word(Verb), " gives its time"]).
tacte_proof:phrasing(dated_through(counted_from(Other), Event),
                     ["the time of ", word(Event), " is counted from that of ", word(Other)]).
tacte_proof:phrasing(dated_through(stamp(_), Event), [word(Event), " has the time of its line"]).
tacte_proof:phrasing(dated_by(heading(_), Event), [word(Event), " has the date of its heading"]).
tacte_proof:phrasing(dated_by(shared(Verb), Event),
                     [word(Event), " has the same time as ", word(Verb)]).
tacte_proof:phrasing(dated_by(named_for(Noun), Event),
                     [word(Event), " has the time in ", phrase(Noun)]).
tacte_proof:phrasing(dated_by(bare_years, _),
                     ["the years in brackets are those of birth and death"]).

analyse(Word) :-
    sentence_of(Word, Sentence),
    (   analysed(Sentence)
    ->  true
    ;   remember(Sentence, analysed(Sentence)),
        sentence(_, Sentence, Last),
        (   between(Sentence, Last, First), time_mention(_, First, _)
        ->  remember(Sentence, has_times(Sentence)),
            time_phrases(Sentence, Phrases),
            forall(life_dates(Sentence, Date), link_life_date(Date)),
            forall(member(Phrase, Phrases), link_phrase(Phrase))
        ;   true
        )
    ).

link_life_date(life_date(Word, Verb, Person, Time, Route)) :-
    remember(Word, life_link(Word, Verb, Person)),
    remember(Word, link(Word, time_phrase(Word, Word, Word, [[within(Time)]]), Route)).

link_phrase(Phrase) :-
    Phrase = time_phrase(First, Last, Head, Occasions),
    (   Before is First-1,
        between(Before, Last, Word),
        life_link(Word, _, _)
    ->  Links = [life]
    ;   findall(link(Event, Phrase, Route), attached(Phrase, Event, Route), Links),
        forall(member(Link, Links), remember(Head, Link)),
        forall(when_clause(Last, Occasions, Event, Time),
               remember(Head, link(Event, time_phrase(First, Last, Head, [[within(Time)]]), when)))
    ),
    forall(( Links \== [], between(First, Last, Inside) ), remember(Head, in_phrase(Inside))).

% "In 1997, when he bit"
when_clause(Last, [Ties], Event, Time) :-
    member(Gap, [[], [',']]),
    length(Gap, Length),
    When is Last+Length+1,
    word_is(When, time_relative),
    words_between(Last, When, Gap),
    dep(Event, _, When),
    Event > When,
    last(Ties, Tie),
    ( Tie = within(Time) ; Tie = ends(Time) ; Tie = since(Time) ; Tie = except(Time) ).

%!  stated_occasions(+Event, -Occasions) is det.
%   What the phrases that modify Event say of its time. A hypothesis claims all of it.
stated_occasions(Event, Occasions) :-
    analyse(Event),
    (   link(Event, _, _)
    ->  memo(Event, linked_occasions(Event, Occasions))
    ;   Occasions = []
    ).

linked_occasions(Event, Occasions) :-
    findall(Phrase-Route, ( link(Event, Phrase, Route), Route \== when ), Links),
    exclude(is_shared, Links, Own),
    (   ( Own \== [] ; whole_event(Event, _, _) )
    ->  phrase_occasions(Event, Own, Occasions)
    ;   phrase_occasions(Event, Links, Occasions)
    ).

is_shared(_-shared(_)).

%!  known_occasions(+Event, -Occasions) is det.
%   The stated occasions of Event. When there is at most one, what the rest of the sentence implies
%   is added to it. An event with no time may have that of its line's stamp or its heading.
known_occasions(Event, Occasions) :-
    stated_occasions(Event, Stated),
    sentence_of(Event, Sentence),
    ( has_times(Sentence) -> findall(Tie, implied_tie(Event, Tie), Implied) ; Implied = [] ),
    (   Stated-Implied == []-[], block_time(Event, Time, Route)
    ->  Occasions = [occasion(all, [within(Time)-Route])]
    ;   ( Implied == [] ; restarted(Implied) )
    ->  Occasions = Stated
    ;   Stated == []
    ->  Occasions = [occasion(all, Implied)]
    ;   Stated = [occasion(all, Ties)]
    ->  append(Ties, Implied, All),
        Occasions = [occasion(all, All)]
    ;   Occasions = Stated
    ).

restarted(Ties) :-
    member(Kind, [begins, ends]),
    findall(Tie, ( member(Tie-_, Ties), functor(Tie, Kind, 1) ), [_, _|_]).

implied_tie(Event, within(Time)-direct) :-
    link(Event, time_phrase(_, _, _, [[within(Time)]]), when).
implied_tie(Event, Tie-Route) :-
    whole_event(Event, Route, Tie).
implied_tie(Verb, within(Time)-named_for(Object)) :-
    \+ link(Verb, _, _),
    edge(Verb, obj, Object),
    sole_ties(Object, [within(Time)-direct]),
    lemma(Verb, Lemma),
    dated_by_object(Lemma).
implied_tie(Verb, within(Time)-named_for(Cause)) :-
    \+ link(Verb, _, _),
    member(Relation, [nsubj, obl_agent]),
    edge(Verb, Relation, Cause),
    sole_ties(Cause, [within(Time)-direct]),
    lemma(Verb, Lemma),
    immediate_verb(Lemma),
    event_word(Cause).
implied_tie(Event, within(moved(Time, Side, Length))-counted_from(Other)) :-
    \+ link(Event, _, _),
    (   measured_order(Event, Length, Side, Other)
    ;   dep(Other, advcl, Event),
        measured_order(Other, Length, Opposite, Event),
        select(Opposite, [before, after], [Side])
    ),
    gap_length(Length, _, duration(_, _, exact)),
    sole_ties(Other, [within(Time)-direct]),
    integer(Time),
    factuality(Other, pos, _).
% "When the mill closed in 1982, the town lost its employer"
implied_tie(Verb, within(Time)-shared(Clause)) :-
    \+ link(Verb, _, _),
    dep(Verb, advcl, Clause),
    dep(Clause, _, When), word_is(When, time_relative),
    sole_ties(Clause, [within(Time)-direct]),
    tense_of(Verb, past), aspect_of(Verb, none),
    \+ ( dep(Verb, advmod, Adverb), lower(Adverb, Form), sequence_word(Form) ).
% "Moved to Lisbon in 1990 and lived there until 1998"
implied_tie(Verb, begins(Time)-shared(Entry)) :-
    dep(Entry, conj, Verb),
    sole_ties(Verb, [ends(_)-direct]),
    lasting(Verb, _),
    verb_name(Entry, Name), entering_verb(Name),
    sole_ties(Entry, [within(Time)-direct]),
    \+ dep(Verb, nsubj, _),
    \+ ( complement(Entry, _), complement(Verb, Own), \+ pos(Own, pron) ),
    \+ ( dep(Verb, advmod, Adverb), lower(Adverb, Form), sequence_word(Form) ).
% "Runs for ten weeks, starting on 6 January"
implied_tie(Verb, Tie-phase(Participle)) :-
    dep(Verb, advcl, Participle), tag(Participle, 'VBG'), \+ dep(Participle, mark, _),
    sole_ties(Participle, [Stated-direct]), bare_verb(Participle), lasting(Verb, _),
    phase(Participle, Phase), Phase \== lasts, phase_tie(Phase, Stated, Tie).
implied_tie(Noun, Tie-part_of(Verb)) :-
    dep(Verb, obj, Noun),
    sole_ties(Verb, Ties),
    lemma(Verb, Lemma),
    dates_object(Lemma),
    \+ link(Noun, _, _),
    event_word(Noun),
    member(Tie-direct, Ties).
implied_tie(Event, Tie-phase(Verb)) :-
    phase_of(Event, Verb, Phase),
    sole_ties(Verb, Ties),
    factuality(Verb, pos, Mode),
    ( memberchk(Mode, [fact, future]) -> true ; Mode = attributed(_, _) ),
    member(Stated-direct, Ties),
    phase_tie(Phase, Stated, Tie).

sole_ties(Word, Ties) :-
    link(Word, _, Route),
    Route \= shared(_),
    !,
    stated_occasions(Word, [occasion(all, Ties)]).

% Event happened in Whole, which has a time.
whole_event(Event, Route, Tie) :-
    ( Governor = Event ; dep(Governor, obj, Event) ),
    dep(Governor, Relation, Whole),
    memberchk(Relation, [obl, nmod]),
    sole_ties(Whole, Ties),
    dep(Whole, case, Case),
    (   word_is(Case, in_the_course) -> true ; word_is(Case, before_day), Whole < Event ),
    \+ ( word_is(Case, inside), Whole > Event, lemma(Event, Lemma), topic_verb(Lemma) ),
    (   event_word(Whole)
    ->  Route = part_of(Whole)
    ;   ( word_is(Case, during) ; lemma(Whole, Noun), spell_noun(Noun) )
    ->  Route = named_for(Whole)
    ),
    setting_of(Governor, Case, Event),
    ( predicate_word(Event) -> true ; event_word(Event) ),
    (   Ties = [begins(From)-direct, ends(To)-direct]
    ->  Tie = between(From, To)
    ;   Ties = [Tie-direct],
        ( Tie = within(_) ; Tie = between(_, _) )
    ).

% In "celebrated her victory in the election", the victory was in the election.
setting_of(Governor, Preposition, Event) :-
    Before is Preposition-1,
    (   dep(Governor, obj, Before),
        event_word(Before),
        \+ ( verb_name(Governor, Verb), concurrent_verb(Verb) )
    ->  Event = Before
    ;   Event = Governor
    ).

% Verb tells of a phase of Event.
phase_of(Event, Verb, Phase) :-
    edge(Verb, Relation, Event),
    (   memberchk(Relation, [nsubj, nsubj_pass])
    ->  without_complement(Verb),
        \+ ( dep(First, conj, Verb), \+ dep(Verb, Relation, Event), phase(First, _),
             \+ without_complement(First) )
    ;   memberchk(Relation, [obj, xcomp]),
        \+ idiom_part(Verb, Event)
    ),
    (   phase(Verb, Phase)
    ->  true
    ;   dep(Verb, cop, _),
        link(Verb, time_phrase(_, _, Verb, _), direct)
    ->  Phase = occurs
    ).
% "Started teaching in 1970 and stopped in 1990", or "and taught until 1990"
phase_of(Event, Verb, Phase) :-
    dep(Start, Relation, Event),
    memberchk(Relation, [xcomp, obj]),
    ( dep(Start, conj, Verb) ; dep(Event, conj, Verb) ),
    phase(Start, begins),
    bare_verb(Verb),
    (   phase(Verb, Phase)
    ->  true
    ;   lemma(Verb, Lemma), lemma(Event, Lemma)
    ->  Phase = lasts
    ).

bare_verb(Verb) :-
    \+ dep(Verb, nsubj, _),
    without_complement(Verb).

without_complement(Verb) :-
    \+ ( dep(Verb, Relation, Complement),
         memberchk(Relation, [obj, xcomp]),
         \+ time_word(Complement),
         \+ idiom_part(Verb, Complement)
       ).

phase_tie(begins, within(Time), begins(Time)).
phase_tie(ends,   within(Time), ends(Time)).
phase_tie(lasts,  Tie,          Tie).
phase_tie(occurs, Tie,          Tie).
