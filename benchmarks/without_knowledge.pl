% A rule file that takes away the links between words and between places, to measure what they add.

withdraw(verb_entails(_, _)).
withdraw(verb_maps(_, _, _)).
withdraw(noun_entails(_, _)).
withdraw(modifier_entails(_, _)).
withdraw(part_of(_, _)).
