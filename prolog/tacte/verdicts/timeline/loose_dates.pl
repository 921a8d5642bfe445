:- module(tacte_timeline_loose_dates,
          [ loose_date/3, dated_noun/3, stretch_of/3, mistaken_for_an_event/1, on_calendar/1,
            describes_a_noun/1, listed_dates/2, date_of/3, parts_clauses/1
          ]).

/** <module> The dates that the meaning of a sentence gave to no event */

:- use_module('../../../../ontology/anchoring').
:- use_module('../../../../ontology/time_words').
:- use_module('../../../../ontology/timelines').
:- use_module('../../reader/factuality/factuality').
:- use_module('../../reader/ties/words').
:- use_module('../../reader/time/expressions').
:- use_module('../../reader/time/mentions').
:- use_module('../../reader/time/tense').
:- use_module('../../reader/verb_groups').
:- use_module('../../text').
:- use_module('../../theories/time/values').
:- use_module(dates).
:- use_module(summaries).

%!  loose_date(+Sentence, +Happenings, -Loose) is nondet.
%   Loose is Host-Tie: a date of Sentence that no happening has, with the word that it likely dates.
loose_date(Sentence, Happenings, Host-Tie) :-
    date_of(Sentence, Time, First),
    \+ time_marked(Time, dateline),
    \+ ( member(happening(_, _, Routed, _), Happenings), firmest(Routed, Firm),
         sub_term(Used, Firm), Used == Time ),
    \+ ( time_range(_, Time), \+ new_date(Time) ),
    \+ ( time_range(Time, To), ( new_date(To) ; word_before_time(Time, '(') ) ),
    loose_tie(Time, First, Tie),
    (   time_verb(Time, Verb)
    ->  host(Verb, Time, Happenings, Host)
    ;   root(Sentence, Host)
    ),
    once(( new_date(Time) ; \+ ( between(Host, First, Word), makes_comparison(Word) ) )).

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
    once(( gives_a_date(Word) ; taken_for_a_verb(Word) )).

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
% "Starting 9 May, we will charge."
gives_a_date(Verb) :-
    tag(Verb, 'VBG'),
    dep(_, advcl, Verb),
    phase(Verb, begins),
    \+ dep(Verb, nsubj, _),
    between(1, 2, Step),
    Next is Verb+Step,
    time_at(Next, _).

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
    (   new_date(Time)
    ->  Tie = within(Time)
    ;   time_range(Time, To)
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

%!  dated_noun(+Sentence, -Time, -Noun) is nondet.
%   Time stands before a Noun for one thing that happens: "the 9 June fire", "Monday's vote".
dated_noun(Sentence, Time, Noun) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, First),
    time_mention(Time, First, End),
    on_calendar(Time),
    once(( between(1, 3, Step), Noun is End+Step, tag(Noun, 'NN'), \+ time_at(Noun, _),
           \+ dep(_, compound, Noun) )),
    once(( between(First, End, Word), dep(Noun, _, Word) )),
    \+ ( dep(Word, case, Case), Case < Word ),
    event_word(Noun).

%!  stretch_of(+Time, +Taken, -Span) is semidet.
%   Span is First-Last, the words that Time dates when the tree is no guide. They reach to the
%   nearest other date, or Taken word, and stop short of it at a comma or an "and".
stretch_of(Time, Taken, First-Last) :-
    time_mention(Time, Start, End),
    sentence_of(Start, Sentence),
    sentence_words(Sentence, Opening-Closing),
    findall(Word, ( date_of(Sentence, Other, Word), Other \== Time, \+ same_phrase(Time, Other) ),
            Dates),
    append(Taken, Dates, Words),
    partition(>(Start), Words, Before, After),
    (   max_member(Previous, Before)
    ->  once(( between(Previous, Start, Cut), parts_clauses(Cut) )),
        past_the_joint(Cut, 1, First)
    ;   First = Opening
    ),
    (   min_member(Next, After)
    ->  (   between(End, Next, Joint), parts_clauses(Joint), says_something(First, Joint)
        ->  past_the_joint(Joint, -1, Last)
        ;   Last = End
        )
    ;   Last = Closing
    ),
    says_something(First, Last),
    \+ only_dates_the_text(Time, First, Last).

% "DULUTH, Minn., Aug. 7, 2024"
only_dates_the_text(Time, First, Last) :-
    document_of(Time, Doc),
    spoken(Doc, Now),
    likely_value(Time, Value),
    surely_within(Now, Value),
    time_term(Time, in(_, period(_, _))),
    \+ ( between(First, Last, Word), pos(Word, verb) ).

same_phrase(Time, Other) :-
    (   time_range(Time, Other)
    ;   time_range(Other, Time)
    ;   maplist(likely_value, [Time, Other], [One, Another]),
        ( surely_within(One, Another) ; surely_within(Another, One) )
    ),
    !.

%!  date_of(+Sentence, -Time, -First) is nondet.
%   Time, which begins at the word First, is on the calendar and may date a clause of Sentence.
date_of(Sentence, Time, First) :-
    sentence(_, Sentence, Last),
    between(Sentence, Last, First),
    time_mention(Time, First, _),
    on_calendar(Time),
    \+ describes_a_noun(Time).

%!  listed_dates(+Sentence, -Looses) is semidet.
%   Sentence is a list of notes with no verb, each with its date: "MI 2015, bypass (2016)".
listed_dates(Sentence, Looses) :-
    sentence(_, Sentence, Last),
    findall(First-Tie,
            ( date_of(Sentence, Time, First), \+ time_range(_, Time), loose_tie(Time, First, Tie) ),
            Looses),
    Looses = [One-_, Another-_|More],
    \+ ( between(Sentence, Last, Word), finite(Word),
         ( dep(Word, nsubj, _) ; dep(Word, nsubj_pass, _) ),
         \+ ( More = [_|_], tag(Word, 'VBP') ) ),
    \+ ( member(_-within(Day), Looses), time_term(Day, bare(weekday(_))) ),
    once(( between(One, Another, Joint), parts_clauses(Joint) )),
    says_something(One, Another).

%!  parts_clauses(+Word) is semidet.
%   Word is a comma, a colon, a semicolon or a conjunction.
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
    memberchk(Pos, [noun, propn, verb, adj]),
    !.
