:- module(tacte_timeline_entries, [sentence_entry/2]).

/** <module> The entries that one sentence gives

Most are the statements of its meaning, with their ties. A date that no statement took goes to the
verb above it, and a line of a log has the time of its stamp. Where the parser found no statement
for a date, as is common in notes, the sentence as a whole is the entry.
*/

:- use_module('../../../../ontology/anchoring').
:- use_module('../../../../ontology/time_words').
:- use_module('../../../../ontology/timelines').
:- use_module('../../reader/factuality/factuality').
:- use_module('../../reader/ties/ties').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/time/tense').
:- use_module('../../reader/verb_groups').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module(dates).
:- use_module(happenings).
:- use_module(records).
:- use_module(summaries).

%!  sentence_entry(+Sentence, -Entry) is nondet.
%   Entry, as timeline.pl describes it, is `told` when it is worth listing even without a date.
sentence_entry(Sentence, Entry) :-
    (   only_labels(Sentence)
    ->  record_entry(Sentence, First-Last, Time, Summary),
        stamp_ties(Time, Routed),
        whole_entry(First-Last, Routed, Summary, Entry)
    ;   logged(Sentence, Routed)
    ->  sentence_entry(Sentence, Routed, Entry)
    ;   happenings(Sentence, All),
        exclude(told_by_another(All), All, Happenings),
        findall(Loose, loose_date(Sentence, Happenings, Loose), Looses),
        maplist(statement_entry(Happenings, Looses), Happenings, Entries),
        (   unread(Sentence, Entries, Looses, Routed)
        ->  sentence_entry(Sentence, Routed, Entry)
        ;   ( member(Entry, Entries) ; lost_clause(Entries, Looses, Entry) )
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

on_calendar(Time) :-
    likely_value(Time, Value),
    outer_interval(Value, interval(calendar, _, _, _)).

sentence_entry(Sentence, Routed, Entry) :-
    sentence_words(Sentence, Span),
    line_summary(Span, Summary),
    whole_entry(Span, Routed, Summary, Bare),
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

whole_entry(First-Last, Routed, Summary, Entry) :-
    span_head(First, Last, Word),
    resolved_ties(Routed, Ties, Assumed),
    status_at(Word, happened, Ties, Status),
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
    ;   shown_as(Told, Shown)
    ->  Status = Shown
    ;   Status = Told
    ).

shown_as(alleged,  reported).
shown_as(habitual, happened).
shown_as(due,      planned).

borrowed(Word, _, Looses, [Tie-doubtful]) :-
    memberchk(Word-Tie, Looses).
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
    line_time(Word, Time, Route).

main_clause(Word) :-
    root(_, Word),
    !.
main_clause(Word) :-
    dep(Head, Relation, Word),
    ( memberchk(Relation, [conj, parataxis]) ; Relation == ccomp, Word < Head ),
    predicate_word(Word),
    main_clause(Head),
    !.

% The sentence has a date, but none of its main clauses got it.
unread(Sentence, Entries, Looses, Routed) :-
    root(Sentence, Root),
    \+ ( member(Entry, Entries), placed(Entry.ties), main_clause(Entry.word) ),
    (   line_time(Root, Time, Route), ( Route == stamp ; \+ predicate_word(Root) )
    ->  Routed = [within(Time)-Route]
    ;   \+ ( member(Entry, Entries), placed(Entry.ties) ),
        Looses = [_-Tie|_],
        \+ only_possible(Root),
        once(( sentence(_, Sentence, Last), between(Sentence, Last, Word), \+ time_at(Word, _),
               pos(Word, Pos), memberchk(Pos, [noun, verb, adj]) )),
        Routed = [Tie-doubtful]
    ).

% The parser ran two clauses into one, and its verb has the date of the other.
lost_clause(Entries, Looses, Entry) :-
    member(Host-within(Time), Looses),
    member(Other, Entries),
    Other.word == Host,
    memberchk(within(at(Own, _)), Other.ties),
    likely_value(Time, Value),
    surely_apart(Value, Own),
    time_mention(Time, Word, _),
    between_commas(Word, First-Last),
    \+ ( member(Listed, Entries), between(First, Last, Listed.word) ),
    once(( between(First, Last, Verb), pos(Verb, verb) )),
    line_summary(First-Last, Summary),
    whole_entry(First-Last, [within(Time)-doubtful], Summary, Entry).

only_possible(Root) :-
    predicate_word(Root),
    (   tag(Root, Tag), \+ memberchk(Tag, ['VB', 'VBN'])
    ;   dep(Root, Relation, _), memberchk(Relation, [aux, aux_pass])
    ),
    !.
only_possible(Root) :-
    factuality(Root, _, Mode),
    memberchk(Mode, [possible, conditional, fictional]).

% A date of the sentence that no happening has, with the word that it most likely dates.
loose_date(Sentence, Happenings, Host-Tie) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, First),
    time_mention(Time, First, _),
    on_calendar(Time),
    \+ time_marked(Time, dateline),
    \+ ( member(happening(_, _, Routed, _), Happenings), sub_term(Used, Routed), Used == Time ),
    \+ time_range(_, Time),
    \+ describes_a_noun(Time),
    loose_tie(Time, First, Tie),
    (   time_verb(Time, Verb)
    ->  host(Verb, Time, Happenings, Host)
    ;   root(Sentence, Host)
    ),
    \+ ( between(Host, First, Word), makes_comparison(Word) ).

% "Stood at 650, up from 600 a year ago."
makes_comparison(Word) :-
    lower(Word, Form),
    ( comparing_word(Form) ; time_preposition([Form], date, begins) ).

% "Had agreed to buy it in February" dates the agreeing, and "by a letter dated 4 May" what it did.
host(Verb, Time, Happenings, Host) :-
    (   \+ memberchk(happening(Verb, _, _, _), Happenings),
        dep(Governor, xcomp, Verb),
        aspect_of(Governor, perfective)
    ->  Host = Governor
    ;   \+ memberchk(happening(Verb, _, _, _), Happenings),
        verb_group(Verb, infinitive, _, _, _),
        time_side(Time, Side), memberchk(Side, [past, loosely(past)]),
        verb_above(Verb, Governor)
    ->  Host = Governor
    ;   ( gives_a_date(Verb) ; taken_for_a_verb(Verb) ), verb_above(Verb, Governor)
    ->  Host = Governor
    ;   Host = Verb
    ).

% Parsers read "stormed the mill gates" as a clause in the present.
taken_for_a_verb(Word) :-
    tag(Word, 'VBZ'),
    dep(Governor, ccomp, Word),
    tag(Governor, 'VBD'),
    \+ dep(Word, mark, _),
    factuality(Word, _, Mode),
    Mode \= attributed(_, _).

gives_a_date(Verb) :-
    lower(Verb, Form),
    time_label(Form).

describes_a_noun(Time) :-
    time_head(Time, Head),
    dep(Noun, Relation, Head),
    Noun > Head,
    memberchk(Relation, [compound, nummod, amod, nmod_poss]),
    \+ time_at(Noun, _).

loose_tie(Time, First, Tie) :-
    Before is First-1,
    (   time_range(Time, To)
    ->  Tie = between(Time, To)
    ;   sentence_of(First, Sentence), sentence_of(Before, Sentence), lower(Before, Word)
    ->  \+ comparing_word(Word),
        \+ doubting_word(Word),
        (   leads_to_a_date(Before, Time)
        ->  Tie = within(Time)
        ;   pos(Before, adp)
        ->  once(time_preposition([Word], date, Kind)),
            memberchk(Kind, [within, before, after, by, since]),
            Tie =.. [Kind, Time]
        ;   Tie = within(Time)
        )
    ;   Tie = within(Time)
    ).

% "Is set for 12 May", "as of 12 May"
leads_to_a_date(Preposition, Time) :-
    Before is Preposition-1,
    maplist(lower, [Before, Preposition], Forms),
    (   Forms = [_, Form], foreseeing_preposition(Form), goal_preposition(Form),
        \+ deadline_preposition(Form)
    ->  time_verb(Time, Before),
        verb_group(Before, _, _, passive, _),
        lemma(Before, Lemma),
        scheduling_word(Lemma)
    ;   dating_phrase(Forms)
    ).

% "Failed to reach the pole in 1909" and "won the 1998 cup" are one entry each, and "the quarter
% ended 30 June" is a time.
told_by_another(All, happening(Word, Told, Own, _)) :-
    pairs_keys(Own, Ties),
    (   dep(Governor, xcomp, Word),
        memberchk(happening(Governor, _, Theirs, _), All),
        ( Ties == [] ; pairs_keys(Theirs, Ties) ; Theirs == [], aspect_of(Governor, perfective) )
    ;   \+ predicate_word(Word), \+ life_event(Word, _, _),
        member(happening(Verb, _, Theirs, _), All),
        predicate_word(Verb),
        member(Tie-_, Theirs),
        arg(1, Tie, Time),
        sub_term(Used, Ties), Used == Time
    ;   names_a_period(Word)
    ;   Told == alleged, verb_group(Word, infinitive, _, _, _)
    ;   dep(_, _, Word), ( gives_a_date(Word) ; taken_for_a_verb(Word) )
    ;   dep(Word, cop, _),
        member(Tie, Ties), arg(1, Tie, Time), integer(Time),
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
