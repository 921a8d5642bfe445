:- module(tacte_retellings,
          [ only_named/3, names_event/3, act_of/3, same_act/3, names_verb/2, same_thing/3,
            one_thing/3
          ]).

/** <module> Which event of the text a claim about time names

A claim about when something happened often names it in other words than the text: by a noun, by a
near synonym, or with less of what the text says. It names an event when each of its parties is a
party to that event, in the same role, and nothing is left out that is known to matter.

An act is verb(Verb) or noun(Noun). Its parties are Label-Node, as the parts of a statement are.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../../../../ontology/time_words').
:- use_module('../classes').
:- use_module('../licences').
:- use_module('../tenses').
:- use_module('../world', [identifies/3]).
:- use_module(courses).

:- inlined names_event/3, same_act/3, same_verb/3, verb_of/2, names_verb/2, each_given/4,
           same_thing/3, mention/3, link/3, same_head/3.

%!  only_named(+Goal, +Facts, -Fact) is nondet.
%   Goal names Fact, and no other event that Facts tell of.
only_named(Goal, Facts, Fact) :-
    findall(Own, ( member(Own, Facts), \+ \+ names_event(Goal, Own, Facts) ), Named),
    partition(told_apart, Named, Told, Recalled),
    (   Told = [First|_]
    ->  points(First, Points), forall(member(Other, Told), points(Other, Points))
    ;   Recalled = [First|_],
        forall(( member(Other, Recalled), points(First, Points), \+ points(Other, Points),
                 bearer(First, One), bearer(Other, Another) ),
               one_thing(One, Another, Facts))
    ),
    ( member(Fact, Told) ; member(Fact, Recalled) ).

% The text tells of it in its own right, and does not just refer to it.
told_apart(Fact) :-
    ( marked(Fact, grounds(_)) -> part(Fact, time, _) ; \+ marked(Fact, given) ),
    !.

%!  names_event(+Goal, +Fact, +Facts) is semidet.
%   The statement Goal, but for its time, names what Fact tells of. Facts say who is who.
names_event(Goal, Fact, Facts) :-
    statement(Fact),
    act_of(Fact, Act, Parties), act_of(Goal, Wanted, Claimed),
    same_act(Act, Wanted, Link),
    \+ marked(Fact, unsure), \+ net_result(Fact), tense_follows(Fact, Goal),
    each_given(Claimed, case(Link, Parties, Facts), Parties, Left),
    forall(member(Part, Left), may_be_left(Part, Fact, Goal, Wanted-Link)),
    !.

%!  act_of(+Statement, -Act, -Parties) is nondet.
%   "The board's approval came" and "the board made an approval" both tell of the noun's act.
act_of(Statement, Act, Parties) :-
    predicated(Statement, Verb, All),
    exclude(is_no_party, All, Parts),
    (   Act-Parties = verb(Verb)-Parts
    ;   ( Verb == run_its_course -> Role = subject ; act_carrier(Verb, Role) ),
        selectchk(Role-Event, Parts, Others), head(Event, kind(Noun)), is_particular(Event),
        parts(Event, Written), exclude(is_no_party, Written, Own),
        \+ ( member(Label-Part, Own), known_unsafe(Event, Label, Part) ),
        maplist(role_in(Noun), Own, Roles),
        Act = noun(Noun), append(Roles, Others, Parties)
    ).

is_no_party(Label-_) :- memberchk(Label, [time, idle]).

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

befalls(Noun) :- names_verb(Noun, Verb), event_name(_, Verb, object), \+ event_name(_, Verb, subject), !.

is_particular(Thing) :-
    existential(Thing), \+ marked(Thing, unreal),
    determiner_of(Thing, Determiner), memberchk(Determiner, [a, the, title, number, generic]).

%!  same_act(+Act, +Wanted, -Link) is nondet.
%   Wanted may name Act. Link is `same`, or class(Class, Role, WantedRole) for the roles that the
%   two give to what the event befalls.
same_act(Act, Wanted, Link) :-
    (   Act == Wanted
    ->  ( Link = same ; Act = verb(Verb), in_one_class(Verb, Verb, Link) )
    ;   verb_of(Wanted, Other), verb_of(Act, Verb), same_verb(Verb, Other, Link)
    ).

verb_of(verb(Verb), Verb).
verb_of(noun(Noun), Verb) :- ( act_noun(Noun, Verb) ; event_noun(Noun, Verb) ).

same_verb(Verb, Other, Link) :-
    (   Link = same, ( Verb == Other -> true ; verb_entails(Verb, Other) -> true )
    ;   in_one_class(Verb, Other, Link)
    ).

:- inlined in_one_class/3.
in_one_class(Verb, Other, class(Class, Role, Wanted)) :-
    event_name(Class, Other, Wanted),
    ( event_name(Class, Verb, Role) ; event_kind(Class, Verb, Role) ).

%!  names_verb(+Noun, +Verb) is semidet.
%   Noun is a name for the event that Verb tells of.
names_verb(Noun, Verb) :- verb_of(noun(Noun), Verb).

each_given([], _, Left, Left).
each_given([Label-Wanted|Later], Case, Parties, Left) :-
    Case = case(Link, All, Facts),
    (   select(Own-Party, Parties, Others), fills(Link, All, Own, Label),
        ( marked(Party, doubtful) -> marked(Wanted, doubtful) ; true ),
        same_thing(Party, Wanted, parties(All, Facts))
    ;   Others = Parties, Label \== object,         % the "his" of "Lenz made his debut"
        memberchk(subject-Doer, All), \+ memberchk(subject-_, Parties), one_thing(Doer, Wanted, Facts)
    ),
    each_given(Later, Case, Others, Left).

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
    ;   \+ known_unsafe(Fact, Label, Party), existential(Party),
        (   marked(Fact, tense(past)), ( marked(Party, aside) ; Label == other(conj) )
        ;   order_part(Fact, Label-Party, _, _)
        ;   marked(Fact, given), Label \== adverb
        ;   Link = class(Class, _, _), event_party(Class, Label)
        ;   Wanted = noun(_), memberchk(Label, [subject, object, mod])
        )
    ),
    !.

%!  same_thing(+Thing, +Wanted, +Among) is semidet.
%   The node Wanted of a claim names Thing. Among is parties(Parties, Facts), for its event.
same_thing(Thing, Wanted, Among) :-
    Among = parties(Parties, Facts),
    (   head(Wanted, anything)
    ->  true
    ;   head(Wanted, clause([Goal]))
    ->  head(Thing, clause([Fact])), statement(Goal), marked(Goal, tense(none)),
        names_event(Goal, Fact, Facts), says_no_less(Goal, Fact)
    ;   is_particular(Thing), is_particular(Wanted),
        mention(Thing, Facts, Mention), same_head(Mention, Wanted, Facts),
        forall(part(Mention, Label, Part), may_be_lost(Label-Part, Mention, Wanted)),
        for_each(( part(Wanted, Label, Part), Label \== idle ),
                 (   mention(Thing, Facts, Any), part(Any, Own, Known), same_attribute(Own, Label),
                     same_thing(Known, Part, parties([], Facts))
                 ;   Label == owner, \+ part(Thing, owner, _),
                     member(_-Party, Parties), Party \== Thing, one_thing(Party, Part, Facts)
                 ))
    ),
    !.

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
    ;   left_out(up, Thing, Wanted, Label-Part)
    ;   global(Wanted), \+ known_unsafe(Thing, Label, Part), \+ restricting(Part),
        \+ ( Label == mod, field_of(Thing, person), \+ part(Part, _, _) ),
        \+ ( word_of(Thing, Noun), ( recurring_noun(Noun) ; measure(Thing) ) )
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
        ;   global(Wanted), near_noun(Noun, Other)
        ),
        \+ ( Noun \== Other, global(Wanted), member(thing(Rival), Facts), head(Rival, Theirs),
             \+ one_thing(Thing, Rival, Facts) )
    ;   Head-Theirs = name(name(Words, _))-kind(Noun)
    ->  (   global(Wanted), marked(Thing, is(Nouns)), memberchk(Noun, Nouns) -> true
        ;   \+ global(Wanted), \+ marked(Wanted, plural), Words = [_|_], last(Words, Noun),
            \+ known_word(noun, Noun)           % the parser did not see that it is a name
        )
    ;   Head == Theirs, ( Head = quality(_) ; Head = rank(_) ; Head = opaque(_) ; Head = pronoun(_) )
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
