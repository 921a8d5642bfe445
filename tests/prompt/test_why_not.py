"""why_not/2 says what is lacking, and proposes only general facts that give a proof."""

import re

import pytest

MENDABLE = [
    ("The board stamped the plan in May 2020.", "The board approved the plan in 2020."),
    ("Ann bought a zloop.", "Ann bought a ship."),
    ("The fair was held in Zembury.", "The fair was held in New Jersey."),
    ("Acme bought Brightwell for $4 million in 2015.", "Brightwell is a subsidiary of Acme."),
    ("Ann Lind stamped a zloop.", "Ann Lind approved a ship."),
    ("Ann Lind, the heir of Tom Berg, sang.", "Tom Berg chose Ann Lind."),
    ("Acme laid off 40 workers on 3 May 2020.", "Acme cut 40 jobs on 3 May 2020."),
]


@pytest.mark.parametrize(("text", "hypothesis"), MENDABLE)
def test_accepting_the_first_proposal_gives_a_proof(engine_with, text, hypothesis):
    engine = engine_with()
    proposals = [answer["F"] for answer in engine.query("why_not(T, H, F)", T=text, H=hypothesis)]
    assert proposals and all(len(facts) <= 3 for facts in proposals)
    rules = [fact for facts in proposals for fact in facts if fact.name == "whenever"]
    assert not any(re.search(r"[A-Z][a-z]|\d", rule) for rule in rules)
    assert engine.check(text, hypothesis).label == "unknown"
    engine.query("accept")
    assert engine.check(text, hypothesis).label == "entailment"


@pytest.mark.parametrize(
    ("text", "hypothesis"),
    [
        ("Ann worked in Paris.", "Ann worked in Germany."),
        ("Ann met Tom Okafor.", "Ann met Eva Lind."),
        ("Acme hired a former judge.", "Acme hired a judge."),
        ("Ann may win the race.", "Ann won the race."),
        ("Ann sold 40 cows.", "Ann sold 50 cows."),
        ("A team won a match.", "A team lost a match."),
        ("Ann bought a dog.", "Ann bought a car."),
    ],
)
def test_nothing_known_to_be_false_is_proposed(engine_with, text, hypothesis):
    assert engine_with().query("why_not(T, H, F)", T=text, H=hypothesis) == []


def test_it_shows_the_meanings_each_open_claim_and_where_a_rule_stopped(engine_with, capsys):
    engine = engine_with(
        'whenever(["X is a tanker", "X entered P"], "X needed a pilot in P").\n'
        'whenever("X berthed in P", "X entered P").\n'
        'whenever("X stayed for N days", "X paid a fee") :- N > 3.'
    )
    engine.query(
        "why_not(T, H)",
        T="The Norda is a tanker. The Norda may berth in Hamburg. The Norda stayed for two days.",
        H="The Norda needed a pilot in Hamburg. The Norda paid a fee.",
    )
    shown = capsys.readouterr().out
    assert "under(may, [event(e2, berth)" in shown and "event(e1, need)" in shown
    assert 'stops at "Norda entered Hamburg"' in shown
    assert 'stops at "Norda berthed in Hamburg"' in shown and "is only possible" in shown
    assert 'stops at its Prolog body, with X = "The Norda", N = "2"' in shown


def test_the_model_ranks_the_proposals(engine_with, capsys):
    engine = engine_with(estimates=True)
    engine.query("why_not(T, H)", T=MENDABLE[0][0], H=MENDABLE[0][1])
    assert re.search(
        r"1\. verb_entails\(stamp, approve\)\. +% the model: 0\.[5-9]", capsys.readouterr().out
    )


def test_a_rule_is_the_path_between_what_both_sides_speak_of(engine_with):
    answers = engine_with().query(
        "why_not(T, H, F)",
        T="Ann Lind, who heads the press office at Corvo, spoke in May.",
        H="Ann Lind is a manager of Corvo.",
    )
    assert 'whenever("X heads an office at Y","X is a manager of Y")' in [
        answer["F"][0].replace('", "', '","') for answer in answers
    ]


@pytest.mark.parametrize(
    ("text", "hypothesis", "predicate"),
    [
        (
            "Ann discussed the floods in Geneva.",
            "In Geneva, Ann discussed the floods.",
            "attaches_in",
        ),
        ("The tanker met the ferry and then it sank.", "The ferry sank.", "refers_in"),
        ("Ann lives in Zemburry.", "Ann lives in Zembury.", "same_name"),
        ("Ann bought a zorpish boat.", "Ann bought a boat.", "optional_part"),
    ],
)
def test_readings_names_and_licences_are_proposed_too(engine_with, text, hypothesis, predicate):
    engine = engine_with()
    answers = engine.query("why_not(T, H, F)", T=text, H=hypothesis)
    names = [[fact.name for fact in answer["F"]] for answer in answers]
    engine.query("accept(N)", N=names.index([predicate]) + 1)
    assert engine.check(text, hypothesis).label == "entailment"


def test_a_licence_does_not_cover_what_is_known_to_be_unsafe(engine_with):
    engine = engine_with("optional_part(judge, former).")
    assert engine.check("Acme hired a former judge.", "Acme hired a judge.").label == "unknown"


def test_what_the_model_finds_absurd_is_not_proposed(engine_with):
    pair = {"T": "Ann painted the fence.", "H": "Ann is a retired dentist."}
    assert engine_with(estimates=True).query("why_not(T, H, F)", **pair) == []
