:- module(tacte_running_on, [running_on/2, past_a_semicolon/2]).

/** <module> A supposition, a fiction, a condition or an allegation that outlasts its sentence */

:- use_module('../../text').
:- use_module('../factuality/doubts').
:- use_module('../factuality/frames').
:- use_module('../factuality/operators').
:- use_module('../verb_groups').
:- use_module(labels).
:- use_module(links).
:- use_module('../../../../ontology/discourse').
:- use_module('../../../../ontology/factuality').
:- use_module('../../../../ontology/reversals').

% So many sentences after its opening, a scope is taken to have closed.
reach(8).

%!  running_on(+Root, -Mode) is semidet.
%   The sentence of Root continues what an earlier one opened, and so has this Mode.
running_on(Root, Mode) :-
    reach(Reach),
    open_scope(Root, Reach, [Root], Scope),
    scope_mode(Scope, Mode),
    !.

%!  past_a_semicolon(+Clause, -Mode) is semidet.
%   The same, for a Clause that continues one before a semicolon in its own sentence.
past_a_semicolon(Clause, Mode) :-
    ( dep(Earlier, parataxis, Clause) ; dep(Earlier, conj, Clause) ; dep(Clause, ccomp, Earlier) ),
    Earlier < Clause, semicolon_between(Earlier, Clause),
    memo(Earlier, opens(Earlier, Scope)), fits(Scope, Clause), scope_mode(Scope, Mode),
    !.

% open_scope(+Root, +Reach, +Since, -Scope): Scope opens before Root, and all of Since continue it.
open_scope(Root, Reach, Since, Scope) :-
    Reach > 0,
    previous_sentence(Root, Sentence),
    root(Sentence, Earlier),
    (   memo(Earlier, opens(Earlier, Scope)),
        forall(member(Later, Since), continues(Scope, Later))
    ;   \+ ( block_of(Root, Block), Block > Earlier ),
        Less is Reach-1,
        open_scope(Earlier, Less, [Earlier|Since], Scope)
    ).

scope_mode(supposition, fictional).
scope_mode(fiction(_), fictional).
scope_mode(condition(_), conditional).
scope_mode(possibility(_), possible).
scope_mode(allegation(_), claimed).
scope_mode(allegations, claimed).
scope_mode(lead_in(Mode), Mode).

opens(Root, _) :-
    block_of(Root, Block),
    block(Block, _, Kind),
    memberchk(Kind, [heading, label, cell]),
    !,
    fail.
opens(Root, lead_in(Mode)) :-
    leads_in(Root, Mode).
opens(Root, supposition) :-
    sentence_of(Root, First),
    once((   ( Start = First ; past_an_address(First, Start) ),
             phrase_from(supposing_phrase, Start, _), \+ dep(_, compound, Start)
         ;   announces(Root, supposition_noun)
         ;   Root == First, tag(Root, 'VB'), dep(Root, ccomp, _),                % "Say they lose."
             lower(Root, Verb), atom_concat(Verb, '_that', Phrase), supposing_phrase(Phrase)
         ;   word_of_class(supposing_verb, Root), dep(Root, ccomp, _), tense_of(Root, present),
             subject_of(Root, Model), word_of_class(modelling_noun, Model)
         ;   fiction_frame(Root, Work), Work < Root, word_of_class(supposition_noun, Work)
         )).
opens(Root, fiction(Tense)) :-
    (   fiction_frame(Root, Work), Work < Root
    ->  tense_of(Root, Tense)
    ;   dep(Root, ccomp, Content),
        effect(Root, that, fictional, _)
    ->  tense_of(Content, Tense)
    ).
opens(Root, condition(Tense)) :-
    ( Clause = Root ; dep(Root, ccomp, Clause) ),
    has_condition(Clause),
    tense_of(Clause, Tense),
    Tense \== past.
opens(Root, condition(future)) :-
    word_of_class(contingent_word, Root),
    subject_of(Root, Plan),
    word_of_class(arrangement_noun, Plan).
opens(Root, possibility(Root)) :-
    verb_group(Root, _, _, _, [Modal]),
    modal_mode(Modal, Mode),
    memberchk(Mode, [possible, conditional]),
    dep(Root, obj, _).
opens(Root, allegation(Content)) :-
    alleged(Root, Content).
opens(Root, allegations) :-
    (   announces(Root, alleging_word)
    ;   \+ dep(Root, ccomp, _), \+ dep(Root, xcomp, _),     % "The suit alleges a scheme."
        subject_of(Root, Subject), tense_of(Root, present),
        (   pos(Root, verb), pos(Subject, noun), word_of_class(alleging_word, Subject),
            \+ word_of_class(procedure_word, Root), \+ dep(Subject, acl, _)
        ;   doubtful(Subject), word_of_class(statement_noun, Subject), \+ dep(Subject, acl, _),
            \+ dep(Root, obj, _), \+ dep(Root, cop, _)
        )
    ).

% "Ada, suppose ...", "So, suppose ..."
past_an_address(First, Start) :-
    once(( between(1, 3, Step), Comma is First+Step, form(Comma, ',') )),
    Start is Comma+1.

% Root's sentence presents a noun of Class, and leaves its content to the next.
announces(Root, Class) :-
    (   Noun = Root
    ;   once(( member(Verbs, [listing_verb, narrating_verb, announcing_verb]),
               word_of_class(Verbs, Root)
             ; dep(Root, cop, _)
             )),
        dep(Root, Relation, Noun),
        memberchk(Relation, [obj, nsubj])
    ),
    pos(Noun, noun),
    word_of_class(Class, Noun),
    \+ ( dep(Noun, Link, _), memberchk(Link, [acl, acl_relcl]) ),
    \+ ( dep(Noun, nmod, _), dep(Root, cop, _) ),
    \+ ( dep(Root, cop, _), dep(Noun, compound, _), \+ dep(Noun, det, _) ),     % "Expense claims"
    !.

alleged(Root, Content) :-
    (   dep(Root, Relation, Content),
        memberchk(Relation, [ccomp, xcomp, advcl]),
        frame(Relation, Root, Content, Frame),
        effect(Root, Frame, Effect, _),
        (   word_of_class(alleging_word, Root)
        ;   Effect == reports, subject_of(Root, Source), doubtful(Source)
        )
    ;   Content = Root,
        dep(Root, Relation, Sign),
        (   Relation == advmod, word_of_class(alleging_word, Sign)
        ;   Relation == obl, marked(Sign, source), doubtful(Sign)
        ;   comment_clause(Root, Sign), word_of_class(alleging_word, Sign)
        )
    ;   subject_of(Root, Noun),         % "Legend has it that", "The story goes that"
        doubtful(Noun),
        dep(Root, ccomp, Content)
    ),
    !.

continues(Scope, Root) :-
    sentence_of(Root, First),
    \+ phrase_from(reality_phrase, First, _),
    \+ phrase_from(new_topic_phrase, First, _),
    \+ ( block_of(Root, Block), block(Block, _, Kind), memberchk(Kind, [heading, label]) ),
    fits(Scope, Root),
    !.

fits(supposition, _).
fits(lead_in(_), _).
fits(fiction(Tense), Root) :-
    tense_of(Root, Tense).
fits(condition(Tense), Root) :-
    (   tense_of(Root, future)
    ;   Tense == present,
        verb_group(Root, present, none, _, _),
        pos(Root, verb),
        \+ word_of_class(standing_in_verb, Root),
        \+ reports(Root)
    ).
fits(possibility(Clause), Root) :-     % "It may build a stadium. It will seat 20,000."
    tense_of(Root, future),
    dep(Clause, obj, Thing),
    subject_of(Root, Subject),
    same_thing(Thing, Subject).
fits(allegations, Root) :-
    \+ about_the_case(Root).
fits(allegation(Content), Root) :-
    \+ about_the_case(Root),
    ( tense_of(Root, past) ; finite(Content), tense_of(Content, Tense), tense_of(Root, Tense) ),
    (   clause_phrase(sequel_phrase, Root, _)
    ;   party(Root, Party),
        (   pronoun(Party)
        ;   content_lemma(Party, Lemma),
            ( descendant(Content, Word) ; party(Content, Word) ),
            lemma(Word, Lemma)
        )
    ).

about_the_case(Root) :-
    ( word_of_class(procedure_word, Root) ; reports(Root) ),
    !.

reports(Root) :-
    dep(Root, ccomp, _),
    effect(Root, that, _, _).
