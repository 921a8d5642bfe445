% Whoever won took part.
follows(Text, Claim) :-
    predicate(Claim, compete),
    factuality(Claim, pos, fact),
    frame(Claim, frame(_, _, _, [subject-all([Name])])),
    winner_competed(Text, _, Name, Claim).

winner_competed(Text, Win, Name, Claim) :-
    lemma_in(Text, win, Win),
    factuality(Win, pos, fact),
    role(Win, subject, Winner),
    bears_name(Winner, Name),
    times_follow(Win, Claim, up).

phrasing(winner_competed(_, Win, Name, _), [word(Name), " competed, since ", statement(Win)]).
