:- module(tacte_noun_facts,
          [ noun_entails/2, class_of_noun/2, basic_kind/1, may_coincide/2, human_noun/1,
            filler_noun/2, stand_in/2
          ]).

/** <module> Kinds of thing */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').
:- use_module(wordnet).

:- editable exports.

%!  noun_entails(?Noun, ?Broader) is nondet.
%   Every Noun is a Broader. WordNet answers only when both are given.

% Works
mutual(noun_entails, film/movie/motion_picture).
noun_entails(feature_film/biopic/blockbuster, film/movie).
mutual(noun_entails, television/tv).
mutual(noun_entails, television_series/tv_series/television_show/tv_show).
noun_entails(sitcom/miniseries, series/show/television_series).
noun_entails(soap_opera/television_series/tv_series, series/show/television_series).
noun_entails(television_show/tv_show/talk_show/game_show, show/program/programme).
noun_entails(series, show).
mutual(noun_entails, program/programme).
noun_entails(sitcom, comedy).
noun_entails(novel/novella/memoir/autobiography/textbook/bestseller, book).
noun_entails(single/ballad/anthem, song).
noun_entails(studio_album/lp, album).
noun_entails(album, record).
mutual(noun_entails, video_game/videogame/computer_game).
noun_entails(video_game/videogame, game).
mutual(noun_entails, website/web_site).
noun_entails(website/web_site, site).
noun_entails(film/movie/novel/book/album/song/painting/poem/opera/symphony/sculpture, work).
noun_entails(docudrama/documentary_film, documentary).
noun_entails(sequel/prequel/remake/soundtrack, work).
noun_entails(screenplay, script).
noun_entails(statue/bust, sculpture).
mutual(noun_entails, photograph/photo).
noun_entails(photograph/photo/portrait, picture/image).
noun_entails(newspaper/tabloid, paper/publication).

% Everyday things
noun_entails(guitar/piano/violin/flute/harp/cello/trumpet/drum/saxophone, instrument).
noun_entails(cap/beret/bonnet/fedora/sombrero, hat).
noun_entails(shirt/jacket/coat/trousers/jeans/skirt/sweater, clothes/clothing).
noun_entails(steak/sausage/bacon/ham/pork/beef, meat).
noun_entails(beer/wine/coffee/tea/juice, drink/beverage).
noun_entails(bonfire/campfire, fire).
noun_entails(skillet, pan).
noun_entails(lawn, grass).
noun_entails(beach/seashore, shore).
mutual(noun_entails, motorcycle/motorbike).
mutual(noun_entails, trail/path).
mutual(noun_entails, sofa/couch).
mutual(noun_entails, option/choice/alternative).
mutual(noun_entails, wish/desire).
mutual(noun_entails, mathematics/mathematic/math/maths).

% People
mutual(noun_entails, man/guy/bloke).
noun_entails(woman, lady).
mutual(noun_entails, person/people/individual/human/human_being).
noun_entails(man/woman/child/minister/secretary/host/coach/fan/model, person).
mutual(noun_entails, child/kid).
noun_entails(boy/girl/baby/infant/toddler/son/daughter, child).
mutual(noun_entails, author/writer).
noun_entails(novelist/poet/playwright/screenwriter/songwriter/essayist/biographer, writer).
noun_entails(novelist/poet/playwright/essayist/biographer, author).
noun_entails(actress, actor).
noun_entails(actor/actress/singer/comedian/rapper/dancer, performer/entertainer).
mutual(noun_entails, singer/vocalist).
noun_entails('singer-songwriter', singer/songwriter).
noun_entails(singer/rapper/songwriter/guitarist/drummer/bassist/composer/pianist, musician).
noun_entails(musician/singer/rapper/painter/sculptor, artist).
mutual(noun_entails, filmmaker/film_maker/moviemaker).
noun_entails(film_director, director/filmmaker).
mutual(noun_entails, footballer/football_player).
noun_entails(footballer/cricketer/golfer/quarterback/goalkeeper/midfielder, player/athlete).
noun_entails(wrestler/boxer/swimmer/sprinter/cyclist/gymnast/tennis_player, athlete).
mutual(noun_entails, ceo/chief_executive/chief_executive_officer).
noun_entails(ceo/chief_executive/chairman/president/director_general/chief/boss, head/leader).
noun_entails(ceo/chief_executive, executive/boss/chief).
noun_entails(chairman/chairwoman/chairperson, chair/chairperson).
noun_entails(leader, head).
noun_entails(head, leader/chief).
mutual(noun_entails, prime_minister/premier).
noun_entails(prime_minister/foreign_minister/finance_minister, minister).
noun_entails(prime_minister/senator/congressman/congresswoman/mayor/governor/mp, politician).
noun_entails(prime_minister, leader).
noun_entails(king/queen/emperor/empress/tsar/sultan/pharaoh, monarch/ruler).
noun_entails(spokesman/spokeswoman, spokesperson/representative).
noun_entails(cofounder/'co-founder', founder).
noun_entails(businessman/businesswoman/entrepreneur, businessperson).
mutual(noun_entails, lawyer/attorney).
mutual(noun_entails, doctor/physician).
noun_entails(reporter/correspondent/columnist, journalist).
mutual(noun_entails, employee/worker).
noun_entails(troop/marine/serviceman/paratrooper, soldier).
noun_entails(soldier, troop).
noun_entails(policeman/policewoman/police_officer, officer/police_officer).
mutual(noun_entails, prisoner/inmate).
mutual(noun_entails, resident/inhabitant).
mutual(noun_entails, protester/protestor/demonstrator).
mutual(noun_entails, rebel/insurgent).
noun_entails(laureate, winner).
noun_entails(wife/husband, spouse).
noun_entails(widow, wife).
noun_entails(widower, husband).
noun_entails(mother/father, parent).
noun_entails(brother/sister, sibling).
noun_entails(grandson/granddaughter, grandchild).
noun_entails(grandmother/grandfather, grandparent).
noun_entails(parent/sibling/cousin/uncle/aunt/nephew/niece/son/daughter/grandchild, relative).
noun_entails(dictator/chancellor/commander/monarch/ruler/captain/frontman, leader).
noun_entails(dictator, ruler).
noun_entails(champion/medalist/medallist, winner).
noun_entails('co-owner'/proprietor, owner).
noun_entails('co-author'/coauthor, author).
noun_entails('co-creator', creator).
noun_entails(frontman/lead_singer, singer/vocalist).
noun_entails(teenager/teen/adolescent, youngster/youth).
noun_entails(dictator, politician).
mutual(noun_entails, teenager/teen).
noun_entails(gunman/bomber/assailant/hijacker, attacker).
noun_entails(guerrilla/insurgent/militiaman, fighter).
noun_entails(guerrilla, rebel).
noun_entails(businessman/congressman/policeman/gentleman/king/husband/gunman, man).
noun_entails(businesswoman/congresswoman/policewoman/lady/queen/wife/actress/mother, woman).
mutual(noun_entails, citizen/national).
mutual(noun_entails, adviser/advisor).
noun_entails(ambassador/envoy, diplomat/representative).
noun_entails(lawmaker/senator/congressman/congresswoman/mp, legislator/lawmaker).
noun_entails(minister/mayor/governor/ambassador/commissioner, official).
noun_entails(professor/lecturer, academic/teacher).
noun_entails(cosmonaut, astronaut).
noun_entails(presenter/anchor, host).
noun_entails(architect, designer).

% Bodies
mutual(noun_entails, company/firm/corporation).
noun_entails(company/firm/corporation, business).
noun_entails(conglomerate/multinational/subsidiary, company/firm).
noun_entails(retailer/airline/automaker/carmaker, company/firm).
noun_entails(manufacturer/startup/insurer/drugmaker/chipmaker, company/firm).
mutual(noun_entails, maker/manufacturer).
noun_entails(maker/manufacturer, producer).
mutual(noun_entails, organization/organisation).
noun_entails(party/club/charity/agency/association/ngo, organization/group).
noun_entails(band/duo/trio/quartet/organization/organisation, group).
noun_entails(rock_band/boy_band, band/group).
noun_entails(club/squad, team).
noun_entails(university/college/academy, school/institution).
mutual(noun_entails, country/nation).
noun_entails(republic/kingdom, country/nation).
noun_entails(capital_city/metropolis, city).
noun_entails(capital_city, capital).
noun_entails(city/town/village/region/country/island/province, place/location).
mutual(noun_entails, area/region).
noun_entails(district/province/zone, area).
noun_entails(peak, mountain).
mutual(noun_entails, harbor/harbour).
noun_entails(theme_park, amusement_park/park).
noun_entails(stadium/arena, venue).
noun_entails(army/navy/air_force, military).
noun_entails(member/division/subsidiary/branch/province/region/district, part).
noun_entails(subsidiary/division, unit).
mutual(noun_entails, automaker/carmaker).
noun_entails(automaker/carmaker/drugmaker/chipmaker, manufacturer/maker).
noun_entails(broadcaster/channel, network).
noun_entails(record_label/record_company, label/company).
noun_entails(administration/regime, government).
noun_entails(parliament/congress, legislature).

% Happenings
mutual(noun_entails, award/prize).
noun_entails(medal/trophy/oscar/grammy/emmy/accolade, award/prize).
mutual(noun_entails, earthquake/quake/temblor).
mutual(noun_entails, explosion/blast).
mutual(noun_entails, fire/blaze).
noun_entails(bombing/assault/raid/ambush/airstrike/invasion, attack).
noun_entails(crash/collision/derailment, accident).
noun_entails(earthquake/tsunami/hurricane/flood, disaster/natural_disaster).
noun_entails(hurricane/typhoon/cyclone/tornado/blizzard, storm).
noun_entails(murder/assassination/slaying, killing).
noun_entails(assassination, murder).
noun_entails(summit/conference, meeting).
noun_entails(tournament/championship/contest, competition).
noun_entails(match, game).
mutual(noun_entails, protest/demonstration).
noun_entails(war, conflict).
mutual(noun_entails, agreement/accord/pact/deal).
noun_entails(treaty/contract, agreement).
mutual(noun_entails, lawsuit/suit).
mutual(noun_entails, investigation/probe/inquiry).
mutual(noun_entails, disease/illness).
noun_entails(cancer/aids/diabetes/flu/influenza/malaria/leukemia/pneumonia, disease/illness).
mutual(noun_entails, drug/medication/medicine).
mutual(noun_entails, factory/plant).
mutual(noun_entails, plane/airplane/aeroplane).
noun_entails(plane/jet/airliner/helicopter, aircraft).
noun_entails(jet/airliner/jetliner, plane/airplane).
mutual(noun_entails, prison/jail).
mutual(noun_entails, shop/store).
noun_entails(ship/boat/tanker/ferry, vessel).
mutual(noun_entails, disaster/catastrophe).
mutual(noun_entails, flood/flooding).
mutual(noun_entails, kidnapping/abduction).
noun_entails(fatality, death).
noun_entails(epidemic/pandemic, outbreak).
noun_entails(uprising/revolt/insurrection/mutiny, rebellion).
noun_entails(negotiation, talk).
noun_entails(takeover/buyout, acquisition).
mutual(noun_entails, ceasefire/'cease-fire'/truce).
noun_entails(embargo/sanction/ban, restriction).
mutual(noun_entails, law/legislation/statute).
mutual(noun_entails, profit/earning).
noun_entails(aim/objective, goal).
mutual(noun_entails, oil/petroleum).
mutual(noun_entails, car/automobile).
noun_entails(car/truck/bus/van/suv, vehicle).
noun_entails(suv/sedan/hatchback/limousine/jeep/taxi, car).
mutual(noun_entails, phone/telephone).
mutual(noun_entails, cellphone/cell_phone/mobile_phone).
noun_entails(smartphone/cellphone/cell_phone/mobile_phone, phone).
noun_entails(laptop/pc, computer).
noun_entails(bomb/grenade/missile/gun/rifle, weapon).
mutual(noun_entails, soccer/association_football).
noun_entails(soccer, football).

mutual(noun_entails, restart/reboot).
mutual(noun_entails, fishery/fishing).
mutual(noun_entails, licence/license).
mutual(noun_entails, centre/center).
mutual(noun_entails, lorry/truck).
mutual(noun_entails, flat/apartment).
mutual(noun_entails, exam/examination).
mutual(noun_entails, flu/influenza).
mutual(noun_entails, pill/tablet).
mutual(noun_entails, defect/flaw/fault).
mutual(noun_entails, error/mistake).
mutual(noun_entails, homeland/native_country/home_country).
mutual(noun_entails, shareholder/stockholder).
mutual(noun_entails, customer/client).
mutual(noun_entails, supplier/vendor).
mutual(noun_entails, buyer/purchaser).
mutual(noun_entails, tenant/lessee).
mutual(noun_entails, pupil/student).
mutual(noun_entails, parcel/package).
mutual(noun_entails, luggage/baggage).
mutual(noun_entails, refund/reimbursement).
mutual(noun_entails, permission/consent).
mutual(noun_entails, surgery/operation).
mutual(noun_entails, holiday/vacation).
noun_entails(painting, picture/artwork).
noun_entails(sculpture, artwork).
noun_entails(fee, charge).
noun_entails(fine, penalty).
noun_entails(tanker/freighter/liner/frigate, ship).
noun_entails(cinema/theatre/warehouse/library/museum/church, building).
noun_entails(shipwreck, wreck).
noun_entails(bug, defect/flaw/fault).
noun_entails(swab, sample).
noun_entails(insurance, coverage/cover).
mutual(noun_entails, warranty/guarantee).
mutual(noun_entails, shipment/consignment/delivery).
noun_entails(elevator, lift).
noun_entails(salary/wage, pay).
noun_entails(invoice, bill).
noun_entails(tender, bid).
mutual(noun_entails, trip/journey).
noun_entails(doctor, clinician).
mutual(noun_entails, cfo/finance_chief/chief_financial_officer).
mutual(noun_entails, nonsmoker/'non-smoker').
noun_entails(passenger, rider/traveller/traveler).
noun_entails(good/merchandise, product).
noun_entails(treaty, pact).
noun_entails(rate/fare/fee/toll, price/charge).
noun_entails(defect/fault, problem).
noun_entails(loan/mortgage, debt).
noun_entails(warehouse/factory/plant/depot, facility/site).
noun_entails(sophomore/freshman/undergraduate/grader, student).
noun_entails(employee, staffer).
noun_entails(hamlet, village).
noun_entails(fracture/sprain/wound, injury).
noun_entails(radiograph/scan, image).
mutual(noun_entails, sample/specimen).
noun_entails(contract, deal).
mutual(noun_entails, deficit/shortfall).
mutual(noun_entails, cargo/freight).
mutual(noun_entails, instalment/installment).
mutual(noun_entails, petrol/gasoline).
noun_entails(applicant, candidate).
mutual(noun_entails, caretaker/janitor).
mutual(noun_entails, councillor/councilor/council_member).
mutual(noun_entails, headquarters/head_office).
mutual(noun_entails, plaintiff/claimant).
mutual(noun_entails, landlord/lessor).
mutual(noun_entails, cab/taxi).
mutual(noun_entails, bike/bicycle).
mutual(noun_entails, rubbish/garbage/trash).
mutual(noun_entails, tumour/tumor).
mutual(noun_entails, forgery/fake/counterfeit).
noun_entails(questionnaire, survey).
noun_entails(relocation, move).
mutual(noun_entails, newsletter/bulletin).
noun_entails(problem, issue).
noun_entails(striker/defender/winger/batsman/bowler/pitcher/linebacker, player).
noun_entails(glitch, problem/fault).
noun_entails(watchman/sentry, guard).
noun_entails(trawler/dinghy/yacht/barge, boat/vessel).
noun_entails(trawler, fishing_boat).
noun_entails(cyclist/motorcyclist/jockey, rider).
noun_entails(email/memo/telegram, message).
noun_entails(villager, resident).
noun_entails(survey/experiment, study).
noun_entails(levy/toll/surcharge, fee/charge).
noun_entails(suspension, ban).
noun_entails(discount/rebate, reduction).
noun_entails(grant/subsidy, funding).
noun_entails(lease, contract/agreement).
noun_entails(concert/recital, performance/show).
noun_entails(violin/viola/oboe/clarinet, instrument).
noun_entails(staffer/clerk/technician/intern, worker).
noun_entails(manuscript/letter/certificate, document).
noun_entails(van/lorry/tram/tractor/ambulance/scooter, vehicle).
noun_entails(beagle/terrier/spaniel/puppy, dog).

noun_entails(Noun, Broader) :- atom(Noun), atom(Broader), wordnet_kind_of(Noun, Broader).

%!  class_of_noun(?Noun, ?Class) is nondet.
%   Noun's class, where WordNet has another or none. The last one given counts.
class_of_noun(star/host/coach/fan/model/rapper/filmmaker/'co-founder'/cofounder/ceo/mp, person).
class_of_noun(head/chair/chief/official/executive/individual/human/youth/victim/hostage, person).
class_of_noun(founder/driver/principal/agent, person).
class_of_noun(title, other).
class_of_noun(olympics/typhoon/hurricane/cyclone/quake/tsunami, event).
class_of_noun(regulator/watchdog/insurer, organization).
class_of_noun(channel/carrier/parent_company, organization).
class_of_noun(band/group/label/network/studio/airline, organization).
class_of_noun(bank/agency/team/club/party/duo, organization).
class_of_noun(newspaper/startup/automaker/carmaker/retailer/manufacturer/subsidiary, organization).
class_of_noun(country/nation/state/city/town/village/island/province/region/capital/county, place).
class_of_noun(quarry/mine/mill/harbour/harbor/port/plant, place).
class_of_noun(film/movie/series/show/sitcom/miniseries, work).
class_of_noun(episode/album/single/song/track/record, work).
class_of_noun(novel/book/play/musical/opera/poem/story/documentary/drama/comedy/thriller, work).
class_of_noun(video_game/sequel/biopic/painting/soundtrack/magazine, work).
class_of_noun(match/meeting/conference/summit/festival/election/tournament/earthquake/storm, event).

%!  basic_kind(?Noun) is nondet.
%   Nothing is of two basic kinds, unless may_coincide/2 says so.
basic_kind(person/animal/band/company/university/political_party/team).
basic_kind(film/series/television_series/book/album/song/video_game/painting/magazine/newspaper).
basic_kind(city/village/country/continent/island/river/lake/mountain/ocean/desert/planet).
basic_kind(building/bridge/vehicle/disease/language/religion/war/sport).

%!  human_noun(?Noun) is nondet.
%   Only a person is a Noun, or any kind of one. A company too can be a partner or a seller.
human_noun(man/woman/boy/girl/wife/husband/son/daughter/actor/singer/musician/comedian).
human_noun(dancer/painter/writer).
human_noun(politician/monarch/athlete/scientist/lawyer/doctor/teacher/journalist/soldier/priest).
human_noun(filmmaker/philosopher/architect/engineer).

%!  may_coincide(?Kind, ?Other) is nondet.
%   One thing can be of both basic kinds.
mutual(may_coincide, city/country/island).
mutual(may_coincide, country/continent/island).
mutual(may_coincide, city/village).
mutual(may_coincide, island/village).
mutual(may_coincide, island/mountain).
mutual(may_coincide, company/magazine/newspaper).
mutual(may_coincide, company/team/university).
mutual(may_coincide, building/university).
mutual(may_coincide, building/company).
mutual(may_coincide, band/team).
mutual(may_coincide, book/magazine/series).
may_coincide(series, television_series/video_game/painting/sport/war/vehicle/company).
may_coincide(television_series/video_game/painting/sport/war/vehicle/company, series).

%!  filler_noun(?Group, ?Noun) is nondet.
%   Where verb_maps/3 needs a role filled by Group, any kind of Noun will do.
filler_noun(mishap, accident/attack/explosion/disaster/storm/fire/war/battle/shooting/clash).
filler_noun(mishap, avalanche/landslide/eruption/stampede/riot/massacre/quake).
filler_noun(criminal, gunman/assassin/terrorist/robber/kidnapper/murderer/hitman/gangster).
filler_noun(award, championship/honor/honour/title/globe/cup/scholarship/fellowship).
filler_noun(figure, price/rate/tax/cost/number/level/wage/profit/revenue/output/production).
filler_noun(figure, share/stock/sale/income/index/unemployment/inflation/population/attendance).
filler_noun(contest, competition/race/game/battle/war/election/olympics/cup/final).
filler_noun(measure, bill/law/resolution/act/amendment/budget/motion).
filler_noun(qualification, degree/doctorate/phd/mba/diploma).
filler_noun(school, university/college/institute).
filler_noun(asset, organization/artifact/place/stake/share/right/brand/land/property).
filler_noun(instrument, vehicle/weapon/machine/device/explosive/bomb/missile/bullet/ship/drug).
filler_noun(rival, person/team).
filler_noun(site, city/town/village/island/building/mountain/lake).
filler_noun(occasion, meeting/competition/election/festival/ceremony/game/concert/exhibition).
filler_noun(occasion, vigil/dinner/party/banquet/lunch/reception/briefing/hearing/session/lecture).
filler_noun(occasion, seminar/workshop/retreat/gala/premiere/service/assembly/convention).
filler_noun(occasion, funeral/wedding/referendum/race/talk/event/rally/protest/trial/olympics).
filler_noun(match, game/final/semifinal/derby/bout/playoff/election).
filler_noun(norm, law/rule/regulation/agreement/promise/ban/policy).
filler_noun(record, file/data/datum/document/log/email/account/project/message/backup/copy/receipt).
filler_noun(incident, case/death/accident/outbreak/sighting).
filler_noun(gift, blood/organ/kidney).
filler_noun(organ, kidney/liver/lung/marrow).
filler_noun(shot, penalty).
filler_noun(fault, bug/error/flaw/defect/vulnerability/leak/problem).
filler_noun(sign, symptom/disease/infection/fracture/tumour/tumor/tear/rash/fever/virus/bacteria).
filler_noun(document, report/statement/study/result/finding/claim/application/complaint/account).
filler_noun(product, model/app/update/version/device/phone).
filler_noun(premises,
            office/headquarters/factory/plant/shop/warehouse/centre/clinic/base/production).
filler_noun(expense, instalment/installment/balance/rent/fine/loan).
filler_noun(expense, cost/fee/bill/charge/debt/invoice).
filler_noun(scheme, plan/project/proposal/idea).
filler_noun(legacy, estate/fortune/farm/vineyard/collection/land/inheritance).
filler_noun(payment, cash/card/cheque/check).
filler_noun(target, quota/threshold/objective).
filler_noun(requirement, condition/criterion/standard/obligation).
filler_noun(task, course/work/project/training/race/marathon/survey/form/repair/migration).
filler_noun(test, exam/examination/inspection/check).
filler_noun(procedure, operation/surgery/scan/test/experiment/inspection/audit/survey/biopsy).
filler_noun(speech, lecture/address/presentation).
filler_noun(licence, license/permit/passport/ticket/certificate/visa/degree/badge/receipt).
filler_noun(stake, share/stock).
filler_noun(mark, label/logo/stamp/signature/inscription/warning/seal).
filler_noun(grant, contract/scholarship/funding/tender/loan/licence).
filler_noun(pet, dog/cat/rabbit/horse).
filler_noun(contraband, drug/cocaine/heroin/cigarette/watch/goods/passport).
filler_noun(timber, tree/oak/pine/elm/beech/birch/forest).
filler_noun(earnings, profit).
filler_noun(writing, will/contract/letter/report/speech/bill/constitution).
filler_noun(sample, specimen/swab).
filler_noun(plan, proposal/bid/claim/charge/lawsuit/appeal).
filler_noun(request, application/appeal/claim/petition/bid/offer/proposal).
filler_noun(machine, engine/turbine/pump/generator/server/system/device/lift/elevator).
filler_noun(goods, paper/steel/cloth/cheese/wine/beer/furniture/product/equipment/part/component).
filler_noun(cover, warranty/guarantee/policy/insurance/rule/ban/law).
filler_noun(institution, museum/library/gallery/school/hospital/clinic/university/college/court).
filler_noun(booking, card/warning/point).
filler_noun(pay, salary/wage/bonus/pension/refund/dividend/allowance/fee/payment/compensation).
filler_noun(component, engine/battery/tyre/tire/filter/valve/bulb/part/pump/lock/window/belt).
filler_noun(container, safe/vault/cabinet/door/gate/drawer/locker/shed/building).
filler_noun(garment, helmet/hat/badge/mask/glove/vest/uniform/jacket/boot/goggles/seatbelt).
filler_noun(consignment, order/parcel/package/shipment/good/item).
filler_noun(fixture, painting/statue/manuscript/volcano/tower/castle/monument/collection/factory).

%!  stand_in(?Noun, ?Other) is nondet.
%   Within one story, "the Noun" and "the Other" are taken to be one thing.
mutual(stand_in, deal/acquisition/takeover/transaction/purchase).
mutual(stand_in, study/research/finding).
mutual(stand_in, team/researcher/scientist).
mutual(stand_in, plan/project/proposal).
mutual(stand_in, match/game).
mutual(stand_in, bill/legislation/measure).
