:- module(tacte_figures,
          [ figure_frame/2,
            reversed_figure/2
          ]).

/** <module> Figures that rise and fall, and the outcomes of matches and votes */

:- use_module('../proof').
:- use_module('../quantities').
:- use_module('../text').
:- use_module('../reader/factuality/factuality').
:- use_module('../theories/words/lexicon').
:- use_module('../../../ontology/function_words').
:- use_module(monotonicity).
:- use_module('../reader/mentions/names').
:- use_module('../reader/phrases').
:- use_module('../reader/predications').
:- use_module(statements).

%!  figure_frame(+Word, -Frame) is nondet.
%   "Revenue of $5 million, up 12%" has risen, and who beats another in a final wins it.
figure_frame(Change, frame(Change, earlier(given), Verb, Roles)) :-
    dep(Adverb, obl_npmod, Change), lemma(Adverb, Way), memberchk(Way-Verb, [up-rise, down-fall]),
    quantity_of(Change, _),
    Comma is Adverb-1, form(Comma, ','), Last is Comma-1,
    ( Amount = Last ; dep(Amount, nummod, Last) ),
    quantity_of(Amount, _), preposition(Amount, of),
    dep(Level, nmod, Amount),
    spoken_of(Level),
    Roles = [subject-all([Level]), prep(by)-all([Change]), prep(to)-all([Amount])].
figure_frame(Verb, frame(Verb, Source, Outcome, [subject-Side, object-all([Contest])|Others])) :-
    lemma(Verb, Lemma), memberchk(Lemma, [beat, defeat]),
    once(frame(Verb, frame(_, Source, _, Roles))),
    select(prep(in)-all([Contest]), Roles, Rest),
    lemma(Contest, Noun), memberchk(Noun, [final, match, game, election, runoff, battle]),
    member(Label-Outcome, [subject-win, object-lose]),
    memberchk(Label-Side, Rest),
    findall(Role, ( member(Role, Rest), Role = prep(_)-_ ), Others).
figure_frame(Vote, frame(Vote, assumed(vote_decides(Vote), clause(Vote)), Verb, Roles)) :-
    lemma(Vote, vote),
    dep(Vote, xcomp, Decision), \+ negator(Decision, _),
    \+ ( descendant(Vote, But), lemma(But, but) ),
    dep(Vote, nsubj, Body), lemma(Body, Noun), noun_class(Noun, organization),
    \+ tag(Body, 'NNS'), Noun \== party,
    once(frame(Decision, frame(_, _, Verb, Roles))),
    memberchk(Verb, [approve, reject, pass, adopt, ratify, ban, elect, impeach, expel, oust]).

tacte_proof:phrasing(vote_decides(Vote), [statement(Vote), " settled the matter"]).

%!  reversed_figure(+Frame, -Other) is nondet.
%   Other has the same figure going the other way, or the same match with the other winner.
reversed_figure(frame(Word, Source, Verb, Roles),
                frame(Word, assumed(one_change(Word), Source), Opposite, Roles)) :-
    scalar_verb(Verb),
    memberchk(prep(to)-all([Amount]), Roles), quantity_of(Amount, _),
    (   memberchk(Verb, [rise, grow, increase, climb, jump, soar, surge, gain])
    ->  Opposite = fall
    ;   Opposite = rise
    ).
reversed_figure(frame(Word, Source, Verb, Roles),
                frame(Word, assumed(one_change(Word), Source), Verb, Swapped)) :-
    memberchk(Verb, [beat, defeat]),
    selectchk(subject-all([Winner]), Roles, Rest), is_name(Winner),
    selectchk(object-all([Loser]), Rest, Others), is_name(Loser),
    memberchk(prep(in)-all([Contest]), Others), referential(Contest),
    lemma(Contest, Noun), memberchk(Noun, [final, match, game, election, runoff]),
    Swapped = [subject-all([Loser]), object-all([Winner])|Others].

tacte_proof:phrasing(one_change(Word), [word(Word), " tells of the same occasion in both"]).
