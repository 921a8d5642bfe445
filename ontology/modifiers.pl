:- module(tacte_modifier_facts, [modifier_entails/2, pertains_to/2, opposite/3]).

/** <module> Adjectives, adverbs and opposites */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').
:- use_module(wordnet).

:- editable exports.

%!  modifier_entails(?Word, ?Other) is nondet.
%   What the adjective or adverb Word holds of, Other holds of too.
mutual(modifier_entails, big/large).
modifier_entails(huge/enormous/massive/vast/giant/gigantic/immense, big/large).
modifier_entails(tiny, small/little).
mutual(modifier_entails, famous/renowned/famed/celebrated/'well-known').
modifier_entails(famous/renowned/famed/'well-known', known).
mutual(modifier_entails, rich/wealthy).
mutual(modifier_entails, ill/sick).
mutual(modifier_entails, dead/deceased).
mutual(modifier_entails, deadly/fatal/lethal).
mutual(modifier_entails, illegal/unlawful/illicit).
mutual(modifier_entails, global/worldwide).
modifier_entails(global/worldwide/multinational, international).
mutual(modifier_entails, annual/yearly).
mutual(modifier_entails, only/sole/lone).
mutual(modifier_entails, illegal/unlawful).
mutual(modifier_entails, main/principal/primary/chief).
mutual(modifier_entails, fictional/fictitious).
mutual(modifier_entails, dangerous/hazardous).
mutual(modifier_entails, toxic/poisonous).
modifier_entails(toxic/poisonous/deadly/lethal, harmful/dangerous).
modifier_entails(crucial/vital/essential/significant, important).
modifier_entails(excellent/outstanding/superb, good).
modifier_entails(terrible/awful, bad).
modifier_entails(powerful, strong).
modifier_entails(ancient/elderly, old).
mutual(modifier_entails, fast/quick/rapid).
mutual(modifier_entails, quickly/rapidly/swiftly).
mutual(modifier_entails, mainly/mostly/primarily/chiefly/largely/predominantly).
mutual(modifier_entails, often/frequently).
mutual(modifier_entails, originally/initially).
mutual(modifier_entails, formerly/previously).
mutual(modifier_entails, completely/entirely/totally/fully/wholly).
mutual(modifier_entails, seriously/severely/badly).
modifier_entails(predominant/foremost, main/primary).
modifier_entails(prominent/notable/noted/acclaimed, known/'well-known').
mutual(modifier_entails, 'best-selling'/bestselling/'top-selling').
mutual(modifier_entails, successive/consecutive).
mutual(modifier_entails, last/final).
mutual(modifier_entails, sole/only).
mutual(modifier_entails, contagious/infectious).
mutual(modifier_entails, expensive/costly).
mutual(modifier_entails, cheap/inexpensive).
mutual(modifier_entails, serious/severe).
mutual(modifier_entails, nuclear/atomic).
mutual(modifier_entails, gay/homosexual).
mutual(modifier_entails, native/indigenous).
mutual(modifier_entails, entire/whole).
mutual(modifier_entails, unharmed/unhurt/uninjured).
mutual(modifier_entails, nonprofit/'non-profit'/'not-for-profit').
mutual(modifier_entails, foreign/overseas).
mutual(modifier_entails, officially/formally).
mutual(modifier_entails, later/subsequently/afterwards/afterward).
mutual(modifier_entails, currently/presently/now).
mutual(modifier_entails, north/northern).
mutual(modifier_entails, south/southern).
mutual(modifier_entails, east/eastern).
mutual(modifier_entails, west/western).
mutual(modifier_entails, mandatory/compulsory/obligatory).
mutual(modifier_entails, optional/voluntary).
mutual(modifier_entails, faulty/defective).
mutual(modifier_entails, extra/additional).
mutual(modifier_entails, insolvent/bankrupt).
mutual(modifier_entails, liable/responsible).
mutual(modifier_entails, abroad/overseas).
mutual(modifier_entails, closed/shut).
mutual(modifier_entails, correct/accurate).
mutual(modifier_entails, incorrect/wrong/inaccurate).
mutual(modifier_entails, sufficient/enough/adequate).
modifier_entails(confidential, secret).
mutual(modifier_entails, unwell/ill/sick).
modifier_entails(overdue, late).
modifier_entails(void, invalid).
modifier_entails(Word, Other) :- wordnet_same_modifier(Word, Other).
mutual(modifier_entails, fake/counterfeit).
mutual(modifier_entails, outdoors/outside).
mutual(modifier_entails, blond/blonde).
mutual(modifier_entails, quickly/rapidly).

%!  pertains_to(?Adjective, ?Noun) is nondet.
%   Before another noun, the two say the same: a "presidential" or a "president" palace.
pertains_to(musical, music).
pertains_to(romantic, romance).
pertains_to(comedic, comedy).
pertains_to(dramatic, drama).
pertains_to(animated, animation).
pertains_to(financial, finance).
pertains_to(economic, economy).
pertains_to(historical, history).
pertains_to(environmental, environment).
pertains_to(terrorist, terror/terrorism).
pertains_to(wooden, wood).
pertains_to(political, politics).
pertains_to(electoral, election).
pertains_to(medical, medicine).
pertains_to(scientific, science).
pertains_to(naval, navy).
pertains_to(lunar, moon).
pertains_to(solar, sun).
pertains_to(Adjective, Noun) :- wordnet_derivation(pertainym, Adjective, Noun).

%!  opposite(?Pos, ?Word, ?Other) is nondet.
%   The two cannot hold of the same things at the same time. Mere antonyms, like "buy" and "sell",
%   can.
mutual(opposite(adj), dead/alive).
mutual(opposite(adj), valid/void).
mutual(opposite(adj), open/shut).
mutual(opposite(adj), occupied/vacant).
mutual(opposite(adj), dead/living).
mutual(opposite(adj), male/female).
mutual(opposite(adj), guilty/innocent).
mutual(opposite(adj), true/false).
mutual(opposite(adj), real/fictional).
mutual(opposite(adj), real/fake).
mutual(opposite(adj), genuine/fake).
mutual(opposite(adj), (public)/private).
mutual(opposite(adj), open/closed).
mutual(opposite(adj), full/empty).
mutual(opposite(adj), present/absent).
mutual(opposite(adj), positive/negative).
mutual(opposite(adj), permanent/temporary).
mutual(opposite(adj), professional/amateur).
mutual(opposite(adj), natural/artificial).
mutual(opposite(adj), safe/dangerous).
mutual(opposite(adj), harmful/harmless).
mutual(opposite(adj), rich/poor).
mutual(opposite(adj), wealthy/poor).
mutual(opposite(adj), large/small).
mutual(opposite(adj), big/small).
mutual(opposite(adj), high/low).
mutual(opposite(adj), long/short).
mutual(opposite(adj), tall/short).
mutual(opposite(adj), old/young).
mutual(opposite(adj), strong/weak).
mutual(opposite(adj), good/bad).
mutual(opposite(adj), great/bad).
mutual(opposite(adj), eldest/youngest).
mutual(opposite(adj), hot/cold).
mutual(opposite(adj), easy/difficult).
mutual(opposite(adj), cheap/expensive).
mutual(opposite(adj), common/rare).
mutual(opposite(adj), landlocked/coastal).
opposite(adj, Word, Other) :- wordnet_derivation(negation, Word, Other).
opposite(adj, Word, Other) :- wordnet_derivation(negation, Other, Word).
mutual(opposite(noun), man/woman).
mutual(opposite(noun), boy/girl).
mutual(opposite(noun), success/failure).
mutual(opposite(noun), success/flop).
mutual(opposite(noun), winner/loser).
mutual(opposite(noun), victory/defeat).
mutual(opposite(noun), majority/minority).
mutual(opposite(noun), ally/enemy).
mutual(opposite(noun), supporter/opponent).
mutual(opposite(noun), increase/decrease).
mutual(opposite(verb), win/lose).
mutual(opposite(verb), succeed/fail).
mutual(opposite(verb), pass/fail).
mutual(opposite(verb), accept/reject).
mutual(opposite(verb), accept/refuse).
mutual(opposite(verb), accept/decline).
mutual(opposite(verb), receive/decline).
mutual(opposite(verb), approve/reject).
mutual(opposite(verb), pass/reject).
mutual(opposite(verb), support/oppose).
mutual(opposite(verb), agree/disagree).
mutual(opposite(verb), agree/refuse).
mutual(opposite(verb), admit/deny).
mutual(opposite(verb), confirm/deny).
mutual(opposite(verb), allow/forbid).
mutual(opposite(verb), allow/ban).
mutual(opposite(verb), allow/prohibit).
mutual(opposite(verb), convict/acquit).
mutual(opposite(verb), include/exclude).
mutual(opposite(verb), love/hate).
mutual(opposite(verb), like/dislike).
mutual(opposite(verb), rise/fall).
mutual(opposite(verb), rise/drop).
mutual(opposite(verb), increase/decrease).
mutual(opposite(verb), increase/reduce).
mutual(opposite(verb), raise/lower).
mutual(opposite(verb), improve/worsen).
mutual(opposite(verb), strengthen/weaken).
mutual(opposite(verb), attend/miss).
mutual(opposite(verb), have/lack).
