"""The intended model of `docs/trust.md`: the value of a solver's term, as CPython computes it.

A symbol that stands for Python text gets its value by running that text, in the module that CPython
imported. Whatever needs a quantifier that no sample settles raises `Undetermined`.
"""

import ast
import operator
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import floor
from types import FunctionType

from provenplay_proofs._search.samples import Pool
from provenplay_proofs._trusted import language as tree
from provenplay_proofs._trusted.kernel.terms import Term
from provenplay_proofs._trusted.language import BOOL, GAME, INT, SCORE, Definition
from provenplay_spec import Game, Score, Undetermined, core
from provenplay_spec.running import Cache

_SAMPLES = 3
_CLASSES = {BOOL: bool, INT: int, SCORE: Score, GAME: Game}
_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "div": operator.floordiv,
    "mod": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    "not": operator.not_,
    "to_real": Fraction,
}


@lru_cache(10_000)
def birthday(game):
    return max((birthday(option) + 1 for option in game.left | game.right), default=0)


_BUILT_IN = {
    **{name: operator.attrgetter(name) for name in ("left", "right", "left_atom", "right_atom")},
    "member": operator.contains,
    "birthday": birthday,
    "index": lambda _: True,
    "seen": lambda _: True,
    "floor": floor,
    "len": len,
    "difference": lambda s, t: next(iter(s ^ t), Game()),
    "apply": lambda function, *arguments: function(*arguments),
}


class Spent(Exception):
    """These arguments take more calls than they were allowed."""


class _Budget(Cache):
    def __init__(self, limit):
        self.limit = limit
        super().__init__()

    def __setattr__(self, name, value):
        if name == "calls" and value > self.limit:
            raise Spent
        super().__setattr__(name, value)


class Python:
    """Runs the text behind a subject's symbols. `namespace(module)` is that module, as imported."""

    def __init__(self, subject, namespace, calls):
        self.namespace, self.cache = namespace, _Budget(calls)
        self.owners, self.sums = {}, {}
        self.function = cache(self._function)
        definitions = [subject]
        for definition in definitions:
            body = definition.body
            roots = [body.statement, body.hints, *body.measure, *body.trigger]
            for node in (node for root in roots for node in root.walk()):
                self.owners[id(node)] = definition.module
                if isinstance(node, tree.Sum):
                    self.sums[id(node.body)] = node
                if isinstance(node, tree.Reference) and node.definition not in definitions:
                    definitions.append(node.definition)

    def cached(self, value):
        ours = isinstance(value, FunctionType) and value.__module__ != core.__name__
        return self.cache(value) if ours else value

    def _function(self, meaning):
        """What a symbol denotes."""
        match meaning:
            case str():
                return _BUILT_IN[meaning]
            case Definition():
                found = self.namespace(meaning.module)[meaning.name]
                return (lambda: found) if meaning.kind == "constant" else self.cached(found)
            case tree.Forall():
                return self.quantifier(meaning)
            case "witness", quantifier, index:
                return lambda *values: self.function(quantifier)(*values).witness[index]
            case "sum", summand:
                return self.total(summand)
        return self.compiled(meaning, meaning.source, [each.name for each in meaning.free])

    def compiled(self, node, source, names):
        code = compile(f"lambda {', '.join(names)}: ({ast.unparse(source)})", "<term>", "eval")
        imported = self.namespace(self.owners[id(node)])
        used = {each.id for each in ast.walk(source) if isinstance(each, ast.Name)} & imported.keys()
        return eval(code, {name: self.cached(imported[name]) for name in used})

    def quantifier(self, node):
        denied = node.body.source is None  # `exists` is read as `not forall not`.
        written = node.body.operands[0] if denied else node.body
        body = self.compiled(node, written.source, [each.name for each in (*node.free, *node.binds)])
        types = [_CLASSES.get(each.type) for each in node.binds]
        return lambda *fixed: core.forall(lambda *values: bool(body(*fixed, *values)) != denied, *types)

    def total(self, summand):
        """The sum as it was written, but with the ends of its range as two more arguments."""
        node = self.sums[id(summand.body)]
        source = ast.parse(ast.unparse(node.source), mode="eval").body
        ends = ast.parse("range(*__ends)", mode="eval").body
        if summand.binds[0].name:
            source.args[0].generators[0].iter = ends
        else:
            source.args[0] = ends
        return self.compiled(node, source, [*(each.name for each in summand.free), "*__ends"])


class Model:
    """The terms' values at one list of a subject's arguments. `draw(type)` gives a random value."""

    def __init__(self, python, parameters, draw):
        self.python, self.parameters, self.draw = python, parameters, draw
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
            self.known[key] = frozenset(found) if isinstance(found, set) else found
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
                return _connect(term.operator == "or", (partial(inner, part, bound) for part in parts))
            case "=>", [a, b]:
                return _connect(True, [lambda: not self.value(a, bound), lambda: self.value(b, bound)])
            case "ite", [test, yes, no]:
                return self.value(yes if self.value(test, bound) else no, bound)
            case "forall", [body, *_]:
                cases = self.assignments(term.data, body, bound, outer)
                return _connect(False, (partial(inner, body, case) for case in cases))
        values = [self.value(argument, bound) for argument in term.arguments]
        if term.operator == "symbol":
            return self.remembered((term.data, *values), self.apply, term.data.meaning, values)
        if term.operator != "=":
            return _OPERATORS[term.operator](*values)
        if callable(values[0]) and values[0] is not values[1]:
            raise Undetermined
        return values[0] == values[1]

    def apply(self, meaning, values):
        match meaning:
            case "parameter", name:
                return self.parameters[name]
            case Term():
                variables = sorted(meaning.free, key=lambda variable: variable.data)
                return self.value(meaning, dict(zip(variables, values, strict=True)))
        return self.python.function(meaning)(*values)

    def assignments(self, variables, body, bound, outer):
        """Values for the variables: all that can make the body false, where a guard bounds them."""
        if not variables:
            yield bound
            return
        variable, *rest = variables
        values = self.domain(variable, _guards(body), bound)
        if values is None and not outer:
            raise Undetermined
        for value in [self.draw(variable.type) for _ in range(_SAMPLES)] if values is None else values:
            yield from self.assignments(rest, body, {**bound, variable: value}, outer)

    def domain(self, variable, guards, bound):
        ends = {}
        for guard in guards:
            others = [each for each in guard.arguments if each is not variable]
            if len(others) == 1 and len(guard.arguments) == 2 and others[0].free <= bound.keys() - {variable}:
                if guard.operator == "symbol" and guard.data.meaning == "member" and variable.type == GAME:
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


def _connect(decisive, operands):
    """Kleene's `or` if `decisive` is True, and his `and` if it is False."""
    settled = True
    for operand in operands:
        try:
            if bool(operand()) == decisive:
                return decisive
        except Undetermined:
            settled = False
    if not settled:
        raise Undetermined
    return not decisive


@cache
def small_values(kind, test=None, atoms=(0, 1, -1)):
    """The values of a type that pass a test, in lists by size. Games have up to two moves."""
    pool = Pool(kind, test or (lambda _: True), atoms)
    return [values for size in range(5 if kind in (INT, SCORE) else 3) if (values := pool.of_size(size))]


def draw_small(random, kind, *family):
    if not small_values(kind, *family):
        raise Undetermined
    return random.choice(random.choice(small_values(kind, *family)))
