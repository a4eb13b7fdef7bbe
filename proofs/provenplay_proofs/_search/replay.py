"""Run a claim in CPython. Only what is replayed here is ever reported as a counterexample."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Self

from provenplay_spec import Game, Undetermined

from .._trusted import language as tree
from .._trusted.kernel.evaluation import RAISED, Runner
from .._trusted.language import GAME, RESULT, Definition, Module, is_finite


class Failure(NamedTuple):
    """How a claim fails. A theorem that returns `False` has no `problem` and no `place`."""

    problem: str = ""
    place: tuple[Module, ast.AST] | None = None
    values: Mapping[str, object] = {}
    """Those of the variables at that place."""
    clause: Definition | None = None
    """The postcondition that fails, if one does."""
    raises: bool = False


class FiniteTest(NamedTuple):
    """A theorem `quantified(*universes, ...) == test(...)`, where the dots are the theorem's parameters."""

    theorem: Definition
    quantified: Definition
    universes: list[Definition]
    test: Definition

    @classmethod
    def read(cls, theorem: Definition) -> Self:
        match theorem.body.value:
            case tree.Primitive(operator="==", operands=[tree.Call() as a, tree.Call() as b]):
                claim, test = (b, a) if is_finite(a.definition) else (a, b)
                fixed = claim.arguments[: -len(theorem.parameters)]
                named = all(
                    isinstance(each, tree.Lambda) and isinstance(each.source, ast.Name) for each in fixed
                )
                if named and claim.arguments[len(fixed) :] == test.arguments == theorem.parameters:
                    return cls(theorem, claim.definition, tree.references(*fixed), test.definition)
        theorem.module.refuse(theorem.source, "this is no finite test", "State `claim(...) == test(...)`.")


class Replay(Runner):
    """`tests` are proved theorems, by which it decides quantified definitions."""

    def __init__(self, tests: Sequence[Definition], most_calls: int) -> None:
        super().__init__(most_calls)
        self.tests: dict[Definition, list[FiniteTest]] = {}
        self._deciders: dict[Definition, object] = {}
        for test in map(FiniteTest.read, tests):
            self.tests.setdefault(test.quantified, []).append(test)

    def __call__(self, definition: Definition) -> Any:
        literal = super().__call__(definition)
        if definition not in self.tests:
            return literal
        return self._deciders.setdefault(definition, partial(self._decide, self.tests[definition], literal))

    def _decide(self, tests: list[FiniteTest], literal: Any, *arguments: object) -> Any:
        for theorem, _, universes, test in tests:
            fixed, rest = arguments[: len(universes)], arguments[len(universes) :]
            if fixed == tuple(map(self, universes)) and self.admits(theorem, rest):
                return self(test)(*rest)
        return literal(*arguments)

    def admits(self, claim: Definition, arguments: Sequence[object]) -> bool:
        return all(
            not test or self(test)(value) for test, value in zip(claim.hypotheses, arguments, strict=True)
        ) and all(self.meets(each.definition, named(claim, arguments)) for each in claim.body.requires)

    def outcome(self, claim: Definition, arguments: Sequence[object]) -> Failure | bool:
        """How the claim fails, or else whether it speaks of these arguments. It may raise `Undetermined`."""
        if not self.admits(claim, arguments):
            return False
        result = self(claim) if claim.kind == "constant" else self(claim)(*arguments)
        if claim.kind == "theorem":
            return bool(result) or Failure()
        values = {**named(claim, arguments), RESULT: result}
        for clause in (each.definition for each in claim.body.ensures):
            if not self.meets(clause, values):
                place = claim.module, clause.source
                return Failure("the result does not meet this `@ensures`", place, {RESULT: result}, clause)
        return True

    def refutes(self, claim: Definition, arguments: Sequence[object]) -> bool:
        """The arguments meet its hypotheses, and the claim fails at them beyond any sampling."""
        try:
            return isinstance(self.outcome(claim, arguments), Failure)
        except Undetermined:
            return False

    def named_games(self, claim: Definition) -> Iterator[Game]:
        """The games in its statement that depend on no variable."""
        for node in claim.body.value.walk():
            if node.type == GAME and not node.free and node.source:
                with suppress(Undetermined, *RAISED):
                    yield self.value(claim, node.source, {})

    def value(self, owner: Definition, text: ast.expr, values: Mapping[str, object]) -> Any:
        """That of a part of the owner's text, where its variables have these values."""
        code = compile(ast.Expression(text), owner.module.path, "eval")
        return eval(code, {**self.namespace(owner), **values})


def named(claim: Definition, arguments: Sequence[object]) -> dict[str, object]:
    return {parameter.name: value for parameter, value in zip(claim.parameters, arguments, strict=True)}
