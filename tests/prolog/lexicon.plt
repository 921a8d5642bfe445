:- module(test_lexicon, []).
:- use_module(library(plunit)).
:- use_module('../../prolog/tacte/english').
:- use_module('../../prolog/tacte/theories/fact_checks').
:- use_module('../../prolog/tacte/theories/words/lexicon').
:- use_module('../../prolog/tacte/options').
:- use_module('../../prolog/tacte/proof').
:- use_module('../../prolog/tacte/rule_sets').

steps(Goal, Steps) :-
    once(prove(Goal, Proof)),
    findall(Step, member(step(Step, _, _), Proof), Steps).

written_fact(Fact) :-
    editable_predicate(Fact, Module),
    memberchk(Module, [tacte_verb_facts, tacte_verb_roles, tacte_noun_facts, tacte_role_facts,
                       tacte_modifier_facts, tacte_loose_words]),
    clause(Module:Fact, true).

:- begin_tests(lexicon).

test(a_broader_word_follows,
     forall(member(Pos-Word-Other,
                   [noun-poodle-animal, noun-bakery-shop, noun-film-movie, noun-senator-person,
                    noun-sitcom-show, noun-actress-performer, noun-prime_minister-politician,
                    noun-neighbourhood-neighborhood, adj-huge-large, adv-rapidly-quickly]))) :-
    word_entails(Pos, Word, Other).

test(a_narrower_rare_or_vague_word_does_not,
     [ forall(member(Word-Other,
                     [animal-poodle, dog-person, bank-container, plant-actor, table-thing,
                      commander-man, candidate-leader, writer-novelist])),
       fail
     ]) :-
    word_entails(noun, Word, Other).

test(a_verb_follows_with_the_same_roles,
     forall(member(Verb-Other, [purchase-buy, snore-sleep, murder-kill, set_up-found, wed-marry,
                                pass_away-die, take_place-occur, headquarter-locate]))) :-
    once(event_entails(Verb, Other, same)).

test(a_verb_follows_with_other_roles,
     forall(member(Verb-Other-Role,
                   [assassinate-die-(subject=object), sell-buy-(subject=prep(to)),
                    defeat-lose-(subject=object), employ-work-(prep(for)=subject),
                    open-open-(subject=object), marry-marry-(object=subject)]))) :-
    \+ event_entails(Verb, Other, same),
    once(( event_entails(Verb, Other, Roles), memberchk(Role, Roles) )).

test(a_verb_does_not_follow,
     [ forall(member(Verb-Other, [die-assassinate, awake-sleep, take-kill, get-buy, dry-change,
                                  found-prove, own-buy, nominate-elect, injure-die, shop-buy])),
       fail
     ]) :-
    event_entails(Verb, Other, _).

test(antonyms_need_not_exclude, [forall(member(A-B, [buy-sell, open-close, come-go])), fail]) :-
    opposite(verb, A, B).

test(opposites_go_both_ways, forall(member(A-B, [dead-alive, legal-illegal, rich-poor]))) :-
    once(opposite(adj, A, B)),
    once(opposite(adj, B, A)).

test(disjoint_kinds, forall(member(A-B, [novel-movie, singer-band, river-city, sitcom-album]))) :-
    disjoint_kinds(A, B),
    disjoint_kinds(B, A).

test(kinds_that_may_coincide,
     [ forall(member(A-B, [actor-singer, daughter-chemist, city-country, novel-book,
                           newspaper-company, company-partner, novel-seller, chinese-city])),
       fail
     ]) :-
    disjoint_kinds(A, B).

test(noun_class, [ forall(member(Noun-Class, [senator-person, band-organization, town-place,
                                              album-work, election-event, week-time])),
                   true(Found == Class)
                 ]) :-
    noun_class(Noun, Found).

test(gender_only_when_clear, Genders == [female, male, female]) :-
    findall(Gender, ( member(Word, [ada, tom, widow, chris, doctor]), gender_of(Word, Gender) ),
            Genders).

test(a_role_takes_any_kind_of_what_it_needs) :-
    fills_as(prize, award),
    fills_as(earthquake, mishap),
    \+ fills_as(letter, award).

test(a_proof_cites_the_facts, Steps = [verb_entails(assassinate, kill), verb_maps(kill, die, _)]) :-
    steps(event_entails(assassinate, die, _), Steps).

test(a_link_of_wordnet_can_be_withdrawn) :-
    add_withdrawal(test_lexicon, verb_entails(snore, sleep)),
    \+ with_options([rule_set(test_lexicon)], event_entails(snore, sleep, _)),
    once(event_entails(snore, sleep, _)).

test(a_users_link_joins_the_others) :-
    add_clause(test_lexicon, (verb_entails(ice, murder) :- true), file(test, 1)),
    with_options([rule_set(test_lexicon)], event_entails(ice, kill, same)).

test(converses_read_in_english,
     English == "for Z to sell Y to X is for X to buy Y from Z") :-
    steps(event_entails(sell, buy, _), [Step]),
    step_english(Step, English).

test(every_written_fact_is_well_formed, Faults == []) :-
    findall(Fact, ( written_fact(Fact), tacte_rule_checks:fact_fault(Fact, _) ), Faults).

test(a_fact_that_could_never_apply_is_a_fault,
     forall(member(Fact, [verb_entails('Greenlight', approve), verb_entails("ok", approve),
                          noun_entails('prime minister', leader), opposite(adjective, a, b),
                          verb_maps(a, b, [agent=object]), part_of(gotham, 'New Jersey')]))) :-
    once(tacte_rule_checks:fact_fault(Fact, _)).

:- end_tests(lexicon).
