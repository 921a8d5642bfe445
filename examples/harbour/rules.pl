% The terms of a harbour, for the log beside this file.

% Ships
noun_entails(bulk_carrier, ship).
whenever("X berthed in P", "X entered P").
whenever("X berthed in P", "X paid dues in P").
whenever("X is a tanker", "X carries dangerous goods").
whenever(["X carries dangerous goods", "X entered P"], "X needed a pilot in P").
whenever("X entered P", "X cleared customs in P") :- located_in(P, 'Germany').
whenever(["X operates Y", "Y is a ship"], "X is liable for Y").

% Three days at the quay are free.
whenever(["X is liable for Y", "Y stayed for N days"], "X owes M euros") :-
    N > 3, M is (N-3) * 800.

% Payment is due in 30 days.
whenever("X received Y on D", "X must pay Y by E") :- time_plus(D, 30, day, E).
whenever(["X must pay Y by D", "X paid Y on T"], "X missed a deadline") :-
    time_plus(D, Late, day, T), Late > 0.
whenever(["X must pay Y by D", "X paid Y on T"], "X met a deadline") :-
    time_plus(D, Late, day, T), Late =< 0.
whenever("X missed a deadline", "X owes interest").
incompatible("X owes interest", "X is creditworthy").
