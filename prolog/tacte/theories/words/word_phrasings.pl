:- module(tacte_word_phrasings, []).

/** <module> The lexicon's facts in English */

:- use_module('../../english').
:- use_module('../../proof').

tacte_proof:phrasing(verb_entails(Verb, Other), ["to ", lemma(Verb), " is to ", lemma(Other)]).
tacte_proof:phrasing(verb_maps(Verb, Other, Roles),
                     [clause(Verb, old, Roles), " is ", clause(Other, new, Roles)]).
tacte_proof:phrasing(idiom(Verb, Object), ["to ", lemma(Verb), " ", lemma(Object), " is an idiom"]).
tacte_proof:phrasing(noun_entails(Noun, Broader), [a(Noun), " is ", a(Broader)]).
tacte_proof:phrasing(modifier_entails(Word, Other), [quoted(Word), " implies ", quoted(Other)]).
tacte_proof:phrasing(event_noun(Noun, Verb), [quoted(Noun), " is the noun for ", quoted(Verb)]).
tacte_proof:phrasing(agent_noun(Noun, Verb), ["to be ", a(Noun), " is to ", lemma(Verb)]).
tacte_proof:phrasing(role_noun(Noun, Verb, Bearer, Owner),
                     [ "for X to be ", a(Noun), " of Y is ",
                       clause(Verb, new, [Bearer=x, Owner=y])
                     ]).
tacte_proof:phrasing(role_adjective(Adjective, Preposition, Verb, Bearer, Other),
                     [ "for X to be ", Adjective, " ", Preposition, " Y is ",
                       clause(Verb, new, [Bearer=x, Other=y])
                     ]).
tacte_proof:phrasing(inverse_noun(Noun, Inverse),
                     ["if X is Y's ", lemma(Noun), ", then Y is X's ", lemma(Inverse)]).
tacte_proof:phrasing(gendered_noun(Noun, Gender, Specific),
                     ["a ", Gender, " ", lemma(Noun), " is ", a(Specific)]).
tacte_proof:phrasing(pertains_to(Adjective, Noun), [quoted(Adjective), " means of ", lemma(Noun)]).
tacte_proof:phrasing(opposite(_, Word, Other), [quoted(Word), " excludes ", quoted(Other)]).
tacte_proof:phrasing(disjoint_kinds(Noun, Other), [a(Noun), " is not ", a(Other)]).
tacte_proof:phrasing(paper_verb_link(Verb, Other), [quoted(Verb), " is linked to ", quoted(Other)]).
tacte_proof:phrasing(verb_ocean(Verb, Relation, Other),
                     ["VerbOcean has ", quoted(Verb), " ", lemma(Relation), " ", quoted(Other)]).

tacte_english:part_text(lemma(Lemma), Text) :-
    spaced(Lemma, Text).
tacte_english:part_text(quoted(Lemma), Text) :-
    spaced(Lemma, Words),
    format(string(Text), "\"~w\"", [Words]).
tacte_english:part_text(a(Noun), Text) :-
    spaced(Noun, Words),
    (   sub_atom(Noun, 0, 1, _, Initial), memberchk(Initial, [a, e, i, o, u]),
        \+ sub_atom(Noun, 0, _, _, uni)
    ->  atom_concat('an ', Words, Text)
    ;   atom_concat('a ', Words, Text)
    ).
tacte_english:part_text(clause(Verb, Side, Roles), Text) :-
    findall(Old, old_role(Roles, Old), Olds),
    list_to_set(Olds, Participants),
    findall(Role-Letter, lettered(Side, Roles, Participants, Role, Letter), Filled),
    clause_words(Verb, Filled, Words),
    atomic_list_concat(Words, ' ', Text).

spaced(Lemma, Words) :-
    atomic_list_concat(Parts, '_', Lemma),
    atomic_list_concat(Parts, ' ', Words).

old_role(Roles, Old) :- member(_=Old, Roles).
old_role(Roles, Old) :- member(needs(Old), Roles).
old_role(Roles, Old) :- member(needs(Old, _), Roles).

lettered(Side, Roles, Participants, Role, Letter) :-
    nth1(Number, Participants, Old),
    (   memberchk(needs(Old, Kind), Roles), \+ memberchk(_=Old, Roles)
    ->  Letter = Kind
    ;   nth1(Number, ['X', 'Y', 'Z', 'W'], Letter)
    ),
    (   Side == old
    ->  Role = Old
    ;   memberchk(Role=Old, Roles)
    ).

% An infinitive spares inflecting the verb.
clause_words(Verb, Filled, Clause) :-
    (   memberchk(subject-Subject, Filled)
    ->  Clause = [for, Subject, to, Words|Rest]
    ;   Clause = [to, Words|Rest]
    ),
    spaced(Verb, Words),
    findall(Word, complement_word(Filled, Word), Rest).

complement_word(Filled, Letter) :- member(recipient-Letter, Filled).
complement_word(Filled, Letter) :- member(object-Letter, Filled).
complement_word(Filled, Letter) :- member(complement-Letter, Filled).
complement_word(Filled, Word) :-
    member(prep(Preposition)-Letter, Filled),
    member(Word, [Preposition, Letter]).
