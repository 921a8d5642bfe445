% Whoever won had qualified, though not at the same time.
follows(Text, Claim) :-
    frame(Claim, frame(_, _, qualify, [subject-all([Name])])),
    factuality(Claim, pos, fact),
    \+ dated(Claim),
    winner(Text, _, Name).

winner(Text, Win, Name) :-
    lemma_in(Text, win, Win),
    factuality(Win, pos, fact),
    role(Win, subject, Winner),
    bears_name(Winner, Name).

phrasing(winner(_, Win, Name), [word(Name), " qualified, since ", statement(Win)]).
