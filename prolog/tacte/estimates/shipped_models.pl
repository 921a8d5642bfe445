% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(assumed(contradiction), 0.750).
finding_confidence(assumed(entailment), 0.941).
finding_confidence(factuality, 0.048).
finding_confidence(inconsistent, 0.125).
finding_confidence(missing(name), 0.763).
finding_confidence(missing(number), 0.504).
finding_confidence(missing(time), 0.660).
finding_confidence(modifier, 0.200).
finding_confidence(polarity, 0.160).
finding_confidence(predicate, 0.379).
finding_confidence(proved(contradiction), 0.222).
finding_confidence(proved(entailment), 0.989).
finding_confidence(role, 0.222).
finding_confidence(tense, 0.200).
finding_confidence(time, 0.238).

module_confidence(linear, 0.651).
withdraw(gap_outranks(_, linear)).
gap_outranks(missing(number), linear).
gap_outranks(missing(time), linear).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, all_matched, -0.274, -0.044).
feature_weight(linear, argument_distance(predicate_matched), -0.176, 0.076).
feature_weight(linear, argument_distance(predicate_missing), -0.147, 0.139).
feature_weight(linear, arguments(across_clauses,predicate_matched), 0.066, 0.149).
feature_weight(linear, arguments(across_clauses,predicate_missing), -0.148, -0.004).
feature_weight(linear, arguments(across_conjuncts,predicate_matched), -0.001, 0.024).
feature_weight(linear, arguments(across_conjuncts,predicate_missing), -0.147, -0.065).
feature_weight(linear, arguments(across_verbs,predicate_matched), -0.422, -0.054).
feature_weight(linear, arguments(across_verbs,predicate_missing), 0.141, -0.031).
feature_weight(linear, arguments(from_subject,predicate_matched), 0.117, -0.030).
feature_weight(linear, arguments(from_subject,predicate_missing), 0.097, 0.087).
feature_weight(linear, arguments(in_different_sentences,predicate_matched), 0.163, 0.094).
feature_weight(linear, arguments(in_different_sentences,predicate_missing), -0.076, 0.068).
feature_weight(linear, arguments(in_one_phrase,predicate_matched), 0.106, -0.069).
feature_weight(linear, arguments(in_one_phrase,predicate_missing), 0.296, -0.135).
feature_weight(linear, arguments(past_predicate,predicate_matched), 0.046, 0.229).
feature_weight(linear, arguments(side_by_side,predicate_matched), 0.041, -0.038).
feature_weight(linear, arguments(side_by_side,predicate_missing), 0.196, -0.001).
feature_weight(linear, arguments(through_other_name,predicate_matched), -0.184, -0.138).
feature_weight(linear, arguments(through_other_name,predicate_missing), 0.062, 0.036).
feature_weight(linear, arguments(through_other_noun,predicate_matched), -0.210, 0.020).
feature_weight(linear, arguments(through_other_noun,predicate_missing), 0.096, 0.060).
feature_weight(linear, arguments(through_other_verb,predicate_matched), -0.049, 0.047).
feature_weight(linear, arguments(through_other_verb,predicate_missing), 0.131, 0.449).
feature_weight(linear, arguments(through_predicate,predicate_matched), 0.395, 0.089).
feature_weight(linear, arguments(with_name_between,predicate_matched), 0.130, -0.151).
feature_weight(linear, arguments(with_name_between,predicate_missing), -0.150, -0.221).
feature_weight(linear, bias, 0.462, -0.769).
feature_weight(linear, denial_in_text, -0.320, 0.355).
feature_weight(linear, edges(apart), 0.148, -0.104).
feature_weight(linear, edges(direct), 0.282, -0.215).
feature_weight(linear, edges(far), 0.038, -0.119).
feature_weight(linear, edges(near), 0.166, -0.003).
feature_weight(linear, edges(same), 0.108, 0.298).
feature_weight(linear, edges(swapped), -0.031, 0.001).
feature_weight(linear, gap(factuality), 0.251, 0.052).
feature_weight(linear, gap(missing(name)), -0.342, -0.394).
feature_weight(linear, gap(missing(number)), -0.633, 0.083).
feature_weight(linear, gap(missing(time)), -0.538, -0.349).
feature_weight(linear, gap(modifier), -0.011, -0.037).
feature_weight(linear, gap(predicate), -0.204, -0.398).
feature_weight(linear, gap(role), -0.149, 0.123).
feature_weight(linear, gap(time), -0.078, 0.029).
feature_weight(linear, hypothesis_is(copular), -0.044, -0.165).
feature_weight(linear, hypothesis_is(passive), 0.150, -0.213).
feature_weight(linear, hypothesis_length, 0.478, -0.017).
feature_weight(linear, matched(meaning), 0.104, -0.012).
feature_weight(linear, matched(number), -0.099, 0.128).
feature_weight(linear, matched(same), 0.653, 0.512).
feature_weight(linear, matched(spelling), 0.171, -0.052).
feature_weight(linear, matched(time), 0.109, 0.059).
feature_weight(linear, missing(modifier), -0.515, -0.225).
feature_weight(linear, missing(name), -0.848, -0.360).
feature_weight(linear, missing(noun), -0.400, -0.552).
feature_weight(linear, missing(number), -0.412, -0.152).
feature_weight(linear, missing(object), -0.270, -0.112).
feature_weight(linear, missing(predicate), -0.412, -0.065).
feature_weight(linear, missing(subject), -0.028, -0.329).
feature_weight(linear, missing(time), -0.376, -0.188).
feature_weight(linear, missing(verb), -0.005, -0.324).
feature_weight(linear, missing(whole_name), -0.540, -0.159).
feature_weight(linear, negation_unmatched, -0.132, 0.081).
feature_weight(linear, neighbours(adjacent), -0.239, -0.017).
feature_weight(linear, neighbours(far), -0.277, -0.023).
feature_weight(linear, neighbours(reversed), -0.133, 0.042).
feature_weight(linear, one_sentence, 0.095, 0.087).
feature_weight(linear, only_in_hypothesis(denial), -0.312, 0.162).
feature_weight(linear, only_in_hypothesis(future), 0.047, 0.016).
feature_weight(linear, only_in_hypothesis(hedge), 0.064, -0.045).
feature_weight(linear, only_in_hypothesis(universal), 0.016, 0.039).
feature_weight(linear, opposite_word, -0.133, 0.096).
feature_weight(linear, other_polarity, -0.362, 0.264).
feature_weight(linear, replaced(modifier), -0.018, -0.040).
feature_weight(linear, replaced(name), 0.189, 0.152).
feature_weight(linear, replaced(noun), 0.297, 0.057).
feature_weight(linear, replaced(number), -0.208, 0.218).
feature_weight(linear, replaced(time), 0.036, 0.182).
feature_weight(linear, replaced(verb), -0.054, 0.181).
feature_weight(linear, some_edge(apart), -0.146, 0.075).
feature_weight(linear, some_edge(far), -0.175, 0.048).
feature_weight(linear, some_edge(swapped), -0.089, 0.020).
feature_weight(linear, text_length, 0.077, -0.148).
feature_weight(linear, text_mode(doubted), -0.096, -0.288).
feature_weight(linear, text_mode(fact), -0.007, 0.057).
feature_weight(linear, text_mode(future), 0.227, -0.017).
feature_weight(linear, text_mode(unclear), 0.025, -0.266).
feature_weight(linear, widest_jump, -0.004, 0.132).

module_confidence(neural, 0.893).
withdraw(gap_outranks(_, neural)).
withdraw(feature_weight(neural, _, _, _)).
feature_weight(neural, all_matched, -0.050, 0.012).
feature_weight(neural, argument_distance(predicate_matched), -0.023, -0.001).
feature_weight(neural, argument_distance(predicate_missing), -0.031, 0.074).
feature_weight(neural, arguments(across_clauses,predicate_matched), -0.007, 0.007).
feature_weight(neural, arguments(across_clauses,predicate_missing), -0.014, 0.036).
feature_weight(neural, arguments(across_conjuncts,predicate_matched), 0.012, 0.000).
feature_weight(neural, arguments(across_conjuncts,predicate_missing), 0.003, -0.004).
feature_weight(neural, arguments(across_verbs,predicate_matched), -0.051, 0.006).
feature_weight(neural, arguments(across_verbs,predicate_missing), -0.010, 0.040).
feature_weight(neural, arguments(from_subject,predicate_matched), 0.015, 0.015).
feature_weight(neural, arguments(from_subject,predicate_missing), 0.002, 0.039).
feature_weight(neural, arguments(in_different_sentences,predicate_matched), 0.025, -0.004).
feature_weight(neural, arguments(in_different_sentences,predicate_missing), -0.021, 0.014).
feature_weight(neural, arguments(in_one_phrase,predicate_matched), 0.048, -0.000).
feature_weight(neural, arguments(in_one_phrase,predicate_missing), 0.020, -0.034).
feature_weight(neural, arguments(past_predicate,predicate_matched), 0.007, 0.043).
feature_weight(neural, arguments(side_by_side,predicate_matched), 0.023, 0.018).
feature_weight(neural, arguments(side_by_side,predicate_missing), 0.006, -0.026).
feature_weight(neural, arguments(through_other_name,predicate_matched), -0.016, -0.023).
feature_weight(neural, arguments(through_other_name,predicate_missing), -0.020, 0.007).
feature_weight(neural, arguments(through_other_noun,predicate_matched), -0.035, 0.025).
feature_weight(neural, arguments(through_other_noun,predicate_missing), 0.006, 0.029).
feature_weight(neural, arguments(through_other_verb,predicate_matched), -0.040, 0.021).
feature_weight(neural, arguments(through_other_verb,predicate_missing), 0.008, 0.088).
feature_weight(neural, arguments(through_predicate,predicate_matched), 0.067, 0.011).
feature_weight(neural, arguments(with_name_between,predicate_matched), 0.012, -0.033).
feature_weight(neural, arguments(with_name_between,predicate_missing), -0.038, -0.011).
feature_weight(neural, bias, -0.280, -0.878).
feature_weight(neural, denial_in_text, -0.008, 0.018).
feature_weight(neural, edges(apart), 0.008, -0.015).
feature_weight(neural, edges(direct), 0.024, -0.028).
feature_weight(neural, edges(far), -0.023, -0.038).
feature_weight(neural, edges(near), 0.001, 0.004).
feature_weight(neural, edges(same), 0.075, 0.085).
feature_weight(neural, edges(swapped), -0.001, -0.001).
feature_weight(neural, gap(factuality), 0.007, 0.002).
feature_weight(neural, gap(missing(name)), -0.042, -0.073).
feature_weight(neural, gap(missing(number)), -0.041, 0.002).
feature_weight(neural, gap(missing(time)), 0.039, -0.045).
feature_weight(neural, gap(modifier), 0.017, 0.008).
feature_weight(neural, gap(predicate), -0.004, -0.101).
feature_weight(neural, gap(role), -0.012, 0.085).
feature_weight(neural, gap(time), -0.004, 0.001).
feature_weight(neural, hypothesis_is(copular), 0.011, -0.031).
feature_weight(neural, hypothesis_is(passive), 0.064, -0.037).
feature_weight(neural, hypothesis_length, 0.063, -0.015).
feature_weight(neural, matched(meaning), 0.006, -0.005).
feature_weight(neural, matched(number), -0.081, 0.027).
feature_weight(neural, matched(same), 0.051, 0.084).
feature_weight(neural, matched(spelling), -0.000, -0.003).
feature_weight(neural, matched(time), 0.000, 0.013).
feature_weight(neural, missing(modifier), -0.017, -0.019).
feature_weight(neural, missing(name), -0.111, -0.143).
feature_weight(neural, missing(noun), -0.040, -0.119).
feature_weight(neural, missing(number), -0.008, -0.006).
feature_weight(neural, missing(object), -0.046, -0.064).
feature_weight(neural, missing(predicate), -0.057, -0.022).
feature_weight(neural, missing(subject), -0.052, -0.085).
feature_weight(neural, missing(time), 0.051, -0.037).
feature_weight(neural, missing(verb), 0.011, -0.025).
feature_weight(neural, missing(whole_name), -0.081, -0.080).
feature_weight(neural, negation_unmatched, -0.016, 0.008).
feature_weight(neural, neighbours(adjacent), 0.044, 0.030).
feature_weight(neural, neighbours(far), -0.036, -0.012).
feature_weight(neural, neighbours(reversed), -0.029, -0.018).
feature_weight(neural, network(contradiction), -0.003, 0.375).
feature_weight(neural, network(entailment), 0.538, 0.012).
feature_weight(neural, one_sentence, 0.013, 0.002).
feature_weight(neural, only_in_hypothesis(denial), -0.020, 0.009).
feature_weight(neural, only_in_hypothesis(future), 0.014, 0.002).
feature_weight(neural, only_in_hypothesis(hedge), 0.002, -0.002).
feature_weight(neural, only_in_hypothesis(universal), 0.029, 0.002).
feature_weight(neural, opposite_word, -0.001, -0.001).
feature_weight(neural, other_polarity, -0.003, 0.017).
feature_weight(neural, replaced(modifier), 0.001, -0.007).
feature_weight(neural, replaced(name), 0.019, 0.001).
feature_weight(neural, replaced(noun), 0.015, -0.004).
feature_weight(neural, replaced(number), -0.010, 0.012).
feature_weight(neural, replaced(time), 0.040, 0.008).
feature_weight(neural, replaced(verb), 0.001, 0.012).
feature_weight(neural, some_edge(apart), 0.015, -0.006).
feature_weight(neural, some_edge(far), -0.055, -0.029).
feature_weight(neural, some_edge(swapped), -0.008, -0.000).
feature_weight(neural, text_length, -0.063, 0.020).
feature_weight(neural, text_mode(doubted), 0.006, -0.000).
feature_weight(neural, text_mode(fact), 0.004, 0.002).
feature_weight(neural, text_mode(future), 0.037, 0.010).
feature_weight(neural, text_mode(unclear), 0.006, -0.027).
feature_weight(neural, widest_jump, 0.031, 0.043).

module_confidence(tac_m, 0.611).

module_confidence(ne_m, 0.532).

module_confidence(ne_m_partial, 0.782).

module_confidence(bow_bm, 0.649).
backup_threshold(bow_bm, 0.55).

module_confidence(tri_bm, 0.637).
backup_threshold(tri_bm, 0.40).

module_confidence(backups, 0.633).

module_confidence(ts_m, 0.576).
withdraw(skeleton_weight(_, _)).
skeleton_weight('##', 0.421).
skeleton_weight('## A', -0.006).
skeleton_weight('## APPOS', 0.028).
skeleton_weight('## APPOS N', 0.030).
skeleton_weight('## CLAUSE', -0.020).
skeleton_weight('## COMP', 0.148).
skeleton_weight('## CONJ', 0.011).
skeleton_weight('## CONJ SUBJ', 0.012).
skeleton_weight('## GEN', -0.038).
skeleton_weight('## N', 0.220).
skeleton_weight('## N COMP', 0.035).
skeleton_weight('## N CONJ', -0.009).
skeleton_weight('## N OBJ', 0.043).
skeleton_weight('## N PREP', 0.079).
skeleton_weight('## N SUBJ', 0.045).
skeleton_weight('## OBJ', -0.011).
skeleton_weight('## OBJ CLAUSE', 0.006).
skeleton_weight('## OBJ COMP', -0.006).
skeleton_weight('## OBJ REL', 0.012).
skeleton_weight('## PREP', -0.061).
skeleton_weight('## PREP A', -0.012).
skeleton_weight('## PREP CONJ', 0.005).
skeleton_weight('## PREP N', -0.035).
skeleton_weight('## PREP OBJ', -0.035).
skeleton_weight('## PREP PREP', 0.013).
skeleton_weight('## PREP REL', -0.009).
skeleton_weight('## PREP SUBJ', -0.028).
skeleton_weight('## PREP V', -0.024).
skeleton_weight('## REL', 0.009).
skeleton_weight('## REL N', -0.029).
skeleton_weight('## REL PREP', -0.011).
skeleton_weight('## SUBJ', -0.012).
skeleton_weight('## SUBJ V', -0.024).
skeleton_weight('## V', 0.007).
skeleton_weight('## V N', -0.025).
skeleton_weight('## V PREP', -0.006).
skeleton_weight('## V REL', -0.010).
skeleton_weight('## X', -0.061).
skeleton_weight('A ##', 0.018).
skeleton_weight('A ## OBJ', 0.022).
skeleton_weight('A ## PREP', -0.010).
skeleton_weight('A ## SUBJ', -0.015).
skeleton_weight('A CLAUSE', -0.027).
skeleton_weight('A CLAUSE ##', -0.027).
skeleton_weight('A COMP', -0.015).
skeleton_weight('A COMP ##', -0.022).
skeleton_weight('A CONJ', -0.012).
skeleton_weight('A MOD', 0.007).
skeleton_weight('A MOD N', 0.016).
skeleton_weight('A N', -0.010).
skeleton_weight('A N OBJ', -0.005).
skeleton_weight('A OBJ', 0.020).
skeleton_weight('A OBJ ##', 0.011).
skeleton_weight('A PREP', 0.009).
skeleton_weight('A REL', -0.018).
skeleton_weight('A REL N', -0.015).
skeleton_weight('A SENTENCE', 0.053).
skeleton_weight('A SENTENCE ##', 0.053).
skeleton_weight('A SUBJ', -0.017).
skeleton_weight('A V', -0.009).
skeleton_weight('A V ##', -0.007).
skeleton_weight('A for OBJ', 0.125).
skeleton_weight('A for PREP', -0.039).
skeleton_weight('A for SUBJ', -0.059).
skeleton_weight('APPOS', 0.076).
skeleton_weight('APPOS ##', 0.090).
skeleton_weight('APPOS ## N', 0.008).
skeleton_weight('APPOS ## OBJ', 0.031).
skeleton_weight('APPOS ## SUBJ', -0.046).
skeleton_weight('APPOS ## V', 0.007).
skeleton_weight('APPOS A', 0.027).
skeleton_weight('APPOS A ##', 0.014).
skeleton_weight('APPOS N', -0.062).
skeleton_weight('APPOS N ##', -0.094).
skeleton_weight('APPOS N APPOS', -0.009).
skeleton_weight('APPOS N COMP', -0.008).
skeleton_weight('APPOS N N', 0.019).
skeleton_weight('APPOS N OBJ', -0.027).
skeleton_weight('APPOS N PREP', 0.087).
skeleton_weight('APPOS N REL', 0.007).
skeleton_weight('APPOS N SENTENCE', -0.007).
skeleton_weight('APPOS N SUBJ', -0.032).
skeleton_weight('APPOS N V', -0.015).
skeleton_weight('APPOS OBJ', 0.006).
skeleton_weight('APPOS OBJ CLAUSE', 0.007).
skeleton_weight('APPOS OBJ SENTENCE', -0.006).
skeleton_weight('APPOS OBJ SUBJ', -0.005).
skeleton_weight('APPOS OBJ V', -0.009).
skeleton_weight('APPOS PREP', 0.045).
skeleton_weight('APPOS PREP ##', 0.018).
skeleton_weight('APPOS PREP N', 0.016).
skeleton_weight('APPOS PREP OBJ', 0.007).
skeleton_weight('APPOS PREP PREP', 0.009).
skeleton_weight('APPOS PREP REL', 0.005).
skeleton_weight('APPOS PREP V', 0.007).
skeleton_weight('APPOS SUBJ', -0.039).
skeleton_weight('APPOS SUBJ V', -0.011).
skeleton_weight('APPOS V COMP', -0.008).
skeleton_weight('APPOS V REL', 0.006).
skeleton_weight('APPOS V SENTENCE', -0.005).
skeleton_weight('APPOS for GEN', 0.033).
skeleton_weight('APPOS for N', 0.065).
skeleton_weight('APPOS for OBJ', 0.040).
skeleton_weight('APPOS for PREP', 0.096).
skeleton_weight('APPOS for V', 0.028).
skeleton_weight('CLAUSE', 0.015).
skeleton_weight('CLAUSE ##', -0.015).
skeleton_weight('CLAUSE ## CONJ', 0.008).
skeleton_weight('CLAUSE ## PREP', -0.031).
skeleton_weight('CLAUSE ## REL', 0.014).
skeleton_weight('CLAUSE ## SUBJ', -0.006).
skeleton_weight('CLAUSE ## V', -0.014).
skeleton_weight('CLAUSE A', 0.012).
skeleton_weight('CLAUSE A ##', 0.007).
skeleton_weight('CLAUSE CONJ', 0.012).
skeleton_weight('CLAUSE CONJ ##', 0.010).
skeleton_weight('CLAUSE N', 0.015).
skeleton_weight('CLAUSE N ##', 0.008).
skeleton_weight('CLAUSE N OBJ', -0.008).
skeleton_weight('CLAUSE N PREP', 0.014).
skeleton_weight('CLAUSE OBJ', -0.006).
skeleton_weight('CLAUSE OBJ V', -0.009).
skeleton_weight('CLAUSE PREP', -0.007).
skeleton_weight('CLAUSE PREP N', -0.016).
skeleton_weight('CLAUSE REL', 0.015).
skeleton_weight('CLAUSE REL ##', 0.009).
skeleton_weight('CLAUSE SENTENCE', 0.009).
skeleton_weight('CLAUSE SENTENCE ##', 0.009).
skeleton_weight('CLAUSE V', 0.060).
skeleton_weight('CLAUSE V ##', 0.048).
skeleton_weight('CLAUSE V COMP', -0.006).
skeleton_weight('CLAUSE V CONJ', 0.010).
skeleton_weight('CLAUSE V REL', 0.016).
skeleton_weight('CLAUSE V SENTENCE', 0.006).
skeleton_weight('CLAUSE for CONJ', 0.025).
skeleton_weight('CLAUSE for N', 0.016).
skeleton_weight('CLAUSE for OBJ', 0.032).
skeleton_weight('CLAUSE for PREP', -0.033).
skeleton_weight('CLAUSE for REL', 0.028).
skeleton_weight('CLAUSE for SUBJ', -0.061).
skeleton_weight('CLAUSE for V', -0.039).
skeleton_weight('COMP', -0.055).
skeleton_weight('COMP ##', -0.202).
skeleton_weight('COMP ## N', -0.024).
skeleton_weight('COMP ## OBJ', -0.141).
skeleton_weight('COMP ## PREP', -0.104).
skeleton_weight('COMP ## REL', -0.017).
skeleton_weight('COMP ## SUBJ', -0.008).
skeleton_weight('COMP ## V', -0.012).
skeleton_weight('COMP CLAUSE', 0.010).
skeleton_weight('COMP CLAUSE ##', 0.016).
skeleton_weight('COMP CLAUSE OBJ', 0.007).
skeleton_weight('COMP CLAUSE PREP', -0.007).
skeleton_weight('COMP COMP', -0.005).
skeleton_weight('COMP CONJ', -0.009).
skeleton_weight('COMP CONJ ##', -0.011).
skeleton_weight('COMP N', -0.009).
skeleton_weight('COMP N PREP', -0.010).
skeleton_weight('COMP OBJ', -0.068).
skeleton_weight('COMP OBJ CLAUSE', -0.006).
skeleton_weight('COMP OBJ V', -0.010).
skeleton_weight('COMP PREP', -0.054).
skeleton_weight('COMP PREP N', -0.017).
skeleton_weight('COMP PREP OBJ', -0.007).
skeleton_weight('COMP REL ##', 0.006).
skeleton_weight('COMP REL N', -0.006).
skeleton_weight('COMP REL PREP', -0.007).
skeleton_weight('COMP V', 0.006).
skeleton_weight('COMP V CLAUSE', 0.020).
skeleton_weight('COMP V COMP', -0.011).
skeleton_weight('COMP V CONJ', -0.017).
skeleton_weight('COMP V OBJ', 0.007).
skeleton_weight('COMP V PREP', -0.016).
skeleton_weight('COMP V REL', 0.025).
skeleton_weight('COMP V V', 0.005).
skeleton_weight('COMP for N', -0.110).
skeleton_weight('COMP for OBJ', -0.300).
skeleton_weight('COMP for PREP', -0.309).
skeleton_weight('COMP for REL', -0.020).
skeleton_weight('COMP for SUBJ', -0.042).
skeleton_weight('COMP for V', -0.069).
skeleton_weight('CONJ', -0.116).
skeleton_weight('CONJ ##', -0.241).
skeleton_weight('CONJ ## CLAUSE', -0.017).
skeleton_weight('CONJ ## N', -0.009).
skeleton_weight('CONJ ## OBJ', -0.041).
skeleton_weight('CONJ ## PREP', -0.239).
skeleton_weight('CONJ ## SUBJ', 0.024).
skeleton_weight('CONJ ## V', 0.006).
skeleton_weight('CONJ APPOS', 0.018).
skeleton_weight('CONJ APPOS ##', 0.010).
skeleton_weight('CONJ CLAUSE', -0.010).
skeleton_weight('CONJ CLAUSE PREP', -0.006).
skeleton_weight('CONJ COMP', -0.005).
skeleton_weight('CONJ MOD', 0.013).
skeleton_weight('CONJ N', 0.148).
skeleton_weight('CONJ N ##', 0.033).
skeleton_weight('CONJ N APPOS', 0.019).
skeleton_weight('CONJ N N', 0.023).
skeleton_weight('CONJ N PREP', 0.084).
skeleton_weight('CONJ N REL', 0.016).
skeleton_weight('CONJ N SUBJ', 0.048).
skeleton_weight('CONJ N V', 0.014).
skeleton_weight('CONJ OBJ', -0.022).
skeleton_weight('CONJ OBJ V', 0.011).
skeleton_weight('CONJ PREP', -0.083).
skeleton_weight('CONJ PREP ##', 0.021).
skeleton_weight('CONJ PREP N', 0.013).
skeleton_weight('CONJ PREP PREP', 0.007).
skeleton_weight('CONJ REL', 0.007).
skeleton_weight('CONJ SUBJ', 0.034).
skeleton_weight('CONJ V', 0.005).
skeleton_weight('CONJ V CLAUSE', 0.010).
skeleton_weight('CONJ V COMP', -0.012).
skeleton_weight('CONJ V PREP', -0.007).
skeleton_weight('CONJ V REL', 0.008).
skeleton_weight('CONJ V V', 0.010).
skeleton_weight('CONJ for CLAUSE', -0.023).
skeleton_weight('CONJ for N', -0.006).
skeleton_weight('CONJ for OBJ', -0.082).
skeleton_weight('CONJ for PREP', -0.538).
skeleton_weight('CONJ for SUBJ', 0.181).
skeleton_weight('CONJ for V', 0.032).
skeleton_weight('GEN', -0.044).
skeleton_weight('GEN ##', 0.058).
skeleton_weight('GEN ## OBJ', -0.041).
skeleton_weight('GEN ## PREP', 0.054).
skeleton_weight('GEN ## SUBJ', 0.038).
skeleton_weight('GEN APPOS', -0.021).
skeleton_weight('GEN APPOS ##', -0.017).
skeleton_weight('GEN CONJ', 0.007).
skeleton_weight('GEN N', -0.068).
skeleton_weight('GEN N ##', -0.031).
skeleton_weight('GEN N APPOS', -0.048).
skeleton_weight('GEN N CONJ', 0.012).
skeleton_weight('GEN N N', -0.019).
skeleton_weight('GEN N OBJ', 0.035).
skeleton_weight('GEN N PREP', -0.065).
skeleton_weight('GEN N SUBJ', -0.026).
skeleton_weight('GEN N V', 0.010).
skeleton_weight('GEN OBJ', -0.006).
skeleton_weight('GEN OBJ V', 0.014).
skeleton_weight('GEN PREP', -0.006).
skeleton_weight('GEN PREP ##', -0.025).
skeleton_weight('GEN PREP N', -0.007).
skeleton_weight('GEN PREP OBJ', 0.012).
skeleton_weight('GEN PREP SUBJ', -0.019).
skeleton_weight('GEN PREP V', -0.009).
skeleton_weight('GEN SUBJ', 0.017).
skeleton_weight('GEN SUBJ ##', -0.012).
skeleton_weight('GEN for N', 0.028).
skeleton_weight('GEN for OBJ', -0.072).
skeleton_weight('GEN for PREP', 0.159).
skeleton_weight('GEN for SUBJ', -0.011).
skeleton_weight('MOD', 0.115).
skeleton_weight('MOD ##', 0.105).
skeleton_weight('MOD ## COMP', 0.020).
skeleton_weight('MOD ## N', -0.009).
skeleton_weight('MOD ## OBJ', -0.034).
skeleton_weight('MOD ## PREP', 0.046).
skeleton_weight('MOD ## SUBJ', -0.014).
skeleton_weight('MOD A', 0.005).
skeleton_weight('MOD APPOS', 0.012).
skeleton_weight('MOD APPOS ##', 0.016).
skeleton_weight('MOD COMP ##', -0.011).
skeleton_weight('MOD N', 0.044).
skeleton_weight('MOD N ##', 0.087).
skeleton_weight('MOD N APPOS', 0.042).
skeleton_weight('MOD N COMP', -0.016).
skeleton_weight('MOD N CONJ', 0.016).
skeleton_weight('MOD N N', -0.009).
skeleton_weight('MOD N OBJ', -0.047).
skeleton_weight('MOD N PREP', -0.024).
skeleton_weight('MOD N SUBJ', -0.017).
skeleton_weight('MOD N V', -0.019).
skeleton_weight('MOD OBJ', -0.036).
skeleton_weight('MOD OBJ ##', -0.007).
skeleton_weight('MOD OBJ V', -0.014).
skeleton_weight('MOD PREP', 0.010).
skeleton_weight('MOD PREP N', -0.042).
skeleton_weight('MOD PREP PREP', -0.010).
skeleton_weight('MOD REL', 0.008).
skeleton_weight('MOD SUBJ', -0.015).
skeleton_weight('MOD SUBJ ##', -0.008).
skeleton_weight('MOD SUBJ COMP', -0.006).
skeleton_weight('MOD SUBJ OBJ', -0.006).
skeleton_weight('MOD SUBJ PREP', 0.007).
skeleton_weight('MOD SUBJ V', -0.007).
skeleton_weight('MOD V COMP', -0.023).
skeleton_weight('MOD V REL', 0.016).
skeleton_weight('MOD for CLAUSE', 0.019).
skeleton_weight('MOD for COMP', 0.015).
skeleton_weight('MOD for N', -0.141).
skeleton_weight('MOD for OBJ', -0.159).
skeleton_weight('MOD for PREP', 0.077).
skeleton_weight('MOD for SUBJ', -0.101).
skeleton_weight('N', -0.017).
skeleton_weight('N ##', -0.051).
skeleton_weight('N ## COMP', 0.008).
skeleton_weight('N ## GEN', 0.018).
skeleton_weight('N ## N', 0.010).
skeleton_weight('N ## OBJ', -0.084).
skeleton_weight('N ## PREP', 0.025).
skeleton_weight('N ## SUBJ', -0.069).
skeleton_weight('N ## V', 0.017).
skeleton_weight('N A ##', 0.006).
skeleton_weight('N A SENTENCE', 0.015).
skeleton_weight('N APPOS', -0.006).
skeleton_weight('N APPOS ##', 0.075).
skeleton_weight('N APPOS N', -0.087).
skeleton_weight('N APPOS OBJ', -0.017).
skeleton_weight('N APPOS PREP', -0.028).
skeleton_weight('N APPOS SUBJ', -0.024).
skeleton_weight('N APPOS V', -0.006).
skeleton_weight('N CLAUSE', -0.020).
skeleton_weight('N CLAUSE ##', -0.008).
skeleton_weight('N CLAUSE N', -0.007).
skeleton_weight('N CLAUSE OBJ', -0.007).
skeleton_weight('N COMP ##', -0.039).
skeleton_weight('N COMP CLAUSE', 0.009).
skeleton_weight('N COMP OBJ', -0.015).
skeleton_weight('N COMP SENTENCE', -0.008).
skeleton_weight('N COMP SUBJ', -0.007).
skeleton_weight('N CONJ', 0.025).
skeleton_weight('N CONJ ##', -0.028).
skeleton_weight('N CONJ APPOS', 0.006).
skeleton_weight('N CONJ N', 0.085).
skeleton_weight('N CONJ OBJ', -0.010).
skeleton_weight('N CONJ SUBJ', 0.009).
skeleton_weight('N GEN N', 0.020).
skeleton_weight('N GEN SUBJ', 0.014).
skeleton_weight('N MOD', 0.017).
skeleton_weight('N MOD N', 0.011).
skeleton_weight('N N', -0.079).
skeleton_weight('N N ##', -0.015).
skeleton_weight('N N APPOS', -0.035).
skeleton_weight('N N COMP', -0.015).
skeleton_weight('N N N', -0.016).
skeleton_weight('N N OBJ', -0.012).
skeleton_weight('N N PREP', -0.015).
skeleton_weight('N N SUBJ', -0.028).
skeleton_weight('N N V', -0.017).
skeleton_weight('N OBJ', -0.025).
skeleton_weight('N OBJ ##', 0.045).
skeleton_weight('N OBJ COMP', 0.015).
skeleton_weight('N OBJ PREP', 0.010).
skeleton_weight('N OBJ REL', 0.005).
skeleton_weight('N OBJ SENTENCE', -0.011).
skeleton_weight('N OBJ SUBJ', -0.013).
skeleton_weight('N OBJ V', 0.012).
skeleton_weight('N PREP', 0.024).
skeleton_weight('N PREP ##', 0.057).
skeleton_weight('N PREP A', -0.028).
skeleton_weight('N PREP APPOS', -0.025).
skeleton_weight('N PREP CLAUSE', -0.007).
skeleton_weight('N PREP COMP', -0.011).
skeleton_weight('N PREP N', -0.124).
skeleton_weight('N PREP OBJ', 0.021).
skeleton_weight('N PREP REL', -0.035).
skeleton_weight('N PREP SENTENCE', 0.010).
skeleton_weight('N PREP SUBJ', -0.077).
skeleton_weight('N PREP V', -0.065).
skeleton_weight('N PREP X', -0.009).
skeleton_weight('N REL', -0.038).
skeleton_weight('N REL ##', 0.006).
skeleton_weight('N REL APPOS', -0.010).
skeleton_weight('N REL N', -0.068).
skeleton_weight('N REL OBJ', -0.018).
skeleton_weight('N REL PREP', 0.007).
skeleton_weight('N REL V', -0.005).
skeleton_weight('N SENTENCE', 0.046).
skeleton_weight('N SENTENCE ##', 0.046).
skeleton_weight('N SENTENCE OBJ', 0.010).
skeleton_weight('N SUBJ', -0.115).
skeleton_weight('N SUBJ ##', -0.059).
skeleton_weight('N SUBJ CLAUSE', -0.014).
skeleton_weight('N SUBJ COMP', -0.031).
skeleton_weight('N SUBJ N', -0.031).
skeleton_weight('N SUBJ OBJ', -0.068).
skeleton_weight('N SUBJ PREP', 0.013).
skeleton_weight('N SUBJ SENTENCE', 0.024).
skeleton_weight('N SUBJ V', -0.043).
skeleton_weight('N V', -0.035).
skeleton_weight('N V ##', -0.009).
skeleton_weight('N V CLAUSE', -0.011).
skeleton_weight('N V COMP', -0.013).
skeleton_weight('N V N', -0.032).
skeleton_weight('N V OBJ', -0.011).
skeleton_weight('N V REL', -0.027).
skeleton_weight('N V V', 0.006).
skeleton_weight('N X ##', -0.005).
skeleton_weight('N for CLAUSE', -0.020).
skeleton_weight('N for COMP', 0.019).
skeleton_weight('N for GEN', 0.080).
skeleton_weight('N for N', 0.082).
skeleton_weight('N for OBJ', -0.390).
skeleton_weight('N for PREP', 0.079).
skeleton_weight('N for REL', 0.011).
skeleton_weight('N for SUBJ', -0.194).
skeleton_weight('OBJ', -0.112).
skeleton_weight('OBJ ##', -0.079).
skeleton_weight('OBJ ## COMP', 0.038).
skeleton_weight('OBJ ## CONJ', 0.029).
skeleton_weight('OBJ ## GEN', 0.031).
skeleton_weight('OBJ ## N', 0.012).
skeleton_weight('OBJ ## PREP', -0.075).
skeleton_weight('OBJ ## SUBJ', -0.105).
skeleton_weight('OBJ CLAUSE', 0.019).
skeleton_weight('OBJ CLAUSE N', 0.006).
skeleton_weight('OBJ CLAUSE PREP', 0.007).
skeleton_weight('OBJ CLAUSE V', 0.024).
skeleton_weight('OBJ COMP', 0.007).
skeleton_weight('OBJ COMP ##', 0.006).
skeleton_weight('OBJ COMP PREP', -0.012).
skeleton_weight('OBJ COMP V', -0.009).
skeleton_weight('OBJ CONJ', -0.005).
skeleton_weight('OBJ CONJ ##', -0.023).
skeleton_weight('OBJ CONJ CLAUSE', -0.006).
skeleton_weight('OBJ CONJ N', 0.012).
skeleton_weight('OBJ GEN', 0.015).
skeleton_weight('OBJ N ##', 0.008).
skeleton_weight('OBJ N OBJ', -0.010).
skeleton_weight('OBJ N PREP', 0.013).
skeleton_weight('OBJ N V', -0.007).
skeleton_weight('OBJ OBJ V', -0.006).
skeleton_weight('OBJ PREP', -0.036).
skeleton_weight('OBJ PREP PREP', 0.006).
skeleton_weight('OBJ PREP V', -0.008).
skeleton_weight('OBJ REL', 0.023).
skeleton_weight('OBJ REL ##', 0.029).
skeleton_weight('OBJ REL N', -0.017).
skeleton_weight('OBJ REL OBJ', -0.009).
skeleton_weight('OBJ REL PREP', 0.010).
skeleton_weight('OBJ REL V', -0.008).
skeleton_weight('OBJ SENTENCE', 0.005).
skeleton_weight('OBJ SENTENCE ##', 0.005).
skeleton_weight('OBJ SENTENCE SUBJ', 0.010).
skeleton_weight('OBJ SUBJ', -0.058).
skeleton_weight('OBJ SUBJ V', 0.008).
skeleton_weight('OBJ V', 0.030).
skeleton_weight('OBJ V ##', 0.011).
skeleton_weight('OBJ V CLAUSE', 0.030).
skeleton_weight('OBJ V COMP', -0.021).
skeleton_weight('OBJ V CONJ', -0.041).
skeleton_weight('OBJ V N', -0.006).
skeleton_weight('OBJ V OBJ', -0.007).
skeleton_weight('OBJ V REL', 0.053).
skeleton_weight('OBJ V SENTENCE', 0.012).
skeleton_weight('OBJ V SUBJ', -0.006).
skeleton_weight('OBJ for COMP', 0.064).
skeleton_weight('OBJ for CONJ', 0.058).
skeleton_weight('OBJ for GEN', 0.085).
skeleton_weight('OBJ for N', 0.038).
skeleton_weight('OBJ for OBJ', 0.040).
skeleton_weight('OBJ for PREP', -0.215).
skeleton_weight('OBJ for REL', 0.008).
skeleton_weight('OBJ for SUBJ', -0.215).
skeleton_weight('OBJ for V', -0.027).
skeleton_weight('OTHER', -0.041).
skeleton_weight('OTHER ##', -0.007).
skeleton_weight('PREP', -0.209).
skeleton_weight('PREP ##', 0.153).
skeleton_weight('PREP ## COMP', 0.017).
skeleton_weight('PREP ## CONJ', -0.029).
skeleton_weight('PREP ## GEN', -0.030).
skeleton_weight('PREP ## MOD', 0.011).
skeleton_weight('PREP ## N', 0.007).
skeleton_weight('PREP ## OBJ', 0.124).
skeleton_weight('PREP ## PREP', 0.028).
skeleton_weight('PREP ## SUBJ', -0.007).
skeleton_weight('PREP ## V', -0.014).
skeleton_weight('PREP A', -0.052).
skeleton_weight('PREP A ##', -0.014).
skeleton_weight('PREP A COMP', -0.007).
skeleton_weight('PREP A MOD', -0.024).
skeleton_weight('PREP A N', -0.020).
skeleton_weight('PREP A OBJ', 0.013).
skeleton_weight('PREP A SUBJ', -0.006).
skeleton_weight('PREP APPOS', -0.042).
skeleton_weight('PREP APPOS ##', -0.022).
skeleton_weight('PREP APPOS N', -0.029).
skeleton_weight('PREP APPOS OBJ', -0.011).
skeleton_weight('PREP APPOS PREP', -0.007).
skeleton_weight('PREP APPOS SUBJ', -0.006).
skeleton_weight('PREP CLAUSE ##', -0.006).
skeleton_weight('PREP CLAUSE V', 0.008).
skeleton_weight('PREP COMP', -0.025).
skeleton_weight('PREP COMP ##', -0.042).
skeleton_weight('PREP COMP CLAUSE', 0.006).
skeleton_weight('PREP COMP OBJ', -0.015).
skeleton_weight('PREP CONJ', -0.016).
skeleton_weight('PREP CONJ ##', -0.015).
skeleton_weight('PREP CONJ N', 0.016).
skeleton_weight('PREP GEN', -0.015).
skeleton_weight('PREP MOD', -0.020).
skeleton_weight('PREP MOD ##', -0.019).
skeleton_weight('PREP N', -0.408).
skeleton_weight('PREP N ##', -0.173).
skeleton_weight('PREP N APPOS', -0.079).
skeleton_weight('PREP N CLAUSE', -0.008).
skeleton_weight('PREP N COMP', -0.027).
skeleton_weight('PREP N CONJ', 0.025).
skeleton_weight('PREP N GEN', 0.007).
skeleton_weight('PREP N N', -0.053).
skeleton_weight('PREP N OBJ', -0.060).
skeleton_weight('PREP N PREP', -0.126).
skeleton_weight('PREP N REL', -0.033).
skeleton_weight('PREP N SENTENCE', 0.020).
skeleton_weight('PREP N SUBJ', -0.149).
skeleton_weight('PREP N V', -0.014).
skeleton_weight('PREP OBJ', 0.059).
skeleton_weight('PREP OBJ ##', 0.019).
skeleton_weight('PREP OBJ N', 0.006).
skeleton_weight('PREP OBJ REL', 0.007).
skeleton_weight('PREP OBJ V', 0.013).
skeleton_weight('PREP PREP', -0.049).
skeleton_weight('PREP PREP ##', -0.010).
skeleton_weight('PREP PREP A', -0.006).
skeleton_weight('PREP PREP N', -0.040).
skeleton_weight('PREP PREP OBJ', -0.010).
skeleton_weight('PREP PREP REL', -0.015).
skeleton_weight('PREP PREP SUBJ', -0.015).
skeleton_weight('PREP PREP V', -0.033).
skeleton_weight('PREP REL', -0.067).
skeleton_weight('PREP REL ##', -0.012).
skeleton_weight('PREP REL APPOS', -0.007).
skeleton_weight('PREP REL N', -0.085).
skeleton_weight('PREP REL OBJ', -0.008).
skeleton_weight('PREP REL SUBJ', -0.013).
skeleton_weight('PREP SENTENCE', 0.020).
skeleton_weight('PREP SENTENCE ##', 0.020).
skeleton_weight('PREP SUBJ', -0.065).
skeleton_weight('PREP SUBJ ##', -0.028).
skeleton_weight('PREP SUBJ OBJ', -0.012).
skeleton_weight('PREP SUBJ SENTENCE', 0.008).
skeleton_weight('PREP SUBJ V', -0.010).
skeleton_weight('PREP V', -0.105).
skeleton_weight('PREP V ##', -0.016).
skeleton_weight('PREP V CLAUSE', 0.021).
skeleton_weight('PREP V COMP', -0.026).
skeleton_weight('PREP V CONJ', -0.006).
skeleton_weight('PREP V MOD', -0.009).
skeleton_weight('PREP V N', -0.065).
skeleton_weight('PREP V OBJ', -0.027).
skeleton_weight('PREP V REL', -0.096).
skeleton_weight('PREP V SENTENCE', 0.025).
skeleton_weight('PREP V V', 0.007).
skeleton_weight('PREP X', -0.044).
skeleton_weight('PREP X ##', -0.025).
skeleton_weight('PREP for CLAUSE', -0.032).
skeleton_weight('PREP for COMP', -0.014).
skeleton_weight('PREP for CONJ', -0.083).
skeleton_weight('PREP for GEN', -0.022).
skeleton_weight('PREP for MOD', 0.043).
skeleton_weight('PREP for N', 0.015).
skeleton_weight('PREP for OBJ', -0.043).
skeleton_weight('PREP for SUBJ', 0.034).
skeleton_weight('PREP for V', -0.109).
skeleton_weight('REL ##', 0.195).
skeleton_weight('REL ## OBJ', -0.010).
skeleton_weight('REL ## PREP', 0.105).
skeleton_weight('REL ## SUBJ', 0.023).
skeleton_weight('REL APPOS', -0.013).
skeleton_weight('REL APPOS N', -0.017).
skeleton_weight('REL COMP V', -0.008).
skeleton_weight('REL CONJ', -0.014).
skeleton_weight('REL CONJ ##', -0.014).
skeleton_weight('REL N', -0.326).
skeleton_weight('REL N ##', -0.064).
skeleton_weight('REL N APPOS', -0.026).
skeleton_weight('REL N COMP', -0.023).
skeleton_weight('REL N CONJ', -0.028).
skeleton_weight('REL N N', -0.063).
skeleton_weight('REL N OBJ', -0.055).
skeleton_weight('REL N PREP', -0.151).
skeleton_weight('REL N REL', -0.015).
skeleton_weight('REL N SUBJ', -0.056).
skeleton_weight('REL N V', -0.051).
skeleton_weight('REL OBJ', -0.026).
skeleton_weight('REL OBJ REL', -0.007).
skeleton_weight('REL OBJ V', -0.029).
skeleton_weight('REL PREP', -0.018).
skeleton_weight('REL PREP ##', -0.031).
skeleton_weight('REL PREP COMP', -0.006).
skeleton_weight('REL PREP N', -0.030).
skeleton_weight('REL PREP OBJ', -0.012).
skeleton_weight('REL REL', -0.007).
skeleton_weight('REL REL N', -0.007).
skeleton_weight('REL SUBJ', -0.014).
skeleton_weight('REL SUBJ OBJ', -0.007).
skeleton_weight('REL SUBJ REL', -0.006).
skeleton_weight('REL SUBJ V', -0.019).
skeleton_weight('REL V', -0.025).
skeleton_weight('REL V COMP', -0.010).
skeleton_weight('REL V N', -0.007).
skeleton_weight('REL V REL', -0.015).
skeleton_weight('REL for N', 0.084).
skeleton_weight('REL for OBJ', -0.139).
skeleton_weight('REL for PREP', 0.168).
skeleton_weight('REL for SUBJ', 0.091).
skeleton_weight('SENTENCE', 0.104).
skeleton_weight('SENTENCE ##', 0.104).
skeleton_weight('SENTENCE ## OBJ', 0.048).
skeleton_weight('SENTENCE ## PREP', 0.005).
skeleton_weight('SENTENCE ## SUBJ', 0.049).
skeleton_weight('SENTENCE ## V', 0.006).
skeleton_weight('SENTENCE OBJ', 0.024).
skeleton_weight('SENTENCE SUBJ', 0.024).
skeleton_weight('SENTENCE for OBJ', 0.054).
skeleton_weight('SENTENCE for PREP', 0.023).
skeleton_weight('SENTENCE for SUBJ', 0.128).
skeleton_weight('SUBJ', -0.112).
skeleton_weight('SUBJ ##', 0.045).
skeleton_weight('SUBJ ## GEN', -0.012).
skeleton_weight('SUBJ ## OBJ', -0.038).
skeleton_weight('SUBJ ## PREP', 0.035).
skeleton_weight('SUBJ ## SUBJ', -0.010).
skeleton_weight('SUBJ A', 0.007).
skeleton_weight('SUBJ CLAUSE', -0.050).
skeleton_weight('SUBJ CLAUSE ##', -0.024).
skeleton_weight('SUBJ CLAUSE PREP', -0.005).
skeleton_weight('SUBJ CLAUSE V', -0.019).
skeleton_weight('SUBJ COMP', -0.062).
skeleton_weight('SUBJ COMP ##', -0.059).
skeleton_weight('SUBJ COMP OBJ', -0.016).
skeleton_weight('SUBJ COMP PREP', -0.012).
skeleton_weight('SUBJ COMP V', -0.011).
skeleton_weight('SUBJ CONJ', -0.018).
skeleton_weight('SUBJ CONJ ##', -0.024).
skeleton_weight('SUBJ CONJ N', 0.009).
skeleton_weight('SUBJ GEN', -0.006).
skeleton_weight('SUBJ N', -0.050).
skeleton_weight('SUBJ N ##', -0.028).
skeleton_weight('SUBJ N CONJ', -0.020).
skeleton_weight('SUBJ N PREP', -0.005).
skeleton_weight('SUBJ N SENTENCE', 0.010).
skeleton_weight('SUBJ N V', -0.006).
skeleton_weight('SUBJ OBJ', -0.019).
skeleton_weight('SUBJ OBJ V', 0.007).
skeleton_weight('SUBJ PREP', 0.016).
skeleton_weight('SUBJ REL', 0.021).
skeleton_weight('SUBJ REL ##', 0.033).
skeleton_weight('SUBJ REL N', -0.020).
skeleton_weight('SUBJ REL PREP', 0.007).
skeleton_weight('SUBJ SENTENCE', 0.037).
skeleton_weight('SUBJ SENTENCE ##', 0.037).
skeleton_weight('SUBJ SENTENCE OBJ', 0.012).
skeleton_weight('SUBJ SUBJ', -0.007).
skeleton_weight('SUBJ SUBJ V', -0.012).
skeleton_weight('SUBJ V', -0.140).
skeleton_weight('SUBJ V ##', -0.019).
skeleton_weight('SUBJ V CLAUSE', -0.079).
skeleton_weight('SUBJ V COMP', -0.105).
skeleton_weight('SUBJ V CONJ', -0.031).
skeleton_weight('SUBJ V N', -0.025).
skeleton_weight('SUBJ V OBJ', -0.005).
skeleton_weight('SUBJ V PREP', -0.009).
skeleton_weight('SUBJ V REL', 0.028).
skeleton_weight('SUBJ V SENTENCE', 0.032).
skeleton_weight('SUBJ V V', -0.026).
skeleton_weight('SUBJ for GEN', -0.054).
skeleton_weight('SUBJ for N', -0.022).
skeleton_weight('SUBJ for OBJ', -0.190).
skeleton_weight('SUBJ for PREP', -0.050).
skeleton_weight('SUBJ for SUBJ', 0.044).
skeleton_weight('SUBJ for V', -0.053).
skeleton_weight('V', -0.067).
skeleton_weight('V ##', 0.038).
skeleton_weight('V ## N', 0.005).
skeleton_weight('V ## OBJ', -0.038).
skeleton_weight('V ## PREP', -0.030).
skeleton_weight('V ## REL', 0.009).
skeleton_weight('V ## SUBJ', 0.040).
skeleton_weight('V A', 0.006).
skeleton_weight('V APPOS', -0.005).
skeleton_weight('V APPOS N', -0.007).
skeleton_weight('V CLAUSE', 0.075).
skeleton_weight('V CLAUSE ##', 0.014).
skeleton_weight('V CLAUSE A', 0.011).
skeleton_weight('V CLAUSE CONJ', 0.009).
skeleton_weight('V CLAUSE N', 0.029).
skeleton_weight('V CLAUSE PREP', -0.006).
skeleton_weight('V CLAUSE REL', 0.021).
skeleton_weight('V CLAUSE SENTENCE', 0.009).
skeleton_weight('V CLAUSE SUBJ', 0.016).
skeleton_weight('V CLAUSE V', 0.065).
skeleton_weight('V COMP', -0.143).
skeleton_weight('V COMP ##', -0.109).
skeleton_weight('V COMP COMP', -0.005).
skeleton_weight('V COMP CONJ', -0.012).
skeleton_weight('V COMP OBJ', -0.039).
skeleton_weight('V COMP PREP', -0.051).
skeleton_weight('V COMP SENTENCE', 0.013).
skeleton_weight('V COMP V', -0.010).
skeleton_weight('V CONJ', -0.031).
skeleton_weight('V CONJ ##', -0.048).
skeleton_weight('V CONJ CLAUSE', 0.010).
skeleton_weight('V CONJ N', 0.014).
skeleton_weight('V CONJ OBJ', 0.010).
skeleton_weight('V CONJ PREP', -0.023).
skeleton_weight('V CONJ SUBJ', -0.009).
skeleton_weight('V CONJ V', 0.025).
skeleton_weight('V MOD ##', 0.018).
skeleton_weight('V MOD N', -0.022).
skeleton_weight('V N', -0.132).
skeleton_weight('V N ##', -0.021).
skeleton_weight('V N APPOS', -0.011).
skeleton_weight('V N COMP', -0.007).
skeleton_weight('V N CONJ', -0.012).
skeleton_weight('V N MOD', -0.007).
skeleton_weight('V N N', -0.029).
skeleton_weight('V N OBJ', -0.027).
skeleton_weight('V N PREP', -0.059).
skeleton_weight('V N SUBJ', -0.031).
skeleton_weight('V N V', -0.020).
skeleton_weight('V OBJ', -0.032).
skeleton_weight('V OBJ V', -0.019).
skeleton_weight('V PREP', -0.043).
skeleton_weight('V PREP ##', -0.010).
skeleton_weight('V PREP N', -0.033).
skeleton_weight('V PREP OBJ', -0.006).
skeleton_weight('V PREP PREP', -0.005).
skeleton_weight('V REL', 0.009).
skeleton_weight('V REL ##', 0.181).
skeleton_weight('V REL COMP', -0.008).
skeleton_weight('V REL CONJ', -0.013).
skeleton_weight('V REL N', -0.294).
skeleton_weight('V REL OBJ', -0.015).
skeleton_weight('V REL PREP', -0.022).
skeleton_weight('V REL REL', -0.007).
skeleton_weight('V REL SUBJ', -0.014).
skeleton_weight('V REL V', -0.020).
skeleton_weight('V SENTENCE SUBJ', 0.020).
skeleton_weight('V SUBJ V', -0.010).
skeleton_weight('V V', 0.026).
skeleton_weight('V V ##', 0.017).
skeleton_weight('V V CLAUSE', 0.012).
skeleton_weight('V V COMP', -0.009).
skeleton_weight('V V CONJ', -0.007).
skeleton_weight('V V PREP', -0.009).
skeleton_weight('V V REL', 0.010).
skeleton_weight('V V SENTENCE', 0.017).
skeleton_weight('V V V', 0.006).
skeleton_weight('V for CLAUSE', -0.017).
skeleton_weight('V for COMP', -0.023).
skeleton_weight('V for CONJ', -0.011).
skeleton_weight('V for MOD', -0.006).
skeleton_weight('V for OBJ', -0.315).
skeleton_weight('V for PREP', -0.014).
skeleton_weight('V for REL', 0.035).
skeleton_weight('V for SUBJ', 0.204).
skeleton_weight('V for V', -0.047).
skeleton_weight('X', -0.093).
skeleton_weight('X ##', -0.016).
skeleton_weight('X MOD', -0.019).
skeleton_weight('X N', -0.012).
skeleton_weight('X N ##', -0.006).
skeleton_weight('bias', 0.172).
skeleton_weight('other relation', 0.173).
skeleton_weight('other root', 0.061).
skeleton_weight('same relation', 0.172).
skeleton_weight('same root', 0.111).
skeleton_weight('same spine', 0.211).
