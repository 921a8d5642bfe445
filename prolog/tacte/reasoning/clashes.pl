:- module(tacte_clashes,
          [ refuted/2,
            near_miss/4
          ]).

/** <module> The text rules out a statement of the hypothesis

The text denies it, or has a statement that is the same but for one difference. Each kind of
difference needs its own grounds to count as a clash.
*/

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../theories/place/places').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/mentions').
:- use_module(denials).
:- use_module(differences).
:- use_module(exclusions).
:- use_module(implications).
:- use_module(event_nouns).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module(noun_phrases).
:- use_module('../../../ontology/occasions').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').
:- use_module(same_event).
:- use_module(statements).
:- use_module(support).
:- use_module(tenses).
:- use_module(two_events).

:- multifile refuted/2.
:- editable refuted/2.
:- inlined refuted/2, near_miss/4, clash_stands/3, both_asserted/3.

%!  refuted(+Text, +Statement) is nondet.
%   The document Text rules out the hypothesis's Statement. Add a clause to add a rule.
refuted(Text, Statement) :-
    \+ filler(Statement, any(_)),
    (   denied_by(Text, Statement)
    ;   both_asserted(Text, Statement, TextFrame-Frame),
        clash(TextFrame, Frame)
    ).
refuted(Text, Statement) :-
    reversed_by(Text, Statement).
refuted(Text, Statement) :-
    excluded_by(Text, Statement).

tacte_proof:phrasing(clash(frame(TextWord, _, _, _), frame(Word, _, _, _)),
                     [statement(Word), " clashes with ", statement(TextWord)]).
clash(TextFrame, Frame) :-
    findall(Kind-Granted, differ(TextFrame, Frame, Kind, Granted), Differences),
    member(Difference-Granted, Differences),
    clash_stands(Difference, TextFrame-Frame, Granted),
    once(differ(TextFrame, Frame, Difference, Granted)),        % again, to come second in the proof
    asserted_alike(TextFrame, Frame).

both_asserted(Text, Statement, TextFrame-Frame) :-
    positive_frame(Statement, Frame),
    candidate(Text, Frame, up, TextFrame),
    frame_polarity(TextFrame, pos),
    \+ ( TextFrame = frame(_, assumed(Guess), _, _), Guess \= dated_by_release(_) ),
    \+ ( TextFrame = frame(_, assumed(Guess, Source), _, _),
         \+ ( Guess = true_report(_), Source == given ) ).

%!  near_miss(+Text, +Statement, -TextStatement, -Difference) is nondet.
%   The text gives another time, place or number for such an event.
near_miss(Text, Statement, TextWord, Difference) :-
    both_asserted(Text, Statement, TextFrame-Frame),
    differ(TextFrame, Frame, Difference, Granted),
    \+ functor(Difference, roles, _), \+ functor(Difference, holder, _),
    \+ functor(Difference, words, _),
    rest_alike(TextFrame, Frame, Granted),
    arg(1, TextFrame, TextWord).

clash_stands(time, TextFrame-Frame, Granted) :-
    Frame = frame(Word, _, Predicate, Roles),
    (   Predicate == be
    ->  arg(1, TextFrame, TextWord),
        work_date(TextWord, _), work_date(Word, _),
        memberchk(subject-all([Subject]), Roles), referential(Subject),
        rest_alike(TextFrame, Frame, Granted),
        assume(one_thing(Subject))
    ;   one_event(TextFrame-Frame, Granted)
    ).
clash_stands(place(_, _), TextFrame-Frame, Granted) :-
    Frame = frame(_, _, Predicate, Roles),
    (   memberchk(Predicate, [locate, be])
    ->  arg(4, TextFrame, TextRoles),
        has_one_place(TextRoles),
        rest_alike(TextFrame, Frame, Granted),
        tenses_agree(TextFrame, Frame)
    ;   one_place(Predicate)
    ->  frame_tense(Frame, present),
        frame_tense(TextFrame, Tense), memberchk(Tense, [present, none]),
        once(core_word(Roles, Subject)), definite(Subject), \+ tag(Subject, 'NNS'),
        arg(1, TextFrame, TextWord), \+ repetition_in(TextWord),
        rest_alike(TextFrame, Frame, Granted),
        assume(one_address(Subject))
    ;   one_event(TextFrame-Frame, Granted)
    ).
clash_stands(number(TextWord, Word), TextFrame-Frame, Granted) :-
    same_set(TextWord, Word, Granted),
    tenses_agree(TextFrame, Frame),
    same_time_of_state(TextFrame, Frame),
    TextFrame = frame(TextStatement, _, _, TextRoles),
    Frame = frame(Statement, _, Predicate, Roles),
    \+ repetition_in(TextStatement),
    \+ shown_to_be_several(TextFrame, Frame),
    \+ partial_count(TextStatement-TextWord, Statement-Word),
    (   frame_follows(TextFrame, Frame, view(neither, neither, Granted)),
        event_singled_out(TextRoles, TextStatement, TextWord)
    ->  true
    ;   \+ repeats(Predicate), \+ stative(Predicate),
        event_singled_out(Roles, Statement, Word),
        \+ may_be_part(TextStatement-TextWord, Word),
        frame_follows(TextFrame, Frame, view(counted, up, Granted))
    ),
    assume(same_event(TextStatement, Statement)).
clash_stands(roles(_), TextFrame-Frame, Granted) :-
    rest_alike(TextFrame, Frame, Granted).
clash_stands(holder(TextWord, _), TextFrame-Frame, Granted) :-
    Frame = frame(_, _, Predicate, Roles),
    TextFrame = frame(TextStatement, _, _, _),
    (   dep(Work, nmod, TextWord), lemma(Work, Noun), authored(Noun, _)
    ->  true
    ;   one_holder(Predicate, subject),
        arg(3, TextFrame, TextPredicate), same_kind_of_event(TextPredicate, Predicate)
    ->  memberchk(object-all([Thing]), Roles),
        referent(Thing, Known), referential(Known)
    ;   memberchk(kind-all([Office]), Roles),
        lemma(Office, Lemma), sole_office(Lemma),
        phrase_parts(Office, [_|_]),
        frame_tense(Frame, present), \+ time_tie(TextStatement, _),
        frame_follows(TextFrame, Frame, view(neither, neither, Granted))
    ),
    \+ repetition_in(TextStatement),
    tenses_agree(TextFrame, Frame),
    rest_alike(TextFrame, Frame, Granted),
    assume(sole_holder(TextWord)).
clash_stands(words(TextWord, _), TextFrame-Frame, Granted) :-
    Frame = frame(_, _, Predicate, Roles),
    once(( member(Label-all([Subject]), Roles), memberchk(Label, [subject, object]) )),
    referential(Subject),
    ( stative(Predicate) ; Predicate == rank ),
    tenses_agree(TextFrame, Frame),
    same_time_of_state(TextFrame, Frame),
    rest_alike(TextFrame, Frame, Granted),
    \+ ( filler(TextWord, all([_, _|_])), \+ copular_head(TextWord, _) ),
    assume(one_thing(Subject)).

tacte_proof:phrasing(one_thing(Word), [own(Word), " is the same thing, at the same time, in both"]).
tacte_proof:phrasing(one_address(Word), [own(Word), " has one address"]).
tacte_proof:phrasing(sole_holder(Word), ["nobody shares the role of ", own(Word)]).

% Fourteen killed "in Haiti", or sold "on Monday", may be among sixty in all.
may_be_part(TextStatement-TextWord, Word) :-
    quantity_of(TextWord, quantity(amount(_, Part, _), _, _, _)),
    quantity_of(Word, quantity(amount(_, Total, _), _, _, _)),
    Part < Total,
    document_of(Word, Hypothesis),
    member(Head, [TextStatement, TextWord]),
    dep(Head, Relation, Limit),
    (   time_word(Limit)
    ->  \+ time_in(Hypothesis, _),
        \+ ( role(TextStatement, _, Cause), eventive(Cause) )
    ;   memberchk(Relation, [obl, nmod, advmod]), \+ quantity_word(Limit),
        \+ ( eventive(Limit), \+ is_name(Limit) ),
        lemma(Limit, Lemma), \+ lemma_in(Hypothesis, Lemma, _)
    ).

% Something known, besides what is counted, says which event is meant.
event_singled_out(Roles, Statement, Counted) :-
    (   time_tie(Statement, _)
    ;   member(_-Filler, Roles), filler_member(Filler, Word), Word \== Counted,
        nominal(Word), referential(Word)
    ),
    !.

:- inlined same_set/3.
same_set(TextWord, Word, Granted) :-
    phrase_follows(TextWord, Word, view(neither, neither, Granted)).

has_one_place(Roles) :-
    (   memberchk(kind-all([Kind]), Roles)
    ->  lemma(Kind, Lemma), compact_place(Lemma)
    ;   memberchk(object-all([Thing]), Roles),
        described_as(Thing, Mention),
        (   lemma(Mention, Lemma), compact_place(Lemma)
        ;   place_of(Mention, Place), place_kind(Place, Sort),
            memberchk(Sort, [city, county, state, country])
        )
    ),
    !.
