"""The symbols of the logic, and the list of facts about them.

Each symbol stands for one Python function or expression, and each fact is true of it for all values
of the bound variables. Guards and triggers only say where the solver should try a fact.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from ..language import BOOL, Node, Options, Type, Variable
from . import terms
from .evaluator import Binder, Context, Evaluator, for_all
from .terms import Symbol, Term, binary, sort_of


@cache
def built_in(name: str, result: Type, *parameters: Type) -> Symbol:
    return Symbol(name, parameters, result)


class Symbols(Evaluator):
    def __init__(self, options: Options) -> None:
        self.options = options
        self.facts: dict[Term, None] = {}
        self.spare: dict[Term, None] = {}
        """More facts, which are costly and seldom needed."""
        self.symbols: dict[Hashable, Symbol] = {}
        self._shapes: dict[Hashable, Node] = {}
        self._operations: set[str] = set()
        self._choices = 0

    def emit(self, fact: Term, context: Context) -> None:
        """Record a fact, under the binders that it needs."""
        needed, kept = set(fact.free), []
        for binder in reversed(context.scope):
            if needed.intersection(binder.variables):
                needed.update(binder.variables, binder.guard.free, *(each.free for each in binder.triggers))
        for binder in context.scope:
            if needed.issuperset(binder.variables) and needed >= binder.guard.free:
                kept.append(binder)
        self.facts[for_all(kept, fact)] = None

    @contextmanager
    def sparingly(self) -> Iterator[None]:
        """The facts that are recorded meanwhile are spare ones."""
        facts, self.facts = self.facts, self.spare
        yield
        self.facts = facts

    def variables(self, types: Sequence[Type], context: Context) -> tuple[Term, ...]:
        """Bound variables that differ from all those in scope, as they are numbered by their depth."""
        depth = len(context.scope)
        return tuple(terms.variable((depth, index), sort_of(kind)) for index, kind in enumerate(types))

    def symbol(self, meaning: Hashable, arguments: Sequence[Term], result: Type, context: Context) -> Term:
        signature = meaning, tuple(argument.type for argument in arguments), sort_of(result)
        if (symbol := self.symbols.get(signature)) is None:
            symbol = self.symbols[signature] = Symbol(*signature)
        return symbol(*(self.named(argument, context) for argument in arguments))

    def operation(self, name: str, result: Type, arguments: Sequence[Term], context: Context) -> Term:
        self._operations.add(name)
        named = [self.named(argument, context) for argument in arguments]
        return built_in(name, result, *(each.type for each in named))(*named)

    def named(self, term: Term, context: Context) -> Term:
        """An equal term that may stand in a trigger, which a conditional or a formula may not."""
        if term.fits_trigger:
            return term
        name = self.symbol(term, sorted(term.free, key=lambda variable: variable.data), term.type, context)
        self.emit(binary("=", name, term), context)
        return name

    def choice(self, about: Hashable, result: Type, context: Context) -> Term:
        """A value that no other term is known to equal. It may depend on every bound variable."""
        self._choices += 1
        bound = [variable for binder in context.scope for variable in binder.variables]
        return self.symbol(("choice", self._choices, about), bound, result, context)

    def denoting(self, node: Node, context: Context) -> Term:
        """The value of an expression, as a function of its free variables if it is one."""
        if node.varies:
            return self.choice(node, node.type, context)
        return self.symbol(node, self.values(node.free, context), node.type, context)

    def up_to_names(self, node: Node) -> Node:
        """The first node met that differs from this one only in the names of its variables."""
        numbers: dict[str, int] = {}

        def outline(part: object) -> Hashable:
            if isinstance(part, Variable):
                return part.type, numbers.setdefault(part.name, len(numbers))
            if isinstance(part, Node):
                return type(part), *(outline(getattr(part, name)) for name in part.field_names())
            return tuple(map(outline, part)) if type(part) is tuple else part

        return self._shapes.setdefault((outline(node), outline(node.free)), node)

    def marked(self, value: Term, name: str = "index") -> Term:
        """It is true of every value. An "index" marks those at which ranges and contracts are tried."""
        mark, x = built_in(name, BOOL, value.type), terms.variable((-1, 4), value.type)
        self.facts[terms.quantify([x], [mark(x)], mark(x))] = None
        return mark(value)

    def aimed(self, binder: Binder, claim: Term, names: Sequence[str] = ()) -> Binder:
        """The binder, set off by the terms that apply one of these symbols, or any, to its variable."""
        if (
            len(binder.variables) != 1
            or len(binder.triggers) != 1
            or (names and self._operations.isdisjoint(names))
        ):
            return binder
        [variable], [usual] = binder.variables, binder.triggers
        parts = list(_holding(variable, claim))
        found = [
            term
            for term in parts
            if term.operator == "symbol"
            and variable in term.arguments
            and (not names or term.data.meaning in names)
            if term.free <= claim.free
        ]
        # The solver does not see a term that stands only inside another quantifier.
        is_nested = any(term.operator == "forall" for term in parts)
        guard = terms.conjoin(binder.guard, *(self.marked(term, "seen") for term in found if is_nested))
        # A claim that an index set off would make more indices, and so set itself off without end.
        is_indexed = usual.data.meaning == "index" and any(
            not names or term.data.meaning == "item" for term in found
        )
        triggers = dict.fromkeys(found if is_indexed else [usual, *found])
        return Binder(guard, binder.variables, (terms.either(list(triggers)),))


def _holding(variable: Term, claim: Term) -> Iterator[Term]:
    pending, seen = [claim], {claim}
    for term in pending:
        yield term
        for part in term.arguments[:1] if term.operator == "forall" else term.arguments:
            if variable in part.free and part not in seen:
                seen.add(part)
                pending.append(part)


def within(start: Term, index: Term, stop: Term) -> Term:
    return terms.conjoin(binary("<=", start, index), binary("<", index, stop))
