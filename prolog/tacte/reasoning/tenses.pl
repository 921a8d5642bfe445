:- module(tacte_tenses,
          [ frame_tense/2,
            tenses_agree/2,
            tense_gives/2
          ]).

/** <module> What was so need not be so now, and what was going on need not have been done */

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/verb_groups').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/mentions').
:- use_module(monotonicity).
:- use_module('../../../ontology/occasions').
:- use_module('../reader/phrases').

:- editable tense_gives/2.

%!  tense_gives(?TextTense, ?HypothesisTense) is nondet.
%   Whatever the predicate, a statement in the first tense gives one in the second.
tense_gives(past, perfect).
tense_gives(perfect, past).
tense_gives(present, past).
tense_gives(present, perfect).
tense_gives(present, ongoing(present)).
tense_gives(ongoing(present), present).
tense_gives(ongoing(present), ongoing(past)).
tense_gives(past, ongoing(past)).

%!  tenses_agree(+TextFrame, +Frame) is semidet.
%   The tense of the text's statement allows that of the hypothesis's.
tenses_agree(TextFrame, Frame) :-
    frame_tense(TextFrame, TextTense),
    frame_tense(Frame, Tense),
    (   (   TextTense == Tense
        ;   memberchk(TextTense, [none, future])        % the future is compared as a mode
        ;   memberchk(Tense, [none, future])
        ;   tense_gives(TextTense, Tense), \+ ( TextTense == present, maxim(TextFrame) )
        )
    ->  true
    ;   predicate_allows(TextTense, Tense, TextFrame, Frame)
    ->  true
    ).

% "A good lawyer checks every contract" tells of no occasion.
maxim(frame(Word, _, _, _)) :-
    edge(Word, Relation, Subject), memberchk(Relation, [nsubj, nsubj_pass]),
    (   quantifier(Subject, a)
    ;   quantifier(Subject, generic), dep(Subject, acl_relcl, _)
    ),
    \+ dep(Word, expl, _),
    !.

% Who was making radios made radios, but who was making a film may not have made it.
predicate_allows(ongoing(_), Tense, _, frame(_, _, Predicate, Roles)) :-
    memberchk(Tense, [past, perfect]),
    (   stative(Predicate)
    ;   habitual(Predicate), \+ lasting_result(Predicate), Predicate \== make
    ;   memberchk(object-all([Things]), Roles), bare_plural(Things)
    ).
predicate_allows(_, present, frame(Word, _, relation(_), _), _) :-
    lemma(Word, marry),
    !,
    assume(still_so(Word)).
predicate_allows(perfect, present, frame(Word, Source, _, _), frame(Claimed, _, Predicate, _)) :-
    Source = clause(_),
    stative_or_habitual(Predicate),
    \+ dated(Claimed),
    time_tie(Word, Tie), memberchk(Tie, [since(_), lasts(_)]),      % "has lived here since 1990"
    \+ ( dep(Word, conj, Next), dep(Next, cc, But), lemma(But, but) ),
    \+ ( dep(Word, obl, Past), lemma(Past, past) ),
    !,
    assume(still_so(Word)).
predicate_allows(TextTense, present, frame(Word, clause(Word), _, _), frame(_, _, Predicate, _)) :-
    memberchk(TextTense, [past, perfect]),
    Predicate \== become,
    just_installed(Word),
    stative_or_habitual(Predicate),
    !,
    assume(still_so(Word)).
predicate_allows(TextTense, present, TextFrame, frame(Word, _, Predicate, Roles)) :-
    memberchk(TextTense, [past, perfect]),
    \+ stative(Predicate), Predicate \= relation(_),
    (   ( lasting_result(Predicate) ; happens_once(Predicate, _) ), \+ habitual(Predicate)
    ->  true
    ;   TextTense == perfect, dep(Word, aux_pass, _)
    ->  true
    ;   \+ habitual(Predicate), arg(3, TextFrame, TextPredicate),
        ( \+ habitual(TextPredicate) ; Predicate == accuse ),
        \+ dep(Word, cop, _),
        \+ ( \+ one_deed(Word), member(Label-Filler, Roles), memberchk(Label, [subject, object]),
             filler_member(Filler, Noun), tag(Noun, 'NNS'),
             quantifier(Noun, Bare), memberchk(Bare, [a, generic]) ),
        \+ dated(Word),
        assume(told_in_the_present(Word))
    ).

% "has been appointed", "was sworn in on Monday", but not "was elected in 1990"
just_installed(Verb) :-
    word_key(Verb, Key), memberchk(Key, [appoint, elect, reelect, swear_in, name, crown, hire]),
    \+ dep(Verb, conj, _), \+ dep(Verb, advcl, _),
    (   aspect_of(Verb, perfective), tense_of(Verb, present)
    ->  true
    ;   dep(Verb, _, Day), lemma(Day, Name), recent_day(Name)
    ->  true
    ).

recent_day(Day) :-
    memberchk(Day, [today, yesterday, recently, monday, tuesday, wednesday, thursday, friday,
                    saturday, sunday]).

stative_or_habitual(Verb) :-
    ( stative(Verb) ; habitual(Verb) ),
    !.

tacte_proof:phrasing(still_so(Word), ["what ", word(Word), " began has not ended"]).
tacte_proof:phrasing(told_in_the_present(Word),
                     [word(Word), " tells of a past event, as a headline does"]).

%!  frame_tense(+Frame, -Tense) is det.
%   `past`, `present`, `future`, `perfect`, `ongoing` (a progressive in the past or present), or
%   `none` where the wording shows no tense.
frame_tense(frame(Word, Source, _, _), Tense) :-
    (   Source = assumed(_, Inner)
    ->  frame_tense(frame(Word, Inner, _, _), Tense)
    ;   Source = earlier(_)
    ->  Tense = past
    ;   Source = clause(Verb),
        \+ ( dep(_, acl, Verb), \+ dep(Verb, aux, _) ),
        tense_of(Verb, Plain)
    ->  (   aspect_of(Verb, Aspect), \+ tag_only_progressive(Verb),
            with_aspect(Plain, Aspect, Found)
        ->  Tense = Found
        ;   Tense = Plain
        )
    ;   Source == given, nominal(Word), ( Head = Word ; dep(Head, appos, Word) ),
        below_by_nmod(Head, Time), Time > Word, time_at(Time, _), dep(Time, case, _),
        \+ preposition(Time, since)
    ->  Tense = past                    % "Okafor, chairman until 1999"
    ;   Tense = none
    ).

% ", killing ten" is complete when its clause is.
tag_only_progressive(Verb) :-
    dep(_, advcl, Verb),
    \+ dep(Verb, aux, _).

with_aspect(present, perfective, perfect).
with_aspect(present, perfective_progressive, ongoing(present)).
with_aspect(present, progressive, ongoing(present)).
with_aspect(past, progressive, ongoing(past)).
