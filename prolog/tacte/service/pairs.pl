:- module(tacte_pair_requests, []).

/** <module> What Python asks about a pair

The two documents live only as long as the request. One that `wants` a score is kept waiting, until
Python resumes it with the score or drops it.
*/

:- use_module('../verdicts/ballots').
:- use_module('../verdicts/linear').
:- use_module('../verdicts/neural').
:- use_module('../options').
:- use_module('../paper/backups').
:- use_module('../paper/skeletons').
:- use_module('../paper/times').
:- use_module('../prompt/verdicts').
:- use_module('../reader/time/mentions').
:- use_module('../reader/reading').
:- use_module('../requests').
:- use_module('../text').
:- use_module('../verdicts/vote').

:- dynamic waiting/5.

tacte_requests:request(on_pair(TextDocument, HypDocument, Request), Value) :-
    current_option(date, Date),
    current_option(topic, Topic),
    Options = [date(Date), topic(Topic)],
    read_document(TextDocument, Options, Text),
    catch(read_document(HypDocument, Options, Hyp), Error, ( forget_document(Text), throw(Error) )),
    share_fiscal_year(Text, Hyp),
    attempt(Request, Text, Hyp, Value).
tacte_requests:request(resume_pair(Hyp, Score), Value) :-
    retract(waiting(Hyp, Text, Request, Module, Question)),
    note_answer(Hyp, Module, Question, Score),
    attempt(Request, Text, Hyp, Value).
tacte_requests:request(drop_pairs(Hyps), true) :-
    forall(( member(Hyp, Hyps), retract(waiting(Hyp, Text, _, _, _)) ),
           maplist(forget_document, [Text, Hyp])).

attempt(Request, Text, Hyp, Value) :-
    call_cleanup(once(( pair_request(Request, Text, Hyp, Reply),
                        (   Reply = wants(Module, Question)
                        ->  assertz(waiting(Hyp, Text, Request, Module, Question)),
                            Value = _{wants: Module, question: Question, pair: Hyp}
                        ;   Value = Reply
                        )
                      )),
                 ( waiting(Hyp, _, _, _, _) -> true ; maplist(forget_document, [Text, Hyp]) )).

pair_request(vote(Neural, WithProof), Text, Hyp, Value) :-
    with_options([neural(Neural)], vote(Text, Hyp, Outcome)),
    (   Outcome = wants(_, _)
    ->  Value = Outcome
    ;   verdict_json(Text, Hyp, Outcome, WithProof, Value)
    ).
pair_request(observe(Neural, Paper), Text, Hyp, Value) :-
    kept_finding(Text, Hyp, Finding, Kind),
    (   Neural == true, Finding = finding(unknown, _, _), Kind \== unsafe,
        neural_view(Text, Hyp, View)
    ->  true
    ;   View = weighed([], [], [])
    ),
    (   View = wants(Question)
    ->  Value = wants(neural, Question)
    ;   observation(Text, Hyp, Finding, Kind, View, Own),
        ( Paper == true -> paper_observation(Text, Hyp, Theirs) ; Theirs = _{} ),
        put_dict(Theirs, Own, Value)
    ).
pair_request(backup_score(Module), Text, Hyp, Score) :-
    backup_score(Module, Text, Hyp, Score).
pair_request(paper_times, Text, Hyp, [TextTypes, HypTypes]) :-
    findall(Type, paper_time(Text, timed(_, _, Type, _)), TextTypes),
    findall(Type, paper_time(Hyp, timed(_, _, Type, _)), HypTypes).

observation(Text, Hyp, Finding, Kind, View, Observation) :-
    Finding = finding(Label, _, _),
    term_string(Kind, KindText),
    model_features(Text, Hyp, [Finding], Found),
    features_json(Found, Features),
    (   View = settled(Swap, Answer, _)
    ->  term_string(Swap, SwapText), Settled = [SwapText, Answer], Network = _{}, Question = []
    ;   View = weighed(Own, Question, _), features_json(Own, Network), Settled = null
    ),
    Observation = _{label: Label, kind: KindText, features: Features, network: Network,
                    question: Question, settled: Settled}.

paper_observation(Text, Hyp, _{answers: Answers, scores: Scores, trees: Trees}) :-
    findall(Module-Yes,
            ( member(Module, [tac_m, ne_m, ne_m_partial]), says_yes(Module, Text, Hyp, Yes) ),
            Answered),
    findall(Module-Score,
            ( member(Module, [bow_bm, content_bm, tri_bm]),
              backup_score(Module, Text, Hyp, Score)
            ),
            Scored),
    dict_pairs(Answers, _, Answered),
    dict_pairs(Scores, _, Scored),
    skeleton_question(Text, Hyp, Trees).

features_json(Features, Json) :-
    findall(Name-Value, ( member(Feature-Value, Features), term_to_atom(Feature, Name) ), Named),
    dict_pairs(Json, _, Named).

says_yes(Module, Text, Hyp, Answer) :-
    once(ballot(Module, Text, Hyp, [], ballot(Label, _, _))),
    (   Label == entailment
    ->  Answer = true
    ;   Answer = false
    ).
