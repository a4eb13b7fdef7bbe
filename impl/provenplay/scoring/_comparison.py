"""Order, equality and inverses in a chosen universe."""

from .._core.arena import Arena
from .._core.errors import InputError
from .._core.theories import Score
from .._core.verdict import Verdict, relation
from . import _inverses, _order, _universes, _witnesses
from ._games import Form, Value
from ._universes import DECIDED, GUARANTEED, Universe

_SEARCHED = "each witness that can be built from the followers of G and H"


def _member(g: Form | Value | Score, universe: Universe) -> Form:
    form = Form.of(g)
    form._ask(lambda arena, g: _universes.require(arena, universe, g))
    return form


def _simplest(g: Form | Value | Score, universe: Universe) -> Form:
    """An equal game that is quick to work with. One outside the universe is refused."""
    return Value.of(g).form if universe is GUARANTEED else _member(g, universe)


def compare(g: Form | Value | Score, h: Form | Value | Score, universe: str = "guaranteed") -> Verdict[Form]:
    """How G compares with H in a universe that holds both. Each witness lies there, and has been played out.

    `guaranteed`, `ettinger` and `milnor` are decided. In `stewart` and `scoring`, identical forms are
    equal, two witnesses give `||`, and anything else is `unknown`.

    >>> from provenplay.scoring import parse
    >>> [compare(parse("<0|0>"), 0, universe).relation for universe in ("guaranteed", "milnor")]
    ['||', '=']
    """
    among = _universes.named(universe)
    first, second = _member(g, among), _member(h, among)
    if first == second:
        return Verdict("=")

    def witness(arena: Arena, worse: int, better: int, *simplest: int) -> Form | None:
        x = _witnesses.witness(arena, among, *simplest)
        if x is None:
            return None
        _witnesses.play_out(arena, among, worse, better, x)
        return Form._wrap(arena, x)

    simplest = _simplest(g, among), _simplest(h, among)
    not_ge, not_le = first._ask(witness, second, *simplest), second._ask(witness, first, *simplest[::-1])
    if among not in DECIDED and (not_ge is None or not_le is None):
        return Verdict("unknown", not_ge, not_le, _SEARCHED)
    return Verdict(relation(not_ge is None, not_le is None), not_ge, not_le)


def equal(g: Form | Value | Score, h: Form | Value | Score, universe: str = "guaranteed") -> bool | None:
    """Whether G = H in the universe, or None if that is not known. It builds no witness."""
    among = _universes.named(universe)

    def test(arena: Arena, g: int, h: int) -> bool | None:
        if g == h or among is GUARANTEED:
            return g == h
        if not (_order.ge(arena, among, g, h) and _order.ge(arena, among, h, g)):
            return False
        return True if among in DECIDED else None

    return _simplest(g, among)._ask(test, _simplest(h, among))


def invertible(g: Form | Value | Score, universe: str = "guaranteed") -> bool:
    """Whether some game of `guaranteed`, `ettinger` or `milnor` adds to G to make 0 (scoring-invertibility).

    >>> from provenplay.scoring import parse
    >>> invertible(parse("<1|-1>")), invertible(parse("<-1|1>"))
    (True, False)
    """
    among = _universes.named(universe)
    if among not in DECIDED:
        raise InputError(f"invertibility is not decided in the universe {among.name}")
    return _simplest(g, among)._ask(lambda arena, g: _inverses.invertible(arena, among, g))
