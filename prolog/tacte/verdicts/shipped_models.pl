% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.376).
finding_confidence(assumed(contradiction), 0.997).
finding_confidence(assumed(contradiction,among_the_others), 0.998).
finding_confidence(assumed(contradiction,among_them), 0.998).
finding_confidence(assumed(contradiction,decided_once), 0.997).
finding_confidence(assumed(contradiction,limited_to), 0.998).
finding_confidence(assumed(contradiction,measured_against), 0.997).
finding_confidence(assumed(contradiction,names_them_all), 0.998).
finding_confidence(assumed(contradiction,no_more_often), 0.997).
finding_confidence(assumed(contradiction,not_done_back), 0.998).
finding_confidence(assumed(contradiction,of_that_incident), 0.997).
finding_confidence(assumed(contradiction,one_address), 0.998).
finding_confidence(assumed(contradiction,one_bearer), 0.998).
finding_confidence(assumed(contradiction,one_course), 0.998).
finding_confidence(assumed(contradiction,one_cycle), 0.997).
finding_confidence(assumed(contradiction,one_kinship), 0.997).
finding_confidence(assumed(contradiction,one_ranking), 0.997).
finding_confidence(assumed(contradiction,one_schedule), 0.997).
finding_confidence(assumed(contradiction,one_site), 0.998).
finding_confidence(assumed(contradiction,one_winner), 0.997).
finding_confidence(assumed(contradiction,own_account), 0.998).
finding_confidence(assumed(contradiction,refers_to), 0.999).
finding_confidence(assumed(contradiction,same_comparison), 0.998).
finding_confidence(assumed(contradiction,same_event), 1.000).
finding_confidence(assumed(contradiction,same_figure), 0.999).
finding_confidence(assumed(contradiction,several), 1.000).
finding_confidence(assumed(contradiction,sound_test), 0.998).
finding_confidence(assumed(contradiction,true_report), 0.998).
finding_confidence(assumed(contradiction,unnamed_subject), 0.997).
finding_confidence(assumed(contradiction,whole_group), 0.997).
finding_confidence(assumed(contradiction,whole_time), 0.999).
finding_confidence(assumed(entailment), 0.979).
finding_confidence(assumed(entailment,acted_for), 0.983).
finding_confidence(assumed(entailment,all_the_parts), 0.982).
finding_confidence(assumed(entailment,among_the_others), 0.982).
finding_confidence(assumed(entailment,among_them), 0.982).
finding_confidence(assumed(entailment,bearer_meant), 0.987).
finding_confidence(assumed(entailment,counted_as), 0.805).
finding_confidence(assumed(entailment,counted_from_now), 0.993).
finding_confidence(assumed(entailment,counts_from), 0.983).
finding_confidence(assumed(entailment,dated_by), 0.985).
finding_confidence(assumed(entailment,dated_by_release), 0.980).
finding_confidence(assumed(entailment,decided_once), 0.982).
finding_confidence(assumed(entailment,died_of), 0.981).
finding_confidence(assumed(entailment,employed_by), 0.983).
finding_confidence(assumed(entailment,falls_under), 0.982).
finding_confidence(assumed(entailment,happened_then), 0.980).
finding_confidence(assumed(entailment,is_named), 0.982).
finding_confidence(assumed(entailment,measured_against), 0.982).
finding_confidence(assumed(entailment,member_of), 0.983).
finding_confidence(assumed(entailment,named_again), 0.970).
finding_confidence(assumed(entailment,names_them_all), 0.980).
finding_confidence(assumed(entailment,national_of), 0.980).
finding_confidence(assumed(entailment,native_of), 0.981).
finding_confidence(assumed(entailment,of_that_incident), 0.984).
finding_confidence(assumed(entailment,of_the_event), 0.982).
finding_confidence(assumed(entailment,on_the_day_clock), 0.980).
finding_confidence(assumed(entailment,one_bearer), 0.991).
finding_confidence(assumed(entailment,one_stretch), 0.982).
finding_confidence(assumed(entailment,part_of_the_time), 0.980).
finding_confidence(assumed(entailment,refers_to), 0.987).
finding_confidence(assumed(entailment,same_comparison), 0.986).
finding_confidence(assumed(entailment,same_event), 0.980).
finding_confidence(assumed(entailment,same_figure), 0.994).
finding_confidence(assumed(entailment,same_incident), 0.981).
finding_confidence(assumed(entailment,several), 0.988).
finding_confidence(assumed(entailment,shares_in), 0.980).
finding_confidence(assumed(entailment,shares_the_time), 0.982).
finding_confidence(assumed(entailment,sited_in), 0.992).
finding_confidence(assumed(entailment,still_so), 0.988).
finding_confidence(assumed(entailment,taken_as), 0.985).
finding_confidence(assumed(entailment,the_rest), 0.982).
finding_confidence(assumed(entailment,told_in_the_present), 0.986).
finding_confidence(assumed(entailment,took_place), 0.980).
finding_confidence(assumed(entailment,true_report), 0.996).
finding_confidence(assumed(entailment,unnamed_subject), 0.950).
finding_confidence(assumed(entailment,went_on), 0.981).
finding_confidence(assumed(entailment,whole_count), 0.989).
finding_confidence(assumed(entailment,without_exception), 0.982).
finding_confidence(cautioned(unknown), 0.774).
finding_confidence(cautioned(unknown,agent), 0.755).
finding_confidence(cautioned(unknown,attachment), 0.798).
finding_confidence(cautioned(unknown,bound), 0.783).
finding_confidence(cautioned(unknown,condition), 0.782).
finding_confidence(cautioned(unknown,context), 0.700).
finding_confidence(cautioned(unknown,denial), 0.860).
finding_confidence(cautioned(unknown,doer), 0.859).
finding_confidence(cautioned(unknown,doubt), 0.504).
finding_confidence(cautioned(unknown,jointly), 0.870).
finding_confidence(cautioned(unknown,kind), 0.755).
finding_confidence(cautioned(unknown,measure), 0.823).
finding_confidence(cautioned(unknown,occasion), 0.834).
finding_confidence(cautioned(unknown,pairing), 0.600).
finding_confidence(cautioned(unknown,rate), 0.782).
finding_confidence(cautioned(unknown,repeats), 0.743).
finding_confidence(cautioned(unknown,role), 0.808).
finding_confidence(cautioned(unknown,scope), 0.830).
finding_confidence(cautioned(unknown,some), 0.867).
finding_confidence(cautioned(unknown,undated), 0.859).
finding_confidence(cautioned(unknown,unranked), 0.859).
finding_confidence(cautioned(unknown,widening), 0.811).
finding_confidence(factuality(attempted), 0.333).
finding_confidence(factuality(conditional), 0.377).
finding_confidence(factuality(fictional), 0.432).
finding_confidence(factuality(obliged), 0.382).
finding_confidence(factuality(planned), 0.292).
finding_confidence(factuality(possible), 0.453).
finding_confidence(factuality(questioned), 0.565).
finding_confidence(factuality(unclear), 0.365).
finding_confidence(inconsistent, 0.170).
finding_confidence(limit, 0.222).
finding_confidence(mismatch(number), 0.497).
finding_confidence(mismatch(place), 0.610).
finding_confidence(mismatch(time), 0.541).
finding_confidence(missing(name), 0.716).
finding_confidence(missing(number), 0.466).
finding_confidence(missing(time), 0.476).
finding_confidence(modifier, 0.274).
finding_confidence(polarity, 0.357).
finding_confidence(predicate, 0.382).
finding_confidence(proved(contradiction), 0.984).
finding_confidence(proved(contradiction,applied), 0.987).
finding_confidence(proved(contradiction,direct), 0.987).
finding_confidence(proved(contradiction,recast), 0.988).
finding_confidence(proved(contradiction,restated), 0.987).
finding_confidence(proved(contradiction,reworded), 0.992).
finding_confidence(proved(contradiction,worked_out), 0.996).
finding_confidence(proved(entailment), 0.995).
finding_confidence(proved(entailment,applied), 0.997).
finding_confidence(proved(entailment,direct), 0.996).
finding_confidence(proved(entailment,recast), 0.999).
finding_confidence(proved(entailment,repeated), 0.998).
finding_confidence(proved(entailment,restated), 0.979).
finding_confidence(proved(entailment,reworded), 0.992).
finding_confidence(proved(entailment,worked_out), 0.999).
finding_confidence(role, 0.341).
finding_confidence(swapped(contradiction), 0.834).
finding_confidence(swapped(contradiction,comparison), 0.908).
finding_confidence(swapped(contradiction,deadline), 0.919).
finding_confidence(swapped(contradiction,order), 0.913).
finding_confidence(swapped(contradiction,place), 0.840).
finding_confidence(swapped(contradiction,quantity), 0.825).
finding_confidence(swapped(contradiction,threshold), 0.834).
finding_confidence(swapped(contradiction,time), 0.793).
finding_confidence(swapped(entailment), 0.973).
finding_confidence(swapped(entailment,comparison), 0.985).
finding_confidence(swapped(entailment,deadline), 0.987).
finding_confidence(swapped(entailment,order), 0.982).
finding_confidence(swapped(entailment,threshold), 0.988).
finding_confidence(swapped(unknown), 0.822).
finding_confidence(swapped(unknown,bound), 0.795).
finding_confidence(swapped(unknown,class), 0.836).
finding_confidence(swapped(unknown,condition), 0.714).
finding_confidence(swapped(unknown,deadline), 0.906).
finding_confidence(swapped(unknown,mirror), 0.829).
finding_confidence(swapped(unknown,order), 0.864).
finding_confidence(swapped(unknown,range), 0.874).
finding_confidence(swapped(unknown,repeats), 0.724).
finding_confidence(swapped(unknown,threshold), 0.756).
finding_confidence(swapped(unknown,widening), 0.805).
finding_confidence(tense, 0.376).
finding_confidence(time(absent), 0.394).
finding_confidence(time(other), 0.617).
finding_confidence(unsafe, 0.801).

module_confidence(linear, 0.655).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(factuality(attempted), linear).
gap_outranks(factuality(conditional), linear).
gap_outranks(factuality(fictional), linear).
gap_outranks(factuality(obliged), linear).
gap_outranks(factuality(possible), linear).
gap_outranks(factuality(questioned), linear).
gap_outranks(inconsistent, linear).
gap_outranks(limit, linear).
gap_outranks(mismatch(number), linear).
gap_outranks(missing(number), linear).
gap_outranks(polarity, linear).
gap_outranks(time(absent), linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.385, 0.158).
feature_weight(linear, argument_distance(predicate_missing), -0.133, 0.170).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.162, 0.506).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.071, 0.055).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.126, 0.042).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.032, -0.127).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.652, 0.061).
feature_weight(linear, arguments(across_verbs,predicate_missing), -0.023, -0.045).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.152, -0.200).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.091, 0.107).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.287, -0.126).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.199, 0.042).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.375, 0.032).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.494, -0.435).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.064, 0.344).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.316, -0.373).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.121, -0.075).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.243, -0.347).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.023, -0.067).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.061, 0.015).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.150, 0.193).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.169, -0.005).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.224, 0.510).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.079, -0.136).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.113, -0.394).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.072, -0.381).
feature_weight(linear, bias, 0.811, -0.267).
feature_weight(linear, completeness, -0.104, -0.012).
feature_weight(linear, denial_in_text, -0.417, 0.616).
feature_weight(linear, edges(apart), -0.073, -0.326).
feature_weight(linear, edges(direct), 0.363, 0.104).
feature_weight(linear, edges(far), 0.106, -0.190).
feature_weight(linear, edges(near), 0.149, 0.109).
feature_weight(linear, edges(same), -0.075, -0.326).
feature_weight(linear, edges(swapped), -0.033, -0.017).
feature_weight(linear, gap(addition), 0.415, -0.344).
feature_weight(linear, gap(changed), -1.049, 0.345).
feature_weight(linear, gap(factuality(conditional)), -0.106, -0.085).
feature_weight(linear, gap(factuality(obliged)), -0.034, 0.010).
feature_weight(linear, gap(factuality(planned)), 0.182, 0.091).
feature_weight(linear, gap(factuality(possible)), 0.057, 0.009).
feature_weight(linear, gap(factuality(unclear)), -0.294, -0.076).
feature_weight(linear, gap(mismatch(number)), -0.490, -0.153).
feature_weight(linear, gap(mismatch(place)), -0.246, 0.236).
feature_weight(linear, gap(mismatch(time)), -0.322, 0.224).
feature_weight(linear, gap(missing(name)), -0.630, -0.214).
feature_weight(linear, gap(missing(number)), -0.557, 0.400).
feature_weight(linear, gap(missing(time)), -0.675, -0.384).
feature_weight(linear, gap(modifier), 0.187, 0.241).
feature_weight(linear, gap(polarity), -0.450, -0.185).
feature_weight(linear, gap(predicate), 0.056, -0.139).
feature_weight(linear, gap(role), 0.197, 0.243).
feature_weight(linear, gap(tense), -0.085, -0.111).
feature_weight(linear, gap(time(absent)), -0.128, -0.413).
feature_weight(linear, gap(time(other)), -0.511, -0.294).
feature_weight(linear, hypothesis_is(copular), -0.220, -0.037).
feature_weight(linear, hypothesis_is(passive), 0.160, -0.223).
feature_weight(linear, hypothesis_length, 0.866, 0.524).
feature_weight(linear, matched(meaning), 0.594, 0.108).
feature_weight(linear, matched(number), -0.077, 0.067).
feature_weight(linear, matched(reference), -0.011, 0.067).
feature_weight(linear, matched(same), 0.087, 0.242).
feature_weight(linear, matched(spelling), 0.594, -0.103).
feature_weight(linear, matched(time), 0.145, 0.117).
feature_weight(linear, missing(modifier), -0.644, -0.335).
feature_weight(linear, missing(name), -0.730, -0.523).
feature_weight(linear, missing(noun), -0.503, -0.591).
feature_weight(linear, missing(number), -0.665, -0.349).
feature_weight(linear, missing(object), -0.328, -0.072).
feature_weight(linear, missing(predicate), -0.234, -0.066).
feature_weight(linear, missing(subject), 0.040, -0.443).
feature_weight(linear, missing(time), -0.207, 0.037).
feature_weight(linear, missing(verb), -0.094, -0.132).
feature_weight(linear, missing(whole_name), -0.541, -0.276).
feature_weight(linear, missing_word('%'), 0.129, 0.000).
feature_weight(linear, missing_word(about), 0.295, 0.015).
feature_weight(linear, missing_word(accord), 0.572, 0.000).
feature_weight(linear, missing_word(accuse), 0.300, 0.090).
feature_weight(linear, missing_word(allow), -0.269, 0.341).
feature_weight(linear, missing_word(american), -0.042, 0.166).
feature_weight(linear, missing_word(as), 0.006, 0.000).
feature_weight(linear, missing_word(attack), 0.007, -0.123).
feature_weight(linear, missing_word(back), -0.148, 0.000).
feature_weight(linear, missing_word(base), 0.014, 0.088).
feature_weight(linear, missing_word(bear), -0.723, -0.303).
feature_weight(linear, missing_word(become), 0.321, 0.068).
feature_weight(linear, missing_word(begin), 0.152, -0.045).
feature_weight(linear, missing_word(belong), -0.080, -0.076).
feature_weight(linear, missing_word(benefit), 0.103, 0.000).
feature_weight(linear, missing_word(build), -0.169, -0.061).
feature_weight(linear, missing_word(call), 0.331, -0.119).
feature_weight(linear, missing_word(capital), -0.124, 0.008).
feature_weight(linear, missing_word(cause), 0.273, 0.061).
feature_weight(linear, missing_word(change), 0.150, -0.092).
feature_weight(linear, missing_word(citizen), -0.124, 0.008).
feature_weight(linear, missing_word(city), 0.268, 0.015).
feature_weight(linear, missing_word(company), -0.046, 0.011).
feature_weight(linear, missing_word(contain), -0.072, 0.007).
feature_weight(linear, missing_word(cost), -0.319, 0.298).
feature_weight(linear, missing_word(country), -0.419, -0.065).
feature_weight(linear, missing_word(create), 0.090, -0.192).
feature_weight(linear, missing_word(develop), 0.311, -0.030).
feature_weight(linear, missing_word(die), -0.285, -0.065).
feature_weight(linear, missing_word(director), 0.260, -0.062).
feature_weight(linear, missing_word(discover), 0.156, -0.102).
feature_weight(linear, missing_word(dispute), 0.417, -0.150).
feature_weight(linear, missing_word(drug), 0.124, -0.038).
feature_weight(linear, missing_word(effect), 0.014, -0.042).
feature_weight(linear, missing_word(effective), 0.276, 0.000).
feature_weight(linear, missing_word(end), -0.093, 0.040).
feature_weight(linear, missing_word(exclusively), 0.140, 0.022).
feature_weight(linear, missing_word(exist), 0.666, 0.011).
feature_weight(linear, missing_word(fall), 0.084, -0.129).
feature_weight(linear, missing_word(film), 0.146, 0.117).
feature_weight(linear, missing_word(find), -0.066, -0.019).
feature_weight(linear, missing_word(first), -0.026, 0.010).
feature_weight(linear, missing_word(genre), 0.077, 0.044).
feature_weight(linear, missing_word(get), 0.024, 0.384).
feature_weight(linear, missing_word(give), 0.148, 0.000).
feature_weight(linear, missing_word(go), 0.262, 0.148).
feature_weight(linear, missing_word(grow), 0.104, -0.060).
feature_weight(linear, missing_word(high), -0.185, -0.076).
feature_weight(linear, missing_word(hit), -0.138, -0.064).
feature_weight(linear, missing_word(hold), 0.299, -0.172).
feature_weight(linear, missing_word(human), -0.031, -0.032).
feature_weight(linear, missing_word(increase), -0.163, -0.099).
feature_weight(linear, missing_word(involve), 0.315, 0.012).
feature_weight(linear, missing_word(kill), -0.205, -0.097).
feature_weight(linear, missing_word(know), -0.150, -0.021).
feature_weight(linear, missing_word(large), -0.352, -0.188).
feature_weight(linear, missing_word(last), -0.247, -0.103).
feature_weight(linear, missing_word(leave), -0.214, 0.328).
feature_weight(linear, missing_word(life), -0.210, 0.182).
feature_weight(linear, missing_word(live), -0.203, -0.394).
feature_weight(linear, missing_word(locate), -0.328, -0.153).
feature_weight(linear, missing_word(long), -0.047, 0.075).
feature_weight(linear, missing_word(lose), -0.304, 0.287).
feature_weight(linear, missing_word(major), 0.013, -0.159).
feature_weight(linear, missing_word(make), 0.261, 0.269).
feature_weight(linear, missing_word(man), -0.020, 0.161).
feature_weight(linear, missing_word(many), 0.373, -0.013).
feature_weight(linear, missing_word(marry), -0.321, 0.197).
feature_weight(linear, missing_word(member), 0.501, 0.021).
feature_weight(linear, missing_word(more), 0.173, 0.293).
feature_weight(linear, missing_word(most), -0.213, -0.015).
feature_weight(linear, missing_word(music), 0.007, 0.043).
feature_weight(linear, missing_word(name), 0.542, 0.161).
feature_weight(linear, missing_word(national), 0.281, -0.129).
feature_weight(linear, missing_word(network), 0.256, 0.069).
feature_weight(linear, missing_word(new), -0.305, 0.183).
feature_weight(linear, missing_word(number), -0.049, -0.042).
feature_weight(linear, missing_word(official), -0.418, -0.026).
feature_weight(linear, missing_word(old), 0.102, 0.113).
feature_weight(linear, missing_word(only), -0.027, -0.007).
feature_weight(linear, missing_word(organisation), -0.059, 0.000).
feature_weight(linear, missing_word(other), -0.255, -0.024).
feature_weight(linear, missing_word(part), 0.187, 0.035).
feature_weight(linear, missing_word(participate), 0.225, 0.206).
feature_weight(linear, missing_word(people), -0.062, -0.146).
feature_weight(linear, missing_word(place), 0.432, 0.070).
feature_weight(linear, missing_word(plan), -0.057, 0.069).
feature_weight(linear, missing_word(political), -0.075, -0.217).
feature_weight(linear, missing_word(prevent), -0.436, 0.006).
feature_weight(linear, missing_word(problem), -0.336, -0.206).
feature_weight(linear, missing_word(produce), -0.089, 0.150).
feature_weight(linear, missing_word(protect), 0.475, 0.000).
feature_weight(linear, missing_word(record), 0.168, -0.072).
feature_weight(linear, missing_word(release), -0.121, 0.108).
feature_weight(linear, missing_word(remain), 0.061, -0.129).
feature_weight(linear, missing_word(rise), 0.151, -0.024).
feature_weight(linear, missing_word(risk), 0.329, 0.000).
feature_weight(linear, missing_word(run), 0.249, 0.341).
feature_weight(linear, missing_word(say), -0.113, 0.076).
feature_weight(linear, missing_word(sell), 0.173, -0.010).
feature_weight(linear, missing_word(set), -0.047, 0.189).
feature_weight(linear, missing_word(shoot), -0.304, 0.132).
feature_weight(linear, missing_word(show), 0.042, 0.011).
feature_weight(linear, missing_word(state), 0.039, -0.012).
feature_weight(linear, missing_word(stay), -0.118, 0.117).
feature_weight(linear, missing_word(support), -0.061, 0.395).
feature_weight(linear, missing_word(take), 0.071, 0.102).
feature_weight(linear, missing_word(threaten), -0.221, -0.096).
feature_weight(linear, missing_word(time), 0.232, -0.021).
feature_weight(linear, missing_word(use), 0.375, -0.209).
feature_weight(linear, missing_word(visit), -0.084, 0.235).
feature_weight(linear, missing_word(want), -0.050, -0.464).
feature_weight(linear, missing_word(war), -0.074, -0.025).
feature_weight(linear, missing_word(water), 0.145, 0.104).
feature_weight(linear, missing_word(wife), 0.068, -0.078).
feature_weight(linear, missing_word(win), -0.082, -0.096).
feature_weight(linear, missing_word(woman), 0.002, -0.080).
feature_weight(linear, missing_word(work), 0.059, 0.309).
feature_weight(linear, missing_word(world), -0.068, -0.039).
feature_weight(linear, missing_word(write), 0.349, 0.036).
feature_weight(linear, missing_word(yet), 0.026, 0.021).
feature_weight(linear, negation_unmatched, 0.096, 0.093).
feature_weight(linear, neighbours(adjacent), -0.494, -0.407).
feature_weight(linear, neighbours(far), -0.204, -0.134).
feature_weight(linear, neighbours(reversed), -0.226, 0.209).
feature_weight(linear, one_sentence, 0.149, 0.172).
feature_weight(linear, only_in_hypothesis(denial), -0.373, 0.383).
feature_weight(linear, only_in_hypothesis(future), 0.109, -0.035).
feature_weight(linear, only_in_hypothesis(hedge), 0.143, -0.282).
feature_weight(linear, only_in_hypothesis(limit), 0.323, 0.062).
feature_weight(linear, only_in_hypothesis(universal), 0.120, 0.171).
feature_weight(linear, opposite_word, -0.577, 0.102).
feature_weight(linear, other_polarity, -0.313, 0.314).
feature_weight(linear, replaced(modifier), -0.043, -0.079).
feature_weight(linear, replaced(name), 0.201, 0.220).
feature_weight(linear, replaced(noun), 0.414, 0.117).
feature_weight(linear, replaced(number), -0.350, 0.122).
feature_weight(linear, replaced(time), -0.346, -0.352).
feature_weight(linear, replaced(verb), -0.220, 0.398).
feature_weight(linear, slot(agent,empty), -0.095, -0.057).
feature_weight(linear, slot(agent,inside), -0.043, -0.145).
feature_weight(linear, slot(agent,other), -0.357, -0.267).
feature_weight(linear, slot(agent,pronoun), 0.114, -0.104).
feature_weight(linear, slot(agent,same), -0.009, 0.058).
feature_weight(linear, slot(bearer,empty), 0.428, -0.218).
feature_weight(linear, slot(bearer,other), -0.331, 0.057).
feature_weight(linear, slot(bearer,same), -0.301, 0.157).
feature_weight(linear, slot(modifier,empty), 0.211, -0.510).
feature_weight(linear, slot(modifier,other), -0.097, 0.388).
feature_weight(linear, slot(modifier,same), 0.217, 0.223).
feature_weight(linear, slot(name,empty), -0.059, 0.136).
feature_weight(linear, slot(name,other), -0.092, -0.137).
feature_weight(linear, slot(name,same), -0.318, -0.078).
feature_weight(linear, slot(patient,empty), -0.059, -0.118).
feature_weight(linear, slot(patient,inside), -0.045, 0.271).
feature_weight(linear, slot(patient,other), 0.122, 0.398).
feature_weight(linear, slot(patient,pronoun), -0.068, -0.267).
feature_weight(linear, slot(patient,same), 0.051, -0.348).
feature_weight(linear, slot(preposition,empty), 0.144, -0.022).
feature_weight(linear, slot(preposition,inside), -0.468, 0.138).
feature_weight(linear, slot(preposition,other), -0.444, -0.197).
feature_weight(linear, slot(preposition,same), 0.133, -0.151).
feature_weight(linear, some_edge(apart), -0.609, -0.072).
feature_weight(linear, some_edge(far), -0.159, 0.005).
feature_weight(linear, some_edge(swapped), -0.211, 0.066).
feature_weight(linear, text_length, 0.475, 0.255).
feature_weight(linear, text_mode(doubted), -0.089, -0.045).
feature_weight(linear, text_mode(fact), 0.170, 0.286).
feature_weight(linear, text_mode(future), 0.437, 0.083).
feature_weight(linear, text_mode(unclear), 0.101, -0.128).
feature_weight(linear, widest_jump, -0.038, 0.283).
feature_weight(linear, window(12), -0.410, -0.430).
feature_weight(linear, window(25), 0.327, 0.257).
feature_weight(linear, window(5), -0.220, -0.674).

module_confidence(neural, 0.875).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, absent(bound), -0.095, -0.013).
feature_weight(neural, absent(measure), -0.116, -0.064).
feature_weight(neural, absent(name), -0.002, 0.020).
feature_weight(neural, absent(place), 0.055, 0.011).
feature_weight(neural, absent(quantity), 0.038, 0.130).
feature_weight(neural, absent(time), 0.007, -0.040).
feature_weight(neural, argument_distance(predicate_matched), -0.080, -0.051).
feature_weight(neural, argument_distance(predicate_missing), -0.069, 0.120).
feature_weight(neural, arguments(across_clauses,predicate_matched), -0.039, 0.016).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.016, 0.127).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), -0.056, -0.055).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), 0.011, 0.017).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.145, -0.062).
feature_weight(neural, arguments(across_verbs,predicate_missing), 0.010, 0.087).
feature_weight(neural, arguments(from_subject,predicate_matched), -0.117, -0.033).
feature_weight(neural, arguments(from_subject,predicate_missing), 0.001, 0.023).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), -0.022, -0.072).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.063, 0.017).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.103, -0.038).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), 0.017, -0.079).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.037, 0.052).
feature_weight(neural, arguments(side_by_side,predicate_matched), -0.092, -0.040).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.077, -0.124).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.062, -0.099).
feature_weight(neural, arguments(through_other_name,predicate_missing), 0.004, 0.012).
feature_weight(neural, arguments(through_other_noun,predicate_matched), -0.001, 0.022).
feature_weight(neural, arguments(through_other_noun,predicate_missing), 0.001, 0.057).
feature_weight(neural, arguments(through_other_verb,predicate_matched), -0.005, -0.057).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.066, 0.040).
feature_weight(neural, arguments(through_predicate,predicate_matched), -0.087, -0.065).
feature_weight(neural, arguments(with_name_between,predicate_matched), -0.030, -0.134).
feature_weight(neural, arguments(with_name_between,predicate_missing), 0.038, -0.018).
feature_weight(neural, bias, -0.037, -0.559).
feature_weight(neural, completeness, -0.086, 0.032).
feature_weight(neural, denial_in_text, 0.008, 0.010).
feature_weight(neural, details_follow, 0.097, -0.111).
feature_weight(neural, edges(apart), -0.053, -0.058).
feature_weight(neural, edges(direct), 0.061, 0.017).
feature_weight(neural, edges(far), -0.002, -0.041).
feature_weight(neural, edges(near), 0.080, 0.012).
feature_weight(neural, edges(same), -0.053, -0.005).
feature_weight(neural, edges(swapped), -0.009, 0.014).
feature_weight(neural, excludes, -0.049, 0.239).
feature_weight(neural, gap(addition), 0.164, -0.042).
feature_weight(neural, gap(changed), 0.052, 0.026).
feature_weight(neural, gap(factuality(conditional)), -0.016, 0.030).
feature_weight(neural, gap(factuality(planned)), 0.057, 0.016).
feature_weight(neural, gap(factuality(possible)), -0.009, -0.007).
feature_weight(neural, gap(factuality(unclear)), -0.094, -0.003).
feature_weight(neural, gap(mismatch(number)), -0.017, -0.010).
feature_weight(neural, gap(mismatch(place)), 0.005, 0.038).
feature_weight(neural, gap(missing(name)), -0.083, -0.057).
feature_weight(neural, gap(missing(number)), -0.071, -0.005).
feature_weight(neural, gap(missing(time)), 0.064, -0.123).
feature_weight(neural, gap(modifier), -0.036, -0.017).
feature_weight(neural, gap(polarity), 0.008, -0.003).
feature_weight(neural, gap(predicate), -0.062, -0.148).
feature_weight(neural, gap(role), 0.157, 0.087).
feature_weight(neural, gap(tense), 0.040, -0.022).
feature_weight(neural, gap(time(absent)), -0.006, 0.029).
feature_weight(neural, gap(time(other)), -0.006, 0.022).
feature_weight(neural, hypothesis_is(copular), 0.120, 0.013).
feature_weight(neural, hypothesis_is(passive), 0.179, -0.005).
feature_weight(neural, hypothesis_length, 0.095, -0.016).
feature_weight(neural, leaves_open, -0.151, -0.064).
feature_weight(neural, matched(meaning), -0.040, -0.021).
feature_weight(neural, matched(number), -0.203, 0.001).
feature_weight(neural, matched(reference), 0.048, 0.061).
feature_weight(neural, matched(same), 0.013, -0.020).
feature_weight(neural, matched(spelling), 0.014, 0.003).
feature_weight(neural, matched(time), -0.098, 0.075).
feature_weight(neural, missing(modifier), -0.038, 0.011).
feature_weight(neural, missing(name), -0.120, -0.106).
feature_weight(neural, missing(noun), -0.095, -0.035).
feature_weight(neural, missing(number), -0.034, -0.108).
feature_weight(neural, missing(object), -0.135, -0.128).
feature_weight(neural, missing(predicate), -0.144, -0.033).
feature_weight(neural, missing(subject), -0.018, -0.175).
feature_weight(neural, missing(time), 0.032, -0.033).
feature_weight(neural, missing(verb), 0.066, -0.006).
feature_weight(neural, missing(whole_name), -0.073, -0.108).
feature_weight(neural, negation_unmatched, 0.033, 0.024).
feature_weight(neural, neighbours(adjacent), -0.005, 0.020).
feature_weight(neural, neighbours(far), 0.011, 0.019).
feature_weight(neural, neighbours(reversed), -0.082, -0.020).
feature_weight(neural, network(contradiction), -0.076, 0.402).
feature_weight(neural, network(entailment), 0.573, 0.024).
feature_weight(neural, one_sentence, -0.037, 0.066).
feature_weight(neural, only_in_hypothesis(denial), 0.022, 0.024).
feature_weight(neural, only_in_hypothesis(future), 0.058, -0.029).
feature_weight(neural, only_in_hypothesis(hedge), 0.022, 0.001).
feature_weight(neural, only_in_hypothesis(limit), 0.118, 0.015).
feature_weight(neural, only_in_hypothesis(universal), 0.102, -0.046).
feature_weight(neural, opposite_word, -0.026, 0.023).
feature_weight(neural, other_name, -0.084, 0.005).
feature_weight(neural, other_polarity, 0.036, -0.045).
feature_weight(neural, replaced(modifier), -0.011, -0.003).
feature_weight(neural, replaced(name), 0.017, 0.042).
feature_weight(neural, replaced(noun), 0.066, 0.018).
feature_weight(neural, replaced(number), -0.099, 0.009).
feature_weight(neural, replaced(time), 0.117, 0.014).
feature_weight(neural, replaced(verb), -0.038, 0.054).
feature_weight(neural, slot(agent,empty), -0.043, -0.069).
feature_weight(neural, slot(agent,inside), -0.034, -0.021).
feature_weight(neural, slot(agent,other), 0.006, -0.041).
feature_weight(neural, slot(agent,pronoun), 0.029, 0.057).
feature_weight(neural, slot(agent,same), -0.007, 0.058).
feature_weight(neural, slot(bearer,empty), 0.089, -0.029).
feature_weight(neural, slot(bearer,other), -0.002, 0.014).
feature_weight(neural, slot(bearer,same), -0.079, -0.034).
feature_weight(neural, slot(modifier,empty), 0.021, -0.051).
feature_weight(neural, slot(modifier,other), 0.009, 0.036).
feature_weight(neural, slot(modifier,same), 0.104, 0.097).
feature_weight(neural, slot(name,empty), 0.045, 0.114).
feature_weight(neural, slot(name,other), -0.006, 0.001).
feature_weight(neural, slot(name,same), 0.112, 0.042).
feature_weight(neural, slot(patient,empty), -0.019, -0.089).
feature_weight(neural, slot(patient,inside), -0.024, 0.037).
feature_weight(neural, slot(patient,other), -0.001, 0.033).
feature_weight(neural, slot(patient,pronoun), -0.032, -0.001).
feature_weight(neural, slot(patient,same), -0.154, -0.030).
feature_weight(neural, slot(preposition,empty), -0.024, -0.053).
feature_weight(neural, slot(preposition,inside), -0.045, 0.006).
feature_weight(neural, slot(preposition,other), -0.025, -0.045).
feature_weight(neural, slot(preposition,same), 0.052, 0.043).
feature_weight(neural, some_edge(apart), -0.093, -0.067).
feature_weight(neural, some_edge(far), -0.047, -0.060).
feature_weight(neural, some_edge(swapped), -0.060, 0.048).
feature_weight(neural, text_length, 0.014, -0.079).
feature_weight(neural, text_mode(doubted), 0.045, 0.020).
feature_weight(neural, text_mode(fact), 0.035, 0.009).
feature_weight(neural, text_mode(future), 0.091, 0.034).
feature_weight(neural, text_mode(unclear), 0.113, -0.053).
feature_weight(neural, widest_jump, 0.001, 0.074).
feature_weight(neural, window(12), -0.208, -0.045).
feature_weight(neural, window(25), -0.121, -0.024).
feature_weight(neural, window(5), -0.189, -0.066).
