name(tacte).
title('Textual entailment by rules about times, places, events and participants').
version('0.1.0').
keywords([nlp, entailment, timeml, explanation]).
requires(prolog >= '9.0.4').
