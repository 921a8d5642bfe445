:- module(tacte_endless_rules, [guarded/2, endless_rule/1]).

/** <module> A user's rule that does not end, or throws an error

Such a rule is stopped wherever it is called from, and then found by running each of the user's
rules for that goal alone.
*/

:- use_module(requests).

:- meta_predicate guarded(2, 0).

most_inferences(5 000 000).
most_inferences_alone(1 000 000).
deepest_recursion(500).

%!  guarded(:Rules, :Goal) is nondet.
%   Runs Goal, which involves the rules that call(Rules, Body, Source) gives. One that does not end
%   throws `inference_limit_exceeded`, and so ends any search that has a limit of its own.
guarded(Rules, Goal) :-
    (   nb_current(tacte_rule_depth, Depth), integer(Depth)
    ->  true
    ;   Depth = 0
    ),
    (   Depth =:= 0
    ->  catch(limited(Goal), Error, blame(Error, Rules))
    ;   deepest_recursion(Depth)
    ->  throw(inference_limit_exceeded)
    ;   deeper(Depth, Goal)
    ).

limited(Goal) :-
    most_inferences(Limit),
    call_with_inference_limit(deeper(0, Goal), Limit, Outcome),
    (   Outcome == inference_limit_exceeded
    ->  throw(Outcome)
    ;   true
    ).

deeper(Depth, Goal) :-
    Next is Depth+1,
    b_setval(tacte_rule_depth, Next),
    call(Goal),
    b_setval(tacte_rule_depth, Depth).

blame(Error, Rules) :-
    (   memberchk(Error, [inference_limit_exceeded, error(resource_error(_), _)])
    ->  ignore(( fault_alone(Rules, Source, inference_limit_exceeded),
                 nb_setval(tacte_endless_rule, Source)
               )),
        throw(inference_limit_exceeded)
    ;   Error = error(_, _),
        fault_alone(Rules, Source, error(_, _))
    ->  rule_name(Source, Name),
        error_text(Error, Text),
        format(string(Message), "~w failed to run: ~w", [Name, Text]),
        throw(tacte_error(rules, Message))
    ;   throw(Error)
    ).

fault_alone(Rules, Source, Fault) :-
    most_inferences_alone(Limit),
    call(Rules, Body, Source),
    catch(call_with_inference_limit(forall(deeper(0, Body), true), Limit, Outcome), Outcome, true),
    subsumes_term(Fault, Outcome),
    !.

%!  endless_rule(-Name) is semidet.
%   Name says which of the user's rules has just been stopped. It says so only once.
endless_rule(Name) :-
    nb_current(tacte_endless_rule, Source),
    Source = _-_,
    nb_setval(tacte_endless_rule, none),
    rule_name(Source, Name).

rule_name(Indicator-file(File, Line), Name) :-
    format(string(Name), "the rule for ~q at ~w:~d", [Indicator, File, Line]).
rule_name(Indicator-asserted, Name) :-
    format(string(Name), "the rule that you asserted for ~q", [Indicator]).

:- multifile prolog:message//1.
prolog:message(unhandled_exception(inference_limit_exceeded)) -->
    prolog:message(inference_limit_exceeded).
prolog:message(inference_limit_exceeded) -->
    { endless_rule(Name) -> true ; Name = "one of your rules" },
    ['~w does not end'-[Name]].
