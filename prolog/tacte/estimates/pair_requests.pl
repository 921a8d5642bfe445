:- module(tacte_pair_requests, []).

/** <module> What Python asks about a pair

The two documents live only as long as the request.
*/

:- use_module('../options').
:- use_module('../prompt/verdicts').
:- use_module('../reading').
:- use_module('../requests').
:- use_module('../vote').

tacte_requests:request(on_pair(TextDocument, HypDocument, Request), Value) :-
    current_option(date, Date),
    current_option(topic, Topic),
    Options = [date(Date), topic(Topic)],
    with_document(TextDocument, Options, Text,
                  with_document(HypDocument, Options, Hyp,
                                pair_request(Request, Text, Hyp, Value))).

pair_request(vote(Neural, Scores, WithProof), Text, Hyp, Value) :-
    with_options([neural(Neural)], vote(Text, Hyp, Scores, Outcome)),
    (   Outcome = wants(Module, Question)
    ->  Value = _{wants: Module, question: Question}
    ;   verdict_json(Text, Hyp, Outcome, WithProof, Value)
    ).
