:- module(tacte_timeline_entries, [sentence_entry/2]).

/** <module> The entries that one sentence gives

Most are the statements of its meaning, with their ties. A date that no statement took goes to the
verb above it, and a line of a log has the time of its stamp. Where the parser found no statement
for a date, as is common in notes, the words around it are the entry.
*/

:- use_module('../../../../ontology/anchoring').
:- use_module('../../../../ontology/time_words').
:- use_module('../../reader/factuality/factuality').
:- use_module('../../reader/factuality/modes').
:- use_module('../../reader/ties/ties').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/time/placing').
:- use_module('../../reader/time/story').
:- use_module('../../reader/time/tense').
:- use_module('../../reader/verb_groups').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module(dates).
:- use_module(happenings).
:- use_module(loose_dates).
:- use_module(records).
:- use_module(summaries).

%!  sentence_entry(+Sentence, -Entry) is nondet.
%   Entry, as timeline.pl describes it, is `told` when it is worth listing even without a date.
sentence_entry(Sentence, Entry) :-
    (   only_labels(Sentence)
    ->  record_entry(Sentence, First-Last, Time, Summary),
        stamp_ties(Time, Routed),
        whole_entry(First-Last, happened, Routed, Summary, Entry)
    ;   logged(Sentence, Routed)
    ->  sentence_entry(Sentence, Routed, Entry)
    ;   listed_dates(Sentence, Listed)
    ->  foldl(with_lost_clause, Listed, [], Notes),
        member(Entry, Notes)
    ;   happenings(Sentence, All),
        exclude(told_by_another(All), All, Happenings),
        findall(Loose, loose_date(Sentence, Happenings, Loose), Looses),
        maplist(statement_entry(Happenings, Looses), Happenings, Stated),
        (   unread_line(Sentence, Stated, Looses, Routed), \+ date_of(Sentence, _, _)
        ->  sentence_entry(Sentence, Routed, Entry)
        ;   foldl(with_lost_clause, Looses, Stated, Entries),
            (   member(Entry, Entries), \+ told_with_a_date(Entries, Entry)
            ;   named_occasion(Sentence, Entries, Entry)
            ;   opening_of_line(Sentence, Entries, Looses, Entry)
            )
        )
    ).

% A line of a log is terse, and often misparsed. Unless it names another date, it is one event.
logged(Sentence, Routed) :-
    line_time(Sentence, Time, stamp),
    stamp_ties(Time, Routed),
    sentence(_, Sentence, Last),
    \+ ( between(Sentence, Last, Word), time_mention(Other, Word, _), on_calendar(Other),
         \+ describes_a_noun(Other) ).

stamp_ties(Time, Routed) :-
    (   time_range(Time, End)
    ->  Routed = [begins(Time)-stamp, ends(End)-stamp]
    ;   Routed = [within(Time)-stamp]
    ).

sentence_entry(Sentence, Routed, Entry) :-
    sentence_words(Sentence, Span),
    line_summary(Span, Summary),
    whole_entry(Span, happened, Routed, Summary, Bare),
    happenings(Sentence, Happenings),
    (   root(Sentence, Root), memberchk(happening(Root, _, _, Node), Happenings)
    ->  node_roles(Node, Roles),
        parties(Roles, Parties),
        ( place(Root, Roles, Place) -> true ; Place = null ),
        Entry = Bare.put(_{parties: Parties, place: Place})
    ;   Entry = Bare
    ).

statement_entry(Happenings, Looses, happening(Word, Told, Own, Node), Entry) :-
    resolved_ties(Own, Stated, OwnAssumed),
    (   \+ placed(Stated),
        \+ ( member(within(Time)-_, Own), integer(Time), time_term(Time, Term), term_grain(Term, _),
             term_needs(Term, previous) ),
        borrowed(Word, Happenings, Looses, Borrowed),
        resolved_ties(Borrowed, More, Assumed),
        placed(More)
    ->  append(More, Stated, Ties),
        append(Borrowed, Own, Routed)
    ;   Ties-Assumed-Routed = Stated-OwnAssumed-Own
    ),
    status_at(Word, Told, Ties, Status),
    ( worth_telling(Word, Told, Stated) -> Listed = true ; Listed = false ),
    clause_summary(Word, Routed, Summary),
    node_roles(Node, Roles),
    parties(Roles, Parties),
    ( place(Word, Roles, Place) -> true ; Place = null ),
    Entry = entry{word: Word, span: Word-Word, status: Status, told: Listed, ties: Ties,
                  assumed: Assumed, summary: Summary, parties: Parties, place: Place, node: Node}.

whole_entry(First-Last, Told, Routed, Summary, Entry) :-
    span_head(First, Last, Word),
    resolved_ties(Routed, Ties, Assumed),
    status_at(Word, Told, Ties, Status),
    Entry = entry{word: Word, span: First-Last, status: Status, told: true, ties: Ties,
                  assumed: Assumed, summary: Summary, parties: [], place: null, node: none}.

% What is dated after the text was written has yet to happen, unless it is told in the past.
status_at(Word, Told, Ties, Status) :-
    (   Told \== denied,
        \+ tense_of(Word, past),
        bound(lower, Ties, From), From \== null,
        document_of(Word, Doc),
        speech_time(Doc, interval(calendar, _, Now, _)),
        From >= Now
    ->  Status = planned
    ;   Told == unclear
    ->  ( embedded(Word) -> Status = reported ; Status = happened )
    ;   Told == planned, \+ embedded(Word),
        ( verb_group(Word, past, _, _, []) ; tag(Word, 'VBN'), sentence_of(Word, Word) )
    ->  Status = happened
    ;   shown_as(Told, Shown)
    ->  Status = Shown
    ;   Status = Told
    ).

% Word is in the complement of an earlier word, which may not vouch for it.
embedded(Word) :-
    dep(Governor, Relation, Word),
    (   Governor < Word, ( memberchk(Relation, [ccomp, xcomp]) ; Relation == acl, finite(Word) )
    ->  true
    ;   embedded(Governor)
    ).

shown_as(alleged,  reported).
shown_as(unclear,  reported).
shown_as(habitual, happened).
shown_as(due,      planned).

borrowed(Word, _, Looses, [Tie-doubtful]) :-
    memberchk(Word-Tie, Looses),
    \+ ( Tie = within(Time), new_date(Time) ).
borrowed(Word, _, Looses, [Tie-doubtful]) :-
    dep(First, conj, Word),
    memberchk(First-Tie, Looses),
    \+ dep(Word, nsubj, _).
% "Overturned on 12 May, killing three."
borrowed(Word, Happenings, _, [within(Time)-doubtful]) :-
    tag(Word, 'VBG'),
    dep(Verb, advcl, Word),
    Verb < Word,
    \+ dep(Word, mark, _),
    \+ dep(Word, aux, _),
    \+ ( dep(Word, advmod, Adverb), lower(Adverb, Form), sequence_word(Form) ),
    memberchk(happening(Verb, happened, [within(Time)-grounds(_)], _), Happenings).
borrowed(Word, _, _, [within(Time)-Route]) :-
    main_clause(Word),
    \+ tense_of(Word, future),
    line_time(Word, Time, Route),
    \+ ( Route == doubtful, at_another_time(Word) ),
    \+ ( in_a_turn(Word), ( lasting(Word, state) ; \+ pos(Word, verb) ) ).

at_another_time(Verb) :-
    tense_of(Verb, past),
    aspect_of(Verb, perfective).
at_another_time(Verb) :-
    sentence_of(Verb, Sentence),
    sentence(_, Sentence, Last),
    between(Sentence, Last, Word),
    time_mention(Time, Word, _),
    from_an_event(Time).

main_clause(Word) :-
    root(_, Word),
    !.
main_clause(Word) :-
    dep(Head, Relation, Word),
    ( memberchk(Relation, [conj, parataxis]) ; Relation == ccomp, Word < Head ),
    predicate_word(Word),
    main_clause(Head),
    !.

% The line has a time, but none of its main clauses got it.
unread_line(Sentence, Entries, Looses, [within(Time)-Route]) :-
    root(Sentence, Root),
    \+ ( member(Entry, Entries), placed(Entry.ties), main_clause(Entry.word) ),
    line_time(Root, Time, Route),
    ( Route == stamp -> true ; Looses == [], \+ predicate_word(Root), \+ in_a_turn(Root) ).

in_a_turn(Word) :-
    block_of(Word, Block),
    block(Block, _, turn).

% "Repaired the sync, which broke on Monday" has the time of its line only in its first words.
opening_of_line(Sentence, Entries, Looses, Entry) :-
    unread_line(Sentence, Entries, Looses, Routed),
    once(date_of(Sentence, _, Date)),
    sentence_words(Sentence, First-_),
    once(( between(First, Date, Joint), Joint > First, parts_clauses(Joint) )),
    Last is Joint-1,
    \+ ( member(Other, Entries), placed(Other.ties), Other.word =< Last ),
    line_summary(First-Last, Summary),
    whole_entry(First-Last, happened, Routed, Summary, Entry).

% No statement took the date, as when the parser missed a verb or ran two clauses into one.
with_lost_clause(Host-Tie, Entries, [Entry|Entries]) :-
    arg(1, Tie, Time),
    likely_value(Time, Value),
    include(is_placed, Entries, Placed),
    \+ ( member(Other, Placed), Other.word == Host,
         \+ ( memberchk(within(at(Own, _)), Other.ties), surely_apart(Value, Own),
              \+ ( time_term(Time, bare(weekday(_))), time_side(Time, past) ) ) ),
    ( new_date(Time) -> Told = planned ; presented_as(Host, Told) ),
    findall(Word, ( member(Other, Placed), From-To = Other.span, member(Word, [From, To]) ), Taken),
    stretch_of(Time, Taken, Span),
    line_summary(Span, Summary),
    whole_entry(Span, Told, [Tie-doubtful], Summary, Entry),
    ( placed(Entry.ties) ; sub_term(at(floating, _), Entry.ties) ),
    !.
with_lost_clause(_, Entries, Entries).

is_placed(Entry) :- placed(Entry.ties).

% "The 9 June fire", unless the verb has that date already.
named_occasion(Sentence, Entries, Entry) :-
    dated_noun(Sentence, Time, Noun),
    likely_value(Time, Value),
    \+ ( member(Other, Entries), placed(Other.ties),
         ( Other.word == Noun ; memberchk(within(at(Value, _)), Other.ties) ) ),
    presented_as(Noun, Told),
    phrase_summary(Noun, Summary),
    whole_entry(Noun-Noun, Told, [within(Time)-doubtful], Summary, Entry),
    placed(Entry.ties).

% Fails for what is denied or only possible. A note with no clear verb is taken at its word.
presented_as(Word, Told) :-
    (   \+ finite(Word), ( time_at(Word, _) ; \+ verb_above(Word, _) )
    ->  Told = happened
    ;   dep(Governor, xcomp, Word), lemma(Governor, Lemma), timetable_word(Lemma),
        factuality(Governor, pos, _)
    ->  Told = planned
    ;   factuality(Word, pos, Mode),
        ( mode_told(Mode, Told) -> true ; asserted(Mode), Told = happened )
    ).

% An undated entry says nothing more when a dated one covers its word.
told_with_a_date(Entries, Entry) :-
    \+ placed(Entry.ties),
    member(Other, Entries),
    First-Last = Other.span,
    between(First, Last, Entry.word),
    placed(Other.ties),
    !.

% "Failed to reach the pole in 1909" and "won the 1998 cup" are one entry each, and "the quarter
% ended 30 June" is a time.
told_by_another(All, happening(Word, Told, Own, _)) :-
    pairs_keys(Own, Ties),
    (   dep(Governor, advcl, Word), \+ finite(Word), dep(Word, mark, _), Ties \== [],
        memberchk(happening(Governor, _, Theirs, _), All),
        pairs_keys(Theirs, Ties)
    ;   dep(Governor, xcomp, Word),
        memberchk(happening(Governor, _, Theirs, _), All),
        (   Ties == []
        ;   pairs_keys(Theirs, Ties)
        ;   Ties = [begins(Start)], Theirs = [within(Start)-_]
        ;   Theirs == [], aspect_of(Governor, perfective)
        )
    ;   \+ predicate_word(Word), \+ life_event(Word, _, _),
        member(happening(Verb, _, Theirs, _), All),
        predicate_word(Verb),
        member(Tie-_, Theirs),
        arg(1, Tie, Time),
        sub_term(Used, Ties), Used == Time
    ;   names_a_period(Word)
    ;   shown_as(Told, reported), verb_group(Word, infinitive, _, _, _)
    ;   dep(_, _, Word), mistaken_for_an_event(Word)
    ;   time_at(Word, _), \+ dep(Word, cop, _), \+ life_event(Word, _, _)
    ;   dep(Word, cop, _),
        member(Tie, Ties), arg(1, Tie, Time), integer(Time), \+ time_term(Time, reference(_)),
        time_mention(Time, _, Last), Last < Word, \+ ( dep(Word, cop, Copula), Last < Copula )
    ),
    !.

names_a_period(Verb) :-
    phase(Verb, ends),
    Before is Verb-1,
    (   time_expression(_, _, Before, _, _)
    ;   lemma(Before, Unit), time_unit(Unit, _, _)
    ),
    \+ root(_, Verb).

% With no place on the calendar, an event is listed when it has some time, or when a main clause of
% prose tells of it as something that happened.
worth_telling(Word, Told, Ties) :-
    \+ shown_as(Told, _),
    sub_term(at(floating, _), Ties),
    !,
    ( predicate_word(Word) -> true ; \+ dep(_, _, Word) ).
worth_telling(Verb, Told, _) :-
    memberchk(Told, [happened, reported]),
    pos(Verb, verb),
    (   root(_, Verb)
    ->  \+ dep(Verb, ccomp, _)
    ;   dep(Head, Relation, Verb),
        memberchk(Relation, [conj, ccomp]),
        root(_, Head)
    ),
    once(( edge(Verb, Subject, _), memberchk(Subject, [nsubj, nsubj_pass]) )),
    \+ lasting(Verb, state),
    \+ tense_of(Verb, present),
    \+ ( block_of(Verb, Block), block(Block, _, Kind), memberchk(Kind, [field, cell]) ).
