:- module(tacte_head_counts,
          [ head_count_frame/2,
            toll_frame/2,
            counts_people/1,
            counts_staff/2,
            elided_noun/2
          ]).

/** <module> Numbers of people that name no people: tolls, populations and "12 others" */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../reader/mentions/place_mentions').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').

:- inlined elided_noun/2.

%!  head_count_frame(+Frame, -Other) is nondet.
%   To cause deaths is to kill, and to have so many inhabitants is to have that population.
head_count_frame(frame(Word, Source, Verb, Roles), frame(Word, Source, kill, All)) :-
    takes_life(Verb, Label, Nouns),
    selectchk(Label-all([Toll]), Roles, Others),
    nucleus(Toll, Noun), lemma(Noun, Lemma), memberchk(Lemma, Nouns),
    phrase_parts(Noun, Parts),
    (   member(Owner-Victims, Parts), memberchk(Owner, [owner, prep(of)])
    ->  \+ ( filler_member(Victims, Own), pos(Own, pron) ),     % "took his own life"
        once(( filler_member(Victims, Victim), nucleus(Victim, Who), personal(Who) )),
        All = [object-Victims|Others]
    ;   quantity_of(Toll, _),
        All = [object-all([Toll])|Others]
    ).
head_count_frame(frame(Word, Source, have, Roles),
                 frame(Word, Source, relation(population), All)) :-
    selectchk(object-all([People]), Roles, Rest),
    inhabitants(People),
    selectchk(subject-Place, Rest, Others),
    All = [subject-all([People]), object-Place|Others].
head_count_frame(frame(Word, Source, live, Roles),
                 frame(Word, Source, relation(population), All)) :-
    selectchk(subject-all([People]), Roles, Rest),
    lemma(People, people), quantity_of(People, _), phrase_parts(People, []),
    selectchk(prep(in)-all([Place]), Rest, Others),
    is_name(Place),
    All = [subject-all([People]), object-all([Place])|Others].
head_count_frame(frame(Word, Source, Verb, Roles),
                 frame(Word, Source, relation(workforce), All)) :-
    memberchk(Verb, [have, employ]),
    selectchk(object-all([Staff]), Roles, Rest),
    employees(Staff), phrase_parts(Staff, []),
    selectchk(subject-Firm, Rest, Others),
    All = [subject-all([Staff]), object-Firm|Others].

employees(Word) :-
    quantity_of(Word, _),
    dep(Verb, obj, Word), lemma(Verb, Lemma), lemma(Word, Noun),
    memberchk(Lemma-Noun, [have-employee, employ-employee, employ-people, employ-person]),
    !.

takes_life(cause,  object,   [death, fatality]).
takes_life(result, prep(in), [death, fatality]).
takes_life(lead,   prep(to), [death, fatality]).
takes_life(claim,  object,   [life]).
takes_life(cost,   object,   [life]).
takes_life(take,   object,   [life]).

inhabitants(Word) :-
    lemma(Word, Noun), memberchk(Noun, [inhabitant, resident]),
    quantity_of(Word, _),
    ( dep(Verb, obj, Word), lemma(Verb, have) ; dep(Word, nmod_poss, _) ),
    !.

%!  toll_frame(+Word, -Frame) is nondet.
%   "The death toll from the flood rose to 30" says that 30 died in it, and "Norland's 2 million
%   people" gives its population.
toll_frame(Toll, frame(Verb, clause(Verb), die, [subject-all([Number])|Causes])) :-
    lemma(Toll, toll),
    toll_number(Toll, Verb, Number),
    phrase_parts(Toll, Parts),
    findall(prep(in)-Cause,
            ( member(prep(Marker)-Cause, Parts), memberchk(Marker, [from, in, of]) ),
            Causes).
toll_frame(People, frame(People, given, relation(population),
                         [subject-all([People]), object-all([Place])])) :-
    quantity_of(People, _),
    lemma(People, Noun), memberchk(Noun, [people, inhabitant, resident]),
    dep(People, nmod_poss, Place),
    ( place_of(Place, _) -> true ; lower(Place, its) ).
toll_frame(People, frame(People, given, relation(population),
                         [subject-all([People]), object-all([Place])])) :-
    quantity_of(People, _),                                     % "a town of 9,000 people"
    lemma(People, Noun), memberchk(Noun, [people, inhabitant, resident]),
    dep(Place, nmod, People), preposition(People, of),
    lemma(Place, Kind), memberchk(Kind, [village, town, city, country, nation]),
    spoken_of(Place).
toll_frame(Staff, frame(Staff, given, Verb, [subject-all([Firm]), object-all([Number])])) :-
    lemma(Staff, Noun), memberchk(Noun, [workforce, staff]),
    dep(Staff, nmod, Number), preposition(Number, of), quantity_of(Number, _),
    dep(Staff, nmod_poss, Firm),
    member(Verb, [have, employ]).

%!  counts_staff(+Number, +Noun) is semidet.
%   Number is the size of a workforce, and Noun a word for those in it.
counts_staff(Number, Noun) :-
    lemma(Noun, Lemma), memberchk(Lemma, [employee, worker, people]),
    dep(Staff, nmod, Number), lemma(Staff, Body), memberchk(Body, [workforce, staff]),
    !.

toll_number(Toll, Verb, Number) :-
    dep(Toll, compound, Death), lemma(Death, death),
    dep(Verb, nsubj, Toll),
    dep(Verb, Relation, Number),
    quantity_of(Number, _),
    lemma(Verb, Lemma),
    (   Relation == obj
    ->  memberchk(Lemma, [reach, hit])
    ;   preposition(Number, Marker), memberchk(Marker, [to, at])
    ).

%!  counts_people(+Word) is semidet.
%   Word is a number of people, though it is no noun for them.
counts_people(Word) :-
    quantity_of(Word, _),
    lemma(Word, Noun),
    (   memberchk(Noun, [death, fatality, life])
    ->  dep(Verb, _, Word), lemma(Verb, Lemma), takes_life(Lemma, _, Nouns), memberchk(Noun, Nouns)
    ;   bare_number(Word)
    ->  dep(Head, _, Word),
        (   lemma(Head, Group), memberchk(Group, [population, crowd, audience, workforce])
        ;   dep(Head, nsubj, Subject),
            ( lemma(Subject, population), Head = Word ; toll_number(Subject, _, Word) )
        ;   lemma(Head, Verb), memberchk(Verb, [kill, die, injure, wound, arrest]),
            \+ counted_before(Word, _)
        )
    ;   inhabitants(Word)
    ;   employees(Word)
    ),
    !.

%!  elided_noun(+Number, -Noun) is semidet.
%   Number counts more of the earlier Noun, as in "killed three soldiers and wounded five".
elided_noun(Number, Noun) :-
    quantity_of(Number, _),
    bare_number(Number),
    dep(_, Relation, Number), memberchk(Relation, [obj, nsubj, nsubj_pass]),
    counted_before(Number, Noun),
    assume(counts_more(Number, Noun)).

tacte_proof:phrasing(counts_more(Number, Noun), [own(Number), " counts ", word(Noun), " too"]).

bare_number(Word) :-
    quantity_of(Word, Quantity), quantity_dimension(Quantity, count),
    ( pos(Word, num) ; lower(Word, others) ),
    nucleus(Word, Word),
    !.

counted_before(Number, Noun) :-
    sentence_of(Number, First),
    Last is Number-1,
    aggregate_all(max(Word),
                  ( between(First, Last, Word), pos(Word, noun), quantity_of(Word, Quantity),
                    quantity_dimension(Quantity, count), \+ bare_number(Word),
                    dep(_, Relation, Word), memberchk(Relation, [obj, nsubj, nsubj_pass]) ),
                  Noun).
