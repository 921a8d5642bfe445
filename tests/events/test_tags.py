"""Events and links as `Engine.tag` gives them, by the model and by Evita."""

import pytest

import tacte


@pytest.fixture(scope="module")
def evita():
    return tacte.Engine(profile="paper")


def events(engine, text):
    return {event.text: event for event in engine.tag(text).events}


def links(engine, text):
    tags = engine.tag(text, date="2024-03-08")

    def target(link):
        if link.to_event is not None:
            return tags.events[link.to_event].text
        return "DCT" if link.to_time is None else tags.times[link.to_time].text

    return [(tags.events[link.event].text, link.relation, target(link)) for link in tags.links]


@pytest.mark.parametrize(
    ("text", "word", "event_class"),
    [
        ("Police said that the driver fled.", "said", "REPORTING"),
        ("Police said that the driver fled.", "fled", "OCCURRENCE"),
        ("Mallory attempted to climb Everest.", "attempted", "I_ACTION"),
        ("The board believes that sales will rise.", "believes", "I_STATE"),
        ("The troops began to withdraw.", "began", "ASPECTUAL"),
        ("Witnesses saw the plane crash.", "saw", "PERCEPTION"),
        ("Three people died in the explosion.", "explosion", "OCCURRENCE"),
    ],
)
def test_classes(engine, evita, text, word, event_class):
    assert events(engine, text)[word].event_class == event_class
    assert events(evita, text)[word].event_class == event_class


def test_a_hyphenated_word_is_one_event(engine):
    found = events(engine, "They fact-checked the speech after the cease-fire.")
    assert {"cease-fire", "fact-checked"} <= found.keys()
    assert not {"cease", "fire", "checked"} & found.keys()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The table is in the kitchen.", []),
        ("Dogs eat meat.", []),
        ("The dogs ate the meat.", ["ate"]),
        ("The book includes a map.", []),
        ("A cloud followed the eruption.", ["followed", "eruption"]),
        ("The company held a meeting.", ["held", "meeting"]),
        ("The ready troops had to leave.", ["leave"]),
        ("The troops are ready.", ["ready"]),
    ],
)
def test_what_evita_takes_for_an_event(evita, text, expected):
    assert list(events(evita, text)) == expected


def test_a_copula_passes_its_features_to_its_complement(evita):
    ready = events(evita, "The troops may not be ready.")["ready"]
    assert (ready.pos, ready.modality, ready.polarity) == ("ADJECTIVE", "may", "NEG")


@pytest.mark.parametrize(
    ("text", "word"), [("No victims were found.", "found"), ("Nobody saw him.", "saw")]
)
def test_only_the_default_profile_sees_negation_outside_the_verb_group(engine, evita, text, word):
    assert events(engine, text)[word].polarity == "NEG"
    assert events(evita, text)[word].polarity == "POS"


def test_polarity_keeps_to_timeml_while_factuality_looks_further(engine):
    found = events(engine, "The crew failed to reach the pole. It hopes to return.")
    assert [
        (e.polarity, e.factuality, e.happened) for e in map(found.get, ("reach", "return"))
    ] == [
        ("POS", "fact", False),
        ("POS", "planned", None),
    ]


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("The dam failed in 1997.", ("failed", "IS_INCLUDED", "1997")),
        ("The dam failed before 1997.", ("failed", "BEFORE", "1997")),
        ("She won in 2001 and lost in 2005.", ("lost", "IS_INCLUDED", "2005")),
        ("She won in 2001, 2003 and 2005.", ("won", "IS_INCLUDED", "2003")),
        ("His victory in Sunday's election surprised us.", ("victory", "IS_INCLUDED", "Sunday")),
        ("They recalled a fight in 1997, when he bit her ear.", ("bit", "IS_INCLUDED", "1997")),
        ("The town flooded after the dam failed.", ("flooded", "AFTER", "failed")),
        ("The board will resign.", ("resign", "AFTER", "DCT")),
        ("Police said that the driver fled.", ("said", "EVIDENTIAL", "fled")),
        ("The driver, police said, fled on foot.", ("said", "EVIDENTIAL", "fled")),
        ("He denied that he took the money.", ("denied", "NEG_EVIDENTIAL", "took")),
        ("The crew managed to reach the pole.", ("managed", "FACTIVE", "reach")),
        ("The crew failed to reach the pole.", ("failed", "COUNTER_FACTIVE", "reach")),
        ("The crew tried to reach the pole.", ("tried", "MODAL", "reach")),
        ("If the dam fails, the board will resign.", ("fails", "CONDITIONAL", "resign")),
    ],
)
def test_links(engine, text, link):
    assert link in links(engine, text)


@pytest.mark.parametrize(
    ("sentence", "verb"),
    [
        ("The storm damages crops", "damages"),
        ("The plant processes waste.", "processes"),
        ("The government funds schools.", "funds"),
    ],
)
def test_an_action_in_the_simple_present_is_an_event(engine, sentence, verb):
    assert verb in [event.text for event in engine.tag(sentence).events]
