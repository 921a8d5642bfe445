:- module(tacte_timeline_conflicts, [conflicts/2]).

/** <module> Dates of a timeline that cannot all be right */

:- use_module('../../logic/occasions').
:- use_module('../../meaning').
:- use_module('../../reader/mentions/names').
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

% Only reports about the same thing are compared. A birth and a death count as alike.
befalls(_-Entry, Verb, Kind-Noun) :-
    memberchk(Entry.status, [happened, reported]),
    placed(Entry.ties),
    head(Entry.node, event(Verb)),
    ( memberchk(Verb, [bear, die]) -> Kind = life ; Kind = Verb ),
    once(( member(Role, [object, subject]), memberchk(party(Role, Mention, _), Entry.parties) )),
    last_word(Mention, Noun).

last_word(Mention, Form) :-
    ( name_span(Mention, _, Last) -> true ; Last = Mention ),
    lower(Last, Form).

% One mention, two that spell one name, or "the company" and the Norvik Ferry Company.
same_party(Mention, Mention) :- !.
same_party(Mention, Other) :-
    name_span(Other, From, To),
    (   name_span(Mention, First, Last)
    ->  maplist(forms, [First-Last, From-To], [Forms, Forms])
    ;   Other < Mention,
        last_word(Other, Form), lower(Mention, Form),
        findall(Relation, dep(Mention, Relation, _), [det])
    ).

forms(First-Last, Forms) :-
    findall(Form, ( between(First, Last, Word), lower(Word, Form) ), Forms).

% All that Claim says, but for its time, Report says too.
says_no_more(Claim, Report) :-
    forall(member(party(Role, Mention, _), Claim.parties),
           ( member(party(Role, Other, _), Report.parties), same_party(Mention, Other) )),
    forall(( part(Claim.node, Label, Part), \+ memberchk(Label, [time, idle]),
             \+ marked(Part, aside),
             \+ memberchk(party(Label, _, _), Claim.parties) ),
           ( head(Part, Head), part(Report.node, Label, Own), head(Own, Head) )).

irreconcilable(Verb-Entry, Verb-Other) :-
    ( precedes(Entry, Other) -> true ; precedes(Other, Entry) ),
    select(Claim, [Entry, Other], [Report]),
    says_no_more(Claim, Report),
    one_event(Report.node, Claim.node).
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
