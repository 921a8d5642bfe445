:- module(tacte_slots, [usable/2, unsafe_widening/2, repeatable/2, swap_edit/3, offer_notes/2]).

/** <module> When a detail may be swapped, and what the swap then shows

The swap finds a slot, not an event. These rules say where that is enough.
*/

:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/occasions').
:- use_module('../reader/factuality/negation').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/ties/words').
:- use_module('../text').
:- use_module(detail_mentions).
:- use_module(stating).

%!  usable(+Claim, +Offer) is semidet.
%   Offer can stand in the place of Claim, and their relation tells something there.
usable(Claim, offer(Relation, Source, What)) :-
    detail_head(Claim, Head),
    \+ ( Claim = detail(_, _, _, place(Own)), What = place(Word), \+ same_form(Own, Word) ),
    \+ ( dep(Verb, _, Head), lemma(Verb, Lemma), threshold_verb(Lemma) ),
    \+ ( Source = derived(stretch, _, _, _), \+ of_a_state(Claim) ),
    (   Relation == same
    ->  true
    ;   Relation == narrower, widens(Claim, What)
    ->  ( unsafe_widening(Claim, offer(Relation, Source, What)) -> true ; widens_freely(Claim) )
    ;   \+ negated(Head),
        \+ ( is_bound(What), restricts(Head) )
    ).

same_form(Word, Other) :-
    (   demonym_of(Word, _) -> demonym_of(Other, _) ; \+ demonym_of(Other, _) ).

widens(detail(_, _, _, place(_)), _).
widens(detail(_, _, _, date(Tie, _)), What) :-
    memberchk(Tie, [within, bare]),
    What \= stretch(_, _).

widens_freely(Claim) :-
    Claim = detail(Kind, First-_, _, _),
    \+ beside(Claim, detail(quantity, _, _, _)),
    (   Kind == place
    ->  once(( between(1, 2, Distance), Word is First-Distance, lower(Word, Lower),
               place_preposition(Lower) ))
    ;   true
    ).

%!  unsafe_widening(+Claim, +Offer) is semidet.
%   What holds of the offered time or place is known not to carry over to the wider one claimed.
unsafe_widening(Claim, offer(narrower, _, What)) :-
    widens(Claim, What),
    Claim = detail(Kind, First-Last, _, _),
    (   sentence_lemma(First, Word, Lemma),
        \+ between(First, Last, Word),
        ( narrowing_word(Lemma) ; tag(Word, 'JJS') )
    ;   Kind == time,
        beside(Claim, detail(_, _, _, quantity(quantity(_, Unit, _, _)))),
        Unit \== count,
        governing_verb(Claim, Verb),
        ( lasting(Verb, state) ; dep(Verb, cop, _) ; lemma(Verb, Lemma), derivation_cue(rise, Lemma) )
    ),
    !.

beside(detail(_, First-_, _, _), Other) :-
    sentence_of(First, Sentence),
    details_in(Sentence, Details),
    member(Other, Details).

negated(Word) :-
    (   negator(Word, _)
    ->  true
    ;   dep(Head, _, Word),
        negated(Head)
    ).

is_bound(quantity(quantity(Amount, _, _, _))) :- Amount \= amount(plain, _, _).
is_bound(date(Tie, _)) :- point_tie(Tie), Tie \== within.
is_bound(length(_, _)).

% In "orders over $100 ship free", the figure says which things are meant.
restricts(Word) :-
    dep(Head, Relation, Word),
    (   memberchk(Relation, [acl, acl_relcl, advcl])
    ->  true
    ;   memberchk(Relation, [nmod, amod]), tag(Head, 'NNS'), dep(_, Role, Head),
        memberchk(Role, [nsubj, nsubj_pass])
    ->  true
    ;   restricts(Head)
    ).

governing_verb(Claim, Verb) :-
    detail_head(Claim, Head),
    predicate_above(Head, Verb).

predicate_above(Word, Verb) :-
    (   ( predicate_word(Word) ; root(_, Word) )
    ->  Verb = Word
    ;   dep(Head, _, Word),
        predicate_above(Head, Verb)
    ).

of_a_state(Claim) :-
    governing_verb(Claim, Verb),
    once(( dep(Verb, cop, _) ; lasting(Verb, _) ; lemma(Verb, Lemma), stative(Lemma) )).

%!  repeatable(+Claim, -Verb) is semidet.
%   What Verb tells may also be so at another time or place than the text gives.
repeatable(Claim, Verb) :-
    Claim = detail(Kind, _, _, What),
    memberchk(Kind, [time, place]),
    What \= length(_, _),
    governing_verb(Claim, Verb),
    detail_head(Claim, Head),
    Verb \== Head,
    \+ beside(Claim, detail(quantity, _, _, _)),
    verb_name(Verb, Name),
    (   repeats(Name),
        \+ seldom_repeats(Name),
        \+ ( dep(Verb, Relation, Thing), definite(Thing),
             ( Relation == obj ; Relation == nsubj_pass, once_a_thing(Name) ) )
    ;   Kind == place, dep(Verb, obj, Thing), indefinite(Thing)
    ;   Kind == time, \+ dep(Verb, cop, _), ( stative(Name) ; lasting(Verb, state) )
    ),
    !.

definite(Noun) :-
    (   dep(Noun, nmod_poss, _)
    ;   dep(Noun, det, Article), lemma(Article, Lemma), determiner_kind(Lemma, definite)
    ),
    !.

indefinite(Noun) :-
    (   dep(Noun, det, Article)
    ->  lemma(Article, Lemma), determiner_kind(Lemma, indefinite)
    ;   tag(Noun, 'NNS'), \+ definite(Noun)
    ).

%!  swap_edit(+Claim, +Offer, -Edit) is det.
%   The edit that puts Offer in the place of Claim.
swap_edit(Claim, offer(_, Source, What), swap(Start, Last, Put)) :-
    Claim = detail(_, First-Last, Opening, Claimed),
    (   Source = written(Detail)
    ->  detail_said(Detail, Said)
    ;   Source = derived(_, _, Said, _)
    ),
    (   Said = between(said(From, _), said(To, _))
    ->  Start = Opening,
        once(derivation_wording(span, Before, Link)),
        atomics_to_string([Before, From, Link, To], Put)
    ;   Said = said(Bare, Phrase),
        (   Claimed = quantity(_), lemma(Opening, Verb), Opening < First,
            bounding_verb(Verb, _, Plain)
        ->  Start = Opening,
            atomics_to_string([Plain, " ", Bare], Put)
        ;   Claimed = date(Tie, _), point_tie(Tie), \+ ( What = date(Own, _), \+ point_tie(Own) ),
            ( Opening < First ; adverbial(Claim) )
        ->  Start = Opening, Put = Phrase
        ;   Claimed = date(Tie, _), Tie \== within, point_tie(Tie)
        ->  Start = Opening, Put = Phrase
        ;   Claimed = length(Tie, _), What = length(Own, _), Tie \== Own, Tie = ahead(_)
        ->  Start = Opening, Put = Phrase
        ;   Start = First, Put = Bare
        )
    ).

adverbial(Claim) :-
    detail_head(Claim, Head),
    dep(Verb, _, Head),
    predicate_word(Verb).

%!  offer_notes(+Offer, -Notes) is det.
%   What the premise must say for a derived Offer to be read in it.
offer_notes(offer(_, derived(Operation, Spans, said(Bare, Phrase), _), What), [note(Word, Note)]) :-
    !,
    last(Spans, _-Last),
    counted_noun(Last, Word),
    once(derivation_wording(Operation, Before, After)),
    ( What = dated(by, _) -> Put = Bare ; Put = Phrase ),
    atomics_to_string([Before, Put, After], Note).
offer_notes(_, []).

counted_noun(Number, Word) :-
    (   dep(Noun, nummod, Number), Noun > Number
    ->  Word = Noun
    ;   Word = Number
    ).
