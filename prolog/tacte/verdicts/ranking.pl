:- module(tacte_ranking, [through_a_third/2, ranks/1, ranked_against/2]).

/** <module> Hypotheses that rank two things which the text ranks only against a third

The model cannot chain comparisons. It says on which side of the third each of the two stands.
*/

:- use_module('../../../ontology/detail_words').
:- use_module('../proof').
:- use_module('../reader/factuality/negation').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/ties/order').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module(shared_words).
:- use_module(trials).

%!  through_a_third(+Case, -Wording) is semidet.
%   Wording is as in wording_step/4.
through_a_third(Case, wording(settled(Label, chain), Score, [step(Goal, asserted, Readings)])) :-
    claim_root(Case, Root), \+ negator(Root, _),
    findall(Marker, has_lemma(ranks, Root, Marker), [Marker]), Marker > Root,
    once(party(Root, subject, Own)),
    ranked_against(Marker, Other), \+ dep(_, nsubj, Other),
    maplist(core_words, [Own, Other], [One, Two]),
    limit(2, distinct(Lemma, ( third(Case, Third), lemma(Third, Lemma) ))),
    core_words(Third, First-Last), span_text(First, Last, Middle),
    side(Case, One-Two, One, Middle, Upper, Trial),
    side(Case, One-Two, Two, Middle, Lower, Second),
    !,
    (   Upper == Lower
    ->  Label = unknown, Goal = each_against(Third)
    ;   Goal = stands_between(First, Last),
        ( Upper == ahead -> Label = entailment ; Label = contradiction )
    ),
    Trial = trial(_, Score),
    maplist(reading_step(Case), [Trial, Second], Readings).

%!  ranks(+Lemma) is semidet.
%   It orders or compares two things.
ranks(Lemma) :- ( ordering_word(Lemma, _) ; than_word(Lemma) ; placing_word(Lemma) ), !.

%!  ranked_against(+Marker, -Thing) is semidet.
%   Thing, or its clause, comes after the Marker of a ranking.
ranked_against(Marker, Thing) :-
    (   dep(Head, Relation, Marker), memberchk(Relation, [case, mark])
    ->  ( party(Head, subject, Subject) -> Thing = Subject ; Thing = Head )
    ;   dep(Marker, obl, Thing)
    ),
    !.

% A party to one of two rankings, or to one of two things, that the hypothesis does not name.
third(case(_, Sentences, Hyp), Third) :-
    findall(Marker-Thing,
            ( member(Sentence, Sentences), has_lemma(ranks, Sentence, Marker),
              ranked_against(Marker, Thing), is_thing(Thing) ),
            Rankings),
    \+ ( member(Direct-Rival, Rankings), subject_over(Direct, Ranked),
         maplist(named_in(Hyp), [Ranked, Rival]) ),
    member(Marker-Thing, Rankings),
    (   Rankings = [_, _|_]
    ->  ( Third = Thing ; subject_over(Marker, Third) )
    ;   subject_over(Marker, Subject), conjuncts(Subject, _), Third = Thing
    ),
    is_thing(Third),
    \+ named_in(Hyp, Third).

named_in(Hyp, Noun) :-
    echoed(Hyp, Noun),
    \+ ( dep(Noun, _, Part), Part < Noun, pos(Part, propn), \+ echoed(Hyp, Part) ).

subject_over(Word, Subject) :-
    dep(Head, _, Word),
    (   party(Head, subject, Found), Found < Word
    ->  Subject = Found
    ;   subject_over(Head, Subject)
    ).

is_thing(Word) :-
    once(( pos(Word, noun) ; pos(Word, propn) )), \+ time_at(Word, _), \+ quantity_of(Word, _).

% A noun with the words before it, less its preposition.
core_words(Noun, First-Noun) :-
    is_thing(Noun),
    aggregate_all(min(Start),
                  (   Start = Noun
                  ;   dep(Noun, Relation, Part), extent(Part, Start, _),
                      memberchk(Relation, [det, amod, compound, nmod_poss, flat])
                  ),
                  First).

% With Middle in the place of the other party, the ranking holds one way round and not the other.
side(Case, One-Two, First-Last, Middle, Side, Trial) :-
    span_text(First, Last, Party),
    maplist(in_places(Case, One-Two), [Party-Middle, Middle-Party], [Ahead, Behind]),
    best_fit([ahead-Ahead, behind-Behind], Side-Trial),
    maplist(entailed_share, [Ahead, Behind], Shares),
    msort(Shares, [Less, More]),
    More > 0.4, More > 4*Less.

in_places(Case, (First-Last)-(From-To), Left-Right, Trial) :-
    tried(Case, [], [swap(First, Last, Left), swap(From, To, Right)], Trial).

tacte_proof:phrasing(each_against(Third), ["the text ranks each only against ", word(Third)]).
tacte_proof:phrasing(stands_between(First, Last), [span(First, Last), " ranks between the two"]).
