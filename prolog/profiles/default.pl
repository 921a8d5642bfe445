% The sound rules first. Where they prove nothing, a model estimates.

voter(default, rules).
voter(default, bow_bm).
