:- module(tacte_questions, [ask/1, ask/2]).

/** <module> Questions in English

A question is a statement with a hole. It is matched by the rules that prove entailment, so an
answer is one that the text states as fact.
*/

:- use_module('../english').
:- use_module('../theories/words/lexicon').
:- use_module('../proof').
:- use_module('../reasoning/matching').
:- use_module('../reasoning/monotonicity').
:- use_module('../reasoning/statements').
:- use_module('../reasoning/tenses').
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
    must_be(text, Question),
    text_to_string(Question, Text),
    findall(Found,
            ( wording(Text, Sentence, Asked),
              with_text(Sentence, Own, wording_answers(Doc, Own, Asked, Found))
            ),
            Lists),
    (   Lists == []
    ->  input_fault("ask one plain question with who, whom, what, when or where", [])
    ;   append(Lists, All),
        list_to_set(All, Answers)
    ).

% The parser is poor at "When did the ship sink?", so that is put as "the ship will sink", at each
% word that can be a verb. Asked is `when`, `where`, `open` (at "something") or `as_written`.
wording(Text, Sentence, Asked-Tense) :-
    split_string(Text, " ", " ?", Pieces),
    exclude(==(""), Pieces, Words),
    (   Words = [Opening, Do|Rest],
        memberchk(Do-Tense, ["did"-past, "does"-present, "do"-present, "will"-future]),
        string_lower(Opening, Lower),
        memberchk(Lower-Asked, ["when"-when, "where"-where, "who"-open, "whom"-open, "what"-open])
    ->  append([First|Subject], [Verb|After], Rest),
        atom_string(Lemma, Verb),
        may_be_verb(Lemma),
        with_gap(Asked, After, Filled),
        append([[First|Subject], ["will", Verb], Filled], All),
        atomic_list_concat(All, ' ', Bare),
        string_concat(Bare, ".", Sentence)
    ;   Sentence = Text,
        Asked-Tense = as_written-as_written
    ).

may_be_verb(Lemma) :-
    (   known_word(verb, Lemma)
    ->  true
    ;   downcase_atom(Lemma, Lemma),
        \+ known_word(_, Lemma)
    ).

with_gap(open, After, Filled) :-
    !,
    (   Filled = ["something"|After]
    ;   After \== [],
        append(After, ["something"], Filled)
    ).
with_gap(_, After, After).

% Fails unless the sentence reads as one plain statement with that hole.
wording_answers(Doc, Own, Asked-Tense, Answers) :-
    findall(Root, ( sentence(Own, First, _), root(First, Root) ), [Verb]),
    (   Asked == as_written
    ->  true
    ;   Will is Verb-1,
        dep(Verb, aux, Will)
    ),
    clause_frame(Verb, frame(_, Source, Predicate, Roles)),
    \+ frame_status(frame(Verb, Source, Predicate, Roles), neg, _),
    \+ ( dep(Verb, aux, Modal), tag(Modal, 'MD'), \+ lemma(Modal, will) ),
    hole(Asked, Roles, Hole, Others),
    partition(anyone, Others, Open, Known),
    pairs_keys(Open, Labels),
    Frame = frame(Verb, Source, Predicate, Known),
    findall(Answer, answer(Doc, Tense, Hole, Labels, Frame, Answer), Answers).

hole(when, Roles, when, Roles).
hole(where, Roles, where, Roles).
hole(open, Roles, role(Label), Others) :-
    select(Label-all([Word]), Roles, Others),
    lower(Word, something).
hole(as_written, Roles, Hole, Others) :-
    select(Label-all([Word]), Roles, Others),
    lower(Word, Lower),
    (   memberchk(Lower, [who, whom, what])
    ->  Hole = role(Label)
    ;   memberchk(Lower, [when, where]),
        Hole = Lower
    ).

anyone(_-all([Word])) :-
    lower(Word, Lower),
    memberchk(Lower, [he, him, she, her, it, they, them]).

answer(Doc, Tense, Hole, Labels, Frame, Answer-grounds(Sentence, Assumptions)) :-
    candidate(Doc, Frame, up, Found),
    Found = frame(Word, Source, Told, Roles),
    arg(3, Frame, Predicate),
    predicate_follows(up, Told, Predicate, Mapping),
    recast(up, Mapping, Roles, [], Offered, _),
    foldl(take_role, Labels, _, Offered, Unnamed),
    hole_filler(Hole, Word, Unnamed, Left, Answer),
    subtract(Offered, Left, Taken),
    clause_direction(up, Taken, Direction),
    Rest = frame(Word, Source, Predicate, Left),
    Grounds = ( stated_in(Tense, Found, Frame),
                frame_follows(Rest, Frame, view(Direction, Direction, Granted))
              ),
    (   Tense == past -> Granted = [past] ; Granted = [] ),
    \+ \+ Grounds,
    once(prove(Grounds, Proof)),
    proof_assumptions(Proof, Assumed),
    maplist(step_english, Assumed, Assumptions),
    sentence_of(Word, First),
    sentence(Doc, First, Last),
    written_atom(First, Last, Sentence).

stated_in(as_written, Found, Frame) :-
    vouched_for(Found),
    tenses_agree(Found, Frame).
stated_in(past, Found, _) :-
    vouched_for(Found),
    \+ ( frame_tense(Found, Tense), memberchk(Tense, [present, ongoing(present)]) ).
stated_in(present, Found, _) :-
    vouched_for(Found),
    frame_tense(Found, Tense),
    memberchk(Tense, [present, ongoing(present), none]).
stated_in(future, Found, _) :-
    frame_status(Found, pos, future).

hole_filler(when, Word, Roles, Roles, Answer) :-
    stated_time(Word, Answer).
hole_filler(where, Word, Roles, Roles, Answer) :-
    stated_place(Word, _, Answer).
hole_filler(role(Label), _, Roles, Left, Answer) :-
    take_role(Label, Filler, Roles, Left),
    filler_name(Filler, Answer).

take_role(Label, Filler, Roles, Left) :-
    select(Own-Filler, Roles, Left),
    (   Own == Label
    ->  true
    ;   memberchk(Label-Own, [object-complement, prep(to)-recipient, recipient-prep(to)])
    ).
