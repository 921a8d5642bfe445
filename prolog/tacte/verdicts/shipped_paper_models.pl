% Written by scripts/train_paper_models.py.

module_confidence(tac_m, 0.693).

module_confidence(ne_m, 0.776).

module_confidence(ne_m_partial, 0.727).

module_confidence(bow_bm, 0.639).
backup_threshold(bow_bm, 0.58).
backup_weight(bow_bm, 1).

module_confidence(content_bm, 0.664).
backup_threshold(content_bm, 0.71).
backup_weight(content_bm, 4).

module_confidence(tri_bm, 0.614).
backup_threshold(tri_bm, 0.40).
backup_weight(tri_bm, 1).

module_confidence(backups, 0.612).

module_confidence(both_backups, 0.659).

module_confidence(ts_m, 0.722).
skeleton_margin(0.199).
withdraw(skeleton_weight(_, _)).
skeleton_weight('##', 0.133).
skeleton_weight('## A', 0.028).
skeleton_weight('## A OBJ', 0.023).
skeleton_weight('## CLAUSE', -0.002).
skeleton_weight('## COMP', 0.073).
skeleton_weight('## GEN', -0.021).
skeleton_weight('## GEN N', -0.010).
skeleton_weight('## GEN OBJ', -0.006).
skeleton_weight('## GEN PREP', 0.004).
skeleton_weight('## GEN SUBJ', 0.007).
skeleton_weight('## MOD', 0.009).
skeleton_weight('## N', -0.025).
skeleton_weight('## N COMP', 0.006).
skeleton_weight('## N GEN', -0.004).
skeleton_weight('## N N', -0.016).
skeleton_weight('## N OBJ', -0.040).
skeleton_weight('## N PREP', -0.046).
skeleton_weight('## N SUBJ', 0.067).
skeleton_weight('## N V', 0.005).
skeleton_weight('## OBJ', -0.008).
skeleton_weight('## OBJ CLAUSE', 0.002).
skeleton_weight('## OBJ REL', 0.005).
skeleton_weight('## OBJ V', 0.013).
skeleton_weight('## PREP', -0.014).
skeleton_weight('## PREP A', 0.005).
skeleton_weight('## PREP N', -0.064).
skeleton_weight('## PREP PREP', -0.004).
skeleton_weight('## PREP SUBJ', -0.011).
skeleton_weight('## PREP V', 0.002).
skeleton_weight('## REL', 0.014).
skeleton_weight('## REL N', 0.011).
skeleton_weight('## REL OBJ', 0.008).
skeleton_weight('## REL PREP', -0.004).
skeleton_weight('## SUBJ', -0.055).
skeleton_weight('## V', 0.042).
skeleton_weight('## V CLAUSE', 0.021).
skeleton_weight('## V COMP', 0.021).
skeleton_weight('## V OBJ', 0.002).
skeleton_weight('## V PREP', -0.002).
skeleton_weight('## X', -0.035).
skeleton_weight('A', 0.036).
skeleton_weight('A ## N', -0.008).
skeleton_weight('A ## OBJ', 0.003).
skeleton_weight('A ## PREP', -0.002).
skeleton_weight('A ## SUBJ', -0.004).
skeleton_weight('A COMP', 0.004).
skeleton_weight('A COMP ##', 0.003).
skeleton_weight('A MOD', 0.013).
skeleton_weight('A MOD ##', 0.012).
skeleton_weight('A MOD N', -0.002).
skeleton_weight('A MOD OBJ', 0.003).
skeleton_weight('A MOD SUBJ', -0.003).
skeleton_weight('A N', -0.003).
skeleton_weight('A N OBJ', 0.003).
skeleton_weight('A N SUBJ', -0.003).
skeleton_weight('A OBJ', 0.027).
skeleton_weight('A OBJ N', -0.003).
skeleton_weight('A OBJ V', -0.007).
skeleton_weight('A PREP', 0.003).
skeleton_weight('A REL', 0.003).
skeleton_weight('A REL N', 0.002).
skeleton_weight('A SUBJ', -0.007).
skeleton_weight('A V', -0.005).
skeleton_weight('A V ##', -0.003).
skeleton_weight('A for N', -0.021).
skeleton_weight('A for OBJ', 0.023).
skeleton_weight('A for PREP', -0.019).
skeleton_weight('A for SUBJ', -0.015).
skeleton_weight('CLAUSE', 0.020).
skeleton_weight('CLAUSE ##', -0.006).
skeleton_weight('CLAUSE ## N', -0.007).
skeleton_weight('CLAUSE ## PREP', -0.014).
skeleton_weight('CLAUSE ## REL', 0.006).
skeleton_weight('CLAUSE ## V', -0.002).
skeleton_weight('CLAUSE COMP ##', -0.004).
skeleton_weight('CLAUSE CONJ', 0.005).
skeleton_weight('CLAUSE CONJ ##', 0.004).
skeleton_weight('CLAUSE N', 0.003).
skeleton_weight('CLAUSE N ##', 0.004).
skeleton_weight('CLAUSE N PREP', 0.005).
skeleton_weight('CLAUSE PREP', -0.004).
skeleton_weight('CLAUSE PREP N', -0.005).
skeleton_weight('CLAUSE PREP OBJ', -0.002).
skeleton_weight('CLAUSE REL', 0.005).
skeleton_weight('CLAUSE REL N', 0.006).
skeleton_weight('CLAUSE V', 0.009).
skeleton_weight('CLAUSE V ##', 0.006).
skeleton_weight('CLAUSE V COMP', -0.010).
skeleton_weight('CLAUSE V CONJ', 0.006).
skeleton_weight('CLAUSE V N', 0.004).
skeleton_weight('CLAUSE V REL', 0.004).
skeleton_weight('CLAUSE for N', -0.006).
skeleton_weight('CLAUSE for OBJ', 0.015).
skeleton_weight('CLAUSE for PREP', -0.027).
skeleton_weight('CLAUSE for REL', 0.012).
skeleton_weight('CLAUSE for SUBJ', -0.017).
skeleton_weight('COMP', 0.052).
skeleton_weight('COMP ##', -0.033).
skeleton_weight('COMP ## OBJ', -0.039).
skeleton_weight('COMP ## PREP', -0.015).
skeleton_weight('COMP ## SUBJ', 0.010).
skeleton_weight('COMP A', 0.002).
skeleton_weight('COMP CLAUSE', 0.005).
skeleton_weight('COMP CLAUSE ##', 0.006).
skeleton_weight('COMP CLAUSE OBJ', 0.004).
skeleton_weight('COMP CONJ', -0.004).
skeleton_weight('COMP CONJ ##', -0.005).
skeleton_weight('COMP N ##', -0.003).
skeleton_weight('COMP OBJ', -0.018).
skeleton_weight('COMP PREP', -0.008).
skeleton_weight('COMP PREP N', -0.003).
skeleton_weight('COMP REL', 0.009).
skeleton_weight('COMP REL ##', 0.003).
skeleton_weight('COMP REL N', 0.003).
skeleton_weight('COMP REL OBJ', 0.003).
skeleton_weight('COMP SUBJ', 0.005).
skeleton_weight('COMP V', 0.016).
skeleton_weight('COMP V ##', 0.002).
skeleton_weight('COMP V CLAUSE', 0.008).
skeleton_weight('COMP V CONJ', -0.007).
skeleton_weight('COMP V N', 0.004).
skeleton_weight('COMP V OBJ', 0.004).
skeleton_weight('COMP V REL', 0.018).
skeleton_weight('COMP V V', -0.006).
skeleton_weight('COMP for N', 0.006).
skeleton_weight('COMP for OBJ', -0.055).
skeleton_weight('COMP for PREP', -0.030).
skeleton_weight('COMP for REL', 0.012).
skeleton_weight('COMP for SUBJ', 0.018).
skeleton_weight('CONJ', -0.043).
skeleton_weight('CONJ ##', -0.047).
skeleton_weight('CONJ ## N', -0.009).
skeleton_weight('CONJ ## OBJ', -0.022).
skeleton_weight('CONJ ## PREP', -0.011).
skeleton_weight('CONJ ## SUBJ', -0.003).
skeleton_weight('CONJ OBJ', -0.010).
skeleton_weight('CONJ PREP', -0.005).
skeleton_weight('CONJ PREP N', 0.002).
skeleton_weight('CONJ SUBJ', -0.002).
skeleton_weight('CONJ V', 0.008).
skeleton_weight('CONJ V ##', -0.004).
skeleton_weight('CONJ V OBJ', -0.002).
skeleton_weight('CONJ V PREP', -0.003).
skeleton_weight('CONJ V V', 0.005).
skeleton_weight('CONJ for N', -0.008).
skeleton_weight('CONJ for OBJ', -0.074).
skeleton_weight('CONJ for PREP', -0.026).
skeleton_weight('CONJ for SUBJ', -0.012).
skeleton_weight('GEN', -0.030).
skeleton_weight('GEN ##', -0.007).
skeleton_weight('GEN ## N', 0.004).
skeleton_weight('GEN ## OBJ', -0.011).
skeleton_weight('GEN ## PREP', 0.014).
skeleton_weight('GEN ## SUBJ', -0.017).
skeleton_weight('GEN N', -0.009).
skeleton_weight('GEN N ##', 0.004).
skeleton_weight('GEN N N', -0.002).
skeleton_weight('GEN N PREP', -0.022).
skeleton_weight('GEN N SUBJ', 0.003).
skeleton_weight('GEN N V', 0.010).
skeleton_weight('GEN OBJ', -0.005).
skeleton_weight('GEN OBJ ##', 0.003).
skeleton_weight('GEN OBJ PREP', 0.003).
skeleton_weight('GEN OBJ V', 0.006).
skeleton_weight('GEN PREP', -0.004).
skeleton_weight('GEN PREP ##', -0.013).
skeleton_weight('GEN PREP N', 0.003).
skeleton_weight('GEN PREP SUBJ', -0.005).
skeleton_weight('GEN SUBJ', -0.004).
skeleton_weight('GEN SUBJ ##', -0.006).
skeleton_weight('GEN V', 0.005).
skeleton_weight('GEN for N', 0.020).
skeleton_weight('GEN for OBJ', -0.032).
skeleton_weight('GEN for PREP', 0.057).
skeleton_weight('GEN for SUBJ', -0.064).
skeleton_weight('MOD', 0.109).
skeleton_weight('MOD ##', 0.079).
skeleton_weight('MOD ## COMP', 0.006).
skeleton_weight('MOD ## N', -0.022).
skeleton_weight('MOD ## OBJ', -0.002).
skeleton_weight('MOD ## PREP', 0.039).
skeleton_weight('MOD ## SUBJ', -0.022).
skeleton_weight('MOD A', 0.004).
skeleton_weight('MOD CLAUSE', -0.002).
skeleton_weight('MOD CLAUSE ##', -0.003).
skeleton_weight('MOD COMP', -0.003).
skeleton_weight('MOD COMP ##', -0.004).
skeleton_weight('MOD GEN', -0.002).
skeleton_weight('MOD MOD', 0.002).
skeleton_weight('MOD MOD ##', 0.004).
skeleton_weight('MOD MOD N', -0.002).
skeleton_weight('MOD N', 0.064).
skeleton_weight('MOD N ##', 0.073).
skeleton_weight('MOD N COMP', -0.007).
skeleton_weight('MOD N MOD', -0.004).
skeleton_weight('MOD N OBJ', -0.009).
skeleton_weight('MOD N PREP', 0.033).
skeleton_weight('MOD N SUBJ', -0.005).
skeleton_weight('MOD N V', -0.005).
skeleton_weight('MOD OBJ', -0.008).
skeleton_weight('MOD OBJ ##', -0.003).
skeleton_weight('MOD OBJ SUBJ', -0.003).
skeleton_weight('MOD OBJ V', -0.007).
skeleton_weight('MOD PREP', 0.034).
skeleton_weight('MOD PREP ##', 0.010).
skeleton_weight('MOD PREP N', -0.006).
skeleton_weight('MOD PREP OBJ', 0.008).
skeleton_weight('MOD PREP V', 0.002).
skeleton_weight('MOD SUBJ', -0.011).
skeleton_weight('MOD SUBJ ##', 0.003).
skeleton_weight('MOD SUBJ N', 0.003).
skeleton_weight('MOD SUBJ OBJ', -0.004).
skeleton_weight('MOD SUBJ PREP', 0.008).
skeleton_weight('MOD SUBJ V', -0.003).
skeleton_weight('MOD V', -0.007).
skeleton_weight('MOD V ##', -0.003).
skeleton_weight('MOD V CLAUSE', -0.004).
skeleton_weight('MOD V COMP', -0.008).
skeleton_weight('MOD V CONJ', -0.002).
skeleton_weight('MOD V OBJ', -0.003).
skeleton_weight('MOD for COMP', 0.010).
skeleton_weight('MOD for N', -0.063).
skeleton_weight('MOD for OBJ', 0.008).
skeleton_weight('MOD for PREP', 0.118).
skeleton_weight('MOD for SUBJ', -0.082).
skeleton_weight('MOD for V', -0.007).
skeleton_weight('N', -0.008).
skeleton_weight('N ##', 0.060).
skeleton_weight('N ## COMP', 0.003).
skeleton_weight('N ## GEN', 0.005).
skeleton_weight('N ## N', 0.003).
skeleton_weight('N ## OBJ', -0.014).
skeleton_weight('N ## PREP', 0.024).
skeleton_weight('N ## SUBJ', -0.015).
skeleton_weight('N ## V', 0.009).
skeleton_weight('N A', 0.007).
skeleton_weight('N A ##', 0.004).
skeleton_weight('N A OBJ', 0.004).
skeleton_weight('N COMP', 0.007).
skeleton_weight('N COMP CLAUSE', 0.003).
skeleton_weight('N COMP V', 0.004).
skeleton_weight('N CONJ', -0.003).
skeleton_weight('N CONJ ##', -0.007).
skeleton_weight('N GEN N', -0.003).
skeleton_weight('N GEN OBJ', -0.004).
skeleton_weight('N GEN SUBJ', 0.004).
skeleton_weight('N MOD ##', 0.003).
skeleton_weight('N MOD N', -0.008).
skeleton_weight('N N', -0.010).
skeleton_weight('N N ##', 0.012).
skeleton_weight('N N COMP', 0.002).
skeleton_weight('N N OBJ', -0.011).
skeleton_weight('N N PREP', -0.013).
skeleton_weight('N N SUBJ', -0.010).
skeleton_weight('N OBJ', -0.056).
skeleton_weight('N OBJ ##', -0.022).
skeleton_weight('N OBJ COMP', 0.015).
skeleton_weight('N OBJ CONJ', -0.004).
skeleton_weight('N OBJ N', 0.004).
skeleton_weight('N OBJ OBJ', 0.005).
skeleton_weight('N OBJ PREP', 0.007).
skeleton_weight('N OBJ REL', 0.012).
skeleton_weight('N OBJ SUBJ', -0.005).
skeleton_weight('N OBJ V', 0.044).
skeleton_weight('N PREP', -0.055).
skeleton_weight('N PREP A', 0.011).
skeleton_weight('N PREP CLAUSE', -0.003).
skeleton_weight('N PREP COMP', 0.004).
skeleton_weight('N PREP CONJ', 0.004).
skeleton_weight('N PREP N', -0.008).
skeleton_weight('N PREP OBJ', -0.004).
skeleton_weight('N PREP PREP', -0.008).
skeleton_weight('N PREP REL', -0.018).
skeleton_weight('N PREP SUBJ', -0.027).
skeleton_weight('N PREP V', -0.031).
skeleton_weight('N REL', -0.004).
skeleton_weight('N REL N', -0.010).
skeleton_weight('N SUBJ', 0.045).
skeleton_weight('N SUBJ ##', 0.025).
skeleton_weight('N SUBJ COMP', -0.006).
skeleton_weight('N SUBJ N', 0.004).
skeleton_weight('N SUBJ OBJ', -0.016).
skeleton_weight('N SUBJ PREP', 0.014).
skeleton_weight('N SUBJ V', -0.017).
skeleton_weight('N V', 0.003).
skeleton_weight('N V COMP', 0.011).
skeleton_weight('N V CONJ', -0.005).
skeleton_weight('N V N', -0.007).
skeleton_weight('N V REL', -0.009).
skeleton_weight('N V SUBJ', 0.004).
skeleton_weight('N for CLAUSE', 0.003).
skeleton_weight('N for COMP', 0.021).
skeleton_weight('N for GEN', 0.021).
skeleton_weight('N for N', 0.041).
skeleton_weight('N for OBJ', -0.031).
skeleton_weight('N for PREP', 0.091).
skeleton_weight('N for SUBJ', -0.008).
skeleton_weight('N for V', 0.039).
skeleton_weight('OBJ', -0.030).
skeleton_weight('OBJ ##', -0.007).
skeleton_weight('OBJ ## COMP', 0.004).
skeleton_weight('OBJ ## N', -0.005).
skeleton_weight('OBJ ## OBJ', 0.004).
skeleton_weight('OBJ ## V', 0.006).
skeleton_weight('OBJ CLAUSE', -0.002).
skeleton_weight('OBJ CLAUSE ##', -0.015).
skeleton_weight('OBJ CLAUSE PREP', 0.003).
skeleton_weight('OBJ CLAUSE SUBJ', -0.003).
skeleton_weight('OBJ CLAUSE V', 0.010).
skeleton_weight('OBJ COMP', 0.015).
skeleton_weight('OBJ COMP ##', 0.008).
skeleton_weight('OBJ COMP OBJ', 0.005).
skeleton_weight('OBJ COMP REL', 0.002).
skeleton_weight('OBJ COMP V', 0.003).
skeleton_weight('OBJ CONJ', -0.009).
skeleton_weight('OBJ CONJ ##', -0.006).
skeleton_weight('OBJ CONJ N', 0.002).
skeleton_weight('OBJ CONJ V', -0.003).
skeleton_weight('OBJ N V', -0.002).
skeleton_weight('OBJ PREP N', -0.003).
skeleton_weight('OBJ REL', 0.006).
skeleton_weight('OBJ REL OBJ', -0.002).
skeleton_weight('OBJ REL PREP', 0.005).
skeleton_weight('OBJ REL V', -0.003).
skeleton_weight('OBJ V', 0.017).
skeleton_weight('OBJ V ##', -0.011).
skeleton_weight('OBJ V CLAUSE', -0.007).
skeleton_weight('OBJ V COMP', 0.026).
skeleton_weight('OBJ V CONJ', -0.016).
skeleton_weight('OBJ V N', 0.005).
skeleton_weight('OBJ V PREP', 0.004).
skeleton_weight('OBJ V REL', 0.014).
skeleton_weight('OBJ V SUBJ', -0.004).
skeleton_weight('OBJ V V', 0.007).
skeleton_weight('OBJ for COMP', 0.006).
skeleton_weight('OBJ for N', -0.013).
skeleton_weight('OBJ for OBJ', 0.054).
skeleton_weight('OBJ for PREP', 0.016).
skeleton_weight('OBJ for SUBJ', -0.036).
skeleton_weight('OBJ for V', 0.013).
skeleton_weight('PREP', -0.057).
skeleton_weight('PREP ##', -0.009).
skeleton_weight('PREP ## CLAUSE', -0.003).
skeleton_weight('PREP ## COMP', 0.018).
skeleton_weight('PREP ## GEN', -0.003).
skeleton_weight('PREP ## OBJ', 0.029).
skeleton_weight('PREP ## PREP', 0.005).
skeleton_weight('PREP ## REL', 0.004).
skeleton_weight('PREP ## SUBJ', -0.070).
skeleton_weight('PREP ## V', 0.009).
skeleton_weight('PREP A', -0.003).
skeleton_weight('PREP A ##', -0.005).
skeleton_weight('PREP A N', -0.003).
skeleton_weight('PREP A OBJ', 0.006).
skeleton_weight('PREP A V', -0.003).
skeleton_weight('PREP CLAUSE', 0.007).
skeleton_weight('PREP CLAUSE ##', 0.009).
skeleton_weight('PREP CLAUSE SUBJ', 0.003).
skeleton_weight('PREP COMP', 0.014).
skeleton_weight('PREP COMP ##', 0.004).
skeleton_weight('PREP COMP CLAUSE', 0.005).
skeleton_weight('PREP COMP SUBJ', 0.003).
skeleton_weight('PREP COMP V', 0.004).
skeleton_weight('PREP CONJ', -0.004).
skeleton_weight('PREP CONJ ##', -0.006).
skeleton_weight('PREP CONJ OBJ', -0.004).
skeleton_weight('PREP GEN N', 0.003).
skeleton_weight('PREP MOD', 0.004).
skeleton_weight('PREP MOD N', 0.005).
skeleton_weight('PREP MOD OBJ', -0.002).
skeleton_weight('PREP N', -0.052).
skeleton_weight('PREP N ##', 0.019).
skeleton_weight('PREP N A', 0.004).
skeleton_weight('PREP N GEN', 0.003).
skeleton_weight('PREP N N', 0.007).
skeleton_weight('PREP N OBJ', 0.010).
skeleton_weight('PREP N PREP', -0.038).
skeleton_weight('PREP N REL', -0.002).
skeleton_weight('PREP N SUBJ', -0.032).
skeleton_weight('PREP N V', 0.003).
skeleton_weight('PREP OBJ', 0.024).
skeleton_weight('PREP OBJ COMP', 0.005).
skeleton_weight('PREP OBJ N', 0.003).
skeleton_weight('PREP OBJ REL', 0.004).
skeleton_weight('PREP OBJ V', 0.018).
skeleton_weight('PREP PREP', -0.016).
skeleton_weight('PREP PREP CLAUSE', -0.002).
skeleton_weight('PREP PREP N', 0.008).
skeleton_weight('PREP PREP PREP', -0.004).
skeleton_weight('PREP PREP REL', -0.006).
skeleton_weight('PREP PREP SUBJ', -0.004).
skeleton_weight('PREP PREP V', -0.020).
skeleton_weight('PREP REL', -0.024).
skeleton_weight('PREP REL ##', -0.009).
skeleton_weight('PREP REL N', -0.026).
skeleton_weight('PREP REL PREP', -0.005).
skeleton_weight('PREP REL SUBJ', -0.003).
skeleton_weight('PREP SUBJ', -0.050).
skeleton_weight('PREP SUBJ OBJ', -0.003).
skeleton_weight('PREP SUBJ V', 0.004).
skeleton_weight('PREP V', -0.009).
skeleton_weight('PREP V ##', 0.004).
skeleton_weight('PREP V CLAUSE', 0.021).
skeleton_weight('PREP V COMP', 0.018).
skeleton_weight('PREP V MOD', 0.007).
skeleton_weight('PREP V N', -0.019).
skeleton_weight('PREP V OBJ', -0.005).
skeleton_weight('PREP V PREP', -0.005).
skeleton_weight('PREP V REL', -0.052).
skeleton_weight('PREP V SUBJ', 0.003).
skeleton_weight('PREP X', -0.018).
skeleton_weight('PREP X ##', -0.002).
skeleton_weight('PREP X OBJ', -0.002).
skeleton_weight('PREP for CLAUSE', 0.006).
skeleton_weight('PREP for COMP', 0.044).
skeleton_weight('PREP for GEN', 0.009).
skeleton_weight('PREP for N', 0.037).
skeleton_weight('PREP for OBJ', 0.056).
skeleton_weight('PREP for PREP', -0.019).
skeleton_weight('PREP for REL', 0.032).
skeleton_weight('PREP for SUBJ', -0.082).
skeleton_weight('PREP for V', 0.034).
skeleton_weight('REL', 0.044).
skeleton_weight('REL ##', 0.045).
skeleton_weight('REL ## N', 0.006).
skeleton_weight('REL ## OBJ', 0.004).
skeleton_weight('REL ## PREP', 0.011).
skeleton_weight('REL ## SUBJ', -0.010).
skeleton_weight('REL CLAUSE', -0.003).
skeleton_weight('REL COMP', 0.006).
skeleton_weight('REL COMP ##', 0.002).
skeleton_weight('REL N', -0.024).
skeleton_weight('REL N ##', -0.032).
skeleton_weight('REL N N', -0.007).
skeleton_weight('REL N PREP', -0.009).
skeleton_weight('REL N REL', -0.005).
skeleton_weight('REL N V', -0.007).
skeleton_weight('REL OBJ ##', -0.007).
skeleton_weight('REL OBJ PREP', -0.002).
skeleton_weight('REL OBJ REL', -0.002).
skeleton_weight('REL OBJ V', -0.010).
skeleton_weight('REL PREP PREP', 0.003).
skeleton_weight('REL PREP SUBJ', -0.004).
skeleton_weight('REL PREP V', 0.005).
skeleton_weight('REL REL', -0.003).
skeleton_weight('REL REL N', -0.003).
skeleton_weight('REL SUBJ ##', 0.014).
skeleton_weight('REL V', -0.005).
skeleton_weight('REL V N', -0.003).
skeleton_weight('REL V REL', -0.006).
skeleton_weight('REL for N', 0.034).
skeleton_weight('REL for OBJ', 0.049).
skeleton_weight('REL for PREP', 0.003).
skeleton_weight('REL for SUBJ', -0.052).
skeleton_weight('SUBJ', -0.044).
skeleton_weight('SUBJ ##', 0.055).
skeleton_weight('SUBJ ## GEN', -0.008).
skeleton_weight('SUBJ ## N', -0.005).
skeleton_weight('SUBJ ## OBJ', 0.012).
skeleton_weight('SUBJ ## PREP', 0.016).
skeleton_weight('SUBJ ## V', 0.004).
skeleton_weight('SUBJ CLAUSE', -0.010).
skeleton_weight('SUBJ CLAUSE ##', -0.005).
skeleton_weight('SUBJ COMP', -0.024).
skeleton_weight('SUBJ COMP ##', -0.026).
skeleton_weight('SUBJ COMP OBJ', -0.007).
skeleton_weight('SUBJ CONJ', -0.009).
skeleton_weight('SUBJ CONJ ##', -0.008).
skeleton_weight('SUBJ GEN', -0.004).
skeleton_weight('SUBJ GEN N', -0.003).
skeleton_weight('SUBJ N N', 0.003).
skeleton_weight('SUBJ N OBJ', -0.004).
skeleton_weight('SUBJ N PREP', 0.005).
skeleton_weight('SUBJ N SUBJ', 0.003).
skeleton_weight('SUBJ OBJ', 0.007).
skeleton_weight('SUBJ PREP', 0.011).
skeleton_weight('SUBJ PREP N', -0.003).
skeleton_weight('SUBJ PREP OBJ', -0.005).
skeleton_weight('SUBJ REL', 0.008).
skeleton_weight('SUBJ REL ##', 0.006).
skeleton_weight('SUBJ REL PREP', 0.003).
skeleton_weight('SUBJ REL SUBJ', 0.003).
skeleton_weight('SUBJ V', -0.070).
skeleton_weight('SUBJ V ##', -0.032).
skeleton_weight('SUBJ V CLAUSE', -0.021).
skeleton_weight('SUBJ V COMP', -0.053).
skeleton_weight('SUBJ V CONJ', -0.019).
skeleton_weight('SUBJ V N', 0.004).
skeleton_weight('SUBJ V OBJ', -0.010).
skeleton_weight('SUBJ V PREP', 0.002).
skeleton_weight('SUBJ V REL', 0.016).
skeleton_weight('SUBJ V SUBJ', 0.003).
skeleton_weight('SUBJ V V', -0.009).
skeleton_weight('SUBJ for GEN', -0.021).
skeleton_weight('SUBJ for N', -0.027).
skeleton_weight('SUBJ for OBJ', -0.057).
skeleton_weight('SUBJ for PREP', -0.018).
skeleton_weight('SUBJ for SUBJ', 0.003).
skeleton_weight('SUBJ for V', 0.014).
skeleton_weight('V', 0.049).
skeleton_weight('V ##', 0.006).
skeleton_weight('V ## GEN', 0.005).
skeleton_weight('V ## N', 0.003).
skeleton_weight('V ## OBJ', -0.023).
skeleton_weight('V ## PREP', -0.007).
skeleton_weight('V ## REL', 0.005).
skeleton_weight('V CLAUSE', 0.017).
skeleton_weight('V CLAUSE ##', -0.014).
skeleton_weight('V CLAUSE COMP', -0.005).
skeleton_weight('V CLAUSE CONJ', 0.002).
skeleton_weight('V CLAUSE N', 0.005).
skeleton_weight('V CLAUSE PREP', -0.005).
skeleton_weight('V CLAUSE REL', 0.005).
skeleton_weight('V CLAUSE V', -0.002).
skeleton_weight('V COMP', 0.003).
skeleton_weight('V COMP ##', -0.020).
skeleton_weight('V COMP A', 0.003).
skeleton_weight('V COMP CLAUSE', -0.004).
skeleton_weight('V COMP CONJ', -0.003).
skeleton_weight('V COMP OBJ', -0.009).
skeleton_weight('V COMP PREP', -0.008).
skeleton_weight('V COMP REL', 0.005).
skeleton_weight('V COMP SUBJ', 0.002).
skeleton_weight('V COMP V', -0.011).
skeleton_weight('V CONJ', -0.034).
skeleton_weight('V CONJ ##', -0.026).
skeleton_weight('V CONJ OBJ', -0.005).
skeleton_weight('V CONJ PREP', -0.003).
skeleton_weight('V CONJ V', 0.004).
skeleton_weight('V GEN', 0.003).
skeleton_weight('V MOD', 0.016).
skeleton_weight('V MOD ##', 0.008).
skeleton_weight('V MOD N', 0.015).
skeleton_weight('V N', -0.009).
skeleton_weight('V N ##', -0.009).
skeleton_weight('V N N', -0.003).
skeleton_weight('V N OBJ', -0.008).
skeleton_weight('V N PREP', -0.003).
skeleton_weight('V N REL', -0.002).
skeleton_weight('V N SUBJ', 0.003).
skeleton_weight('V N V', -0.004).
skeleton_weight('V OBJ', -0.018).
skeleton_weight('V OBJ ##', -0.006).
skeleton_weight('V OBJ PREP', -0.002).
skeleton_weight('V OBJ V', -0.005).
skeleton_weight('V PREP', -0.003).
skeleton_weight('V REL', 0.020).
skeleton_weight('V REL ##', 0.043).
skeleton_weight('V REL N', -0.047).
skeleton_weight('V REL OBJ', -0.009).
skeleton_weight('V REL PREP', -0.004).
skeleton_weight('V REL REL', -0.003).
skeleton_weight('V REL V', -0.007).
skeleton_weight('V SUBJ', 0.003).
skeleton_weight('V SUBJ ##', 0.008).
skeleton_weight('V SUBJ V', -0.002).
skeleton_weight('V V', -0.007).
skeleton_weight('V V ##', -0.004).
skeleton_weight('V V COMP', -0.006).
skeleton_weight('V V PREP', -0.003).
skeleton_weight('V for GEN', 0.016).
skeleton_weight('V for N', 0.017).
skeleton_weight('V for OBJ', -0.096).
skeleton_weight('V for PREP', -0.004).
skeleton_weight('V for REL', 0.010).
skeleton_weight('V for SUBJ', -0.034).
skeleton_weight('V for V', -0.008).
skeleton_weight('X', -0.046).
skeleton_weight('X MOD', -0.007).
skeleton_weight('X MOD ##', 0.014).
skeleton_weight('X MOD N', 0.003).
skeleton_weight('X OBJ', -0.016).
skeleton_weight('X PREP', -0.005).
skeleton_weight('a noun for a copula', 0.079).
skeleton_weight('a noun for a root', 0.083).
skeleton_weight('adjective not in the text', -0.003).
skeleton_weight('another adjective on the text\x27\s spines', -0.052).
skeleton_weight('another name on the text\x27\s spines', -0.053).
skeleton_weight('another noun on the text\x27\s spines', -0.062).
skeleton_weight('another number on the text\x27\s spines', 0.055).
skeleton_weight('another verb on the text\x27\s spines', -0.071).
skeleton_weight('bias', 0.116).
skeleton_weight('longer spine in the text', -0.042).
skeleton_weight('name not in the text', -0.103).
skeleton_weight('noun not in the text', -0.102).
skeleton_weight('noun phrases not in the text', -0.032).
skeleton_weight('number not in the text', -0.182).
skeleton_weight('other polarity', -0.179).
skeleton_weight('other relation', 0.115).
skeleton_weight('other root', 0.075).
skeleton_weight('same relation', 0.118).
skeleton_weight('same root', 0.041).
skeleton_weight('same spine', 0.066).
skeleton_weight('some name or number not in the text', -0.113).
skeleton_weight('spine words away from the skeleton', 0.070).
skeleton_weight('swapped relations', 0.035).
skeleton_weight('the text\x27\s root hangs as CLAUSE', 0.036).
skeleton_weight('the text\x27\s root hangs as COMP', 0.058).
skeleton_weight('the text\x27\s root hangs as CONJ', -0.002).
skeleton_weight('the text\x27\s root hangs as OBJ', -0.008).
skeleton_weight('the text\x27\s root hangs as PREP', -0.017).
skeleton_weight('the text\x27\s root hangs as REL', -0.030).
skeleton_weight('the text\x27\s root hangs as SENTENCE', 0.030).
skeleton_weight('the text\x27\s root hangs as SUBJ', 0.050).
skeleton_weight('verb absent', 0.025).
skeleton_weight('verb at the root', 0.073).
skeleton_weight('verb beside a spine', -0.017).
skeleton_weight('verb elsewhere', 0.056).
skeleton_weight('verb is a copula', 0.071).
skeleton_weight('verb not in the text', 0.086).
skeleton_weight('verb on a spine', 0.024).
skeleton_weight('words away from the skeleton', -0.206).
skeleton_weight('words not in the text', -0.058).
