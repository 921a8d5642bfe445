:- module(tacte_lone_adjectives, [stands_alone/1, of_the_pair/3]).

/** <module> Adjectives that stand for a mention: "the latter", "the 29-year-old" */

:- use_module('../../../../ontology/reference_words').
:- use_module('../../text').
:- use_module('../grammar').
:- use_module('../phrases').
:- use_module(names).

%!  stands_alone(+Word) is semidet.
%   Word is an adjective with no noun, that takes up a mention: "the latter", "the 29-year-old".
stands_alone(Word) :-
    lower(Word, Form),
    once(( order_anaphor(Form, _)
         ; age_adjective(Form), dep(Word, _, Years), lemma(Years, Unit), age_unit(Unit) )),
    marked_by(Word, det, definite_article),
    dep(_, Relation, Word), \+ memberchk(Relation, [amod, compound]).

%!  of_the_pair(+Word, +Place, -Mention) is semidet.
%   Mention is the `first` or the `last` of the one pair that this sentence or the last has joined.
of_the_pair(Word, Place, Mention) :-
    sentence_of(Word, Sentence), Before is Sentence-1,
    (   sentence_of(Before, Start) -> true ; Start = Sentence ),
    (   findall(Pair, joined_pair(Start, Word, Pair), [Found|Others])
    ->  Others == [], Found = First-Last
    ;   findall(Name, ( between(Start, Sentence, Name), Name < Sentence, person_name(Name),
                        \+ dep(_, flat, Name), \+ dep(_, compound, Name) ),
                [First, Last])
    ),
    (   Place == first -> Mention = First ; Mention = Last ).

joined_pair(Start, Word, First-Last) :-
    between(Start, Word, First), nominal(First), \+ clausal(First), \+ stands_alone(First),
    filler(First, Joined), arg(1, Joined, [First, Last]), \+ dep(_, conj, First), Last < Word.
