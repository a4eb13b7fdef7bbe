"""A cached copy of a function takes and gives what the function does."""

import pytest

from provenplay_spec.running import Cache


def count_down(n, step=1, *, last=0):
    if n <= last:
        return [n]
    found = count_down(n - step, step=step, last=last)
    found.append(n)
    return found


def total(xs):
    return xs[0] + total(xs[1:]) if xs else 0


def test_defaults_and_keywords_work_and_a_result_may_be_changed():
    cached = Cache()(count_down)
    for n in (3, 2, 3, 1):
        assert cached(n) == count_down(n)
        assert cached(n, step=2, last=-3) == count_down(n, step=2, last=-3)


def test_a_list_may_be_an_argument():
    assert Cache()(total)([1, 2, 3]) == 6


def test_a_type_error_of_the_function_is_its_own():
    with pytest.raises(TypeError, match="concatenate"):
        Cache()(total)(("a",))
