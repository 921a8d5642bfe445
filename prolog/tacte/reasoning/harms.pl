:- module(tacte_harms,
          [ incident_frame/2,
            does_harm/1,
            use_of_weapon/2,
            harm_verb/2,
            mishap_verb/1
          ]).

/** <module> The harm that an incident does

"A bomb exploded in Lyon. Nine people were killed." tells of one incident, so the harm takes the
cause and the place of the mishap that is told with it. That is a guess, and is listed.
*/

:- use_module('../proof').
:- use_module('../rule_sets').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../shorthand').
:- use_module('../reader/ties/ties').
:- use_module('../reader/time/mentions').
:- use_module('../reader/verb_groups').
:- use_module('../../../ontology/function_words').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reader/mentions/pronouns').
:- use_module(statements).

:- editable harm_verb/2, mishap_verb/1.

%!  harm_verb(?Verb, ?Role) is nondet.
%   What is in Role comes to harm.
harm_verb(kill/injure/wound/hurt/destroy/damage/trap, object).
harm_verb(die/perish/drown, subject).

%!  mishap_verb(?Verb) is nondet.
%   It tells of something that does harm.
mishap_verb(explode/blow_up/go_off/detonate/crash/collide/derail/plunge/overturn/capsize/sink).
mishap_verb(collapse/erupt/strike/hit/shake/rock/attack/bomb/ambush/raid/break_out/rip/slam).

%!  does_harm(+Frame) is semidet.
%   Frame tells of the harm that one named cause did.
does_harm(frame(_, _, Verb, Roles)) :-
    atom(Verb), harm_verb(Verb, Victims),
    member(Label-all([Cause]), Roles), Label \== Victims,
    (   Label == subject
    ->  \+ tag(Cause, 'NNS')
    ;   pos(Cause, verb) -> is_mishap(Cause) ; lemma(Cause, Noun), fills_as(Noun, mishap)
    ),
    !.

%!  incident_frame(+Verb, -Frame) is nondet.
%   The harm at Verb, with the cause and the place of its mishap.
incident_frame(Verb, frame(Verb, assumed(same_incident(Verb, Mishap), Source), Predicate, Roles)) :-
    lemma(Verb, Lemma), harm_verb(Lemma, Role),
    once(frame(Verb, frame(_, Source, Lemma, Own))),
    selectchk(Role-Victims, Own, Rest),
    once(mishap_of(Verb, Rest, Mishap)),
    findall(Place, ( \+ has_named_place(Verb), place_of_mishap(Mishap, Place) ), Places),
    findall(Part, ( member(Part, Rest), Part \= subject-_ ), Kept),
    append([[prep(in)-all([Mishap])], Places, Kept], Setting),
    (   Role == subject -> Harm = kill ; Harm = Lemma ),
    (   Predicate = Harm,
        findall(subject-Agent, agent_of_mishap(Mishap, Agent), Agents),
        append([[object-Victims], Agents, Setting], Roles)
    ;   Harm == kill, Predicate = die, Roles = [subject-Victims|Setting]
    ).
incident_frame(Verb, frame(Verb, assumed(same_incident(Verb, Fight), Source), die,
                           [prep(of)-all([Disease])|Roles])) :-
    lemma(Verb, die),
    dep(Verb, obl, Fight), preposition(Fight, Marker), memberchk(Marker, [after, following]),
    lemma(Fight, Noun), memberchk(Noun, [battle, fight, struggle]),
    dep(Fight, nmod, Disease), lemma(Disease, Kind), fills_as(Kind, disease),
    \+ ( descendant(Verb, Other), lemma(Other, Cause), fills_as(Cause, mishap), Other \== Fight ),
    once(frame(Verb, frame(_, Source, die, Roles))).
incident_frame(Verb, frame(Verb, Source, Harm, [object-Victims, Cause|Others])) :-
    lemma(Verb, Lemma), harm_verb(Lemma, Role),
    once(frame(Verb, frame(_, Source, Lemma, Own))),
    selectchk(Role-Victims, Own, Rest),
    select(Label-all([Noun]), Rest, Others),
    memberchk(Label, [subject, prep(in), prep(during)]),
    (   is_weapon(Noun)
    ->  Label == subject, Cause = prep(in)-all([Noun])
    ;   use_of_weapon(Noun, Weapon), Cause = subject-all([Weapon])
    ;   Label == prep(during), lemma(Noun, Kind), fills_as(Kind, mishap),
        Cause = prep(in)-all([Noun])
    ),
    (   Role == subject -> Harm = kill ; Harm = Lemma ).

%!  use_of_weapon(+Noun, -Weapon) is semidet.
%   Noun is an attack or a blast with the Weapon before it, as "a bomb attack" is.
use_of_weapon(Noun, Weapon) :-
    lemma(Noun, Lemma), memberchk(Lemma, [attack, blast, explosion, strike]),
    Weapon is Noun-1, dep(Noun, compound, Weapon),
    is_weapon(Weapon).

is_weapon(Word) :-
    lemma(Word, Noun),
    memberchk(Noun, [bomb, grenade, rocket, missile, mortar, landmine]).

tacte_proof:phrasing(same_incident(Verb, Mishap),
                     [word(Mishap), " tells the cause and the scene of ", word(Verb)]).

mishap_of(Verb, Roles, Mishap) :-
    (   dep(Verb, advcl, Mishap), marker(Mishap, Marker), memberchk(Marker, [when, after, as]),
        \+ has_other_cause(Roles, Mishap),
        \+ ( Marker == after, happens_apart(Verb, Roles, Mishap) )
    ;   ( First = Verb ; dep(First, conj, Verb) ),
        dep(Mishap, advcl, First), tag(First, 'VBG'), marker(First, none), First > Mishap
    ),
    is_mishap(Mishap).
mishap_of(Verb, Roles, Mishap) :-
    forall(( member(Label-Filler, Roles), Label \== adverb, filler_member(Filler, Word),
             \+ ( Label == object ; Label = other(_), \+ nominal(Word) ) ),
           takes_up_mishap(Word)),
    \+ dated(Verb),
    \+ ( member(adverb-all([Adverb]), Roles), lemma(Adverb, Other),
         memberchk(Other, [elsewhere, separately, meanwhile, earlier, later, previously]) ),
    \+ ( edge(Verb, _, Victim), is_name(Victim) ),
    sentence_of(Verb, Sentence),
    Before is Sentence-1, sentence_of(Before, Previous),
    root(Previous, Root),
    ( Mishap = Root ; dep(Root, Relation, Mishap), memberchk(Relation, [ccomp, advcl]) ),
    is_mishap(Mishap).

% "Police killed him when ...", but not "A bomber killed ten when he ..."
has_other_cause(Roles, Mishap) :-
    (   memberchk(subject-Killer, Roles),
        \+ ( dep(Mishap, nsubj, Agent), antecedent(Agent, Same), Killer == all([Same]) )
    ;   member(prep(Marker)-_, Roles), memberchk(Marker, [of, from])
    ),
    !.

% "died at home after ...", "died ten years after ..."
happens_apart(Verb, Roles, Mishap) :-
    (   member(prep(_)-all([Place]), Roles), nominal(Place), \+ place_of(Place, _)
    ;   between(Verb, Mishap, Word), lemma(Word, Lemma),
        memberchk(Lemma, [day, week, month, year, decade, long, later])
    ),
    !.

% "The blast"
takes_up_mishap(Word) :-
    referential(Word), phrase_parts(Word, []),
    lemma(Word, Noun), fills_as(Noun, mishap).

is_mishap(Verb) :-
    pos(Verb, verb),
    word_key(Verb, Key), mishap_verb(Key),
    factuality(Verb, pos, Mode),
    ( Mode == fact -> true ; Mode = attributed(_, fact) ).

has_named_place(Verb) :-
    dep(Verb, obl, Phrase),
    below_by_nmod(Phrase, Word),
    place_of(Word, _),
    !.

place_of_mishap(Mishap, prep(in)-all([Place])) :-
    dep(Mishap, Relation, Phrase),
    \+ time_at(Phrase, _),
    (   Relation == obj, word_key(Mishap, Key), place_object_verb(Key), Place = Phrase
    ;   memberchk(Relation, [obj, obl]),
        below_by_nmod(Phrase, Place),
        preposition(Place, Marker), memberchk(Marker, [in, at]),
        \+ time_at(Place, _)
    ).

agent_of_mishap(Mishap, Agent) :-
    once(frame(Mishap, frame(_, _, Key, Roles))),
    (   memberchk(subject-Agent, Roles),
        \+ memberchk(Key, [collapse, sink, capsize, overturn, plunge])
    ;   memberchk(Key, [detonate, explode]), memberchk(object-Agent, Roles)
    ).
