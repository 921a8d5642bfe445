:- module(tacte_thing_rewordings, [of_thing/3]).

/** <module> What the mention of a thing implies: its owner, its place, its maker and its traits */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/place/places').
:- use_module('../../theories/place/readings').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/name_words', [classifier_noun/1]).
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../classes').
:- use_module('../compounds').
:- use_module('../licences').
:- use_module(tools).

:- inlined of_thing/3, of_part/6, sited/4.

%!  of_thing(?Name, +Thing, -Statement) is nondet.
%   There being such a Thing implies Statement.
of_thing(compound, Thing, thing(Compound)) :-
    as_compound(Thing, Compound).
of_thing(Name, Thing, Statement) :-
    parts(Thing, [_|_]),
    existential(Thing), \+ marked(Thing, det(generic)),
    \+ ( part(Thing, mod, Modifier), word_of(Modifier, Word), adjective_mode(Word, _),
         \+ field_of(Thing, work) ),
    taken(Thing, Label, Filler, Others),
    with_parts(Thing, Others, Less), with_mark(in_part, Less, Plain),
    of_part(Label, Name, Filler, Plain, Verb, Parts),
    taken_for_granted(Filler, Verb, Parts, Implied),
    (   ( Name == tenure ; marked(Thing, lapsed) )
    ->  with_mark(overtaken, Implied, Statement)
    ;   Name-Label == authorship-owner          % too weak to rule another author out
    ->  with_mark(unsure, Implied, Statement)
    ;   Statement = Implied
    ).

of_part(owner, possession, Owner, Thing, have, [subject-Owner, object-Owned]) :-
    head(Thing, kind(_)), \+ field_of(Thing, event), \+ field_of(Owner, time),
    with_mark(det(a), Thing, Owned).
of_part(owner, ownership, Owner, Thing, own, [subject-Owner, object-Thing]) :-
    field_of(Thing, artifact), \+ field_of(Owner, place), \+ marked(Thing, parted),
    assume(owner_of(Owner, Thing)).
of_part(owner, membership, Owner, Body, belong, [subject-Owner, prep(to)-Body]) :-
    field_of(Owner, person), head(Body, name(_)), marked(Body, is(Kinds)),
    once(( member(Kind, Kinds), has_members(Kind) )),
    assume(member_of(Owner, Body)).
of_part(owner, authorship, Author, Work, Verb, [subject-Author, object-Work]) :-
    field_of(Author, person), \+ marked(Work, plural),
    once(( ( word_of(Work, Noun) ; marked(Work, is(Nouns)), member(Noun, Nouns) ),
           authored(Noun, _) )),
    ( head(Work, name(_)) ; marked(Work, det(title)) ),
    authored(Noun, Verb),
    assume(made_by(Work, Author)).
of_part(owner, homeland, Owner, Place, be, [subject-Owner, prep(from)-Plain]) :-
    head(Place, name(_)), field_of(Place, place),
    parts(Place, [mod-Native]), word_of(Native, Word), native_word(Word),
    with_parts(Place, [], Plain).
of_part(owner, tenure, Owner, Tenure, be, [kind-Post, subject-Owner]) :-
    word_of(Tenure, Noun), tenure_noun(Noun),
    part(Tenure, prep(as), Post), field_of(Post, person), \+ marked(Post, doubtful).
of_part(mod, named_in_front, Name, Thing, be, [kind-Thing, subject-Name]) :-
    head(Name, name(Written)), marked(Thing, det(the)), \+ marked(Thing, plural),
    word_of(Thing, Noun), classifier_noun(Noun),
    \+ ( part(Thing, mod, Other), head(Other, name(_)), \+ demonym(Other) ),
    \+ trait(Written, person), \+ demonym(Name),
    \+ ( likeliest_place(Written, Place), place_kind(Place, Kind), \+ named_by_of(Noun, Kind) ),
    assume(is_named(Thing, Name)).
of_part(owner, site, Owner, Thing, Verb, Parts) :-
    sited(Thing, Owner, Verb, Parts).
of_part(mod, site, Place, Thing, Verb, Parts) :-
    head(Thing, kind(_)), sited(Thing, Place, Verb, Parts).
of_part(mod, trait, Trait, Thing, be, [kind-Trait, subject-Thing]) :-
    (   demonym(Trait)
    ->  \+ ( ( Noun = Thing ; part(Thing, mod, Noun) ),
             ( demonym(Noun) ; word_of(Noun, Word), field_noun(Word) ) )
    ;   head(Trait, quality(Word)), \+ relative_adjective(Word), \+ restricting(Trait),
        \+ marked(Trait, participle(_)), \+ adjective_field(Word, relation),
        with_mark(det(a), Thing, Any), \+ \+ left_out(up, Thing, Any, mod-Trait)
    ),
    \+ ( part(Thing, mod, Other), word_of(Other, Limit), privative(Limit), \+ past_marker(Limit) ).
of_part(mod, origin, Trait, Thing, be, [subject-Thing, prep(from)-Trait]) :-
    demonym(Trait), field_of(Thing, Field), memberchk(Field, [person, work, organization]),
    \+ ( word_of(Thing, Noun), field_noun(Noun) ),
    assume(national_of(Thing, Trait)).
of_part(time, date_of_a_work, Time, Thing, Verb, [object-Thing, time-Time]) :-
    field_of(Thing, work), head(Time, time(within, _)),
    once(dating_verb(Verb)),
    assume(dated_by_release(Thing)).
of_part(prep(Preposition), Name, Filler, Thing, Verb, Parts) :-
    \+ marked(Filler, doubtful),
    of_phrase(Preposition, Name, Filler, Thing, Verb, Parts).

:- inlined of_phrase/6.
of_phrase(Preposition, Name, Place, Thing, Verb, [object-Sited, prep(Preposition)-Place]) :-
    site_preposition(Preposition),
    (   word_of(Thing, Noun), seat_noun(Noun), part(Thing, Label, Sited),
        memberchk(Label, [owner, prep(of), mod]), global(Sited)
    ->  Name = seat, Verb = base
    ;   \+ field_of(Thing, person), \+ measure(Thing), \+ field_of(Thing, event),
        \+ ( word_of(Thing, Noun), downward_word(Noun) ),
        Name = location, Verb = locate, Sited = Thing
    ).
of_phrase(Preposition, phrase, Filler, Thing, be, [subject-Thing, prep(Preposition)-Filler]) :-
    said_of_a_thing(Preposition).
of_phrase(by, authorship, Author, Work, Verb, [subject-Author, object-Work]) :-
    once(( ( word_of(Work, Noun) ; marked(Work, is(Nouns)), member(Noun, Nouns) ),
           authored(Noun, _) )),
    authored(Noun, Verb).
of_phrase(Marker, example, Examples, Things, be, [kind-Kind, subject-Example]) :-
    example_marker(Marker), marked(Things, plural), Things = n(Ref, Head, _, Own, Words),
    Head = kind(_), delete(Own, quantity-_, Parts),
    ( head(Examples, group(and)) -> part(Examples, member, Example) ; Example = Examples ),
    ref(Example, Id), Kind = n(m(Ref, Id), Head, [det(a)], Parts, Words).
of_phrase(of, affiliation, Body, Person, Verb, [subject-Person, prep(Preposition)-Body]) :-
    head(Person, name(_)), field_of(Person, person),
    ( head(Body, name(Name))
    ; word_of(Body, Noun), named_by_of(Noun, city), part(Body, mod, n(_, name(Name), _, _, _)) ),
    (   likeliest_place(Name, Place), place_kind(Place, country)
    ->  Verb-Preposition = be-from, assume(national_of(Person, Body))
    ;   field_of(Body, place)
    ->  Verb-Preposition = live-in, assume(sited_in(Person, Body))
    ;   field_of(Body, organization), \+ marked(Body, aside),
        Verb-Preposition = work-for, assume(employed_by(Person, Body))
    ).

% "Japan's Toshiba", "the Indian city of Madras". An American embassy is not in America.
sited(Thing, Place, Verb, [object-Sited, prep(in)-Place]) :-
    head(Place, name(Name)), trait(Name, place(_, _, _)),
    (   word_of(Thing, Noun), seat_noun(Noun)
    ->  part(Thing, Label, Sited), memberchk(Label, [owner, prep(of)]), Verb = base
    ;   Sited = Thing,
        (   ( head(Thing, name(_)), field_of(Thing, place)
            ; word_of(Thing, Noun), named_by_of(Noun, _) )
        ->  Verb = locate
        ;   word_of(Thing, Noun), compact_place(Noun), global(Thing), \+ demonym(Place),
            likeliest_place(Name, Town), place_kind(Town, city)
        ->  Verb = locate
        ;   ( head(Thing, name(_)) -> field_of(Thing, organization) ; of_kind(Thing, company) ),
            Verb = base
        ),
        assume(sited_in(Thing, Place))
    ).

tacte_proof:phrasing(sited_in(Thing, Place), [node(Place), " tells where ", node(Thing), " is"]).
tacte_proof:phrasing(national_of(Thing, Country),
                     [node(Country), " tells where ", node(Thing), " is from"]).
tacte_proof:phrasing(dated_by_release(Work),
                     ["the date of ", node(Work), " is that of its release"]).
tacte_proof:phrasing(is_named(Thing, Name), [node(Name), " is the name of ", node(Thing)]).
tacte_proof:phrasing(made_by(Work, Author), [node(Author), " made ", node(Work)]).
tacte_proof:phrasing(owner_of(Owner, Thing), [node(Owner), " owns ", node(Thing)]).

tacte_rewording_tools:reads_as(possession, ["whose a thing is, has it"]).
tacte_rewording_tools:reads_as(tenure, ["who has a time as something has been that"]).
tacte_rewording_tools:reads_as(homeland, ["one is from one's native place"]).
tacte_rewording_tools:reads_as(trait, ["a thing is what its adjective says"]).
tacte_rewording_tools:reads_as(location, ["a thing is where its phrase puts it"]).
tacte_rewording_tools:reads_as(authorship, ["a work by someone was made by them"]).
tacte_rewording_tools:reads_as(example, ["an example of a kind is of that kind"]).
tacte_rewording_tools:reads_as(compound, ["the words make one noun"]).
