"""Values to try a claim on: all the small ones in order of size, seeded random ones, and simpler ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import Any

from provenplay_spec import Game

from .._trusted.language import BOOL, GAME, GAMES, INT, SCORE, Type

_LARGEST_INTEGER = 100
_LARGEST_SCORE = 6
_RANDOM_DAY = 3


@dataclass(frozen=True)
class Function:
    """A sample function, with the text that it prints as."""

    text: str
    run: Callable[..., object] = field(compare=False)

    def __call__(self, *arguments: object) -> object:
        return self.run(*arguments)


class Pool:
    """The values of one type that pass a test. Games are built from smaller games that passed it."""

    def __init__(self, kind: Type, test: Callable[[Any], bool], atoms: Sequence[int]) -> None:
        self.kind, self.test, self.atoms = kind, test, atoms
        self._sized: dict[int, list[Any]] = {}
        self._drawn: list[tuple[Game, int]] = []

    def of_size(self, size: int) -> list[Any]:
        """A game's size is its number of moves, and a number's is about its absolute value."""
        if self.kind == GAMES:
            return [frozenset(games) for games in self._sets(size)]
        return self._members(size)

    def _members(self, size: int) -> list[Any]:
        if size not in self._sized:
            self._sized[size] = [value for value in self._candidates(size) if self.test(value)]
        return self._sized[size]

    def _candidates(self, size: int) -> Iterator[object]:
        if self.kind in (GAME, GAMES):
            for split in range(size, -1, -1):
                for left, right in product(self._sets(split), self._sets(size - split)):
                    for atoms in product([0] if left else self.atoms, [0] if right else self.atoms):
                        yield Game(left, right, *atoms)
        elif self.kind == BOOL:
            yield from [False, True] if size == 0 else []
        elif self.kind.parts:
            yield from _functions(self.kind) if size == 0 else []
        elif size <= (_LARGEST_INTEGER if self.kind == INT else _LARGEST_SCORE):
            yield from dict.fromkeys([size, -size])
            yield from [Fraction(1, size), Fraction(-1, size)] if self.kind == SCORE and size > 1 else []

    def _sets(self, moves: int, after: tuple[int, int] = (0, -1)) -> Iterator[tuple[Game, ...]]:
        """Each set of options that has this many moves in all, once."""
        if moves == 0:
            yield ()
        for size in range(after[0], moves):
            for index, game in enumerate(self._members(size)):
                if (size, index) > after:
                    yield from ((game, *rest) for rest in self._sets(moves - size - 1, (size, index)))

    def draw(self, random: Random) -> object:
        if self.kind != GAME:
            largest = 3 if self.kind == GAMES else random.choice([3, 20])
            return random.choice(self.of_size(random.randint(0, largest)) or self.of_size(0) or [None])
        day = random.randint(0, _RANDOM_DAY)
        older = [entry for entry in random.sample(self._drawn, min(20, len(self._drawn))) if entry[1] < day]
        for _ in range(20):
            left, right = (
                random.sample(older, min(len(older), random.choice([0, 1, 1, 2, 3]))) for _ in "LR"
            )
            score, other = (random.choice(self.atoms) * random.randint(1, 4) for _ in "LR")
            game = Game(
                [each for each, _ in left], [each for each, _ in right], score, random.choice([score, other])
            )
            if self.test(game):
                self._drawn.append((game, max((born + 1 for _, born in left + right), default=0)))
                return game
        return None


def _functions(kind: Type) -> list[Function]:
    *parameters, result = kind.parts
    names = [f"x{index}" for index in range(len(parameters))]
    zero, one = Game(), Game([Game()])
    constants: dict[Type, list[object]] = {BOOL: [True, False], INT: [0, 1], SCORE: [0, 1], GAME: [zero, one]}
    bodies: dict[str, Callable[..., object]] = {repr(c): _always(c) for c in constants.get(result, [])}
    if all(each == result or (each, result) == (INT, SCORE) for each in parameters):
        bodies[names[0]] = lambda first, *_: first
        if result in (INT, SCORE):
            bodies[f"-{names[0]}"] = lambda first, *_: -first
            bodies[" + ".join(names)] = lambda *values: sum(values)
    if parameters == [GAME] and result == BOOL:
        bodies["not x0.left"] = lambda game: not game.left
    return [Function(f"lambda {', '.join(names)}: {text}", run) for text, run in bodies.items()]


def _always(value: object) -> Callable[..., object]:
    return lambda *_: value


def of_total_size(pools: Sequence[Pool], total: int) -> Iterator[tuple[object, ...]]:
    """Each choice of one value from each pool whose sizes add up to `total`."""
    if not pools:
        yield from [()] if total == 0 else []
        return
    for size in range(total + 1) if pools[1:] else [total]:
        if values := pools[0].of_size(size):
            yield from ((value, *rest) for rest in of_total_size(pools[1:], total - size) for value in values)


@cache
def _without_scores(g: Game) -> Game:
    return Game(map(_without_scores, g.left), map(_without_scores, g.right))


def simpler(value: object) -> Iterator[object]:
    """Values that are one step simpler. Following them always comes to an end."""
    if isinstance(value, Game):
        yield from [Game()] if value != Game() else []
        yield from sorted(value.left | value.right, key=repr)
        yield from {_without_scores(value)} - {value}
        for name, part in vars(value).items():
            yield from (replace(value, **{name: other}) for other in simpler(part))  # type: ignore[arg-type]
    elif isinstance(value, frozenset):
        for member in sorted(value, key=repr):
            yield value - {member}
            yield from (value - {member} | {other} for other in simpler(member))
    elif isinstance(value, int | Fraction) and not isinstance(value, bool) and value:
        whole = int(value)
        nearer = [0, int(Fraction(whole, 2)), whole - (whole > 0) + (whole < 0), whole]
        yield from (each for each in dict.fromkeys(nearer) if each != value)
