"""The real prompt, and the pack in a plain swipl."""

import shutil
import subprocess

import pytest

from tacte import paths, saved_facts

PAIRS = """<entailment-corpus>
<pair id="7" entailment="YES"><t>The café opened on 6 May 1983.</t>
<h>The café opened in 1983.</h></pair>
</entailment-corpus>"""


def test_a_session_from_standard_input(prompt, tmp_path):
    (tmp_path / "pairs.xml").write_text(PAIRS, encoding="utf-8")
    (tmp_path / "mine.pl").write_text("% Kept.\nverb_entails(zib, zap).")
    run = prompt(
        """
        load_pair("pairs.xml", 7), why, pair(_T, _H), verdict(_T, _H, Label).
        entails("The bridge fell yesterday.", "The bridge fell on 29 February 2024.").
        entail(a, b).
        assertz(partof(a, b)).
        assertz(hums(hum)), assertz((verb_entails(V, sing) :- hums(V))).
        withdraw(verb_entails(snore, _)), assertz(verb_entails(snore, sleep)).
        retract(verb_entails(zib, zap)), retract(part_of('Hanover', Whole)).
        save_rules("mine.pl"), save_rules("mine.pl").
        member(X, [1, 2]).
        """,
        *("--date", "2024-03-01", "--rules", "mine.pl"),
    )
    assert "hypothesis: The café opened in 1983.\n" in run.stdout
    assert "6 May 1983 is within 1983\n" in run.stdout
    assert "Label = entailment.\ntrue.\n" in run.stdout
    assert run.stdout.endswith("X = 1 ;\nX = 2.\n")
    assert "did you mean entails/2?" in run.stderr
    assert "did you mean part_of/2?" in run.stderr
    assert run.returncode == 1

    saved = (tmp_path / "mine.pl").read_text()
    assert saved.startswith("% Kept.\n") and saved.count("hums(hum)") == 1
    again = prompt(
        "findall(V, verb_entails(snore, V), Vs), once(verb_entails(hum, sing)),"
        "\\+ verb_entails(zib, _), \\+ part_of('Hanover', _).",
        *("--rules", "mine.pl"),
    )
    assert (again.stdout, again.returncode) == ("Vs = [sleep].\n", 0)


def test_help_on_a_predicate_and_on_a_word(prompt):
    run = prompt('help(happens_once). help("allegedly"). help(zorbish). help(memo/2).')
    assert run.stdout.startswith("happens_once(?Verb, ?Role)\n    It befalls")
    assert "\nhappens_once(bear, object).\n" in run.stdout
    assert "\nadverb_mode(allegedly, claimed).\n" in run.stdout
    assert "zorbish is no predicate" in run.stdout
    assert "\nmemo(+WordOrDoc, :Goal)\n" in run.stdout


def test_every_editable_predicate_can_be_edited_at_the_prompt(prompt):
    run = prompt("""
        editable_predicate(Head, _), functor(Head, _Name, _Arity), \\+ english_rule(Head),
        \\+ ( assertz((Head :- marker == marker)),
              with_output_to(string(_Listed), listing(_Name/_Arity)),
              sub_string(_Listed, _, _, _, marker),
              withdraw(Head),
              findall(x, Head, [x]),
              retract((Head :- marker == marker)),
              \\+ Head,
              restore(Head) ).
        """)
    assert (run.stdout, run.stderr) == ("false.\n", "")


def test_a_faulty_rule_file_stops_the_prompt(prompt, tmp_path):
    (tmp_path / "bad.pl").write_text("\npart_of(a).")
    run = prompt("true.", "--rules", "bad.pl")
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr == "tacte: bad.pl:2: part_of takes 2 arguments, not 1\n"


def test_loading_a_file_again_replaces_it(engine_with, tmp_path):
    engine, path = engine_with(), tmp_path / "mine.pl"
    for verb in ("zap", "zop"):
        path.write_text(f"verb_entails(zib, {verb}).")
        assert engine.query("load_rules(F), verb_entails(zib, V)", F=str(path)) == [{"V": verb}]


PROGRAM = """
:- encoding(utf8).
:- use_module(library(debug)).
:- use_module(library(tacte)).
part_of('Żembury', 'New Jersey').
main :-
    load_facts("pair.pl"),
    verdict(saved(text), saved(hypothesis), Label, Basis),
    writeln(Label-Basis),
    set_strict(true), \\+ entails(saved(text), saved(hypothesis)),
    catch(entails("It rained.", "It poured."), tacte_error(_, Message), writeln(Message)).
"""


@pytest.fixture
def saved_pair(session, tmp_path):
    texts = [
        'Police said that the fair was held in Żembury yesterday. Ann wrote "é".',
        "The fair was held in New Jersey in 2024.",
    ]
    named = zip(("text", "hypothesis"), session.read_many(texts), strict=True)
    path = tmp_path / "pair.pl"
    content = saved_facts.render(saved_facts.Saved(*side, "2024-03-01") for side in named)
    path.write_text(content, encoding="utf-8")
    return path


def test_saved_facts_in_a_users_program_without_python(saved_pair, tmp_path):
    (tmp_path / "program.pl").write_text(PROGRAM, encoding="utf-8")
    attach = f"pack_attach('{paths.PROLOG.parent.as_posix()}', [])"
    goals = ["-g", attach, "-g", "consult(program)", "-g", "main", "-t", "halt"]
    run = subprocess.run(
        [shutil.which("swipl"), "-O", "-f", "none", "--on-warning=status", *goals],
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env={"PATH": "", "TACTE_CACHE": str(paths.cache_folder())},
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.startswith("entailment-rules\nreading English needs the `tacte` command")


def test_facts_in_another_format_are_refused(engine, saved_pair):
    saved_pair.write_bytes(saved_pair.read_bytes().replace(b"tacte_facts(1)", b"tacte_facts(0)"))
    with pytest.raises(ValueError, match="format 0"):
        engine.query("load_facts(File)", File=str(saved_pair))


def test_a_query_with_one_answer_leaves_the_top_level_nothing_to_ask(prompt):
    goals = [
        """assertz((whenever("X entered P", "X paid") :- located_in(P, 'Germany')))""",
        'given("Every tanker needs a pilot.")',
        'read_text("The Norda is a tanker. It entered Hamburg.")',
        'ask("Who paid?")',
        'ask("Who paid?", _)',
        'holds("X needs a pilot", _)',
        "happened(_, pay, _)",
        'why(holds("The Norda paid"))',
        'meaning("Acme hired a former judge.")',
        'meaning("Acme hired a former judge.", _)',
        'why_not("Acme stamped the plan.", "Acme approved the plan.")',
        "accept",
        "list_edits",
        "withdraw(whenever(_, _))",
    ]
    queries = "".join(f"call_cleanup({goal}, _Done = done), writeln(_Done), !.\n" for goal in goals)
    run = prompt(queries, "--no-neural")
    endings = [line for line in run.stdout.splitlines() if line == "done" or line.startswith("_")]
    assert [goal for goal, end in zip(goals, endings, strict=True) if end != "done"] == []
