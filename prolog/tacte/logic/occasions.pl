:- module(tacte_one_event, [one_event/2, one_occasion/2, one_place_for/2]).

/** <module> Whether two statements tell of one event

They do when the verb happens once. Otherwise it is assumed, and listed, only under a licence: a
change of state or a harm that befalls one known thing, or the course of one named episode. An act
with no such licence may happen any number of times.
*/

:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../theories/time/values').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/reversals').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/site_words').
:- use_module('../../../ontology/tie_words', [ordering_word/2]).
:- use_module('../../../ontology/time_words').
:- use_module('../../../ontology/licences', [located_verb/1]).
:- use_module('../../../ontology/modifier_licences', [sole_adjective/1]).
:- use_module(classes).

:- inlined one_event/2, one_occasion/2, one_place_for/2, seldom_twice/3.

%!  one_event(+Premise, +Claim) is semidet.
%   The two statements, which agree but for their time or place, report a single event.
one_event(Premise, Claim) :-
    word_of(Claim, Verb),
    \+ repeated(Premise), \+ repeated(Claim),
    (   happens_once(Verb, Role), part(Claim, Role, Thing), one_known(Thing),
        part(Premise, Role, Own), \+ marked(Own, plural)
    ->  once_only(Premise, Verb, Role)
    ;   \+ marked(Premise, widened), \+ marked(Claim, tense(present)),
        forall(core_part(Claim, Party), ( known(Party) ; bare(Party), kind_verb(Verb) )),
        once(seldom_twice(Verb, Premise, Claim)),
        \+ may_be_two(Verb, Premise, Claim),
        assume(same_event(Premise, Claim))
    ).

once_only(_, Verb, Role) :- once(happens_once(Verb, Role)).

tacte_proof:phrasing(once_only(Premise, Verb, _),
                     [node(Premise), " tells of the same event, as to ", lemma(Verb),
                      " happens once"]).
tacte_proof:phrasing(same_event(Premise, _), [node(Premise), " tells of the same event"]).

core_part(Statement, Thing) :-
    part(Statement, Label, Thing), memberchk(Label, [subject, object, recipient]).

one_known(Thing) :- global(Thing), \+ marked(Thing, plural).

known(Thing) :-
    ( global(Thing) ; word_of(Thing, Noun), ( milestone_noun(Noun) ; one_off_for(_, Noun) ) ),
    !.

repeated(Statement) :-
    part(Statement, Label, Filler), Label \= clause(_), Label \== complement,
    ( Node = Filler ; part(Filler, mod, Node) ),
    word_of(Node, Word), repetition_word(Word),
    \+ ( Node == Filler, part(Filler, clause, _), \+ part(Filler, mod, _) ),    % "at a time when"
    \+ ( Node \== Filler, part(Filler, time, _) ),          % "this year's annual conference"
    \+ ( part(Node, mod, First), head(First, rank(1)) ),
    !.

seldom_twice(Verb, Premise, Claim) :-
    (   one_off(Verb), \+ repeats(Verb), once(( core_part(Claim, Thing), \+ field_of(Thing, person)
                            ; parts(Claim, [_, _, _|_]) ))
    ;   milestone(Verb), once(( core_part(Claim, Person), \+ field_of(Person, artifact) ))
    ;   harm_verb(Verb, Role), \+ repeats(Verb), part(Claim, Role, Victim), one_known(Victim)
    ;   part(Claim, _, Thing), word_of(Thing, Word),
        (   head(Thing, quality(_)) -> milestone_state(Word)
        ;   milestone_noun(Word) -> true
        ;   \+ ( part(Claim, subject, Body), Body \== Thing, \+ head(Body, name(_)),
                 field_of(Body, organization) ),
            one_off_for(Verb, Word)
        )
    ;   once_a_thing(Verb), part(Claim, object, Thing), one_known(Thing), field_of(Thing, artifact)
    ;   seldom_repeats(Verb), close_in_time(Premise, Claim)
    ;   part(Claim, _, Thing), part(Thing, mod, First), head(First, rank(_))
    ;   ( phase_verb(Verb, _) ; happening_verb(Verb, _) ),
        \+ part(Claim, adverb, _), core_part(Claim, Episode), one_known(Episode),
        \+ field_of(Episode, person)
    ).

close_in_time(Premise, Claim) :-
    part(Premise, time, n(_, time(within, interval(Frame, Start, _, _)), _, _, _)),
    part(Claim, time, n(_, time(within, interval(Frame, Other, _, _)), _, _, _)),
    Frame == calendar, abs(Start-Other) < 183*86400.

may_be_two(Verb, Premise, Claim) :-
    (   marked(Premise, retold)
    ;   part(Premise, adverb, Place), head(Place, rank(_)), part(Claim, adverb, _)
    ;   part(Premise, prep(Preposition), Respect), marked(Respect, bare), \+ measure(Respect),
        \+ part(Claim, prep(Preposition), _), Preposition \== as, \+ field_of(Respect, place),
        \+ ordering_word(Preposition, _)
    ;   part(Claim, _, Thing), word_of(Thing, Noun),
        (   repeats_for(Verb, Noun) ; measure_noun(Noun)
        ;   recurring_noun(Noun), \+ ( part(Thing, mod, First), head(First, rank(_)) )
        ;   keeps_hours(Noun), part(Claim, time, n(_, time(_, interval(Frame, _, _, _)), _, _, _)),
            memberchk(Frame, [week, day])
        )
    ;   part(Premise, prep(on), Medium), head(Medium, name(_)), \+ field_of(Medium, place),
        \+ part(Claim, prep(on), _)
    ;   part(Claim, time, n(_, time(_, interval(week, _, _, _)), _, _, _)), 
        puts_an_end_to(_, Verb),
        marked(Claim, passive)
    ;   part(Claim, prep(as), Post), word_of(Post, Noun), roving_post(Noun)
    ;   needs_particulars(Verb), aggregate_all(count, ( part(Claim, Label, _), Label \== time ), 1),
        \+ close_in_time(Premise, Claim)
    ;   part(Premise, Label, Filler), \+ part(Claim, Label, _), sets_apart(Verb, Label, Filler)
    ;   node_in(Premise, Node), word_of(Node, Word), interlude_word(Word), Word \== Verb
    ).

% The premise has a part that the claim lacks, and the verb may happen anew for each such.
sets_apart(Verb, subject, Agent) :-
    ( changes_hands(Verb) ; once_a_country(Verb), field_of(Agent, place) ).
sets_apart(Verb, prep(Preposition), Filler) :-
    ( once_each(Verb, Preposition) ; once_a_place(Verb), field_of(Filler, place) ).

%!  one_occasion(+Premise, +Claim) is semidet.
%   Two opposite verbs are said of the same occasion.
one_occasion(Premise, Claim) :-
    forall(core_part(Claim, Party), ( global(Party) ; measure(Party) )),
    \+ repeated(Premise),
    \+ ( part(Premise, prep(_), Try), word_of(Try, Noun), retry_noun(Noun),
         \+ ( part(Claim, _, Same), word_of(Same, Noun) ) ),
    ( part(Premise, time, _) -> part(Claim, time, _) ; true ),
    \+ ( part(Premise, time, n(_, time(_, Value), _, _, _)),
         \+ part(Claim, time, n(_, time(_, Value), _, _, _)) ),
    assume(same_event(Premise, Claim)).

%!  one_place_for(+Premise, +Claim) is semidet.
%   What the two statements tell of is in one place only.
one_place_for(Premise, Claim) :-
    word_of(Claim, Verb),
    (   one_place(Verb)
    ->  \+ marked(Premise, tense(past)), \+ marked(Claim, tense(past)),
        once(( core_part(Claim, Thing), one_known(Thing) )),
        assume(one_address(Thing))
    ;   Verb \== locate, part(Premise, object, Site), part(Site, mod, Only), word_of(Only, Word),
        sole_adjective(Word)
    ->  located_verb(Verb), marked(Premise, tense(present)), marked(Claim, tense(present)),
        parts(Site, Parts), forall(member(mod-Own, Parts), Own == Only),
        head(Site, Noun), part(Claim, object, Other), head(Other, Noun),
        \+ marked(Site, plural), part(Claim, subject, Owner), one_known(Owner)
    ;   Verb == locate
    ->  part(Claim, object, Named), global(Named), part(Premise, object, Thing),
        \+ marked(Claim, tense(past)),
        once(( ( word_of(Thing, Noun) ; marked(Thing, is(Nouns)), member(Noun, Nouns) ),
               compact_place(Noun) )),
        assume(one_address(Thing))
    ;   \+ once_a_place(Verb),
        \+ ( unearthing_verb(Verb), part(Claim, object, Kind), field_of(Kind, Field),
             memberchk(Field, [animal, plant, substance, state]) ),
        one_event(Premise, Claim)
    ).

tacte_proof:phrasing(one_address(Thing), [node(Thing), " is in one place only"]).
