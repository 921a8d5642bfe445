"""Pairs that turn on a place or on the meaning of a word."""

import pytest

import tacte

ENTAILMENT, CONTRADICTION, UNKNOWN = "entailment", "contradiction", "unknown"

BIRTHPLACES = [
    ("Cologne", "North Rhine-Westphalia", ENTAILMENT),
    ("Seattle", "the Western USA", ENTAILMENT),
    ("Sao Paulo", "South America", ENTAILMENT),
    ("St. Louis", "Missouri", ENTAILMENT),
    ("Washington, D.C.", "America", ENTAILMENT),
    ("Helmand Province", "Afghanistan", ENTAILMENT),
    ("northern Iraq", "the Middle East", ENTAILMENT),
    ("Bombay", "Mumbai", ENTAILMENT),
    ("Brooklyn", "New York", ENTAILMENT),
    ("Glasgow", "England", CONTRADICTION),
    ("Lyon", "Marseille", CONTRADICTION),
    # Shared names
    ("Paris", "Paris, France", ENTAILMENT),
    ("Paris, Texas", "the United States", ENTAILMENT),
    ("Paris, Texas", "Paris, France", CONTRADICTION),
    ("Paris", "Texas", UNKNOWN),
    ("Hanover, New Hampshire", "Germany", CONTRADICTION),
    ("Tinkerby, Kansas", "the U.S.", ENTAILMENT),
    ("Dublin, OH", "Ireland", CONTRADICTION),
    ("Dublin, OH", "Ohio", ENTAILMENT),
    ("Dublin OH", "Ireland", CONTRADICTION),
    ("Dublin (OH)", "Ireland", CONTRADICTION),
    ("Athens, GA", "the United States", ENTAILMENT),
    ("London, ON", "Canada", ENTAILMENT),
    ("Perth, WA", "Australia", ENTAILMENT),
    ("Berlin, DE", "Germany", ENTAILMENT),
    ("San Jose, CA", "California", ENTAILMENT),
    ("Versailles, KY", "France", UNKNOWN),
    ("Tbilisi", "Georgia", ENTAILMENT),
    ("Atlanta", "Georgia", ENTAILMENT),
    ("Georgia", "the United States", UNKNOWN),
    ("Georgia", "France", CONTRADICTION),
    ("Springfield", "Illinois", UNKNOWN),
    ("Cambridge", "England", UNKNOWN),
    ("New Mexico", "Mexico", CONTRADICTION),
    ("West Virginia", "Virginia", CONTRADICTION),
    ("the Hotel Lisbon", "Portugal", UNKNOWN),
    # Borders, now and then
    ("the Alps", "Europe", ENTAILMENT),
    ("the Alps", "Italy", UNKNOWN),
    ("the Alps", "Portugal", CONTRADICTION),
    ("Kiev", "the Soviet Union", UNKNOWN),
    ("the Soviet Union", "Russia", UNKNOWN),
    ("Czechoslovakia", "Europe", ENTAILMENT),
    ("Yugoslavia", "Spain", CONTRADICTION),
    ("Danzig, Germany", "Poland", UNKNOWN),
    ("Russia", "Asia", UNKNOWN),
    ("Vladivostok", "Asia", ENTAILMENT),
    ("Honolulu", "North America", UNKNOWN),
    ("San Juan, Puerto Rico", "the United States", UNKNOWN),
    ("Belfast", "Ireland", UNKNOWN),
    ("Oakland", "San Francisco", UNKNOWN),
]

PARAPHRASES = [
    ("Varnell Steel sold the mill to Norland Foods.", "Norland Foods bought the mill.", True),
    ("Varnell Steel sold the mill to Norland Foods.", "Varnell Steel bought the mill.", False),
    ("Ada Reyes received the Orsley Prize.", "Ada Reyes won the Orsley Prize.", True),
    ("Ada Reyes received a letter.", "Ada Reyes won a letter.", False),
    ("Ada Reyes defeated Tom Okafor.", "Tom Okafor lost to Ada Reyes.", True),
    ("Ada Reyes defeated Tom Okafor.", "Ada Reyes lost to Tom Okafor.", False),
    ("Ada Reyes lost her keys.", "Ada Reyes was defeated.", False),
    ("Norland Foods employs Ada Reyes.", "Ada Reyes works for Norland Foods.", True),
    ("Norland Foods is headquartered in Oslo.", "Norland Foods is based in Norway.", True),
    ("Ada Reyes set up Norland Foods.", "Ada Reyes is the founder of Norland Foods.", True),
    ("The film stars Ada Reyes.", "Ada Reyes appears in the film.", True),
    ("The album came out in 1994.", "The album was released in 1994.", True),
    ("Ada Reyes wed Tom Okafor in 1998.", "Tom Okafor married Ada Reyes in 1998.", True),
    ("Ada Reyes is the mother of Tom Reyes.", "Tom Reyes is the son of Ada Reyes.", True),
    ("Ada Reyes is the mother of Tom Reyes.", "Ada Reyes is the daughter of Tom Reyes.", False),
    ("Ada Reyes killed the bill.", "Ada Reyes died.", False),
    ("The flood killed Tom Okafor.", "Tom Okafor died in the flood.", True),
    ("The drought resulted in a famine.", "The drought caused a famine.", True),
    ("The drought resulted from a famine.", "The drought caused a famine.", False),
    ("Ada Reyes graduated from Dunholt College.", "Ada Reyes attended Dunholt College.", True),
    ("Ada Reyes attended Dunholt College.", "Ada Reyes graduated from Dunholt College.", False),
    ("Ada Reyes is a Scottish novelist.", "Ada Reyes is a British writer.", True),
    ("Ada Reyes is a North Korean singer.", "Ada Reyes is a South Korean singer.", False),
    ("Ada Reyes is an American Indian poet.", "Ada Reyes is an Asian poet.", False),
    ("Ada Reyes starred in Casablanca.", "Ada Reyes was in Morocco.", False),
    ("Ada Reyes is the president of Brightwell.", "Ada Reyes leads Brightwell.", True),
    ("Rosa is a Spanish-language film.", "Rosa is a European film.", False),
    ("Tom Okafor was found guilty of fraud.", "Tom Okafor was convicted of fraud.", True),
    ("Ada Reyes was nominated for the prize.", "Ada Reyes won the prize.", False),
]


@pytest.fixture(scope="module")
def prover():
    return tacte.Engine(estimates=False)


def born(place):
    return f"Ada Reyes was born in {place.removesuffix('.')}."


@pytest.mark.parametrize(("stated", "claimed", "label"), BIRTHPLACES)
def test_birthplace(prover, stated, claimed, label):
    assert prover.check(born(stated), born(claimed)).label == label


@pytest.mark.parametrize(("text", "hypothesis", "follows"), PARAPHRASES)
def test_paraphrase(prover, text, hypothesis, follows):
    assert (prover.check(text, hypothesis).label == ENTAILMENT) == follows


def test_only_a_shared_name_needs_an_assumption(prover):
    assert prover.check(born("Munich"), born("Germany")).assumptions == ()
    (assumption,) = prover.check(born("Paris"), born("France")).assumptions
    assert '"Paris" is the city' in assumption


def test_a_users_place_is_found_in_the_text(tmp_path):
    rules = tmp_path / "mine.pl"
    rules.write_text("part_of('Gotham', 'New Jersey').\nsame_place('Big Apple', 'New York City').")
    engine = tacte.Engine(rules=[rules], estimates=False)
    for place in ("Gotham", "the Big Apple"):
        assert engine.check(born(place), born("the USA")).label == ENTAILMENT


def test_a_common_word_is_no_town(prover):
    assert prover.check(born("March"), born("England")).label == UNKNOWN
