"""Random calls of the real Python functions, and the Lean claim that a definition has the same values."""

from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from importlib import import_module
from random import Random
from runpy import run_path
from typing import Any, NamedTuple

from provenplay_proofs._lean.printer.phrases import Name, connected, function, literal, phrase, variable
from provenplay_proofs._trusted.kernel.evaluation import RAISED, OutOfCalls, Runner
from provenplay_proofs._trusted.kernel.objects import class_of
from provenplay_proofs._trusted.kernel.terms import sort_of
from provenplay_proofs._trusted.language import (
    BOOL,
    CHARACTER,
    GAME,
    GAMES,
    INT,
    MAIN,
    PRELUDE,
    SCORE,
    Definition,
    Type,
)
from provenplay_proofs._trusted.reader import prelude
from provenplay_spec.running import Cache

from ._typical import typical
from ._values import Objects, draw_data

_WANTED, _MOST_ALIKE, _DRAWS = 8, 4, 400
_MOST_CALLS = 20_000
"""For all the draws of one definition."""
_MOST_GAMES, _MOST_VALUES = 100, 600
"""The first is for all the calls of one definition, and the second for the parts of each call."""
_SCORES = [0, 1, -1, 2, Fraction(1, 2), Fraction(-3, 2), Fraction(7, 3)]


class Call(NamedTuple):
    """Its values are those of `_values`."""

    definition: Definition
    arguments: tuple
    value: Any

    def __str__(self):
        return f"{self.definition.name}({', '.join(map(repr, self.arguments))}) is {self.value!r}"


class Table:
    """A function that notes what it is asked, so that Lean can be given one that answers the same.

    It asks a function among its own arguments just one question, and goes by the answer.
    """

    def __init__(self, random, kind):
        *self.parameters, result = kind.parts
        self.questions = {
            place: [_draw(random, part) for part in each.parts[:-1]]
            for place, each in enumerate(self.parameters)
            if each.name == "Callable"
        }
        known = typical(kind) if all(each in (BOOL, INT, SCORE, GAME) for each in kind.parts) else []
        self.rule = random.choice([*known, *[lambda *_: _draw(random, result)] * (1 + len(known) // 2)])
        self.otherwise, self.answers = _draw(random, result), {}

    def __call__(self, *given):
        key = tuple(x(*self.questions[at]) if at in self.questions else x for at, x in enumerate(given))
        if key not in self.answers:
            self.answers[key] = self.rule(*key)
        return self.answers[key]

    def __repr__(self):
        return repr(self.answers)


def _draw(random, kind):
    def leaf(kind):
        if kind == GAMES:
            return frozenset(random.sample(typical(GAME), random.randrange(4)))
        return random.choice({BOOL: [True, False], SCORE: _SCORES, GAME: typical(GAME)}[kind])

    if kind.name == "Callable":
        return Table(random, kind)
    if kind == INT and random.random() < 0.4:
        return random.randint(-8, 8)
    if str(kind) in ("Loopy", "frozenset[Loopy]", "str") and random.random() < 0.7:
        return _IMPORTED.to_model(random.choice(typical(kind)), kind)
    return draw_data(random, kind, leaf)


@cache
def _imported(module):
    if module.name == MAIN:
        return run_path(module.path)
    return vars(prelude if module.name == PRELUDE else import_module(module.name))


class _RunnersObjects(Objects):
    def class_of(self, kind):
        return class_of(kind.declared) if kind.declared else super().class_of(kind)


_IMPORTED, _RUN = Objects(_imported), _RunnersObjects(None)


def _signature(definition):
    """The types of its arguments and of its result. A function that it returns is called in turn."""
    kinds, result = [each.type for each in definition.parameters], definition.result
    if result.name == "Callable":
        return [*kinds, *result.parts[:-1]], result.parts[-1]
    return kinds, result


def _value(found, definition, arguments, objects, keyword_only=0):
    kinds, result = _signature(definition)
    given, count = list(map(objects.to_python, arguments, kinds)), len(definition.parameters)
    if definition.kind != "constant":
        plain = count - keyword_only
        named = {definition.parameters[place].name: given[place] for place in range(plain, count)}
        found = found(*given[:plain], **named)
    return objects.to_model(found if result == definition.result else found(*given[count:]), result)


def sample_calls(definition):
    """A few calls with various values.

    The kernel's runner tries each first, as it checks preconditions and has a budget. The value is that of
    the imported function, with a cache around it.
    """
    random, calls, values, spent = Random(repr(definition)), {}, Counter(), 0
    real, (kinds, _) = _imported(definition.module)[definition.name], _signature(definition)
    real = real if definition.kind == "constant" else Cache()(real)
    for _ in range(_DRAWS if kinds else 1):
        if (arguments := tuple(_draw(random, each) for each in kinds)) in calls:
            continue
        runner = Runner((_MOST_CALLS - spent) // 2)
        try:
            _value(runner(definition), definition, arguments, _RUN)
        except (*RAISED, OutOfCalls, RecursionError):
            continue
        finally:
            spent += runner.calls
        call = Call(
            definition, arguments, _value(real, definition, arguments, _IMPORTED, definition.keyword_only)
        )
        if values[call.value] < _MOST_ALIKE and _Writer([call]).values <= _MOST_VALUES:
            if len(_Writer([*calls.values(), call]).games) > _MOST_GAMES:
                continue
            calls[arguments] = call
            values[call.value] += 1
            if len(calls) == _WANTED:
                break
    return list(calls.values())


def claim_of(calls):
    writer = _Writer(calls)
    claim = reduce(lambda a, b: connected("and", a, b), writer.equations)
    for name, game in reversed(writer.games.values()):
        claim = phrase("let", BOOL, game, claim, about=(name,))
    return claim


class _Writer:
    """Values as phrases. Each game gets a name, as its tree may be far larger than its set of followers."""

    def __init__(self, calls):
        self.games, self.values = {}, 0
        self.equations = list(map(self._equation, calls))

    def _equation(self, call):
        definition = call.definition
        (kinds, result), count = _signature(definition), len(definition.parameters)
        arguments = list(map(self.value, call.arguments, kinds))
        called = phrase("call", definition.result, *arguments[:count], about=definition)
        if result != definition.result:
            called = phrase("apply", result, called, *arguments[count:])
        return phrase("equal", BOOL, called, self.value(call.value, result))

    def value(self, value, kind):
        self.values += 1
        kind = sort_of(kind)
        if kind in (BOOL, INT, SCORE):
            return literal(bool(value) if kind == BOOL else Fraction(value), kind)
        if kind == CHARACTER:
            return phrase("chr", kind, literal(ord(value), INT))
        if kind == GAME:
            return variable(self._game(value))
        match kind.name:
            case "Callable":
                return self._table(value, kind)
            case "list":
                return phrase("list", kind, *(self.value(each, *kind.parts) for each in value))
            case "set":
                return phrase("set", kind, *(self.value(each, *kind.parts) for each in value))
            case "dict":
                keys = self.value([key for key, _ in value], Type("set", kind.parts[:1]))
                name, rows = Name("key", kind.parts[0]), [((key,), x) for key, x in value]
                lookup = self._choice([variable(name)], rows, phrase("default", kind.parts[1]))
                return phrase("keyed", kind, keys, function((name,), lookup))
        return phrase("make", kind, *map(self.value, value.fields, kind.cases[value.case]), about=value.case)

    def _game(self, game):
        if game not in self.games:
            sides = [self.value(each, GAMES) for each in (game.left, game.right)]
            atoms = [self.value(each, SCORE) for each in (game.left_atom, game.right_atom)]
            self.games[game] = Name(f"g{len(self.games)}", GAME), phrase("game", GAME, *sides, *atoms)
        return self.games[game][0]

    def _table(self, table, kind):
        names = tuple(Name("x", each) for each in kind.parts[:-1])
        keys = list(map(variable, names))
        for place, question in table.questions.items():
            *parameters, result = keys[place].type.parts
            keys[place] = phrase("apply", result, keys[place], *map(self.value, question, parameters))
        otherwise = self.value(table.otherwise, kind.parts[-1])
        rows = [row for row in table.answers.items() if row[1] != table.otherwise]
        return function(names, self._choice(keys, rows, otherwise))

    def _choice(self, keys, rows, otherwise):
        for given, answer in rows:
            tests = [
                phrase("equal", BOOL, key, self.value(x, key.type))
                for key, x in zip(keys, given, strict=True)
            ]
            test = reduce(lambda a, b: connected("and", a, b), tests or [literal(True, BOOL)])
            otherwise = phrase("if", otherwise.type, test, self.value(answer, otherwise.type), otherwise)
        return otherwise
