"""Python's built-in operations, defined in the subset from a few that the kernel knows.

The reader turns `xs + ys` into `concatenated(xs, ys)`, and so on. It is trusted that each function here
returns what CPython's operation does, and that its `@requires` rules out the operands at which that one
raises or gives a float. Each `@ensures` is proved like anyone's, at each type where it is used.

This file is read, and imported only by tests. An index in it is never negative.
"""

# Some of these are used only at types that have an order or arithmetic, which the reader checks.
# mypy: disable-error-code="operator, return-value, type-var, no-any-return"
# ruff: noqa: RUF005

from typing import TypeVar

from provenplay_spec.core import decreases, ensures, implies, requires

T = TypeVar("T")
V = TypeVar("V")

# Sequences. A comprehension says what stands at each index of the result, and the `@ensures` says where
# each item of an operand has gone, so that the solver can reason in both directions.


@ensures(lambda result, xs, ys: all(result[len(xs) + i] == ys[i] for i in range(len(ys))))
def concatenated(xs: list[T], ys: list[T]) -> list[T]:
    return [xs[i] if i < len(xs) else ys[i - len(xs)] for i in range(len(xs) + len(ys))]


def clamped(index: int, length: int) -> int:
    return max(index + length, 0) if index < 0 else min(index, length)


def offset(start: int, length: int) -> int:
    """Where a slice starts. Past the end it is empty anyway, so a written start stays as it is."""
    return max(start + length, 0) if start < 0 else start


@ensures(
    lambda result, xs, start, stop: all(
        result[i - offset(start, len(xs))] == xs[i]
        for i in range(offset(start, len(xs)), clamped(stop, len(xs)))
    )
)
def sliced(xs: list[T], start: int, stop: int) -> list[T]:
    first = offset(start, len(xs))
    return [xs[first + i] for i in range(clamped(stop, len(xs)) - first)]


@ensures(lambda result, xs: all(result[len(xs) - 1 - i] == xs[i] for i in range(len(xs))))
def backwards(xs: list[T]) -> list[T]:
    return [xs[len(xs) - 1 - i] for i in range(len(xs))]


@requires(lambda step: step != 0)
def steps(start: int, stop: int, step: int) -> int:
    """The length of a range."""
    return max(0, (stop - start + step - 1) // step if step > 0 else (start - stop - step - 1) // -step)


def slice_end(index: int | None, length: int, step: int, is_start: bool) -> int:
    if index is None:
        return (0 if is_start else length) if step > 0 else (length - 1 if is_start else -1)
    if step > 0:
        return clamped(index, length)
    return max(index + length, -1) if index < 0 else min(index, length - 1)


def stepped(xs: list[T], start: int | None, stop: int | None, step: int) -> list[T]:
    first, last = slice_end(start, len(xs), step, True), slice_end(stop, len(xs), step, False)
    return [xs[i] for i in range(first, last, step)]


@ensures(lambda result, xs, times: len(result) == len(xs) * max(times, 0))
def repeated(xs: list[T], times: int) -> list[T]:
    return [xs[0] if len(xs) == 1 else xs[i % len(xs)] for i in range(len(xs) * times)]


@requires(lambda xs, index: -len(xs) <= index < len(xs))
def replaced(xs: list[T], index: int, x: T) -> list[T]:
    """After `xs[index] = x`."""
    return [x if i == index or i == index + len(xs) else xs[i] for i in range(len(xs))]


def appended(xs: list[T], x: T) -> list[T]:
    return xs + [x]


def inserted(xs: list[T], index: int, x: T) -> list[T]:
    return xs[:index] + [x] + xs[index:]


@requires(lambda xs, index: -len(xs) <= index < len(xs))
def deleted(xs: list[T], index: int) -> list[T]:
    return xs[:-1] if index == -1 else xs[:index] + xs[index + 1 :]


def removed(xs: list[T], x: T) -> list[T]:
    return deleted(xs, index(xs, x))


@requires(lambda xs: len(xs) == 1)
def only(xs: list[T]) -> T:
    return xs[0]


@ensures(lambda result, pairs: len(result) <= len(pairs))
@ensures(lambda result, pairs: all(any(pair[0] and pair[1] == x for pair in pairs) for x in result))
@ensures(lambda result, pairs: all(pair[1] in result for pair in pairs if pair[0]))
def kept(pairs: list[tuple[bool, T]]) -> list[T]:
    """A comprehension with a filter: each item comes with whether it passed."""
    if not pairs:
        return []
    passed, x = pairs[len(pairs) - 1]
    return kept(pairs[:-1]) + [x] if passed else kept(pairs[:-1])


@ensures(lambda result, rows: all(any(x in row for row in rows) for x in result))
@ensures(lambda result, rows: all(x in result for row in rows for x in row))
def flattened(rows: list[list[T]]) -> list[T]:
    """A comprehension with several loops."""
    return flattened(rows[:-1]) + rows[len(rows) - 1] if rows else []


@ensures(lambda result, xs: len(xs) > 1 or result == (xs[0] if xs else 0))
@ensures(lambda result, xs: result >= 0 or any(x < 0 for x in xs))
def total(xs: list[T]) -> T:
    return total(xs[:-1]) + xs[len(xs) - 1] if xs else 0


@ensures(lambda result, xs, x: 0 <= result <= len(xs) and (len(xs) != 1 or result == (xs[0] == x)))
@ensures(lambda result, xs, x: (result > 0) == (x in xs))
def count(xs: list[T], x: T) -> int:
    return count(xs[:-1], x) + (xs[len(xs) - 1] == x) if xs else 0


@requires(lambda xs, x: x in xs)
@ensures(lambda result, xs, x: 0 <= result < len(xs) and xs[result] == x)
@ensures(lambda result, xs, x: all(xs[i] != x for i in range(result)))
def index(xs: list[T], x: T) -> int:
    return index(xs[:-1], x) if x in xs[:-1] else len(xs) - 1


# Order


def precedes(xs: list[T], ys: list[T]) -> bool:
    if not xs or not ys:
        return len(xs) < len(ys)
    return precedes(xs[1:], ys[1:]) if xs[0] == ys[0] else xs[0] < ys[0]


@requires(lambda xs: len(xs) > 0)
@ensures(lambda result, xs: result in xs)
def least(xs: list[T]) -> T:
    return least(xs[1:]) if len(xs) > 1 and least(xs[1:]) < xs[0] else xs[0]


@requires(lambda xs: len(xs) > 0)
@ensures(lambda result, xs: result in xs)
def greatest(xs: list[T]) -> T:
    return greatest(xs[1:]) if len(xs) > 1 and greatest(xs[1:]) > xs[0] else xs[0]


@ensures(lambda result, xs: len(result) == len(xs))
def ascending(xs: list[T]) -> list[T]:
    if not xs:
        return []
    place = xs.index(min(xs))
    return [xs[place]] + ascending(xs[:place] + xs[place + 1 :])


@ensures(lambda result, xs: len(result) == len(xs))
@ensures(lambda result, xs: all(x in xs for x in result))
@ensures(lambda result, xs: all(x in result for x in xs))
@ensures(lambda result: all(result[i] <= result[j] for j in range(len(result)) for i in range(j)))
def ascending_numbers(xs: list[T]) -> list[T]:
    """The same, where more can be proved without hints."""
    if not xs:
        return []
    place = xs.index(min(xs))
    return [xs[place]] + ascending_numbers(xs[:place] + xs[place + 1 :])


# Strings, as lists of characters


def starts_with(text: list[T], part: list[T]) -> bool:
    return len(part) <= len(text) and all(text[i] == part[i] for i in range(len(part)))


def ends_with(text: list[T], part: list[T]) -> bool:
    return len(part) <= len(text) and text[len(text) - len(part) :] == part


def occurs(part: list[T], text: list[T]) -> bool:
    return part[0] in text if len(part) == 1 else occurs_from(part, text)


def occurs_from(part: list[T], text: list[T]) -> bool:
    return starts_with(text, part) or (len(text) > 0 and occurs_from(part, text[1:]))


def occurrences(text: list[T], part: list[T]) -> int:
    return count(text, part[0]) if len(part) == 1 else occurrences_from(text, part)


@ensures(lambda result: result >= 0)
def occurrences_from(text: list[T], part: list[T]) -> int:
    """They do not overlap."""
    if not part or not text:
        return 0 if part else len(text) + 1
    if starts_with(text, part):
        return 1 + occurrences_from(text[len(part) :], part)
    return occurrences_from(text[1:], part)


def joined(separator: str, parts: list[str]) -> str:
    if len(parts) <= 1:
        return parts[0] if parts else ""
    return joined(separator, parts[:-1]) + separator + parts[len(parts) - 1]


# Sets and dictionaries


def with_member(members: set[T], x: T) -> set[T]:
    return members | {x}


def without_member(members: set[T], x: T) -> set[T]:
    return members - {x}


@requires(lambda members, x: x in members)
def without_its_member(members: set[T], x: T) -> set[T]:
    return members - {x}


def total_of_set(members: set[T]) -> T:
    if not members:
        return 0
    least = min(members)
    return least + total_of_set(members - {least})


def updated(entries: dict[T, V], key: T, value: V) -> dict[T, V]:
    return {each: value if each == key else entries[each] for each in {*entries, key}}


@requires(lambda entries, key: key in entries)
def without_key(entries: dict[T, V], key: T) -> dict[T, V]:
    return {each: entries[each] for each in {other for other in entries if other != key}}


def merged(first: dict[T, V], second: dict[T, V]) -> dict[T, V]:
    return {each: second[each] if each in second else first[each] for each in {*first, *second}}


@ensures(lambda result, pairs: all(pair[0] in result for pair in pairs))
@ensures(lambda result, pairs: all((key, result[key]) in pairs for key in result))
def dictionary(pairs: list[tuple[T, V]]) -> dict[T, V]:
    if not pairs:
        return {}
    key, value = pairs[len(pairs) - 1]
    return updated(dictionary(pairs[:-1]), key, value)


# Integers


@requires(lambda exponent: exponent >= 0)
@ensures(lambda result, base: implies(base > 0, result > 0))
@decreases(lambda exponent: exponent)
def power(base: T, exponent: int) -> T:
    return base * power(base, exponent - 1) if exponent else 1


@ensures(lambda result, a, b: implies(a >= 0, 0 <= result <= a) and implies(b >= 0, 0 <= result <= b))
@ensures(lambda result, a, b: result % 2 == (1 if a % 2 == 1 and b % 2 == 1 else 0))
@ensures(
    lambda result, a, b: implies(a == b or b == -1, result == a) and implies(a < 0 and b < 0, result < 0)
)
@decreases(lambda a: abs(a))
def bitwise_and(a: int, b: int) -> int:
    if a == 0 or a == -1:
        return b if a else 0
    return 2 * bitwise_and(a // 2, b // 2) + (1 if a % 2 == 1 and b % 2 == 1 else 0)


def bitwise_or(a: int, b: int) -> int:
    return a + b - bitwise_and(a, b)


@ensures(lambda result, a, b: (result >= 0) == ((a >= 0) == (b >= 0)) and result % 2 == (a + b) % 2)
@ensures(lambda result, a, b: (result == 0) == (a == b) and implies(b == 0, result == a))
@decreases(lambda a: abs(a))
def bitwise_xor(a: int, b: int) -> int:
    if a == 0 or a == -1:
        return -1 - b if a else b
    return 2 * bitwise_xor(a // 2, b // 2) + (a + b) % 2
