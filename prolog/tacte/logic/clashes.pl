:- module(tacte_clashes, [rival/4, excludes/4]).

/** <module> What one fact of the text rules out

A claim clashes with a premise in two moves. rival/4 says what the premise would have to say: the
claim with one slot left open, or with its opposite. Once the premise is shown to say that,
excludes/4 shows that the two cannot both hold, which mostly means that they tell of one event and
that a theory holds their values apart.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/identity').
:- use_module('../theories/place/readings').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module(classes).
:- use_module(occasions).
:- use_module(time/occurrences).
:- use_module(uniqueness).
:- use_module(times).

:- inlined rival/4, excludes/4, bearers_apart/2, same_time/2.

slot(n(slot, anything, [], [], [])).

%!  rival(-Test, -Mode, +Claim, -Core) is nondet.
%   A premise that gives Core, in Mode, may clash with Claim by this Test.
rival(time, refer, Claim, Core) :-
    once(part(Claim, time, _)),
    essence(Claim, time, Core).
rival(sole(Test), up, Claim, Core) :-
    sole_rival(Test, Claim, Core).
rival(date, up, Claim, Core) :-
    opened(Claim, kind, Kind, Plain, Core),
    field_of(Kind, work), parts(Kind, Parts), selectchk(time-_, Parts, _),
    slot(Plain).
rival(place(Place), up, Claim, Core) :-
    parts(Claim, Parts), select(prep(Preposition)-Place, Parts, Others),
    locative(Preposition), site_preposition(Preposition), head(Place, name(_)),
    with_parts(Claim, Others, Rest), essence(Rest, place, Plain),
    slot(Slot), parts(Plain, Kept), with_parts(Plain, [prep(Preposition)-Slot|Kept], Core).
rival(rank(Rank), up, Claim, Core) :-
    opened(Claim, kind, Kind, Open, Core), global(Kind),
    (   opened(Kind, mod, Rank, Slot, Ranked)
    ;   opened(Kind, mod, Superlative, Counted, Ranked),
        opened(Superlative, adverb, Rank, Slot, Counted)
    ),
    head(Rank, rank(_)), slot(Slot),
    with_mark(det(a), Ranked, Open).
rival(holder(Role, Holder), up, Claim, Core) :-
    word_of(Claim, Verb), slot(Slot),
    (   Verb == be
    ->  part(Claim, kind, Office), \+ marked(Office, det(a)), \+ marked(Claim, tense(past)),
        once(part(Office, _, _)), word_of(Office, Noun), sole_office(Noun), Role = subject
    ;   one_holder(Verb, Role), part(Claim, object, Work), global(Work)
    ),
    opened(Claim, Role, Holder, Slot, Core), head(Holder, name(_)).
rival(holder(author, Author), up, Claim, Core) :-
    opened(Claim, kind, Work, Open, Core), word_of(Work, Noun), once(authored(Noun, _)),
    part(Claim, subject, Subject), global(Subject),
    opened(Work, prep(by), Author, Slot, Open), head(Author, name(_)), slot(Slot).
rival(outside(Place), up, Claim, Core) :-
    opened(Claim, prep(Outside), Place, _, _), outside_preposition(Outside), head(Place, name(_)),
    word_of(Claim, Verb), happens_once(Verb, Role), part(Claim, Role, Thing), global(Thing),
    with_parts(Claim, [Role-Thing, prep(in)-Place], Core).
rival(kind(Kind), up, Claim, Core) :-
    slot(Slot), opened(Claim, kind, Kind, Slot, Core), head(Kind, kind(_)),
    part(Claim, subject, Subject), global(Subject).
rival(reversed, up, Claim, Core) :-
    word_of(Claim, Verb), one_way(Verb),
    parts(Claim, Parts), selectchk(subject-One, Parts, Rest), selectchk(object-Other, Rest, _),
    head(One, name(_)), head(Other, name(_)),
    with_parts(Claim, [subject-Other, object-One], Core).
rival(site(Place), up, Claim, Core) :-
    opened(Claim, kind, Kind, Open, Core), word_of(Kind, Noun), compact_place(Noun),
    part(Claim, subject, Subject), global(Subject),
    opened(Kind, prep(in), Place, Slot, Open), head(Place, name(_)), slot(Slot).
rival(opposite(verb, Verb, Other), up, Claim, Core) :-
    word_of(Claim, Verb), opposed(verb, Verb, Other),
    with_head(Claim, event(Other), Core).
rival(opposite(Pos, Word, Other), up, Claim, Core) :-
    opened(Claim, kind, Kind, Changed, Core),
    part(Claim, subject, Subject), global(Subject),
    (   head(Kind, quality(Word)) -> Pos = adj, opposed(adj, Word, Other), Head = quality(Other)
    ;   head(Kind, kind(Word)), Pos = noun, opposed(noun, Word, Other), Head = kind(Other)
    ),
    with_head(Kind, Head, Changed).
rival(kinship(Own), up, Claim, Core) :-
    opened(Claim, kind, Kin, Changed, Core), head(Kin, kind(Noun)),
    parts(Kin, [Label-Relative]), memberchk(Label, [owner, prep(of)]), head(Relative, name(_)),
    kinship_of(Noun, Own),
    with_head(Kin, kind(person), Renamed), with_mark(det(a), Renamed, Changed).
rival(ended(Word), up, Claim, Core) :-
    parts(Claim, [kind-State, subject-Subject]), word_of(State, Word), life_state(Word, Verb),
    marked(Claim, tense(present)), head(Subject, name(_)),
    ref(Claim, Ref), Core = n(Ref, event(Verb), [tense(none)], [subject-Subject], []).
rival(only(Focus), up, Claim, Core) :-
    only_of(Claim, Label, Focus, Plain),
    slot(Slot), opened(Plain, Label, _, Slot, Core).
rival(nation(Nation), up, Claim, Core) :-       % "is solely a German film"
    head(Claim, event(be)), part(Claim, subject, Subject), global(Subject), part(Claim, kind, Kind),
    ( Nation = Kind ; part(Kind, mod, Nation) ), demonym(Nation),
    once(( member(Limited, [Claim, Kind, Nation]), part(Limited, _, Only), word_of(Only, Word),
           only_word(Word) )),
    slot(Slot), ref(Kind, Ref),
    (   word_of(Kind, Noun) -> Sorted = n(Ref, kind(Noun), [det(a)], [mod-Slot], [])
    ;   Sorted = Slot ),
    with_parts(Claim, [kind-Sorted, subject-Subject], Tensed), with_mark(tense(none), Tensed, Core).

% opened(+Node, ?Label, -Filler, ?New, -Changed): Changed has New in place of this Filler.
opened(Node, Label, Filler, New, Changed) :-
    parts(Node, Parts),
    append(Before, [Label-Filler|After], Parts),
    append(Before, [Label-New|After], Replaced),
    with_parts(Node, Replaced, Changed).

kinship_of(Noun, Kinship) :-
    once(( kinship_noun(Kinship), ( Noun == Kinship ; noun_entails(Noun, Kinship) ) )).

opposed(Pos, Word, Other) :- ( opposite(Pos, Word, Other) ; opposite(Pos, Other, Word) ).

% What happens once to a thing is known by that thing alone.
essence(Claim, Open, Core) :-
    parts(Claim, Parts),
    (   word_of(Claim, Verb), happens_once(Verb, Role), memberchk(Role-Thing, Parts), global(Thing)
    ->  with_parts(Claim, [Role-Thing], Core)
    ;   Open == time
    ->  delete(Parts, time-_, Untimed), with_parts(Claim, Untimed, Core)
    ;   Core = Claim
    ).

% "Only" can go with nothing but the one filler after the verb.
only_of(Claim, Label, Focus, Plain) :-
    parts(Claim, Parts),
    (   select(adverb-Only, Parts, Others), member(Label-Focus, Others)
    ;   select(Label-Limited, Parts, Rest), parts(Limited, Own), select(Attachment-Only, Own, Kept),
        ( Attachment == adverb ; Attachment == mod, \+ global(Limited) ),
        with_parts(Limited, Kept, Focus), Others = [Label-Focus|Rest]
    ),
    word_of(Only, Word), only_word(Word),
    selectchk(Label-Focus, Others, [Role-Topic]),
    global(Topic), ( marked(Claim, passive) -> Role == object ; Role == subject ),
    with_parts(Claim, Others, Plain).

%!  excludes(+Test, +Premise, +Claim, +Slots) is semidet.
%   Premise, which gives the rival of Claim with these Slots filled, rules Claim out.
excludes(Test, Premise, Claim, Slots) :-
    \+ marked(Premise, overtaken), \+ marked(Premise, unsure),
    slot(Slot),
    (   bound_to(Slots, Slot, Found) -> true ; Found = none ),
    once(ruled_out(Test, Found, Premise, Claim)).

:- inlined ruled_out/4.
ruled_out(time, _, Premise, Claim) :-
    times_exclude(Premise, Claim).
ruled_out(sole(Test), Found, Premise, Claim) :-
    no_other(Test, Found, Premise, Claim).
ruled_out(date, Kind, _, Claim) :-
    field_of(Kind, work), part(Claim, kind, Claimed),
    times_clash(Kind, Claimed).
ruled_out(place(Place), Found, Premise, Claim) :-
    \+ marked(Found, doubtful),
    head(Found, name(Name)), head(Place, name(Claimed)), lies_outside(Name, Claimed),
    one_place_for(Premise, Claim).
ruled_out(site(Place), Found, Premise, Claim) :-
    ( Site = Found ; part(Found, prep(of), Site), word_of(Found, Noun), part_noun(Noun) ),
    head(Site, name(Name)), head(Place, name(Claimed)), lies_outside(Name, Claimed),
    same_time(Premise, Claim), part(Claim, subject, Thing),
    assume(one_address(Thing)).
ruled_out(rank(Rank), Found, Premise, Claim) :-
    head(Found, rank(Own)), head(Rank, rank(Other)), Own \== Other,
    part(Premise, kind, Kind), part(Claim, kind, Claimed),
    forall(( part(Kind, Label, Part), ( Label \== mod ; restricting(Part) ), Part \== Found,
             \+ marked(Part, aside) ),
           part(Claimed, Label, _)),
    assume(one_ranking(Premise, Claim)).
ruled_out(outside(_), _, Premise, Claim) :-
    one_event(Premise, Claim).
ruled_out(holder(Role, Holder), Found, Premise, Claim) :-
    \+ ( Role \== author, part(Premise, kind, Office), marked(Office, det(a)) ),
    \+ marked(Premise, among_others), \+ marked(Claim, among_others),
    \+ ( node_in(Premise, Node), part(Node, prep(Marker), Partner), company_marker(Marker),
         field_of(Partner, person) ),
    \+ ( head(Claim, event(be)), marked(Premise, tense(past)) ),
    \+ ( marked(Premise, was(Verb)), \+ word_of(Claim, Verb), \+ one_holder(Verb, _) ),
    ( head(Found, group(and)) -> for_each(part(Found, member, Each), bearers_apart(Each, Holder))
    ; bearers_apart(Found, Holder)
    ),
    assume(names_them_all(Premise)).
ruled_out(kind(Kind), Found, Premise, Claim) :-
    word_of(Found, Noun), head(Found, kind(_)), word_of(Kind, Other),
    \+ ( ( Node = Found ; Node = Kind ), part(Node, mod, Modifier), word_of(Modifier, Word),
         ( privative(Word) ; adjective_mode(Word, _) ) ),
    same_time(Premise, Claim),
    sort_of(Found, Noun, Own), sort_of(Kind, Other, Claimed),
    disjoint_kinds(Own, Claimed).
ruled_out(reversed, _, Premise, Claim) :-
    word_of(Claim, Verb), one_way(Verb), \+ marked(Premise, tense(future)),
    \+ ( part(Premise, time, n(_, Own, _, _, _)), part(Claim, time, _),
         \+ part(Claim, time, n(_, Own, _, _, _)) ).
ruled_out(opposite(Pos, Word, Other), _, Premise, Claim) :-
    opposed(Pos, Word, Other),
    (   Pos == verb -> one_occasion(Premise, Claim) ; same_time(Premise, Claim) ).
ruled_out(kinship(Claimed), _, Premise, _) :-
    part(Premise, kind, Kin), word_of(Kin, Noun), kinship_of(Noun, Own), Own \== Claimed,
    assume(one_kinship(Premise)).
ruled_out(ended(Word), _, Premise, _) :-
    word_of(Premise, Verb), life_state(Word, Verb).
ruled_out(nation(Nation), Found, _, Claim) :-
    demonym(Found), head(Found, name(Name)), head(Nation, name(Claimed)),
    lies_outside(Name, Claimed),
    assume(limited_to(Claim, Nation)).
ruled_out(only(Focus), Found, _, Claim) :-
    ( head(Found, group(and)) -> part(Found, member, Other) ; Other = Found ),
    (   head(Focus, name(Name))
    ->  (   trait(Name, place(_, _, _)) -> head(Other, name(Own)), lies_outside(Own, Name)
        ;   field_of(Focus, Field), field_of(Other, Field), bearers_apart(Other, Focus)
        )
    ;   head(Focus, kind(Noun)), head(Other, kind(Own)), Own \== Noun,
        (   disjoint_kinds(Own, Noun)
        ;   part(Found, member, Same), head(Same, kind(Noun)),
            \+ word_entails(noun, Own, Noun), \+ word_entails(noun, Noun, Own)
        )
    ),
    assume(limited_to(Claim, Focus)).

% A "political party" is of a clearer kind than a "party".
sort_of(_, Noun, Noun).
sort_of(Node, Noun, Compound) :-
    part(Node, mod, Modifier), word_of(Modifier, Word),
    atomic_list_concat([Word, Noun], '_', Compound), known_word(noun, Compound).

:- inlined opposed/3, kinship_of/2.

bearers_apart(Node, Other) :-
    head(Node, name(Name)), head(Other, name(OtherName)),
    different_bearers(Name, OtherName).

% What is so now need not have been so then.
same_time(Premise, Claim) :-
    marked(Premise, tense(Own)), marked(Claim, tense(Claimed)),
    (   memberchk(Own, [present, none]), memberchk(Claimed, [present, none])
    ->  true
    ;   part(Premise, kind, Kind), head(Kind, kind(_))
    ->  Own \== future, Claimed \== future
    ;   Own == Claimed,
        ( part(Premise, time, _) -> part(Claim, time, _) ; true ),
        assume(same_event(Premise, Claim))
    ).

tacte_proof:phrasing(one_ranking(Premise, Claim),
                     [node(Premise), " and ", node(Claim), " count alike"]).
tacte_proof:phrasing(names_them_all(Premise), [node(Premise), " names them all"]).
tacte_proof:phrasing(one_kinship(Premise),
                     [node(Premise), " is the one way in which they are related"]).
tacte_proof:phrasing(limited_to(Claim, Focus),
                     ["the limit in ", node(Claim), " goes with ", node(Focus)]).
tacte_proof:phrasing(one_way(Verb),
                     ["what one did to another by ", quoted(Verb), " is not done back"]).
