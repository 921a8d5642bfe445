% The sound rules first. Where they prove nothing, a model estimates.

voter(default, rules).
voter(default, neural).     % only with --neural
voter(default, linear).
