% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.445).
finding_confidence(assumed(contradiction), 0.998).
finding_confidence(assumed(contradiction,among_the_others), 0.999).
finding_confidence(assumed(contradiction,among_them), 0.999).
finding_confidence(assumed(contradiction,applies_to), 0.999).
finding_confidence(assumed(contradiction,bearer_meant), 0.998).
finding_confidence(assumed(contradiction,decided_once), 0.998).
finding_confidence(assumed(contradiction,limited_to), 0.998).
finding_confidence(assumed(contradiction,measured_against), 0.998).
finding_confidence(assumed(contradiction,names_them_all), 0.999).
finding_confidence(assumed(contradiction,no_more_often), 0.998).
finding_confidence(assumed(contradiction,not_done_back), 0.999).
finding_confidence(assumed(contradiction,of_that_dealing), 0.998).
finding_confidence(assumed(contradiction,of_that_incident), 0.998).
finding_confidence(assumed(contradiction,one_address), 0.999).
finding_confidence(assumed(contradiction,one_bearer), 0.998).
finding_confidence(assumed(contradiction,one_contest), 0.998).
finding_confidence(assumed(contradiction,one_course), 0.999).
finding_confidence(assumed(contradiction,one_cycle), 0.998).
finding_confidence(assumed(contradiction,one_kinship), 0.998).
finding_confidence(assumed(contradiction,one_ranking), 0.998).
finding_confidence(assumed(contradiction,one_schedule), 0.998).
finding_confidence(assumed(contradiction,one_site), 0.999).
finding_confidence(assumed(contradiction,one_winner), 0.998).
finding_confidence(assumed(contradiction,own_account), 0.998).
finding_confidence(assumed(contradiction,refers_to), 0.999).
finding_confidence(assumed(contradiction,same_comparison), 0.999).
finding_confidence(assumed(contradiction,same_event), 1.000).
finding_confidence(assumed(contradiction,same_figure), 1.000).
finding_confidence(assumed(contradiction,several), 1.000).
finding_confidence(assumed(contradiction,sound_test), 0.998).
finding_confidence(assumed(contradiction,told_together), 0.998).
finding_confidence(assumed(contradiction,true_report), 0.999).
finding_confidence(assumed(contradiction,unnamed_subject), 0.980).
finding_confidence(assumed(contradiction,whole_and_apart), 0.998).
finding_confidence(assumed(contradiction,whole_group), 0.998).
finding_confidence(assumed(contradiction,whole_time), 0.999).
finding_confidence(assumed(entailment), 0.987).
finding_confidence(assumed(entailment,acted_for), 0.989).
finding_confidence(assumed(entailment,all_the_parts), 0.989).
finding_confidence(assumed(entailment,among_the_others), 0.988).
finding_confidence(assumed(entailment,among_them), 0.991).
finding_confidence(assumed(entailment,applies_to), 0.992).
finding_confidence(assumed(entailment,bearer_meant), 0.993).
finding_confidence(assumed(entailment,counted_as), 0.813).
finding_confidence(assumed(entailment,counted_from_now), 0.996).
finding_confidence(assumed(entailment,counts_from), 0.989).
finding_confidence(assumed(entailment,counts_towards), 0.988).
finding_confidence(assumed(entailment,dated_by), 0.991).
finding_confidence(assumed(entailment,dated_by_release), 0.987).
finding_confidence(assumed(entailment,decided_once), 0.988).
finding_confidence(assumed(entailment,died_of), 0.988).
finding_confidence(assumed(entailment,employed_by), 0.989).
finding_confidence(assumed(entailment,falls_under), 0.988).
finding_confidence(assumed(entailment,happened_then), 0.987).
finding_confidence(assumed(entailment,is_named), 0.989).
finding_confidence(assumed(entailment,measured_against), 0.991).
finding_confidence(assumed(entailment,member_of), 0.989).
finding_confidence(assumed(entailment,named_again), 0.996).
finding_confidence(assumed(entailment,names_the_event), 0.991).
finding_confidence(assumed(entailment,names_them_all), 0.987).
finding_confidence(assumed(entailment,national_of), 0.987).
finding_confidence(assumed(entailment,native_of), 0.988).
finding_confidence(assumed(entailment,no_holiday), 0.989).
finding_confidence(assumed(entailment,no_other_change), 0.990).
finding_confidence(assumed(entailment,of_that_dealing), 0.989).
finding_confidence(assumed(entailment,of_that_incident), 0.990).
finding_confidence(assumed(entailment,of_the_event), 0.988).
finding_confidence(assumed(entailment,on_the_day_clock), 0.987).
finding_confidence(assumed(entailment,one_bearer), 0.995).
finding_confidence(assumed(entailment,one_contest), 0.988).
finding_confidence(assumed(entailment,one_cycle), 0.988).
finding_confidence(assumed(entailment,one_stretch), 0.991).
finding_confidence(assumed(entailment,part_of_the_time), 0.987).
finding_confidence(assumed(entailment,refers_to), 0.986).
finding_confidence(assumed(entailment,same_comparison), 0.993).
finding_confidence(assumed(entailment,same_event), 0.989).
finding_confidence(assumed(entailment,same_figure), 0.997).
finding_confidence(assumed(entailment,same_incident), 0.988).
finding_confidence(assumed(entailment,several), 0.991).
finding_confidence(assumed(entailment,shares_in), 0.987).
finding_confidence(assumed(entailment,shares_the_time), 0.989).
finding_confidence(assumed(entailment,sited_in), 0.995).
finding_confidence(assumed(entailment,still_so), 0.993).
finding_confidence(assumed(entailment,taken_as), 0.991).
finding_confidence(assumed(entailment,the_rest), 0.989).
finding_confidence(assumed(entailment,told_in_the_present), 0.991).
finding_confidence(assumed(entailment,took_place), 0.987).
finding_confidence(assumed(entailment,true_report), 0.999).
finding_confidence(assumed(entailment,unnamed_subject), 0.955).
finding_confidence(assumed(entailment,went_on), 0.988).
finding_confidence(assumed(entailment,whole_and_apart), 0.991).
finding_confidence(assumed(entailment,whole_count), 0.994).
finding_confidence(assumed(entailment,without_exception), 0.993).
finding_confidence(cautioned(unknown), 0.837).
finding_confidence(cautioned(unknown,agent), 0.851).
finding_confidence(cautioned(unknown,attachment), 0.807).
finding_confidence(cautioned(unknown,bound), 0.677).
finding_confidence(cautioned(unknown,condition), 0.866).
finding_confidence(cautioned(unknown,context), 0.774).
finding_confidence(cautioned(unknown,denial), 0.835).
finding_confidence(cautioned(unknown,doer), 0.822).
finding_confidence(cautioned(unknown,jointly), 0.926).
finding_confidence(cautioned(unknown,measure), 0.876).
finding_confidence(cautioned(unknown,occasion), 0.892).
finding_confidence(cautioned(unknown,opposite), 0.874).
finding_confidence(cautioned(unknown,pace), 0.914).
finding_confidence(cautioned(unknown,pairing), 0.681).
finding_confidence(cautioned(unknown,rate), 0.849).
finding_confidence(cautioned(unknown,repeats), 0.915).
finding_confidence(cautioned(unknown,role), 0.861).
finding_confidence(cautioned(unknown,scope), 0.700).
finding_confidence(cautioned(unknown,some), 0.919).
finding_confidence(cautioned(unknown,tie), 0.891).
finding_confidence(cautioned(unknown,undated), 0.875).
finding_confidence(cautioned(unknown,unranked), 0.883).
finding_confidence(cautioned(unknown,untold), 0.863).
finding_confidence(cautioned(unknown,widening), 0.867).
finding_confidence(factuality(attempted), 0.324).
finding_confidence(factuality(conditional), 0.413).
finding_confidence(factuality(fictional), 0.483).
finding_confidence(factuality(obliged), 0.567).
finding_confidence(factuality(planned), 0.371).
finding_confidence(factuality(possible), 0.528).
finding_confidence(factuality(questioned), 0.482).
finding_confidence(factuality(unclear), 0.363).
finding_confidence(inconsistent, 0.170).
finding_confidence(limit, 0.333).
finding_confidence(mismatch(number), 0.448).
finding_confidence(mismatch(place), 0.586).
finding_confidence(mismatch(time), 0.501).
finding_confidence(missing(name), 0.697).
finding_confidence(missing(number), 0.460).
finding_confidence(missing(time), 0.513).
finding_confidence(modifier, 0.253).
finding_confidence(polarity, 0.393).
finding_confidence(predicate, 0.375).
finding_confidence(proved(contradiction), 0.985).
finding_confidence(proved(contradiction,applied), 0.990).
finding_confidence(proved(contradiction,direct), 0.986).
finding_confidence(proved(contradiction,recast), 0.994).
finding_confidence(proved(contradiction,restated), 0.987).
finding_confidence(proved(contradiction,reworded), 0.995).
finding_confidence(proved(contradiction,worked_out), 0.992).
finding_confidence(proved(entailment), 0.996).
finding_confidence(proved(entailment,applied), 0.998).
finding_confidence(proved(entailment,direct), 0.997).
finding_confidence(proved(entailment,recast), 1.000).
finding_confidence(proved(entailment,repeated), 0.999).
finding_confidence(proved(entailment,restated), 0.984).
finding_confidence(proved(entailment,reworded), 0.995).
finding_confidence(proved(entailment,worked_out), 1.000).
finding_confidence(role, 0.363).
finding_confidence(swapped(contradiction), 0.810).
finding_confidence(swapped(contradiction,comparison), 0.905).
finding_confidence(swapped(contradiction,converse), 0.864).
finding_confidence(swapped(contradiction,deadline), 0.793).
finding_confidence(swapped(contradiction,order), 0.858).
finding_confidence(swapped(contradiction,place), 0.836).
finding_confidence(swapped(contradiction,quantity), 0.802).
finding_confidence(swapped(contradiction,threshold), 0.868).
finding_confidence(swapped(contradiction,time), 0.772).
finding_confidence(swapped(entailment), 0.849).
finding_confidence(swapped(entailment,chain), 0.899).
finding_confidence(swapped(entailment,comparison), 0.864).
finding_confidence(swapped(entailment,deadline), 0.807).
finding_confidence(swapped(entailment,order), 0.908).
finding_confidence(swapped(entailment,threshold), 0.820).
finding_confidence(swapped(unknown), 0.847).
finding_confidence(swapped(unknown,chain), 0.957).
finding_confidence(swapped(unknown,class), 0.842).
finding_confidence(swapped(unknown,condition), 0.895).
finding_confidence(swapped(unknown,converse), 0.796).
finding_confidence(swapped(unknown,deadline), 0.932).
finding_confidence(swapped(unknown,mirror), 0.681).
finding_confidence(swapped(unknown,order), 0.877).
finding_confidence(swapped(unknown,range), 0.893).
finding_confidence(swapped(unknown,repeats), 0.726).
finding_confidence(swapped(unknown,widening), 0.785).
finding_confidence(tense, 0.372).
finding_confidence(time(absent), 0.329).
finding_confidence(time(other), 0.672).
finding_confidence(unsafe, 0.762).

module_confidence(linear, 0.652).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(factuality(conditional), linear).
gap_outranks(factuality(fictional), linear).
gap_outranks(factuality(obliged), linear).
gap_outranks(factuality(questioned), linear).
gap_outranks(inconsistent, linear).
gap_outranks(missing(number), linear).
gap_outranks(polarity, linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.287, 0.165).
feature_weight(linear, argument_distance(predicate_missing), -0.130, 0.229).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.134, 0.388).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.067, 0.149).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.118, 0.094).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.090, -0.081).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.472, -0.017).
feature_weight(linear, arguments(across_verbs,predicate_missing), 0.037, -0.018).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.096, -0.183).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.046, 0.123).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.233, -0.033).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.097, 0.110).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.271, 0.055).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.383, -0.360).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.094, 0.315).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.217, -0.454).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.081, 0.034).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.151, -0.258).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.005, -0.053).
feature_weight(linear, arguments(through_other_noun,predicate_matched), 0.008, -0.026).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.107, 0.130).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.141, -0.039).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.177, 0.377).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.014, -0.024).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.085, -0.316).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.035, -0.271).
feature_weight(linear, bare_denial, -0.309, 0.312).
feature_weight(linear, bias, 0.336, -0.612).
feature_weight(linear, completeness, 0.071, 0.032).
feature_weight(linear, denial_in_text, -0.277, 0.502).
feature_weight(linear, edges(apart), -0.058, -0.290).
feature_weight(linear, edges(direct), 0.291, 0.101).
feature_weight(linear, edges(far), 0.117, -0.220).
feature_weight(linear, edges(near), 0.099, 0.229).
feature_weight(linear, edges(same), -0.051, -0.182).
feature_weight(linear, edges(swapped), -0.050, -0.025).
feature_weight(linear, gap(addition), 0.201, -0.242).
feature_weight(linear, gap(changed), -0.789, 0.308).
feature_weight(linear, gap(factuality(conditional)), -0.137, -0.063).
feature_weight(linear, gap(factuality(obliged)), -0.101, -0.003).
feature_weight(linear, gap(factuality(planned)), 0.208, -0.008).
feature_weight(linear, gap(factuality(possible)), -0.022, 0.029).
feature_weight(linear, gap(factuality(unclear)), -0.177, -0.042).
feature_weight(linear, gap(mismatch(number)), -0.405, 0.001).
feature_weight(linear, gap(mismatch(place)), -0.172, 0.121).
feature_weight(linear, gap(mismatch(time)), -0.221, 0.125).
feature_weight(linear, gap(missing(name)), -0.408, -0.166).
feature_weight(linear, gap(missing(number)), -0.403, 0.304).
feature_weight(linear, gap(missing(time)), -0.434, -0.302).
feature_weight(linear, gap(modifier), 0.154, 0.031).
feature_weight(linear, gap(polarity), -0.415, -0.093).
feature_weight(linear, gap(predicate), 0.073, -0.164).
feature_weight(linear, gap(role), 0.181, 0.146).
feature_weight(linear, gap(tense), -0.051, 0.014).
feature_weight(linear, gap(time(absent)), -0.070, -0.313).
feature_weight(linear, gap(time(other)), -0.340, -0.246).
feature_weight(linear, hypothesis_is(copular), -0.176, -0.032).
feature_weight(linear, hypothesis_is(passive), 0.109, -0.115).
feature_weight(linear, hypothesis_length, 0.713, 0.569).
feature_weight(linear, matched(meaning), 0.398, 0.093).
feature_weight(linear, matched(number), -0.043, 0.058).
feature_weight(linear, matched(reference), 0.083, 0.058).
feature_weight(linear, matched(same), 0.048, 0.282).
feature_weight(linear, matched(spelling), 0.461, -0.019).
feature_weight(linear, matched(time), 0.059, 0.074).
feature_weight(linear, missing(modifier), -0.329, -0.200).
feature_weight(linear, missing(name), -0.397, -0.256).
feature_weight(linear, missing(noun), -0.263, -0.283).
feature_weight(linear, missing(number), -0.381, -0.263).
feature_weight(linear, missing(object), -0.207, -0.088).
feature_weight(linear, missing(predicate), -0.207, -0.123).
feature_weight(linear, missing(subject), -0.001, -0.359).
feature_weight(linear, missing(time), -0.101, 0.037).
feature_weight(linear, missing(verb), -0.063, -0.085).
feature_weight(linear, missing(whole_name), -0.343, -0.165).
feature_weight(linear, missing_word('%'), 0.064, 0.004).
feature_weight(linear, missing_word(about), 0.222, 0.007).
feature_weight(linear, missing_word(accident), 0.040, -0.059).
feature_weight(linear, missing_word(accord), 0.385, 0.003).
feature_weight(linear, missing_word(accuse), 0.202, 0.079).
feature_weight(linear, missing_word(act), -0.001, 0.022).
feature_weight(linear, missing_word(actor), 0.053, 0.025).
feature_weight(linear, missing_word(actress), -0.140, -0.121).
feature_weight(linear, missing_word(affect), -0.076, -0.087).
feature_weight(linear, missing_word(age), -0.084, -0.048).
feature_weight(linear, missing_word(allow), -0.162, 0.249).
feature_weight(linear, missing_word(american), 0.105, 0.142).
feature_weight(linear, missing_word(arrest), -0.051, 0.024).
feature_weight(linear, missing_word(as), -0.019, 0.000).
feature_weight(linear, missing_word(attack), -0.004, -0.104).
feature_weight(linear, missing_word(attend), -0.058, -0.152).
feature_weight(linear, missing_word(author), 0.116, -0.009).
feature_weight(linear, missing_word(away), 0.006, 0.009).
feature_weight(linear, missing_word(back), -0.103, 0.013).
feature_weight(linear, missing_word(base), -0.009, 0.052).
feature_weight(linear, missing_word(baseball), 0.042, 0.014).
feature_weight(linear, missing_word(bear), -0.561, -0.324).
feature_weight(linear, missing_word(become), 0.322, 0.070).
feature_weight(linear, missing_word(begin), 0.098, -0.043).
feature_weight(linear, missing_word(belong), -0.084, -0.055).
feature_weight(linear, missing_word(benefit), 0.072, 0.000).
feature_weight(linear, missing_word(book), 0.078, -0.007).
feature_weight(linear, missing_word(break), -0.115, 0.088).
feature_weight(linear, missing_word(bring), -0.069, -0.061).
feature_weight(linear, missing_word(build), -0.133, -0.080).
feature_weight(linear, missing_word(business), 0.163, 0.001).
feature_weight(linear, missing_word(call), 0.262, -0.118).
feature_weight(linear, missing_word(capital), -0.065, 0.005).
feature_weight(linear, missing_word(career), 0.056, 0.018).
feature_weight(linear, missing_word(case), -0.046, -0.038).
feature_weight(linear, missing_word(cause), 0.140, 0.116).
feature_weight(linear, missing_word(change), 0.192, -0.007).
feature_weight(linear, missing_word(character), 0.080, 0.009).
feature_weight(linear, missing_word(citizen), -0.118, 0.064).
feature_weight(linear, missing_word(city), 0.281, 0.013).
feature_weight(linear, missing_word(come), 0.137, 0.008).
feature_weight(linear, missing_word(comedy), 0.060, 0.022).
feature_weight(linear, missing_word(common), -0.054, -0.085).
feature_weight(linear, missing_word(community), -0.011, -0.127).
feature_weight(linear, missing_word(company), -0.063, 0.007).
feature_weight(linear, missing_word(consider), 0.019, 0.007).
feature_weight(linear, missing_word(contain), -0.064, 0.003).
feature_weight(linear, missing_word(control), 0.013, 0.001).
feature_weight(linear, missing_word(cost), -0.118, 0.101).
feature_weight(linear, missing_word(country), -0.273, -0.054).
feature_weight(linear, missing_word(create), 0.043, -0.171).
feature_weight(linear, missing_word(crime), 0.080, 0.003).
feature_weight(linear, missing_word(daughter), -0.112, -0.036).
feature_weight(linear, missing_word(death), -0.103, -0.016).
feature_weight(linear, missing_word(develop), 0.216, -0.028).
feature_weight(linear, missing_word(die), -0.192, 0.009).
feature_weight(linear, missing_word(different), 0.071, 0.005).
feature_weight(linear, missing_word(director), 0.178, -0.058).
feature_weight(linear, missing_word(discover), 0.088, -0.070).
feature_weight(linear, missing_word(dispute), 0.295, -0.117).
feature_weight(linear, missing_word(drug), 0.094, -0.066).
feature_weight(linear, missing_word(due), 0.011, -0.039).
feature_weight(linear, missing_word(early), 0.129, 0.008).
feature_weight(linear, missing_word(effect), -0.016, -0.035).
feature_weight(linear, missing_word(effective), 0.050, 0.000).
feature_weight(linear, missing_word(end), -0.041, 0.020).
feature_weight(linear, missing_word(english), 0.030, 0.018).
feature_weight(linear, missing_word(exclusively), 0.090, 0.015).
feature_weight(linear, missing_word(exist), 0.516, 0.013).
feature_weight(linear, missing_word(fail), -0.111, -0.014).
feature_weight(linear, missing_word(fall), 0.067, -0.122).
feature_weight(linear, missing_word(family), -0.138, 0.030).
feature_weight(linear, missing_word(father), -0.222, 0.098).
feature_weight(linear, missing_word(female), 0.107, -0.007).
feature_weight(linear, missing_word(few), 0.034, 0.004).
feature_weight(linear, missing_word(fight), 0.009, -0.016).
feature_weight(linear, missing_word(film), 0.127, 0.090).
feature_weight(linear, missing_word(find), -0.051, -0.039).
feature_weight(linear, missing_word(fire), -0.005, -0.076).
feature_weight(linear, missing_word(first), -0.053, 0.053).
feature_weight(linear, missing_word(follow), 0.086, 0.012).
feature_weight(linear, missing_word(football), -0.036, -0.004).
feature_weight(linear, missing_word(force), -0.203, 0.113).
feature_weight(linear, missing_word(form), 0.131, -0.018).
feature_weight(linear, missing_word(former), -0.065, -0.057).
feature_weight(linear, missing_word(french), -0.042, -0.047).
feature_weight(linear, missing_word(genre), 0.046, 0.020).
feature_weight(linear, missing_word(get), 0.058, 0.259).
feature_weight(linear, missing_word(give), 0.126, 0.003).
feature_weight(linear, missing_word(global), -0.018, -0.058).
feature_weight(linear, missing_word(go), 0.263, 0.142).
feature_weight(linear, missing_word(good), 0.051, 0.019).
feature_weight(linear, missing_word(government), -0.070, -0.102).
feature_weight(linear, missing_word(grow), 0.076, -0.031).
feature_weight(linear, missing_word(happen), 0.137, -0.018).
feature_weight(linear, missing_word(help), -0.036, -0.117).
feature_weight(linear, missing_word(high), -0.111, -0.037).
feature_weight(linear, missing_word(hit), -0.088, -0.071).
feature_weight(linear, missing_word(hold), 0.219, -0.139).
feature_weight(linear, missing_word(home), -0.097, 0.162).
feature_weight(linear, missing_word(human), -0.017, -0.020).
feature_weight(linear, missing_word(include), 0.011, 0.007).
feature_weight(linear, missing_word(increase), -0.147, -0.085).
feature_weight(linear, missing_word(industry), 0.068, -0.009).
feature_weight(linear, missing_word(instead), -0.033, -0.020).
feature_weight(linear, missing_word(involve), 0.260, 0.004).
feature_weight(linear, missing_word(join), -0.154, -0.126).
feature_weight(linear, missing_word(just), -0.038, 0.009).
feature_weight(linear, missing_word(kill), -0.128, -0.088).
feature_weight(linear, missing_word(know), -0.099, -0.001).
feature_weight(linear, missing_word(land), 0.093, -0.024).
feature_weight(linear, missing_word(language), 0.143, -0.011).
feature_weight(linear, missing_word(large), -0.259, -0.118).
feature_weight(linear, missing_word(last), -0.168, -0.160).
feature_weight(linear, missing_word(later), -0.020, 0.001).
feature_weight(linear, missing_word(lead), 0.093, 0.016).
feature_weight(linear, missing_word(leader), 0.086, -0.006).
feature_weight(linear, missing_word(leave), -0.200, 0.258).
feature_weight(linear, missing_word(less), 0.077, 0.178).
feature_weight(linear, missing_word(life), -0.205, 0.199).
feature_weight(linear, missing_word(light), 0.001, 0.006).
feature_weight(linear, missing_word(like), 0.074, 0.008).
feature_weight(linear, missing_word(live), -0.217, -0.398).
feature_weight(linear, missing_word(locate), -0.197, -0.136).
feature_weight(linear, missing_word(long), 0.011, 0.029).
feature_weight(linear, missing_word(lose), -0.252, 0.204).
feature_weight(linear, missing_word(main), 0.061, 0.010).
feature_weight(linear, missing_word(major), 0.017, -0.097).
feature_weight(linear, missing_word(make), 0.102, 0.299).
feature_weight(linear, missing_word(man), 0.003, 0.235).
feature_weight(linear, missing_word(many), 0.305, 0.004).
feature_weight(linear, missing_word(marry), -0.258, 0.235).
feature_weight(linear, missing_word(member), 0.421, -0.015).
feature_weight(linear, missing_word(military), -0.237, 0.003).
feature_weight(linear, missing_word(more), 0.088, 0.277).
feature_weight(linear, missing_word(most), -0.147, 0.037).
feature_weight(linear, missing_word(mother), 0.060, 0.009).
feature_weight(linear, missing_word(movie), 0.047, 0.038).
feature_weight(linear, missing_word(murder), 0.217, -0.111).
feature_weight(linear, missing_word(music), 0.026, 0.030).
feature_weight(linear, missing_word(name), 0.428, 0.191).
feature_weight(linear, missing_word(national), 0.166, -0.094).
feature_weight(linear, missing_word(network), 0.167, 0.043).
feature_weight(linear, missing_word(never), -0.054, 0.015).
feature_weight(linear, missing_word(new), -0.318, 0.214).
feature_weight(linear, missing_word(novel), 0.138, 0.024).
feature_weight(linear, missing_word(number), -0.060, -0.045).
feature_weight(linear, missing_word(official), -0.347, -0.021).
feature_weight(linear, missing_word(old), 0.059, -0.018).
feature_weight(linear, missing_word(only), 0.021, 0.018).
feature_weight(linear, missing_word(open), 0.069, 0.000).
feature_weight(linear, missing_word(order), -0.134, -0.056).
feature_weight(linear, missing_word(organisation), -0.030, 0.000).
feature_weight(linear, missing_word(other), -0.195, -0.010).
feature_weight(linear, missing_word(own), 0.104, -0.040).
feature_weight(linear, missing_word(part), 0.188, 0.034).
feature_weight(linear, missing_word(participate), 0.150, 0.189).
feature_weight(linear, missing_word(party), 0.039, -0.071).
feature_weight(linear, missing_word(pass), 0.045, 0.016).
feature_weight(linear, missing_word(people), 0.015, -0.106).
feature_weight(linear, missing_word(place), 0.363, 0.062).
feature_weight(linear, missing_word(plan), -0.014, 0.134).
feature_weight(linear, missing_word(play), 0.272, 0.068).
feature_weight(linear, missing_word(player), 0.039, 0.003).
feature_weight(linear, missing_word(political), -0.056, -0.156).
feature_weight(linear, missing_word(politician), 0.160, 0.020).
feature_weight(linear, missing_word(poorly), 0.031, 0.003).
feature_weight(linear, missing_word(popular), 0.046, 0.008).
feature_weight(linear, missing_word(power), 0.070, 0.009).
feature_weight(linear, missing_word(prevent), -0.296, 0.022).
feature_weight(linear, missing_word(problem), -0.338, -0.212).
feature_weight(linear, missing_word(produce), -0.033, 0.137).
feature_weight(linear, missing_word(property), 0.193, 0.000).
feature_weight(linear, missing_word(protect), 0.250, 0.007).
feature_weight(linear, missing_word(raise), -0.012, 0.006).
feature_weight(linear, missing_word(real), 0.131, 0.045).
feature_weight(linear, missing_word(receive), -0.132, 0.008).
feature_weight(linear, missing_word(record), 0.135, -0.060).
feature_weight(linear, missing_word(release), -0.113, 0.126).
feature_weight(linear, missing_word(remain), 0.025, -0.088).
feature_weight(linear, missing_word(return), -0.098, -0.044).
feature_weight(linear, missing_word(right), -0.112, -0.020).
feature_weight(linear, missing_word(rise), 0.118, -0.012).
feature_weight(linear, missing_word(risk), 0.188, 0.000).
feature_weight(linear, missing_word(role), 0.165, 0.026).
feature_weight(linear, missing_word(root), 0.006, 0.020).
feature_weight(linear, missing_word(run), 0.103, 0.213).
feature_weight(linear, missing_word(same), 0.097, 0.011).
feature_weight(linear, missing_word(say), -0.145, 0.000).
feature_weight(linear, missing_word(second), -0.273, 0.143).
feature_weight(linear, missing_word(see), 0.106, -0.029).
feature_weight(linear, missing_word(sell), 0.149, -0.004).
feature_weight(linear, missing_word(series), 0.022, 0.016).
feature_weight(linear, missing_word(serve), 0.019, -0.012).
feature_weight(linear, missing_word(set), -0.050, 0.100).
feature_weight(linear, missing_word(several), -0.098, -0.045).
feature_weight(linear, missing_word(share), 0.035, -0.017).
feature_weight(linear, missing_word(shoot), -0.220, 0.294).
feature_weight(linear, missing_word(show), 0.057, 0.011).
feature_weight(linear, missing_word(sign), -0.023, -0.067).
feature_weight(linear, missing_word(singer), -0.005, -0.005).
feature_weight(linear, missing_word(size), 0.070, 0.018).
feature_weight(linear, missing_word(small), -0.027, 0.005).
feature_weight(linear, missing_word(source), 0.050, 0.003).
feature_weight(linear, missing_word(spend), 0.022, 0.015).
feature_weight(linear, missing_word(star), 0.108, 0.003).
feature_weight(linear, missing_word(start), -0.138, 0.127).
feature_weight(linear, missing_word(state), -0.018, -0.009).
feature_weight(linear, missing_word(stay), -0.094, 0.108).
feature_weight(linear, missing_word(story), 0.031, 0.004).
feature_weight(linear, missing_word(study), -0.072, -0.019).
feature_weight(linear, missing_word(such), 0.059, -0.025).
feature_weight(linear, missing_word(support), -0.029, 0.347).
feature_weight(linear, missing_word(take), 0.030, 0.136).
feature_weight(linear, missing_word(team), 0.335, -0.023).
feature_weight(linear, missing_word(television), 0.012, 0.037).
feature_weight(linear, missing_word(think), 0.139, 0.006).
feature_weight(linear, missing_word(third), -0.027, -0.032).
feature_weight(linear, missing_word(threaten), -0.159, -0.083).
feature_weight(linear, missing_word(time), 0.107, 0.004).
feature_weight(linear, missing_word(title), -0.032, 0.011).
feature_weight(linear, missing_word(together), -0.016, 0.019).
feature_weight(linear, missing_word(top), 0.061, 0.008).
feature_weight(linear, missing_word(try), 0.157, 0.016).
feature_weight(linear, missing_word(use), 0.285, -0.171).
feature_weight(linear, missing_word(visit), -0.105, 0.169).
feature_weight(linear, missing_word(want), -0.067, -0.463).
feature_weight(linear, missing_word(war), -0.031, -0.013).
feature_weight(linear, missing_word(water), 0.067, 0.057).
feature_weight(linear, missing_word(well), 0.168, 0.015).
feature_weight(linear, missing_word(wife), 0.080, -0.065).
feature_weight(linear, missing_word(win), 0.037, -0.090).
feature_weight(linear, missing_word(woman), 0.043, -0.063).
feature_weight(linear, missing_word(work), 0.033, 0.377).
feature_weight(linear, missing_word(world), -0.048, -0.049).
feature_weight(linear, missing_word(write), 0.266, 0.021).
feature_weight(linear, missing_word(year), -0.104, -0.034).
feature_weight(linear, missing_word(yet), 0.004, 0.007).
feature_weight(linear, missing_word(young), -0.015, -0.118).
feature_weight(linear, negation_unmatched, 0.172, 0.011).
feature_weight(linear, neighbours(adjacent), -0.377, -0.327).
feature_weight(linear, neighbours(far), -0.163, -0.094).
feature_weight(linear, neighbours(reversed), -0.135, 0.277).
feature_weight(linear, one_sentence, 0.189, 0.224).
feature_weight(linear, only_in_hypothesis(denial), -0.101, 0.289).
feature_weight(linear, only_in_hypothesis(future), 0.085, 0.020).
feature_weight(linear, only_in_hypothesis(hedge), 0.085, -0.217).
feature_weight(linear, only_in_hypothesis(limit), 0.233, 0.056).
feature_weight(linear, only_in_hypothesis(universal), 0.069, 0.201).
feature_weight(linear, opposite_word, -0.483, 0.130).
feature_weight(linear, other_polarity, -0.161, 0.365).
feature_weight(linear, replaced(modifier), -0.017, -0.138).
feature_weight(linear, replaced(name), 0.037, 0.180).
feature_weight(linear, replaced(noun), 0.247, 0.175).
feature_weight(linear, replaced(number), -0.180, 0.156).
feature_weight(linear, replaced(time), -0.305, -0.132).
feature_weight(linear, replaced(verb), -0.151, 0.375).
feature_weight(linear, slot(agent,empty), -0.123, -0.100).
feature_weight(linear, slot(agent,inside), -0.048, -0.138).
feature_weight(linear, slot(agent,other), -0.297, -0.180).
feature_weight(linear, slot(agent,pronoun), 0.082, -0.174).
feature_weight(linear, slot(agent,same), -0.089, 0.136).
feature_weight(linear, slot(bearer,empty), 0.329, -0.131).
feature_weight(linear, slot(bearer,other), -0.231, 0.082).
feature_weight(linear, slot(bearer,pronoun), 0.108, -0.082).
feature_weight(linear, slot(bearer,same), -0.193, 0.108).
feature_weight(linear, slot(modifier,empty), 0.021, -0.462).
feature_weight(linear, slot(modifier,inside), 0.058, -0.067).
feature_weight(linear, slot(modifier,other), -0.071, 0.417).
feature_weight(linear, slot(modifier,same), 0.155, 0.174).
feature_weight(linear, slot(name,empty), -0.090, 0.157).
feature_weight(linear, slot(name,other), -0.091, -0.163).
feature_weight(linear, slot(name,same), -0.221, 0.011).
feature_weight(linear, slot(patient,empty), -0.012, -0.167).
feature_weight(linear, slot(patient,inside), 0.010, 0.294).
feature_weight(linear, slot(patient,other), 0.088, 0.477).
feature_weight(linear, slot(patient,pronoun), -0.024, -0.261).
feature_weight(linear, slot(patient,same), 0.031, -0.239).
feature_weight(linear, slot(preposition,empty), 0.098, -0.064).
feature_weight(linear, slot(preposition,inside), -0.404, 0.111).
feature_weight(linear, slot(preposition,other), -0.340, -0.185).
feature_weight(linear, slot(preposition,pronoun), 0.023, 0.000).
feature_weight(linear, slot(preposition,same), 0.099, -0.069).
feature_weight(linear, some_edge(apart), -0.368, -0.022).
feature_weight(linear, some_edge(far), -0.133, 0.155).
feature_weight(linear, some_edge(swapped), -0.220, 0.060).
feature_weight(linear, text_length, 0.320, 0.240).
feature_weight(linear, text_mode(doubted), -0.035, -0.152).
feature_weight(linear, text_mode(fact), 0.081, 0.231).
feature_weight(linear, text_mode(future), 0.247, 0.046).
feature_weight(linear, text_mode(unclear), 0.065, -0.132).
feature_weight(linear, widest_jump, -0.067, 0.133).
feature_weight(linear, window(12), -0.308, -0.237).
feature_weight(linear, window(25), 0.336, 0.263).
feature_weight(linear, window(5), -0.108, -0.449).

module_confidence(neural, 0.883).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, bias, -0.360, -0.540).
feature_weight(neural, details_follow, 0.242, -0.198).
feature_weight(neural, leaning(contradiction), 0.016, 0.558).
feature_weight(neural, leaning(entailment), 0.805, 0.020).
feature_weight(neural, network(contradiction), -0.018, 0.404).
feature_weight(neural, network(entailment), 0.424, 0.056).
