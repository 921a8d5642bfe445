:- module(tacte_recasting, [recast/3, verb_misread/3]).

/** <module> One verb for another, by the lexicon */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../rule_sets', [own_clause/4]).
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/discourse', [statement_noun/1, notional_kind/1]).
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/party_words', [reaction_phrase/2]).
:- use_module('../../../ontology/wordnet', [wordnet_may_be/2]).
:- use_module(classes).
:- use_module(licences).

:- inlined recast/3.

%!  recast(+Statement, +Verb, -Recast) is nondet.
%   The lexicon leads from Statement to Recast, whose verb is Verb.
recast(Statement, Verb, Recast) :-
    Statement = n(Ref, event(Own), Marks, Parts, Words),
    event_entails(Own, Verb, Roles),
    (   Roles == same -> Mapped = Parts ; remapped(Roles, Parts, Mapped) ),
    (   Roles == same, event_entails(Verb, Own, same) -> Changed = [] ; Changed = [widened] ),
    \+ ( Verb \== Own, verb_misread(Own, Verb, Parts),
         \+ own_clause(verb_entails(Own, Verb), _, _, _) ),
    append([Changed, [was(Own)], Marks], All),
    (   Roles \== same, \+ memberchk(subject=subject, Roles) -> delete(All, passive, New)
    ;   New = All
    ),
    Recast = n(Ref, event(Verb), New, Mapped, Words).

%!  verb_misread(+Own, +Verb, +Parts) is nondet.
%   One may fire a kiln or a gun, but can dismiss only a person. A user's own link is not doubted.
verb_misread(Own, Verb, Parts) :-
    memberchk(object-Thing, Parts),
    ( head(Thing, kind(_)) -> field_of(Thing, Field) ; head(Thing, time(_, _)), Field = time ),
    (   ( takes_a_person(Verb) ; takes_a_person(Own) ),
        \+ memberchk(Field, [person, organization, group])
    ;   Field == person, takes_no_person(Verb)
    % "bought the story"
    ;   of_the_mind(Field, Thing), verb_field(Own, Literal), bodily_field(Literal)
    ;   takes_the_living(Verb), \+ memberchk(Field, [person, animal, plant, group, tops, body])
    ).

of_the_mind(_, Thing) :-
    word_of(Thing, Noun), statement_noun(Noun), part(Thing, owner, _).
of_the_mind(Field, Thing) :-
    memberchk(Field, [cognition, feeling, communication]),
    word_of(Thing, Noun), once(( notional_kind(Kind), wordnet_may_be(Noun, Kind) )).

bodily_field(Field) :- memberchk(Field, [possession, contact, consumption]).

remapped(Roles, Parts, Mapped) :-
    forall(member(needs(Role), Roles), memberchk(Role-_, Parts)),
    forall(member(needs(Role, Kind), Roles), ( member(Role-Filler, Parts), of_kind(Filler, Kind) )),
    forall(member(lacks(Role), Roles), \+ memberchk(Role-_, Parts)),
    foldl(moved_part(Roles), Parts, Mapped, []).

moved_part(Roles, Label-Filler) -->
    (   { Label = prep(Preposition), memberchk(_=Label, Roles),
          (   memberchk(needs(Label, Kind), Roles) -> \+ of_kind(Filler, Kind)
          ;   word_of(Filler, Noun), reaction_phrase(Preposition, Noun)
          ) }
    ->  [Label-Filler]                      % "in straight sets in the final"
    ;   { memberchk(New=Label, Roles) }
    ->  [New-Filler]
    ;   { memberchk(needs(Label, _), Roles), head(Filler, quality(_)), parts(Filler, Own),
          \+ memberchk(adverb-_, Own) }
    ->  Own                                 % "found guilty of fraud"
    ;   { memberchk(needs(Label, _), Roles), \+ memberchk(Label, [subject, object]),
          \+ ( Label = prep(_), head(Filler, kind(_)) )
        ; memberchk(Label, [subject, object, recipient])
        }
    ->  { existential(Filler), \+ part(Filler, mod, n(_, opaque(_), _, _, _)),
          forall(part(Filler, Inner, Part), \+ known_unsafe(Filler, Inner, Part)) }
    ;   [Label-Filler]
    ).
