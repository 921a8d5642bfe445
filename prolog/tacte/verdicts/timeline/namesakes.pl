:- module(tacte_timeline_namesakes, [name_index/3, namesake/3, counted_from_events/5]).

/** <module> The entry that a noun stands for: "the repair" for "repaired" */

:- use_module('../../../../ontology/time_words').
:- use_module('../../../../ontology/timelines').
:- use_module('../../english').
:- use_module('../../proof').
:- use_module('../../reader/grammar').
:- use_module('../../reader/mentions/quantities', [numeral/3]).
:- use_module('../../reader/ties/order').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/time/placing').
:- use_module('../../reader/time/tense').
:- use_module('../../text').
:- use_module('../../theories/time/conventions').
:- use_module('../../theories/time/values').
:- use_module('../../theories/time/wording').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/timelines', [anniversary_noun/1]).
:- use_module(dates).

%!  name_index(+Doc, +Entries, -Names) is det.
%   Names holds the Entries by each word that may name them, and the dates that Doc gives a name.
name_index(Doc, Entries, Names) :-
    findall(Key-Entry,
            (   member(Entry, Entries), distinct(Key, entry_key(Entry, Key))
            ;   named_date(Doc, Key, Entry)
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Key-Entry, ( member(Key-Alike, Groups), the_one(Alike, Entry) ), Single),
    findall(Noun-Day, ( day_of_log(Entries, Day), logged_noun(Noun) ), Logged),
    append(Single, Logged, All),
    sort(1, @<, All, Unique),
    list_to_assoc(Unique, Names).

% "The incident" is what the text follows by the clock, when that is all on one day.
day_of_log(Entries, Day) :-
    findall(Value-Entry,
            (   member(Entry, Entries),
                memberchk(within(at(interval(calendar, Start, _, Grain), _)), Entry.ties),
                finer_grain(Grain, part_of_day),
                Entry.status \== planned,
                period_at(day, Start, Value)
            ),
            [Value-First, Second|Others]),
    forall(member(Other-_, [Second|Others]), Other == Value),
    value_text(Value, Text),
    Day = First.put(ties, [within(at(Value, Text))]).

% 15 January 2024 (the "Effective Date")
named_date(Doc, named(Forms), entry{word: Noun, summary: Text, ties: Ties, assumed: Assumed}) :-
    time_in(Doc, Time),
    time_mention(Time, _, Last),
    Bracket is Last+1,
    form(Bracket, '('),
    capitals_after(Bracket, Noun, Forms),
    resolved_ties([within(Time)-stamp], Ties, Assumed),
    Ties = [within(at(interval(calendar, _, _, _), Text))].

capitals_after(Word, Last, [Form, LastForm]) :-
    between(1, 3, Step),
    First is Word+Step,
    Last is First+1,
    maplist(capitalized, [First, Last]),
    !,
    maplist(lower, [First, Last], [Form, LastForm]).

% Of several entries, a noun stands for the dated one whose time holds those of the others.
the_one(Alike, Entry) :-
    include(is_dated, Alike, Dated),
    (   Dated = [_|_]
    ->  once(( limit(8, member(Entry, Dated)), forall(member(Other, Dated), holds(Entry, Other)) ))
    ;   include(is_told, Alike, [Entry])
    ).

is_dated(Entry) :- placed(Entry.ties).
is_told(Entry) :- Entry.told == true.

holds(Entry, Other) :-
    forall(member(Side-Order, [lower-(@=<), upper-(@>=)]),
           (   bound(Side, Entry.ties, Own),
               bound(Side, Other.ties, Theirs),
               call(Order, Own, Theirs)
           )).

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

%!  counted_from_events(+Names, +Entry, -Dated, +Before, -Latest) is det.
%   Dated is Entry, with the date that "a day after the slide" or "on the day of admission" gives.
%   "The next day" goes on from the Latest entry with such a date, or `none`.
counted_from_events(Names, Entry, Dated, Before, Latest) :-
    (   \+ placed(Entry.ties),
        ( counted_from_namesake(Names, Entry, Dated) ; goes_on_from(Before, Entry, Dated) )
    ->  Latest = Dated
    ;   Dated = Entry,
        ( placed(Entry.ties) -> Latest = none ; Latest = Before )
    ).

goes_on_from(Before, Entry, Dated) :-
    Before \== none,
    sentence_of(Entry.word, Sentence),
    sentence(_, Sentence, End),
    between(Sentence, End, First),
    time_expression(Time, First, _, Term, Marks),
    \+ memberchk(qualified, Marks),
    adrift(Time),
    time_verb(Time, Entry.word),
    Counted is Time-1,
    time_expression(Counted, Word, _, _, _),
    sentence_of(Word, Earlier),
    sentence_of(Before.word, Earlier),
    Before.ties = [within(at(From, _))],
    placed(Term, From, nearest, Value),
    Value = interval(calendar, _, _, _),
    value_text(Value, Text),
    Dated = Entry.put(_{ties: [within(at(Value, Text))], assumed: Before.assumed}).

counted_from_namesake(Names, Entry, Dated) :-
    distance_from(Entry.word, Side, Duration, Link),
    (   capitals_after(Link, Noun, Forms), get_assoc(named(Forms), Names, Other)
    ;   noun_after(Link, Noun), namesake(Names, Noun, Other)
    ),
    once(( member(Tie, [within(at(From, _)), begins(at(From, _))]),
           memberchk(Tie, Other.ties) )),
    From = interval(calendar, Start, _, Grain),
    Duration = duration(_, Unit, _),
    \+ finer_grain(Unit, Grain),
    ( Unit == day -> period_at(day, Start, Origin) ; Origin = From ),
    shifted_date(Origin, Side, Duration, Value),
    Assumption = stands_for(Noun, Other.summary),
    assume(Assumption),
    value_text(Value, Text),
    step_english(Assumption, Assumed),
    Dated = Entry.put(_{ties: [within(at(Value, Text))], assumed: [Assumed|Other.assumed]}).

tacte_proof:phrasing(stands_for(Noun, Summary), [word(Noun), " means \"", Summary, "\""]).

% The word Link leads to what Verb is counted from.
distance_from(Verb, Side, Duration, Link) :-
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
    ).
distance_from(Verb, Side, duration(Amount, Unit, exact), Link) :-
    sentence_of(Verb, Sentence),
    sentence(_, Sentence, End),
    between(Sentence, End, Period),
    lower(Period, Name),
    ( time_unit(Name, _, _) -> Unit = Name ; part_of_day_hours(Name, _, _, _), Unit = day ),
    verb_above(Period, Verb),
    Link is Period+1,
    (   word_is(Link, genitive)
    ->  Side-Amount = after-0
    ;   lower(Link, Form), ordering_word(Form, Side), Amount = 1,
        marked_by(Period, det, definite_article)
    ).

% "On the Start Date", "on the second anniversary of the sale", "on the sale's tenth anniversary"
distance_from(Verb, after, Duration, Link) :-
    dep(Verb, obl, Noun),
    dep(Noun, case, Case),
    word_is(Case, before_day),
    (   lower(Noun, Form), anniversary_noun(Form)
    ->  Ordinal is Noun-1,
        numeral(_, Ordinal, number(ordinal, Years, _, _)),
        Duration = duration(Years, year, anniversary),
        ( dep(Noun, nmod_poss, Whose) -> Link is Whose-1 ; Link is Noun+1 )
    ;   capitalized(Noun),
        Duration = duration(0, day, exact),
        Link = Case
    ).

noun_after(Link, Noun) :-
    between(1, 4, Step),
    Noun is Link+Step,
    pos(Noun, noun),
    \+ ( dep(Head, compound, Noun), Head =:= Noun+1 ),
    !.
