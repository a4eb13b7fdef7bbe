"""Strategies for misère play. Each draws forms born by day `depth`, with up to `width` options a side."""

from collections.abc import Callable

from hypothesis import strategies as st

from .._core.theories import LEFT, RIGHT, Player, require_player
from ..misere import Form
from ._trees import require_size, trees

__all__ = ["dead_ending", "dead_ends", "dicots", "forms", "impartial", "weighted"]

_zero = st.builds(Form)


def forms(depth: int = 3, width: int = 2) -> st.SearchStrategy[Form]:
    """Any form."""
    return trees(_zero, Form, depth=depth, width=width)


def dicots(depth: int = 3, width: int = 2) -> st.SearchStrategy[Form]:
    """At every follower, both players can move or neither can."""
    return trees(_zero, Form, depth=depth, width=width, dicot=True)


def impartial(depth: int = 4, width: int = 3) -> st.SearchStrategy[Form]:
    """At every follower, both players have the same moves."""
    return _one_list_of_options(lambda options: Form(options, options), depth, width)


def dead_ends(player: Player, depth: int = 3, width: int = 2) -> st.SearchStrategy[Form]:
    """The player has no move, now or at any follower."""
    require_player(player)
    return _one_list_of_options(
        lambda options: Form([], options) if player == LEFT else Form(options, []), depth, width
    )


def _one_list_of_options(
    node: Callable[[list[Form]], Form], depth: int, width: int
) -> st.SearchStrategy[Form]:
    require_size(depth, width)
    if depth == 0:
        return _zero
    return st.lists(_one_list_of_options(node, depth - 1, width), max_size=width).map(node)


def dead_ending(depth: int = 3, width: int = 2) -> st.SearchStrategy[Form]:
    """A player who cannot move at some follower can never move again."""
    require_size(depth, width)
    if depth == 0:
        return _zero
    ends = dead_ends(LEFT, depth, width) | dead_ends(RIGHT, depth, width)
    side = st.lists(dead_ending(depth - 1, width), min_size=1, max_size=width)
    return st.integers(0, depth).flatmap(lambda choice: st.builds(Form, side, side) if choice else ends)


def weighted(depth: int = 3, width: int = 2) -> st.SearchStrategy[Form]:
    """Forms that have a weight: the largest universe with the quotient Q_Z."""
    require_size(depth, width)
    return st.integers(-depth, depth).flatmap(lambda weight: _of_weight(weight, depth, width))


@st.composite
def _of_weight(draw: st.DrawFn, weight: int, depth: int, width: int) -> Form:
    """Renault's four conditions, read as instructions. A form born by day d has a weight from −d to d."""

    def side(sign: int) -> list[Form]:
        """Left's options for the sign 1, and their conjugate, Right's, for −1."""
        n, reach = sign * weight, depth - 1
        best = range(max(n - 1, -reach), n if n > 0 else 0)
        if not best or (n <= 0 and not draw(st.booleans())):
            return []
        least = draw(st.sampled_from(best))
        weights = [least, *draw(st.lists(st.integers(least, reach), max_size=width - 1))]
        return [draw(_of_weight(sign * m, reach, width)) for m in weights]

    return Form(side(1), side(-1))
