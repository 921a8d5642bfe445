% One fact for each predicate that release 0.1.0 let a rule file edit. Most words are invented.
phrasing(zorbed(Word), [word(Word), " was zorbed"]).
opinion(abstainer, Text, _, unknown) :- lemma_in(Text, zorb, _).
light_verb(zorb).
vague_verb(zorble).
many_sided_verb(zorbet).
vague_noun(zorbow).
shifted_noun(zorben).
false_link(zorbish, sleep).
modifier_entails(zorbar, large).
pertains_to(zorbum, music).
opposite(adj, zorbish, unzorbish).
noun_entails(zorbock, movie).
class_of_noun(zorbep, person).
basic_kind(zorbust).
may_coincide(zorband, country).
human_noun(zorbil).
filler_noun(blick, accident).
stand_in(blickle, acquisition).
event_noun(blicket, die).
agent_noun(blickow, write).
role_noun(blicken, work, subject, prep(for)).
inverse_noun(blickish, husband).
gendered_noun(blickar, male, father).
noun_gender(blickum, male).
role_adjective(blickock, to, marry, subject, object).
verb_maps(blickep, die, [subject=object, needs(object)]).
verb_entails(blickust, establish).
idiom(blickand, place).
verb_ocean(zorb, stronger_than, blick).
part_of('Zembury', 'New Jersey').
same_place('Big Apple', 'New York City').
may_overlap('Zembury', 'Canada').
famous_bearer('Springfield').
outlying('Zembury').
demonym('Zemburian', 'Zembury').
date_order(day_first).
weekday_steps(adjacent_week).
two_digit_years(70, 1940).
hemisphere(south).
season_month(south, winter, 5).
part_of_day_hours(morning, 6, 12, 0-12).
holiday('Lantern Day', date(3, 9)).
looks_ahead(blickil).
looks_back(wug).
duration_hedge(about, 3r2).
first_weekday('Monday').
embeds(wugle, that, factive).
noun_embeds(wuget, that, implies(pos, open)).
subordinator(wugow, asserting).
background_preposition(wugen).
modal_mode(wugish, possible).
adverb_mode(wugar, claimed).
adjective_mode(wugum, claimed).
hindsight_adverb(wugock).
discrediting_word(wugep).
doubtful_source(wugust).
fiction_noun(wugand).
making_verb(wugil).
plot_verb(dax).
negative_word(daxle).
ongoing_verb(daxet).
preempting_verb(daxow).
occurrence_verb(daxen).
retracting_word(daxish).
ranking_word(daxar).
ceasing_verb(daxum).
hedge_margin(day, 4, day).
round_year_margin(500, 100).
phase_span(start, 0-1r4, 0-1r2).
holiday_season('Lantern Day', 2).
bound_before(approx, about).
bound_after('or upwards', at_least).
part_marker(daxock).
tolerance(hedge, 5).
currency_sign(zm, zorkmid).
unit_name(furlongs, furlong).
unit_size(furlong, length, 201.168).
time_preposition([amidst], date, within).
range_link([thru, to]).
comparing_word(daxep).
sequence_word(daxust).
interruption_word(daxand).
time_argument_verb(daxil).
measuring_verb(fep).
concurrent_verb(feple).
distant_verb(fepet).
same_time_verb(fepow).
scheduling_word(fepen).
phase_verb(fepish, begins).
lasting_verb(fepar, state).
doubting_word(fepum).
topic_verb(fepock).
immediate_verb(fepep).
exception_word(fepust).
state_participle(fepand).
break_word(fepil).
trade_verb(gorp).
happening_noun(gorple).
change_verb(gorpet).
office_noun(gorpow).
holding_verb(gorpen).
entering_verb(gorpish).
ordering_word(gorpar, before).
sequel_adverb(gorpum).
happens_once(gorpock, object).
repeats(gorpep).
once_a_place(gorpust).
milestone(gorpand).
repetition_word(gorpil).
one_way(snarp).
one_holder(snarple, subject).
sole_office(snarpet).
one_place(snarpow).
compact_place(snarpen).
lasting_result(snarpish).
stative(snarpar).
habitual(snarpum).
one_off(snarpock).
interlude_word(snarpep).
distinguishing_word(snarpust).
milestone_noun(snarpand).
changes_hands(snarpil).
recurring_noun(toma).
once_a_country(tomale).
needs_particulars(tomaet).
repeats_for(tomaow, government).
one_off_for(tomaen, city).
keeps_hours(tomaish).
roving_post(tomaar).
seldom_repeats(tomaum).
once_each(tomaock, into).
once_a_thing(tomaep).
kind_verb(tomaust).
milestone_state(tomaand).
time_rule(within, throughout, identity).
time_clash(throughout, throughout, apart).
body_noun(tomail).
nickname(zeb, zebedee).
honorific(kiv).
title_noun(kivle).
legal_suffix(kivet).
determiner(kivow, the).
indefinite_pronoun(kiven, some, person).
quantifier_entails(most, many).
quantifier_direction(zorbful, down, up).
exclusive_word(kivish).
privative(kivar).
past_marker(kivum).
relative_adjective(kivock).
weakener(kivep).
essential_marker(kivust).
downward_word(kivand).
upward_verb(kivil).
optional_object(plon).
preposition_entails(plonle, in).
locative(plonet).
place_object_verb(plonow).
origin_verb(plonen).
named_by_of(plonish, city).
part_noun(plonar).
modal_class(plonum, may).
territorial_word(plonock).
measure_noun(plonep).
scalar_verb(plonust).
classifier_noun(plonand).
idle_word(plonil).
collective_noun(murf).
mixed_direction(counted, word, neither).
linking_verb(murfle, subject).
field_noun(murfet).
tenure_noun(murfow).
leaving_verb(murfen, nsubj).
patient_noun(murfish).
object_preposition(murfar, on).
subject_in_phrase(murfum, before).
omissible_ending(murfock).
naming_verb(murfep).
group_noun(murfust).
firm_noun(murfand).
celebrity_noun(murfil).
topic_noun(glim).
container_noun(glimle).
agent_of_body(glimet, country).
collective_verb(glimow).
post_noun(glimen).
officer_noun(glimish).
has_members(glimar).
unit_noun(glimum).
support_verb(glimock).
happening_verb(glimep, subject).
seat_noun(glimust).
harm_verb(glimand, object).
mishap_verb(glimil).
reported_event_noun(trell).
guilt_verb(trellle).
authored(trellet, write).
suits(trellow, work).
parting_verb(trellen).
tense_gives(perfect, present).
follows(Text, Claim) :- lemma(Claim, zorb), lemma_in(Text, blick, _).
dating_verb(trellish).
refuted(Text, Claim) :- lemma(Claim, zorb), lemma_in(Text, wug, _).
model_format(1).
module_confidence(abstainer, 0.1).
finding_confidence(addition, 0.6).
gap_outranks(missing(name), neural).
backup_threshold(bow_bm, 0.6).
skeleton_weight('##', 0.5).
feature_weight(linear, argument_distance(predicate_matched), -0.4, 0.1).
voter(default, abstainer).
backup_module(abstainer).
rule_module(second_opinion).
module_rank(ne_m, 0.9).
backups_label(yes, no, contradiction).
triple_weight(whole, 0.9).
paper_lexicon(verbalization).
stop_verb(trellar).
granularity_order([second, minute, hour, part_of_day, day_of_week, day, week, part_of_month, month, part_of_year, year, decade]).
paper_time_rule(same, point, point, included).
event_time_rule(yes, yes, yes).
inference_limit(30000000).
carrying_verb(trellum).
needs_life(trellock).
stretch(tenant-[subject-Who], lease-[subject-Who], vacate-[subject-Who]).
