:- module(tacte_clashes,
          [ refuted/2,
            near_miss/4,
            one_event/2
          ]).

/** <module> The text rules out a statement of the hypothesis

A clash needs a statement of the text that is the same but for one thing, and grounds to take the
two for one event.
*/

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../events/factuality').
:- use_module('../knowledge/lexicon').
:- use_module('../knowledge/place_mentions').
:- use_module('../knowledge/places').
:- use_module('../temporal/entailment').
:- use_module('../temporal/ties').
:- use_module('../time/mentions').
:- use_module('../time/values').
:- use_module(dropping).
:- use_module(fillers).
:- use_module(function_words).
:- use_module(implications).
:- use_module(matching).
:- use_module(monotonicity).
:- use_module(names).
:- use_module(noun_phrases).
:- use_module(occasions).
:- use_module(participants).
:- use_module(phrases).
:- use_module(predications).
:- use_module(statements).
:- use_module(support).
:- use_module(tenses).
:- use_module(whereabouts).

:- multifile refuted/2.
:- editable refuted/2.
:- inlined refuted/2, near_miss/4, differ/4, one_event/2, clash_stands/3, both_asserted/3,
           rest_alike/3, only_participant/3, word_clash/3.

%!  refuted(+Text, +Statement) is nondet.
%   The document Text rules out the hypothesis's Statement. Add a clause to add a rule.
refuted(Text, Statement) :-
    \+ filler(Statement, any(_)),
    frame(Statement, Frame),
    frame_polarity(Frame, Polarity),
    (   Polarity == pos -> Direction = down ; Direction = up ),
    candidate(Text, Frame, Direction, TextFrame),
    denies(TextFrame, Frame, Direction).
refuted(Text, Statement) :-
    \+ filler(Statement, any(_)),
    both_asserted(Text, Statement, TextFrame-Frame),
    clash(TextFrame, Frame).
refuted(Text, Statement) :-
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
    gives(TextFrame, Reversed, []),
    assume(same_event(TextWord, Word)),
    !.

tacte_proof:phrasing(clash(frame(TextWord, _, _, _), frame(Word, _, _, _)),
                     [statement(Word), " clashes with ", statement(TextWord)]).
clash(TextFrame, Frame) :-
    findall(Kind-Granted, differ(TextFrame, Frame, Kind, Granted), Differences),
    member(Difference-Granted, Differences),
    clash_stands(Difference, TextFrame-Frame, Granted),
    once(differ(TextFrame, Frame, Difference, Granted)),        % again, to come second in the proof
    asserted_alike(TextFrame, Frame).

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
    negation_has_wide_scope(Denied, Roles),
    frame_follows(TextFrame, Frame, view(Direction, Direction, [])),
    (   Direction == down -> tenses_agree(Frame, TextFrame) ; tenses_agree(TextFrame, Frame) ),
    same_time_of_state(TextFrame, Frame),
    plainly_asserted(Frame),
    asserted_alike(TextFrame, Frame).

% What is not so now may have been so.
same_time_of_state(TextFrame, Frame) :-
    frame_tense(TextFrame, TextTense),
    frame_tense(Frame, Tense),
    \+ ( memberchk(TextTense-Tense, [present-past, past-present, present-perfect, perfect-present]),
         arg(3, Frame, Predicate), stative(Predicate) ).

plainly_asserted(Frame) :-
    once(frame_status(Frame, _, Mode)),
    memberchk(Mode, [fact, future]).

both_asserted(Text, Statement, TextFrame-Frame) :-
    positive_frame(Statement, Frame),
    candidate(Text, Frame, up, TextFrame),
    frame_polarity(TextFrame, pos),
    \+ ( TextFrame = frame(_, assumed(Guess), _, _), Guess \= dated_by_release(_) ).

positive_frame(Statement, Frame) :-
    frame(Statement, Frame),
    frame_polarity(Frame, pos),
    plainly_asserted(Frame).

%!  near_miss(+Text, +Statement, -TextStatement, -Difference) is nondet.
%   The text gives another time, place or number for such an event.
near_miss(Text, Statement, TextWord, Difference) :-
    both_asserted(Text, Statement, TextFrame-Frame),
    differ(TextFrame, Frame, Difference, Granted),
    \+ functor(Difference, roles, _), \+ functor(Difference, holder, _),
    \+ functor(Difference, words, _),
    rest_alike(TextFrame, Frame, Granted),
    arg(1, TextFrame, TextWord).

% differ(+TextFrame, +Frame, -Difference, -Granted): Granted sets the Difference aside.
differ(frame(TextWord, _, _, _), frame(Word, _, _, _), time, [untimed(Word)]) :-
    (   times_clash(TextWord, Word)
    ->  true
    ;   work_date(TextWord, TextTime), ( work_date(Word, Time) ; sole_time(Word, Time) )
    ->  dated_apart(TextTime, Time)
    ).
differ(frame(_, _, _, TextRoles), frame(_, _, _, Roles), Difference, Granted) :-
    role_word(Roles, Label, Word),
    role_word(TextRoles, TextLabel, TextWord),
    (   counts_differ(TextWord, Word)
    ->  Difference = number(TextWord, Word), Granted = [counts(Word)]
    ;   label_follows(TextLabel, Label),
        word_clash(Label, TextWord-Word, Difference),
        Granted = [same(Word, TextWord)]
    ).
differ(frame(_, _, Predicate, TextRoles), frame(_, _, Predicate, Roles), roles(Predicate),
       [same(Subject, TextSubject), same(Object, TextObject)]) :-
    one_way(Predicate),
    memberchk(subject-all([Subject]), Roles), memberchk(object-all([Object]), Roles),
    memberchk(subject-all([TextSubject]), TextRoles), memberchk(object-all([TextObject]), TextRoles),
    referential(Subject), referential(Object),
    swapped(TextSubject, TextObject, Subject, Object).

tacte_proof:phrasing(swapped(TextSubject, TextObject, _, _),
                     [own(TextSubject), " and ", own(TextObject), " have each other's roles"]).
swapped(TextSubject, TextObject, Subject, Object) :-
    phrase_follows(TextSubject, Object, view(up, up, [])),
    phrase_follows(TextObject, Subject, view(up, up, [])).

:- inlined counts_differ/2.
counts_differ(TextWord, Word) :-
    quantity_of(Word, Quantity),
    quantity_of(TextWord, TextQuantity),
    \+ lemma(Word, one), \+ lemma(TextWord, one),
    quantities_clash(TextQuantity, Quantity).

% The single words of a statement's roles, and those that modify what it says something is.
role_word(Roles, Label, Word) :-
    member(Outer-Filler, Roles),
    (   Filler = all([Head]) ; Outer == subject, Filler = all([Head, _|_]) ),
    (   Label = Outer, Word = Head
    ;   memberchk(Outer, [kind, object, prep(as)]),
        phrase_parts(Head, Parts),
        member(Inner-all([Modifier]), Parts),
        (   Outer == kind ; Inner == before, restricted(Head) ),
        (   Word = Modifier
        ;   Inner == before, dep(Modifier, advmod, Word), ordinal_word(Word, _)
        ),
        Label = within(Inner)
    ).

word_clash(Label, TextWord-Word, place(TextPlace, Place)) :-
    (   Label = prep(Preposition) ; Label = within(prep(Preposition)) ),
    memberchk(Preposition, [in, at, from]),
    referent(Word, Place), \+ person_name(Place),
    place_span(Place, _, _),
    once(( setting(TextWord, TextPlace), place_span(TextPlace, _, _) )),
    places_disjoint(TextPlace, Place).
word_clash(Label, TextWord-Word, holder(TextWord, Word)) :-
    memberchk(Label, [subject, within(prep(by))]),
    referent(Word, Name), name_words(Name, Words), last(Words, Surname),
    document_of(TextWord, Text), \+ lemma_in(Text, Surname, _),
    filler(TextWord, Filler),
    forall(filler_member(Filler, Member),
           ( referent(Member, Other), is_name(Other), names_differ(Other, Name),
             \+ bears_name(Member, Name) )).
word_clash(Label, TextWord-Word, words(TextWord, Word)) :-
    memberchk(Label, [kind, within(before)]),
    \+ is_name(TextWord), \+ is_name(Word),
    excludes(TextWord, Word).

tacte_proof:phrasing(excludes(TextWord, Word), [word(TextWord), " excludes ", word(Word)]).
excludes(TextWord, Word) :-
    word_key(TextWord, TextKey),
    word_key(Word, Key),
    (   ordinal_word(Word, Rank)
    ->  ordinal_word(TextWord, Other), Other =\= Rank
    ;   pos(Word, adj)
    ->  pos(TextWord, adj),
        lemma(TextWord, TextLemma), lemma(Word, Lemma),
        ( opposite(adj, TextKey, Key) ; tag(Word, Tag), tag(TextWord, Tag), opposite(adj, TextLemma, Lemma) ),
        phrase_parts(Word, []), phrase_parts(TextWord, [])
    ;   pos(TextWord, noun), pos(Word, noun), copular_head(Word, _), copular_head(TextWord, _),
        nucleus(Word, Word), nucleus(TextWord, TextWord),
        \+ ( personal(TextWord), personal(Word) ),
        \+ ( agent_noun(Key, _) ; inverse_noun(Key, _) ; role_noun(Key, _, _, _) ),
        phrase_parts(TextWord, Parts),
        \+ privatively_modified(Parts),
        disjoint_kinds(TextKey, Key)
    ),
    !.

rest_alike(TextFrame, Frame, Granted) :-
    frame_follows(TextFrame, Frame, view(up, up, Granted)).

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
    TextFrame = frame(TextStatement, _, _, TextRoles), Frame = frame(Statement, _, Predicate, Roles),
    \+ repetition_in(TextStatement),
    (   frame_follows(TextFrame, Frame, view(neither, neither, Granted)),
        anchored(TextRoles, TextStatement, TextWord)
    ->  true
    ;   \+ repeats(Predicate), \+ stative(Predicate),
        anchored(Roles, Statement, Word),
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
tacte_proof:phrasing(same_event(TextWord, _), [word(TextWord), " tells of the same event in both"]).
tacte_proof:phrasing(one_way(Verb), ["to ", Verb, " goes one way only"]).

% Something known, besides what is counted, says which event is meant.
anchored(Roles, Statement, Counted) :-
    (   time_tie(Statement, _)
    ;   member(_-Filler, Roles), filler_member(Filler, Word), Word \== Counted,
        nominal(Word), referential(Word)
    ),
    !.

:- inlined same_set/3.
same_set(TextWord, Word, Granted) :-
    phrase_follows(TextWord, Word, view(neither, neither, Granted)).

work_date(Noun, Time) :-
    premodifying_time(Noun),
    lemma(Noun, Lemma),
    noun_class(Lemma, work),
    sole_time(Noun, Time).

tacte_proof:phrasing(dated_apart(TextTime, Time), [time(TextValue), " is outside ", time(Value)]) :-
    time_value(TextTime, TextValue),
    time_value(Time, Value).
dated_apart(TextTime, Time) :-
    time_value(TextTime, TextValue),
    time_value(Time, Value),
    surely_apart(TextValue, Value).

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

%!  one_event(+Frames, +Granted) is semidet.
%   The two frames, TextFrame-Frame, report a single event.
one_event(TextFrame-Frame, Granted) :-
    Frame = frame(Statement, _, Predicate, Roles),
    TextFrame = frame(TextStatement, _, TextPredicate, TextRoles),
    (   findall(Once, happens_once(Predicate, Once), Onces), member(Role, Onces),
        only_participant(TextFrame, Frame, Role)
    ->  once_only(TextStatement, Predicate, Role)
    ;   same_kind_of_event(TextPredicate, Predicate),
        \+ repeats(Predicate), \+ repeats(TextPredicate), \+ stative(Predicate),
        \+ frame_tense(Frame, present),
        \+ repetition_in(TextStatement), \+ repetition_in(Statement),
        forall(core_word(Roles, Word), definite(Word)),
        forall(core_word(TextRoles, Word), ( definite(Word) ; \+ needed(Word, TextRoles, Roles) )),
        once(( core_word(Roles, Core), \+ personal(Core)
             ; Roles = [_, _|_], core_word(Roles, _)
             ; milestone(Predicate) )),
        rest_alike(TextFrame, Frame, Granted),
        assume(same_event(TextStatement, Statement))
    ).

tacte_proof:phrasing(once_only(TextWord, _, _),
                     ["both tell of one event, as ", word(TextWord), " happens only once"]).
once_only(_, Predicate, Role) :-
    once(happens_once(Predicate, Role)).

only_participant(frame(TextWord, Source, TextPredicate, TextRoles), frame(Word, _, Predicate, Roles),
                 Role) :-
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

% What was destroyed in 1990 may have been damaged in 1970.
same_kind_of_event(TextPredicate, Predicate) :-
    \+ \+ predicate_follows(neither, TextPredicate, Predicate, _).

core_role(Label-_) :-
    memberchk(Label, [subject, object, recipient]).

core_word(Roles, Word) :-
    member(Role, Roles),
    core_role(Role),
    Role = _-Filler,
    filler_member(Filler, Word).

needed(Word, TextRoles, Roles) :-
    member(Label-Filler, TextRoles), filler_member(Filler, Word),
    memberchk(Label-_, Roles),
    !.

definite(Word) :-
    referent(Word, Known),
    ( referential(Word) ; described_as(Known, Mention), referential(Mention) ),
    !.

repetition_in(Statement) :-
    (   dep(Statement, Relation, Child), \+ memberchk(Relation, [advcl, ccomp, parataxis, conj]),
        ( Word = Child ; dep(Child, _, Word) )
    ;   dep(Statement, conj, Later), dep(Later, advmod, Word), lemma(Word, again)
    ),
    lemma(Word, Lemma),
    repetition_word(Lemma),
    !.
