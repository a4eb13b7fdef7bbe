"""Look for arguments at which a claim is false: small ones, random ones, and then with the solver."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from itertools import product
from random import Random
from typing import Any

from provenplay_spec import Game, Undetermined, normal, tempered
from provenplay_spec.running import Cache

from .._theories import THEORY_OF_CLASS
from .._trusted.kernel.attempts import CALLS
from .._trusted.language import GAME, GAMES, INT, NONE, SEQUENCES, SETS, Arranged, Definition, Type
from . import bounded, exhaustive, models
from .budgets import Budget
from .classes import is_program, literals, reached, reads_scores, theories_of
from .plain import Source, plain, written
from .programs import ProgramReplay, Sought, Unfinished
from .replay import Failure, Replay, named
from .samples import Pool, Stock, of_total_size
from .shrinking import simpler
from .sides import Sides
from .trees import OutOfReach

_BOUNDS = [(1, 2), (2, 1), (2, 2), (3, 1), (3, 2)]
_LARGEST_TOTAL_SIZE = 100
_ENDLESS = ("int", "TypeVar", "dict", *SEQUENCES, *SETS)
_CALLS_WITHIN_A_BOUND = 20_000_000
_COST_OF_A_VALUE = 10
_COST_OF_DATA = 2
"""A call takes about this many times as long, if its arguments are not just numbers and games."""

_ORDERS = {"normal": normal.le, "tempered": tempered.ge_test}
_TREES_DIFFER = (
    "`==` compares trees, and these differ though their values are equal.\n"
    "To compare values, call equivalent(g, h) from provenplay_spec.{}."
)
_NUMBER_IS_A_SCORE = (
    "number(n) is a game that is over, with the score n, so nobody can move in it.\n"
    "The game of n spare moves is integer(n), from provenplay_spec.normal."
)


@dataclass(frozen=True)
class Finding:
    """What a search covered, and the counterexample if it found one."""

    searched: str
    counterexample: dict[str, object] | None = None
    sides: dict[str, object] = field(default_factory=dict)
    notation: dict[str, str] = field(default_factory=dict)
    cases: int = 0
    message: str | None = None
    """What goes wrong at the counterexample and where, unless a theorem is simply false."""
    place: tuple[str, int] | None = None
    raises: bool = False
    unfinished: dict[str, object] | None = None
    """The first arguments at which a run was given up."""
    steps: int = 0
    """What a stage of the search spent."""


class Spent(Exception):
    """One way of searching has had its share of the budget."""


class Search:
    """The claim is a theorem, or else a function that should return and keep its contract."""

    def __init__(
        self, claim: Definition, tests: Sequence[Definition] = (), sought: Sought = "counterexample"
    ) -> None:
        self.claim, self.is_program, calls = claim, is_program(claim), CALLS * claim.options.effort
        self.replay = ProgramReplay(claim, tests, calls, sought) if self.is_program else Replay(tests, calls)
        self.cases = self.undecided = self.limit = self.solver_steps = 0
        self.unfinished: list[Sequence[object]] = []

    # In CPython

    def by_running(self, calls: int) -> Finding:
        """All small arguments in order of size, and then familiar and seeded random ones, within a budget."""
        families, calls = self._families(), calls // (_COST_OF_DATA if self.is_program else 1)
        for attempt, share in ((self._smallest_first, 2), (self._familiar, 20), (self._at_random, 2)):
            for pools in families:
                self.limit = self.replay.calls + calls // (share * len(families))
                with suppress(Spent):
                    for arguments in attempt(pools):
                        if self._refutes(arguments):
                            return self.found(arguments)
        return self._nothing_found()

    def _nothing_found(self) -> Finding:
        others = f" (a quantifier left {self.undecided:,} more undecided)" * bool(self.undecided)
        others += f" ({len(self.unfinished):,} more took too long to run)" * bool(self.unfinished)
        return Finding(
            f"{self.cases:,} small and random cases{others}",
            cases=self.cases,
            unfinished=self._plain(named(self.claim, self.unfinished[0])) if self.unfinished else None,
        )

    def _families(self) -> list[list[Pool]]:
        """A plain `Game` is tried as partizan, in each class that the claim mentions, and as any game."""
        is_plain = any(
            each.type.holds("Game") and each.type.name != "Callable" and not test
            for each, test in self._parameters()
        )
        if not is_plain or not reads_scores(self.claim):
            return [self._pools(None, [0])]
        classes = [
            each for each in reached(self.claim) if THEORY_OF_CLASS.get(repr(each), "normal") != "normal"
        ]
        return [self._pools(None, [0]), *(self._pools(each, [0, 1, -1]) for each in [*classes, None])]

    def _parameters(self) -> list[tuple[Any, Definition | None]]:
        return list(zip(self.claim.parameters, self.claim.hypotheses, strict=True))

    def _pools(self, family: Definition | None, atoms: list[int]) -> list[Pool]:
        pools = []
        stock = Stock(self._passes(None), atoms, literals(self.claim))
        for parameter, hypothesis in self._parameters():
            test = hypothesis or (family if parameter.type in (GAME, GAMES) else None)
            if test and repr(test) not in THEORY_OF_CLASS:  # A user's class may lack its games' options.
                pools.append(
                    Pool(
                        parameter.type,
                        self._passes(None),
                        [0, 1, -1] if reads_scores(self.claim) else [0],
                        stock,
                    )
                )
            else:
                pools.append(
                    Pool(parameter.type, self._passes(test), [0, 1, -1] if hypothesis else atoms, stock)
                )
        return pools

    def _passes(self, test: Definition | None) -> Callable[[Any], bool]:
        def passes(value: object) -> bool:
            self._spend()
            return not test or bool(self.replay(test)(value))

        return passes

    def _spend(self, calls: int = _COST_OF_A_VALUE) -> None:
        self.replay.calls += calls
        if self.replay.calls > self.limit:
            raise Spent

    def _refutes(self, arguments: Sequence[object]) -> bool:
        self._spend()
        try:
            outcome = self.replay.outcome(self.claim, arguments)
        except Unfinished:
            self.unfinished.append(arguments)
            return False
        except Undetermined:
            self.undecided += 1
            return False
        self.cases += outcome is not False
        return isinstance(outcome, Failure)

    def _smallest_first(self, pools: list[Pool]) -> Iterator[Sequence[object]]:
        for total in range(_LARGEST_TOTAL_SIZE + 1):
            yield from of_total_size(pools, total)

    def _familiar(self, pools: list[Pool]) -> Iterator[Sequence[object]]:
        """The games that the claim names, and nimbers: both may be too wide for the other searches."""
        if any(pool.kind == GAME for pool in pools):
            games = dict.fromkeys([*self.replay.named_games(self.claim), *map(normal.nimber, range(5))])
            yield from product(
                *(filter(pool.test, games) if pool.kind == GAME else pool.of_size(0) for pool in pools)
            )

    def _at_random(self, pools: list[Pool]) -> Iterator[Sequence[object]]:
        random = Random(0)
        is_endless = self.is_program and any(
            pool.kind.holds(*_ENDLESS) or pool.kind in pool.kind.inner() for pool in pools
        )
        while is_endless or any(pool.kind == GAME for pool in pools) or len(pools) > 3:
            drawn = [
                pool.stock.draw(INT, random) if self.is_program and pool.kind == INT else pool.draw(random)
                for pool in pools
            ]
            if self._are_values(drawn):
                yield drawn
            else:
                self._spend()

    def _are_values(self, arguments: Sequence[object]) -> bool:
        """`None` may also stand for a value that was not found."""
        pairs = zip(self.claim.parameters, arguments, strict=True)
        return all(value is not None or NONE in each.type.alternatives for each, value in pairs)

    # With the solver

    def by_solving(self, steps: int) -> Iterator[Finding]:
        """Larger and larger bounds, while the steps last. Integer scores come first, as they read better."""
        limit = self.solver_steps + steps
        is_arithmetic = not any(each.type.holds("Game") for each in self.claim.parameters)
        if not self.is_program:
            for finding in self._in_bounds(steps // 2 if is_arithmetic else steps):
                yield finding
                if finding.counterexample is not None or finding.searched == "all values":
                    return
        if self.is_program or is_arithmetic:
            budget = Budget(limit - self.solver_steps)
            guesses = filter(self._are_values, models.guesses(self.claim, budget))
            arguments = next((each for each in guesses if self.replay.refutes(self.claim, each)), None)
            self.solver_steps = limit - budget.steps
            yield from [] if arguments is None else [self.found(arguments)]

    def _in_bounds(self, steps: int) -> Iterator[Finding]:
        types = {parameter.type for parameter in self.claim.parameters}
        for depth, width in _BOUNDS if types & {GAME, GAMES} else _BOUNDS[:1]:
            for integer_scores in (True, False) if (depth, width) <= (2, 1) else (True,):
                budget = Budget(steps)
                try:
                    outcome = bounded.check(self.claim, depth, width, budget, integer_scores)
                except OutOfReach:
                    return
                finally:
                    self.solver_steps += steps - budget.steps
                if outcome.arguments is not None and self.replay.refutes(self.claim, outcome.arguments):
                    yield self.found(outcome.arguments)
                    return
                steps = budget.steps
                if steps <= 0 or not outcome.bound:
                    return
                yield Finding(outcome.bound)

    def within(self, depth: int, width: int, steps: int) -> Finding:
        """`searched` is empty if the solver did not cover the bound."""
        if self.is_program:
            return self._run_all(*exhaustive.cases(self.claim, depth, width))
        outcome = bounded.check(self.claim, depth, width, Budget(steps))
        if outcome.arguments is not None and self.replay.refutes(self.claim, outcome.arguments):
            return self.found(outcome.arguments)
        return Finding(outcome.bound or "")

    def _run_all(self, bound: str, cases: Iterator[Sequence[object]]) -> Finding:
        is_met = False
        for arguments in cases:
            try:
                outcome = self.replay.outcome(self.claim, arguments)
            except Unfinished:
                at = written(self._plain(named(self.claim, arguments)))
                raise OutOfReach(f"it takes too long {at}; `effort=` allows more") from None
            except Undetermined:
                raise OutOfReach("it has a quantifier") from None
            if isinstance(outcome, Failure):
                return self.found(arguments)
            if self.replay.calls > _CALLS_WITHIN_A_BOUND * self.claim.options.effort:
                raise OutOfReach("running every case takes too many calls; try a smaller bound")
            is_met |= outcome
        if not is_met:
            raise OutOfReach(f"no arguments meet its hypotheses, among those with {bound}")
        return Finding(bound)

    # Reporting

    def found(self, arguments: Sequence[object]) -> Finding:
        smallest = self._shrink(list(arguments))
        values, failure = named(self.claim, smallest), self.replay.outcome(self.claim, smallest)
        assert isinstance(failure, Failure)  # Narrows the type.
        sides = {name: value for name, value in failure.values.items() if (name, value) not in values.items()}
        lines, place, unequal = [], None, []
        if failure.clause or not failure.place:
            blamed = Sides(self.replay, failure.clause or self.claim, {**values, **failure.values})
            sides, unequal = sides | blamed.found, blamed.unequal
        if failure.place:
            module, node = failure.place
            place = module.path, getattr(node, "lineno", 1)
            lines += [f"{module.path}:{place[1]}: {failure.problem}", module.point(node)]
        nodes = (node for each in reached(self.claim) for node in each.body.value.walk("executed"))
        if any(isinstance(node, Arranged) and node.type.holds("str", "Enum", "None") for node in nodes):
            lines.append("it goes through a set, whose order may differ from one run of Python to the next")
        notation = self._notations(values, sides)
        lines += self._confusions(unequal, notation)
        return Finding(
            "",
            self._plain(values),
            {
                text: value
                for text, value in self._plain(sides).items()
                if not (isinstance(value, Source) and text == value)
            },
            notation,
            message="\n".join(lines) or None,
            place=place,
            raises=failure.raises,
        )

    def _confusions(self, unequal: list[tuple[object, object]], notation: dict[str, str]) -> list[str]:
        """Where the claim is false only of trees or of scores, and its author probably meant values."""
        lines, theories = [], set(theories_of(self.claim))
        for pair in unequal:
            g, h = self._plain(dict(zip("gh", pair, strict=True))).values()
            if isinstance(g, Game) and isinstance(h, Game) and (theory := self._notation([g, h])) in _ORDERS:
                with suppress(RecursionError):
                    if (order := Cache()(_ORDERS[theory]))(g, h) and order(h, g):
                        lines = [_TREES_DIFFER.format(theory)]
        has_no_scores = theories & {"normal", "misere"} and not theories & {"scoring", "tempered"}
        calls_number = "provenplay_spec.games.number" in map(repr, reached(self.claim))
        if has_no_scores and calls_number and "scoring" in notation.values():
            lines.append(_NUMBER_IS_A_SCORE)
        return lines

    def _notations(self, values: dict[str, object], sides: dict[str, object]) -> dict[str, str]:
        """A set has one only if it is a set of games."""
        usual = self._notation([*values.values(), *sides.values()])
        notation = dict.fromkeys([*values, *sides], usual)
        if usual == "scoring" and "scoring" not in theories_of(self.claim):  # A bridge between two theories.
            notation = {name: self._notation([value]) for name, value in (values | sides).items()}
        notation |= {
            each.name: THEORY_OF_CLASS[repr(test)]
            for each, test in self._parameters()
            if test and repr(test) in THEORY_OF_CLASS and _installed(test)(values[each.name])
        }
        types = {each.name: each.type for each in self.claim.parameters}
        for name, value in (sides | values).items():
            if isinstance(value, set | frozenset) and not self._are_games(value, types.get(name)):
                del notation[name]
        return notation

    def _plain(self, values: dict[str, object]) -> dict[str, object]:
        return plain(values, self.claim.module)

    def _are_games(self, members: set[object] | frozenset[object], kind: Type | None) -> bool:
        if kind or not members:
            return kind == GAMES if kind else not self.is_program
        return all(isinstance(each, Game) for each in members)

    def _shrink(self, arguments: list[object]) -> list[object]:
        limit, shrunk = self.replay.calls + 300_000, True
        while shrunk:
            shrunk = False
            for index, value in enumerate(arguments):
                for candidate in simpler(value, self.claim.parameters[index].type):
                    if self.replay.calls > limit:
                        return arguments
                    if self.replay.refutes(
                        self.claim, [*arguments[:index], candidate, *arguments[index + 1 :]]
                    ):
                        arguments[index], shrunk = candidate, True
                        break
        return arguments

    def _notation(self, values: list[object]) -> str:
        """The theory in which to print games that no class annotation speaks for."""
        members = [
            game for value in values for game in (value if isinstance(value, frozenset | set) else [value])
        ]
        games = [game for game in members if isinstance(game, Game)]
        theories, cached = theories_of(self.claim), Cache()
        if "tempered" in theories and all(map(cached(tempered.well_tempered), games)):
            return "tempered"
        if "scoring" not in theories and all(map(cached(normal.partizan), games)):
            return "misere" if "misere" in theories else "normal"
        return "scoring"


def _installed(test: Definition) -> Callable[[object], bool]:
    """The class as the notation knows it. The claim may have been read beside an edited copy of the spec."""
    found: Callable[[object], bool] = getattr(import_module(test.module.name), test.name)
    return Cache()(found)
