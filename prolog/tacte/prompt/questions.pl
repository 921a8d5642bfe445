:- module(tacte_questions, [holds/1, holds/2, ask/1, ask/2, ask/3]).

/** <module> Questions in English

A question is a statement with a hole. Each answer has a proof that the checker accepts.
*/

:- use_module('../../../ontology/question_words').
:- use_module('../english').
:- use_module('../logic/own_rule_search').
:- use_module('../logic/pattern_phrasings').
:- use_module('../logic/pattern_search').
:- use_module('../logic/patterns').
:- use_module('../logic/search').
:- use_module('../logic/world').
:- use_module('../meaning').
:- use_module('../proof').
:- use_module('../requests').
:- use_module('../text').
:- use_module('../theories/time/spans').
:- use_module('../theories/time/values').
:- use_module('../verdicts/findings').
:- use_module('../verdicts/worlds').
:- use_module(answers).
:- use_module(english_rules).
:- use_module(namings).
:- use_module(question_forms).
:- use_module(texts).

:- meta_predicate timed_answer(+, +, +, +, 2, -, -).
:- inlined holds/1, holds/2, ask/2, ask/3.

most_worked_out(60).

%!  holds(+Sentence) is semidet.
%!  holds(+Sentence, -Bindings) is nondet.
%   Sentence, or each of a list, follows from the text in hand. A capital letter is a variable, and
%   Bindings have a Name=Value for each: `holds("X paid dues in P", ['X'=Ship, 'P'=Port])`.
holds(Sentence) :-
    once(holds(Sentence, _)).

holds(Sentence, Bindings) :-
    text_answer(Bindings, Doc, proved(Proof), bound_by(Doc, Sentence, Bindings, Proof)).

bound_by(Doc, Sentences, Bindings, Proof) :-
    query_readings(Sentences, Names, Readings),
    findall(Values-Steps,
            ( member(Patterns, Readings), foldl(proved(Doc), Patterns, Proofs, [], Values),
                            append(Proofs, Steps) ),
            Found),
    member(Values-Proof, Found),
    \+ shared_out_too(Values, Found),
    findall(Name=Value,
            ( member(Name, Names), memberchk(Name-Node, Values), value_name(Node, Value) ), Own),
    (   is_list(Bindings) -> maplist(given_binding(Own, Values), Bindings) ; Bindings = Own ).

given_binding(Own, Values, Name=Value) :-
    member(Name=Found, Own),
    (   Value = Found -> true ; memberchk(Name-Node, Values), goes_by(Node, Value) ).

% A name keeps its article, and a number is one.
value_name(Node, Value) :-
    (   Node = n(number(amount(plain, Number, _)), _, _, _, _)
    ->  ( integer(Number) -> Value = Number ; Value is float(Number) )
    ;   node_name(Node, Name),
        (   Node = n(Word, name(_), _, _, [Article|_]), integer(Word), dep(Word, det, Article),
            Next is Article+1, form(Next, Form), sub_atom(Name, 0, _, _, Form)
        ->  form(Article, The), atomic_list_concat([The, Name], ' ', Value)
        ;   Value = Name
        )
    ).

% "Ann and Bob" is no answer beside "Ann" and "Bob".
shared_out_too(Values, Found) :-
    member(Name-Group, Values), head(Group, group(and)),
    forall(part(Group, member, n(Ref, _, _, _, _)),
           ( member(Others-_, Found), memberchk(Name-n(Ref, _, _, _, _), Others) )).

proved(Doc, Pattern, Proof, Known, Values) :-
    passage_world(Doc, Told, World),
    proved_in(Told-World, Pattern, Proof, Known, Values).

proved_in(Told-World, Pattern, Proof, Known, Values) :-
    phrase(pattern_holds(World, Pattern, Known, Values, Goals), Found),
    checked_steps(entailment, Found, Told, [sentence([], Goals)], Proof).

%!  ask(+Question, ?Answer) is nondet.
%!  ask(+Question, ?Answer, -Assumptions) is nondet.
%   Answer answers a question about the text in hand: with `yes` or `no`, or one that begins with
%   who, whom, what, which, when, where, how many, how much or how long. A pronoun in the question
%   stands for anyone or anything. Assumptions are the guesses on which the answer rests.
ask(Question, Answer) :-
    ask(Question, Answer, _).

ask(Question, Answer, Assumptions) :-
    text_answer(Answer, Doc, proved(Proof), question_answer(Doc, Question, Answer, Proof)),
    assumptions_english(Proof, Assumptions).

%!  ask(+Question) is det.
%   Prints each answer, with the sentences and the rules that give it and what it assumes.
ask(Question) :-
    document_in_hand(Doc),
    findall(Answer-Proof, distinct(Answer, question_answer(Doc, Question, Answer, Proof)), Answers),
    (   Answers == [] -> format("The text does not say.~n") ; maplist(print_answer, Answers) ).

print_answer(Answer-Proof) :-
    format("~w~n", [Answer]),
    cited_sentences(Proof, Sentences),
    forall(( member(First, Sentences), sentence_text(First, Text) ),
           format("    \"~w\"~n", [Text])),
    forall(distinct(Fact, rule_used(Proof, Fact)),
           ( rule_words(Fact, Words), one_line(Words, Line),
             format("    by your rule: ~w~n", [Line]) )),
    assumptions_english(Proof, Assumptions),
    forall(member(Assumption, Assumptions), format("    assuming that ~w~n", [Assumption])).

question_answer(Doc, Question, Answer, Proof) :-
    must_be(text, Question),
    findall(Asked-Box, question_form(Question, Asked, Box), Forms),
    (   Forms == []
    ->  input_fault("ask one plain question: for yes or no, or with who, whom, what, which, when, \c
                     where, how many, how much or how long", [])
    ;   true
    ),
    findall(Own-Steps, ( member(Asked-Box, Forms), Asked \== named,
                         answer(Asked, Doc, Box, Own, Steps) ), Found),
    (   Found == []
    ->  memberchk(named-Box, Forms), answer(named, Doc, Box, Answer, Proof)
    ;   member(Answer-Proof, Found)
    ).

% A text that both gives and rules out a claim answers both ways.
answer(truth, Doc, Box, yes, Proof) :-
    once(proved(Doc, Box, Proof, [], _)).
answer(truth, Doc, Box, no, Proof) :-
    variables_in(Box, []),
    once(( passage_world(Doc, Told, World), limit(3, contradicted(World, Box, Found)),
           checked_steps(contradiction, Found, Told, [sentence([], Box)], Proof) )).
answer(Asked, Doc, Box, Answer, Proof) :-
    memberchk(Asked, [thing, kind, count, amount, place(_)]),
    findall(Values-Steps, proved(Doc, Box, Steps, [], Values), Found),
    member(Values-Checked, Found),
    \+ shared_out_too(Values, Found),
    memberchk(asked-Node, Values),
    hole_name(Asked, Node, Answer),
    naming_steps([Node], Naming), completed(Naming, Assumed), append(Assumed, Checked, Proof).
answer(named, Doc, Box, Answer, Proof) :-
    findall(Name-Steps,
            distinct(Name, ( proved(Doc, Box, Steps, [], Values), memberchk(asked-Node, Values),
                                         has_a_name(Node), node_name(Node, Name) )),
            Found),
    pairs_values(Found, Proofs), length(Proofs, Count), Count > 0,
    format(atom(Answer), "at least ~d", [Count]),
    append(Proofs, Proof).
answer(Asked, Doc, Box, Answer, Proof) :-
    memberchk(Asked, [time, length]),
    once(( node_in(Box, Goal), statement(Goal) )),
    passage_world(Doc, Told, World),
    (   timed_answer(Told-World, Box, Goal, Asked, offered_times(World, Box, Goal), Answer, Proof)
    *-> true
    ;   once(timed_answer(Told-World, Box, Goal, Asked, worked_out_times(World, Goal), Answer,
                          Proof))
    ).
answer(events, Doc, [Asked], Answer, Proof) :-
    passage_world(Doc, Told, World),
    fact(World, Statement, step(How, _, _)), statement(Statement), How \= reworded(_, _),
    \+ head(Statement, event(be)), \+ marked(Statement, tense(future)),
    parts(Asked, Wanted), foldl(narrowed, Wanted, Statement, Goal),
    once(proved_in(Told-World, [Goal], Proof, [], _)),
    premise_for(Proof, Goal, Premise), ref(Premise, Ref), ref(Statement, Ref),
    node_words(Statement, Words), one_line(Words, Line), atom_string(Answer, Line).

timed_answer(Passage, Box, Goal, Asked, Candidates, Answer, Proof) :-
    call(Candidates, Asked, Times),
    times_name(Times, Name),
    ( Asked == length, atom_concat('for ', Length, Name) -> Answer = Length ; Answer = Name ),
    replace_nodes(with_times(Goal, Times), Box, Timed),
    once(proved_in(Passage, Timed, Proof, [], _)).

hole_name(place(Preposition), Node, Where) :- !, place_name(Preposition, Node, Where).
hole_name(count, Node, Count) :- !, value_name(Node, Count).
hole_name(Asked, Node, Name) :-
    ( Asked == amount -> once(( head(Node, amount(_)) ; part(Node, quantity, _) )) ; true ),
    node_name(Node, Name).

% The times of a statement that has the goal's verb, or one that leads to it.
offered_times(World, Box, Goal, Asked, Times) :-
    distinct(Times,
             ( (   memberchk(not(_), Box)
               ->  fact(World, not(Denied), _), member(Premise, Denied), statement(Premise)
               ;   member(Condition, Box), once(node_in(Condition, Goal)),
                   phrase(holds([Condition], World, _), Steps), premise_for(Steps, Goal, Premise)
               ),
               sure_times(Premise, All),
               asked_times(Asked, All, Times) )).

asked_times(time, All, Times) :-
    exclude([Time]>>head(Time, time(lasts, _)), All, Times).
asked_times(length, All, [Time]) :-
    member(Time, All), head(Time, time(lasts, _)).

% A time that the text does not state may be one of its dates moved by one of its lengths, or the
% span between two dates. The logic decides which.
worked_out_times(World, Goal, Asked, [n(worked_out, time(Tie, Value), [], [], [])]) :-
    findall(Own, ( fact(World, Condition, step(stated(_), _, _)),
                   node_in(Condition, n(_, time(_, Own), _, _, _)) ), All),
    sort(All, Values),
    ( Asked == length -> true ; once(phrase(holds([Goal], World, _), _)) ),
    most_worked_out(Most),
    limit(Most, distinct(Value, ( member(Date, Values), Date = interval(_, _, _, _),
                                  member(Other, Values),
                                  candidate_time(Asked, Date, Other, Tie, Value) ))).

candidate_time(length, _, Length, lasts, Length) :- Length = duration(_, _, _).
candidate_time(length, From, To, lasts, Length) :-
    surely_before(From, To), span_lengths(From, To, [Length|_]).
candidate_time(time, Date, duration(Amount, Unit, exact), within, Value) :-
    ( Step = Amount ; Step is -Amount ), once(shifted_value(Date, Step, Unit, Value)).

with_times(Goal, Times, Goal, Timed) :-
    findall(time-n(Ref, Head, [], Parts, Words), member(n(Ref, Head, _, Parts, Words), Times),
            More),
    parts(Goal, Own), append(Own, More, All), with_parts(Goal, All, Timed).

% The statement, with the time, the place or the party that "What happened ...?" asks about.
narrowed(subject-_, Statement, Statement) :- !.
narrowed(Label-Wanted, Statement, Goal) :-
    parts(Statement, Parts),
    (   Label == time
    ->  memberchk(time-_, Parts), exclude([time-_]>>true, Parts, Others), Own = time
    ;   Label == prep(to)
    ->  select(Own-_, Parts, Others), memberchk(Own, [subject, object])
    ;   select(Label-_, Parts, Others), Own = Label
    ),
    exclude([time-Time]>>marked(Time, inferred), Others, Stated),
    with_parts(Statement, [Own-Wanted|Stated], Goal).
