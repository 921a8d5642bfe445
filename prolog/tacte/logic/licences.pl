:- module(tacte_licences, [left_out/4, known_unsafe/3, allows/2, part_word/2]).

/** <module> What a proof may leave out

A mode says what the goal may give up of a premise.

| up      | whatever a licence covers |
| place   | the same, and a place may be widened |
| refer   | the same as `up`, but the goal must pick out the very same thing |
| counted | under an exact number: words, but no place or time |
| ranked  | under "first" or "last": the time alone |
| total   | under a number that is to clash: nothing but the time of one incident |
| neither | nothing |
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/sharing_words').
:- use_module('../../../ontology/denial_words').
:- use_module('../../../ontology/logic_words').
:- use_module('../../../ontology/party_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/name_words', [compass_word/1]).
:- use_module(classes).
:- use_module(limits).
:- use_module(noun_modifiers).
:- use_module(supplements).
:- reexport(sharing).

:- inlined may_go/4, adjunct/3, phrase_of_episode/2, setting/1, adverb/2, of_noun/5,
           on_its_terms/1.

%!  allows(+Mode, +Change) is semidet.
%   In Mode, a `word`, a `place` or a `time` may be widened.
allows(Mode, Change) :-
    (   memberchk(Mode, [up, place, refer])
    ->  true
    ;   latest(mixed_direction(Mode, Change, Direction))
    ->  Direction == up
    ).

%!  left_out(+Mode, +Premise, +Goal, +Part) is semidet.
%   A licence lets Goal do without this Part of Premise.
left_out(Mode, Premise, Goal, Label-Filler) :-
    once(may_go(Mode, Premise, Goal, Label-Filler)).

may_go(_, _, _, idle-Filler) :-
    word_of(Filler, Word), ( idle_word(Word) -> true ; closing_word(Word) ).
may_go(_, Premise, _, Label-Filler) :-
    (   Label == aside,
        \+ ( head(Premise, amount(_)), head(Filler, pronoun(Word)), distributive_word(Word) )
    ;   Label == clause, marked(Filler, aside), marked(Filler, marker(none)), \+ statement(Premise)
    ;   Label == out_of
    ;   Label == mod, marked(Filler, postposed), plain(Filler),
        \+ known_unsafe(Premise, Label, Filler)
    ).
may_go(_, Premise, _, Label-Filler) :-
    ( word_of(Filler, Word) ; head(Filler, pronoun(Word)) ), unmodified(Filler),
    (   Label == mod
    ->  \+ marked(Filler, det(_)), whole_adjective(Word)
    ;   Label = prep(Preposition)
    ->  \+ global(Filler), \+ marked(Filler, plural), \+ marked(Filler, det(no)),
        \+ marked(Filler, det(some)), idle_phrase(Preposition, Word)
    ;   statement(Premise), distributive_word(Word), Label \== subject, Label \== object,
        \+ ( part(Premise, Role, Group), marked(Group, plural), \+ head(Group, group(and)),
             \+ exact_number(Group), ( Role == subject ; marked(Filler, after_its_verb) ) )
    ).
may_go(_, _, _, prep(_)-Filler) :-                      % "by every measure", "from all sources"
    word_of(Filler, Noun), respect_noun(Noun), unmodified(Filler),
    ( marked(Filler, det(every)) ; marked(Filler, any) ).
may_go(Mode, Premise, _, prep(_)-Terms) :-
    statement(Premise), \+ marked(Premise, denied), allows(Mode, word), \+ sums_up(Premise),
    ( head(Terms, group(_)) -> for_each(part(Terms, member, Each), on_its_terms(Each))
    ; on_its_terms(Terms) ).
may_go(_, Premise, _, prep(Preposition)-Filler) :-      % "of any sort", "is free for everyone"
    word_of(Filler, Noun), unmodified(Filler),
    (   head(Premise, kind(_))
    ->  Preposition == of, sort_noun(Noun), ( marked(Filler, det(every)) ; marked(Filler, any) )
    ;   ( head(Premise, quality(_)) ; head(Premise, event(be)) ), standard_preposition(Preposition),
        marked(Filler, det(every)), anyone_word(Noun)
    ).
may_go(_, Premise, _, Label-Filler) :-
    ( statement(Premise) -> true ; head(Premise, quality(_)), marked(Filler, aside) ),
    supplement(Premise, Label, Filler),
    \+ ( ( Label = prep(Marker) ; Label = clause(Marker) ), Marker \== none,
         ( essential_marker(Marker)
         ; subordinator(Marker, conditional), \+ commenting_marker(Marker, always) ) ).
may_go(_, Premise, _, other(_)-Filler) :-               % "cannot do it themselves"
    statement(Premise), marked(Filler, reflexive), \+ marked(Premise, denied).
may_go(_, _, _, adverb-n(_, quality(Word), _, [adverb-Marker], _)) :-           % "at all"
    word_of(Marker, Preposition), emphatic_phrase(Preposition, Word).
may_go(_, _, _, prep(Preposition)-Filler) :-
    word_of(Filler, Noun), insisting_phrase(Preposition, Noun), unmodified(Filler),
    once(( marked(Filler, bare) ; marked(Filler, det(no)) ; marked(Filler, det(every)) )).
may_go(_, n(_, quality(Word), _, _, _), _, prep(_)-n(_, kind(Noun), _, [], _)) :-
    idle_after(Word, Noun).
may_go(Mode, Premise, _, prep(Under)-Filler) :-
    citing_preposition(Under), allows(Mode, word),
    (   marked(Premise, concluded) ; marked(Premise, prospect)
    ;   marked(Premise, tense(future)), ( global(Filler) ; marked(Filler, bare) )
    ;   marked(Premise, tense(present)), global(Filler)
    ),
    ( head(Filler, kind(Noun)) ; head(Filler, name(name([Noun], _))) ), source_of_rules(Noun),
    forall(part(Filler, mod, n(_, quality(Word), _, _, _)), standing_word(Word)).
may_go(Mode, _, _, Label-Filler) :-
    ( Label = clause(Marker) ; Label = prep(Marker) ),
    ( marked(Filler, aside) -> true ; allows(Mode, word) ),
    concessive_marker(Marker).
may_go(Mode, Premise, _, prep(_)-Filler) :-             % "even with more cash"
    statement(Premise), once(( marked(Filler, fronted) ; marked(Filler, aside) )),
    part(Filler, adverb, Adverb), word_of(Adverb, Word), conceding_adverb(Word),
    allows(Mode, word).
may_go(Mode, Premise, Goal, Label-Filler) :-
    allows(Mode, word),
    existential(Filler),
    \+ known_unsafe(Premise, Label, Filler),
    \+ ( marked(Goal, in_other_words), word_of(Filler, Try), retry_noun(Try) ),
    (   statement(Premise)
    ->  adjunct(Label, Filler, Premise),
        \+ ( Label == subject, ( marked(Goal, subject_lost) ; part(Goal, subject, _) ) ),
        (   Mode == counted, Label \== adverb, Label \== subject, \+ marked(Filler, aside),
            \+ head(Filler, amount(_))
        ->  assume(whole_count(Premise))
        ;   true
        )
    ;   head(Premise, Head),
        of_noun(Head, Label, Filler, Premise-Goal, Mode)
    ).
may_go(Mode, Premise, _, Label-Filler) :-
    word_of(Premise, Head), \+ \+ optional_part(Head, _), part_word(Label-Filler, Word),
    allows(Mode, word), existential(Filler), \+ known_unsafe(Premise, Label, Filler),
    optional_part(Head, Word).

on_its_terms(Phrase) :-
    marked(Phrase, terms(Preposition)), word_of(Phrase, Noun),
    ( on_terms(Preposition, Noun) -> true ; at_will(Preposition, Noun) ).

%!  part_word(+Part, -Word) is semidet.
%   The word by which optional_part/2 knows a part.
part_word(Label-Filler, Word) :-
    (   ( Label = prep(Own) ; Label = clause(Own), Own \== none ) -> true
    ;   head(Filler, clause(Box)) -> once(( node_in(Box, Main), head(Main, event(Own)) ))
    ;   \+ memberchk(Label, [subject, object, kind]), word_of(Filler, Own)
    ),
    Word = Own.

tacte_proof:phrasing(optional_part(Head, Word),
                     ["\"", Head, "\" holds without its part with \"", Word, "\""]).

tacte_proof:phrasing(whole_count(Statement), [node(Statement), " gives the whole count"]).
tacte_proof:phrasing(denied_throughout(Statement),
                     [node(Statement), " is no exception to the wider denial"]).

adjunct(Role, _, Premise) :-
    \+ head(Premise, event(be)), \+ ( Role == subject, \+ part(Premise, object, _) ),
    optional_role(Role).
adjunct(object, Filler, Premise) :-
    word_of(Premise, Verb),
    (   optional_object(Verb) -> true ; head(Filler, amount(_)), scalar_verb(Verb) ).
adjunct(complement, n(_, clause([Aim]), _, _, _), Premise) :-          % "lent it to pay the rent"
    episode(Premise), marked(Aim, tense(none)), part(Premise, object, _), word_of(Premise, Verb),
    once(one_sided(Verb, _, transfer)).
adjunct(complement, _, Premise) :-                      % who announces that it will go announces
    episode(Premise), word_of(Premise, Verb), verb_field(Verb, communication),
    \+ marked(Premise, passive), \+ marked(Premise, was(_)).
adjunct(prep(Preposition), Filler, Premise) :-
    occasion_preposition(Preposition), \+ net_result(Premise),
    (   marked(Premise, tense(future))
    ->  taken_as_given(Preposition, Filler)
    ;   marked(Premise, lasting(state)), part(Premise, subject, Subject), global(Subject),
        head(Filler, kind(_)), \+ bare(Filler),         % "holds the seat after Monday's vote"
        ( sequel_preposition(Preposition) -> true ; global(Filler), part(Filler, time, _) )
    ).
adjunct(adverb, Filler, Premise) :-
    (   head(Filler, rank(_)) -> episode(Premise), \+ marked(Premise, passive)
    ;   adverb(Filler, Premise) ).
adjunct(other(obl_npmod), Filler, Premise) :-
    head(Filler, amount(_)), word_of(Premise, Verb), scalar_verb(Verb).
adjunct(other(_), n(_, amount(quantity(unclear(_), count, _, _)), _, [], _), Premise) :-  % "3-1"
    word_of(Premise, Verb), one_sided(Verb, _, contest).
adjunct(other(_), n(_, opaque([Won]), _, [_-n(_, opaque([Lost]), _, [], _)], _), Premise) :-
    atom_number(Won, _), atom_number(Lost, _), word_of(Premise, Verb), one_sided(Verb, _, contest).
adjunct(other(_), Filler, Premise) :-
    episode(Premise), \+ net_result(Premise),
    ( head(Filler, time(_, _)) ; field_of(Filler, time)
    ; head(Filler, amount(quantity(Amount, Unit, _, _))),
      ( Unit \== count ; Amount = unclear(_) ) ).
adjunct(Label, _, Premise) :-
    ( Label = prep(Marker) ; Label = clause(Marker) ), starting_preposition(Marker),
    marked(Premise, tense(Tense)), memberchk(Tense, [perfect, ongoing(present)]),
    \+ net_result(Premise),
    \+ ( part(Premise, _, Thing), ( Best = Thing ; part(Thing, mod, Best) ), restricting(Best) ).
adjunct(prep(Preposition), Filler, Premise) :-
    (   ( episode(Premise) ; told_as_news(Premise) )
    ->  phrase_of_episode(Preposition, Filler)
    ;   (   party(Filler) ; head(Filler, amount(_)) ; fixture(Preposition, Filler)
        ;   marked(Premise, tense(present)), global(Filler), \+ condition_marker(Preposition)
        ),
        \+ ( marked(Premise, passive), Preposition == to, \+ global(Filler) ),
        \+ ( part(Premise, _, Thing), marked(Thing, det(generic)) ),
        \+ ( part(Premise, kind, Kind), \+ ( field_of(Kind, _), determiner_of(Kind, a) ) ),
        \+ ( head(Premise, event(be)), \+ part(Premise, kind, _) ),
        party_preposition(Preposition)
    ).
adjunct(prep(Preposition), Filler, Premise) :-          % "does not eat meat at home"
    marked(Premise, denied), marked(Premise, tense(present)), word_of(Premise, Verb),
    verb_field(Verb, Field), handling_field(Field), part(Premise, object, _),
    party_preposition(Preposition), phrase_of_episode(Preposition, Filler),
    assume(denied_throughout(Premise)).
adjunct(clause(Marker), n(_, clause([Reason]), _, _, _), Premise) :-    % "will go as it has ended"
    commenting_marker(Marker, if_told), marked(Premise, tense(future)),
    marked(Reason, tense(perfect)), \+ marked(Reason, passive), part(Reason, _, Own),
    \+ part(Premise, subject, Own), \+ ( word_of(Reason, Verb), embeds(Verb, _, _) ).
adjunct(clause(Marker), Filler, Premise) :-
    (   episode(Premise) -> true
    ;   marked(Premise, tense(past)) -> marked(Filler, aside)
    ;   subordinator(Marker, planned), \+ ( word_of(Premise, Verb), needing_verb(Verb) ),
        \+ ( marked(Premise, tense(future)), head(Premise, event(be)) )
    ),
    \+ ( part(Premise, _, Thing), part(Thing, mod, Modifier), restricting(Modifier),
         \+ marked(Filler, aside), subordinator(Marker, planned) ),
    (   Marker == none
    ->  true
    ;   subordinator(Marker, Kind)
    ->  memberchk(Kind, [asserting, temporal, anticipating, means, excluding, planned])
    ;   site_preposition(Marker)
    ->  marked(Filler, aside)
    ;   adjunct_preposition(Marker)
    ).

% "The report blames them for the delay" tells of one act.
told_as_news(Statement) :-
    marked(Statement, tense(present)), part(Statement, subject, Subject), global(Subject),
    word_of(Statement, Verb), verb_field(Verb, communication), part(Statement, object, _).

phrase_of_episode(Preposition, Filler) :-
    (   word_of(Filler, Noun), plain_phrase(Preposition, Noun)
    ->  true
    % "in full"
    ;   head(Filler, quality(Word)), atom_concat(Word, ly, Long), atom_concat(Word, y, Short),
        member(Adverb, [Long, Short]), plain_adverb(Adverb)
    ->  site_preposition(Preposition)
    ;   site_preposition(Preposition), \+ adjunct_preposition(Preposition)
    ->  setting(Filler)
    ;   adjunct_preposition(Preposition)
    ->  true
    ;   field_of(Filler, person), \+ global(Filler),        % "as mayor"
        \+ head(Filler, quality(_)), determiner_of(Filler, Bare), memberchk(Bare, [a, title]),
        role_preposition(Preposition)
    ).

setting(Filler) :-
    head(Filler, Head),
    (   Head = group(_)
    ->  for_each(part(Filler, member, Member), setting(Member))
    ;   Head \= kind(_)
    ->  Head \= opaque(_), Head \= quality(_)
    ;   Head = kind(Noun), setting_noun(Noun)
    ->  true
    ;   field_of(Filler, Field),
        (   marked(Filler, bare), unmodified(Filler) -> bare_field(Field)
        ;   setting_field(Field) -> true
        ;   sorting_field(Field), \+ of_the_mind(Field), ( global(Filler) ; Field \== work )
        )
    ).

of_the_mind(Field) :- memberchk(Field, [cognition, feeling]).

adverb(Filler, Premise) :-
    word_of(Filler, Word),
    forall(part(Filler, Label, Degree), ( Label \== adverb ; word_of(Degree, Inner),
                                          \+ adverb_mode(Inner, _), \+ contrasting_word(Inner) )),
    (   time_adverb(Word) -> true
    ;   parts(Filler, [adverb-First]), word_of(First, Opening), up_to_now(Opening, Word)
    ->  marked(Premise, tense(perfect))
    ;   head(Premise, event(be))
    ->  once(( exclusive_word(Word) ; repetition_word(Word) ; comment_adverb(Word) ))
    ;   plain_adverb(Word) -> true
    ;   marked(Filler, degree(_, Base)) -> plain_adverb(Base)
    ;   episode(Premise), manner_adverb(Word)
    ).

of_noun(quality(_), adverb, Filler, _, _) :-
    word_of(Filler, Word),
    (   intensifier(Word) -> true ; time_adverb(Word) ).
of_noun(quality(Word), other(obl_npmod), n(_, time(named, _), _, _, _), _, _) :-
    by_how_much(Word).
of_noun(quality(_), prep(Preposition), Filler, Premise-_, _) :-
    margin(Preposition, Filler, Premise).
of_noun(amount(_), prep(Preposition), Filler, _, _) :-
    site_preposition(Preposition), head(Filler, kind(Noun)), setting_noun(Noun).
of_noun(Head, Label, Filler, Premise-Goal, Mode) :-
    ( Head = name(_) ; Head = pronoun(_) ),
    (   Label == adverb -> word_of(Filler, Word), once(( exclusive_word(Word) ; intensifier(Word) ))
    ;   Label == mod
    ->  modifier(Filler, Premise, Goal, Mode),
        \+ ( Mode \== place, word_of(Filler, Side), compass_word(Side) )    % it widens a place
    ;   Label == owner -> true
    ;   Label = prep(_) -> true
    ).
of_noun(kind(_), Label, Filler, Premise-Goal, Mode) :-
    (   Label == quantity
    ->  \+ ( global(Goal), head(Filler, amount(quantity(_, Unit, _, _))), Unit \== count )
    ;   measure(Premise)
    ->  (   global(Goal)                % "the loan that it took out"
        ->  Label == clause, \+ marked(Premise, plural),
            \+ ( word_of(Premise, Noun), measure_noun(Noun) )
        ;   true
        ),
        (   Label == mod
        ->  \+ marked(Premise, plural), word_of(Filler, Word), adjective_field(Word, size),
            plain(Filler)
        ;   Label == prep(of)
        ->  head(Filler, amount(_))
        ;   \+ marked(Premise, plural), \+ marked(Premise, bare)
        )
    ;   word_of(Filler, Still), unmodified(Filler), introducing_adverb(Still)
    ->  true
    ;   singles_out(Goal, Mode)
    ->  ( Label == mod -> describing(Filler) ; Label = prep(_), part(Goal, _, Own), global(Own) )
    ;   Label == mod
    ->  modifier(Filler, Premise, Goal, Mode)
    ;   Label == adverb
    ->  word_of(Filler, Word), ( exclusive_word(Word) -> true ; time_adverb(Word) )
    ;   Label == other(det)
    ->  head(Filler, opaque([Word])), plain_adjective(Word)
    ;   Label == clause
    ->  ( marked(Filler, marker(none)) -> true ; word_of(Filler, Word), aged_word(Word) )
    ;   ( Label == owner ; Label = prep(_) )
    ->  \+ ( part(Premise, mod, Modifier), restricting(Modifier), global(Goal), Mode == refer )
    ).

% There is one "the champion", and the junior one is another.
singles_out(Goal, _) :-
    marked(Goal, unique).
singles_out(Goal, _) :-
    global(Goal), word_of(Goal, Noun), recurring_noun(Noun).
