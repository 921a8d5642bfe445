:- module(tacte_office_rewordings, [office_paraphrase/4, of_office/3]).

/** <module> Rewordings of "be": "the founder of", "her husband", "a spokesman for" */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/identity').
:- use_module('../../theories/place/places').
:- use_module('../../theories/place/readings').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/occasions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../classes').
:- use_module('../compounds').
:- use_module(tools).

:- inlined office_paraphrase/4, of_office/3, bearer_and_owner/4, is_post/1, post_spared/2.

%!  office_paraphrase(?Name, +Side, +Statement, -Other) is nondet.
%   Other says just what the Statement with "be" does.
office_paraphrase(converse, _, Statement, Other) :-
    described(Statement, Subject, Kind, Rest),
    ( global(Kind) ; marked(Kind, det(title)) ), global(Subject), \+ demonym(Kind),
    \+ head(Kind, amount(_)), ( head(Subject, kind(_)) ; head(Kind, name(_)) ),
    with_parts(Statement, [kind-Subject, subject-Kind|Rest], Other).
office_paraphrase(office, Side, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, Label-Owner, Modifiers, Rest),
    owns(Label, Owner),
    bearer_and_owner(Noun, Verb, BearerRole, OwnerRole),
    (   \+ \+ agent_noun(Noun, Verb)            % an art director directs no film
    ->  partition(of_standing, Modifiers, Standing, Others), spared(Side, Office, Standing),
        with_mark(unique, Office, Plain), spared(Side, Plain, Others)
    ;   spared(Side, Office, Modifiers)
    ),
    restated(Statement, Verb, [BearerRole-Bearer, OwnerRole-Owner|Rest], Timed),
    (   lasting_result(Verb), \+ marked(Statement, tense(future))
    ->  with_mark(tense(none), Timed, Untimed),
        ( marked(Statement, tense(present)) -> with_mark(standing, Untimed, Done) ; Done = Untimed )
    ;   Done = Timed
    ),
    (   marked(Office, det(a)) -> Share = among_others ; Share = sole ),
    with_mark(Share, Done, Shared), absorbed(Office, Shared, Other).
office_paraphrase(role_adjective, _, Statement, Other) :-
    described(Statement, Bearer, Quality, Rest), head(Quality, quality(Adjective)),
    role_adjective(Adjective, Preposition, Verb, BearerRole, OtherRole),
    parts(Quality, [prep(Preposition)-Party]),
    restated(Statement, Verb, [BearerRole-Bearer, OtherRole-Party|Rest], Plain),
    absorbed(Quality, Plain, Other).
office_paraphrase(state, _, Statement, Other) :-
    described(Statement, Subject, Quality, []), head(Quality, quality(Adjective)),
    unmodified(Quality), state_of(Adjective, Verb), \+ marked(Statement, tense(future)),
    restated(Statement, Verb, [subject-Subject], Timed),
    with_mark(tense(past), Timed, Past), absorbed(Quality, Past, Other).
office_paraphrase(origin, fact, Statement, Other) :-
    parts(Statement, Parts), memberchk(prep(from)-Place, Parts), field_of(Place, place),
    \+ memberchk(kind-_, Parts), part(Statement, subject, Person), field_of(Person, person),
    restated(Statement, come, Parts, Plain), with_mark(tense(none), Plain, Other).
office_paraphrase(release_date, goal, Statement, Other) :-
    described(Statement, Work, Kind, Rest), field_of(Kind, work),
    taken(Kind, time, Time, Own), head(Time, time(within, _)),
    once(dating_verb(Verb)), ref(Time, Ref),
    Released = n(of(Ref, Verb), event(Verb), [tense(none)], [object-Work, time-Time], []),
    with_parts(Kind, [clause-n(c(Ref), clause([Released]), [marker(none)], [], [])|Own], Dated),
    with_parts(Statement, [kind-Dated, subject-Work|Rest], Other).
office_paraphrase(name_of, _, Statement, Other) :-
    described(Statement, Name, Noun, Rest), head(Name, name(_)),
    word_of(Noun, Word), name_noun(Word),
    parts(Noun, [Label-Bearer]), owns(Label, Bearer),
    restated(Statement, be, [kind-Bearer, subject-Name|Rest], Plain), absorbed(Noun, Plain, Other).
office_paraphrase(kinship, Side, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, Label-Owner, Modifiers, Rest),
    owns(Label, Owner), global(Owner), \+ marked(Office, plural),
    inverse_noun(Noun, Inverse),
    (   Side == goal -> inverse_noun(Inverse, Noun), Named = Inverse
    ;   Named = Inverse
    ;   head(Owner, name(Name)), trait(Name, gender(Gender)), gendered_noun(Inverse, Gender, Named)
    ),
    spared(Side, Office, Modifiers),
    kind_node(Office, Named, title, [prep(of)-Bearer], Kin),
    with_parts(Statement, [kind-Kin, subject-Owner|Rest], Other).

of_standing(Label-Part) :-
    (   Label == mod
    ->  ( marked(Part, degree(_, _)) ; word_of(Part, Word), standing_adjective(Word)
        ; demonym(Part) )
    ;   Label == owner -> true
    ;   Label == clause
    ),
    !.

described(Statement, Subject, Kind, Rest) :-
    parts(Statement, Parts),
    selectchk(kind-Kind, Parts, Others), selectchk(subject-Subject, Others, Rest).

% office(+Statement, -Bearer, -Office, -Noun, -Part, -Modifiers, -Rest)
office(Statement, Bearer, Office, Noun, Label-Owner, Modifiers, Rest) :-
    described(Statement, Bearer, Office, Rest),
    head(Office, kind(Noun)), existential(Office),
    taken(Office, Label, Owner, Modifiers).

owns(Label, Owner) :-
    (   memberchk(Label, [prep(of), owner])
    ->  true
    ;   Label == mod, head(Owner, name(Name)), \+ trait(Name, place(_, _, _))
    ).

bearer_and_owner(Noun, Verb, subject, object) :- agent_noun(Noun, Verb).
bearer_and_owner(Noun, Verb, Bearer, Owner) :- role_noun(Noun, Verb, Bearer, Owner).

%!  of_office(?Name, +Statement, -Other) is nondet.
%   Other follows from the Statement with "be", and says less.
of_office(compound, Statement, Other) :-
    described(Statement, Subject, Kind, Rest), as_compound(Kind, n(Ref, Head, Marks, Parts, Words)),
    Compound = n(as(Ref, Head), Head, Marks, Parts, Words),
    with_parts(Statement, [kind-Compound, subject-Subject|Rest], Other).
of_office(former, Statement, Other) :-
    described(Statement, Subject, Kind, Rest),
    taken(Kind, mod, Modifier, Others), word_of(Modifier, Word), past_marker(Word),
    with_parts(Kind, Others, Held), absorbed(Modifier, Held, Worded),
    with_parts(Statement, [kind-Worded, subject-Subject|Rest], Plain),
    with_mark(tense(past), Plain, Past), with_mark(overtaken, Past, Other).
of_office(bereavement, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, owner-Owner, [mod-Late], []),
    word_of(Late, Adjective), bereaved(Adjective, Noun, Survivor),
    kind_node(Office, Survivor, the, [prep(of)-Bearer], Kind),
    with_parts(Statement, [kind-Kind, subject-Owner], Other).
of_office(post, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, Label-Named, All, Rest),
    memberchk(Label, [prep(of), prep(at), prep(for), prep(with), owner, mod]),
    (   Label == mod, head(Named, kind(_)), All = [mod-Name|Modifiers], head(Name, name(_))
        % "the Dover police captain"
    ->  with_parts(Named, [mod-Name], Whole), with_mark(det(the), Whole, Body)
    ;   Body = Named, Modifiers = All
    ),
    employer(Body, Noun),
    is_post(Noun), post_spared(Office, Modifiers),
    restated(Statement, work, [subject-Bearer, prep(for)-Body|Rest], Plain),
    absorbed(Office, Plain, Other).
of_office(post_in_a_unit, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, prep(_)-Unit, Modifiers, Rest),
    word_of(Unit, Kind), unit_noun(Kind), is_post(Noun),
    part(Unit, Label, Body), memberchk(Label, [prep(of), prep(at), prep(in), owner, mod]),
    head(Body, name(_)), field_of(Body, organization),
    post_spared(Office, Modifiers),
    assume(employed_by(Bearer, Body)),
    restated(Statement, work, [subject-Bearer, prep(for)-Body|Rest], Plain),
    absorbed(Office, Plain, Other).
of_office(unit, Statement, Other) :-
    office(Statement, Unit, Office, Noun, Label-Body, Modifiers, Rest),
    memberchk(Label, [prep(of), owner]), business_unit(Noun),
    head(Body, name(_)), field_of(Body, organization), head(Unit, name(_)),
    spared(fact, Office, Modifiers),
    restated(Statement, own, [subject-Body, object-Unit|Rest], Plain),
    absorbed(Office, Plain, Other).
of_office(relatives, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, Label-Relative, Modifiers, Rest),
    owns(Label, Relative), global(Relative), \+ marked(Office, plural),
    once(( relative_noun(Noun) ; kinship_noun(Noun) ; noun_entails(Noun, Kin), kinship_noun(Kin) )),
    spared(fact, Office, Modifiers),
    member(One-Another, [Bearer-Relative, Relative-Bearer]),
    restated(Statement, relate, [object-One, prep(to)-Another|Rest], Plain),
    absorbed(Office, Plain, Other).
of_office(officer, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, Label-Body, Modifiers, Rest),
    owns(Label, Body), officer_noun(Noun),
    once(( ( word_of(Body, Kind) ; marked(Body, is(Kinds)), member(Kind, Kinds) ),
           has_members(Kind) )),
    post_spared(Office, Modifiers),
    assume(member_of(Bearer, Body)),
    restated(Statement, belong, [subject-Bearer, prep(to)-Body|Rest], Plain),
    absorbed(Office, Plain, Other).
of_office(broader_role, Statement, Other) :-
    office(Statement, Bearer, Office, Noun, Label-Owner, Modifiers, Rest),
    owns(Label, Owner), noun_class(Noun, person),
    findall(Kind, ( Kind = Noun ; noun_entails(Noun, Kind) ), Kinds),
    role_noun(Broader, Verb, BearerRole, OwnerRole), BearerRole \= prep(_),
    \+ \+ ( member(Kind, Kinds), noun_entails(Kind, Broader) ),        % a quick first test
    noun_class(Broader, person), word_entails(noun, Noun, Broader),
    spared(fact, Office, Modifiers),
    restated(Statement, Verb, [BearerRole-Bearer, OwnerRole-Owner|Rest], Plain),
    with_mark(among_others, Plain, Shared), absorbed(Office, Shared, Other).
of_office(product, Statement, Other) :-
    described(Statement, Maker, Office, Rest), head(Office, kind(Noun)), agent_noun(Noun, Verb),
    parts(Office, Parts), append(Before, [mod-Product|After], Parts), \+ memberchk(mod-_, After),
    head(Product, kind(_)),
    partition([Label-Part]>>( Label == mod, head(Part, kind(_)) ), Before, Sorts, Earlier),
    append(Earlier, After, Modifiers), spared(fact, Office, Modifiers),
    with_parts(Product, Sorts, Sorted), with_mark(plural, Sorted, Things),
    restated(Statement, Verb, [subject-Maker, object-Things|Rest], Plain),
    absorbed(Office, Plain, Other).
of_office(whereabouts, Statement, Other) :-
    office(Statement, Subject, Office, Noun, Label-Whole, Modifiers, Rest),
    \+ field_of(Subject, person),
    (   Label = prep(Preposition), holder_noun(Noun, Preposition)
    ->  Parts = [object-Whole, prep(in)-Subject|Rest]
    ;   memberchk(Label, [prep(of), owner]), field_of(Whole, place), part_noun(Noun),
        Parts = [object-Subject, prep(in)-Whole|Rest]
    ),
    spared(fact, Office, Modifiers),
    restated(Statement, locate, Parts, Plain), absorbed(Office, Plain, Other).

is_post(Noun) :-
    (   post_noun(Noun)
    ;   noun_entails(Noun, Post), post_noun(Post)
    ;   noun_class(Noun, person), broad_post(Post), word_entails(noun, Noun, Post)
    ),
    !.

post_spared(Office, Modifiers) :-
    partition([Label-Part]>>( Label == mod, word_of(Part, Word), rank_modifier(Word) ),
              Modifiers, Ranks, Others),
    for_each(( member(_-Rank, Ranks), word_of(Rank, Modifier) ), rank_modifier(Modifier)),
    spared(fact, Office, Others).

employer(Body, Post) :-
    (   head(Body, name(Name))
    ->  \+ trait(Name, class(work)),
        \+ ( likeliest_place(Name, Place), \+ place_kind(Place, country) ),
        \+ ( trait(Name, demonym), \+ realm_noun(Post) ),
        \+ ( trait(Name, person), client_noun(Post) )
    ;   field_of(Body, Field),
        ( Field == organization -> true ; Field == person, global(Body), \+ client_noun(Post) )
    ).

tacte_proof:phrasing(employed_by(Person, Body), [node(Person), " works for ", node(Body)]).
tacte_proof:phrasing(member_of(Person, Body), [node(Person), " is a member of ", node(Body)]).
tacte_proof:phrasing(post_noun(Noun), [a(Noun), " holds a post"]).

tacte_rewording_tools:reads_as(converse, ["if one thing is another, that other is the first"]).
tacte_rewording_tools:reads_as(state, ["to be dead is to have died"]).
tacte_rewording_tools:reads_as(name_of, ["who has a name is the bearer of that name"]).
tacte_rewording_tools:reads_as(former, ["who is a former holder of a post was its holder"]).
tacte_rewording_tools:reads_as(bereavement, ["whose spouse has died is widowed"]).
tacte_rewording_tools:reads_as(origin, ["who is from a place comes from it"]).
tacte_rewording_tools:reads_as(release_date, ["a work is of the year of its release"]).
tacte_rewording_tools:reads_as(relatives, ["kin are related"]).
tacte_rewording_tools:reads_as(post, ["who holds a post at a body works for it"]).
tacte_rewording_tools:reads_as(product, ["the noun before a maker says what it makes"]).
tacte_rewording_tools:reads_as(whereabouts,
                               ["a part of a place lies in it, and so does what it is home to"]).
