:- module(tacte_placings, []).

/** <module> First, last, oldest and third

The reckoning placing(Question) answers these.

| extreme(Side, Field, Party, Count) | Party is on this Side of all others of the Count in Field |
| rank(Verb, Party, Place, Settings) | Party has this Place among those who Verb there |

A Field is `lives`, or the statement that each of its members is a party to. With the Count `any`,
the claim can only be ruled out.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/time/network').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/function_words', [site_preposition/1]).
:- use_module('../../../../ontology/tie_words').
:- use_module('../classes').
:- use_module('../reckonings').
:- use_module('../rewordings/tools', [taken/4]).
:- use_module(constraints).
:- use_module(courses).
:- use_module(retellings).
:- use_module(totals, [count_in/2]).
:- use_module(wordings).

:- inlined placed/3, place_of/4, places_left/4, stands/5.

tacte_reckonings:reckoning(placing(Question), _, Claim, []) :-
    once(asked(Claim, Question)).

tacte_reckonings:relevant(placing(Question), _, _, Facts, Chosen) :-
    (   Question = extreme(_, Field, _, Count)
    ->  members(Field, Facts, Members), has_size(Members, Count), pairs_values(Members, Told),
        \+ ( Field == lives, member(thing(Person), Facts), head(Person, name(_)),
             field_of(Person, person),
             \+ ( member(Member-_, Members), one_thing(Member, Person, Facts) ) ),
        include({Facts}/[Fact]>>memberchk(Fact, Facts), Told, Kept)
    ;   Kept = [], Question = rank(Verb, _, _, _),          % no further crowd took part
        \+ ( head_count(Facts, _), member(Fact, Facts), part(Fact, subject, Crowd),
             marked(Crowd, plural), \+ global(Crowd), \+ head_count([Fact], _),
             ( contest_of(Fact, Verb) ; word_of(Fact, Do), stands_for_a_verb(Do) ) )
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
    parts(Most, Own),
    ( selectchk(prep(of)-Group, Own, Rest) -> size_of(Group, Count)
    ; Group-Rest-Count = Most-Own-any ),
    (   word_of(Most, Word), age_superlative(Word, Side)
    ->  Field = lives, Rest == [], Count \== any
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
asked(Claim, rank(Verb, Party, Place, Settings)) :-
    finishing_place(Claim, Party, Place), contest_of(Claim, Verb), parts(Claim, Parts),
    findall(Setting, ( member(prep(_)-Setting, Parts), global(Setting) ), Settings),
    length(Settings, Count), length(Parts, Size), Size =:= Count+2.

end_of_a_sequence(Node, Side) :-
    (   head(Node, rank(1)) -> Side = before
    ;   word_of(Node, Word), sequence_end(Word, Side)
    ).

size_of(Group, Count) :-
    global(Group), ( Number = Group ; part(Group, quantity, Number) ),
    count_in(Number, Count), integer(Count),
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
placed(Label, rank(Verb, Party, Claimed, Settings), Facts) :-
    include({Verb}/[Fact]>>( statement(Fact), contest_of(Fact, Verb) ; Fact = refers(_, _, _) ),
            Facts, Told),
    forall(member(Setting, Settings), ( node_in(Told, Own), says_the_same(Own, Setting) )),
    ( place_of(Party, Told, [], Place), Places = [Place] ; places_left(Verb, Party, Told, Places) ),
    ( Label == entailment -> Places == [Claimed] ; \+ memberchk(Claimed, Places) ),
    assume(one_contest).

% The Places that Party has in the orders that fit all that is told of so many.
places_left(Contest, Party, Facts, Places) :-
    head_count(Facts, Count),
    ( Contest == race -> once(racing_verb(Verb)) ; Verb = Contest ),
    Slot = n(slot, anything, [], [], []),
    members(n(field, event(Verb), [tense(none)], [subject-Slot], []), Facts, Members),
    network(ordered, Facts, Net), pairs_keys_values(Members, Parties, Statements),
    pairs_keys_values(Ranks, Parties, Taken), rank_of(Party, Ranks, Facts, Place),
    findall(Rule, ( member(Fact, Facts), statement(Fact), place_rule(Fact, Count, Rule)
                  ; member(One-Early, Members), member(Other-Late, Members),
                    stands(before, Statements, Net, Early, Late), Rule = ahead(One, Other, _) ),
            Rules),
    numlist(1, Count, All), maplist(ranked_as(Ranks, Facts), Rules, Tests),
    findall(Place, ( foldl(select, Taken, All, _), maplist(call, Tests) ), Found),
    sort(Found, Places), Places \== [],
    fitting_places(Party, Count, Places).

% "Of the four boats", "five people spoke at the rally"
head_count(Facts, Count) :-
    member(Fact, Facts), statement(Fact), \+ part(Fact, object, _),
    (   part(Fact, prep(of), Group) -> true
    ;   part(Fact, subject, Group),
        forall(part(Fact, prep(Site), Place), ( site_preposition(Site), global(Place) )),
        \+ part(Fact, adverb, _), \+ part(Group, mod, _)
    ),
    part(Group, quantity, Number), count_in(Number, Count), integer(Count), between(2, 6, Count),
    !.

place_rule(Fact, Count, Rule) :-
    (   finishing_place(Fact, Party, Place), Rule = at(Party, Place)
    ;   part(Fact, adverb, Last), marked(Last, after_its_verb), end_of_a_sequence(Last, after),
        bearer(Fact, Party), Rule = at(Party, Count)
    ;   places_apart(Fact, One, Other, Step), Rule = ahead(Other, One, Step)
    ).

ranked_as(Ranks, Facts, at(Party, Place), Own =:= Place) :- rank_of(Party, Ranks, Facts, Own).
ranked_as(Ranks, Facts, ahead(One, Other, Step), Test) :-
    rank_of(One, Ranks, Facts, Early), rank_of(Other, Ranks, Facts, Late),
    ( var(Step) -> Test = (Early < Late) ; Test = (Late-Early =:= Step) ).

rank_of(Party, Ranks, Facts, Rank) :-
    once(( member(Own-Rank, Ranks), same_thing(Own, Party, parties([], Facts)) )).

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
               (   part(Measure, quantity, Number) -> count_in(Number, Count)
               ;   \+ marked(Measure, plural), Count = 1
               )
           ) )),
    Step is Sign*Count.

counted_places(_, _, _, _).
fitting_places(_, _, _).

tacte_proof:phrasing(counted_places(Fact, Known, From, Place),
                     [node(Known), " is in place ", From, ", so ", node(Fact), " gives place ",
                      Place]).
tacte_proof:phrasing(fitting_places(Party, Count, [First|Others]),
                     ["in each order of ", Count, " that fits, ", node(Party), " has place ", First,
                      Rest]) :-
    findall([" or ", Other], member(Other, Others), Rest).
tacte_proof:phrasing(one_contest, ["the places are those of one contest, with no ties"]).
tacte_proof:phrasing(the_whole_field([First|Others]),
                     ["the hypothesis compares ", node(First), Rest]) :-
    findall([" and ", node(Other)], member(Other, Others), Rest).
