:- module(tacte_placings, []).

/** <module> First, last, oldest and third

The reckoning placing(Question) answers these.

| extreme(Side, Field, Party, Count) | Party is on this Side of all others of the Count in Field |
| rank(Verb, Party, Place)           | Party has this Place among those who Verb |

A Field is `lives`, or the statement that each of its members is a party to. With the Count `any`,
the claim can only be ruled out.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/time/network').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/tie_words').
:- use_module('../classes').
:- use_module('../reckonings').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(constraints).
:- use_module(courses).
:- use_module(retellings).
:- use_module(wordings).

:- inlined placed/3, place_of/4, stands/5.

tacte_reckonings:reckoning(placing(Question), _, Claim, []) :-
    once(asked(Claim, Question)).

tacte_reckonings:relevant(placing(Question), _, _, Facts, Chosen) :-
    (   Question = extreme(_, Field, _, Count)
    ->  members(Field, Facts, Members), has_size(Members, Count), pairs_values(Members, Told),
        \+ ( Field == lives, member(thing(Person), Facts), head(Person, name(_)),
             field_of(Person, person),
             \+ ( member(Member-_, Members), one_thing(Member, Person, Facts) ) ),
        include({Facts}/[Fact]>>memberchk(Fact, Facts), Told, Kept)
    ;   Kept = []
    ),
    include(tells_of_time, Facts, Timed), union(Kept, Timed, All),
    member(Label, [entailment, contradiction]), \+ \+ placed(Label, Question, All),
    !,
    fewest({Label, Question, Kept}/[Fewer]>>( subset(Kept, Fewer), placed(Label, Question, Fewer) ),
           All, Chosen).

tacte_reckonings:reckoned(placing(Question), Label, _, found(_, _, Chosen)) :-
    for_each(( member(Fact, Chosen), statement(Fact), \+ marked(Fact, given) ), time_given(Fact)),
    once(placed(Label, Question, Chosen)).

% "Is the oldest of the three", "was the last of the three ships to arrive"
asked(Claim, extreme(Side, Field, Party, Count)) :-
    Claim = n(Ref, event(be), _, [kind-Most, subject-Party], _), global(Party),
    parts(Most, Own), selectchk(prep(of)-Group, Own, Rest), size_of(Group, Count),
    (   word_of(Most, Word), age_superlative(Word, Side)
    ->  Field = lives, Rest == []
    ;   end_of_a_sequence(Most, Side),
        ( Rest = [_-Clause] -> true ; Rest == [], part(Group, clause, Clause) ),
        head(Clause, clause([n(_, Head, Marks, Parts, _)])),
        exclude({Group}/[_-n(_, Kind, _, _, _)]>>head(Group, Kind), Parts, Others),
        ( memberchk(passive, Marks) -> Role = object ; Role = subject ),
        Field = n(Ref, Head, [tense(none)|Marks], [Role-n(slot, anything, [], [], [])|Others], [])
    ).
% "Arrived last", "came out first of the three"
asked(Claim, extreme(Side, Field, Party, Count)) :-
    taken(Claim, adverb, Most, Rest), marked(Most, after_its_verb), end_of_a_sequence(Most, Side),
    bearer(Claim, Party), global(Party), select(Role-Party, Rest, Others),
    \+ memberchk(time-_, Others),
    ( parts(Most, [prep(of)-Group]) -> size_of(Group, Count) ; unmodified(Most), Count = any ),
    with_parts(Claim, [Role-n(slot, anything, [], [], [])|Others], Field).
asked(Claim, rank(Verb, Party, Place)) :-
    parts(Claim, [_, _]), finishing_place(Claim, Party, Place), contest_of(Claim, Verb).

end_of_a_sequence(Node, Side) :-
    (   head(Node, rank(1)) -> Side = before
    ;   word_of(Node, Word), sequence_end(Word, Side)
    ).

size_of(Group, Count) :-
    global(Group), ( Number = Group ; part(Group, quantity, Number) ),
    head(Number, amount(quantity(amount(plain, Count, _), count, _, _))), integer(Count),
    \+ ( part(Group, Label, _), \+ memberchk(Label, [quantity, clause]) ),
    !.

% Members are Party-Fact, one for each party.
members(Field, Facts, Members) :-
    with_anchors(Facts, All),
    findall(Party-Fact, ( member(Fact, All), in_field(Field, Fact, All, Party) ), Found),
    foldl({All}/[Party-Fact, Known, More]>>
          (   member(Other-_, Known),
              ( one_thing(Party, Other, All) ; one_thing(Other, Party, All) )
          ->  More = Known
          ;   More = [Party-Fact|Known]
          ),
          Found, [], Members),
    Members = [_, _|_].

has_size(Members, Count) :- ( Count == any -> true ; length(Members, Count) ).

in_field(lives, Fact, _, Party) :-
    head(Fact, event(have_a_life)), part(Fact, subject, Party).
in_field(Goal, Fact, Facts, Party) :-
    statement(Goal), names_event(Goal, Fact, Facts), \+ marked(Fact, told(before)),
    once(( member(Role, [object, subject]), part(Fact, Role, Party),
           \+ ( part(Goal, _, Fixed), \+ head(Fixed, anything),
                same_thing(Party, Fixed, parties([], Facts)) ) )),
    \+ marked(Party, plural).

placed(Label, extreme(Side, Field, Party, Count), Facts) :-
    members(Field, Facts, Members), has_size(Members, Count),
    select(Own-Fact, Members, Others), same_thing(Own, Party, parties([], Facts)),
    !,
    include(tells_of_time, Facts, Timed), network(ordered, Timed, Net),
    (   Label == entailment
    ->  Count \== any, for_each(member(_-Other, Others), stands(Side, Field, Net, Fact, Other))
    ;   member(_-Other, Others), stands(Side, Field, Net, Other, Fact)
    ),
    pairs_keys(Members, Parties), assume(the_whole_field(Parties)).
placed(Label, rank(Verb, Party, Claimed), Facts) :-
    include({Verb}/[Fact]>>( statement(Fact), contest_of(Fact, Verb) ; Fact = refers(_, _, _) ),
            Facts, Told),
    place_of(Party, Told, [], Place),
    ( Label == entailment -> Place =:= Claimed ; Place =\= Claimed ),
    assume(one_contest).

stands(Side, Field, Net, Fact, Other) :-
    points(Fact, Start-End), points(Other, From-To),
    (   Field == lives -> Early-Late = Start-From, Back-Front = From-Start
    ;   Early-Late = End-From, Back-Front = To-Start
    ),
    ( Side == before -> precedes(Net, Early, Late) ; precedes(Net, Back, Front) ).

place_of(Party, Facts, Seen, Place) :-
    member(Fact, Facts), statement(Fact), \+ memberchk(Fact, Seen),
    (   Seen \== [], finishing_place(Fact, Own, Place), same_thing(Own, Party, parties([], Facts))
    ;   places_apart(Fact, One, Other, Step),
        member(Own-Known-Sign, [One-Other-1, Other-One-(-1)]),
        same_thing(Own, Party, parties([], Facts)),
        (   finishing_place(Fact, Known, From) -> true
        ;   place_of(Known, Facts, [Fact|Seen], From)
        ),
        Place is From + Sign*Step, Place > 0,
        counted_places(Fact, Known, From, Place)
    ).

contest_of(Statement, Contest) :-
    predicated(Statement, Verb, _),
    (   (   racing_verb(Verb)
        ;   part(Statement, object, Place), word_of(Place, Noun), place_noun(Noun)
        )
    ->  Contest = race
    ;   Contest = Verb
    ).

% One finished Step places behind Other, which is negative for ahead.
places_apart(Fact, One, Other, Step) :-
    part(Fact, subject, One), part(Fact, Outer, Phrase),
    (   Outer = prep(Marker), ( trailing_word(Marker) ; ordering_word(Marker, after) )
    ->  Other-Sign = Phrase-1
    ;   Outer = prep(Marker), ordering_word(Marker, before) -> Other-Sign = Phrase-(-1)
    ;   part(Phrase, prep(Marker), Other), trailing_word(Marker) -> Sign = 1
    ;   word_of(Phrase, Word), order_adverb(Word, before), part(Phrase, prep(_), Other), Sign = -1
    ),
    once(( ( node_in(Phrase, Measure) ; part(Fact, _, Measure) ), word_of(Measure, Unit),
           (   adjacent_word(Unit) -> Count = 1
           ;   place_noun(Unit), \+ part(Measure, mod, _),
               (   part(Measure, quantity, n(_, amount(quantity(amount(plain, Count, _), _, _, _)),
                                             _, _, _))
               ->  true
               ;   \+ marked(Measure, plural), Count = 1
               )
           ) )),
    Step is Sign*Count.

counted_places(_, _, _, _).

tacte_proof:phrasing(counted_places(Fact, Known, From, Place),
                     [node(Known), " is in place ", From, ", so ", node(Fact), " gives place ",
                      Place]).
tacte_proof:phrasing(one_contest, ["the places are those of one contest, with no ties"]).
tacte_proof:phrasing(the_whole_field([First|Others]),
                     ["the hypothesis compares ", node(First), Rest]) :-
    findall([" and ", node(Other)], member(Other, Others), Rest).
