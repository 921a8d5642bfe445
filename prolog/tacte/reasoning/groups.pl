:- module(tacte_groups,
          [ part_of_group/3,
            acts_for/3,
            agent_of_body/2,
            measured_stuff/2,
            collective_verb/1,
            container_noun/1
          ]).

/** <module> What is said of a group or an amount is said of what it holds */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../shorthand').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../theories/place/places').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reader/mentions/pronouns').

:- editable container_noun/1, agent_of_body/2, collective_verb/1.
:- inlined part_of_group/3.

%!  container_noun(?Noun) is nondet.
%   "Noun of X" speaks of some X.
container_noun(ton/tonne/gallon/litre/liter/barrel/kilogram/kilo/gram/pound/ounce/acre/hectare).
container_noun(amount/quantity/dose/batch/load/truckload/shipment/dozen/score/pile/crowd).

%!  collective_verb(?Verb) is nondet.
%   A group does it, and no one of its members.
collective_verb(outnumber/gather/form/surround/share/merge/total/make_up/comprise/disperse/unite).

%!  agent_of_body(?Noun, ?Body) is nondet.
%   What the Noun of a `country` or of another `body` does, it does in its name.
agent_of_body(government/authority/troop/force/army/military/navy/warplane/official, country).
agent_of_body(militant/militia/fighter/guerrilla/rebel/commando/gunman/troop/force, body).
agent_of_body(official/board/management, body).

%!  part_of_group(+Group, +Word, -Member) is nondet.
%   Member is among Group, and is taken to do what Group does where the hypothesis has Word.
part_of_group(Group, Word, Member) :-
    (   relative_antecedent(Group, Noun) -> true ; Noun = Group ),
    group_member(Noun, Member),
    \+ sums_up(Word),
    \+ shared_out(Group),
    quantifier(Word, Quantifier), memberchk(Quantifier, [a, the, generic, some, number]),
    assume(shares_in(Member, Noun)).

tacte_proof:phrasing(shares_in(Member, Group),
                     ["what is said of ", word(Group), " holds of ", own(Member)]).

group_member(Group, Member) :-
    nucleus(Group, Noun),
    ( Head = Group ; Noun \== Group, Head = Noun ),
    dep(Head, nmod, First),
    preposition(First, Preposition),
    adds_member(Preposition, Noun),
    \+ quantifier(Group, few),
    \+ ( dep(First, advmod, Hedge), \+ lemma(Hedge, also) ),
    filler(First, all(Members)),
    member(Member, Members).
group_member(Group, Member) :-
    tag(Group, 'NNS'),
    (   preposition(Group, among)
    ->  Head = Group
    ;   dep(Head, nmod, Group), lemma(Head, one), preposition(Group, of)
    ),
    (   copular(Head)
    ->  factuality(Head, pos, fact), dep(Head, nsubj, Member)
    ;   apposition(Member, Head)
    ).

adds_member(including, Noun) :- tag(Noun, Tag), memberchk(Tag, ['NNS', 'NNPS']).
adds_member(such_as, _).
adds_member(along_with, _).
adds_member(together_with, _).

% "The victims came from France and Spain", "the delegates outnumbered the guards"
shared_out(Group) :-
    edge(Verb, _, Group),
    clausal(Verb),
    (   word_key(Verb, Key), collective_verb(Key)
    ;   dep(Verb, Relation, Other), Other \== Group, memberchk(Relation, [obj, obl]),
        dep(Other, conj, _)
    ),
    !.

% "Ten firms, including Corin, earned over $5 million"
sums_up(Word) :-
    sentence_of(Word, First),
    sentence(_, First, Last),
    between(First, Last, Other),
    ( quantity_of(Other, _) ; picks_from_set(Other), \+ is_name(Other) ),
    \+ descendant(Word, Other),
    !.

%!  acts_for(+Agent, +Word, -Body) is nondet.
%   Agent is an arm of Body, which the hypothesis may name at Word: "Peruvian troops", for "Peru".
acts_for(Agent, Word, Body) :-
    is_name(Word),
    lemma(Agent, Noun),
    once(agent_of_body(Noun, _)),
    phrase_parts(Agent, Parts),
    member(Label-all([Body]), Parts), memberchk(Label, [before, owner, prep(of)]),
    (   ( demonym_of(Body, Place) ; place_of(Body, Place) )
    ->  place_kind(Place, country), agent_of_body(Noun, country)
    ;   is_name(Body), \+ person_name(Body), agent_of_body(Noun, body)
    ),
    \+ ( member(before-all([Modifier]), Parts), lemma(Modifier, Lemma),
         memberchk(Lemma, [rebel, rogue, renegade, local, regional, opposition, dissident]) ).

tacte_proof:phrasing(in_the_name_of(Agent, Body), [own(Agent), " acted for ", word(Body)]).

%!  measured_stuff(+Amount, -Stuff) is semidet.
%   The phrase at Amount is so much Stuff, as "thousands of gallons of oil" is oil.
measured_stuff(Amount, Stuff) :-
    nucleus(Amount, Measure),
    lemma(Measure, Noun),
    container_noun(Noun),
    dep(Measure, nmod, Stuff),
    preposition(Stuff, of),
    \+ quantifier(Amount, few),
    \+ ( quantity_of(Amount, Quantity), quantity_direction(Quantity, down) ),
    !.
