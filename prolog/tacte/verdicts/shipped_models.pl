% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(addition, 0.376).
finding_confidence(assumed(contradiction), 0.991).
finding_confidence(assumed(contradiction,among_the_others), 0.992).
finding_confidence(assumed(contradiction,decided_once), 0.992).
finding_confidence(assumed(contradiction,limited_to), 0.992).
finding_confidence(assumed(contradiction,measured_against), 0.992).
finding_confidence(assumed(contradiction,names_them_all), 0.994).
finding_confidence(assumed(contradiction,no_more_often), 0.991).
finding_confidence(assumed(contradiction,of_that_incident), 0.992).
finding_confidence(assumed(contradiction,one_address), 0.993).
finding_confidence(assumed(contradiction,one_bearer), 0.991).
finding_confidence(assumed(contradiction,one_course), 0.994).
finding_confidence(assumed(contradiction,one_kinship), 0.991).
finding_confidence(assumed(contradiction,one_ranking), 0.992).
finding_confidence(assumed(contradiction,own_account), 0.992).
finding_confidence(assumed(contradiction,refers_to), 0.995).
finding_confidence(assumed(contradiction,same_comparison), 0.992).
finding_confidence(assumed(contradiction,same_event), 0.998).
finding_confidence(assumed(contradiction,same_figure), 0.989).
finding_confidence(assumed(contradiction,several), 0.998).
finding_confidence(assumed(contradiction,sound_test), 0.993).
finding_confidence(assumed(contradiction,true_report), 0.972).
finding_confidence(assumed(contradiction,whole_group), 0.991).
finding_confidence(assumed(contradiction,whole_time), 0.994).
finding_confidence(assumed(entailment), 0.983).
finding_confidence(assumed(entailment,acted_for), 0.986).
finding_confidence(assumed(entailment,all_the_parts), 0.984).
finding_confidence(assumed(entailment,among_them), 0.985).
finding_confidence(assumed(entailment,bearer_meant), 0.989).
finding_confidence(assumed(entailment,counted_as), 0.988).
finding_confidence(assumed(entailment,counted_from_now), 0.985).
finding_confidence(assumed(entailment,counts_from), 0.986).
finding_confidence(assumed(entailment,dated_by), 0.987).
finding_confidence(assumed(entailment,dated_by_release), 0.984).
finding_confidence(assumed(entailment,decided_once), 0.985).
finding_confidence(assumed(entailment,died_of), 0.984).
finding_confidence(assumed(entailment,employed_by), 0.986).
finding_confidence(assumed(entailment,happened_then), 0.984).
finding_confidence(assumed(entailment,is_named), 0.985).
finding_confidence(assumed(entailment,measured_against), 0.985).
finding_confidence(assumed(entailment,member_of), 0.986).
finding_confidence(assumed(entailment,national_of), 0.984).
finding_confidence(assumed(entailment,native_of), 0.984).
finding_confidence(assumed(entailment,of_that_incident), 0.985).
finding_confidence(assumed(entailment,of_the_event), 0.985).
finding_confidence(assumed(entailment,one_bearer), 0.991).
finding_confidence(assumed(entailment,one_stretch), 0.984).
finding_confidence(assumed(entailment,part_of_the_time), 0.984).
finding_confidence(assumed(entailment,refers_to), 0.985).
finding_confidence(assumed(entailment,same_comparison), 0.987).
finding_confidence(assumed(entailment,same_event), 0.984).
finding_confidence(assumed(entailment,same_figure), 0.994).
finding_confidence(assumed(entailment,same_incident), 0.984).
finding_confidence(assumed(entailment,several), 0.987).
finding_confidence(assumed(entailment,shares_in), 0.984).
finding_confidence(assumed(entailment,sited_in), 0.993).
finding_confidence(assumed(entailment,still_so), 0.989).
finding_confidence(assumed(entailment,taken_as), 0.988).
finding_confidence(assumed(entailment,the_rest), 0.985).
finding_confidence(assumed(entailment,told_in_the_present), 0.988).
finding_confidence(assumed(entailment,took_place), 0.984).
finding_confidence(assumed(entailment,true_report), 0.968).
finding_confidence(assumed(entailment,unnamed_subject), 0.942).
finding_confidence(assumed(entailment,went_on), 0.984).
finding_confidence(assumed(entailment,whole_count), 0.991).
finding_confidence(cautioned(unknown), 0.714).
finding_confidence(cautioned(unknown,agent), 0.724).
finding_confidence(cautioned(unknown,attachment), 0.712).
finding_confidence(cautioned(unknown,bound), 0.751).
finding_confidence(cautioned(unknown,condition), 0.744).
finding_confidence(cautioned(unknown,denial), 0.823).
finding_confidence(cautioned(unknown,jointly), 0.843).
finding_confidence(cautioned(unknown,kind), 0.608).
finding_confidence(cautioned(unknown,measure), 0.754).
finding_confidence(cautioned(unknown,occasion), 0.649).
finding_confidence(cautioned(unknown,pairing), 0.553).
finding_confidence(cautioned(unknown,rate), 0.725).
finding_confidence(cautioned(unknown,repeats), 0.708).
finding_confidence(cautioned(unknown,role), 0.757).
finding_confidence(cautioned(unknown,scope), 0.669).
finding_confidence(cautioned(unknown,some), 0.767).
finding_confidence(cautioned(unknown,unranked), 0.821).
finding_confidence(cautioned(unknown,widening), 0.753).
finding_confidence(factuality(attempted), 0.333).
finding_confidence(factuality(conditional), 0.391).
finding_confidence(factuality(fictional), 0.412).
finding_confidence(factuality(obliged), 0.425).
finding_confidence(factuality(planned), 0.285).
finding_confidence(factuality(possible), 0.370).
finding_confidence(factuality(unclear), 0.335).
finding_confidence(inconsistent, 0.180).
finding_confidence(limit, 0.222).
finding_confidence(mismatch(number), 0.504).
finding_confidence(mismatch(place), 0.514).
finding_confidence(mismatch(time), 0.571).
finding_confidence(missing(name), 0.699).
finding_confidence(missing(number), 0.399).
finding_confidence(missing(time), 0.406).
finding_confidence(modifier, 0.236).
finding_confidence(polarity, 0.389).
finding_confidence(predicate, 0.354).
finding_confidence(proved(contradiction), 0.978).
finding_confidence(proved(contradiction,applied), 0.981).
finding_confidence(proved(contradiction,direct), 0.982).
finding_confidence(proved(contradiction,recast), 0.980).
finding_confidence(proved(contradiction,restated), 0.981).
finding_confidence(proved(contradiction,reworded), 0.986).
finding_confidence(proved(contradiction,worked_out), 0.992).
finding_confidence(proved(entailment), 0.983).
finding_confidence(proved(entailment,applied), 0.990).
finding_confidence(proved(entailment,direct), 0.987).
finding_confidence(proved(entailment,recast), 0.991).
finding_confidence(proved(entailment,repeated), 0.951).
finding_confidence(proved(entailment,restated), 0.974).
finding_confidence(proved(entailment,reworded), 0.973).
finding_confidence(proved(entailment,worked_out), 0.998).
finding_confidence(role, 0.309).
finding_confidence(swapped(contradiction), 0.846).
finding_confidence(swapped(contradiction,comparison), 0.912).
finding_confidence(swapped(contradiction,deadline), 0.930).
finding_confidence(swapped(contradiction,order), 0.925).
finding_confidence(swapped(contradiction,place), 0.874).
finding_confidence(swapped(contradiction,quantity), 0.843).
finding_confidence(swapped(contradiction,threshold), 0.863).
finding_confidence(swapped(contradiction,time), 0.791).
finding_confidence(swapped(entailment), 0.977).
finding_confidence(swapped(entailment,comparison), 0.987).
finding_confidence(swapped(entailment,deadline), 0.991).
finding_confidence(swapped(entailment,order), 0.985).
finding_confidence(swapped(entailment,threshold), 0.990).
finding_confidence(swapped(unknown), 0.797).
finding_confidence(swapped(unknown,condition), 0.619).
finding_confidence(swapped(unknown,deadline), 0.893).
finding_confidence(swapped(unknown,mirror), 0.767).
finding_confidence(swapped(unknown,order), 0.845).
finding_confidence(swapped(unknown,range), 0.862).
finding_confidence(swapped(unknown,repeats), 0.776).
finding_confidence(swapped(unknown,threshold), 0.695).
finding_confidence(swapped(unknown,widening), 0.790).
finding_confidence(tense, 0.394).
finding_confidence(time(absent), 0.395).
finding_confidence(time(other), 0.503).
finding_confidence(unsafe, 0.753).

module_confidence(linear, 0.652).
withdraw(gap_outranks(_, linear)).
gap_outranks(addition, linear).
gap_outranks(factuality(attempted), linear).
gap_outranks(factuality(conditional), linear).
gap_outranks(factuality(fictional), linear).
gap_outranks(factuality(obliged), linear).
gap_outranks(inconsistent, linear).
gap_outranks(limit, linear).
gap_outranks(mismatch(number), linear).
gap_outranks(mismatch(place), linear).
gap_outranks(mismatch(time), linear).
gap_outranks(missing(number), linear).
gap_outranks(missing(time), linear).
gap_outranks(polarity, linear).
gap_outranks(time(other), linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_matched), -0.423, 0.200).
feature_weight(linear, argument_distance(predicate_missing), -0.058, 0.251).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.146, 0.490).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.005, 0.073).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.254, 0.240).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.156, -0.006).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.449, -0.153).
feature_weight(linear, arguments(across_verbs,predicate_missing), 0.137, -0.091).
feature_weight(linear, arguments(from_subject,predicate_matched), -0.146, 0.002).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.311, -0.131).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.282, -0.260).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.183, 0.139).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.326, -0.376).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.463, -0.670).
feature_weight(linear, arguments(past_predicate,predicate_matched), -0.076, 0.443).
feature_weight(linear, arguments(side_by_side,predicate_matched), -0.030, -0.312).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.172, -0.130).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.226, -0.248).
feature_weight(linear, arguments(through_other_name,predicate_missing), -0.011, -0.154).
feature_weight(linear, arguments(through_other_noun,predicate_matched), 0.005, -0.233).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.115, 0.086).
feature_weight(linear, arguments(through_other_verb,predicate_matched), 0.172, -0.223).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.108, 0.485).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.015, 0.060).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.147, -0.491).
feature_weight(linear, arguments(with_name_between,predicate_missing), 0.043, -0.329).
feature_weight(linear, bias, 0.729, -0.340).
feature_weight(linear, completeness, -0.004, 0.128).
feature_weight(linear, denial_in_text, -0.540, 0.763).
feature_weight(linear, edges(apart), -0.149, -0.383).
feature_weight(linear, edges(direct), 0.323, 0.083).
feature_weight(linear, edges(far), 0.046, -0.081).
feature_weight(linear, edges(near), 0.457, -0.046).
feature_weight(linear, edges(same), -0.012, -0.331).
feature_weight(linear, edges(swapped), -0.161, 0.093).
feature_weight(linear, gap(addition), 0.426, -0.554).
feature_weight(linear, gap(changed), -1.129, 0.238).
feature_weight(linear, gap(factuality(conditional)), -0.002, -0.076).
feature_weight(linear, gap(factuality(obliged)), 0.072, -0.234).
feature_weight(linear, gap(factuality(planned)), 0.337, -0.014).
feature_weight(linear, gap(factuality(possible)), 0.098, 0.049).
feature_weight(linear, gap(factuality(unclear)), -0.386, 0.197).
feature_weight(linear, gap(mismatch(number)), -0.249, -0.022).
feature_weight(linear, gap(mismatch(place)), -0.278, 0.262).
feature_weight(linear, gap(mismatch(time)), -0.611, -0.061).
feature_weight(linear, gap(missing(name)), -0.652, -0.275).
feature_weight(linear, gap(missing(number)), -0.455, 0.535).
feature_weight(linear, gap(missing(time)), -0.340, -0.206).
feature_weight(linear, gap(modifier), 0.380, 0.199).
feature_weight(linear, gap(polarity), -0.880, 0.145).
feature_weight(linear, gap(predicate), -0.037, -0.032).
feature_weight(linear, gap(role), 0.042, 0.034).
feature_weight(linear, gap(tense), -0.148, -0.290).
feature_weight(linear, gap(time(absent)), -0.087, -0.117).
feature_weight(linear, gap(time(other)), -0.730, -0.115).
feature_weight(linear, hypothesis_is(copular), -0.158, 0.102).
feature_weight(linear, hypothesis_is(passive), 0.114, -0.115).
feature_weight(linear, hypothesis_length, 0.694, 0.387).
feature_weight(linear, matched(meaning), 0.698, 0.113).
feature_weight(linear, matched(number), 0.082, -0.196).
feature_weight(linear, matched(reference), -0.173, -0.107).
feature_weight(linear, matched(same), -0.003, 0.364).
feature_weight(linear, matched(spelling), 0.585, -0.314).
feature_weight(linear, matched(time), 0.091, 0.171).
feature_weight(linear, missing(modifier), -0.407, -0.255).
feature_weight(linear, missing(name), -0.819, -0.906).
feature_weight(linear, missing(noun), -0.530, -0.538).
feature_weight(linear, missing(number), -0.384, -0.224).
feature_weight(linear, missing(object), -0.161, 0.095).
feature_weight(linear, missing(predicate), -0.071, 0.024).
feature_weight(linear, missing(subject), 0.093, -0.038).
feature_weight(linear, missing(time), -0.407, 0.057).
feature_weight(linear, missing(verb), -0.037, -0.247).
feature_weight(linear, missing(whole_name), -0.731, -0.012).
feature_weight(linear, missing_word('%'), 0.090, 0.000).
feature_weight(linear, missing_word(about), 0.346, 0.000).
feature_weight(linear, missing_word(accord), 0.775, 0.000).
feature_weight(linear, missing_word(accuse), 0.259, 0.079).
feature_weight(linear, missing_word(age), 0.366, 0.096).
feature_weight(linear, missing_word(allow), -0.326, 0.370).
feature_weight(linear, missing_word(approve), -0.191, 0.386).
feature_weight(linear, missing_word(as), -0.054, 0.000).
feature_weight(linear, missing_word(attack), 0.016, -0.172).
feature_weight(linear, missing_word(back), -0.189, 0.585).
feature_weight(linear, missing_word(base), -0.037, 0.331).
feature_weight(linear, missing_word(bear), -0.771, -0.064).
feature_weight(linear, missing_word(become), 0.152, -0.077).
feature_weight(linear, missing_word(begin), -0.015, 0.252).
feature_weight(linear, missing_word(belong), -0.139, -0.103).
feature_weight(linear, missing_word(benefit), 0.096, 0.000).
feature_weight(linear, missing_word(break), -0.271, 0.228).
feature_weight(linear, missing_word(bring), 0.187, -0.171).
feature_weight(linear, missing_word(build), -0.219, -0.084).
feature_weight(linear, missing_word(call), 0.416, -0.136).
feature_weight(linear, missing_word(capital), 0.369, 0.000).
feature_weight(linear, missing_word(carry), 0.145, 0.300).
feature_weight(linear, missing_word(cause), 0.215, -0.013).
feature_weight(linear, missing_word(change), 0.139, -0.138).
feature_weight(linear, missing_word(citizen), -0.121, -0.035).
feature_weight(linear, missing_word(company), -0.254, -0.131).
feature_weight(linear, missing_word(cost), -0.118, 0.364).
feature_weight(linear, missing_word(country), -0.443, 0.049).
feature_weight(linear, missing_word(create), 0.043, -0.271).
feature_weight(linear, missing_word(damage), -0.121, 0.211).
feature_weight(linear, missing_word(deadline), -0.099, 0.548).
feature_weight(linear, missing_word(develop), 0.283, -0.030).
feature_weight(linear, missing_word(die), -0.289, -0.174).
feature_weight(linear, missing_word(director), 0.245, -0.088).
feature_weight(linear, missing_word(discover), 0.155, -0.122).
feature_weight(linear, missing_word(dispute), 0.357, -0.203).
feature_weight(linear, missing_word(drug), 0.119, -0.042).
feature_weight(linear, missing_word(effect), -0.059, -0.091).
feature_weight(linear, missing_word(effective), 0.263, 0.000).
feature_weight(linear, missing_word(end), -0.198, -0.024).
feature_weight(linear, missing_word(exactly), 0.004, -0.494).
feature_weight(linear, missing_word(exist), 0.480, 0.000).
feature_weight(linear, missing_word(fall), 0.014, -0.477).
feature_weight(linear, missing_word(find), 0.010, -0.145).
feature_weight(linear, missing_word(first), -0.078, -0.155).
feature_weight(linear, missing_word(force), -0.145, 0.073).
feature_weight(linear, missing_word(gain), -0.190, 0.201).
feature_weight(linear, missing_word(get), -0.226, 0.707).
feature_weight(linear, missing_word(give), 0.203, -0.144).
feature_weight(linear, missing_word(go), 0.233, 0.325).
feature_weight(linear, missing_word(grow), -0.124, -0.175).
feature_weight(linear, missing_word(high), -0.066, 0.120).
feature_weight(linear, missing_word(hit), -0.075, -0.065).
feature_weight(linear, missing_word(hold), 0.313, -0.314).
feature_weight(linear, missing_word(home), -0.096, 0.500).
feature_weight(linear, missing_word(human), -0.139, -0.068).
feature_weight(linear, missing_word(increase), -0.154, -0.049).
feature_weight(linear, missing_word(kill), -0.252, -0.121).
feature_weight(linear, missing_word(know), -0.209, -0.086).
feature_weight(linear, missing_word(large), -0.202, -0.274).
feature_weight(linear, missing_word(last), -0.137, -0.325).
feature_weight(linear, missing_word(late), -0.217, 0.446).
feature_weight(linear, missing_word(leave), -0.174, 0.421).
feature_weight(linear, missing_word(life), -0.249, 0.072).
feature_weight(linear, missing_word(live), -0.389, -0.000).
feature_weight(linear, missing_word(locate), -0.416, -0.215).
feature_weight(linear, missing_word(long), -0.120, -0.143).
feature_weight(linear, missing_word(lose), -0.392, 0.120).
feature_weight(linear, missing_word(major), -0.041, -0.176).
feature_weight(linear, missing_word(make), 0.029, 0.010).
feature_weight(linear, missing_word(man), 0.007, 0.151).
feature_weight(linear, missing_word(many), 0.308, -0.024).
feature_weight(linear, missing_word(marry), -0.305, 0.192).
feature_weight(linear, missing_word(member), 0.350, 0.034).
feature_weight(linear, missing_word(more), -0.079, -0.118).
feature_weight(linear, missing_word(most), -0.401, -0.242).
feature_weight(linear, missing_word(name), 0.566, 0.008).
feature_weight(linear, missing_word(national), 0.243, -0.169).
feature_weight(linear, missing_word(never), 0.120, 0.000).
feature_weight(linear, missing_word(new), -0.473, 0.216).
feature_weight(linear, missing_word(number), -0.048, -0.051).
feature_weight(linear, missing_word(official), -0.430, -0.035).
feature_weight(linear, missing_word(old), -0.121, 0.119).
feature_weight(linear, missing_word(only), -0.064, 0.043).
feature_weight(linear, missing_word(open), -0.073, 0.216).
feature_weight(linear, missing_word(organisation), -0.070, 0.000).
feature_weight(linear, missing_word(other), -0.389, -0.156).
feature_weight(linear, missing_word(part), 0.104, 0.000).
feature_weight(linear, missing_word(participate), 0.176, 0.198).
feature_weight(linear, missing_word(patient), -0.109, 0.590).
feature_weight(linear, missing_word(people), -0.110, -0.302).
feature_weight(linear, missing_word(place), 0.190, 0.403).
feature_weight(linear, missing_word(plan), -0.069, -0.014).
feature_weight(linear, missing_word(play), 0.241, -0.021).
feature_weight(linear, missing_word(political), -0.143, -0.261).
feature_weight(linear, missing_word(prevent), -0.488, -0.046).
feature_weight(linear, missing_word(problem), -0.250, -0.292).
feature_weight(linear, missing_word(produce), -0.261, 0.242).
feature_weight(linear, missing_word(protect), 0.451, 0.000).
feature_weight(linear, missing_word(record), 0.147, -0.111).
feature_weight(linear, missing_word(release), -0.152, 0.083).
feature_weight(linear, missing_word(remain), 0.005, -0.157).
feature_weight(linear, missing_word(right), -0.448, 0.222).
feature_weight(linear, missing_word(rise), 0.055, -0.169).
feature_weight(linear, missing_word(risk), 0.275, 0.000).
feature_weight(linear, missing_word(run), -0.116, 0.689).
feature_weight(linear, missing_word(say), 0.090, 0.254).
feature_weight(linear, missing_word(second), -0.107, -0.099).
feature_weight(linear, missing_word(see), 0.002, -0.182).
feature_weight(linear, missing_word(sell), 0.144, -0.014).
feature_weight(linear, missing_word(send), -0.076, 0.149).
feature_weight(linear, missing_word(set), -0.269, 0.268).
feature_weight(linear, missing_word(share), -0.082, -0.108).
feature_weight(linear, missing_word(shoot), -0.329, 0.050).
feature_weight(linear, missing_word(show), -0.002, 0.000).
feature_weight(linear, missing_word(sign), 0.277, -0.078).
feature_weight(linear, missing_word(spend), 0.263, 0.341).
feature_weight(linear, missing_word(stay), 0.175, 0.274).
feature_weight(linear, missing_word(support), -0.040, 0.294).
feature_weight(linear, missing_word(take), 0.045, 0.451).
feature_weight(linear, missing_word(time), -0.033, 0.205).
feature_weight(linear, missing_word(total), 0.512, 0.289).
feature_weight(linear, missing_word(use), 0.357, -0.105).
feature_weight(linear, missing_word(visit), -0.202, 0.328).
feature_weight(linear, missing_word(want), -0.033, -0.473).
feature_weight(linear, missing_word(war), -0.083, -0.024).
feature_weight(linear, missing_word(water), 0.108, 0.045).
feature_weight(linear, missing_word(wife), 0.100, -0.097).
feature_weight(linear, missing_word(win), -0.111, -0.129).
feature_weight(linear, missing_word(work), -0.105, 0.103).
feature_weight(linear, missing_word(world), -0.083, -0.067).
feature_weight(linear, missing_word(year), 0.068, -0.302).
feature_weight(linear, negation_unmatched, 0.386, 0.068).
feature_weight(linear, neighbours(adjacent), -0.429, -0.231).
feature_weight(linear, neighbours(far), -0.048, -0.274).
feature_weight(linear, neighbours(reversed), -0.263, 0.417).
feature_weight(linear, one_sentence, 0.068, 0.340).
feature_weight(linear, only_in_hypothesis(denial), -0.032, 0.186).
feature_weight(linear, only_in_hypothesis(future), -0.090, -0.513).
feature_weight(linear, only_in_hypothesis(hedge), 0.057, -0.513).
feature_weight(linear, only_in_hypothesis(limit), 0.020, 0.043).
feature_weight(linear, only_in_hypothesis(universal), 0.170, -0.097).
feature_weight(linear, opposite_word, -0.926, 0.506).
feature_weight(linear, other_polarity, -0.143, 0.482).
feature_weight(linear, replaced(modifier), -0.009, -0.231).
feature_weight(linear, replaced(name), 0.226, 0.425).
feature_weight(linear, replaced(noun), 0.391, 0.093).
feature_weight(linear, replaced(number), -0.496, 0.086).
feature_weight(linear, replaced(time), 0.186, -0.376).
feature_weight(linear, replaced(verb), -0.301, 0.830).
feature_weight(linear, slot(agent,empty), -0.147, -0.326).
feature_weight(linear, slot(agent,inside), -0.106, -0.315).
feature_weight(linear, slot(agent,other), -0.361, 0.306).
feature_weight(linear, slot(agent,pronoun), 0.139, 0.358).
feature_weight(linear, slot(agent,same), 0.061, 0.177).
feature_weight(linear, slot(bearer,empty), 0.407, -0.409).
feature_weight(linear, slot(bearer,other), -0.593, 0.236).
feature_weight(linear, slot(bearer,same), -0.377, -0.213).
feature_weight(linear, slot(modifier,empty), 0.199, -0.445).
feature_weight(linear, slot(modifier,other), -0.039, 0.348).
feature_weight(linear, slot(modifier,same), 0.190, 0.289).
feature_weight(linear, slot(name,empty), -0.102, 0.156).
feature_weight(linear, slot(name,other), -0.029, -0.127).
feature_weight(linear, slot(name,same), -0.128, -0.269).
feature_weight(linear, slot(patient,empty), -0.010, 0.034).
feature_weight(linear, slot(patient,inside), -0.010, 0.064).
feature_weight(linear, slot(patient,other), -0.022, 0.201).
feature_weight(linear, slot(patient,pronoun), -0.149, -0.206).
feature_weight(linear, slot(patient,same), 0.067, -0.016).
feature_weight(linear, slot(preposition,empty), 0.127, 0.274).
feature_weight(linear, slot(preposition,inside), -0.129, 0.005).
feature_weight(linear, slot(preposition,other), -0.520, -0.181).
feature_weight(linear, slot(preposition,pronoun), 0.173, 0.000).
feature_weight(linear, slot(preposition,same), 0.137, -0.011).
feature_weight(linear, some_edge(apart), -0.361, -0.228).
feature_weight(linear, some_edge(far), -0.032, -0.241).
feature_weight(linear, some_edge(swapped), -0.567, 0.124).
feature_weight(linear, text_length, 0.496, 0.251).
feature_weight(linear, text_mode(doubted), -0.150, -0.088).
feature_weight(linear, text_mode(fact), 0.182, 0.279).
feature_weight(linear, text_mode(future), 0.397, 0.077).
feature_weight(linear, text_mode(unclear), 0.106, 0.278).
feature_weight(linear, widest_jump, -0.255, 0.159).
feature_weight(linear, window(12), -0.472, -0.306).
feature_weight(linear, window(25), 0.438, 0.324).
feature_weight(linear, window(5), -0.135, -0.835).

module_confidence(neural, 0.879).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, absent(bound), -0.055, -0.027).
feature_weight(neural, absent(measure), -0.100, -0.028).
feature_weight(neural, absent(name), -0.119, -0.152).
feature_weight(neural, absent(place), 0.078, 0.055).
feature_weight(neural, absent(quantity), 0.002, 0.141).
feature_weight(neural, absent(time), 0.010, -0.033).
feature_weight(neural, argument_distance(predicate_matched), -0.108, -0.050).
feature_weight(neural, argument_distance(predicate_missing), -0.053, 0.164).
feature_weight(neural, arguments(across_clauses,predicate_matched), 0.030, 0.045).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.027, 0.124).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), -0.036, -0.048).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), -0.004, 0.029).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.093, -0.027).
feature_weight(neural, arguments(across_verbs,predicate_missing), 0.000, 0.090).
feature_weight(neural, arguments(from_subject,predicate_matched), -0.095, -0.014).
feature_weight(neural, arguments(from_subject,predicate_missing), -0.084, 0.033).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), -0.038, -0.100).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.074, 0.046).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.140, -0.043).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), 0.014, -0.083).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.058, 0.079).
feature_weight(neural, arguments(side_by_side,predicate_matched), -0.044, -0.014).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.068, -0.160).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.061, -0.086).
feature_weight(neural, arguments(through_other_name,predicate_missing), 0.016, 0.017).
feature_weight(neural, arguments(through_other_noun,predicate_matched), 0.012, 0.030).
feature_weight(neural, arguments(through_other_noun,predicate_missing), 0.004, 0.086).
feature_weight(neural, arguments(through_other_verb,predicate_matched), -0.016, -0.016).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.056, 0.079).
feature_weight(neural, arguments(through_predicate,predicate_matched), -0.042, -0.003).
feature_weight(neural, arguments(with_name_between,predicate_matched), -0.007, -0.224).
feature_weight(neural, arguments(with_name_between,predicate_missing), 0.028, -0.026).
feature_weight(neural, bias, -0.061, -1.243).
feature_weight(neural, completeness, -0.101, 0.056).
feature_weight(neural, denial_in_text, 0.006, 0.014).
feature_weight(neural, details_follow, 0.149, -0.037).
feature_weight(neural, edges(apart), -0.079, -0.053).
feature_weight(neural, edges(direct), 0.060, -0.005).
feature_weight(neural, edges(far), -0.000, -0.009).
feature_weight(neural, edges(near), 0.062, 0.016).
feature_weight(neural, edges(same), 0.000, 0.018).
feature_weight(neural, edges(swapped), -0.020, 0.019).
feature_weight(neural, excludes, -0.096, 0.321).
feature_weight(neural, gap(addition), 0.174, -0.031).
feature_weight(neural, gap(changed), 0.037, 0.016).
feature_weight(neural, gap(factuality(conditional)), -0.013, 0.010).
feature_weight(neural, gap(factuality(planned)), 0.071, 0.025).
feature_weight(neural, gap(factuality(possible)), 0.016, -0.002).
feature_weight(neural, gap(factuality(unclear)), -0.115, -0.050).
feature_weight(neural, gap(mismatch(number)), -0.011, 0.007).
feature_weight(neural, gap(mismatch(place)), 0.007, 0.011).
feature_weight(neural, gap(missing(name)), -0.130, -0.036).
feature_weight(neural, gap(missing(number)), -0.047, 0.042).
feature_weight(neural, gap(missing(time)), 0.093, -0.136).
feature_weight(neural, gap(modifier), -0.019, 0.009).
feature_weight(neural, gap(polarity), -0.032, -0.033).
feature_weight(neural, gap(predicate), -0.080, -0.013).
feature_weight(neural, gap(role), 0.105, -0.041).
feature_weight(neural, gap(tense), -0.015, -0.010).
feature_weight(neural, gap(time(absent)), -0.035, 0.028).
feature_weight(neural, gap(time(other)), 0.005, 0.036).
feature_weight(neural, hypothesis_is(copular), 0.113, -0.058).
feature_weight(neural, hypothesis_is(passive), 0.218, -0.030).
feature_weight(neural, hypothesis_length, 0.090, 0.038).
feature_weight(neural, leaves_open, -0.166, -0.073).
feature_weight(neural, matched(meaning), -0.015, -0.006).
feature_weight(neural, matched(number), -0.186, 0.014).
feature_weight(neural, matched(reference), -0.018, -0.005).
feature_weight(neural, matched(same), 0.014, 0.069).
feature_weight(neural, matched(spelling), 0.020, -0.005).
feature_weight(neural, matched(time), -0.092, 0.148).
feature_weight(neural, missing(modifier), -0.015, 0.041).
feature_weight(neural, missing(name), -0.147, -0.242).
feature_weight(neural, missing(noun), -0.089, -0.025).
feature_weight(neural, missing(number), -0.004, -0.009).
feature_weight(neural, missing(object), -0.123, -0.140).
feature_weight(neural, missing(predicate), -0.098, 0.046).
feature_weight(neural, missing(subject), -0.044, -0.141).
feature_weight(neural, missing(time), 0.067, -0.063).
feature_weight(neural, missing(verb), 0.106, 0.059).
feature_weight(neural, missing(whole_name), -0.091, -0.139).
feature_weight(neural, negation_unmatched, -0.019, 0.023).
feature_weight(neural, neighbours(adjacent), 0.011, 0.021).
feature_weight(neural, neighbours(far), 0.014, 0.005).
feature_weight(neural, neighbours(reversed), -0.074, 0.041).
feature_weight(neural, network(contradiction), -0.047, 0.458).
feature_weight(neural, network(entailment), 0.572, 0.040).
feature_weight(neural, one_sentence, -0.015, 0.082).
feature_weight(neural, only_in_hypothesis(denial), -0.020, 0.026).
feature_weight(neural, only_in_hypothesis(future), 0.066, -0.018).
feature_weight(neural, only_in_hypothesis(hedge), 0.027, 0.003).
feature_weight(neural, only_in_hypothesis(universal), 0.114, -0.079).
feature_weight(neural, opposite_word, -0.022, 0.037).
feature_weight(neural, other_name, -0.108, -0.014).
feature_weight(neural, other_polarity, 0.048, -0.025).
feature_weight(neural, replaced(modifier), 0.001, -0.054).
feature_weight(neural, replaced(name), 0.041, 0.013).
feature_weight(neural, replaced(noun), 0.100, 0.004).
feature_weight(neural, replaced(number), -0.064, 0.026).
feature_weight(neural, replaced(time), 0.124, -0.010).
feature_weight(neural, replaced(verb), -0.036, 0.048).
feature_weight(neural, slot(agent,empty), -0.088, -0.087).
feature_weight(neural, slot(agent,inside), -0.035, -0.006).
feature_weight(neural, slot(agent,other), 0.018, 0.006).
feature_weight(neural, slot(agent,pronoun), 0.040, 0.024).
feature_weight(neural, slot(agent,same), -0.005, 0.083).
feature_weight(neural, slot(bearer,empty), 0.049, -0.019).
feature_weight(neural, slot(bearer,other), 0.003, 0.026).
feature_weight(neural, slot(bearer,same), -0.068, -0.050).
feature_weight(neural, slot(modifier,empty), 0.035, -0.043).
feature_weight(neural, slot(modifier,other), 0.000, 0.045).
feature_weight(neural, slot(modifier,same), 0.065, 0.092).
feature_weight(neural, slot(name,empty), -0.033, 0.049).
feature_weight(neural, slot(name,other), -0.001, -0.002).
feature_weight(neural, slot(name,same), 0.059, 0.012).
feature_weight(neural, slot(patient,empty), -0.010, -0.061).
feature_weight(neural, slot(patient,inside), -0.060, 0.010).
feature_weight(neural, slot(patient,other), -0.025, 0.045).
feature_weight(neural, slot(patient,pronoun), -0.043, -0.009).
feature_weight(neural, slot(patient,same), -0.141, -0.084).
feature_weight(neural, slot(preposition,empty), 0.059, 0.011).
feature_weight(neural, slot(preposition,inside), -0.046, 0.006).
feature_weight(neural, slot(preposition,other), -0.014, -0.012).
feature_weight(neural, slot(preposition,same), 0.070, 0.019).
feature_weight(neural, some_edge(apart), -0.171, -0.098).
feature_weight(neural, some_edge(far), -0.041, -0.031).
feature_weight(neural, some_edge(swapped), -0.075, 0.066).
feature_weight(neural, text_length, 0.120, 0.178).
feature_weight(neural, text_mode(doubted), 0.042, 0.040).
feature_weight(neural, text_mode(fact), 0.030, 0.007).
feature_weight(neural, text_mode(future), 0.142, 0.057).
feature_weight(neural, text_mode(unclear), 0.071, -0.007).
feature_weight(neural, widest_jump, -0.062, 0.078).
feature_weight(neural, window(12), -0.210, 0.024).
feature_weight(neural, window(25), -0.144, 0.033).
feature_weight(neural, window(5), -0.157, -0.040).
