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
:- use_module('../text').
:- use_module(matching).
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../../../ontology/occasions').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module(statements).
:- use_module(tenses).
:- use_module(two_events).

:- inlined one_event/2, rest_alike/3, only_participant/3.

tacte_proof:phrasing(same_event(TextWord, _), [word(TextWord), " tells of the same event in both"]).

%!  one_event(+Frames, +Granted) is semidet.
%   The two frames, TextFrame-Frame, report a single event.
one_event(TextFrame-Frame, Granted) :-
    Frame = frame(Statement, _, Predicate, Roles),
    TextFrame = frame(TextStatement, _, TextPredicate, TextRoles),
    \+ shown_to_be_several(TextFrame, Frame),
    (   findall(Once, happens_once(Predicate, Once), Onces), member(Role, Onces),
        only_participant(TextFrame, Frame, Role)
    ->  once_only(TextStatement, Predicate, Role)
    ;   same_kind_of_event(TextPredicate, Predicate),
        \+ may_be_two(TextFrame, Frame, Granted),
        \+ frame_tense(Frame, present),
        \+ repetition_in(TextStatement), \+ repetition_in(Statement),
        forall(core_word(Roles, Word), identified(Word)),
        forall(core_word(TextRoles, Word),
               ( identified(Word) ; \+ needed(Word, TextRoles, Roles) ; introduced(Word, Roles) )),
        once(( core_word(Roles, Core), ( \+ personal(Core) ; one_off(Predicate), \+ is_name(Core) )
             ; Roles = [_, _|_], core_word(Roles, _)
             ; milestone(Predicate) ; seldom_repeats(Predicate) )),
        rest_alike(TextFrame, Frame, Granted),
        assume(same_event(TextStatement, Statement))
    ).

% "The mill" of a hypothesis is the text's "a mill".
introduced(TextWord, Roles) :-
    tag(TextWord, 'NN'), lemma(TextWord, Lemma),
    \+ ( dep(Verb, _, TextWord), lemma(Verb, Act), document_of(Verb, Text),
         lemma_in(Text, Act, Other), Other \== Verb ),
    core_word(Roles, Word), lemma(Word, Lemma),
    dep(Word, det, Article), lemma(Article, the).

identified(Word) :-
    ( definite(Word) ; names_the_act(Word) ),
    !.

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
    \+ first_or_last_time(Word),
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
