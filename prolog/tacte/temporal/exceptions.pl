:- module(tacte_time_exceptions, [has_exception/1, limited_recurrence/2, excepted/5]).

/** <module> Signs that a period or a recurrence was broken

A text often gives the whole span first, and takes part of it back in a later sentence.
*/

:- use_module(known_times).
:- use_module('../reader/ties/phrases').
:- use_module(relations).
:- use_module('../reader/ties/ties').
:- use_module('../../../ontology/time_words').
:- use_module('../reader/ties/words').
:- use_module('../text').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').

%!  has_exception(+Event) is semidet.
%   The sentence of Event, or the next, makes an exception.
has_exception(Event) :-
    ( Sentence = Event ; next_sentence(Event, Sentence) ),
    sentence_lemma(Sentence, _, Lemma),
    exception_word(Lemma),
    !.

%!  limited_recurrence(+Event, ?Limit) is nondet.
%   The word Limit holds back the recurrence of Event: "almost every day", "every Monday in July".
limited_recurrence(Event, Limit) :-
    time_tie(Event, recurs(Read)),
    ( Read = each(Time) -> true ; Time = Read ),
    time_mention(Time, First, Last),
    (   Before is First-1, lower(Before, Limit),
        memberchk(Limit, [almost, nearly, virtually, practically])
    ;   Next is Last+1, Second is Last+2, lower(Next, Limit),
        (   memberchk(Limit, [but, during, when, while, whenever])
        ;   memberchk(Limit, [in, from, between]), time_at(Second, Period),
            reference_value(Period, Value), nominal_interval(Value, interval(year, _, _, _))
        )
    ).

%!  excepted(+Kind, +Event, +Ties, +Period, +Time) is nondet.
%   A Period does not vouch for a Time that is excepted, or for a day of an activity.
excepted(throughout, Event, Ties, Period, Time) :-
    (   member(except(Exception)-_, Ties),
        \+ times_related(apart, Exception, Time)
    ;   Period = gap(_, _),
        ( may_have_gap(Event, Period, Time) ; piecemeal(Event) )
    ;   \+ lasting(Event, state), \+ left_in_a_state(Event),
        reference_value(Period, interval(_, _, _, Grain)),
        reference_value(Time, Value),
        nominal_interval(Value, interval(_, _, _, Finer)),
        finer_grain(Finer, Grain)
    ).

% "Directed six films" went on, but not at every moment.
piecemeal(Event) :-
    pos(Event, verb),
    complement(Event, Word),
    (   dep(Word, nummod, _)
    ;   tag(Word, 'NNS'), \+ dep(Word, det, _), \+ dep(Word, nmod_poss, _),
        \+ lasting(Event, state), \+ ( lemma(Event, Verb), trade_verb(Verb) )
    ).

% Event went on over Period, but the text gives cause to doubt that it did at Time.
may_have_gap(Event, _, _) :-
    sentence_lemma(Event, Word, Lemma),
    interruption_word(Lemma),
    \+ time_word(Word),
    !.
may_have_gap(Event, Period, Time) :-
    nearby_sentence(Event, Sentence),
    once(( sentence_lemma(Sentence, Word, Lemma), Word \== Event,
           ( break_word(Lemma) ; part_of_that_time(Word) ) )),
    findall(Date, other_date(Sentence, Period, Date), Dates),
    (   Dates == []
    ->  \+ sentence_of(Event, Sentence), Sentence > Event
    ;   member(Date, Dates),
        \+ times_related(apart, Date, Period),
        \+ times_related(end =< start, Time, Date)
    ),
    !.

% "For two years of that time"
part_of_that_time(Of) :-
    lower(Of, of),
    After is Of+3,
    words_between(Of, After, [That, Time]),
    memberchk(That, [that, this, those, these]),
    memberchk(Time, [time, period, years, months]).

nearby_sentence(Event, Sentence) :-
    sentence_of(Event, Own),
    (   Sentence = Own
    ;   Before is Own-1, sentence_of(Before, Sentence)
    ;   next_sentence(Own, Next),
        ( Sentence = Next ; next_sentence(Next, Sentence) )
    ).

other_date(Sentence, gap(From, To), Date) :-
    sentence_lemma(Sentence, Word, _),
    time_mention(Date, Word, _),
    Date \== From, Date \== To,
    time_sort(Date, date).
