:- module(tacte_questions, [ask/1, ask/2]).

/** <module> Questions in English

A question is a statement with a hole. It is matched by the rules that prove entailment, so an
answer is one that the text states as fact.
*/

:- use_module('../english').
:- use_module('../proof').
:- use_module('../reasoning/matching').
:- use_module('../reasoning/phrases').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/support').
:- use_module('../requests').
:- use_module('../text').
:- use_module(details).
:- use_module(texts).

%!  ask(+Question, ?Answer) is nondet.
%   Answer answers a question about the text in hand that begins with "who", "whom", "what", "when"
%   or "where". A pronoun in the question stands for anyone or anything.
ask(Question, Answer) :-
    question_answers(Question, Answers),
    pairs_keys(Answers, All),
    list_to_set(All, Distinct),
    member(Answer, Distinct).

%!  ask(+Question) is det.
%   Prints each answer, with the sentence that gives it and what it assumes.
ask(Question) :-
    question_answers(Question, Answers),
    (   Answers == []
    ->  format("The text does not say.~n")
    ;   maplist(print_answer, Answers)
    ).

print_answer(Answer-grounds(Sentence, Assumptions)) :-
    format("~w~n    \"~w\"~n", [Answer, Sentence]),
    forall(member(Assumption, Assumptions), format("    assuming that ~w~n", [Assumption])).

question_answers(Question, Answers) :-
    document_in_hand(Doc),
    with_text(Question, Asked,
              ( question(Asked, Hole, Frame),
                findall(Answer, answer(Doc, Hole, Frame, Answer), All)
              )),
    list_to_set(All, Answers).

% Frame is the question without its hole and its pronouns.
question(Asked, Hole, frame(Verb, Source, Predicate, Known)) :-
    findall(Root, ( sentence(Asked, First, _), root(First, Root) ), [Verb]),
    word_in(Asked, Asking),
    lower(Asking, Lower),
    memberchk(Lower, [who, whom, what, when, where]),
    clause_frame(Verb, Frame),
    once(frame_status(Frame, Polarity, _)),
    Polarity == pos,
    modal(Verb, []),
    Frame = frame(_, Source, Predicate, Roles),
    select(Label-all([Asking]), Roles, Others),
    (   memberchk(Lower, [when, where])
    ->  Hole = Lower
    ;   Hole = role(Label)
    ),
    exclude(anyone, Others, Known),
    !.
question(_, _, _) :-
    input_fault("ask one plain question with who, whom, what, when or where; or use happened/4", []).

anyone(_-all([Word])) :-
    tag(Word, 'PRP'),
    lemma(Word, Lemma),
    \+ sub_atom(Lemma, _, _, _, sel).      % "himself" is not anyone

answer(Doc, Hole, Frame, Answer-grounds(Sentence, Assumptions)) :-
    candidate(Doc, Frame, up, Found),
    vouched_for(Found),
    \+ \+ frame_follows(Found, Frame, view(up, up, [past])),
    once(prove(frame_follows(Found, Frame, view(up, up, [past])), Proof)),
    hole_filler(Hole, Found, Frame, Answer),
    proof_assumptions(Proof, Assumed),
    maplist(step_english, Assumed, Assumptions),
    arg(1, Found, Word),
    sentence_of(Word, First),
    sentence(Doc, First, Last),
    written_atom(First, Last, Sentence).

hole_filler(when, frame(Word, _, _, _), _, Answer) :-
    stated_time(Word, Answer).
hole_filler(where, frame(Word, _, _, _), _, Answer) :-
    stated_place(Word, Place),
    participant_name(Place, Answer).
hole_filler(role(Label), frame(_, _, Told, Roles), frame(_, _, Predicate, _), Answer) :-
    once(( predicate_follows(up, Told, Predicate, Mapping),
           recast(up, Mapping, Roles, [], Offered, _),
           member(Own-Filler, Offered),
           same_hole(Label, Own)
         )),
    filler_name(Filler, Answer).

same_hole(Label, Label).
same_hole(object, complement).
same_hole(prep(to), recipient).
same_hole(recipient, prep(to)).
