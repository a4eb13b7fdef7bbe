"""Run a claim in CPython. Only what is replayed here is ever reported as a counterexample."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Self

from provenplay_spec import Game, Undetermined

from .._trusted import language as tree
from .._trusted.kernel.evaluation import Runner
from .._trusted.language import GAME, Definition, Node, is_finite
from .._trusted.reader.build import FALSE, TRUE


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
        )

    def refutes(self, claim: Definition, arguments: Sequence[object]) -> bool:
        """The arguments lie in their classes, and the claim is false of them beyond any sampling."""
        try:
            return self.admits(claim, arguments) and not self(claim)(*arguments)
        except Undetermined:
            return False

    def sides(self, claim: Definition, arguments: Sequence[object]) -> dict[str, object]:
        """The values of the parts of the comparison at which a refuted claim fails."""
        found: dict[str, object] = {}
        with suppress(Undetermined):
            names = [parameter.name for parameter in claim.parameters]
            self._blame(claim, claim.body.value, dict(zip(names, arguments, strict=True)), found)
        return found

    def named_games(self, claim: Definition) -> Iterator[Game]:
        """The games in its statement that depend on no variable."""
        for node in claim.body.value.walk():
            if node.type == GAME and not node.free:
                with suppress(Undetermined):
                    yield self._run(claim, node, {})

    def _run(self, owner: Definition, node: Node, values: Mapping[str, object]) -> Any:
        if node.source is None:
            raise Undetermined
        code = compile(ast.Expression(node.source), owner.module.path, "eval")
        return eval(code, {**self.namespace(owner), **values})

    def _blame(
        self, owner: Definition, node: Node, values: Mapping[str, object], found: dict[str, object]
    ) -> None:
        """Follow a false expression down to its first false comparison or call."""
        match node:
            case tree.Let(binds=[variable]) if not isinstance(node.subject, tree.Witness):
                return self._blame(
                    owner, node.body, {**values, variable.name: self._run(owner, node.subject, values)}, found
                )
            case tree.Primitive(operator="implies", operands=[_, conclusion]):
                return self._blame(owner, conclusion, values, found)
            case tree.Conditional() if node.yes == TRUE:
                self._blame(owner, node.test, values, found)
                return self._blame(owner, node.no, values, found)
            case tree.Conditional():
                otherwise = node.test if node.no == FALSE else node.no
                return self._blame(
                    owner, node.yes if self._holds(owner, node.test, values) else otherwise, values, found
                )
        while isinstance(node, tree.Primitive) and node.operator == "not":
            node = node.operands[0]
        shown = [node] if isinstance(node, tree.Call) else []
        for part in [*shown, *node.children] if isinstance(node, tree.Primitive | tree.Call) else []:
            if part.source and not isinstance(part.source, ast.Constant | ast.Name | ast.Lambda):
                found[ast.unparse(part.source)] = self._run(owner, part, values)
        return None

    def _holds(self, owner: Definition, node: Node, values: Mapping[str, object]) -> bool:
        """The truth of the first few operands of an `and`, which have no text of their own."""
        if node.source is None and isinstance(node, tree.Conditional) and node.no == FALSE:
            return self._holds(owner, node.test, values) and self._holds(owner, node.yes, values)
        return bool(self._run(owner, node, values))
