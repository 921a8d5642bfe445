:- module(tacte_time_conventions,
          [ date_order/1,
            weekday_steps/1,
            two_digit_years/2,
            hemisphere/1,
            season_month/3,
            part_of_day_hours/4,
            holiday/2,
            holiday_names/1,
            looks_ahead/1,
            looks_back/1
          ]).

/** <module> What anchoring takes for granted, as facts that a rule file may change */

:- use_module('../../rule_sets').

:- editable date_order/1, weekday_steps/1, two_digit_years/2, hemisphere/1, season_month/3,
            part_of_day_hours/4, holiday/2, looks_ahead/1, looks_back/1.

%!  date_order(?Order) is nondet.
%   How 03/04/2021 is read: `month_first` or `day_first`.
date_order(month_first).

%!  weekday_steps(?Reading) is nondet.
%   What "last Wednesday" and "next Wednesday" mean: the `nearest` one before or after the
%   reference day, or that of the `adjacent_week`.
weekday_steps(nearest).

%!  two_digit_years(?Back, ?First) is nondet.
%   '89 and "the '60s" lie in the hundred years that begin Back years before the reference time,
%   or in the year First when there is none.
two_digit_years(85, 1930).

%!  hemisphere(?Side) is nondet.
%   Whose seasons a text speaks of: `north` or `south`.
hemisphere(north).

%!  season_month(?Side, ?Season, ?Month) is nondet.
%   In this hemisphere, Season is the three months from Month on.
season_month(north, spring, 3).
season_month(north, summer, 6).
season_month(north, autumn, 9).
season_month(north, winter, 12).
season_month(south, autumn, 3).
season_month(south, winter, 6).
season_month(south, spring, 9).
season_month(south, summer, 12).

%!  part_of_day_hours(?Part, ?From, ?To, ?Widest) is nondet.
%   Part runs from one hour to another, and may stretch to Widest, which is Earliest-Latest.
part_of_day_hours(morning,   5,  12, 0-12).
part_of_day_hours(afternoon, 12, 18, 12-19).
part_of_day_hours(evening,   18, 22, 16-24).
part_of_day_hours(night,     21, 24, 17-30).

%!  holiday(?Name, ?Rule) is nondet.
%   The holiday Name falls each year on date(Month, Day), on nth(N, Weekday, Month), where N may
%   be `last`, or on easter(DaysAfter). Those whose day differs by country have their US date.
holiday('New Year\'s Day',        date(1, 1)).
holiday('Martin Luther King Day', nth(3, 'Monday', 1)).
holiday('Groundhog Day',          date(2, 2)).
holiday('Valentine\'s Day',       date(2, 14)).
holiday('Presidents\' Day',       nth(3, 'Monday', 2)).
holiday('International Women\'s Day', date(3, 8)).
holiday('St. Patrick\'s Day',     date(3, 17)).
holiday('St Patrick\'s Day',      date(3, 17)).
holiday('April Fools\' Day',      date(4, 1)).
holiday('Shrove Tuesday',         easter(-47)).
holiday('Ash Wednesday',          easter(-46)).
holiday('Palm Sunday',            easter(-7)).
holiday('Maundy Thursday',        easter(-3)).
holiday('Good Friday',            easter(-2)).
holiday('Easter',                 easter(0)).
holiday('Easter Day',             easter(0)).
holiday('Easter Sunday',          easter(0)).
holiday('Easter Monday',          easter(1)).
holiday('Ascension Day',          easter(39)).
holiday('Pentecost',              easter(49)).
holiday('Anzac Day',              date(4, 25)).
holiday('May Day',                date(5, 1)).
holiday('Memorial Day',           nth(last, 'Monday', 5)).
holiday('Juneteenth',             date(6, 19)).
holiday('Canada Day',             date(7, 1)).
holiday('Bastille Day',           date(7, 14)).
holiday('Labor Day',              nth(1, 'Monday', 9)).
holiday('Columbus Day',           nth(2, 'Monday', 10)).
holiday('Halloween',              date(10, 31)).
holiday('All Saints\' Day',       date(11, 1)).
holiday('Armistice Day',          date(11, 11)).
holiday('Remembrance Day',        date(11, 11)).
holiday('Veterans Day',           date(11, 11)).
holiday('Thanksgiving',           nth(4, 'Thursday', 11)).
holiday('Thanksgiving Day',       nth(4, 'Thursday', 11)).
holiday('Christmas Eve',          date(12, 24)).
holiday('Christmas',              date(12, 25)).
holiday('Christmas Day',          date(12, 25)).
holiday('Boxing Day',             date(12, 26)).
holiday('New Year\'s Eve',        date(12, 31)).

%!  holiday_names(-Names) is det.
%   The holidays of the rule set in force, which the tagger looks for.
holiday_names(Names) :-
    findall(Name, ( holiday(Name, _), atom(Name) ), All),
    sort(All, Names).

%!  looks_ahead(?Lemma) is nondet.
%   A time that depends on this word lies ahead, whatever its tense: "was postponed until May".
looks_ahead(Lemma) :-
    member(Lemma, [ schedule, expect, plan, due, slate, set, postpone, delay, adjourn, extend, hope,
                    intend, propose, promise, pledge, vow, threaten, agree, want, likely, aim,
                    payable, effective, deadline, upcoming, forecast, predict, project, prepare ]).

%!  looks_back(?Preposition) is nondet.
%   A time after this preposition lies behind, whatever the tense.
looks_back(since).
