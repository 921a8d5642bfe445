"""What a rule file can do, and how its faults are reported."""

import gc

import pytest

import tacte
from tacte import rule_files

FAIR = ("The fair was held in Zembury.", "The fair was held in New Jersey.")
SNORE = ("Ann snored.", "Ann slept.")
OWN_RULE = """
follows(Text, Claim) :- winner_qualified(Text, _, Claim).
winner_qualified(Text, Win, Claim) :-
    predicate(Claim, qualify), lemma_in(Text, win, Win), factuality(Win, pos, fact).
phrasing(winner_qualified(_, Win, _), ["whoever ", word(Win), " qualified"]).
"""


def walk(steps):
    for step in steps:
        yield step
        yield from walk(step.steps)


@pytest.mark.parametrize(
    ("rules", "text", "hypothesis", "before", "after"),
    [
        ("part_of('Zembury', 'New Jersey').", *FAIR, "unknown", "entailment"),
        (
            "same_place('Zembury', 'Lisbon').",
            "The fair was held in Zembury.",
            "The fair was held in Portugal.",
            "unknown",
            "entailment",
        ),
        (
            "verb_entails(stamp, approve).",
            "The board stamped the plan.",
            "The board approved the plan.",
            "unknown",
            "entailment",
        ),
        ("withdraw(verb_entails(snore, sleep)).", *SNORE, "entailment", "unknown"),
        (
            "holiday('Lantern Day', date(3, 9)).",
            "The shop opened on Lantern Day 1990.",
            "The shop opened on 9 March 1990.",
            "unknown",
            "entailment",
        ),
        (
            "withdraw(embeds(manage, _, _)).",
            "The crew managed to reach the pole.",
            "The crew reached the pole.",
            "entailment",
            "unknown",
        ),
        (
            "withdraw(time_rule(within, within, included)).",
            "The museum opened on 6 May 1983.",
            "The museum opened in 1983.",
            "entailment",
            "unknown",
        ),
        (OWN_RULE, "Ann won.", "Ann qualified.", "unknown", "entailment"),
    ],
)
def test_an_edit_changes_its_own_engine_alone(engine_with, rules, text, hypothesis, before, after):
    edited, plain = engine_with(rules), engine_with()
    labels = [engine.check(text, hypothesis).label for engine in (plain, edited, plain)]
    assert labels == [before, after, before]


def test_a_proof_cites_the_users_file_and_english(engine_with):
    verdict = engine_with(OWN_RULE).check("Ann won.", "Ann qualified.")
    cited = [(step.rule, step.file, step.line) for step in walk(verdict.proof)]
    assert cited[1:3] == [("follows/2", "mine.pl", 2), ("winner_qualified/3", "mine.pl", 3)]
    assert 'whoever "won" qualified' in verdict.explain()


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("\npart_of('A', 'B')\npart_of('B', 'C').", r"mine.pl:[23]: Syntax error"),
        ("\n\n/* never closed", r"mine.pl:3: Syntax error"),
        ("\npartof('A', 'B').", r"mine.pl:2: unknown predicate partof/2; did you mean part_of/2"),
        ("withdraw(verb_entail(a, b)).", r"mine.pl:1: .*did you mean verb_entails/2"),
        ("folows(T, S) :- predicate(S, x), lemma_in(T, y, _).", r"did you mean follows/2"),
        ("follows(_, S) :-\n  once(predicat(S, x)).", r"mine.pl:1: .*did you mean predicate/2"),
        ("part_of('A', 'B', 'C').", r"mine.pl:1: part_of takes 2 argument"),
        ("part_of(Gotham, 'New Jersey').", r"mine.pl:1: Gotham is a variable"),
        ("located_in('A', 'B').", r"mine.pl:1: located_in/2 is derived"),
        ("tastes_of(a, b).", r"mine.pl:1: unknown predicate tastes_of/2"),
        ("\npart_of('Germany', 'Hanover').", r"mine.pl:2: .*cycle"),
        ("part_of('Qa', 'Qb').\npart_of('Qb', 'Qa').", r"mine.pl:[12]: .*cycle"),
        (":- fail.", r"mine.pl:1: the directive failed"),
        ('\nwhenever("X won", "Y lost").', r"mine.pl:2: Y is in the conclusion"),
        ('\n\nwhenever("the blue of X", "X lost").', r'mine.pl:3: cannot read "the blue of X"'),
        ('whenever("X won", "X lost. X wept").', r"mine.pl:1: cannot read"),
        ("whenever(won(X), lost(X)).", r"mine.pl:1: each side of whenever/2 is a sentence"),
        ('whenever("X won", "X lost") :- hapy(X).', r"mine.pl:1: unknown predicate hapy/1"),
        ("time_rule(inside, within, included).", r"mine.pl:1: inside is no tie"),
        ("time_rule(within, within, includd).", r"mine.pl:1: .*did you mean included"),
        ("embeds(contrive, infinitve, factive).", r"did you mean infinitive"),
        ("noun_gender(abbess, femle).", "female"),
        ("noun_entails('letter of credit', guarantee).", r"with _ for a space"),
        ('refers_in("then it sank", "he", "Tom").', r'"he" is not in the context'),
        ("follows(_, S) :- first_frame(S, _).", r"first_frame/2 is gone; use frame/2"),
        ("42.", r"mine.pl:1: expected a fact or a rule"),
    ],
)
def test_a_fault_is_reported_with_its_line(engine_with, rules, message):
    with pytest.raises(tacte.RuleError, match=message):
        engine_with(rules)


@pytest.mark.parametrize(
    "rule",
    [
        "verb_entails(A, B) :- verb_entails(B, A).",
        "follows(T, S) :- again(T, S).\nagain(T, S) :- again(T, S).",
        "follows(T, S) :- deeper(T, S).\ndeeper(T, S) :- deeper(T, S), true, deeper(S, T).",
    ],
)
def test_a_looping_rule_is_stopped_and_named(engine_with, rule):
    engine = engine_with(f"verb_entails(hum, sing) :- true, true.\n{rule}")
    verdict = engine.check("Ann sang.", "Ann flew.")
    assert (verdict.label, verdict.reason) == ("unknown", "limit")
    assert "at mine.pl:2 does not end" in verdict.explain()


def test_a_loop_outside_the_search_is_a_rule_error(engine_with):
    with pytest.raises(tacte.RuleError, match=r"holiday/2 at mine.pl:1 does not end"):
        engine_with("holiday(Name, Day) :- holiday(Name, Day).").check(*SNORE)


def test_an_error_in_a_rule_names_it(engine_with):
    engine = engine_with("\nfollows(_, _) :- _ is foo + 1.")
    with pytest.raises(tacte.RuleError, match=r"follows/2 at mine.pl:2 failed to run"):
        engine.check("Ann sang.", "Ann flew.")


def test_helpers_of_two_rule_sets_do_not_mix(engine_with):
    rule = "verb_entails(Verb, hover) :- airy(Verb).\nairy({})."
    engines = [engine_with(rule.format(verb)) for verb in ("zip", "zap")]
    found = [engine.query("member(V, [zip, zap]), verb_entails(V, hover)") for engine in engines]
    assert found == [[{"V": "zip"}], [{"V": "zap"}]]


@pytest.mark.parametrize("helper", ["lacks(zip, wings).", "lacks(Verb, wings) :- Verb = zip."])
def test_a_helper_may_share_its_name_with_a_step(engine_with, helper):
    engine = engine_with(f"verb_entails(Verb, hover) :- lacks(Verb, wings).\n{helper}")
    verdict = engine.check("The drone zipped.", "The drone hovered.")
    assert (verdict.label, verdict.basis) == ("entailment", "rules")
    assert "lacks" not in verdict.explain(full=True)


def test_own_facts_survive_a_wider_withdrawal_but_not_their_own(engine_with):
    first = "verb_entails(snore, grunt). verb_entails(snore, rest)."
    second = "withdraw(verb_entails(snore, _)). withdraw(verb_entails(snore, rest))."
    assert engine_with(first, second).query("verb_entails(snore, V)") == [{"V": "grunt"}]


def test_a_file_with_a_byte_order_mark_and_crlf(engine_with, tmp_path):
    path = tmp_path / "windows.pl"
    path.write_bytes("\ufeffpart_of('Żabno Małe', 'Poland').\r\n% end\r\n".encode())
    assert tacte.Engine(path).query("located_in('Żabno Małe', 'Europe')") == [{}]


def test_an_unreadable_file(tmp_path):
    (tmp_path / "latin.pl").write_bytes(b"% one\n% caf\xe9\n")
    with pytest.raises(tacte.RuleError, match=r"latin.pl:2: .*UTF-8"):
        rule_files.read(tmp_path / "latin.pl")
    with pytest.raises(tacte.RuleError, match="cannot read the rule file"):
        rule_files.read(tmp_path / "absent.pl")


def test_a_large_file_is_indexed(engine_with):
    engine = engine_with("".join(f"verb_entails(v{n}, w{n}).\n" for n in range(20_000)))
    goal = "call_with_inference_limit(findall(V, verb_entails(v19999, V), Found), 500, _)"
    assert engine.query(goal)[0]["Found"] == ["w19999"]


def test_the_rules_of_dead_engines_are_freed(engine, engine_with):
    count = "predicate_property(tacte_rule_sets:'added verb_entails'(_, _, _, _), "
    count += "number_of_clauses(N))"
    counts = []
    for _ in range(4):
        engine_with("verb_entails(a, b). verb_entails(c, d).").query('read_text("It rained.")')
        gc.collect()
        engine_with()
        counts += engine.query(f"{count}, aggregate_all(count, document(_, _, _), Documents)")
    assert counts[0] == counts[-1]
