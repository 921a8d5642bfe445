:- module(tacte_time_coordination, [phrase_occasions/3]).

/** <module> Which time goes with which member of a coordination

"In Dublin in 2001 and in Madrid in 2005" and "born in 1950 and 1962 respectively" give one verb
two occasions, each for one member alone. "In Lisbon and Porto for eight years" holds only of the
members together.
*/

:- use_module('../../../../ontology/time_words').
:- use_module(words).
:- use_module('../../text').
:- use_module('../grammar').
:- use_module('../time/mentions').
:- use_module('../../theories/time/values').

%!  phrase_occasions(+Event, +Links, -Occasions) is det.
%   Occasions are what the phrases of Links, each as Phrase-Route, say together of Event.
phrase_occasions(_, [], []) :- !.
phrase_occasions(Event, Links, Occasions) :-
    gapped_members(Event, Links, Members),
    !,
    findall(occasion(only(Member, Rivals), Ties),
            ( member(Link, Links),
              member_before(Event, Link, Member),
              exclude(==(Member), Members, Rivals),
              link_ties(Event, Link, Ties)
            ),
            Occasions).
phrase_occasions(Event, Links, Occasions) :-
    findall(Ties, joint_ties(Links, Event, [], Ties), Lists),
    (   Lists = [_, _|_],
        ( coordinated(Event, Members) ; in_order(Event), Members = [Event] )
    ->  paired(Event, Members, Lists, Occasions)
    ;   Lists = [Ties],
        member(Tie-_, Ties),
        memberchk(Tie, [begins(_), ends(_), since(_), lasts(_)]),
        coordinated(Event, Members),
        Members = [First|_],
        \+ subject(Event, First)
    ->  Occasions = [occasion(together(Members), Ties)]
    ;   findall(occasion(all, Ties), member(Ties, Lists), Occasions)
    ).

% Only the first list is spread over occasions. A later phrase that cannot be true with the earlier
% ones belongs to some other word.
joint_ties([], _, Ties, Ties).
joint_ties([Phrase-Route|Links], Event, Earlier, Ties) :-
    (   Earlier \== [],
        Phrase = time_phrase(_, _, _, [_, _|_])
    ->  findall(Tie, ( link_ties(Event, Phrase-doubtful, Some), member(Tie, Some) ), Own)
    ;   link_ties(Event, Phrase-Route, Read),
        (   at_odds(Earlier, Read, Phrase)
        ->  findall(Tie-doubtful, member(Tie-_, Read), Own)
        ;   Own = Read
        )
    ),
    append(Earlier, Own, Longer),
    joint_ties(Links, Event, Longer, Ties).

at_odds(Earlier, Later, time_phrase(First, _, _, _)) :-
    member(within(One)-_, Earlier),
    member(within(Other)-_, Later),
    integer(One),
    integer(Other),
    sure_time_value(One, Value),
    sure_time_value(Other, OtherValue),
    (   surely_apart(Value, OtherValue)
    ->  true
    ;   time_mention(One, _, Last), Last < First-1, second_date(Value, OtherValue)
    ).

% "Yesterday ... in 2021", "on Monday ... in March": who has named a near day adds no month or year.
second_date(interval(Frame, _, _, day), interval(_, _, _, Grain)) :-
    ( Frame == week -> true ; Frame = speech(_) ),
    memberchk(Grain, [month, year]).

link_ties(Event, time_phrase(First, _, _, Occasions)-Route, Ties) :-
    member(Read, Occasions),
    findall(Tie-Route, ( member(Written, Read), event_tie(Written, First, Event, Tie) ), Ties).

% One who lived somewhere "between 1990 and 1998" lived there from the one to the other.
event_tie(between(From, To), First, Event, Tie) :-
    word_is(First, between),
    lasting(Event, _),
    Before is First-1,
    \+ ( lemma(Before, Lemma), interruption_word(Lemma) ),
    !,
    member(Tie, [begins(From), ends(To)]).
event_tie(begins(Time), _, Event, within(Time)) :-
    gives_origin(Event),
    !.
event_tie(Tie, _, _, Tie).

% A conjunct of something before the first time comes after it.
gapped_members(Event, Links, Members) :-
    member(time_phrase(First, Last, _, _)-_, Links),
    First > Event,
    !,
    findall(Conjunct, late_conjunct(Event, Last, Links, Conjunct), Conjuncts),
    Conjuncts \== [],
    findall(Member, ( member(Link, Links), member_before(Event, Link, Member) ), Dated),
    append(Dated, Conjuncts, All),
    sort(All, Members).

late_conjunct(Event, After, Links, Conjunct) :-
    own_word(Event, Governor),
    Governor =< After,
    dep(Governor, conj, Conjunct),
    Conjunct > After,
    \+ predicate_word(Conjunct),
    \+ ( member(time_phrase(First, Last, _, _)-_, Links), between(First, Last, Conjunct) ).

% The words of Event's clause, outside those of the clauses in it.
own_word(Event, Event).
own_word(Event, Word) :-
    dep(Event, _, Child),
    \+ predicate_word(Child),
    own_word(Child, Word).

member_before(Event, time_phrase(First, _, _, _)-_, Member) :-
    Before is First-1,
    (   (   Before =< Event
        ;   pos(Before, pron)
        ;   once(gapped_subject(Event, Other)), Before < Other
        ),
        subject(Event, Subject)
    ->  Member = Subject
    ;   pos(Before, punct)
    ->  Member is Before-1
    ;   Member = Before
    ).

subject(Event, Subject) :-
    edge(Event, Relation, Subject),
    memberchk(Relation, [nsubj, nsubj_pass]).

coordinated(Event, [First|Others]) :-
    edge(Event, Relation, First),
    memberchk(Relation, [nsubj, nsubj_pass, obj, obl, obl_agent, nmod]),
    \+ time_at(First, _),
    findall(Other, dep(First, conj, Other), Others),
    Others \== [].

paired(Event, Members, Lists, Occasions) :-
    (   same_length(Members, Lists),
        in_order(Event)
    ->  pairs_keys_values(Pairs, Members, Lists),
        findall(occasion(only(Member, Rivals), Ties),
                ( member(Member-Ties, Pairs), exclude(==(Member), Members, Rivals) ),
                Occasions)
    ;   findall(occasion(together(Members), Ties), member(Ties, Lists), Occasions)
    ).

in_order(Event) :-
    sentence_lemma(Event, Word, _),
    word_is(Word, pairing),
    !.
