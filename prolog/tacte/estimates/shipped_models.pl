model_format(1).
module_confidence(bow_bm, 0.6).
backup_threshold(bow_bm, 0.65).
