:- module(tacte_features, [pair_features/4]).

/** <module> What the linear model sees of a pair

A feature is Name-Value. One whose value would be 0 is left out.
*/

:- use_module(alignment).
:- use_module(structure).
:- use_module('../reader/factuality/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../text').

%!  pair_features(+Text, +Hyp, +Gaps, -Features) is det.
%   The Features of a pair in which the rules found these kinds of gap.
pair_features(Text, Hyp, Gaps, Features) :-
    word_links(Text, Hyp, Links),
    exclude(unmatched, Links, Matched),
    completeness(Links, Completeness),
    findall(Name-Value,
            ( (   word_feature(Links, Name, Value)
              ;   Name = completeness, Value = Completeness
              ;   (   layout_feature(Links, Matched, Name, Full)
                  ;   structure_feature(Hyp, Links, Matched, Name, Full)
                  ),
                  Value is Full*Completeness
              ;   meaning_feature(Text, Hyp, Links, Name), Value = 1
              ;   bare_denial(Text, Hyp, Links, Gaps), Name = bare_denial, Value = 1
              ;   length_feature(Text, Links, Name, Value)
              ;   member(Gap, Gaps), Name = gap(Gap), Value = 1
              ),
              Value =\= 0
            ),
            All),
    sort(1, @<, All, Features).

unmatched(link(_, _, none, _)).

% How the text joins the matched words matters less with each thing that it never mentions.
completeness(Links, Completeness) :-
    findall(Class, ( member(link(_, Class, none, _), Links), Class \== verb ), Missing),
    length(Missing, Count),
    Completeness is 1 / (1.0+Count).

word_feature(Links, matched(How), Share) :-
    member(How, [same, spelling, meaning, reference]),
    findall(Word, member(link(Word, _, How, _), Links), Words),
    share(Words, Links, Share).
word_feature(Links, missing(Class), Value) :-
    findall(Kind, member(link(_, Kind, none, _), Links), Classes),
    msort(Classes, Sorted),
    clumped(Sorted, Counts),
    member(Class-Count, Counts),
    Value is sqrt(Count).
word_feature(Links, missing(whole_name), 1) :-
    member(link(Word, name, none, _), Links),
    \+ dep(_, compound, Word),
    \+ ( dep(Word, compound, Part), member(link(Part, name, _, [_|_]), Links) ).
word_feature(Links, missing(Role), 1) :-
    member(link(Word, _, none, _), Links),
    (   root(_, Word)
    ->  Role = predicate
    ;   dep(Head, Relation, Word),
        root(_, Head),
        relation_role(Relation, Role)
    ).
word_feature(Links, missing_word(Lemma), 1) :-
    member(link(Word, Class, none, _), Links),
    memberchk(Class, [noun, verb, modifier]),
    lemma(Word, Lemma).
word_feature(Links, matched(Class), 1) :-
    member(link(_, Class, _, [_|_]), Links),
    memberchk(Class, [number, time]).

relation_role(nsubj,      subject).
relation_role(nsubj_pass, subject).
relation_role(obj,        object).
relation_role(obl,        object).
relation_role(obl_agent,  object).
relation_role(nmod,       object).

share(Part, Whole, Share) :-
    length(Part, Count),
    length(Whole, All),
    Share is Count / max(1.0, All).

layout_feature(_, Matched, one_sentence, Share) :-
    findall(Sentence-Word,
            ( member(link(Word, _, _, Others), Matched),
              member(Other, Others),
              sentence_of(Other, Sentence)
            ),
            Found),
    sort(Found, Distinct),
    pairs_keys(Distinct, Sentences),
    clumped(Sentences, Counts),
    sort(2, @>=, Counts, [_-Most|_]),
    length(Matched, All),
    Share is Most / float(All).
layout_feature(Links, Matched, window(Size), Share) :-
    findall(Other-Word,
            ( member(link(Word, _, _, Others), Matched), member(Other, Others) ),
            Found),
    keysort(Found, InOrder),
    member(Size, [5, 12, 25]),
    fullest_window(InOrder, Size, 0, Most),
    length(Links, All),
    Share is Most / max(1.0, All).
layout_feature(_, Matched, Name, Value) :-
    neighbour_offsets(Matched, Offsets),
    Offsets = [_|_],
    (   Name = neighbours(Kind),
        member(Kind, [adjacent, reversed, far]),
        include(offset_is(Kind), Offsets, Chosen),
        share(Chosen, Offsets, Value)
    ;   Name = widest_jump,
        max_member(Widest-_, Offsets),
        Value is log(1+min(Widest, 60)) / 2
    ).

fullest_window([], _, Most, Most).
fullest_window([Start-Word|Later], Size, Before, Most) :-
    End is Start+Size,
    words_up_to(Later, End, Words),
    sort([Word|Words], Distinct),
    length(Distinct, Count),
    After is max(Before, Count),
    fullest_window(Later, Size, After, Most).

words_up_to([Place-Word|Later], End, [Word|Words]) :-
    Place =< End,
    !,
    words_up_to(Later, End, Words).
words_up_to(_, _, []).

% For each two successive words, Distance-Offset of their nearest matches in the text.
neighbour_offsets([link(_, _, _, Others), Next|Links], [Nearest|Offsets]) :-
    !,
    Next = link(_, _, _, Later),
    findall(Distance-Offset,
            ( member(One, Others), member(Two, Later), Offset is Two-One, Distance is abs(Offset) ),
            Found),
    min_member(Nearest, Found),
    neighbour_offsets([Next|Links], Offsets).
neighbour_offsets(_, []).

offset_is(adjacent, _-Offset) :- between(0, 2, Offset).
offset_is(reversed, _-Offset) :- Offset < 0.
offset_is(far, Distance-_) :- Distance > 10.

length_feature(_, Links, hypothesis_length, Value) :-
    length(Links, Count),
    Value is log(1+min(Count, 25)) - 2.
length_feature(Text, _, text_length, Value) :-
    findall(Last, sentence(Text, _, Last), Ends),
    last(Ends, End),
    Value is log(max(8, min(End-Text, 150))) - 3.5.

meaning_feature(_, Hyp, Links, Name) :-
    root(Sentence, Root),
    document_of(Sentence, Hyp),
    factuality(Root, Polarity, Mode),
    (   memberchk(link(Root, _, _, Others), Links),
        findall(Own-Kind,
                ( member(Other, Others), factuality(Other, Own, How), mode_kind(How, Kind) ),
                Found),
        Found = [_-First|_]
    ->  (   \+ memberchk(Polarity-_, Found),
            Name = other_polarity
        ;   mode_kind(Mode, Claimed),
            \+ memberchk(_-Claimed, Found),
            Name = text_mode(First)
        )
    ;   Polarity == neg,
        Name = negation_unmatched
    ).
meaning_feature(Text, Hyp, _, Name) :-
    word_in(Hyp, Word),
    lemma(Word, Lemma),
    marker(Lemma, Kind),
    \+ ( marker(Like, Kind), lemma_in(Text, Like, _) ),
    Name = only_in_hypothesis(Kind).
meaning_feature(Text, Hyp, Links, denial_in_text) :-
    \+ ( marker(Denial, denial), lemma_in(Hyp, Denial, _) ),
    once(( marker(Lemma, denial),
           lemma_in(Text, Lemma, Word),
           ( dep(Near, _, Word) ; dep(Word, _, Near) ),
           member(link(_, _, _, Others), Links),
           memberchk(Near, Others)
         )).
meaning_feature(Text, Hyp, Links, opposite_word) :-
    once(( member(link(Word, _, How, _), Links),
           How \== same,
           lemma(Word, Lemma),
           opposite(_, Lemma, Opposite),
           lemma_in(Text, Opposite, _),
           \+ lemma_in(Hyp, Opposite, _)
         )).
meaning_feature(_, _, Links, replaced(Class)) :-
    member(link(Word, Class, none, _), Links),
    once(( dep(Head, Relation, Word),
           memberchk(link(Head, _, _, Heads), Links),
           member(OtherHead, Heads),
           dep(OtherHead, Relation, Other),
           pos(Word, Pos),
           pos(Other, Pos),
           \+ ( member(link(_, _, _, Others), Links), memberchk(Other, Others) )
         )).
meaning_feature(_, Hyp, _, hypothesis_is(Kind)) :-
    once(( sentence(Hyp, Sentence, _), root(Sentence, Root) )),
    (   dep(Root, cop, _)
    ->  Kind = copular
    ;   dep(Root, aux_pass, _)
    ->  Kind = passive
    ).

% Nothing in the text could give the hypothesis's denial.
bare_denial(Text, Hyp, Links, Gaps) :-
    once(meaning_feature(Text, Hyp, Links, only_in_hypothesis(denial))),
    \+ memberchk(polarity, Gaps),
    \+ meaning_feature(Text, Hyp, Links, opposite_word).

mode_kind(Mode, Kind) :-
    (   memberchk(Mode, [fact, generic, attributed(_, fact)])
    ->  Kind = fact
    ;   memberchk(Mode, [future, planned, attributed(_, future)])
    ->  Kind = future
    ;   Mode == unclear
    ->  Kind = unclear
    ;   Kind = doubted
    ).

marker(not,     denial).
marker(no,      denial).
marker(never,   denial).
marker(without, denial).
marker(deny,    denial).
marker(refuse,  denial).
marker(fail,    denial).
marker(reject,  denial).
marker(only,    limit).
marker(solely,  limit).
marker(exclusively, limit).
marker(all,     universal).
marker(every,   universal).
marker(always,  universal).
marker(can,     hedge).
marker(may,     hedge).
marker(some,    hedge).
marker(will,    future).
