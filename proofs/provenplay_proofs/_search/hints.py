"""Guess hints for a claim: the usual inductions, unfoldings and citations.

The guesses are text. Whatever works is checked again, from that text, like hints that a user wrote.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, count, islice, permutations, product

from .._trusted import language as tree
from .._trusted.kernel.attempts import goals_of
from .._trusted.kernel.goals import Goal
from .._trusted.kernel.solver import solve
from .._trusted.kernel.terms import sort_of
from .._trusted.language import BOOL, GAME, GAMES, INT, SCORE, Definition, Refused, Type
from .._trusted.reader.bodies import read_hints
from .classes import reached

_STEPS_FOR_A_GOAL = 400_000
_STEPS_IN_ALL = 5_000_000
_COST_OF_AN_ATTEMPT = 40_000
_MOST_INSTANCES = 40

Lemmas = Mapping[str, Definition]
"""The theorems that hints may cite, by the names that they would use."""


def find(theorem: Definition, lemmas: Lemmas) -> str | None:
    """Hints that close the theorem's step, if the guesses hold any. They may cite the named lemmas."""
    guess, trial = _Guesses(theorem, lemmas), _Trial(theorem, lemmas)
    if theorem.kind != "theorem":  # A function's own calls are its induction.
        return trial.first_of([guess.indices(), guess.triggered(), guess.everywhere(), guess.citations()])
    basic = guess.integers() + guess.sequences() + guess.quantifiers() + guess.equalities()
    swaps, pairs, unfoldings, citations = guess.swaps(), guess.pairs(), guess.unfoldings(), guess.citations()
    bundles = [
        basic,
        basic + guess.descents(),
        *([each] for each in guess.sequences()),
        guess.indices(),
        basic + swaps,
        basic + unfoldings,
        basic + pairs,
        basic + citations,
        basic + guess.everywhere(),
        basic + swaps + unfoldings + citations,
        basic + swaps + pairs + unfoldings,
        basic + swaps + citations + guess.everywhere(),
    ]
    return trial.first_of(bundles)


def find_citations(theorem: Definition, lemmas: Lemmas) -> str | None:
    """Like `find`, for lemmas of which most are of no use. Each is tried alone first."""
    guesses = [_Guesses(theorem, {name: lemmas[name]}) for name in lemmas] + [_Guesses(theorem, lemmas)]
    bundles = [each.citations() for each in guesses[:-1]]
    bundles += [each.integers() + each.citations() + each.triggered() for each in guesses]
    return _Trial(theorem, lemmas).first_of(bundles)


def mentions(hints: str, name: str) -> bool:
    return any(isinstance(node, ast.Name) and node.id == name for node in ast.walk(ast.parse(hints)))


class _Trial:
    def __init__(self, theorem: Definition, lemmas: Lemmas) -> None:
        self.theorem, self.lemmas, self.steps = theorem, lemmas, _STEPS_IN_ALL

    def first_of(self, bundles: Sequence[Sequence[str]]) -> str | None:
        for bundle in dict.fromkeys(tuple(dict.fromkeys(bundle)) for bundle in bundles):
            if bundle and self.steps > 0 and self.works(bundle):
                return "\n".join(self.fewest(list(bundle)))
        return None

    def works(self, hints: Sequence[str]) -> bool:
        self.steps -= _COST_OF_AN_ATTEMPT
        try:
            found = read_hints(self.theorem, "\n".join(hints), self.lemmas)
            return all(any(map(self.proves, goal.forms)) for goal in goals_of(self.theorem, found))
        except Refused:
            return False

    def proves(self, goal: Goal) -> bool:
        if self.steps <= 0:
            return False
        answer = solve(goal.script, _STEPS_FOR_A_GOAL)
        self.steps -= answer.steps
        return answer.unsatisfiable

    def fewest(self, hints: list[str]) -> list[str]:
        """Drop halves, then quarters and so on, while the proof survives."""
        size = len(hints)
        while size > 1 and self.steps > 0:
            size, start = (size + 1) // 2, 0
            while start < len(hints) and self.steps > 0:
                rest = hints[:start] + hints[start + size :]
                if rest and self.works(rest):
                    hints = rest
                else:
                    start += size
        return hints


class _Guesses:
    def __init__(self, theorem: Definition, lemmas: Lemmas) -> None:
        self.theorem = theorem
        self.names = [parameter.name for parameter in theorem.parameters]
        self.games = [parameter.name for parameter in theorem.parameters if parameter.type == GAME]
        self.counters = [parameter.name for parameter in theorem.parameters if parameter.type == INT]
        self.lists = [each.name for each in theorem.parameters if each.type.name in tree.SEQUENCES]
        self.lemmas = lemmas
        taken = {node.id for node in ast.walk(theorem.source) if isinstance(node, ast.Name)}
        taken |= {*self.names, *theorem.module.names, *lemmas}
        fresh = (f"{letter}{n or ''}" for n in count() for letter in "xyzw")
        self.x, self.y = islice((name for name in fresh if name not in taken), 2)
        self.parts = list(self._parts(theorem.body.value, {}))

    def _parts(self, node: tree.Node, assigned: dict[str, str]) -> Iterator[tuple[tree.Node, str]]:
        """The statement's expressions that mean something among the hints, with their text there."""
        if isinstance(node, tree.Let) and node.subject.source and node.binds[0].name.isidentifier():
            yield from self._parts(node.subject, assigned)
            yield from self._parts(
                node.body, {**assigned, node.binds[0].name: _text(node.subject.source, assigned)}
            )
            return
        if (
            node.source
            and not isinstance(node, tree.Assert)
            and all(each.name in self.names or each.name in assigned for each in node.free)
        ):
            yield node, _text(node.source, assigned)
        for child in node.executed:
            yield from self._parts(child, assigned)

    def _cite(self, changes: dict[str, str]) -> str:
        return f"{self.theorem.name}({', '.join(changes.get(name, name) for name in self.names)})"

    def _orders(self) -> list[dict[str, str]]:
        return [dict(zip(self.games, order, strict=True)) for order in islice(permutations(self.games), 6)]

    def integers(self) -> list[str]:
        steps = ("- 1", "- 2", "+ 1")
        hints = [self._cite({name: f"{name} {step}"}) for name in self.counters for step in steps]
        return hints + [self._cite({name: f"{name} - 1" for name in self.counters})] * (
            len(self.counters) > 1
        )

    def sequences(self) -> list[str]:
        """Each sequence without its first item or its last, alone and with all the others."""
        hints = []
        for cut in ("{}[1:]", "{}[:-1]"):
            hints += [self._cite({name: cut.format(name)}) for name in self.lists]
            together = {name: cut.format(name) for name in self.lists}
            hints += [
                self._cite(together),
                self._cite(together | {name: f"{name} - 1" for name in self.counters}),
            ] * bool(self.lists)
        return hints

    def indices(self) -> list[str]:
        """Places at which to try the ranges and sequences of a claim about data, and shorter sums."""
        if not any(each.may_raise for each in reached(self.theorem)):
            return []
        hints = [f"{name} in range({name})" for name in self.counters]
        hints += [f"{name}[{index}]" for name in self.lists for index in (0, -1)]
        for node, text in self.parts:
            if isinstance(node, tree.Call) and (node.definition.generic or node.definition).name == "total":
                hints += [
                    f"sum({text[4:-1]}{'[:-1]' * depth})" for depth in (1, 2, 3) if text[4:-1] in self.lists
                ]
        return hints

    def descents(self) -> list[str]:
        """Each integer lowered as the definitions lower theirs: by a division, a step or a range."""
        changes = ["{} - 1", "{} - 2", "{} - 3", "{} - 4"]
        for definition in reached(self.theorem):
            for node in ast.walk(definition.source) if definition.group else ():
                match node:
                    case ast.BinOp(_, ast.FloorDiv() | ast.Sub() as operator, ast.Constant(int(amount))):
                        changes.append(f"{{}} {'-' if isinstance(operator, ast.Sub) else '//'} {amount}")
        hints = []
        for name in self.counters:
            lower = [change.format(name) for change in dict.fromkeys(changes)]
            hints.append(f"[{self._cite({name: self.x})} for {self.x} in range({name})]")
            hints += [f"{each} in range({name})" for each in lower]
            hints += [self._cite({name: each}) for each in lower]
        return hints

    def swaps(self) -> list[str]:
        """The games in each order, with one replaced by an option."""
        hints = []
        for order, game, side in product(self._orders(), self.games, ("left", "right")):
            change = {name: self.x if value == game else value for name, value in order.items()}
            hints.append(f"[{self._cite(change)} for {self.x} in {game}.{side}]")
        return hints

    def pairs(self) -> list[str]:
        """Two games replaced by options, or one by an option of an option."""
        x, y, hints = self.x, self.y, []
        for first, second in product(("left", "right"), repeat=2):
            for g, h in combinations(self.games, 2):
                for change in ({g: x, h: y}, {g: y, h: x}):
                    hints.append(f"[{self._cite(change)} for {x} in {g}.{first} for {y} in {h}.{second}]")
            for g in self.games if first != second else []:
                hints.append(f"[{self._cite({g: y})} for {x} in {g}.{first} for {y} in {x}.{second}]")
        return hints

    def unfoldings(self) -> list[str]:
        """Each recursive call of the statement at smaller arguments, and its relatives at the same ones."""
        hints: list[str] = []
        local = {
            meaning: name
            for name, meaning in self.theorem.module.names.items()
            if isinstance(meaning, Definition)
        }
        for node, text in self.parts:
            if not isinstance(node, tree.Call) or node.definition.kind != "function":
                continue
            call = ast.parse(text, mode="eval").body
            arguments = [ast.unparse(each) for each in getattr(call, "args", [])]
            signature = [each.type for each in node.definition.parameters]
            for other in node.definition.reach:
                if other.group and other in local and [each.type for each in other.parameters] == signature:
                    hints += self._variations(local[other], arguments, signature)
        return [hint for hint in hints if hint not in {text for _, text in self.parts}]

    def equalities(self) -> list[str]:
        """The games and sets that the file's recursive definitions compare, at the statement's arguments."""
        hints = []
        for node, text in self.parts:
            if not isinstance(node, tree.Call) or node.definition.module is not self.theorem.module:
                continue
            arguments = getattr(ast.parse(text, mode="eval").body, "args", [])
            names = (parameter.name for parameter in node.definition.parameters)
            given = dict(zip(names, map(ast.unparse, arguments), strict=False))
            for part in node.definition.body.value.walk() if node.definition.group else ():
                compares = getattr(part, "operator", "") == "==" and part.children[0].type in (GAME, GAMES)
                if compares and part.source and all(each.name in given for each in part.free):
                    hints.append(_text(part.source, given))
        return hints

    def _variations(self, name: str, arguments: list[str], signature: list[Type]) -> Iterator[str]:
        for given in [arguments, arguments[::-1]] if signature == [GAME, GAME] else [arguments]:
            yield f"{name}({', '.join(given)})"
            for index, argument in enumerate(given):
                call = f"{name}({', '.join([*given[:index], '{}', *given[index + 1 :]])})"
                if signature[index] == INT:
                    yield call.replace("{}", f"{argument} - 1")
                for side in ("left", "right") if signature[index] == GAME else ():
                    yield f"[{call.replace('{}', self.x)} for {self.x} in {argument}.{side}]"

    def _terms(self, kind: Type) -> list[str]:
        fitting = [
            text
            for node, text in self.parts
            if sort_of(node.type) == sort_of(kind) or (node.type, kind) == (INT, SCORE)
        ]
        own = [each.name for each in self.theorem.parameters if sort_of(each.type) == sort_of(kind)]
        return list(
            dict.fromkeys([*own, "True", "False"] if kind == BOOL else own + sorted(fitting, key=len))
        )

    def _parameter_types(self, lemma: Definition) -> list[Type]:
        """A generic lemma is tried at the members of the claim's first sequence."""
        members = [each.type.parts[0] for each in self.theorem.parameters if each.name in self.lists]
        types = dict.fromkeys(lemma.type_variables, members[0] if members else INT)
        return [tree.substituted(each.type, types) for each in lemma.parameters]

    def citations(self) -> list[str]:
        """Each lemma at the statement's own terms, the simplest first."""
        hints = []
        for name, lemma in self.lemmas.items():
            choices = [self._terms(each)[:6] for each in self._parameter_types(lemma)]
            instances = sorted(
                islice(product(*choices), 2000),
                key=lambda terms: (len(terms) - len(set(terms)), len("".join(terms))),
            )
            hints += [f"{name}({', '.join(terms)})" for terms in instances[:_MOST_INSTANCES]]
            if [each.type for each in lemma.parameters] == [GAME]:
                hints += [
                    f"[{name}({self.x}) for {self.x} in {game}.left | {game}.right]" for game in self.games
                ]
        return hints

    def quantifiers(self) -> list[str]:
        """Each quantifier's witness, and each quantifier at the witnesses and the statement's terms."""
        claims = {text: types for node, text in self.parts if (types := _quantified(node))}
        witnesses = {f"counterexample({text})": types[0] for text, types in claims.items() if len(types) == 1}
        hints = list(witnesses)
        for text, types in claims.items():
            if len(types) == 1:
                values = [each for each, kind in witnesses.items() if kind == types[0]] + self._terms(
                    types[0]
                )[:4]
                if types[0] in (INT, SCORE):
                    values += ["0", "1", *(f"{each} {sign} 1" for each in values for sign in "+-")]
                hints += [f"use({text}, {value})" for value in values]
        return hints

    def everywhere(self) -> list[str]:
        wanted = [each.generic or each for each in reached(self.theorem) if each.group and each.parameters]
        names = [name for name, meaning in self.theorem.module.names.items() if meaning in wanted]
        return [f"everywhere({name})" for name in names] + self.triggered()

    def triggered(self) -> list[str]:
        return [f"everywhere({name})" for name, lemma in self.lemmas.items() if lemma.options.trigger]


def _quantified(node: tree.Node) -> list[Type]:
    match node:
        case tree.Forall():
            return [variable.type for variable in node.binds]
        case tree.Primitive(operator="not", operands=[tree.Forall(source=None) as inner]):
            return _quantified(inner)
        case tree.Call(definition=definition) if not definition.group:
            return _quantified(definition.body.value)
    return []


def _text(source: ast.expr, assigned: dict[str, str]) -> str:
    """The expression, with each assigned name written out."""

    class Expand(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            return ast.parse(assigned[node.id], mode="eval").body if node.id in assigned else node

    return ast.unparse(Expand().visit(ast.parse(ast.unparse(source), mode="eval")))
