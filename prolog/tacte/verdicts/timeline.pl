:- module(tacte_timeline, []).

/** <module> The events of a document, for its timeline

Gives each event with its bounds, and the links that the text states. Python puts them in order.
*/

:- use_module('../reader/ties/order').
:- use_module('../reader/ties/wording').
:- use_module('../reader/ties/ties').
:- use_module('../reader/ties/words').
:- use_module('../english').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/verb_groups').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../options').
:- use_module('../proof').
:- use_module('../reading').
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/roles').
:- use_module('../text').

tacte_requests:request(timeline(Document), Value) :-
    current_option(date, Date),
    current_option(topic, Topic),
    with_document(Document, [date(Date), topic(Topic)], Doc, timeline(Doc, Value)).

timeline(Doc, _{events: Events, links: Links, conflicts: Conflicts}) :-
    findall(Order, ( word_in(Doc, Word), predicate_word(Word), stated_order(Word, Order) ), Orders),
    findall(Word-true, ( member(One-Other, Orders), member(Word, [One, Other]) ), Linked),
    sort(Linked, Sorted),
    list_to_assoc(Sorted, Ordered),
    findall(Entry, entry(Doc, Ordered, Entry), Entries),
    maplist(entry_json, Entries, Events),
    findall(Word-Index, nth0(Index, Entries, entry(Word, _, _)), Numbered),
    group_pairs_by_key(Numbered, Groups),
    list_to_assoc(Groups, Indices),
    findall(Pair, link(Orders, Indices, Pair), Links),
    findall(Conflict, conflict(Entries, Indices, Conflict), Conflicts).

entry(Doc, Ordered, entry(Word, Status, Occasion)) :-
    word_in(Doc, Word),
    (   life_event(Word, _, _)
    ->  Status = happened
    ;   listed(Word, Ordered),
        factuality(Word, Polarity, Mode),
        once(status(Polarity, Mode, Status))
    ),
    known_occasions(Word, Occasions),
    (   Occasions == []
    ->  Occasion = occasion(all, [])
    ;   member(occasion(Guard, All), Occasions),
        (   exclude(doubtful, All, Ties), Ties \== []
        ->  Occasion = occasion(Guard, Ties)
        ;   Occasion = occasion(Guard, All)
        )
    ).

doubtful(_-doubtful).

listed(Word, Ordered) :-
    (   predicate_word(Word)
    ->  once(predicate(Word, _)),
        \+ told_by_governor(Word),
        \+ ( lemma(Word, be), \+ dep(Word, expl, _), \+ dated(Word) ),
        (   dated(Word)
        ->  true
        ;   get_assoc(Word, Ordered, _)
        ->  true
        ;   narrated(Word)
        )
    ;   pos(Word, Pos),
        memberchk(Pos, [noun, propn]),
        (   stated_occasions(Word, [_|_])
        ->  \+ dates_its_verb(Word)
        ;   get_assoc(Word, Ordered, _)
        ),
        event_word(Word)
    ).

% "Failed to reach the pole in 1909" and "began to rain" are one entry each.
told_by_governor(Word) :-
    dep(Governor, xcomp, Word),
    stated_occasions(Word, Own),
    ( Own == [] ; stated_occasions(Governor, Own) ).

% An undated verb counts when a main clause tells of it as something that happens.
narrated(Verb) :-
    pos(Verb, verb),
    (   root(_, Verb)
    ->  \+ dep(Verb, ccomp, _)
    ;   dep(Head, Relation, Verb),
        memberchk(Relation, [conj, ccomp]),
        root(_, Head)
    ),
    \+ lasting(Verb, state),
    \+ tense_of(Verb, present).

dates_its_verb(Noun) :-
    dep(Verb, _, Noun),
    predicate_word(Verb),
    known_occasions(Verb, [occasion(_, Ties)]),
    member(_-Route, Ties),
    memberchk(Route, [part_of(Noun), named_for(Noun)]).

status(neg, Mode, denied) :- status(pos, Mode, _).
status(pos, fact, happened).
status(pos, attributed(_, fact), reported).
status(pos, future, planned).
status(pos, planned, planned).
status(pos, attributed(_, future), planned).

link(Orders, Indices, [From, To]) :-
    member(Earlier-Later, Orders),
    get_assoc(Earlier, Indices, [From]),
    get_assoc(Later, Indices, [To]),
    \+ factuality(Earlier, neg, _),
    \+ factuality(Later, neg, _).

entry_json(entry(Word, Status, occasion(Guard, Routed)), Json) :-
    prove(relied_on(Word, Routed, Ties), Proof),
    !,
    proof_assumptions(Proof, Assumed),
    maplist(step_english, Assumed, Assumptions),
    ties_json(Ties, Timing),
    offsets(Word, Start, End),
    sentence_of(Word, First),
    sentence(_, First, Last),
    offsets(First, Opening, _),
    offsets(Last, _, Closing),
    summary(Word, Name, Summary),
    findall(_{role: Role, name: Who}, participant(Word, Guard, Role, Who), Participants),
    (   place(Word, Guard, Place) -> true ; Place = null ),
    Json = Timing.put(_{start: Start, end: End, sentence: [Opening, Closing], status: Status,
                        name: Name, summary: Summary, participants: Participants, place: Place,
                        assumptions: Assumptions}).

relied_on(_, [], []).
relied_on(Word, [Routed|Others], Ties) :-
    (   (   tie_holds(Word, [Routed], Tie)
        ;   Routed = Tie-doubtful,
            assume(time_belongs(Tie, Word))
        )
    ->  for_each(( sub_term(Time, Tie), integer(Time) ), shown_value(Time, _)),
        Ties = [Tie|Rest]
    ;   Ties = Rest
    ),
    relied_on(Word, Others, Rest).

tacte_proof:phrasing(time_belongs(Tie, Word), [Text, " is the time of ", word(Word)]) :-
    ties_text([Tie], Text).

summary(Word, Name, Summary) :-
    (   life_event(Word, Verb, Person)
    ->  memberchk(Verb-Name, [bear-"was born", die-"died"]),
        name_text(Person, Who),
        atomics_to_string([Who, " ", Name], Summary)
    ;   span_line(Word, Word, Name),
        (   predicate_word(Word)
        ->  clause_span(Word, First, Last),
            span_line(First, Last, Clause),
            with_subject(Word, First, Clause, Summary)
        ;   own_words(Word, First, Last),
            span_line(First, Last, Summary)
        )
    ).

% A relative clause, a participle or a second verb is shown after the subject that it shares.
with_subject(Word, First, Clause, Summary) :-
    (   edge(Word, Relation, Subject),
        memberchk(Relation, [nsubj, nsubj_pass]),
        Subject < First,
        \+ relative_word(Subject)
    ->  name_text(Subject, Who),
        atomics_to_string([Who, " ", Clause], Summary)
    ;   Summary = Clause
    ).

relative_word(Word) :-
    tag(Word, Tag),
    memberchk(Tag, ['WP', 'WDT', 'WRB']).

% A clause without its leading time, and without the clauses beside it.
clause_span(Word, First, Last) :-
    findall(Inner, clause_word(Word, Inner), Words),
    min_list([Word|Words], First),
    max_list([Word|Words], Last).

clause_word(Word, Inner) :-
    dep(Word, Relation, Child),
    \+ memberchk(Relation, [cc, mark, punct, parataxis, advcl]),
    \+ ( Relation == conj, predicate_word(Child) ),
    \+ time_word(Child),
    \+ relative_word(Child),
    (   Child < Word
    ->  \+ memberchk(Relation, [obl, ccomp]),
        descendant(Child, Inner)
    ;   \+ set_off(Child),
        unparted(Child, Inner)
    ),
    \+ pos(Inner, punct).

unparted(Word, Word).
unparted(Word, Inner) :-
    dep(Word, Relation, Child),
    \+ ( Child > Word, Relation \== conj, ( set_off(Child) ; time_word(Child) ) ),
    unparted(Child, Inner).

participant(Word, Guard, Role, Who) :-
    role(Word, Role, Filler),
    memberchk(Role, [subject, object, recipient]),
    \+ rival(Guard, Filler),
    \+ time_word(Filler),
    referent(Filler, Mention),
    name_text(Mention, Who).

place(Word, Guard, Place) :-
    (   role(Word, prep(Preposition), Filler)
    ;   dep(Word, obj, Object),
        dep(Object, nmod, Filler),
        word_preposition(Filler, Preposition)
    ),
    memberchk(Preposition, [in, at, near, off, outside, on, across]),
    \+ rival(Guard, Filler),
    \+ person_name(Filler),
    (   place_span(Filler, First, Last)
    ->  span_line(First, Last, Place)
    ;   name_kind(Filler, place),
        name_text(Filler, Place)
    ).

rival(only(_, Rivals), Word) :- memberchk(Word, Rivals).

name_text(Word, Text) :-
    (   name_span(Word, First, Last)
    ->  true
    ;   own_words(Word, First, End),
        once(( between(Word, End, Last), ( Last == End ; Next is Last+1, time_word(Next) ) ))
    ),
    span_line(First, Last, Text).

span_line(First, Last, Line) :-
    (   Next is Last+1, form(Next, ')'), between(First, Last, Open), form(Open, '(')
    ->  span_text(First, Next, Text)
    ;   span_text(First, Last, Text)
    ),
    one_line(Text, Line).

conflict(Entries, _, _{events: [Index], message: Message}) :-
    nth0(Index, Entries, entry(Word, _, occasion(_, Routed))),
    findall(Tie, ( member(Tie-Route, Routed), sure_route(Route) ), Ties),
    ends_before_it_begins(Ties),
    summary(Word, _, Summary),
    format(string(Message), "\"~w\" ends before it begins", [Summary]).
conflict(Entries, Indices, _{events: [Index, OtherIndex], message: Message}) :-
    findall(Key-Word,
            ( member(entry(Word, Status, _), Entries), event_key(Word, Status, Key) ),
            Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(_-Words, Groups),
    earliest_clash(Words, Word, Other),
    get_assoc(Word, Indices, [Index]),
    get_assoc(Other, Indices, [OtherIndex]),
    maplist(dated_summary, [Word, Other], [One, Two]),
    format(string(Message), "~w cannot be squared with ~w", [One, Two]).

% Only reports about the same thing are compared. A birth and a death count as alike.
event_key(Word, Status, Kind-Name) :-
    memberchk(Status, [happened, reported]),
    dated(Word),
    predicate(Word, Predicate),
    (   memberchk(Predicate, [bear, die]) -> Kind = life ; Kind = Predicate ),
    once(( member(Role, [object, subject]), role(Word, Role, Filler) )),
    referent(Filler, Mention),
    lemma(Mention, Name).

% Each report is held against the first few, so that the work stays linear.
earliest_clash(Words, Word, Other) :-
    member(Other, Words),
    once(( limit(8, member(Word, Words)), Word < Other, irreconcilable(Word, Other) )).

irreconcilable(_, _) :- fail.

dated_summary(Word, Text) :-
    summary(Word, _, Summary),
    findall(Tie, time_tie(Word, Tie), Ties),
    ties_text(Ties, When),
    format(string(Text), "\"~w\" (~w)", [Summary, When]).
