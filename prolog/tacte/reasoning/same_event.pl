:- module(tacte_same_event,
          [ one_event/2,
            rest_alike/3,
            same_kind_of_event/2,
            same_time_of_state/2,
            core_role/1,
            core_word/2,
            definite/1,
            repetition_in/1
          ]).

/** <module> Whether two statements tell of one event */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module('../temporal/entailment').
:- use_module('../temporal/relations').
:- use_module('../temporal/ties').
:- use_module('../temporal/words').
:- use_module('../time/values').
:- use_module(function_words).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module(names).
:- use_module(occasions).
:- use_module(participants).
:- use_module(phrases).
:- use_module(statements).
:- use_module(tenses).

:- inlined one_event/2, rest_alike/3, only_participant/3.

tacte_proof:phrasing(same_event(TextWord, _), [word(TextWord), " tells of the same event in both"]).

%!  one_event(+Frames, +Granted) is semidet.
%   The two frames, TextFrame-Frame, report a single event.
one_event(TextFrame-Frame, Granted) :-
    Frame = frame(Statement, _, Predicate, Roles),
    TextFrame = frame(TextStatement, _, TextPredicate, TextRoles),
    \+ one_of_several(TextRoles, Roles),
    \+ done_again(TextStatement),
    (   findall(Once, happens_once(Predicate, Once), Onces), member(Role, Onces),
        only_participant(TextFrame, Frame, Role)
    ->  once_only(TextStatement, Predicate, Role)
    ;   same_kind_of_event(TextPredicate, Predicate),
        \+ ( ( repeats(Predicate) ; repeats(TextPredicate) ), \+ names_its_event(Frame) ),
        \+ ( changes_hands(Predicate), memberchk(subject-_, TextRoles),
             \+ memberchk(subject-_, Roles) ),
        \+ stative(Predicate),
        \+ ( years_apart(TextStatement, Statement), \+ singular_event(TextFrame, Frame) ),
        \+ undone_later(TextStatement),
        \+ may_be_elsewhere(TextFrame, Frame, Granted),
        \+ frame_tense(Frame, present),
        \+ repetition_in(TextStatement), \+ repetition_in(Statement),
        forall(core_word(Roles, Word), identified(Word)),
        forall(core_word(TextRoles, Word),
               ( identified(Word) ; \+ needed(Word, TextRoles, Roles) )),
        once(( core_word(Roles, Core), ( \+ personal(Core) ; one_off(Predicate), \+ is_name(Core) )
             ; Roles = [_, _|_], core_word(Roles, _)
             ; milestone(Predicate) )),
        rest_alike(TextFrame, Frame, Granted),
        assume(same_event(TextStatement, Statement))
    ).

% "Her first husband" need not be the one that "her husband" means.
one_of_several(TextRoles, Roles) :-
    core_word(TextRoles, Noun),
    \+ is_name(Noun), \+ apposed_name(Noun, _),
    premodifier(Noun, Modifier),
    lemma(Modifier, Lemma),
    ( distinguishing_word(Lemma) ; ordinal_word(Modifier, _) ),
    core_word(Roles, Claimed), lemma(Claimed, Kind), lemma(Noun, Kind),
    \+ ( premodifier(Claimed, Kept), lemma(Kept, Lemma) ).

done_again(Statement) :-
    lemma(Statement, Lemma),
    sentence_lemma(Statement, Later, Lemma), Later > Statement,
    dep(Later, advmod, Again), lemma(Again, again).

undone_later(Statement) :-
    (   dep(Statement, Relation, Word), memberchk(Relation, [advmod, obl, conj, advcl])
    ;   sentence_of(Statement, First), sentence(_, First, Last),
        Next is Last+1, root(Next, Word)
    ),
    lemma(Word, Lemma),
    interlude_word(Lemma).

% Given years, one can do most things again.
years_apart(TextStatement, Statement) :-
    calendar_start(TextStatement, One),
    calendar_start(Statement, Other),
    abs(One-Other) >= 365*86400.

calendar_start(Statement, Start) :-
    time_tie(Statement, Tie),
    arg(1, Tie, Time),
    reference_value(Time, Value),
    nominal_interval(Value, interval(calendar, Start, _, _)).

% "The final", with no year on it and no "first" on its verb
of_any_year(frame(Statement, _, _, Roles)) :-
    dep(Statement, Relation, Noun),
    memberchk(Relation, [nsubj, nsubj_pass, obj, xcomp]),
    lemma(Noun, Lemma), recurring_noun(Lemma),
    stated_occasions(Noun, []),
    \+ memberchk(adverb-_, Roles).

singular_event(frame(TextWord, _, TextPredicate, _), Frame) :-
    \+ of_any_year(Frame),
    (   ( Verb = TextPredicate ; arg(3, Frame, Verb) ),
        ( one_off(Verb) ; milestone(Verb) ; happens_once(Verb, _) ),
        \+ ( arg(4, Frame, Roles), memberchk(subject-all([Subject]), Roles),
             lemma(Subject, Noun), measure_noun(Noun) )
    ;   names_its_event(Frame)
    ;   arg(4, Frame, Roles), \+ memberchk(subject-_, Roles)
    ;   known_occasions(TextWord, [occasion(all, Ties)]),
        memberchk(_-part_of(_), Ties)
    ).

% "The earthquake struck" and "the final was played" once, though such things recur, and
% a whale is "last seen" once.
names_its_event(frame(_, _, _, Roles)) :-
    member(Label-all([Word]), Roles), Label \== subject,
    (   is_milestone(Word)
    ;   Label == adverb, lemma(Word, Rank), memberchk(Rank, [first, last])
    ).
names_its_event(frame(_, _, Predicate, Roles)) :-
    (   memberchk(Predicate, [play, fight]) -> Label = object ; Label = subject ),
    memberchk(Label-all([Noun]), Roles),
    tag(Noun, 'NN'),
    \+ ( Label == object, memberchk(subject-_, Roles) ),
    lemma(Noun, Lemma),
    noun_class(Lemma, event).

is_milestone(Word) :-
    lemma(Word, Lemma),
    milestone_noun(Lemma).

identified(Word) :-
    ( definite(Word) ; is_milestone(Word) ),
    !.

% What was released in Japan in 1998 may have been released in France, or earlier.
may_be_elsewhere(frame(TextWord, _, _, TextRoles), frame(Word, _, Predicate, Roles), Granted) :-
    once_a_place(Predicate),
    memberchk(prep(in)-all([Place|_]), TextRoles),
    place_span(Place, _, _),
    (   memberchk(same(_, _), Granted)
    ->  true
    ;   \+ memberchk(prep(in)-_, Roles),
        happens_before(Word, TextWord)
    ).

tacte_proof:phrasing(once_only(TextWord, _, _),
                     ["both tell of one event, as ", word(TextWord), " happens only once"]).
once_only(_, Predicate, Role) :-
    once(happens_once(Predicate, Role)).

only_participant(frame(TextWord, Source, TextPredicate, TextRoles),
                 frame(Word, _, Predicate, Roles), Role) :-
    memberchk(Role-all(Words), Roles),
    member(One, Words),
    definite(One),
    \+ tag(One, 'NNS'),
    include(core_role, TextRoles, Core),
    frame_follows(frame(TextWord, Source, TextPredicate, Core),
                  frame(Word, given, Predicate, [Role-all([One])]),
                  view(up, up, [untimed(Word)])),
    \+ ( memberchk(Role-all([Other]), TextRoles), \+ definite(Other) ),
    !.

%!  same_kind_of_event(+TextPredicate, +Predicate) is semidet.
%   Each gives the other. What was destroyed in 1990 may have been damaged in 1970.
same_kind_of_event(TextPredicate, Predicate) :-
    \+ \+ predicate_follows(neither, TextPredicate, Predicate, _).

%!  core_role(+Role) is semidet.
%   Role, a Label-Filler, is that of a subject, an object or a recipient.
core_role(Label-_) :-
    memberchk(Label, [subject, object, recipient]).

%!  core_word(+Roles, -Word) is nondet.
%   Word fills a core role.
core_word(Roles, Word) :-
    member(Role, Roles),
    core_role(Role),
    Role = _-Filler,
    filler_member(Filler, Word).

needed(Word, TextRoles, Roles) :-
    member(Label-Filler, TextRoles), filler_member(Filler, Word),
    memberchk(Label-_, Roles),
    !.

%!  definite(+Word) is semidet.
%   Word, or what the text says that it is, picks out a known thing.
definite(Word) :-
    referent(Word, Known),
    ( referential(Word) ; described_as(Known, Mention), referential(Mention) ),
    !.

%!  repetition_in(+Statement) is semidet.
%   The clause has a repetition_word/1.
repetition_in(Statement) :-
    (   dep(Statement, Relation, Child), \+ memberchk(Relation, [advcl, ccomp, parataxis, conj]),
        ( Word = Child ; dep(Child, _, Word) )
    ;   dep(Statement, conj, Later), dep(Later, advmod, Word), lemma(Word, again)
    ),
    lemma(Word, Lemma),
    repetition_word(Lemma),
    !.

%!  rest_alike(+TextFrame, +Frame, +Granted) is semidet.
%   But for what is Granted, the text's frame gives the other.
rest_alike(TextFrame, Frame, Granted) :-
    frame_follows(TextFrame, Frame, view(up, up, Granted)).

%!  same_time_of_state(+TextFrame, +Frame) is semidet.
%   The tenses do not part two states: what is not so now may have been so.
same_time_of_state(TextFrame, Frame) :-
    frame_tense(TextFrame, TextTense),
    frame_tense(Frame, Tense),
    \+ ( memberchk(TextTense-Tense, [present-past, past-present, present-perfect, perfect-present]),
         arg(3, Frame, Predicate), stative(Predicate) ).
