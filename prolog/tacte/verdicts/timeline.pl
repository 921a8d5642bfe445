:- module(tacte_timeline, []).

/** <module> The events of a document, for its timeline

Gives each event with its bounds, and the links that the text states. Python puts them in order.
Unlike a proof, a timeline takes the best guess at a time, and lists it as an assumption.

An entry is a dict. Its `word` is the head of its words, and `span` is First-Last. Its `ties` are
resolved as dates.pl describes, on the grounds that are `assumed`. Its `node` is its statement in
the sentence's meaning, or `none`.
*/

:- use_module('../options').
:- use_module('../reader/ties/order').
:- use_module('../reader/ties/words').
:- use_module('../reader/reading').
:- use_module('../reader/verb_groups').
:- use_module('../requests', []).
:- use_module('../text').
:- use_module(timeline/conflicts).
:- use_module(timeline/dates).
:- use_module(timeline/entries).
:- use_module(timeline/namesakes).
:- use_module(timeline/naming).

tacte_requests:request(timeline(Document), Value) :-
    current_option(date, Date),
    current_option(topic, Topic),
    with_document(Document, [date(Date), topic(Topic)], Doc, timeline(Doc, Value)).

timeline(Doc, _{events: Events, links: Links, conflicts: Conflicts}) :-
    findall(Entry, ( sentence(Doc, Sentence, _), sentence_entry(Sentence, Entry) ), Found),
    name_index(Doc, Found, Names),
    foldl(counted_from_events(Names), Found, Dated, none, _),
    stated_links(Dated, Names, Orders),
    findall(Word-linked, ( member(One-Other, Orders), member(Word, [One, Other]) ), Linked),
    sort(Linked, Sorted),
    list_to_assoc(Sorted, Ordered),
    include(worth_listing(Ordered), Dated, Entries),
    maplist(entry_json, Entries, Events),
    findall(Word-Index, ( nth0(Index, Entries, Entry), get_dict(word, Entry, Word) ), Numbered),
    keyed(Numbered, Indices),
    findall([From, To],
            (   member(Earlier-Later, Orders),
                get_assoc(Earlier, Indices, [From]),
                get_assoc(Later, Indices, [To])
            ),
            Links),
    conflicts(Entries, Conflicts).

keyed(Pairs, Assoc) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    list_to_assoc(Groups, Assoc).

worth_listing(Ordered, Entry) :-
    (   Entry.told == true
    ;   placed(Entry.ties)
    ;   get_assoc(Entry.word, Ordered, _)
    ),
    !.

% "After the repair" is after the entry that tells of repairing. Two events with no date are linked
% only if both would be listed anyway.
stated_links(Entries, Names, Orders) :-
    findall(Word-Entry, ( member(Entry, Entries), get_dict(word, Entry, Word) ), Pairs),
    keyed(Pairs, ByWord),
    findall(Order,
            (   member(Word-_, Pairs),
                ( stated_order(Word, Stated) ; told_next(ByWord, Word, Stated) ),
                linked(Stated, Names, ByWord, Order)
            ),
            All),
    sort(All, Orders).

% "Searched the garage on 8 July and found the gun."
told_next(ByWord, Word, Earlier-Word) :-
    dep(_, conj, Word),
    \+ dep(Word, nsubj, _),
    \+ dep(Word, nsubj_pass, _),
    verb_group(Word, Form, none, _, _),
    memberchk(Form, [past, pastpart]),
    \+ lasting(Word, _),
    get_assoc(Word, ByWord, [Entry]),
    \+ placed(Entry.ties),
    clause_before(Word, Earlier),
    get_assoc(Earlier, ByWord, [Dated]),
    Dated.ties = [within(_)].
% "The railway's arrival in 1846 halved traffic."
told_next(ByWord, Word, Cause-Word) :-
    dep(Word, nsubj, Cause),
    get_assoc(Cause, ByWord, [Dated]),
    Dated.ties = [within(_)],
    verb_group(Word, past, none, _, _),
    pos(Word, verb),
    \+ lasting(Word, _),
    get_assoc(Word, ByWord, [Entry]),
    \+ placed(Entry.ties).

linked(One-Other, Names, ByWord, Order) :-
    maplist(entry_at(Names, ByWord), [One, Other], [Earlier, Later]),
    Earlier.word \== Later.word,
    Earlier.status \== denied,
    Later.status \== denied,
    once(( Earlier.told == true, Later.told == true ; placed(Earlier.ties) ; placed(Later.ties) )),
    Order = Earlier.word-Later.word.

entry_at(Names, ByWord, Word, Entry) :-
    (   get_assoc(Word, ByWord, [Own]), placed(Own.ties)
    ->  Entry = Own
    ;   namesake(Names, Word, Named)
    ->  Entry = Named
    ;   get_assoc(Word, ByWord, [Entry]),
        \+ pos(Word, noun)
    ).

entry_json(Entry, Json) :-
    ties_json(Entry.ties, Timing),
    (   Entry.span = Word-Word, placed(Entry.ties)
    ->  naming_words(Word, First-Last)
    ;   First-Last = Entry.span
    ),
    offsets(First, Start, _),
    offsets(Last, _, End),
    sentence_of(First, Sentence),
    sentence_of(Last, Final),
    sentence(_, Final, Closing),
    offsets(Sentence, From, _),
    offsets(Closing, _, To),
    findall(_{role: Role, name: Name}, member(party(Role, _, Name), Entry.parties), Participants),
    Json = Timing.put(_{start: Start, end: End, sentence: [From, To], status: Entry.status,
                        summary: Entry.summary, participants: Participants, place: Entry.place,
                        assumptions: Entry.assumed}).
