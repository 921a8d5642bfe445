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
finding_confidence(assumed(entailment,dated_by), 0.990).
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
finding_confidence(assumed(entailment,names_the_event), 0.990).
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
finding_confidence(assumed(entailment,one_stretch), 0.990).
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
finding_confidence(assumed(entailment,taken_as), 0.990).
finding_confidence(assumed(entailment,the_rest), 0.989).
finding_confidence(assumed(entailment,told_in_the_present), 0.991).
finding_confidence(assumed(entailment,took_place), 0.987).
finding_confidence(assumed(entailment,true_report), 0.999).
finding_confidence(assumed(entailment,unnamed_subject), 0.955).
finding_confidence(assumed(entailment,went_on), 0.988).
finding_confidence(assumed(entailment,whole_and_apart), 0.990).
finding_confidence(assumed(entailment,whole_count), 0.994).
finding_confidence(assumed(entailment,without_exception), 0.993).
finding_confidence(cautioned(unknown), 0.841).
finding_confidence(cautioned(unknown,agent), 0.853).
finding_confidence(cautioned(unknown,attachment), 0.811).
finding_confidence(cautioned(unknown,bound), 0.691).
finding_confidence(cautioned(unknown,condition), 0.869).
finding_confidence(cautioned(unknown,context), 0.777).
finding_confidence(cautioned(unknown,denial), 0.838).
finding_confidence(cautioned(unknown,doer), 0.837).
finding_confidence(cautioned(unknown,jointly), 0.928).
finding_confidence(cautioned(unknown,measure), 0.879).
finding_confidence(cautioned(unknown,occasion), 0.894).
finding_confidence(cautioned(unknown,opposite), 0.878).
finding_confidence(cautioned(unknown,pace), 0.916).
finding_confidence(cautioned(unknown,pairing), 0.685).
finding_confidence(cautioned(unknown,rate), 0.853).
finding_confidence(cautioned(unknown,repeats), 0.917).
finding_confidence(cautioned(unknown,role), 0.864).
finding_confidence(cautioned(unknown,scope), 0.732).
finding_confidence(cautioned(unknown,some), 0.918).
finding_confidence(cautioned(unknown,tie), 0.894).
finding_confidence(cautioned(unknown,undated), 0.877).
finding_confidence(cautioned(unknown,unranked), 0.886).
finding_confidence(cautioned(unknown,untold), 0.878).
finding_confidence(cautioned(unknown,widening), 0.870).
finding_confidence(factuality(attempted), 0.324).
finding_confidence(factuality(conditional), 0.427).
finding_confidence(factuality(fictional), 0.483).
finding_confidence(factuality(obliged), 0.567).
finding_confidence(factuality(planned), 0.371).
finding_confidence(factuality(possible), 0.477).
finding_confidence(factuality(questioned), 0.482).
finding_confidence(factuality(unclear), 0.373).
finding_confidence(inconsistent, 0.170).
finding_confidence(limit, 0.150).
finding_confidence(mismatch(number), 0.441).
finding_confidence(mismatch(place), 0.586).
finding_confidence(mismatch(time), 0.493).
finding_confidence(missing(name), 0.697).
finding_confidence(missing(number), 0.460).
finding_confidence(missing(time), 0.503).
finding_confidence(modifier, 0.248).
finding_confidence(polarity, 0.390).
finding_confidence(predicate, 0.374).
finding_confidence(proved(contradiction), 0.985).
finding_confidence(proved(contradiction,applied), 0.990).
finding_confidence(proved(contradiction,direct), 0.985).
finding_confidence(proved(contradiction,recast), 0.993).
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
finding_confidence(role, 0.360).
finding_confidence(swapped(contradiction), 0.810).
finding_confidence(swapped(contradiction,comparison), 0.905).
finding_confidence(swapped(contradiction,converse), 0.864).
finding_confidence(swapped(contradiction,deadline), 0.793).
finding_confidence(swapped(contradiction,order), 0.864).
finding_confidence(swapped(contradiction,place), 0.866).
finding_confidence(swapped(contradiction,quantity), 0.805).
finding_confidence(swapped(contradiction,threshold), 0.813).
finding_confidence(swapped(contradiction,time), 0.771).
finding_confidence(swapped(entailment), 0.845).
finding_confidence(swapped(entailment,chain), 0.890).
finding_confidence(swapped(entailment,comparison), 0.862).
finding_confidence(swapped(entailment,deadline), 0.804).
finding_confidence(swapped(entailment,order), 0.905).
finding_confidence(swapped(entailment,threshold), 0.818).
finding_confidence(swapped(unknown), 0.847).
finding_confidence(swapped(unknown,chain), 0.955).
finding_confidence(swapped(unknown,class), 0.842).
finding_confidence(swapped(unknown,condition), 0.840).
finding_confidence(swapped(unknown,converse), 0.820).
finding_confidence(swapped(unknown,deadline), 0.932).
finding_confidence(swapped(unknown,mirror), 0.714).
finding_confidence(swapped(unknown,order), 0.877).
finding_confidence(swapped(unknown,range), 0.892).
finding_confidence(swapped(unknown,repeats), 0.711).
finding_confidence(swapped(unknown,widening), 0.785).
finding_confidence(tense, 0.373).
finding_confidence(time(absent), 0.329).
finding_confidence(time(other), 0.672).
finding_confidence(unsafe, 0.750).

module_confidence(linear, 0.657).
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
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.403, 0.217).
feature_weight(linear, argument_distance(predicate_missing), -0.169, 0.277).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.184, 0.452).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.084, 0.184).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.104, 0.144).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.115, -0.097).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.665, -0.030).
feature_weight(linear, arguments(across_verbs,predicate_missing), 0.030, -0.022).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.122, -0.256).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.066, 0.150).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.324, -0.059).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.146, 0.131).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.385, 0.086).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.534, -0.445).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.114, 0.385).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.319, -0.566).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.131, 0.039).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.231, -0.323).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.009, -0.067).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.008, -0.032).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.149, 0.159).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.197, -0.067).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.249, 0.452).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.030, -0.001).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.123, -0.387).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.045, -0.333).
feature_weight(linear, bare_denial, -0.431, 0.382).
feature_weight(linear, bias, 0.455, -0.706).
feature_weight(linear, completeness, 0.093, 0.048).
feature_weight(linear, denial_in_text, -0.388, 0.615).
feature_weight(linear, edges(apart), -0.084, -0.355).
feature_weight(linear, edges(direct), 0.425, 0.109).
feature_weight(linear, edges(far), 0.166, -0.224).
feature_weight(linear, edges(near), 0.136, 0.238).
feature_weight(linear, edges(same), -0.075, -0.225).
feature_weight(linear, edges(swapped), -0.080, -0.017).
feature_weight(linear, gap(addition), 0.278, -0.298).
feature_weight(linear, gap(changed), -1.100, 0.366).
feature_weight(linear, gap(factuality(conditional)), -0.214, -0.077).
feature_weight(linear, gap(factuality(obliged)), -0.137, -0.004).
feature_weight(linear, gap(factuality(planned)), 0.272, -0.015).
feature_weight(linear, gap(factuality(possible)), -0.022, 0.040).
feature_weight(linear, gap(factuality(unclear)), -0.243, -0.105).
feature_weight(linear, gap(mismatch(number)), -0.565, -0.001).
feature_weight(linear, gap(mismatch(place)), -0.241, 0.142).
feature_weight(linear, gap(mismatch(time)), -0.306, 0.149).
feature_weight(linear, gap(missing(name)), -0.573, -0.196).
feature_weight(linear, gap(missing(number)), -0.559, 0.374).
feature_weight(linear, gap(missing(time)), -0.604, -0.375).
feature_weight(linear, gap(modifier), 0.232, 0.006).
feature_weight(linear, gap(polarity), -0.580, -0.118).
feature_weight(linear, gap(predicate), 0.103, -0.235).
feature_weight(linear, gap(role), 0.246, 0.154).
feature_weight(linear, gap(tense), -0.086, 0.012).
feature_weight(linear, gap(time(absent)), -0.092, -0.387).
feature_weight(linear, gap(time(other)), -0.463, -0.308).
feature_weight(linear, hypothesis_is(copular), -0.242, -0.039).
feature_weight(linear, hypothesis_is(passive), 0.151, -0.146).
feature_weight(linear, hypothesis_length, 0.975, 0.725).
feature_weight(linear, matched(meaning), 0.552, 0.110).
feature_weight(linear, matched(number), -0.055, 0.074).
feature_weight(linear, matched(reference), 0.113, 0.071).
feature_weight(linear, matched(same), 0.070, 0.345).
feature_weight(linear, matched(spelling), 0.641, -0.021).
feature_weight(linear, matched(time), 0.081, 0.111).
feature_weight(linear, missing(modifier), -0.452, -0.250).
feature_weight(linear, missing(name), -0.548, -0.315).
feature_weight(linear, missing(noun), -0.360, -0.348).
feature_weight(linear, missing(number), -0.528, -0.319).
feature_weight(linear, missing(object), -0.293, -0.107).
feature_weight(linear, missing(predicate), -0.292, -0.150).
feature_weight(linear, missing(subject), -0.005, -0.438).
feature_weight(linear, missing(time), -0.134, 0.041).
feature_weight(linear, missing(verb), -0.083, -0.107).
feature_weight(linear, missing(whole_name), -0.477, -0.203).
feature_weight(linear, missing_word('%'), 0.090, 0.005).
feature_weight(linear, missing_word(about), 0.308, 0.008).
feature_weight(linear, missing_word(accident), 0.057, -0.071).
feature_weight(linear, missing_word(accord), 0.539, 0.004).
feature_weight(linear, missing_word(accuse), 0.283, 0.097).
feature_weight(linear, missing_word(act), 0.005, 0.027).
feature_weight(linear, missing_word(actor), 0.076, 0.030).
feature_weight(linear, missing_word(actress), -0.196, -0.148).
feature_weight(linear, missing_word(affect), -0.108, -0.104).
feature_weight(linear, missing_word(age), -0.119, -0.058).
feature_weight(linear, missing_word(allow), -0.230, 0.304).
feature_weight(linear, missing_word(american), 0.148, 0.173).
feature_weight(linear, missing_word(arrest), -0.070, 0.029).
feature_weight(linear, missing_word(as), -0.026, 0.000).
feature_weight(linear, missing_word(attack), -0.006, -0.128).
feature_weight(linear, missing_word(attend), -0.082, -0.186).
feature_weight(linear, missing_word(author), 0.164, -0.011).
feature_weight(linear, missing_word(away), 0.009, 0.011).
feature_weight(linear, missing_word(back), -0.147, 0.015).
feature_weight(linear, missing_word(base), -0.014, 0.064).
feature_weight(linear, missing_word(baseball), 0.059, 0.017).
feature_weight(linear, missing_word(bear), -0.779, -0.392).
feature_weight(linear, missing_word(become), 0.445, 0.087).
feature_weight(linear, missing_word(begin), 0.135, -0.052).
feature_weight(linear, missing_word(belong), -0.117, -0.067).
feature_weight(linear, missing_word(benefit), 0.096, 0.000).
feature_weight(linear, missing_word(book), 0.111, -0.009).
feature_weight(linear, missing_word(break), -0.161, 0.105).
feature_weight(linear, missing_word(bring), -0.097, -0.074).
feature_weight(linear, missing_word(build), -0.187, -0.097).
feature_weight(linear, missing_word(business), 0.227, 0.001).
feature_weight(linear, missing_word(call), 0.359, -0.142).
feature_weight(linear, missing_word(capital), -0.091, 0.006).
feature_weight(linear, missing_word(career), 0.079, 0.022).
feature_weight(linear, missing_word(case), -0.065, -0.046).
feature_weight(linear, missing_word(cause), 0.193, 0.142).
feature_weight(linear, missing_word(change), 0.269, -0.007).
feature_weight(linear, missing_word(character), 0.114, 0.010).
feature_weight(linear, missing_word(citizen), -0.163, 0.078).
feature_weight(linear, missing_word(city), 0.392, 0.016).
feature_weight(linear, missing_word(come), 0.195, 0.010).
feature_weight(linear, missing_word(comedy), 0.086, 0.027).
feature_weight(linear, missing_word(common), -0.077, -0.102).
feature_weight(linear, missing_word(community), -0.013, -0.155).
feature_weight(linear, missing_word(company), -0.089, 0.009).
feature_weight(linear, missing_word(consider), 0.028, 0.009).
feature_weight(linear, missing_word(contain), -0.091, 0.004).
feature_weight(linear, missing_word(control), 0.018, 0.002).
feature_weight(linear, missing_word(cost), -0.166, 0.123).
feature_weight(linear, missing_word(country), -0.380, -0.066).
feature_weight(linear, missing_word(create), 0.060, -0.209).
feature_weight(linear, missing_word(crime), 0.115, 0.003).
feature_weight(linear, missing_word(daughter), -0.159, -0.044).
feature_weight(linear, missing_word(death), -0.147, -0.019).
feature_weight(linear, missing_word(develop), 0.299, -0.034).
feature_weight(linear, missing_word(die), -0.265, 0.009).
feature_weight(linear, missing_word(different), 0.101, 0.006).
feature_weight(linear, missing_word(director), 0.250, -0.070).
feature_weight(linear, missing_word(discover), 0.121, -0.084).
feature_weight(linear, missing_word(dispute), 0.409, -0.143).
feature_weight(linear, missing_word(drug), 0.131, -0.082).
feature_weight(linear, missing_word(due), 0.015, -0.048).
feature_weight(linear, missing_word(early), 0.182, 0.010).
feature_weight(linear, missing_word(effect), -0.021, -0.042).
feature_weight(linear, missing_word(effective), 0.064, 0.000).
feature_weight(linear, missing_word(end), -0.057, 0.024).
feature_weight(linear, missing_word(english), 0.042, 0.022).
feature_weight(linear, missing_word(exclusively), 0.126, 0.018).
feature_weight(linear, missing_word(exist), 0.719, 0.016).
feature_weight(linear, missing_word(fail), -0.156, -0.017).
feature_weight(linear, missing_word(fall), 0.094, -0.148).
feature_weight(linear, missing_word(family), -0.196, 0.036).
feature_weight(linear, missing_word(father), -0.313, 0.119).
feature_weight(linear, missing_word(female), 0.149, -0.008).
feature_weight(linear, missing_word(few), 0.049, 0.004).
feature_weight(linear, missing_word(fight), 0.013, -0.020).
feature_weight(linear, missing_word(film), 0.179, 0.110).
feature_weight(linear, missing_word(find), -0.068, -0.046).
feature_weight(linear, missing_word(fire), -0.007, -0.093).
feature_weight(linear, missing_word(first), -0.074, 0.064).
feature_weight(linear, missing_word(follow), 0.121, 0.015).
feature_weight(linear, missing_word(football), -0.051, -0.005).
feature_weight(linear, missing_word(force), -0.284, 0.137).
feature_weight(linear, missing_word(form), 0.184, -0.021).
feature_weight(linear, missing_word(former), -0.092, -0.070).
feature_weight(linear, missing_word(french), -0.056, -0.055).
feature_weight(linear, missing_word(genre), 0.065, 0.024).
feature_weight(linear, missing_word(get), 0.081, 0.314).
feature_weight(linear, missing_word(give), 0.177, 0.003).
feature_weight(linear, missing_word(global), -0.026, -0.071).
feature_weight(linear, missing_word(go), 0.363, 0.174).
feature_weight(linear, missing_word(good), 0.070, 0.023).
feature_weight(linear, missing_word(government), -0.100, -0.125).
feature_weight(linear, missing_word(grow), 0.106, -0.038).
feature_weight(linear, missing_word(happen), 0.193, -0.022).
feature_weight(linear, missing_word(help), -0.052, -0.143).
feature_weight(linear, missing_word(high), -0.155, -0.044).
feature_weight(linear, missing_word(hit), -0.122, -0.086).
feature_weight(linear, missing_word(hold), 0.302, -0.171).
feature_weight(linear, missing_word(home), -0.136, 0.198).
feature_weight(linear, missing_word(human), -0.025, -0.025).
feature_weight(linear, missing_word(include), 0.017, 0.009).
feature_weight(linear, missing_word(increase), -0.204, -0.104).
feature_weight(linear, missing_word(industry), 0.096, -0.011).
feature_weight(linear, missing_word(instead), -0.047, -0.025).
feature_weight(linear, missing_word(involve), 0.365, 0.005).
feature_weight(linear, missing_word(join), -0.218, -0.154).
feature_weight(linear, missing_word(just), -0.052, 0.010).
feature_weight(linear, missing_word(kill), -0.180, -0.107).
feature_weight(linear, missing_word(know), -0.135, -0.001).
feature_weight(linear, missing_word(land), 0.132, -0.030).
feature_weight(linear, missing_word(language), 0.203, -0.013).
feature_weight(linear, missing_word(large), -0.361, -0.146).
feature_weight(linear, missing_word(last), -0.235, -0.196).
feature_weight(linear, missing_word(later), -0.029, 0.002).
feature_weight(linear, missing_word(lead), 0.131, 0.020).
feature_weight(linear, missing_word(leader), 0.123, -0.007).
feature_weight(linear, missing_word(leave), -0.279, 0.314).
feature_weight(linear, missing_word(less), 0.106, 0.216).
feature_weight(linear, missing_word(life), -0.283, 0.241).
feature_weight(linear, missing_word(light), -0.000, 0.008).
feature_weight(linear, missing_word(like), 0.106, 0.009).
feature_weight(linear, missing_word(live), -0.299, -0.484).
feature_weight(linear, missing_word(locate), -0.275, -0.165).
feature_weight(linear, missing_word(long), 0.016, 0.035).
feature_weight(linear, missing_word(lose), -0.350, 0.249).
feature_weight(linear, missing_word(main), 0.085, 0.012).
feature_weight(linear, missing_word(major), 0.020, -0.118).
feature_weight(linear, missing_word(make), 0.141, 0.363).
feature_weight(linear, missing_word(man), 0.003, 0.285).
feature_weight(linear, missing_word(many), 0.421, 0.005).
feature_weight(linear, missing_word(marry), -0.358, 0.288).
feature_weight(linear, missing_word(member), 0.586, -0.017).
feature_weight(linear, missing_word(military), -0.334, 0.004).
feature_weight(linear, missing_word(more), 0.122, 0.339).
feature_weight(linear, missing_word(most), -0.201, 0.045).
feature_weight(linear, missing_word(mother), 0.086, 0.011).
feature_weight(linear, missing_word(movie), 0.066, 0.047).
feature_weight(linear, missing_word(murder), 0.304, -0.137).
feature_weight(linear, missing_word(music), 0.037, 0.037).
feature_weight(linear, missing_word(name), 0.592, 0.234).
feature_weight(linear, missing_word(national), 0.233, -0.114).
feature_weight(linear, missing_word(network), 0.233, 0.052).
feature_weight(linear, missing_word(never), -0.076, 0.018).
feature_weight(linear, missing_word(new), -0.441, 0.260).
feature_weight(linear, missing_word(novel), 0.196, 0.029).
feature_weight(linear, missing_word(number), -0.084, -0.055).
feature_weight(linear, missing_word(official), -0.480, -0.026).
feature_weight(linear, missing_word(old), 0.083, -0.022).
feature_weight(linear, missing_word(only), 0.026, 0.023).
feature_weight(linear, missing_word(open), 0.098, 0.000).
feature_weight(linear, missing_word(order), -0.182, -0.068).
feature_weight(linear, missing_word(organisation), -0.041, 0.000).
feature_weight(linear, missing_word(other), -0.270, -0.013).
feature_weight(linear, missing_word(own), 0.146, -0.049).
feature_weight(linear, missing_word(part), 0.263, 0.041).
feature_weight(linear, missing_word(participate), 0.212, 0.230).
feature_weight(linear, missing_word(party), 0.058, -0.087).
feature_weight(linear, missing_word(pass), 0.064, 0.020).
feature_weight(linear, missing_word(people), 0.017, -0.129).
feature_weight(linear, missing_word(place), 0.506, 0.074).
feature_weight(linear, missing_word(plan), -0.018, 0.161).
feature_weight(linear, missing_word(play), 0.380, 0.083).
feature_weight(linear, missing_word(player), 0.056, 0.003).
feature_weight(linear, missing_word(political), -0.076, -0.191).
feature_weight(linear, missing_word(politician), 0.227, 0.024).
feature_weight(linear, missing_word(poorly), 0.042, 0.003).
feature_weight(linear, missing_word(popular), 0.066, 0.010).
feature_weight(linear, missing_word(power), 0.098, 0.012).
feature_weight(linear, missing_word(prevent), -0.408, 0.028).
feature_weight(linear, missing_word(problem), -0.471, -0.258).
feature_weight(linear, missing_word(produce), -0.045, 0.166).
feature_weight(linear, missing_word(property), 0.270, 0.000).
feature_weight(linear, missing_word(protect), 0.348, 0.009).
feature_weight(linear, missing_word(raise), -0.018, 0.008).
feature_weight(linear, missing_word(real), 0.186, 0.055).
feature_weight(linear, missing_word(receive), -0.186, 0.010).
feature_weight(linear, missing_word(record), 0.190, -0.073).
feature_weight(linear, missing_word(release), -0.153, 0.154).
feature_weight(linear, missing_word(remain), 0.036, -0.108).
feature_weight(linear, missing_word(return), -0.138, -0.054).
feature_weight(linear, missing_word(right), -0.157, -0.024).
feature_weight(linear, missing_word(rise), 0.165, -0.014).
feature_weight(linear, missing_word(risk), 0.265, 0.000).
feature_weight(linear, missing_word(role), 0.233, 0.032).
feature_weight(linear, missing_word(root), 0.008, 0.025).
feature_weight(linear, missing_word(run), 0.147, 0.260).
feature_weight(linear, missing_word(same), 0.138, 0.013).
feature_weight(linear, missing_word(say), -0.198, 0.000).
feature_weight(linear, missing_word(second), -0.385, 0.174).
feature_weight(linear, missing_word(see), 0.149, -0.036).
feature_weight(linear, missing_word(sell), 0.209, -0.005).
feature_weight(linear, missing_word(series), 0.031, 0.020).
feature_weight(linear, missing_word(serve), 0.027, -0.015).
feature_weight(linear, missing_word(set), -0.070, 0.122).
feature_weight(linear, missing_word(several), -0.137, -0.055).
feature_weight(linear, missing_word(share), 0.049, -0.021).
feature_weight(linear, missing_word(shoot), -0.307, 0.358).
feature_weight(linear, missing_word(show), 0.080, 0.013).
feature_weight(linear, missing_word(sign), -0.032, -0.084).
feature_weight(linear, missing_word(singer), -0.007, -0.006).
feature_weight(linear, missing_word(size), 0.099, 0.022).
feature_weight(linear, missing_word(small), -0.039, 0.005).
feature_weight(linear, missing_word(source), 0.071, 0.004).
feature_weight(linear, missing_word(spend), 0.030, 0.018).
feature_weight(linear, missing_word(star), 0.150, 0.004).
feature_weight(linear, missing_word(start), -0.193, 0.155).
feature_weight(linear, missing_word(state), -0.026, -0.011).
feature_weight(linear, missing_word(stay), -0.130, 0.132).
feature_weight(linear, missing_word(story), 0.044, 0.005).
feature_weight(linear, missing_word(study), -0.101, -0.024).
feature_weight(linear, missing_word(such), 0.084, -0.031).
feature_weight(linear, missing_word(support), -0.038, 0.425).
feature_weight(linear, missing_word(take), 0.043, 0.164).
feature_weight(linear, missing_word(team), 0.469, -0.028).
feature_weight(linear, missing_word(television), 0.017, 0.045).
feature_weight(linear, missing_word(think), 0.195, 0.007).
feature_weight(linear, missing_word(third), -0.039, -0.038).
feature_weight(linear, missing_word(threaten), -0.222, -0.101).
feature_weight(linear, missing_word(time), 0.153, 0.006).
feature_weight(linear, missing_word(title), -0.045, 0.014).
feature_weight(linear, missing_word(together), -0.023, 0.024).
feature_weight(linear, missing_word(top), 0.087, 0.010).
feature_weight(linear, missing_word(try), 0.222, 0.019).
feature_weight(linear, missing_word(use), 0.396, -0.209).
feature_weight(linear, missing_word(visit), -0.146, 0.204).
feature_weight(linear, missing_word(want), -0.089, -0.569).
feature_weight(linear, missing_word(war), -0.045, -0.015).
feature_weight(linear, missing_word(water), 0.096, 0.069).
feature_weight(linear, missing_word(well), 0.236, 0.018).
feature_weight(linear, missing_word(wife), 0.112, -0.078).
feature_weight(linear, missing_word(win), 0.053, -0.109).
feature_weight(linear, missing_word(woman), 0.059, -0.076).
feature_weight(linear, missing_word(work), 0.051, 0.460).
feature_weight(linear, missing_word(world), -0.062, -0.060).
feature_weight(linear, missing_word(write), 0.373, 0.025).
feature_weight(linear, missing_word(year), -0.145, -0.042).
feature_weight(linear, missing_word(yet), 0.003, 0.009).
feature_weight(linear, missing_word(young), -0.018, -0.143).
feature_weight(linear, negation_unmatched, 0.238, 0.015).
feature_weight(linear, neighbours(adjacent), -0.509, -0.406).
feature_weight(linear, neighbours(far), -0.235, -0.113).
feature_weight(linear, neighbours(reversed), -0.192, 0.341).
feature_weight(linear, one_sentence, 0.255, 0.285).
feature_weight(linear, only_in_hypothesis(denial), -0.134, 0.352).
feature_weight(linear, only_in_hypothesis(future), 0.128, 0.023).
feature_weight(linear, only_in_hypothesis(hedge), 0.108, -0.266).
feature_weight(linear, only_in_hypothesis(limit), 0.325, 0.069).
feature_weight(linear, only_in_hypothesis(universal), 0.095, 0.248).
feature_weight(linear, opposite_word, -0.667, 0.156).
feature_weight(linear, other_polarity, -0.224, 0.441).
feature_weight(linear, replaced(modifier), -0.017, -0.166).
feature_weight(linear, replaced(name), 0.055, 0.224).
feature_weight(linear, replaced(noun), 0.356, 0.215).
feature_weight(linear, replaced(number), -0.250, 0.196).
feature_weight(linear, replaced(time), -0.424, -0.167).
feature_weight(linear, replaced(verb), -0.215, 0.458).
feature_weight(linear, slot(agent,empty), -0.160, -0.119).
feature_weight(linear, slot(agent,inside), -0.057, -0.166).
feature_weight(linear, slot(agent,other), -0.436, -0.195).
feature_weight(linear, slot(agent,pronoun), 0.113, -0.213).
feature_weight(linear, slot(agent,same), -0.115, 0.162).
feature_weight(linear, slot(bearer,empty), 0.456, -0.154).
feature_weight(linear, slot(bearer,other), -0.322, 0.099).
feature_weight(linear, slot(bearer,pronoun), 0.145, -0.098).
feature_weight(linear, slot(bearer,same), -0.279, 0.128).
feature_weight(linear, slot(modifier,empty), 0.034, -0.562).
feature_weight(linear, slot(modifier,inside), 0.082, -0.084).
feature_weight(linear, slot(modifier,other), -0.104, 0.510).
feature_weight(linear, slot(modifier,same), 0.210, 0.200).
feature_weight(linear, slot(name,empty), -0.127, 0.194).
feature_weight(linear, slot(name,other), -0.127, -0.196).
feature_weight(linear, slot(name,same), -0.320, 0.017).
feature_weight(linear, slot(patient,empty), -0.030, -0.202).
feature_weight(linear, slot(patient,inside), 0.024, 0.362).
feature_weight(linear, slot(patient,other), 0.114, 0.614).
feature_weight(linear, slot(patient,pronoun), -0.031, -0.326).
feature_weight(linear, slot(patient,same), 0.055, -0.292).
feature_weight(linear, slot(preposition,empty), 0.139, -0.076).
feature_weight(linear, slot(preposition,inside), -0.565, 0.136).
feature_weight(linear, slot(preposition,other), -0.482, -0.229).
feature_weight(linear, slot(preposition,pronoun), 0.031, 0.000).
feature_weight(linear, slot(preposition,same), 0.127, -0.066).
feature_weight(linear, some_edge(apart), -0.513, -0.035).
feature_weight(linear, some_edge(far), -0.186, 0.164).
feature_weight(linear, some_edge(swapped), -0.349, 0.128).
feature_weight(linear, text_length, 0.446, 0.293).
feature_weight(linear, text_mode(doubted), -0.081, -0.189).
feature_weight(linear, text_mode(fact), 0.112, 0.284).
feature_weight(linear, text_mode(future), 0.393, 0.060).
feature_weight(linear, text_mode(unclear), 0.087, -0.156).
feature_weight(linear, widest_jump, -0.078, 0.159).
feature_weight(linear, window(12), -0.451, -0.280).
feature_weight(linear, window(25), 0.477, 0.325).
feature_weight(linear, window(5), -0.139, -0.561).

module_confidence(neural, 0.879).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, bias, -0.344, -0.529).
feature_weight(neural, details_follow, 0.225, -0.230).
feature_weight(neural, leaning(contradiction), 0.002, 0.533).
feature_weight(neural, leaning(entailment), 0.800, 0.000).
feature_weight(neural, network(contradiction), -0.001, 0.382).
feature_weight(neural, network(entailment), 0.446, 0.077).
