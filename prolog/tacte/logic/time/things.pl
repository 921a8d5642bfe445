:- module(tacte_retold_things,
          [same_thing/3, one_thing/3, is_unknown/2, is_particular/1, same_label/2]).

/** <module> Which thing of the text a party of a claim about time names */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/courses', [carrying_verb/1, couple_noun/1, onset_verb/1]).
:- use_module('../../../../ontology/event_names').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/modifier_licences').
:- use_module('../../../../ontology/loose_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../../../../ontology/wordnet', [wordnet_may_be/2]).
:- use_module('../classes').
:- use_module('../figures/cues', [naming/3]).
:- use_module('../licences').
:- use_module('../world', [identifies/3]).

:- inlined same_thing/3, mention/3, link/3, same_head/3, may_be_lost/3.

%!  same_thing(+Thing, +Wanted, +Among) is semidet.
%   The node Wanted of a claim names Thing. Among is parties(Parties, Facts), for its event.
same_thing(Thing, Wanted, Among) :-
    Among = parties(Parties, Facts),
    (   head(Wanted, anything)
    ->  true
    ;   is_particular(Thing), is_particular(Wanted), whole_noun(Wanted, Other),
        whole_noun(Thing, Noun), \+ ( head(Thing, kind(Noun)), head(Wanted, kind(Other)) ),
        (   ( Noun == Other ; marked(Thing, plural), atom_concat(Noun, s, Other) )
        ->  one_is_a_name(Thing, Wanted)
        ;   near_noun(Noun, Other)
        )
    ->  true
    ;   Wanted = n(_, kind(Noun), _, [], _), global(Wanted), head(Thing, pronoun(Person)),
        addressee_noun(Person, Noun)
    ->  \+ ( member(thing(Rival), Facts), head(Rival, kind(Noun)) )
    ;   parts(Thing, [member-One, member-Other]), head(Thing, group(and)), unmodified(Wanted),
        global(Wanted), ( word_of(Wanted, Noun), couple_noun(Noun) ; is_unknown(Wanted, Facts) )
    ->  field_of(One, person), field_of(Other, person), \+ head(Wanted, pronoun(male)),
        \+ head(Wanted, pronoun(female)), \+ head(Wanted, pronoun(thing))
    ;   is_particular(Thing), is_particular(Wanted),
        ( is_narrow(Wanted) -> word_of(Thing, Word), word_of(Wanted, Word), keeps_all(Thing, Wanted)
        ; true ),
        mention(Thing, Facts, Mention), same_head(Mention, Wanted, Facts),
        for_each(part(Mention, Label, Part), may_be_lost(Label-Part, Mention, Wanted)),
        for_each(( part(Wanted, Label, Part), Label \== idle ),
                 (   mention(Thing, Facts, Any), part(Any, Own, Known), same_attribute(Own, Label),
                     ( Within = Known
                     ; Label == mod, global(Wanted), part(Known, mod, Within) ),
                     same_thing(Within, Part, parties([], Facts))
                 ;   Label == owner, forall(part(Thing, owner, Owner), is_unknown(Owner, Facts)),
                     ( member(_-Party, Parties) ; sufferer(Thing, Facts, Party) ),
                     Party \== Thing, one_thing(Party, Part, Facts)
                 ))
    ),
    !.

% Who developed a fever has it.
sufferer(Thing, Facts, Party) :-
    ref(Thing, Ref), member(Fact, Facts), part(Fact, object, n(Ref, _, _, _, _)),
    word_of(Fact, Verb), ( onset_verb(Verb) ; carrying_verb(Verb) ), part(Fact, subject, Party).

% "Fire crew" is `fire_crew`, and "the Selwick dam" is spelt as "Selwick Dam" is.
whole_noun(n(_, Head, _, Parts, _), Whole) :-
    (   Head = name(name(Words, _)) -> Parts == []
    ;   Head = kind(Noun),
        (   Parts = [mod-n(_, First, _, [], _)]
        ->  ( First = kind(Word) -> Opening = [Word] ; First = name(name(Opening, _)) )
        ;   Parts == [], Opening = []
        ),
        append(Opening, [Noun], Words)
    ),
    atomic_list_concat(Words, '_', Whole).

one_is_a_name(Thing, Other) :-
    select(Name, [Thing, Other], [Noun]), head(Name, name(_)), head(Noun, kind(_)),
    ( global(Noun) ; marked(Noun, bare) ; part(Noun, mod, n(_, name(_), _, _, _)) ),
    !.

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
    ;   global(Wanted), Label == owner, \+ part(Wanted, owner, _), \+ field_of(Thing, person),
        global(Part), \+ part(Part, _, _)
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
        ->  (   numberless_noun(Other) -> true
            ;   marked(Wanted, plural) -> marked(Thing, plural)
            ;   \+ ( marked(Thing, plural), global(Wanted), Noun == Other )
            ),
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
        ;   global(Wanted), Words = [Noun, _|_], noun_field(Noun, Field),   % "the Hotel Miramonte"
            memberchk(Field, [artifact, object, location]), \+ member(thing(n(_, Theirs, _, _, _)), Facts)
        ->  true
        ;   % The parser did not see that it is a name.
            \+ global(Wanted), \+ marked(Wanted, plural), Words = [_|_], last(Words, Noun),
            ( field_of(Thing, person), unmodified(Wanted), marked(Wanted, bare) -> true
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
    (   ( Fact = refers(_, _, _) ; head(Fact, event(be)) ) -> identifies(Fact, One, Another)
    ;   naming(Fact, One, Another)
    ),
    ( key(One, Key) -> Other = Another ; key(Another, Key), Other = One ).

%!  is_particular(+Thing) is semidet.
%   There is such a thing, and it is no mere "few" or "every".
is_particular(Thing) :-
    existential(Thing), \+ marked(Thing, unreal),
    determiner_of(Thing, Determiner), memberchk(Determiner, [a, the, title, number, generic]).

%!  same_label(+Own, +Wanted) is nondet.
%   A part with the label Own in the text may have the label Wanted in a claim.
same_label(Own, Wanted) :-
    (   Own == Wanted
    ;   Own == mod, memberchk(Wanted, [object, prep(in), prep(at)])
    ;   Wanted == mod, ( Own == object ; Own == subject ; Own = prep(Site), site_preposition(Site) )
    ;   Own = prep(One), Wanted = prep(Other), preposition_entails(One, Other)
    ).

% The "shortly" or "two days" of "shortly after the vote" is no part of the vote.
measures_an_order(Label-Part) :-
    ( marked(Part, of_order) ; Label = other(_), head(Part, time(named, duration(_, _, _))) ),
    !.
