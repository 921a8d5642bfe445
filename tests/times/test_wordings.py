"""One value, many wordings; and wordings that are no times."""

import json
from pathlib import Path

import pytest

FRIDAY = "2024-03-01"
REPORTED = Path(__file__).with_name("reported_faults.jsonl").read_text().splitlines()

PAST = {
    "2024-02-29": "yesterday|a day ago|Thursday|this past Thursday|Feb. 29|29 February|the 29th|"
    "the twenty-ninth of February|February 29th, 2024|Thursday, Feb 29|2024-02-29|2/29/2024|"
    "29/02/24|29.2.2024|29-Feb-24|29FEB2024|2024 Feb 29|2024-W09-4|February 29 , 2024|"
    "the last day of February|the last Thursday in February",
    "2020-09-23": "Sep-23-2020|Sep/23/20|23Sep2020|2020/Sep/23|September-2020-23|2020.9.23|"
    "September twenty three twenty twenty|2 weeks before 7 October 2020|a year after 23 Sep 2019",
    "2024-02-13": "Feb/13|13-Feb|February thirteen|Tue 13th|Tuesday two weeks ago|"
    "three business days after 8 February",
    "2024-02-21": "last week Wednesday|Wednesday of last week|the Wednesday before last",
    "2024-W07": "the week before last",
    "2024-02-22": "last Thursday|2 Thursdays ago|a week ago Thursday|22 Feb 24|22nd-Feb-2024|"
    "2024 - 02 - 22",
    "2023-03-01": "this day last year|the first business day of March 2023",
    "2024-02-29T19:30": "yesterday at 7:30 in the evening|half seven last night|yesterday at 1930",
    "2023-04-09": "last Easter|the last Easter|the previous Easter",
    "2024-02-29T18:45": "yesterday at 6:45p|6.45 pm yesterday|645pm yesterday|"
    "15 minutes to 7pm yesterday|yesterday @ 18:45|yesterday at six forty five p m|"
    "February twenty ninth six forty five pm|20240229T1845|two hours before 20:45 yesterday",
    "2023-12-22": "the Friday before Christmas|the Friday after 20 December 2023",
    "2024-02-29T15:00": "yesterday at 3|3 pm Eastern on Thursday|3pm on Thu 2/29",
    "1900": "the turn of the twentieth century",
    "2024-02-28": "two days ago|the day before yesterday|Wednesday|last Wednesday",
    "2024-02-29T22:00": "10 p.m. yesterday|10pm Thursday|10 o'clock last night|last night at 10|"
    "22:00 on 29 February|Thursday at 10.00 pm|2024-02-29T22:00|2200 GMT on Thursday",
    "2024-03-01T15:30": "half past three this afternoon|3:30 p.m. today|three thirty pm",
    "2024-03-01T08:45": "a quarter to nine this morning",
    "2024-02-29TMO": "yesterday morning|Thursday morning|the morning of 29 February",
    "2024-W08": "last week|a week ago|the week of February 21|week 8 of 2024|2024-W08",
    "2024-W08-WE": "last weekend|the weekend|the weekend of 24 February",
    "2024-02": "last month|February|Feb 2024|February of this year|2024-02|02/2024|late February",
    "2023-11": "November|last November|four months ago|November last year|mid-November",
    "2023-Q4": "last quarter|the fourth quarter|Q4 2023|4Q23|the fourth quarter of last year",
    "2023-H2": "the second half of 2023|H2 2023|the latter half of last year",
    "2023-SU": "last summer|the summer|the summer of 2023|summer '23",
    "2023": "last year|a year ago|2023|the year 2023|fiscal 2023|FY23|"
    "the 2023 financial year|twenty twenty-three",
    "2023-12-25": "Christmas|Christmas Day|last Christmas|Christmas 2023",
    "2023-11-23": "Thanksgiving|the fourth Thursday of November",
    "2019-04-21": "Easter 2019|the day after 20 April 2019",
    "197": "the 1970s|the seventies|the '70s|the early 1970 's|the mid-1970s",
    "18": "the 19th century|the nineteenth century|the 1800s",
    "BC0044-03-15": "15 March 44 BC|March 15, 44 B.C.",
    "BC04": "the fifth century BC",
    "0079": "AD 79|79 CE",
    "PAST_REF": "years ago|long ago|a few days ago|65 million years ago",
    "XXXX-XX-XX": "30 February 2021|2021-02-30|31/04/2020",
}
LENGTHS = {
    "PT1H30M": "an hour and a half|one and a half hours|1.5 hours|1 1/2 hours|1 and 1/2 hours|"
    "1 hour 30 minutes",
    "PT1H20M": "an hour and 20 minutes|1h20m|1 hr 20 mins|1h 20m",
    "PT3H": "3h|3hrs",
    "P30D": "thirty (30) days|30 calendar days|30d",
    "PT30M": "1/2 hour|.5 hours|half an hour|a half-hour|thirty minutes",
    "P2W": "two weeks|a fortnight|a couple of weeks|the past two weeks|2 weekss",
    "P18Y4M": "18 years 4 months|18 years and 4 months",
    "P25Y": "twenty-five years|a quarter of a century|a quarter-century",
    "P2D": "a day or two|one or two days",
    "P20Y": "two decades|20-odd years",
    "PXY": "hundreds of years|decades",
    "PXD": "several days|a few days|days",
}
RECURRENCES = {
    "P1W": "weekly|every week|each week|once a week|twice a week",
    "P2D": "every other day|every two days",
    "XXXX-WXX-2": "every Tuesday|Tuesdays",
    "XXXX-WXX-1T09:00": "every Monday at 9 am",
    "XXXX-WXX-5TEV": "every Friday evening|Friday evenings",
    "XXXX-XX-XXT07:00": "every morning at 7|7am every day|everyday 7am",
    "XXXX-07": "each July",
    "XXXX-WXX-WD": "every weekday|weekdays",
    "XXXX-WXX-1": "the first Monday of every month|the last Monday in every March",
    "XXXX-XX-03": "the 3rd of each month|the third day of every month",
}


def _table(values):
    return [(wording, value) for value, listed in values.items() for wording in listed.split("|")]


@pytest.mark.parametrize(("wording", "value"), _table(PAST))
def test_a_past_time(times, wording, value):
    opening = "on " if wording in ("the 29th", "the weekend", "the summer") else ""
    text = f"The bridge collapsed {opening}{wording.rstrip('.')}."
    assert times(text, FRIDAY) == [(wording, value)]


@pytest.mark.parametrize(("wording", "value"), _table(LENGTHS))
def test_a_length(times, wording, value):
    assert times(f"The siege went on for {wording}.") == [(wording, value)]


@pytest.mark.parametrize(("wording", "value"), _table(RECURRENCES))
def test_a_recurrence(engine, wording, value):
    (time,) = engine.tag(f"The choir rehearses {wording}.", only="times").times
    assert (time.text, time.type, time.value) == (wording, "SET", value)


@pytest.mark.parametrize(
    ("wording", "attributes"),
    [
        ("more than three years", {"type": "DURATION", "mod": "MORE_THAN"}),
        ("up to an hour", {"mod": "EQUAL_OR_LESS"}),
        ("around 1400", {"type": "DATE", "mod": "APPROX"}),
        ("at least two years ago", {"value": "2022", "mod": "ON_OR_BEFORE", "anchor": "t0"}),
        ("the end of May", {"mod": "END"}),
        ("every month", {"quant": "EVERY"}),
        ("three times a year", {"value": "P1Y", "freq": "3X"}),
        ("the past three years", {"end_point": "t0"}),
        ("the next two weeks", {"begin_point": "t0"}),
        ("at 5 p.m. EST", {"type": "TIME", "zone": "-05:00"}),
        ("on 2023-06-14T09:05:31+02:00", {"value": "2023-06-14T09:05:31", "zone": "+02:00"}),
        ("now", {"value": "PRESENT_REF"}),
        ("in the near future", {"value": "FUTURE_REF"}),
    ],
)
def test_attributes(engine, wording, attributes):
    (time,) = engine.tag(f"They worked there {wording}.", date=FRIDAY, only="times").times
    assert {name: getattr(time, name) for name in attributes} == attributes


@pytest.mark.parametrize(
    ("wording", "values"),
    [
        ("May 3-5, 1999", ["1999-05-03", "1999-05-05"]),
        ("3–5 May 1999", ["1999-05-03", "1999-05-05"]),
        ("between March and May 1999", ["1999-03", "1999-05"]),
        ("from 28 December to 3 January 2020", ["2019-12-28", "2020-01-03"]),
        ("from 3 May 1990 to 9 June", ["1990-05-03", "1990-06-09"]),
        ("in 1927-1941", ["1927", "1941"]),
        ("in 1998–02", ["1998", "2002"]),
        ("in the 5th and 4th centuries BC", ["BC04", "BC03"]),
        ("in the late nineteenth and early twentieth centuries", ["18", "19"]),
        ("in 499-493 BC", ["BC0499", "BC0493"]),
        ("from 3 to 5 pm yesterday", ["2024-02-29T15:00", "2024-02-29T17:00"]),
        ("from 11 to 1 pm yesterday", ["2024-02-29T11:00", "2024-02-29T13:00"]),
    ],
)
def test_the_ends_of_a_range_share_their_parts(times, wording, values):
    assert [value for _, value in times(f"The fair ran {wording}.", FRIDAY)] == values


@pytest.mark.parametrize(
    "text",
    [
        "USA Today reported that it may rain.",
        "This may be true, and they march on.",
        "June Carter read the Sunday Times.",
        "He fought in the Six Day War.",
        "The Horizon 2040 Trust bought 2000 shares for $1999.",
        "She installed Windows 2000 in Room 1204.",
        "About 1500 soldiers came.",
        "He is 19 years old, and she has a 5-year-old son.",
        "She married in her 40s.",
        "They won 3-1, and he read John 3:16.",
        "Call 555-1987 about part A-2019-334 or version 1.2.10.",
        "See https://example.com/2019/05/01/story for more.",
        "He won a second term and a quarter of the vote.",
        "The fall of Rome surprised nobody.",
        "The sun set as he sat down.",
        "They scored twice in the second half.",
        "They met twice in as many days.",
        "He lived there at the time of the vote.",
        "She did not become famous overnight.",
        "Shops were full on Black Friday.",
        "They treat infants younger than 6 months.",
        "One in 500 is faulty.",
        "The excess fell from a thousand to seven hundred.",
        "A last-minute deal was struck.",
        "She left school at 16 and married at 12.",
        "The shares closed at 6.45, and the dividend is 7p a share.",
        "They invite the three eastern states, whose code is 133-03-03-2020.",
        "Her pulse was in the 140s.",
        "He lives at 7a Baker Street.",
        "Pain fell from 8/10 to 3/10, and we are open 24/7.",
        "It was printed in 3D with a 60W lamp over 30m.",
        "Call (212) 555 1987 or +44 20 7946 2019 about CVE-2021-1234.",
        "Ticket 2021 is open, and invoice no. 1999 is paid.",
        "The bus was running at 10 to 15 mph, and stopped at 3 stations.",
        "It is 13/13/2020 or 25 p.m.",
    ],
)
def test_no_time(times, text):
    assert times(text, FRIDAY) == []


@pytest.mark.parametrize(
    ("text", "wording", "value"),
    [
        ("A weeklong strike followed.", "weeklong", "P1W"),
        ("They ended the two-year-old war.", "two-year-old", "P2Y"),
        ("We shall leave at 6.45.", "6.45", "2024-03-01T06:45"),
        ("Book a call at 7p.", "7p", "2024-03-01T19:00"),
        ("It's ten to nine.", "ten to nine", "2024-03-01T08:50"),
        ("We shall leave a week tomorrow.", "a week tomorrow", "2024-03-09"),
        ("We shall leave this coming Saturday.", "this coming Saturday", "2024-03-02"),
        ("We shall leave next Saturday.", "next Saturday", "2024-03-09"),
        ("We shall leave at 4 am.", "4 am", "2024-03-02T04:00"),
        ("We shall leave at sixteen thirty.", "sixteen thirty", "2024-03-01T16:30"),
        ("Send it by EOD tomorrow.", "EOD tomorrow", "2024-03-02"),
        ("Find 30 minutes later this week.", "later this week", "2024-W09"),
        ("We shall meet at 8 late at night.", "8 late at night", "2024-03-01T20:00"),
        ("We shall meet on the Friday of next week.", "the Friday of next week", "2024-03-08"),
        ("We shall meet at 12:00 midnight.", "12:00 midnight", "2024-03-01T24:00"),
        ("It sank on 9 May 2020. It had sailed 2 days prior.", "2 days prior", "2020-05-07"),
        ("We pay bi-weekly.", "bi-weekly", "P2W"),
        ("It left on 18/03/2021 and sank on 02/04/2021.", "02/04/2021", "2021-04-02"),
        ("I will leave in two days.", "two days", "2024-03-03"),
        ("I will leave in two weeks.", "two weeks", "2024-03-15"),
        ("Where were you between 0730-0930?", "0930", "2024-03-01T09:30"),
        ("We rest on Labor Day weekend.", "Labor Day weekend", "2024-W35-WE"),
        ("He finished the course in two days.", "two days", "P2D"),
        ("Notice is due within 30 days after 1 May 2024.", "1 May 2024", "2024-05-01"),
        ("We meet every Monday and Wednesday.", "Wednesday", "XXXX-WXX-3"),
        ("By May two had died.", "May", "2023-05"),
        ("It rained all day.", "all day", "P1D"),
        ("He wept on the second day of the trial.", "the second day", "P1D"),
        ("She earns $500 a week.", "a week", "P1W"),
        ("She trains six days a week.", "a week", "P1W"),
        ("Costs will rise over the next year.", "the next year", "P1Y"),
        ("At the time, he was a senator.", "the time", "PAST_REF"),
        ("The town is known today as Belden.", "today", "PRESENT_REF"),
        ("Police raided the house overnight.", "overnight", "2024-02-29TNI"),
        ("The summer offensive failed.", "summer", "2023-SU"),
        ("The 2014 World Cup was costly.", "2014", "2014"),
        ("The colony was abandoned no later than 1590.", "1590", "1590"),
        ("It closed on the Monday after the vote.", "the Monday", "XXXX-WXX-1"),
    ],
)
def test_a_time_that_its_context_shows(times, text, wording, value):
    assert times(text, FRIDAY)[-1] == (wording, value)


def test_a_count_is_not_a_day(times):
    assert times("In May 20 people died.") == [("May", "XXXX-05")]


@pytest.mark.parametrize("case", list(map(json.loads, REPORTED)), ids=lambda case: case["kind"])
def test_a_fault_reported_against_other_taggers(engine, case):
    found = engine.tag(case["text"], date=case["date"], only="times").times
    fields = [{"text": time.text, "type": time.type, "value": time.value} for time in found]
    assert fields == case["expect"]
