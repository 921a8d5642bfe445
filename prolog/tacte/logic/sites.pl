:- module(tacte_sites, [described_place/3, place_around/3, site_goal/3]).

/** <module> Named places: what a hypothesis may call them, and what cannot be in two of them */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/place/places').
:- use_module('../theories/place/readings').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/site_words').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/occasions').
:- use_module(classes).
:- use_module(reckonings).
:- use_module(rewordings/tools).

:- inlined described_place/3, is_such/4, place_around/3, site_goal/3.

%!  described_place(+Own, +Claimed, -Filler) is semidet.
%   The name Own is what Claimed describes, "the Portuguese capital" or "an Italian island", and
%   Filler is Own in those words.
described_place(Own, Claimed, n(Ref, kind(Noun), Marks, Parts, Words)) :-
    Own = n(Ref, name(Name), _, [], Words), Claimed = n(_, kind(Noun), Marks, Parts, _),
    place_noun(Noun, Sort), \+ marked(Claimed, plural), \+ demonym(Own),
    likeliest_place(Name, Place), atom(Place),
    once(( select(Label-Whole, Parts, Others), memberchk(Label, [mod, owner, prep(of), prep(in)]),
           Whole = n(_, name(Wider), _, [], _) )),
    (   Others = [mod-Part] -> word_of(Part, Word), place_noun(Word, Kind), Kind == capital
    ;   Others == [], Kind = Sort
    ),
    (   Kind == capital -> true ; determiner_of(Claimed, a) ),
    once(is_such(Kind, Place, Name, Wider)).

is_such(Kind, Place, Name, Wider) :-
    (   Kind == capital
    ->  likeliest_place(Wider, Country), \+ \+ lies_within(Name, Wider), capital_of(Place, Country)
    ;   (   Kind == island -> island(Place) ; place_kind(Place, Kind) ),
        lies_within(Name, Wider)
    ).

%!  place_around(+Preposition, +Own, +Claimed) is semidet.
%   What is Preposition the town Own, such as "near" it, is taken to be in the country Claimed.
place_around(Preposition, Own, Claimed) :-
    vicinity_preposition(Preposition),
    Own = n(_, name(Name), _, _, _), Claimed = n(_, name(Wider), _, _, _),
    likeliest_place(Name, Town), place_kind(Town, city),
    likeliest_place(Wider, Whole), place_kind(Whole, Kind),
    memberchk(Kind, [country, region, continent]),
    assume(on_the_same_side(Own, Claimed)).

%!  site_goal(?Name, +Goal, -Box) is nondet.
%   The statement Goal, of where a thing is, follows from Box.
site_goal(converse_bearing, Goal, [Other]) :-
    bearing(Goal, Thing, Bearing, Landmark), opposite_bearing(Bearing, Opposite),
    with_parts(Goal, [object-Landmark, prep(Opposite)-Thing], Other).
site_goal(further_bearing, Goal, [First, Second]) :-
    bearing(Goal, Thing, Bearing, Landmark), between_them(Goal, Between),
    with_parts(Goal, [object-Thing, prep(Bearing)-Between], First),
    with_parts(Goal, [object-Between, prep(Bearing)-Landmark], Second).
site_goal(place_in_place, Goal, [Lies, There]) :-
    taken(Goal, prep(in), Whole, Others), Whole = n(_, name(_), _, [], _), \+ marked(Goal, denied),
    word_of(Goal, Verb), once(( located_verb(Verb) ; happens_once(Verb, _) ; site_verb(Verb) )),
    forall(member(_-Part, Others),
           ( global(Part), \+ part(Part, mod, _) ; head(Part, time(_, _)) )),
    \+ net_result(Goal), \+ field_of(Whole, person), \+ field_of(Whole, organization),
    between_them(Goal, Between), ref(Between, Ref),
    Lies = n(in(Ref), event(locate), [tense(none)], [object-Between, prep(in)-Whole], []),
    with_parts(Goal, [prep(in)-Between|Others], There).

bearing(n(_, event(locate), _, Parts, _), Thing, Bearing, Landmark) :-
    selectchk(object-Thing, Parts, [prep(Bearing)-Landmark]), once(opposite_bearing(Bearing, _)).

between_them(n(Ref, _, _, Parts, _), n(between(Ref, Refs), anything, [], [], [])) :-
    findall(Own, member(_-n(Own, _, _, _, _), Parts), Refs).

tacte_rewording_tools:reads_as(converse_bearing,
    ["if one place is north of another, that one is south of it, and so on"]).
tacte_rewording_tools:reads_as(further_bearing,
                               ["what lies beyond a place lies beyond all that this place does"]).
tacte_rewording_tools:reads_as(place_in_place,
                               ["what is in a place is in whatever holds that place"]).

tacte_reckonings:reckoning(other_side, contradiction, Claim, [Other]) :-
    bearing(Claim, Thing, Bearing, Landmark), opposite_bearing(Bearing, Opposite),
    (   with_parts(Claim, [object-Thing, prep(Opposite)-Landmark], Other)
    ;   with_parts(Claim, [object-Landmark, prep(Bearing)-Thing], Other)
    ).
tacte_reckonings:reckoning(elsewhere, contradiction, Claim, [Core]) :-
    claimed_site(Claim, Preposition, _, Others), in_one_place(Claim, _),
    (   outside_preposition(Preposition) -> once(site_preposition(Own)) ; Own = Preposition ),
    with_parts(Claim, [prep(Own)-n(slot, anything, [], [], [])|Others], Core).

tacte_reckonings:reckoned(other_side, contradiction, Claim, _) :-
    bearing(Claim, _, Bearing, _), once(opposite_bearing(Bearing, _)).
tacte_reckonings:reckoned(elsewhere, contradiction, Claim, found([Premise], Slots, _)) :-
    \+ marked(Premise, retold), \+ marked(Premise, unsure),
    bound_to(Slots, n(slot, _, _, _, _), Found), \+ marked(Found, doubtful),
    named_site(Found, Name),
    claimed_site(Claim, Preposition, Claimed, _),
    (   outside_preposition(Preposition)
    ->  lies_within(Name, Claimed)
    ;   lies_outside(Name, Claimed)
    ),
    in_one_place(Claim, Thing),
    \+ ( part(Premise, Label, Part), \+ Label = clause(_), node_in(Part, Node), word_of(Node, Word),
         ( interlude_word(Word) ; part_of_a_whole(Word)
         ; Label == adverb, repetition_word(Word) ) ),
    assume(one_site(Thing)).

claimed_site(Claim, Preposition, Name, Others) :-
    parts(Claim, Parts), select(prep(Preposition)-Site, Parts, Others),
    once(( locative(Preposition), site_preposition(Preposition) ; outside_preposition(Preposition)
         ; offshore_preposition(Preposition) )),
    named_site(Site, Name).

% "Peru", "northern Peru", "the coast of Peru"
named_site(Site, Name) :-
    (   head(Site, name(Name)) -> true
    ;   word_of(Site, Noun), part_noun(Noun), parts(Site, [prep(of)-n(_, name(Name), _, _, _)])
    ),
    likeliest_place(Name, _).

% One meeting or match has one venue, and what befalls a thing once befalls it in one place.
in_one_place(Claim, Thing) :-
    Claim = n(_, event(Verb), _, _, _), \+ marked(Claim, tense(future)),
    (   part(Claim, object, Thing) -> true ; part(Claim, subject, Thing) ),
    global(Thing), \+ marked(Thing, plural), word_of(Thing, Noun),
    \+ ( part(Thing, mod, Modifier), word_of(Modifier, Word), repetition_word(Word),
         \+ part(Thing, time, _) ),
    (   staging_verb(Verb)
    ->  once(( staged_kind(Kind), fills_as(Noun, Kind) ))
    ;   marked(Claim, tense(past)), \+ once_a_place(Verb),
        once(( site_verb(Verb) ; unearthing_verb(Verb), find_noun(Kind), fills_as(Noun, Kind)
             ; recording_verb(Verb), part(Thing, mod, n(_, rank(_), _, _, _)) ))
    ).

tacte_proof:phrasing(one_site(Thing), ["both tell of one event, in one place, for ", node(Thing)]).
tacte_proof:phrasing(opposite_bearing(Bearing, Other),
                     ["what is ", lemma(Bearing), " a place is not ", lemma(Other), " it"]).
tacte_proof:phrasing(capital_of(City, Country), [City, " is the capital of ", Country]).
tacte_proof:phrasing(island(Place), [Place, " is an island"]).
tacte_proof:phrasing(on_the_same_side(Town, _),
                     ["what is near ", node(Town), " is in its country"]).
