% The sound rules first. Where they prove nothing, a model estimates.

voter(default, rules).
voter(default, neural).     % unless --no-neural
voter(default, linear).
