% The system of Wang and Neumann (2008), flaws included: the third of their three-way runs.

voter(paper, tac_m).
voter(paper, ts_m).
voter(paper, ne_m).
voter(paper, backups).
