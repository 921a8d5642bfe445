:- module(tacte_retellings,
          [only_named/3, names_event/3, act_of/3, same_act/3, names_verb/2, as_named/3]).

/** <module> Which event of the text a claim about time names

A claim about when something happened often names it in other words than the text: by a noun, by a
near synonym, or with less of what the text says. It names an event when each of its parties is a
party to that event, in the same role, and all that is left out has a licence.

An act is verb(Verb), noun(Noun), or deed(Noun) for "sent its rejection". Its parties are
Label-Node, as the parts of a statement are.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../../../../ontology/tie_words',
              [flashback_adverb/1, ordering_word/2, sequel_adverb/1]).
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../licences').
:- use_module('../recasting').
:- use_module('../tenses').
:- use_module(courses).
:- reexport(things, [is_unknown/2, one_thing/3, same_thing/3]).
:- use_module(things).

:- inlined names_event/3, same_act/3, same_verb/3, verb_of/2, names_verb/2, each_given/4.

%!  only_named(+Goal, +Facts, -Fact) is nondet.
%   Goal names Fact, and no other event that Facts tell of.
only_named(Goal, Facts, Fact) :-
    findall(Own, ( member(Own, Facts), \+ \+ names_event(Goal, Own, Facts) ), Named),
    partition(told_apart, Named, Told, Recalled),
    (   Told = [First|_]
    ->  forall(member(Other, Told), one_occurrence(First, Other))
    ;   Recalled = [First|_],
        forall(( member(Other, Recalled), \+ one_occurrence(First, Other),
                 bearer(First, One), bearer(Other, Another) ),
               one_thing(One, Another, Facts))
    ),
    ( member(Fact, Told) ; member(Fact, Recalled) ).

one_occurrence(Fact, Other) :-
    (   ref(Fact, Ref), ref(Other, Ref), \+ marked(Fact, one_of_several) -> true
    ;   points(Fact, Points), points(Other, Points)
    ).

% The text tells of it in its own right, and does not just refer to it.
told_apart(Fact) :-
    ( marked(Fact, grounds(_)) -> part(Fact, time, _) ; \+ marked(Fact, given) ),
    !.

%!  names_event(+Goal, +Fact, +Facts) is semidet.
%   The statement Goal, but for its time, names what Fact tells of. Facts say who is who.
names_event(Goal, Told, Facts) :-
    statement(Told), head(Goal, event(Verb)),
    \+ ( ref(Told, of(_, have)), Verb \== have ),
    ( Fact = Told ; \+ marked(Told, given), recast(Told, Verb, Fact), \+ parts_alike(Told, Fact) ),
    act_of(Fact, Act, Parties), act_of(Goal, Wanted, Claimed),
    same_act(Act, Wanted, Link),
    \+ ( Act-Wanted = verb(Own)-verb(Other), Own \== Other, verb_misread(Own, Other, Parties) ),
    \+ marked(Fact, unsure), ( tense_follows(Fact, Goal) -> true ; both_lie_ahead(Fact, Goal) ),
    \+ ( Link = class(Class, Role, _), not_of_people(Class), memberchk(Role-Party, Parties),
         field_of(Party, person) ),
    (   is_sensitive(Fact, Claimed) -> Widening = none ; Widening = licensed ),
    each_given(Claimed, case(Link, Parties, Widening, Facts), Parties, Left),
    forall(member(Part, Left), may_be_left(Part, Fact, Goal, Wanted-Link)),
    \+ ( Act \== Wanted, member(prep(For)-Spell, Left), \+ ordering_word(For, _),
         word_of(Spell, Word), interlude_word(Word) ),
    \+ ( member(adverb-Adverb, Claimed), restricting(Adverb),
         member(_-Part, Left), \+ marked(Part, aside) ),
    !.

% "Arrives on 1 May", "is arriving" and "will arrive" tell of one plan.
both_lie_ahead(Fact, Goal) :-
    forall(member(Statement, [Fact, Goal]),
           ( marked(Statement, tense(Tense)), memberchk(Tense, [present, ongoing(present), future]),
             \+ marked(Statement, lasting(_)) )),
    part(Fact, time, n(_, time(within, interval(Frame, _, _, day)), _, _, _)),
    memberchk(Frame, [calendar, year]), \+ marked(Fact, overtaken),
    !.

parts_alike(Statement, Other) :- parts(Statement, Parts), parts(Other, Parts).

% What is banned, summed up or done first may not be so of a wider kind.
is_sensitive(Fact, Claimed) :-
    (   net_result(Fact) ; memberchk(adverb-_, Claimed)
    ;   word_of(Fact, Verb), verb_field(Verb, negative)
    ),
    !.

%!  act_of(+Statement, -Act, -Parties) is nondet.
%   "The board's approval came" and "the board gave its approval" both tell of the noun's act.
act_of(Statement, Act, Parties) :-
    predicated(Statement, Predicate, Own),
    (   Verb-All = Predicate-Own
    ;   Statement = n(_, event(Verb), _, All, _), Verb \== Predicate, Verb \== be
    ),
    exclude(is_no_party, All, Parts),
    (   Act = verb(Verb),
        (   selectchk(object-Party, Parts, Others), \+ memberchk(subject-_, Others),
            is_never_passive(Verb)
        ->  Parties = [subject-Party|Others]
        ;   Parties = Parts
        ;   selectchk(complement-n(_, clause([Taking]), _, _, _), Parts, Others),
            phase_verb(Verb, _), word_of(Taking, Use), using_verb(Use),     % "began taking it"
            parts(Taking, Inner), exclude([Link-_]>>memberchk(Link, [subject, time]), Inner, Used),
            append(Others, Used, Parties)
        ;   marked(Statement, after_a_passive), selectchk(subject-Party, Parts, Others),
            Parties = [object-Party|Others]
        )
    ;   getting_verb(Verb), selectchk(object-Event, Parts, Rest),       % "won the board's approval"
        selectchk(subject-Patient, Rest, Others), head(Event, kind(Noun)), granted_noun(Noun),
        is_particular(Event), parts(Event, Inner), Act = noun(Noun),
        ( Inner = [owner-Giver] -> Agent = [subject-Giver] ; Inner-Agent = []-[] ),
        append([object-Patient|Agent], Others, Parties)
    ;   carried(Verb, Role, Act),
        selectchk(Role-Event, Parts, Others), head(Event, kind(Noun)), is_particular(Event),
        \+ ( act_carrier(Verb, object), directive_noun(Noun) ),
        arg(1, Act, Noun), ( Role == subject -> true ; Act = deed(_) -> true ; happening(Event) ),
        parts(Event, Written), exclude(is_no_party, Written, Inner),
        \+ ( member(Label-Part, Inner), known_unsafe(Event, Label, Part) ),
        ( Act = deed(_), memberchk(subject-_, Others), select(owner-Owner, Inner, Rest),
          head(Owner, pronoun(_))
        ->  true
        ;   Rest = Inner
        ),
        maplist(role_in(Noun), Rest, Roles), append(Roles, Others, Parties)
    ).

carried(run_its_course, subject, noun(_)).
carried(Verb, Role, noun(_)) :- act_carrier(Verb, Role).
carried(Verb, object, deed(_)) :- deed_verb(Verb).

% The parser takes "retired in 2015" in a list for a passive.
is_never_passive(Verb) :- milestone(Verb), event_kind(_, Verb, subject), !.

is_no_party(Label-Part) :-
    (   memberchk(Label, [time, idle]) ; Label == other(nmod_tmod), head(Part, time(_, _))
    ;   marked(Part, of_order)
    ),
    !.

role_in(Noun, Label-Party, Role-Party) :-
    (   memberchk(Label, [owner, prep(of)])
    ->  (   Role = object, ( Label == prep(of) ; patient_noun(Noun) ; befalls(Noun) )
        ;   Role = subject, \+ patient_noun(Noun)
        )
    ;   Label = prep(Preposition), object_preposition(Noun, Preposition)
    ->  Role = object
    ;   Label == prep(by)
    ->  Role = subject
    ;   Role = Label
    ).

befalls(Noun) :-
    names_verb(Noun, Verb), event_name(_, Verb, object), \+ event_name(_, Verb, subject), !.

%!  same_act(+Act, +Wanted, -Link) is nondet.
%   Wanted may name Act. Link is `same`, or class(Class, Role, WantedRole) for the roles that the
%   two give to what the event befalls.
same_act(Act, Wanted, Link) :-
    (   Act = deed(_), Wanted = deed(_)
    ->  fail
    ;   Act == Wanted
    ->  ( Link = same ; Act = verb(Verb), in_one_class(Verb, Verb, Link) )
    ;   verb_of(Wanted, Other), verb_of(Act, Verb), same_verb(Verb, Other, Link)
    ).

verb_of(verb(Verb), Verb).
verb_of(deed(Noun), Verb) :- verb_of(noun(Noun), Verb).
verb_of(noun(Noun), Verb) :-
    (   act_noun(Noun, Verb) ; event_noun(Noun, Verb)
    ;   once(( happening_noun(Noun) ; event_name(_, Noun, subject) )), Verb = Noun
    ).

same_verb(Verb, Other, Link) :-
    (   Link = same, ( Verb == Other -> true ; verb_entails(Verb, Other) -> true )
    ;   in_one_class(Verb, Other, Link)
    ).

:- inlined in_one_class/3.
in_one_class(Verb, Other, class(Class, Role, Wanted)) :-
    event_name(Class, Other, Wanted),
    ( event_name(Class, Verb, Role) ; event_kind(Class, Verb, Role) ).

%!  as_named(+Goal, +Fact, -Premise) is det.
%   Premise is Fact, marked as `widened` if Goal's word for it would do for other events too.
as_named(Goal, Fact, Premise) :-
    (   act_of(Goal, Wanted, _), act_of(Fact, Act, _), same_act(Act, Wanted, _),
        ( Act == Wanted ; same_act(Wanted, Act, _) )
    ->  Premise = Fact
    ;   with_mark(widened, Fact, Premise)
    ).

%!  names_verb(+Noun, +Verb) is semidet.
%   Noun is a name for the event that Verb tells of.
names_verb(Noun, Verb) :- verb_of(noun(Noun), Verb).

each_given([], _, Left, Left).
each_given([Label-Wanted|Later], Case, Parties, Left) :-
    Case = case(Link, All, Widening, Facts),
    (   select(Own-Party, Parties, Others), fills(Link, All, Own, Label),
        ( marked(Party, doubtful) -> marked(Wanted, doubtful) ; true ),
        ( Widening == none, \+ is_one_known(Wanted) -> keeps_its_kind(Party, Wanted) ; true ),
        (   head(Wanted, clause([Goal]))
        ->  head(Party, clause([Fact])), statement(Goal), marked(Goal, tense(none)),
            names_event(Goal, Fact, Facts), says_no_less(Goal, Fact)
        ;   same_thing(Party, Wanted, parties(All, Facts))
        )
    ;   Others = Parties, Link = class(Class, _, _), word_of(Wanted, Word), unmodified(Wanted),
        understood_word(Class, Word)
    ;   Others = Parties, Label \== object,         % the "his" of "Lenz made his debut"
        memberchk(subject-Doer, All), \+ memberchk(subject-_, Parties),
        one_thing(Doer, Wanted, Facts)
    ),
    each_given(Later, Case, Others, Left).

% What is begun may be widened, but not what is refused or banned.
says_no_less(Goal, Fact) :-
    act_of(Goal, _, Claimed), act_of(Fact, _, Parties),
    forall(member(Label-Party, Parties),
           ( memberchk(Label-Other, Claimed), ( global(Party) ; says_the_same(Party, Other) ) )),
    !.

keeps_its_kind(Party, Wanted) :-
    (   global(Wanted), \+ measure(Wanted), parts(Party, Parts), \+ part(Wanted, owner, _)
    ->  delete(Parts, owner-_, Own), with_parts(Party, Own, Plain), says_the_same(Plain, Wanted)
    ;   says_the_same(Party, Wanted)
    ).

is_one_known(Thing) :- global(Thing), \+ measure(Thing), \+ marked(Thing, plural).

% Under this Link, a party of the text with the label Own may have the label Wanted in the claim.
fills(Link, Parties, Own, Wanted) :-
    (   Link = class(Class, Role, Theirs)
    ->  (   Wanted == Theirs -> Own == Role, \+ ( Role \== Theirs, Role == subject,
                                                   memberchk(object-_, Parties),
                                                   \+ event_party(Class, object) )
        ;   Own \== Role, event_party(Class, Own), event_party(Class, Wanted) -> true
        ;   ( Role == Theirs ; \+ memberchk(Wanted, [subject, object]) ), same_label(Own, Wanted)
        )
    ;   same_label(Own, Wanted)
    ),
    !.

may_be_left(Label-Party, Fact, Goal, Wanted-Link) :-
    (   left_out(up, Fact, Goal, Label-Party)
    ;   order_part(Fact, Label-Party, _, _), episode(Fact)
    ;   Label == adverb, head(Party, rank(1)), marked(Fact, tense(past))
    ;   Label = prep(Without), word_of(Party, Break), unbroken_phrase(Without, Break)
    ;   Label == subject, Link = class(_, object, subject)          % "published it", "it came out"
    ;   \+ known_unsafe(Fact, Label, Party), existential(Party),
        (   marked(Fact, tense(past)), ( marked(Party, aside) ; is_joined_on(Label, Party) )
        ;   order_part(Fact, Label-Party, _, _)
        ;   Label == adverb, word_of(Party, Word),
            ( flashback_adverb(Word) ; sequel_adverb(Word) )
        ;   marked(Fact, given), Label \== adverb
        ;   Link = class(Class, _, _), event_party(Class, Label), global(Party)
        ;   Wanted \= verb(_), memberchk(Label, [subject, object, mod]),
            \+ may_be_its_time(Party, Fact)
        )
    ),
    !.

% Words after "and" that the reader could not place tell of something more.
is_joined_on(other(conj), _).
is_joined_on(other(dep), n(_, clause([Next|_]), _, _, _)) :- marked(Next, tense(past)).
is_joined_on(other(stray), n(_, opaque([Word|_]), _, _, _)) :- link_word(Word, and).

% "Announced a strike on Friday"
may_be_its_time(Party, Fact) :-
    word_of(Party, Noun), part(Fact, time, Time), marked(Time, after(Noun)),
    ( happening(Party) ; event_noun(Noun, _) ; word_of(Fact, Verb), distant_verb(Verb) ),
    !.
