:- module(tacte_slots,
          [ usable/2,
            near_enough/2,
            participant/1,
            is_bound/1,
            negated/1,
            restricts/1,
            unsafe_widening/2,
            repeatable/2,
            told_again/2,
            sole_occasion/2,
            counts_a_part/3,
            counts_others/2,
            in_unknown_unit/1,
            swap_edit/3,
            offer_note/2
          ]).

/** <module> When a detail may be swapped, and what the swap then shows

The swap finds a slot, not an event. These rules say where that is enough.
*/

:- use_module('../../../ontology/caution_words').
:- use_module('../../../ontology/detail_words').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/occasions').
:- use_module('../reader/factuality/negation').
:- use_module('../reader/mentions/place_mentions').
:- use_module('../reader/ties/words').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/time/values').
:- use_module('../theories/words/lexicon').
:- use_module(detail_mentions).
:- use_module(relations).
:- use_module(shared_words).
:- use_module(stating).

%!  usable(+Claim, +Offer) is semidet.
%   Offer can stand in the place of Claim, and their relation tells something there.
usable(Claim, offer(Relation, Source, What)) :-
    detail_head(Claim, Head),
    \+ ( Claim = detail(_, _, _, place(Own)), What = place(Word), \+ same_form(Own, Word) ),
    \+ ( dep(Verb, _, Head), lemma(Verb, Lemma), threshold_verb(Lemma) ),
    \+ other_measure(Claim, Source),
    \+ near_enough(Claim, offer(Relation, Source, What)),
    (   Relation == same
    ->  true
    ;   Relation == narrower, widens(Claim)
    ->  ( unsafe_widening(Claim, offer(Relation, Source, What)) -> true ; widens_freely(Claim) )
    ;   \+ negated(Head),
        \+ ( is_bound(What), restricts(Head) )
    ).

% "2 gallons" and "5 barrels" are both read as counts.
other_measure(Claim, written(Detail)) :-
    counts_others(Claim, offer(_, written(Detail), _)),
    once(( in_unknown_unit(Claim) ; in_unknown_unit(Detail) )).

%!  in_unknown_unit(+Detail) is semidet.
%   Detail is read as a count, but is a measure in a unit whose size is not known.
in_unknown_unit(Detail) :-
    counted(Detail, Noun),
    unit_kind(Measure),
    word_entails(noun, Noun, Measure),
    !.

counted(detail(_, _-Last, _, quantity(quantity(_, count, _, _))), Noun) :-
    Next is Last+1,
    ( lemma(Next, Noun) -> true ; Noun = none ).

%!  counts_others(+Claim, +Offer) is semidet.
%   The two count things under different nouns, as "seven sons" and "six siblings" do.
counts_others(Claim, offer(_, written(Detail), _)) :-
    maplist(counted, [Claim, Detail], [One, Other]),
    One \== Other.

%!  near_enough(+Claim, +Offer) is semidet.
%   Offer does not quite give Claim, but the model may judge whether it will do.
near_enough(Claim, offer(open, Source, What)) :-
    once(( loosely_equal(Claim, What) ; spelt_within(Claim, Source) )).

% People take "at least 30" for "30", and "6,400" for "thousands".
loosely_equal(detail(_, _, _, quantity(quantity(Claimed, _, _, _))),
              quantity(quantity(Given, _, _, _))) :-
    (   Claimed = amount(multiples, _, _)
    ;   Claimed = amount(plain, Number, _), Given = amount(_, Number, _)
    ;   Claimed = amount(Bound, Number, _), Given = amount(_, Number, _),
        ( Bound == about ; Number >= 1000 )
    ).
loosely_equal(detail(_, _, _, length(_, Time)), _) :-
    sure_time_value(Time, duration(_, _, vague)).

loosely_equal(detail(time, First-Last, _, _), _) :-
    between(First, Last, Word), lemma(Word, Lemma), vague_count(Lemma).

% "Roughly 10,000 years ago" is taken for "10,000 years ago".
spelt_within(detail(time, First-Last, _, _), written(detail(_, From-To, _, What))) :-
    \+ is_bound(What),
    forall(( between(First, Last, Own), lower(Own, Form) ),
           ( between(From, To, Word), lower(Word, Form) )).

%!  participant(+Claim) is semidet.
%   Claim is a name, or a place that does not say where something is.
participant(detail(name, _, _, _)).
participant(Claim) :-
    Claim = detail(place, _, _, _),
    \+ locates(Claim).

locates(detail(_, First-_, _, place(Place))) :-
    \+ demonym_of(Place, _),
    between(1, 2, Distance),
    Word is First-Distance,
    lower(Word, Lower),
    place_preposition(Lower),
    !.

same_form(Word, Other) :-
    (   demonym_of(Word, _) -> demonym_of(Other, _) ; \+ demonym_of(Other, _) ).

widens(detail(_, _, _, place(_))).
widens(detail(_, _, _, date(Tie, _))) :- memberchk(Tie, [within, bare]).

widens_freely(Claim) :-
    \+ beside(Claim, detail(quantity, _, _, _)),
    \+ participant(Claim).

%!  unsafe_widening(+Claim, +Offer) is semidet.
%   What holds of the offered time or place is known not to carry over to the wider one claimed.
unsafe_widening(Claim, offer(narrower, _, _)) :-
    widens(Claim),
    Claim = detail(Kind, First-Last, _, _),
    (   sentence_lemma(First, Word, Lemma),
        \+ between(First, Last, Word),
        (   narrowing_word(Lemma)
        ;   ( field_word(Lemma) ; tag(Word, 'JJS') ), sets_field(Claim)
        )
    ;   Kind == time,
        beside(Claim, detail(_, _, _, quantity(quantity(_, Unit, _, _)))),
        Unit \== count,
        governing_verb(Claim, Verb),
        ( lasting(Verb, state) ; dep(Verb, cop, _)
        ; lemma(Verb, Lemma), derivation_cue(rise, Lemma) )
    ),
    !.

% "The first in Munich", but not "first printed in Munich".
sets_field(Claim) :-
    detail_head(Claim, Head),
    dep(Governor, _, Head),
    \+ pos(Governor, verb).

beside(detail(_, First-_, _, _), Other) :-
    sentence_of(First, Sentence),
    details_in(Sentence, Details),
    member(Other, Details).

%!  negated(+Word) is semidet.
%   Word is in a negated clause.
negated(Word) :-
    (   negator(Word, _)
    ->  true
    ;   dep(Head, _, Word),
        negated(Head)
    ).

%!  is_bound(+What) is semidet.
%   What is a limit, as "over 20" and "before May" are.
is_bound(quantity(quantity(Amount, _, _, _))) :-
    (   Amount = amount(Bound, _, _)
    ->  memberchk(Bound, [more_than, at_least, less_than, at_most, up_to])
    ;   Amount = between(_, _)
    ).
is_bound(date(Tie, _)) :- point_tie(Tie), Tie \== within.
is_bound(length(Tie, Time)) :-
    (   Tie == ahead(by)
    ->  true
    ;   sure_time_value(Time, duration(_, _, Bound)),
        memberchk(Bound, [more_than, at_least, less_than, at_most])
    ).

%!  restricts(+Word) is semidet.
%   Word helps to say which things are meant, as the figure of "orders over $100 ship free" does.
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
    (   Kind == time, dep(Verb, Relation, Thing), memberchk(Relation, [obj, nsubj_pass]),
        done_again(Name, Thing)
    ;   repeats(Name),
        \+ seldom_repeats(Name),
        \+ ( dep(Verb, Relation, Thing), memberchk(Relation, [obj, nsubj_pass]), definite(Thing) )
    ;   Kind == place, dep(Verb, obj, Thing), indefinite(Thing)
    ;   Kind == time, bodily_act(Name)
    ;   Kind == time, \+ dep(Verb, cop, _), ( stative(Name) ; lasting(Verb, state) )
    ),
    !.

% An invoice is paid once, but a warehouse is inspected, and a client rung, time and again.
done_again(Verb, Thing) :-
    \+ seldom_repeats(Verb),
    \+ once_a_thing(Verb),
    lemma(Thing, Noun),
    (   repeats(Verb)
    ->  (   recurring_noun(Noun), dep(_, obj, Thing)
        ;   noun_class(Noun, Class), memberchk(Class, [person, organization, place, artifact])
        ;   pos(Thing, propn)
        ;   measure_noun(Noun) ; tag(Thing, 'NNS'), noun_field(Noun, possession)
        )
    ;   dep(_, obj, Thing), noun_class(Noun, person),
        \+ one_off(Verb), \+ milestone(Verb), \+ happens_once(Verb, _)
    ).

%!  told_again(+Offer, -Word) is semidet.
%   The sentence of Offer has a Word that tells of another occasion.
told_again(offer(_, written(detail(time, First-_, _, date(_, _))), _), Word) :-
    sentence_lemma(First, Word, Lemma),
    repetition_word(Lemma),
    \+ dep(Word, det, _),        % "at a time when"
    ( restricts(Word) -> restricts(First) ; true ),
    !.

%!  sole_occasion(+Claim, +Offer) is semidet.
%   The sentence of Offer leaves no room for another occasion, or a further part, as Claim needs.
sole_occasion(detail(_, Own-_, _, Claimed), offer(_, written(detail(_, First-_, _, _)), Given)) :-
    ( sentence_lemma(First, Word, Lemma) ; sentence_lemma(Own, Word, Lemma), pos(Word, adv) ),
    Next is Word+1,
    (   totality_word(Lemma), \+ pos(Word, sconj),
        ( Next == First -> true ; \+ time_at(Next, _), \+ pos(Next, num) )
    ;   first_or_last(Lemma, Side), \+ time_at(Word, _), ( Word < First ; Word < Own ),
        ( pos(Word, adv) -> true ; lemma(Next, Noun), repetition_word(Noun) ),
        (   document_of(Own, Hyp), echoed(Hyp, Word) -> true
        ;   Side == before -> lower_value(Claimed, Given)
        ;   lower_value(Given, Claimed)
        )
    ),
    !.

%!  counts_a_part(+Case, +Claim, +Offer) is semidet.
%   Offer is less than Claim, but of a narrower kind or time, or the text adds more to it.
counts_a_part(case(_, Sentences, _), Claim, offer(_, written(Detail), Given)) :-
    Claim = detail(_, Own-_, _, Claimed), Claimed \= date(_, _),
    falls_short(Given, Claimed),
    Given \= quantity(quantity(amount(exactly, _, _), _, _, _)),
    (   adds_more(Own, Detail)
    ;   member(Sentence, Sentences), details_in(Sentence, Details),
        member(detail(_, _, _, Part), Details), Part = quantity(quantity(_, _, part, _)),
        relation(Part, Claimed, _)
    ;   maplist(counted, [Detail, Claim], [Own, Wider]),
        word_entails(noun, Own, Wider), \+ word_entails(noun, Wider, Own)
    ;   beside(Claim, Setting), Setting = detail(_, _, _, Around),
        \+ ( beside(Detail, detail(_, _, _, Same)), relation(Same, Around, same) ),
        beside(Detail, detail(time, _, _, Inside)), widens(Setting),
        relation(Inside, Around, narrower)
    ),
    !.

falls_short(Given, Claimed) :-
    (   Claimed = quantity(quantity(amount(Bound, Number, Step), Unit, Scope, Span)),
        memberchk(Bound, [more_than, at_least, about])
    ->  lower_value(Given, quantity(quantity(amount(plain, Number, Step), Unit, Scope, Span)))
    ;   Given = length(_, Time), Claimed = length(_, Other)
    ->  sure_time_value(Time, Length), sure_time_value(Other, duration(Least, Unit, _)),
        duration_follows(Length, duration(Least, Unit, less_than))
    ;   lower_value(Given, Claimed)
    ).

% "300 at its dye works", "45 on the plateau, in addition to those from the forest"
adds_more(Own, Detail) :-
    document_of(Own, Hyp),
    Detail = detail(_, _-Last, _, _),
    (   has_lemma(further_word, Last, Word), Word > Last
    ;   detail_sort(Detail, length), sentence_lemma(Last, Particle, Lemma), going_on_word(Lemma),
        Particle > Last, dep(Word, Relation, Particle), memberchk(Relation, [compound_prt, advmod])
    ;   detail_sort(Detail, length), governing_verb(Detail, Verb),        % "had been running"
        dep(Verb, aux, Word), tag(Word, 'VBD'), Been is Word+1, tag(Been, 'VBN'), pos(Been, aux)
    ;   governing_verb(Detail, Verb), has_lemma(section_noun, Last, Word),
        case_word(Word, Preposition), place_preposition(Preposition), predicate_above(Word, Verb)
    ),
    \+ echoed(Hyp, Word).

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
    ->  Outer is Opening-1,
        ( \+ pos(Opening, adp), pos(Outer, adp) -> Start = Outer ; Start = Opening ),
        once(derivation_wording(span, Before, Link)),
        atomics_to_string([Before, From, Link, To], Put)
    ;   Said = said(Bare, Phrase),
        (   Claimed = quantity(_), lemma(Opening, Verb), Opening < First,
            bounding_verb(Verb, _, Plain)
        ->  Start = Opening,
            atomics_to_string([Plain, " ", Bare], Put)
        ;   lemma(Last, Verb), change_verb(Verb, _, Plain)
        ->  Start = Opening,
            atomics_to_string([Plain, " ", Bare], Put)
        ;   Claimed = quantity(_), Opening < First
        ->  Start = Opening, ( Source = written(_) -> Put = Phrase ; Put = Bare )
        ;   Claimed = date(by, _), What = dated(by, _)
        ->  Start = First, Put = Bare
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

%!  offer_note(+Offer, -Note) is semidet.
%   What the premise must say for a derived Offer to be read in it.
offer_note(offer(_, derived(Operation, Spans, said(Bare, Phrase), _), What), note(Word, Note)) :-
    (   memberchk(Operation, [shift, start, end, deadline, age])
    ->  last(Spans, _-Word)
    ;   max_member(_-Last, Spans),
        (   What = quantity(_), Operation \== conversion -> phrase_close(Last, Word)
        ;   Word = Last
        )
    ),
    once(derivation_wording(Operation, Before, After)),
    ( What = dated(by, _) -> Put = Bare ; Put = Phrase ),
    atomics_to_string([Before, Put, After], Note).

% A figure's own words run on to the next stop, unless that is far off.
phrase_close(Number, Word) :-
    (   between(0, 14, Distance),
        Word is Number+Distance,
        Next is Word+1,
        \+ ( sentence_of(Next, Sentence), sentence_of(Word, Sentence),
             ( \+ pos(Next, punct) ; tag(Next, 'HYPH') ) )
    ->  true
    ;   dep(Noun, nummod, Number), Noun > Number
    ->  Word = Noun
    ;   Word = Number
    ).
