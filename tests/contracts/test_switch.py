"""The switch is read at import, so whatever needs it on runs in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

from provenplay import contracts, tempered

HERE = Path(__file__).parent


def python(*arguments, switch="1"):
    environment = {**os.environ, "PROVENPLAY_CONTRACTS": switch}
    return subprocess.run(
        [sys.executable, *arguments], env=environment, cwd=HERE.parents[1], capture_output=True, text=True
    )


def test_with_the_contracts_on():
    done = python("-m", "pytest", "--quiet", "--tb=short", "-p", "no:cacheprovider", HERE / "switched_on.py")
    assert done.returncode == 0, done.stdout


def test_the_switch_may_be_written_as_yaml_does():
    done = python("-c", "from provenplay import contracts; print(contracts.ENABLED)", switch="true")
    assert done.stdout == "True\n"


def test_when_off_nothing_is_wrapped():
    assert not contracts.ENABLED
    assert not hasattr(tempered.heat, "__wrapped__") and "__add__" not in vars(tempered.Form)


def test_a_command_is_checked_even_under_optimisation_and_gives_its_counts():
    done = python("-O", "-m", "provenplay_cli", "eval", "--json", "{1|0} + *", "1000000 + *")
    assert done.returncode == 0 and json.loads(done.stdout.splitlines()[0])["outcome"] == "L"
    full, cut_short = (int(word.replace(",", "")) for word in done.stderr.split() if word[0].isdigit())
    assert full > 0 and cut_short > 0
