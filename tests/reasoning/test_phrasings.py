"""A phrasing is found by name and arity alone, so two modules must not share a phrased name."""

import subprocess
from pathlib import Path

FRONT_DOOR = Path(__file__).parents[2] / "prolog" / "tacte.pl"
SHARED_NAMES = """
    forall(( setof(Name/Arity-Module, Goal^Parts^Body^Clause^File^(
                 clause(tacte_proof:phrasing(Goal, Parts), Body, Clause),
                 functor(Goal, Name, Arity),
                 clause_property(Clause, file(File)),
                 source_file_property(File, module(Module))), Phrased),
             member(Name/Arity-_, Phrased),
             current_module(Other), sub_atom(Other, 0, _, _, tacte_),
             functor(Head, Name, Arity),
             current_predicate(Name, Other:Head),
             predicate_property(Other:Head, implementation_module(Other)),
             \\+ predicate_property(Other:Head, exported),
             \\+ memberchk(Name/Arity-Other, Phrased) ),
           writeln(Other:Name/Arity))
"""


def test_no_helper_has_the_name_of_another_modules_step():
    command = ["swipl", "-f", "none", "-g", SHARED_NAMES, "-g", "halt", str(FRONT_DOOR)]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout.split() == []
