% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.336).
finding_confidence(assumed(contradiction), 0.911).
finding_confidence(assumed(contradiction,limited_to), 0.930).
finding_confidence(assumed(contradiction,names_them_all), 0.818).
finding_confidence(assumed(contradiction,one_address), 0.923).
finding_confidence(assumed(contradiction,one_bearer), 0.921).
finding_confidence(assumed(contradiction,one_kinship), 0.919).
finding_confidence(assumed(contradiction,one_ranking), 0.916).
finding_confidence(assumed(contradiction,refers_to), 0.941).
finding_confidence(assumed(contradiction,same_count), 0.913).
finding_confidence(assumed(contradiction,same_event), 0.930).
finding_confidence(assumed(contradiction,several), 0.928).
finding_confidence(assumed(contradiction,unnamed_subject), 0.910).
finding_confidence(assumed(entailment), 0.931).
finding_confidence(assumed(entailment,acted_for), 0.945).
finding_confidence(assumed(entailment,bearer_meant), 0.951).
finding_confidence(assumed(entailment,counted_from_now), 0.977).
finding_confidence(assumed(entailment,dated_by), 0.949).
finding_confidence(assumed(entailment,dated_by_release), 0.935).
finding_confidence(assumed(entailment,employed_by), 0.879).
finding_confidence(assumed(entailment,member_of), 0.934).
finding_confidence(assumed(entailment,national_of), 0.934).
finding_confidence(assumed(entailment,native_of), 0.937).
finding_confidence(assumed(entailment,one_bearer), 0.914).
finding_confidence(assumed(entailment,refers_to), 0.948).
finding_confidence(assumed(entailment,same_event), 0.934).
finding_confidence(assumed(entailment,several), 0.940).
finding_confidence(assumed(entailment,shares_in), 0.865).
finding_confidence(assumed(entailment,sited_in), 0.954).
finding_confidence(assumed(entailment,still_so), 0.938).
finding_confidence(assumed(entailment,taken_as), 0.951).
finding_confidence(assumed(entailment,told_in_the_present), 0.947).
finding_confidence(assumed(entailment,took_place), 0.934).
finding_confidence(assumed(entailment,true_report), 0.968).
finding_confidence(assumed(entailment,unnamed_subject), 0.914).
finding_confidence(assumed(entailment,whole_count), 0.807).
finding_confidence(factuality(attempted), 0.375).
finding_confidence(factuality(conditional), 0.452).
finding_confidence(factuality(fictional), 0.323).
finding_confidence(factuality(obliged), 0.346).
finding_confidence(factuality(planned), 0.322).
finding_confidence(factuality(possible), 0.373).
finding_confidence(factuality(questioned), 0.565).
finding_confidence(factuality(unclear), 0.428).
finding_confidence(inconsistent, 0.209).
finding_confidence(limit, 0.278).
finding_confidence(mismatch(number), 0.456).
finding_confidence(mismatch(place), 0.526).
finding_confidence(mismatch(time), 0.473).
finding_confidence(missing(name), 0.694).
finding_confidence(missing(number), 0.362).
finding_confidence(missing(time), 0.385).
finding_confidence(modifier, 0.210).
finding_confidence(polarity, 0.525).
finding_confidence(predicate, 0.379).
finding_confidence(proved(contradiction), 0.953).
finding_confidence(proved(contradiction,direct), 0.971).
finding_confidence(proved(contradiction,recast), 0.954).
finding_confidence(proved(contradiction,restated), 0.907).
finding_confidence(proved(contradiction,reworded), 0.961).
finding_confidence(proved(entailment), 0.946).
finding_confidence(proved(entailment,applied), 0.964).
finding_confidence(proved(entailment,direct), 0.936).
finding_confidence(proved(entailment,recast), 0.988).
finding_confidence(proved(entailment,repeated), 0.957).
finding_confidence(proved(entailment,restated), 0.976).
finding_confidence(proved(entailment,reworded), 0.954).
finding_confidence(role, 0.280).
finding_confidence(swapped(contradiction), 0.774).
finding_confidence(swapped(contradiction,comparison), 0.887).
finding_confidence(swapped(contradiction,order), 0.867).
finding_confidence(swapped(contradiction,place), 0.801).
finding_confidence(swapped(contradiction,quantity), 0.825).
finding_confidence(swapped(contradiction,threshold), 0.808).
finding_confidence(swapped(contradiction,time), 0.702).
finding_confidence(swapped(entailment), 0.966).
finding_confidence(swapped(entailment,comparison), 0.981).
finding_confidence(swapped(entailment,order), 0.983).
finding_confidence(swapped(entailment,threshold), 0.983).
finding_confidence(swapped(unknown), 0.669).
finding_confidence(swapped(unknown,condition), 0.639).
finding_confidence(swapped(unknown,mirror), 0.622).
finding_confidence(swapped(unknown,order), 0.764).
finding_confidence(swapped(unknown,range), 0.761).
finding_confidence(swapped(unknown,repeats), 0.599).
finding_confidence(swapped(unknown,threshold), 0.579).
finding_confidence(swapped(unknown,widening), 0.758).
finding_confidence(tense, 0.377).
finding_confidence(time(absent), 0.530).
finding_confidence(time(other), 0.631).
finding_confidence(unsafe, 0.884).

module_confidence(linear, 0.652).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(factuality(attempted), linear).
gap_outranks(factuality(conditional), linear).
gap_outranks(factuality(fictional), linear).
gap_outranks(factuality(possible), linear).
gap_outranks(factuality(questioned), linear).
gap_outranks(inconsistent, linear).
gap_outranks(limit, linear).
gap_outranks(mismatch(number), linear).
gap_outranks(missing(number), linear).
gap_outranks(polarity, linear).
gap_outranks(time(absent), linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.415, 0.338).
feature_weight(linear, argument_distance(predicate_missing), -0.080, 0.197).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.162, 0.440).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.074, 0.041).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.215, -0.015).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.116, -0.083).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.615, -0.063).
feature_weight(linear, arguments(across_verbs,predicate_missing), -0.038, -0.133).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.115, -0.273).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.214, 0.341).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.485, -0.103).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.197, -0.027).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.307, -0.055).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.518, -0.307).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.091, 0.380).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.124, -0.291).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.071, 0.017).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.161, -0.414).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.016, -0.119).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.011, 0.131).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.175, 0.112).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.241, -0.206).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.228, 0.425).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.094, -0.014).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.042, -0.508).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.062, -0.445).
feature_weight(linear, bias, 0.674, -0.376).
feature_weight(linear, completeness, 0.049, 0.098).
feature_weight(linear, denial_in_text, -0.589, 0.530).
feature_weight(linear, edges(apart), -0.065, -0.359).
feature_weight(linear, edges(direct), 0.452, 0.075).
feature_weight(linear, edges(far), 0.038, -0.224).
feature_weight(linear, edges(near), 0.256, -0.104).
feature_weight(linear, edges(same), -0.216, -0.130).
feature_weight(linear, edges(swapped), -0.146, -0.029).
feature_weight(linear, gap(addition), 0.195, -0.432).
feature_weight(linear, gap(changed), -1.405, 0.617).
feature_weight(linear, gap(factuality(conditional)), -0.587, 0.410).
feature_weight(linear, gap(factuality(obliged)), 0.170, -0.186).
feature_weight(linear, gap(factuality(planned)), 0.127, -0.047).
feature_weight(linear, gap(factuality(possible)), 0.037, -0.028).
feature_weight(linear, gap(factuality(unclear)), -0.192, -0.176).
feature_weight(linear, gap(mismatch(number)), -0.486, 0.090).
feature_weight(linear, gap(mismatch(place)), -0.312, 0.213).
feature_weight(linear, gap(mismatch(time)), -0.619, 0.217).
feature_weight(linear, gap(missing(name)), -0.584, -0.347).
feature_weight(linear, gap(missing(number)), -0.417, 0.739).
feature_weight(linear, gap(missing(time)), -0.331, -0.457).
feature_weight(linear, gap(modifier), 0.305, 0.399).
feature_weight(linear, gap(polarity), -0.297, -0.318).
feature_weight(linear, gap(predicate), 0.054, -0.146).
feature_weight(linear, gap(role), 0.193, 0.252).
feature_weight(linear, gap(tense), 0.020, 0.092).
feature_weight(linear, gap(time(absent)), -0.049, -0.682).
feature_weight(linear, gap(time(other)), -0.465, -0.467).
feature_weight(linear, hypothesis_is(copular), -0.208, 0.193).
feature_weight(linear, hypothesis_is(passive), 0.183, -0.104).
feature_weight(linear, hypothesis_length, 0.824, 0.615).
feature_weight(linear, matched(meaning), 0.690, 0.011).
feature_weight(linear, matched(number), -0.005, -0.041).
feature_weight(linear, matched(reference), 0.050, 0.046).
feature_weight(linear, matched(same), 0.027, 0.235).
feature_weight(linear, matched(spelling), 0.455, -0.016).
feature_weight(linear, matched(time), 0.059, 0.265).
feature_weight(linear, missing(modifier), -0.482, -0.186).
feature_weight(linear, missing(name), -0.566, -0.500).
feature_weight(linear, missing(noun), -0.406, -0.611).
feature_weight(linear, missing(number), -0.318, -0.237).
feature_weight(linear, missing(object), -0.271, 0.042).
feature_weight(linear, missing(predicate), -0.129, 0.016).
feature_weight(linear, missing(subject), -0.023, -0.304).
feature_weight(linear, missing(time), -0.130, 0.311).
feature_weight(linear, missing(verb), -0.134, -0.210).
feature_weight(linear, missing(whole_name), -0.390, -0.161).
feature_weight(linear, missing_word('%'), 0.514, 0.003).
feature_weight(linear, missing_word(about), 0.253, 0.006).
feature_weight(linear, missing_word(accident), 0.061, -0.060).
feature_weight(linear, missing_word(accord), 0.526, 0.003).
feature_weight(linear, missing_word(accuse), 0.267, 0.083).
feature_weight(linear, missing_word(act), 0.139, 0.027).
feature_weight(linear, missing_word(actor), 0.082, 0.034).
feature_weight(linear, missing_word(actress), -0.154, -0.127).
feature_weight(linear, missing_word(affect), -0.107, -0.086).
feature_weight(linear, missing_word(age), 0.169, -0.034).
feature_weight(linear, missing_word(allow), -0.251, 0.323).
feature_weight(linear, missing_word(american), 0.176, 0.157).
feature_weight(linear, missing_word(arrest), -0.105, 0.020).
feature_weight(linear, missing_word(as), -0.065, 0.000).
feature_weight(linear, missing_word(attack), -0.033, -0.162).
feature_weight(linear, missing_word(attend), -0.053, -0.187).
feature_weight(linear, missing_word(author), 0.179, -0.001).
feature_weight(linear, missing_word(away), -0.025, 0.009).
feature_weight(linear, missing_word(back), -0.159, 0.012).
feature_weight(linear, missing_word(base), 0.034, 0.082).
feature_weight(linear, missing_word(baseball), 0.056, 0.023).
feature_weight(linear, missing_word(bear), -0.641, -0.176).
feature_weight(linear, missing_word(become), 0.355, 0.014).
feature_weight(linear, missing_word(begin), 0.093, -0.094).
feature_weight(linear, missing_word(belong), 0.051, -0.043).
feature_weight(linear, missing_word(benefit), 0.066, 0.000).
feature_weight(linear, missing_word(book), 0.089, -0.012).
feature_weight(linear, missing_word(break), -0.265, 0.299).
feature_weight(linear, missing_word(bring), -0.084, -0.046).
feature_weight(linear, missing_word(build), -0.164, -0.050).
feature_weight(linear, missing_word(business), 0.195, 0.001).
feature_weight(linear, missing_word(call), 0.248, -0.138).
feature_weight(linear, missing_word(capital), 0.081, 0.008).
feature_weight(linear, missing_word(career), 0.071, 0.024).
feature_weight(linear, missing_word(case), -0.061, -0.064).
feature_weight(linear, missing_word(cause), 0.210, 0.054).
feature_weight(linear, missing_word(change), 0.151, -0.152).
feature_weight(linear, missing_word(character), 0.109, 0.012).
feature_weight(linear, missing_word(citizen), -0.169, -0.026).
feature_weight(linear, missing_word(city), 0.235, 0.013).
feature_weight(linear, missing_word(come), 0.275, 0.008).
feature_weight(linear, missing_word(comedy), 0.075, 0.024).
feature_weight(linear, missing_word(common), -0.094, -0.148).
feature_weight(linear, missing_word(community), 0.029, -0.112).
feature_weight(linear, missing_word(company), -0.120, -0.011).
feature_weight(linear, missing_word(consider), 0.022, 0.010).
feature_weight(linear, missing_word(contain), -0.045, 0.005).
feature_weight(linear, missing_word(control), -0.056, 0.002).
feature_weight(linear, missing_word(cost), -0.299, 0.314).
feature_weight(linear, missing_word(country), -0.404, -0.077).
feature_weight(linear, missing_word(create), 0.058, -0.215).
feature_weight(linear, missing_word(crime), 0.112, 0.003).
feature_weight(linear, missing_word(daughter), -0.124, -0.035).
feature_weight(linear, missing_word(dead), 0.151, -0.139).
feature_weight(linear, missing_word(death), -0.153, -0.062).
feature_weight(linear, missing_word(develop), 0.257, -0.041).
feature_weight(linear, missing_word(die), -0.212, 0.099).
feature_weight(linear, missing_word(different), 0.095, 0.005).
feature_weight(linear, missing_word(director), 0.193, -0.079).
feature_weight(linear, missing_word(discover), 0.065, -0.115).
feature_weight(linear, missing_word(dispute), 0.329, -0.195).
feature_weight(linear, missing_word(drama), -0.102, 0.014).
feature_weight(linear, missing_word(drug), 0.119, -0.032).
feature_weight(linear, missing_word(due), -0.009, -0.051).
feature_weight(linear, missing_word(early), 0.245, 0.007).
feature_weight(linear, missing_word(effect), -0.052, -0.052).
feature_weight(linear, missing_word(effective), 0.219, 0.000).
feature_weight(linear, missing_word(end), -0.080, 0.068).
feature_weight(linear, missing_word(english), 0.040, 0.019).
feature_weight(linear, missing_word(enter), 0.096, -0.030).
feature_weight(linear, missing_word(exclusively), 0.092, 0.084).
feature_weight(linear, missing_word(exist), 0.552, 0.013).
feature_weight(linear, missing_word(fall), -0.030, -0.066).
feature_weight(linear, missing_word(family), -0.209, 0.036).
feature_weight(linear, missing_word(father), -0.302, 0.226).
feature_weight(linear, missing_word(female), 0.096, -0.005).
feature_weight(linear, missing_word(few), 0.370, 0.195).
feature_weight(linear, missing_word(fight), -0.010, -0.011).
feature_weight(linear, missing_word(film), 0.169, 0.090).
feature_weight(linear, missing_word(find), -0.121, -0.076).
feature_weight(linear, missing_word(finish), -0.042, 0.386).
feature_weight(linear, missing_word(fire), -0.004, -0.086).
feature_weight(linear, missing_word(first), -0.013, 0.007).
feature_weight(linear, missing_word(follow), 0.113, 0.018).
feature_weight(linear, missing_word(football), -0.073, -0.025).
feature_weight(linear, missing_word(force), -0.205, 0.101).
feature_weight(linear, missing_word(form), 0.085, -0.041).
feature_weight(linear, missing_word(former), -0.081, -0.059).
feature_weight(linear, missing_word(french), -0.025, -0.044).
feature_weight(linear, missing_word(gain), -0.081, 0.122).
feature_weight(linear, missing_word(genre), 0.048, 0.024).
feature_weight(linear, missing_word(get), 0.051, 0.368).
feature_weight(linear, missing_word(give), 0.168, 0.007).
feature_weight(linear, missing_word(global), 0.031, -0.062).
feature_weight(linear, missing_word(go), 0.383, 0.188).
feature_weight(linear, missing_word(good), 0.045, 0.022).
feature_weight(linear, missing_word(government), -0.107, -0.170).
feature_weight(linear, missing_word(grow), 0.034, -0.059).
feature_weight(linear, missing_word(happen), 0.190, -0.046).
feature_weight(linear, missing_word(help), -0.101, -0.139).
feature_weight(linear, missing_word(high), -0.187, -0.111).
feature_weight(linear, missing_word(hit), -0.063, -0.060).
feature_weight(linear, missing_word(hold), 0.470, -0.299).
feature_weight(linear, missing_word(home), -0.194, 0.416).
feature_weight(linear, missing_word(human), -0.089, -0.055).
feature_weight(linear, missing_word(include), 0.018, 0.012).
feature_weight(linear, missing_word(increase), -0.027, -0.149).
feature_weight(linear, missing_word(industry), 0.073, -0.014).
feature_weight(linear, missing_word(instead), -0.048, -0.029).
feature_weight(linear, missing_word(involve), 0.341, -0.007).
feature_weight(linear, missing_word(join), -0.195, -0.135).
feature_weight(linear, missing_word(just), 0.022, 0.012).
feature_weight(linear, missing_word(kill), -0.248, -0.113).
feature_weight(linear, missing_word(know), -0.170, -0.012).
feature_weight(linear, missing_word(land), 0.114, -0.026).
feature_weight(linear, missing_word(language), 0.190, -0.025).
feature_weight(linear, missing_word(large), -0.198, -0.265).
feature_weight(linear, missing_word(last), 0.124, 0.068).
feature_weight(linear, missing_word(later), -0.038, -0.005).
feature_weight(linear, missing_word(lead), 0.112, 0.029).
feature_weight(linear, missing_word(leader), 0.084, -0.010).
feature_weight(linear, missing_word(leave), -0.230, 0.299).
feature_weight(linear, missing_word(less), 0.105, 0.233).
feature_weight(linear, missing_word(life), -0.247, 0.157).
feature_weight(linear, missing_word(light), 0.084, 0.006).
feature_weight(linear, missing_word(like), 0.106, 0.009).
feature_weight(linear, missing_word(live), -0.273, -0.187).
feature_weight(linear, missing_word(locate), -0.177, -0.172).
feature_weight(linear, missing_word(long), 0.016, 0.195).
feature_weight(linear, missing_word(lose), -0.338, 0.276).
feature_weight(linear, missing_word(main), 0.084, 0.007).
feature_weight(linear, missing_word(major), -0.003, -0.205).
feature_weight(linear, missing_word(make), 0.076, 0.418).
feature_weight(linear, missing_word(man), 0.006, 0.193).
feature_weight(linear, missing_word(many), 0.369, -0.005).
feature_weight(linear, missing_word(marry), -0.460, 0.262).
feature_weight(linear, missing_word(member), 0.604, 0.006).
feature_weight(linear, missing_word(military), -0.337, 0.004).
feature_weight(linear, missing_word(more), 0.150, 0.251).
feature_weight(linear, missing_word(most), -0.355, 0.173).
feature_weight(linear, missing_word(mother), 0.074, 0.010).
feature_weight(linear, missing_word(movie), 0.039, 0.045).
feature_weight(linear, missing_word(murder), 0.337, -0.089).
feature_weight(linear, missing_word(music), 0.021, 0.038).
feature_weight(linear, missing_word(name), 0.499, 0.086).
feature_weight(linear, missing_word(national), 0.199, -0.169).
feature_weight(linear, missing_word(network), 0.268, 0.046).
feature_weight(linear, missing_word(never), -0.095, 0.025).
feature_weight(linear, missing_word(new), -0.369, 0.125).
feature_weight(linear, missing_word(novel), 0.183, 0.028).
feature_weight(linear, missing_word(number), -0.050, -0.020).
feature_weight(linear, missing_word(official), -0.497, -0.027).
feature_weight(linear, missing_word(old), 0.169, 0.355).
feature_weight(linear, missing_word(only), 0.045, 0.044).
feature_weight(linear, missing_word(open), 0.065, 0.000).
feature_weight(linear, missing_word(order), -0.145, -0.062).
feature_weight(linear, missing_word(organisation), -0.088, 0.000).
feature_weight(linear, missing_word(other), -0.299, -0.027).
feature_weight(linear, missing_word(own), 0.182, -0.063).
feature_weight(linear, missing_word(part), 0.128, 0.035).
feature_weight(linear, missing_word(participate), 0.185, 0.217).
feature_weight(linear, missing_word(party), 0.048, 0.031).
feature_weight(linear, missing_word(pass), 0.051, 0.015).
feature_weight(linear, missing_word(people), 0.249, -0.098).
feature_weight(linear, missing_word(place), 0.478, 0.075).
feature_weight(linear, missing_word(plan), 0.007, 0.073).
feature_weight(linear, missing_word(play), 0.228, 0.065).
feature_weight(linear, missing_word(player), 0.047, 0.005).
feature_weight(linear, missing_word(political), -0.142, -0.154).
feature_weight(linear, missing_word(politician), 0.192, 0.021).
feature_weight(linear, missing_word(poorly), -0.004, 0.003).
feature_weight(linear, missing_word(popular), 0.053, 0.007).
feature_weight(linear, missing_word(power), 0.079, 0.011).
feature_weight(linear, missing_word(prevent), -0.429, -0.011).
feature_weight(linear, missing_word(problem), -0.389, -0.201).
feature_weight(linear, missing_word(produce), -0.100, 0.115).
feature_weight(linear, missing_word(property), 0.241, 0.000).
feature_weight(linear, missing_word(protect), 0.420, 0.010).
feature_weight(linear, missing_word(raise), -0.026, 0.009).
feature_weight(linear, missing_word(real), 0.186, 0.055).
feature_weight(linear, missing_word(receive), -0.031, 0.014).
feature_weight(linear, missing_word(record), 0.144, -0.074).
feature_weight(linear, missing_word(release), -0.142, 0.126).
feature_weight(linear, missing_word(remain), 0.007, -0.137).
feature_weight(linear, missing_word(return), -0.141, -0.075).
feature_weight(linear, missing_word(right), -0.265, 0.174).
feature_weight(linear, missing_word(rise), 0.148, -0.074).
feature_weight(linear, missing_word(risk), 0.269, 0.000).
feature_weight(linear, missing_word(role), 0.175, 0.042).
feature_weight(linear, missing_word(root), 0.006, 0.025).
feature_weight(linear, missing_word(run), 0.247, 0.280).
feature_weight(linear, missing_word(same), 0.131, 0.015).
feature_weight(linear, missing_word(say), -0.225, -0.056).
feature_weight(linear, missing_word(second), -0.401, 0.056).
feature_weight(linear, missing_word(see), 0.137, -0.044).
feature_weight(linear, missing_word(sell), 0.138, -0.010).
feature_weight(linear, missing_word(send), -0.303, 0.172).
feature_weight(linear, missing_word(series), 0.005, 0.025).
feature_weight(linear, missing_word(serve), 0.004, -0.009).
feature_weight(linear, missing_word(set), -0.100, 0.126).
feature_weight(linear, missing_word(several), -0.078, -0.098).
feature_weight(linear, missing_word(share), 0.017, -0.023).
feature_weight(linear, missing_word(shoot), -0.328, 0.127).
feature_weight(linear, missing_word(short), 0.250, 0.261).
feature_weight(linear, missing_word(show), 0.058, 0.016).
feature_weight(linear, missing_word(sign), 0.037, -0.070).
feature_weight(linear, missing_word(singer), 0.115, -0.024).
feature_weight(linear, missing_word(size), 0.077, 0.022).
feature_weight(linear, missing_word(small), -0.060, 0.006).
feature_weight(linear, missing_word(source), 0.144, 0.005).
feature_weight(linear, missing_word(spend), 0.221, 0.127).
feature_weight(linear, missing_word(star), 0.097, 0.004).
feature_weight(linear, missing_word(start), -0.179, 0.030).
feature_weight(linear, missing_word(state), 0.003, -0.013).
feature_weight(linear, missing_word(stay), -0.172, 0.111).
feature_weight(linear, missing_word(still), -0.039, 0.091).
feature_weight(linear, missing_word(story), 0.040, 0.006).
feature_weight(linear, missing_word(study), -0.057, -0.060).
feature_weight(linear, missing_word(such), 0.058, -0.040).
feature_weight(linear, missing_word(support), -0.072, 0.335).
feature_weight(linear, missing_word(take), -0.080, -0.028).
feature_weight(linear, missing_word(team), 0.310, -0.095).
feature_weight(linear, missing_word(television), -0.025, 0.049).
feature_weight(linear, missing_word(think), 0.190, 0.008).
feature_weight(linear, missing_word(third), -0.087, -0.109).
feature_weight(linear, missing_word(threaten), -0.221, -0.111).
feature_weight(linear, missing_word(time), 0.382, -0.008).
feature_weight(linear, missing_word(title), -0.046, 0.015).
feature_weight(linear, missing_word(together), -0.036, 0.021).
feature_weight(linear, missing_word(top), 0.080, 0.012).
feature_weight(linear, missing_word(try), 0.217, 0.022).
feature_weight(linear, missing_word(use), 0.349, -0.221).
feature_weight(linear, missing_word(visit), -0.063, 0.212).
feature_weight(linear, missing_word(want), -0.034, -0.480).
feature_weight(linear, missing_word(war), -0.078, -0.013).
feature_weight(linear, missing_word(water), 0.138, 0.086).
feature_weight(linear, missing_word(well), 0.227, 0.018).
feature_weight(linear, missing_word(wife), 0.104, -0.084).
feature_weight(linear, missing_word(win), -0.075, -0.113).
feature_weight(linear, missing_word(woman), 0.073, -0.087).
feature_weight(linear, missing_word(work), -0.002, 0.324).
feature_weight(linear, missing_word(world), -0.121, -0.039).
feature_weight(linear, missing_word(write), 0.361, 0.032).
feature_weight(linear, missing_word(year), -0.045, 0.033).
feature_weight(linear, missing_word(yet), -0.042, 0.097).
feature_weight(linear, missing_word(young), -0.041, -0.218).
feature_weight(linear, negation_unmatched, 0.061, 0.042).
feature_weight(linear, neighbours(adjacent), -0.479, -0.436).
feature_weight(linear, neighbours(far), -0.221, -0.143).
feature_weight(linear, neighbours(reversed), -0.237, 0.232).
feature_weight(linear, one_sentence, 0.030, 0.175).
feature_weight(linear, only_in_hypothesis(denial), -0.145, 0.365).
feature_weight(linear, only_in_hypothesis(future), 0.048, -0.172).
feature_weight(linear, only_in_hypothesis(hedge), 0.013, 0.078).
feature_weight(linear, only_in_hypothesis(limit), 0.261, 0.154).
feature_weight(linear, only_in_hypothesis(universal), 0.100, 0.140).
feature_weight(linear, opposite_word, -0.617, 0.312).
feature_weight(linear, other_polarity, -0.535, 0.352).
feature_weight(linear, replaced(modifier), -0.124, -0.169).
feature_weight(linear, replaced(name), 0.049, 0.206).
feature_weight(linear, replaced(noun), 0.326, 0.358).
feature_weight(linear, replaced(number), -0.366, -0.110).
feature_weight(linear, replaced(time), -0.259, -0.535).
feature_weight(linear, replaced(verb), -0.180, 0.606).
feature_weight(linear, slot(agent,empty), -0.178, -0.269).
feature_weight(linear, slot(agent,inside), -0.180, 0.027).
feature_weight(linear, slot(agent,other), -0.448, -0.139).
feature_weight(linear, slot(agent,pronoun), 0.111, -0.218).
feature_weight(linear, slot(agent,same), -0.009, 0.122).
feature_weight(linear, slot(bearer,empty), 0.433, -0.338).
feature_weight(linear, slot(bearer,other), -0.441, 0.319).
feature_weight(linear, slot(bearer,pronoun), 0.045, -0.107).
feature_weight(linear, slot(bearer,same), -0.454, 0.042).
feature_weight(linear, slot(modifier,empty), 0.224, -0.542).
feature_weight(linear, slot(modifier,inside), 0.035, -0.155).
feature_weight(linear, slot(modifier,other), -0.062, 0.238).
feature_weight(linear, slot(modifier,same), 0.280, 0.104).
feature_weight(linear, slot(name,empty), -0.081, 0.062).
feature_weight(linear, slot(name,other), -0.082, -0.139).
feature_weight(linear, slot(name,same), -0.155, -0.374).
feature_weight(linear, slot(patient,empty), -0.063, -0.090).
feature_weight(linear, slot(patient,inside), -0.195, 0.420).
feature_weight(linear, slot(patient,other), 0.075, 0.463).
feature_weight(linear, slot(patient,pronoun), -0.087, -0.214).
feature_weight(linear, slot(patient,same), -0.015, -0.260).
feature_weight(linear, slot(preposition,empty), 0.127, 0.018).
feature_weight(linear, slot(preposition,inside), -0.236, 0.088).
feature_weight(linear, slot(preposition,other), -0.646, -0.154).
feature_weight(linear, slot(preposition,pronoun), 0.026, 0.000).
feature_weight(linear, slot(preposition,same), 0.090, -0.073).
feature_weight(linear, some_edge(apart), -0.490, -0.087).
feature_weight(linear, some_edge(far), -0.137, -0.011).
feature_weight(linear, some_edge(swapped), -0.341, 0.191).
feature_weight(linear, text_length, 0.395, 0.118).
feature_weight(linear, text_mode(doubted), -0.108, -0.231).
feature_weight(linear, text_mode(fact), 0.177, 0.306).
feature_weight(linear, text_mode(future), 0.368, 0.148).
feature_weight(linear, text_mode(unclear), -0.016, -0.143).
feature_weight(linear, widest_jump, -0.049, 0.251).
feature_weight(linear, window(12), -0.357, -0.114).
feature_weight(linear, window(25), 0.392, 0.460).
feature_weight(linear, window(5), -0.095, -0.666).

module_confidence(neural, 0.867).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, absent(measure), -0.421, -0.050).
feature_weight(neural, absent(name), 0.122, 0.029).
feature_weight(neural, absent(place), 0.061, 0.139).
feature_weight(neural, absent(quantity), -0.022, 0.027).
feature_weight(neural, absent(time), 0.231, -0.233).
feature_weight(neural, argument_distance(predicate_matched), -0.077, -0.060).
feature_weight(neural, argument_distance(predicate_missing), -0.052, 0.265).
feature_weight(neural, arguments(across_clauses,predicate_matched), -0.024, 0.112).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.071, 0.133).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), -0.106, -0.084).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), -0.007, -0.026).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.274, -0.048).
feature_weight(neural, arguments(across_verbs,predicate_missing), -0.049, 0.120).
feature_weight(neural, arguments(from_subject,predicate_matched), -0.183, -0.093).
feature_weight(neural, arguments(from_subject,predicate_missing), 0.029, 0.332).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), 0.061, -0.161).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.113, -0.002).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.313, 0.063).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), 0.112, -0.111).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.152, 0.176).
feature_weight(neural, arguments(side_by_side,predicate_matched), -0.157, -0.219).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.088, -0.089).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.107, -0.308).
feature_weight(neural, arguments(through_other_name,predicate_missing), -0.034, -0.044).
feature_weight(neural, arguments(through_other_noun,predicate_matched), -0.055, 0.155).
feature_weight(neural, arguments(through_other_noun,predicate_missing), 0.077, 0.080).
feature_weight(neural, arguments(through_other_verb,predicate_matched), 0.140, 0.033).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.182, 0.276).
feature_weight(neural, arguments(through_predicate,predicate_matched), -0.028, -0.073).
feature_weight(neural, arguments(with_name_between,predicate_matched), -0.117, -0.262).
feature_weight(neural, arguments(with_name_between,predicate_missing), 0.023, -0.123).
feature_weight(neural, bias, 0.125, -0.810).
feature_weight(neural, completeness, -0.050, 0.036).
feature_weight(neural, denial_in_text, 0.064, 0.099).
feature_weight(neural, details_follow, 0.161, -0.231).
feature_weight(neural, edges(apart), -0.168, -0.148).
feature_weight(neural, edges(direct), 0.226, 0.162).
feature_weight(neural, edges(far), 0.012, -0.103).
feature_weight(neural, edges(near), 0.101, 0.027).
feature_weight(neural, edges(same), -0.046, -0.101).
feature_weight(neural, edges(swapped), -0.027, -0.026).
feature_weight(neural, gap(addition), 0.531, -0.113).
feature_weight(neural, gap(changed), -0.010, -0.077).
feature_weight(neural, gap(factuality(conditional)), -0.071, 0.137).
feature_weight(neural, gap(factuality(obliged)), 0.024, -0.038).
feature_weight(neural, gap(factuality(planned)), 0.035, 0.013).
feature_weight(neural, gap(factuality(possible)), 0.050, -0.012).
feature_weight(neural, gap(factuality(unclear)), -0.267, -0.034).
feature_weight(neural, gap(mismatch(number)), -0.045, -0.116).
feature_weight(neural, gap(mismatch(place)), -0.025, 0.016).
feature_weight(neural, gap(mismatch(time)), 0.050, 0.023).
feature_weight(neural, gap(missing(name)), -0.206, -0.056).
feature_weight(neural, gap(missing(number)), -0.085, -0.052).
feature_weight(neural, gap(missing(time)), -0.047, -0.073).
feature_weight(neural, gap(modifier), 0.133, -0.030).
feature_weight(neural, gap(polarity), -0.015, -0.201).
feature_weight(neural, gap(predicate), -0.041, -0.082).
feature_weight(neural, gap(role), 0.501, 0.303).
feature_weight(neural, gap(tense), -0.059, -0.012).
feature_weight(neural, gap(time(absent)), -0.216, -0.049).
feature_weight(neural, gap(time(other)), -0.138, -0.109).
feature_weight(neural, hypothesis_is(copular), 0.132, -0.048).
feature_weight(neural, hypothesis_is(passive), 0.329, -0.088).
feature_weight(neural, hypothesis_length, 0.622, 0.268).
feature_weight(neural, matched(meaning), -0.106, 0.009).
feature_weight(neural, matched(number), -0.282, -0.029).
feature_weight(neural, matched(reference), 0.182, 0.107).
feature_weight(neural, matched(same), -0.003, -0.026).
feature_weight(neural, matched(spelling), 0.019, 0.046).
feature_weight(neural, matched(time), -0.134, 0.172).
feature_weight(neural, missing(modifier), -0.115, 0.190).
feature_weight(neural, missing(name), -0.113, -0.145).
feature_weight(neural, missing(noun), -0.072, -0.010).
feature_weight(neural, missing(number), 0.023, -0.220).
feature_weight(neural, missing(object), -0.316, -0.031).
feature_weight(neural, missing(predicate), -0.249, -0.148).
feature_weight(neural, missing(subject), -0.099, -0.348).
feature_weight(neural, missing(time), -0.053, -0.017).
feature_weight(neural, missing(verb), 0.027, 0.047).
feature_weight(neural, missing(whole_name), 0.022, -0.176).
feature_weight(neural, negation_unmatched, 0.120, 0.061).
feature_weight(neural, neighbours(adjacent), 0.021, -0.142).
feature_weight(neural, neighbours(far), -0.059, 0.082).
feature_weight(neural, neighbours(reversed), -0.148, 0.158).
feature_weight(neural, network(contradiction), -0.104, 0.348).
feature_weight(neural, network(entailment), 0.562, 0.044).
feature_weight(neural, network(restates(contradiction)), 0.023, -0.016).
feature_weight(neural, network(restates(entailment)), -0.029, -0.084).
feature_weight(neural, one_sentence, 0.118, 0.115).
feature_weight(neural, only_in_hypothesis(denial), 0.076, 0.138).
feature_weight(neural, only_in_hypothesis(future), 0.176, -0.026).
feature_weight(neural, only_in_hypothesis(hedge), 0.053, 0.206).
feature_weight(neural, only_in_hypothesis(limit), 0.382, 0.048).
feature_weight(neural, only_in_hypothesis(universal), 0.310, -0.023).
feature_weight(neural, opposite_word, -0.021, -0.104).
feature_weight(neural, other_name, -0.198, -0.034).
feature_weight(neural, other_polarity, 0.067, 0.050).
feature_weight(neural, replaced(modifier), -0.061, -0.042).
feature_weight(neural, replaced(name), -0.054, -0.102).
feature_weight(neural, replaced(noun), 0.168, 0.044).
feature_weight(neural, replaced(number), -0.135, -0.003).
feature_weight(neural, replaced(time), 0.084, -0.030).
feature_weight(neural, replaced(verb), -0.157, 0.153).
feature_weight(neural, restates, -0.763, -0.296).
feature_weight(neural, restates(addition), 0.110, -0.006).
feature_weight(neural, restates(changed), 0.111, -0.060).
feature_weight(neural, restates(factuality), 0.211, -0.176).
feature_weight(neural, restates(mismatch), 0.111, -0.060).
feature_weight(neural, restates(missing), 0.328, 0.072).
feature_weight(neural, restates(modifier), -0.127, 0.229).
feature_weight(neural, restates(polarity), 0.066, 0.005).
feature_weight(neural, restates(predicate), 0.074, -0.020).
feature_weight(neural, restates(role), -0.215, 0.064).
feature_weight(neural, restates(tense), 0.102, 0.069).
feature_weight(neural, restates(time), 0.056, 0.048).
feature_weight(neural, slot(agent,empty), 0.009, -0.089).
feature_weight(neural, slot(agent,inside), -0.113, -0.027).
feature_weight(neural, slot(agent,other), 0.112, -0.110).
feature_weight(neural, slot(agent,pronoun), 0.096, 0.002).
feature_weight(neural, slot(agent,same), -0.065, 0.021).
feature_weight(neural, slot(bearer,empty), 0.251, -0.112).
feature_weight(neural, slot(bearer,other), 0.004, 0.034).
feature_weight(neural, slot(bearer,pronoun), 0.013, -0.005).
feature_weight(neural, slot(bearer,same), -0.174, 0.069).
feature_weight(neural, slot(modifier,empty), 0.141, -0.192).
feature_weight(neural, slot(modifier,inside), 0.155, -0.016).
feature_weight(neural, slot(modifier,other), 0.013, 0.069).
feature_weight(neural, slot(modifier,same), 0.288, 0.171).
feature_weight(neural, slot(name,empty), 0.107, 0.141).
feature_weight(neural, slot(name,other), -0.029, -0.012).
feature_weight(neural, slot(name,same), -0.060, -0.243).
feature_weight(neural, slot(patient,empty), -0.046, -0.068).
feature_weight(neural, slot(patient,inside), -0.151, 0.117).
feature_weight(neural, slot(patient,other), -0.033, 0.226).
feature_weight(neural, slot(patient,pronoun), -0.192, -0.073).
feature_weight(neural, slot(patient,same), -0.174, -0.175).
feature_weight(neural, slot(preposition,empty), 0.168, -0.060).
feature_weight(neural, slot(preposition,inside), -0.102, 0.013).
feature_weight(neural, slot(preposition,other), -0.232, -0.064).
feature_weight(neural, slot(preposition,pronoun), -0.006, 0.000).
feature_weight(neural, slot(preposition,same), 0.063, -0.083).
feature_weight(neural, some_edge(apart), -0.378, -0.159).
feature_weight(neural, some_edge(far), -0.004, -0.045).
feature_weight(neural, some_edge(swapped), -0.075, 0.035).
feature_weight(neural, text_length, 0.133, 0.398).
feature_weight(neural, text_mode(doubted), -0.035, 0.019).
feature_weight(neural, text_mode(fact), 0.205, 0.038).
feature_weight(neural, text_mode(future), 0.274, 0.132).
feature_weight(neural, text_mode(unclear), 0.084, -0.080).
feature_weight(neural, widest_jump, -0.048, 0.226).
feature_weight(neural, window(12), -0.241, -0.145).
feature_weight(neural, window(25), 0.006, 0.092).
feature_weight(neural, window(5), -0.438, -0.161).
