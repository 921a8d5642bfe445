:- module(tacte_evidence,
          [ evidence_sentences/3,
            sentences_with/3,
            nearest_first/3,
            covered_share/3,
            affinity/3
          ]).

/** <module> Where a text speaks of what a hypothesis does */

:- use_module('../text').
:- use_module(alignment).

% The model reads this many words of a text at most. Its cost grows with their square.
most_words(260).
% A word that is more frequent says little about where to look.
most_occurrences(200).

%!  evidence_sentences(+Text, +Hyp, -Sentences) is det.
%   All of a short text. Of a long one, the sentences that share the rarest words with Hyp, and
%   then their neighbours, in order.
evidence_sentences(Text, Hyp, Sentences) :-
    memo(Hyp, chosen(Text, Hyp, Found)),
    Sentences = Found.

chosen(Text, Hyp, Sentences) :-
    most_words(Most),
    Beyond is Text+Most+1,
    (   \+ form(Beyond, _)
    ->  findall(Sentence, sentence(Text, Sentence, _), Sentences)
    ;   ranked(Text, Hyp, Ranked),
        findall(Near, ( limit(3, member(Best, Ranked)), beside(Best, Near) ), Context),
        findall(Best, limit(4, member(Best, Ranked)), Leading),
        Opening is Text+1,
        append([Leading, Context, Ranked, [Opening]], Wanted),
        list_to_set(Wanted, [First|Others]),
        size(First, Size),
        Room is Most-Size,
        fitting(Others, Room, Fitting),
        msort([First|Fitting], Sentences)
    ).

ranked(Text, Hyp, Sentences) :-
    claim_lemmas(Hyp, Lemmas),
    findall(Sentence-Weight,
            ( member(Lemma, Lemmas),
              sentences_with(Text, Lemma, Having),
              length(Having, Count),
              member(Sentence, Having),
              Weight is 1 / sqrt(Count)
            ),
            Weights),
    keysort(Weights, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Sum-Sentence, ( member(Sentence-Own, Groups), sum_list(Own, Sum) ), Sums),
    sort(1, @>=, Sums, Best),
    pairs_values(Best, Sentences).

beside(Sentence, Near) :-
    sentence(_, Sentence, Last),
    ( Word is Sentence-1 ; Word is Last+1 ),
    sentence_of(Word, Near).

size(Sentence, Size) :-
    sentence(_, Sentence, Last),
    Size is Last-Sentence+1.

fitting([], _, []).
fitting([Sentence|Sentences], Room, Fitting) :-
    size(Sentence, Size),
    (   Size =< Room
    ->  Left is Room-Size, Fitting = [Sentence|Rest]
    ;   Left = Room, Fitting = Rest
    ),
    fitting(Sentences, Left, Rest).

%!  sentences_with(+Text, +Lemma, -Sentences) is det.
%   The first sentences of Text that have Lemma, found through the index.
sentences_with(Text, Lemma, Sentences) :-
    most_occurrences(Most),
    findall(Sentence, ( limit(Most, lemma_in(Text, Lemma, Word)), sentence_of(Word, Sentence) ),
            All),
    sort(All, Sentences).

claim_lemmas(Hyp, Lemmas) :-
    findall(Lemma, ( word_in(Hyp, Word), content_word(Word, _, Lemma) ), All),
    sort(All, Lemmas).

%!  nearest_first(+Sentences, +Words, -Nearest) is det.
%   The Sentences, by how many of the hypothesis's Words they have.
nearest_first([Only], _, [Only]) :- !.
nearest_first(Sentences, Words, Nearest) :-
    findall(Share-Sentence,
            ( member(Sentence, Sentences), covered_share([Sentence], Words, Share) ),
            Weighed),
    sort(1, @>=, Weighed, Sorted),
    pairs_values(Sorted, Nearest).

%!  covered_share(+Sentences, +Words, -Share) is det.
%   The Share of the content words among Words that Sentences have, in some form.
covered_share(Sentences, Words, Share) :-
    stems(Words, Claimed),
    findall(Word,
            ( member(First, Sentences), sentence(_, First, Last), between(First, Last, Word) ),
            All),
    stems(All, Known),
    ord_intersection(Claimed, Known, Shared),
    length(Shared, Count),
    length(Claimed, Whole),
    Share is Count / max(1.0, Whole).

stems(Words, Stems) :-
    findall(Stem, ( member(Word, Words), content_word(Word, _, Lemma), stem(Lemma, Stem) ), All),
    sort(All, Stems).

%!  affinity(+Head, +Words, -Affinity) is det.
%   How near Head stands, in the text's tree, to the text's forms of the hypothesis's Words.
affinity(Head, Words, Affinity) :-
    stems(Words, Claimed),
    sentence_of(Head, First),
    sentence(_, First, Last),
    From is max(First, Head-60),
    To is min(Last, Head+60),
    findall(Stem-Nearness,
            ( between(From, To, Word),
              content_word(Word, _, Lemma),
              stem(Lemma, Stem),
              ord_memberchk(Stem, Claimed),
              nearness(Head, Word, Nearness)
            ),
            Found),
    sort(0, @>=, Found, Sorted),
    sort(1, @<, Sorted, Nearest),
    pairs_values(Nearest, Values),
    sum_list(Values, Affinity).

nearness(Head, Word, Nearness) :-
    tree_path(Head, Word, path(Up, _, Down)),
    append(Up, Down, Steps),
    foldl(add_step, Steps, 1, Distance),
    Nearness is 1 / sqrt(Distance).

add_step(Relation-_, Before, After) :-
    (   memberchk(Relation, [conj, advcl, parataxis, acl_relcl, acl])
    ->  After is Before+4
    ;   After is Before+1
    ).
