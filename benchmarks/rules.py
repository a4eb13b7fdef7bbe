"""A file of rules, as `--rules` reads it, beside a `Ruleset` that is written by hand for the same game."""

from pathlib import Path

from provenplay import rulefiles, theories
from provenplay.rulesets import Position, Ruleset

from ._harness import Job, Workload
from ._rules import Piles


class Toll(Ruleset):
    def moves(self, n, player):
        return [n - k for k in ((2, 3) if player else (4, 5)) if k <= n]


class Squares(Ruleset):
    def moves(self, n, player):
        return [n - k * k for k in range(1, 40) if k * k <= n]


class Rook(Ruleset):
    def moves(self, square, player):
        x, y = square
        return [(k, y) for k in range(x)] + [(x, k) for k in range(y)]


class Toppling(Ruleset):
    def moves(self, row, player):
        own = "l" if player else "r"
        return [rest for i in range(len(row)) if row[i] == own for rest in (row[:i], row[i + 1 :])]


class TwoPiles(Ruleset):
    def moves(self, p, player):
        if player:
            return [Piles(p.first - k, p.second) for k in (1, 2) if k <= p.first]
        return [Piles(p.first, p.second - k) for k in (1, 2) if k <= p.second]


class Kayles(Ruleset):
    def moves(self, heaps, player):
        (n,) = heaps
        return [(i, n - k - i) for k in (1, 2) for i in range(n - k + 1)]

    def components(self, heaps):
        return [(n,) for n in heaps]


class Cake(Ruleset):
    def moves(self, cakes, player):
        ((rows, columns),) = cakes
        if player:
            return [((rows, k), (rows, columns - k)) for k in range(1, columns)]
        return [((k, columns), (rows - k, columns)) for k in range(1, rows)]

    def components(self, cakes):
        return [(cake,) for cake in cakes]


ROW = "l" * 40 + "r" * 50 + "l" * 60
GAMES = {
    "partizan subtraction, heap 50,000": ("normal", "toll(50000)", Position(Toll(), 50000)),
    "the same in misère play": ("misere", "toll(50000)", Position(Toll(), 50000)),
    "subtract a square, heap 10,000": ("normal", "squares(10000)", Position(Squares(), 10000)),
    "a rook on tuples, 70 by 70": ("normal", "rook((70, 70))", Position(Rook(), (70, 70))),
    "Toppling Dominoes on strings": ("normal", f'toppling("{ROW}")', Position(Toppling(), ROW)),
    "two piles as a record": ("normal", "piles(Piles(200, 200))", Position(TwoPiles(), Piles(200, 200))),
    "Kayles with sums, heap 500": ("normal", "kayles(500)", Position(Kayles(), (500,))),
    "Cutcake with sums, 60 by 60": ("normal", "cake(60, 60)", Position(Cake(), ((60, 60),))),
}


def _answer(theory, position):
    game = theory.total([position])
    return game.birthday, theory.result(game, True), theory.result(game, False)


def from_the_file(name):
    theory, text = theories.load(GAMES[name][0]), GAMES[name][1]
    with rulefiles.load(Path(__file__).with_name("_rules.py")):
        [position] = theory.terms(text)
    return lambda: _answer(theory, position)


def by_hand(name):
    theory = theories.load(GAMES[name][0])
    return lambda: _answer(theory, GAMES[name][2])


def workloads():
    return [
        Workload(
            name,
            Job(from_the_file, (name,), python_engine=True),
            {"a `Ruleset`": Job(by_hand, (name,), python_engine=True)},
        )
        for name in GAMES
    ]
