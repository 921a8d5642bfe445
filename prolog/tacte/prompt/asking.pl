:- module(tacte_asking,
          [ entails/2,
            contradicts/2,
            verdict/3,
            verdict/4,
            why/0,
            why/1,
            why/2,
            why/3,
            proof/3,
            load_pair/2,
            load_facts/1,
            pair/2,
            last_pair/2
          ]).

/** <module> Deciding pairs

A text is English in double quotes, file(Path), or saved(Name) after load_facts/1.

    ?- entails("The museum opened on 6 May 1983.", "The museum opened in 1983.").
    true.
*/

:- use_module('../english').
:- use_module('../options').
:- use_module('../requests').
:- use_module('../verdicts/vote').
:- use_module(explaining).
:- use_module(python).
:- use_module(saved_facts).
:- use_module('../verdicts/steps').
:- use_module(texts).
:- use_module(tree).
:- use_module(verdicts).

tacte_vote:model_score(Module, _, _, Question, Score) :-
    python_within_reach,
    ask_python(_{do: score, module: Module, question: Question}, Score).

%!  entails(+Text, +Hypothesis) is semidet.
%!  contradicts(+Text, +Hypothesis) is semidet.
%   The rules prove it. An estimate never counts.
entails(Text, Hypothesis) :-
    with_options([estimates(false)], verdict(Text, Hypothesis, entailment, rules)).

contradicts(Text, Hypothesis) :-
    with_options([estimates(false)], verdict(Text, Hypothesis, contradiction, rules)).

%!  verdict(+Text, +Hypothesis, ?Label) is semidet.
%!  verdict(+Text, +Hypothesis, ?Label, ?Basis) is semidet.
%   Label is `entailment`, `contradiction` or `unknown`, as from `tacte check`. Basis is `rules`
%   or `estimate`; verdict/3 prints a note when it is an estimate.
verdict(Text, Hypothesis, Label) :-
    verdict(Text, Hypothesis, Label, Basis),
    (   Basis == estimate
    ->  print_message(informational, format("an estimate, not a proof", []))
    ;   true
    ).

verdict(Text, Hypothesis, Label, Basis) :-
    (   var(Label)
    ->  true
    ;   must_be(oneof([entailment, contradiction, unknown]), Label)
    ),
    on_pair(Text, Hypothesis, T, H, decide(T, H, Verdict)),
    Verdict = verdict(Label, Basis, _, _, _, _).

%!  why(+Text, +Hypothesis) is det.
%!  why(+Text, +Hypothesis, +View) is det.
%   Prints the verdict and its proof. The View `full` adds every step, with its rule, file and
%   line; the other is `short`. `why(Goal, full)` is that view of why/1.
why(Text, Hypothesis) :-
    (   Hypothesis == full -> explained(Text, full) ; why(Text, Hypothesis, short) ).

why(Text, Hypothesis, View) :-
    must_be(oneof([short, full]), View),
    on_pair(Text, Hypothesis, T, H,
            ( decide(T, H, Verdict), verdict_json(T, H, Verdict, true, Json) )),
    print_verdict(Json, View).

%!  why is det.
%!  why(+Goal) is nondet.
%   Runs any query, and prints the steps of each answer. `why` and `why(full)` decide the last pair
%   again, under the rules as they are now.
why :-
    last_pair(Text, Hypothesis),
    why(Text, Hypothesis, short).

why(Goal) :-
    (   atom(Goal), memberchk(Goal, [short, full])
    ->  last_pair(Text, Hypothesis),
        why(Text, Hypothesis, Goal)
    ;   explained(Goal, short)
    ).

explained(Goal, View) :-
    (   nonvar(Goal),
        memberchk(Goal, [ entails(Text, Hypothesis), contradicts(Text, Hypothesis),
                          verdict(Text, Hypothesis, _), verdict(Text, Hypothesis, _, _) ])
    ->  ( functor(Goal, verdict, _) -> Options = [] ; Options = [estimates(false)] ),
        with_options(Options, why(Text, Hypothesis, View)),
        call(Goal)
    ;   is_of_type(text, Goal), \+ atom(Goal)
    ->  explain_goal(holds(Goal, _), View)
    ;   explain_goal(Goal, View)
    ).

%!  proof(+Text, +Hypothesis, -Proof) is det.
%   Proof is the verdict's list of step(Goal, Source, Proof). Source is file(File, Line),
%   `asserted` or `assumed`. In a Goal, t(3, left) is word 3 of the text and h(1, it) word 1 of the
%   hypothesis.
proof(Text, Hypothesis, Proof) :-
    on_pair(Text, Hypothesis, T, H,
            ( decide(T, H, verdict(_, _, _, _, _, Steps)), proof_term(T-H, Steps, Term) )),
    Proof = Term.

on_pair(Text, Hypothesis, T, H, Goal) :-
    with_pair(Text, Hypothesis, T, H, Goal),
    hold(pair, Text-Hypothesis).

%!  last_pair(-Text, -Hypothesis) is det.
%   Like pair/2, with the date and topic that the pair brought.
last_pair(Text, Hypothesis) :-
    (   held(pair, Pair)
    ->  Pair = Text-Hypothesis
    ;   input_fault("there is no pair yet; ask why(Text, Hypothesis), or use load_pair/2", [])
    ).

%!  pair(-Text, -Hypothesis) is det.
%   The last pair that was asked about or loaded.
pair(Text, Hypothesis) :-
    last_pair(LastText, LastHypothesis),
    maplist(plain_text, [LastText, LastHypothesis], [Text, Hypothesis]).

plain_text(english(Text, [date(none), topic(none)]), Text) :- !.
plain_text(Text, Text).

%!  load_pair(+File, +Id) is det.
%   Prints the pair with this Id in any file that `tacte batch` reads. It becomes the pair of
%   why/0, and its text the one that happened/3 asks about.
load_pair(File, Id) :-
    must_be(atomic, Id),
    path_string(File, Path),
    atom_string(Id, Name),
    ask_python(_{do: pair, path: Path, id: Name}, pair(Text, Hypothesis, Options, Label)),
    hold_pair(english(Text, Options), english(Hypothesis, Options)),
    forall(( member(Field, [text(Text), hypothesis(Hypothesis), label(Label)|Options]),
             Field =.. [Heading, Value],
             Value \== none
           ),
           ( one_line(Value, Line), format("~w:~t~12|~w~n", [Heading, Line]) )).

hold_pair(Text, Hypothesis) :-
    hold(pair, Text-Hypothesis),
    hold(text, Text).

%!  load_facts(+File) is det.
%   Loads texts saved with `--format prolog`, which need no Python. Each is then saved(Name), and
%   the first is the one that happened/3 asks about. A saved pair becomes that of why/0.
load_facts(File) :-
    path_string(File, Path),
    saved_facts_in(Path, Texts),
    maplist(keep_saved, Texts),
    (   Texts = [saved(text, _, _), saved(hypothesis, _, _)]
    ->  hold_pair(saved(text), saved(hypothesis))
    ;   Texts = [saved(First, _, _)|_]
    ->  hold(text, saved(First))
    ;   true
    ).
