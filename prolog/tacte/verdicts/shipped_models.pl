% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.216).
finding_confidence(assumed(contradiction), 0.949).
finding_confidence(assumed(contradiction,limited_to), 0.960).
finding_confidence(assumed(contradiction,names_them_all), 0.881).
finding_confidence(assumed(contradiction,one_address), 0.955).
finding_confidence(assumed(contradiction,one_bearer), 0.954).
finding_confidence(assumed(contradiction,one_kinship), 0.953).
finding_confidence(assumed(contradiction,one_ranking), 0.951).
finding_confidence(assumed(contradiction,refers_to), 0.966).
finding_confidence(assumed(contradiction,same_count), 0.955).
finding_confidence(assumed(contradiction,same_event), 0.968).
finding_confidence(assumed(contradiction,several), 0.966).
finding_confidence(assumed(contradiction,unnamed_subject), 0.944).
finding_confidence(assumed(entailment), 0.951).
finding_confidence(assumed(entailment,acted_for), 0.961).
finding_confidence(assumed(entailment,bearer_meant), 0.965).
finding_confidence(assumed(entailment,counted_from_now), 0.984).
finding_confidence(assumed(entailment,dated_by), 0.964).
finding_confidence(assumed(entailment,dated_by_release), 0.954).
finding_confidence(assumed(entailment,employed_by), 0.894).
finding_confidence(assumed(entailment,member_of), 0.954).
finding_confidence(assumed(entailment,national_of), 0.954).
finding_confidence(assumed(entailment,native_of), 0.956).
finding_confidence(assumed(entailment,one_bearer), 0.954).
finding_confidence(assumed(entailment,refers_to), 0.960).
finding_confidence(assumed(entailment,same_event), 0.954).
finding_confidence(assumed(entailment,several), 0.947).
finding_confidence(assumed(entailment,shares_in), 0.925).
finding_confidence(assumed(entailment,sited_in), 0.968).
finding_confidence(assumed(entailment,still_so), 0.956).
finding_confidence(assumed(entailment,taken_as), 0.965).
finding_confidence(assumed(entailment,told_in_the_present), 0.963).
finding_confidence(assumed(entailment,took_place), 0.954).
finding_confidence(assumed(entailment,true_report), 0.977).
finding_confidence(assumed(entailment,unnamed_subject), 0.929).
finding_confidence(assumed(entailment,whole_count), 0.901).
finding_confidence(factuality(attempted), 0.375).
finding_confidence(factuality(conditional), 0.450).
finding_confidence(factuality(fictional), 0.323).
finding_confidence(factuality(obliged), 0.308).
finding_confidence(factuality(planned), 0.255).
finding_confidence(factuality(possible), 0.352).
finding_confidence(factuality(questioned), 0.565).
finding_confidence(factuality(unclear), 0.388).
finding_confidence(inconsistent, 0.164).
finding_confidence(limit, 0.278).
finding_confidence(mismatch(number), 0.371).
finding_confidence(mismatch(place), 0.427).
finding_confidence(mismatch(time), 0.283).
finding_confidence(missing(name), 0.686).
finding_confidence(missing(number), 0.353).
finding_confidence(missing(time), 0.368).
finding_confidence(modifier, 0.177).
finding_confidence(polarity, 0.398).
finding_confidence(predicate, 0.359).
finding_confidence(proved(contradiction), 0.969).
finding_confidence(proved(contradiction,direct), 0.985).
finding_confidence(proved(contradiction,recast), 0.970).
finding_confidence(proved(contradiction,restated), 0.950).
finding_confidence(proved(contradiction,reworded), 0.974).
finding_confidence(proved(entailment), 0.970).
finding_confidence(proved(entailment,applied), 0.980).
finding_confidence(proved(entailment,direct), 0.968).
finding_confidence(proved(entailment,recast), 0.994).
finding_confidence(proved(entailment,repeated), 0.976).
finding_confidence(proved(entailment,restated), 0.987).
finding_confidence(proved(entailment,reworded), 0.965).
finding_confidence(role, 0.234).
finding_confidence(swapped(contradiction), 0.841).
finding_confidence(swapped(contradiction,comparison), 0.920).
finding_confidence(swapped(contradiction,order), 0.906).
finding_confidence(swapped(contradiction,place), 0.868).
finding_confidence(swapped(contradiction,quantity), 0.871).
finding_confidence(swapped(contradiction,threshold), 0.848).
finding_confidence(swapped(contradiction,time), 0.792).
finding_confidence(swapped(entailment), 0.966).
finding_confidence(swapped(entailment,comparison), 0.981).
finding_confidence(swapped(entailment,order), 0.983).
finding_confidence(swapped(entailment,threshold), 0.983).
finding_confidence(swapped(unknown), 0.611).
finding_confidence(swapped(unknown,condition), 0.603).
finding_confidence(swapped(unknown,mirror), 0.594).
finding_confidence(swapped(unknown,order), 0.703).
finding_confidence(swapped(unknown,range), 0.740).
finding_confidence(swapped(unknown,repeats), 0.449).
finding_confidence(swapped(unknown,threshold), 0.541).
finding_confidence(swapped(unknown,widening), 0.687).
finding_confidence(tense, 0.282).
finding_confidence(time(absent), 0.472).
finding_confidence(time(other), 0.585).
finding_confidence(unsafe, 0.804).

module_confidence(linear, 0.646).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(factuality(attempted), linear).
gap_outranks(factuality(conditional), linear).
gap_outranks(factuality(fictional), linear).
gap_outranks(factuality(possible), linear).
gap_outranks(factuality(questioned), linear).
gap_outranks(factuality(unclear), linear).
gap_outranks(inconsistent, linear).
gap_outranks(limit, linear).
gap_outranks(mismatch(number), linear).
gap_outranks(missing(number), linear).
gap_outranks(polarity, linear).
gap_outranks(time(absent), linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.391, 0.337).
feature_weight(linear, argument_distance(predicate_missing), -0.079, 0.159).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.149, 0.416).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.076, 0.027).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.130, -0.006).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.103, -0.084).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.655, -0.101).
feature_weight(linear, arguments(across_verbs,predicate_missing), -0.023, -0.145).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.083, -0.281).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.235, 0.285).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.473, -0.142).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.164, -0.032).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.255, -0.092).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.513, -0.333).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.037, 0.358).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.062, -0.206).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.022, -0.048).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.144, -0.418).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.007, -0.106).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.029, 0.118).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.186, 0.091).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.171, -0.216).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.181, 0.407).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.150, 0.003).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.070, -0.455).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.056, -0.436).
feature_weight(linear, bias, 0.631, -0.342).
feature_weight(linear, completeness, 0.040, 0.101).
feature_weight(linear, denial_in_text, -0.581, 0.637).
feature_weight(linear, edges(apart), -0.000, -0.319).
feature_weight(linear, edges(direct), 0.369, 0.024).
feature_weight(linear, edges(far), 0.041, -0.249).
feature_weight(linear, edges(near), 0.267, -0.097).
feature_weight(linear, edges(same), -0.222, -0.072).
feature_weight(linear, edges(swapped), -0.140, 0.014).
feature_weight(linear, gap(addition), 0.298, -0.320).
feature_weight(linear, gap(changed), -1.429, 0.716).
feature_weight(linear, gap(factuality(conditional)), -0.632, 0.385).
feature_weight(linear, gap(factuality(obliged)), 0.162, -0.175).
feature_weight(linear, gap(factuality(planned)), 0.139, -0.019).
feature_weight(linear, gap(factuality(possible)), -0.013, -0.009).
feature_weight(linear, gap(factuality(unclear)), -0.204, -0.196).
feature_weight(linear, gap(mismatch(number)), -0.521, 0.086).
feature_weight(linear, gap(mismatch(place)), -0.304, 0.208).
feature_weight(linear, gap(mismatch(time)), -0.614, 0.361).
feature_weight(linear, gap(missing(name)), -0.566, -0.341).
feature_weight(linear, gap(missing(number)), -0.450, 0.699).
feature_weight(linear, gap(missing(time)), -0.311, -0.444).
feature_weight(linear, gap(modifier), 0.249, 0.325).
feature_weight(linear, gap(polarity), -0.313, -0.203).
feature_weight(linear, gap(predicate), -0.004, -0.186).
feature_weight(linear, gap(role), 0.122, 0.202).
feature_weight(linear, gap(tense), 0.061, 0.079).
feature_weight(linear, gap(time(absent)), -0.055, -0.649).
feature_weight(linear, gap(time(other)), -0.491, -0.623).
feature_weight(linear, hypothesis_is(copular), -0.221, 0.199).
feature_weight(linear, hypothesis_is(passive), 0.164, -0.121).
feature_weight(linear, hypothesis_length, 0.700, 0.409).
feature_weight(linear, matched(meaning), 0.673, 0.011).
feature_weight(linear, matched(number), 0.023, 0.027).
feature_weight(linear, matched(reference), 0.051, 0.050).
feature_weight(linear, matched(same), 0.133, 0.315).
feature_weight(linear, matched(spelling), 0.487, -0.018).
feature_weight(linear, matched(time), 0.087, 0.256).
feature_weight(linear, missing(modifier), -0.450, -0.185).
feature_weight(linear, missing(name), -0.522, -0.445).
feature_weight(linear, missing(noun), -0.365, -0.583).
feature_weight(linear, missing(number), -0.287, -0.242).
feature_weight(linear, missing(object), -0.296, 0.019).
feature_weight(linear, missing(predicate), -0.150, -0.028).
feature_weight(linear, missing(subject), -0.038, -0.329).
feature_weight(linear, missing(time), -0.132, 0.271).
feature_weight(linear, missing(verb), -0.116, -0.163).
feature_weight(linear, missing(whole_name), -0.386, -0.185).
feature_weight(linear, missing_word('%'), 0.483, 0.004).
feature_weight(linear, missing_word(about), 0.256, 0.006).
feature_weight(linear, missing_word(accident), 0.056, -0.067).
feature_weight(linear, missing_word(accord), 0.506, 0.004).
feature_weight(linear, missing_word(accuse), 0.262, 0.077).
feature_weight(linear, missing_word(act), 0.127, 0.025).
feature_weight(linear, missing_word(actor), 0.082, 0.033).
feature_weight(linear, missing_word(actress), -0.144, -0.122).
feature_weight(linear, missing_word(affect), -0.090, -0.077).
feature_weight(linear, missing_word(age), 0.156, -0.046).
feature_weight(linear, missing_word(allow), -0.246, 0.314).
feature_weight(linear, missing_word(american), 0.168, 0.149).
feature_weight(linear, missing_word(arrest), -0.118, -0.009).
feature_weight(linear, missing_word(as), -0.061, 0.000).
feature_weight(linear, missing_word(attack), -0.033, -0.154).
feature_weight(linear, missing_word(attend), -0.008, -0.118).
feature_weight(linear, missing_word(author), 0.178, 0.003).
feature_weight(linear, missing_word(away), -0.031, 0.009).
feature_weight(linear, missing_word(back), -0.155, 0.013).
feature_weight(linear, missing_word(base), -0.008, 0.074).
feature_weight(linear, missing_word(baseball), 0.055, 0.023).
feature_weight(linear, missing_word(bear), -0.672, -0.202).
feature_weight(linear, missing_word(become), 0.381, -0.002).
feature_weight(linear, missing_word(begin), 0.082, -0.099).
feature_weight(linear, missing_word(belong), 0.047, -0.045).
feature_weight(linear, missing_word(benefit), 0.045, 0.000).
feature_weight(linear, missing_word(book), 0.078, -0.014).
feature_weight(linear, missing_word(break), -0.258, 0.298).
feature_weight(linear, missing_word(bring), -0.087, -0.053).
feature_weight(linear, missing_word(build), -0.173, -0.047).
feature_weight(linear, missing_word(business), 0.182, 0.001).
feature_weight(linear, missing_word(call), 0.252, -0.138).
feature_weight(linear, missing_word(capital), 0.071, 0.008).
feature_weight(linear, missing_word(career), 0.072, 0.025).
feature_weight(linear, missing_word(case), -0.071, -0.068).
feature_weight(linear, missing_word(cause), 0.211, 0.047).
feature_weight(linear, missing_word(change), 0.144, -0.155).
feature_weight(linear, missing_word(character), 0.113, 0.013).
feature_weight(linear, missing_word(citizen), -0.193, -0.026).
feature_weight(linear, missing_word(city), 0.246, 0.014).
feature_weight(linear, missing_word(come), 0.268, 0.009).
feature_weight(linear, missing_word(comedy), 0.071, 0.022).
feature_weight(linear, missing_word(common), -0.096, -0.154).
feature_weight(linear, missing_word(community), 0.045, -0.107).
feature_weight(linear, missing_word(company), -0.119, -0.008).
feature_weight(linear, missing_word(consider), 0.022, 0.011).
feature_weight(linear, missing_word(contain), -0.059, 0.005).
feature_weight(linear, missing_word(control), -0.056, 0.002).
feature_weight(linear, missing_word(cost), -0.298, 0.293).
feature_weight(linear, missing_word(country), -0.393, -0.074).
feature_weight(linear, missing_word(create), 0.067, -0.209).
feature_weight(linear, missing_word(crime), 0.075, 0.002).
feature_weight(linear, missing_word(daughter), -0.130, -0.036).
feature_weight(linear, missing_word(dead), 0.164, -0.121).
feature_weight(linear, missing_word(death), -0.149, -0.053).
feature_weight(linear, missing_word(develop), 0.248, -0.045).
feature_weight(linear, missing_word(die), -0.197, 0.120).
feature_weight(linear, missing_word(different), 0.097, 0.005).
feature_weight(linear, missing_word(director), 0.197, -0.074).
feature_weight(linear, missing_word(discover), 0.071, -0.127).
feature_weight(linear, missing_word(dispute), 0.322, -0.205).
feature_weight(linear, missing_word(drama), -0.100, 0.016).
feature_weight(linear, missing_word(drug), 0.110, -0.028).
feature_weight(linear, missing_word(due), -0.010, -0.052).
feature_weight(linear, missing_word(early), 0.240, 0.008).
feature_weight(linear, missing_word(effect), -0.064, -0.052).
feature_weight(linear, missing_word(effective), 0.215, 0.000).
feature_weight(linear, missing_word(end), -0.071, 0.072).
feature_weight(linear, missing_word(english), 0.041, 0.018).
feature_weight(linear, missing_word(enter), 0.093, -0.033).
feature_weight(linear, missing_word(exclusively), 0.076, 0.071).
feature_weight(linear, missing_word(exist), 0.538, 0.014).
feature_weight(linear, missing_word(fall), -0.008, -0.012).
feature_weight(linear, missing_word(family), -0.212, 0.038).
feature_weight(linear, missing_word(father), -0.294, 0.235).
feature_weight(linear, missing_word(female), 0.101, -0.004).
feature_weight(linear, missing_word(few), 0.332, 0.168).
feature_weight(linear, missing_word(fight), 0.001, -0.007).
feature_weight(linear, missing_word(film), 0.135, 0.087).
feature_weight(linear, missing_word(find), -0.104, -0.052).
feature_weight(linear, missing_word(finish), -0.050, 0.368).
feature_weight(linear, missing_word(fire), -0.007, -0.075).
feature_weight(linear, missing_word(first), 0.011, 0.021).
feature_weight(linear, missing_word(follow), 0.112, 0.018).
feature_weight(linear, missing_word(football), -0.083, -0.033).
feature_weight(linear, missing_word(force), -0.197, 0.113).
feature_weight(linear, missing_word(form), 0.108, -0.040).
feature_weight(linear, missing_word(former), -0.077, -0.052).
feature_weight(linear, missing_word(french), -0.018, -0.036).
feature_weight(linear, missing_word(gain), -0.081, 0.120).
feature_weight(linear, missing_word(genre), 0.038, 0.021).
feature_weight(linear, missing_word(get), 0.037, 0.348).
feature_weight(linear, missing_word(give), 0.185, 0.007).
feature_weight(linear, missing_word(global), 0.032, -0.059).
feature_weight(linear, missing_word(go), 0.378, 0.175).
feature_weight(linear, missing_word(good), 0.053, 0.024).
feature_weight(linear, missing_word(government), -0.088, -0.159).
feature_weight(linear, missing_word(grow), 0.037, -0.063).
feature_weight(linear, missing_word(happen), 0.192, -0.054).
feature_weight(linear, missing_word(help), -0.086, -0.134).
feature_weight(linear, missing_word(high), -0.186, -0.106).
feature_weight(linear, missing_word(hit), -0.065, -0.056).
feature_weight(linear, missing_word(hold), 0.482, -0.281).
feature_weight(linear, missing_word(home), -0.196, 0.412).
feature_weight(linear, missing_word(human), -0.090, -0.056).
feature_weight(linear, missing_word(include), 0.026, 0.012).
feature_weight(linear, missing_word(increase), -0.002, -0.138).
feature_weight(linear, missing_word(industry), 0.075, -0.014).
feature_weight(linear, missing_word(instead), -0.046, -0.031).
feature_weight(linear, missing_word(involve), 0.341, -0.010).
feature_weight(linear, missing_word(join), -0.186, -0.131).
feature_weight(linear, missing_word(just), 0.025, 0.013).
feature_weight(linear, missing_word(kill), -0.232, -0.105).
feature_weight(linear, missing_word(know), -0.183, -0.011).
feature_weight(linear, missing_word(land), 0.123, -0.024).
feature_weight(linear, missing_word(language), 0.184, -0.026).
feature_weight(linear, missing_word(large), -0.215, -0.284).
feature_weight(linear, missing_word(last), 0.102, 0.042).
feature_weight(linear, missing_word(later), -0.041, -0.006).
feature_weight(linear, missing_word(lead), 0.110, 0.033).
feature_weight(linear, missing_word(leader), 0.082, -0.012).
feature_weight(linear, missing_word(leave), -0.232, 0.278).
feature_weight(linear, missing_word(less), 0.107, 0.227).
feature_weight(linear, missing_word(life), -0.241, 0.169).
feature_weight(linear, missing_word(light), 0.079, 0.007).
feature_weight(linear, missing_word(like), 0.110, 0.010).
feature_weight(linear, missing_word(live), -0.286, -0.165).
feature_weight(linear, missing_word(locate), -0.186, -0.172).
feature_weight(linear, missing_word(long), 0.026, 0.190).
feature_weight(linear, missing_word(lose), -0.329, 0.281).
feature_weight(linear, missing_word(main), 0.078, 0.007).
feature_weight(linear, missing_word(major), 0.000, -0.198).
feature_weight(linear, missing_word(make), 0.074, 0.402).
feature_weight(linear, missing_word(man), 0.010, 0.193).
feature_weight(linear, missing_word(many), 0.381, 0.005).
feature_weight(linear, missing_word(marry), -0.330, 0.290).
feature_weight(linear, missing_word(member), 0.626, 0.025).
feature_weight(linear, missing_word(military), -0.352, 0.005).
feature_weight(linear, missing_word(more), 0.138, 0.219).
feature_weight(linear, missing_word(most), -0.344, 0.167).
feature_weight(linear, missing_word(mother), 0.072, 0.010).
feature_weight(linear, missing_word(movie), 0.038, 0.047).
feature_weight(linear, missing_word(murder), 0.316, -0.093).
feature_weight(linear, missing_word(music), 0.019, 0.037).
feature_weight(linear, missing_word(name), 0.504, 0.090).
feature_weight(linear, missing_word(national), 0.206, -0.163).
feature_weight(linear, missing_word(network), 0.269, 0.044).
feature_weight(linear, missing_word(never), -0.091, 0.026).
feature_weight(linear, missing_word(new), -0.370, 0.115).
feature_weight(linear, missing_word(novel), 0.187, 0.033).
feature_weight(linear, missing_word(number), -0.044, -0.014).
feature_weight(linear, missing_word(official), -0.490, -0.022).
feature_weight(linear, missing_word(old), 0.150, 0.321).
feature_weight(linear, missing_word(only), 0.060, 0.056).
feature_weight(linear, missing_word(open), 0.060, 0.000).
feature_weight(linear, missing_word(order), -0.133, -0.063).
feature_weight(linear, missing_word(organisation), -0.107, 0.000).
feature_weight(linear, missing_word(other), -0.299, -0.032).
feature_weight(linear, missing_word(own), 0.185, -0.046).
feature_weight(linear, missing_word(part), 0.125, 0.033).
feature_weight(linear, missing_word(participate), 0.185, 0.214).
feature_weight(linear, missing_word(party), 0.048, 0.027).
feature_weight(linear, missing_word(pass), 0.054, 0.015).
feature_weight(linear, missing_word(people), 0.295, -0.077).
feature_weight(linear, missing_word(place), 0.507, 0.065).
feature_weight(linear, missing_word(plan), 0.026, 0.092).
feature_weight(linear, missing_word(play), 0.222, 0.063).
feature_weight(linear, missing_word(player), 0.046, 0.005).
feature_weight(linear, missing_word(political), -0.141, -0.159).
feature_weight(linear, missing_word(politician), 0.185, 0.021).
feature_weight(linear, missing_word(poorly), -0.021, 0.003).
feature_weight(linear, missing_word(popular), 0.050, 0.008).
feature_weight(linear, missing_word(power), 0.080, 0.012).
feature_weight(linear, missing_word(prevent), -0.423, -0.020).
feature_weight(linear, missing_word(problem), -0.370, -0.191).
feature_weight(linear, missing_word(produce), -0.126, 0.110).
feature_weight(linear, missing_word(property), 0.231, 0.000).
feature_weight(linear, missing_word(protect), 0.419, 0.012).
feature_weight(linear, missing_word(raise), -0.025, 0.010).
feature_weight(linear, missing_word(real), 0.186, 0.055).
feature_weight(linear, missing_word(receive), -0.028, 0.016).
feature_weight(linear, missing_word(record), 0.141, -0.072).
feature_weight(linear, missing_word(release), -0.138, 0.120).
feature_weight(linear, missing_word(remain), 0.004, -0.139).
feature_weight(linear, missing_word(return), -0.139, -0.071).
feature_weight(linear, missing_word(right), -0.254, 0.179).
feature_weight(linear, missing_word(rise), 0.128, -0.008).
feature_weight(linear, missing_word(risk), 0.268, 0.000).
feature_weight(linear, missing_word(role), 0.180, 0.042).
feature_weight(linear, missing_word(root), 0.004, 0.025).
feature_weight(linear, missing_word(run), 0.229, 0.265).
feature_weight(linear, missing_word(same), 0.128, 0.018).
feature_weight(linear, missing_word(say), -0.223, -0.030).
feature_weight(linear, missing_word(second), -0.407, 0.054).
feature_weight(linear, missing_word(see), 0.148, -0.042).
feature_weight(linear, missing_word(sell), 0.147, -0.006).
feature_weight(linear, missing_word(send), -0.308, 0.152).
feature_weight(linear, missing_word(series), -0.004, 0.025).
feature_weight(linear, missing_word(serve), 0.005, -0.010).
feature_weight(linear, missing_word(set), -0.091, 0.134).
feature_weight(linear, missing_word(several), -0.081, -0.103).
feature_weight(linear, missing_word(share), 0.016, -0.026).
feature_weight(linear, missing_word(shoot), -0.291, 0.165).
feature_weight(linear, missing_word(short), 0.246, 0.262).
feature_weight(linear, missing_word(show), 0.059, 0.015).
feature_weight(linear, missing_word(sign), 0.036, -0.067).
feature_weight(linear, missing_word(singer), 0.134, -0.012).
feature_weight(linear, missing_word(size), 0.072, 0.021).
feature_weight(linear, missing_word(small), -0.051, 0.007).
feature_weight(linear, missing_word(source), 0.125, 0.006).
feature_weight(linear, missing_word(spend), 0.213, 0.116).
feature_weight(linear, missing_word(star), 0.100, 0.004).
feature_weight(linear, missing_word(start), -0.165, 0.051).
feature_weight(linear, missing_word(state), -0.022, -0.014).
feature_weight(linear, missing_word(stay), -0.166, 0.089).
feature_weight(linear, missing_word(still), -0.042, 0.082).
feature_weight(linear, missing_word(story), 0.043, 0.008).
feature_weight(linear, missing_word(study), -0.043, -0.032).
feature_weight(linear, missing_word(such), 0.070, -0.041).
feature_weight(linear, missing_word(support), -0.078, 0.315).
feature_weight(linear, missing_word(take), -0.060, -0.020).
feature_weight(linear, missing_word(team), 0.324, -0.092).
feature_weight(linear, missing_word(television), -0.032, 0.044).
feature_weight(linear, missing_word(think), 0.192, 0.008).
feature_weight(linear, missing_word(third), -0.077, -0.106).
feature_weight(linear, missing_word(threaten), -0.209, -0.112).
feature_weight(linear, missing_word(time), 0.388, -0.006).
feature_weight(linear, missing_word(title), -0.042, 0.015).
feature_weight(linear, missing_word(together), -0.032, 0.023).
feature_weight(linear, missing_word(top), 0.081, 0.013).
feature_weight(linear, missing_word(try), 0.203, 0.023).
feature_weight(linear, missing_word(use), 0.350, -0.205).
feature_weight(linear, missing_word(visit), -0.067, 0.214).
feature_weight(linear, missing_word(want), 0.014, -0.433).
feature_weight(linear, missing_word(war), -0.096, -0.016).
feature_weight(linear, missing_word(water), 0.124, 0.075).
feature_weight(linear, missing_word(well), 0.230, 0.020).
feature_weight(linear, missing_word(wife), 0.103, -0.080).
feature_weight(linear, missing_word(win), -0.072, -0.089).
feature_weight(linear, missing_word(woman), 0.069, -0.094).
feature_weight(linear, missing_word(work), 0.003, 0.320).
feature_weight(linear, missing_word(world), -0.117, -0.033).
feature_weight(linear, missing_word(write), 0.345, 0.036).
feature_weight(linear, missing_word(year), -0.031, 0.031).
feature_weight(linear, missing_word(yet), -0.051, 0.090).
feature_weight(linear, missing_word(young), -0.041, -0.229).
feature_weight(linear, negation_unmatched, 0.071, 0.065).
feature_weight(linear, neighbours(adjacent), -0.453, -0.411).
feature_weight(linear, neighbours(far), -0.168, -0.114).
feature_weight(linear, neighbours(reversed), -0.280, 0.183).
feature_weight(linear, one_sentence, 0.026, 0.209).
feature_weight(linear, only_in_hypothesis(denial), -0.170, 0.349).
feature_weight(linear, only_in_hypothesis(future), 0.031, -0.213).
feature_weight(linear, only_in_hypothesis(hedge), 0.001, 0.008).
feature_weight(linear, only_in_hypothesis(limit), 0.250, 0.153).
feature_weight(linear, only_in_hypothesis(universal), 0.080, 0.118).
feature_weight(linear, opposite_word, -0.579, 0.367).
feature_weight(linear, other_polarity, -0.551, 0.418).
feature_weight(linear, replaced(modifier), -0.126, -0.183).
feature_weight(linear, replaced(name), 0.107, 0.228).
feature_weight(linear, replaced(noun), 0.311, 0.306).
feature_weight(linear, replaced(number), -0.323, 0.015).
feature_weight(linear, replaced(time), -0.290, -0.462).
feature_weight(linear, replaced(verb), -0.199, 0.589).
feature_weight(linear, slot(agent,empty), -0.161, -0.265).
feature_weight(linear, slot(agent,inside), -0.078, 0.089).
feature_weight(linear, slot(agent,other), -0.458, -0.146).
feature_weight(linear, slot(agent,pronoun), 0.166, -0.180).
feature_weight(linear, slot(agent,same), 0.057, 0.180).
feature_weight(linear, slot(bearer,empty), 0.413, -0.312).
feature_weight(linear, slot(bearer,other), -0.479, 0.283).
feature_weight(linear, slot(bearer,pronoun), 0.034, -0.105).
feature_weight(linear, slot(bearer,same), -0.447, 0.034).
feature_weight(linear, slot(modifier,empty), 0.223, -0.491).
feature_weight(linear, slot(modifier,inside), 0.010, -0.185).
feature_weight(linear, slot(modifier,other), -0.036, 0.316).
feature_weight(linear, slot(modifier,same), 0.217, -0.002).
feature_weight(linear, slot(name,empty), -0.093, 0.088).
feature_weight(linear, slot(name,other), -0.065, -0.155).
feature_weight(linear, slot(name,same), -0.052, -0.205).
feature_weight(linear, slot(patient,empty), -0.047, -0.102).
feature_weight(linear, slot(patient,inside), -0.256, 0.381).
feature_weight(linear, slot(patient,other), 0.042, 0.491).
feature_weight(linear, slot(patient,pronoun), -0.085, -0.211).
feature_weight(linear, slot(patient,same), 0.033, -0.294).
feature_weight(linear, slot(preposition,empty), 0.127, -0.022).
feature_weight(linear, slot(preposition,inside), -0.276, 0.105).
feature_weight(linear, slot(preposition,other), -0.583, -0.128).
feature_weight(linear, slot(preposition,pronoun), 0.020, 0.000).
feature_weight(linear, slot(preposition,same), 0.122, -0.098).
feature_weight(linear, some_edge(apart), -0.476, -0.059).
feature_weight(linear, some_edge(far), -0.162, -0.006).
feature_weight(linear, some_edge(swapped), -0.332, 0.242).
feature_weight(linear, text_length, 0.254, -0.111).
feature_weight(linear, text_mode(doubted), -0.128, -0.300).
feature_weight(linear, text_mode(fact), 0.112, 0.295).
feature_weight(linear, text_mode(future), 0.340, 0.115).
feature_weight(linear, text_mode(unclear), -0.035, -0.163).
feature_weight(linear, widest_jump, -0.085, 0.222).
feature_weight(linear, window(12), -0.249, -0.071).
feature_weight(linear, window(25), 0.293, 0.356).
feature_weight(linear, window(5), 0.051, -0.573).

module_confidence(neural, 0.866).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, absent(measure), -0.395, -0.060).
feature_weight(neural, absent(name), 0.150, 0.029).
feature_weight(neural, absent(place), 0.076, 0.142).
feature_weight(neural, absent(quantity), -0.012, 0.025).
feature_weight(neural, absent(time), 0.233, -0.229).
feature_weight(neural, argument_distance(predicate_matched), -0.124, -0.082).
feature_weight(neural, argument_distance(predicate_missing), -0.063, 0.229).
feature_weight(neural, arguments(across_clauses,predicate_matched), -0.010, 0.086).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.064, 0.143).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), -0.093, -0.078).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), 0.025, -0.034).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.292, -0.048).
feature_weight(neural, arguments(across_verbs,predicate_missing), -0.055, 0.117).
feature_weight(neural, arguments(from_subject,predicate_matched), -0.236, -0.103).
feature_weight(neural, arguments(from_subject,predicate_missing), 0.027, 0.295).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), 0.087, -0.189).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.091, -0.011).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.292, 0.032).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), 0.138, -0.133).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.103, 0.167).
feature_weight(neural, arguments(side_by_side,predicate_matched), -0.184, -0.188).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.092, -0.152).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.064, -0.275).
feature_weight(neural, arguments(through_other_name,predicate_missing), -0.044, -0.034).
feature_weight(neural, arguments(through_other_noun,predicate_matched), -0.009, 0.148).
feature_weight(neural, arguments(through_other_noun,predicate_missing), 0.107, 0.056).
feature_weight(neural, arguments(through_other_verb,predicate_matched), 0.109, 0.015).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.206, 0.248).
feature_weight(neural, arguments(through_predicate,predicate_matched), -0.106, -0.075).
feature_weight(neural, arguments(with_name_between,predicate_matched), -0.016, -0.251).
feature_weight(neural, arguments(with_name_between,predicate_missing), 0.001, -0.122).
feature_weight(neural, bias, 0.243, -0.743).
feature_weight(neural, completeness, -0.116, 0.048).
feature_weight(neural, denial_in_text, 0.073, 0.182).
feature_weight(neural, details_follow, 0.179, -0.231).
feature_weight(neural, edges(apart), -0.152, -0.133).
feature_weight(neural, edges(direct), 0.257, 0.125).
feature_weight(neural, edges(far), 0.035, -0.113).
feature_weight(neural, edges(near), 0.117, 0.008).
feature_weight(neural, edges(same), -0.127, -0.062).
feature_weight(neural, edges(swapped), -0.039, -0.003).
feature_weight(neural, gap(addition), 0.542, -0.069).
feature_weight(neural, gap(changed), -0.012, -0.064).
feature_weight(neural, gap(factuality(conditional)), -0.079, 0.118).
feature_weight(neural, gap(factuality(obliged)), 0.031, -0.033).
feature_weight(neural, gap(factuality(planned)), 0.053, 0.027).
feature_weight(neural, gap(factuality(possible)), 0.028, -0.012).
feature_weight(neural, gap(factuality(unclear)), -0.214, -0.063).
feature_weight(neural, gap(mismatch(number)), -0.048, -0.123).
feature_weight(neural, gap(mismatch(place)), -0.018, 0.027).
feature_weight(neural, gap(mismatch(time)), 0.046, 0.031).
feature_weight(neural, gap(missing(name)), -0.174, -0.064).
feature_weight(neural, gap(missing(number)), -0.038, -0.056).
feature_weight(neural, gap(missing(time)), 0.013, -0.091).
feature_weight(neural, gap(modifier), 0.110, -0.040).
feature_weight(neural, gap(polarity), -0.016, -0.124).
feature_weight(neural, gap(predicate), -0.029, -0.090).
feature_weight(neural, gap(role), 0.372, 0.297).
feature_weight(neural, gap(tense), 0.052, -0.028).
feature_weight(neural, gap(time(absent)), -0.214, -0.050).
feature_weight(neural, gap(time(other)), -0.044, -0.127).
feature_weight(neural, hypothesis_is(copular), 0.116, -0.028).
feature_weight(neural, hypothesis_is(passive), 0.330, -0.089).
feature_weight(neural, hypothesis_length, 0.330, 0.154).
feature_weight(neural, matched(meaning), 0.124, 0.013).
feature_weight(neural, matched(number), -0.277, 0.017).
feature_weight(neural, matched(reference), 0.211, 0.106).
feature_weight(neural, matched(same), -0.201, -0.022).
feature_weight(neural, matched(spelling), 0.007, 0.049).
feature_weight(neural, matched(time), -0.102, 0.152).
feature_weight(neural, missing(modifier), -0.102, 0.160).
feature_weight(neural, missing(name), -0.115, -0.154).
feature_weight(neural, missing(noun), -0.068, -0.011).
feature_weight(neural, missing(number), 0.032, -0.216).
feature_weight(neural, missing(object), -0.305, -0.053).
feature_weight(neural, missing(predicate), -0.273, -0.147).
feature_weight(neural, missing(subject), -0.111, -0.364).
feature_weight(neural, missing(time), -0.037, -0.029).
feature_weight(neural, missing(verb), 0.103, 0.074).
feature_weight(neural, missing(whole_name), 0.000, -0.166).
feature_weight(neural, negation_unmatched, 0.111, 0.066).
feature_weight(neural, neighbours(adjacent), 0.070, -0.143).
feature_weight(neural, neighbours(far), -0.021, 0.083).
feature_weight(neural, neighbours(reversed), -0.233, 0.125).
feature_weight(neural, network(contradiction), -0.098, 0.359).
feature_weight(neural, network(entailment), 0.554, 0.028).
feature_weight(neural, one_sentence, 0.076, 0.130).
feature_weight(neural, only_in_hypothesis(denial), 0.068, 0.131).
feature_weight(neural, only_in_hypothesis(future), 0.176, -0.035).
feature_weight(neural, only_in_hypothesis(hedge), 0.042, 0.169).
feature_weight(neural, only_in_hypothesis(limit), 0.398, 0.044).
feature_weight(neural, only_in_hypothesis(universal), 0.318, -0.040).
feature_weight(neural, opposite_word, -0.018, -0.024).
feature_weight(neural, other_name, -0.185, -0.000).
feature_weight(neural, other_polarity, 0.069, 0.110).
feature_weight(neural, replaced(modifier), -0.051, -0.061).
feature_weight(neural, replaced(name), -0.024, -0.030).
feature_weight(neural, replaced(noun), 0.203, 0.035).
feature_weight(neural, replaced(number), -0.120, 0.023).
feature_weight(neural, replaced(time), 0.107, -0.022).
feature_weight(neural, replaced(verb), -0.134, 0.150).
feature_weight(neural, slot(agent,empty), 0.021, -0.102).
feature_weight(neural, slot(agent,inside), -0.097, -0.005).
feature_weight(neural, slot(agent,other), 0.046, -0.141).
feature_weight(neural, slot(agent,pronoun), 0.071, -0.009).
feature_weight(neural, slot(agent,same), -0.072, 0.037).
feature_weight(neural, slot(bearer,empty), 0.176, -0.100).
feature_weight(neural, slot(bearer,other), -0.012, 0.023).
feature_weight(neural, slot(bearer,pronoun), 0.016, -0.004).
feature_weight(neural, slot(bearer,same), -0.204, 0.067).
feature_weight(neural, slot(modifier,empty), 0.089, -0.168).
feature_weight(neural, slot(modifier,inside), 0.117, -0.024).
feature_weight(neural, slot(modifier,other), 0.019, 0.072).
feature_weight(neural, slot(modifier,same), 0.099, 0.109).
feature_weight(neural, slot(name,empty), 0.132, 0.151).
feature_weight(neural, slot(name,other), -0.012, -0.013).
feature_weight(neural, slot(name,same), 0.040, -0.167).
feature_weight(neural, slot(patient,empty), -0.026, -0.081).
feature_weight(neural, slot(patient,inside), -0.144, 0.101).
feature_weight(neural, slot(patient,other), -0.051, 0.252).
feature_weight(neural, slot(patient,pronoun), -0.227, -0.075).
feature_weight(neural, slot(patient,same), -0.251, -0.192).
feature_weight(neural, slot(preposition,empty), 0.087, -0.080).
feature_weight(neural, slot(preposition,inside), -0.122, 0.017).
feature_weight(neural, slot(preposition,other), -0.186, -0.046).
feature_weight(neural, slot(preposition,pronoun), -0.015, 0.000).
feature_weight(neural, slot(preposition,same), -0.013, -0.117).
feature_weight(neural, some_edge(apart), -0.404, -0.160).
feature_weight(neural, some_edge(far), -0.012, -0.062).
feature_weight(neural, some_edge(swapped), -0.093, 0.067).
feature_weight(neural, text_length, 0.163, 0.201).
feature_weight(neural, text_mode(doubted), -0.021, 0.004).
feature_weight(neural, text_mode(fact), 0.134, 0.035).
feature_weight(neural, text_mode(future), 0.261, 0.113).
feature_weight(neural, text_mode(unclear), 0.103, -0.085).
feature_weight(neural, widest_jump, -0.082, 0.192).
feature_weight(neural, window(12), -0.295, -0.141).
feature_weight(neural, window(25), -0.152, 0.028).
feature_weight(neural, window(5), -0.363, -0.133).
