:- module(tacte_timeliness, [deadline_test/2]).

/** <module> Hypotheses that say whether a deadline was kept

The rules compare the time that was taken with the text's one limit. The model reads their finding
after the evidence, and only says whether the hypothesis words it.

A limit is at_most(Detail) or at_least(Detail) for a length, or by(Detail) for a date.
*/

:- use_module('../../../ontology/deadlines').
:- use_module('../../../ontology/detail_words').
:- use_module('../proof').
:- use_module('../reader/time/mentions').
:- use_module('../reader/time/placing').
:- use_module('../text').
:- use_module('../theories/time/spans').
:- use_module('../theories/time/values').
:- use_module(detail_mentions).
:- use_module(offers).
:- use_module(relations).
:- use_module(shared_words).
:- use_module(slots).
:- use_module(time_arithmetic).
:- use_module(trials).

%!  deadline_test(+Case, -Wording) is semidet.
%   Wording is as in wording_step/4.
deadline_test(Case, wording(settled(Label, deadline), Score, Proof)) :-
    Case = case(_, Sentences, Hyp),
    (   word_in(Hyp, Own), tells_timing(Own),
        \+ ( time_in(Hyp, _), \+ has_lemma(allowed_word, Own, _) )
    ->  Says = timing
    ;   once(repeats_a_limit(Case)), Says = limit
    ),
    \+ ( member(Sentence, Sentences), sentence(_, Sentence, Last), between(Sentence, Last, Word),
         tells_timing(Word), \+ sets_a_rule(Sentence) ),
    findall(Detail, ( member(Sentence, Sentences), details_in(Sentence, Details),
                      member(Detail, Details), Detail = detail(time, _, _, What),
                      What \= date(recurs, _) ),
            Times),
    timing(Times, Kind, Timing, Finding),
    last(Sentences, Closing), sentence(_, Closing, End),
    (   Timing == open
    ->  tried(Case, [], [], Trial),
        ( Finding == no_limit_given -> likeliest_label(Trial, entailment) ; true ),
        Label = unknown
    ;   Says == limit
    ->  once(timing_wording(Kind, timely, Note)),
        tried(Case, [note(End, Note)], [], Trial),
        found_slot(Trial),
        ( Timing == timely -> Label = entailment ; Label = contradiction )
    ;   findall(Each-Note, timing_wording(Kind, Each, Note), Notes),
        selectchk(Timing-Note, Notes, [_-Opposite|_]),
        tried(Case, [note(End, Note)], [], Trial),
        likeliest_label(Trial, Label),
        Label \== unknown,
        ( Label == contradiction -> true ; heeds(Case, note(End, Opposite), Trial) )
    ),
    Trial = trial(_, Score),
    reading_step(Case, Trial, Reading),
    Proof = [step(Finding, asserted, []), Reading].

% The hypothesis says that a thing was done within the time that a rule of the text allows.
repeats_a_limit(Case) :-
    Case = case(_, Sentences, Hyp), Sentences = [_, _|_],
    claim_root(Case, Root), told_as_fact(Root, pos),
    once(( ( Verb = Root ; dep(Root, _, Verb) ), tag(Verb, 'VBD') )),
    document_details(Hyp, Claims), member(Claim, Claims),
    Claim = detail(_, _, _, What), What = length(_, _), is_bound(What),
    written_offers(Sentences, Claim, Offers),
    findall(Word, ( member(Offer, Offers), gives(Offer),
                    Offer = offer(_, written(detail(_, Word-_, _, Given)), _), is_bound(Given) ),
            [Limit]),
    sentence_of(Limit, Rule), root(Rule, Head),
    \+ ( ( Finite = Head ; dep(Head, _, Finite), pos(Finite, aux) ), tag(Finite, 'VBD') ).

% The model may accept the hypothesis whatever the rules found.
heeds(Case, Opposite, Trial) :-
    tried(Case, [Opposite], [], Other),
    maplist(entailed_share, [Trial, Other], [Share, Less]),
    Share > Less.

% "Paid late", "on time", "met the deadline", "enough notice"
tells_timing(Word) :-
    lemma(Word, Lemma),
    (   lower(Word, Lemma), timing_word(Lemma, _)
    ->  \+ dep(_, amod, Word), \+ time_at(Word, _)
    ;   notice_noun(Lemma)
    ->  has_lemma(judges_notice, Word, _)
    ;   ( deadline_noun(Lemma) -> Noun = deadline ; Noun = Lemma ),
        (   case_word(Word, Preposition), timing_phrase(Preposition, Noun, _),
            \+ ( Noun == Lemma, dep(Word, Relation, _), Relation \== case )
        ;   Noun == deadline, dep(Verb, obj, Word), lemma(Verb, Name), deadline_verb(Name, _)
        ;   allowed_word(Lemma), ( Next is Word+1 ; Next is Word-1 ),
            ( time_at(Next, _) ; lemma(Next, Time), timing_phrase(_, Time, _) )
        )
    ),
    !.

sets_a_rule(Sentence) :-
    once(( has_lemma(requiring_word, Sentence, _) ; has_lemma(condition_word, Sentence, _) )).

judges_notice(Lemma) :- ( notice_word(Lemma, _) ; wanting_word(Lemma) ).

timing(Times, Kind, Timing, Finding) :-
    (   findall(Limit-Others, ( select(Detail, Times, Others), limit_of(Detail, Limit) ),
                [First|More])
    ->  More == [],
        First = Limit-Others,
        functor(Limit, Kind, _),
        compared_with(Limit, Others, Timing, Finding)
    ;   \+ ( select(One, Times, Others), member(Other, Others),
             detail_sort(One, date), detail_sort(Other, date) ),
        Timing = open, Finding = no_limit_given
    ).

limit_of(Detail, Limit) :-
    Detail = detail(_, First-Last, _, What),
    From is First-3, To is Last+4,
    (   What = length(Tie, Time)
    ->  (   has_lemma(notice_noun, Last-To, _) -> Limit = at_least(Detail)
        ;   (   Tie == ahead(by) ; sure_time_value(Time, duration(_, _, at_most))
            ;   has_lemma(allowing_verb, From-First, Verb), pos(Verb, verb)
            )
        ->  Limit = at_most(Detail)
        )
    ;   What = date(Tie, _),
        Far is First-6,
        once((  Tie == by ; has_lemma(closing_cue, Far-First, _)
             ;  Tie == until, has_lemma(allowing_verb, Far-First, Verb), pos(Verb, verb)
             )),
        Limit = by(Detail)
    ).

closing_cue(Lemma) :- ( due_word(Lemma, _) ; deadline_noun(Lemma) ).

compared_with(Limit, Others, open, no_time_taken) :-
    ( Others = [] ; Limit \= by(_), Others = [Only], detail_sort(Only, date) ),
    !.
compared_with(by(Limit), Others, Timing, kept_to(Timing, Words, Bound)) :-
    select(Act, Others, Extension),
    maplist(date_of, [Limit, Act], [Set, Done]),
    extended(Extension, Set, Due),
    (   surely_before(Due, Done) -> Timing = late
    ;   ( surely_before(Done, Due) ; surely_within(Done, Due) ) -> Timing = timely
    ;   surely_within(Due, Done), Timing = open
    ),
    maplist(shown_words, [Act, Limit|Extension], [Words, Own|More]),
    ( More = [Length] -> Bound = [Own, " plus ", Length] ; Bound = Own ).
compared_with(Limit, Others, Timing, kept_to(Timing, Words, span(First, Last))) :-
    Limit =.. [Bound, detail(_, First-Last, _, length(_, Time))],
    sure_time_value(Time, duration(Amount, Unit, _)),
    partition([Detail]>>detail_sort(Detail, date), Others, Dates, Lengths),
    (   Lengths = [Length], Length = detail(_, _, _, length(_, Taken))
    ->  sure_time_value(Taken, Value), Offer = lasting(Value), shown_words(Length, Words)
    ;   Lengths == [], Dates = [From, To],
        maplist(date_of, Dates, [Start, End]),
        time_taken(Start, End, Time, Offer),
        maplist(shown_words, [From, To], [One, Other]),
        Words = ["the time from ", One, " to ", Other]
    ),
    relation(Offer, lasting(duration(Amount, Unit, Bound)), Relation),
    memberchk(Relation-Timing, [same-timely, narrower-timely, clash-late, open-open]).

extended([], Due, Due).
extended([detail(_, First-_, _, length(_, Time))], Set, Due) :-
    once(has_lemma(extending_word, First, _)),
    sure_time_value(Time, duration(Amount, Unit, exact)),
    shifted_value(Set, Amount, Unit, Due).

date_of(detail(_, _, _, date(_, Time)), Value) :- likeliest_value(Time, Value).

% A time that is coarser than a day leaves it open.
time_taken(Start, End, Limit, Offer) :-
    (   sure_time_value(Limit, duration(_, business_day, _))
    ->  span_offer(Start, End, Limit, Offer)
    ;   maplist(day_or_finer, [Start, End], [From, To])
    ->  span_lengths(From, To, [Shortest|_]),
        Offer = lasting(Shortest)
    ;   Offer = lasting(duration(0, day, at_least))
    ).

day_or_finer(Value, Measured) :-
    nominal_interval(Value, Interval),
    Interval = interval(_, _, _, Grain),
    (   Grain == part_of_day -> placed(step(0, day, previous), Interval, nearest, Measured)
    ;   \+ finer_grain(day, Grain), Measured = Interval
    ).

tacte_proof:phrasing(kept_to(Timing, Taken, Limit), [Taken, Outcome, Limit]) :-
    memberchk(Timing-Outcome, [timely-" keeps to ", late-" does not keep to ",
                               open-" may or may not keep to "]).
tacte_proof:phrasing(no_time_taken, ["the text does not give the time to compare with its limit"]).
tacte_proof:phrasing(no_limit_given, ["the text gives no limit to compare with"]).
