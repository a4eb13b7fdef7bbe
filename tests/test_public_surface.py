"""What has been public stays public. `public_surface.txt` lists it, and may only grow.

After adding something public, run this file as a script to add its lines.
"""

import dataclasses
import inspect
import io
import json
import pkgutil
import re
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from unittest import mock

from provenplay_cli.main import COMMANDS, main
from provenplay_proofs import catalogue

PINNED = Path(__file__).with_name("public_surface.txt")
THEORIES = ["normal", "tempered", "scoring", "misere"]
RUNS = [
    "eval --form --explain --latex {2|0}",
    "eval -t tempered --form {1|0}",
    *(f"eval -t {theory} --form <1|0>" for theory in ("guaranteed", "ettinger", "scoring")),
    "eval -t misere --form *",
    "eval {",
    "compare --explain * 0",
    "compare -t misere --modulo * 1 0",
    "list --day 0",
    "list --day 0 --count",
    "quotient *2",
    "quotient 1",
    "quotient --octal 0.77 --heaps 4",
    "prove conway-2.8 half-proved tempered-gap-term-is-needed",
    "prove --list conway-2.8",
    "prove --list",
]
HALF_PROVED = catalogue.Entry(
    id="half-proved",
    title="A partial result has keys of its own",
    statement="",
    claims="partial",
    parts={"proved": ["normal.order.le_reflexive"], "tested": ["normal.calculus.cooling_undoes_heating"]},
)


def public_modules():
    def below(name):
        yield name
        for child in pkgutil.iter_modules(getattr(import_module(name), "__path__", [])):
            if not child.name.startswith("_"):
                yield from below(f"{name}.{child.name}")

    yield from below("provenplay")
    yield from [
        "provenplay_spec",
        "provenplay_spec.running",
        *(f"provenplay_spec.{each}" for each in THEORIES),
    ]
    yield from ["provenplay_proofs", "provenplay_proofs.catalogue"]
    yield from (f"provenplay_proofs.theorems.{each}" for each in ["games", *THEORIES])


def describe(name, value):
    """A line for the name and for each parameter, so that adding an optional one only adds a line."""
    if inspect.isroutine(value):
        parameters = [each for each in inspect.signature(value).parameters.values() if each.name != "self"]
        required = [each.name for each in parameters if each.default is each.empty]
        yield f"{name}({', '.join(required)})"
        for index, each in enumerate(parameters):
            if each.name not in required:
                yield f"{name}({each.name}=){'' if each.kind == each.KEYWORD_ONLY else f' at {index}'}"
    else:
        yield name


def members(name, cls):
    fields = [each.name for each in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    ours = [base for base in cls.__mro__ if base.__module__.startswith("provenplay")]
    for member in {*fields, *(key for base in ours for key in vars(base))}:
        if not member.startswith("_"):
            yield from describe(f"{name}.{member}", getattr(cls, member, None))


def printed(*arguments):
    with redirect_stdout(io.StringIO()) as output:
        main(arguments)
    return output.getvalue()


def surface():
    for module in map(import_module, public_modules()):
        for name in module.__all__:
            value = getattr(module, name)
            yield from describe(f"{module.__name__}.{name}", value)
            if inspect.isclass(value):
                yield from members(f"{module.__name__}.{name}", value)
    for command in COMMANDS:
        options = printed(command, "--help").partition("Options:")[2]
        yield from (
            f"flag {command} {flag}"
            for flag in re.findall(r"(?:^  |, )(--?[a-z][a-z-]*)", options, re.MULTILINE)
        )
    with mock.patch.object(catalogue, "entries", return_value=[*catalogue.entries(), HALF_PROVED]):
        for run in RUNS:
            for line in printed(*run.split(), "--json").splitlines():
                yield from (f"key {run}: {key}" for key in json.loads(line))
    yield from (f"id {entry.id}" for entry in catalogue.entries())


def test_the_public_surface_is_the_pinned_one():
    now, pinned = set(surface()), set(PINNED.read_text(encoding="utf-8").splitlines())
    assert sorted(pinned - now) == [], "these were promised"
    assert sorted(now - pinned) == [], "these are new: pin them, or make them private"


if __name__ == "__main__":
    earlier = PINNED.read_text(encoding="utf-8").splitlines() if PINNED.exists() else []
    PINNED.write_text("\n".join(sorted({*earlier, *surface()})) + "\n", encoding="utf-8")
