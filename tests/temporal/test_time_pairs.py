"""Pairs that turn on a time: what must be proved, and what must not. Model-labelled."""

import random
from datetime import date, timedelta

import pytest

import tacte

E, C, U = "entailment", "contradiction", "unknown"

LIVED = "Mira Holt lived in Bergen from 1984 to 1996."
WAR = "The siege began in March 1871 and ended in June 1871."
LIFE = "Otto Lind was born on 3 May 1920. He died on 4 June 2000."
TWO = "The quarry closed in 1968. The library opened in 1975."

TIES = [
    (
        "The harbour flooded in 1953, when a storm destroyed the pier.",
        "A storm destroyed the pier in 1953.",
        E,
    ),
    ("Mira Holt broke her wrist in a 2004 accident.", "Mira Holt broke her wrist in 2004.", E),
    ("Mira Holt broke her wrist in a 2004 accident.", "Mira Holt broke her wrist in the 2000s.", E),
    ("Mira Holt won the regatta in 1990, 1994 and 1998.", "Mira Holt won the regatta in 1994.", E),
    (
        "Mira Holt won the regatta in 1990, 1994 and 1998.",
        "Mira Holt won the regatta in 1990 and 1998.",
        E,
    ),
    (
        "Mira Holt won the regatta in 1990 and 1998.",
        "Mira Holt won the regatta in 1990 and 1994.",
        U,
    ),
    ("In 1961 Otto Lind left school and joined the navy.", "Otto Lind joined the navy in 1961.", E),
    (
        "In 1961 Otto Lind left school and later joined the navy.",
        "Otto Lind joined the navy in 1961.",
        U,
    ),
    ("Otto Lind left school in 1961 and joined the navy.", "Otto Lind joined the navy in 1961.", U),
    (
        "In 1961 Otto Lind left school and in 1965 joined the navy.",
        "Otto Lind joined the navy in 1961.",
        C,
    ),
    ("Otto Lind wrote and directed the film in 1990.", "Otto Lind wrote the film in 1990.", E),
    ("The abbey was founded in 1120 or 1121.", "The abbey was founded in the 12th century.", E),
    ("The abbey was founded in 1120 or 1121.", "The abbey was founded in 1120.", U),
    ("The abbey was founded in 1120 or 1121.", "The abbey was founded in 1200.", C),
    ("The abbey was founded in 1120.", "The abbey was founded in 1120 or 1121.", E),
    (
        "Mira Holt and Otto Lind were born in 1950 and 1962 respectively.",
        "Otto Lind was born in 1962.",
        E,
    ),
    ("Mira Holt and Otto Lind were born in 1950 and 1962.", "Otto Lind was born in 1950.", U),
    ("Otto Lind sang in Oslo in 2001 and in Turin in 2005.", "Otto Lind sang in Oslo in 2001.", E),
    ("Otto Lind sang in Oslo in 2001 and in Turin in 2005.", "Otto Lind sang in Italy in 2001.", U),
    ("Otto Lind (1920–2001) was a painter.", "Otto Lind died in 2001.", E),
    ("Otto Lind (3 May 1920 – 4 June 2001) was a painter.", "Otto Lind was born in 1921.", C),
    ("Otto Lind (3 May 1920 – 4 June 2001) was a painter.", "Otto Lind died in 2000.", C),
    ("Otto Lind (born 3 May 1920) is a painter.", "Otto Lind was born in May 1920.", E),
    ("President Otto Lind (1993–2001) built the dam.", "Otto Lind died in 2001.", U),
    ("Grey Tide is a 1984 film.", "Grey Tide is a 1980s film.", E),
    ("Grey Tide is a film.", "Grey Tide is a 1984 film.", U),
    ("The referendum was in 1992.", "The referendum took place in 1992.", E),
    ("It was in 1961 that Otto Lind bought the farm.", "Otto Lind bought the farm in 1961.", E),
    ("Otto Lind remembered the flood of 1953.", "Otto Lind remembered the flood in 1953.", U),
    ("The minister announced elections in 2025.", "In 2025 the minister announced elections.", U),
    ("Sales rose to 500 in 2000, up from 300 in 1990.", "Sales rose to 500 in 1990.", U),
    (
        "The council postponed the vote until May 2020.",
        "The council postponed the vote in May 2020.",
        U,
    ),
    ("The mill burned down two days before 5 May 1921.", "The mill burned down on 5 May 1921.", C),
    ("Otto Lind sold the house that he built in 1990.", "Otto Lind sold the house in 1990.", U),
    ("The dam was finished in 1970 or later.", "The dam was finished in 1970.", U),
]

ORDER = [
    ("The pier was built by 1900.", "The pier was built before 1910.", E),
    ("The pier was built by 1900.", "The pier was built before 1900.", U),
    ("The pier was built by 1900.", "The pier was built in 1905.", C),
    (
        "The pier was built after 1900 and before 1910.",
        "The pier was built in the 20th century.",
        E,
    ),
    ("The pier was built before 1910.", "The pier was built before 1920.", E),
    ("The pier was built after 1910.", "The pier was built before 1920.", U),
    ("The pier was built between 1901 and 1908.", "The pier was built before 1910.", E),
    ("The pier was built between 1901 and 1908.", "The pier was built in 1915.", C),
    ("The pier was built from 1901 to 1908.", "The pier was built in 1904.", U),
    ("The construction of the pier began in 1901.", "The pier was constructed in 1901.", U),
    ("The pier was built in the early 1990s.", "The pier was built in the 1990s.", E),
    ("The pier was built in the early 1990s.", "The pier was built in 1991.", U),
    ("The pier was built in the early 1990s.", "The pier was built in 1998.", C),
    ("The pier was built in the summer of 1991.", "The pier was built in 1991.", E),
    ("The pier was built around 1900.", "The pier was built before 1901.", U),
    ("The ferry sank at 9 a.m.", "The ferry sank before 14:00.", E),
    ("The ferry sank on Tuesday.", "The ferry sank after Thursday.", C),
    ("The ferry sank at 9 a.m. on Tuesday.", "The ferry sank at 9 a.m. on Friday.", C),
    ("The clinic will open in 2 years.", "The clinic will open within 30 months.", E),
    ("The clinic will open in 3 days.", "The clinic will open within 48 hours.", C),
    ("The clinic did not open until 1932.", "The clinic opened in 1920.", C),
    ("The clinic did not open until 1932.", "The clinic did not open until 1925.", U),
    ("The club has not won the cup since 1990.", "The club won the cup in 1995.", C),
    ("The club has not won the cup since 1990.", "The club has not won the cup since 1980.", U),
    ("The club has not won the cup since 1990.", "The club won the cup in 1985.", U),
    ("The club did not win the cup in 1990 or 1991.", "The club did not win the cup in 1991.", E),
    ("The club did not win the cup in 1990.", "The club did not win the cup in 1990 and 1991.", U),
    ("The board meets every Monday.", "The board meets weekly.", E),
    ("The board meets every week.", "The board meets every Monday.", U),
    ("The board meets every two weeks.", "The board meets every week.", C),
]

STRETCHES = [
    (LIVED, "Mira Holt lived in Bergen in March 1990.", E),
    (LIVED, "Mira Holt lived in Bergen in 1984.", E),
    (LIVED, "Mira Holt lived in Bergen throughout 1990.", E),
    (LIVED, "Mira Holt lived in Bergen throughout 1984.", U),
    (LIVED, "Mira Holt lived in Bergen in 2001.", U),
    (LIVED, "Mira Holt lived in Bergen for 12 years.", E),
    (LIVED, "Mira Holt lived in Bergen for more than a decade.", E),
    (LIVED, "Mira Holt lived in Bergen for 20 years.", C),
    (LIVED, "Mira Holt lived in Bergen from 1984 to 2004.", C),
    (LIVED, "Mira Holt lived in Bergen from 2001 to 2004.", U),
    (LIVED, "Mira Holt lived in Bergen until 1990.", U),
    ("Mira Holt lived in Bergen in 1990.", "Mira Holt lived in Bergen between 1984 and 1996.", U),
    (
        "Mira Holt lived in Bergen intermittently from 1984 to 1996.",
        "Mira Holt lived in Bergen in 1990.",
        U,
    ),
    (
        "Mira Holt taught chemistry from 1984 to 1996.",
        "Mira Holt taught chemistry on 25 December 1990.",
        U,
    ),
    (
        "Mira Holt taught chemistry from 1984 to 1996, except in 1990.",
        "Mira Holt taught chemistry in 1987.",
        E,
    ),
    ("Mira Holt won medals from 1984 to 1996.", "Mira Holt won medals in 1990.", U),
    ("The road was closed until Monday.", "The road was closed on Monday.", U),
    (WAR, "The siege lasted three months.", E),
    (WAR, "The siege lasted for a year.", C),
    (WAR, "The siege lasted from March 1871 to June 1871.", E),
    ("The siege lasted from March 1871 to June 1871.", "The siege began in 1871.", E),
    ("The siege lasted from March 1871 to June 1871.", "The siege ended in May 1871.", C),
    ("The siege began in March 1871. It ended in June 1871.", "The siege lasted three months.", E),
    (
        "The siege began in March 1871 but did not end in June 1871.",
        "The siege lasted three months.",
        U,
    ),
    ("A strike began in 1950. Another strike ended in 1960.", "A strike lasted ten years.", U),
    ("The siege began in 1871.", "The siege ended in 1860.", C),
    ("The shift began at 10 p.m. and ended at 6 a.m.", "The shift lasted eight hours.", E),
    ("The flight lasted 90 minutes.", "The flight lasted more than an hour.", E),
    ("The voyage lasted 64 days.", "The voyage lasted two months.", U),
    (
        "Otto Lind started coaching the team in 1970 and stopped in 1982.",
        "Otto Lind coached the team for 12 years.",
        E,
    ),
    (
        "Otto Lind arrived in Lima on Monday and left on Friday.",
        "Otto Lind stayed in Lima for four days.",
        E,
    ),
    (
        "Otto Lind arrived in Lima on Monday and left Quito on Friday.",
        "Otto Lind stayed in Lima for four days.",
        U,
    ),
    (
        "Otto Lind joined the bank in 2004 and left in 2011.",
        "Otto Lind worked at the bank in 2008.",
        E,
    ),
    (
        "Otto Lind was born in Lima in 1920 and died in Lima in 2000.",
        "Otto Lind lived in Lima for 80 years.",
        U,
    ),
]

AGES_AND_SEQUENCES = [
    (LIFE, "Otto Lind died at the age of 80.", E),
    (LIFE, "Otto Lind died at the age of 79.", C),
    (LIFE, "Otto Lind was 80 years old when he died.", E),
    (LIFE, "Otto Lind was 40 years old in December 1960.", E),
    (LIFE, "Otto Lind was 40 years old in 1960.", U),
    (LIFE, "Otto Lind was alive in 1960.", E),
    (LIFE, "Otto Lind was alive in 2005.", C),
    ("Otto Lind was born in 1920 and died in 2000.", "Otto Lind died aged 79.", U),
    ("Otto Lind was born in 1920 and died in 2000.", "Otto Lind died aged 60.", C),
    ("Otto Lind died in 2000 at the age of 80.", "Otto Lind was born in 1950.", C),
    ("Otto Lind died in 2000 at the age of 80.", "Otto Lind was born before 1925.", E),
    ("Otto Lind died in 2000 at the age of 80.", "Otto Lind was born in 1920.", U),
    (
        "Otto Lind was born in 1920. Mira Holt was born in 1931.",
        "Otto Lind is older than Mira Holt.",
        E,
    ),
    (
        "Otto Lind was born in 1920. Mira Holt was born in 1931.",
        "Mira Holt was born before Otto Lind.",
        C,
    ),
    (TWO, "The library opened after the quarry closed.", E),
    (TWO, "The quarry closed after the library opened.", C),
    (TWO, "The quarry closed shortly before the library opened.", U),
    (TWO, "The quarry closed two years before the library opened.", C),
    (
        "The quarry closed in 1968. The library opened in May 1968.",
        "The quarry closed before the library opened.",
        U,
    ),
    (
        "The quarry closed after the library opened.",
        "The library opened before the quarry closed.",
        E,
    ),
    (
        "Otto Lind visited Lima in 1968. The library opened in 1975.",
        "Otto Lind visited Lima after the library opened.",
        U,
    ),
    (
        "The quarry closed in 1968. The library was to open in 1975.",
        "The quarry closed before the library opened.",
        U,
    ),
]

SCOPE = [
    ("Born in 1950, Ada Reyes studied law.", "Ada Reyes studied law in 1950.", U),
    ("The bridge was built, probably in 1932.", "The bridge was built in 1932.", U),
    ("The bridge was built in 1932 at the latest.", "The bridge was built in 1932.", U),
    ("The shop opens every day except Sunday.", "The shop opens every day.", U),
    (
        "Ada Reyes was a guest at the palace at some point between 1990 and 1998.",
        "Ada Reyes was a guest at the palace in 1994.",
        U,
    ),
    ("Ada Reyes directed six films from 1990 to 1998.", "Ada Reyes directed a film in 1994.", U),
    (
        "Ada Reyes lived in Lisbon and Porto from 1990 to 1998.",
        "Ada Reyes lived in Porto for eight years.",
        U,
    ),
    (
        "Ada Reyes was mayor from 1990 to 1994 and from 1998 to 2002.",
        "Ada Reyes was mayor in 1996.",
        U,
    ),
    (
        "Ada Reyes was mayor from 1990 to 1994 and from 1998 to 2002.",
        "Ada Reyes was mayor in 2000.",
        E,
    ),
    (
        "Ada Reyes was mayor from 1990 to 1994. She returned to office from 1998 to 2002.",
        "Ada Reyes was mayor for eight years.",
        U,
    ),
    ("Ada Reyes was mayor from 1990 to 1998.", "Ada Reyes became mayor in 1990.", E),
    ("Ada Reyes worked in Oslo for two years.", "Ada Reyes worked for less than three years.", U),
    ("Ada Reyes lived in Oslo from 1990 to 1992.", "Ada Reyes lived for 80 years.", U),
    ("Ada Reyes lived in Oslo from 1990 to 1992.", "Ada Reyes lived for two years.", U),
    (
        "Talks began in 1990, stopped in 1991 and began again in 1995.",
        "The talks lasted five years.",
        U,
    ),
    ("Ada Reyes specialized in the 1848 revolution.", "Ada Reyes specialized in 1848.", U),
    ("Ada Reyes was convicted in the 1990 bombing.", "Ada Reyes was convicted in 1995.", U),
    ("Ada Reyes bought a 1965 Mustang.", "Ada Reyes bought a Mustang in 1965.", U),
    ("Ada Reyes bought a Mustang in 1965.", "Ada Reyes bought a 1965 Mustang.", U),
    ("Ada Reyes visited the clinic on Monday.", "Ada Reyes visited the clinic on Friday.", U),
    ("It rained on Monday.", "It rained after Wednesday.", U),
    (
        "The mine closed in 1984, seven years before the school opened.",
        "The school opened in 1991.",
        E,
    ),
    (
        "The school opened in 1991. The mine closed in 1984.",
        "The mine closed seven years before the school opened.",
        E,
    ),
    ("China's 90-year-old leader, Deng Xiaoping, spoke.", "Deng Xiaoping is 90 years old.", E),
    ("Ada Reyes, 54, spoke.", "Ada Reyes is 54 years old.", E),
    ("In 1990 Ada Reyes, 54, spoke.", "Ada Reyes is 54 years old.", U),
    ("Two days after the 3 May 1984 strike, the mine closed.", "The mine closed on 5 May 1984.", E),
    ("Ada Reyes will visit Lima in two months.", "Ada Reyes will visit Lima within 20 days.", C),
    ("Ada Reyes visited Lima in 1990.", "Ada Reyes visited Lima before 1980.", U),
    ("The inn is due to open in May 2030.", "The inn is due to open in 2030.", E),
    ("The inn is due to open in May 2030.", "The inn is due to open in 2031.", C),
    ("The frost began in November and ended in March.", "The frost lasted four months.", E),
    (
        "The cold weather began in November and ended in March.",
        "The weather was cold for four months.",
        E,
    ),
    (
        "Ada Reyes went on leave in May and returned in July.",
        "Ada Reyes was on leave for two months.",
        E,
    ),
    ("The king abdicated in December.", "The king abdicated in 1936.", U),
]


@pytest.fixture(scope="module")
def rules():
    return tacte.Engine(estimates=False)


@pytest.mark.parametrize(
    ("text", "hypothesis", "label"), TIES + ORDER + STRETCHES + AGES_AND_SEQUENCES + SCOPE
)
def test_label(rules, text, hypothesis, label):
    verdict = rules.check(text, hypothesis)
    assert verdict.label == label, verdict.explain()


@pytest.mark.parametrize(
    ("text", "hypothesis", "label"),
    [
        ("in 1967", "more than 50 years ago", E),
        ("in 1997", "more than 50 years ago", C),
        ("more than 50 years ago", "in 1974", U),
        ("at least 50 years ago", "more than 50 years ago", U),
    ],
)
def test_a_bounded_distance_from_now(rules, text, hypothesis, label):
    pair = (f"The act was repealed {time}." for time in (text, hypothesis))
    assert rules.check(*pair, date="2024-06-01").label == label


def test_since_runs_to_the_reference_date(rules):
    pair = ("Ada Reyes has lived in Oslo since 1990.", "Ada Reyes lived in Oslo in 2000.")
    assert rules.check(*pair, date="2020-01-01").label == E
    assert rules.check(*pair, date="1995-01-01").label == U
    assert rules.check(*pair).label == U


def test_a_shared_time_is_an_assumption():
    pair = (
        "In 1961 Otto Lind left school and joined the navy.",
        "Otto Lind joined the navy in 1961.",
    )
    assert tacte.Engine(estimates=False, strict=True).check(*pair).label == U


def _random_period(generator):
    """A day, month or year in words, with the days that it covers."""
    day = date(1999, 1, 1) + timedelta(generator.randrange(3 * 365))
    year = [d for n in range(-366, 366) if (d := day + timedelta(n)).year == day.year]
    month = [d for d in year if d.month == day.month]
    return generator.choice(
        [(f"{day.day} {day:%B %Y}", [day]), (f"{day:%B %Y}", month), (f"{day:%Y}", year)]
    )


def test_every_proof_about_dates_agrees_with_the_calendar(rules):
    generator = random.Random(7)
    every_day = [date(1998, 1, 1) + timedelta(n) for n in range(5 * 365)]

    def statement():
        words, days = _random_period(generator)
        preposition, covered = generator.choice(
            [
                ("on" if len(days) == 1 else "in", days),
                ("before", [day for day in every_day if day < days[0]]),
                ("after", [day for day in every_day if day > days[-1]]),
                ("by", [day for day in every_day if day <= days[-1]]),
            ]
        )
        return f"The ferry sank {preposition} {words}.", set(covered)

    cases = [(statement(), statement()) for _ in range(150)]
    verdicts = rules.check_many([(text, claim) for (text, _), (claim, _) in cases], explain=False)
    for ((text, known), (claim, wanted)), verdict in zip(cases, verdicts, strict=True):
        truth = E if known <= wanted else U if known & wanted else C
        adjacent = truth == C and {"before", "after"} <= {*text.split(), *claim.split()}
        assert verdict.label == truth or (adjacent and verdict.label == U), (text, claim)
