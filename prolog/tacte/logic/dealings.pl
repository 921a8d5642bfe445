:- module(tacte_dealings, []).

/** <module> The names of the two sides of a dealing

Who lets a shop is its landlord, and in that lease is not the tenant.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../../../ontology/licences', [role_preposition/1]).
:- use_module('../../../ontology/party_words').
:- use_module(classes).
:- use_module(reckonings).

tacte_reckonings:reckoning(dealing, Label, Claim, [Given]) :-
    side_claimed(Claim, Party, Noun, Phrases),
    side_noun(Noun, Verb, Own, Opposite),
    (   Label = entailment, Role-Other = Own-Opposite
    ;   Label = contradiction, Role-Other = Opposite-Own, \+ two_way_dealing(Verb),
        ( Phrases = [_|_] -> true ; part(Claim, kind, Side), \+ marked(Side, det(a)) )
    ),
    foldl(in_the_dealing(Other), Phrases, Named, []),
    (   memberchk(Other-_, Named) -> Both = Named
    ;   Both = [Other-n(side, anything, [], [], [])|Named]
    ),
    (   ( Role == object ; memberchk(object-_, Both) ) -> Parts = Both
    ;   Parts = [object-n(slot, anything, [], [], [])|Both]
    ),
    ref(Claim, Ref), Given = n(Ref, event(Verb), [tense(none)], [Role-Party|Parts], []).
tacte_reckonings:reckoning(dealing, contradiction, Claim, [Given]) :-
    side_claimed(Claim, Party, Noun, []), part(Claim, kind, Side), global(Side),
    side_noun(Noun, Verb, Own, Opposite), \+ two_way_dealing(Verb),
    side_noun(Rival, Verb, Opposite, Own),
    ref(Side, Id), Kind = n(Id, kind(Rival), [det(a)], [], []),
    ref(Claim, Ref), Given = n(Ref, event(be), [tense(none)], [kind-Kind, subject-Party], []).

tacte_reckonings:reckoned(dealing, _, Claim, found([Premise], _, _)) :-
    \+ marked(Premise, overtaken), \+ marked(Premise, unsure), \+ marked(Premise, retold),
    side_claimed(Claim, _, Noun, _), word_of(Premise, Verb),
    (   Verb == be -> part(Premise, kind, Side), \+ marked(Side, det(a)), \+ part(Side, _, _)
    ;   once(side_noun(Noun, Verb, Own, Other)),
        forall(( member(Role, [Own, Other]), part(Premise, Role, Party) ),
               ( field_of(Party, Field), memberchk(Field, [person, organization, name, place]) ))
    ),
    (   marked(Claim, tense(present)), marked(Premise, tense(past)) -> done_once(Verb) ; true ),
    assume(of_that_dealing(Claim, Premise)).

% The Phrases are those that do more than point to the dealing, as "in the case" does.
side_claimed(Claim, Party, Noun, Phrases) :-
    Claim = n(_, event(be), _, Parts, _), selectchk(kind-Side, Parts, Rest),
    Side = n(_, kind(Noun), _, Own, _), once(side_noun(Noun, _, _, _)),
    selectchk(subject-Party, Rest, Others), global(Party),
    \+ marked(Claim, tense(future)), \+ marked(Claim, given),
    append(Own, Others, All), exclude(points_to_it, All, Phrases).

points_to_it(prep(_)-Dealing) :-
    global(Dealing), unmodified(Dealing),
    ( word_of(Dealing, Noun) -> true ; head(Dealing, name(name([Noun], _))) ), dealing_noun(Noun).

in_the_dealing(Other, Label-Filler) -->
    (   { memberchk(Label, [owner, prep(of)]) }
    ->  ( [Other-Filler] ; { Other \== object, \+ field_of(Filler, person) }, [object-Filler] )
    ;   { parts(Filler, [prep(with)-Party]), with_parts(Filler, [], Deal),
          points_to_it(Label-Deal) }
    ->  [Other-Party]
    ;   { Label = prep(Preposition) },
        (   { role_preposition(Preposition) } -> [Label-Filler]
        ;   { Other \== object, global(Filler), field_of(Filler, artifact) }, [object-Filler]
        )
    ).

tacte_proof:phrasing(side_noun(Noun, Verb, _, _),
                     [quoted(Noun), " names one side of ", quoted(Verb)]).
tacte_proof:phrasing(of_that_dealing(Claim, Premise),
                     [node(Claim), " is about the dealing in ", node(Premise)]).
