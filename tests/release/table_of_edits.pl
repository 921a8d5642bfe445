part_of('Gotham', 'New Jersey').
same_place('Big Apple', 'New York City').
verb_entails(greenlight, approve).
verb_maps(lend, borrow, [subject=recipient, object=object]).
noun_entails(zloop, ship).
modifier_entails(ginormous, big).
holiday('Lantern Day', date(3, 9)).
embeds(contrive, infinitive, implies(pos, neg)).
happens_once(christen, object).
repeats(audit).
hemisphere(south).
date_order(day_first).
first_weekday('Monday').
paper_time_rule(same, point, point, included).
event_time_rule(yes, yes, yes).
time_rule(within, throughout, identity).
time_clash(within, within, apart).
module_confidence(linear, 0.9).
withdraw(voter(default, linear)).
