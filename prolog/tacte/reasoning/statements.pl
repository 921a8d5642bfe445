:- module(tacte_statements,
          [ statement_in/2,
            predicate/2,
            role/3,
            frame/2,
            first_frame/2,
            clause_frame/2,
            respective/1,
            clause_roles/2,
            frame_status/3,
            frame_polarity/2,
            modal/2
          ]).

/** <module> Statements and their roles

A statement is known by its predicate's word. A reading of it is frame(Word, Source, Predicate,
Roles), where Roles are Label-Filler as in phrases.pl. The labels are `subject` (the logical one),
`object`, `recipient`, `kind` (for "be"), prep(P), `complement`, clause(Marker), `adverb` and
other(Relation). Source says whose factuality and tense the statement has: clause(Verb),
timeless(Verb) for its factuality alone, nominal(Noun), `given`, or assumed(Assumption). Another
source may be put in the past, as earlier(Source), or guessed at, as assumed(Assumption, Source).
*/

:- use_module('../proof').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../reader/verb_groups').
:- use_module('../reader/ties/ties').
:- use_module(dropping).
:- use_module('../reader/mentions/names').
:- use_module(event_nouns).
:- use_module('../reader/mentions/participants').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').
:- use_module(rewordings).
:- use_module('../../../ontology/function_words').

:- inlined frame_status/3.

%!  statement_in(+Doc, -Statement) is nondet.
%   The statements of Doc in order: verbs, "be", appositions, titles, life dates and event nouns.
statement_in(Doc, Statement) :-
    word_in(Doc, Statement),
    first_frame(Statement, _).

%!  first_frame(+Statement, -Frame) is semidet.
%   The plainest reading of Statement.
first_frame(Statement, Frame) :-
    (   frame(Statement, Found)
    ->  true
    ;   nominal_frame(Statement, Found)
    ->  true
    ),
    Frame = Found.

%!  predicate(+Statement, ?Lemma) is semidet.
%   A verb's lemma with its particle, `be`, or the verb of an event noun.
predicate(Statement, Lemma) :-
    first_frame(Statement, frame(_, _, Lemma, _)).

%!  role(+Statement, ?Role, -Word) is nondet.
%   Word fills Role. Each member of a conjunction does, and none of a disjunction.
role(Statement, Role, Word) :-
    first_frame(Statement, frame(_, _, _, Roles)),
    member(Role-Filler, Roles),
    Filler \= any(_),
    filler_member(Filler, Word).

%!  frame(+Statement, -Frame) is nondet.
%   The readings that say just what Statement says, the plainest first.
frame(Statement, Frame) :-
    memo(Statement, find_frame(Statement, Found)),
    Frame = Found.

find_frame(Statement, Frame) :-
    clause_frame(Statement, Plain),
    (   Frame = Plain
    ;   equivalent_frame(Plain, Frame)
    ).

%!  clause_frame(+Word, -Frame) is nondet.
%   The statement at Word, as it is worded.
clause_frame(Word, frame(Word, Source, Predicate, Roles)) :-
    worded(Word, Source, Predicate, Together),
    paired_in_order(Word, Together, Roles).

worded(Word, given, Verb, [Role-all([Person])]) :-
    life_event(Word, Verb, Person),
    !,
    (   Verb == bear -> Role = object ; Role = subject ).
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
    (   memberchk(Preposition, [in, at, on, near])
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
    \+ ( premodifier(Noun, Modifier), privative_word(Modifier) ),
    existence(Noun, fact),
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

% "Leeds-based", "state-owned", "cancer-causing"
compounded(Verb, Own, other(obl_npmod)-Filler, Label-Filler) :-
    !,
    (   memberchk(Verb, [base, bear, headquarter])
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

%!  clause_roles(+Word, -Roles) is det.
%   The dependents of the predicate at Word, with a passive turned active.
clause_roles(Word, Roles) :-
    findall(Label-Filler, clause_role(Word, Label, Filler), Found),
    (   dep(Word, obj, Object), edge(Word, nsubj_pass, _), \+ time_adjunct(Object)
    ->  (   lemma(Word, Lemma), ( Lemma == bear ; naming_verb(Lemma) ; linking_verb(Lemma, object) )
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
    ;   shared_dep(Word, Relation, Child),
        \+ repeats_dependent(Word, Relation, Child)
    ),
    \+ unspoken(Relation, Child),
    \+ ( Relation == conj, filler(Word, Fellows), filler_member(Fellows, Child) ),
    \+ ( Relation == advmod, tag(Child, 'WRB'), dep(_, Clause, Word),
         memberchk(Clause, [advcl, acl_relcl]) ),
    \+ ( Relation == advmod, Them is Child-1, lower(Them, them),     % "five of them seriously"
         dep(Some, nmod, Them), \+ dep(Word, _, Some) ),
    role_label(Relation, Child, Label),
    filler(Child, Filler).
clause_role(Word, prep(in), all([Place])) :-
    dep(Place, acl_relcl, Word),
    dep(Word, advmod, Where),
    lemma(Where, where).

repeats_dependent(Word, Relation, Child) :-
    (   dep(First, conj, Child), edge(Word, Relation, First)
    ;   dep(Child, acl_relcl, Word), dep(Word, advmod, Adverb), tag(Adverb, 'WRB')
    ;   dep(Word, Relation, Pronoun), tag(Pronoun, Tag), memberchk(Tag, ['WP', 'WDT'])
    ;   dep(Word, Relation, _), memberchk(Relation, [nsubj, nsubj_pass, obj])
    ),
    !.

role_label(Relation, _, Label) :- core_label(Relation, Label), !.
role_label(xcomp, Child, prep(as)) :- \+ clausal(Child), !.
role_label(Relation, _, complement) :- memberchk(Relation, [xcomp, ccomp]), !.
role_label(advcl, Child, clause(Marker)) :-
    !,
    marker(Child, Marker).
role_label(Relation, Child, prep(Preposition)) :-
    Relation \== conj,
    preposition(Child, Preposition),
    !.
role_label(Relation, _, other(Relation)).

core_label(nsubj,      subject).
core_label(csubj,      subject).
core_label(obl_agent,  subject).
core_label(obj,        object).
core_label(nsubj_pass, object).
core_label(csubj_pass, object).
core_label(iobj,       recipient).
core_label(advmod,     adverb).

%!  respective(+Statement) is semidet.
%   With "respectively", each clause_frame/2 of Statement is only one of the things that it says.
respective(Statement) :-
    says_respectively(Statement),
    once(( worded(Statement, _, _, Together), lanes(Together, _) )).

says_respectively(Word) :-
    sentence_of(Word, Sentence),
    once(( lemma(Adverb, respectively), sentence_of(Adverb, Sentence) )).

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

%!  frame_status(+Frame, ?Polarity, ?Mode) is semidet.
%   Whether the statement is asserted or denied, and in what mode; see factuality/3.
frame_status(frame(_, given, _, _), pos, fact).
frame_status(frame(_, assumed(Assumption), _, _), pos, fact) :-
    assume(Assumption).
frame_status(frame(Word, assumed(Assumption, Source), Predicate, Roles), Polarity, Mode) :-
    frame_status(frame(Word, Source, Predicate, Roles), Polarity, Mode),
    assume(Assumption).
frame_status(frame(Word, earlier(Source), Predicate, Roles), pos, fact) :-
    frame_status(frame(Word, Source, Predicate, Roles), pos, Mode),
    (   Mode = attributed(Report, fact) -> assume(true_report(Report)) ; Mode == fact ).
frame_status(frame(_, nominal(Noun), _, _), Polarity, Mode) :-
    factuality(Noun, Polarity, Mode).
frame_status(frame(Word, timeless(Head), Predicate, Roles), Polarity, Mode) :-
    frame_status(frame(Word, clause(Head), Predicate, Roles), Polarity, Mode).
frame_status(frame(Word, clause(Head), _, _), Polarity, Mode) :-
    factuality(Head, Own, Mode),
    (   Word \== Head, dep(Word, advmod, Not), lemma(Not, not)
    ->  Own == pos, Polarity = neg
    ;   Word \== Head, Own == neg
    ->  fail                            % "not a singer but a dancer"
    ;   Polarity = Own
    ).

%!  frame_polarity(+Frame, ?Polarity) is semidet.
%   The polarity alone, with no step and no assumption.
frame_polarity(Frame, Polarity) :-
    findall(Found, once(frame_status(Frame, Found, _)), [Polarity]).

%!  modal(+Word, -Modals) is det.
%   The modal verbs of the clause, each replaced by its class.
modal(Word, Classes) :-
    (   verb_group(Word, _, _, _, Modals) -> true ; Modals = [] ),
    maplist(class_of_modal, Modals, Found),
    Classes = Found.

class_of_modal(Modal, Class) :-
    (   modal_class(Modal, Found) -> Class = Found ; Class = Modal ).
