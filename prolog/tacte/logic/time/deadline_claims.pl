:- module(tacte_deadline_claims, [deadline_question/2]).

/** <module> What a claim asks about a deadline

| timed(What, Timing, Margin) | whether something was `late`, `timely` or `early` |
| date(Deed, Tie, Time)       | when the deadline is |
| open(Deed, Time)            | whether Deed may still be done at Time |

What is act(Statement), or party(Node) or parties(Node, Node) for who did it and what was due.
Margin is by(Duration) for "two days late", of(Duration, Anchor) for "within 21 days of the
ruling", period(Node) for "in the warranty period", which any act may fall in, or `none`.
*/

:- use_module('../../meaning').
:- use_module('../../../../ontology/courses', [at_the_time/1]).
:- use_module('../../../../ontology/deadlines').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(courses).
:- use_module(time_limits).
:- use_module(wordings).

%!  deadline_question(+Claim, -Question) is semidet.
deadline_question(Written, Question) :-
    once(( node_in(Written, Node), may_tell_a_timing(Node) )),
    plainly(Written, Claim),
    once(asked(Claim, Question)).

may_tell_a_timing(Node) :-
    (   word_of(Node, Word)
    ->  ( timing_word(Word, _) ; timing_comparative(Word, _)
        ; timing_phrase(_, Word, _) ; deadline_noun(Word) ; notice_noun(Word)
        ; due_word(Word, _) ; limit_word(Word) ; expiring_verb(Word) ; Word == be_bound )
    ;   head(Node, time(Tie, _)), memberchk(Tie, [named, ends])
    ).

asked(Claim, timed(What, Timing, Margin)) :-
    without_timing(Claim, Timing, Margin, Plain),
    (   ( head(Plain, event(be)) ; head(Plain, event(locate)) ), parts(Plain, [_-Party])
    ->  What = party(Party)
    ;   head(Plain, event(be)), parts(Plain, [subject-Party, clause(Marker)-Clause]),
        at_the_time(Marker), head(Clause, clause([Act])), part(Act, object, Party)
    ->  What = act(Act)         % "was overdue when it was paid"
    ;   What = act(Plain)
    ).
asked(Claim, timed(What, Timing, Margin)) :-
    word_of(Claim, Verb), deadline_verb(Verb, Timing),
    parts(Claim, Parts),
    ( selectchk(subject-Party, Parts, Rest) -> true
    ; Party = n(slot, anything, [], [], []), Rest = Parts ),
    select(Label-Deadline, Rest, Others), memberchk(Label, [object, prep(with)]),
    (   taken(Deadline, prep(by), n(_, time(named, Length), _, [], _), Own)
    ->  with_parts(Deadline, Own, Bare), Margin = by(Length), Kept = Others
    ;   selectchk(prep(by)-n(_, time(named, Length), _, [], _), Others, Kept)
    ->  Bare = Deadline, Margin = by(Length)
    ;   Bare-Margin-Kept = Deadline-none-Others
    ),
    is_deadline(Bare, Stated), Stated \= of(_, _),
    (   selectchk(prep(for)-Due, Kept, Left)        % "missed the deadline for her claim"
    ->  What = parties(Party, Due)
    ;   What-Left = party(Party)-Kept
    ),
    forall(member(Other-_, Left), Other = clause(_)).
asked(Claim, timed(party(Notice), Timing, none)) :-         % "the notice was too short"
    parts(Claim, [kind-Length, subject-Notice]), word_of(Notice, Noun), notice_noun(Noun),
    word_of(Length, Word), notice_word(Word, Timing).
asked(Claim, Question) :-         % "must be filed by 24 January", "may cancel on 12 August"
    marked(Claim, modal(Modal)), deadline_modal(Modal),
    part(Claim, complement, n(_, clause([Written]), _, _, _)),
    taken(Written, time, Time, Others), with_parts(Written, Others, Deed),
    (   permitting_class(Modal)
    ->  ( head(Time, time(within, _)) -> Question = open(Deed, Time)
        ; head(Time, time(ends, _)), Question = date(Deed, by, Time) )
    ;   head(Time, time(by, _)), Question = date(duty(Deed), by, Time)
    ).
asked(Claim, date(Deed, by, Time)) :-         % "the last day to appeal is 10 March"
    head(Claim, event(be)), taken(Claim, subject, Day, [_-Time]), head(Time, time(Tie, _)),
    memberchk(Tie, [named, within]),
    marked(Day, last_day), parts(Day, [Label-Of]),
    (   head(Of, clause([Deed])) -> true
    ;   Label = prep(_), ( is_deadline(Of, _) -> Deed = thing(n(slot, anything, [], [], []))
                         ; Deed = thing(Of) )
    ).
asked(Claim, date(Deed, Tie, Time)) :-
    \+ marked(Claim, given), limit_set(Claim, duty(Deed, date(Tie, Time))), Tie \== before,
    bearer(Claim, Subject),
    (   word_of(Claim, Verb), allowing_verb(Verb)
    ;   word_of(Subject, Noun),
        ( deadline_noun(Noun) ; part(Claim, _, Due), word_of(Due, Word), due_word(Word, _)
        ; Deed = thing(_), \+ entry_noun(Noun) )
    ).

% "The deadline", "the required time", "the 21 days allowed"
is_deadline(Node, Margin) :-
    global(Node),
    (   head(Node, time(named, Length)) -> Length = duration(_, _, _), Margin = of(Length, none)
    ;   head(Node, kind(Noun)),
        (   is_limit(Node) -> true
        ;   requirement_noun(Noun)
        ->  part(Node, mod, Sort), word_of(Sort, Word),
            ( notice_noun(Word) ; timing_phrase(_, Word, _) )
        ;   timing_phrase(_, Noun, _), node_in(Node, Inner), word_of(Inner, Word),
            notice_word(Word, timely)
        ),
        (   part(Node, _, n(_, time(_, Length), _, _, _))
        ->  Length = duration(_, _, _), Margin = of(Length, none)
        ;   \+ ( node_in(Node, n(_, Head, _, _, _)),
                 ( Head = time(_, _) ; Head = amount(_) ; Head = opaque(_) ) ),
            (   open_spell(Noun), part(Node, mod, Of), head(Of, kind(Sort)), \+ grace_word(Sort)
            ->  Margin = period(Of)
            ;   Margin = none
            )
        )
    ),
    !.

without_timing(Node, Timing, by(Length), Plain) :-          % "with a day to spare"
    taken(Node, prep(Preposition), Time, Rest), head(Time, time(named, Length)),
    (   part(Time, clause, Clause) -> Others = Rest ; selectchk(clause(to)-Clause, Rest, Others) ),
    head(Clause, clause([Spare])), word_of(Spare, Verb), timing_phrase(Preposition, Verb, Timing),
    with_parts(Node, Others, Plain).
without_timing(Node, Timing, Margin, Plain) :-
    parts(Node, Parts),
    select(Label-Filler, Parts, Others),
    (   says_timing(Node, Label, Filler, Timing, Own)
    ->  (   head(Filler, quality(_)) -> parts(Filler, Inner)
        ;   findall(Length, ( part(Filler, other(_), Gap), head(Gap, time(named, _)),
                              Length = other(gap)-Gap ),
                    Inner)
        ),
        forall(member(adverb-Degree, Inner), ( word_of(Degree, Word), plain_degree(Word) )),
        exclude([Link-_]>>memberchk(Link, [adverb, clause]), Inner, Lifted),
        append(Others, Lifted, All),
        (   select(_-n(_, time(Tie, Length), _, _, _), All, Kept), Length = duration(_, _, _),
            ( Tie = gap(_) ; Timing \== timely )
        ->  Own == none, Margin = by(Length)
        ;   Margin-Kept = Own-All
        ),
        with_parts(Node, Kept, Bare),
        ( head(Node, kind(Noun)), notice_noun(Noun) -> with_mark(det(a), Bare, Plain)
        ; Plain = Bare )
    ;   Label == object, without_timing(Filler, Timing, Margin, Thing),
        with_parts(Node, [object-Thing|Others], Plain)
    ).

says_timing(Node, Label, Filler, Timing, Margin) :-
    (   head(Node, kind(Noun)), notice_noun(Noun), Label \= prep(_)
    ->  ( Said = Filler ; head(Filler, clause([Said])) ), word_of(Said, Word),
        notice_word(Word, Timing), Margin = none,
        forall(( Said == Filler, part(Filler, Link, Standard), Link \== adverb ),
               ( node_in(Standard, Rule), word_of(Rule, Verb), requiring_verb(Verb) ))
    ;   Label = prep(Preposition)
    ->  (   timing_phrase(Preposition, deadline, Timing), is_deadline(Filler, Margin) -> true
        ;   head(Filler, kind(Noun))
        ->  \+ global(Filler), forall(part(Filler, Own, _), Own = other(_)),
            timing_phrase(Preposition, Noun, Timing), Margin = none
        ;   head(Filler, time(named, Length)), Length = duration(_, _, exact),
            time_preposition([Preposition], duration, ahead(by)), Timing = timely,
            ( parts(Filler, [_-Anchor]) -> true ; unmodified(Filler), Anchor = none ),
            Margin = of(Length, Anchor)
        )
    ;   Label = clause(Marker)          % "after the period had expired", "before it was due"
    ->  head(Filler, clause([Passes])), predicated(Passes, Verb, [subject-Deadline]),
        (   due_word(Verb, _) -> Margin = none
        ;   expiring_verb(Verb),
            (   is_deadline(Deadline, Margin) -> true
            ;   word_of(Deadline, Noun), running_noun(Noun), Margin = period(Deadline)
            )
        ),
        timing_phrase(Marker, deadline, Timing)
    ;   memberchk(Label, [adverb, kind, mod]), word_of(Filler, Word), Margin = none,
        (   part(Filler, clause, n(_, clause([Plan]), _, _, _))         % "later than planned"
        ->  word_of(Plan, Verb), ( planning_word(Verb) ; notice_word(Verb, timely) ),
            timing_comparative(Word, Timing)
        ;   timing_word(Word, Timing)
        )
    ).
