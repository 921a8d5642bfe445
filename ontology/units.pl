:- module(tacte_quantity_units,
          [ currency_sign/2,
            unit_name/2,
            unit_size/3,
            unit_reading/3,
            scale_zero/3
          ]).
:- encoding(utf8).

/** <module> Units of measure and currencies

A unit that differs between countries (ton, gallon) has each of its readings. Currencies are
never converted.
*/

:- use_module('../prolog/tacte/proof').
:- use_module('../prolog/tacte/rule_sets').

:- editable exports.

%!  currency_sign(?Words, ?Unit) is nondet.
%   Before a number, these lower-case words name its currency.
currency_sign('$',      dollar).
currency_sign('us$',    dollar).
currency_sign('us $',   dollar).
currency_sign('u.s. $', dollar).
currency_sign(usd,      dollar).
currency_sign('c$',     canadian_dollar).
currency_sign('c $',    canadian_dollar).
currency_sign(cad,      canadian_dollar).
currency_sign('a$',     australian_dollar).
currency_sign('au$',    australian_dollar).
currency_sign(aud,      australian_dollar).
currency_sign('hk$',    hong_kong_dollar).
currency_sign('hk $',   hong_kong_dollar).
currency_sign('€',      euro).
currency_sign(eur,      euro).
currency_sign('£',      sterling).
currency_sign(gbp,      sterling).
currency_sign('¥',      yen).
currency_sign(jpy,      yen).
currency_sign(rmb,      yuan).
currency_sign('₹',      rupee).
currency_sign(rs,       rupee).
currency_sign(inr,      rupee).
currency_sign(chf,      swiss_franc).

%!  unit_name(?Words, ?Unit) is nondet.
%   After a number, these lower-case words name its unit.
unit_name('%', percent). unit_name(percent, percent). unit_name('per cent', percent).
unit_name('per - cent', percent). unit_name(pct, percent).
unit_name('percentage point', percentage_point). unit_name('percentage points', percentage_point).
unit_name('basis point', basis_point). unit_name('basis points', basis_point).
unit_name(mm, millimetre). unit_name(millimetre, millimetre). unit_name(millimetres, millimetre).
unit_name(millimeter, millimetre). unit_name(millimeters, millimetre).
unit_name(cm, centimetre). unit_name(centimetre, centimetre). unit_name(centimetres, centimetre).
unit_name(centimeter, centimetre). unit_name(centimeters, centimetre).
unit_name(m, metre). unit_name('m.', metre).
unit_name(metre, metre). unit_name(metres, metre). unit_name(meter, metre).
unit_name(meters, metre).
unit_name(km, kilometre). unit_name(kms, kilometre). unit_name(kilometre, kilometre).
unit_name(kilometres, kilometre). unit_name(kilometer, kilometre). unit_name(kilometers, kilometre).
unit_name(inch, inch). unit_name(inches, inch).
unit_name(ft, foot). unit_name(foot, foot). unit_name(feet, foot).
unit_name(yd, yard). unit_name(yard, yard). unit_name(yards, yard).
unit_name(mi, mile). unit_name(mile, mile). unit_name(miles, mile).
unit_name('nautical mile', nautical_mile). unit_name('nautical miles', nautical_mile).
unit_name(ha, hectare). unit_name(hectare, hectare). unit_name(hectares, hectare).
unit_name(acre, acre). unit_name(acres, acre).
unit_name(km2, square(kilometre)). unit_name('km²', square(kilometre)).
unit_name(m2, square(metre)). unit_name('m²', square(metre)).
unit_name(ml, millilitre). unit_name(millilitre, millilitre). unit_name(millilitres, millilitre).
unit_name(milliliter, millilitre). unit_name(milliliters, millilitre).
unit_name(litre, litre). unit_name(litres, litre). unit_name(liter, litre).
unit_name(liters, litre). unit_name(l, litre).
unit_name(cl, centilitre). unit_name(centilitres, centilitre). unit_name(centiliters, centilitre).
unit_name(dl, decilitre). unit_name(decilitres, decilitre). unit_name(deciliters, decilitre).
unit_name(hl, hectolitre). unit_name(hectolitres, hectolitre). unit_name(hectoliters, hectolitre).
unit_name(mg, milligram). unit_name(milligram, milligram). unit_name(milligrams, milligram).
unit_name(mcg, microgram). unit_name('µg', microgram). unit_name('μg', microgram).
unit_name(microgram, microgram). unit_name(micrograms, microgram).
unit_name(oz, ounce). unit_name(ounce, ounce). unit_name(ounces, ounce).
unit_name(g, gram). unit_name(gram, gram). unit_name(grams, gram).
unit_name(kg, kilogram). unit_name(kilo, kilogram). unit_name(kilos, kilogram).
unit_name(kilogram, kilogram). unit_name(kilograms, kilogram).
unit_name(tonne, tonne). unit_name(tonnes, tonne). unit_name('metric ton', tonne).
unit_name('metric tons', tonne). unit_name('metric tonne', tonne).
unit_name('metric tonnes', tonne).
unit_name(ton, ton). unit_name(tons, ton).
unit_name('short ton', short_ton). unit_name('short tons', short_ton).
unit_name('long ton', long_ton). unit_name('long tons', long_ton).
unit_name(gallon, gallon). unit_name(gallons, gallon).
unit_name('us gallon', us_gallon). unit_name('us gallons', us_gallon).
unit_name('u.s. gallon', us_gallon). unit_name('u.s. gallons', us_gallon).
unit_name('imperial gallon', imperial_gallon). unit_name('imperial gallons', imperial_gallon).
unit_name(quart, quart). unit_name(quarts, quart).
unit_name(pint, pint). unit_name(pints, pint).
unit_name(ms, millisecond). unit_name(millisecond, millisecond).
unit_name(milliseconds, millisecond).
unit_name(nanometres, nanometre). unit_name(nanometers, nanometre).
unit_name(micrometres, micrometre). unit_name(micrometers, micrometre).
unit_name(microns, micrometre).
unit_name(hz, hertz). unit_name(hertz, hertz).
unit_name(khz, kilohertz). unit_name(kilohertz, kilohertz).
unit_name(mhz, megahertz). unit_name(megahertz, megahertz).
unit_name(ghz, gigahertz). unit_name(gigahertz, gigahertz).
unit_name(volt, volt). unit_name(volts, volt).
unit_name(kv, kilovolt). unit_name(kilovolts, kilovolt).
unit_name(lb, pound_weight). unit_name(lbs, pound_weight).
unit_name('km/h', kilometre_per_hour). unit_name('km / h', kilometre_per_hour).
unit_name(kph, kilometre_per_hour).
unit_name(mph, mile_per_hour). unit_name(knots, knot).
unit_name('m/s', metre_per_second). unit_name('m / s', metre_per_second).
unit_name('metres per second', metre_per_second). unit_name('meters per second', metre_per_second).
unit_name(w, watt). unit_name(watt, watt). unit_name(watts, watt).
unit_name(kwh, kilowatt_hour). unit_name(mwh, megawatt_hour). unit_name(gwh, gigawatt_hour).
unit_name(kb, kilobyte). unit_name(kilobytes, kilobyte). unit_name(mb, megabyte).
unit_name(megabyte, megabyte). unit_name(megabytes, megabyte). unit_name(gb, gigabyte).
unit_name(gigabyte, gigabyte). unit_name(gigabytes, gigabyte). unit_name(tb, terabyte).
unit_name(terabyte, terabyte). unit_name(terabytes, terabyte).
unit_name(kw, kilowatt). unit_name(kilowatt, kilowatt). unit_name(kilowatts, kilowatt).
unit_name(mw, megawatt). unit_name(megawatt, megawatt). unit_name(megawatts, megawatt).
unit_name(gw, gigawatt). unit_name(gigawatt, gigawatt). unit_name(gigawatts, gigawatt).
unit_name('°c', celsius). unit_name('° c', celsius). unit_name('degrees celsius', celsius).
unit_name('degrees c', celsius). unit_name('degrees centigrade', celsius).
unit_name('°f', fahrenheit). unit_name('° f', fahrenheit).
unit_name('degrees fahrenheit', fahrenheit). unit_name('degrees f', fahrenheit).
unit_name(dollar, dollar). unit_name(dollars, dollar). unit_name('us dollar', dollar).
unit_name('us dollars', dollar). unit_name('u.s. dollar', dollar).
unit_name('u.s. dollars', dollar). unit_name(usd, dollar).
unit_name(cent, cent). unit_name(cents, cent).
unit_name('canadian dollar', canadian_dollar). unit_name('canadian dollars', canadian_dollar).
unit_name(cad, canadian_dollar).
unit_name('australian dollar', australian_dollar).
unit_name('australian dollars', australian_dollar). unit_name(aud, australian_dollar).
unit_name('hong kong dollar', hong_kong_dollar). unit_name('hong kong dollars', hong_kong_dollar).
unit_name(hkd, hong_kong_dollar).
unit_name(euro, euro). unit_name(euros, euro). unit_name(eur, euro). unit_name('€', euro).
unit_name('pounds sterling', sterling). unit_name(gbp, sterling).
unit_name(pence, penny).
unit_name(pound, pound). unit_name(pounds, pound).
unit_name(yen, yen). unit_name(jpy, yen).
unit_name(yuan, yuan). unit_name(renminbi, yuan). unit_name(cny, yuan).
unit_name(rupee, rupee). unit_name(rupees, rupee). unit_name(inr, rupee).
unit_name(rouble, rouble). unit_name(roubles, rouble). unit_name(ruble, rouble).
unit_name(rubles, rouble).
unit_name('swiss franc', swiss_franc). unit_name('swiss francs', swiss_franc).
unit_name(chf, swiss_franc).

%!  unit_size(?Unit, ?Dimension, ?Size) is nondet.
%   Units of one Dimension compare by their Size: in metres, square or cubic metres, kilograms,
%   km/h, watts or the currency's main unit.
unit_size(count,              count,             1).
unit_size(share,              share,             1).
unit_size(percent,            share,             1r100).
unit_size(percentage_point,   percentage_points, 1).
unit_size(basis_point,        percentage_points, 1r100).
unit_size(millimetre,         length,            1r1000).
unit_size(centimetre,         length,            1r100).
unit_size(metre,              length,            1).
unit_size(kilometre,          length,            1000).
unit_size(inch,               length,            0.0254).
unit_size(foot,               length,            0.3048).
unit_size(yard,               length,            0.9144).
unit_size(mile,               length,            1609.344).
unit_size(nautical_mile,      length,            1852).
unit_size(hectare,            area,              10000).
unit_size(acre,               area,              4046.8564224).
unit_size(millilitre,         volume,            1r1000000).
unit_size(centilitre,         volume,            1r100000).
unit_size(decilitre,          volume,            1r10000).
unit_size(hectolitre,         volume,            1r10).
unit_size(litre,              volume,            1r1000).
unit_size(microgram,          mass,              1r1000000000).
unit_size(ounce,              mass,              0.028349523125).
unit_size(milligram,          mass,              1r1000000).
unit_size(gram,               mass,              1r1000).
unit_size(kilogram,           mass,              1).
unit_size(tonne,              mass,              1000).
unit_size(pound_weight,       mass,              0.45359237).
unit_size(short_ton,          mass,              907.18474).
unit_size(long_ton,           mass,              1016.0469088).
unit_size(us_gallon,          volume,            0.003785411784).
unit_size(imperial_gallon,    volume,            0.00454609).
unit_size(us_quart,           volume,            0.000946352946).
unit_size(imperial_quart,     volume,            0.0011365225).
unit_size(us_pint,            volume,            0.000473176473).
unit_size(imperial_pint,      volume,            0.00056826125).
unit_size(micrometre,         length,            1r1000000).
unit_size(nanometre,          length,            1r1000000000).
unit_size(hertz,              frequency,         1).
unit_size(kilohertz,          frequency,         1000).
unit_size(megahertz,          frequency,         1000000).
unit_size(gigahertz,          frequency,         1000000000).
unit_size(volt,               voltage,           1).
unit_size(kilovolt,           voltage,           1000).
unit_size(kilometre_per_hour, speed,             1).
unit_size(mile_per_hour,      speed,             1.609344).
unit_size(knot,               speed,             1.852).
unit_size(metre_per_second,   speed,             3.6).
unit_size(millisecond,        time,              1r1000).
unit_size(second,             time,              1).
unit_size(minute,             time,              60).
unit_size(hour,               time,              3600).
unit_size(day,                time,              86400).
unit_size(week,               time,              604800).
unit_size(month,              months,            1).
unit_size(year,               months,            12).
unit_size(kilobyte,           bytes,             1000).
unit_size(megabyte,           bytes,             1000000).
unit_size(gigabyte,           bytes,             1000000000).
unit_size(terabyte,           bytes,             1000000000000).
unit_size(kilowatt_hour,      energy,            1).
unit_size(megawatt_hour,      energy,            1000).
unit_size(gigawatt_hour,      energy,            1000000).
unit_size(watt,               power,             1).
unit_size(kilowatt,           power,             1000).
unit_size(megawatt,           power,             1000000).
unit_size(gigawatt,           power,             1000000000).
unit_size(celsius,            celsius,           1).
unit_size(fahrenheit,         fahrenheit,        1).
unit_size(dollar,             money(usd),        1).
unit_size(cent,               money(usd),        1r100).
unit_size(canadian_dollar,    money(cad),        1).
unit_size(australian_dollar,  money(aud),        1).
unit_size(hong_kong_dollar,   money(hkd),        1).
unit_size(euro,               money(eur),        1).
unit_size(sterling,           money(gbp),        1).
unit_size(penny,              money(gbp),        1r100).
unit_size(yen,                money(jpy),        1).
unit_size(yuan,               money(cny),        1).
unit_size(rupee,              money(inr),        1).
unit_size(rouble,             money(rub),        1).
unit_size(swiss_franc,        money(chf),        1).
unit_size(pound, Dimension, Size) :-
    member(Meaning, [sterling, pound_weight]),
    unit_size(Meaning, Dimension, Size).
unit_size(square(Unit), area, Size) :-
    unit_size(Unit, length, Side),
    Size is rationalize(Side)^2.
unit_size(cubic(Unit), volume, Size) :-
    unit_size(Unit, length, Side),
    Size is rationalize(Side)^3.
unit_size(degrees(Unit), warming, Size) :-
    scale_zero(Unit, Size, _).
unit_size(hourly(Unit), speed, Size) :-
    unit_size(Unit, length, Metres),
    Size is rationalize(Metres) rdiv 1000.

tacte_proof:phrasing(unit_size(Unit, Dimension, Size), ["1 ", Name, " is ", Decimal, " ", Base]) :-
    (   Unit = hourly(Length) -> Name = [Length, " an hour"]
    ;   compound(Unit) -> Unit =.. [Kind, Plain], Name = [Kind, " ", Plain]
    ;   atomic_list_concat(Words, '_', Unit), atomic_list_concat(Words, ' ', Name)
    ),
    (   integer(Size)
    ->  Decimal = Size
    ;   Decimal is float(Size)
    ),
    (   base_unit(Dimension, Known)
    ->  Base = Known
    ;   Dimension = money(Code)
    ->  upcase_atom(Code, Base)
    ;   Base = Dimension
    ).

base_unit(share,  "of the whole").
base_unit(length, "m").
base_unit(area,   "m²").
base_unit(volume, "m³").
base_unit(mass,   "kg").
base_unit(speed,  "km/h").
base_unit(power,  "W").
base_unit(energy, "kWh").
base_unit(time,   "s").
base_unit(frequency, "Hz").
base_unit(voltage, "V").
base_unit(warming, "°C").

%!  unit_reading(?Unit, ?System, ?Reading) is nondet.
%   In this System of measures, Unit stands for Reading. What is proved of Unit holds in each
%   system.
unit_reading(ton,    us,       short_ton).
unit_reading(ton,    imperial, long_ton).
unit_reading(ton,    metric,   tonne).
unit_reading(gallon, us,       us_gallon).
unit_reading(gallon, imperial, imperial_gallon).
unit_reading(quart,  us,       us_quart).
unit_reading(quart,  imperial, imperial_quart).
unit_reading(pint,   us,       us_pint).
unit_reading(pint,   imperial, imperial_pint).

%!  scale_zero(?Unit, ?Step, ?Zero) is nondet.
%   A degree of this scale is Step degrees Celsius, and water freezes at Zero.
scale_zero(celsius,    1,   0).
scale_zero(fahrenheit, 5r9, 32).

tacte_proof:phrasing(scale_zero(Unit, Step, Zero), ["water freezes at ", Zero, " ", Unit, Size]) :-
    (   Step =:= 1 -> Size = []
    ;   rational(Step, N, D), Size = [", whose degree is ", N, "/", D, " °C"] ).
