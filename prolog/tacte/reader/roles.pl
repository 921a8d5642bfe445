:- module(tacte_roles, [frame/2, predicate/2, role/3, statement_in/2, says_respectively/1]).

/** <module> Statements and their roles, as they are worded

A statement is known by its predicate's word. Its frame is frame(Word, Source, Predicate, Roles),
where Roles are Label-Filler as in phrases.pl. The labels are `subject` (the logical one), `object`,
`recipient`, `kind` (for "be"), prep(P), `complement`, clause(Marker), `adverb` and other(Relation).
Source is clause(Verb) for the word whose tense and factuality it has, or `given`.
*/

:- use_module('../text').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/change_words', [change_direction/2]).
:- use_module('../../../ontology/factuality').
:- use_module('../../../ontology/figure_words').
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/licences').
:- use_module('../../../ontology/occasions').
:- use_module('../../../ontology/rewording_words').
:- use_module('../../../ontology/wordnet', [wordnet_may_be/2]).
:- use_module('../../../ontology/name_forms', [naming_verb/1]).
:- use_module('../../../ontology/grammar_words').
:- use_module('../../../ontology/clause_words', [two_way_verb/2]).
:- use_module(grammar).
:- use_module(mentions/names).
:- use_module(phrases).
:- use_module(predications).
:- use_module(ties/ages, [age_predicate/1, statement_age/3]).
:- use_module(ties/ties).
:- use_module(time/mentions).
:- use_module(verb_groups).

%!  statement_in(+Doc, -Statement) is nondet.
%   The statements of Doc in order: verbs, "be", appositions, titles and life dates.
statement_in(Doc, Statement) :-
    word_in(Doc, Statement),
    once(frame(Statement, _)).

%!  predicate(+Statement, ?Lemma) is semidet.
%   A verb's lemma with its particle, or `be`.
predicate(Statement, Lemma) :-
    once(frame(Statement, frame(_, _, Own, _))),
    Lemma = Own.

%!  role(+Statement, ?Role, -Word) is nondet.
%   Word fills Role. Each member of a conjunction does, and none of a disjunction.
role(Statement, Role, Word) :-
    once(frame(Statement, frame(_, _, _, Roles))),
    member(Role-Filler, Roles),
    Filler \= any(_),
    filler_member(Filler, Word).

%!  frame(+Statement, -Frame) is nondet.
%   What the words at Statement say. With "respectively" they say several things.
frame(Word, Frame) :-
    memo(Word, find_frame(Word, Found)),
    Frame = Found.

find_frame(Word, frame(Word, Source, Predicate, Roles)) :-
    worded(Word, Source, Predicate, Together),
    paired_in_order(Word, Together, Roles).

worded(Word, given, Verb, [Role-all([Person])]) :-
    life_event(Word, Verb, Person),
    !,
    (   Verb == bear -> Role = object ; Role = subject ).
worded(Word, clause(Word), be_aged, [subject-Subject|Others]) :-
    age_predicate(Word),
    once(edge(Word, nsubj, First)),
    !,
    filler(First, Subject),
    copular_roles(Word, Word, Own),
    findall(clause(to)-all([Aim]), ( dep(Word, xcomp, Aim), verb_group(Aim, infinitive, _, _, _) ),
            Aims),
    findall(Label-Filler, occasion_of_age(Word, Label, Filler), Occasions),
    append([Own, Aims, Occasions], Others).
worded(Word, Source, be, [kind-Kind, subject-Subject|Others]) :-
    predication(Word, Source, Subject, Kind),
    (   Source = clause(Head)
    ->  copular_roles(Head, Word, Others)
    ;   Others = []
    ).
worded(Word, clause(Word), Predicate, [Label-Subject, prep(Preposition)-Places|Others]) :-
    copular(Word),
    dep(Word, case, Case), \+ tag(Case, 'POS'),
    \+ time_adjunct(Word),
    preposition(Word, Preposition),
    once(edge(Word, nsubj, First)),
    filler(First, Subject),
    (   filler(Word, any(Members)) -> Places = any(Members) ; Places = all([Word]) ),
    copular_roles(Word, Word, Others),
    (   site_preposition(Preposition)
    ->  Predicate = locate, Label = object
    ;   Predicate = be, Label = subject
    ).
worded(Word, clause(Word), occur, [subject-Subject|Others]) :-
    copular(Word),
    time_adjunct(Word),
    once(edge(Word, nsubj, First)),
    filler(First, Subject),
    copular_roles(Word, Word, Others).
worded(Word, given, Verb, [Label-all([Noun])|Others]) :-
    pos(Word, verb),
    dep(Noun, amod, Word),
    \+ ( name_span(Noun, First, _), First =< Word ),
    \+ ( premodifier(Noun, Modifier), lower(Modifier, Form),
         ( privative(Form) ; adjective_mode(Form, _) ) ),
    word_key(Word, Verb),
    phrase_parts(Word, Parts),
    (   tag(Word, 'VBG') -> Label = subject ; Label = object ),
    maplist(compounded(Verb, Label), Parts, Others).
worded(Word, clause(Word), Predicate, Roles) :-
    (   pos(Word, verb) ; pos(Word, aux), \+ ( dep(_, Relation, Word), unspoken(Relation, Word) ) ),
    \+ dep(_, amod, Word), \+ dep(_, case, Word), \+ dep(_, compound, Word),
    \+ is_name(Word),
    word_key(Word, Predicate),
    clause_roles(Word, Roles).

% "Was 76 at her death", "was eight when he was crowned"
occasion_of_age(Word, Label, Filler) :-
    phrase_parts(Word, Parts), member(Label-Filler, Parts), once(filler_member(Filler, Member)),
    statement_age(Word, _-Last, _), Member > Last,
    ( Label = prep(_) ; Label == clause, dep(Member, advmod, When), tag(When, 'WRB') ).

% "Leeds-based", "state-owned", "cancer-causing"
compounded(Verb, Own, other(obl_npmod)-Filler, Label-Filler) :-
    !,
    (   located_verb(Verb), Own == object, Filler = all([Place]), is_name(Place)
    ->  Label = prep(in)
    ;   Own == subject -> Label = object ; Label = subject
    ).
compounded(_, _, Part, Part).

% What follows the complement belongs to its phrase.
copular_roles(Head, Word, Roles) :-
    phrase_parts(Head, Parts),
    clause_roles(Head, All),
    exclude(not_of_the_clause(Head, Word, Parts), All, Roles).

not_of_the_clause(Head, Word, Parts, Label-Filler) :-
    (   Label == subject
    ->  true
    ;   once(filler_member(Filler, Member)),
        (   member(_-Part, Parts), filler_member(Part, Member)
        ;   Label = other(Relation), memberchk(Relation, [amod, compound, nmod, nmod_desc, flat])
        ;   Label == other(conj), copular_head(Member, Head)
        ;   name_span(Head, First, Last), between(First, Last, Member)
        ;   nucleus(Head, Member)
        ;   Word \== Head, Label == adverb, Member > Head
        )
    ).

% The dependents of the predicate at Word, with a passive turned active.
clause_roles(Word, Roles) :-
    findall(Label-Filler, clause_role(Word, Label, Filler), Found),
    (   dep(Word, obj, Object), edge(Word, nsubj_pass, _), \+ time_adjunct(Object)
    ->  (   lemma(Word, Lemma),
            ( happens_once(Lemma, object) ; naming_verb(Lemma) ; linking_verb(Lemma, object) )
        ->  maplist(called(Object), Found, Roles)
        ;   maplist(receiving(Word), Found, Roles)
        )
    ;   lemma(Word, Lemma), linking_verb(Lemma, subject), dep(Word, obj, Object)
    ->  maplist(called(Object), Found, Roles)
    ;   Roles = Found
    ).

% "She was elected mayor"
called(Object, object-Filler, prep(as)-Filler) :-
    filler_member(Filler, Object),
    !.
called(_, Role, Role).

% "She was awarded a prize"
receiving(Verb, object-Filler, recipient-Filler) :-
    once(filler_member(Filler, Word)),
    edge(Verb, nsubj_pass, Word),
    !.
receiving(_, Role, Role).

clause_role(Word, Label, Filler) :-
    (   dep(Word, Relation, Child)
    ;   dep(Word, Link, Particle), memberchk(Link, [advmod, compound_prt]),
        \+ time_adjunct(Particle), unspoken(Link, Particle),
        dep(Particle, Relation, Child)                  % "broke away from the party"
    ;   shared_dep(Word, Relation, Shared),
        \+ repeats_dependent(Word, Relation, Shared),
        ( suited_noun(Word, Shared, Noun) -> Child = Noun ; Child = Shared )
    ),
    \+ unspoken(Relation, Child),
    \+ ( Relation == conj, filler(Word, Fellows), filler_member(Fellows, Child) ),
    \+ ( Relation == advmod, tag(Child, 'WRB'), dep(_, Clause, Word),
         memberchk(Clause, [advcl, acl_relcl]) ),
    role_label(Relation, Child, Label),
    filler(Child, Filler).
clause_role(Word, prep(in), all([Place])) :-
    dep(Place, acl_relcl, Word),
    marked_by(Word, advmod, place_relative).

% In "a film about a boxer directed by Ada", she did not direct the boxer.
suited_noun(Verb, Nearest, Noun) :-
    dep(Nearest, acl, Verb), lemma(Verb, Lemma), suits(Lemma, Class),
    \+ of_class(Nearest, Class),
    above(Nearest, Noun), of_class(Noun, Class).

above(Word, Upper) :-
    dep(Next, Relation, Word), memberchk(Relation, [nmod, acl, obj, obl, obl_agent]),
    ( Upper = Next ; above(Next, Upper) ).

of_class(Word, Class) :-
    (   is_name(Word)
    ->  ( person_name(Word) -> Class == person ; Class \== person, \+ name_kind(Word, place) )
    ;   pos(Word, noun), word_key(Word, Noun), noun_class(Noun, Class)
    ).

repeats_dependent(Word, Relation, Child) :-
    (   dep(First, conj, Child), edge(Word, Relation, First)
    ;   dep(Child, acl_relcl, Word), dep(Word, advmod, Adverb), tag(Adverb, 'WRB')
    ;   dep(Word, Relation, Pronoun), tag(Pronoun, Tag), memberchk(Tag, ['WP', 'WDT'])
    ;   dep(Word, Relation, _), memberchk(Relation, [nsubj, nsubj_pass, obj])
    ),
    !.

role_label(obl_agent, Child, prep(by)) :-
    (   \+ agent(Child)
    ;   dep(Verb, _, Child), lexeme(Verb, Lexeme),
        ( sorting_verb(Lexeme), \+ ( ( tag(Child, 'NNS') ; dep(Child, det, _) ), personal(Child) )
        ; change_direction(Lexeme, _), dep(Child, nummod, _)   % "was cut by forty engineers"
        ; placing_verb(Lexeme)
        ; tag(Child, 'NN'), \+ dep(Child, det, _), \+ personal(Child), word_key(Child, Means),
          noun_field(Means, phenomenon), verb_field(Lexeme, Field), mindful_field(Field) )
    ),
    !.
role_label(Relation, _, Label) :- core_label(Relation, Label), !.
role_label(xcomp, Child, prep(as)) :- \+ clausal(Child), !.
role_label(xcomp, Child, Label) :-
    dep(Verb, xcomp, Child), lemma(Verb, Lemma), two_way_verb(Lemma, Form),
    verb_group(Child, Form, _, _, _),
    !,
    ( Form == infinitive -> Label = clause(to) ; Label = other(xcomp) ).
role_label(Relation, _, complement) :- memberchk(Relation, [xcomp, ccomp]), !.
role_label(advcl, Child, clause(Marker)) :-
    !,
    marker(Child, Marker).
role_label(Relation, Child, prep(Preposition)) :-
    Relation \== conj,
    preposition(Child, Preposition),
    !.
role_label(Relation, _, other(Relation)).

% "By the window", "by age" and "by car" name no doer.
agent(Word) :-
    nucleus(Word, Noun),
    \+ ( lemma(Noun, Unit), margin_unit(Unit) ),
    (   pos(Noun, noun), \+ is_name(Noun), word_key(Noun, Key), noun_field(Key, Field)
    ->  (   agent_field(Field) -> true ; Field == artifact, fills_as(Key, instrument) ),
        \+ ( \+ memberchk(Field, [person, organization, group]), landmark_kind(Kind),
             wordnet_may_be(Key, Kind) ),
        \+ ( tag(Noun, 'NN'), \+ dep(Noun, det, _), \+ dep(Noun, nmod_poss, _),
             \+ fills_as(Key, mishap),
             memberchk(Field, [artifact, communication, work, event, act, possession]) )
    ;   \+ time_at(Noun, _), \+ pos(Noun, num),
        \+ ( dep(Noun, det, _), lower(Noun, Key), noun_field(Key, time) )   % "the Closing Date"
    ),
    !.

core_label(nsubj,      subject).
core_label(csubj,      subject).
core_label(obl_agent,  subject).
core_label(obj,        object).
core_label(nsubj_pass, object).
core_label(csubj_pass, object).
core_label(iobj,       recipient).
core_label(advmod,     adverb).

%!  says_respectively(+Word) is semidet.
%   The sentence of Word pairs its lists in order.
says_respectively(Word) :-
    sentence_of(Word, Sentence),
    once(( grammar_word(pairing, Lemma), lemma(Adverb, Lemma), sentence_of(Adverb, Sentence) )).

lanes(Roles, Count) :-
    member(_-Filler, Roles),
    arg(1, Filler, Words),
    length(Words, Count),
    Count > 1.

paired_in_order(Word, Together, Roles) :-
    (   lanes(Together, Count), says_respectively(Word)
    ->  between(1, Count, Lane),
        maplist(in_lane(Count, Lane), Together, Roles)
    ;   Roles = Together
    ).

in_lane(Count, Lane, Label-Filler, Label-all([Word])) :-
    arg(1, Filler, Words),
    (   Words = [Word]
    ->  true
    ;   length(Words, Count), nth1(Lane, Words, Word)
    ).
