:- module(tacte_site_words,
          [ capital_of/2, island/1, place_noun/2, vicinity_preposition/1, offshore_preposition/1,
            staging_verb/1, staged_kind/1, site_verb/1, unearthing_verb/1, find_noun/1,
            recording_verb/1, part_of_a_whole/1, compass_word/2, opposite_bearing/2,
            bearing_filler/2, lying_verb/1, birthplace_noun/2, division_designator/1,
            locality_noun/1, shore_preposition/1, peninsula/1, hemisphere/2,
            bounds_preposition/1, resting_verb/1, far_flung/1, visiting_verb/1, trip_verb/3,
            meanwhile_marker/1, sojourn_verb/1, befalling_verb/1
          ]).
:- encoding(utf8).

/** <module> The words for where things are, and what a named place may be called */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  place_noun(?Noun, ?Kind) is nondet.
%   A place of this place_kind/2, or that is a `capital` or an `island`, may be called a Noun.
place_noun(city/town/port, city).
place_noun(country/nation, country).
place_noun(capital, capital).
place_noun(island, island).

%!  vicinity_preposition(?Preposition) is nondet.
%   What is Preposition a town is taken to be in that town's country.
vicinity_preposition(near/outside/around).

%!  offshore_preposition(?Preposition) is nondet.
%   What is Preposition one country is taken not to be Preposition another.
offshore_preposition(off).

%!  staging_verb(?Verb) is nondet.
%!  staged_kind(?Kind) is nondet.
%   One event of this Kind has one venue, which the Verb gives.
staging_verb(occur/hold/play/stage/take_place).
staged_kind(meeting/match/ceremony).
staged_kind(wedding/funeral/trial/hearing/concert/accident/arrest/birth/death).
staged_kind(conference/summit/regatta/party/dinner/reception/auction/signing/premiere/rally).
staged_kind(crash/collision/explosion/robbery/murder/shooting/operation/interview/marathon).

%!  resting_verb(?Verb) is nondet.
%!  far_flung(?Kind) is nondet.
%   In the present, Verb gives the one place of a thing, unless that is of a Kind that stretches.
resting_verb(locate/situate/keep/store/house/stand/sit/lie/hang/display/moor/park/bury).
far_flung(road/railway/line/pipeline/canal/river/lake/sea/range/desert/forest/park/border/route).
far_flung(network/system/bridge/tunnel/region/area/territory/estate/field/chain/fleet/equipment).
far_flung(product/good/stock/supply/item/model/brand/drug).

%!  visiting_verb(?Verb) is nondet.
%!  trip_verb(?Verb, ?Preposition, ?Needed) is nondet.
%   To Verb Preposition a place is to visit it, given the tense Needed or else a `spell` of time.
visiting_verb(visit/tour).
trip_verb(be, to, perfect).
trip_verb(spend/stay, in, spell).
trip_verb(holiday/vacation/honeymoon, in, past/perfect).

%!  meanwhile_marker(?Marker) is nondet.
%!  sojourn_verb(?Verb) is nondet.
%!  befalling_verb(?Verb) is nondet.
%   "Marker Verb-ing in" a place, what a befalling verb tells of someone happens there.
meanwhile_marker(while/whilst/when).
sojourn_verb(visit/tour/holiday/vacation/travel/stay/live/work/study/serve/hike/ski/camp/backpack).
sojourn_verb(walk/cycle/drive/climb/trek/swim/dive/sail/film/perform/play/train/fight/attend).
befalling_verb(fall/become/get/die/collapse/faint/drown/disappear/injure/kill/arrest/rob).
befalling_verb(bite/sting/attack/kidnap/contract/catch/break/suffer/meet).

%!  shore_preposition(?Preposition) is nondet.
%!  bounds_preposition(?Preposition) is nondet.
%   It means "in": the one before an island/1 or a peninsula/1, the other before any place.
shore_preposition(on).
bounds_preposition(within).

%!  hemisphere(?Words, ?Side) is nondet.
%   The name with these Words is all that lies to this Side of the equator.
hemisphere([northern, hemisphere], north).
hemisphere([southern, hemisphere], south).

%!  site_verb(?Verb) is nondet.
%   It befalls one thing in one place.
site_verb(crash/sink/derail/capsize/explode/collapse/wreck/unearth/excavate).
site_verb(build/construct/paint/write/compose/carve/bury/sign/christen/steal/unveil/found).

%!  unearthing_verb(?Verb) is nondet.
%!  find_noun(?Noun) is nondet.
%   The same, for a Noun: it is one object, where "the virus" may be found in many places.
unearthing_verb(find/discover/recover).
find_noun(wreck/fossil/skeleton/skull/jaw/body).
find_noun(meteorite/hoard/tomb/painting/statue/manuscript/coin).

%!  recording_verb(?Verb) is nondet.
%   The same, for the first of a kind: "the first case was recorded in Hanoi".
recording_verb(record/document/report/detect/confirm/identify/open/hold/play/give).

%!  part_of_a_whole(?Word) is nondet.
%   With it, the rest may have been elsewhere.
part_of_a_whole(part/partly/half/mostly/mainly/leg/most).

%!  compass_word(?Word, ?Bearing) is nondet.
%!  opposite_bearing(?Bearing, ?Other) is nondet.
%   "Word of" gives this Bearing. If one place has it to another, that one has the Other to it.
compass_word(north, north_of).
compass_word(south, south_of).
compass_word(east, east_of).
compass_word(west, west_of).
compass_word(upstream/upriver, upstream_of).
compass_word(downstream/downriver, downstream_of).
mutual(opposite_bearing, north_of/south_of).
mutual(opposite_bearing, east_of/west_of).
mutual(opposite_bearing, upstream_of/downstream_of).

%!  lying_verb(?Verb) is nondet.
%!  bearing_filler(?Word, ?Sort) is nondet.
%   Between the Verb and a compass_word/2, Word is `plain` or gives a `degree`.
lying_verb(be/lie/stand/sit/locate/situate).
bearing_filler(to/the/further/farther, plain).
bearing_filler(due/just/directly/immediately/well/far/slightly/some/about/a/few/mile/miles, degree).

%!  birthplace_noun(?Noun, ?Verb) is nondet.
%   Someone's Noun is where they were Verb'ed.
birthplace_noun(birthplace, bear).

%!  capital_of(?City, ?Country) is nondet.
%   City is the capital today. A country with several seats, or a disputed one, is not listed.
capital_of(City, Country) :-
    capitals(Pairs),
    member(City-Country, Pairs).

capitals(['Vienna'-'Austria', 'Brussels'-'Belgium', 'Sofia'-'Bulgaria', 'Zagreb'-'Croatia',
          'Nicosia'-'Cyprus', 'Prague'-'Czech Republic', 'Copenhagen'-'Denmark',
          'Tallinn'-'Estonia',
          'Helsinki'-'Finland', 'Paris'-'France', 'Berlin'-'Germany', 'Athens'-'Greece',
          'Budapest'-'Hungary', 'Reykjavík'-'Iceland', 'Dublin'-'Ireland', 'Rome'-'Italy',
          'Riga'-'Latvia', 'Vilnius'-'Lithuania', 'Valletta'-'Malta', 'Amsterdam'-'Netherlands',
          'Oslo'-'Norway', 'Warsaw'-'Poland', 'Lisbon'-'Portugal', 'Bucharest'-'Romania',
          'Moscow'-'Russia', 'Belgrade'-'Serbia', 'Bratislava'-'Slovakia', 'Ljubljana'-'Slovenia',
          'Madrid'-'Spain', 'Stockholm'-'Sweden', 'Bern'-'Switzerland', 'Kyiv'-'Ukraine',
          'London'-'United Kingdom', 'London'-'England', 'Edinburgh'-'Scotland', 'Cardiff'-'Wales',
          'Tirana'-'Albania', 'Minsk'-'Belarus', 'Sarajevo'-'Bosnia and Herzegovina',
          'Chisinau'-'Moldova', 'Podgorica'-'Montenegro', 'Skopje'-'North Macedonia']).
capitals(['Kabul'-'Afghanistan', 'Yerevan'-'Armenia', 'Baku'-'Azerbaijan', 'Manama'-'Bahrain',
          'Dhaka'-'Bangladesh', 'Thimphu'-'Bhutan', 'Phnom Penh'-'Cambodia', 'Beijing'-'China',
          'New Delhi'-'India', 'Jakarta'-'Indonesia', 'Tehran'-'Iran',
          'Baghdad'-'Iraq', 'Tokyo'-'Japan', 'Amman'-'Jordan', 'Astana'-'Kazakhstan',
          'Bishkek'-'Kyrgyzstan', 'Vientiane'-'Laos', 'Beirut'-'Lebanon', 'Kuala Lumpur'-'Malaysia',
          'Ulan Bator'-'Mongolia', 'Kathmandu'-'Nepal', 'Pyongyang'-'North Korea', 'Muscat'-'Oman',
          'Islamabad'-'Pakistan', 'Manila'-'Philippines', 'Doha'-'Qatar', 'Riyadh'-'Saudi Arabia',
          'Seoul'-'South Korea', 'Damascus'-'Syria', 'Taipei'-'Taiwan', 'Dushanbe'-'Tajikistan',
          'Bangkok'-'Thailand', 'Ankara'-'Turkey', 'Ashgabat'-'Turkmenistan', 'Hanoi'-'Vietnam',
          'Abu Dhabi'-'United Arab Emirates', 'Tashkent'-'Uzbekistan', 'Canberra'-'Australia',
          'Wellington'-'New Zealand', 'Suva'-'Fiji', 'Port Moresby'-'Papua New Guinea']).
capitals(['Algiers'-'Algeria', 'Luanda'-'Angola', 'Gaborone'-'Botswana', 'Yaoundé'-'Cameroon',
          'Ouagadougou'-'Burkina Faso', 'Cairo'-'Egypt', 'Asmara'-'Eritrea', 'Libreville'-'Gabon',
          'Addis Ababa'-'Ethiopia', 'Accra'-'Ghana', 'Conakry'-'Guinea', 'Nairobi'-'Kenya',
          'Monrovia'-'Liberia', 'Tripoli'-'Libya', 'Antananarivo'-'Madagascar', 'Lilongwe'-'Malawi',
          'Bamako'-'Mali', 'Nouakchott'-'Mauritania', 'Rabat'-'Morocco', 'Maputo'-'Mozambique',
          'Windhoek'-'Namibia', 'Niamey'-'Niger', 'Abuja'-'Nigeria', 'Kigali'-'Rwanda',
          'Dakar'-'Senegal', 'Freetown'-'Sierra Leone', 'Mogadishu'-'Somalia', 'Khartoum'-'Sudan',
          'Juba'-'South Sudan', 'Dodoma'-'Tanzania', 'Lomé'-'Togo', 'Tunis'-'Tunisia',
          'Kampala'-'Uganda', 'Lusaka'-'Zambia', 'Harare'-'Zimbabwe']).
capitals(['Buenos Aires'-'Argentina', 'Brasília'-'Brazil', 'Ottawa'-'Canada', 'Santiago'-'Chile',
          'Bogotá'-'Colombia', 'Havana'-'Cuba', 'Santo Domingo'-'Dominican Republic',
          'Quito'-'Ecuador', 'San Salvador'-'El Salvador', 'Guatemala City'-'Guatemala',
          'Port-au-Prince'-'Haiti', 'Tegucigalpa'-'Honduras', 'Kingston'-'Jamaica',
          'Mexico City'-'Mexico', 'Managua'-'Nicaragua', 'Panama City'-'Panama', 'Lima'-'Peru',
          'Asunción'-'Paraguay', 'Paramaribo'-'Suriname', 'Montevideo'-'Uruguay',
          'Caracas'-'Venezuela', 'Washington'-'United States']).

%!  island(?Place) is nondet.
%   Place is one island.
island('Sicily'/'Sardinia'/'Capri'/'Corse'/'Crete'/'Rhodes'/'Corfu'/'Lesbos'/'Cyprus').
island('Majorca'/'Ibiza'/'Madeira'/'Iceland'/'Greenland').
island('Bali'/'Java'/'Sumatra'/'Borneo'/'Celebes'/'Luzon'/'Mindanao'/'Hainan'/'Taiwan').
island('Honshu'/'Hokkaido'/'Kyushu'/'Shikoku'/'Okinawa'/'Sri Lanka'/'Tasmania').
island('Madagascar'/'Mauritius'/'Zanzibar'/'Cuba'/'Jamaica'/'Barbados'/'Oahu'/'Maui'/'Tahiti').

%!  peninsula(?Place) is nondet.
%   One is "on" Place, as on an island.
peninsula('Iberian Peninsula'/'Arabian Peninsula'/'Indian subcontinent'/'Crimea').

%!  division_designator(?Word) is nondet.
%   A name and then Word is the state or county of that name: "Helmand Province".
division_designator('Province'/'State'/'Prefecture'/'Region'/'County').

%!  locality_noun(?Noun) is nondet.
%   As background, "X is a Noun in Y" says only that X is part of Y.
locality_noun(city/town/village/district/region/suburb/place).
