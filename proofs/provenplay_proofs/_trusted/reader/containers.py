"""Read displays, comprehensions, unpacking and subscripts.

A comprehension is `Loop`s and `Conditional`s around a `Listed`. That is enough to go through its members.
Where their order or their number matters, `sequence` turns it into a `Table`.
"""

import ast
from collections.abc import Callable, Sequence
from functools import reduce

from .. import language as tree
from ..language import (
    BOOL,
    CHARACTER,
    GAME,
    INT,
    NONE,
    SCORE,
    SEQUENCES,
    SETS,
    STR,
    STREAMS,
    Node,
    Type,
    Variable,
)
from . import build, mends
from .annotations import require_supported
from .build import EMPTY, FALSE, TRUE, ZERO, Steps, arithmetic
from .checker import HIDDEN, Checker, Scope
from .names import bound_in, seen_later
from .relations import TUPLES, widens

_NOWHERE = ast.parse("...", mode="eval").body
"""The place of a call that cannot fail."""


def part_of(wanted: Type | None, *names: str) -> Type | None:
    """The alternative of the wanted type that has one of these names."""
    return next((each for each in wanted.alternatives if each.name in names), None) if wanted else None


class Containers(Checker):
    # Going through a collection

    def collection(self, node: ast.expr, scope: Scope, *elements: Type) -> Node:
        """What can be gone through. The one part of its type is the type of its members."""
        suggestion = Type("list", elements[:1]) if elements else None
        found = self._written_collection(node, scope, elements) or self.iterable(
            node, self.expression(node, scope, suggestion)
        )
        if not any(
            widens(found.type.parts[0], each) and each in (SCORE, found.type.parts[0])
            for each in elements or found.type.parts
        ):
            self.mismatch(node, found.type, f"a collection of {elements[0]}")
        return found

    def _written_collection(self, node: ast.expr, scope: Scope, elements: Sequence[Type]) -> Node | None:
        """One that need not be made in order to be gone through."""
        match node, self.known(node):
            case ast.Tuple(items), _:
                suggestion = Type("list", (elements[0],)) if elements else None
                return self.display(node, "list", items, scope, suggestion).written_as(node)
            case ast.IfExp(test, yes, no), _:
                first, second = sorted([yes, no], key=self.looseness)
                arms = {first: self.collection(first, scope, *elements)}
                arms[second] = self.collection(second, scope, *(elements or arms[first].type.parts))
                if len({(arm.type.name in SETS, arm.type.parts) for arm in arms.values()}) == 1:
                    return tree.Conditional(
                        arms[first].type, self.truth(test, scope), arms[yes], arms[no], source=node
                    )
            case _, tree.Alias(kind, None) if kind.kind == "Enum":
                members = (tree.Make(kind, (), case) for case in range(len(kind.cases)))
                return tree.Listed(Type("list", (kind,)), tuple(members))
        return None

    def iterable(self, node: ast.expr, value: Node) -> Node:
        value = self.present(value)
        if value.type == STR:  # Its members are strings.
            return self.each(value, lambda character: tree.Listed(STR, (character,)))
        if value.type.kind in TUPLES:
            value = (
                self.sharing([value], lambda kept: build.packed(build.fields(kept)))
                if value.type.declared
                else value
            )
            return self.fitted(
                node, value, Type("sequence", (self.common(node, value.type.cases[0] or [GAME]),))
            )
        if value.type.name == "dict":
            return build.keys(value)
        return (
            value
            if value.type.name in SEQUENCES + SETS + STREAMS
            else self.mismatch(node, value.type, "a collection")
        )

    def each(
        self,
        members: Node,
        use: Callable[[Node], Node],
        keep: Callable[[Node], Node] | None = None,
        kind: Type | None = None,
    ) -> Node:
        """`(use(x) for x in members if keep(x))`"""
        x = self.fresh(members.type.parts[0])
        found = use(x)
        kind = kind or Type("generator", (found.type,))
        body: Node = tree.Listed(kind, (found,))
        return tree.Loop(kind, (x,), members, tree.Conditional(kind, keep(x), body, EMPTY) if keep else body)

    def each_as(self, node: ast.expr, members: Node, kind: Type) -> Node:
        if members.type.parts[0] == kind:
            return members
        return self.each(members, lambda each: self.fitted(node, each, kind), kind=Type("generator", (kind,)))

    def table(self, name: str, length: Node, entry: Callable[[Node], Node]) -> Node:
        self.naturals.add(index := self.fresh(INT))
        found = entry(index)
        return tree.Table(Type(name, (found.type,)), (index,), length, found)

    def sequence(self, members: Node, *, any_order: bool = False) -> Node:
        """With `any_order`, the caller's result is the same for every order of a set, so one will do."""
        kind = Type("list", members.type.parts)
        if members.type.name in SETS:
            return (
                tree.Primitive(kind, "listing", (members,)) if any_order else tree.Arranged(kind, (members,))
            )
        match members:
            case tree.Range(parts=[start, stop]):
                return self.sharing([start], lambda start: self.counted(start, stop, lambda index: index))
            case tree.Let() if members.type.name != "sequence":
                return tree.Let(
                    kind, members.binds, members.subject, self.sequence(members.body, any_order=any_order)
                )
            case tree.Conditional():
                arms = [
                    tree.Listed(kind, ()) if arm is EMPTY else self.sequence(arm, any_order=any_order)
                    for arm in (members.yes, members.no)
                ]
                if all(arm.type == kind for arm in arms):
                    return tree.Conditional(kind, members.test, *arms)
                self.refuse(
                    members.source or ast.Pass(),
                    "this mixes collections of two types",
                    "Make them the same type.",
                )
            case tree.Loop():
                return self._comprehended(members, any_order)
        return build.retyped(members, kind)

    def counted(self, start: Node, stop: Node, entry: Callable[[Node], Node]) -> Node:
        length = stop if start == ZERO else arithmetic(stop, "-", start)
        return self.table("list", length, lambda index: entry(arithmetic(start, "+", index)))

    def mapped(self, loop: tree.Loop, entry: Node, any_order: bool) -> Node:
        """The list of the entry, at each value of the loop's variable."""

        def at(value: Node) -> Node:
            return tree.Let(entry.type, loop.binds, value, entry)

        if isinstance(loop.subject, tree.Range):
            start, stop = loop.subject.parts
            return self.sharing([start], lambda start: self.counted(start, stop, at))
        source = (
            build.retyped(loop.subject, Type("list", (CHARACTER,)))
            if loop.subject.type == STR
            else loop.subject
        )
        return self.sharing(
            [self.sequence(source, any_order=any_order)],
            lambda items: self.table("list", build.length(items), lambda index: at(build.item(items, index))),
        )

    def _comprehended(self, loop: tree.Loop, any_order: bool) -> Node:
        place, member = loop.source or _NOWHERE, loop.type.parts[0]
        if only := _single(loop.body, lambda value: value, None):
            return self.mapped(loop, only, any_order)
        dropped = build.packed([FALSE, tree.Arbitrary(member)])
        if flagged := _single(loop.body, lambda value: build.packed([TRUE, value]), dropped):
            return self.prelude(place, "kept", self.mapped(loop, flagged, any_order))
        rows = self.mapped(loop, self.sequence(loop.body, any_order=any_order), any_order)
        return self.prelude(place, "flattened", rows)

    def total(self, node: ast.expr, members: Node) -> Node:
        """A sum over a range is a `Sum`, and one over anything else is that of a list."""
        if isinstance(members, tree.Range):
            return tree.Sum(INT, (Variable(INT, ""),), members, Variable(INT, ""))
        if isinstance(members, tree.Listed) and members.type.name not in SETS and members.parts:
            terms = [self.as_number(node, each) for each in members.parts]
            kind = self.common(node, [each.type for each in terms])
            return reduce(lambda a, b: tree.Primitive(kind, "+", (a, b)), terms)
        if members.type.name in SETS or not isinstance(members, tree.Loop):
            if members.type.parts[0] in (INT, SCORE) and members.type.name in SETS:
                return self.prelude(node, "total_of_set", members)
            if members.type.parts[0] in (INT, SCORE):
                return self.prelude(node, "total", self.sequence(members, any_order=True))
            members = self.each(self.sequence(members, any_order=True), lambda value: value)
        assert isinstance(members, tree.Loop)  # Narrows the type.
        term = _single(
            members.body, lambda value: self.as_number(node, value), ZERO, lambda loop: self.total(node, loop)
        )
        assert term  # Narrows the type: every part of a comprehension has a case.
        if isinstance(members.subject, tree.Range):
            return tree.Sum(term.type, members.binds, members.subject, term)
        return self.prelude(node, "total", self.mapped(members, term, any_order=True))

    # Displays and comprehensions

    def display(
        self, node: ast.expr, name: str, items: Sequence[ast.expr], scope: Scope, wanted: Type | None
    ) -> Node:
        """A list, a set, a tuple of any length, or one item of a generator."""
        if any(isinstance(item, ast.Starred) for item in items):
            return self._starred(node, name, items, scope, wanted)
        whole = part_of(wanted, *(SETS if name == "set" else (name, "list")))
        member = whole.parts[0] if whole else None
        parts = self.alike(items, scope, member)
        if not member or not all(widens(part.type, member) for part in parts):
            member = self.common(node, [part.type for part in parts] or [GAME])
        kind = tree.set_of(member) if name == "set" else Type(name, (member,))
        fitted = (self.fitted(item, part, member) for item, part in zip(items, parts, strict=True))
        return tree.Listed(require_supported(self.module, node, kind), tuple(fitted))

    def _starred(
        self, node: ast.expr, name: str, items: Sequence[ast.expr], scope: Scope, wanted: Type | None
    ) -> Node:
        whole = part_of(wanted, *SETS, *SEQUENCES)
        suggestion = Type("list", whole.parts) if whole else None
        pieces = [
            self.collection(item.value, scope)
            if isinstance(item, ast.Starred)
            else self.display(node, "list", [item], scope, suggestion)
            for item in items
        ]
        member = self.common(node, [piece.type.parts[0] for piece in pieces])
        pieces = [self.each_as(node, piece, member) for piece in pieces]
        if name == "set":
            return tree.Joined(
                require_supported(self.module, node, tree.set_of(pieces[0].type.parts[0])), tuple(pieces)
            )
        found = self.sequence(pieces[0])
        for piece in pieces[1:]:
            found = self.prelude(node, "concatenated", found, self.sequence(piece))
        return build.retyped(found, Type(name, found.type.parts))

    def tuple_display(self, node: ast.Tuple, scope: Scope, wanted: Type | None) -> Node:
        whole = part_of(wanted, "tuple", "sequence")
        if any(isinstance(item, ast.Starred) for item in node.elts):
            return self._starred(node, "sequence", node.elts, scope, wanted)
        types = (
            whole.parts * len(node.elts)
            if whole and whole.name == "sequence"
            else whole.parts
            if whole
            else ()
        )
        suggestions = [*types, *[None] * len(node.elts)]
        found = build.packed(
            [self.suggested(item, scope, kind) for item, kind in zip(node.elts, suggestions, strict=False)]
        )
        require_supported(self.module, node, found.type)
        return found

    def dictionary(self, node: ast.Dict, scope: Scope, wanted: Type | None) -> Node:
        written = [key for key in node.keys if key]
        if len(written) < len(node.keys):
            self.refuse(node, "`**` is not supported", "Join two dictionaries with `|`.")
        whole = part_of(wanted, "dict")
        if not whole and not node.keys:
            mend = "Annotate it, as in `counts: dict[int, int] = {}`. The empty set is `set()`."
            self.refuse(node, "nothing says what this empty dictionary holds", mend)
        keys, values = (
            self.display(node, "list", column, scope, whole and Type("list", (whole.parts[index],)))
            for index, column in enumerate([written, node.values])
        )
        kind = require_supported(self.module, node, Type("dict", keys.type.parts + values.type.parts))
        found = self.empty_dictionary(kind)
        for key, value in zip(keys.children, values.children, strict=True):
            found = self.prelude(node, "updated", found, key, value)
        return found

    def empty_dictionary(self, kind: Type) -> Node:
        nothing = tree.Listed(tree.set_of(kind.parts[0]), ())
        return tree.Keyed(kind, (self.fresh(kind.parts[0]),), nothing, tree.Arbitrary(kind.parts[1]))

    def dictionary_comprehension(self, node: ast.DictComp, scope: Scope, wanted: Type | None) -> Node:
        whole = part_of(wanted, "dict")
        pair = ast.copy_location(ast.Tuple([node.key, node.value], ast.Load()), node.key)
        suggestion = whole and Type("list", (Type("tuple", whole.parts),))
        pairs = self.loops(
            node.generators, scope, lambda inner: self.display(node, "list", [pair], inner, suggestion)
        )
        kind = require_supported(self.module, node, Type("dict", pairs.type.parts[0].parts))
        match pairs:
            case tree.Loop(binds=[key], body=tree.Listed(parts=[tree.Make(parts=[same, value])])) if (
                same == key and key.type == kind.parts[0]
            ):
                return tree.Keyed(kind, pairs.binds, pairs.subject, value)
        return self.prelude(node, "dictionary", self.sequence(pairs))

    def loops(self, loops: Sequence[ast.comprehension], scope: Scope, item: Callable[[Scope], Node]) -> Node:
        if not loops:
            return item(scope)
        first, *rest = loops
        if first.is_async:
            self.refuse(first.target, "`async` is not supported", "Remove it.")
        for index, later in enumerate(rest):
            rebound = bound_in(first.target) & bound_in([each.target for each in rest[index:]])
            for name in sorted(rebound & seen_later(later.iter)):
                self.refuse(later.iter, f"`{name}` changes while this generator runs", "Rename the variable.")
        members = self.collection(first.iter, scope)
        # From here on, even a later loop's names are the comprehension's own.
        scope = {**scope, **dict.fromkeys(bound_in([each.target for each in rest]) & scope.keys(), HIDDEN)}
        steps: Steps = []
        if isinstance(first.target, ast.Name):
            variable, scope = self.bind(first.target.id, members.type.parts[0], scope)
        else:
            scope = self.unpack(first.target, variable := self.fresh(members.type.parts[0]), scope, steps)
        if isinstance(members, tree.Range) and self.is_natural(members.parts[0]):
            self.naturals.add(variable)
        tests = [self.truth(test, scope) for test in first.ifs]
        body = self.loops(rest, scope, item)
        for test in reversed(tests):
            body = tree.Conditional(body.type, test, body, EMPTY)
        return tree.Loop(body.type, (variable,), members, build.after(steps, body))

    # Unpacking

    def unpack(self, target: ast.expr, value: Node, scope: Scope, steps: Steps) -> Scope:
        if isinstance(target, ast.Name):
            variable, scope = self.bind(target.id, value.type, scope)
            steps.append((variable, value))
            if self.is_natural(value):
                self.naturals.add(variable)
            return scope
        if not isinstance(target, ast.Tuple | ast.List):
            self.refuse(target, "only names can be bound here", "Use a name, or a tuple of names.")
        for each, part in self.unpacked(target, value, steps):
            scope = self.unpack(each, part, scope, steps)
        return scope

    def unpacked(
        self, target: ast.Tuple | ast.List, value: Node, steps: Steps
    ) -> list[tuple[ast.expr, Node]]:
        """Each of the targets, with its part of the value."""
        value, stars = self.present(value), [isinstance(each, ast.Starred) for each in target.elts]
        targets = [each.value if isinstance(each, ast.Starred) else each for each in target.elts]
        if value.type.kind in TUPLES and not any(stars):
            if len(value.type.cases[0]) != len(targets):
                self.refuse(
                    target,
                    f"a {value.type} cannot be unpacked into {len(targets)} names",
                    "Give each part a name.",
                )
            return list(zip(targets, build.fields(self.keep(value, steps)), strict=True))
        items = self.keep(self.sequence(self.iterable(target, value)), steps)
        fits, parts = self.split(target, items, stars)
        steps.append(
            (
                self.fresh(BOOL),
                tree.Assert(BOOL, fits, TRUE, "{} gets as many values as it has names", source=target),
            )
        )
        return list(zip(targets, parts, strict=True))

    def split(self, node: ast.expr, items: Node, stars: Sequence[bool]) -> tuple[Node, list[Node]]:
        """Whether a sequence has a member for each place, and those members. A star's place takes a list."""
        size, places = build.length(items), len(stars)
        fits = build.test(tree.Constant(INT, places - any(stars)), "<=" if any(stars) else "==", size)
        parts = []
        for index, is_star in enumerate(stars):
            place = tree.Constant(INT, index)
            if is_star:
                stop = arithmetic(size, "-", tree.Constant(INT, places - index - 1))
                parts.append(self.prelude(node, "sliced", items, place, stop))
            elif any(stars[:index]):
                parts.append(build.item(items, arithmetic(size, "-", tree.Constant(INT, places - index))))
            else:
                parts.append(build.item(items, place))
        return fits, parts

    # Subscripts

    def subscript(self, node: ast.Subscript, scope: Scope) -> Node:
        whole = self.expression(node.value, scope)
        whole = self.present(
            self.sequence(whole)
            if whole.type.name == "range" and not isinstance(node.slice, ast.Slice)
            else self.stored(node.value, whole)
        )
        if whole.type.name == "dict":
            return tree.Partial(
                whole.type.parts[1], "lookup", (whole, self.value(node.slice, scope, whole.type.parts[0]))
            )
        if whole.type.kind in TUPLES:
            if (chosen := _constant_index(node.slice)) is not None:
                return self._fixed_part(node, whole, chosen)
            whole = self.iterable(node.value, whole)
        if whole.type.name not in SEQUENCES:
            self.refuse(node, f"a {whole.type} has no indices", mends.NO_INDICES)
        if isinstance(node.slice, ast.Slice):
            return self.sliced(node, whole, node.slice, scope)
        index = self.integer(node.slice, scope)
        is_natural = self.is_natural(index) or self.module.name == tree.PRELUDE
        found = tree.Partial(whole.type.parts[0], "item" if is_natural else "signed item", (whole, index))
        return tree.Listed(STR, (found,)) if whole.type == STR else found

    def _fixed_part(self, node: ast.Subscript, whole: Node, chosen: int | slice) -> Node:
        if isinstance(chosen, int) and not -len(whole.type.cases[0]) <= chosen < len(whole.type.cases[0]):
            self.refuse(node, f"a {whole.type} has no index {chosen}", "Count from 0.")
        if isinstance(chosen, int):
            return build.fields(whole)[chosen]
        return self.sharing([whole], lambda kept: build.packed(build.fields(kept)[chosen]))

    def sliced(self, node: ast.expr, whole: Node, ends: ast.Slice, scope: Scope) -> Node:
        start, stop, step = (
            each and self.integer(each, scope) for each in (ends.lower, ends.upper, ends.step)
        )
        if ends.step and _constant_index(ends) == slice(None, None, -1):
            return self.prelude(node, "backwards", whole, result=whole.type)
        if step:
            given = [each or tree.Make(NONE, (), 0) for each in (start, stop)]
            return self.prelude(node, "stepped", whole, *given, step, result=whole.type)
        return self.sharing(
            [whole],
            lambda kept: self.prelude(
                node, "sliced", kept, start or ZERO, stop or build.length(kept), result=whole.type
            ),
        )


def _single(
    body: Node, use: Callable[[Node], Node], dropped: Node | None, inner: Callable[[Node], Node] | None = None
) -> Node | None:
    """One value for each round of a comprehension: `use` of its item, or `dropped` if a filter fails."""
    match body:
        case tree.Listed(parts=[value]):
            return use(value if value.type == body.type.parts[0] else _widened(value, body.type.parts[0]))
        case tree.Let() if found := _single(body.body, use, dropped, inner):
            return tree.Let(found.type, body.binds, body.subject, found)
        case tree.Conditional() if dropped and (found := _single(body.yes, use, dropped, inner)):
            return tree.Conditional(found.type, body.test, found, dropped)
        case tree.Loop() if inner:
            return inner(body)
    return None


def _widened(value: Node, kind: Type) -> Node:
    """An integer, where the members are scores."""
    return tree.Primitive(kind, "+", (value, ZERO))


def _constant_index(node: ast.expr) -> int | slice | None:
    match node:
        case ast.Constant(int(index)):
            return index
        case ast.UnaryOp(ast.USub(), ast.Constant(int(index))):
            return -index
        case ast.Slice(lower, upper, step):
            ends = [each and _constant_index(each) for each in (lower, upper, step)]
            is_constant = all(
                isinstance(end, int) for end, each in zip(ends, (lower, upper, step), strict=True) if each
            )
            return slice(*ends) if is_constant and ends[2] != 0 else None
    return None
