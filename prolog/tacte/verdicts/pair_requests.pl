:- module(tacte_pair_requests, []).

/** <module> What Python asks about a pair

The two documents live only as long as the request.
*/

:- use_module(ballots).
:- use_module(finding_kinds).
:- use_module(linear).
:- use_module(neural_input).
:- use_module('../options').
:- use_module('../paper/backups').
:- use_module('../paper/skeletons').
:- use_module('../paper/times').
:- use_module('../prompt/verdicts').
:- use_module('../reading').
:- use_module('../reasoning/findings').
:- use_module('../requests').
:- use_module(vote).

tacte_requests:request(on_pair(TextDocument, HypDocument, Request), Value) :-
    current_option(date, Date),
    current_option(topic, Topic),
    Options = [date(Date), topic(Topic)],
    with_document(TextDocument, Options, Text,
                  with_document(HypDocument, Options, Hyp,
                                pair_request(Request, Text, Hyp, Value))).
tacte_requests:request(neural_features(Scores), Vectors) :-
    maplist(neural_json, Scores, Vectors).

neural_json(Score, Json) :-
    (   neural_features(Score, Features)
    ->  features_json(Features, Json)
    ;   Json = _{}
    ).

pair_request(vote(Neural, Scores, WithProof), Text, Hyp, Value) :-
    with_options([neural(Neural)], vote(Text, Hyp, Scores, Outcome)),
    (   Outcome = wants(Module, Question)
    ->  Value = _{wants: Module, question: Question}
    ;   verdict_json(Text, Hyp, Outcome, WithProof, Value)
    ).
pair_request(observe, Text, Hyp, Observation) :-
    rules_finding(Text, Hyp, Finding),
    Finding = finding(Label, _, _),
    finding_kind(Text, Hyp, Finding, Kind),
    term_string(Kind, KindText),
    model_features(Text, Hyp, [Finding], Found),
    features_json(Found, Features),
    neural_question(Text, Hyp, Question),
    findall(Module-Answer,
            ( member(Module, [tac_m, ne_m, ne_m_partial]), says_yes(Module, Text, Hyp, Answer) ),
            Answered),
    findall(Module-Score,
            ( member(Module, [bow_bm, tri_bm]), backup_score(Module, Text, Hyp, Score) ),
            Scored),
    dict_pairs(Answers, _, Answered),
    dict_pairs(Scores, _, Scored),
    skeleton_question(Text, Hyp, Trees),
    Observation = _{label: Label, kind: KindText, features: Features, question: Question,
                    answers: Answers, scores: Scores, trees: Trees}.
pair_request(backup_score(Module), Text, Hyp, Score) :-
    backup_score(Module, Text, Hyp, Score).
pair_request(paper_times, Text, Hyp, [TextTypes, HypTypes]) :-
    findall(Type, paper_time(Text, timed(_, _, Type, _)), TextTypes),
    findall(Type, paper_time(Hyp, timed(_, _, Type, _)), HypTypes).

features_json(Features, Json) :-
    findall(Name-Value, ( member(Feature-Value, Features), term_to_atom(Feature, Name) ), Named),
    dict_pairs(Json, _, Named).

says_yes(Module, Text, Hyp, Answer) :-
    once(ballot(Module, Text, Hyp, [], ballot(Label, _, _))),
    (   Label == entailment
    ->  Answer = true
    ;   Answer = false
    ).
