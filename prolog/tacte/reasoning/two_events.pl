:- module(tacte_two_events,
          [ shown_to_be_several/2,
            one_of_several/2,
            may_be_two/3,
            undone_later/1,
            said_to_recur/1,
            partial_count/2,
            names_the_act/1,
            first_or_last_time/1
          ]).

/** <module> Grounds to think that two like statements tell of two events */

:- use_module('../quantities').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../temporal/entailment').
:- use_module('../reader/ties/phrases', [time_sort/2]).
:- use_module('../temporal/relations').
:- use_module('../reader/ties/ties').
:- use_module('../../../ontology/time_words').
:- use_module('../reader/ties/words').
:- use_module('../reader/time/mentions').
:- use_module('../theories/time/values').
:- use_module('../../../ontology/function_words').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../../../ontology/occasions').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module(same_event).

%!  shown_to_be_several(+TextFrame, +Frame) is nondet.
%   The text itself tells of more than one, even of what commonly happens once.
shown_to_be_several(frame(_, _, _, TextRoles), frame(_, _, _, Roles)) :-
    core_word(TextRoles, Noun),
    core_word(Roles, Claimed),
    one_of_several(Noun, Claimed).
shown_to_be_several(frame(Statement, _, _, _), _) :-
    lemma(Statement, Lemma),
    sentence_lemma(Statement, Later, Lemma), Later > Statement,
    dep(Later, advmod, Again), lemma(Again, again).
% "The theatre, which had burned down before, burned down"
shown_to_be_several(frame(Statement, _, _, _), _) :-
    (   dep(Statement, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]),
        dep(Subject, acl_relcl, Earlier)
    ;   dep(Statement, advcl, Earlier), \+ dep(Earlier, nsubj, _)       % "having left once before"
    ),
    lemma(Statement, Lemma), lemma(Earlier, Lemma).
% "In 1928, and once more in 1963"
shown_to_be_several(frame(Statement, _, _, _), _) :-
    dep(Statement, conj, Rest),
    \+ predicate_word(Rest), \+ gapped_subject(Statement, Rest),
    once(( descendant(Rest, Word), time_at(Word, _) )).

%!  one_of_several(+TextNoun, +Noun) is semidet.
%   "Her first husband" need not be the one that "her husband" means.
one_of_several(TextNoun, Noun) :-
    lemma(TextNoun, Kind), lemma(Noun, Kind),
    \+ is_name(TextNoun), \+ apposed_name(TextNoun, _),
    premodifier(TextNoun, Modifier),
    lemma(Modifier, Lemma),
    (   distinguishing_word(Lemma)
    ;   ordinal_word(Modifier, _)
    ;   dep(TextNoun, nmod_poss, _), place_span(Modifier, _, _)
    ),
    \+ ( premodifier(Noun, Kept), lemma(Kept, Lemma) ),
    !.

%!  may_be_two(+TextFrame, +Frame, +Granted) is nondet.
%   It is not safe to assume that the two report one event. Granted has `ordered` for a claim about
%   an order, and `presupposed` too for its clause after "before" or "after".
may_be_two(frame(TextWord, _, TextPredicate, _), Frame, Granted) :-
    Frame = frame(Word, _, Predicate, _),
    (   stative(Predicate), \+ had_once(Frame)
    ;   ( repeats(Predicate) ; repeats(TextPredicate) ),
        \+ names_its_event(Frame),
        \+ memberchk(presupposed, Granted),
        \+ some_weekday(Word),
        \+ ( yearly_at_most(Frame),
             ( memberchk(ordered, Granted) ; within_months(TextWord, Word) ) )
    ).
may_be_two(frame(_, _, _, TextRoles), frame(_, _, Predicate, Roles), _) :-
    memberchk(subject-Doers, TextRoles),
    \+ memberchk(subject-_, Roles),
    (   changes_hands(Predicate)
    ;   once_a_country(Predicate), Doers = all([Country]), place_span(Country, _, _)
    ).
may_be_two(frame(_, _, Predicate, TextRoles), frame(Word, _, _, _), _) :-
    \+ some_weekday(Word),
    (   memberchk(object-Filler, TextRoles) -> true ; memberchk(subject-Filler, TextRoles) ),
    Filler = all([Patient]),
    lemma(Patient, Noun),
    repeats_for(Predicate, Noun).
may_be_two(frame(TextWord, _, Predicate, _), frame(Word, _, _, Roles), _) :-
    memberchk(Predicate, [open, close, shut]),
    core_word(Roles, Place), lemma(Place, Noun), keeps_hours(Noun),
    by_week_or_clock(TextWord), by_week_or_clock(Word).
may_be_two(frame(_, _, Predicate, TextRoles), frame(_, _, _, Roles), _) :-
    once_each(Predicate, Preposition),
    memberchk(prep(Preposition)-_, TextRoles),
    \+ memberchk(prep(Preposition)-_, Roles).
% Who retired from tennis may, years later, retire from something else.
may_be_two(frame(TextWord, _, Predicate, TextRoles), frame(Word, _, _, Roles), _) :-
    memberchk(Predicate, [retire, resign, graduate, step_down]),
    once(( member(prep(Marker)-_, TextRoles), memberchk(Marker, [from, as]) )),
    Roles = [subject-_],
    years_apart(TextWord, Word).
% Given years, one can do most things again.
may_be_two(TextFrame, Frame, _) :-
    arg(1, TextFrame, TextWord), arg(1, Frame, Word),
    years_apart(TextWord, Word),
    \+ singular_event(TextFrame, Frame).
may_be_two(frame(TextWord, _, _, _), _, _) :-
    ( undone_later(TextWord) ; said_to_recur(TextWord) ).
% What was released in Japan or on disc in 1998 may have another first or general release.
may_be_two(frame(TextWord, _, _, TextRoles), frame(Word, _, Predicate, Roles), Granted) :-
    once_a_place(Predicate),
    member(prep(Preposition)-all([Outlet|_]), TextRoles),
    memberchk(Preposition, [in, on, as, for]),
    (   memberchk(same(_, _), Granted)
    ->  place_span(Outlet, _, _)
    ;   \+ memberchk(prep(Preposition)-_, Roles),
        ( place_span(Outlet, _, _) -> true ; happens_before(Word, TextWord) )
    ).

had_once(frame(_, _, have, Roles)) :-
    memberchk(object-all([Word]), Roles),
    lemma(Word, Noun),
    memberchk(Noun, [premiere, debut]).

yearly_at_most(frame(_, _, Predicate, Roles)) :-
    (   seldom_repeats(Predicate)
    ;   memberchk(Predicate, [win, host]),
        memberchk(object-all([Prize]), Roles), tag(Prize, 'NN'), lemma(Prize, Noun),
        ( recurring_noun(Noun) ; Noun == election ),
        Noun \== race
    ).

within_months(TextWord, Word) :-
    (   calendar_start(TextWord, One), calendar_start(Word, Other)
    ->  abs(One-Other) =< 183*86400,
        forall(member(Side, [TextWord, Word]), sole_time(Side, _))
    ;   forall(member(Side, [TextWord, Word]),
               ( sole_time(Side, Time), reference_value(Time, interval(Frame, _, _, _)),
                 memberchk(Frame, [week, speech(day), speech(week)]) ))
    ).

% "On a Friday" describes a day that is already known.
some_weekday(Statement) :-
    sole_time(Statement, Time),
    integer(Time),
    time_mention(Time, First, _),
    lower(First, a),
    by_week_or_clock(Statement).

by_week_or_clock(Statement) :-
    stated_occasions(Statement, [occasion(_, [within(Time)-_|_])]),
    once(reference_value(Time, interval(Frame, _, _, _))),
    memberchk(Frame, [week, day]).

%!  partial_count(+TextCount, +Count) is semidet.
%   Each is Statement-Noun. The text counts only up to some time, as in "by Monday", or one
%   incident of a period, as "in an ambush"; or it has the hypothesis's number for a part of its
%   own, as in "20 people, five of them seriously".
partial_count(TextStatement-TextNoun, Statement-Noun) :-
    (   \+ dated(Statement), time_tie(TextStatement, by(_))
    ;   dated(Statement),
        member(Head, [TextStatement, TextNoun]), dep(Head, _, Incident),
        word_preposition(Incident, in), event_word(Incident),
        dep(Incident, det, Article), lemma(Article, Some), memberchk(Some, [a, an]),
        lemma(Incident, Kind), \+ sentence_lemma(Statement, _, Kind),
        quantity_of(TextNoun, quantity(amount(_, Few, _), _, _, _)),
        quantity_of(Noun, quantity(amount(_, More, _), _, _, _)),
        Few < More
    ;   quantity_of(Noun, Quantity),
        descendant(TextNoun, Part), Part \== TextNoun,
        quantity_of(Part, Share), quantity_follows(Share, Quantity)
    ),
    !.

%!  said_to_recur(+Statement) is semidet.
%   Its sentence has a recurrence, as in "as it does every year".
said_to_recur(Statement) :-
    sentence_lemma(Statement, Word, _),
    time_mention(Time, Word, _),
    time_sort(Time, recurrence),
    lower(Word, Form), memberchk(Form, [every, each]),
    !.

%!  undone_later(+Statement) is nondet.
%   The clause, or the next, shows that what Statement tells did not last.
undone_later(Statement) :-
    (   dep(Statement, Relation, Word), memberchk(Relation, [advmod, obl, conj, advcl])
    ;   next_sentence(Statement, Next), root(Next, Word)
    ;   dep(Statement, nsubj, Subject), dep(Subject, acl, Word)
    ),
    lemma(Word, Lemma),
    (   interlude_word(Lemma)
    ;   lemma(Statement, Verb), member(Again, [re, 're-']), atom_concat(Again, Verb, Lemma)
    ).

years_apart(TextStatement, Statement) :-
    calendar_start(TextStatement, One),
    calendar_start(Statement, Other),
    abs(One-Other) >= 365*86400,
    !.

calendar_start(Statement, Start) :-
    time_tie(Statement, Tie),
    arg(1, Tie, Time),
    reference_value(Time, Value),
    nominal_interval(Value, interval(calendar, Start, _, _)).

singular_event(TextFrame, Frame) :-
    TextFrame = frame(TextWord, _, TextPredicate, _),
    Frame = frame(_, _, Predicate, Roles),
    \+ of_any_year(Frame),
    \+ ( TextPredicate == release, of_any_year(TextFrame) ),
    \+ ( needs_particulars(Predicate), Roles = [_] ),
    (   member(Verb, [TextPredicate, Predicate]),
        ( one_off(Verb) ; milestone(Verb) ; happens_once(Verb, _) ),
        \+ ( memberchk(subject-all([Subject]), Roles), lemma(Subject, Noun), measure_noun(Noun) )
    ;   names_its_event(Frame)
    ;   \+ memberchk(subject-_, Roles)
    ;   known_occasions(TextWord, [occasion(all, Ties)]),
        memberchk(_-part_of(_), Ties)
    ).

% "The final", with no year on it and no "first" on its verb
of_any_year(frame(Statement, _, _, Roles)) :-
    dep(Statement, Relation, Noun),
    memberchk(Relation, [nsubj, nsubj_pass, obj, xcomp]),
    (   lemma(Noun, Lemma), recurring_noun(Lemma)
    ;   dep(Noun, nmod, Period), lemma(Period, Unit), memberchk(Unit, [year, month, season])
    ),
    stated_occasions(Noun, []),
    \+ counted_in_order(Noun),
    \+ memberchk(adverb-_, Roles).
% One takes power, or sets sail, seldom but more than once.
of_any_year(frame(_, _, Predicate, Roles)) :-
    memberchk(object-all([Word]), Roles),
    lemma(Word, Noun), memberchk(Noun, [power, control, fire, sail]),
    one_off_for(Predicate, Noun).
% A film is released once, and a prisoner after each sentence.
of_any_year(frame(_, _, release, Roles)) :-
    memberchk(object-all([Prisoner]), Roles),
    referent(Prisoner, Known),
    (   personal(Known), \+ is_name(Known)
    ;   dep(Verb, _, Prisoner),
        sentence_lemma(Verb, _, Lemma),
        memberchk(Lemma, [jail, prison, imprison, custody, parole, bail, sentence, hospital])
    ).
% "Finished second", "signed with the club"
of_any_year(frame(_, _, Predicate, Roles)) :-
    (   Predicate == finish, member(_-all([Rank]), Roles), ordinal_word(Rank, _)
    ;   Predicate == sign, \+ memberchk(object-_, Roles)
    ).
% "Manager", but of what?
of_any_year(frame(_, _, _, Roles)) :-
    select(prep(as)-all([Post]), Roles, [_]),
    lemma(Post, Lemma), roving_post(Lemma),
    \+ dep(Post, nmod, _), \+ dep(Post, nmod_poss, _).

% "The earthquake struck" and "the final was played" once, though such things recur, and
% a whale is "last seen" once.
names_its_event(frame(_, _, _, Roles)) :-
    member(Label-all([Word]), Roles), Label \== subject,
    (   is_milestone(Word)
    ;   Label == adverb, lemma(Word, Rank), memberchk(Rank, [first, last])
    ;   first_or_last_time(Word)
    ;   Label == object, counted_in_order(Word)
    ).
names_its_event(frame(_, _, Predicate, Roles)) :-
    once_a_thing(Predicate),
    memberchk(object-all([Thing]), Roles),
    tag(Thing, 'NN'), referential(Thing),
    lemma(Thing, Noun),
    \+ recurring_noun(Noun),
    once(( noun_class(Noun, Class), memberchk(Class, [artifact, work]) )).
names_its_event(frame(_, _, Predicate, Roles)) :-
    memberchk(Predicate, [wound, injure, shoot]),
    forall(member(Label, [subject, object]),
           ( memberchk(Label-all([Person]), Roles), person_name(Person) )).
names_its_event(frame(_, _, move, Roles)) :-
    memberchk(prep(to)-_, Roles),
    once(( member(Label, [object, subject]), memberchk(Label-all([Body]), Roles) )),
    lemma(Body, Noun),
    once(( noun_class(Noun, Class), memberchk(Class, [organization, artifact]) )),
    \+ noun_class(Noun, person).
names_its_event(frame(_, _, Predicate, Roles)) :-
    core_word(Roles, Word),
    lemma(Word, Noun),
    one_off_for(Predicate, Noun).
names_its_event(frame(_, _, Predicate, Roles)) :-
    member(prep(Preposition)-all([Word]), Roles),
    lemma(Word, Noun),
    memberchk(Predicate-Preposition-Noun,
              [go-out_of-business, go-out_of-print, come-of-age]).
names_its_event(frame(_, _, Predicate, Roles)) :-
    (   memberchk(Predicate, [play, fight]) -> Label = object ; Label = subject ),
    memberchk(Label-all([Noun]), Roles),
    tag(Noun, Tag), memberchk(Tag, ['NN', 'JJ']),       % "the final"
    \+ ( Label == object, memberchk(subject-_, Roles) ),
    lemma(Noun, Lemma),
    ( noun_class(Lemma, event) ; happening_noun(Lemma) ).

%!  first_or_last_time(+Word) is semidet.
%   Word is the noun of "for the first time" or "for the last time".
first_or_last_time(Word) :-
    lemma(Word, time),
    dep(Word, amod, Rank), lemma(Rank, Lemma), memberchk(Lemma, [first, last]),
    forall(dep(Word, nmod, Phrase), time_word(Phrase)),
    !.

% "Her first title"
counted_in_order(Noun) :-
    dep(Noun, nmod_poss, _),
    premodifier(Noun, Rank),
    ( ordinal_word(Rank, _) ; lemma(Rank, Lemma), memberchk(Lemma, [final, last]) ).

%!  names_the_act(+Word) is semidet.
%   Word stands for no participant, but says with its verb what happened: "caught fire",
%   "abolished slavery".
names_the_act(Word) :-
    (   is_milestone(Word)
    ;   dep(Verb, obj, Word), \+ dep(Word, det, _),
        lemma(Verb, Predicate), lemma(Word, Noun),
        one_off_for(Predicate, Noun)
    ;   ( dep(Verb, obj, Word) ; dep(Verb, nsubj_pass, Word) ),
        \+ dep(Word, det, _), \+ dep(Word, nummod, _),
        lemma(Verb, Predicate), kind_verb(Predicate)
    ),
    !.

is_milestone(Word) :-
    lemma(Word, Lemma),
    (   milestone_noun(Lemma)
    ;   milestone_state(Lemma),
        dep(Verb, _, Word), lemma(Verb, Change), memberchk(Change, [go, turn, become, run, declare])
    ),
    !.
