withdraw(voter(default, linear)).        % switch a module off
module_rank(ne_m, 0.9).                  % re-rank one
gap_outranks(missing(name), neural).     % let a gap stand

voter(default, rumours).                 % add one; it covers the pairs for which it succeeds
module_confidence(rumours, 0.95).
opinion(rumours, Text, _Hypothesis, unknown) :- lemma_in(Text, rumour, _).
