"""What a function or an expression denotes in the intended model. It shares no code with the kernel.

CPython runs each call that is known to return. Any other expression is worked out from its typed tree, as it
may have no text of its own, and must have a value even where Python raises.
"""

import operator
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import product
from math import floor
from random import Random
from types import FunctionType
from typing import NamedTuple

from provenplay_proofs._trusted import language as tree
from provenplay_proofs._trusted.language import BOOL, CHARACTER, GAME, INT, SCORE, SETS
from provenplay_spec import Game, Score, Undetermined, core
from provenplay_spec.running import Cache

from ._values import Data, Objects, arbitrary, draw_data, is_plain

_MOST_ROUNDS, _SAMPLES = 50, 8
_CLASSES = {BOOL: bool, INT: int, SCORE: Score, GAME: Game}

OPERATORS = {
    **{name: operator.attrgetter(name) for name in ("left", "right", "left_atom", "right_atom")},
    **{function.__name__: function for function in (abs, chr, floor, len, max, min, ord)},
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "**": operator.pow,
    "div": operator.floordiv,
    "mod": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "not": operator.not_,
    "same": lambda value: value,
    "keys": lambda pairs: frozenset(key for key, _ in pairs),
    "quotient": lambda a, b: a // b if b else None,
    "remainder": lambda a, b: a % b if b else None,
    # The kernel adds the length to a negative index that is written out, and to no other.
    "item": lambda items, index: items[index % len(items)] if items and index < len(items) else None,
    "lookup": lambda pairs, key: dict(pairs).get(key),
}
"""None stands for the arbitrary value."""


def operate(name, operands, result):
    if name == "listing":
        return _ordered(*operands, result.parts[0])
    found = OPERATORS[name.removeprefix("signed ")](*operands)
    return arbitrary(result) if found is None else found


@lru_cache(10_000)
def _ordered(members, _):
    """It is remembered, for each type, since equal sets may print differently."""
    return tuple(sorted(members, key=repr))


@cache
def samples(kind):
    """The values at which a quantifier is tried: the spec's, if it has any, so that witnesses agree."""
    if is_plain(kind) or kind.name == "Callable":
        return core._SAMPLES.get(_CLASSES.get(kind), ())
    random = Random(0)
    return [draw_data(random, kind, arbitrary) for _ in range(_SAMPLES)]


def connect(decisive, operands):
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


class _Again(NamedTuple):
    depth: int
    values: list


def bind(scope, variables, values):
    return {**scope, **{each.name: value for each, value in zip(variables, values, strict=True)}}


class Interpreter(Objects):
    """`calls` is its budget."""

    def __init__(self, namespace, calls):
        super().__init__(namespace)
        self.cache = _Budget(calls)

    def allows(self, definition, arguments):
        scope = bind({}, definition.parameters, arguments)
        return all(self.value(clause, scope) for clause in definition.body.requires)

    def call(self, definition, arguments):
        allowed = self.allows(definition, arguments)
        if not allowed and (definition.group or definition.ensures or definition.has_loop):
            return arbitrary(definition.result)
        is_safe = allowed and (definition.is_verified or not definition.may_raise)
        if not is_safe or definition.varies or "." in definition.name:  # The last is a contract or a default.
            self.cache.calls += 1
            return self.value(definition.body.value, bind({}, definition.parameters, arguments))
        found = self.namespace(definition.module)[definition.name]
        if definition.kind != "constant":
            given = map(self.to_python, arguments, [each.type for each in definition.parameters])
            found = (self.cache(found) if isinstance(found, FunctionType) else found)(*given)
        return self.to_model(found, definition.result)

    def value(self, node, scope):
        def inside(*values):
            return self.value(node.body, bind(scope, node.binds, values))

        def values(nodes):
            return [self.value(each, scope) for each in nodes]

        match node:
            case tree.Variable():
                return scope[node.name]
            case tree.Constant():
                return chr(node.value) if node.type == CHARACTER else node.value
            case tree.Arbitrary():
                return arbitrary(node.type)
            case tree.Primitive(operator="implies", operands=[a, b]):
                return connect(True, [lambda: not self.value(a, scope), lambda: self.value(b, scope)])
            case tree.Primitive():
                return operate(node.operator, values(node.operands), node.type)
            case tree.Call():
                return self.call(node.definition, values(node.arguments))
            case tree.Conditional():
                return self.value(node.yes if self.value(node.test, scope) else node.no, scope)
            case tree.Let():
                return inside(self.value(node.subject, scope))
            case tree.Assert() | tree.Noted():
                return self.value(node.body, scope)
            case tree.Repeat():
                return inside(*self.last_state(node, scope))
            case tree.Again():
                return _Again(node.depth, values(node.parts))
            case tree.Sum():
                return sum(map(inside, self.value(node.subject, scope)))
            case tree.Table():
                return tuple(map(inside, range(self.value(node.subject, scope))))
            case tree.Keyed():
                return frozenset((key, inside(key)) for key in self.value(node.subject, scope))
            case tree.Lambda():
                return inside
            case tree.Forall() if all(each.type == BOOL for each in node.binds):
                return all(inside(*each) for each in product([False, True], repeat=len(node.binds)))
            case tree.Forall():
                self.counterexample(node, scope)
                return False
            case tree.Witness(parts=[claim, index]):
                return self.counterexample(claim, scope)[index.value]
            case tree.Every(parts=[items]):
                return all(self.members(items, scope))
            case tree.Listed() | tree.Joined() | tree.Loop():
                return (frozenset if node.type.name in SETS else tuple)(self.members(node, scope))
        return self._of_parts(node, values(node.parts))

    def _of_parts(self, node, parts):
        match node, parts:
            case tree.Range(), _:
                return tuple(range(*parts))
            case tree.Construct(), _:
                return self.cache(Game)(*parts)
            case tree.Contains(), [item, items]:
                return item in items
            case tree.Maximum() | tree.Minimum(), [items, default]:
                return (max if isinstance(node, tree.Maximum) else min)(items, default=default)
            case tree.Arranged(), [members]:  # One choice of orders will do, if it is no other operation's.
                return operate("listing", [members], node.type)[::-1]
            case tree.Apply(), [function, *arguments]:
                return function(*arguments)
            case tree.Make(), _:
                return Data(node.case, tuple(parts))
            case tree.Is(), [data]:
                return data.case == node.case
            case tree.Field(), [data]:
                return data.fields[node.index] if data.case == node.case else arbitrary(node.type)
        raise NotImplementedError(type(node).__name__)

    def members(self, node, scope):
        match node:
            case tree.Listed():
                yield from (self.value(part, scope) for part in node.parts)
            case tree.Joined():
                yield from (member for part in node.parts for member in self.members(part, scope))
            case tree.Loop():
                for member in self.members(node.subject, scope):
                    yield from self.members(node.body, bind(scope, node.binds, [member]))
            case _:
                yield from self.value(node, scope)

    def counterexample(self, claim, scope):
        """The first sample at which the `forall` that the claim asserts or denies is false."""
        match claim:
            case tree.Primitive(operands=[operand]):
                return self.counterexample(operand, scope)
            case tree.Let():
                return self.counterexample(
                    claim.body, bind(scope, claim.binds, [self.value(claim.subject, scope)])
                )
            case tree.Call(definition=called):
                arguments = map(partial(self.value, scope=scope), claim.arguments)
                return self.counterexample(called.body.value, bind({}, called.parameters, arguments))
        for values in product(*(samples(each.type) for each in claim.binds)):
            with suppress(Undetermined):
                if not self.value(claim.body, bind(scope, claim.binds, values)):
                    return values
        raise Undetermined

    def last_state(self, loop, scope):
        """The loop's variables at its last test. Where no run would enter it, it need not end."""
        state = [self.value(each, scope) for each in loop.start]
        for _ in range(_MOST_ROUNDS):
            inner = bind(scope, loop.binds, state)
            with suppress(Undetermined):
                if not all(self.value(each, inner) for each in loop.invariants):
                    return state
            after = self.value(loop.body, inner)
            if not isinstance(after, _Again) or after.depth != loop.depth:
                return state
            state = after.values
        raise Undetermined
