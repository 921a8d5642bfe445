:- module(tacte_role_facts,
          [ event_noun/2, agent_noun/2, role_noun/4, inverse_noun/2, gendered_noun/3,
            noun_gender/2, role_adjective/5
          ]).

/** <module> Nouns for events, and for the people and things in them */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').
:- use_module(wordnet).

:- editable exports.

%!  event_noun(?Noun, ?Verb) is nondet.
%   Noun names the event of Verb.
event_noun(death, die).
event_noun(admission, admit).
event_noun(birth, bear).
event_noun(marriage/wedding, marry).
event_noun(sale, sell).
event_noun(loss, lose).
event_noun(victory, win).
event_noun(takeover, take_over).
event_noun(buyout, buy_out).
event_noun(merger, merge).
event_noun(founding, found).
event_noun(foundation, found).
event_noun(formation, form).
event_noun(creation, create).
event_noun(invention, invent).
event_noun(production, produce).
event_noun(development, develop).
event_noun(closure, close).
event_noun(shutdown, shut_down).
event_noun(breakup, break_up).
event_noun(outbreak, break_out).
event_noun(beginning, begin).
event_noun(resignation, resign).
event_noun(retirement, retire).
event_noun(appointment, appoint).
event_noun(nomination, nominate).
event_noun(dismissal, dismiss).
event_noun(layoff, lay_off).
event_noun(conviction, convict).
event_noun(indictment, indict).
event_noun(imprisonment, imprison).
event_noun(detention, detain).
event_noun(execution, execute).
event_noun(investigation, investigate).
event_noun(lawsuit, sue).
event_noun(theft, steal).
event_noun(injury, injure).
event_noun(arrival, arrive).
event_noun(flight, fly).
event_noun(meeting, meet).
event_noun(speech, speak).
event_noun(appearance, appear).
event_noun(signing, sign).
event_noun(announcement, announce).
event_noun(criticism, criticize).
event_noun(choice, choose).
event_noun(refusal, refuse).
event_noun(withdrawal, withdraw).
event_noun(collision, collide).
event_noun(conquest, conquer).
event_noun(coronation, crown).
event_noun(expulsion, expel).
event_noun(dissolution, dissolve).
event_noun(abolition, abolish).
event_noun(completion, complete).
event_noun(introduction, introduce).
event_noun(adaptation, adapt).
event_noun(graduation, graduate).
event_noun(acquittal, acquit).
event_noun(robbery, rob).
event_noun(seizure, seize).
event_noun(landing, land).
event_noun(sinking, sink).
event_noun(filming, film).
event_noun(reelection/'re-election', reelect).
event_noun(approval/'sign-off', approve).
event_noun(payment, pay).
event_noun(delivery, deliver).
event_noun(donation, donate).
event_noun(loan, lend).
event_noun(decision, decide).
event_noun(apology, apologize).
event_noun(complaint, complain).
event_noun(warning, warn).
event_noun(signature, sign).
event_noun(sublicence, sublicense).
event_noun(disclosure, disclose).
event_noun(treatment, treat).
event_noun(vaccination, vaccinate).
event_noun(Word, Word) :- named_as_its_verb(Word), \+ wordnet_derivation(event, Word, Word).
event_noun(Noun, Verb) :- wordnet_derivation(event, Noun, Verb).

named_as_its_verb(release/launch/defeat/return/end/rise/fall/drop/decline/ban/boycott/divorce).
named_as_its_verb(visit/attack/arrest/purchase/strike/protest/vote/review/study/use).
named_as_its_verb(interview/decrease/test/search).
named_as_its_verb(increase/spread/access/sublicense/refund/repair/restart/fine/comment/appeal).
named_as_its_verb(ambush/assault/massacre/rape/escape/recall/approach/support/export/import/change).
named_as_its_verb(murder/capture/rescue/crash/collapse/debut/premiere/raid/damage/cut/transfer).

%!  agent_noun(?Noun, ?Verb) is nondet.
%   The Noun of something is whoever does Verb to it.
agent_noun(author, write).
agent_noun(director, direct).
agent_noun(producer, produce).
agent_noun(creator, create).
agent_noun(founder, found).
agent_noun(cofounder/'co-founder', 'co-found').
agent_noun(developer, develop).
agent_noun(designer, design).
agent_noun(builder, build).
agent_noun(maker, make).
agent_noun(manufacturer, manufacture).
agent_noun(composer, compose).
agent_noun(editor, edit).
agent_noun(performer, perform).
agent_noun(host, host).
agent_noun(presenter, present).
agent_noun(narrator, narrate).
agent_noun(leader, lead).
agent_noun(head, head).
agent_noun(chair/chairperson, chair).
agent_noun(captain, captain).
agent_noun(coach, coach).
agent_noun(manager, manage).
agent_noun(operator, operate).
agent_noun(organizer/organiser, organize).
agent_noun(sponsor, sponsor).
agent_noun(employer, employ).
agent_noun(representative, represent).
agent_noun(successor, succeed).
agent_noun(predecessor, precede).
agent_noun(assassin, assassinate).
agent_noun(murderer, murder).
agent_noun(thief, steal).
agent_noun(critic, criticize).
agent_noun(survivor, survive).
agent_noun(holder, hold).
agent_noun(cause, cause).
agent_noun(champion, win).
agent_noun(exporter, export).
agent_noun(importer, import).
agent_noun(conqueror, conquer).
agent_noun(illustrator, illustrate).
agent_noun('co-author'/coauthor, 'co-write').
agent_noun('co-creator', 'co-create').
agent_noun('co-owner', 'co-own').
agent_noun(supplier, supply).
agent_noun(mentor, mentor).
agent_noun(supervisor, supervise).
agent_noun(translator, translate).
agent_noun(Noun, Verb) :- wordnet_derivation(agent, Noun, Verb).

%!  role_noun(?Noun, ?Verb, ?Bearer, ?Owner) is nondet.
%   "X is the Noun of Y" says the same as Verb with X in the role Bearer and Y in the role Owner.
role_noun(employee, work, subject, prep(for)).
role_noun(employee, employ, object, subject).
role_noun(member, belong, subject, prep(to)).
role_noun(resident/inhabitant, live, subject, prep(in)).
role_noun(native, bear, object, prep(in)).
role_noun(birthplace, bear, prep(in), object).
role_noun(graduate/alumnus, graduate, subject, prep(from)).
role_noun(student, study, subject, prep(at)).
role_noun(star, star, subject, prep(in)).
role_noun(participant, participate, subject, prep(in)).
role_noun(nominee, nominate, object, prep(for)).
role_noun(spouse, marry, subject, object).
role_noun(subsidiary/property, own, object, subject).
role_noun(parent_company, own, subject, object).
role_noun(striker/midfielder/goalkeeper/quarterback/pitcher/winger, play, subject, prep(for)).
role_noun(headquarters, headquarter, prep(in), object).
role_noun(location/site, locate, prep(in), object).
role_noun(child, bear, object, prep(to)).
role_noun(venue, host, subject, object).
role_noun(alumna, graduate, subject, prep(from)).
role_noun(adaptation, base, object, prep(on)).
role_noun(result/consequence, cause, object, subject).
role_noun(invention, invent, object, subject).
role_noun(creation, create, object, subject).
role_noun(neighbor/neighbour, border, subject, object).
role_noun(pupil/student, teach, object, subject).
role_noun(boss/manager/supervisor, report, prep(to), subject).
role_noun(employer, work, prep(for), subject).
role_noun(predecessor, succeed, object, subject).
role_noun(subordinate, report, subject, prep(to)).
role_noun(donor, donate, subject, object).
role_noun(recipient, receive, subject, object).
% These agent nouns hold of their kinds too: a president leads, and an architect designs.
role_noun(Noun, Verb, subject, object) :- broad_agent(Noun), once(agent_noun(Noun, Verb)).

broad_agent(writer/leader/head/chair/designer/winner).

%!  role_adjective(?Adjective, ?Preposition, ?Verb, ?Bearer, ?Other) is nondet.
%   "X is Adjective Preposition Y" says the same as Verb with X as Bearer and Y as Other.
role_adjective(married, to, marry, subject, object).
role_adjective(divorced, from, divorce, subject, object).
role_adjective(dependent/reliant, on, depend, subject, prep(on)).
role_adjective(opposed, to, oppose, subject, object).
role_adjective(supportive, of, support, subject, object).
role_adjective(critical, of, criticize, subject, object).
role_adjective(afraid/fearful, of, fear, subject, object).
role_adjective(involved, in, involve, object, prep(in)).
role_adjective(similar, to, resemble, subject, object).
role_adjective(adjacent, to, border, subject, object).
role_adjective(native, to, originate, subject, prep(in)).
role_adjective(resident, in, live, subject, prep(in)).
role_adjective(present, at, attend, subject, object).
role_adjective(compliant, with, comply, subject, prep(with)).
role_adjective(eligible, for, qualify, subject, prep(for)).
role_adjective(home, to, have, subject, object).
role_adjective(due, to, cause, object, subject).

%!  inverse_noun(?Noun, ?Inverse) is nondet.
%   If X is the Noun of Y, then Y is an Inverse of X.
inverse_noun(wife, husband/spouse).
inverse_noun(husband, wife/spouse).
inverse_noun(widow, husband).
inverse_noun(widower, wife).
inverse_noun(parent/father/mother, child).
inverse_noun(child/son/daughter, parent).
inverse_noun(sibling/brother/sister, sibling).
inverse_noun(grandparent/grandfather/grandmother, grandchild).
inverse_noun(grandchild/grandson/granddaughter, grandparent).
inverse_noun(stepfather/stepmother, stepchild).
inverse_noun(ancestor, descendant).
inverse_noun(descendant, ancestor).
inverse_noun(successor, predecessor).
inverse_noun(predecessor, successor).
inverse_noun(employer, employee).
inverse_noun(employee, employer).
inverse_noun(teacher, student/pupil).
inverse_noun(landlord, tenant).
inverse_noun(tenant, landlord).
inverse_noun(creditor, debtor).
inverse_noun(debtor, creditor).
inverse_noun(supplier, customer).
inverse_noun(subsidiary, parent_company/owner).
inverse_noun(parent_company, subsidiary).
inverse_noun(girlfriend, boyfriend).
inverse_noun(boyfriend, girlfriend).
inverse_noun(Noun, Noun) :- symmetric(Noun).

symmetric(spouse/cousin/relative/twin/partner/friend/colleague/ally/rival/enemy/opponent).
symmetric(neighbor/neighbour/classmate/teammate/roommate/contemporary).

%!  gendered_noun(?Noun, ?Gender, ?Specific) is nondet.
%   A Noun of this Gender is a Specific.
gendered_noun(parent, male, father).
gendered_noun(parent, female, mother).
gendered_noun(child, male, son).
gendered_noun(child, female, daughter).
gendered_noun(sibling, male, brother).
gendered_noun(sibling, female, sister).
gendered_noun(spouse, male, husband).
gendered_noun(spouse, female, wife).
gendered_noun(grandparent, male, grandfather).
gendered_noun(grandparent, female, grandmother).
gendered_noun(grandchild, male, grandson).
gendered_noun(grandchild, female, granddaughter).
gendered_noun(spokesperson, male, spokesman).
gendered_noun(spokesperson, female, spokeswoman).

%!  noun_gender(?Word, ?Gender) is nondet.
%   The gender of a noun or a title, or of a given name that the Names Corpus lacks or leaves open.
noun_gender(Specific, Gender) :- gendered_noun(_, Gender, Specific).
noun_gender(man/boy/gentleman/uncle/nephew/widower/boyfriend/king/prince/emperor/duke, male).
noun_gender(lord/sir/mr/pope/monk/businessman/congressman/policeman/dad/stepfather/tsar, male).
noun_gender(woman/girl/lady/aunt/niece/widow/girlfriend/queen/princess/empress/duchess, female).
noun_gender(dame/mrs/ms/miss/madam/nun/actress/businesswoman/congresswoman/chairwoman, female).
noun_gender(mom/stepmother/heroine/waitress/hostess/bride/baroness/countess, female).
noun_gender(george/michael/daniel/bill/tony/frank/fred/glenn/gabriel/austin/barry/brett, male).
noun_gender(carl/chad/clay/cody/eddie/freddie/gary/jerry/jesse/jimmy/joey/kyle/max/ray/ted, male).
noun_gender(barack/ahmed/ali/hassan/hussein/mahmoud/osama/saddam/yasser/jose/juan/luca, male).
