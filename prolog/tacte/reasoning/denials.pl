:- module(tacte_denials,
          [ denied_by/2,
            reversed_by/2,
            positive_frame/2
          ]).

/** <module> One side denies what the other asserts */

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/verb_groups').
:- use_module('../theories/words/lexicon').
:- use_module('../temporal/entailment').
:- use_module('../reader/ties/ties').
:- use_module('../../../ontology/time_words').
:- use_module(matching).
:- use_module(monotonicity).
:- use_module(noun_phrases).
:- use_module('../../../ontology/occasions').
:- use_module(same_event).
:- use_module(statements).
:- use_module(support).
:- use_module(tenses).

:- inlined denied_by/2, reversed_by/2, one_group/3.

%!  denied_by(+Text, +Statement) is nondet.
%   Text has Statement in the other polarity.
denied_by(Text, Statement) :-
    frame(Statement, Frame),
    frame_polarity(Frame, Polarity),
    (   Polarity == pos -> Direction = down ; Direction = up ),
    candidate(Text, Frame, Direction, TextFrame),
    denies(TextFrame, Frame, Direction).

tacte_proof:phrasing(denies(frame(TextWord, _, _, _), frame(Word, _, _, _), _),
                     [statement(Word), " is the opposite of ", statement(TextWord)]).
denies(TextFrame, Frame, Direction) :-
    (   Direction == down
    ->  Denial = TextFrame, Assertion = Frame
    ;   Denial = Frame, Assertion = TextFrame
    ),
    frame_polarity(Denial, neg),
    frame_polarity(Assertion, pos),
    Denial = frame(Denied, _, _, Roles),
    (   negation_has_wide_scope(Denied, Roles)
    ->  Granted = []
    ;   one_group(TextFrame, Frame, Granted),
        selectchk(subject-_, Roles, Others),
        negation_has_wide_scope(Denied, Others)
    ),
    frame_follows(TextFrame, Frame, view(Direction, Direction, Granted)),
    (   Direction == down -> tenses_agree(Frame, TextFrame) ; tenses_agree(TextFrame, Frame) ),
    same_time_of_state(TextFrame, Frame),
    plainly_asserted(Frame),
    asserted_alike(TextFrame, Frame).

% "Negotiators did not agree" speaks of them all, as a rule.
one_group(frame(_, _, _, TextRoles), frame(_, _, _, Roles), [same(Word, TextWord)]) :-
    memberchk(subject-all([TextWord]), TextRoles), bare_plural(TextWord),
    memberchk(subject-all([Word]), Roles), bare_plural(Word),
    phrase_follows(TextWord, Word, view(neither, neither, [])),
    assume(same_group(Word)).

tacte_proof:phrasing(same_group(Word), [own(Word), " are the same ones in both"]).

%!  reversed_by(+Text, +Statement) is nondet.
%   Text has the opposite verb for the same event, as "lost" is for "won".
reversed_by(Text, Statement) :-
    positive_frame(Statement, Frame),
    Frame = frame(_, Source, Verb, Roles), atom(Verb),
    opposite(verb, Verb, Opposite),
    Reversed = frame(Statement, Source, Opposite, Roles),
    candidate(Text, Reversed, up, TextFrame),
    other_outcome(TextFrame, Reversed).

tacte_proof:phrasing(other_outcome(frame(TextWord, _, _, _), frame(Word, _, _, _)),
                     [statement(Word), " is the reverse of ", statement(TextWord)]).
other_outcome(TextFrame, Reversed) :-
    Reversed = frame(Word, _, Predicate, Roles),
    TextFrame = frame(TextWord, _, Predicate, TextRoles),
    forall(core_word(Roles, Core), ( definite(Core) ; dated(Word), \+ dep(Core, det, _) )),
    \+ ( member(Label-_, TextRoles), core_role(Label-_), \+ memberchk(Label-_, Roles) ),
    ( dated(Word) ; \+ dated(TextWord) ; \+ repeats(Predicate) ),
    \+ repetition_in(TextWord),
    \+ limited_change(TextFrame, Reversed),
    gives(TextFrame, Reversed, []),
    assume(same_event(TextWord, Word)),
    !.

% What rose in Europe, or in March, may have fallen overall, or over the year.
limited_change(frame(TextWord, _, Predicate, TextRoles), frame(Word, _, _, Roles)) :-
    change_verb(Predicate),
    \+ memberchk(Predicate, [lose, gain]),
    (   member(prep(Marker)-_, TextRoles), memberchk(Marker, [in, at, among, for]),
        \+ memberchk(prep(Marker)-_, Roles)
    ;   dated(Word), \+ times_follow(TextWord, Word, neither)
    ),
    !.

% What happened once, in 1983, did not happen in 1990.
tacte_support:follows(Text, Statement) :-
    dated(Statement),
    group_negator(Statement, _),
    frame(Statement, Frame),
    frame_polarity(Frame, neg),
    plainly_asserted(Frame),
    arg(4, Frame, Roles),
    negation_has_wide_scope(Statement, Roles),
    stated_occasions(Statement, [occasion(all, [Tie-direct])]),
    memberchk(Tie, [within(_), before(_), after(_)]),
    candidate(Text, Frame, up, TextFrame),
    frame_polarity(TextFrame, pos),
    at_another_time(TextFrame, Frame).

tacte_proof:phrasing(at_another_time(frame(TextWord, _, _, _), frame(Word, _, _, _)),
                     [statement(Word), " follows from the time of ", statement(TextWord)]).
at_another_time(TextFrame, Frame) :-
    arg(1, TextFrame, TextWord), arg(1, Frame, Word),
    one_event(TextFrame-Frame, [untimed(Word)]),
    times_clash(TextWord, Word),
    asserted_alike(TextFrame, Frame).

%!  positive_frame(+Statement, -Frame) is nondet.
%   Statement says, as Frame, that something is so or will be.
positive_frame(Statement, Frame) :-
    frame(Statement, Frame),
    frame_polarity(Frame, pos),
    plainly_asserted(Frame).

plainly_asserted(Frame) :-
    once(frame_status(Frame, _, Mode)),
    memberchk(Mode, [fact, future]).
