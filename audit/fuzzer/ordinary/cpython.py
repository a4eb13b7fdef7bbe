"""Run a program in CPython, and watch its calls, contracts and loops. Nothing of the prover is used."""

import re
import sys
from collections import defaultdict
from dataclasses import is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache, wraps
from inspect import signature, unwrap
from warnings import catch_warnings

from .declarations import IMPORTS, TYPES

_LONGEST_VALUE = 300
LOOP = re.compile(
    r"^(?P<margin> *)(?:while (?P<test>.*)|for (?P<target>.*?) in (?P<items>.*)):$"
    r"(?P<invariants>(?:\n +if PROOF:(?:\n +(?:in)?variant\(.*)+)?)",
    re.MULTILINE,
)


class Broken(Exception):
    """A contract or an invariant is false."""


class Endless(Exception):
    """The run has used all its steps."""


class Unsettled(Exception):
    """The run shows nothing: its arguments fail the theorem's hypotheses, or its values grow too large."""


def spelt(value):
    """Python text for the value. Equal sets and dicts are spelt alike."""
    match value:
        case Enum():
            return f"{type(value).__name__}.{value.name}"
        case int() if value.bit_length() > _LONGEST_VALUE:
            raise Unsettled
        case None | int() | str() | Fraction():
            text = repr(value)
        case list():
            text = f"[{', '.join(map(spelt, value))}]"
        case tuple():
            name = "" if type(value) is tuple else type(value).__name__
            text = f"{name}({', '.join(map(spelt, value))}{',' * (len(value) == 1)})"
        case set():
            text = f"{{{', '.join(sorted(map(spelt, value)))}}}" if value else "set()"
        case frozenset():
            text = f"frozenset({spelt(set(value)) if value else ''})"
        case dict():
            text = f"{{{', '.join(sorted(f'{spelt(key)}: {spelt(item)}' for key, item in value.items()))}}}"
        case _ if is_dataclass(value):
            text = f"{type(value).__name__}({', '.join(map(spelt, vars(value).values()))})"
        case _:
            return "None"  # A function or a float, which no accepted program compares.
    if len(text) > _LONGEST_VALUE:
        raise Unsettled
    return text


def twin(value):
    """An equal value that Python can tell apart: it iterates in another order, or has True for 1."""
    match value:
        case set() | frozenset():
            return type(value)(reversed(list(value)))
        case dict():
            return dict(reversed(value.items()))
    return True if type(value) is int and value == 1 else value


@cache
def _declared():
    """Classes are slow to make, so all programs share them."""
    names = {"__name__": __name__}
    exec("\n".join([*IMPORTS.values(), *TYPES.values()]), names)
    return names


class Run:
    """`calls` has each function's arguments and results, and `states` what each loop saw at its tests.

    Loops are known by their place in the text.
    """

    def __init__(self, code):
        self.invariants = {}
        watched = re.sub(r"^def ", "@run.watched\ndef ", LOOP.sub(self._watch_loop, code), flags=re.MULTILINE)
        with catch_warnings(action="ignore"):  # Such as `is` with a literal.
            self.code = compile(watched, "<fuzzed>", "exec")

    def __call__(self, name, arguments, steps, change=lambda value: value):
        """Call a function in a fresh module. Each of `arguments` is text."""
        self.steps, self.entries = steps, []
        self.calls, self.states = defaultdict(list), defaultdict(list)
        self.names = _declared() | {"run": self, "requires": self.requires, "ensures": self.ensures}
        exec(self.code, self.names)
        return self.names[name](*(change(eval(each, self.names)) for each in arguments))

    def step(self):
        self.steps -= 1
        if self.steps < 0:
            raise Endless

    # Functions

    def watched(self, function):
        @wraps(function)
        def call(*arguments, **keywords):
            self.step()
            self.entries.append(entry := _bound(function, arguments, keywords))
            record = [{name: spelt(value) for name, value in entry.items()}, None]
            self.calls[function.__name__].append(record)
            result = function(*arguments, **keywords)
            record[1] = spelt(result)
            self.entries.pop()
            return result

        return call

    def requires(self, condition):
        def decorate(function):
            @wraps(function)
            def call(*arguments, **keywords):
                if not _meets(condition, _bound(function, arguments, keywords)):
                    raise Broken(f"{function.__name__} requires more") if self.entries else Unsettled
                return function(*arguments, **keywords)

            return call

        return decorate

    def ensures(self, condition):
        def decorate(function):
            @wraps(function)
            def call(*arguments, **keywords):
                result = function(*arguments, **keywords)
                if not _meets(condition, _bound(function, arguments, keywords) | {"result": result}):
                    raise Broken(f"{function.__name__} ensures too much")
                return result

            return call

        return decorate

    # Loops

    def _watch_loop(self, loop):
        place, margin = loop.start(), loop["margin"]
        self.invariants[place] = re.findall(r"invariant(\(.*)", loop["invariants"])
        if loop["test"]:
            return f"{margin}while run.at_test({place}, locals()) and ({loop['test']}):"
        return f"{margin}for {loop['target']} in run.each({place}, {loop['target']!r}, {loop['items']}):"

    def each(self, place, target, items):
        frame, visited, remaining = sys._getframe(1), [], iter(items)
        while True:
            variables = {
                name: value for name, value in frame.f_locals.items() if name not in target.split(", ")
            }
            if isinstance(items, range):
                variables[target] = items.start + len(visited) * items.step
            elif isinstance(items, enumerate):
                variables[target.partition(",")[0]] = items.__reduce__()[1][1]  # Its next index.
            self.at_test(place, variables, "".join(visited) if isinstance(items, str) else visited)
            try:
                visited.append(next(remaining))
            except StopIteration:
                return
            yield visited[-1]

    def at_test(self, place, variables, visited=None):
        self.step()
        state = {name: spelt(value) for name, value in variables.items() if not callable(value)}
        self.states[place].append(state if visited is None else state | {"visited()": spelt(visited)})
        for invariant in self.invariants[place]:
            names = self.names | variables | {"visited": lambda: visited, "old": self.entries[-1]}
            try:
                holds = eval(re.sub(r"\bold\((\w+)\)", r"old['\1']", invariant), names)
            except Exception:  # An invariant never runs, so where it would raise it may mean anything.
                continue
            if not holds:
                raise Broken(f"the invariant {invariant} is false at {state}")
        return True


def _bound(function, arguments, keywords):
    function = unwrap(function)
    if not keywords and not function.__defaults__:  # The usual case, made quick.
        return dict(zip(function.__code__.co_varnames, arguments, strict=False))
    bound = signature(function).bind(*arguments, **keywords)
    bound.apply_defaults()
    return bound.arguments


def _meets(condition, values):
    code = condition.__code__
    return condition(*(values[name] for name in code.co_varnames[: code.co_argcount]))
