:- module(tacte_timeline_loose_dates,
          [ loose_date/3, stretch_of/3, mistaken_for_an_event/1, on_calendar/1, describes_a_noun/1
          ]).

/** <module> The dates that the meaning of a sentence gave to no event */

:- use_module('../../../../ontology/anchoring').
:- use_module('../../../../ontology/time_words').
:- use_module('../../../../ontology/timelines').
:- use_module('../../reader/factuality/factuality').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/time/tense').
:- use_module('../../reader/verb_groups').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module(summaries).

%!  loose_date(+Sentence, +Happenings, -Loose) is nondet.
%   Loose is Host-Tie: a date of Sentence that no happening has, with the word that it likely dates.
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
    ;   mistaken_for_an_event(Verb), verb_above(Verb, Governor)
    ->  Host = Governor
    ;   Host = Verb
    ).

%!  mistaken_for_an_event(+Word) is semidet.
%   Word is the "dated" of "a letter dated 4 May", or a noun that the parser took for a verb.
mistaken_for_an_event(Word) :-
    ( gives_a_date(Word) -> true ; taken_for_a_verb(Word) ).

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

%!  on_calendar(+Time) is semidet.
%!  describes_a_noun(+Time) is semidet.
%   Time has a place on the calendar; it stands before its noun, as in "the 1998 cup".
on_calendar(Time) :-
    likely_value(Time, Value),
    outer_interval(Value, interval(calendar, _, _, _)).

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

%!  stretch_of(+Time, +Taken, -Span) is semidet.
%   Span is First-Last, the words that Time dates when the tree is no guide. They reach to the
%   nearest Taken word, which has a date of its own, and stop short of it at a comma or an "and".
stretch_of(Time, Taken, First-Last) :-
    time_mention(Time, Start, End),
    sentence_of(Start, Sentence),
    sentence_words(Sentence, Opening-Closing),
    partition(>(Start), Taken, Before, After),
    (   max_member(Previous, Before)
    ->  once(( between(Previous, Start, Cut), parts_clauses(Cut) )),
        past_the_joint(Cut, 1, First)
    ;   First = Opening
    ),
    (   min_member(Next, After)
    ->  once(( between(End, Next, Joint), parts_clauses(Joint), says_something(First, Joint) )),
        past_the_joint(Joint, -1, Last)
    ;   Last = Closing
    ),
    says_something(First, Last).

parts_clauses(Word) :-
    (   pos(Word, cconj) -> true ; form(Word, Form), memberchk(Form, [',', ;, :]) ),
    \+ time_at(Word, _).

past_the_joint(Word, Step, Outside) :-
    (   parts_clauses(Word)
    ->  Next is Word+Step,
        past_the_joint(Next, Step, Outside)
    ;   Outside = Word
    ).

says_something(First, Last) :-
    between(First, Last, Word),
    \+ time_at(Word, _),
    pos(Word, Pos),
    memberchk(Pos, [noun, verb, adj]),
    !.
