"""The predicates of the prompt, asked through Engine.query."""

import pickle

import pytest

import tacte

STORY = (
    "George Mallory attempted to climb Everest in 1924. "
    "The ship left port on 27 December 2019. Nine days later it sank near Lisbon. "
    "In Hanover, Ann sold a boat to Bob. Police said that Bob killed a man in 2001. "
    "Eva Lind (1902-1980) was a painter. She did not marry. "
    "She visited Rome and then she moved to Oslo. "
    "Tom bought 12 cows. Tom paid $400. Tom stayed for three days. Tom did not sell a horse."
)


@pytest.fixture
def reader(engine_with):
    engine = engine_with()
    engine.query("read_text(Text)", Text=STORY)
    return engine


def values(engine, goal, **given):
    return [answer["X"] for answer in engine.query(goal, **given)]


@pytest.mark.parametrize(
    ("goal", "answers"),
    [
        ("happened(X, sell, boat)", ["Ann"]),
        ("happened('Ann', sell, X)", ["a boat"]),
        ("happened(X, die, _)", ["a man", "Eva Lind"]),
        ("happened('Mallory', climb, X)", []),
        ("happened('Lind', marry, X)", []),
        ("mentioned(E, 'Mallory', climb, _), event_status(E, X)", ["attempted"]),
        ("event_status(marry, X)", ["denied"]),
        ("happened(E, 'Mallory', attempt, _), event_time(E, X)", ["1924"]),
        ("happened(E, ship, sink, _), event_time(E, X)", ["5 January 2020"]),
        ("event_time(X, 2020)", ["sank"]),
        ("event_place(sank, X)", ["near Lisbon"]),
        ("event_place(X, 'Germany')", ["sold"]),
        ("event_place(X, 'Lisbon')", []),
        ("event_role(sold, to, X)", ["Bob"]),
        ("event_before(left, X)", ["sank"]),
        ("event_before(visited, X)", ["moved"]),
        ('event_before(X, "1 January 2002")', ["attempted", "killed", "born", "died"]),
        ("event_before(2019, X)", ["sank"]),
        ("event_before(sunk, X)", []),
        ("event_sentence(marry, X)", ["She did not marry."]),
        ("set_strict(true), happened(X, kill, _)", []),
        ("set_strict(true), happened(X, sink, _)", ["it"]),
        ("time_relation(X, during, 2020)", ["5 January 2020"]),
    ],
)
def test_querying_a_text(reader, goal, answers):
    assert values(reader, goal) == answers


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("When did Mallory climb Everest?", []),
        ("When did he attempt it?", ["1924"]),
        ("When did the ship sink?", ["5 January 2020"]),
        ("When will the ship sink?", []),
        ("Where did Ann sell it?", ["Hanover"]),
        ("What did Ann sell?", ["a boat"]),
        ("Who bought a boat?", ["Bob"]),
        ("Who did Ann sell a boat to?", ["Bob"]),
        ("Who sold a red boat?", []),
        ("Who married?", []),
        ("When was Eva Lind born?", ["1902"]),
        ("Did Ann sell a boat?", ["yes"]),
        ("Did Tom sell a horse?", ["no"]),
        ("Did Mallory climb Everest?", []),
        ("Was Eva Lind a painter?", ["yes"]),
        ("Which painter visited Rome?", ["Eva Lind"]),
        ("Which sailor visited Rome?", []),
        ("To whom did Ann sell a boat?", ["Bob"]),
        ("Who did not sell a horse?", ["Tom"]),
        ("How many cows did Tom buy?", [12]),
        ("How many painters visited Rome?", ["at least 1"]),
        ("How much did Tom pay?", ["$400"]),
        ("How long did Tom stay?", ["3 days"]),
        ("What happened on 27 December 2019?", ["The ship left port on 27 December 2019"]),
        ("What happened in Germany?", ["In Hanover, Ann sold a boat to Bob"]),
        ("What happened in 1800?", []),
    ],
)
def test_questions_in_english(reader, question, answers):
    assert values(reader, "ask(Question, X)", Question=question) == answers


@pytest.mark.parametrize(
    ("goal", "answers"),
    [
        ('set_date("2024-03-01"), time_means("yesterday", X)', ["29 February 2024"]),
        ('time_relation("May 1983", X, 1983)', ["during"]),
        ('time_relation("from 1990 to 1998", X, 1994)', ["contains"]),
        ('time_relation("Monday", X, 1983)', []),
        ('time_plus("27 December 2019", 9, day, X)', ["5 January 2020"]),
        ('time_plus(X, 2, month, "March 2020")', ["January 2020"]),
        ("time_plus(1914, X, year, 1931)", [17]),
        ('time_plus("1 March 2020", X, month, "1 May 2020")', [2]),
        ("once(located_in('Hanover', X))", ["Lower Saxony"]),
        ("verb_follows(X, die), X == assassinate", ["assassinate"]),
        ("verb_follows(snore, X), X == sleep", ["sleep"]),
    ],
)
def test_times_places_and_verbs_alone(engine, goal, answers):
    assert values(engine, goal) == answers


@pytest.mark.parametrize(
    ("question", "answer"),
    [("When did Ann resign?", "5 May 2020"), ("How long did the strike last?", "8 days")],
)
def test_a_time_is_worked_out(engine, question, answer):
    text = (
        "Tom died on 3 May 2020. Ann resigned two days after Tom died."
        " The strike began on 1 June 2020 and ended on 9 June 2020."
    )
    assert values(engine, "read_text(T), ask(Q, X)", T=text, Q=question) == [answer]


def test_an_answer_names_its_guesses(reader, capsys):
    (answer,) = reader.query('ask("When did the ship sink?", _, Guesses)')
    assert answer["Guesses"] == ['"it" is "The ship"']
    reader.query('ask("When did the ship sink?")')
    assert 'assuming that "it" is "The ship"' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("goal", "line"),
    [
        ("happened(_, buy, boat)", 'the text says "In Hanover, Ann sold a boat to Bob."'),
        ("event_time(sank, _)", "27 December 2019 plus 9 days"),
        ("event_place(sold, 'Germany')", "Hanover is in Lower Saxony"),
        ("event_before(visited, moved)", 'the text puts "visited" before "moved"'),
        ('ask("Who died in 1980?", _)', "1980"),
        ("located_in('Hanover', 'Europe')", "Germany is in Europe"),
        ("verb_follows(assassinate, die)", "to assassinate is to kill"),
        ('entails("Ann snored.", "Ann slept.")', "to snore is to sleep"),
    ],
)
def test_why_explains_any_query(reader, capsys, goal, line):
    assert reader.query(f"why(({goal}))")
    assert line in capsys.readouterr().out


def test_a_meaning_is_flat_and_keeps_what_no_licence_lets_go(engine):
    text = "Corin Optics hired a former judge in Lyon on 6 May 1983. Ann did not buy a red boat."
    (conditions,) = values(engine, "meaning(Text, X)", Text=text)
    assert set(conditions) >= {
        "named(x1, 'Corin Optics')",
        "event(e1, hire)",
        "kind(x3, mod(former, judge))",
        "role(e1, object, x3)",
        "place(e1, in, 'Lyon')",
        "time(e1, within, day(1983, 5, 6))",
    }
    (denial,) = [condition for condition in conditions if condition.name == "not"]
    assert {"kind(x4, boat)", "quality(x4, red)"} <= set(denial.arguments[0])


def test_a_proof_goes_through_python_and_back_to_the_checker(engine_with):
    engine = engine_with('whenever("X sank in P", "X is in P").')
    pair = {"T": "The Norda left. It sank in Lisbon in 1983.", "H": "The Norda is in Portugal."}
    (proof,) = values(engine, "proof(T, H, X)", **pair)
    assert engine.query("check_proof(Proof)", Proof=proof)
    assert not engine.query("check_proof(Proof)", Proof=proof[1:])
    assert not engine.query("withdraw(whenever(_, _)), check_proof(Proof)", Proof=proof)


def test_a_compound_term_has_parts_and_is_still_its_text(engine):
    (term,) = values(engine, "X = f(a, [g(1), \"b\"], 'C d')")
    assert term == str(term) == "f(a, [g(1), \"b\"], 'C d')"
    match term:
        case tacte.Compound("f", ("a", [tacte.Compound("g", (1,)), "b"], "C d")):
            assert pickle.loads(pickle.dumps(term)).arguments == term.arguments
        case _:
            pytest.fail(repr(term.arguments))


def test_a_long_text_costs_no_more_for_each_sentence(engine_with):
    engine = engine_with('whenever(["X is a tanker", "X entered P"], "X paid dues in P").')
    goal = (
        "read_text(T), statistics(inferences, _A), aggregate_all(count, happened(_, pay, _), N),"
        "statistics(inferences, _B), X is _B - _A"
    )
    costs = []
    for count in (40, 120):
        names = [f"Nor{first}{second}a" for first in "bdfgklmpst" for second in "aeiouyrlnwhz"]
        text = " ".join(f"The {n} is a tanker. The {n} entered Hamburg." for n in names[:count])
        (answer,) = engine.query(goal, T=text)
        assert answer["N"] > 0.9 * count
        costs.append(answer["X"] / count)
    assert costs[1] < 1.5 * costs[0]


def test_entails_never_rests_on_an_estimate(engine):
    pair = {"T": "The board stamped the new plan today.", "H": "The board approved the new plan."}
    assert values(engine, "verdict(T, H, _, X)", **pair) == [engine.check(*pair.values()).basis]
    assert engine.query("entails(T, H)", **pair) == []


def test_an_edit_reaches_a_text_that_was_read_before(engine_with):
    engine = engine_with()
    engine.query('read_text("The shop opened on Lantern Day 1990. The fair was held in Zembury.")')
    assert values(engine, "event_place(X, 'New Jersey')") == []
    assert values(engine, "event_time(opened, X)") != ["9 March 1990"]
    engine.query(
        "given(\"Zembury is in New Jersey.\"), assertz(holiday('Lantern Day', date(3, 9)))"
    )
    assert values(engine, "event_place(X, 'New Jersey')") == ["held"]
    assert values(engine, "event_time(opened, X)") == ["9 March 1990"]


@pytest.mark.parametrize(
    ("sentence", "text", "hypothesis"),
    [
        ("To stamp is to approve.", "The board stamped the plan.", "The board approved the plan."),
        ("A zloop is a kind of ship.", "Ann bought a zloop.", "Ann bought a ship."),
        ("Zembury is another name for Lisbon.", "Ann died in Zembury.", "Ann died in Portugal."),
        ("A bulk carrier is a kind of zloop.", "Ann bought a bulk carrier.", "Ann bought a zloop."),
        ("If X won, then X qualified.", "Ann won the race.", "Ann qualified."),
        ("If X won and X is a cook, X sang.", "Ann Lind, a cook, won.", "Ann Lind sang."),
        ("If a ship docks, then it pays a fee.", "The tanker docked.", "The tanker paid a fee."),
        ("Every tanker needs a pilot.", "The Norda is a tanker.", "The Norda needs a pilot."),
        ("Ann Lind is a doctor.", "Ann Lind sang.", "A doctor sang."),
    ],
)
def test_background_in_english(engine_with, sentence, text, hypothesis):
    engine, other = engine_with(), engine_with()
    engine.query("given(Sentence)", Sentence=sentence)
    assert engine.query("entails(T, H)", T=text, H=hypothesis)
    assert not other.query("entails(T, H)", T=text, H=hypothesis)


def test_a_proof_marks_what_is_the_users(engine_with, capsys):
    engine = engine_with("verb_entails(hum, chant).")
    engine.query('given("Ann Lind is a doctor."), why("Ann Lind hummed.", "A doctor chanted.")')
    shown = capsys.readouterr().out
    assert "to hum is to chant (your fact)" in shown
    assert '"Ann Lind is a doctor." is your own sentence' in shown


def test_assertions_in_a_query_stay_in_its_engine(engine_with):
    engine, other = engine_with(), engine_with()
    engine.query("assertz(verb_entails(zip, zap)), retract(verb_entails(found, establish))")
    goal = "member(X, [zip-zap, found-establish]), X = _A-_B, once(verb_entails(_A, _B))"
    assert values(engine, goal) == ["zip-zap"]
    assert values(other, goal) == ["found-establish"]


def test_values_are_never_code(engine):
    text = "a'), halt, x(\"\\ é 𝄞"
    assert values(engine, "X = [Given, 1, 2.5, f(a), _]", Given=text) == [
        [text, 1, 2.5, "f(a)", None]
    ]
    assert values(engine, "between(1, inf, X)", limit=2) == [1, 2]


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("", "empty"),
        ("located_in(", "Syntax error"),
        ("locatd_in(a, B)", "did you mean located_in/2"),
        ('entails("", "It rained.")', "the text is empty"),
        ('entails(Text, "It rained.")', "cannot be a variable"),
        ("happened(A, B, C)", "no text has been read"),
        ("why", "no pair yet"),
        ("set_date(soon)", "cannot read the date"),
        ("set_profile(papre)", "the profiles are default, paper"),
        ('time_means("banana", T)', "cannot read"),
        ('read_text("It rained."), ask("Why?", A)', "one plain question"),
        ('read_file("no such file.txt")', "no such file.txt"),
        ("assertz(part_of('Germany', 'Hanover'))", "cycle"),
        ("withdraw(partof(_, _))", "did you mean part_of/2"),
    ],
)
def test_a_bad_query_is_one_line(engine_with, goal, message):
    with pytest.raises(tacte.InputError, match=message) as raised:
        engine_with().query(goal)
    assert "\n" not in str(raised.value)


def test_a_timeml_file_brings_its_date(engine_with, tmp_path):
    path = tmp_path / "news.tml"
    path.write_text(
        '<TimeML><DCT><TIMEX3 tid="t0" functionInDocument="CREATION_TIME" value="2024-03-01"/>'
        "</DCT><TEXT>The bridge fell yesterday.</TEXT></TimeML>"
    )
    goal = "read_file(File), event_time(fell, X)"
    assert values(engine_with(), goal, File=str(path)) == ["29 February 2024"]


def test_queries_know_the_topic(engine_with):
    engine = engine_with()
    engine.query("read_text(T)", T="She won the race in 2018.")
    about = 'set_topic("Ada Reyes (runner)"), '
    assert engine.query(about + 'ask("When did Reyes win the race?", A)') == [{"A": "2018"}]
    assert engine.query(about + 'ask("Who won the race?", A)') == [{"A": "Ada Reyes"}]
    assert engine.query(about + "happened(Who, win, _)") == [{"Who": "Ada Reyes"}]
    assert engine.query(about + 'holds("Eva Lind won the race")') == []
    assert engine.query('holds("Reyes won the race")') == []
