:- module(tacte_postal_codes, [postal_code/2]).

/** <module> The abbreviations of states in an address */

:- use_module('../prolog/tacte/rule_sets').
:- use_module('../prolog/tacte/shorthand').

:- editable exports.

%!  postal_code(?Code, ?Place) is nondet.
%   After a town, as in "Dublin, OH", Code may stand for Place. Alone it names nothing. Of
%   several places it means the one that has such a town.

% The United States
postal_code('AK', 'Alaska').
postal_code('AL', 'Alabama'/'Albania').
postal_code('AR', 'Arkansas'/'Argentina').
postal_code('AZ', 'Arizona'/'Azerbaijan').
postal_code('CA', 'California'/'Canada').
postal_code('CO', 'Colorado'/'Colombia').
postal_code('CT', 'Connecticut').
postal_code('DE', 'Delaware'/'Germany').
postal_code('FL', 'Florida').
postal_code('GA', 'Georgia'/'Gabon').
postal_code('HI', 'Hawaii').
postal_code('IA', 'Iowa').
postal_code('ID', 'Idaho'/'Indonesia').
postal_code('IL', 'Illinois'/'Israel').
postal_code('IN', 'Indiana'/'India').
postal_code('KS', 'Kansas').
postal_code('KY', 'Kentucky'/'Cayman Islands').
postal_code('LA', 'Louisiana'/'Laos'/'Los Angeles').
postal_code('MA', 'Massachusetts'/'Morocco').
postal_code('MD', 'Maryland'/'Moldova').
postal_code('ME', 'Maine'/'Montenegro').
postal_code('MI', 'Michigan').
postal_code('MN', 'Minnesota'/'Mongolia').
postal_code('MO', 'Missouri'/'Macau').
postal_code('MS', 'Mississippi'/'Montserrat').
postal_code('MT', 'Montana'/'Malta').
postal_code('NC', 'North Carolina'/'New Caledonia').
postal_code('ND', 'North Dakota').
postal_code('NE', 'Nebraska'/'Niger').
postal_code('NH', 'New Hampshire').
postal_code('NJ', 'New Jersey').
postal_code('NM', 'New Mexico').
postal_code('NV', 'Nevada').
postal_code('NY', 'New York State').
postal_code('OH', 'Ohio').
postal_code('OK', 'Oklahoma').
postal_code('OR', 'Oregon').
postal_code('PA', 'Pennsylvania'/'Panama').
postal_code('RI', 'Rhode Island').
postal_code('SC', 'South Carolina'/'Seychelles').
postal_code('SD', 'South Dakota'/'Sudan').
postal_code('TN', 'Tennessee'/'Tunisia').
postal_code('TX', 'Texas').
postal_code('UT', 'Utah').
postal_code('VA', 'Virginia'/'Vatican City').
postal_code('VT', 'Vermont').
postal_code('WA', 'Washington'/'Western Australia').
postal_code('WI', 'Wisconsin').
postal_code('WV', 'West Virginia').
postal_code('WY', 'Wyoming').

% Canada
postal_code('AB', 'Alberta').
postal_code('BC', 'British Columbia').
postal_code('B.C.', 'British Columbia').
postal_code('MB', 'Manitoba').
postal_code('NB', 'New Brunswick').
postal_code('NL', 'Newfoundland and Labrador'/'Netherlands').
postal_code('NS', 'Nova Scotia').
postal_code('NU', 'Nunavut'/'Niue').
postal_code('ON', 'Ontario').
postal_code('Ont.', 'Ontario').
postal_code('PE', 'Prince Edward Island'/'Peru').
postal_code('PEI', 'Prince Edward Island').
postal_code('QC', 'Quebec').
postal_code('Que.', 'Quebec').
postal_code('SK', 'Saskatchewan'/'Slovakia').
postal_code('YT', 'Yukon'/'Mayotte').

% Australia
postal_code('ACT', 'Australian Capital Territory').
postal_code('NT', 'Northern Territory'/'Northwest Territories').
postal_code('QLD', 'Queensland').
postal_code('Qld', 'Queensland').
postal_code('SA', 'South Australia'/'South Africa'/'Saudi Arabia').
postal_code('TAS', 'Tasmania').
postal_code('VIC', 'Victoria').
