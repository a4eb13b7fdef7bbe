"""The intended model of `docs/soundness.md`: the value of a solver's term, as CPython computes it.

Whatever needs a quantifier that no sample settles raises `Undetermined`.
"""

import operator
from fractions import Fraction
from functools import cache, lru_cache, partial

from provenplay_proofs._search.samples import Pool
from provenplay_proofs._trusted import language as tree
from provenplay_proofs._trusted.kernel.terms import Term
from provenplay_proofs._trusted.language import BOOL, INT, SCORE, Definition
from provenplay_spec import Undetermined

from ._interpreter import OPERATORS, bind, connect, operate, samples
from ._values import Data, arbitrary

_SAMPLES = 3


@lru_cache(10_000)
def birthday(game):
    return max((birthday(option) + 1 for option in game.left | game.right), default=0)


def _height(value):
    parts = value.fields if isinstance(value, Data) else value if isinstance(value, tuple | frozenset) else ()
    return isinstance(value, Data) + max(map(_height, parts), default=0)


def _difference(kind, a, b):
    if kind.name == "set":
        return a ^ b
    first, second = (dict(each if kind.name == "dict" else enumerate(each)) for each in (a, b))
    return [place for place in first if place in second and first[place] != second[place]]


_BUILT_IN = {
    "member": operator.contains,
    "birthday": birthday,
    "height": _height,
    "index": lambda _: True,
    "seen": lambda _: True,
    "display": lambda *items: items,
    "apply": lambda function, *arguments: function(*arguments),
}
_CANDIDATES = {
    "difference": _difference,
    "extra": lambda _, a, b: a - b,
    "place": lambda _, items, item: [index for index, each in enumerate(items) if each == item],
    "arbitrary": list,
}
"""Symbols that pick one of these values, if there is any. Each is first given its first parameter's type."""


class Model:
    """The terms' values at one list of a subject's arguments. `draw(type)` gives a random value.

    `choices` says what each of the kernel's choices is about.
    """

    def __init__(self, python, parameters, draw, choices):
        self.python, self.parameters, self.draw, self.choices = python, parameters, draw, choices
        self.known = {}

    def verdict(self, fact):
        """True, False, or None if undetermined. Outer unbounded variables take random values."""
        try:
            return bool(self.compute(fact, {}, outer=True))
        except Undetermined:
            return None

    def value(self, term, bound):
        return self.remembered((term, *(bound[each] for each in term.free)), self.compute, term, bound)

    def remembered(self, key, compute, *arguments):
        if key not in self.known:
            try:
                found = compute(*arguments)
            except Undetermined:
                found = Undetermined
            self.known[key] = found
        if self.known[key] is Undetermined:
            raise Undetermined
        return self.known[key]

    def compute(self, term, bound, outer=False):
        inner = partial(self.compute, outer=True) if outer else self.value
        match term.operator, term.arguments:
            case "literal", _:
                return term.data
            case "variable", _:
                return bound[term]
            case "and" | "or", parts:
                return connect(term.operator == "or", (partial(inner, part, bound) for part in parts))
            case "=>", [a, b]:
                return connect(True, [lambda: not self.value(a, bound), lambda: self.value(b, bound)])
            case "ite", [test, yes, no]:
                return self.value(yes if self.value(test, bound) else no, bound)
            case "forall", [body, *_]:
                cases = self.assignments(term.data, body, bound, outer)
                return connect(False, (partial(inner, body, case) for case in cases))
        values = [self.value(argument, bound) for argument in term.arguments]
        match term.operator, values:
            case "symbol", _:
                return self.remembered((term.data, *values), self.apply, term.data, values)
            case "to_real", [number]:
                return Fraction(number)
            case "make", _:
                return Data(term.data, tuple(values))
            case "is", [data]:
                return data.case == term.data
            case "field", [data]:
                return data.fields[term.data[1]] if data.case == term.data[0] else arbitrary(term.type)
            case "=", [a, b]:
                if callable(a) and a is not b:
                    raise Undetermined
                return a == b
        return OPERATORS[term.operator](*values)

    def apply(self, symbol, values):
        match meaning := symbol.meaning:
            case str() if meaning in _CANDIDATES:
                return next(
                    iter(_CANDIDATES[meaning](*symbol.parameters[:1], *values)), arbitrary(symbol.result)
                )
            case str():
                return (
                    _BUILT_IN[meaning](*values)
                    if meaning in _BUILT_IN
                    else operate(meaning, values, symbol.result)
                )
            case "wanted", _:
                return True
            case "parameter", name:
                return self.parameters[name]
            case Term():
                variables = sorted(meaning.free, key=lambda variable: variable.data)
                return self.value(meaning, dict(zip(variables, values, strict=True)))
            case Definition():
                return self.python.call(meaning, values)
            case "choice", _, _:
                return self.choose(*self.choices[symbol], values)
            case "witness", quantifier, index:
                return self.python.counterexample(quantifier, bind({}, quantifier.free, values))[index]
            case "sum", summand:
                if isinstance(summand, Term):  # Its terms depend on the order of a set.
                    node = self.choices[summand.data][0]
                    summand = tree.Lambda(node.type, node.binds, node.body)
                term = self.python.value(summand, bind({}, summand.free, values[: len(summand.free)]))
                return sum(map(term, range(*values[-2:])))
        return self.python.value(meaning, bind({}, meaning.free, values))

    def choose(self, about, context, loop, values):
        """A loop's variable in its last round or in any, or a value that depends on the order of a set."""
        if isinstance(about, tree.Variable) and not loop:
            return self.draw(about.type)
        bound = dict(
            zip([each for binder in context.scope for each in binder.variables], values, strict=True)
        )
        if not isinstance(about, tree.Node):
            definition, *arguments = about
            return self.python.call(definition, [self.value(each, bound) for each in arguments])
        scope = {each.name: self.value(context.values[each.name], bound) for each in (loop or about).free}
        if loop:
            return self.python.last_state(loop, scope)[loop.binds.index(about)]
        return self.python.value(about, scope)

    def assignments(self, variables, body, bound, outer):
        """Values for the variables: all that can make the body false, where a guard bounds them."""
        if not variables:
            yield bound
            return
        variable, *rest = variables
        values = self.domain(variable, _guards(body), bound)
        drawn = [self.draw(variable.type) for _ in range(_SAMPLES)] if values is None and outer else values
        for value in samples(variable.type) if drawn is None else drawn:
            yield from self.assignments(rest, body, {**bound, variable: value}, outer)
        if drawn is None:  # A sample can make it false, but not true.
            raise Undetermined

    def domain(self, variable, guards, bound):
        if variable.type == BOOL:
            return False, True
        ends = {}
        for guard in guards:
            others = [each for each in guard.arguments if each is not variable]
            if len(others) == 1 and len(guard.arguments) == 2 and others[0].free <= bound.keys() - {variable}:
                if (
                    guard.operator == "symbol"
                    and guard.data.meaning == "member"
                    and others[0] is guard.arguments[0]
                ):
                    return self.value(others[0], bound)
                if guard.operator in ("<", "<=") and variable.type == INT:
                    ends[guard.arguments.index(others[0])] = self.value(others[0], bound)
        return range(ends[0], ends[1] + 1) if len(ends) == 2 else None


def _guards(body):
    """Conditions without which the body is true."""
    if body.operator == "=>":
        guards = body.arguments[:1]
    else:
        cases = body.arguments if body.operator == "or" else [body]
        guards = [case.arguments[0] for case in cases if case.operator == "not"]
    return [part for guard in guards for part in (guard.arguments if guard.operator == "and" else [guard])]


@cache
def small_values(kind, test=None, atoms=(0, 1, -1)):
    """The values of a type that pass a test, in lists by size. Games have up to two moves."""
    pool = Pool(kind, test or (lambda _: True), atoms)
    return [values for size in range(5 if kind in (INT, SCORE) else 3) if (values := pool.of_size(size))]


def draw_small(random, kind, *family):
    if not small_values(kind, *family):
        raise Undetermined
    return random.choice(random.choice(small_values(kind, *family)))
