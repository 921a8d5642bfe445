:- module(tacte_sharing, [shared_out/4]).

/** <module> When what is said of several holds of each */

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/licences', [adding_preposition/1]).
:- use_module('../../../ontology/modifier_licences').
:- use_module('../../../ontology/sharing_words').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/factuality', [adjective_mode/2]).
:- use_module('../../../ontology/function_words', [privative/1]).
:- use_module(classes).

%!  shared_out(+Premise, +Label, +Group, -Member) is nondet.
%   What Premise says of the Group in this role, it says of each Member.
shared_out(Premise, Label, Group, Member) :-
    members_of(Group, Members),
    (   said_of_each(Premise)
    ->  Label == subject
    ;   held_together(Premise, Label, Group)
    ->  fail
    ;   statement(Premise), word_of(Premise, Verb)
    ->  once(distributes(Verb, Label, Premise))
    ;   head(Premise, kind(_))
    ),
    (   head(Members, group(and)) -> part(Members, member, Member) ; Member = Members ),
    \+ under_the_first(Members, Member),
    (   Members == Group -> true ; assume(shares_in(Member, Group)) ).

% "Former teachers and nurses" may be former nurses.
under_the_first(Group, Member) :-
    parts(Group, [member-First|_]), First \== Member, bare(Member), \+ part(Member, mod, _),
    part(First, mod, Modifier), word_of(Modifier, Word),
    ( privative(Word) ; adjective_mode(Word, _) ).

:- inlined said_of_each/1.
said_of_each(Statement) :-
    part(Statement, Label, Filler),
    (   ( Label == adverb ; Label == idle ; Label = other(_) ), Each = Filler
    ;   memberchk(Label, [subject, object]),
        ( Host = Filler ; part(Filler, member, Host) ), part(Host, aside, Each), unmodified(Each)
    ),
    ( word_of(Each, Word) ; head(Each, pronoun(Word)) ), distributive_word(Word).

members_of(Group, Members) :-
    (   head(Group, group(and))
    ->  Members = Group
    ;   existential(Group), part(Group, prep(Marker), Members), example_marker(Marker)
    ).

tacte_proof:phrasing(shares_in(Member, Group),
                     ["what is said of ", node(Group), " holds of ", node(Member)]).

:- inlined distributes/3.
distributes(Verb, Label, Premise) :-
    (   ( Label == subject ; Label == object, marked(Premise, passive) )
    ->  (   individual_verb(Verb)
        ;   Label == object, verb_field(Verb, _)
        ;   verb_field(Verb, Field), individual_field(Field)
        ;   part(Premise, object, Things), bare(Things), marked(Things, plural), handling_verb(Verb)
        )
    ;   known_word(verb, Verb) -> true
    ;   individual_verb(Verb)
    ).

held_together(Premise, Label, Group) :-
    (   Label = prep(Word) ; word_of(Premise, Word)
    ;   part(Premise, _, Other), Other \== Group, word_of(Other, Word), Label \== kind
    ),
    ( collective_verb(Word) ; same_for_all_word(Word) ; reciprocal_verb(Word), Label \= prep(_) ).
held_together(Premise, _, Group) :-
    part(Premise, Role, Other), Other \== Group,
    (   head(Other, group(_)), Role \== kind, \+ ( Role = prep(With), adding_preposition(With) )
    ;   marked(Other, joint)
    ;   statement(Premise), ( exact_number(Other) ; head(Other, amount(_)) )
    ;   Role == kind, ( marked(Other, det(the)) ; head(Other, kind(_)), \+ marked(Other, plural) )
    ).
held_together(Premise, _, _) :-
    ( marked(Premise, in_lanes) ; marked(Premise, det(the)), measure(Premise) ).
