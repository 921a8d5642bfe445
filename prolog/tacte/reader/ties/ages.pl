:- module(tacte_ages, [age_predicate/1, statement_age/3, passing_age/3]).

/** <module> Ages

The words decide what an age says, since parsers often err inside one. An age is years(Youngest,
Oldest), and a Span is First-Last.
*/

:- use_module('../../../../ontology/age_words').
:- use_module('../../../../ontology/courses').
:- use_module('../../../../ontology/detail_words', [age_range/3]).
:- use_module('../../../../ontology/reference_words', [personal_pronoun/2]).
:- use_module('../quantities').
:- use_module('../../text').
:- use_module('../../theories/words/lexicon').
:- use_module('../mentions/names').
:- use_module('../mentions/participants').
:- use_module('../mentions/pronouns').
:- use_module('../time/mentions').
:- use_module('../verb_groups', [tense_of/2]).
:- use_module(words).

%!  age_predicate(+Word) is semidet.
%   Word heads the complement of "be", which is an age.
age_predicate(Word) :-
    dep(Word, cop, _),
    ages(Word, Ages),
    memberchk(age(predicate(Word), _, _), Ages).

%!  statement_age(+Word, -Span, -Age) is semidet.
%   The statement at Word tells what its subject is or did at this Age.
statement_age(Word, Span, Age) :-
    ages(Word, Ages),
    ( memberchk(age(predicate(Word), Span, Age), Ages) -> true
    ; memberchk(age(adjunct(Word), Span, Age), Ages) ).

%!  passing_age(+Word, -Span, -Age) is semidet.
%   The Age of whom Word names is told in passing: "Ada, 34,", "a 67-year-old man", "the teenager".
passing_age(Word, Span, Age) :-
    pos(Word, Pos), memberchk(Pos, [noun, propn, adj, num]),
    ages(Word, Ages),
    memberchk(age(noun(Word), Span, Age), Ages).

ages(Word, Ages) :-
    sentence_of(Word, Sentence),
    memo(Sentence, sentence_ages(Sentence, Found)),
    Ages = Found.

sentence_ages(Sentence, Ages) :-
    sentence(_, Sentence, End),
    findall(Age, ( between(Sentence, End, Word), may_give_an_age(Word),
                   once(( figure(Word, Figure), age(Figure, Age) )) ),
            Ages).

may_give_an_age(Word) :-
    (   pos(Word, num) ; lower(Word, Form), age_range(Form, _, _)
    ;   Before is Word-1, ( pos(Before, num) ; lower(Before, -) )
    ;   dep(Word, nummod, _)
    ),
    !.

% figure(Kind, Span, Age): a `number`, one that is `spelled` out as an age, or a `noun`.
figure(Word, figure(Kind, First-Last, Age)) :-
    Compared is Word-2, \+ ( lower(Compared, Form), age_comparative(Form, _) ),
    quantity_of(Word, quantity(amount(Bound, Value, _), _, _, First-Close)),
    integer(Value), between(1, 125, Value),
    bounded(Bound, Value, Age),
    once(( between(First, Close, Number), pos(Number, num), Next is Number+1, \+ pos(Next, num),
           \+ ( lower(Next, -), After is Next+1, pos(After, num) ) )),
    (   age_closing(Words), follows(Number, Words, End)
    ->  Kind-Last = spelled-End
    ;   Word == Number, Close == Number, Kind-Last = number-Number
    ).
figure(Word, figure(number, Word-Word, years(Years, Years))) :-         % "at age 76"
    \+ quantity_of(Word, _), dep(Noun, nummod, Word), Noun =:= Word-1, lower(Noun, Age),
    age_opening([Age], at), form(Word, Form), atom_number(Form, Years), integer(Years).
figure(Word, figure(months, Word-Last, years(Years, Years))) :-         % "18 months old"
    pos(Word, num), infant_age_closing(Words, InAYear), follows(Word, Words, Last),
    between(Word, Last, Number),
    quantity_of(Number, quantity(amount(plain, Count, _), _, _, _)), integer(Count),
    Years is Count // InAYear.
figure(Word, figure(months, Aged-Last, years(Years, Years))) :-         % "aged 14 months"
    Aged is Word-1, lower(Aged, Form), age_opening([Form], at), Last is Word+1, lower(Last, Units),
    infant_age_closing([Units, _], InAYear), member(Number, [Word, Last]),
    quantity_of(Number, quantity(amount(plain, Count, _), _, _, _)), integer(Count),
    Years is Count // InAYear.
figure(Word, figure(spelled, First-Word, Age)) :-      % "younger than 60"
    First is Word-2, lower(First, Form), age_comparative(Form, Side),
    quantity_of(Word, quantity(amount(_, Value, _), _, _, _)), pos(Word, num), integer(Value),
    ( Side == before -> bounded(more_than, Value, Age) ; bounded(less_than, Value, Age) ).
figure(Word, figure(Kind, First-Word, years(Youngest, Oldest))) :-
    lower(Word, Form), age_range(Form, Low, High),
    Before is Word-1,
    (   tag(Word, 'NN')
    ->  Kind = noun, Youngest-Oldest = Low-High,
        ( dep(Word, det, Before) -> First = Before ; First = Word )
    ;   (   ( lower(Before, -) -> Part is Before-1 ; Part = Before ),
            lower(Part, Phase), decade_part(Phase, From, To)
        ->  Owner is Part-1, Youngest is Low+From, Oldest is min(High, Low+To)
        ;   Owner = Before, Youngest-Oldest = Low-High
        ),
        tag(Owner, 'PRP$'), First is Owner-1, pos(First, adp),
        Kind = phrase
    ).

bounded(Bound, Age, years(Age, Age)) :- memberchk(Bound, [plain, exactly]).
bounded(at_least, Age, years(Age, inf)).
bounded(more_than, Age, years(Older, inf)) :- Older is Age+1.
bounded(at_most, Age, years(0, Age)).
bounded(less_than, Age, years(0, Younger)) :- Younger is Age-1.

age(figure(months, Span, Age), age(noun(Child), Span, Age)) :-
    !,      % it is only implied, since whole years say less than months do
    Span = _-Last,
    (   dep(Last, cop, _)
    ->  edge(Last, nsubj, Child), root(_, Last), \+ dep(Last, advmod, _), \+ dep(Last, aux, _),
        tense_of(Last, present)
    ;   modified(Span, Child) -> true
    ;   Span = First-_, \+ pos(First, num) -> person_before(First, Child)
    ;   dep(Child, amod, Last)
    ).
age(figure(Kind, Start-Last, Own), age(Use, First-Last, Age)) :-
    filled(Start, Opening), Before is Opening-1,
    (   lemma(Before, Verb), age_turn(Verb), Pronoun is Before-1, pronoun_kind(Pronoun, _),
        First is Pronoun-1, lower(First, Marker), age_clause(Marker, Tie),
        complete(Kind, Last), host(First-Last, Host), bears(Host, Pronoun)
    ->  tied(Tie, Own, Age), Use = adjunct(Host)
    ;   dep(Head, cop, Copula), between(Opening, Last, Head),
        ( Copula == Before ; Copula < Opening, age_opening(Words, at),
          precedes(Opening, Words, Next), Copula =:= Next-1 ),
        complete(Kind, Last),
        ( Kind == number -> edge(Head, nsubj, Subject), has_an_age(Subject), \+ partitive(Head)
        ; true ),
        ( Kind == noun -> \+ ( dep(Head, amod, _) ; dep(Head, compound, _) ) ; true )
    ->  First is Copula+1, Age = Own, Use = predicate(Head)
    ;   Kind == number, lower(Before, At), age_preposition(At, spelled), Who is Before-1,
        tag(Who, 'WP'), complete(Kind, Last), person_before(Who, Person)    % "who at 83 still"
    ->  First = Before, Age = Own, Use = noun(Person)
    ;   opened(Kind, Opening, First, Tie), complete(Kind, Last)
    ->  tied(Tie, Own, Age),
        (   Tie == at, \+ pos(First, adp), \+ pos(First, sconj), person_before(First, Person)
        ->  Use = noun(Person)
        ;   Kind == phrase, person_before(First, Person), \+ dep(_, obj, Person),
            \+ dep(_, xcomp, Person)
        ->  Use = noun(Person)
        ;   host(First-Last, Host), Use = adjunct(Host)
        )
    ;   Age = Own,
        (   Kind == noun -> Use = noun(Last), First = Start
        ;   Kind == spelled, modified(Start-Last, Noun) -> Use = noun(Noun), First = Start
        ;   Kind == number, of_phrase(Last), Noun is Before-1, dep(Noun, det, _), is_person(Noun),
            \+ tag(Noun, 'NNS'), lemma(Noun, Lemma), aged_noun(Lemma), complete(Kind, Last)
        ->  Use = noun(Noun), First = Start         % "a widow of 84"
        ;   lower(Before, Open), After is Last+1, lower(After, Close),
            (   memberchk(Open-Close, [','-',', ','-'.', '('-')']) -> true
            ;   Open == (','), Opening < Start, pos(After, cconj)       % ", now 23 and a nurse,"
            ),
            First = Opening, person_before(First, Person), Use = noun(Person)
        )
    ).

filled(Word, First) :-
    Before is Word-1,
    (   lower(Before, Form), age_filler(Form) -> First = Before ; First = Word ).

opened(Kind, Word, First, Tie) :-
    (   memberchk(Kind, [number, spelled]),
        aggregate_all(min(Start, Own), ( age_opening(Words, Own), precedes(Word, Words, Start) ),
                      min(First, Tie))
    ->  true
    ;   Before is Word-1, Tie = at,
        (   lower(Before, Marker), age_clause(Marker, at) -> First = Before
        ;   Kind == phrase -> First = Word
        ;   lower(Before, Form), First = Before,
            (   Kind == number      % "At 23, she won"
            ->  age_preposition(Form, spelled), at_an_age(Before, Word)
            ;   age_preposition(Form, Kind)
            )
        )
    ).

% "At 23, she won", "she died at 91"
at_an_age(Preposition, Word) :-
    ( lower(Word, Filler), age_filler(Filler) -> Number is Word+1 ; Number = Word ),
    (   sentence_of(Preposition, Preposition)
    ->  Comma is Number+1, lower(Comma, ','), root(Preposition, Verb)
    ;   host(Number-Number, Verb), verb_name(Verb, Name), stage_verb(Name), \+ time_at(Number, _),
        quantity_of(Number, quantity(amount(_, Years, _), _, _, _)), Years > 12
    ),
    once(( edge(Verb, nsubj, Who) ; edge(Verb, nsubj_pass, Who) )), is_person(Who).

% Nothing follows that the number might count.
complete(Kind, Last) :-
    Next is Last+1,
    \+ ( pos(Next, Pos), memberchk(Pos, [noun, propn, num, sym]), sentence_of(Last, Sentence),
         sentence_of(Next, Sentence), ( Kind \== phrase ; Pos == num ) ),
    \+ ( pos(Next, Link), memberchk(Link, [cconj, adp]), Second is Next+1, pos(Second, num),
         \+ time_at(Second, _) ).

tied(at, Age, Age).
tied(before, years(Age, _), years(0, Younger)) :- Younger is Age-1.
tied(by, years(_, Age), years(0, Age)).
tied(after, years(Age, _), years(Age, inf)).

% The clause that the Span modifies.
host(First-Last, Host) :-
    span_head(First, Last, Top),
    clause_above(Top, Above),
    (   Above > Last, After is Last+1, lower(After, ','), Before is First-1, \+ pos(Before, punct),
        sentence_of(First, Sentence), sentence_of(Before, Sentence), clause_above(Before, Inner),
        Inner < First
    ->  Host = Inner            % "Ada, who died in 2010 aged 95, was"
    ;   Host = Above
    ),
    \+ between(First, Last, Host).

clause_above(Word, Clause) :-
    dep(Head, _, Word),
    (   predicate_word(Head) -> Clause = Head ; clause_above(Head, Clause) ).

bears(Clause, Pronoun) :-
    once(( edge(Clause, nsubj, Subject) ; edge(Clause, nsubj_pass, Subject) )),
    referent(Subject, Person), referent(Pronoun, Person).

person_before(Word, Person) :-
    Before is Word-1,
    (   pos(Before, punct) -> Last is Before-1 ; Last = Before ),
    (   dep(Head, _, Last), name_span(Head, First, End), between(First, End, Last)
    ->  Person = Head
    ;   Person = Last
    ),
    \+ time_at(Last, _), \+ pos(Person, pron), may_be_a_person(Person),
    \+ ( dep(Relative, nmod, Person), of_phrase(Person), is_person(Relative) ).

% A name that the recognizer missed is a person's when "he" or "she" takes it up.
has_an_age(Word) :-
    (   may_be_a_person(Word)
    ;   pos(Word, noun), lemma(Word, Noun), noun_field(Noun, animal)
    ;   pos(Word, pron), lower(Word, Form), personal_pronoun(Form, speaker)
    ;   sentence_lemma(Word, Pronoun, _), pos(Pronoun, pron), is_person(Pronoun),
        ( referent(Pronoun, Word) -> true ; \+ dep(Word, det, _), \+ antecedent(Pronoun, _) )
    ),
    !.

% The recognizer misses many a given name.
may_be_a_person(Word) :-
    (   is_person(Word) -> true
    ;   is_name(Word), name_span(Word, First, Last), Last-First =< 1, \+ dep(Word, det, _),
        dep(_, nsubj, Word),
        \+ ( name_kind(Word, place), \+ ( First < Last, Comma is Last+1, lower(Comma, ',') ) ),
        once(( member(Part, [Last, First]), lower(Part, Noun),
               ( gender_of(Noun, _) ; \+ known_word(noun, Noun) ) ))
    ).

is_person(Word) :-
    (   pronoun_kind(Word, Kind) -> memberchk(Kind, [male, female])
    ;   is_name(Word) -> person_name(Word)
    ;   pos(Word, noun), lemma(Word, Noun), noun_class(Noun, person)
    ).

modified(First-Last, Noun) :-
    span_head(First, Last, Top),
    (   dep(Head, Relation, Top), Head > Last, memberchk(Relation, [amod, compound, nmod])
    ->  ( dep(Whole, compound, Head), Whole > Head -> Noun = Whole ; Noun = Head )
    ;   dep(Top, det, _), ( dep(Person, appos, Top), Person < Top -> Noun = Person ; Noun = Top )
    ).

follows(Word, Forms, Last) :-
    foldl([Form, Before, Next]>>( Next is Before+1, lower(Next, Form) ), Forms, Word, Last).

precedes(Word, Forms, First) :-
    length(Forms, Length), First is Word-Length, Before is First-1,
    follows(Before, Forms, _).

% "One of the jurors" is no age.
partitive(Number) :-
    dep(Number, nmod, Whole), tag(Whole, Tag), memberchk(Tag, ['NNS', 'NNPS', 'PRP']), !.
