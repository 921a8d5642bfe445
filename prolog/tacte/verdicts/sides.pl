:- module(tacte_sides, [two_sides/2, unmirrored/3]).

/** <module> Hypotheses that order two events or compare two things

The model finds the text's value for each side, and the rules compare the two.
*/

:- use_module('../../../ontology/detail_words').
:- use_module('../proof').
:- use_module('../reader/factuality/negation').
:- use_module('../reader/mentions/quantities').
:- use_module('../reader/ties/order').
:- use_module('../reader/ties/words').
:- use_module('../reader/time/mentions').
:- use_module('../text').
:- use_module('../theories/time/values').
:- use_module(detail_mentions).
:- use_module(offers).
:- use_module(relations).
:- use_module(stating).
:- use_module(time_arithmetic).
:- use_module(trials).

most_values(4).

%!  two_sides(+Case, -Wording) is semidet.
%   Wording is as in wording_step/4. Fails unless the values of the sides settle the hypothesis.
two_sides(Case, wording(settled(Label, Kind), Score, Proof)) :-
    Case = case(_, _, Hyp),
    findall(Sentence, sentence(Hyp, Sentence, _), [Only]),
    root(Only, Root),
    \+ negator(Root, _),
    (   ordered(Case, Root, Label, Steps, Trials), Kind = order
    ;   compared(Case, Root, Label, Steps, Trials), Kind = comparison
    ),
    !,
    Trials = [trial(_, Score)|_],
    maplist(reading_step(Case), Trials, Readings),
    append(Steps, Readings, Proof).

%!  unmirrored(+Case, +Swapped, -Wording) is semidet.
%   The model affirms or denies an order or a comparison, but says the same of its opposite.
unmirrored(Case, wording(Found, Score, _), wording(settled(unknown, mirror), Score, Proof)) :-
    memberchk(Found, [open, settled(entailment, _)]),
    likeliest_label(trial(_, Score), Label),
    Label \== unknown,
    Case = case(_, _, Hyp),
    once(opposite_claim(Hyp, Edits)),
    tried(Case, [], Edits, Mirror),
    likeliest_label(Mirror, Label),
    ( Label == entailment -> Place = 1 ; Place = 2 ),
    Mirror = trial(_, Other),
    maplist(nth1(Place), [Score, Other], [Own, Theirs]),
    (1-Own) * 5 > 1-Theirs,
    \+ ( Label == contradiction, min(Own, Theirs) > 0.95 ),        % it did not happen at all
    edited_claim(Hyp, [], Claim),
    maplist(reading_step(Case), [trial(Claim, Score), Mirror], Readings),
    Proof = [step(either_way, asserted, Readings)].

opposite_claim(Hyp, Edits) :-
    sentence(Hyp, Sentence, _),
    root(Sentence, Root),
    \+ negator(Root, _),
    word_in(Hyp, Word),
    (   order_marker(Word, Root, Side, _),
        opening(Word, _, none),
        once(( ordering_word(Opposite, Other), Other \== Side )),
        Edits = [swap(Word, Word, Opposite)]
    ;   than_phrase(Word, _, _, _, Rival),
        other_side(Root, Word, Rival, From-To, Words),
        span_text(From, To, Own),
        Next is Word+1,
        phrase_end(Rival, End),
        Edits = [swap(From, To, Words), swap(Next, End, Own)]
    ).

ordered(Case, Root, Label, [Step], [Own, Theirs]) :-
    Case = case(_, _, Hyp),
    word_in(Hyp, Marker),
    order_marker(Marker, Root, Side, Other),
    values(Case, date, Dates),
    Dates \== [],
    opening(Marker, Start, Length),
    ( Marker > Root -> phrase_end(Root, End) ; phrase_end(Other, End) ),
    located(Case, Dates, dated_at(Start-End), One-Own),
    First is Marker+1,
    located(Case, Dates, clause_at(Root, Other, First-End), Two-Theirs),
    ( Side == before -> Earlier-Later = One-Two ; Earlier-Later = Two-One ),
    (   One == Two
    ->  \+ ( evidence_word(Case, Word), lower(Word, Cue), order_cue(Cue) ),
        shown_words(One, Shared),
        Label = unknown, Step = step(both_in(Shared), asserted, [])
    ;   order_label(Earlier, Later, Length, Label, Step)
    ).

evidence_word(case(_, Sentences, _), Word) :-
    member(First, Sentences),
    sentence(_, First, Last),
    between(First, Last, Word).

order_marker(Marker, Root, Side, Other) :-
    lower(Marker, Form),
    ordering_word(Form, Side),
    dep(Other, Relation, Marker),
    memberchk(Relation, [mark, case]),
    \+ time_at(Other, _),
    Other \== Root.

% "Six days after" and "within a week of" measure the distance too.
opening(Marker, Start, Length) :-
    Before is Marker-1,
    sentence_of(Marker, Sentence),
    details_in(Sentence, Details),
    (   member(Length, Details), Length = detail(_, _-Before, Start, length(_, _))
    ->  true
    ;   \+ time_at(Before, _),
        \+ ( dep(Head, advmod, Before), ( Head == Marker ; dep(Head, _, Marker) ) ),
        Start = Marker, Length = none
    ).

phrase_end(Head, End) :-
    extent(Head, _, Last),
    once(( between(0, 2, Back), End is Last-Back, \+ pos(End, punct) )).

dated_at(Start-End, Date, [swap(Start, End, Phrase)]) :-
    detail_said(Date, said(_, Phrase)).

clause_at(Root, Other, First-Last, Date, String) :-
    span_text(First, Last, Words),
    detail_said(Date, said(_, Phrase)),
    (   subject(Other, Pronoun), pos(Pronoun, pron), Pronoun == First, subject_text(Root, Subject)
    ->  Next is First+1, span_text(Next, Last, Rest),
        Parts = [Subject, " ", Rest]
    ;   ( subject(Other, _) ; between(First, Last, Verb), tag(Verb, 'VBD') )
    ->  Parts = [Words]
    ;   pos(Other, verb), subject_text(Root, Subject)
    ->  once(side_wording(gerund, Link)), Parts = [Subject, Link, Words]
    ;   once(side_wording(noun, Link)), Parts = [Words, Link]
    ),
    append(Parts, [" ", Phrase, "."], All),
    atomics_to_string(All, String).

subject(Verb, Subject) :-
    dep(Verb, Relation, Subject),
    memberchk(Relation, [nsubj, nsubj_pass]),
    !.

subject_text(Verb, Text) :-
    subject(Verb, Subject),
    extent(Subject, First, Last),
    span_text(First, Last, Text).

order_label(Earlier, Later, Length, Label, Step) :-
    maplist(date_value, [Earlier, Later], [From, To]),
    maplist(shown_words, [Earlier, Later], [One, Other]),
    (   surely_before(To, From), \+ ( Length \== none, From = interval(day, _, _, _) )
    ->  Label = contradiction, Step = step(is_before(Other, One), asserted, [])
    ;   surely_apart(From, To),        % a clock may have passed midnight
        (   Length == none
        ->  Label = entailment, Step = step(is_before(One, Other), asserted, [])
        ;   Length = detail(_, _, _, Claimed),
            Claimed = length(_, Time),
            span_offer(From, To, Time, Offer),
            relation(Offer, Claimed, Relation),
            relation_label(Relation, Label),
            One = span(A, B), Other = span(C, D),
            offer_step(offer(Relation, derived(span, [A-B, C-D], none, asked), Offer), Length, Step)
        )
    ).

date_value(detail(_, _, _, date(_, Time)), Value) :-
    likeliest_value(Time, Value).

relation_label(same,     entailment).
relation_label(narrower, entailment).
relation_label(clash,    contradiction).
relation_label(open,     unknown).

compared(Case, Root, Label, [step(Goal, asserted, [])], Trials) :-
    Case = case(_, _, Hyp),
    word_in(Hyp, Than),
    than_phrase(Than, First-Last, Direction, Scale, Other),
    phrase_end(Other, End),
    scale_values(Case, Scale, Direction, Values, Claimed),
    located(Case, Values, own_side(First-Last, Than-End), One-Own),
    exclude(==(One), Values, Rest),
    include(same_scale(One), Rest, Like),
    (   other_side(Root, Than, Other, From-To, Rival)
    ->  located(Case, Like, their_side(swap(From, To, Rival), First-Last, Than-End), Two-Theirs),
        Trials = [Own, Theirs]
    ;   Like = [Two],
        Trials = [Own]
    ),
    order_of(One, Two, Order),
    maplist(shown_words, [One, Two], [Mine, Yours]),
    ( Order == up -> Low-High = Yours-Mine ; Low-High = Mine-Yours ),
    ( detail_sort(One, date) -> Goal = is_before(Low, High) ; Goal = is_less(Low, High) ),
    ( Order == Claimed -> Label = entailment ; Label = contradiction ).

than_phrase(Than, First-Last, Direction, Scale, Other) :-
    lemma(Than, Lemma),
    than_word(Lemma),
    \+ quantity_word(Than),
    \+ time_at(Than, _),
    comparative(Than, First-Last, Direction, Scale),
    Before is First-1,
    \+ quantity_word(Before),
    \+ time_at(Before, _),
    dep(Other, _, Than),
    Other > Than,
    \+ quantity_of(Other, _).

% The Words after "than" could stand in the place of the subject.
other_side(Root, Than, Other, From-To, Words) :-
    subject(Root, Subject),
    Next is Than+1,
    \+ pos(Next, adp),
    \+ subject(Other, _),
    \+ time_at(Other, _),
    extent(Subject, From, To),
    phrase_end(Other, End),
    span_text(Next, End, Words).

% "Heavier", "more expensive", and the "fewer" of "fewer books".
comparative(Than, Word-Last, Direction, Scale) :-
    between(1, 6, Back),
    Word is Than-Back,
    lower(Word, Form),
    comparative_word(Form, Own, Measure),
    !,
    Next is Word+1,
    (   Measure == any, Next < Than, lower(Next, Adjective), graded_word(Adjective, Way, Scale)
    ->  Last = Next,
        ( Own == up -> Direction = Way ; opposite_way(Way, Direction) )
    ;   \+ ( Next < Than, Next =:= Than-1, pos(Next, adj) ),
        Last = Word, Direction = Own, Scale = Measure
    ).

opposite_way(up, down).
opposite_way(down, up).

scale_values(Case, Scale, Direction, Values, Claimed) :-
    (   Scale == date, values(Case, date, Values), Values = [_, _|_], Claimed = Direction
    ;   Scale == age, values(Case, date, Values), Values = [_, _|_],
        opposite_way(Direction, Claimed)
    ;   member(Sort, [quantity, length]),
        values(Case, Sort, All),
        include(on_scale(Scale), All, Values),
        Values = [_, _|_],
        ( Scale-Sort == speed-length -> opposite_way(Direction, Claimed) ; Claimed = Direction )
    ).

on_scale(any, _).
on_scale(Scale, detail(_, _, _, length(_, _))) :- memberchk(Scale, [length, speed]).
on_scale(Scale, detail(_, _, _, quantity(Quantity))) :-
    quantity_dimension(Quantity, Dimension),
    ( Scale == age -> Dimension == count ; functor(Dimension, Scale, _) ).

same_scale(detail(_, _, _, One), detail(_, _, _, Other)) :-
    relation(One, Other, _).

own_side(First-Last, Than-End, Value, [swap(First, Last, Put), swap(Than, End, "")]) :-
    detail_said(Value, said(Bare, Phrase)),
    (   lower(Last, Form), comparative_word(Form, _, date)
    ->  Put = Phrase
    ;   detail_sort(Value, date)
    ->  once(derivation_wording(birth, Born, _)),
        string_concat(Born, Phrase, Put)
    ;   Put = Bare
    ).

their_side(Subject, Comparative, Phrase, Value, [Subject|Edits]) :-
    own_side(Comparative, Phrase, Value, Edits).

order_of(detail(_, _, _, One), detail(_, _, _, Other), Order) :-
    (   lower_value(One, Other)
    ->  Order = down
    ;   lower_value(Other, One),
        Order = up
    ).

values(case(_, Sentences, _), Sort, Values) :-
    most_values(Most),
    findall(Detail,
            limit(Most, ( member(Sentence, Sentences),
                          details_in(Sentence, Details),
                          member(Detail, Details),
                          detail_sort(Detail, Sort),
                          \+ ( Detail = detail(_, _, _, date(Tie, _)), point_tie(Tie),
                               Tie \== within )
                        )),
            Values).

% The one value that fits the claim that Wording makes of it.
:- meta_predicate located(+, +, 2, -).
located(Case, Values, Wording, Value-Trial) :-
    findall(Each-Tried,
            ( member(Each, Values), call(Wording, Each, Claim), tried(Case, [], Claim, Tried) ),
            Trials),
    best_fit(Trials, Value-Trial),
    found_slot(Trial),
    entailed_share(Trial, Best),
    \+ ( member(Other-Rival, Trials), Other \== Value,
         entailed_share(Rival, Share), (1-Best) * 2 > 1-Share ).

tacte_proof:phrasing(is_before(One, Other), [One, " is before ", Other]).
tacte_proof:phrasing(either_way,
                     ["the model says the same of the opposite, so the text leaves it open"]).
tacte_proof:phrasing(both_in(Time), ["both are in ", Time, ", in no stated order"]).
tacte_proof:phrasing(is_less(One, Other), [One, " is less than ", Other]).
