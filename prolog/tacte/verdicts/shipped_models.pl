% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.445).
finding_confidence(assumed(contradiction), 0.995).
finding_confidence(assumed(contradiction,among_the_others), 0.997).
finding_confidence(assumed(contradiction,among_them), 0.996).
finding_confidence(assumed(contradiction,applies_to), 0.996).
finding_confidence(assumed(contradiction,bearer_meant), 0.995).
finding_confidence(assumed(contradiction,decided_once), 0.922).
finding_confidence(assumed(contradiction,limited_to), 0.996).
finding_confidence(assumed(contradiction,measured_against), 0.995).
finding_confidence(assumed(contradiction,names_them_all), 0.997).
finding_confidence(assumed(contradiction,no_more_often), 0.995).
finding_confidence(assumed(contradiction,not_done_back), 0.998).
finding_confidence(assumed(contradiction,of_that_dealing), 0.995).
finding_confidence(assumed(contradiction,of_that_incident), 0.996).
finding_confidence(assumed(contradiction,one_address), 0.996).
finding_confidence(assumed(contradiction,one_bearer), 0.996).
finding_confidence(assumed(contradiction,one_course), 0.998).
finding_confidence(assumed(contradiction,one_cycle), 0.995).
finding_confidence(assumed(contradiction,one_kinship), 0.995).
finding_confidence(assumed(contradiction,one_ranking), 0.995).
finding_confidence(assumed(contradiction,one_schedule), 0.995).
finding_confidence(assumed(contradiction,one_site), 0.997).
finding_confidence(assumed(contradiction,one_winner), 0.995).
finding_confidence(assumed(contradiction,own_account), 0.996).
finding_confidence(assumed(contradiction,refers_to), 0.998).
finding_confidence(assumed(contradiction,same_comparison), 0.996).
finding_confidence(assumed(contradiction,same_event), 0.999).
finding_confidence(assumed(contradiction,same_figure), 0.999).
finding_confidence(assumed(contradiction,several), 1.000).
finding_confidence(assumed(contradiction,sound_test), 0.996).
finding_confidence(assumed(contradiction,told_together), 0.995).
finding_confidence(assumed(contradiction,true_report), 0.989).
finding_confidence(assumed(contradiction,unnamed_subject), 0.978).
finding_confidence(assumed(contradiction,whole_and_apart), 0.996).
finding_confidence(assumed(contradiction,whole_group), 0.995).
finding_confidence(assumed(contradiction,whole_time), 0.998).
finding_confidence(assumed(entailment), 0.985).
finding_confidence(assumed(entailment,acted_for), 0.988).
finding_confidence(assumed(entailment,all_the_parts), 0.989).
finding_confidence(assumed(entailment,among_the_others), 0.987).
finding_confidence(assumed(entailment,among_them), 0.989).
finding_confidence(assumed(entailment,applies_to), 0.991).
finding_confidence(assumed(entailment,bearer_meant), 0.991).
finding_confidence(assumed(entailment,counted_as), 0.807).
finding_confidence(assumed(entailment,counted_from_now), 0.995).
finding_confidence(assumed(entailment,counts_from), 0.987).
finding_confidence(assumed(entailment,counts_towards), 0.987).
finding_confidence(assumed(entailment,dated_by), 0.990).
finding_confidence(assumed(entailment,dated_by_release), 0.986).
finding_confidence(assumed(entailment,decided_once), 0.987).
finding_confidence(assumed(entailment,died_of), 0.987).
finding_confidence(assumed(entailment,employed_by), 0.988).
finding_confidence(assumed(entailment,falls_under), 0.987).
finding_confidence(assumed(entailment,happened_then), 0.986).
finding_confidence(assumed(entailment,is_named), 0.988).
finding_confidence(assumed(entailment,measured_against), 0.990).
finding_confidence(assumed(entailment,member_of), 0.988).
finding_confidence(assumed(entailment,named_again), 0.996).
finding_confidence(assumed(entailment,names_the_event), 0.989).
finding_confidence(assumed(entailment,names_them_all), 0.986).
finding_confidence(assumed(entailment,national_of), 0.986).
finding_confidence(assumed(entailment,native_of), 0.987).
finding_confidence(assumed(entailment,no_holiday), 0.988).
finding_confidence(assumed(entailment,no_other_change), 0.988).
finding_confidence(assumed(entailment,of_that_incident), 0.989).
finding_confidence(assumed(entailment,of_the_event), 0.987).
finding_confidence(assumed(entailment,on_the_day_clock), 0.986).
finding_confidence(assumed(entailment,one_bearer), 0.994).
finding_confidence(assumed(entailment,one_cycle), 0.987).
finding_confidence(assumed(entailment,one_stretch), 0.989).
finding_confidence(assumed(entailment,part_of_the_time), 0.986).
finding_confidence(assumed(entailment,refers_to), 0.985).
finding_confidence(assumed(entailment,same_comparison), 0.991).
finding_confidence(assumed(entailment,same_event), 0.986).
finding_confidence(assumed(entailment,same_figure), 0.996).
finding_confidence(assumed(entailment,same_incident), 0.987).
finding_confidence(assumed(entailment,several), 0.992).
finding_confidence(assumed(entailment,shares_in), 0.986).
finding_confidence(assumed(entailment,shares_the_time), 0.988).
finding_confidence(assumed(entailment,sited_in), 0.995).
finding_confidence(assumed(entailment,still_so), 0.992).
finding_confidence(assumed(entailment,taken_as), 0.989).
finding_confidence(assumed(entailment,the_rest), 0.988).
finding_confidence(assumed(entailment,told_in_the_present), 0.990).
finding_confidence(assumed(entailment,took_place), 0.986).
finding_confidence(assumed(entailment,true_report), 0.999).
finding_confidence(assumed(entailment,unnamed_subject), 0.955).
finding_confidence(assumed(entailment,went_on), 0.987).
finding_confidence(assumed(entailment,whole_and_apart), 0.990).
finding_confidence(assumed(entailment,whole_count), 0.993).
finding_confidence(assumed(entailment,without_exception), 0.989).
finding_confidence(cautioned(unknown), 0.834).
finding_confidence(cautioned(unknown,agent), 0.849).
finding_confidence(cautioned(unknown,attachment), 0.805).
finding_confidence(cautioned(unknown,bound), 0.711).
finding_confidence(cautioned(unknown,condition), 0.863).
finding_confidence(cautioned(unknown,context), 0.776).
finding_confidence(cautioned(unknown,denial), 0.800).
finding_confidence(cautioned(unknown,doer), 0.800).
finding_confidence(cautioned(unknown,jointly), 0.925).
finding_confidence(cautioned(unknown,measure), 0.875).
finding_confidence(cautioned(unknown,occasion), 0.890).
finding_confidence(cautioned(unknown,opposite), 0.872).
finding_confidence(cautioned(unknown,pace), 0.908).
finding_confidence(cautioned(unknown,pairing), 0.679).
finding_confidence(cautioned(unknown,rate), 0.847).
finding_confidence(cautioned(unknown,repeats), 0.903).
finding_confidence(cautioned(unknown,role), 0.858).
finding_confidence(cautioned(unknown,scope), 0.754).
finding_confidence(cautioned(unknown,some), 0.904).
finding_confidence(cautioned(unknown,tie), 0.889).
finding_confidence(cautioned(unknown,undated), 0.867).
finding_confidence(cautioned(unknown,unranked), 0.872).
finding_confidence(cautioned(unknown,untold), 0.861).
finding_confidence(cautioned(unknown,widening), 0.865).
finding_confidence(factuality(attempted), 0.324).
finding_confidence(factuality(conditional), 0.432).
finding_confidence(factuality(fictional), 0.483).
finding_confidence(factuality(obliged), 0.502).
finding_confidence(factuality(planned), 0.354).
finding_confidence(factuality(possible), 0.410).
finding_confidence(factuality(questioned), 0.482).
finding_confidence(factuality(unclear), 0.376).
finding_confidence(inconsistent, 0.170).
finding_confidence(limit, 0.126).
finding_confidence(mismatch(number), 0.442).
finding_confidence(mismatch(place), 0.519).
finding_confidence(mismatch(time), 0.486).
finding_confidence(missing(name), 0.700).
finding_confidence(missing(number), 0.451).
finding_confidence(missing(time), 0.494).
finding_confidence(modifier, 0.243).
finding_confidence(polarity, 0.350).
finding_confidence(predicate, 0.370).
finding_confidence(proved(contradiction), 0.983).
finding_confidence(proved(contradiction,applied), 0.988).
finding_confidence(proved(contradiction,direct), 0.985).
finding_confidence(proved(contradiction,recast), 0.992).
finding_confidence(proved(contradiction,restated), 0.986).
finding_confidence(proved(contradiction,reworded), 0.994).
finding_confidence(proved(contradiction,worked_out), 0.990).
finding_confidence(proved(entailment), 0.994).
finding_confidence(proved(entailment,applied), 0.997).
finding_confidence(proved(entailment,direct), 0.994).
finding_confidence(proved(entailment,recast), 0.999).
finding_confidence(proved(entailment,repeated), 0.998).
finding_confidence(proved(entailment,restated), 0.982).
finding_confidence(proved(entailment,reworded), 0.994).
finding_confidence(proved(entailment,worked_out), 0.999).
finding_confidence(role, 0.348).
finding_confidence(swapped(contradiction), 0.820).
finding_confidence(swapped(contradiction,chain), 0.836).
finding_confidence(swapped(contradiction,comparison), 0.905).
finding_confidence(swapped(contradiction,converse), 0.871).
finding_confidence(swapped(contradiction,deadline), 0.825).
finding_confidence(swapped(contradiction,order), 0.887).
finding_confidence(swapped(contradiction,place), 0.842).
finding_confidence(swapped(contradiction,quantity), 0.815).
finding_confidence(swapped(contradiction,threshold), 0.839).
finding_confidence(swapped(contradiction,time), 0.783).
finding_confidence(swapped(entailment), 0.921).
finding_confidence(swapped(entailment,chain), 0.950).
finding_confidence(swapped(entailment,comparison), 0.903).
finding_confidence(swapped(entailment,deadline), 0.880).
finding_confidence(swapped(entailment,order), 0.948).
finding_confidence(swapped(entailment,threshold), 0.962).
finding_confidence(swapped(unknown), 0.853).
finding_confidence(swapped(unknown,chain), 0.946).
finding_confidence(swapped(unknown,class), 0.846).
finding_confidence(swapped(unknown,condition), 0.843).
finding_confidence(swapped(unknown,converse), 0.865).
finding_confidence(swapped(unknown,deadline), 0.955).
finding_confidence(swapped(unknown,mirror), 0.714).
finding_confidence(swapped(unknown,order), 0.881).
finding_confidence(swapped(unknown,range), 0.887).
finding_confidence(swapped(unknown,repeats), 0.730).
finding_confidence(swapped(unknown,widening), 0.788).
finding_confidence(tense, 0.367).
finding_confidence(time(absent), 0.317).
finding_confidence(time(other), 0.648).
finding_confidence(unsafe, 0.755).

module_confidence(linear, 0.655).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(factuality(conditional), linear).
gap_outranks(factuality(fictional), linear).
gap_outranks(factuality(obliged), linear).
gap_outranks(factuality(questioned), linear).
gap_outranks(factuality(unclear), linear).
gap_outranks(inconsistent, linear).
gap_outranks(limit, linear).
gap_outranks(missing(number), linear).
gap_outranks(polarity, linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.389, 0.222).
feature_weight(linear, argument_distance(predicate_missing), -0.161, 0.282).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.181, 0.469).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.090, 0.176).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.112, 0.147).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.121, -0.089).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.660, -0.014).
feature_weight(linear, arguments(across_verbs,predicate_missing), 0.029, -0.031).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.119, -0.268).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.059, 0.174).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.337, -0.069).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.152, 0.134).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.413, 0.086).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.522, -0.453).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.127, 0.389).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.331, -0.575).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.142, 0.070).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.212, -0.336).
feature_weight(linear, arguments(through_other_name,predicate_missing), 0.010, -0.089).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.015, -0.056).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.157, 0.146).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.216, -0.055).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.230, 0.482).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.015, 0.014).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.106, -0.405).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.049, -0.338).
feature_weight(linear, bare_denial, -0.441, 0.377).
feature_weight(linear, bias, 0.426, -0.604).
feature_weight(linear, completeness, 0.088, 0.040).
feature_weight(linear, denial_in_text, -0.396, 0.614).
feature_weight(linear, edges(apart), -0.084, -0.370).
feature_weight(linear, edges(direct), 0.449, 0.113).
feature_weight(linear, edges(far), 0.174, -0.223).
feature_weight(linear, edges(near), 0.145, 0.199).
feature_weight(linear, edges(same), -0.077, -0.265).
feature_weight(linear, edges(swapped), -0.079, -0.017).
feature_weight(linear, gap(addition), 0.284, -0.308).
feature_weight(linear, gap(changed), -1.093, 0.352).
feature_weight(linear, gap(factuality(conditional)), -0.220, -0.077).
feature_weight(linear, gap(factuality(obliged)), -0.035, -0.008).
feature_weight(linear, gap(factuality(planned)), 0.152, 0.078).
feature_weight(linear, gap(factuality(possible)), -0.020, 0.036).
feature_weight(linear, gap(factuality(unclear)), -0.217, -0.176).
feature_weight(linear, gap(mismatch(number)), -0.556, -0.003).
feature_weight(linear, gap(mismatch(place)), -0.241, 0.136).
feature_weight(linear, gap(mismatch(time)), -0.300, 0.177).
feature_weight(linear, gap(missing(name)), -0.584, -0.192).
feature_weight(linear, gap(missing(number)), -0.560, 0.416).
feature_weight(linear, gap(missing(time)), -0.618, -0.319).
feature_weight(linear, gap(modifier), 0.239, -0.008).
feature_weight(linear, gap(polarity), -0.572, -0.112).
feature_weight(linear, gap(predicate), 0.108, -0.272).
feature_weight(linear, gap(role), 0.226, 0.121).
feature_weight(linear, gap(tense), -0.085, 0.004).
feature_weight(linear, gap(time(absent)), -0.085, -0.399).
feature_weight(linear, gap(time(other)), -0.457, -0.338).
feature_weight(linear, hypothesis_is(copular), -0.222, -0.052).
feature_weight(linear, hypothesis_is(passive), 0.157, -0.162).
feature_weight(linear, hypothesis_length, 0.961, 0.704).
feature_weight(linear, matched(meaning), 0.567, 0.115).
feature_weight(linear, matched(number), -0.057, 0.117).
feature_weight(linear, matched(reference), 0.102, 0.066).
feature_weight(linear, matched(same), 0.073, 0.344).
feature_weight(linear, matched(spelling), 0.643, -0.040).
feature_weight(linear, matched(time), 0.071, 0.143).
feature_weight(linear, missing(modifier), -0.446, -0.233).
feature_weight(linear, missing(name), -0.543, -0.323).
feature_weight(linear, missing(noun), -0.351, -0.371).
feature_weight(linear, missing(number), -0.527, -0.279).
feature_weight(linear, missing(object), -0.298, -0.132).
feature_weight(linear, missing(predicate), -0.293, -0.148).
feature_weight(linear, missing(subject), -0.011, -0.453).
feature_weight(linear, missing(time), -0.118, -0.006).
feature_weight(linear, missing(verb), -0.065, -0.113).
feature_weight(linear, missing(whole_name), -0.451, -0.213).
feature_weight(linear, missing_word('%'), 0.102, 0.005).
feature_weight(linear, missing_word(about), 0.314, 0.007).
feature_weight(linear, missing_word(accident), 0.050, -0.080).
feature_weight(linear, missing_word(accord), 0.542, 0.004).
feature_weight(linear, missing_word(accuse), 0.282, 0.097).
feature_weight(linear, missing_word(act), 0.004, 0.028).
feature_weight(linear, missing_word(actor), 0.074, 0.030).
feature_weight(linear, missing_word(actress), -0.197, -0.147).
feature_weight(linear, missing_word(affect), -0.109, -0.102).
feature_weight(linear, missing_word(age), -0.114, -0.066).
feature_weight(linear, missing_word(allow), -0.240, 0.299).
feature_weight(linear, missing_word(american), 0.160, 0.170).
feature_weight(linear, missing_word(arrest), -0.072, 0.030).
feature_weight(linear, missing_word(as), -0.025, 0.000).
feature_weight(linear, missing_word(attack), -0.004, -0.129).
feature_weight(linear, missing_word(attend), -0.077, -0.190).
feature_weight(linear, missing_word(author), 0.161, -0.009).
feature_weight(linear, missing_word(away), 0.008, 0.011).
feature_weight(linear, missing_word(back), -0.160, 0.015).
feature_weight(linear, missing_word(base), -0.021, 0.066).
feature_weight(linear, missing_word(baseball), 0.058, 0.017).
feature_weight(linear, missing_word(bear), -0.792, -0.386).
feature_weight(linear, missing_word(become), 0.448, 0.082).
feature_weight(linear, missing_word(begin), 0.134, -0.054).
feature_weight(linear, missing_word(belong), -0.118, -0.064).
feature_weight(linear, missing_word(benefit), 0.099, 0.000).
feature_weight(linear, missing_word(book), 0.110, -0.008).
feature_weight(linear, missing_word(break), -0.163, 0.104).
feature_weight(linear, missing_word(bring), -0.099, -0.072).
feature_weight(linear, missing_word(build), -0.189, -0.094).
feature_weight(linear, missing_word(business), 0.226, 0.001).
feature_weight(linear, missing_word(call), 0.359, -0.145).
feature_weight(linear, missing_word(capital), -0.094, 0.006).
feature_weight(linear, missing_word(career), 0.079, 0.022).
feature_weight(linear, missing_word(case), -0.068, -0.046).
feature_weight(linear, missing_word(cause), 0.196, 0.141).
feature_weight(linear, missing_word(change), 0.270, -0.007).
feature_weight(linear, missing_word(character), 0.113, 0.010).
feature_weight(linear, missing_word(citizen), -0.162, 0.076).
feature_weight(linear, missing_word(city), 0.392, 0.016).
feature_weight(linear, missing_word(come), 0.196, 0.010).
feature_weight(linear, missing_word(comedy), 0.084, 0.026).
feature_weight(linear, missing_word(common), -0.079, -0.102).
feature_weight(linear, missing_word(community), -0.012, -0.151).
feature_weight(linear, missing_word(company), -0.094, 0.010).
feature_weight(linear, missing_word(consider), 0.027, 0.009).
feature_weight(linear, missing_word(contain), -0.091, 0.004).
feature_weight(linear, missing_word(control), 0.018, 0.002).
feature_weight(linear, missing_word(cost), -0.166, 0.124).
feature_weight(linear, missing_word(country), -0.384, -0.066).
feature_weight(linear, missing_word(create), 0.058, -0.206).
feature_weight(linear, missing_word(crime), 0.117, 0.003).
feature_weight(linear, missing_word(daughter), -0.161, -0.042).
feature_weight(linear, missing_word(death), -0.146, -0.021).
feature_weight(linear, missing_word(develop), 0.297, -0.035).
feature_weight(linear, missing_word(die), -0.268, 0.005).
feature_weight(linear, missing_word(different), 0.101, 0.006).
feature_weight(linear, missing_word(director), 0.250, -0.068).
feature_weight(linear, missing_word(discover), 0.117, -0.082).
feature_weight(linear, missing_word(dispute), 0.409, -0.141).
feature_weight(linear, missing_word(drug), 0.133, -0.080).
feature_weight(linear, missing_word(due), 0.014, -0.047).
feature_weight(linear, missing_word(early), 0.181, 0.009).
feature_weight(linear, missing_word(effect), -0.024, -0.043).
feature_weight(linear, missing_word(effective), 0.235, 0.000).
feature_weight(linear, missing_word(end), -0.066, 0.024).
feature_weight(linear, missing_word(english), 0.042, 0.022).
feature_weight(linear, missing_word(exclusively), 0.128, 0.018).
feature_weight(linear, missing_word(exist), 0.729, 0.016).
feature_weight(linear, missing_word(fall), 0.094, -0.151).
feature_weight(linear, missing_word(family), -0.197, 0.037).
feature_weight(linear, missing_word(father), -0.305, 0.119).
feature_weight(linear, missing_word(female), 0.157, -0.010).
feature_weight(linear, missing_word(few), 0.049, 0.004).
feature_weight(linear, missing_word(fight), -0.032, -0.023).
feature_weight(linear, missing_word(film), 0.178, 0.110).
feature_weight(linear, missing_word(find), -0.071, -0.059).
feature_weight(linear, missing_word(fire), -0.009, -0.098).
feature_weight(linear, missing_word(first), -0.071, 0.046).
feature_weight(linear, missing_word(follow), 0.121, 0.015).
feature_weight(linear, missing_word(football), -0.051, -0.007).
feature_weight(linear, missing_word(force), -0.283, 0.141).
feature_weight(linear, missing_word(form), 0.183, -0.022).
feature_weight(linear, missing_word(former), -0.092, -0.070).
feature_weight(linear, missing_word(french), -0.057, -0.058).
feature_weight(linear, missing_word(genre), 0.065, 0.025).
feature_weight(linear, missing_word(get), 0.079, 0.310).
feature_weight(linear, missing_word(give), 0.178, 0.003).
feature_weight(linear, missing_word(global), -0.026, -0.072).
feature_weight(linear, missing_word(go), 0.367, 0.171).
feature_weight(linear, missing_word(good), 0.069, 0.023).
feature_weight(linear, missing_word(government), -0.099, -0.128).
feature_weight(linear, missing_word(grow), 0.102, -0.039).
feature_weight(linear, missing_word(happen), 0.195, -0.020).
feature_weight(linear, missing_word(help), -0.051, -0.145).
feature_weight(linear, missing_word(high), -0.154, -0.047).
feature_weight(linear, missing_word(hit), -0.128, -0.087).
feature_weight(linear, missing_word(hold), 0.304, -0.170).
feature_weight(linear, missing_word(home), -0.136, 0.195).
feature_weight(linear, missing_word(human), -0.021, -0.026).
feature_weight(linear, missing_word(include), 0.016, 0.009).
feature_weight(linear, missing_word(increase), -0.207, -0.102).
feature_weight(linear, missing_word(industry), 0.096, -0.011).
feature_weight(linear, missing_word(instead), -0.045, -0.029).
feature_weight(linear, missing_word(involve), 0.363, 0.005).
feature_weight(linear, missing_word(join), -0.218, -0.156).
feature_weight(linear, missing_word(just), -0.065, 0.010).
feature_weight(linear, missing_word(kill), -0.185, -0.110).
feature_weight(linear, missing_word(know), -0.141, 0.002).
feature_weight(linear, missing_word(land), 0.132, -0.029).
feature_weight(linear, missing_word(language), 0.203, -0.015).
feature_weight(linear, missing_word(large), -0.362, -0.154).
feature_weight(linear, missing_word(last), -0.234, -0.206).
feature_weight(linear, missing_word(later), -0.029, 0.001).
feature_weight(linear, missing_word(lead), 0.129, 0.020).
feature_weight(linear, missing_word(leader), 0.121, -0.007).
feature_weight(linear, missing_word(leave), -0.242, 0.307).
feature_weight(linear, missing_word(less), 0.025, 0.209).
feature_weight(linear, missing_word(life), -0.287, 0.246).
feature_weight(linear, missing_word(light), -0.001, 0.008).
feature_weight(linear, missing_word(like), 0.105, 0.009).
feature_weight(linear, missing_word(live), -0.305, -0.482).
feature_weight(linear, missing_word(locate), -0.281, -0.163).
feature_weight(linear, missing_word(long), 0.017, 0.031).
feature_weight(linear, missing_word(lose), -0.345, 0.257).
feature_weight(linear, missing_word(main), 0.088, 0.011).
feature_weight(linear, missing_word(major), 0.023, -0.121).
feature_weight(linear, missing_word(make), 0.141, 0.350).
feature_weight(linear, missing_word(man), 0.004, 0.286).
feature_weight(linear, missing_word(many), 0.429, 0.004).
feature_weight(linear, missing_word(marry), -0.356, 0.271).
feature_weight(linear, missing_word(member), 0.594, -0.015).
feature_weight(linear, missing_word(military), -0.331, 0.004).
feature_weight(linear, missing_word(more), 0.126, 0.313).
feature_weight(linear, missing_word(most), -0.212, 0.040).
feature_weight(linear, missing_word(mother), 0.085, 0.011).
feature_weight(linear, missing_word(movie), 0.065, 0.047).
feature_weight(linear, missing_word(murder), 0.305, -0.136).
feature_weight(linear, missing_word(music), 0.036, 0.038).
feature_weight(linear, missing_word(name), 0.596, 0.237).
feature_weight(linear, missing_word(national), 0.227, -0.116).
feature_weight(linear, missing_word(network), 0.231, 0.053).
feature_weight(linear, missing_word(never), -0.075, 0.018).
feature_weight(linear, missing_word(new), -0.440, 0.241).
feature_weight(linear, missing_word(novel), 0.196, 0.029).
feature_weight(linear, missing_word(number), -0.088, -0.054).
feature_weight(linear, missing_word(official), -0.483, -0.025).
feature_weight(linear, missing_word(old), 0.079, -0.024).
feature_weight(linear, missing_word(only), 0.029, 0.020).
feature_weight(linear, missing_word(open), 0.099, 0.000).
feature_weight(linear, missing_word(order), -0.184, -0.068).
feature_weight(linear, missing_word(organisation), -0.047, 0.000).
feature_weight(linear, missing_word(other), -0.270, -0.015).
feature_weight(linear, missing_word(own), 0.146, -0.055).
feature_weight(linear, missing_word(part), 0.270, 0.042).
feature_weight(linear, missing_word(participate), 0.212, 0.229).
feature_weight(linear, missing_word(party), 0.063, -0.087).
feature_weight(linear, missing_word(pass), 0.064, 0.019).
feature_weight(linear, missing_word(people), 0.018, -0.133).
feature_weight(linear, missing_word(place), 0.506, 0.074).
feature_weight(linear, missing_word(plan), -0.018, 0.160).
feature_weight(linear, missing_word(play), 0.379, 0.082).
feature_weight(linear, missing_word(player), 0.055, 0.003).
feature_weight(linear, missing_word(political), -0.078, -0.197).
feature_weight(linear, missing_word(politician), 0.226, 0.024).
feature_weight(linear, missing_word(poorly), 0.042, 0.003).
feature_weight(linear, missing_word(popular), 0.065, 0.010).
feature_weight(linear, missing_word(power), 0.099, 0.012).
feature_weight(linear, missing_word(prevent), -0.411, 0.030).
feature_weight(linear, missing_word(problem), -0.474, -0.258).
feature_weight(linear, missing_word(produce), -0.047, 0.164).
feature_weight(linear, missing_word(property), 0.269, 0.000).
feature_weight(linear, missing_word(protect), 0.501, 0.009).
feature_weight(linear, missing_word(raise), -0.017, 0.008).
feature_weight(linear, missing_word(real), 0.185, 0.054).
feature_weight(linear, missing_word(receive), -0.186, 0.010).
feature_weight(linear, missing_word(record), 0.189, -0.071).
feature_weight(linear, missing_word(release), -0.153, 0.157).
feature_weight(linear, missing_word(remain), 0.036, -0.111).
feature_weight(linear, missing_word(return), -0.140, -0.051).
feature_weight(linear, missing_word(right), -0.267, 0.142).
feature_weight(linear, missing_word(rise), 0.166, -0.015).
feature_weight(linear, missing_word(risk), 0.261, 0.000).
feature_weight(linear, missing_word(role), 0.234, 0.034).
feature_weight(linear, missing_word(root), 0.009, 0.025).
feature_weight(linear, missing_word(run), 0.145, 0.258).
feature_weight(linear, missing_word(same), 0.136, 0.014).
feature_weight(linear, missing_word(say), -0.205, 0.000).
feature_weight(linear, missing_word(second), -0.382, 0.168).
feature_weight(linear, missing_word(see), 0.148, -0.037).
feature_weight(linear, missing_word(sell), 0.210, -0.005).
feature_weight(linear, missing_word(series), 0.033, 0.019).
feature_weight(linear, missing_word(serve), 0.026, -0.015).
feature_weight(linear, missing_word(set), -0.072, 0.123).
feature_weight(linear, missing_word(several), -0.137, -0.062).
feature_weight(linear, missing_word(share), 0.049, -0.020).
feature_weight(linear, missing_word(shoot), -0.307, 0.359).
feature_weight(linear, missing_word(show), 0.078, 0.013).
feature_weight(linear, missing_word(sign), -0.035, -0.080).
feature_weight(linear, missing_word(singer), -0.009, -0.007).
feature_weight(linear, missing_word(size), 0.099, 0.022).
feature_weight(linear, missing_word(small), -0.039, 0.005).
feature_weight(linear, missing_word(source), 0.071, 0.004).
feature_weight(linear, missing_word(spend), -0.012, 0.183).
feature_weight(linear, missing_word(star), 0.143, 0.004).
feature_weight(linear, missing_word(start), -0.196, 0.151).
feature_weight(linear, missing_word(state), -0.026, -0.012).
feature_weight(linear, missing_word(stay), -0.131, 0.123).
feature_weight(linear, missing_word(story), 0.044, 0.005).
feature_weight(linear, missing_word(study), -0.102, -0.025).
feature_weight(linear, missing_word(such), 0.089, -0.032).
feature_weight(linear, missing_word(support), -0.037, 0.423).
feature_weight(linear, missing_word(take), 0.040, 0.168).
feature_weight(linear, missing_word(team), 0.472, -0.031).
feature_weight(linear, missing_word(television), 0.016, 0.044).
feature_weight(linear, missing_word(think), 0.194, 0.007).
feature_weight(linear, missing_word(third), -0.035, -0.040).
feature_weight(linear, missing_word(threaten), -0.224, -0.100).
feature_weight(linear, missing_word(time), 0.153, 0.007).
feature_weight(linear, missing_word(title), -0.045, 0.014).
feature_weight(linear, missing_word(together), -0.023, 0.023).
feature_weight(linear, missing_word(top), 0.087, 0.010).
feature_weight(linear, missing_word(try), 0.217, 0.020).
feature_weight(linear, missing_word(use), 0.392, -0.211).
feature_weight(linear, missing_word(visit), -0.160, 0.202).
feature_weight(linear, missing_word(want), -0.095, -0.577).
feature_weight(linear, missing_word(war), -0.046, -0.015).
feature_weight(linear, missing_word(water), 0.096, 0.065).
feature_weight(linear, missing_word(well), 0.235, 0.017).
feature_weight(linear, missing_word(wife), 0.110, -0.079).
feature_weight(linear, missing_word(win), 0.051, -0.112).
feature_weight(linear, missing_word(woman), 0.057, -0.075).
feature_weight(linear, missing_word(work), 0.044, 0.464).
feature_weight(linear, missing_word(world), -0.065, -0.062).
feature_weight(linear, missing_word(write), 0.375, 0.026).
feature_weight(linear, missing_word(year), -0.147, -0.043).
feature_weight(linear, missing_word(yet), 0.003, 0.007).
feature_weight(linear, missing_word(young), -0.022, -0.148).
feature_weight(linear, negation_unmatched, 0.242, 0.003).
feature_weight(linear, neighbours(adjacent), -0.517, -0.426).
feature_weight(linear, neighbours(far), -0.237, -0.140).
feature_weight(linear, neighbours(reversed), -0.199, 0.310).
feature_weight(linear, one_sentence, 0.253, 0.283).
feature_weight(linear, only_in_hypothesis(denial), -0.140, 0.358).
feature_weight(linear, only_in_hypothesis(future), 0.134, 0.010).
feature_weight(linear, only_in_hypothesis(hedge), 0.107, -0.264).
feature_weight(linear, only_in_hypothesis(limit), 0.331, 0.064).
feature_weight(linear, only_in_hypothesis(universal), 0.097, 0.239).
feature_weight(linear, opposite_word, -0.659, 0.176).
feature_weight(linear, other_polarity, -0.223, 0.431).
feature_weight(linear, replaced(modifier), -0.050, -0.101).
feature_weight(linear, replaced(name), 0.080, 0.226).
feature_weight(linear, replaced(noun), 0.369, 0.212).
feature_weight(linear, replaced(number), -0.256, 0.225).
feature_weight(linear, replaced(time), -0.422, -0.180).
feature_weight(linear, replaced(verb), -0.248, 0.467).
feature_weight(linear, slot(agent,empty), -0.154, -0.111).
feature_weight(linear, slot(agent,inside), -0.044, -0.162).
feature_weight(linear, slot(agent,other), -0.430, -0.201).
feature_weight(linear, slot(agent,pronoun), 0.104, -0.213).
feature_weight(linear, slot(agent,same), -0.073, 0.142).
feature_weight(linear, slot(bearer,empty), 0.455, -0.154).
feature_weight(linear, slot(bearer,other), -0.357, 0.099).
feature_weight(linear, slot(bearer,pronoun), 0.145, -0.096).
feature_weight(linear, slot(bearer,same), -0.284, 0.134).
feature_weight(linear, slot(modifier,empty), 0.069, -0.589).
feature_weight(linear, slot(modifier,inside), 0.087, -0.085).
feature_weight(linear, slot(modifier,other), -0.096, 0.504).
feature_weight(linear, slot(modifier,same), 0.207, 0.167).
feature_weight(linear, slot(name,empty), -0.119, 0.190).
feature_weight(linear, slot(name,other), -0.013, -0.106).
feature_weight(linear, slot(name,same), -0.301, 0.012).
feature_weight(linear, slot(patient,empty), -0.026, -0.186).
feature_weight(linear, slot(patient,inside), 0.028, 0.364).
feature_weight(linear, slot(patient,other), 0.112, 0.613).
feature_weight(linear, slot(patient,pronoun), -0.025, -0.329).
feature_weight(linear, slot(patient,same), 0.068, -0.291).
feature_weight(linear, slot(preposition,empty), 0.137, -0.060).
feature_weight(linear, slot(preposition,inside), -0.569, 0.136).
feature_weight(linear, slot(preposition,other), -0.498, -0.215).
feature_weight(linear, slot(preposition,pronoun), 0.032, 0.000).
feature_weight(linear, slot(preposition,same), 0.127, -0.066).
feature_weight(linear, some_edge(apart), -0.518, -0.038).
feature_weight(linear, some_edge(far), -0.189, 0.151).
feature_weight(linear, some_edge(swapped), -0.344, 0.127).
feature_weight(linear, text_length, 0.442, 0.278).
feature_weight(linear, text_mode(doubted), -0.062, -0.195).
feature_weight(linear, text_mode(fact), 0.108, 0.283).
feature_weight(linear, text_mode(future), 0.420, 0.039).
feature_weight(linear, text_mode(unclear), 0.072, -0.126).
feature_weight(linear, widest_jump, -0.073, 0.176).
feature_weight(linear, window(12), -0.446, -0.300).
feature_weight(linear, window(25), 0.472, 0.316).
feature_weight(linear, window(5), -0.124, -0.571).

module_confidence(neural, 0.891).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, bias, -0.565, -0.931).
feature_weight(neural, details_follow, 0.242, -0.284).
feature_weight(neural, leaning(contradiction), -0.010, 0.645).
feature_weight(neural, leaning(entailment), 0.813, -0.000).
feature_weight(neural, network(contradiction), -0.035, 0.342).
feature_weight(neural, network(entailment), 0.450, 0.078).
