:- module(tacte_sites,
          [ described_place/3, place_around/3, site_goal/3, placed_as/4, of_site/4
          ]).

/** <module> Named places: what a hypothesis may call them, and what cannot be in two of them */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/place/places').
:- use_module('../theories/place/readings').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/attachment_words', [on_site_verb/1]).
:- use_module('../../../ontology/site_words').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/occasions').
:- use_module(classes).
:- use_module(reckonings).
:- use_module(rewordings/tools).

:- inlined described_place/3, is_such/4, place_around/3, site_goal/3, placed_as/4, lies/3,
           of_site/4.

%!  described_place(+Own, +Claimed, -Filler) is semidet.
%   The name Own is what Claimed describes, "the Portuguese capital" or "an Italian island", and
%   Filler is Own in those words.
described_place(Own, Claimed, n(Ref, kind(Noun), Marks, Parts, Words)) :-
    Own = n(Ref, name(Name), _, [], Words), Claimed = n(_, kind(Noun), Marks, Parts, _),
    description(Claimed, Kind, Wider), \+ demonym(Own),
    likeliest_place(Name, Place), atom(Place),
    once(is_such(Kind, Place, Name, Wider)).

description(Node, Kind, Wider) :-
    Node = n(_, kind(Noun), _, Parts, _), place_noun(Noun, Sort), \+ marked(Node, plural),
    once(( select(Label-Whole, Parts, Others), memberchk(Label, [mod, owner, prep(of), prep(in)]),
           Whole = n(_, name(Wider), _, [], _) )),
    (   Others = [mod-Part] -> word_of(Part, Word), place_noun(Word, Kind), Kind == capital
    ;   Others == [], Kind = Sort
    ),
    (   Kind == capital -> true ; determiner_of(Node, a) ).

is_such(Kind, Place, Name, Wider) :-
    (   Kind == capital
    ->  likeliest_place(Wider, Country), \+ \+ lies_within(Name, Wider), capital_of(Place, Country)
    ;   (   Kind == island -> island(Place) ; place_kind(Place, Kind) ),
        lies_within(Name, Wider)
    ).

%!  placed_as(+Verb, +Part, +GoalPart, -Filler) is semidet.
%   What Verb tells of at the named place of Part is where GoalPart says: "outside Sweden", "in a
%   European country", "on the Iberian Peninsula". Filler is that place in the words of GoalPart.
placed_as(Verb, prep(Own)-n(Ref, name(Name), _, [], Words), prep(Wanted)-Claimed,
          n(Ref, Head, Marks, Parts, Words)) :-
    Claimed = n(_, Head, Marks, Parts, _),
    region(Wanted, Claimed, Region), once(likeliest_place(Name, Place)),
    (   on_an_island(Own, Place) -> true ; locative(Own), site_preposition(Own) ),
    (   Region = within(Wider)
    ->  (   on_an_island(Own, Place) -> true
        ;   likeliest_place(Wider, Whole), on_an_island(Wanted, Whole)
        ),
        once(( located_verb(Verb) ; site_verb(Verb) ; on_site_verb(Verb) ))
    ;   true
    ),
    lies(Name, Region, inside).

on_an_island(Preposition, Place) :-
    shore_preposition(Preposition), once(( island(Place) ; peninsula(Place) )).

% region(+Preposition, +Node, -Region): the part of the world that the phrase marks out.
region(Preposition, Node, Region) :-
    (   outside_preposition(Preposition)
    ->  Node = n(_, name(Name), _, [], _), Region = outside(Name)
    ;   ( site_preposition(Preposition), \+ vicinity_preposition(Preposition)
        ; offshore_preposition(Preposition) )
    ->  (   head(Node, name(name(Words, _))), hemisphere(Words, Side) -> Region = hemisphere(Side)
        ;   description(Node, Kind, Wider) -> Region = such(Kind, Wider)
        ;   named_site(Node, Name), Region = within(Name)
        )
    ).

lies(Name, within(Wider), inside) :- lies_within(Name, Wider).
lies(Name, within(Wider), outside) :- lies_outside(Name, Wider).
lies(Name, outside(Wider), inside) :- lies_outside(Name, Wider).
lies(Name, outside(Wider), outside) :- lies_within(Name, Wider).
lies(Name, such(country, Wider), inside) :-
    likeliest_place(Wider, Whole), place_kind(Whole, Kind), memberchk(Kind, [continent, region]),
    lies_within(Name, Wider).
lies(Name, such(_, Wider), outside) :- lies_outside(Name, Wider).
lies(Name, hemisphere(Side), Answer) :-
    likeliest_place(Name, Place), in_hemisphere(Place, Own), assume(bearer_meant(Name, Place)),
    ( Own == Side -> Answer = inside ; Answer = outside ).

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
site_goal(been_to, Goal, [Other]) :-
    head(Goal, event(be)), trip(Goal, Verb, Parts), restated(Goal, Verb, Parts, Other).
site_goal(place_in_place, Goal, [Lies, There]) :-
    taken(Goal, prep(in), Whole, Others), \+ marked(Goal, denied),
    once(( Whole = n(_, name(_), _, [], _) ; ref(Whole, between(_, _))
         ; parts(Whole, [mod-n(_, name(_), _, _, _)]), field_of(Whole, place) )),
    word_of(Goal, Verb),
    once(( located_verb(Verb) ; happens_once(Verb, _) ; site_verb(Verb)
         ; episode(Goal), on_site_verb(Verb) )),
    forall(( member(_-Part, Others), node_in(Part, Node) ),
           ( \+ restricting(Node), \+ exact_number(Node), existential(Node) )),
    \+ net_result(Goal),
    between_them(Goal, Between), ref(Between, Ref),
    Lies = n(in(Ref), event(locate), [tense(none)], [object-Between, prep(in)-Whole], []),
    with_parts(Goal, [prep(in)-Between|Others], There).

%!  of_site(?Name, +Verb, +Statement, -Other) is nondet.
%   By Statement, whose verb this is, someone or something is at a named place.
of_site(been_to, _, Statement, Other) :-
    trip(Statement, Verb, Parts), restated(Statement, Verb, Parts, Other).
of_site(visitor, Verb, Statement, Other) :-
    visiting_verb(Verb), episode(Statement), taken(Statement, object, Place, Rest),
    head(Place, name(_)), field_of(Place, place), selectchk(subject-Person, Rest, Others),
    include([time-_]>>true, Others, Times), spared(fact, Statement, Others),
    restated(Statement, locate, [object-Person, prep(in)-Place|Times], Other).
of_site(meanwhile, Verb, Statement, Other) :-
    befalling_verb(Verb), select_setting(Statement, Place, Rest), episode(Statement),
    \+ memberchk(prep(in)-_, Rest),
    without_mark(doubtful, Place, Sure), with_parts(Statement, [prep(in)-Sure|Rest], Other).
of_site(only_there, _, Statement, not([Denied])) :-
    taken(Statement, prep(in), Limited, Others), head(Limited, name(_)),
    taken(Limited, adverb, Only, []), word_of(Only, Word), only_word(Word),
    \+ marked(Statement, overtaken), forall(member(Label-_, Others), Label \= prep(_)),
    with_parts(Limited, [], Place), once(outside_preposition(Outside)),
    with_parts(Statement, [prep(Outside)-Place|Others], Plain), with_mark(denied, Plain, Denied).
of_site(lying_in, be, Statement, Other) :-
    taken(Statement, subject, Place, Rest), global(Place), \+ marked(Place, plural),
    \+ marked(Statement, overtaken),
    (   selectchk(kind-Kind, Rest, [])
    ->  head(Place, name(_)), word_of(Kind, Noun), part(Kind, Label, Whole),
        (   Label == prep(in) -> field_of(Kind, place)
        ;   memberchk(Label, [prep(of), owner]), part_noun(Noun), \+ marked(Kind, plural)
        ),
        \+ ( part(Kind, mod, Modifier), word_of(Modifier, Word), privative(Word) ), Others = []
    ;   select(prep(Within)-Whole, Rest, Others), bounds_preposition(Within)
    ),
    global(Whole), \+ marked(Whole, doubtful),
    once(( head(Whole, name(_))
         ; part(Whole, mod, n(_, name(_), _, _, _)), field_of(Whole, place) )),
    restated(Statement, locate, [object-Place, prep(in)-Whole|Others], Other).

% "Has been to Japan", "spent a week in Japan"
trip(Statement, Verb, [object-Place|Others]) :-
    word_of(Statement, Own), trip_verb(Own, Preposition, Needed),
    \+ marked(Statement, tense(present)), \+ marked(Statement, tense(future)),
    taken(Statement, prep(Preposition), Place, Others), field_of(Place, place),
    \+ memberchk(object-_, Others), \+ memberchk(kind-_, Others),
    (   Needed == spell
    ->  memberchk(time-n(_, time(lasts, duration(_, Unit, _)), _, _, _), Others), Unit \== year
    ;   marked(Statement, tense(Needed)) -> true
    ;   marked(Statement, never)
    ),
    once(visiting_verb(Verb)).

% "While visiting relatives in Lima", "while on holiday in Kenya"
select_setting(Statement, Place, Rest) :-
    taken(Statement, clause(While), n(_, clause([Act]), _, _, _), Rest), meanwhile_marker(While),
    marked(Act, tense(none)), word_of(Act, Verb), sojourn_verb(Verb),
    ( part(Act, prep(in), Place) ; visiting_verb(Verb), part(Act, object, Place) ),
    head(Place, name(_)), field_of(Place, place).

bearing(n(_, event(locate), _, Parts, _), Thing, Bearing, Landmark) :-
    selectchk(object-Thing, Parts, [prep(Bearing)-Landmark]), once(opposite_bearing(Bearing, _)).

between_them(n(Ref, _, _, Parts, _), n(between(Ref, Refs), anything, [], [], [])) :-
    findall(Own, member(_-n(Own, _, _, _, _), Parts), Refs).

tacte_rewording_tools:reads_as(been_to, ["who has spent time at a place has visited it"]).
tacte_rewording_tools:reads_as(visitor, ["who visits a place is there"]).
tacte_rewording_tools:reads_as(meanwhile,
                               ["what befalls someone during a stay befalls them there"]).
tacte_rewording_tools:reads_as(only_there, ["what is done only in a place is not done outside it"]).
tacte_rewording_tools:reads_as(lying_in, ["a part of a place, or a town in it, is in that place"]).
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
tacte_reckonings:reckoning(elsewhere, contradiction, Written, [Core]) :-
    as_placed(Written, Claim), claimed_site(Claim, Preposition, _, Others), in_one_place(Claim, _),
    (   offshore_preposition(Preposition) -> Own = Preposition ; once(site_preposition(Own)) ),
    with_parts(Claim, [prep(Own)-n(slot, anything, [], [], [])|Others], Core).

tacte_reckonings:reckoned(other_side, contradiction, Claim, _) :-
    bearing(Claim, _, Bearing, _), once(opposite_bearing(Bearing, _)).
tacte_reckonings:reckoned(elsewhere, contradiction, Written, found([Premise], Slots, _)) :-
    \+ marked(Premise, retold), \+ marked(Premise, unsure),
    bound_to(Slots, n(slot, _, _, _, _), Found), \+ marked(Found, doubtful),
    named_site(Found, Name),
    as_placed(Written, Claim), claimed_site(Claim, _, Region, _), lies(Name, Region, outside),
    in_one_place(Claim, Thing),
    (   Written == Claim -> true                        % "its only office in Europe"
    ;   \+ marked(Premise, given),
        findall(Place, ( node_in(Premise, Host), part(Host, prep(in), Place) ), [_]),
        part(Premise, object, Sole), parts(Sole, Own), parts(Thing, Sought),
        same_length(Own, Sought)
    ),
    (   episode(Claim) -> true ; \+ marked(Premise, overtaken), \+ marked(Premise, tense(past)) ),
    \+ ( part(Premise, Label, Part), \+ Label = clause(_), node_in(Part, Node), word_of(Node, Word),
         ( interlude_word(Word) ; part_of_a_whole(Word)
         ; Label == adverb, repetition_word(Word) ) ),
    assume(one_site(Thing)).

% To have a mine in Asia, where one has only one mine, is for that mine to be in Asia.
as_placed(Written, Claim) :-
    (   Written = n(Ref, event(have), _, Parts, Words)
    ->  marked(Written, tense(present)), selectchk(subject-Owner, Parts, Rest), global(Owner),
        selectchk(object-Thing, Rest, Phrases), \+ global(Thing), \+ part(Thing, quantity, _),
        parts(Thing, Own), append(Own, Phrases, All), select(prep(in)-Site, All, Others),
        once(sole_adjective(Only)),
        with_parts(Thing, [mod-n(sole, quality(Only), [], [], []), owner-Owner|Others], Narrowed),
        without_mark(plural, Narrowed, One), with_mark(det(the), One, Sole),
        Claim = n(Ref, event(locate), [tense(present)], [object-Sole, prep(in)-Site], Words)
    ;   Claim = Written
    ).

claimed_site(Claim, Preposition, Region, Others) :-
    taken(Claim, prep(Preposition), Site, Others), \+ shore_preposition(Preposition),
    region(Preposition, Site, Region).

% "Peru", "northern Peru", "the coast of Peru"
named_site(Site, Name) :-
    (   head(Site, name(Name)) -> true
    ;   word_of(Site, Noun), part_noun(Noun), parts(Site, [prep(of)-n(_, name(Name), _, _, _)])
    ),
    likeliest_place(Name, _).

% One meeting or match has one venue, and what befalls a thing once befalls it in one place.
in_one_place(Claim, Thing) :-
    Claim = n(_, event(Verb), _, _, _),
    (   part(Claim, object, Thing) -> true ; part(Claim, subject, Thing) ),
    global(Thing), \+ marked(Thing, plural),
    (   one_place(Verb)
    ->  marked(Claim, tense(present))
    ;   word_of(Thing, Noun), one_site_for(Verb, Noun, Thing, Claim)
    ).

one_site_for(Verb, Noun, Thing, Claim) :-
    \+ ( part(Thing, mod, Modifier), word_of(Modifier, Word), repetition_word(Word),
         \+ part(Thing, time, _), \+ part(Claim, time, _) ),
    (   staging_verb(Verb)
    ->  \+ marked(Claim, tense(present)), once(( staged_kind(Kind), fills_as(Noun, Kind) ))
    ;   resting_verb(Verb), marked(Claim, tense(present))
    ->  once(( compact_place(Noun) ; field_of(Thing, Field), memberchk(Field, [artifact, place]) )),
        \+ ( far_flung(Kind), fills_as(Noun, Kind) )
    ;   marked(Claim, tense(past)), \+ once_a_place(Verb),
        once(( site_verb(Verb) ; unearthing_verb(Verb), find_noun(Kind), fills_as(Noun, Kind)
             ; recording_verb(Verb), part(Thing, mod, n(_, rank(_), _, _, _)) ))
    ).

tacte_proof:phrasing(one_site(Thing), ["both tell of one event, in one place, for ", node(Thing)]).
tacte_proof:phrasing(opposite_bearing(Bearing, Other),
                     ["what is ", lemma(Bearing), " a place is not ", lemma(Other), " it"]).
tacte_proof:phrasing(capital_of(City, Country), [City, " is the capital of ", Country]).
tacte_proof:phrasing(in_hemisphere(Place, Side), [Place, " is ", Side, " of the equator"]).
tacte_proof:phrasing(island(Place), [Place, " is an island"]).
tacte_proof:phrasing(on_the_same_side(Town, _),
                     ["what is near ", node(Town), " is in its country"]).
