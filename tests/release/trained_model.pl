% Written by tacte train. Load it with --rules.

model_format(1).

finding_confidence(predicate, 0.500).

module_confidence(linear, 0.983).
withdraw(gap_outranks(_, linear)).
withdraw(feature_weight(linear, _, _, _)).
feature_weight(linear, argument_distance(predicate_missing), -0.034, 0.000).
feature_weight(linear, arguments(from_subject,predicate_missing), -0.349, 0.000).
feature_weight(linear, arguments(side_by_side,predicate_missing), -0.349, 0.000).
feature_weight(linear, arguments(through_other_verb,predicate_missing), -0.349, 0.000).
feature_weight(linear, bias, -0.100, 3.000).
feature_weight(linear, completeness, -0.262, 0.000).
feature_weight(linear, gap(predicate), 0.000, 0.000).
feature_weight(linear, hypothesis_length, 0.078, 0.000).
feature_weight(linear, matched(same), -0.233, 0.000).
feature_weight(linear, missing(modifier), 0.349, 0.000).
feature_weight(linear, missing(noun), 0.494, 0.000).
feature_weight(linear, missing(object), 0.349, 0.000).
feature_weight(linear, missing(predicate), 0.000, 0.000).
feature_weight(linear, missing(subject), 0.349, 0.000).
feature_weight(linear, missing(verb), 0.000, 0.000).
feature_weight(linear, missing_word(frighten), 0.349, 0.000).
feature_weight(linear, missing_word(horse), 0.349, 0.000).
feature_weight(linear, missing_word(paint), -0.349, 0.000).
feature_weight(linear, missing_word(several), 0.349, 0.000).
feature_weight(linear, missing_word(storm), 0.349, 0.000).
feature_weight(linear, one_sentence, -0.349, 0.000).
feature_weight(linear, text_length, -0.000, 0.000).
feature_weight(linear, widest_jump, -0.242, 0.000).
feature_weight(linear, window(12), -0.233, 0.000).
feature_weight(linear, window(25), -0.233, 0.000).
feature_weight(linear, window(5), -0.233, 0.000).

module_confidence(ne_m, 0.750).

module_confidence(bow_bm, 0.500).
backup_threshold(bow_bm, 0.00).

module_confidence(tri_bm, 0.500).
backup_threshold(tri_bm, 0.00).

module_confidence(backups, 0.500).
