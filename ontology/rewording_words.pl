:- module(tacte_rewording_words,
          [ patient_noun/1, object_preposition/2, subject_in_phrase/2, reported_event_noun/1,
            guilt_verb/1, support_verb/1, happening_verb/2, seat_noun/1, post_noun/1,
            officer_noun/1, has_members/1, unit_noun/1, authored/2, parting_verb/1, dating_verb/1,
            container_noun/1, collective_verb/1, agent_of_body/2, harm_verb/2, mishap_verb/1,
            linking_verb/2, field_noun/1, tenure_noun/1, leaving_verb/2, client_noun/1,
            verb_and_noun/5, acting_verb/1, realm_noun/1, example_marker/1, state_of/2,
            holder_noun/2, kinship_noun/1,
            unreal_marker/1, rank_modifier/1, head_count_noun/2, name_noun/1, broad_post/1,
            said_of_a_thing/1,
            company_marker/1,
            native_word/1,
            bereaved/3,
            suits/2,
            standing_adjective/1,
            first_word/1,
            business_unit/1,
            relative_noun/1,
            whole_period/2,
            series_phrase/2,
            manner_phrase/3,
            same_manner/2,
            kin_converse/2,
            leaves_state/2
          ]).

/** <module> The words that the rewordings turn on */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  patient_noun(?Noun) is nondet.
%   Its owner is the object of its verb: in "her election" she is elected.
patient_noun(election/reelection/assassination/murder/arrest/birth/release/execution/appointment).
patient_noun(nomination/conviction/capture/kidnapping/abduction/dismissal/killing/destruction).
patient_noun(construction/founding/foundation/establishment/publication/imprisonment/expulsion).
patient_noun(coronation/burial/defeat/completion/demolition/promotion).
patient_noun(interrogation/treatment/examination/detention/suspension/rescue/evacuation/education).
patient_noun(hospitalization/deportation/extradition/prosecution/vaccination/renovation).

%!  object_preposition(?Noun, ?Preposition) is nondet.
%   Like "of", the preposition gives the object of the noun's verb.
object_preposition(attack/ban/raid/assault/work, on).
object_preposition(attack, against).
object_preposition(visit/marriage/damage, to).
object_preposition(victory/win, in).
object_preposition(interview/meeting, with).
object_preposition(investigation, into).
object_preposition(support, for).
object_preposition(access/repair, to).
object_preposition(fine, on).

%!  subject_in_phrase(?Noun, ?Label) is nondet.
%   The part with this label is the subject of the noun's verb: "a bus crash", "a rise in crime".
subject_in_phrase(crash/explosion/collapse/collision/eruption/derailment, before).
subject_in_phrase(increase/rise/fall/decline/drop/growth/decrease, prep(in)).

%!  reported_event_noun(?Noun) is nondet.
%   With "the" and a known participant, it is as a rule said of what has happened.
reported_event_noun(murder/assassination/killing/slaying/death/massacre/bombing/shooting/attack).
reported_event_noun(kidnapping/abduction/hijacking/crash/explosion/sinking/theft/robbery/rape).
reported_event_noun(discovery/invention/birth/founding/disappearance/eruption).

%!  guilt_verb(?Verb) is nondet.
%   Its object did what the noun after "of" or "for" names.
guilt_verb(convict/sentence/jail/imprison/execute/hang).

%!  support_verb(?Verb) is nondet.
%   With an event noun as its object, it means that noun's verb: "carry out an attack".
support_verb(make/conduct/carry_out/perform/commit/pay/launch/stage/mount/undertake/complete).
support_verb(finalize/finalise/perpetrate/gain/issue/lodge/impose).

%!  happening_verb(?Verb, ?Role) is nondet.
%   It says no more than that the event in Role occurs.
happening_verb(occur/happen/take_place, subject).
happening_verb(hold, object).

%!  seat_noun(?Noun) is nondet.
%   Where a body's Noun is, that body is based.
seat_noun(headquarters/headquarter/base/hq).

%!  post_noun(?Noun) is nondet.
%   Whoever holds this post of, at, for or with a body works for it.
post_noun(employee/worker/official/officer/executive/manager/director/president/chairman/chair).
post_noun(chairwoman/chief/head/ceo/boss/secretary/treasurer/governor/commissioner/administrator).
post_noun(spokesman/spokeswoman/spokesperson/representative/negotiator/envoy/ambassador/diplomat).
post_noun(analyst/economist/strategist/researcher/scientist/engineer/professor/lecturer/teacher).
post_noun(editor/reporter/correspondent/journalist/columnist/anchor/curator/counsel/attorney/aide).
post_noun(adviser/advisor/consultant/coordinator/supervisor/inspector/agent/captain/coach/dean).
post_noun(minister/commander/nurse/doctor/physician/pilot/clerk/specialist/expert/programmer).

%!  officer_noun(?Noun) is nondet.
%   Whoever holds this post in a body that has_members/1 is taken to be one of them.
officer_noun(leader/head/chairman/chairwoman/chair/president/secretary/general/treasurer/captain).
officer_noun(singer/vocalist/guitarist/drummer/bassist/frontman/candidate/senator/lawmaker/mp).

%!  has_members(?Noun) is nondet.
%   A body that is a Noun, or whose name ends in it, is made of its members.
has_members(party/union/committee/commission/council/board/band/gang/movement/club/team/society).

%!  unit_noun(?Noun) is nondet.
%   Who works for the Noun of a body is taken to work for that body.
unit_noun(department/division/office/unit/branch/bureau/desk/center/centre/institute/laboratory).
unit_noun(lab/faculty/school/program/programme/operation/research/marketing/sale/security).

%!  authored(?Noun, ?Verb) is nondet.
%   "A Noun by X" is one that X did Verb to.
authored(novel/novella/book/poem/play/story/essay/memoir/article/biography/screenplay, write).
authored(film/movie/documentary, direct).
authored(album/single/song, record).
authored(album/single, release).
authored(painting/portrait/mural, paint).
authored(opera/symphony/concerto, compose).

%!  parting_verb(?Verb) is nondet.
%   Afterwards, its object is no longer its owner's.
parting_verb(sell/lose/give/donate/return/abandon/cede/surrender/auction/transfer/leave).

%!  dating_verb(?Verb) is nondet.
%   Its time is the date of its object, as in "a 1984 film" or "the 2005 prize".
dating_verb(release). dating_verb(publish). dating_verb(win). dating_verb(award).
dating_verb(receive). dating_verb(hold).

%!  container_noun(?Noun) is nondet.
%   "Noun of X" speaks of some X.
container_noun(ton/tonne/gallon/litre/liter/barrel/kilogram/kilo/gram/pound/ounce/acre/hectare).
container_noun(trace/course/sum).
container_noun(amount/quantity/dose/batch/load/truckload/shipment/dozen/score/pile/crowd).

%!  collective_verb(?Verb) is nondet.
%   A group does it, and no one of its members.
collective_verb(exhaust/deplete/use_up/fill/overload/overwhelm).
collective_verb(outnumber/gather/form/surround/share/merge/total/make_up/comprise/disperse/unite).

%!  agent_of_body(?Noun, ?Body) is nondet.
%   What the Noun of a `country` or of another `body` does, it does in its name.
agent_of_body(government/authority/troop/force/army/military/navy/warplane/official, country).
agent_of_body(militant/militia/fighter/guerrilla/rebel/commando/gunman/troop/force, body).
agent_of_body(official/board/management, body).

%!  harm_verb(?Verb, ?Role) is nondet.
%   What is in Role comes to harm.
harm_verb(kill/injure/wound/hurt/destroy/damage/trap, object).
harm_verb(die/perish/drown, subject).

%!  mishap_verb(?Verb) is nondet.
%   It tells of something that does harm.
mishap_verb(explode/blow_up/go_off/detonate/crash/collide/derail/plunge/overturn/capsize/sink).
mishap_verb(collapse/erupt/strike/hit/shake/rock/attack/bomb/ambush/raid/break_out/rip/slam).

%!  linking_verb(?Verb, ?Whom) is nondet.
%   Its `subject` or `object` is what its complement, or its phrase with "as", says.
linking_verb(become/remain/reign, subject).
linking_verb(rank, object).
linking_verb(elect/appoint/crown/swear_in/reelect/employ, object).

%!  field_noun(?Noun) is nondet.
%   An adjective just before it may name a subject: a "French teacher" need not be French.
field_noun(teacher/professor/tutor/student/scholar/translator/interpreter/speaker).
field_noun(expert/specialist/shepherd/bulldog/horn).
field_noun(history/literature/language/study/art/food/restaurant/correspondent).

%!  tenure_noun(?Noun) is nondet.
%   "Her Noun as mayor" says that she has been mayor.
tenure_noun(position/post/job/term/tenure/career/capacity/experience/stint/year/time).

%!  leaving_verb(?Verb, ?Relation) is nondet.
%   Its dependent of this Relation was, until then, what the phrase with "as" says.
leaving_verb(resign/retire/quit/step_down/stand_down/abdicate, nsubj).
leaving_verb(fire/sack/dismiss/oust/depose/remove/replace/succeed, nsubj_pass).

%!  client_noun(?Noun) is nondet.
%   One may hold this post for a person as a client, so "her Noun" need not work for her.
client_noun(doctor/physician/nurse/agent/attorney/counsel/teacher/coach/adviser/advisor/professor).
client_noun(consultant/specialist/expert/editor/manager/boss/supervisor/representative/director).

%!  verb_and_noun(?Verb, ?Role, ?Noun, ?Other, ?Moves) is nondet.
%   With Noun in Role, Verb says what Other does, and each Old-New of Moves renames a role.
verb_and_noun(become,       prep(as), member,       join,     [prep(of)-object]).
verb_and_noun(win,          object,   victory,      win,      [prep(in)-object]).
verb_and_noun(receive/earn, object,   nomination,   nominate, [subject-object, mod-prep(for)]).
verb_and_noun(close,        object,   acquisition,  acquire,  [prep(of)-object]).
verb_and_noun(have,         object,   role,         appear,   []).
verb_and_noun(have/hold,    object,   meeting,      meet,     []).
verb_and_noun(suffer,       object,   injury,       injure,   [subject-object]).
verb_and_noun(suffer,       object,   damage,       damage,   [subject-object]).
verb_and_noun(cause,        object,   damage,       damage,   [prep(to)-object]).
verb_and_noun(impose,       object,   ban,          ban,      [prep(on)-object]).
verb_and_noun(face,         object,   charge,       accuse,   [subject-object, mod-prep(of)]).
verb_and_noun(name,         prep(in), honour/honor, name,     [prep(of)-prep(after)]).
verb_and_noun(give,         object,   approval,     approve,  [prep(to)-object, prep(for)-object]).
verb_and_noun(cause,        object,   death,        kill,     [prep(of)-object]).
verb_and_noun(claim/cost,   object,   life,         kill,     [prep(of)-object]).
verb_and_noun(take/bring/start/begin/launch, object, legal_action, sue, [prep(against)-object]).
verb_and_noun(bring/launch/start, object, lawsuit,  sue,      [prep(against)-object]).
verb_and_noun(vote,         prep(in), favour/favor, vote,     [prep(of)-prep(for)]).
verb_and_noun(be,           prep(in), favour/favor, support,  [prep(of)-object]).
verb_and_noun(give,         object,   concert/recital/performance, perform, []).
verb_and_noun(give,         object,   evidence/testimony, testify, []).
verb_and_noun(give/grant,   object,   consent,      consent,  []).
verb_and_noun(grant,        object,   sublicence/sublicense, sublicense, [prep(of)-object]).
verb_and_noun(obtain/get,   object,   access,       access,   [prep(to)-object]).
verb_and_noun(take/reach,   object,   decision,     decide,   [clause-complement]).
verb_and_noun(make/take,    object,   copy,         copy,     [prep(of)-object]).
verb_and_noun(receive/get,  object,   fine,         fine,     [subject-object]).
verb_and_noun(receive/get/win/obtain, object, approval, approve, [subject-object]).
verb_and_noun(receive/get/undergo, object, treatment, treat,  [subject-object]).
verb_and_noun(receive/get,  object,   vaccination,  vaccinate, [subject-object]).
verb_and_noun(sustain/receive, object, injury,      injure,   [subject-object]).
verb_and_noun(sustain,      object,   damage,       damage,   [subject-object]).
verb_and_noun(suffer,       object,   defeat,       lose,     []).
verb_and_noun(hand_in/submit/tender, object, resignation, resign, []).
verb_and_noun(perform,      object,   surgery/operation, operate, []).
verb_and_noun(leave/jump,   object,   rail,         derail,   []).
verb_and_noun(make,         object,   home,         settle,   []).
verb_and_noun(put,          object,   name/signature, sign,   [prep(to)-object]).
verb_and_noun(be,           kind,     failure,      fail,     []).
verb_and_noun(be,           kind,     success,      succeed,  []).
verb_and_noun(take/make,    object,   trip/journey, travel,   []).
verb_and_noun(take/have,    object,   holiday/vacation, holiday, []).
verb_and_noun(have/carry,   object,   insurance/insurance_cover, insure, [subject-object]).
verb_and_noun(put,          object,   signature,    sign,     [prep(on)-object]).
verb_and_noun(cast,         object,   vote/ballot,  vote,     []).
verb_and_noun(raise/lodge/make, object, objection,  object,   []).
verb_and_noun(receive/get/incur, object, suspension, suspend, [subject-object]).
verb_and_noun(give/play,    object,   gig/concert,  perform,  []).
verb_and_noun(come,         prep(to), end,          end,      []).
verb_and_noun(put/bring,    object,   end,          end,      [prep(to)-object]).
verb_and_noun(announce/have/unveil, object, plan/intention, plan, [clause-complement]).

%!  acting_verb(?Verb) is nondet.
%   To Verb as something is to be it: "served as mayor".
acting_verb(serve/work/act).

%!  realm_noun(?Noun) is nondet.
%   A nationality before it says whose it is: the French president is the president of France.
realm_noun(president/minister/premier/chancellor/king/queen/emperor/leader/government/capital).
realm_noun(army/navy/parliament/embassy/ambassador/senator/secretary/governor/currency/police).
realm_noun(official/negotiator/envoy/diplomat/spokesman/spokeswoman/coast/border/province/city).

%!  example_marker(?Preposition) is nondet.
%   What follows it is among the things before it.
example_marker(including/such_as).

%!  state_of(?Adjective, ?Verb) is nondet.
%   To be Adjective is to have done Verb.
state_of(dead/deceased, die).

%!  holder_noun(?Noun, ?Preposition) is nondet.
%   "X is the Noun Preposition Y" says that Y is in X.
holder_noun(home, to/of).

%!  kinship_noun(?Noun) is nondet.
%   Two people are taken to be related in only one of these ways.
kinship_noun(parent/child/spouse/sibling/grandparent/grandchild).

%!  unreal_marker(?Preposition) is nondet.
%   An event noun after it need not have happened: "a plan for the attack".
unreal_marker(for/against/without/before).

%!  rank_modifier(?Word) is nondet.
%   Before a post it makes another post at the same body: a deputy director works there too.
rank_modifier(vice/deputy/assistant/associate/acting/interim/junior/trainee/outgoing/managing).

%!  head_count_noun(?Noun, ?People) is nondet.
%   To have a Noun of so many is to have so many People.
head_count_noun(population, inhabitant/resident/person).
head_count_noun(workforce/staff, employee/worker).

%!  name_noun(?Noun) is nondet.
%   "The Noun of X is N" says that N is X.
name_noun(name).

%!  broad_post(?Noun) is nondet.
%   Every kind of Noun is a post_noun/1 too.
broad_post(scientist/engineer/doctor/journalist/official/executive/expert).

%!  said_of_a_thing(?Preposition) is nondet.
%   "A song from X" is from X.
said_of_a_thing(from/about/by).

%!  company_marker(?Preposition) is nondet.
%   Who follows it took part too.
company_marker(with/along_with/together_with/alongside).

%!  native_word(?Word) is nondet.
%   "Her Word Kenya" says that she is from Kenya.
native_word(native/home/hometown/homeland).

%!  bereaved(?Adjective, ?Noun, ?Survivor) is nondet.
%   Who has an Adjective Noun is that person's Survivor.
bereaved(late, husband, widow). bereaved(late, wife, widower).

%!  suits(?Verb, ?Class) is nondet.
%   Verb is done only to things of this noun_class/2, which settles what its participle modifies.
suits(release/direct/write/publish/produce/record/film/create/star/broadcast/edit, work).
suits(found/establish/headquarter/form, organization).
suits(bear, person).

%!  standing_adjective(?Adjective) is nondet.
%   An Adjective maker of something does make it.
standing_adjective(other/leading/major/main/top/big/large/small/important/sole/only/original/chief).

%!  first_word(?Word) is nondet.
%   Before a noun it means "first".
first_word(debut/maiden/inaugural).

%!  business_unit(?Noun) is nondet.
%   A company owns what is its Noun.
business_unit(division/unit/arm/brand).

%!  relative_noun(?Noun) is nondet.
%   One's Noun is a relative, as a kinship_noun/1 is.
relative_noun(cousin/uncle/aunt/nephew/niece).

%!  whole_period(?Preposition, ?Noun) is nondet.
%   "Preposition the Noun of" a period is "in" it.
whole_period(in/over/during, whole/course/entirety).

%!  series_phrase(?Preposition, ?Noun) is nondet.
%   With an ordinal, the phrase places an act among its like: "for the second time".
series_phrase(for, time).

%!  manner_phrase(?Preposition, ?Noun, ?Adverb) is nondet.
%   What is done Preposition Noun is done Adverb.
manner_phrase(on, purpose, deliberately).      manner_phrase(by, design, deliberately).
manner_phrase(by, accident/mistake/chance, accidentally).
manner_phrase(in, full, fully).                manner_phrase(in, part, partly).
manner_phrase(in, (public), publicly).         manner_phrase(in, private, privately).
manner_phrase(in, secret, secretly).           manner_phrase(in, person, personally).
manner_phrase(in, silence, silently).          manner_phrase(in, error, wrongly).
manner_phrase(with, care, carefully).          manner_phrase(with, ease, easily).
manner_phrase(by, hand, manually).             manner_phrase(without, delay, promptly).

%!  same_manner(?Adverb, ?Other) is nondet.
%   The adverbs with one Adverb mean the same.
same_manner(deliberately, purposely/intentionally/wilfully/willfully).
same_manner(accidentally, inadvertently/unintentionally).
same_manner(fully, completely/entirely/wholly/totally).
same_manner(partly, partially).          same_manner(secretly, covertly).
same_manner(illegally, unlawfully).      same_manner(legally, lawfully).
same_manner(quickly, rapidly/swiftly).   same_manner(immediately, instantly).
same_manner(only, solely/exclusively).   same_manner(mainly, mostly/chiefly/primarily/largely).
same_manner(often, frequently).          same_manner(rarely, seldom).
same_manner(abroad, overseas).           same_manner(annually, yearly).

%!  kin_converse(?Kin, ?Converse) is nondet.
%   Whoever is the Kin of a person has a Converse.
kin_converse(parent, child).             kin_converse(grandparent, grandchild).
kin_converse(sibling, sibling).

%!  leaves_state(?Verb, ?Adjective) is nondet.
%   What "is" the participle of Verb is Adjective.
leaves_state(close/shut, closed).        leaves_state(lock, locked).
leaves_state(finish/complete, complete). leaves_state(occupy, occupied).
leaves_state(break, broken).             leaves_state(fill, full).
