"""Obligations on scoring forms: the laws of sums, which all theories share, and those of LNS."""

import operator
from collections.abc import Iterator

import provenplay_spec as games
from provenplay import LEFT, RIGHT, Player
from provenplay._contracts.rebinding import rebound
from provenplay._core.arena import Arena
from provenplay.scoring import _universes, _witnesses
from provenplay_spec import scoring as spec

from .claims import Law, Obligation, agreement, cases
from .shapes import NUMBER, SCORE, full, node
from .trees import Scoring, in_spec

END, SWITCH = node([], []), full(1, 1)
LEFT_ONLY, RIGHT_ONLY = node([NUMBER], []), node([], [NUMBER])
FORCED = node([RIGHT_ONLY], [LEFT_ONLY])
"""After either move, only the opponent can reply."""
RUNS = node([LEFT_ONLY], [RIGHT_ONLY])
"""After either move, only the same player can move again, so passes matter."""
THREAT = node([], [SWITCH])
"""An atom with more than one score behind it, so stable and guaranteed differ."""

_GAMES = cases("g", END, LEFT_ONLY, RIGHT_ONLY, THREAT, FORCED, RUNS, full(2, 1))
_PLAYED = [*_GAMES, *cases("g", node([RUNS, NUMBER], [RUNS, NUMBER]), full(2, 2))]
_PAIRS = cases("g h", [LEFT_ONLY, RIGHT_ONLY], [END, FORCED], [full(1, 2), LEFT_ONLY], [SWITCH, RUNS])
_LEVELS = cases(
    "g level", *([shape, SCORE] for shape in (END, SWITCH, THREAT, FORCED, RUNS, full(2, 1), full(1, 2)))
)


def _monoid() -> Iterator[Obligation]:
    """Johnson's Lemma 3.1, as the spec states it. Each variant gives one operation a wrong meaning."""
    meanings = {"add": operator.add, "neg": operator.neg, "ZERO": 0}
    triples = cases("g h k", [LEFT_ONLY, RIGHT_ONLY, END], [SWITCH, LEFT_ONLY, SWITCH])
    for name, law, mistake, shapes in (
        ("commutative", games.commutative_law, {"add": operator.sub}, _PAIRS),
        ("associative", games.associative_law, {"add": operator.sub}, triples),
        ("negated-sum", games.negated_sum_law, {"neg": lambda g: 1 - g}, _PAIRS),
        ("double-negation", games.double_negation_law, {"neg": lambda g: g + 1}, _GAMES),
        ("identity", games.identity_law, {"ZERO": 1}, _GAMES),
    ):
        laws = rebound(law, meanings), rebound(law, meanings | mistake)
        yield Obligation(f"johnson-3.1-{name}", Scoring, *laws, shapes)


def _no_worse(g: Scoring, level: int, x: Scoring, player: Player) -> bool:
    """The player does as well in G + X as in level + X, whoever starts."""
    first, second = (g + x, x + level) if player == LEFT else (x + level, g + x)
    return all([first.left_score >= second.left_score, first.right_score >= second.right_score])


def _protected(g: Scoring, level: int, player: Player) -> bool:
    return g.left_protected(level) if player == LEFT else g.right_protected(level)


def _witness(g: Scoring, level: int, player: Player) -> Scoring:
    """The library's game that shows G to be worse for the player than the number."""

    def build(arena: Arena, g: int, number: int) -> int:
        worse, better = (g, number) if player == LEFT else (number, g)
        x = _witnesses.witness(arena, _universes.GUARANTEED, worse, better)
        return number if x is None else x

    return Scoring._make(build, g, Scoring.of(level))


def _theorem_4(name: str, player: Player) -> Iterator[Obligation]:
    """A guaranteed game is as good as a number exactly when it is protected at that number."""
    yield Obligation(
        f"lns-4-{name}-protected-is-no-worse",
        Scoring,
        lambda g, level, x: _no_worse(g, level, x, player),
        lambda g, level, x: _no_worse(g, level + (1 if player == LEFT else -1), x, player),
        cases(
            "g level x",
            [END, SCORE, FORCED],
            [FORCED, SCORE, RUNS],
            [full(2, 1), SCORE, LEFT_ONLY],
            [full(2, 1), SCORE, full(2, 1)],
            [full(2, 2), SCORE, FORCED],
        ),
        lambda g, level, x: (
            g.lies_in("guaranteed") and x.lies_in("guaranteed") and _protected(g, level, player)
        ),
    )

    def worse_at_the_witness(g: Scoring, level: int) -> bool:
        x = _witness(g, level, player)
        return x.lies_in("guaranteed") and not _no_worse(g, level, x, player)

    yield Obligation(
        f"lns-4-{name}-unprotected-is-worse",
        Scoring,
        worse_at_the_witness,
        lambda g, level: not _no_worse(g, level, Scoring.of(0), player),
        _LEVELS,
        lambda g, level: g.lies_in("guaranteed") and not _protected(g, level, player),
    )


def _agreements() -> Iterator[Obligation]:
    def agrees(name: str, *rest: object) -> Obligation:
        return agreement(f"scoring-spec-{name}", Scoring, *rest)  # type: ignore[arg-type]

    yield agrees("sum", operator.add, games.add, games.subtract, _PAIRS)
    yield agrees("conjugate", operator.neg, games.neg, lambda g: g, _GAMES)
    yield agrees("left-score", lambda g: g.left_score, games.left_score, spec.left_pass_score, _PLAYED)
    yield agrees("right-score", lambda g: g.right_score, games.right_score, spec.right_pass_score, _PLAYED)
    yield agrees(
        "left-pass-score", lambda g: g.left_pass_score, spec.left_pass_score, games.left_score, _PLAYED
    )
    yield agrees(
        "right-pass-score", lambda g: g.right_pass_score, spec.right_pass_score, games.right_score, _PLAYED
    )
    yield agrees("left-protected", Scoring.left_protected, spec.left_protected, spec.left_safe, _LEVELS)
    yield agrees("right-protected", Scoring.right_protected, spec.right_protected, spec.right_safe, _LEVELS)
    yield agrees("guaranteed", lambda g: g.lies_in("guaranteed"), spec.guaranteed, spec.stable, _GAMES)
    yield agrees("stable", lambda g: g.lies_in("stable"), spec.stable, spec.stewart, _GAMES)
    with_offer = in_spec(spec.score_with_offer)

    def offers(swapped: bool) -> Law:
        return lambda g: all(
            g.lawyers_offer(player).with_pass == with_offer(g, player != swapped) for player in (LEFT, RIGHT)
        )

    yield Obligation("scoring-spec-lawyers-offer", Scoring, offers(False), offers(True), _GAMES)


OBLIGATIONS = [*_monoid(), *_theorem_4("left", LEFT), *_theorem_4("right", RIGHT), *_agreements()]
