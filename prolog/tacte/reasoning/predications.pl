:- module(tacte_predications,
          [ predication/4,
            implied_predication/4,
            copular_head/2,
            linking_verb/2,
            field_noun/1
          ]).

/** <module> The ways of saying that something is something

A predication gives a subject a kind, each a filler. Its source is clause(Word) when a verb group
asserts it, and `given` when the wording takes it for granted.
*/

:- use_module('../rule_sets').
:- use_module('../knowledge/shorthand').
:- use_module('../text').
:- use_module('../knowledge/place_mentions').
:- use_module('../temporal/ties').
:- use_module('../time/mentions').
:- use_module(dropping).
:- use_module(monotonicity).
:- use_module(names).
:- use_module(phrases).
:- use_module(function_words).

:- editable linking_verb/2, field_noun/1.

%!  linking_verb(?Verb, ?Whom) is nondet.
%   Its `subject` or `object` is what its complement, or its phrase with "as", says.
linking_verb(become/remain/reign, subject).
linking_verb(rank, object).
linking_verb(elect/appoint/crown/swear_in/reelect/employ, object).

%!  field_noun(?Noun) is nondet.
%   An adjective just before it may name a subject: a "French teacher" need not be French.
field_noun(teacher/professor/tutor/student/scholar/translator/interpreter/speaker).
field_noun(expert/specialist).
field_noun(history/literature/language/study/art/food/restaurant/correspondent).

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
    \+ dep(Head, case, _),
    \+ ( dep(Word, case, Case), \+ tag(Case, 'POS') ),
    once(( edge(Head, Relation, First), memberchk(Relation, [nsubj, csubj]) )),
    filler(First, Subjects),
    (   filler(Word, any(Members)), \+ ( member(Member, Members), Member \== Word, clausal(Member) )
    ->  Complement = any(Members)
    ;   Complement = all([Word])
    ),
    (   is_name(Word), describes(First)
    ->  Subject = Complement, Kind = Subjects
    ;   Subject = Subjects, Kind = Complement
    ;   nominal(Word), referential(Word), ( describes(First) ; is_name(First), is_name(Word) ),
        Subject = Complement, Kind = Subjects
    ).
predication(Word, given, Subject, Kind) :-
    apposition(Anchor, Word),
    nominal(Anchor), nominal(Word),
    \+ time_at(Word, _), \+ time_at(Anchor, _),
    filler(Word, Apposed),
    (   is_name(Word)
    ->  describes(Anchor),
        ( Apposed = all([_]) ; tag(Anchor, 'NNS') ),
        Subject = Apposed, Kind = all([Anchor])
    ;   describes(Word),
        ( is_name(Anchor) ; dep(Word, det, _), Apposed = all([_]), \+ dep(Anchor, conj, _) ),
        Subject = all([Anchor]), Kind = Apposed
    ->  true
    ).
predication(Word, given, all([Word]), all([Noun])) :-
    dep(Noun, nmod, Word),
    is_name(Word),
    apposed_name(Noun, Word).
predication(Word, given, Subject, all([Word])) :-
    titled(Word, Name),
    lemma(Word, Lemma),
    \+ ( atomic_list_concat([Bare|_], '.', Lemma), honorific(Bare) ),
    (   tag(Word, Tag), memberchk(Tag, ['NNS', 'NNPS'])
    ->  filler(Name, Subject)
    ;   Subject = all([Name])
    ).

describes(Word) :-
    \+ is_name(Word),
    pos(Word, Pos),
    (   memberchk(Pos, [noun, propn])
    ->  true
    ;   nucleus(Word, Noun), Noun \== Word
    ).

%!  implied_predication(+Word, -Source, -Subject, -Kind) is nondet.
%   The words at Word say this, and more.
implied_predication(Verb, clause(Verb), Subject, Kind) :-
    pos(Verb, verb),
    word_key(Verb, Key),
    linking_verb(Key, Whom),
    once(( edge(Verb, Relation, First), linked(Whom, Relation) )),
    dep(Verb, Attachment, Complement), Complement \== First,
    (   memberchk(Attachment, [xcomp, obj])
    ->  \+ pos(Complement, verb)
    ;   preposition(Complement, as)
    ),
    filler(First, Subject),
    filler(Complement, Kind).
implied_predication(Adjective, given, all([Noun]), all([Adjective])) :-
    pos(Adjective, adj),
    (   dep(Noun, amod, Adjective) ; dep(First, conj, Adjective), dep(Noun, amod, First) ),
    tag(Adjective, 'JJ'),
    lemma(Adjective, Lemma),
    \+ relative_adjective(Lemma), \+ privative_word(Adjective), \+ exclusive_word(Lemma),
    \+ determiner(Lemma, _),
    \+ ( demonym_of(Adjective, _), Next is Adjective+1, demonym_of(Next, _) ),  % "African American"
    \+ ( After is Adjective+1, lemma(After, Field), field_noun(Field) ),
    \+ ( premodifier(Noun, Other), Other < Adjective, privative_word(Other),
         \+ ( lower(Other, Form), past_marker(Form) ) ),
    \+ ( name_span(Noun, Start, _), Start =< Adjective ),
    ( referential(Noun) ; copular_head(Noun, _) ; dep(_, appos, Noun) ; titled(Noun, _) ),
    !.
implied_predication(Word, given, Subject, all([Noun])) :-
    dep(Noun, nmod, Word),
    preposition(Word, Preposition),
    memberchk(Preposition, [including, such_as]),
    tag(Noun, 'NNS'),
    filler(Word, Subject).
implied_predication(Noun, given, all(Members), all([Noun])) :-
    dep(First, conj, Noun),
    dep(Noun, amod, Other), lemma(Other, other),
    filler(First, all(Conjuncts)),
    append(Members, [Noun], Conjuncts).

linked(subject, nsubj).
linked(object, nsubj_pass).
linked(object, obj).
