"""`@requires` and `@ensures` at run time. The docs' example sets the real switch, in a process of its own."""

from functools import cache

import pytest

from provenplay_proofs import decreases, ensures, forall, requires, theorem
from provenplay_spec import core
from provenplay_spec.running import Cache


@pytest.fixture(autouse=True)
def switched_on(monkeypatch):
    monkeypatch.setattr(core, "_CONTRACTS", True)


def test_when_off_the_function_is_its_own(monkeypatch):
    monkeypatch.setattr(core, "_CONTRACTS", False)
    assert requires(lambda: False)(ensures(lambda: False)(len)) is len


def test_a_violation_names_the_function_the_condition_and_the_values():
    @requires(lambda b, a: a >= 0 and b > 0)
    @ensures(lambda result, a: result < a)
    def divide(a, /, *, b=2):
        return a // b

    assert divide(7) == 3 and divide(7, b=7) == 1
    with pytest.raises(AssertionError) as caught:
        divide(7, b=0)
    assert str(caught.value).endswith(
        "divide is called against its @requires\n  expected: a >= 0 and b > 0\n  a = 7\n  b = 0"
    )
    with pytest.raises(AssertionError) as caught:
        divide(0)
    assert str(caught.value).endswith(
        "divide breaks its @ensures\n  expected: result < a\n  a = 0\n  b = 2\n  result = 0"
    )


def test_a_named_condition_has_its_own_parameters():
    def ordered(high, *, low):
        return low <= high

    width = requires(ordered)(lambda low, high: high - low)
    assert width(1, 3) == 2
    with pytest.raises(AssertionError, match=r"ordered\(high, low\)"):
        width(high=1, low=3)


def test_a_condition_without_source_is_named_by_its_place():
    with pytest.raises(AssertionError, match="the condition at <string>:1"):
        requires(eval("lambda n: n > 0"))(lambda n: n)(0)


@pytest.mark.parametrize("other", [cache, theorem, decreases(lambda n: n)])
@pytest.mark.parametrize("place", range(5))
def test_conditions_run_in_the_order_written_wherever_another_decorator_stands(other, place):
    log = []

    def note(name):
        return lambda: log.append(name) or True

    stack = [ensures(note("c")), requires(note("a")), ensures(note("d")), requires(note("b"))]
    stack.insert(place, other)
    function = note("body")
    for decorator in reversed(stack):
        function = decorator(function)
    assert function() and log == ["a", "b", "body", "c", "d"]
    assert other is not cache or (function() and function.cache_info().hits == 1)


def test_a_further_condition_leaves_the_first_function_as_it_was():
    natural = requires(lambda n: n >= 0)(lambda n: n)
    positive = requires(lambda n: n > 0)(natural)
    assert natural(0) == 0
    with pytest.raises(AssertionError):
        positive(0)


def test_recursive_calls_are_checked():
    @requires(lambda n: n >= 0)
    def half(n):
        return 0 if n == 0 else 1 + half(n - 2)

    assert half(6) == 3
    with pytest.raises(AssertionError, match="n = -1"):
        half(5)


def test_a_condition_may_call_its_own_function():
    @ensures(lambda result, a, b: result == minus(b, a))
    def minus(a, b):
        return a - b

    assert minus(1, 1) == 0
    with pytest.raises(AssertionError):
        minus(1, 2)


def test_ensures_sees_the_parameters_as_they_were_on_entry():
    @ensures(lambda rows, seen, n: (rows, seen, n) == ({"a": [[1]]}, ({1},), 1))
    def spoil(rows, seen, n):
        rows["a"][0].append(2)
        seen[0].clear()
        n += 1
        return n

    assert spoil({"a": [[1]]}, ({1},), 1) == 2


def test_a_quantifier_counts_only_when_a_sample_settles_it():
    @requires(lambda low: forall(lambda n: n * n >= low, int))
    @requires(lambda low: low != -5)
    def same(low):
        return low

    assert same(0) == 0
    for wrong in (1, -5):
        with pytest.raises(AssertionError):
            same(wrong)


@pytest.mark.parametrize(
    "marker, condition, function, message",
    [
        (requires, lambda result: True, lambda n: n, "names `result`, but it may name only: n$"),
        (ensures, lambda m: True, lambda n: n, "names `m`, but it may name only: n, result$"),
        (ensures, lambda result: True, lambda result: result, "rename the parameter"),
    ],
)
def test_a_wrong_name_is_refused_where_the_function_is_defined(marker, condition, function, message):
    with pytest.raises(TypeError, match=message):
        marker(condition)(function)


def test_the_specs_cache_runs_a_function_that_has_conditions():
    assert Cache()(ensures(lambda result: result > 0)(lambda n: n + 1))(1) == 2
