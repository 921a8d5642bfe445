:- module(tacte_event_nouns,
          [activity_noun/2, act_noun/2, addressee_noun/2, near_noun/2, numberless_noun/1]).

/** <module> The nouns by which a claim about time may name an event or its parties again */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable activity_noun/2, act_noun/2, addressee_noun/2, near_noun/2, numberless_noun/1.

%!  activity_noun(?Noun, ?Verb) is nondet.
%   The owner of Noun does Verb for as long as it lasts.
activity_noun(speech/talk/address/lecture, speak).
activity_noun(nap/sleep, sleep).
activity_noun(walk/hike/stroll, walk).
activity_noun(swim, swim).
activity_noun(wait, wait).
activity_noun(stay, stay).
activity_noun(rehearsal, rehearse).
activity_noun(performance, perform).
activity_noun(deliberation, deliberate).
activity_noun(testimony, testify).
activity_noun(eruption, erupt).
activity_noun(backup, back_up).
activity_noun(warmup, warm_up).

%!  act_noun(?Noun, ?Verb) is nondet.
%   Noun names the event of Verb, though the lexicon may not link the two.
act_noun(receipt, receive).
act_noun(admission, admit).
act_noun(delivery, deliver).
act_noun(notification/notice, notify).
act_noun(purchase/acquisition/takeover, buy).
act_noun(sale/disposal, sell).
act_noun(birth, bear).
act_noun(death, die).
act_noun(response/reply/answer, respond).
act_noun(payment, pay).
act_noun(application, apply).
act_noun(coronation, crown).
act_noun(wedding, marry).
act_noun(funeral/burial/interment, bury).
act_noun(construction/building/work, build).
act_noun(talk/negotiation, negotiate).
act_noun(siege, besiege).
act_noun(launch/liftoff/takeoff, launch).
act_noun(release, release).
act_noun(listing/flotation/ipo, list).
act_noun(closure/closing/shutdown, close).
act_noun(opening, open).
act_noun(founding/foundation, found).
act_noun(signing/signature, sign).
act_noun(diagnosis, diagnose).
act_noun(discharge, discharge).
act_noun(debut, debut).
act_noun(vote, vote).
act_noun(outbreak, break_out).
act_noun(outage/downtime, down/offline/unavailable).
act_noun(service, serve).
act_noun(issue, issue).
act_noun(recount, recount).
act_noun(testimony, testify).
act_noun(loss, lose).
act_noun(return, return).
act_noun(refund, refund).
act_noun(referral, refer).
act_noun(expiry/expiration, expire).
act_noun(onset/start/beginning/commencement, begin).
act_noun(end/conclusion, end).
act_noun(termination, terminate).
act_noun(submission/filing, submit).
act_noun(report/reporting, report).
act_noun(appeal, appeal).
act_noun(claim, claim).
act_noun(order, order).
act_noun(ruling, rule).
act_noun(deliberation, deliberate).
act_noun(retirement, retire).
act_noun(departure, depart).
act_noun(arrival, arrive).
act_noun(collection, collect).
act_noun(extension, extend).
act_noun(entry, enter).
act_noun(goal, score).
act_noun(inspection, inspect).
act_noun(inquiry, investigate).
act_noun(eruption, erupt).
act_noun(promotion, promote).
act_noun(sentencing, sentence).
act_noun(Noun, Noun) :-
    member(Noun, [arrest, rescue, search, repair, visit, audit, recall, transfer, test, scan,
                  interview, divorce, attack, dispatch]).
act_noun(speech, speak).
act_noun(dismissal, dismiss).
act_noun(announcement, announce).
act_noun(discussion, discuss).
act_noun(resignation, resign).
act_noun(request, request/ask).
act_noun(review/check, check).
act_noun(painting, paint).

%!  addressee_noun(?Pronoun, ?Noun) is nondet.
%   A claim may call the Pronoun of a letter "the Noun".
addressee_noun(you/i, customer/client/policyholder).

%!  numberless_noun(?Noun) is nondet.
%   A parser takes it now for one and now for many.
numberless_noun(police/staff/crew/aircraft/series/premise).

%!  near_noun(?Noun, ?Other) is nondet.
%   "The Other" may take up what the text calls a Noun.
mutual(near_noun, operation/surgery/procedure).
mutual(near_noun, talk/negotiation/discussion).
mutual(near_noun, ceasefire/truce/armistice).
mutual(near_noun, outage/downtime/disruption/interruption).
mutual(near_noun, outage/blackout/cut).
mutual(near_noun, strike/walkout/stoppage).
mutual(near_noun, match/game/fixture/tie).
mutual(near_noun, meeting/session/sitting).
mutual(near_noun, exam/examination/test).
mutual(near_noun, inquiry/investigation/probe).
mutual(near_noun, trial/study/pilot).
mutual(near_noun, journey/trip/voyage/crossing).
mutual(near_noun, fire/blaze).
mutual(near_noun, earthquake/quake/tremor).
mutual(near_noun, crash/accident/collision).
mutual(near_noun, explosion/blast).
mutual(near_noun, exhibition/show/exhibit).
mutual(near_noun, lecture/talk/speech/address/presentation).
mutual(near_noun, contract/agreement/deal).
mutual(near_noun, treaty/pact/accord/agreement).
mutual(near_noun, lease/tenancy).
mutual(near_noun, licence/license/permit).
mutual(near_noun, warranty/guarantee).
mutual(near_noun, law/act/statute/legislation).
mutual(near_noun, ruling/judgment/judgement/decision/verdict).
mutual(near_noun, report/review).
mutual(near_noun, invoice/bill).
mutual(near_noun, bid/tender/offer).
mutual(near_noun, legacy/bequest).
mutual(near_noun, parcel/package/shipment/consignment).
mutual(near_noun, patch/fix/hotfix/update).
mutual(near_noun, flaw/bug/defect/fault/vulnerability).
mutual(near_noun, stitch/suture).
mutual(near_noun, factory/plant/works).
mutual(near_noun, shop/store).
mutual(near_noun, firm/company/business).
mutual(near_noun, flat/apartment).
mutual(near_noun, fortress/fort/stronghold).
mutual(near_noun, website/site).
mutual(near_noun, chairman/chair/chairwoman).
near_noun(tablet/pill/drug/antibiotic/medicine, medication/medicine/drug).
near_noun(infant/baby/toddler/boy/girl, child).
near_noun(probe/satellite/lander/orbiter, spacecraft/craft).
mutual(near_noun, firefighter/fire_crew/fire_brigade/fire_engine/fire_service).
mutual(near_noun, burglary/'break-in').
mutual(near_noun, regulator/watchdog).
mutual(near_noun, sample/specimen).
mutual(near_noun, taxi/cab).
mutual(near_noun, tenant/renter).
mutual(near_noun, driver/motorist).
mutual(near_noun, carpet/carpeting).
near_noun(lease/tenancy/agreement, rental_agreement/contract).
near_noun(record/file/paperwork, document).
near_noun(ferry/ship/yacht, boat/vessel).
near_noun(rent, payment).
near_noun(brother/sister, sibling).
mutual(near_noun, construction/work/building).
mutual(near_noun, ceremony/service).
mutual(near_noun, festival/fete/fair/carnival).
mutual(near_noun, conference/summit/congress/convention).
mutual(near_noun, concert/gig/performance/recital).
mutual(near_noun, election/poll/vote/ballot).
mutual(near_noun, hearing/session/proceeding).
mutual(near_noun, war/conflict/fighting/hostility).
mutual(near_noun, flood/flooding/inundation).
mutual(near_noun, storm/gale/tempest).
mutual(near_noun, protest/demonstration/rally/march).
mutual(near_noun, renovation/refurbishment/restoration/refit).
mutual(near_noun, merger/'tie-up'/deal).
mutual(near_noun, takeover/acquisition/purchase).
mutual(near_noun, course/programme/program/training).
mutual(near_noun, vaccine/jab/shot/injection/vaccination).
mutual(near_noun, fee/charge/levy).
mutual(near_noun, fine/penalty).
mutual(near_noun, refund/reimbursement/repayment).
mutual(near_noun, essay/assignment/paper/coursework).
mutual(near_noun, application/form/request).
mutual(near_noun, complaint/grievance).
mutual(near_noun, film/movie).
mutual(near_noun, album/record/recording).
mutual(near_noun, plane/aircraft/jet/airliner).
mutual(near_noun, lorry/truck).
mutual(near_noun, coach/manager).
mutual(near_noun, team/side/club).
mutual(near_noun, staff/employee/worker).
mutual(near_noun, pupil/student).
mutual(near_noun, doctor/physician).
mutual(near_noun, lawyer/solicitor/attorney).
mutual(near_noun, author/writer).
mutual(near_noun, good/merchandise/cargo/shipment).
mutual(near_noun, power/electricity).
mutual(near_noun, bridge/span/crossing).
near_noun(novel/memoir/biography, book).
near_noun(novelist/poet/playwright, author/writer).
near_noun(marathon, race).
near_noun(firefighter/fire_crew, crew).
near_noun(police/police_officer/constable, officer/police).
near_noun(nurse/doctor/surgeon, clinician).
near_noun(chief_executive/ceo, boss/head/chief).
