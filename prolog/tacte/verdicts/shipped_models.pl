% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.312).
finding_confidence(assumed(contradiction), 0.991).
finding_confidence(assumed(contradiction,among_the_others), 0.992).
finding_confidence(assumed(contradiction,decided_once), 0.993).
finding_confidence(assumed(contradiction,limited_to), 0.993).
finding_confidence(assumed(contradiction,names_them_all), 0.995).
finding_confidence(assumed(contradiction,no_more_often), 0.992).
finding_confidence(assumed(contradiction,of_that_incident), 0.992).
finding_confidence(assumed(contradiction,one_address), 0.992).
finding_confidence(assumed(contradiction,one_bearer), 0.993).
finding_confidence(assumed(contradiction,one_course), 0.995).
finding_confidence(assumed(contradiction,one_cycle), 0.992).
finding_confidence(assumed(contradiction,one_kinship), 0.992).
finding_confidence(assumed(contradiction,one_ranking), 0.992).
finding_confidence(assumed(contradiction,one_schedule), 0.992).
finding_confidence(assumed(contradiction,own_account), 0.992).
finding_confidence(assumed(contradiction,refers_to), 0.995).
finding_confidence(assumed(contradiction,same_event), 0.989).
finding_confidence(assumed(contradiction,same_figure), 0.997).
finding_confidence(assumed(contradiction,several), 0.999).
finding_confidence(assumed(contradiction,sound_test), 0.993).
finding_confidence(assumed(contradiction,true_report), 0.993).
finding_confidence(assumed(contradiction,unnamed_subject), 0.983).
finding_confidence(assumed(contradiction,whole_group), 0.992).
finding_confidence(assumed(contradiction,whole_time), 0.996).
finding_confidence(assumed(entailment), 0.955).
finding_confidence(assumed(entailment,acted_for), 0.964).
finding_confidence(assumed(entailment,all_the_parts), 0.959).
finding_confidence(assumed(entailment,among_them), 0.961).
finding_confidence(assumed(entailment,bearer_meant), 0.968).
finding_confidence(assumed(entailment,counted_as), 0.744).
finding_confidence(assumed(entailment,counted_from_now), 0.986).
finding_confidence(assumed(entailment,counts_from), 0.963).
finding_confidence(assumed(entailment,dated_by), 0.967).
finding_confidence(assumed(entailment,dated_by_release), 0.958).
finding_confidence(assumed(entailment,decided_once), 0.961).
finding_confidence(assumed(entailment,employed_by), 0.963).
finding_confidence(assumed(entailment,happened_then), 0.958).
finding_confidence(assumed(entailment,is_named), 0.961).
finding_confidence(assumed(entailment,member_of), 0.964).
finding_confidence(assumed(entailment,national_of), 0.958).
finding_confidence(assumed(entailment,native_of), 0.959).
finding_confidence(assumed(entailment,of_that_incident), 0.961).
finding_confidence(assumed(entailment,one_bearer), 0.934).
finding_confidence(assumed(entailment,one_stretch), 0.965).
finding_confidence(assumed(entailment,part_of_the_time), 0.958).
finding_confidence(assumed(entailment,refers_to), 0.975).
finding_confidence(assumed(entailment,same_comparison), 0.961).
finding_confidence(assumed(entailment,same_event), 0.958).
finding_confidence(assumed(entailment,same_figure), 0.968).
finding_confidence(assumed(entailment,several), 0.963).
finding_confidence(assumed(entailment,shares_in), 0.929).
finding_confidence(assumed(entailment,sited_in), 0.981).
finding_confidence(assumed(entailment,still_so), 0.965).
finding_confidence(assumed(entailment,taken_as), 0.968).
finding_confidence(assumed(entailment,told_in_the_present), 0.968).
finding_confidence(assumed(entailment,took_place), 0.958).
finding_confidence(assumed(entailment,true_report), 0.984).
finding_confidence(assumed(entailment,unnamed_subject), 0.932).
finding_confidence(assumed(entailment,went_on), 0.959).
finding_confidence(assumed(entailment,whole_count), 0.954).
finding_confidence(factuality(attempted), 0.375).
finding_confidence(factuality(conditional), 0.493).
finding_confidence(factuality(fictional), 0.323).
finding_confidence(factuality(obliged), 0.374).
finding_confidence(factuality(planned), 0.314).
finding_confidence(factuality(possible), 0.373).
finding_confidence(factuality(questioned), 0.565).
finding_confidence(factuality(unclear), 0.404).
finding_confidence(inconsistent, 0.170).
finding_confidence(limit, 0.222).
finding_confidence(mismatch(number), 0.569).
finding_confidence(mismatch(place), 0.478).
finding_confidence(mismatch(time), 0.455).
finding_confidence(missing(name), 0.694).
finding_confidence(missing(number), 0.463).
finding_confidence(missing(time), 0.399).
finding_confidence(modifier, 0.225).
finding_confidence(polarity, 0.569).
finding_confidence(predicate, 0.386).
finding_confidence(proved(contradiction), 0.969).
finding_confidence(proved(contradiction,applied), 0.970).
finding_confidence(proved(contradiction,direct), 0.980).
finding_confidence(proved(contradiction,recast), 0.970).
finding_confidence(proved(contradiction,restated), 0.932).
finding_confidence(proved(contradiction,reworded), 0.982).
finding_confidence(proved(contradiction,worked_out), 0.987).
finding_confidence(proved(entailment), 0.981).
finding_confidence(proved(entailment,applied), 0.987).
finding_confidence(proved(entailment,direct), 0.987).
finding_confidence(proved(entailment,recast), 0.996).
finding_confidence(proved(entailment,repeated), 0.985).
finding_confidence(proved(entailment,restated), 0.972).
finding_confidence(proved(entailment,reworded), 0.966).
finding_confidence(proved(entailment,worked_out), 0.968).
finding_confidence(role, 0.320).
finding_confidence(swapped(contradiction), 0.835).
finding_confidence(swapped(contradiction,comparison), 0.897).
finding_confidence(swapped(contradiction,order), 0.886).
finding_confidence(swapped(contradiction,place), 0.846).
finding_confidence(swapped(contradiction,quantity), 0.849).
finding_confidence(swapped(contradiction,threshold), 0.844).
finding_confidence(swapped(contradiction,time), 0.800).
finding_confidence(swapped(entailment), 0.944).
finding_confidence(swapped(entailment,comparison), 0.955).
finding_confidence(swapped(entailment,order), 0.963).
finding_confidence(swapped(entailment,threshold), 0.969).
finding_confidence(swapped(unknown), 0.686).
finding_confidence(swapped(unknown,condition), 0.650).
finding_confidence(swapped(unknown,mirror), 0.668).
finding_confidence(swapped(unknown,order), 0.761).
finding_confidence(swapped(unknown,range), 0.757).
finding_confidence(swapped(unknown,repeats), 0.569).
finding_confidence(swapped(unknown,threshold), 0.591).
finding_confidence(swapped(unknown,widening), 0.784).
finding_confidence(tense, 0.367).
finding_confidence(time(absent), 0.430).
finding_confidence(time(other), 0.699).
finding_confidence(unsafe, 0.816).

module_confidence(linear, 0.652).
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
gap_outranks(time(absent), linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.397, 0.231).
feature_weight(linear, argument_distance(predicate_missing), -0.084, 0.188).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.179, 0.357).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.067, 0.041).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.175, 0.029).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.049, -0.007).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.656, 0.098).
feature_weight(linear, arguments(across_verbs,predicate_missing), -0.020, -0.128).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.109, -0.239).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.148, 0.186).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.447, -0.120).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.152, 0.028).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.363, -0.038).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.564, -0.390).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.107, 0.326).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.232, -0.211).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.020, -0.137).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.205, -0.306).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.001, -0.100).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.004, -0.034).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.149, 0.233).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.292, -0.098).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.198, 0.467).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.043, -0.131).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.074, -0.478).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.064, -0.455).
feature_weight(linear, bias, 0.585, -0.462).
feature_weight(linear, completeness, 0.100, 0.084).
feature_weight(linear, denial_in_text, -0.527, 0.509).
feature_weight(linear, edges(apart), 0.007, -0.345).
feature_weight(linear, edges(direct), 0.349, 0.123).
feature_weight(linear, edges(far), 0.079, -0.201).
feature_weight(linear, edges(near), 0.221, -0.039).
feature_weight(linear, edges(same), -0.166, -0.260).
feature_weight(linear, edges(swapped), -0.096, 0.007).
feature_weight(linear, gap(addition), 0.362, -0.194).
feature_weight(linear, gap(changed), -1.260, 0.641).
feature_weight(linear, gap(factuality(conditional)), -0.212, -0.094).
feature_weight(linear, gap(factuality(planned)), 0.178, 0.032).
feature_weight(linear, gap(factuality(possible)), 0.032, 0.005).
feature_weight(linear, gap(factuality(unclear)), -0.285, 0.124).
feature_weight(linear, gap(mismatch(number)), -0.544, -0.113).
feature_weight(linear, gap(mismatch(place)), -0.297, 0.336).
feature_weight(linear, gap(mismatch(time)), -0.430, 0.344).
feature_weight(linear, gap(missing(name)), -0.550, -0.322).
feature_weight(linear, gap(missing(number)), -0.541, 0.379).
feature_weight(linear, gap(missing(time)), -0.320, -0.147).
feature_weight(linear, gap(modifier), 0.248, 0.285).
feature_weight(linear, gap(polarity), -0.338, -0.262).
feature_weight(linear, gap(predicate), 0.007, -0.141).
feature_weight(linear, gap(role), 0.114, 0.160).
feature_weight(linear, gap(tense), -0.071, -0.117).
feature_weight(linear, gap(time(absent)), 0.112, -0.418).
feature_weight(linear, gap(time(other)), -0.668, -0.496).
feature_weight(linear, hypothesis_is(copular), -0.193, 0.212).
feature_weight(linear, hypothesis_is(passive), 0.168, -0.154).
feature_weight(linear, hypothesis_length, 0.807, 0.580).
feature_weight(linear, matched(meaning), 0.639, 0.067).
feature_weight(linear, matched(number), -0.003, 0.027).
feature_weight(linear, matched(reference), 0.069, 0.058).
feature_weight(linear, matched(same), 0.019, 0.242).
feature_weight(linear, matched(spelling), 0.492, -0.031).
feature_weight(linear, matched(time), 0.106, 0.136).
feature_weight(linear, missing(modifier), -0.459, -0.165).
feature_weight(linear, missing(name), -0.502, -0.433).
feature_weight(linear, missing(noun), -0.334, -0.523).
feature_weight(linear, missing(number), -0.309, -0.335).
feature_weight(linear, missing(object), -0.300, 0.036).
feature_weight(linear, missing(predicate), -0.186, -0.120).
feature_weight(linear, missing(subject), -0.016, -0.379).
feature_weight(linear, missing(time), -0.222, 0.028).
feature_weight(linear, missing(verb), -0.100, -0.065).
feature_weight(linear, missing(whole_name), -0.420, -0.091).
feature_weight(linear, missing_word('%'), 0.379, 0.005).
feature_weight(linear, missing_word(about), 0.273, 0.008).
feature_weight(linear, missing_word(accident), 0.060, -0.065).
feature_weight(linear, missing_word(accord), 0.532, 0.004).
feature_weight(linear, missing_word(accuse), 0.278, 0.084).
feature_weight(linear, missing_word(act), 0.059, 0.025).
feature_weight(linear, missing_word(actor), 0.085, 0.032).
feature_weight(linear, missing_word(actress), -0.146, -0.111).
feature_weight(linear, missing_word(affect), -0.101, -0.086).
feature_weight(linear, missing_word(age), -0.121, -0.072).
feature_weight(linear, missing_word(allow), -0.265, 0.351).
feature_weight(linear, missing_word(american), 0.168, 0.146).
feature_weight(linear, missing_word(arrest), -0.101, 0.011).
feature_weight(linear, missing_word(as), -0.048, 0.000).
feature_weight(linear, missing_word(attack), -0.024, -0.133).
feature_weight(linear, missing_word(attend), -0.055, -0.190).
feature_weight(linear, missing_word(author), 0.183, -0.003).
feature_weight(linear, missing_word(away), -0.013, 0.008).
feature_weight(linear, missing_word(back), -0.148, 0.012).
feature_weight(linear, missing_word(base), 0.023, 0.070).
feature_weight(linear, missing_word(baseball), 0.054, 0.020).
feature_weight(linear, missing_word(bear), -0.735, -0.319).
feature_weight(linear, missing_word(become), 0.401, 0.073).
feature_weight(linear, missing_word(begin), 0.099, -0.082).
feature_weight(linear, missing_word(belong), -0.100, -0.069).
feature_weight(linear, missing_word(benefit), 0.072, 0.000).
feature_weight(linear, missing_word(book), 0.086, -0.015).
feature_weight(linear, missing_word(break), -0.261, 0.281).
feature_weight(linear, missing_word(bring), -0.083, -0.048).
feature_weight(linear, missing_word(build), -0.167, -0.055).
feature_weight(linear, missing_word(business), 0.197, 0.001).
feature_weight(linear, missing_word(call), 0.276, -0.155).
feature_weight(linear, missing_word(capital), 0.081, 0.006).
feature_weight(linear, missing_word(career), 0.074, 0.022).
feature_weight(linear, missing_word(case), -0.074, -0.067).
feature_weight(linear, missing_word(cause), 0.210, 0.063).
feature_weight(linear, missing_word(change), 0.138, -0.116).
feature_weight(linear, missing_word(character), 0.110, 0.011).
feature_weight(linear, missing_word(citizen), -0.164, 0.002).
feature_weight(linear, missing_word(city), 0.247, 0.016).
feature_weight(linear, missing_word(come), 0.272, 0.009).
feature_weight(linear, missing_word(comedy), 0.076, 0.024).
feature_weight(linear, missing_word(common), -0.094, -0.138).
feature_weight(linear, missing_word(community), 0.040, -0.119).
feature_weight(linear, missing_word(company), -0.117, -0.001).
feature_weight(linear, missing_word(consider), 0.023, 0.010).
feature_weight(linear, missing_word(contain), -0.037, 0.005).
feature_weight(linear, missing_word(control), -0.051, 0.002).
feature_weight(linear, missing_word(cost), -0.276, 0.373).
feature_weight(linear, missing_word(country), -0.395, -0.084).
feature_weight(linear, missing_word(create), 0.068, -0.220).
feature_weight(linear, missing_word(crime), 0.094, 0.003).
feature_weight(linear, missing_word(daughter), -0.123, -0.027).
feature_weight(linear, missing_word(dead), 0.179, -0.130).
feature_weight(linear, missing_word(death), -0.147, -0.054).
feature_weight(linear, missing_word(develop), 0.263, -0.044).
feature_weight(linear, missing_word(die), -0.096, -0.071).
feature_weight(linear, missing_word(different), 0.098, 0.006).
feature_weight(linear, missing_word(director), 0.206, -0.081).
feature_weight(linear, missing_word(discover), 0.092, -0.114).
feature_weight(linear, missing_word(dispute), 0.340, -0.181).
feature_weight(linear, missing_word(drama), -0.104, 0.013).
feature_weight(linear, missing_word(drug), 0.115, -0.037).
feature_weight(linear, missing_word(due), 0.002, -0.053).
feature_weight(linear, missing_word(early), 0.244, 0.008).
feature_weight(linear, missing_word(effect), -0.032, -0.054).
feature_weight(linear, missing_word(effective), 0.220, 0.000).
feature_weight(linear, missing_word(end), -0.101, 0.014).
feature_weight(linear, missing_word(english), 0.041, 0.016).
feature_weight(linear, missing_word(enter), 0.098, -0.029).
feature_weight(linear, missing_word(exclusively), 0.104, 0.085).
feature_weight(linear, missing_word(exist), 0.618, 0.014).
feature_weight(linear, missing_word(fall), 0.096, -0.149).
feature_weight(linear, missing_word(family), -0.207, 0.033).
feature_weight(linear, missing_word(father), -0.295, 0.238).
feature_weight(linear, missing_word(female), 0.109, -0.006).
feature_weight(linear, missing_word(few), 0.280, 0.006).
feature_weight(linear, missing_word(fight), -0.011, -0.013).
feature_weight(linear, missing_word(film), 0.167, 0.095).
feature_weight(linear, missing_word(find), -0.095, -0.016).
feature_weight(linear, missing_word(fire), 0.016, -0.064).
feature_weight(linear, missing_word(first), -0.006, 0.010).
feature_weight(linear, missing_word(follow), 0.112, 0.016).
feature_weight(linear, missing_word(football), -0.071, -0.019).
feature_weight(linear, missing_word(force), -0.207, 0.105).
feature_weight(linear, missing_word(form), 0.117, -0.035).
feature_weight(linear, missing_word(former), -0.076, -0.056).
feature_weight(linear, missing_word(french), -0.006, -0.043).
feature_weight(linear, missing_word(gain), -0.090, 0.105).
feature_weight(linear, missing_word(genre), 0.056, 0.026).
feature_weight(linear, missing_word(get), 0.054, 0.374).
feature_weight(linear, missing_word(give), 0.165, 0.003).
feature_weight(linear, missing_word(global), 0.029, -0.064).
feature_weight(linear, missing_word(go), 0.397, 0.196).
feature_weight(linear, missing_word(good), 0.057, 0.019).
feature_weight(linear, missing_word(government), -0.085, -0.129).
feature_weight(linear, missing_word(grow), 0.049, -0.055).
feature_weight(linear, missing_word(happen), 0.192, -0.051).
feature_weight(linear, missing_word(help), -0.080, -0.140).
feature_weight(linear, missing_word(high), -0.184, -0.084).
feature_weight(linear, missing_word(hit), -0.057, -0.064).
feature_weight(linear, missing_word(hold), 0.506, -0.287).
feature_weight(linear, missing_word(home), -0.187, 0.422).
feature_weight(linear, missing_word(human), -0.069, -0.046).
feature_weight(linear, missing_word(include), 0.018, 0.009).
feature_weight(linear, missing_word(increase), -0.197, -0.103).
feature_weight(linear, missing_word(industry), 0.078, -0.014).
feature_weight(linear, missing_word(instead), -0.048, -0.024).
feature_weight(linear, missing_word(involve), 0.347, -0.007).
feature_weight(linear, missing_word(join), -0.189, -0.136).
feature_weight(linear, missing_word(just), -0.047, 0.011).
feature_weight(linear, missing_word(kill), -0.271, -0.092).
feature_weight(linear, missing_word(know), -0.171, -0.018).
feature_weight(linear, missing_word(land), 0.120, -0.032).
feature_weight(linear, missing_word(language), 0.187, -0.027).
feature_weight(linear, missing_word(large), -0.206, -0.216).
feature_weight(linear, missing_word(last), -0.048, -0.179).
feature_weight(linear, missing_word(later), -0.036, -0.003).
feature_weight(linear, missing_word(lead), 0.115, 0.024).
feature_weight(linear, missing_word(leader), 0.092, -0.012).
feature_weight(linear, missing_word(leave), -0.226, 0.294).
feature_weight(linear, missing_word(less), -0.017, 0.276).
feature_weight(linear, missing_word(life), -0.242, 0.172).
feature_weight(linear, missing_word(light), -0.046, 0.008).
feature_weight(linear, missing_word(like), 0.107, 0.009).
feature_weight(linear, missing_word(live), -0.298, -0.190).
feature_weight(linear, missing_word(locate), -0.424, -0.139).
feature_weight(linear, missing_word(long), -0.103, 0.050).
feature_weight(linear, missing_word(lose), -0.313, 0.275).
feature_weight(linear, missing_word(main), 0.087, 0.010).
feature_weight(linear, missing_word(major), 0.014, -0.187).
feature_weight(linear, missing_word(make), 0.180, 0.262).
feature_weight(linear, missing_word(man), 0.015, 0.185).
feature_weight(linear, missing_word(many), 0.390, -0.003).
feature_weight(linear, missing_word(marry), -0.358, 0.187).
feature_weight(linear, missing_word(member), 0.521, 0.010).
feature_weight(linear, missing_word(military), -0.338, 0.004).
feature_weight(linear, missing_word(more), 0.105, 0.190).
feature_weight(linear, missing_word(most), -0.256, -0.053).
feature_weight(linear, missing_word(mother), 0.067, 0.010).
feature_weight(linear, missing_word(movie), 0.042, 0.044).
feature_weight(linear, missing_word(murder), 0.339, -0.094).
feature_weight(linear, missing_word(music), 0.020, 0.040).
feature_weight(linear, missing_word(name), 0.512, 0.111).
feature_weight(linear, missing_word(national), 0.219, -0.146).
feature_weight(linear, missing_word(network), 0.265, 0.048).
feature_weight(linear, missing_word(never), -0.091, 0.024).
feature_weight(linear, missing_word(new), -0.362, 0.152).
feature_weight(linear, missing_word(novel), 0.185, 0.026).
feature_weight(linear, missing_word(number), -0.043, -0.025).
feature_weight(linear, missing_word(official), -0.495, -0.029).
feature_weight(linear, missing_word(old), 0.337, 0.108).
feature_weight(linear, missing_word(only), 0.000, 0.055).
feature_weight(linear, missing_word(open), 0.062, 0.000).
feature_weight(linear, missing_word(order), -0.144, -0.067).
feature_weight(linear, missing_word(organisation), -0.092, 0.000).
feature_weight(linear, missing_word(other), -0.280, -0.021).
feature_weight(linear, missing_word(own), 0.181, -0.048).
feature_weight(linear, missing_word(part), 0.156, 0.036).
feature_weight(linear, missing_word(participate), 0.194, 0.213).
feature_weight(linear, missing_word(party), 0.042, 0.035).
feature_weight(linear, missing_word(pass), 0.058, 0.015).
feature_weight(linear, missing_word(people), 0.038, -0.123).
feature_weight(linear, missing_word(place), 0.510, 0.062).
feature_weight(linear, missing_word(plan), -0.000, 0.066).
feature_weight(linear, missing_word(play), 0.237, 0.055).
feature_weight(linear, missing_word(player), 0.048, 0.005).
feature_weight(linear, missing_word(political), -0.135, -0.148).
feature_weight(linear, missing_word(politician), 0.197, 0.022).
feature_weight(linear, missing_word(poorly), 0.012, 0.003).
feature_weight(linear, missing_word(popular), 0.053, 0.008).
feature_weight(linear, missing_word(power), 0.084, 0.010).
feature_weight(linear, missing_word(prevent), -0.438, -0.016).
feature_weight(linear, missing_word(problem), -0.372, -0.217).
feature_weight(linear, missing_word(produce), -0.109, 0.136).
feature_weight(linear, missing_word(property), 0.240, 0.000).
feature_weight(linear, missing_word(protect), 0.425, 0.009).
feature_weight(linear, missing_word(raise), -0.025, 0.008).
feature_weight(linear, missing_word(real), 0.185, 0.053).
feature_weight(linear, missing_word(receive), -0.012, 0.011).
feature_weight(linear, missing_word(record), 0.148, -0.080).
feature_weight(linear, missing_word(release), -0.134, 0.124).
feature_weight(linear, missing_word(remain), 0.019, -0.130).
feature_weight(linear, missing_word(return), -0.145, -0.064).
feature_weight(linear, missing_word(right), -0.258, 0.151).
feature_weight(linear, missing_word(rise), 0.158, 0.109).
feature_weight(linear, missing_word(risk), 0.270, 0.000).
feature_weight(linear, missing_word(role), 0.181, 0.035).
feature_weight(linear, missing_word(root), 0.006, 0.023).
feature_weight(linear, missing_word(run), 0.279, 0.317).
feature_weight(linear, missing_word(same), 0.128, 0.016).
feature_weight(linear, missing_word(say), -0.204, -0.047).
feature_weight(linear, missing_word(second), -0.389, 0.091).
feature_weight(linear, missing_word(see), 0.149, -0.052).
feature_weight(linear, missing_word(sell), 0.140, -0.013).
feature_weight(linear, missing_word(send), -0.286, 0.218).
feature_weight(linear, missing_word(series), 0.001, 0.028).
feature_weight(linear, missing_word(serve), 0.002, -0.014).
feature_weight(linear, missing_word(set), -0.040, 0.191).
feature_weight(linear, missing_word(several), -0.071, -0.100).
feature_weight(linear, missing_word(share), 0.024, -0.024).
feature_weight(linear, missing_word(shoot), -0.317, 0.136).
feature_weight(linear, missing_word(show), 0.060, 0.015).
feature_weight(linear, missing_word(sign), 0.033, -0.058).
feature_weight(linear, missing_word(singer), 0.117, -0.020).
feature_weight(linear, missing_word(size), 0.083, 0.022).
feature_weight(linear, missing_word(small), -0.046, 0.006).
feature_weight(linear, missing_word(source), 0.126, 0.004).
feature_weight(linear, missing_word(spend), 0.122, 0.165).
feature_weight(linear, missing_word(star), 0.107, 0.004).
feature_weight(linear, missing_word(start), -0.169, 0.042).
feature_weight(linear, missing_word(state), -0.020, -0.016).
feature_weight(linear, missing_word(stay), -0.168, 0.121).
feature_weight(linear, missing_word(still), -0.026, 0.094).
feature_weight(linear, missing_word(story), 0.040, 0.006).
feature_weight(linear, missing_word(study), -0.052, -0.034).
feature_weight(linear, missing_word(such), 0.063, -0.043).
feature_weight(linear, missing_word(support), -0.089, 0.355).
feature_weight(linear, missing_word(take), -0.026, -0.053).
feature_weight(linear, missing_word(team), 0.332, -0.066).
feature_weight(linear, missing_word(television), -0.025, 0.052).
feature_weight(linear, missing_word(think), 0.195, 0.007).
feature_weight(linear, missing_word(third), -0.064, -0.081).
feature_weight(linear, missing_word(threaten), -0.223, -0.114).
feature_weight(linear, missing_word(time), 0.412, 0.000).
feature_weight(linear, missing_word(title), -0.041, 0.014).
feature_weight(linear, missing_word(together), -0.029, 0.022).
feature_weight(linear, missing_word(top), 0.080, 0.011).
feature_weight(linear, missing_word(try), 0.207, 0.020).
feature_weight(linear, missing_word(use), 0.359, -0.222).
feature_weight(linear, missing_word(visit), -0.108, 0.219).
feature_weight(linear, missing_word(want), -0.040, -0.465).
feature_weight(linear, missing_word(war), -0.081, -0.016).
feature_weight(linear, missing_word(water), 0.106, 0.072).
feature_weight(linear, missing_word(well), 0.231, 0.018).
feature_weight(linear, missing_word(wife), 0.112, -0.090).
feature_weight(linear, missing_word(win), -0.059, -0.081).
feature_weight(linear, missing_word(woman), 0.069, -0.090).
feature_weight(linear, missing_word(work), 0.053, 0.313).
feature_weight(linear, missing_word(world), -0.104, -0.041).
feature_weight(linear, missing_word(write), 0.357, 0.028).
feature_weight(linear, missing_word(year), -0.114, -0.035).
feature_weight(linear, missing_word(yet), -0.047, 0.096).
feature_weight(linear, missing_word(young), -0.030, -0.205).
feature_weight(linear, negation_unmatched, 0.160, 0.072).
feature_weight(linear, neighbours(adjacent), -0.464, -0.381).
feature_weight(linear, neighbours(far), -0.125, -0.163).
feature_weight(linear, neighbours(reversed), -0.244, 0.282).
feature_weight(linear, one_sentence, 0.117, 0.170).
feature_weight(linear, only_in_hypothesis(denial), -0.309, 0.399).
feature_weight(linear, only_in_hypothesis(future), 0.038, -0.060).
feature_weight(linear, only_in_hypothesis(hedge), 0.093, -0.331).
feature_weight(linear, only_in_hypothesis(limit), 0.253, 0.166).
feature_weight(linear, only_in_hypothesis(universal), 0.070, 0.028).
feature_weight(linear, opposite_word, -0.556, 0.301).
feature_weight(linear, other_polarity, -0.346, 0.289).
feature_weight(linear, replaced(modifier), -0.128, -0.124).
feature_weight(linear, replaced(name), 0.035, 0.265).
feature_weight(linear, replaced(noun), 0.335, 0.223).
feature_weight(linear, replaced(number), -0.282, 0.074).
feature_weight(linear, replaced(time), -0.426, -0.253).
feature_weight(linear, replaced(verb), -0.269, 0.579).
feature_weight(linear, slot(agent,empty), -0.202, -0.153).
feature_weight(linear, slot(agent,inside), -0.119, -0.155).
feature_weight(linear, slot(agent,other), -0.390, -0.164).
feature_weight(linear, slot(agent,pronoun), 0.132, -0.110).
feature_weight(linear, slot(agent,same), 0.033, 0.185).
feature_weight(linear, slot(bearer,empty), 0.390, -0.346).
feature_weight(linear, slot(bearer,other), -0.369, 0.267).
feature_weight(linear, slot(bearer,pronoun), 0.067, -0.080).
feature_weight(linear, slot(bearer,same), -0.343, 0.173).
feature_weight(linear, slot(modifier,empty), 0.221, -0.471).
feature_weight(linear, slot(modifier,inside), 0.036, -0.123).
feature_weight(linear, slot(modifier,other), -0.036, 0.395).
feature_weight(linear, slot(modifier,same), 0.211, 0.223).
feature_weight(linear, slot(name,empty), -0.035, 0.145).
feature_weight(linear, slot(name,other), -0.064, -0.136).
feature_weight(linear, slot(name,same), -0.190, -0.110).
feature_weight(linear, slot(patient,empty), -0.018, -0.090).
feature_weight(linear, slot(patient,inside), -0.128, 0.219).
feature_weight(linear, slot(patient,other), 0.040, 0.581).
feature_weight(linear, slot(patient,pronoun), -0.110, -0.157).
feature_weight(linear, slot(patient,same), 0.084, -0.343).
feature_weight(linear, slot(preposition,empty), 0.157, -0.019).
feature_weight(linear, slot(preposition,inside), -0.320, 0.103).
feature_weight(linear, slot(preposition,other), -0.507, -0.177).
feature_weight(linear, slot(preposition,pronoun), 0.026, 0.000).
feature_weight(linear, slot(preposition,same), 0.128, -0.100).
feature_weight(linear, some_edge(apart), -0.538, -0.113).
feature_weight(linear, some_edge(far), -0.158, -0.045).
feature_weight(linear, some_edge(swapped), -0.232, 0.192).
feature_weight(linear, text_length, 0.345, 0.126).
feature_weight(linear, text_mode(doubted), -0.126, -0.070).
feature_weight(linear, text_mode(fact), 0.172, 0.347).
feature_weight(linear, text_mode(future), 0.310, 0.111).
feature_weight(linear, text_mode(unclear), 0.014, -0.101).
feature_weight(linear, widest_jump, -0.089, 0.359).
feature_weight(linear, window(12), -0.266, -0.318).
feature_weight(linear, window(25), 0.367, 0.280).
feature_weight(linear, window(5), -0.091, -0.669).

module_confidence(neural, 0.862).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, absent(measure), -0.438, -0.026).
feature_weight(neural, absent(name), 0.150, 0.025).
feature_weight(neural, absent(place), 0.084, 0.154).
feature_weight(neural, absent(quantity), 0.021, 0.014).
feature_weight(neural, absent(time), 0.040, -0.137).
feature_weight(neural, argument_distance(predicate_matched), -0.177, -0.108).
feature_weight(neural, argument_distance(predicate_missing), -0.082, 0.263).
feature_weight(neural, arguments(across_clauses,predicate_matched), 0.019, 0.103).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.048, 0.175).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), -0.088, -0.071).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), 0.041, -0.011).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.240, 0.067).
feature_weight(neural, arguments(across_verbs,predicate_missing), -0.033, 0.161).
feature_weight(neural, arguments(from_subject,predicate_matched), -0.228, -0.115).
feature_weight(neural, arguments(from_subject,predicate_missing), 0.015, 0.190).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), 0.017, -0.198).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.089, 0.006).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.304, 0.062).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), 0.171, -0.162).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.091, 0.182).
feature_weight(neural, arguments(side_by_side,predicate_matched), -0.329, -0.165).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.083, -0.248).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.084, -0.275).
feature_weight(neural, arguments(through_other_name,predicate_missing), -0.025, -0.023).
feature_weight(neural, arguments(through_other_noun,predicate_matched), 0.002, 0.161).
feature_weight(neural, arguments(through_other_noun,predicate_missing), 0.111, 0.142).
feature_weight(neural, arguments(through_other_verb,predicate_matched), 0.176, 0.075).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.190, 0.226).
feature_weight(neural, arguments(through_predicate,predicate_matched), -0.134, -0.180).
feature_weight(neural, arguments(with_name_between,predicate_matched), 0.002, -0.306).
feature_weight(neural, arguments(with_name_between,predicate_missing), -0.008, -0.117).
feature_weight(neural, bias, 0.463, -0.774).
feature_weight(neural, completeness, -0.132, 0.003).
feature_weight(neural, denial_in_text, 0.091, 0.036).
feature_weight(neural, details_follow, 0.187, -0.247).
feature_weight(neural, edges(apart), -0.167, -0.136).
feature_weight(neural, edges(direct), 0.252, 0.127).
feature_weight(neural, edges(far), 0.025, -0.094).
feature_weight(neural, edges(near), 0.092, 0.010).
feature_weight(neural, edges(same), -0.095, -0.151).
feature_weight(neural, edges(swapped), -0.027, -0.007).
feature_weight(neural, gap(addition), 0.572, -0.018).
feature_weight(neural, gap(changed), 0.052, -0.071).
feature_weight(neural, gap(factuality(conditional)), -0.042, 0.026).
feature_weight(neural, gap(factuality(planned)), 0.148, 0.027).
feature_weight(neural, gap(factuality(possible)), 0.045, -0.014).
feature_weight(neural, gap(factuality(unclear)), -0.203, 0.010).
feature_weight(neural, gap(mismatch(number)), -0.086, -0.101).
feature_weight(neural, gap(mismatch(place)), -0.014, 0.032).
feature_weight(neural, gap(mismatch(time)), 0.141, -0.002).
feature_weight(neural, gap(missing(name)), -0.202, -0.035).
feature_weight(neural, gap(missing(number)), -0.189, 0.044).
feature_weight(neural, gap(missing(time)), 0.022, -0.254).
feature_weight(neural, gap(modifier), 0.031, 0.002).
feature_weight(neural, gap(polarity), -0.021, -0.147).
feature_weight(neural, gap(predicate), -0.081, -0.093).
feature_weight(neural, gap(role), 0.243, 0.224).
feature_weight(neural, gap(tense), -0.031, -0.061).
feature_weight(neural, gap(time(absent)), -0.094, -0.006).
feature_weight(neural, gap(time(other)), -0.063, -0.099).
feature_weight(neural, hypothesis_is(copular), 0.146, 0.012).
feature_weight(neural, hypothesis_is(passive), 0.341, -0.116).
feature_weight(neural, hypothesis_length, 0.456, 0.281).
feature_weight(neural, matched(meaning), 0.118, 0.002).
feature_weight(neural, matched(number), -0.306, -0.010).
feature_weight(neural, matched(reference), 0.216, 0.121).
feature_weight(neural, matched(same), -0.273, -0.071).
feature_weight(neural, matched(spelling), 0.007, 0.058).
feature_weight(neural, matched(time), -0.150, 0.138).
feature_weight(neural, missing(modifier), -0.157, 0.179).
feature_weight(neural, missing(name), -0.152, -0.153).
feature_weight(neural, missing(noun), -0.124, -0.014).
feature_weight(neural, missing(number), -0.035, -0.213).
feature_weight(neural, missing(object), -0.260, -0.059).
feature_weight(neural, missing(predicate), -0.275, -0.117).
feature_weight(neural, missing(subject), -0.119, -0.368).
feature_weight(neural, missing(time), 0.084, -0.070).
feature_weight(neural, missing(verb), 0.107, 0.079).
feature_weight(neural, missing(whole_name), -0.018, -0.140).
feature_weight(neural, negation_unmatched, 0.113, 0.063).
feature_weight(neural, neighbours(adjacent), 0.020, -0.189).
feature_weight(neural, neighbours(far), -0.016, 0.057).
feature_weight(neural, neighbours(reversed), -0.195, 0.144).
feature_weight(neural, network(contradiction), -0.099, 0.346).
feature_weight(neural, network(entailment), 0.547, 0.030).
feature_weight(neural, one_sentence, 0.095, 0.068).
feature_weight(neural, only_in_hypothesis(denial), 0.052, 0.147).
feature_weight(neural, only_in_hypothesis(future), 0.169, -0.013).
feature_weight(neural, only_in_hypothesis(hedge), 0.040, -0.040).
feature_weight(neural, only_in_hypothesis(limit), 0.398, 0.052).
feature_weight(neural, only_in_hypothesis(universal), 0.323, -0.021).
feature_weight(neural, opposite_word, -0.027, -0.076).
feature_weight(neural, other_name, -0.166, -0.003).
feature_weight(neural, other_polarity, 0.078, 0.058).
feature_weight(neural, replaced(modifier), -0.078, -0.029).
feature_weight(neural, replaced(name), -0.039, -0.043).
feature_weight(neural, replaced(noun), 0.170, 0.028).
feature_weight(neural, replaced(number), -0.138, 0.024).
feature_weight(neural, replaced(time), 0.195, 0.038).
feature_weight(neural, replaced(verb), -0.151, 0.151).
feature_weight(neural, slot(agent,empty), -0.000, -0.035).
feature_weight(neural, slot(agent,inside), -0.118, -0.044).
feature_weight(neural, slot(agent,other), 0.022, -0.138).
feature_weight(neural, slot(agent,pronoun), 0.040, 0.038).
feature_weight(neural, slot(agent,same), -0.118, 0.074).
feature_weight(neural, slot(bearer,empty), 0.170, -0.079).
feature_weight(neural, slot(bearer,other), -0.018, 0.010).
feature_weight(neural, slot(bearer,pronoun), 0.023, -0.002).
feature_weight(neural, slot(bearer,same), -0.170, 0.092).
feature_weight(neural, slot(modifier,empty), 0.140, -0.173).
feature_weight(neural, slot(modifier,inside), 0.135, -0.015).
feature_weight(neural, slot(modifier,other), 0.004, 0.086).
feature_weight(neural, slot(modifier,same), 0.168, 0.272).
feature_weight(neural, slot(name,empty), 0.187, 0.181).
feature_weight(neural, slot(name,other), -0.010, -0.006).
feature_weight(neural, slot(name,same), -0.102, -0.116).
feature_weight(neural, slot(patient,empty), 0.011, -0.090).
feature_weight(neural, slot(patient,inside), -0.145, 0.075).
feature_weight(neural, slot(patient,other), -0.013, 0.267).
feature_weight(neural, slot(patient,pronoun), -0.225, -0.067).
feature_weight(neural, slot(patient,same), -0.251, -0.308).
feature_weight(neural, slot(preposition,empty), 0.104, -0.092).
feature_weight(neural, slot(preposition,inside), -0.125, 0.014).
feature_weight(neural, slot(preposition,other), -0.161, -0.077).
feature_weight(neural, slot(preposition,pronoun), -0.005, 0.000).
feature_weight(neural, slot(preposition,same), -0.024, -0.060).
feature_weight(neural, some_edge(apart), -0.455, -0.164).
feature_weight(neural, some_edge(far), -0.009, -0.040).
feature_weight(neural, some_edge(swapped), -0.060, 0.048).
feature_weight(neural, text_length, 0.263, 0.436).
feature_weight(neural, text_mode(doubted), 0.023, 0.054).
feature_weight(neural, text_mode(fact), 0.158, 0.041).
feature_weight(neural, text_mode(future), 0.235, 0.073).
feature_weight(neural, text_mode(unclear), 0.133, -0.070).
feature_weight(neural, widest_jump, -0.052, 0.273).
feature_weight(neural, window(12), -0.404, -0.276).
feature_weight(neural, window(25), -0.187, -0.040).
feature_weight(neural, window(5), -0.433, -0.272).
