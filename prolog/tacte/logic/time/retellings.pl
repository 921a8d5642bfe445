:- module(tacte_retellings,
          [ only_named/3, names_event/3, act_of/3, same_act/3, names_verb/2, same_thing/3,
            one_thing/3, as_named/3, is_unknown/2
          ]).

/** <module> Which event of the text a claim about time names

A claim about when something happened often names it in other words than the text: by a noun, by a
near synonym, or with less of what the text says. It names an event when each of its parties is a
party to that event, in the same role, and all that is left out has a licence.

An act is verb(Verb), noun(Noun), or deed(Noun) for "sent its rejection". Its parties are
Label-Node, as the parts of a statement are.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/licences').
:- use_module('../../../../ontology/loose_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../../../../ontology/tie_words', [flashback_adverb/1]).
:- use_module('../../../../ontology/time_words').
:- use_module('../../../../ontology/wordnet', [wordnet_may_be/2]).
:- use_module('../classes').
:- use_module('../licences').
:- use_module('../recasting').
:- use_module('../tenses').
:- use_module('../world', [identifies/3]).
:- use_module(courses).

:- inlined names_event/3, same_act/3, same_verb/3, verb_of/2, names_verb/2, each_given/4,
           same_thing/3, mention/3, link/3, same_head/3, may_be_lost/3.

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
    \+ marked(Fact, unsure), tense_follows(Fact, Goal),
    \+ ( Link = class(Class, Role, _), not_of_people(Class), memberchk(Role-Party, Parties),
         field_of(Party, person) ),
    (   is_sensitive(Fact, Claimed) -> Widening = none ; Widening = licensed ),
    each_given(Claimed, case(Link, Parties, Widening, Facts), Parties, Left),
    forall(member(Part, Left), may_be_left(Part, Fact, Goal, Wanted-Link)),
    \+ ( Act \== Wanted, member(prep(_)-Spell, Left), word_of(Spell, Word), interlude_word(Word) ),
    \+ ( member(adverb-Adverb, Claimed), restricting(Adverb), Left \== [] ),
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
        ;   marked(Statement, after_a_passive), selectchk(subject-Party, Parts, Others),
            Parties = [object-Party|Others]
        )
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

is_particular(Thing) :-
    existential(Thing), \+ marked(Thing, unreal),
    determiner_of(Thing, Determiner), memberchk(Determiner, [a, the, title, number, generic]).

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
        same_thing(Party, Wanted, parties(All, Facts))
    ;   Others = Parties, Link = class(Class, _, _), word_of(Wanted, Word), unmodified(Wanted),
        understood_word(Class, Word)
    ;   Others = Parties, Label \== object,         % the "his" of "Lenz made his debut"
        memberchk(subject-Doer, All), \+ memberchk(subject-_, Parties),
        one_thing(Doer, Wanted, Facts)
    ),
    each_given(Later, Case, Others, Left).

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

same_label(Own, Wanted) :-
    (   Own == Wanted
    ;   Own == mod, memberchk(Wanted, [object, prep(in), prep(at)])
    ;   Wanted == mod, ( Own == object ; Own == subject ; Own = prep(Site), site_preposition(Site) )
    ;   Own = prep(One), Wanted = prep(Other), preposition_entails(One, Other)
    ).

may_be_left(Label-Party, Fact, Goal, Wanted-Link) :-
    (   left_out(up, Fact, Goal, Label-Party)
    ;   order_part(Fact, Label-Party, _, _), episode(Fact)
    ;   Label == subject, Link = class(_, object, subject)          % "published it", "it came out"
    ;   \+ known_unsafe(Fact, Label, Party), existential(Party),
        (   marked(Fact, tense(past)), ( marked(Party, aside) ; is_joined_on(Label, Party) )
        ;   order_part(Fact, Label-Party, _, _)
        ;   Label == adverb, word_of(Party, Word), flashback_adverb(Word)
        ;   marked(Fact, given), Label \== adverb
        ;   Link = class(Class, _, _), event_party(Class, Label), global(Party)
        ;   Wanted \= verb(_), memberchk(Label, [subject, object, mod]),
            \+ may_be_its_time(Party, Fact)
        )
    ),
    !.

% The "shortly" or "two days" of "shortly after the vote" is no part of the vote.
measures_an_order(Label-Part) :-
    ( marked(Part, of_order) ; Label = other(_), head(Part, time(named, duration(_, _, _))) ),
    !.

% Words after "and" that the reader could not place tell of something more.
is_joined_on(other(conj), _).
is_joined_on(other(stray), n(_, opaque([Word|_]), _, _, _)) :- link_word(Word, and).

% "Announced a strike on Friday"
may_be_its_time(Party, Fact) :-
    word_of(Party, Noun), part(Fact, time, Time), marked(Time, after(Noun)),
    ( happening(Party) ; event_noun(Noun, _) ; word_of(Fact, Verb), distant_verb(Verb) ),
    !.

%!  same_thing(+Thing, +Wanted, +Among) is semidet.
%   The node Wanted of a claim names Thing. Among is parties(Parties, Facts), for its event.
same_thing(Thing, Wanted, Among) :-
    Among = parties(Parties, Facts),
    (   head(Wanted, anything)
    ->  true
    ;   global(Wanted), whole_noun(Wanted, Other), whole_noun(Thing, Noun), near_noun(Noun, Other),
        \+ ( head(Thing, kind(Noun)), head(Wanted, kind(Other)) )
    ->  true
    ;   Wanted = n(_, kind(Noun), _, [], _), global(Wanted), head(Thing, pronoun(Person)),
        addressee_noun(Person, Noun)
    ->  \+ ( member(thing(Rival), Facts), head(Rival, kind(Noun)) )
    ;   head(Wanted, clause([Goal]))
    ->  head(Thing, clause([Fact])), statement(Goal), marked(Goal, tense(none)),
        names_event(Goal, Fact, Facts), says_no_less(Goal, Fact)
    ;   is_particular(Thing), is_particular(Wanted),
        ( is_narrow(Wanted) -> word_of(Thing, Word), word_of(Wanted, Word), keeps_all(Thing, Wanted)
        ; true ),
        mention(Thing, Facts, Mention), same_head(Mention, Wanted, Facts),
        for_each(part(Mention, Label, Part), may_be_lost(Label-Part, Mention, Wanted)),
        for_each(( part(Wanted, Label, Part), Label \== idle ),
                 (   mention(Thing, Facts, Any), part(Any, Own, Known), same_attribute(Own, Label),
                     ( Within = Known
                     ; Label == mod, head(Part, name(_)), part(Known, mod, Within) ),
                     same_thing(Within, Part, parties([], Facts))
                 ;   Label == owner, forall(part(Thing, owner, Owner), is_unknown(Owner, Facts)),
                     member(_-Party, Parties), Party \== Thing, one_thing(Party, Part, Facts)
                 ))
    ),
    !.

% "Fire crew" is `fire_crew`.
whole_noun(n(_, kind(Noun), _, Parts, _), Whole) :-
    (   Parts = [mod-n(_, kind(First), _, [], _)] -> atomic_list_concat([First, Noun], '_', Whole)
    ;   Parts == [], Whole = Noun
    ).

%!  is_unknown(+Node, +Facts) is semidet.
%   Node is a pronoun that Facts do not resolve.
is_unknown(n(Ref, pronoun(Kind), _, _, _), Facts) :-
    memberchk(Kind, [male, female, thing, plural]),
    \+ memberchk(refers(n(Ref, _, _, _, _), _, _), Facts).

% "The first woman" is no first person, and "large dogs" may stand for their whole kind.
is_narrow(Wanted) :- ( part(Wanted, mod, Modifier), restricting(Modifier) ; bare(Wanted) ), !.

keeps_all(Thing, Wanted) :-
    forall(( part(Thing, Label, Part), Label \== owner, Label \== quantity,
             \+ marked(Part, aside) ),
           ( head(Part, Head), part(Wanted, _, Kept), head(Kept, Head) )).

% What is begun may be widened, but not what is refused or banned.
says_no_less(Goal, Fact) :-
    act_of(Goal, _, Claimed), act_of(Fact, _, Parties),
    forall(member(Label-Party, Parties),
           ( memberchk(Label-Other, Claimed), ( global(Party) ; says_the_same(Party, Other) ) )),
    !.

same_attribute(Own, Wanted) :-
    (   same_label(Own, Wanted) -> true
    ;   memberchk(Wanted, [mod, owner, prep(of)]),
        memberchk(Own, [mod, owner, prep(of), prep(in), prep(at), prep(from), prep(for)])
    ).

may_be_lost(Label-Part, Thing, Wanted) :-
    (   memberchk(Label, [time, aside, other(stray)]), head(Thing, name(_))
    ;   head(Part, Head), part(Wanted, _, Kept), head(Kept, Head)
    ;   measures_an_order(Label-Part)
    ;   global(Wanted), Label == mod, word_of(Part, Only), only_word(Only)
    ;   left_out(up, Thing, Wanted, Label-Part)
    ;   global(Wanted), \+ known_unsafe(Thing, Label, Part), \+ restricting(Part),
        \+ ( Label == mod, field_of(Thing, person), \+ part(Part, _, _) ),
        \+ ( word_of(Thing, Noun), ( recurring_noun(Noun) ; measure_noun(Noun) ) ),
        field_of(Thing, Field), known_by_its_noun(Field)
    ),
    !.

same_head(Thing, Wanted, Facts) :-
    head(Thing, Head), head(Wanted, Theirs),
    (   Head-Theirs = name(Name)-name(Other)
    ->  same_bearer(Name, Other)
    ;   Head-Theirs = kind(Noun)-kind(Other)
    ->  (   ( Noun == Other -> true ; word_entails(noun, Noun, Other), Other \== Noun )
        ->  ( marked(Wanted, plural) -> marked(Thing, plural) ; true ),
            \+ ( marked(Thing, plural), \+ marked(Wanted, plural), global(Wanted), Noun == Other ),
            ( marked(Wanted, det(generic)) -> marked(Thing, det(generic)) ; true )
        ;   global(Wanted),
            (   near_noun(Noun, Other) -> true
            ;   \+ vague_noun(Other), \+ field_of(Thing, person), wordnet_may_be(Noun, Other),
                noun_field(Noun, Field), noun_field(Other, Field)
            )
        ),
        \+ ( Noun \== Other, global(Wanted), member(thing(Rival), Facts), head(Rival, Theirs),
             \+ one_thing(Thing, Rival, Facts) )
    ;   Head-Theirs = name(name(Words, _))-kind(Noun)
    ->  (   global(Wanted), marked(Thing, is(Nouns)), memberchk(Noun, Nouns) -> true
        ;   global(Wanted), Words = [Term], ( Term == Noun ; near_noun(Term, Noun) ) -> true
        ;   % The parser did not see that it is a name.
            \+ global(Wanted), \+ marked(Wanted, plural), Words = [_|_], last(Words, Noun),
            ( field_of(Thing, person), unmodified(Wanted), marked(Wanted, initial(_)) -> true
            ; \+ known_word(noun, Noun) )
        )
    ;   Head == Theirs,
        ( Head = quality(_) ; Head = rank(_) ; Head = opaque(_) ; Head = pronoun(_) )
    ->  true
    ;   word_of(Thing, Word), word_of(Wanted, Word)
    ).

%!  one_thing(+Thing, +Other, +Facts) is semidet.
%   By Facts, the two nodes are mentions of one thing.
one_thing(Thing, Other, Facts) :-
    mention(Thing, Facts, Mention),
    (   key(Mention, Key), key(Other, Key)
    ;   head(Mention, name(Name)), head(Other, name(Theirs)), same_bearer(Name, Theirs)
    ;   global(Other), head(Mention, kind(_)), says_the_same(Mention, Other)
    ),
    !.

mention(Thing, _, Thing).
mention(Thing, Facts, Mention) :-
    link(Thing, Facts, Next),
    ( Mention = Next ; link(Next, Facts, Mention), Mention \== Thing ).

link(Thing, Facts, Other) :-
    key(Thing, Key),
    member(Fact, Facts),
    ( Fact = refers(_, _, _) ; head(Fact, event(be)) ),
    identifies(Fact, One, Another),
    ( key(One, Key) -> Other = Another ; key(Another, Key), Other = One ).
