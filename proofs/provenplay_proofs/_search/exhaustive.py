"""List every value within a bound, for a claim that the solver cannot unroll."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations, product
from math import comb, perm, prod

from provenplay_spec import Game

from .._trusted.kernel.objects import class_of
from .._trusted.language import BOOL, CHARACTER, GAME, GAMES, INT, SCORE, SEQUENCES, SETS, Definition, Type
from .classes import literals, reads_scores
from .samples import alphabet, made
from .trees import OutOfReach

_LARGEST_INTEGERS = (12, 8, 5, 3, 2, 1)
_MOST_CHARACTERS = 5
_USUAL_CASES, _MOST_CASES = 20_000, 200_000


class _TooMany(Exception):
    pass


@dataclass(frozen=True)
class _Bound:
    depth: int
    width: int
    largest: int
    characters: str
    scores: tuple[int, ...]
    most: int

    def values(self, kind: Type, depth: int) -> Sequence[object]:
        """A recursive record may have `depth` more levels beneath it."""
        if kind in (INT, SCORE) or kind.kind == "TypeVar":
            return sorted(range(-self.largest, self.largest + 1), key=abs)
        if kind in (BOOL, CHARACTER):
            return [False, True] if kind == BOOL else self.characters
        if kind == GAME:
            return self._games(self.depth)
        if kind.name == "Callable":
            raise OutOfReach("it has a function parameter")
        if kind.name in (*SEQUENCES, *SETS, "dict"):
            return [made(kind, each) for each in self._collections(kind, depth)]
        if kind.name == "union":
            return [value for part in kind.parts for value in self.values(part, depth)]
        if kind.declared and kind.kind == "Enum":
            return list(class_of(kind.declared))
        if kind.declared and kind.declared.is_recursive and (depth := depth - 1) < 0:
            return []
        return [made(kind, each) for each in self.choices([self.values(f, depth) for f in kind.cases[0]])]

    def choices(self, lists: Sequence[Sequence[object]]) -> Iterator[tuple[object, ...]]:
        self._require(prod(map(len, lists)))
        return product(*lists)

    def _collections(self, kind: Type, depth: int) -> Iterator[Sequence[object]]:
        members, *held = (self.values(part, depth) for part in kind.parts)
        if kind.name in SETS:
            yield from self._subsets(members)
            return
        for length in range(self.width + 1):
            if not held:
                yield from self.choices([members] * length)
                continue
            self._require(perm(len(members), length) * len(held[0]) ** length)
            for keys, values in product(permutations(members, length), self.choices(held * length)):
                yield list(zip(keys, values, strict=True))

    def _subsets(self, members: Sequence[object]) -> list[tuple[object, ...]]:
        self._require(sum(comb(len(members), size) for size in range(self.width + 1)))
        return [each for size in range(self.width + 1) for each in combinations(members, size)]

    def _games(self, depth: int) -> Sequence[object]:
        options = self._subsets(self._games(depth - 1)) if depth else [()]
        sides = [(each, score) for each in options for score in ((0,) if each else self.scores)]
        self._require(len(sides) ** 2)
        return [Game(a, b, left, right) for (a, left), (b, right) in product(sides, sides)]  # type: ignore[arg-type]

    def _require(self, count: int) -> None:
        if count > self.most:
            raise _TooMany

    def wording(self, claim: Definition) -> str:
        types = {each for parameter in claim.parameters for each in (parameter.type, *parameter.type.inner())}
        kinds = {each.kind for each in types - {GAMES}}
        span = f"from -{self.largest} to {self.largest}"
        limits = {
            f"depth {self.depth}, width {self.width}": GAME in types,
            f"the games' scores among {', '.join(map(str, self.scores))}": GAME in types
            and reads_scores(claim),
            f"records nested {self.depth} deep": any(t.declared and t.declared.is_recursive for t in types),
            f"lengths up to {self.width}": kinds.intersection([*SEQUENCES, *SETS, "dict"]),
            f"integers {span}": kinds & {"int", "TypeVar"},
            f"integer scores {span}": SCORE in types,
            f"the characters in {self.characters!r}": CHARACTER in types,
            "`int` for each type variable": "TypeVar" in kinds,
            "one order of each set": claim.varies,
        }
        return ", ".join(text for text, applies in limits.items() if applies) or "all values"


def cases(claim: Definition, depth: int, width: int) -> tuple[str, Iterator[tuple[object, ...]]]:
    """The bound in words, and all the arguments within it. It takes as many integers as it can afford."""
    characters = "".join(alphabet(literals(claim))[:_MOST_CHARACTERS])
    widest = _Bound(depth, width, 0, characters, (0,), 0)
    for scores, largest in product([(-1, 0, 1), (0,)] if reads_scores(claim) else [(0,)], _LARGEST_INTEGERS):
        most = (_USUAL_CASES if largest > 2 else _MOST_CASES) * claim.options.effort
        bound = replace(widest, largest=largest, scores=scores, most=most)
        try:
            found = bound.choices([bound.values(each.type, depth) for each in claim.parameters])
        except _TooMany:
            continue
        return bound.wording(claim), found
    raise OutOfReach(f"this bound holds more than {most:,} cases; try a smaller one")
