"""The forms and values of well-tempered play, by birthday."""

from collections.abc import Iterable, Iterator

from .._core.census import census
from .._core.theories import Score
from ._games import Form, Value


def forms(day: int, scores: Iterable[Score] = (0, 1)) -> Iterator[Form]:
    """Every form with these scores that is born by the day, smallest first.

    >>> print(*forms(1, [0]), sum(1 for _ in forms(1)))
    0 * 11
    """
    return census(_form, day, _integers(scores), le=lambda g, h: g.parity != h.parity)


def _integers(scores: Iterable[Score]) -> list[int]:
    return [Form.of(score).left_outcome for score in scores]


def _form(left: list[Form], right: list[Form], left_atom: Score, right_atom: Score) -> Form | None:
    return Form(left, right, left_atom, right_atom)


def representatives(day: int, scores: Iterable[Score] = (0, 1)) -> Iterator[Form]:
    """An earliest form of each value that has a form with these scores born by the day."""
    earliest: dict[Value, Form] = {}

    def build(left: list[Form], right: list[Form], left_atom: Score, right_atom: Score) -> Form:
        form = Form(left, right, left_atom, right_atom)
        return earliest.setdefault(form.value, form)

    return census(build, day, _integers(scores), le=lambda g, h: g.parity != h.parity or g.value <= h.value)


def values(day: int, scores: Iterable[Score] = (0, 1)) -> Iterator[Value]:
    """Every value that has a form with these scores born by the day, smallest first."""
    return map(Value.of, representatives(day, scores))
