:- module(tacte_predications,
          [ predication/4,
            implied_predication/4,
            copular_head/2,
            spoken_of/1,
            linking_verb/2,
            field_noun/1,
            tenure_noun/1,
            leaving_verb/2
          ]).

/** <module> The ways of saying that something is something

A predication gives a subject a kind, each a filler. Its source is clause(Word) when a verb group
asserts it, and `given` when the wording takes it for granted.
*/

:- use_module('../rule_sets').
:- use_module('../shorthand').
:- use_module('../text').
:- use_module(mentions/place_mentions).
:- use_module(ties/ties).
:- use_module(time/mentions).
:- use_module('../proof').
:- use_module(factuality/factuality).
:- use_module('../theories/words/lexicon').
:- use_module('../reasoning/dropping').
:- use_module('../reasoning/monotonicity').
:- use_module(mentions/names).
:- use_module(phrases).
:- use_module('../../../ontology/function_words').

:- editable linking_verb/2, field_noun/1, tenure_noun/1, leaving_verb/2.

%!  linking_verb(?Verb, ?Whom) is nondet.
%   Its `subject` or `object` is what its complement, or its phrase with "as", says.
linking_verb(become/remain/reign, subject).
linking_verb(rank, object).
linking_verb(elect/appoint/crown/swear_in/reelect/employ, object).

%!  field_noun(?Noun) is nondet.
%   An adjective just before it may name a subject: a "French teacher" need not be French.
field_noun(teacher/professor/tutor/student/scholar/translator/interpreter/speaker).
field_noun(expert/specialist/shepherd/bulldog/horn).
field_noun(history/literature/language/study/art/food/restaurant/correspondent).

%!  tenure_noun(?Noun) is nondet.
%   "Her Noun as mayor" says that she has been mayor.
tenure_noun(position/post/job/term/tenure/career/capacity/experience/stint/year/time).

%!  leaving_verb(?Verb, ?Relation) is nondet.
%   Its dependent of this Relation was, until then, what the phrase with "as" says.
leaving_verb(resign/retire/quit/step_down/stand_down/abdicate, nsubj).
leaving_verb(fire/sack/dismiss/oust/depose/remove/replace/succeed, nsubj_pass).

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

%!  spoken_of(+Noun) is semidet.
%   There is such a thing, by the text's word or by that of someone whom it reports.
spoken_of(Noun) :-
    existence(Noun, Mode),
    (   Mode == fact -> true ; Mode = attributed(_, fact) ).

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
    (   Key == name
    ->  Whom = object, dep(Verb, _, Post), Post > Verb, \+ is_name(Post), personal(Post),
        \+ dep(Post, det, _)
    ;   linking_verb(Key, Whom)
    ),
    once(( edge(Verb, Relation, First), linked(Whom, Relation) )),
    dep(Verb, Attachment, Complement), Complement \== First,
    (   memberchk(Attachment, [xcomp, obj])
    ->  \+ pos(Complement, verb)
    ;   preposition(Complement, as)
    ),
    filler(First, Subject),
    filler(Complement, Kind).
implied_predication(Noun, Source, all([Holder]), Kind) :-
    pos(Noun, Pos), memberchk(Pos, [noun, propn]),
    dep(Head, Relation, Noun),
    described_by(Relation, Head, Noun, Holder, Source),
    \+ time_at(Noun, _),
    (   Relation == conj -> Kind = all([Noun]) ; filler(Noun, Kind) ).
implied_predication(Name, assumed(so_called(Noun, Name)), all([Name]), all([Noun])) :-
    dep(Noun, compound, Name),
    named_in_front(Noun, Name),
    spoken_of(Noun).
implied_predication(Adjective, given, all([Noun]), all([Adjective])) :-
    pos(Adjective, adj),
    (   dep(Noun, amod, Adjective) ; dep(First, conj, Adjective), dep(Noun, amod, First) ),
    tag(Adjective, 'JJ'),
    lemma(Adjective, Lemma),
    \+ relative_adjective(Lemma), \+ privative_word(Adjective), \+ exclusive_word(Lemma),
    \+ determiner(Lemma, _),
    \+ ( demonym_of(Adjective, _), Next is Adjective+1, demonym_of(Next, _) ),  % "African American"
    \+ ( After is Adjective+1, lemma(After, Field),
         (   field_noun(Field)
         ;   After < Noun, atomic_list_concat([Lemma, Field], '_', Compound),
             known_word(noun, Compound)                         % "a German shepherd breeder"
         ) ),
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

% described_by(+Relation, +Head, +Noun, -Holder, -Source)
% "A keen sailor, she crossed the Atlantic"
described_by(Relation, Verb, Noun, Subject, given) :-
    memberchk(Relation, [dep, obl_npmod, advcl]),
    sentence_of(Noun, First), lemma(First, Opening), memberchk(Opening, [a, an, the, one]),
    root(_, Verb), \+ clausal(Noun), \+ is_name(Noun),
    extent(Noun, First, Last),
    once(( dep(Verb, Role, Subject), memberchk(Role, [nsubj, nsubj_pass]) )),
    extent(Subject, Start, _), Comma is Start-1, form(Comma, ','), Last >= Comma-1,
    ( is_name(Subject) -> true ; pos(Subject, pron) ).
% "resigned as mayor", "as mayor, she opened it", "her term as mayor"
described_by(Relation, Head, Noun, Holder, Source) :-
    memberchk(Relation, [obl, nmod]),
    preposition(Noun, as),
    personal(Noun), \+ is_name(Noun),
    word_key(Head, Key),
    (   tenure_noun(Key)
    ->  dep(Head, nmod_poss, Holder), spoken_of(Head), Source = earlier(given)
    ;   leaving_verb(Key, Role), edge(Head, Role, Holder)
    ->  Source = earlier(clause(Head))
    ;   memberchk(Key, [succeed, replace])
    ->  (   edge(Head, obj, Holder), Source = earlier(clause(Head))
        ;   edge(Head, nsubj, Holder), Source = clause(Head)
        )
    ;   sentence_of(Noun, First), lemma(First, as), dep(Noun, case, First),
        dep(Head, Role, Holder), memberchk(Role, [nsubj, nsubj_pass]),
        factuality(Head, pos, fact),
        Source = clause(Head)
    ).
% "an heir to a fortune and founder of Corin", where the parser joins the founder to the fortune
described_by(Relation, Head, Noun, Holder, Source) :-
    memberchk(Relation, [conj, appos]),
    tag(Noun, Tag), memberchk(Tag, ['NN', 'NNP']),
    \+ is_name(Noun), personal(Noun), \+ personal(Head),
    \+ ( dep(Noun, det, Article), lemma(Article, a), Relation == conj ),
    \+ dep(Noun, nmod_poss, _), \+ dep(Noun, case, _), \+ dep(Noun, appos, _),
    \+ ( dep(Noun, cc, Link), \+ lemma(Link, and) ),
    description_above(Head, First),
    once(predication(First, Source, all([Holder]), _)),
    personal(First).

description_above(Word, First) :-
    dep(Above, Relation, Word),
    memberchk(Relation, [nmod, conj, appos]),
    (   personal(Above), \+ is_name(Above), ( copular(Above) ; dep(_, appos, Above) )
    ->  First = Above
    ;   description_above(Above, First)
    ).

tacte_proof:phrasing(so_called(Noun, Name), [own(Name), " is the name of that ", word(Noun)]).

linked(subject, nsubj).
linked(object, nsubj_pass).
linked(object, obj).
