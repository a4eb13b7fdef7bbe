"""The kernel alone proves the programs of a first course, in `programs/`. A model wrote them."""

from pathlib import Path

import pytest

from provenplay_proofs._trusted.kernel.attempts import attempt
from provenplay_proofs._trusted.kernel.obligations import Obligation, foundation
from provenplay_proofs._trusted.language import NO_HINTS, PRELUDE
from provenplay_proofs._trusted.reader.modules import Program

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))
PROVED_OF_THE_PRELUDE = set()


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_program_is_proved_as_it_stands(path):
    claims = [each for each in Program(str(path)).main().definitions if each.is_claim]
    assert claims
    graph = {}
    beneath = dict.fromkeys(each for claim in claims for each in foundation(Obligation.of(claim), graph))
    for obligation in (each for each in beneath if each not in PROVED_OF_THE_PRELUDE):
        tried = attempt(obligation, NO_HINTS, 0, lambda: None)
        assert tried.receipt, (obligation, tried.open_goal)
        if obligation.definition.module.name == PRELUDE:
            PROVED_OF_THE_PRELUDE.add(obligation)
