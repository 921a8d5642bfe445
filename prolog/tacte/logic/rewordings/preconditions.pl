:- module(tacte_preconditions, [precondition/4, presupposed/3, described_as/3]).

/** <module> What must have been so, for a text to say what it does

There is no widow without a death, and no degree without study.
*/

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../theories/words/lexicon').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/function_words').
:- use_module('../../../../ontology/preconditions').
:- use_module('../../../../ontology/rewording_words').
:- use_module('../classes').
:- use_module('../licences').
:- use_module(tools).

:- inlined precondition/4, presupposed/3, described_as/3, left_by/4.

%!  precondition(?Name, +Verb, +Statement, -Other) is nondet.
%   Other was so, or Statement could not be.
precondition(found_so, _, Statement, Other) :-
    part(Statement, prep(as), State), head(State, quality(Adjective)), unmodified(State),
    word_of(Statement, Verb), meeting_verb(Verb), state_of(Adjective, Done),
    part(Statement, object, Person),
    in_the_past(Statement, Done, [subject-Person], Other).
precondition(survivors, Verb, Statement, Other) :-
    outliving_verb(Verb), marked(Statement, passive),
    part(Statement, object, Person), field_of(Person, person), part(Statement, subject, Family),
    (   Done = die, Parts = [subject-Person]
    ;   ( head(Family, group(and)) -> part(Family, member, Kin) ; Kin = Family ),
        head(Kin, kind(_)),
        Done = have, Parts = [subject-Person, object-Kin]
    ),
    in_the_past(Statement, Done, Parts, Other).
precondition(illness, die, Statement, Other) :-
    taken(Statement, prep(Marker), Struggle, Rest), sequel_marker(Marker),
    word_of(Struggle, Noun), struggle_noun(Noun),
    part(Struggle, prep(_), Illness), of_kind(Illness, disease),
    \+ ( node_in(Statement, Node), Node \== Struggle, head(Node, kind(_)), of_kind(Node, mishap) ),
    assume(died_of(Illness)),
    with_parts(Statement, [prep(of)-Illness|Rest], Other).
precondition(deaths, Verb, Statement, Other) :-
    taken(Statement, object, Harms, Rest), word_of(Harms, Noun), toll_noun(Verb, Noun, Done),
    parts(Harms, [quantity-Count]),
    kind_node(Harms, person, number, [quantity-Count], Counted), with_mark(plural, Counted, People),
    restated(Statement, Done, [object-People|Rest], Other).
precondition(degree, Verb, Statement, Other) :-
    part(Statement, object, Degree), word_of(Degree, Noun), degree_noun(Noun), earning_verb(Verb),
    part(Statement, subject, Person),
    ( Host = Statement ; Host = Degree ; part(Degree, prep(in), Host) ),
    part(Host, prep(Preposition), Filler),
    degree_gives(Preposition, Sort, Done, Role), functor(Head, Sort, 1), head(Filler, Head),
    (   Sort == kind -> parts(Filler, Own), exclude([prep(_)-_]>>true, Own, Kept),
        with_parts(Filler, Kept, Plain)
    ;   Plain = Filler
    ),
    in_the_past(Statement, Done, [subject-Person, Role-Plain], Other).

in_the_past(Like, Verb, Parts, Statement) :-
    \+ marked(Like, tense(future)),
    taken_for_granted(Like, Verb, Parts, Timeless),
    with_mark(tense(past), Timeless, Statement).

%!  presupposed(?Name, +Thing, -Statement) is nondet.
%   There would be no such Thing but for Statement.
presupposed(aftermath, Thing, Statement) :-
    global(Thing),
    forall(( part(Thing, Label, Modifier), Label \== owner, Label \= prep(_) ),
           (   word_of(Modifier, Word), late_word(Word)
           ;   head(Thing, name(_))
           ;   Label == mod, demonym(Modifier)
           )),
    left_by(Thing, Verb, Role, Person),
    field_of(Person, person), global(Person),
    in_the_past(Thing, Verb, [Role-Person], Statement).
presupposed(home, Thing, Statement) :-
    word_of(Thing, Noun), home_noun(Noun), part(Thing, owner, Person), field_of(Person, person),
    \+ ( part(Thing, mod, Modifier), \+ head(Modifier, name(_)) ),
    part(Thing, Label, Place), ( Label == prep(in) ; Label == mod ),
    head(Place, name(_)), field_of(Place, place), \+ demonym(Place), \+ marked(Place, doubtful),
    taken_for_granted(Thing, live, [subject-Person, prep(in)-Place], Statement).

left_by(Thing, Verb, Role, Person) :-
    (   word_of(Thing, Noun)
    ->  part(Thing, Label, Person), memberchk(Label, [owner, prep(of)]),
        aftermath_noun(Noun, Verb, Role)
    ;   taken(Thing, mod, Late, Others), word_of(Late, Word), late_word(Word),
        with_parts(Thing, Others, Person), Verb-Role = die-subject
    ).

%!  described_as(?Name, +Link, -Statement) is semidet.
%   Whom the text takes up as "the actress" is an actress.
described_as(description, refers(Description, Named, Grounds), Statement) :-
    head(Description, kind(_)), \+ marked(Description, plural), head(Named, name(_)),
    granted(Grounds),
    with_mark(det(a), Description, Kind),
    taken_for_granted(Description, be, [kind-Kind, subject-Named], Statement).

tacte_proof:phrasing(died_of(Illness), [node(Illness), " was the cause of death"]).

tacte_rewording_tools:reads_as(found_so, ["who is found dead has died"]).
tacte_rewording_tools:reads_as(survivors,
                               ["who is survived by a family had that family, and has died"]).
tacte_rewording_tools:reads_as(description, ["a thing is what the text calls it"]).
tacte_rewording_tools:reads_as(home, ["one lives where one's home is"]).
