:- module(tacte_duties, [duty/3, modal_classes/3, gives_leave/1, binding/1]).

/** <module> What must, may and must not be done

However it is worded, a duty is under(modal(must), Box), a permission is under(modal(allowed), Box),
and a ban is the denial of a permission.
*/

:- use_module('../meaning').
:- use_module('../text').
:- use_module('../../../ontology/clause_words', [free_choice_word/1]).
:- use_module('../../../ontology/function_words').
:- use_module('../../../ontology/denial_words').
:- use_module('../../../ontology/logic_words').
:- use_module(factuality/negation).
:- use_module(factuality/operators).
:- use_module(verb_groups, except([marked/2])).

%!  modal_classes(+Verb, +Polarity, -Classes) is det.
%   The classes of the modals in Verb's group, the outermost first. "Shall" is `binding`.
modal_classes(Verb, Polarity, Classes) :-
    findall(Class, ( binding(Verb), Class = binding
                   ; verb_group(Verb, _, Aspect, _, Modals), member(Modal, Modals),
                     class_in_use(Modal, Verb, Aspect, Polarity, Class) ),
            Classes).

%!  binding(+Verb) is semidet.
%   Verb has the "shall" of a rule or a contract.
binding(Verb) :-
    verb_group(Verb, future, _, _, _),
    ( First = Verb ; dep(First, conj, Verb), \+ dep(Verb, aux, _) ),
    dep(First, aux, Modal), lower(Modal, Form), binding_modal(Form),
    \+ speaker_is_subject(Verb),
    !.

class_in_use(Modal, Verb, Aspect, Polarity, Class) :-
    (   own_mode(Verb, Mode), memberchk(Mode, [fact, future])
    ->  fail
    ;   ( modal_class(Modal, Plain) -> true ; Plain = Modal ), Plain \== will,
        (   Aspect \== none, memberchk(Plain, [must, may])
        ->  Class = surmise(Plain)                      % "must have left"
        ;   Polarity == neg, permitting_modal(Modal), gives_leave(Verb)
        ->  Class = allowed
        ;   Class = Plain
        )
    ).

speaker_is_subject(Verb) :-
    edge(Verb, _, Subject), tag(Subject, 'PRP'), lower(Subject, Form), speaker_pronoun(Form),
    !.

%!  gives_leave(+Verb) is semidet.
%   The "may" of Verb is that of a rule or a contract.
gives_leave(Verb) :-
    (   edge(Verb, Relation, Subject), memberchk(Relation, [nsubj, obl_agent]),
        lemma(Subject, Noun), regulated_noun(Noun),
        \+ dep(Verb, cop, _)
    ;   lemma(Verb, Act), licensed_verb(Act), edge(Verb, nsubj, Anyone), lower(Anyone, Form),
        free_choice_word(Form)
    ;   negator(Verb, Negator), \+ group_negator(Verb, Negator)
    ;   sentence_of(Verb, First), sentence(_, First, Last), between(First, Last, Word),
        lemma(Word, Lemma), terms_word(Lemma)
    ),
    !.

%!  duty(+Node, -Duty, -Statements) is semidet.
%   The statement Node only says that these Statements are `must`, `allowed`, `forbidden`,
%   `can` or `unable`.
duty(Node, Duty, Statements) :-
    marked(Node, tense(Tense)), memberchk(Tense, [present, none]),
    once(worded_duty(Node, Duty, Bearer, Clause, Others, Own)),
    head(Clause, clause(Box)), maplist(statement, Box),
    ( memberchk(Duty, [forbidden, unable]) -> Box = [_] ; true ),
    Node = n(_, _, _, _, Words), append(Own, Words, All),
    maplist(obliged(Bearer, Others, All), Box, Statements).

worded_duty(Node, Duty, Bearer, Clause, Others, []) :-
    Node = n(_, event(Verb), _, Parts, _), marked(Node, passive), duty_word(Verb, Duty),
    select(Label-Bearer, Parts, Rest), memberchk(Label, [object, recipient]),
    select(Role-Clause, Rest, Others), memberchk(Role, [complement, clause(from), clause(to)]),
    \+ memberchk(subject-_, Others).
worded_duty(n(_, event(Verb), _, Parts, _), Duty, Bearer, Clause, Others, Words) :-
    selectchk(subject-Bearer, Parts, Rest),
    (   Verb == be
    ->  selectchk(kind-n(_, quality(Word), _, Own, Words), Rest, More),
        selectchk(clause-Clause, Own, Adverbs),
        ( duty_word(Word, Duty) -> true ; ability_word(Word, Duty) ),
        forall(member(Label-Adverb, Adverbs),
               ( Label == adverb, head(Adverb, quality(Now)), emphatic_word(Now) )),
        append(Adverbs, More, Others)
    ;   needing_verb(Verb)
    ->  Duty = must, Words = [], selectchk(complement-Clause, Rest, Others),
        \+ memberchk(object-_, Others),
        head(Clause, clause([Act|_])),
        once(( part(Act, _, Doer), ref(Doer, Ref), ref(Bearer, Ref) ))
    ;   Verb == have,
        selectchk(object-n(_, kind(Noun), _, [clause-Clause], Words), Rest, Others),
        duty_noun(Noun, Duty)
    ).

obliged(Bearer, Others, Words, n(Ref, Head, Marks, Parts, Own), n(Ref, Head, Marks, Whole, All)) :-
    ( memberchk(passive, Marks) -> Role = object ; Role = subject ),
    ( selectchk(Role-_, Parts, Rest) -> true ; Rest = Parts ),
    append([Role-Bearer|Rest], Others, Whole),
    append(Words, Own, All).
