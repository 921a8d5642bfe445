% The system of Wang and Neumann (2008), flaws included.

voter(paper, bow_bm).
