% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.500).
finding_confidence(assumed(contradiction), 0.988).
finding_confidence(assumed(entailment), 0.983).
finding_confidence(changed, 0.583).
finding_confidence(factuality(conditional), 0.333).
finding_confidence(factuality(obliged), 0.250).
finding_confidence(factuality(planned), 0.385).
finding_confidence(factuality(possible), 0.667).
finding_confidence(factuality(questioned), 0.600).
finding_confidence(factuality(unclear), 0.101).
finding_confidence(limit, 0.476).
finding_confidence(mismatch(number), 0.804).
finding_confidence(mismatch(place), 0.214).
finding_confidence(mismatch(time), 0.172).
finding_confidence(missing(name), 0.694).
finding_confidence(missing(number), 0.499).
finding_confidence(missing(time), 0.603).
finding_confidence(modifier, 0.185).
finding_confidence(polarity, 0.161).
finding_confidence(predicate, 0.388).
finding_confidence(proved(contradiction), 0.904).
finding_confidence(proved(entailment), 0.988).
finding_confidence(role, 0.174).
finding_confidence(tense, 0.256).
finding_confidence(time(absent), 0.271).
finding_confidence(time(other), 0.856).

module_confidence(linear, 0.643).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(changed, linear).
gap_outranks(factuality(obliged), linear).
gap_outranks(factuality(planned), linear).
gap_outranks(factuality(possible), linear).
gap_outranks(factuality(questioned), linear).
gap_outranks(limit, linear).
gap_outranks(mismatch(number), linear).
gap_outranks(mismatch(place), linear).
gap_outranks(mismatch(time), linear).
gap_outranks(missing(number), linear).
gap_outranks(tense, linear).
gap_outranks(time(absent), linear).
gap_outranks(time(other), linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.422, 0.131).
feature_weight(linear, argument_distance(predicate_missing), -0.026, 0.263).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.087, 0.339).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.108, 0.011).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.090, 0.024).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), 0.005, -0.116).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.629, -0.034).
feature_weight(linear, arguments(across_verbs,predicate_missing), -0.016, -0.156).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.024, -0.080).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.061, 0.032).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.375, 0.028).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.174, 0.158).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.250, -0.139).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.420, -0.164).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.131, 0.139).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.209, -0.403).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.176, 0.053).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.141, -0.256).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.047, -0.128).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.044, 0.094).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.034, 0.080).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.140, -0.063).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.172, 0.560).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.004, -0.042).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.046, -0.419).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.087, -0.380).
feature_weight(linear, bias, 0.281, -0.869).
feature_weight(linear, completeness, -0.025, 0.142).
feature_weight(linear, denial_in_text, -0.422, 0.579).
feature_weight(linear, edges(apart), 0.017, -0.258).
feature_weight(linear, edges(direct), 0.339, -0.119).
feature_weight(linear, edges(far), 0.212, -0.096).
feature_weight(linear, edges(near), 0.158, 0.015).
feature_weight(linear, edges(same), -0.136, -0.099).
feature_weight(linear, edges(swapped), -0.100, 0.028).
feature_weight(linear, gap(changed), -0.158, -0.191).
feature_weight(linear, gap(factuality(unclear)), 0.686, -0.143).
feature_weight(linear, gap(mismatch(time)), -0.350, 0.395).
feature_weight(linear, gap(missing(name)), -0.149, -0.349).
feature_weight(linear, gap(missing(number)), -0.603, 0.309).
feature_weight(linear, gap(missing(time)), -0.449, -0.664).
feature_weight(linear, gap(modifier), -0.053, 0.161).
feature_weight(linear, gap(polarity), -0.323, 0.232).
feature_weight(linear, gap(predicate), 0.138, -0.472).
feature_weight(linear, gap(role), 0.301, 0.518).
feature_weight(linear, gap(time(absent)), 0.201, -0.058).
feature_weight(linear, gap(time(other)), -0.564, -0.774).
feature_weight(linear, hypothesis_is(copular), -0.191, -0.140).
feature_weight(linear, hypothesis_is(passive), 0.114, -0.205).
feature_weight(linear, hypothesis_length, 0.719, 0.255).
feature_weight(linear, matched(meaning), 0.584, 0.020).
feature_weight(linear, matched(number), -0.112, 0.284).
feature_weight(linear, matched(reference), 0.108, 0.136).
feature_weight(linear, matched(same), 0.402, 0.478).
feature_weight(linear, matched(spelling), 0.529, -0.057).
feature_weight(linear, matched(time), 0.099, 0.134).
feature_weight(linear, missing(modifier), -0.343, 0.011).
feature_weight(linear, missing(name), -0.621, -0.057).
feature_weight(linear, missing(noun), -0.340, -0.263).
feature_weight(linear, missing(number), -0.551, -0.188).
feature_weight(linear, missing(object), -0.316, -0.111).
feature_weight(linear, missing(predicate), -0.306, -0.155).
feature_weight(linear, missing(subject), 0.004, -0.452).
feature_weight(linear, missing(time), -0.452, -0.074).
feature_weight(linear, missing(verb), -0.078, -0.166).
feature_weight(linear, missing(whole_name), -0.523, -0.017).
feature_weight(linear, missing_word('%'), 0.101, 0.007).
feature_weight(linear, missing_word(about), 0.297, 0.009).
feature_weight(linear, missing_word(accident), 0.066, -0.073).
feature_weight(linear, missing_word(accord), 0.391, 0.005).
feature_weight(linear, missing_word(accuse), 0.286, 0.075).
feature_weight(linear, missing_word(act), 0.012, 0.030).
feature_weight(linear, missing_word(actor), 0.088, 0.032).
feature_weight(linear, missing_word(actress), -0.108, -0.079).
feature_weight(linear, missing_word(affect), -0.057, -0.048).
feature_weight(linear, missing_word(age), -0.046, -0.022).
feature_weight(linear, missing_word(allow), -0.098, 0.185).
feature_weight(linear, missing_word(american), 0.048, 0.159).
feature_weight(linear, missing_word(arrest), -0.077, -0.041).
feature_weight(linear, missing_word(as), 0.001, 0.000).
feature_weight(linear, missing_word(attack), -0.002, -0.125).
feature_weight(linear, missing_word(author), 0.128, 0.006).
feature_weight(linear, missing_word(away), -0.001, 0.014).
feature_weight(linear, missing_word(back), -0.177, 0.009).
feature_weight(linear, missing_word(base), -0.159, 0.104).
feature_weight(linear, missing_word(baseball), 0.069, 0.023).
feature_weight(linear, missing_word(bear), -0.677, -0.276).
feature_weight(linear, missing_word(become), 0.366, -0.040).
feature_weight(linear, missing_word(begin), 0.158, -0.025).
feature_weight(linear, missing_word(belong), -0.106, -0.074).
feature_weight(linear, missing_word(benefit), 0.042, 0.000).
feature_weight(linear, missing_word(book), 0.088, -0.014).
feature_weight(linear, missing_word(break), -0.210, 0.126).
feature_weight(linear, missing_word(bring), -0.070, -0.068).
feature_weight(linear, missing_word(build), -0.173, -0.063).
feature_weight(linear, missing_word(business), 0.190, 0.001).
feature_weight(linear, missing_word(call), 0.272, -0.063).
feature_weight(linear, missing_word(capital), -0.089, 0.010).
feature_weight(linear, missing_word(career), 0.087, 0.022).
feature_weight(linear, missing_word(case), -0.096, -0.048).
feature_weight(linear, missing_word(cause), 0.201, 0.065).
feature_weight(linear, missing_word(change), 0.262, -0.004).
feature_weight(linear, missing_word(character), 0.126, 0.014).
feature_weight(linear, missing_word(citizen), -0.211, 0.044).
feature_weight(linear, missing_word(city), 0.281, 0.020).
feature_weight(linear, missing_word(come), 0.117, 0.015).
feature_weight(linear, missing_word(comedy), 0.072, 0.015).
feature_weight(linear, missing_word(common), -0.104, -0.088).
feature_weight(linear, missing_word(community), 0.042, -0.112).
feature_weight(linear, missing_word(company), -0.076, 0.015).
feature_weight(linear, missing_word(consider), 0.025, 0.014).
feature_weight(linear, missing_word(control), -0.032, 0.001).
feature_weight(linear, missing_word(cost), -0.237, 0.029).
feature_weight(linear, missing_word(country), -0.386, -0.039).
feature_weight(linear, missing_word(create), 0.040, -0.178).
feature_weight(linear, missing_word(crime), 0.102, 0.006).
feature_weight(linear, missing_word(daughter), -0.125, -0.027).
feature_weight(linear, missing_word(death), -0.125, 0.005).
feature_weight(linear, missing_word(develop), 0.219, -0.040).
feature_weight(linear, missing_word(die), -0.182, 0.074).
feature_weight(linear, missing_word(different), 0.105, 0.007).
feature_weight(linear, missing_word(director), 0.255, -0.036).
feature_weight(linear, missing_word(discover), 0.128, -0.092).
feature_weight(linear, missing_word(dispute), 0.363, -0.144).
feature_weight(linear, missing_word(drama), -0.122, 0.027).
feature_weight(linear, missing_word(drug), 0.140, -0.029).
feature_weight(linear, missing_word(due), -0.018, -0.047).
feature_weight(linear, missing_word(early), 0.180, 0.009).
feature_weight(linear, missing_word(effect), -0.034, -0.045).
feature_weight(linear, missing_word(effective), 0.187, 0.000).
feature_weight(linear, missing_word(end), -0.052, 0.024).
feature_weight(linear, missing_word(english), 0.021, 0.030).
feature_weight(linear, missing_word(enter), 0.108, -0.023).
feature_weight(linear, missing_word(exclusively), 0.031, 0.009).
feature_weight(linear, missing_word(exist), 0.742, 0.019).
feature_weight(linear, missing_word(fall), 0.160, -0.041).
feature_weight(linear, missing_word(family), -0.200, 0.035).
feature_weight(linear, missing_word(father), -0.295, 0.243).
feature_weight(linear, missing_word(female), 0.123, -0.005).
feature_weight(linear, missing_word(few), 0.045, 0.008).
feature_weight(linear, missing_word(fight), -0.039, -0.000).
feature_weight(linear, missing_word(film), 0.091, 0.127).
feature_weight(linear, missing_word(find), 0.036, -0.095).
feature_weight(linear, missing_word(fire), 0.042, -0.042).
feature_weight(linear, missing_word(first), -0.158, 0.079).
feature_weight(linear, missing_word(follow), 0.132, 0.017).
feature_weight(linear, missing_word(football), -0.067, -0.009).
feature_weight(linear, missing_word(force), -0.207, 0.121).
feature_weight(linear, missing_word(form), 0.222, -0.020).
feature_weight(linear, missing_word(former), -0.054, -0.033).
feature_weight(linear, missing_word(french), -0.030, -0.017).
feature_weight(linear, missing_word(gain), -0.120, 0.105).
feature_weight(linear, missing_word(genre), 0.051, 0.034).
feature_weight(linear, missing_word(get), 0.236, -0.013).
feature_weight(linear, missing_word(give), 0.200, 0.004).
feature_weight(linear, missing_word(global), 0.018, -0.039).
feature_weight(linear, missing_word(go), 0.468, 0.003).
feature_weight(linear, missing_word(good), 0.065, 0.034).
feature_weight(linear, missing_word(government), -0.029, -0.085).
feature_weight(linear, missing_word(grow), 0.143, -0.021).
feature_weight(linear, missing_word(happen), 0.168, -0.001).
feature_weight(linear, missing_word(help), -0.056, -0.089).
feature_weight(linear, missing_word(high), -0.170, -0.036).
feature_weight(linear, missing_word(hit), -0.044, -0.043).
feature_weight(linear, missing_word(hold), 0.384, -0.182).
feature_weight(linear, missing_word(home), -0.136, 0.182).
feature_weight(linear, missing_word(human), -0.027, -0.047).
feature_weight(linear, missing_word(include), 0.031, 0.010).
feature_weight(linear, missing_word(increase), -0.157, -0.102).
feature_weight(linear, missing_word(industry), 0.117, -0.010).
feature_weight(linear, missing_word(instead), -0.050, -0.032).
feature_weight(linear, missing_word(involve), 0.384, 0.001).
feature_weight(linear, missing_word(join), -0.162, -0.086).
feature_weight(linear, missing_word(just), 0.035, 0.016).
feature_weight(linear, missing_word(kill), -0.213, -0.075).
feature_weight(linear, missing_word(know), -0.165, 0.020).
feature_weight(linear, missing_word(land), 0.113, -0.034).
feature_weight(linear, missing_word(language), 0.180, -0.010).
feature_weight(linear, missing_word(large), -0.161, -0.003).
feature_weight(linear, missing_word(last), -0.257, -0.134).
feature_weight(linear, missing_word(later), -0.031, 0.000).
feature_weight(linear, missing_word(lead), 0.115, 0.027).
feature_weight(linear, missing_word(leader), 0.109, -0.007).
feature_weight(linear, missing_word(leave), -0.135, 0.163).
feature_weight(linear, missing_word(less), 0.061, 0.008).
feature_weight(linear, missing_word(life), -0.205, 0.209).
feature_weight(linear, missing_word(light), -0.054, 0.009).
feature_weight(linear, missing_word(like), 0.110, 0.013).
feature_weight(linear, missing_word(live), -0.220, -0.347).
feature_weight(linear, missing_word(locate), -0.446, -0.247).
feature_weight(linear, missing_word(long), 0.072, -0.072).
feature_weight(linear, missing_word(lose), -0.293, 0.341).
feature_weight(linear, missing_word(main), 0.079, 0.003).
feature_weight(linear, missing_word(major), 0.005, -0.100).
feature_weight(linear, missing_word(make), 0.147, 0.263).
feature_weight(linear, missing_word(man), -0.005, 0.141).
feature_weight(linear, missing_word(many), 0.379, 0.019).
feature_weight(linear, missing_word(marry), -0.189, 0.226).
feature_weight(linear, missing_word(member), 0.554, 0.071).
feature_weight(linear, missing_word(military), -0.374, 0.003).
feature_weight(linear, missing_word(more), 0.241, -0.138).
feature_weight(linear, missing_word(most), -0.138, 0.134).
feature_weight(linear, missing_word(mother), 0.083, 0.010).
feature_weight(linear, missing_word(movie), 0.064, 0.063).
feature_weight(linear, missing_word(murder), 0.338, -0.118).
feature_weight(linear, missing_word(music), 0.014, 0.035).
feature_weight(linear, missing_word(name), 0.498, 0.151).
feature_weight(linear, missing_word(national), 0.274, -0.096).
feature_weight(linear, missing_word(network), 0.288, 0.048).
feature_weight(linear, missing_word(never), -0.098, 0.021).
feature_weight(linear, missing_word(new), -0.393, 0.170).
feature_weight(linear, missing_word(novel), 0.202, 0.049).
feature_weight(linear, missing_word(number), -0.035, -0.020).
feature_weight(linear, missing_word(official), -0.484, -0.006).
feature_weight(linear, missing_word(old), 0.077, -0.009).
feature_weight(linear, missing_word(only), 0.078, 0.054).
feature_weight(linear, missing_word(open), 0.066, 0.000).
feature_weight(linear, missing_word(order), -0.117, -0.045).
feature_weight(linear, missing_word(organisation), -0.085, 0.000).
feature_weight(linear, missing_word(other), -0.308, -0.025).
feature_weight(linear, missing_word(own), 0.069, -0.023).
feature_weight(linear, missing_word(part), 0.162, 0.039).
feature_weight(linear, missing_word(participate), 0.211, 0.221).
feature_weight(linear, missing_word(party), 0.124, -0.046).
feature_weight(linear, missing_word(pass), 0.072, 0.029).
feature_weight(linear, missing_word(people), 0.071, -0.037).
feature_weight(linear, missing_word(place), 0.474, 0.053).
feature_weight(linear, missing_word(plan), 0.010, 0.191).
feature_weight(linear, missing_word(play), 0.144, 0.054).
feature_weight(linear, missing_word(player), 0.058, 0.004).
feature_weight(linear, missing_word(political), -0.083, -0.190).
feature_weight(linear, missing_word(politician), 0.211, 0.027).
feature_weight(linear, missing_word(poorly), -0.019, 0.004).
feature_weight(linear, missing_word(popular), 0.056, 0.008).
feature_weight(linear, missing_word(power), 0.096, 0.014).
feature_weight(linear, missing_word(prevent), -0.408, 0.020).
feature_weight(linear, missing_word(problem), -0.331, -0.154).
feature_weight(linear, missing_word(produce), -0.031, 0.019).
feature_weight(linear, missing_word(property), 0.243, 0.000).
feature_weight(linear, missing_word(protect), 0.406, 0.011).
feature_weight(linear, missing_word(raise), 0.001, 0.008).
feature_weight(linear, missing_word(real), 0.178, 0.045).
feature_weight(linear, missing_word(receive), -0.002, 0.019).
feature_weight(linear, missing_word(record), 0.219, -0.044).
feature_weight(linear, missing_word(release), -0.097, 0.109).
feature_weight(linear, missing_word(remain), -0.160, -0.101).
feature_weight(linear, missing_word(return), -0.142, -0.055).
feature_weight(linear, missing_word(right), -0.199, -0.007).
feature_weight(linear, missing_word(rise), 0.137, 0.000).
feature_weight(linear, missing_word(risk), 0.249, 0.000).
feature_weight(linear, missing_word(role), 0.208, 0.038).
feature_weight(linear, missing_word(root), 0.004, 0.020).
feature_weight(linear, missing_word(run), -0.000, 0.055).
feature_weight(linear, missing_word(same), 0.143, 0.025).
feature_weight(linear, missing_word(say), -0.313, 0.000).
feature_weight(linear, missing_word(second), -0.227, 0.206).
feature_weight(linear, missing_word(see), 0.179, -0.024).
feature_weight(linear, missing_word(sell), 0.169, 0.004).
feature_weight(linear, missing_word(series), -0.037, 0.019).
feature_weight(linear, missing_word(serve), 0.038, -0.015).
feature_weight(linear, missing_word(set), 0.044, -0.025).
feature_weight(linear, missing_word(several), -0.131, -0.059).
feature_weight(linear, missing_word(share), 0.045, -0.049).
feature_weight(linear, missing_word(shoot), -0.240, 0.213).
feature_weight(linear, missing_word(show), 0.076, 0.017).
feature_weight(linear, missing_word(sign), 0.050, -0.054).
feature_weight(linear, missing_word(singer), 0.130, 0.016).
feature_weight(linear, missing_word(size), 0.087, 0.021).
feature_weight(linear, missing_word(source), -0.102, 0.009).
feature_weight(linear, missing_word(spend), 0.011, 0.019).
feature_weight(linear, missing_word(star), 0.129, 0.004).
feature_weight(linear, missing_word(start), -0.120, 0.141).
feature_weight(linear, missing_word(state), -0.159, -0.018).
feature_weight(linear, missing_word(stay), -0.078, -0.023).
feature_weight(linear, missing_word(story), 0.046, 0.007).
feature_weight(linear, missing_word(such), 0.048, -0.040).
feature_weight(linear, missing_word(support), -0.144, 0.348).
feature_weight(linear, missing_word(take), -0.006, 0.120).
feature_weight(linear, missing_word(team), 0.463, 0.026).
feature_weight(linear, missing_word(television), 0.013, 0.039).
feature_weight(linear, missing_word(think), 0.196, 0.012).
feature_weight(linear, missing_word(third), 0.031, 0.022).
feature_weight(linear, missing_word(threaten), -0.194, -0.077).
feature_weight(linear, missing_word(time), -0.040, 0.021).
feature_weight(linear, missing_word(title), -0.042, 0.016).
feature_weight(linear, missing_word(together), -0.026, 0.027).
feature_weight(linear, missing_word(top), 0.078, 0.011).
feature_weight(linear, missing_word(try), 0.196, 0.024).
feature_weight(linear, missing_word(use), 0.385, -0.163).
feature_weight(linear, missing_word(visit), -0.152, 0.244).
feature_weight(linear, missing_word(want), 0.027, -0.329).
feature_weight(linear, missing_word(war), -0.065, -0.015).
feature_weight(linear, missing_word(water), 0.173, -0.061).
feature_weight(linear, missing_word(well), 0.224, 0.019).
feature_weight(linear, missing_word(wife), 0.118, -0.058).
feature_weight(linear, missing_word(win), 0.001, -0.046).
feature_weight(linear, missing_word(woman), 0.048, -0.067).
feature_weight(linear, missing_word(work), -0.058, 0.308).
feature_weight(linear, missing_word(world), -0.084, -0.029).
feature_weight(linear, missing_word(write), 0.371, 0.039).
feature_weight(linear, missing_word(year), -0.093, -0.022).
feature_weight(linear, missing_word(young), 0.076, -0.042).
feature_weight(linear, negation_unmatched, 0.089, 0.182).
feature_weight(linear, neighbours(adjacent), -0.363, -0.166).
feature_weight(linear, neighbours(far), -0.053, 0.023).
feature_weight(linear, neighbours(reversed), -0.197, 0.218).
feature_weight(linear, one_sentence, 0.092, 0.256).
feature_weight(linear, only_in_hypothesis(denial), -0.394, 0.374).
feature_weight(linear, only_in_hypothesis(future), 0.319, 0.131).
feature_weight(linear, only_in_hypothesis(hedge), 0.177, -0.046).
feature_weight(linear, only_in_hypothesis(limit), 0.234, 0.082).
feature_weight(linear, only_in_hypothesis(universal), 0.088, 0.101).
feature_weight(linear, opposite_word, -0.459, 0.318).
feature_weight(linear, other_polarity, -0.367, 0.580).
feature_weight(linear, replaced(modifier), -0.155, -0.060).
feature_weight(linear, replaced(name), 0.224, 0.310).
feature_weight(linear, replaced(noun), 0.382, 0.121).
feature_weight(linear, replaced(number), -0.381, 0.443).
feature_weight(linear, replaced(time), -0.441, -0.060).
feature_weight(linear, replaced(verb), -0.270, 0.340).
feature_weight(linear, slot(agent,empty), -0.195, -0.339).
feature_weight(linear, slot(agent,inside), -0.048, -0.052).
feature_weight(linear, slot(agent,other), -0.368, -0.155).
feature_weight(linear, slot(agent,pronoun), 0.335, 0.035).
feature_weight(linear, slot(agent,same), 0.136, 0.339).
feature_weight(linear, slot(bearer,empty), 0.396, -0.124).
feature_weight(linear, slot(bearer,other), -0.403, 0.120).
feature_weight(linear, slot(bearer,pronoun), -0.072, -0.134).
feature_weight(linear, slot(bearer,same), -0.118, -0.060).
feature_weight(linear, slot(modifier,empty), 0.072, -0.371).
feature_weight(linear, slot(modifier,inside), 0.142, 0.003).
feature_weight(linear, slot(modifier,other), -0.199, 0.405).
feature_weight(linear, slot(modifier,same), 0.094, 0.009).
feature_weight(linear, slot(name,empty), -0.051, 0.172).
feature_weight(linear, slot(name,other), -0.113, -0.165).
feature_weight(linear, slot(name,same), -0.089, 0.398).
feature_weight(linear, slot(patient,empty), -0.109, -0.220).
feature_weight(linear, slot(patient,inside), -0.070, 0.382).
feature_weight(linear, slot(patient,other), -0.060, 0.341).
feature_weight(linear, slot(patient,pronoun), 0.030, -0.127).
feature_weight(linear, slot(patient,same), 0.122, -0.066).
feature_weight(linear, slot(preposition,empty), 0.070, -0.169).
feature_weight(linear, slot(preposition,inside), -0.563, 0.033).
feature_weight(linear, slot(preposition,other), -0.354, -0.071).
feature_weight(linear, slot(preposition,same), 0.110, 0.013).
feature_weight(linear, some_edge(apart), -0.408, 0.106).
feature_weight(linear, some_edge(far), -0.238, -0.111).
feature_weight(linear, some_edge(swapped), -0.280, 0.110).
feature_weight(linear, text_length, 0.209, -0.219).
feature_weight(linear, text_mode(doubted), -0.064, -0.440).
feature_weight(linear, text_mode(fact), 0.021, 0.158).
feature_weight(linear, text_mode(future), 0.324, -0.025).
feature_weight(linear, text_mode(unclear), -0.058, -0.133).
feature_weight(linear, widest_jump, -0.097, 0.100).
feature_weight(linear, window(12), -0.080, 0.091).
feature_weight(linear, window(25), 0.335, 0.315).
feature_weight(linear, window(5), -0.054, -0.113).

module_confidence(neural, 0.867).
withdraw(gap_outranks(_, neural)).
gap_outranks(addition, neural).
gap_outranks(changed, neural).
gap_outranks(factuality(possible), neural).
gap_outranks(factuality(questioned), neural).
gap_outranks(limit, neural).
gap_outranks(mismatch(number), neural).
gap_outranks(time(other), neural).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, argument_distance(predicate_matched), -0.093, -0.044).
feature_weight(neural, argument_distance(predicate_missing), -0.011, 0.082).
feature_weight(neural, arguments(across_clauses,predicate_matched), -0.035, 0.013).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.020, 0.051).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), 0.007, -0.010).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), 0.020, -0.020).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.139, -0.017).
feature_weight(neural, arguments(across_verbs,predicate_missing), -0.023, 0.043).
feature_weight(neural, arguments(from_subject,predicate_matched), -0.014, 0.013).
feature_weight(neural, arguments(from_subject,predicate_missing), 0.035, 0.063).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), 0.013, -0.036).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.026, 0.012).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.110, 0.009).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), -0.010, -0.045).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.038, 0.025).
feature_weight(neural, arguments(side_by_side,predicate_matched), -0.057, -0.033).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.001, -0.023).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.021, -0.050).
feature_weight(neural, arguments(through_other_name,predicate_missing), -0.018, 0.001).
feature_weight(neural, arguments(through_other_noun,predicate_matched), -0.046, 0.028).
feature_weight(neural, arguments(through_other_noun,predicate_missing), -0.003, 0.026).
feature_weight(neural, arguments(through_other_verb,predicate_matched), -0.051, -0.007).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.040, 0.108).
feature_weight(neural, arguments(through_predicate,predicate_matched), -0.009, -0.010).
feature_weight(neural, arguments(with_name_between,predicate_matched), 0.007, -0.080).
feature_weight(neural, arguments(with_name_between,predicate_missing), -0.014, -0.012).
feature_weight(neural, bias, -0.337, -0.611).
feature_weight(neural, completeness, -0.036, 0.049).
feature_weight(neural, denial_in_text, 0.012, 0.043).
feature_weight(neural, edges(apart), -0.020, -0.035).
feature_weight(neural, edges(direct), 0.050, 0.003).
feature_weight(neural, edges(far), -0.003, -0.038).
feature_weight(neural, edges(near), 0.019, 0.019).
feature_weight(neural, edges(same), 0.009, 0.027).
feature_weight(neural, edges(swapped), -0.011, 0.003).
feature_weight(neural, gap(changed), -0.009, -0.027).
feature_weight(neural, gap(factuality(unclear)), 0.022, -0.002).
feature_weight(neural, gap(mismatch(time)), -0.005, 0.020).
feature_weight(neural, gap(missing(name)), 0.126, 0.052).
feature_weight(neural, gap(missing(number)), -0.054, 0.035).
feature_weight(neural, gap(missing(time)), -0.026, -0.196).
feature_weight(neural, gap(modifier), -0.002, 0.012).
feature_weight(neural, gap(polarity), -0.001, 0.011).
feature_weight(neural, gap(predicate), 0.020, -0.093).
feature_weight(neural, gap(role), 0.178, 0.302).
feature_weight(neural, gap(time(absent)), -0.002, 0.002).
feature_weight(neural, gap(time(other)), -0.166, -0.205).
feature_weight(neural, hypothesis_is(copular), 0.081, 0.038).
feature_weight(neural, hypothesis_is(passive), 0.096, -0.047).
feature_weight(neural, hypothesis_length, 0.124, 0.028).
feature_weight(neural, matched(meaning), 0.028, -0.006).
feature_weight(neural, matched(number), -0.152, 0.063).
feature_weight(neural, matched(reference), 0.039, 0.044).
feature_weight(neural, matched(same), 0.003, 0.012).
feature_weight(neural, matched(spelling), -0.000, -0.001).
feature_weight(neural, matched(time), -0.009, 0.045).
feature_weight(neural, missing(modifier), 0.110, 0.117).
feature_weight(neural, missing(name), -0.026, -0.012).
feature_weight(neural, missing(noun), 0.022, 0.049).
feature_weight(neural, missing(number), -0.047, 0.008).
feature_weight(neural, missing(object), -0.157, -0.140).
feature_weight(neural, missing(predicate), -0.088, -0.025).
feature_weight(neural, missing(subject), -0.036, -0.125).
feature_weight(neural, missing(time), -0.068, -0.219).
feature_weight(neural, missing(verb), 0.064, 0.038).
feature_weight(neural, missing(whole_name), -0.038, -0.041).
feature_weight(neural, missing_word('%'), -0.013, 0.002).
feature_weight(neural, missing_word(about), 0.005, 0.004).
feature_weight(neural, missing_word(accident), -0.012, -0.005).
feature_weight(neural, missing_word(accord), 0.009, 0.001).
feature_weight(neural, missing_word(accuse), 0.001, -0.001).
feature_weight(neural, missing_word(act), -0.009, 0.009).
feature_weight(neural, missing_word(actor), 0.012, 0.007).
feature_weight(neural, missing_word(actress), -0.005, -0.004).
feature_weight(neural, missing_word(affect), -0.015, -0.005).
feature_weight(neural, missing_word(age), -0.003, -0.012).
feature_weight(neural, missing_word(allow), -0.004, 0.007).
feature_weight(neural, missing_word(american), 0.014, 0.005).
feature_weight(neural, missing_word(arrest), 0.015, 0.012).
feature_weight(neural, missing_word(as), -0.005, 0.000).
feature_weight(neural, missing_word(attack), 0.001, -0.007).
feature_weight(neural, missing_word(author), -0.013, -0.000).
feature_weight(neural, missing_word(away), -0.005, 0.003).
feature_weight(neural, missing_word(back), -0.007, 0.001).
feature_weight(neural, missing_word(base), 0.008, 0.002).
feature_weight(neural, missing_word(baseball), 0.008, 0.006).
feature_weight(neural, missing_word(bear), -0.006, -0.009).
feature_weight(neural, missing_word(become), 0.023, 0.002).
feature_weight(neural, missing_word(begin), -0.005, -0.002).
feature_weight(neural, missing_word(belong), -0.029, 0.006).
feature_weight(neural, missing_word(benefit), 0.039, 0.000).
feature_weight(neural, missing_word(book), 0.002, 0.002).
feature_weight(neural, missing_word(break), -0.006, 0.015).
feature_weight(neural, missing_word(bring), -0.001, -0.001).
feature_weight(neural, missing_word(build), 0.008, 0.000).
feature_weight(neural, missing_word(business), 0.002, 0.000).
feature_weight(neural, missing_word(call), 0.008, 0.002).
feature_weight(neural, missing_word(capital), -0.010, 0.004).
feature_weight(neural, missing_word(career), 0.006, 0.004).
feature_weight(neural, missing_word(case), -0.001, -0.016).
feature_weight(neural, missing_word(cause), -0.021, -0.001).
feature_weight(neural, missing_word(change), 0.010, 0.005).
feature_weight(neural, missing_word(character), 0.007, 0.002).
feature_weight(neural, missing_word(citizen), 0.006, -0.004).
feature_weight(neural, missing_word(city), 0.004, 0.005).
feature_weight(neural, missing_word(come), 0.008, 0.002).
feature_weight(neural, missing_word(comedy), 0.009, 0.003).
feature_weight(neural, missing_word(common), 0.013, -0.004).
feature_weight(neural, missing_word(community), 0.002, -0.007).
feature_weight(neural, missing_word(company), 0.005, 0.008).
feature_weight(neural, missing_word(consider), 0.004, 0.001).
feature_weight(neural, missing_word(control), -0.011, 0.001).
feature_weight(neural, missing_word(cost), -0.016, -0.001).
feature_weight(neural, missing_word(country), -0.019, 0.001).
feature_weight(neural, missing_word(create), -0.023, -0.017).
feature_weight(neural, missing_word(crime), -0.005, 0.003).
feature_weight(neural, missing_word(daughter), -0.010, -0.005).
feature_weight(neural, missing_word(death), 0.002, 0.007).
feature_weight(neural, missing_word(develop), 0.045, -0.011).
feature_weight(neural, missing_word(die), 0.004, 0.016).
feature_weight(neural, missing_word(different), 0.005, 0.002).
feature_weight(neural, missing_word(director), 0.015, -0.001).
feature_weight(neural, missing_word(discover), 0.031, -0.026).
feature_weight(neural, missing_word(dispute), 0.017, -0.013).
feature_weight(neural, missing_word(drama), -0.009, 0.007).
feature_weight(neural, missing_word(drug), 0.018, -0.001).
feature_weight(neural, missing_word(due), 0.003, -0.007).
feature_weight(neural, missing_word(early), 0.018, 0.002).
feature_weight(neural, missing_word(effect), -0.033, -0.003).
feature_weight(neural, missing_word(effective), 0.030, 0.000).
feature_weight(neural, missing_word(end), 0.001, 0.006).
feature_weight(neural, missing_word(english), -0.000, 0.002).
feature_weight(neural, missing_word(enter), -0.004, -0.001).
feature_weight(neural, missing_word(exclusively), 0.018, 0.003).
feature_weight(neural, missing_word(exist), 0.100, 0.006).
feature_weight(neural, missing_word(fall), 0.014, -0.006).
feature_weight(neural, missing_word(family), -0.010, 0.005).
feature_weight(neural, missing_word(father), -0.003, 0.019).
feature_weight(neural, missing_word(female), -0.001, 0.001).
feature_weight(neural, missing_word(few), 0.007, 0.001).
feature_weight(neural, missing_word(fight), 0.003, -0.001).
feature_weight(neural, missing_word(film), 0.016, 0.030).
feature_weight(neural, missing_word(find), 0.006, -0.004).
feature_weight(neural, missing_word(fire), 0.014, 0.000).
feature_weight(neural, missing_word(first), 0.002, -0.005).
feature_weight(neural, missing_word(follow), 0.006, 0.002).
feature_weight(neural, missing_word(football), 0.007, -0.009).
feature_weight(neural, missing_word(force), 0.000, 0.002).
feature_weight(neural, missing_word(form), 0.003, -0.001).
feature_weight(neural, missing_word(former), -0.024, -0.004).
feature_weight(neural, missing_word(french), 0.000, -0.002).
feature_weight(neural, missing_word(gain), -0.012, -0.003).
feature_weight(neural, missing_word(genre), 0.004, 0.010).
feature_weight(neural, missing_word(get), 0.016, -0.000).
feature_weight(neural, missing_word(give), 0.009, 0.000).
feature_weight(neural, missing_word(global), 0.003, 0.004).
feature_weight(neural, missing_word(go), 0.038, 0.003).
feature_weight(neural, missing_word(good), 0.005, 0.006).
feature_weight(neural, missing_word(government), 0.014, -0.005).
feature_weight(neural, missing_word(grow), -0.006, 0.002).
feature_weight(neural, missing_word(happen), 0.010, -0.001).
feature_weight(neural, missing_word(help), -0.004, 0.002).
feature_weight(neural, missing_word(high), -0.004, -0.005).
feature_weight(neural, missing_word(hit), -0.021, -0.001).
feature_weight(neural, missing_word(hold), 0.027, -0.027).
feature_weight(neural, missing_word(home), -0.014, 0.014).
feature_weight(neural, missing_word(human), 0.011, 0.006).
feature_weight(neural, missing_word(include), 0.004, 0.003).
feature_weight(neural, missing_word(increase), 0.002, -0.000).
feature_weight(neural, missing_word(industry), 0.011, 0.001).
feature_weight(neural, missing_word(instead), 0.003, -0.000).
feature_weight(neural, missing_word(involve), 0.026, 0.007).
feature_weight(neural, missing_word(join), -0.027, -0.010).
feature_weight(neural, missing_word(just), -0.006, 0.002).
feature_weight(neural, missing_word(kill), 0.011, -0.002).
feature_weight(neural, missing_word(know), -0.009, 0.009).
feature_weight(neural, missing_word(land), 0.018, 0.000).
feature_weight(neural, missing_word(language), 0.022, 0.001).
feature_weight(neural, missing_word(large), 0.009, 0.004).
feature_weight(neural, missing_word(last), -0.009, -0.013).
feature_weight(neural, missing_word(later), -0.001, 0.003).
feature_weight(neural, missing_word(lead), -0.000, 0.002).
feature_weight(neural, missing_word(leader), 0.001, -0.003).
feature_weight(neural, missing_word(leave), -0.011, -0.000).
feature_weight(neural, missing_word(less), -0.001, 0.003).
feature_weight(neural, missing_word(life), -0.022, -0.002).
feature_weight(neural, missing_word(light), -0.002, 0.003).
feature_weight(neural, missing_word(like), 0.004, 0.002).
feature_weight(neural, missing_word(live), -0.003, -0.010).
feature_weight(neural, missing_word(locate), -0.097, -0.034).
feature_weight(neural, missing_word(long), -0.001, -0.009).
feature_weight(neural, missing_word(lose), -0.012, 0.023).
feature_weight(neural, missing_word(main), 0.006, 0.002).
feature_weight(neural, missing_word(major), 0.000, -0.007).
feature_weight(neural, missing_word(make), 0.016, 0.011).
feature_weight(neural, missing_word(man), 0.011, 0.008).
feature_weight(neural, missing_word(many), 0.047, 0.005).
feature_weight(neural, missing_word(marry), 0.013, 0.008).
feature_weight(neural, missing_word(member), 0.012, -0.004).
feature_weight(neural, missing_word(military), -0.017, 0.000).
feature_weight(neural, missing_word(more), -0.029, 0.000).
feature_weight(neural, missing_word(most), 0.023, 0.013).
feature_weight(neural, missing_word(mother), 0.001, 0.001).
feature_weight(neural, missing_word(movie), 0.000, 0.012).
feature_weight(neural, missing_word(murder), 0.029, -0.003).
feature_weight(neural, missing_word(music), 0.003, 0.012).
feature_weight(neural, missing_word(name), 0.039, -0.008).
feature_weight(neural, missing_word(national), 0.021, -0.004).
feature_weight(neural, missing_word(network), 0.005, 0.009).
feature_weight(neural, missing_word(never), 0.003, 0.006).
feature_weight(neural, missing_word(new), -0.028, 0.024).
feature_weight(neural, missing_word(novel), 0.015, 0.006).
feature_weight(neural, missing_word(number), -0.000, 0.002).
feature_weight(neural, missing_word(official), -0.013, -0.001).
feature_weight(neural, missing_word(old), -0.004, -0.004).
feature_weight(neural, missing_word(only), 0.042, 0.011).
feature_weight(neural, missing_word(open), 0.005, 0.000).
feature_weight(neural, missing_word(order), 0.013, -0.009).
feature_weight(neural, missing_word(organisation), -0.002, 0.000).
feature_weight(neural, missing_word(other), -0.015, -0.011).
feature_weight(neural, missing_word(own), 0.003, -0.000).
feature_weight(neural, missing_word(part), -0.038, 0.009).
feature_weight(neural, missing_word(participate), 0.010, 0.007).
feature_weight(neural, missing_word(party), 0.013, -0.000).
feature_weight(neural, missing_word(pass), -0.003, 0.003).
feature_weight(neural, missing_word(people), -0.016, 0.002).
feature_weight(neural, missing_word(place), -0.001, -0.002).
feature_weight(neural, missing_word(plan), -0.001, 0.007).
feature_weight(neural, missing_word(play), 0.009, 0.008).
feature_weight(neural, missing_word(player), 0.007, 0.001).
feature_weight(neural, missing_word(political), -0.040, -0.028).
feature_weight(neural, missing_word(politician), 0.005, 0.009).
feature_weight(neural, missing_word(poorly), 0.001, 0.001).
feature_weight(neural, missing_word(popular), 0.009, 0.003).
feature_weight(neural, missing_word(power), 0.005, 0.000).
feature_weight(neural, missing_word(prevent), -0.007, -0.006).
feature_weight(neural, missing_word(problem), -0.017, -0.009).
feature_weight(neural, missing_word(produce), -0.013, 0.005).
feature_weight(neural, missing_word(property), 0.003, 0.000).
feature_weight(neural, missing_word(protect), 0.043, 0.000).
feature_weight(neural, missing_word(raise), -0.009, 0.002).
feature_weight(neural, missing_word(real), 0.017, 0.005).
feature_weight(neural, missing_word(receive), 0.004, 0.004).
feature_weight(neural, missing_word(record), 0.005, -0.010).
feature_weight(neural, missing_word(release), -0.002, 0.014).
feature_weight(neural, missing_word(remain), -0.003, -0.018).
feature_weight(neural, missing_word(return), -0.003, -0.001).
feature_weight(neural, missing_word(right), -0.004, -0.005).
feature_weight(neural, missing_word(rise), 0.017, 0.000).
feature_weight(neural, missing_word(risk), 0.012, 0.000).
feature_weight(neural, missing_word(role), 0.018, 0.008).
feature_weight(neural, missing_word(root), 0.000, 0.002).
feature_weight(neural, missing_word(run), 0.006, 0.011).
feature_weight(neural, missing_word(same), 0.009, 0.004).
feature_weight(neural, missing_word(say), -0.017, 0.000).
feature_weight(neural, missing_word(second), 0.003, 0.014).
feature_weight(neural, missing_word(see), 0.008, -0.002).
feature_weight(neural, missing_word(sell), 0.005, 0.001).
feature_weight(neural, missing_word(series), -0.003, 0.004).
feature_weight(neural, missing_word(serve), -0.006, -0.006).
feature_weight(neural, missing_word(set), 0.006, 0.001).
feature_weight(neural, missing_word(several), -0.022, 0.000).
feature_weight(neural, missing_word(share), -0.002, -0.001).
feature_weight(neural, missing_word(shoot), -0.003, 0.028).
feature_weight(neural, missing_word(show), -0.005, 0.003).
feature_weight(neural, missing_word(sign), -0.007, -0.003).
feature_weight(neural, missing_word(singer), 0.006, 0.007).
feature_weight(neural, missing_word(size), 0.007, 0.007).
feature_weight(neural, missing_word(source), 0.001, 0.003).
feature_weight(neural, missing_word(spend), 0.002, 0.002).
feature_weight(neural, missing_word(star), 0.007, 0.004).
feature_weight(neural, missing_word(start), 0.003, -0.002).
feature_weight(neural, missing_word(state), -0.006, -0.012).
feature_weight(neural, missing_word(stay), -0.015, -0.009).
feature_weight(neural, missing_word(story), 0.005, 0.002).
feature_weight(neural, missing_word(such), 0.017, -0.002).
feature_weight(neural, missing_word(support), 0.002, -0.003).
feature_weight(neural, missing_word(take), -0.058, 0.001).
feature_weight(neural, missing_word(team), 0.031, 0.004).
feature_weight(neural, missing_word(television), 0.003, 0.011).
feature_weight(neural, missing_word(think), 0.018, 0.003).
feature_weight(neural, missing_word(third), -0.001, 0.001).
feature_weight(neural, missing_word(threaten), -0.004, -0.005).
feature_weight(neural, missing_word(time), -0.001, 0.008).
feature_weight(neural, missing_word(title), -0.001, 0.002).
feature_weight(neural, missing_word(together), 0.005, 0.006).
feature_weight(neural, missing_word(top), -0.001, 0.002).
feature_weight(neural, missing_word(try), 0.005, 0.004).
feature_weight(neural, missing_word(use), 0.017, -0.016).
feature_weight(neural, missing_word(visit), -0.006, 0.030).
feature_weight(neural, missing_word(want), -0.005, -0.013).
feature_weight(neural, missing_word(war), -0.009, 0.002).
feature_weight(neural, missing_word(water), -0.019, -0.010).
feature_weight(neural, missing_word(well), 0.021, 0.001).
feature_weight(neural, missing_word(wife), -0.002, -0.006).
feature_weight(neural, missing_word(win), -0.000, 0.002).
feature_weight(neural, missing_word(woman), 0.003, -0.024).
feature_weight(neural, missing_word(work), -0.046, 0.051).
feature_weight(neural, missing_word(world), 0.017, 0.000).
feature_weight(neural, missing_word(write), 0.014, 0.009).
feature_weight(neural, missing_word(year), -0.028, -0.006).
feature_weight(neural, missing_word(young), 0.001, 0.001).
feature_weight(neural, negation_unmatched, 0.022, 0.026).
feature_weight(neural, neighbours(adjacent), 0.023, -0.004).
feature_weight(neural, neighbours(far), -0.020, 0.014).
feature_weight(neural, neighbours(reversed), -0.071, 0.001).
feature_weight(neural, network(contradiction), -0.097, 0.323).
feature_weight(neural, network(entailment), 0.515, -0.006).
feature_weight(neural, one_sentence, -0.014, 0.057).
feature_weight(neural, only_in_hypothesis(denial), 0.017, 0.047).
feature_weight(neural, only_in_hypothesis(future), 0.070, 0.003).
feature_weight(neural, only_in_hypothesis(hedge), 0.015, -0.003).
feature_weight(neural, only_in_hypothesis(limit), 0.084, 0.019).
feature_weight(neural, only_in_hypothesis(universal), 0.063, 0.005).
feature_weight(neural, opposite_word, -0.014, 0.011).
feature_weight(neural, other_polarity, 0.016, 0.055).
feature_weight(neural, replaced(modifier), -0.010, 0.028).
feature_weight(neural, replaced(name), 0.029, 0.052).
feature_weight(neural, replaced(noun), 0.082, 0.025).
feature_weight(neural, replaced(number), -0.023, 0.030).
feature_weight(neural, replaced(time), -0.055, -0.165).
feature_weight(neural, replaced(verb), -0.036, 0.036).
feature_weight(neural, slot(agent,empty), -0.041, -0.073).
feature_weight(neural, slot(agent,inside), -0.023, 0.010).
feature_weight(neural, slot(agent,other), 0.026, -0.017).
feature_weight(neural, slot(agent,pronoun), 0.033, 0.035).
feature_weight(neural, slot(agent,same), 0.010, 0.011).
feature_weight(neural, slot(bearer,empty), 0.035, -0.018).
feature_weight(neural, slot(bearer,other), -0.008, 0.000).
feature_weight(neural, slot(bearer,pronoun), -0.000, -0.001).
feature_weight(neural, slot(bearer,same), 0.004, 0.017).
feature_weight(neural, slot(modifier,empty), -0.003, -0.049).
feature_weight(neural, slot(modifier,inside), 0.038, 0.001).
feature_weight(neural, slot(modifier,other), -0.014, 0.025).
feature_weight(neural, slot(modifier,same), 0.006, 0.022).
feature_weight(neural, slot(name,empty), 0.043, 0.068).
feature_weight(neural, slot(name,other), -0.000, -0.003).
feature_weight(neural, slot(name,same), 0.070, 0.104).
feature_weight(neural, slot(patient,empty), -0.027, -0.081).
feature_weight(neural, slot(patient,inside), -0.034, 0.031).
feature_weight(neural, slot(patient,other), -0.016, 0.034).
feature_weight(neural, slot(patient,pronoun), -0.009, -0.005).
feature_weight(neural, slot(patient,same), -0.022, -0.020).
feature_weight(neural, slot(preposition,empty), 0.006, -0.029).
feature_weight(neural, slot(preposition,inside), -0.040, 0.006).
feature_weight(neural, slot(preposition,other), -0.031, -0.004).
feature_weight(neural, slot(preposition,same), 0.050, -0.001).
feature_weight(neural, some_edge(apart), -0.041, -0.031).
feature_weight(neural, some_edge(far), -0.047, -0.065).
feature_weight(neural, some_edge(swapped), -0.028, 0.012).
feature_weight(neural, text_length, -0.002, -0.111).
feature_weight(neural, text_mode(doubted), 0.017, -0.016).
feature_weight(neural, text_mode(fact), 0.022, 0.005).
feature_weight(neural, text_mode(future), 0.052, 0.013).
feature_weight(neural, text_mode(unclear), 0.052, -0.047).
feature_weight(neural, widest_jump, -0.009, 0.056).
feature_weight(neural, window(12), -0.033, 0.016).
feature_weight(neural, window(25), 0.004, 0.042).
feature_weight(neural, window(5), -0.055, 0.000).

module_confidence(tac_m, 0.638).

module_confidence(ne_m, 0.526).

module_confidence(ne_m_partial, 0.768).

module_confidence(bow_bm, 0.649).
backup_threshold(bow_bm, 0.55).

module_confidence(tri_bm, 0.636).
backup_threshold(tri_bm, 0.40).

module_confidence(backups, 0.632).

module_confidence(ts_m, 0.658).
withdraw(skeleton_weight(_, _)).
skeleton_weight('##', 0.550).
skeleton_weight('## CLAUSE', 0.052).
skeleton_weight('## COMP', 0.335).
skeleton_weight('## GEN', 0.223).
skeleton_weight('## GEN N', 0.183).
skeleton_weight('## N', 0.524).
skeleton_weight('## N N', 0.078).
skeleton_weight('## N OBJ', -0.049).
skeleton_weight('## N PREP', 0.216).
skeleton_weight('## N SUBJ', -0.063).
skeleton_weight('## OBJ', -0.062).
skeleton_weight('## PREP', -0.213).
skeleton_weight('## PREP N', -0.231).
skeleton_weight('## PREP OBJ', -0.190).
skeleton_weight('## PREP PREP', 0.023).
skeleton_weight('## SUBJ', -0.274).
skeleton_weight('## V', 0.426).
skeleton_weight('A', 0.080).
skeleton_weight('A ##', 0.131).
skeleton_weight('A N', -0.015).
skeleton_weight('A OBJ', 0.146).
skeleton_weight('A SUBJ', 0.075).
skeleton_weight('APPOS', -0.050).
skeleton_weight('APPOS ##', -0.011).
skeleton_weight('APPOS ## OBJ', 0.153).
skeleton_weight('APPOS ## PREP', 0.054).
skeleton_weight('APPOS ## SUBJ', -0.093).
skeleton_weight('APPOS N', -0.563).
skeleton_weight('APPOS N ##', -0.544).
skeleton_weight('APPOS N N', -0.043).
skeleton_weight('APPOS N OBJ', -0.068).
skeleton_weight('APPOS N PREP', 0.112).
skeleton_weight('APPOS N REL', 0.040).
skeleton_weight('APPOS N SENTENCE', -0.173).
skeleton_weight('APPOS N SUBJ', -0.114).
skeleton_weight('APPOS N V', -0.105).
skeleton_weight('APPOS OBJ', 0.110).
skeleton_weight('APPOS OBJ ##', 0.081).
skeleton_weight('APPOS OBJ V', -0.078).
skeleton_weight('APPOS PREP', 0.046).
skeleton_weight('APPOS PREP ##', 0.028).
skeleton_weight('APPOS PREP N', -0.061).
skeleton_weight('APPOS PREP OBJ', -0.026).
skeleton_weight('APPOS PREP PREP', 0.032).
skeleton_weight('APPOS REL', 0.017).
skeleton_weight('APPOS REL ##', 0.009).
skeleton_weight('APPOS REL PREP', 0.011).
skeleton_weight('APPOS SENTENCE', -0.081).
skeleton_weight('APPOS SENTENCE ##', -0.081).
skeleton_weight('APPOS SUBJ', -0.092).
skeleton_weight('APPOS SUBJ ##', -0.012).
skeleton_weight('APPOS SUBJ V', -0.031).
skeleton_weight('APPOS V', -0.042).
skeleton_weight('APPOS V ##', -0.036).
skeleton_weight('APPOS V REL', 0.030).
skeleton_weight('APPOS for OBJ', 0.013).
skeleton_weight('APPOS for PREP', 0.239).
skeleton_weight('APPOS for SUBJ', 0.100).
skeleton_weight('CLAUSE', 0.301).
skeleton_weight('CLAUSE ##', -0.191).
skeleton_weight('CLAUSE ## OBJ', 0.097).
skeleton_weight('CLAUSE ## PREP', -0.017).
skeleton_weight('CLAUSE ## SUBJ', -0.014).
skeleton_weight('CLAUSE CONJ', -0.023).
skeleton_weight('CLAUSE N', 0.163).
skeleton_weight('CLAUSE OBJ', 0.047).
skeleton_weight('CLAUSE PREP', 0.043).
skeleton_weight('CLAUSE REL', 0.044).
skeleton_weight('CLAUSE SENTENCE', 0.070).
skeleton_weight('CLAUSE SENTENCE ##', 0.070).
skeleton_weight('CLAUSE SUBJ', -0.007).
skeleton_weight('CLAUSE V', 0.284).
skeleton_weight('CLAUSE V ##', 0.230).
skeleton_weight('CLAUSE V OBJ', 0.026).
skeleton_weight('CLAUSE V REL', -0.040).
skeleton_weight('CLAUSE V SENTENCE', 0.083).
skeleton_weight('CLAUSE for OBJ', 0.425).
skeleton_weight('CLAUSE for PREP', -0.021).
skeleton_weight('CLAUSE for SUBJ', -0.281).
skeleton_weight('COMP', -0.156).
skeleton_weight('COMP ##', -0.640).
skeleton_weight('COMP ## OBJ', -0.381).
skeleton_weight('COMP ## PREP', -0.150).
skeleton_weight('COMP ## SUBJ', -0.201).
skeleton_weight('COMP CLAUSE', 0.050).
skeleton_weight('COMP CLAUSE ##', 0.050).
skeleton_weight('COMP OBJ', -0.185).
skeleton_weight('COMP PREP', -0.082).
skeleton_weight('COMP SENTENCE', -0.026).
skeleton_weight('COMP SENTENCE ##', -0.026).
skeleton_weight('COMP SUBJ', -0.100).
skeleton_weight('COMP V', 0.103).
skeleton_weight('COMP V ##', 0.071).
skeleton_weight('COMP V OBJ', 0.031).
skeleton_weight('COMP V SENTENCE', -0.062).
skeleton_weight('COMP for OBJ', -0.421).
skeleton_weight('COMP for PREP', -0.676).
skeleton_weight('COMP for SUBJ', -0.539).
skeleton_weight('CONJ', 0.134).
skeleton_weight('CONJ ##', -0.494).
skeleton_weight('CONJ ## OBJ', -0.227).
skeleton_weight('CONJ ## PREP', -0.580).
skeleton_weight('CONJ ## SUBJ', -0.062).
skeleton_weight('CONJ APPOS', 0.129).
skeleton_weight('CONJ CLAUSE', 0.043).
skeleton_weight('CONJ N', 0.650).
skeleton_weight('CONJ N ##', 0.065).
skeleton_weight('CONJ N N', 0.163).
skeleton_weight('CONJ N OBJ', 0.010).
skeleton_weight('CONJ N PREP', 0.556).
skeleton_weight('CONJ N SUBJ', -0.041).
skeleton_weight('CONJ N V', 0.146).
skeleton_weight('CONJ OBJ', -0.143).
skeleton_weight('CONJ OBJ ##', -0.045).
skeleton_weight('CONJ OBJ V', 0.112).
skeleton_weight('CONJ PREP', -0.053).
skeleton_weight('CONJ PREP ##', 0.084).
skeleton_weight('CONJ PREP N', 0.164).
skeleton_weight('CONJ SUBJ', -0.044).
skeleton_weight('CONJ V', 0.060).
skeleton_weight('CONJ V ##', 0.019).
skeleton_weight('CONJ V CLAUSE', 0.089).
skeleton_weight('CONJ V OBJ', -0.027).
skeleton_weight('CONJ V REL', -0.065).
skeleton_weight('CONJ for OBJ', -0.181).
skeleton_weight('CONJ for PREP', -0.852).
skeleton_weight('CONJ for SUBJ', 0.109).
skeleton_weight('GEN', 0.086).
skeleton_weight('GEN ##', 0.028).
skeleton_weight('GEN ## OBJ', -0.174).
skeleton_weight('GEN ## PREP', 0.031).
skeleton_weight('GEN ## SUBJ', 0.105).
skeleton_weight('GEN N', 0.012).
skeleton_weight('GEN N ##', -0.024).
skeleton_weight('GEN N N', -0.012).
skeleton_weight('GEN N OBJ', 0.037).
skeleton_weight('GEN N PREP', -0.102).
skeleton_weight('GEN N REL', -0.016).
skeleton_weight('GEN N SUBJ', -0.064).
skeleton_weight('GEN N V', 0.058).
skeleton_weight('GEN OBJ', -0.094).
skeleton_weight('GEN OBJ ##', 0.012).
skeleton_weight('GEN OBJ V', 0.055).
skeleton_weight('GEN PREP', -0.054).
skeleton_weight('GEN PREP ##', -0.111).
skeleton_weight('GEN PREP N', 0.017).
skeleton_weight('GEN PREP OBJ', 0.082).
skeleton_weight('GEN PREP PREP', 0.017).
skeleton_weight('GEN PREP SUBJ', -0.093).
skeleton_weight('GEN PREP V', -0.037).
skeleton_weight('GEN REL', -0.008).
skeleton_weight('GEN REL ##', -0.009).
skeleton_weight('GEN SUBJ', 0.071).
skeleton_weight('GEN V', 0.022).
skeleton_weight('GEN V PREP', 0.005).
skeleton_weight('GEN V REL', -0.014).
skeleton_weight('GEN for OBJ', -0.334).
skeleton_weight('GEN for PREP', 0.339).
skeleton_weight('GEN for SUBJ', -0.233).
skeleton_weight('MOD', 0.198).
skeleton_weight('MOD ##', -0.099).
skeleton_weight('MOD ## N', -0.065).
skeleton_weight('MOD ## OBJ', -0.259).
skeleton_weight('MOD ## PREP', 0.054).
skeleton_weight('MOD ## SUBJ', -0.130).
skeleton_weight('MOD APPOS', 0.110).
skeleton_weight('MOD APPOS ##', 0.086).
skeleton_weight('MOD COMP', -0.095).
skeleton_weight('MOD MOD', -0.014).
skeleton_weight('MOD MOD ##', -0.022).
skeleton_weight('MOD N', 0.441).
skeleton_weight('MOD N ##', 0.199).
skeleton_weight('MOD N APPOS', 0.194).
skeleton_weight('MOD N COMP', -0.079).
skeleton_weight('MOD N MOD', -0.030).
skeleton_weight('MOD N N', 0.093).
skeleton_weight('MOD N OBJ', 0.080).
skeleton_weight('MOD N PREP', 0.239).
skeleton_weight('MOD N SUBJ', 0.068).
skeleton_weight('MOD N V', -0.059).
skeleton_weight('MOD OBJ', -0.066).
skeleton_weight('MOD OBJ ##', 0.107).
skeleton_weight('MOD OBJ V', -0.031).
skeleton_weight('MOD PREP', 0.118).
skeleton_weight('MOD PREP ##', 0.065).
skeleton_weight('MOD PREP N', -0.145).
skeleton_weight('MOD PREP OBJ', -0.025).
skeleton_weight('MOD PREP PREP', -0.023).
skeleton_weight('MOD PREP SUBJ', 0.038).
skeleton_weight('MOD PREP V', 0.026).
skeleton_weight('MOD SENTENCE', 0.010).
skeleton_weight('MOD SENTENCE ##', 0.010).
skeleton_weight('MOD SUBJ', -0.073).
skeleton_weight('MOD SUBJ ##', -0.037).
skeleton_weight('MOD V', -0.136).
skeleton_weight('MOD V ##', -0.064).
skeleton_weight('MOD V CLAUSE', -0.007).
skeleton_weight('MOD V COMP', -0.159).
skeleton_weight('MOD V OBJ', -0.027).
skeleton_weight('MOD V PREP', -0.010).
skeleton_weight('MOD for N', -0.559).
skeleton_weight('MOD for OBJ', -0.764).
skeleton_weight('MOD for PREP', 0.161).
skeleton_weight('MOD for SUBJ', 0.047).
skeleton_weight('N', -0.157).
skeleton_weight('N ##', -0.259).
skeleton_weight('N ## N', 0.100).
skeleton_weight('N ## OBJ', -0.170).
skeleton_weight('N ## PREP', 0.248).
skeleton_weight('N ## SUBJ', -0.215).
skeleton_weight('N ## V', 0.163).
skeleton_weight('N A', -0.017).
skeleton_weight('N A ##', 0.025).
skeleton_weight('N APPOS', 0.055).
skeleton_weight('N APPOS ##', 0.391).
skeleton_weight('N APPOS N', -0.408).
skeleton_weight('N APPOS OBJ', -0.012).
skeleton_weight('N APPOS PREP', -0.099).
skeleton_weight('N CLAUSE', 0.011).
skeleton_weight('N CLAUSE ##', 0.011).
skeleton_weight('N CLAUSE PREP', -0.010).
skeleton_weight('N CLAUSE SUBJ', 0.008).
skeleton_weight('N CLAUSE V', -0.020).
skeleton_weight('N COMP ##', -0.339).
skeleton_weight('N COMP CLAUSE', 0.066).
skeleton_weight('N COMP OBJ', -0.093).
skeleton_weight('N COMP SUBJ', -0.045).
skeleton_weight('N COMP V', 0.120).
skeleton_weight('N CONJ', 0.152).
skeleton_weight('N CONJ ##', -0.190).
skeleton_weight('N CONJ N', 0.407).
skeleton_weight('N CONJ OBJ', -0.006).
skeleton_weight('N CONJ PREP', -0.012).
skeleton_weight('N CONJ V', 0.007).
skeleton_weight('N GEN', -0.051).
skeleton_weight('N MOD', 0.038).
skeleton_weight('N MOD ##', 0.025).
skeleton_weight('N N', -0.252).
skeleton_weight('N N ##', -0.120).
skeleton_weight('N N APPOS', -0.109).
skeleton_weight('N N CLAUSE', 0.006).
skeleton_weight('N N COMP', -0.061).
skeleton_weight('N N CONJ', 0.005).
skeleton_weight('N N N', -0.082).
skeleton_weight('N N OBJ', 0.008).
skeleton_weight('N N PREP', 0.041).
skeleton_weight('N N REL', 0.022).
skeleton_weight('N N SENTENCE', -0.096).
skeleton_weight('N N SUBJ', -0.129).
skeleton_weight('N N V', -0.054).
skeleton_weight('N OBJ', -0.171).
skeleton_weight('N OBJ ##', 0.123).
skeleton_weight('N OBJ CLAUSE', 0.068).
skeleton_weight('N OBJ COMP', 0.165).
skeleton_weight('N OBJ CONJ', -0.018).
skeleton_weight('N OBJ N', 0.025).
skeleton_weight('N OBJ OBJ', -0.011).
skeleton_weight('N OBJ PREP', 0.192).
skeleton_weight('N OBJ REL', 0.019).
skeleton_weight('N OBJ SENTENCE', -0.073).
skeleton_weight('N OBJ SUBJ', -0.041).
skeleton_weight('N OBJ V', 0.173).
skeleton_weight('N PREP', 0.302).
skeleton_weight('N PREP ##', 0.370).
skeleton_weight('N PREP APPOS', -0.123).
skeleton_weight('N PREP CLAUSE', 0.034).
skeleton_weight('N PREP COMP', -0.032).
skeleton_weight('N PREP CONJ', 0.065).
skeleton_weight('N PREP N', -0.196).
skeleton_weight('N PREP OBJ', 0.371).
skeleton_weight('N PREP PREP', 0.154).
skeleton_weight('N PREP REL', -0.218).
skeleton_weight('N PREP SENTENCE', 0.025).
skeleton_weight('N PREP SUBJ', -0.290).
skeleton_weight('N PREP V', -0.158).
skeleton_weight('N REL', -0.180).
skeleton_weight('N REL ##', 0.064).
skeleton_weight('N REL N', -0.327).
skeleton_weight('N REL OBJ', -0.079).
skeleton_weight('N REL PREP', 0.008).
skeleton_weight('N REL SUBJ', -0.007).
skeleton_weight('N REL V', -0.031).
skeleton_weight('N SENTENCE', -0.041).
skeleton_weight('N SENTENCE ##', -0.041).
skeleton_weight('N SENTENCE OBJ', 0.078).
skeleton_weight('N SENTENCE PREP', -0.070).
skeleton_weight('N SENTENCE SUBJ', 0.028).
skeleton_weight('N SUBJ', -0.391).
skeleton_weight('N SUBJ ##', -0.135).
skeleton_weight('N SUBJ N', -0.146).
skeleton_weight('N SUBJ OBJ', -0.352).
skeleton_weight('N SUBJ PREP', 0.089).
skeleton_weight('N SUBJ REL', 0.013).
skeleton_weight('N SUBJ SENTENCE', 0.135).
skeleton_weight('N SUBJ SUBJ', 0.027).
skeleton_weight('N SUBJ V', -0.130).
skeleton_weight('N V', 0.016).
skeleton_weight('N V ##', 0.008).
skeleton_weight('N V CLAUSE', 0.114).
skeleton_weight('N V CONJ', 0.037).
skeleton_weight('N V N', -0.126).
skeleton_weight('N V OBJ', -0.046).
skeleton_weight('N V PREP', -0.028).
skeleton_weight('N V REL', -0.188).
skeleton_weight('N V SENTENCE', 0.043).
skeleton_weight('N V SUBJ', 0.032).
skeleton_weight('N V V', 0.045).
skeleton_weight('N for N', 0.753).
skeleton_weight('N for OBJ', -0.210).
skeleton_weight('N for PREP', 0.641).
skeleton_weight('N for SUBJ', -0.412).
skeleton_weight('N for V', 0.393).
skeleton_weight('OBJ', -0.242).
skeleton_weight('OBJ ##', 0.059).
skeleton_weight('OBJ ## N', 0.017).
skeleton_weight('OBJ ## OBJ', 0.007).
skeleton_weight('OBJ ## PREP', -0.093).
skeleton_weight('OBJ ## SUBJ', -0.021).
skeleton_weight('OBJ CLAUSE', 0.143).
skeleton_weight('OBJ CLAUSE ##', -0.053).
skeleton_weight('OBJ CLAUSE OBJ', -0.012).
skeleton_weight('OBJ CLAUSE PREP', 0.014).
skeleton_weight('OBJ CLAUSE SUBJ', -0.021).
skeleton_weight('OBJ CLAUSE V', 0.120).
skeleton_weight('OBJ COMP', 0.096).
skeleton_weight('OBJ COMP ##', 0.043).
skeleton_weight('OBJ COMP OBJ', 0.039).
skeleton_weight('OBJ COMP V', -0.005).
skeleton_weight('OBJ CONJ', 0.027).
skeleton_weight('OBJ CONJ ##', -0.101).
skeleton_weight('OBJ CONJ OBJ', 0.014).
skeleton_weight('OBJ N', 0.020).
skeleton_weight('OBJ N ##', 0.055).
skeleton_weight('OBJ N COMP', 0.017).
skeleton_weight('OBJ N N', -0.014).
skeleton_weight('OBJ N OBJ', -0.061).
skeleton_weight('OBJ N SUBJ', 0.008).
skeleton_weight('OBJ N V', -0.019).
skeleton_weight('OBJ OBJ', -0.025).
skeleton_weight('OBJ OBJ ##', -0.009).
skeleton_weight('OBJ OBJ CLAUSE', -0.008).
skeleton_weight('OBJ OBJ V', -0.030).
skeleton_weight('OBJ PREP', -0.049).
skeleton_weight('OBJ REL', 0.023).
skeleton_weight('OBJ REL ##', 0.092).
skeleton_weight('OBJ REL N', -0.058).
skeleton_weight('OBJ REL OBJ', -0.060).
skeleton_weight('OBJ REL PREP', 0.017).
skeleton_weight('OBJ REL V', -0.030).
skeleton_weight('OBJ SENTENCE', -0.045).
skeleton_weight('OBJ SENTENCE ##', -0.045).
skeleton_weight('OBJ SENTENCE OBJ', -0.020).
skeleton_weight('OBJ SENTENCE SUBJ', 0.036).
skeleton_weight('OBJ SUBJ', -0.011).
skeleton_weight('OBJ V', 0.094).
skeleton_weight('OBJ V ##', -0.072).
skeleton_weight('OBJ V CLAUSE', 0.286).
skeleton_weight('OBJ V COMP', 0.010).
skeleton_weight('OBJ V CONJ', -0.111).
skeleton_weight('OBJ V N', 0.027).
skeleton_weight('OBJ V OBJ', -0.040).
skeleton_weight('OBJ V PREP', -0.020).
skeleton_weight('OBJ V REL', 0.069).
skeleton_weight('OBJ V SENTENCE', -0.099).
skeleton_weight('OBJ V SUBJ', -0.041).
skeleton_weight('OBJ V V', 0.071).
skeleton_weight('OBJ for N', 0.074).
skeleton_weight('OBJ for OBJ', 0.449).
skeleton_weight('OBJ for PREP', -0.389).
skeleton_weight('OBJ for SUBJ', 0.036).
skeleton_weight('PREP', -0.525).
skeleton_weight('PREP ##', 0.325).
skeleton_weight('PREP ## N', 0.093).
skeleton_weight('PREP ## OBJ', 0.236).
skeleton_weight('PREP ## PREP', 0.072).
skeleton_weight('PREP ## SUBJ', -0.153).
skeleton_weight('PREP A', -0.160).
skeleton_weight('PREP A ##', -0.022).
skeleton_weight('PREP APPOS', -0.117).
skeleton_weight('PREP APPOS ##', 0.010).
skeleton_weight('PREP APPOS OBJ', -0.057).
skeleton_weight('PREP CLAUSE', 0.190).
skeleton_weight('PREP CLAUSE ##', 0.121).
skeleton_weight('PREP CLAUSE OBJ', 0.018).
skeleton_weight('PREP CLAUSE V', 0.075).
skeleton_weight('PREP COMP', -0.178).
skeleton_weight('PREP COMP ##', -0.183).
skeleton_weight('PREP COMP OBJ', -0.035).
skeleton_weight('PREP COMP SUBJ', -0.026).
skeleton_weight('PREP COMP V', 0.075).
skeleton_weight('PREP CONJ', -0.084).
skeleton_weight('PREP CONJ ##', -0.094).
skeleton_weight('PREP MOD', -0.199).
skeleton_weight('PREP N', -0.690).
skeleton_weight('PREP N ##', -0.052).
skeleton_weight('PREP N APPOS', -0.153).
skeleton_weight('PREP N COMP', -0.137).
skeleton_weight('PREP N CONJ', 0.116).
skeleton_weight('PREP N N', -0.211).
skeleton_weight('PREP N OBJ', -0.115).
skeleton_weight('PREP N PREP', -0.427).
skeleton_weight('PREP N REL', -0.110).
skeleton_weight('PREP N SENTENCE', 0.065).
skeleton_weight('PREP N SUBJ', -0.260).
skeleton_weight('PREP N V', -0.034).
skeleton_weight('PREP OBJ', 0.176).
skeleton_weight('PREP OBJ ##', 0.091).
skeleton_weight('PREP OBJ CLAUSE', 0.014).
skeleton_weight('PREP OBJ COMP', 0.017).
skeleton_weight('PREP OBJ N', 0.045).
skeleton_weight('PREP OBJ OBJ', -0.008).
skeleton_weight('PREP OBJ PREP', 0.023).
skeleton_weight('PREP OBJ REL', 0.049).
skeleton_weight('PREP OBJ SENTENCE', -0.016).
skeleton_weight('PREP OBJ V', 0.089).
skeleton_weight('PREP PREP', -0.188).
skeleton_weight('PREP PREP ##', 0.076).
skeleton_weight('PREP PREP COMP', 0.025).
skeleton_weight('PREP PREP N', -0.197).
skeleton_weight('PREP PREP OBJ', 0.008).
skeleton_weight('PREP PREP PREP', 0.033).
skeleton_weight('PREP PREP REL', -0.093).
skeleton_weight('PREP PREP SUBJ', -0.089).
skeleton_weight('PREP PREP V', -0.190).
skeleton_weight('PREP REL', -0.276).
skeleton_weight('PREP REL ##', -0.029).
skeleton_weight('PREP REL N', -0.403).
skeleton_weight('PREP REL PREP', -0.040).
skeleton_weight('PREP REL SUBJ', -0.052).
skeleton_weight('PREP REL V', 0.006).
skeleton_weight('PREP SENTENCE', 0.058).
skeleton_weight('PREP SENTENCE ##', 0.058).
skeleton_weight('PREP SENTENCE OBJ', 0.013).
skeleton_weight('PREP SENTENCE SUBJ', 0.005).
skeleton_weight('PREP SUBJ', -0.104).
skeleton_weight('PREP SUBJ ##', -0.070).
skeleton_weight('PREP SUBJ OBJ', -0.043).
skeleton_weight('PREP SUBJ SUBJ', 0.015).
skeleton_weight('PREP SUBJ V', 0.023).
skeleton_weight('PREP V', -0.246).
skeleton_weight('PREP V ##', 0.026).
skeleton_weight('PREP V CLAUSE', 0.387).
skeleton_weight('PREP V N', -0.366).
skeleton_weight('PREP V OBJ', -0.050).
skeleton_weight('PREP V PREP', -0.024).
skeleton_weight('PREP V REL', -0.455).
skeleton_weight('PREP V SENTENCE', 0.080).
skeleton_weight('PREP V SUBJ', 0.012).
skeleton_weight('PREP V V', 0.131).
skeleton_weight('PREP for N', 0.384).
skeleton_weight('PREP for OBJ', 0.022).
skeleton_weight('PREP for PREP', 0.112).
skeleton_weight('PREP for SUBJ', 0.182).
skeleton_weight('REL', -0.257).
skeleton_weight('REL ##', 0.361).
skeleton_weight('REL ## OBJ', 0.097).
skeleton_weight('REL ## PREP', 0.204).
skeleton_weight('REL ## SUBJ', 0.076).
skeleton_weight('REL CLAUSE', 0.011).
skeleton_weight('REL CLAUSE ##', 0.011).
skeleton_weight('REL COMP', -0.025).
skeleton_weight('REL COMP ##', 0.008).
skeleton_weight('REL CONJ', -0.104).
skeleton_weight('REL CONJ ##', -0.104).
skeleton_weight('REL N', -1.142).
skeleton_weight('REL N ##', -0.371).
skeleton_weight('REL N CLAUSE', 0.041).
skeleton_weight('REL N COMP', -0.113).
skeleton_weight('REL N CONJ', -0.209).
skeleton_weight('REL N N', -0.221).
skeleton_weight('REL N OBJ', -0.148).
skeleton_weight('REL N PREP', -0.593).
skeleton_weight('REL N REL', -0.056).
skeleton_weight('REL N SUBJ', -0.129).
skeleton_weight('REL N V', -0.131).
skeleton_weight('REL OBJ', -0.036).
skeleton_weight('REL OBJ ##', -0.071).
skeleton_weight('REL OBJ CLAUSE', 0.007).
skeleton_weight('REL OBJ V', -0.040).
skeleton_weight('REL PREP', -0.175).
skeleton_weight('REL PREP ##', -0.153).
skeleton_weight('REL PREP COMP', -0.034).
skeleton_weight('REL PREP N', -0.123).
skeleton_weight('REL PREP OBJ', -0.027).
skeleton_weight('REL PREP PREP', -0.019).
skeleton_weight('REL PREP V', 0.019).
skeleton_weight('REL REL', -0.027).
skeleton_weight('REL REL N', -0.030).
skeleton_weight('REL SUBJ', -0.017).
skeleton_weight('REL SUBJ ##', 0.062).
skeleton_weight('REL SUBJ N', -0.008).
skeleton_weight('REL SUBJ V', -0.104).
skeleton_weight('REL V', -0.078).
skeleton_weight('REL V CLAUSE', 0.018).
skeleton_weight('REL V COMP', -0.042).
skeleton_weight('REL V CONJ', -0.018).
skeleton_weight('REL V N', -0.030).
skeleton_weight('REL V OBJ', 0.008).
skeleton_weight('REL V PREP', -0.016).
skeleton_weight('REL V REL', -0.054).
skeleton_weight('REL V SENTENCE', 0.012).
skeleton_weight('REL for OBJ', 0.031).
skeleton_weight('REL for PREP', 0.232).
skeleton_weight('REL for SUBJ', 0.263).
skeleton_weight('SENTENCE', -0.013).
skeleton_weight('SENTENCE ##', -0.013).
skeleton_weight('SENTENCE ## N', 0.013).
skeleton_weight('SENTENCE ## OBJ', 0.331).
skeleton_weight('SENTENCE ## PREP', -0.010).
skeleton_weight('SENTENCE ## SUBJ', 0.113).
skeleton_weight('SENTENCE N', 0.006).
skeleton_weight('SENTENCE OBJ', 0.166).
skeleton_weight('SENTENCE SUBJ', 0.056).
skeleton_weight('SENTENCE for N', 0.119).
skeleton_weight('SENTENCE for OBJ', 0.285).
skeleton_weight('SENTENCE for PREP', 0.223).
skeleton_weight('SENTENCE for SUBJ', 0.437).
skeleton_weight('SUBJ', 0.099).
skeleton_weight('SUBJ ##', 0.588).
skeleton_weight('SUBJ ## N', 0.074).
skeleton_weight('SUBJ ## OBJ', -0.027).
skeleton_weight('SUBJ ## PREP', 0.065).
skeleton_weight('SUBJ ## SUBJ', 0.042).
skeleton_weight('SUBJ CLAUSE', -0.139).
skeleton_weight('SUBJ CLAUSE ##', -0.038).
skeleton_weight('SUBJ COMP', -0.236).
skeleton_weight('SUBJ COMP ##', -0.253).
skeleton_weight('SUBJ CONJ', -0.058).
skeleton_weight('SUBJ CONJ ##', -0.046).
skeleton_weight('SUBJ N', -0.246).
skeleton_weight('SUBJ N ##', -0.151).
skeleton_weight('SUBJ N OBJ', -0.026).
skeleton_weight('SUBJ N PREP', 0.008).
skeleton_weight('SUBJ N SUBJ', 0.006).
skeleton_weight('SUBJ N V', -0.009).
skeleton_weight('SUBJ OBJ', -0.014).
skeleton_weight('SUBJ PREP', 0.033).
skeleton_weight('SUBJ REL', 0.091).
skeleton_weight('SUBJ REL ##', 0.145).
skeleton_weight('SUBJ REL N', -0.083).
skeleton_weight('SUBJ REL SUBJ', 0.016).
skeleton_weight('SUBJ SENTENCE', 0.268).
skeleton_weight('SUBJ SENTENCE ##', 0.268).
skeleton_weight('SUBJ SENTENCE OBJ', 0.105).
skeleton_weight('SUBJ SUBJ', 0.013).
skeleton_weight('SUBJ V', -0.040).
skeleton_weight('SUBJ V ##', 0.137).
skeleton_weight('SUBJ V CLAUSE', -0.221).
skeleton_weight('SUBJ V COMP', -0.290).
skeleton_weight('SUBJ V N', -0.105).
skeleton_weight('SUBJ V OBJ', 0.049).
skeleton_weight('SUBJ V PREP', -0.012).
skeleton_weight('SUBJ V REL', 0.160).
skeleton_weight('SUBJ V SENTENCE', 0.274).
skeleton_weight('SUBJ V SUBJ', 0.005).
skeleton_weight('SUBJ V V', -0.216).
skeleton_weight('SUBJ for N', 0.015).
skeleton_weight('SUBJ for OBJ', -0.341).
skeleton_weight('SUBJ for PREP', -0.252).
skeleton_weight('SUBJ for SUBJ', 0.501).
skeleton_weight('V', -0.102).
skeleton_weight('V ##', -0.022).
skeleton_weight('V ## OBJ', 0.049).
skeleton_weight('V ## PREP', -0.065).
skeleton_weight('V ## SUBJ', 0.042).
skeleton_weight('V A', -0.017).
skeleton_weight('V CLAUSE', 0.252).
skeleton_weight('V CLAUSE ##', -0.206).
skeleton_weight('V CLAUSE N', 0.196).
skeleton_weight('V CLAUSE OBJ', 0.067).
skeleton_weight('V CLAUSE PREP', 0.028).
skeleton_weight('V CLAUSE REL', -0.014).
skeleton_weight('V CLAUSE SENTENCE', 0.070).
skeleton_weight('V CLAUSE SUBJ', 0.083).
skeleton_weight('V CLAUSE V', 0.185).
skeleton_weight('V COMP', -0.150).
skeleton_weight('V COMP ##', -0.263).
skeleton_weight('V COMP OBJ', -0.081).
skeleton_weight('V COMP PREP', -0.136).
skeleton_weight('V COMP SENTENCE', 0.054).
skeleton_weight('V COMP V', 0.163).
skeleton_weight('V CONJ', 0.191).
skeleton_weight('V CONJ ##', 0.157).
skeleton_weight('V CONJ OBJ', 0.105).
skeleton_weight('V CONJ V', -0.008).
skeleton_weight('V MOD', -0.110).
skeleton_weight('V N', -0.448).
skeleton_weight('V N ##', -0.123).
skeleton_weight('V N CLAUSE', 0.029).
skeleton_weight('V N COMP', -0.015).
skeleton_weight('V N CONJ', -0.086).
skeleton_weight('V N N', -0.109).
skeleton_weight('V N OBJ', -0.122).
skeleton_weight('V N PREP', -0.204).
skeleton_weight('V N SUBJ', -0.063).
skeleton_weight('V N V', -0.011).
skeleton_weight('V OBJ', -0.016).
skeleton_weight('V OBJ ##', -0.051).
skeleton_weight('V OBJ CLAUSE', 0.017).
skeleton_weight('V OBJ V', 0.031).
skeleton_weight('V PREP', -0.135).
skeleton_weight('V PREP ##', -0.036).
skeleton_weight('V PREP COMP', -0.018).
skeleton_weight('V PREP N', -0.106).
skeleton_weight('V PREP PREP', -0.027).
skeleton_weight('V PREP V', 0.006).
skeleton_weight('V REL', -0.322).
skeleton_weight('V REL ##', 0.327).
skeleton_weight('V REL CLAUSE', 0.022).
skeleton_weight('V REL COMP', -0.039).
skeleton_weight('V REL CONJ', -0.093).
skeleton_weight('V REL N', -1.090).
skeleton_weight('V REL OBJ', -0.022).
skeleton_weight('V REL PREP', -0.201).
skeleton_weight('V REL REL', -0.027).
skeleton_weight('V REL SUBJ', -0.019).
skeleton_weight('V REL V', -0.030).
skeleton_weight('V SENTENCE', -0.207).
skeleton_weight('V SENTENCE ##', -0.207).
skeleton_weight('V SENTENCE N', -0.016).
skeleton_weight('V SENTENCE OBJ', -0.043).
skeleton_weight('V SENTENCE SUBJ', 0.046).
skeleton_weight('V SUBJ', 0.035).
skeleton_weight('V SUBJ ##', 0.031).
skeleton_weight('V SUBJ V', -0.052).
skeleton_weight('V V', 0.154).
skeleton_weight('V V ##', 0.103).
skeleton_weight('V V CLAUSE', 0.090).
skeleton_weight('V V COMP', 0.019).
skeleton_weight('V V OBJ', 0.005).
skeleton_weight('V V PREP', -0.046).
skeleton_weight('V V REL', -0.046).
skeleton_weight('V V SENTENCE', 0.073).
skeleton_weight('V V SUBJ', 0.010).
skeleton_weight('V V V', -0.017).
skeleton_weight('V for N', 0.097).
skeleton_weight('V for OBJ', -0.497).
skeleton_weight('V for PREP', 0.164).
skeleton_weight('V for SUBJ', 0.260).
skeleton_weight('bias', 0.153).
skeleton_weight('other relation', 0.215).
skeleton_weight('other root', 0.076).
skeleton_weight('same relation', 0.091).
skeleton_weight('same root', 0.076).
skeleton_weight('same spine', 0.294).
