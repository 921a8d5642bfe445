:- module(tacte_result_rewordings, [of_result/4, result_paraphrase/4]).

/** <module> Scores, votes, verdicts, and two results that are told side by side */

:- use_module('../../meaning').
:- use_module('../../proof').
:- use_module('../../../../ontology/change_words').
:- use_module('../../../../ontology/comparison_words').
:- use_module('../../../../ontology/figure_words').
:- use_module('../../../../ontology/clause_words').
:- use_module('../../../../ontology/verb_roles').
:- use_module('../classes').
:- use_module(tools).

:- inlined of_result/4, result_paraphrase/4.

%!  of_result(?Name, +Verb, +Statement, -Other) is nondet.
%   Other follows from Statement, whose verb is Verb.
of_result(score, Verb, Statement, Other) :-
    ( winning_verb(Verb, _) ; decided_by_vote(Verb) ), score(Statement, _, _, Rest),
    with_parts(Statement, Rest, Other).
of_result(winner, Verb, Statement, Other) :-
    winning_verb(Verb, down),
    forall(part(Statement, object, Lost),
           ( marked(Lost, aside) ; head(Lost, amount(quantity(unclear(_), _, _, _))) )),
    taken(Statement, prep(Marker), Winner, Rest), memberchk(Marker, [to, against]),
    head(Winner, name(_)),
    selectchk(subject-Loser, Rest, Others), exclude(of_the_loser, Others, Setting),
    outcome_verb(Way, Won), ( Way == object -> Label = object ; Label = prep(Way) ),
    restated(Statement, Won, [subject-Winner, Label-Loser|Setting], Other).
of_result(vote, Verb, Statement, Other) :-
    voting_verb(Verb), score(Statement, For, Against, Rest), For > Against,
    selectchk(complement-n(_, clause([Act]), _, _, _), Rest, Setting),
    word_of(Act, Done), decided_by_vote(Done),
    parts(Act, Own), delete(Setting, subject-_, Kept), append(Own, Kept, Parts),
    restated(Statement, Done, Parts, Other).
of_result(side_by_side, Verb, Statement, Other) :-
    taken(Statement, clause(Marker), Clause, Rest), parallel_marker(Marker),
    head(Clause, clause([Beside])), word_of(Beside, Own),
    ( Own == Verb ; change_direction(Verb, _), change_direction(Own, _) ),
    with_parts(Statement, Rest, Main),
    ( marked(Clause, fronted) -> First-Second = Beside-Main ; First-Second = Main-Beside ),
    part(First, time, Time), head(Time, time(within, _)),
    marked(First, tense(past)), marked(Second, tense(past)),
    \+ ( node_in(Second, Node), head(Node, time(_, _)) ),
    forall(part(Second, Label, Filler), tells_no_time(Label, Filler)),
    !,
    assume(shares_the_time(Second, Time)),
    parts(Second, Parts), with_parts(Second, [time-Time|Parts], Other).

of_the_loser(Label-Filler) :-
    (   marked(Filler, aside) ; head(Filler, amount(_)) ; Label == adverb
    ;   word_of(Filler, Word), venue_word(Word)
    ),
    !.

%!  result_paraphrase(?Name, +Verb, +Statement, -Other) is nondet.
%   Other says just what Statement does.
result_paraphrase(victory, Verb, Statement, Other) :-
    (   Verb == be
    ->  taken(Statement, kind, Node, Rest), word_of(Node, Word), winning_word(Word)
    ;   outcome_verb(against, Verb), taken(Statement, object, Node, Rest),
        word_of(Node, Noun), contest_noun(Noun)
    ),
    parts(Node, Own), selectchk(prep(against)-Loser, Own, More),
    forall(member(Label-_, More), Label == time),
    ( memberchk(time-_, Rest) -> Setting = Rest ; append(Rest, More, Setting) ),
    outcome_verb(object, Beat),
    restated(Statement, Beat, [object-Loser|Setting], Plain), absorbed(Node, Plain, Other).
result_paraphrase(acquittal, _, Statement, Other) :-
    taken(Statement, prep(as), State, Rest), word_of(State, Word),
    finding_of(Word, Affirmed, Denied),
    word_of(Statement, Verb), once(verb_maps(Verb, Affirmed, _)),
    taken(State, adverb, Not, Charges), head(Not, opaque([Negator])), clause_negator(Negator),
    !,
    (   append(Rest, Charges, Parts)
    ;   Charges \== [], selectchk(object-Accused, Rest, object-Charged, Parts), % "acquitted Tom of"
        unmodified(Accused), with_parts(Accused, Charges, Charged)
    ),
    restated(Statement, Denied, Parts, Plain),
    absorbed(State, Plain, Told), absorbed(Not, Told, Other).

tells_no_time(Label, Filler) :-
    (   memberchk(Label, [subject, object, kind, idle]) ; marked(Filler, aside)
    ;   head(Filler, amount(_)) ; word_of(Filler, Word), neutral_word(Word)
    ),
    !.

% "3-1", "58 to 41"
score(Statement, For, Against, Rest) :-
    taken(Statement, other(_), First, Others), count(First, For),
    (   parts(First, [prep(to)-Second]) -> Rest = Others
    ;   unmodified(First), selectchk(prep(to)-Second, Others, Rest)
    ),
    count(Second, Against), unmodified(Second),
    !.
score(Statement, For, Against, Rest) :-
    taken(Statement, _, n(_, amount(quantity(unclear(Score), _, _, _)), _, [], _), Rest),
    atomic_list_concat([First, -, Second], ' ', Score),
    atom_number(First, For), atom_number(Second, Against),
    !.

count(n(_, amount(quantity(amount(plain, Number, _), count, _, _)), _, _, _), Number).

tacte_proof:phrasing(shares_the_time(Statement, Time),
                     [node(Time), " is also the time of ", node(Statement)]).

tacte_rewording_tools:reads_as(score, ["a result is the same without its score"]).
tacte_rewording_tools:reads_as(winner, ["where one side lost, the other won"]).
tacte_rewording_tools:reads_as(victory, ["who wins against another beats them"]).
tacte_rewording_tools:reads_as(acquittal, ["who is found not guilty is acquitted"]).
tacte_rewording_tools:reads_as(vote, ["what most vote for is decided"]).
tacte_rewording_tools:reads_as(side_by_side,
                               ["two results that are set side by side share a time"]).
