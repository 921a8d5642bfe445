verb_entails(greenlight, approve).
part_of('Gotham', 'New Jersey').
same_place('Big Apple', 'New York City').
withdraw(verb_entails(snore, sleep)).
verb_maps(receive, win, [subject=subject, object=object, needs(object, award)]).
verb_maps(sell, buy, [subject=prep(to), object=object, prep(from)=subject]).
same_place('Paris', 'Paris, Texas').
famous_bearer('Venice').
verb_ocean(zorb, stronger_than, push).
verb_entails(Verb, Other) :- verb_ocean(Verb, stronger_than, Other).
