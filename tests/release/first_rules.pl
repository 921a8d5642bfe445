part_of('Gotham', 'New Jersey').
same_place('Big Apple', 'New York City').
verb_entails(greenlight, approve).
withdraw(verb_entails(snore, sleep)).
