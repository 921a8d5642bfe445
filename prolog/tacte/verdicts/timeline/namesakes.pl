:- module(tacte_timeline_namesakes, [name_index/2, namesake/3, counted_from_namesake/3]).

/** <module> The entry that a noun stands for: "the repair" for "repaired" */

:- use_module('../../../../ontology/time_words').
:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../reader/grammar').
:- use_module('../../reader/ties/order').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/time/tense').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module('../../theories/time/wording').
:- use_module('../../theories/words/lexicon').
:- use_module(dates).

%!  name_index(+Entries, -Names) is det.
%   Names holds the Entries by each word that may name them.
name_index(Entries, Names) :-
    findall(Key-Entry, ( member(Entry, Entries), distinct(Key, entry_key(Entry, Key)) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Key-Entry, ( member(Key-Alike, Groups), the_one(Alike, Entry) ), Single),
    list_to_assoc(Single, Names).

% Of several entries, a noun stands for the dated ones only if they agree.
the_one(Alike, Entry) :-
    include(is_dated, Alike, Dated),
    (   Dated = [Entry|_]
    ->  maplist(opening, Dated, Seconds),
        sort(Seconds, [_])
    ;   include(is_told, Alike, [Entry])
    ).

is_dated(Entry) :- placed(Entry.ties).
is_told(Entry) :- Entry.told == true.
opening(Entry, Second) :- bound(lower, Entry.ties, Second).

entry_key(Entry, Key) :-
    Entry.status \== denied,
    First-Last = Entry.span,
    (   Last-First =< 3,
        between(First, Last, Word)
    ;   First == Last,
        edge(First, Relation, Word),            % "the slide struck on Tuesday"
        memberchk(Relation, [nsubj, nsubj_pass]),
        pos(Word, noun),
        ( phase(First, _) ; Relation == nsubj, lemma(First, Verb), immediate_verb(Verb) )
    ),
    ( Word \== First ; First \== Last ; predicate_word(Word) ; placed(Entry.ties) ),
    word_key(Word, Key).

word_key(Word, Key) :-
    lemma(Word, Lemma),
    ( Key = Lemma ; event_noun(Lemma, Key) ).

%!  namesake(+Names, +Noun, -Entry) is semidet.
%   Noun, which is not new to the text, stands for Entry.
namesake(Names, Noun, Entry) :-
    pos(Noun, noun),
    \+ marked_by(Noun, det, indefinite_article),
    word_key(Noun, Key),
    get_assoc(Key, Names, Entry),
    Entry.word \== Noun,
    \+ dep(Entry.word, _, Noun),
    !.

%!  counted_from_namesake(+Names, +Entry, -Dated) is det.
%   Dated is Entry, with the date that "a day after the slide" or "on the day of admission" gives.
counted_from_namesake(Names, Entry, Dated) :-
    (   \+ placed(Entry.ties),
        distance_from(Entry.word, Side, Duration, Noun),
        namesake(Names, Noun, Other),
        once(( member(Tie, Other.ties), memberchk(Tie, [within(at(From, _)), begins(at(From, _))]) )),
        From = interval(calendar, Start, _, Grain),
        Duration = duration(_, Unit, _),
        \+ finer_grain(Unit, Grain),
        ( Unit == day -> period_at(day, Start, Origin) ; Origin = From ),
        shifted_date(Origin, Side, Duration, Value),
        Assumption = stands_for(Noun, Other.summary),
        assume(Assumption)
    ->  value_text(Value, Text),
        step_english(Assumption, Assumed),
        Dated = Entry.put(_{ties: [within(at(Value, Text))], assumed: [Assumed|Other.assumed]})
    ;   Dated = Entry
    ).

tacte_proof:phrasing(stands_for(Noun, Summary), [word(Noun), " means \"", Summary, "\""]).

distance_from(Verb, Side, Duration, Noun) :-
    sentence_of(Verb, Sentence),
    sentence(_, Sentence, End),
    between(Sentence, End, First),
    time_expression(Time, First, Last, Term, Marks),
    time_verb(Time, Verb),
    Next is Last+1,
    (   Term = length(_, _)
    ->  lower(Next, Form),
        ordering_word(Form, Side),
        likely_value(Time, Duration),
        Link = Next
    ;   memberchk(qualified, Marks),
        Term = shift(Sign, length([Amount-Unit], exact), previous),
        ( Sign < 0 -> Side = before ; Side = after ),
        Duration = duration(Amount, Unit, exact),
        Link = Last
    ),
    noun_after(Link, Noun).
distance_from(Verb, after, duration(0, Unit, exact), Noun) :-
    dep(Verb, obl, Period),
    lower(Period, Unit),
    time_unit(Unit, _, _),
    Link is Period+1,
    word_is(Link, genitive),
    noun_after(Link, Noun).

noun_after(Link, Noun) :-
    between(1, 4, Step),
    Noun is Link+Step,
    pos(Noun, noun),
    \+ ( dep(Head, compound, Noun), Head =:= Noun+1 ),
    !.
