:- module(tacte_timeline_conflicts, [conflicts/2]).

/** <module> Dates of a timeline that cannot all be right */

:- use_module('../../../../ontology/occasions').
:- use_module('../../reader/mentions/names').
:- use_module('../../reader/ties/ties').
:- use_module('../../reader/ties/words').
:- use_module('../../text').
:- use_module(dates).

%!  conflicts(+Entries, -Conflicts) is det.
%   Each conflict has a `message`, and the indices of its `events`.
conflicts(Entries, Conflicts) :-
    findall(Index-Entry, nth0(Index, Entries, Entry), Numbered),
    findall(Conflict, conflict(Numbered, Conflict), Conflicts).

conflict(Numbered, _{events: [Index], message: Message}) :-
    member(Index-Entry, Numbered),
    Entry.assumed == [],
    ends_before_it_begins(Entry.ties),
    format(string(Message), "\"~w\" ends before it begins", [Entry.summary]).
conflict(Numbered, _{events: [Index, OtherIndex], message: Message}) :-
    findall(Who-(Verb-Report), ( member(Report, Numbered), befalls(Report, Verb, Who) ), Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(_-Reports, Groups),
    member(OtherVerb-(OtherIndex-Other), Reports),
    % Each report is held against the first few, so that the work stays linear.
    once(( limit(8, member(Verb-(Index-Entry), Reports)),
           Index < OtherIndex,
           irreconcilable(Verb-Entry, OtherVerb-Other) )),
    maplist(dated_summary, [Entry, Other], [One, Two]),
    format(string(Message), "~w cannot be squared with ~w", [One, Two]).

% The entry tells of what happens only once to Who: a name, or one mention in the text.
befalls(_-Entry, Verb, Who) :-
    memberchk(Entry.status, [happened, reported]),
    placed(Entry.ties),
    (   life_event(Entry.word, Verb, Mention)
    ->  true
    ;   verb_name(Entry.word, Verb),
        once(( happens_once(Verb, Role), memberchk(party(Role, Mention, _), Entry.parties) ))
    ),
    (   name_span(Mention, First, Last)
    ->  findall(Form, ( between(First, Last, Word), lower(Word, Form) ), Who)
    ;   Who = Mention
    ).

irreconcilable(Verb-Entry, Verb-Other) :-
    ( precedes(Entry, Other) -> true ; precedes(Other, Entry) ).
irreconcilable(die-Death, bear-Birth) :-
    precedes(Death, Birth).
irreconcilable(bear-Birth, die-Death) :-
    precedes(Death, Birth).

precedes(Entry, Other) :-
    bound(upper, Entry.ties, End),
    bound(lower, Other.ties, Start),
    End \== null,
    Start \== null,
    End =< Start.

dated_summary(Entry, Text) :-
    ties_json(Entry.ties, Timing),
    format(string(Text), "\"~w\" (~w)", [Entry.summary, Timing.when]).
