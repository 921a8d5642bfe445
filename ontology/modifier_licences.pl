:- module(tacte_modifier_licences,
          [ plain_field/1, describing_field/1, describing_adjective/1, plain_adjective/1,
            sorting_field/1, genre_noun/1, handling_field/1, handling_verb/1, whole_adjective/1,
            side_prefix/1, by_its_nature/2, sole_adjective/1, final_adjective/1, branding_verb/1,
            entire_adjective/1, held_for_good/1, known_by_its_noun/1, likeness_noun/1,
            modelled_kind/1, modelling_stuff/1, portion_noun/2, whole_noun/1
          ]).

/** <module> Which modifiers a noun can do without

A field is a class of noun_class/2, or one of WordNet's, such as `substance` or `color`.
*/

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  plain_field(?Field) is nondet.
%   An adjective of this field only says what sort of thing it is: a red or a nuclear one.
plain_field(color/size/shape/regard/condition/relation/trait).

%!  describing_field(?Field) is nondet.
%   An adjective of this field singles nothing out, so "the famous mayor" is the mayor.
describing_field(regard/condition/color/shape).

%!  describing_adjective(?Adjective) is nondet.
%   The same for one adjective.
describing_adjective(young/old/elderly/new/current/present/longtime/'long-time'/veteran/incumbent).
describing_adjective(popular/prominent/eminent/controversial/elusive/charismatic/influential).
describing_adjective(successful/talented/great/good/fine/excellent/historic/ancient/modern/proud).
describing_adjective(powerful/strong/wealthy/rich/beloved/respected/acclaimed/legendary/infamous).
describing_adjective(notorious/troubled/embattled/struggling/outspoken/flamboyant/prestigious).
describing_adjective(coveted/prolific/experienced/energetic/ambitious/popular/busy/quiet/remote).
describing_adjective(picturesque/scenic/sprawling/bustling/tiny/huge/giant/massive/vast/iconic).
describing_adjective(foremost/premier/'best-known'/'well-known'/pioneering/celebrated/esteemed).
describing_adjective(dr/rev).
describing_adjective(official/eponymous/founding/able/loyal/dedicated/keen/avid/shy/modest).

%!  plain_adjective(?Adjective) is nondet.
%   An Adjective thing is such a thing: a deadly fire is a fire.
plain_adjective(Adjective) :- describing_adjective(Adjective).
plain_adjective(big/little/small/short/tall/high/low/long/wide/deep/heavy/light/thin/brief/slight).
plain_adjective(major/minor/main/key/chief/senior/top/leading/important/significant/substantial).
plain_adjective(serious/severe/mild/acute/chronic/fatal/deadly/lethal/dangerous/toxic/harmful).
plain_adjective(sudden/rapid/quick/fast/slow/swift/sharp/steep/steady/gradual/immediate/urgent).
plain_adjective(local/foreign/domestic/national/international/global/overseas/nearby/rural/urban).
plain_adjective(northern/southern/eastern/western/central/north/south/east/west/coastal/upper).
plain_adjective(northeastern/northwestern/southeastern/southwestern/lower/left/right/inner/outer).
plain_adjective((public)/private/independent/commercial/professional/amateur/civilian/military).
plain_adjective(political/social/economic/financial/legal/medical/technical/scientific/academic).
plain_adjective(religious/cultural/historical/natural/human/digital/electronic/electric/mobile).
plain_adjective(online/wireless/wooden/plastic/metal/steel/glass/golden/concrete/woollen/leather).
plain_adjective(male/female/adult/teenage/black/white/blond/pregnant/homeless/armed/masked/naked).
plain_adjective(conservative/liberal/radical/moderate/socialist/communist/democratic/republican).
plain_adjective(militant/separatist/extremist/nationalist/orthodox/secular/progressive/populist).
plain_adjective(recent/early/previous/earlier/subsequent/original/initial/annual/daily/weekly).
plain_adjective(monthly/quarterly/regular/routine/special/general/common/rare/unusual/unique).
plain_adjective(strange/odd/typical/ordinary/normal/standard/simple/complex/basic/advanced).
plain_adjective(traditional/classic/classical/contemporary/medieval/vintage/antique/fresh/raw).
plain_adjective(full/complete/whole/entire/comprehensive/detailed/thorough/extensive/lengthy).
plain_adjective(additional/further/extra/other/another/separate/different/similar/various/joint).
plain_adjective(formal/informal/secret/confidential/open/closed/free/cheap/costly/valuable).
plain_adjective(bad/poor/terrible/awful/tragic/devastating/catastrophic/disastrous/bloody/brutal).
plain_adjective(fierce/intense/bitter/tough/hard/difficult/easy/strict/harsh/gentle/calm/peaceful).
plain_adjective(illegal/unlawful/criminal/corrupt/innocent/honest/careful/careless/reckless).
plain_adjective(empty/crowded/packed/vacant/derelict/disused/dark/bright/dry/warm/cool/soft/smooth).
plain_adjective(healthy/sick/weak/frail/stable/safe/secure/reliable/faulty/defective/broken/rusty).
plain_adjective(nice/lovely/pleasant/delicious/tasty/sweet/comfortable/luxurious/luxury/smart).
plain_adjective(interesting/exciting/dramatic/spectacular/remarkable).
plain_adjective(surprising/unexpected/shocking).
plain_adjective(animated/romantic/comic/epic/live/solo/acoustic/autobiographical/psychological).
plain_adjective(multinational/nonprofit/'non-profit'/charitable/voluntary/federal/municipal/royal).
plain_adjective(sovereign/landlocked/mountainous/tropical/wild/native/indigenous/ethnic/organic).
plain_adjective(rival/fellow/close/dear/personal/own/favourite/favorite/famous/noted/renowned).
plain_adjective(unanimous/narrow/decisive/comfortable/clear/firm/solid/generous/hefty/sizeable).
plain_adjective(written/handwritten/oral/verbal/printed/visible/hidden/underground/offshore).
plain_adjective(unidentified/unnamed/unknown/anonymous/mysterious/suspicious/innovative/novel).
plain_adjective(portable/automatic/manual/mechanical/robotic/solar/atomic/chemical/biological).
plain_adjective(funny/boring/stupid/annoying/cruel/ferocious/wonderful/amazing/ridiculous/spoiled).
plain_adjective(thick/crispy/ripe/spicy/cooked/dyed/dirty/stray/fluffy/furry/decayed/lone/colored).
plain_adjective(shirtless/barefoot/hooded/bearded/tattooed/dusty/barren/sliced/fried/boiled).
plain_adjective(worth/unbeaten/oval/square/round/creased/torn/worn/idle/keen/eager/tired/weary).
plain_adjective(real/actual/true/genuine/permanent/overnight/late/elaborate/lavish/rigorous).

%!  sorting_field(?Field) is nondet.
%   A noun of this field, before another, only says what sort: an oil company, a car bomb.
sorting_field(artifact/substance/food/animal/plant/object/body/place/location/organization/group).
sorting_field(event/act/work/communication/phenomenon/state/cognition/time/process/possession).
sorting_field(attribute/feeling/person/tops).

%!  genre_noun(?Noun) is nondet.
%   What is a Noun film or series is also a Noun, and the word may go from among others.
genre_noun(comedy/drama/thriller/documentary/musical/western/romance/sitcom/action/crime/horror).
genre_noun(adventure/fantasy/mystery/war/television/studio/feature/rock/pop).

%!  handling_field(?Field) is nondet.
%   A verb of this field acts on some things, and not on a kind: who bought red boats bought boats.
handling_field(contact/creation/consumption/motion/possession/perception/body/competition).

%!  handling_verb(?Verb) is nondet.
%   The same for one verb.
handling_verb(be/have/contain/include/own/employ/hire/recruit/arrest/detain/rescue/kidnap/treat).
handling_verb(kill/injure/wound/destroy/damage/burn/repair/make/do/use/discover/identify/detect).
handling_verb(publish/release/issue/record/announce/report/show/teach/study/read/sing/write/sign).
handling_verb(visit/meet/interview/train/test/inspect/examine/launch/conduct/perform/commit/host).
handling_verb(cause/trigger/suffer/undergo/develop/install/open/order/book/operate/manufacture).
handling_verb(hold/remove/sell/export/import/supply/receive/display/exhibit/seize/recover).
handling_verb(keep/retain/store/wear/provide/submit/obtain/attach/enclose/delete/collect).
handling_verb(die/live/work/locate/base/occur/evacuate/admit/help/invite/attend/feature/join).

%!  whole_adjective(?Adjective) is nondet.
%   Adjective crime is just crime, so the word may go even from a level.
whole_adjective(overall/total/aggregate).

%!  side_prefix(?Prefix) is nondet.
%   With a hyphen it makes a describing_adjective/1: a pro-reform mayor is a mayor.
side_prefix(pro/anti).

%!  by_its_nature(?Adjective, ?Noun) is nondet.
%   An Adjective Noun is a Noun, though the adjective undoes most others.
by_its_nature(fictional/fictitious, character/superhero/villain).
by_its_nature(theoretical, physicist/chemist/physics).

%!  sole_adjective(?Adjective) is nondet.
%   Beside the Adjective one there is no other.
sole_adjective(only/sole/lone/single/exclusive).

%!  final_adjective(?Adjective) is nondet.
%   After the Adjective time there is no other.
final_adjective(last/final).

%!  branding_verb(?Verb) is nondet.
%   Its participle only confirms or describes the noun: a convicted smuggler is a smuggler.
branding_verb(convict/confirm/prove/know/register/license/certify/qualify/train/prolong/sustain).
branding_verb(steal/scratch/revise/update/amend/restore/renovate/repair/rent/hire/donate/abandon).
branding_verb(fear/respect/admire/wound/injure/damage/lose/borrow/import/use/detail/heat/crowd).

%!  entire_adjective(?Adjective) is nondet.
%   Before a lifetime_noun/1 it leaves none of it out.
entire_adjective(whole/entire/long).

%!  held_for_good(?Noun) is nondet.
%   Who was the only Noun of something had no successor, as a sole director may have had.
held_for_good(survivor/witness/victim/casualty/author/founder/inventor/creator/winner/scorer).
held_for_good(child/son/daughter/heir/cause/passenger/bidder/candidate/applicant/signatory).

%!  known_by_its_noun(?Field) is nondet.
%   A claim about time may call a thing of this field by its noun alone, "the hearing", if the text
%   tells of no other.
known_by_its_noun(event/act/process/artifact/work/communication/organization/group/place/location).
known_by_its_noun(attribute/possession/food/plant).
known_by_its_noun(person/name/object/substance/body/state/cognition/phenomenon/time/animal).

%!  likeness_noun(?Noun) is nondet.
%!  modelled_kind(?Kind) is nondet.
%   Before a kind of Kind, Noun says what the thing is: a toy car is a toy, as a toy shop is not.
likeness_noun(toy/replica).
modelled_kind(vehicle/car/train/weapon/gun).

%!  modelling_stuff(?Word) is nondet.
%   An animal or a modelled_kind/1 that is made of this is only a likeness: a chocolate pistol.
modelling_stuff(chocolate/marzipan/sugar/gingerbread/paper/cardboard/wax/plaster/rubber/plastic).
modelling_stuff(wooden/bronze/stone/marble/clay/foam/ice/snow/tin/china/porcelain/straw/knitted).

%!  portion_noun(?Noun, ?When) is nondet.
%   What is done to a Noun of some stuff is done to that stuff: `always`, or if it is `consumed`.
portion_noun(piece/slice/chunk/lump/loaf/strip/sheet/block, always).
portion_noun(bowl/cup/glass/mug/plate/bottle/can/spoonful, consumed).

%!  whole_noun(?Noun) is nondet.
%   The Noun of a thing is that thing.
whole_noun(whole/entirety).
