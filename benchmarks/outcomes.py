"""Who wins, beside finding the value, and beside the same search without the compiled engine."""

import os
from random import Random

from . import _tables
from ._harness import Job, Workload

COLUMNS = {
    "CPU s": _tables.seconds,
    "MB": _tables.megabytes(),
    **_tables.against("the search in Python", "finding the value"),
}


def board(name, rows, columns, symbols):
    """The same random board in every run."""
    random = Random(f"{name} {rows} {columns}")
    return f'{name}("{"|".join("".join(random.choices(symbols, k=columns)) for _ in range(rows))}")'


WITH_VALUES = {
    "Domineering 5x6": "domineering(5, 6)",
    "Domineering 7x7, with blocked squares": board("domineering", 7, 7, "...#"),
    "Clobber 4x4, at random": board("clobber", 4, 4, "xo"),
    "NoGo 3x4": "nogo(3, 4)",
    "Amazons 3x4": 'amazons("x...|....|...o")',
    "A sum of three rulesets": 'domineering(4, 6) + clobber("xoxo|oxox|xoxo") + nogo(3, 3) + 1',
}
WITHOUT_VALUES = {
    "Domineering 7x7": "domineering(7, 7)",
    "Domineering 6x8": "domineering(6, 8)",
    "Domineering 5x9": "domineering(5, 9)",
    "Domineering 8x8, with blocked squares": board("domineering", 8, 8, ".....#"),
    "Clobber 4x5": 'clobber("xoxox|oxoxo|xoxox|oxoxo")',
    "NoGo 4x4": "nogo(4, 4)",
    "Amazons 4x4": 'amazons("x...|....|....|...o")',
    "Cram 5x7": "cram(5, 7)",
}


def searched(text):
    from provenplay import theories

    normal = theories.load("normal")
    normal.outcome('clobber("xo")')
    return lambda: normal.outcome(text)


def searched_in_python(text):
    os.environ["PROVENPLAY_NO_NATIVE"] = "1"
    return searched(text)


def by_value(text):
    from provenplay import normal

    normal.parse('clobber("xo")')
    return lambda: normal.parse(text).outcome


def workloads():
    return [
        Workload(
            name,
            Job(searched, (text,)),
            {"the search in Python": Job(searched_in_python, (text,))}
            | ({"finding the value": Job(by_value, (text,))} if name in WITH_VALUES else {}),
        )
        for name, text in (WITH_VALUES | WITHOUT_VALUES).items()
    ]
