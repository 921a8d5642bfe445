% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.387).
finding_confidence(assumed(contradiction), 0.997).
finding_confidence(assumed(contradiction,among_the_others), 0.998).
finding_confidence(assumed(contradiction,among_them), 0.997).
finding_confidence(assumed(contradiction,decided_once), 0.997).
finding_confidence(assumed(contradiction,limited_to), 0.997).
finding_confidence(assumed(contradiction,measured_against), 0.997).
finding_confidence(assumed(contradiction,names_them_all), 0.998).
finding_confidence(assumed(contradiction,no_more_often), 0.997).
finding_confidence(assumed(contradiction,not_done_back), 0.998).
finding_confidence(assumed(contradiction,of_that_incident), 0.997).
finding_confidence(assumed(contradiction,one_address), 0.998).
finding_confidence(assumed(contradiction,one_bearer), 0.997).
finding_confidence(assumed(contradiction,one_course), 0.998).
finding_confidence(assumed(contradiction,one_cycle), 0.997).
finding_confidence(assumed(contradiction,one_kinship), 0.997).
finding_confidence(assumed(contradiction,one_ranking), 0.997).
finding_confidence(assumed(contradiction,one_schedule), 0.997).
finding_confidence(assumed(contradiction,one_site), 0.997).
finding_confidence(assumed(contradiction,one_winner), 0.997).
finding_confidence(assumed(contradiction,own_account), 0.997).
finding_confidence(assumed(contradiction,refers_to), 0.998).
finding_confidence(assumed(contradiction,same_comparison), 0.997).
finding_confidence(assumed(contradiction,same_event), 1.000).
finding_confidence(assumed(contradiction,same_figure), 0.999).
finding_confidence(assumed(contradiction,several), 1.000).
finding_confidence(assumed(contradiction,sound_test), 0.997).
finding_confidence(assumed(contradiction,true_report), 0.998).
finding_confidence(assumed(contradiction,unnamed_subject), 0.979).
finding_confidence(assumed(contradiction,whole_group), 0.997).
finding_confidence(assumed(contradiction,whole_time), 0.999).
finding_confidence(assumed(entailment), 0.981).
finding_confidence(assumed(entailment,acted_for), 0.985).
finding_confidence(assumed(entailment,all_the_parts), 0.986).
finding_confidence(assumed(entailment,among_the_others), 0.984).
finding_confidence(assumed(entailment,among_them), 0.984).
finding_confidence(assumed(entailment,applies_to), 0.984).
finding_confidence(assumed(entailment,bearer_meant), 0.988).
finding_confidence(assumed(entailment,counted_as), 0.806).
finding_confidence(assumed(entailment,counted_from_now), 0.994).
finding_confidence(assumed(entailment,counts_from), 0.985).
finding_confidence(assumed(entailment,dated_by), 0.986).
finding_confidence(assumed(entailment,dated_by_release), 0.982).
finding_confidence(assumed(entailment,decided_once), 0.984).
finding_confidence(assumed(entailment,died_of), 0.983).
finding_confidence(assumed(entailment,employed_by), 0.985).
finding_confidence(assumed(entailment,falls_under), 0.984).
finding_confidence(assumed(entailment,happened_then), 0.982).
finding_confidence(assumed(entailment,is_named), 0.984).
finding_confidence(assumed(entailment,measured_against), 0.986).
finding_confidence(assumed(entailment,member_of), 0.985).
finding_confidence(assumed(entailment,named_again), 0.992).
finding_confidence(assumed(entailment,names_them_all), 0.982).
finding_confidence(assumed(entailment,national_of), 0.982).
finding_confidence(assumed(entailment,native_of), 0.983).
finding_confidence(assumed(entailment,no_holiday), 0.984).
finding_confidence(assumed(entailment,no_other_change), 0.984).
finding_confidence(assumed(entailment,of_that_incident), 0.986).
finding_confidence(assumed(entailment,of_the_event), 0.984).
finding_confidence(assumed(entailment,on_the_day_clock), 0.982).
finding_confidence(assumed(entailment,one_bearer), 0.992).
finding_confidence(assumed(entailment,one_stretch), 0.984).
finding_confidence(assumed(entailment,part_of_the_time), 0.982).
finding_confidence(assumed(entailment,refers_to), 0.988).
finding_confidence(assumed(entailment,same_comparison), 0.988).
finding_confidence(assumed(entailment,same_event), 0.982).
finding_confidence(assumed(entailment,same_figure), 0.995).
finding_confidence(assumed(entailment,same_incident), 0.983).
finding_confidence(assumed(entailment,several), 0.989).
finding_confidence(assumed(entailment,shares_in), 0.982).
finding_confidence(assumed(entailment,shares_the_time), 0.984).
finding_confidence(assumed(entailment,sited_in), 0.993).
finding_confidence(assumed(entailment,still_so), 0.989).
finding_confidence(assumed(entailment,taken_as), 0.987).
finding_confidence(assumed(entailment,the_rest), 0.984).
finding_confidence(assumed(entailment,told_in_the_present), 0.987).
finding_confidence(assumed(entailment,took_place), 0.982).
finding_confidence(assumed(entailment,true_report), 0.997).
finding_confidence(assumed(entailment,unnamed_subject), 0.952).
finding_confidence(assumed(entailment,went_on), 0.983).
finding_confidence(assumed(entailment,whole_count), 0.990).
finding_confidence(assumed(entailment,without_exception), 0.984).
finding_confidence(cautioned(unknown), 0.822).
finding_confidence(cautioned(unknown,agent), 0.832).
finding_confidence(cautioned(unknown,attachment), 0.841).
finding_confidence(cautioned(unknown,bound), 0.803).
finding_confidence(cautioned(unknown,condition), 0.835).
finding_confidence(cautioned(unknown,context), 0.737).
finding_confidence(cautioned(unknown,denial), 0.890).
finding_confidence(cautioned(unknown,doer), 0.821).
finding_confidence(cautioned(unknown,jointly), 0.904).
finding_confidence(cautioned(unknown,kind), 0.784).
finding_confidence(cautioned(unknown,measure), 0.854).
finding_confidence(cautioned(unknown,occasion), 0.869).
finding_confidence(cautioned(unknown,pairing), 0.637).
finding_confidence(cautioned(unknown,rate), 0.829).
finding_confidence(cautioned(unknown,repeats), 0.771).
finding_confidence(cautioned(unknown,role), 0.849).
finding_confidence(cautioned(unknown,scope), 0.811).
finding_confidence(cautioned(unknown,some), 0.889).
finding_confidence(cautioned(unknown,undated), 0.898).
finding_confidence(cautioned(unknown,unranked), 0.889).
finding_confidence(cautioned(unknown,widening), 0.855).
finding_confidence(factuality(attempted), 0.375).
finding_confidence(factuality(conditional), 0.380).
finding_confidence(factuality(fictional), 0.422).
finding_confidence(factuality(obliged), 0.382).
finding_confidence(factuality(planned), 0.316).
finding_confidence(factuality(possible), 0.460).
finding_confidence(factuality(questioned), 0.565).
finding_confidence(factuality(unclear), 0.418).
finding_confidence(inconsistent, 0.170).
finding_confidence(limit, 0.173).
finding_confidence(mismatch(number), 0.533).
finding_confidence(mismatch(place), 0.615).
finding_confidence(mismatch(time), 0.579).
finding_confidence(missing(name), 0.698).
finding_confidence(missing(number), 0.503).
finding_confidence(missing(time), 0.496).
finding_confidence(modifier, 0.281).
finding_confidence(polarity, 0.364).
finding_confidence(predicate, 0.388).
finding_confidence(proved(contradiction), 0.985).
finding_confidence(proved(contradiction,applied), 0.987).
finding_confidence(proved(contradiction,direct), 0.988).
finding_confidence(proved(contradiction,recast), 0.989).
finding_confidence(proved(contradiction,restated), 0.987).
finding_confidence(proved(contradiction,reworded), 0.993).
finding_confidence(proved(contradiction,worked_out), 0.996).
finding_confidence(proved(entailment), 0.995).
finding_confidence(proved(entailment,applied), 0.997).
finding_confidence(proved(entailment,direct), 0.996).
finding_confidence(proved(entailment,recast), 0.999).
finding_confidence(proved(entailment,repeated), 0.998).
finding_confidence(proved(entailment,restated), 0.981).
finding_confidence(proved(entailment,reworded), 0.992).
finding_confidence(proved(entailment,worked_out), 0.999).
finding_confidence(role, 0.346).
finding_confidence(swapped(contradiction), 0.807).
finding_confidence(swapped(contradiction,comparison), 0.887).
finding_confidence(swapped(contradiction,deadline), 0.867).
finding_confidence(swapped(contradiction,order), 0.880).
finding_confidence(swapped(contradiction,place), 0.835).
finding_confidence(swapped(contradiction,quantity), 0.816).
finding_confidence(swapped(contradiction,threshold), 0.817).
finding_confidence(swapped(contradiction,time), 0.750).
finding_confidence(swapped(entailment), 0.968).
finding_confidence(swapped(entailment,comparison), 0.978).
finding_confidence(swapped(entailment,deadline), 0.980).
finding_confidence(swapped(entailment,order), 0.978).
finding_confidence(swapped(entailment,threshold), 0.986).
finding_confidence(swapped(unknown), 0.835).
finding_confidence(swapped(unknown,bound), 0.790).
finding_confidence(swapped(unknown,class), 0.844).
finding_confidence(swapped(unknown,condition), 0.722).
finding_confidence(swapped(unknown,deadline), 0.920).
finding_confidence(swapped(unknown,mirror), 0.876).
finding_confidence(swapped(unknown,order), 0.874).
finding_confidence(swapped(unknown,range), 0.890).
finding_confidence(swapped(unknown,repeats), 0.730).
finding_confidence(swapped(unknown,threshold), 0.765).
finding_confidence(swapped(unknown,widening), 0.809).
finding_confidence(tense, 0.383).
finding_confidence(time(absent), 0.399).
finding_confidence(time(other), 0.618).
finding_confidence(unsafe, 0.799).

module_confidence(linear, 0.662).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(factuality(attempted), linear).
gap_outranks(factuality(conditional), linear).
gap_outranks(factuality(fictional), linear).
gap_outranks(factuality(obliged), linear).
gap_outranks(factuality(questioned), linear).
gap_outranks(inconsistent, linear).
gap_outranks(limit, linear).
gap_outranks(missing(number), linear).
gap_outranks(polarity, linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.360, 0.181).
feature_weight(linear, argument_distance(predicate_missing), -0.101, 0.222).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.182, 0.477).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.062, 0.079).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.124, 0.050).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.046, -0.141).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.657, -0.008).
feature_weight(linear, arguments(across_verbs,predicate_missing), 0.016, -0.064).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.154, -0.200).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.088, 0.086).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.300, -0.154).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.163, 0.050).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.406, 0.008).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.527, -0.412).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.114, 0.339).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.313, -0.382).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.132, -0.080).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.214, -0.329).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.022, -0.068).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.050, 0.000).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.142, 0.183).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.201, -0.025).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.248, 0.506).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.036, -0.071).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.109, -0.394).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.067, -0.379).
feature_weight(linear, bare_denial, -0.458, 0.331).
feature_weight(linear, bias, 0.495, -0.516).
feature_weight(linear, completeness, 0.046, 0.058).
feature_weight(linear, denial_in_text, -0.400, 0.546).
feature_weight(linear, edges(apart), -0.043, -0.334).
feature_weight(linear, edges(direct), 0.410, 0.084).
feature_weight(linear, edges(far), 0.127, -0.199).
feature_weight(linear, edges(near), 0.163, 0.127).
feature_weight(linear, edges(same), -0.093, -0.312).
feature_weight(linear, edges(swapped), -0.056, 0.008).
feature_weight(linear, gap(addition), 0.458, -0.323).
feature_weight(linear, gap(changed), -1.034, 0.309).
feature_weight(linear, gap(factuality(conditional)), -0.104, -0.087).
feature_weight(linear, gap(factuality(obliged)), 0.002, 0.012).
feature_weight(linear, gap(factuality(planned)), 0.192, 0.097).
feature_weight(linear, gap(factuality(possible)), 0.046, 0.018).
feature_weight(linear, gap(factuality(unclear)), -0.175, -0.118).
feature_weight(linear, gap(mismatch(number)), -0.496, -0.137).
feature_weight(linear, gap(mismatch(place)), -0.284, 0.218).
feature_weight(linear, gap(mismatch(time)), -0.268, 0.191).
feature_weight(linear, gap(missing(name)), -0.624, -0.195).
feature_weight(linear, gap(missing(number)), -0.529, 0.410).
feature_weight(linear, gap(missing(time)), -0.581, -0.312).
feature_weight(linear, gap(modifier), 0.191, 0.231).
feature_weight(linear, gap(polarity), -0.467, -0.183).
feature_weight(linear, gap(predicate), 0.102, -0.205).
feature_weight(linear, gap(role), 0.226, 0.152).
feature_weight(linear, gap(tense), -0.091, -0.108).
feature_weight(linear, gap(time(absent)), -0.128, -0.390).
feature_weight(linear, gap(time(other)), -0.566, -0.297).
feature_weight(linear, hypothesis_is(copular), -0.177, -0.041).
feature_weight(linear, hypothesis_is(passive), 0.186, -0.193).
feature_weight(linear, hypothesis_length, 0.912, 0.621).
feature_weight(linear, matched(meaning), 0.655, 0.080).
feature_weight(linear, matched(number), -0.075, 0.077).
feature_weight(linear, matched(reference), 0.105, 0.064).
feature_weight(linear, matched(same), -0.020, 0.205).
feature_weight(linear, matched(spelling), 0.560, -0.086).
feature_weight(linear, matched(time), 0.123, 0.108).
feature_weight(linear, missing(modifier), -0.465, -0.223).
feature_weight(linear, missing(name), -0.509, -0.359).
feature_weight(linear, missing(noun), -0.337, -0.395).
feature_weight(linear, missing(number), -0.546, -0.252).
feature_weight(linear, missing(object), -0.315, -0.091).
feature_weight(linear, missing(predicate), -0.281, -0.118).
feature_weight(linear, missing(subject), 0.021, -0.454).
feature_weight(linear, missing(time), -0.104, 0.082).
feature_weight(linear, missing(verb), -0.079, -0.032).
feature_weight(linear, missing(whole_name), -0.390, -0.202).
feature_weight(linear, missing_word('%'), 0.086, 0.005).
feature_weight(linear, missing_word(about), 0.283, 0.009).
feature_weight(linear, missing_word(accident), 0.072, -0.061).
feature_weight(linear, missing_word(accord), 0.558, 0.003).
feature_weight(linear, missing_word(accuse), 0.289, 0.095).
feature_weight(linear, missing_word(act), -0.000, 0.025).
feature_weight(linear, missing_word(actor), 0.069, 0.031).
feature_weight(linear, missing_word(actress), -0.133, -0.100).
feature_weight(linear, missing_word(affect), -0.101, -0.089).
feature_weight(linear, missing_word(age), -0.088, -0.067).
feature_weight(linear, missing_word(allow), -0.296, 0.328).
feature_weight(linear, missing_word(american), 0.163, 0.157).
feature_weight(linear, missing_word(arrest), -0.085, 0.024).
feature_weight(linear, missing_word(as), -0.034, 0.000).
feature_weight(linear, missing_word(attack), -0.003, -0.133).
feature_weight(linear, missing_word(attend), -0.044, -0.159).
feature_weight(linear, missing_word(author), 0.120, -0.003).
feature_weight(linear, missing_word(away), 0.004, 0.010).
feature_weight(linear, missing_word(back), -0.148, 0.014).
feature_weight(linear, missing_word(base), 0.061, 0.099).
feature_weight(linear, missing_word(baseball), 0.055, 0.018).
feature_weight(linear, missing_word(bear), -0.702, -0.300).
feature_weight(linear, missing_word(become), 0.441, 0.096).
feature_weight(linear, missing_word(begin), 0.124, -0.064).
feature_weight(linear, missing_word(belong), -0.081, -0.083).
feature_weight(linear, missing_word(benefit), 0.103, 0.000).
feature_weight(linear, missing_word(book), 0.101, -0.010).
feature_weight(linear, missing_word(break), -0.177, 0.101).
feature_weight(linear, missing_word(bring), -0.069, -0.048).
feature_weight(linear, missing_word(build), -0.161, -0.059).
feature_weight(linear, missing_word(business), 0.222, 0.001).
feature_weight(linear, missing_word(call), 0.326, -0.129).
feature_weight(linear, missing_word(capital), -0.115, 0.006).
feature_weight(linear, missing_word(career), 0.076, 0.022).
feature_weight(linear, missing_word(case), -0.068, -0.054).
feature_weight(linear, missing_word(cause), 0.223, 0.062).
feature_weight(linear, missing_word(change), 0.153, -0.100).
feature_weight(linear, missing_word(character), 0.108, 0.010).
feature_weight(linear, missing_word(citizen), -0.123, 0.023).
feature_weight(linear, missing_word(city), 0.249, 0.016).
feature_weight(linear, missing_word(come), 0.197, 0.009).
feature_weight(linear, missing_word(comedy), 0.082, 0.028).
feature_weight(linear, missing_word(common), -0.085, -0.117).
feature_weight(linear, missing_word(community), 0.034, -0.115).
feature_weight(linear, missing_word(company), -0.108, 0.005).
feature_weight(linear, missing_word(contain), -0.082, 0.004).
feature_weight(linear, missing_word(control), -0.031, 0.002).
feature_weight(linear, missing_word(cost), -0.331, 0.306).
feature_weight(linear, missing_word(country), -0.397, -0.084).
feature_weight(linear, missing_word(create), 0.078, -0.221).
feature_weight(linear, missing_word(crime), 0.132, 0.004).
feature_weight(linear, missing_word(daughter), -0.119, -0.021).
feature_weight(linear, missing_word(death), -0.146, -0.034).
feature_weight(linear, missing_word(develop), 0.294, -0.040).
feature_weight(linear, missing_word(die), -0.266, -0.055).
feature_weight(linear, missing_word(different), 0.101, 0.005).
feature_weight(linear, missing_word(director), 0.240, -0.067).
feature_weight(linear, missing_word(discover), 0.115, -0.101).
feature_weight(linear, missing_word(dispute), 0.390, -0.156).
feature_weight(linear, missing_word(drug), 0.129, -0.044).
feature_weight(linear, missing_word(due), 0.006, -0.054).
feature_weight(linear, missing_word(early), 0.180, 0.010).
feature_weight(linear, missing_word(effect), -0.020, -0.049).
feature_weight(linear, missing_word(effective), 0.235, 0.000).
feature_weight(linear, missing_word(end), -0.084, 0.017).
feature_weight(linear, missing_word(english), 0.042, 0.020).
feature_weight(linear, missing_word(exclusively), 0.138, 0.015).
feature_weight(linear, missing_word(exist), 0.665, 0.015).
feature_weight(linear, missing_word(fall), 0.112, -0.128).
feature_weight(linear, missing_word(family), -0.204, 0.037).
feature_weight(linear, missing_word(father), -0.221, 0.095).
feature_weight(linear, missing_word(female), 0.121, -0.005).
feature_weight(linear, missing_word(few), 0.050, 0.004).
feature_weight(linear, missing_word(fight), -0.019, -0.019).
feature_weight(linear, missing_word(film), 0.156, 0.111).
feature_weight(linear, missing_word(find), -0.078, -0.030).
feature_weight(linear, missing_word(fire), 0.037, -0.071).
feature_weight(linear, missing_word(first), -0.030, 0.033).
feature_weight(linear, missing_word(follow), 0.117, 0.014).
feature_weight(linear, missing_word(football), -0.057, -0.011).
feature_weight(linear, missing_word(force), -0.222, 0.105).
feature_weight(linear, missing_word(form), 0.144, -0.025).
feature_weight(linear, missing_word(former), -0.077, -0.048).
feature_weight(linear, missing_word(french), -0.014, -0.045).
feature_weight(linear, missing_word(gain), -0.099, 0.096).
feature_weight(linear, missing_word(genre), 0.063, 0.028).
feature_weight(linear, missing_word(get), 0.074, 0.392).
feature_weight(linear, missing_word(give), 0.167, 0.003).
feature_weight(linear, missing_word(global), 0.025, -0.051).
feature_weight(linear, missing_word(go), 0.347, 0.160).
feature_weight(linear, missing_word(good), 0.067, 0.020).
feature_weight(linear, missing_word(government), -0.073, -0.131).
feature_weight(linear, missing_word(grow), 0.101, -0.051).
feature_weight(linear, missing_word(happen), 0.192, -0.028).
feature_weight(linear, missing_word(help), -0.096, -0.145).
feature_weight(linear, missing_word(high), -0.157, -0.062).
feature_weight(linear, missing_word(hit), -0.154, -0.066).
feature_weight(linear, missing_word(hold), 0.261, -0.170).
feature_weight(linear, missing_word(home), -0.139, 0.191).
feature_weight(linear, missing_word(human), -0.055, -0.032).
feature_weight(linear, missing_word(include), 0.020, 0.009).
feature_weight(linear, missing_word(increase), -0.186, -0.104).
feature_weight(linear, missing_word(industry), 0.096, -0.013).
feature_weight(linear, missing_word(instead), -0.037, -0.032).
feature_weight(linear, missing_word(involve), 0.362, 0.000).
feature_weight(linear, missing_word(join), -0.185, -0.137).
feature_weight(linear, missing_word(just), -0.052, 0.010).
feature_weight(linear, missing_word(kill), -0.233, -0.099).
feature_weight(linear, missing_word(know), -0.143, -0.012).
feature_weight(linear, missing_word(land), 0.120, -0.032).
feature_weight(linear, missing_word(language), 0.199, -0.018).
feature_weight(linear, missing_word(large), -0.374, -0.161).
feature_weight(linear, missing_word(last), -0.193, -0.117).
feature_weight(linear, missing_word(later), -0.033, -0.001).
feature_weight(linear, missing_word(lead), 0.101, 0.021).
feature_weight(linear, missing_word(leader), 0.106, -0.010).
feature_weight(linear, missing_word(leave), -0.260, 0.310).
feature_weight(linear, missing_word(less), 0.004, 0.298).
feature_weight(linear, missing_word(life), -0.231, 0.176).
feature_weight(linear, missing_word(light), -0.045, 0.009).
feature_weight(linear, missing_word(like), 0.106, 0.008).
feature_weight(linear, missing_word(live), -0.185, -0.389).
feature_weight(linear, missing_word(locate), -0.312, -0.154).
feature_weight(linear, missing_word(long), -0.076, 0.083).
feature_weight(linear, missing_word(lose), -0.289, 0.290).
feature_weight(linear, missing_word(main), 0.092, 0.010).
feature_weight(linear, missing_word(major), 0.025, -0.149).
feature_weight(linear, missing_word(make), 0.272, 0.275).
feature_weight(linear, missing_word(man), 0.008, 0.184).
feature_weight(linear, missing_word(many), 0.411, 0.003).
feature_weight(linear, missing_word(marry), -0.325, 0.192).
feature_weight(linear, missing_word(member), 0.548, 0.031).
feature_weight(linear, missing_word(military), -0.336, 0.004).
feature_weight(linear, missing_word(more), 0.065, 0.311).
feature_weight(linear, missing_word(most), -0.260, -0.012).
feature_weight(linear, missing_word(mother), 0.070, 0.011).
feature_weight(linear, missing_word(movie), 0.059, 0.043).
feature_weight(linear, missing_word(murder), 0.373, -0.093).
feature_weight(linear, missing_word(music), 0.019, 0.043).
feature_weight(linear, missing_word(name), 0.515, 0.145).
feature_weight(linear, missing_word(national), 0.217, -0.139).
feature_weight(linear, missing_word(network), 0.222, 0.051).
feature_weight(linear, missing_word(never), -0.075, 0.020).
feature_weight(linear, missing_word(new), -0.379, 0.177).
feature_weight(linear, missing_word(novel), 0.190, 0.026).
feature_weight(linear, missing_word(number), -0.040, -0.036).
feature_weight(linear, missing_word(official), -0.494, -0.035).
feature_weight(linear, missing_word(old), 0.066, -0.012).
feature_weight(linear, missing_word(only), 0.029, 0.016).
feature_weight(linear, missing_word(open), 0.080, 0.000).
feature_weight(linear, missing_word(order), -0.148, -0.067).
feature_weight(linear, missing_word(organisation), -0.067, 0.000).
feature_weight(linear, missing_word(other), -0.259, -0.022).
feature_weight(linear, missing_word(own), 0.155, -0.054).
feature_weight(linear, missing_word(part), 0.212, 0.042).
feature_weight(linear, missing_word(participate), 0.208, 0.216).
feature_weight(linear, missing_word(party), 0.086, -0.073).
feature_weight(linear, missing_word(pass), 0.060, 0.016).
feature_weight(linear, missing_word(people), -0.075, -0.131).
feature_weight(linear, missing_word(place), 0.493, 0.064).
feature_weight(linear, missing_word(plan), -0.056, 0.082).
feature_weight(linear, missing_word(play), 0.375, 0.078).
feature_weight(linear, missing_word(player), 0.051, 0.004).
feature_weight(linear, missing_word(political), -0.093, -0.216).
feature_weight(linear, missing_word(politician), 0.217, 0.023).
feature_weight(linear, missing_word(poorly), 0.036, 0.003).
feature_weight(linear, missing_word(popular), 0.060, 0.009).
feature_weight(linear, missing_word(power), 0.094, 0.010).
feature_weight(linear, missing_word(prevent), -0.431, 0.002).
feature_weight(linear, missing_word(problem), -0.380, -0.221).
feature_weight(linear, missing_word(produce), -0.069, 0.157).
feature_weight(linear, missing_word(property), 0.257, 0.000).
feature_weight(linear, missing_word(protect), 0.448, 0.008).
feature_weight(linear, missing_word(raise), -0.011, 0.007).
feature_weight(linear, missing_word(real), 0.184, 0.057).
feature_weight(linear, missing_word(receive), -0.190, 0.009).
feature_weight(linear, missing_word(record), 0.175, -0.084).
feature_weight(linear, missing_word(release), -0.114, 0.119).
feature_weight(linear, missing_word(remain), 0.039, -0.125).
feature_weight(linear, missing_word(return), -0.145, -0.060).
feature_weight(linear, missing_word(right), -0.287, 0.210).
feature_weight(linear, missing_word(rise), 0.170, -0.024).
feature_weight(linear, missing_word(risk), 0.268, 0.000).
feature_weight(linear, missing_word(role), 0.185, 0.032).
feature_weight(linear, missing_word(root), 0.008, 0.024).
feature_weight(linear, missing_word(run), 0.197, 0.338).
feature_weight(linear, missing_word(same), 0.132, 0.015).
feature_weight(linear, missing_word(say), -0.159, 0.000).
feature_weight(linear, missing_word(second), -0.358, 0.051).
feature_weight(linear, missing_word(see), 0.140, -0.044).
feature_weight(linear, missing_word(sell), 0.167, -0.007).
feature_weight(linear, missing_word(series), 0.028, 0.021).
feature_weight(linear, missing_word(serve), 0.017, -0.019).
feature_weight(linear, missing_word(set), -0.026, 0.214).
feature_weight(linear, missing_word(several), -0.141, -0.084).
feature_weight(linear, missing_word(share), 0.045, -0.021).
feature_weight(linear, missing_word(shoot), -0.235, 0.233).
feature_weight(linear, missing_word(show), 0.075, 0.012).
feature_weight(linear, missing_word(sign), 0.029, -0.062).
feature_weight(linear, missing_word(singer), -0.016, -0.008).
feature_weight(linear, missing_word(size), 0.101, 0.020).
feature_weight(linear, missing_word(small), -0.036, 0.005).
feature_weight(linear, missing_word(source), 0.138, 0.004).
feature_weight(linear, missing_word(spend), -0.005, 0.172).
feature_weight(linear, missing_word(star), 0.122, 0.004).
feature_weight(linear, missing_word(start), -0.168, 0.060).
feature_weight(linear, missing_word(state), 0.017, -0.018).
feature_weight(linear, missing_word(stay), -0.133, 0.113).
feature_weight(linear, missing_word(story), 0.040, 0.005).
feature_weight(linear, missing_word(study), -0.103, -0.027).
feature_weight(linear, missing_word(such), 0.035, -0.033).
feature_weight(linear, missing_word(support), -0.090, 0.391).
feature_weight(linear, missing_word(take), 0.056, 0.089).
feature_weight(linear, missing_word(team), 0.341, -0.071).
feature_weight(linear, missing_word(television), 0.009, 0.043).
feature_weight(linear, missing_word(think), 0.197, 0.006).
feature_weight(linear, missing_word(third), -0.055, -0.081).
feature_weight(linear, missing_word(threaten), -0.235, -0.113).
feature_weight(linear, missing_word(time), 0.228, -0.001).
feature_weight(linear, missing_word(title), -0.048, 0.014).
feature_weight(linear, missing_word(together), -0.022, 0.022).
feature_weight(linear, missing_word(top), 0.087, 0.009).
feature_weight(linear, missing_word(try), 0.219, 0.018).
feature_weight(linear, missing_word(use), 0.359, -0.202).
feature_weight(linear, missing_word(visit), -0.101, 0.236).
feature_weight(linear, missing_word(want), -0.075, -0.472).
feature_weight(linear, missing_word(war), -0.047, -0.018).
feature_weight(linear, missing_word(water), 0.125, 0.085).
feature_weight(linear, missing_word(well), 0.236, 0.015).
feature_weight(linear, missing_word(wife), 0.102, -0.086).
feature_weight(linear, missing_word(win), -0.015, -0.075).
feature_weight(linear, missing_word(woman), 0.044, -0.086).
feature_weight(linear, missing_word(work), 0.062, 0.302).
feature_weight(linear, missing_word(world), -0.081, -0.043).
feature_weight(linear, missing_word(write), 0.383, 0.023).
feature_weight(linear, missing_word(year), -0.117, -0.030).
feature_weight(linear, missing_word(yet), -0.001, 0.008).
feature_weight(linear, missing_word(young), -0.040, -0.158).
feature_weight(linear, negation_unmatched, 0.245, 0.101).
feature_weight(linear, neighbours(adjacent), -0.469, -0.409).
feature_weight(linear, neighbours(far), -0.205, -0.116).
feature_weight(linear, neighbours(reversed), -0.212, 0.222).
feature_weight(linear, one_sentence, 0.193, 0.229).
feature_weight(linear, only_in_hypothesis(denial), -0.098, 0.345).
feature_weight(linear, only_in_hypothesis(future), 0.056, -0.030).
feature_weight(linear, only_in_hypothesis(hedge), 0.150, -0.263).
feature_weight(linear, only_in_hypothesis(limit), 0.337, 0.061).
feature_weight(linear, only_in_hypothesis(universal), 0.097, 0.199).
feature_weight(linear, opposite_word, -0.614, 0.107).
feature_weight(linear, other_polarity, -0.281, 0.315).
feature_weight(linear, replaced(modifier), -0.077, -0.067).
feature_weight(linear, replaced(name), 0.069, 0.208).
feature_weight(linear, replaced(noun), 0.372, 0.082).
feature_weight(linear, replaced(number), -0.372, 0.143).
feature_weight(linear, replaced(time), -0.314, -0.265).
feature_weight(linear, replaced(verb), -0.231, 0.411).
feature_weight(linear, slot(agent,empty), -0.100, -0.091).
feature_weight(linear, slot(agent,inside), -0.028, -0.134).
feature_weight(linear, slot(agent,other), -0.418, -0.181).
feature_weight(linear, slot(agent,pronoun), 0.126, -0.128).
feature_weight(linear, slot(agent,same), -0.007, 0.062).
feature_weight(linear, slot(bearer,empty), 0.424, -0.185).
feature_weight(linear, slot(bearer,other), -0.312, 0.056).
feature_weight(linear, slot(bearer,pronoun), 0.094, -0.070).
feature_weight(linear, slot(bearer,same), -0.290, 0.150).
feature_weight(linear, slot(modifier,empty), 0.213, -0.482).
feature_weight(linear, slot(modifier,inside), 0.058, -0.115).
feature_weight(linear, slot(modifier,other), -0.136, 0.388).
feature_weight(linear, slot(modifier,same), 0.209, 0.217).
feature_weight(linear, slot(name,empty), -0.035, 0.130).
feature_weight(linear, slot(name,other), -0.081, -0.118).
feature_weight(linear, slot(name,same), -0.320, -0.077).
feature_weight(linear, slot(patient,empty), -0.089, -0.128).
feature_weight(linear, slot(patient,inside), -0.023, 0.252).
feature_weight(linear, slot(patient,other), 0.087, 0.460).
feature_weight(linear, slot(patient,pronoun), -0.070, -0.279).
feature_weight(linear, slot(patient,same), 0.049, -0.407).
feature_weight(linear, slot(preposition,empty), 0.154, -0.010).
feature_weight(linear, slot(preposition,inside), -0.457, 0.141).
feature_weight(linear, slot(preposition,other), -0.534, -0.190).
feature_weight(linear, slot(preposition,pronoun), 0.036, 0.000).
feature_weight(linear, slot(preposition,same), 0.142, -0.095).
feature_weight(linear, some_edge(apart), -0.559, -0.029).
feature_weight(linear, some_edge(far), -0.165, 0.056).
feature_weight(linear, some_edge(swapped), -0.279, 0.175).
feature_weight(linear, text_length, 0.469, 0.271).
feature_weight(linear, text_mode(doubted), -0.092, -0.005).
feature_weight(linear, text_mode(fact), 0.169, 0.305).
feature_weight(linear, text_mode(future), 0.398, 0.092).
feature_weight(linear, text_mode(unclear), 0.055, -0.110).
feature_weight(linear, widest_jump, -0.013, 0.283).
feature_weight(linear, window(12), -0.357, -0.344).
feature_weight(linear, window(25), 0.402, 0.312).
feature_weight(linear, window(5), -0.187, -0.585).

module_confidence(neural, 0.874).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, absent(bound), -0.099, -0.016).
feature_weight(neural, absent(measure), -0.116, -0.063).
feature_weight(neural, absent(name), 0.079, 0.079).
feature_weight(neural, absent(place), 0.055, 0.026).
feature_weight(neural, absent(quantity), 0.022, 0.142).
feature_weight(neural, absent(time), -0.019, -0.024).
feature_weight(neural, argument_distance(predicate_matched), -0.081, -0.041).
feature_weight(neural, argument_distance(predicate_missing), -0.059, 0.115).
feature_weight(neural, arguments(across_clauses,predicate_matched), -0.028, 0.021).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.019, 0.122).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), -0.055, -0.049).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), 0.021, 0.020).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.159, -0.059).
feature_weight(neural, arguments(across_verbs,predicate_missing), -0.004, 0.081).
feature_weight(neural, arguments(from_subject,predicate_matched), -0.119, -0.034).
feature_weight(neural, arguments(from_subject,predicate_missing), 0.003, 0.016).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), -0.025, -0.064).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.057, 0.017).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.107, -0.033).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), 0.025, -0.077).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.033, 0.053).
feature_weight(neural, arguments(side_by_side,predicate_matched), -0.083, -0.044).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.085, -0.125).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.047, -0.095).
feature_weight(neural, arguments(through_other_name,predicate_missing), 0.017, 0.010).
feature_weight(neural, arguments(through_other_noun,predicate_matched), -0.012, 0.024).
feature_weight(neural, arguments(through_other_noun,predicate_missing), 0.013, 0.059).
feature_weight(neural, arguments(through_other_verb,predicate_matched), -0.002, -0.052).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.069, 0.032).
feature_weight(neural, arguments(through_predicate,predicate_matched), -0.077, -0.055).
feature_weight(neural, arguments(with_name_between,predicate_matched), -0.023, -0.130).
feature_weight(neural, arguments(with_name_between,predicate_missing), 0.042, -0.019).
feature_weight(neural, bare_denial, 0.016, 0.013).
feature_weight(neural, bias, -0.117, -0.612).
feature_weight(neural, completeness, -0.080, 0.022).
feature_weight(neural, denial_in_text, 0.012, 0.018).
feature_weight(neural, details_follow, 0.095, -0.097).
feature_weight(neural, edges(apart), -0.047, -0.052).
feature_weight(neural, edges(direct), 0.081, 0.020).
feature_weight(neural, edges(far), 0.001, -0.041).
feature_weight(neural, edges(near), 0.081, 0.014).
feature_weight(neural, edges(same), -0.063, -0.005).
feature_weight(neural, edges(swapped), -0.003, 0.017).
feature_weight(neural, excludes, -0.030, 0.231).
feature_weight(neural, gap(addition), 0.168, -0.042).
feature_weight(neural, gap(changed), 0.024, 0.020).
feature_weight(neural, gap(factuality(conditional)), -0.017, 0.030).
feature_weight(neural, gap(factuality(planned)), 0.052, 0.015).
feature_weight(neural, gap(factuality(possible)), -0.005, -0.007).
feature_weight(neural, gap(factuality(unclear)), -0.081, -0.013).
feature_weight(neural, gap(mismatch(number)), -0.046, -0.013).
feature_weight(neural, gap(mismatch(place)), 0.004, 0.034).
feature_weight(neural, gap(mismatch(time)), 0.065, -0.001).
feature_weight(neural, gap(missing(name)), -0.068, -0.036).
feature_weight(neural, gap(missing(number)), -0.082, 0.000).
feature_weight(neural, gap(missing(time)), 0.004, -0.103).
feature_weight(neural, gap(modifier), -0.024, -0.024).
feature_weight(neural, gap(polarity), -0.008, 0.005).
feature_weight(neural, gap(predicate), -0.054, -0.129).
feature_weight(neural, gap(role), 0.190, 0.091).
feature_weight(neural, gap(tense), 0.034, -0.017).
feature_weight(neural, gap(time(absent)), -0.019, 0.038).
feature_weight(neural, gap(time(other)), -0.027, 0.021).
feature_weight(neural, hypothesis_is(copular), 0.116, 0.010).
feature_weight(neural, hypothesis_is(passive), 0.174, 0.004).
feature_weight(neural, hypothesis_length, 0.189, 0.078).
feature_weight(neural, leaves_open, -0.147, -0.063).
feature_weight(neural, matched(meaning), -0.022, -0.013).
feature_weight(neural, matched(number), -0.227, 0.008).
feature_weight(neural, matched(reference), 0.072, 0.063).
feature_weight(neural, matched(same), -0.046, -0.045).
feature_weight(neural, matched(spelling), 0.011, 0.008).
feature_weight(neural, matched(time), -0.100, 0.060).
feature_weight(neural, missing(modifier), 0.040, 0.101).
feature_weight(neural, missing(name), -0.019, -0.032).
feature_weight(neural, missing(noun), -0.022, 0.053).
feature_weight(neural, missing(number), -0.084, -0.101).
feature_weight(neural, missing(object), -0.139, -0.121).
feature_weight(neural, missing(predicate), -0.182, -0.057).
feature_weight(neural, missing(subject), -0.021, -0.187).
feature_weight(neural, missing(time), 0.044, -0.006).
feature_weight(neural, missing(verb), 0.102, 0.062).
feature_weight(neural, missing(whole_name), 0.006, -0.068).
feature_weight(neural, negation_unmatched, 0.048, 0.031).
feature_weight(neural, neighbours(adjacent), 0.009, 0.015).
feature_weight(neural, neighbours(far), 0.013, 0.019).
feature_weight(neural, neighbours(reversed), -0.069, -0.010).
feature_weight(neural, network(contradiction), -0.099, 0.382).
feature_weight(neural, network(entailment), 0.561, 0.013).
feature_weight(neural, one_sentence, -0.035, 0.050).
feature_weight(neural, only_in_hypothesis(denial), 0.022, 0.043).
feature_weight(neural, only_in_hypothesis(future), 0.048, -0.029).
feature_weight(neural, only_in_hypothesis(hedge), 0.018, 0.000).
feature_weight(neural, only_in_hypothesis(limit), 0.132, 0.020).
feature_weight(neural, only_in_hypothesis(universal), 0.108, -0.041).
feature_weight(neural, opposite_word, -0.031, 0.018).
feature_weight(neural, other_name, -0.088, 0.001).
feature_weight(neural, other_polarity, 0.037, -0.037).
feature_weight(neural, replaced(modifier), 0.004, -0.004).
feature_weight(neural, replaced(name), -0.007, 0.050).
feature_weight(neural, replaced(noun), 0.067, 0.007).
feature_weight(neural, replaced(number), -0.101, 0.012).
feature_weight(neural, replaced(time), 0.064, 0.016).
feature_weight(neural, replaced(verb), -0.054, 0.063).
feature_weight(neural, slot(agent,empty), -0.047, -0.072).
feature_weight(neural, slot(agent,inside), -0.034, -0.019).
feature_weight(neural, slot(agent,other), 0.027, -0.024).
feature_weight(neural, slot(agent,pronoun), 0.033, 0.055).
feature_weight(neural, slot(agent,same), -0.015, 0.065).
feature_weight(neural, slot(bearer,empty), 0.099, -0.024).
feature_weight(neural, slot(bearer,other), -0.010, 0.016).
feature_weight(neural, slot(bearer,pronoun), 0.004, -0.001).
feature_weight(neural, slot(bearer,same), -0.064, -0.035).
feature_weight(neural, slot(modifier,empty), 0.029, -0.049).
feature_weight(neural, slot(modifier,inside), 0.058, 0.001).
feature_weight(neural, slot(modifier,other), 0.019, 0.036).
feature_weight(neural, slot(modifier,same), 0.100, 0.089).
feature_weight(neural, slot(name,empty), 0.067, 0.109).
feature_weight(neural, slot(name,other), 0.000, 0.002).
feature_weight(neural, slot(name,same), 0.109, 0.047).
feature_weight(neural, slot(patient,empty), -0.040, -0.087).
feature_weight(neural, slot(patient,inside), -0.022, 0.035).
feature_weight(neural, slot(patient,other), -0.001, 0.042).
feature_weight(neural, slot(patient,pronoun), -0.031, -0.000).
feature_weight(neural, slot(patient,same), -0.140, -0.021).
feature_weight(neural, slot(preposition,empty), -0.001, -0.041).
feature_weight(neural, slot(preposition,inside), -0.052, 0.006).
feature_weight(neural, slot(preposition,other), -0.031, -0.044).
feature_weight(neural, slot(preposition,pronoun), -0.001, 0.000).
feature_weight(neural, slot(preposition,same), 0.049, 0.048).
feature_weight(neural, some_edge(apart), -0.091, -0.055).
feature_weight(neural, some_edge(far), -0.027, -0.054).
feature_weight(neural, some_edge(swapped), -0.030, 0.061).
feature_weight(neural, text_length, 0.013, -0.081).
feature_weight(neural, text_mode(doubted), 0.050, 0.017).
feature_weight(neural, text_mode(fact), 0.036, 0.010).
feature_weight(neural, text_mode(future), 0.082, 0.013).
feature_weight(neural, text_mode(unclear), 0.104, -0.047).
feature_weight(neural, widest_jump, 0.027, 0.085).
feature_weight(neural, window(12), -0.182, -0.041).
feature_weight(neural, window(25), -0.089, -0.017).
feature_weight(neural, window(5), -0.169, -0.070).
