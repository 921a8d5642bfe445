% Written by scripts/train_paper_models.py.

module_confidence(tac_m, 0.638).

module_confidence(ne_m, 0.526).

module_confidence(ne_m_partial, 0.768).

module_confidence(bow_bm, 0.649).
backup_threshold(bow_bm, 0.55).

module_confidence(tri_bm, 0.636).
backup_threshold(tri_bm, 0.40).

module_confidence(backups, 0.632).

module_confidence(both_backups, 0.632).

module_confidence(ts_m, 0.658).
withdraw(skeleton_weight(_, _)).
skeleton_weight('##', 0.550).
skeleton_weight('## CLAUSE', 0.052).
skeleton_weight('## COMP', 0.335).
skeleton_weight('## GEN', 0.223).
skeleton_weight('## GEN N', 0.183).
skeleton_weight('## N', 0.524).
skeleton_weight('## N N', 0.078).
skeleton_weight('## N OBJ', -0.049).
skeleton_weight('## N PREP', 0.216).
skeleton_weight('## N SUBJ', -0.063).
skeleton_weight('## OBJ', -0.062).
skeleton_weight('## PREP', -0.213).
skeleton_weight('## PREP N', -0.231).
skeleton_weight('## PREP OBJ', -0.190).
skeleton_weight('## PREP PREP', 0.023).
skeleton_weight('## SUBJ', -0.274).
skeleton_weight('## V', 0.426).
skeleton_weight('A', 0.080).
skeleton_weight('A ##', 0.131).
skeleton_weight('A N', -0.015).
skeleton_weight('A OBJ', 0.146).
skeleton_weight('A SUBJ', 0.075).
skeleton_weight('APPOS', -0.050).
skeleton_weight('APPOS ##', -0.011).
skeleton_weight('APPOS ## OBJ', 0.153).
skeleton_weight('APPOS ## PREP', 0.054).
skeleton_weight('APPOS ## SUBJ', -0.093).
skeleton_weight('APPOS N', -0.563).
skeleton_weight('APPOS N ##', -0.544).
skeleton_weight('APPOS N N', -0.043).
skeleton_weight('APPOS N OBJ', -0.068).
skeleton_weight('APPOS N PREP', 0.112).
skeleton_weight('APPOS N REL', 0.040).
skeleton_weight('APPOS N SENTENCE', -0.173).
skeleton_weight('APPOS N SUBJ', -0.114).
skeleton_weight('APPOS N V', -0.105).
skeleton_weight('APPOS OBJ', 0.110).
skeleton_weight('APPOS OBJ ##', 0.081).
skeleton_weight('APPOS OBJ V', -0.078).
skeleton_weight('APPOS PREP', 0.046).
skeleton_weight('APPOS PREP ##', 0.028).
skeleton_weight('APPOS PREP N', -0.061).
skeleton_weight('APPOS PREP OBJ', -0.026).
skeleton_weight('APPOS PREP PREP', 0.032).
skeleton_weight('APPOS REL', 0.017).
skeleton_weight('APPOS REL ##', 0.009).
skeleton_weight('APPOS REL PREP', 0.011).
skeleton_weight('APPOS SENTENCE', -0.081).
skeleton_weight('APPOS SENTENCE ##', -0.081).
skeleton_weight('APPOS SUBJ', -0.092).
skeleton_weight('APPOS SUBJ ##', -0.012).
skeleton_weight('APPOS SUBJ V', -0.031).
skeleton_weight('APPOS V', -0.042).
skeleton_weight('APPOS V ##', -0.036).
skeleton_weight('APPOS V REL', 0.030).
skeleton_weight('APPOS for OBJ', 0.013).
skeleton_weight('APPOS for PREP', 0.239).
skeleton_weight('APPOS for SUBJ', 0.100).
skeleton_weight('CLAUSE', 0.301).
skeleton_weight('CLAUSE ##', -0.191).
skeleton_weight('CLAUSE ## OBJ', 0.097).
skeleton_weight('CLAUSE ## PREP', -0.017).
skeleton_weight('CLAUSE ## SUBJ', -0.014).
skeleton_weight('CLAUSE CONJ', -0.023).
skeleton_weight('CLAUSE N', 0.163).
skeleton_weight('CLAUSE OBJ', 0.047).
skeleton_weight('CLAUSE PREP', 0.043).
skeleton_weight('CLAUSE REL', 0.044).
skeleton_weight('CLAUSE SENTENCE', 0.070).
skeleton_weight('CLAUSE SENTENCE ##', 0.070).
skeleton_weight('CLAUSE SUBJ', -0.007).
skeleton_weight('CLAUSE V', 0.284).
skeleton_weight('CLAUSE V ##', 0.230).
skeleton_weight('CLAUSE V OBJ', 0.026).
skeleton_weight('CLAUSE V REL', -0.040).
skeleton_weight('CLAUSE V SENTENCE', 0.083).
skeleton_weight('CLAUSE for OBJ', 0.425).
skeleton_weight('CLAUSE for PREP', -0.021).
skeleton_weight('CLAUSE for SUBJ', -0.281).
skeleton_weight('COMP', -0.156).
skeleton_weight('COMP ##', -0.640).
skeleton_weight('COMP ## OBJ', -0.381).
skeleton_weight('COMP ## PREP', -0.150).
skeleton_weight('COMP ## SUBJ', -0.201).
skeleton_weight('COMP CLAUSE', 0.050).
skeleton_weight('COMP CLAUSE ##', 0.050).
skeleton_weight('COMP OBJ', -0.185).
skeleton_weight('COMP PREP', -0.082).
skeleton_weight('COMP SENTENCE', -0.026).
skeleton_weight('COMP SENTENCE ##', -0.026).
skeleton_weight('COMP SUBJ', -0.100).
skeleton_weight('COMP V', 0.103).
skeleton_weight('COMP V ##', 0.071).
skeleton_weight('COMP V OBJ', 0.031).
skeleton_weight('COMP V SENTENCE', -0.062).
skeleton_weight('COMP for OBJ', -0.421).
skeleton_weight('COMP for PREP', -0.676).
skeleton_weight('COMP for SUBJ', -0.539).
skeleton_weight('CONJ', 0.134).
skeleton_weight('CONJ ##', -0.494).
skeleton_weight('CONJ ## OBJ', -0.227).
skeleton_weight('CONJ ## PREP', -0.580).
skeleton_weight('CONJ ## SUBJ', -0.062).
skeleton_weight('CONJ APPOS', 0.129).
skeleton_weight('CONJ CLAUSE', 0.043).
skeleton_weight('CONJ N', 0.650).
skeleton_weight('CONJ N ##', 0.065).
skeleton_weight('CONJ N N', 0.163).
skeleton_weight('CONJ N OBJ', 0.010).
skeleton_weight('CONJ N PREP', 0.556).
skeleton_weight('CONJ N SUBJ', -0.041).
skeleton_weight('CONJ N V', 0.146).
skeleton_weight('CONJ OBJ', -0.143).
skeleton_weight('CONJ OBJ ##', -0.045).
skeleton_weight('CONJ OBJ V', 0.112).
skeleton_weight('CONJ PREP', -0.053).
skeleton_weight('CONJ PREP ##', 0.084).
skeleton_weight('CONJ PREP N', 0.164).
skeleton_weight('CONJ SUBJ', -0.044).
skeleton_weight('CONJ V', 0.060).
skeleton_weight('CONJ V ##', 0.019).
skeleton_weight('CONJ V CLAUSE', 0.089).
skeleton_weight('CONJ V OBJ', -0.027).
skeleton_weight('CONJ V REL', -0.065).
skeleton_weight('CONJ for OBJ', -0.181).
skeleton_weight('CONJ for PREP', -0.852).
skeleton_weight('CONJ for SUBJ', 0.109).
skeleton_weight('GEN', 0.086).
skeleton_weight('GEN ##', 0.028).
skeleton_weight('GEN ## OBJ', -0.174).
skeleton_weight('GEN ## PREP', 0.031).
skeleton_weight('GEN ## SUBJ', 0.105).
skeleton_weight('GEN N', 0.012).
skeleton_weight('GEN N ##', -0.024).
skeleton_weight('GEN N N', -0.012).
skeleton_weight('GEN N OBJ', 0.037).
skeleton_weight('GEN N PREP', -0.102).
skeleton_weight('GEN N REL', -0.016).
skeleton_weight('GEN N SUBJ', -0.064).
skeleton_weight('GEN N V', 0.058).
skeleton_weight('GEN OBJ', -0.094).
skeleton_weight('GEN OBJ ##', 0.012).
skeleton_weight('GEN OBJ V', 0.055).
skeleton_weight('GEN PREP', -0.054).
skeleton_weight('GEN PREP ##', -0.111).
skeleton_weight('GEN PREP N', 0.017).
skeleton_weight('GEN PREP OBJ', 0.082).
skeleton_weight('GEN PREP PREP', 0.017).
skeleton_weight('GEN PREP SUBJ', -0.093).
skeleton_weight('GEN PREP V', -0.037).
skeleton_weight('GEN REL', -0.008).
skeleton_weight('GEN REL ##', -0.009).
skeleton_weight('GEN SUBJ', 0.071).
skeleton_weight('GEN V', 0.022).
skeleton_weight('GEN V PREP', 0.005).
skeleton_weight('GEN V REL', -0.014).
skeleton_weight('GEN for OBJ', -0.334).
skeleton_weight('GEN for PREP', 0.339).
skeleton_weight('GEN for SUBJ', -0.233).
skeleton_weight('MOD', 0.198).
skeleton_weight('MOD ##', -0.099).
skeleton_weight('MOD ## N', -0.065).
skeleton_weight('MOD ## OBJ', -0.259).
skeleton_weight('MOD ## PREP', 0.054).
skeleton_weight('MOD ## SUBJ', -0.130).
skeleton_weight('MOD APPOS', 0.110).
skeleton_weight('MOD APPOS ##', 0.086).
skeleton_weight('MOD COMP', -0.095).
skeleton_weight('MOD MOD', -0.014).
skeleton_weight('MOD MOD ##', -0.022).
skeleton_weight('MOD N', 0.441).
skeleton_weight('MOD N ##', 0.199).
skeleton_weight('MOD N APPOS', 0.194).
skeleton_weight('MOD N COMP', -0.079).
skeleton_weight('MOD N MOD', -0.030).
skeleton_weight('MOD N N', 0.093).
skeleton_weight('MOD N OBJ', 0.080).
skeleton_weight('MOD N PREP', 0.239).
skeleton_weight('MOD N SUBJ', 0.068).
skeleton_weight('MOD N V', -0.059).
skeleton_weight('MOD OBJ', -0.066).
skeleton_weight('MOD OBJ ##', 0.107).
skeleton_weight('MOD OBJ V', -0.031).
skeleton_weight('MOD PREP', 0.118).
skeleton_weight('MOD PREP ##', 0.065).
skeleton_weight('MOD PREP N', -0.145).
skeleton_weight('MOD PREP OBJ', -0.025).
skeleton_weight('MOD PREP PREP', -0.023).
skeleton_weight('MOD PREP SUBJ', 0.038).
skeleton_weight('MOD PREP V', 0.026).
skeleton_weight('MOD SENTENCE', 0.010).
skeleton_weight('MOD SENTENCE ##', 0.010).
skeleton_weight('MOD SUBJ', -0.073).
skeleton_weight('MOD SUBJ ##', -0.037).
skeleton_weight('MOD V', -0.136).
skeleton_weight('MOD V ##', -0.064).
skeleton_weight('MOD V CLAUSE', -0.007).
skeleton_weight('MOD V COMP', -0.159).
skeleton_weight('MOD V OBJ', -0.027).
skeleton_weight('MOD V PREP', -0.010).
skeleton_weight('MOD for N', -0.559).
skeleton_weight('MOD for OBJ', -0.764).
skeleton_weight('MOD for PREP', 0.161).
skeleton_weight('MOD for SUBJ', 0.047).
skeleton_weight('N', -0.157).
skeleton_weight('N ##', -0.259).
skeleton_weight('N ## N', 0.100).
skeleton_weight('N ## OBJ', -0.170).
skeleton_weight('N ## PREP', 0.248).
skeleton_weight('N ## SUBJ', -0.215).
skeleton_weight('N ## V', 0.163).
skeleton_weight('N A', -0.017).
skeleton_weight('N A ##', 0.025).
skeleton_weight('N APPOS', 0.055).
skeleton_weight('N APPOS ##', 0.391).
skeleton_weight('N APPOS N', -0.408).
skeleton_weight('N APPOS OBJ', -0.012).
skeleton_weight('N APPOS PREP', -0.099).
skeleton_weight('N CLAUSE', 0.011).
skeleton_weight('N CLAUSE ##', 0.011).
skeleton_weight('N CLAUSE PREP', -0.010).
skeleton_weight('N CLAUSE SUBJ', 0.008).
skeleton_weight('N CLAUSE V', -0.020).
skeleton_weight('N COMP ##', -0.339).
skeleton_weight('N COMP CLAUSE', 0.066).
skeleton_weight('N COMP OBJ', -0.093).
skeleton_weight('N COMP SUBJ', -0.045).
skeleton_weight('N COMP V', 0.120).
skeleton_weight('N CONJ', 0.152).
skeleton_weight('N CONJ ##', -0.190).
skeleton_weight('N CONJ N', 0.407).
skeleton_weight('N CONJ OBJ', -0.006).
skeleton_weight('N CONJ PREP', -0.012).
skeleton_weight('N CONJ V', 0.007).
skeleton_weight('N GEN', -0.051).
skeleton_weight('N MOD', 0.038).
skeleton_weight('N MOD ##', 0.025).
skeleton_weight('N N', -0.252).
skeleton_weight('N N ##', -0.120).
skeleton_weight('N N APPOS', -0.109).
skeleton_weight('N N CLAUSE', 0.006).
skeleton_weight('N N COMP', -0.061).
skeleton_weight('N N CONJ', 0.005).
skeleton_weight('N N N', -0.082).
skeleton_weight('N N OBJ', 0.008).
skeleton_weight('N N PREP', 0.041).
skeleton_weight('N N REL', 0.022).
skeleton_weight('N N SENTENCE', -0.096).
skeleton_weight('N N SUBJ', -0.129).
skeleton_weight('N N V', -0.054).
skeleton_weight('N OBJ', -0.171).
skeleton_weight('N OBJ ##', 0.123).
skeleton_weight('N OBJ CLAUSE', 0.068).
skeleton_weight('N OBJ COMP', 0.165).
skeleton_weight('N OBJ CONJ', -0.018).
skeleton_weight('N OBJ N', 0.025).
skeleton_weight('N OBJ OBJ', -0.011).
skeleton_weight('N OBJ PREP', 0.192).
skeleton_weight('N OBJ REL', 0.019).
skeleton_weight('N OBJ SENTENCE', -0.073).
skeleton_weight('N OBJ SUBJ', -0.041).
skeleton_weight('N OBJ V', 0.173).
skeleton_weight('N PREP', 0.302).
skeleton_weight('N PREP ##', 0.370).
skeleton_weight('N PREP APPOS', -0.123).
skeleton_weight('N PREP CLAUSE', 0.034).
skeleton_weight('N PREP COMP', -0.032).
skeleton_weight('N PREP CONJ', 0.065).
skeleton_weight('N PREP N', -0.196).
skeleton_weight('N PREP OBJ', 0.371).
skeleton_weight('N PREP PREP', 0.154).
skeleton_weight('N PREP REL', -0.218).
skeleton_weight('N PREP SENTENCE', 0.025).
skeleton_weight('N PREP SUBJ', -0.290).
skeleton_weight('N PREP V', -0.158).
skeleton_weight('N REL', -0.180).
skeleton_weight('N REL ##', 0.064).
skeleton_weight('N REL N', -0.327).
skeleton_weight('N REL OBJ', -0.079).
skeleton_weight('N REL PREP', 0.008).
skeleton_weight('N REL SUBJ', -0.007).
skeleton_weight('N REL V', -0.031).
skeleton_weight('N SENTENCE', -0.041).
skeleton_weight('N SENTENCE ##', -0.041).
skeleton_weight('N SENTENCE OBJ', 0.078).
skeleton_weight('N SENTENCE PREP', -0.070).
skeleton_weight('N SENTENCE SUBJ', 0.028).
skeleton_weight('N SUBJ', -0.391).
skeleton_weight('N SUBJ ##', -0.135).
skeleton_weight('N SUBJ N', -0.146).
skeleton_weight('N SUBJ OBJ', -0.352).
skeleton_weight('N SUBJ PREP', 0.089).
skeleton_weight('N SUBJ REL', 0.013).
skeleton_weight('N SUBJ SENTENCE', 0.135).
skeleton_weight('N SUBJ SUBJ', 0.027).
skeleton_weight('N SUBJ V', -0.130).
skeleton_weight('N V', 0.016).
skeleton_weight('N V ##', 0.008).
skeleton_weight('N V CLAUSE', 0.114).
skeleton_weight('N V CONJ', 0.037).
skeleton_weight('N V N', -0.126).
skeleton_weight('N V OBJ', -0.046).
skeleton_weight('N V PREP', -0.028).
skeleton_weight('N V REL', -0.188).
skeleton_weight('N V SENTENCE', 0.043).
skeleton_weight('N V SUBJ', 0.032).
skeleton_weight('N V V', 0.045).
skeleton_weight('N for N', 0.753).
skeleton_weight('N for OBJ', -0.210).
skeleton_weight('N for PREP', 0.641).
skeleton_weight('N for SUBJ', -0.412).
skeleton_weight('N for V', 0.393).
skeleton_weight('OBJ', -0.242).
skeleton_weight('OBJ ##', 0.059).
skeleton_weight('OBJ ## N', 0.017).
skeleton_weight('OBJ ## OBJ', 0.007).
skeleton_weight('OBJ ## PREP', -0.093).
skeleton_weight('OBJ ## SUBJ', -0.021).
skeleton_weight('OBJ CLAUSE', 0.143).
skeleton_weight('OBJ CLAUSE ##', -0.053).
skeleton_weight('OBJ CLAUSE OBJ', -0.012).
skeleton_weight('OBJ CLAUSE PREP', 0.014).
skeleton_weight('OBJ CLAUSE SUBJ', -0.021).
skeleton_weight('OBJ CLAUSE V', 0.120).
skeleton_weight('OBJ COMP', 0.096).
skeleton_weight('OBJ COMP ##', 0.043).
skeleton_weight('OBJ COMP OBJ', 0.039).
skeleton_weight('OBJ COMP V', -0.005).
skeleton_weight('OBJ CONJ', 0.027).
skeleton_weight('OBJ CONJ ##', -0.101).
skeleton_weight('OBJ CONJ OBJ', 0.014).
skeleton_weight('OBJ N', 0.020).
skeleton_weight('OBJ N ##', 0.055).
skeleton_weight('OBJ N COMP', 0.017).
skeleton_weight('OBJ N N', -0.014).
skeleton_weight('OBJ N OBJ', -0.061).
skeleton_weight('OBJ N SUBJ', 0.008).
skeleton_weight('OBJ N V', -0.019).
skeleton_weight('OBJ OBJ', -0.025).
skeleton_weight('OBJ OBJ ##', -0.009).
skeleton_weight('OBJ OBJ CLAUSE', -0.008).
skeleton_weight('OBJ OBJ V', -0.030).
skeleton_weight('OBJ PREP', -0.049).
skeleton_weight('OBJ REL', 0.023).
skeleton_weight('OBJ REL ##', 0.092).
skeleton_weight('OBJ REL N', -0.058).
skeleton_weight('OBJ REL OBJ', -0.060).
skeleton_weight('OBJ REL PREP', 0.017).
skeleton_weight('OBJ REL V', -0.030).
skeleton_weight('OBJ SENTENCE', -0.045).
skeleton_weight('OBJ SENTENCE ##', -0.045).
skeleton_weight('OBJ SENTENCE OBJ', -0.020).
skeleton_weight('OBJ SENTENCE SUBJ', 0.036).
skeleton_weight('OBJ SUBJ', -0.011).
skeleton_weight('OBJ V', 0.094).
skeleton_weight('OBJ V ##', -0.072).
skeleton_weight('OBJ V CLAUSE', 0.286).
skeleton_weight('OBJ V COMP', 0.010).
skeleton_weight('OBJ V CONJ', -0.111).
skeleton_weight('OBJ V N', 0.027).
skeleton_weight('OBJ V OBJ', -0.040).
skeleton_weight('OBJ V PREP', -0.020).
skeleton_weight('OBJ V REL', 0.069).
skeleton_weight('OBJ V SENTENCE', -0.099).
skeleton_weight('OBJ V SUBJ', -0.041).
skeleton_weight('OBJ V V', 0.071).
skeleton_weight('OBJ for N', 0.074).
skeleton_weight('OBJ for OBJ', 0.449).
skeleton_weight('OBJ for PREP', -0.389).
skeleton_weight('OBJ for SUBJ', 0.036).
skeleton_weight('PREP', -0.525).
skeleton_weight('PREP ##', 0.325).
skeleton_weight('PREP ## N', 0.093).
skeleton_weight('PREP ## OBJ', 0.236).
skeleton_weight('PREP ## PREP', 0.072).
skeleton_weight('PREP ## SUBJ', -0.153).
skeleton_weight('PREP A', -0.160).
skeleton_weight('PREP A ##', -0.022).
skeleton_weight('PREP APPOS', -0.117).
skeleton_weight('PREP APPOS ##', 0.010).
skeleton_weight('PREP APPOS OBJ', -0.057).
skeleton_weight('PREP CLAUSE', 0.190).
skeleton_weight('PREP CLAUSE ##', 0.121).
skeleton_weight('PREP CLAUSE OBJ', 0.018).
skeleton_weight('PREP CLAUSE V', 0.075).
skeleton_weight('PREP COMP', -0.178).
skeleton_weight('PREP COMP ##', -0.183).
skeleton_weight('PREP COMP OBJ', -0.035).
skeleton_weight('PREP COMP SUBJ', -0.026).
skeleton_weight('PREP COMP V', 0.075).
skeleton_weight('PREP CONJ', -0.084).
skeleton_weight('PREP CONJ ##', -0.094).
skeleton_weight('PREP MOD', -0.199).
skeleton_weight('PREP N', -0.690).
skeleton_weight('PREP N ##', -0.052).
skeleton_weight('PREP N APPOS', -0.153).
skeleton_weight('PREP N COMP', -0.137).
skeleton_weight('PREP N CONJ', 0.116).
skeleton_weight('PREP N N', -0.211).
skeleton_weight('PREP N OBJ', -0.115).
skeleton_weight('PREP N PREP', -0.427).
skeleton_weight('PREP N REL', -0.110).
skeleton_weight('PREP N SENTENCE', 0.065).
skeleton_weight('PREP N SUBJ', -0.260).
skeleton_weight('PREP N V', -0.034).
skeleton_weight('PREP OBJ', 0.176).
skeleton_weight('PREP OBJ ##', 0.091).
skeleton_weight('PREP OBJ CLAUSE', 0.014).
skeleton_weight('PREP OBJ COMP', 0.017).
skeleton_weight('PREP OBJ N', 0.045).
skeleton_weight('PREP OBJ OBJ', -0.008).
skeleton_weight('PREP OBJ PREP', 0.023).
skeleton_weight('PREP OBJ REL', 0.049).
skeleton_weight('PREP OBJ SENTENCE', -0.016).
skeleton_weight('PREP OBJ V', 0.089).
skeleton_weight('PREP PREP', -0.188).
skeleton_weight('PREP PREP ##', 0.076).
skeleton_weight('PREP PREP COMP', 0.025).
skeleton_weight('PREP PREP N', -0.197).
skeleton_weight('PREP PREP OBJ', 0.008).
skeleton_weight('PREP PREP PREP', 0.033).
skeleton_weight('PREP PREP REL', -0.093).
skeleton_weight('PREP PREP SUBJ', -0.089).
skeleton_weight('PREP PREP V', -0.190).
skeleton_weight('PREP REL', -0.276).
skeleton_weight('PREP REL ##', -0.029).
skeleton_weight('PREP REL N', -0.403).
skeleton_weight('PREP REL PREP', -0.040).
skeleton_weight('PREP REL SUBJ', -0.052).
skeleton_weight('PREP REL V', 0.006).
skeleton_weight('PREP SENTENCE', 0.058).
skeleton_weight('PREP SENTENCE ##', 0.058).
skeleton_weight('PREP SENTENCE OBJ', 0.013).
skeleton_weight('PREP SENTENCE SUBJ', 0.005).
skeleton_weight('PREP SUBJ', -0.104).
skeleton_weight('PREP SUBJ ##', -0.070).
skeleton_weight('PREP SUBJ OBJ', -0.043).
skeleton_weight('PREP SUBJ SUBJ', 0.015).
skeleton_weight('PREP SUBJ V', 0.023).
skeleton_weight('PREP V', -0.246).
skeleton_weight('PREP V ##', 0.026).
skeleton_weight('PREP V CLAUSE', 0.387).
skeleton_weight('PREP V N', -0.366).
skeleton_weight('PREP V OBJ', -0.050).
skeleton_weight('PREP V PREP', -0.024).
skeleton_weight('PREP V REL', -0.455).
skeleton_weight('PREP V SENTENCE', 0.080).
skeleton_weight('PREP V SUBJ', 0.012).
skeleton_weight('PREP V V', 0.131).
skeleton_weight('PREP for N', 0.384).
skeleton_weight('PREP for OBJ', 0.022).
skeleton_weight('PREP for PREP', 0.112).
skeleton_weight('PREP for SUBJ', 0.182).
skeleton_weight('REL', -0.257).
skeleton_weight('REL ##', 0.361).
skeleton_weight('REL ## OBJ', 0.097).
skeleton_weight('REL ## PREP', 0.204).
skeleton_weight('REL ## SUBJ', 0.076).
skeleton_weight('REL CLAUSE', 0.011).
skeleton_weight('REL CLAUSE ##', 0.011).
skeleton_weight('REL COMP', -0.025).
skeleton_weight('REL COMP ##', 0.008).
skeleton_weight('REL CONJ', -0.104).
skeleton_weight('REL CONJ ##', -0.104).
skeleton_weight('REL N', -1.142).
skeleton_weight('REL N ##', -0.371).
skeleton_weight('REL N CLAUSE', 0.041).
skeleton_weight('REL N COMP', -0.113).
skeleton_weight('REL N CONJ', -0.209).
skeleton_weight('REL N N', -0.221).
skeleton_weight('REL N OBJ', -0.148).
skeleton_weight('REL N PREP', -0.593).
skeleton_weight('REL N REL', -0.056).
skeleton_weight('REL N SUBJ', -0.129).
skeleton_weight('REL N V', -0.131).
skeleton_weight('REL OBJ', -0.036).
skeleton_weight('REL OBJ ##', -0.071).
skeleton_weight('REL OBJ CLAUSE', 0.007).
skeleton_weight('REL OBJ V', -0.040).
skeleton_weight('REL PREP', -0.175).
skeleton_weight('REL PREP ##', -0.153).
skeleton_weight('REL PREP COMP', -0.034).
skeleton_weight('REL PREP N', -0.123).
skeleton_weight('REL PREP OBJ', -0.027).
skeleton_weight('REL PREP PREP', -0.019).
skeleton_weight('REL PREP V', 0.019).
skeleton_weight('REL REL', -0.027).
skeleton_weight('REL REL N', -0.030).
skeleton_weight('REL SUBJ', -0.017).
skeleton_weight('REL SUBJ ##', 0.062).
skeleton_weight('REL SUBJ N', -0.008).
skeleton_weight('REL SUBJ V', -0.104).
skeleton_weight('REL V', -0.078).
skeleton_weight('REL V CLAUSE', 0.018).
skeleton_weight('REL V COMP', -0.042).
skeleton_weight('REL V CONJ', -0.018).
skeleton_weight('REL V N', -0.030).
skeleton_weight('REL V OBJ', 0.008).
skeleton_weight('REL V PREP', -0.016).
skeleton_weight('REL V REL', -0.054).
skeleton_weight('REL V SENTENCE', 0.012).
skeleton_weight('REL for OBJ', 0.031).
skeleton_weight('REL for PREP', 0.232).
skeleton_weight('REL for SUBJ', 0.263).
skeleton_weight('SENTENCE', -0.013).
skeleton_weight('SENTENCE ##', -0.013).
skeleton_weight('SENTENCE ## N', 0.013).
skeleton_weight('SENTENCE ## OBJ', 0.331).
skeleton_weight('SENTENCE ## PREP', -0.010).
skeleton_weight('SENTENCE ## SUBJ', 0.113).
skeleton_weight('SENTENCE N', 0.006).
skeleton_weight('SENTENCE OBJ', 0.166).
skeleton_weight('SENTENCE SUBJ', 0.056).
skeleton_weight('SENTENCE for N', 0.119).
skeleton_weight('SENTENCE for OBJ', 0.285).
skeleton_weight('SENTENCE for PREP', 0.223).
skeleton_weight('SENTENCE for SUBJ', 0.437).
skeleton_weight('SUBJ', 0.099).
skeleton_weight('SUBJ ##', 0.588).
skeleton_weight('SUBJ ## N', 0.074).
skeleton_weight('SUBJ ## OBJ', -0.027).
skeleton_weight('SUBJ ## PREP', 0.065).
skeleton_weight('SUBJ ## SUBJ', 0.042).
skeleton_weight('SUBJ CLAUSE', -0.139).
skeleton_weight('SUBJ CLAUSE ##', -0.038).
skeleton_weight('SUBJ COMP', -0.236).
skeleton_weight('SUBJ COMP ##', -0.253).
skeleton_weight('SUBJ CONJ', -0.058).
skeleton_weight('SUBJ CONJ ##', -0.046).
skeleton_weight('SUBJ N', -0.246).
skeleton_weight('SUBJ N ##', -0.151).
skeleton_weight('SUBJ N OBJ', -0.026).
skeleton_weight('SUBJ N PREP', 0.008).
skeleton_weight('SUBJ N SUBJ', 0.006).
skeleton_weight('SUBJ N V', -0.009).
skeleton_weight('SUBJ OBJ', -0.014).
skeleton_weight('SUBJ PREP', 0.033).
skeleton_weight('SUBJ REL', 0.091).
skeleton_weight('SUBJ REL ##', 0.145).
skeleton_weight('SUBJ REL N', -0.083).
skeleton_weight('SUBJ REL SUBJ', 0.016).
skeleton_weight('SUBJ SENTENCE', 0.268).
skeleton_weight('SUBJ SENTENCE ##', 0.268).
skeleton_weight('SUBJ SENTENCE OBJ', 0.105).
skeleton_weight('SUBJ SUBJ', 0.013).
skeleton_weight('SUBJ V', -0.040).
skeleton_weight('SUBJ V ##', 0.137).
skeleton_weight('SUBJ V CLAUSE', -0.221).
skeleton_weight('SUBJ V COMP', -0.290).
skeleton_weight('SUBJ V N', -0.105).
skeleton_weight('SUBJ V OBJ', 0.049).
skeleton_weight('SUBJ V PREP', -0.012).
skeleton_weight('SUBJ V REL', 0.160).
skeleton_weight('SUBJ V SENTENCE', 0.274).
skeleton_weight('SUBJ V SUBJ', 0.005).
skeleton_weight('SUBJ V V', -0.216).
skeleton_weight('SUBJ for N', 0.015).
skeleton_weight('SUBJ for OBJ', -0.341).
skeleton_weight('SUBJ for PREP', -0.252).
skeleton_weight('SUBJ for SUBJ', 0.501).
skeleton_weight('V', -0.102).
skeleton_weight('V ##', -0.022).
skeleton_weight('V ## OBJ', 0.049).
skeleton_weight('V ## PREP', -0.065).
skeleton_weight('V ## SUBJ', 0.042).
skeleton_weight('V A', -0.017).
skeleton_weight('V CLAUSE', 0.252).
skeleton_weight('V CLAUSE ##', -0.206).
skeleton_weight('V CLAUSE N', 0.196).
skeleton_weight('V CLAUSE OBJ', 0.067).
skeleton_weight('V CLAUSE PREP', 0.028).
skeleton_weight('V CLAUSE REL', -0.014).
skeleton_weight('V CLAUSE SENTENCE', 0.070).
skeleton_weight('V CLAUSE SUBJ', 0.083).
skeleton_weight('V CLAUSE V', 0.185).
skeleton_weight('V COMP', -0.150).
skeleton_weight('V COMP ##', -0.263).
skeleton_weight('V COMP OBJ', -0.081).
skeleton_weight('V COMP PREP', -0.136).
skeleton_weight('V COMP SENTENCE', 0.054).
skeleton_weight('V COMP V', 0.163).
skeleton_weight('V CONJ', 0.191).
skeleton_weight('V CONJ ##', 0.157).
skeleton_weight('V CONJ OBJ', 0.105).
skeleton_weight('V CONJ V', -0.008).
skeleton_weight('V MOD', -0.110).
skeleton_weight('V N', -0.448).
skeleton_weight('V N ##', -0.123).
skeleton_weight('V N CLAUSE', 0.029).
skeleton_weight('V N COMP', -0.015).
skeleton_weight('V N CONJ', -0.086).
skeleton_weight('V N N', -0.109).
skeleton_weight('V N OBJ', -0.122).
skeleton_weight('V N PREP', -0.204).
skeleton_weight('V N SUBJ', -0.063).
skeleton_weight('V N V', -0.011).
skeleton_weight('V OBJ', -0.016).
skeleton_weight('V OBJ ##', -0.051).
skeleton_weight('V OBJ CLAUSE', 0.017).
skeleton_weight('V OBJ V', 0.031).
skeleton_weight('V PREP', -0.135).
skeleton_weight('V PREP ##', -0.036).
skeleton_weight('V PREP COMP', -0.018).
skeleton_weight('V PREP N', -0.106).
skeleton_weight('V PREP PREP', -0.027).
skeleton_weight('V PREP V', 0.006).
skeleton_weight('V REL', -0.322).
skeleton_weight('V REL ##', 0.327).
skeleton_weight('V REL CLAUSE', 0.022).
skeleton_weight('V REL COMP', -0.039).
skeleton_weight('V REL CONJ', -0.093).
skeleton_weight('V REL N', -1.090).
skeleton_weight('V REL OBJ', -0.022).
skeleton_weight('V REL PREP', -0.201).
skeleton_weight('V REL REL', -0.027).
skeleton_weight('V REL SUBJ', -0.019).
skeleton_weight('V REL V', -0.030).
skeleton_weight('V SENTENCE', -0.207).
skeleton_weight('V SENTENCE ##', -0.207).
skeleton_weight('V SENTENCE N', -0.016).
skeleton_weight('V SENTENCE OBJ', -0.043).
skeleton_weight('V SENTENCE SUBJ', 0.046).
skeleton_weight('V SUBJ', 0.035).
skeleton_weight('V SUBJ ##', 0.031).
skeleton_weight('V SUBJ V', -0.052).
skeleton_weight('V V', 0.154).
skeleton_weight('V V ##', 0.103).
skeleton_weight('V V CLAUSE', 0.090).
skeleton_weight('V V COMP', 0.019).
skeleton_weight('V V OBJ', 0.005).
skeleton_weight('V V PREP', -0.046).
skeleton_weight('V V REL', -0.046).
skeleton_weight('V V SENTENCE', 0.073).
skeleton_weight('V V SUBJ', 0.010).
skeleton_weight('V V V', -0.017).
skeleton_weight('V for N', 0.097).
skeleton_weight('V for OBJ', -0.497).
skeleton_weight('V for PREP', 0.164).
skeleton_weight('V for SUBJ', 0.260).
skeleton_weight('bias', 0.153).
skeleton_weight('other relation', 0.215).
skeleton_weight('other root', 0.076).
skeleton_weight('same relation', 0.091).
skeleton_weight('same root', 0.076).
skeleton_weight('same spine', 0.294).
