:- module(tacte_predications, [predication/4, copular_head/2]).

/** <module> The ways of saying that something is something

A predication gives a subject a kind, each a filler. Its source is clause(Word) when a verb group
asserts it, and `given` when the wording takes it for granted.
*/

:- use_module('../text').
:- use_module('../../../ontology/function_words').
:- use_module(mentions/name_variants).
:- use_module(mentions/names).
:- use_module(phrases).
:- use_module(quantities).
:- use_module(ties/ties).
:- use_module(time/mentions).

%!  copular_head(+Word, -Head) is semidet.
%   Word is a complement of "be", and Head the conjunct that carries the verb and the subject.
copular_head(Word, Word) :-
    copular(Word),
    !.
copular_head(Word, Head) :-
    dep(Head, conj, Word),
    copular(Head),
    \+ pos(Word, verb),
    \+ dep(Word, nsubj, _),
    \+ time_adjunct(Word),
    \+ ( name_span(Head, _, Last), Word =< Last ),
    \+ filler(Head, any(_)).

%!  predication(+Word, -Source, -Subject, -Kind) is nondet.
%   The statement at Word says just this.
predication(Word, clause(Head), Subject, Kind) :-
    copular_head(Word, Head),
    \+ ( dep(Head, case, Bound), \+ quantity_word(Bound) ),
    \+ ( dep(Word, case, Case), \+ tag(Case, 'POS'), \+ quantity_word(Case) ),
    once(( edge(Head, Relation, First), memberchk(Relation, [nsubj, csubj]) )),
    filler(First, Subjects),
    (   filler(Word, any(Members)), \+ ( member(Member, Members), Member \== Word, clausal(Member) )
    ->  Complement = any(Members)
    ;   Complement = all([Word])
    ),
    (   is_name(Word), describes(First)
    ->  Subject = Complement, Kind = Subjects
    ;   Subject = Subjects, Kind = Complement
    ).
predication(Word, given, Subject, Kind) :-
    apposition(Anchor, Word),
    nominal(Anchor), nominal(Word),
    \+ time_at(Word, _), \+ time_at(Anchor, _),
    filler(Word, Apposed),
    (   is_name(Word), is_name(Anchor)
    ->  other_name(Anchor, Word),
        Subject = all([Anchor]), Kind = all([Word])
    ;   is_name(Word)
    ->  describes(Anchor),
        ( Apposed = all([_]) ; tag(Anchor, 'NNS') ),
        Subject = Apposed, Kind = all([Anchor])
    ;   describes(Word),
        ( is_name(Anchor) ; dep(Word, det, _), Apposed = all([_]), \+ dep(Anchor, conj, _) ),
        (   tag(Word, 'NNS'), dep(Anchor, conj, _) -> filler(Anchor, Subject)
        ;   Subject = all([Anchor])
        ),
        Kind = Apposed
    ->  true
    ).
predication(Word, given, all([Word]), all([Noun])) :-
    dep(Noun, nmod, Word),
    is_name(Word),
    apposed_name(Noun, Word).
predication(Word, given, Subject, all([Word])) :-
    titled(Word, Name),
    \+ ( lemma(Name, Suffix), privative(Suffix), Hyphen is Name-1, form(Hyphen, -) ),
    lemma(Word, Lemma),
    \+ ( atomic_list_concat([Bare|_], '.', Lemma), honorific(Bare) ),
    (   tag(Word, Tag), memberchk(Tag, ['NNS', 'NNPS'])
    ->  filler(Name, Subject)
    ;   Subject = all([Name])
    ).
predication(Noun, given, all(Examples), all([Noun])) :-     % "Arden, Polk and other banks"
    tag(Noun, 'NNS'), dep(First, conj, Noun), is_name(First),
    once(( dep(Noun, amod, Other), lemma(Other, Lemma), remainder_word(Lemma) )),
    filler(First, all(Members)), append(Examples, [Noun], Members), maplist(is_name, Examples),
    ( personal(Noun) -> true ; \+ ( member(Example, Examples), person_name(Example) ) ).
predication(Noun, given, all([Subject]), Kind) :-           % "A keen sailor, she set out"
    dep(Verb, Relation, Noun), memberchk(Relation, [dep, obl_npmod, advcl]),
    root(First, Verb), \+ clausal(Noun), describes(Noun), \+ time_at(Noun, _),
    extent(Noun, First, Last), \+ dep(Noun, case, _),
    ( dep(Noun, det, _) -> true ; personal(Noun) ),
    once(( dep(Verb, Role, Subject), memberchk(Role, [nsubj, nsubj_pass]) )),
    extent(Subject, Start, _), Comma is Start-1, form(Comma, ','), Last >= Comma-1,
    ( is_name(Subject) -> true ; pos(Subject, pron) ),
    filler(Noun, Kind).

other_name(Anchor, Name) :-
    ( name_variant(Anchor, Name, _) -> true ; loose_acronym(Anchor, Name) ).

describes(Word) :-
    \+ is_name(Word),
    pos(Word, Pos),
    (   memberchk(Pos, [noun, propn])
    ->  true
    ;   nucleus(Word, Noun), Noun \== Word
    ).
