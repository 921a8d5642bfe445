:- module(tacte_judging, [judged/4, asked/3, note_score/3, with_judge/2]).

/** <module> Asking the model whether one wording says what another does

Only Python can run the model. A goal that meets a question with no score stops, and is run again
when the score has been noted.
*/

:- use_module('../text').

:- meta_predicate with_judge(1, -).
:- dynamic noted/3.

%!  with_judge(:Goal, -Outcome) is semidet.
%   Outcome is that of Goal, or wants(Question) for the first that judged/4 could not answer.
with_judge(Goal, Outcome) :-
    catch(call(Goal, Found), unscored(Question), Found = wants(Question)),
    Outcome = Found.

%!  judged(+Hyp, +Premise, +Claim, -Score) is semidet.
%   Score is [Entailment, Contradiction, Unknown, Leanings] for two strings, as in neural.py. Fails
%   when the model could not read them.
judged(Hyp, Premise, Claim, Score) :-
    (   noted(Hyp, [Premise, Claim], Known)
    ->  Known = [_|_],
        Score = Known
    ;   throw(unscored([Premise, Claim]))
    ).

%!  asked(+Hyp, +Score, -Question) is semidet.
%   Question is the [Premise, Claim] that got Score.
asked(Hyp, Score, Question) :-
    once(noted(Hyp, Question, Score)).

%!  note_score(+Hyp, +Question, +Score) is det.
%   Keeps the model's answer, or `none`, for as long as Hyp is stored.
note_score(Hyp, Question, Score) :-
    maplist(text_to_string, Question, Strings),
    remember(Hyp, noted(Hyp, Strings, Score)).
