"""Read arithmetic, comparisons and attributes."""

import ast

from .. import language as tree
from ..language import BOOL, CHARACTER, GAME, GAMES, INT, NONE, SCORE, SEQUENCES, SETS, STR, Alias, Node, Type
from . import build, mends
from .build import FALSE, TRUE, arithmetic, negation
from .checker import Scope
from .containers import Containers
from .relations import NUMBERS, TUPLES, is_hashable, is_ordered

GAME_FIELDS = {"left": GAMES, "right": GAMES, "left_atom": SCORE, "right_atom": SCORE}
_ARITHMETIC: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_BITWISE: dict[type, str] = {ast.BitAnd: "bitwise_and", ast.BitOr: "bitwise_or", ast.BitXor: "bitwise_xor"}
_ORDER: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_LARGEST_WRITTEN_POWER = 64


class Operators(Containers):
    def text(self, value: str) -> Node:
        return tree.Listed(STR, tuple(tree.Constant(CHARACTER, ord(each)) for each in value))

    # Arithmetic

    def binary(self, node: ast.BinOp, scope: Scope, wanted: Type | None) -> Node:
        a, b = map(
            self.present,
            self.alike([node.left, node.right], scope, wanted if wanted and wanted.parts else None),
        )
        found = None
        if a.type.name in SETS and b.type.name in SETS:
            found = self._of_sets(node, a, b)
        elif a.type.name == b.type.name == "dict" and isinstance(node.op, ast.BitOr):
            found = self.prelude(node, "merged", a, b)
        elif any(each.type.kind in SEQUENCES + TUPLES for each in (a, b)):
            found = self._of_sequences(node, a, b)
        elif (
            a.type == b.type == BOOL and type(node.op) in _BITWISE
        ):  # Python evaluates both, and gives a `bool`.
            joins = {ast.BitAnd: build.conjunction, ast.BitOr: build.disjunction}
            join = joins.get(type(node.op), lambda both: negation(build.test(both[0], "==", both[1])))
            found = self.sharing([a, b], lambda *both: join(both))
        else:
            found = self._of_numbers(node, self.as_number(node.left, a), self.as_number(node.right, b))
        return found or self.refuse(node, "this operator is not supported here", mends.for_syntax(node))

    def _of_numbers(self, node: ast.BinOp, a: Node, b: Node) -> Node | None:
        operator, written = type(node.op), b.value if isinstance(b, tree.Constant) else None
        if operator in _ARITHMETIC:
            return tree.Primitive(self.common(node, [a.type, b.type]), _ARITHMETIC[operator], (a, b))
        if operator in (ast.Div, ast.MatMult):
            return None
        b = self.fitted(node.right, b, INT)
        is_small = written is not None and 0 <= written <= _LARGEST_WRITTEN_POWER
        if operator is ast.Pow:
            return tree.Primitive(a.type, "**", (a, b)) if is_small else self.prelude(node, "power", a, b)
        a = self.fitted(node.left, a, INT)
        if operator in _BITWISE:
            return self.prelude(node, _BITWISE[operator], a, b)
        if operator in (ast.LShift, ast.RShift):
            b = (
                tree.Constant(INT, 1 << int(written or 0))
                if is_small
                else self.prelude(node, "power", tree.Constant(INT, 2), b)
            )
        return arithmetic(a, "*", b) if operator is ast.LShift else self.division(a, b, operator is ast.Mod)

    def division(self, a: Node, b: Node, is_remainder: bool) -> Node:
        if isinstance(b, tree.Constant) and b.value > 0:
            return arithmetic(a, "mod" if is_remainder else "div", b)
        return tree.Partial(INT, "remainder" if is_remainder else "quotient", (a, b))

    def _of_sequences(self, node: ast.BinOp, a: Node, b: Node) -> Node | None:
        if isinstance(node.op, ast.Mult):
            (_, times), (source, items) = sorted(
                [(node.left, a), (node.right, b)], key=lambda each: each[1].type not in NUMBERS
            )
            items = self.iterable(source, items) if items.type.kind in TUPLES else items
            if times.type not in NUMBERS:
                return None
            return self.prelude(node, "repeated", items, self.as_number(node, times), result=items.type)
        if not isinstance(node.op, ast.Add):
            return None
        if a.type.kind in TUPLES and b.type.kind in TUPLES:
            return self.sharing([a, b], lambda a, b: build.packed(build.fields(a) + build.fields(b)))
        kind = self.common(node, [a.type, b.type])
        parts = self.fitted(node.left, a, kind), self.fitted(node.right, b, kind)
        return self.prelude(node, "concatenated", *parts, result=kind) if kind.name in SEQUENCES else None

    def _of_sets(self, node: ast.BinOp, a: Node, b: Node) -> Node | None:
        """The result is frozen if the first operand is."""
        member = self.common(node, [a.type.parts[0], b.type.parts[0]])
        kind = tree.set_of(member, a.type.name)
        if {a.type.parts[0], b.type.parts[0]} - {member, INT if member == SCORE else member}:
            self.common(node, [a.type, b.type])

        def within(a: Node, b: Node, is_kept: bool) -> Node:
            def keep(x: Node) -> Node:
                return tree.Contains(BOOL, (x, b)) if is_kept else negation(tree.Contains(BOOL, (x, b)))

            return self.each(a, lambda x: x, keep, kind)

        match node.op:
            case ast.BitOr():
                return tree.Joined(kind, (a, b))
            case ast.BitAnd() | ast.Sub():
                return self.sharing([a, b], lambda a, b: within(a, b, isinstance(node.op, ast.BitAnd)))
            case ast.BitXor():
                return self.sharing(
                    [a, b], lambda a, b: tree.Joined(kind, (within(a, b, False), within(b, a, False)))
                )
        return None

    # Comparisons

    def comparison(self, node: ast.expr, operator: ast.cmpop, a: ast.expr, b: ast.expr, scope: Scope) -> Node:
        if isinstance(operator, ast.In | ast.NotIn):
            found = self.membership(node, a, b, scope)
        elif type(operator) in _ORDER:
            return self.order(node, _ORDER[type(operator)], *map(self.present, self.alike([a, b], scope)))
        else:
            first, second = self.alike([a, b], scope)
            if isinstance(operator, ast.Is | ast.IsNot) and not any(
                map(_has_one_copy, (first.type, second.type))
            ):
                self.refuse(node, "`is` compares only with `None` or a member of an enum", "Use `==`.")
            found = self.equality(node, first, second)
        return negation(found) if isinstance(operator, ast.NotEq | ast.NotIn | ast.IsNot) else found

    def equality(self, node: ast.expr, a: Node, b: Node) -> Node:
        if {a.type, b.type} == {BOOL, INT}:
            a, b = self.as_number(node, a), self.as_number(node, b)
        if "Callable" in (a.type.name, b.type.name):
            self.refuse(node, "functions cannot be compared", "Compare their values under a `forall`.")
        kind = self.common(node, [a.type, b.type])
        return build.test(self.fitted(node, a, kind), "==", self.fitted(node, b, kind))

    def membership(self, node: ast.expr, a: ast.expr, b: ast.expr, scope: Scope) -> Node:
        if isinstance(b, ast.Tuple | ast.IfExp | ast.Name) and not self._is_text(b, scope):
            members = self.collection(b, scope)
        else:
            suggestion = Type("list", (self.value(a, scope).type,)) if self.looseness(b) == 2 else None
            whole = self.present(self.expression(b, scope, suggestion))
            if whole.type == STR:
                return self.prelude(node, "occurs", self.value(a, scope, STR), whole)
            members = self.iterable(b, whole)
        found, member = self.suggested(a, scope, members.type.parts[0]), members.type.parts[0]
        kind = self.common(node, [found.type, member])
        if (members.type.name in SETS or kind != member) and not is_hashable(kind):
            self.refuse(a, f"a {found.type} may not be hashable", mends.FOR_DATA)
        if kind != member and (member, kind) != (INT, SCORE):
            members = self.each_as(b, members, kind)
        return tree.Contains(BOOL, (self.fitted(a, found, kind), members))

    def _is_text(self, node: ast.expr, scope: Scope) -> bool:
        """In a string, `in` looks for a part and not for a member."""
        if isinstance(node, ast.IfExp):
            return self._is_text(node.body, scope) | self._is_text(node.orelse, scope)
        if isinstance(self.known(node), Alias):
            self.refuse(
                node, "`in` on a class differs between versions of Python", "Write `isinstance(...)`."
            )
        if isinstance(node, ast.Tuple):
            return False
        return self.looseness(node) == 0 and STR in self.expression(node, scope).type.alternatives

    def order(self, node: ast.expr, operator: str, a: Node, b: Node) -> Node:
        kinds = a.type.kind, b.type.kind
        if not any(kind in (*SETS, *SEQUENCES, *TUPLES, "character") for kind in kinds):
            return build.test(
                self.as_number(a.source or node, a), operator, self.as_number(b.source or node, b)
            )
        kind = self.common(node, [a.type, b.type])
        if not is_ordered(kind) and kind.name not in SETS:
            self.refuse(node, f"values of {kind} have no order", "Compare their parts.")
        both = [self.fitted(node, each, kind) for each in (a, b)]
        is_strict, step = operator in ("<", ">"), 1 if operator.startswith("<") else -1
        return self.sharing(both, lambda *kept: self._below(node, is_strict, *kept[::step]))

    def _below(self, node: ast.expr, is_strict: bool, a: Node, b: Node) -> Node:
        kind, same = a.type, build.test(a, "==", b)
        if kind.name in SETS:
            within = tree.Every(BOOL, (self.each(a, lambda x: tree.Contains(BOOL, (x, b))),))
            return build.conjunction([within, negation(same)]) if is_strict else within
        if kind.name in SEQUENCES:
            before = self.prelude(node, "precedes", a, b)
            return before if is_strict else build.disjunction([before, same])
        if kind == CHARACTER:
            return build.test(
                *(
                    tree.Primitive(INT, "ord", (a,)),
                    "<" if is_strict else "<=",
                    tree.Primitive(INT, "ord", (b,)),
                )
            )
        found: Node = FALSE if is_strict else TRUE
        pairs = list(zip(build.fields(a), build.fields(b), strict=True))
        for x, y in reversed(pairs):  # The first difference decides.
            found = tree.Conditional(BOOL, build.test(x, "==", y), found, self.order(node, "<", x, y))
        return found

    # Attributes

    def attribute(self, node: ast.Attribute, scope: Scope) -> Node:
        alias = self.known(node.value)
        if isinstance(alias, Alias) and alias.type.declared and alias.type.kind == "Enum":
            names = [member.name for member in alias.type.declared.fields]
            if node.attr not in names:
                self.refuse(
                    node, f"`{alias.type}` has no member `{node.attr}`", f"It has {', '.join(names)}."
                )
            return tree.Make(alias.type, (), names.index(node.attr))
        whole = self.value(node.value, scope)
        types = [
            found.type
            for kind in whole.type.alternatives
            if (found := self._field(tree.Arbitrary(kind), node.attr))
        ]
        if not types:
            names = [
                each.name
                for kind in whole.type.alternatives
                if kind.declared
                for each in kind.declared.fields
            ]
            has = ", ".join(GAME_FIELDS if whole.type == GAME else names)
            self.refuse(
                node,
                f"`.{node.attr}` is not supported on a {whole.type}",
                f"It has {has}." if has else mends.SUBSET,
            )
        kind = self.common(node, types)

        def of(part: Node) -> Node | None:
            found = self._field(part, node.attr)
            return found and self.fit(found, kind)

        return self.by_cases(whole, kind, of) or self.mismatch(node, whole.type, kind)

    def _field(self, whole: Node, name: str) -> Node | None:
        declared = whole.type.declared
        if whole.type == GAME and name in GAME_FIELDS:
            return tree.Primitive(GAME_FIELDS[name], name, (whole,))
        if declared and declared.kind == "Enum":
            return (
                self.sharing([whole], lambda kept: self._of_member(kept, name))
                if name in ("name", "value")
                else None
            )
        names = [each.name for each in declared.fields] if declared else []
        return build.fields(whole)[names.index(name)] if name in names else None

    def _of_member(self, member: Node, name: str) -> Node:
        members = member.type.declared.fields if member.type.declared else ()
        *others, found = [
            self.expression(each.value, {}) if name == "value" and each.value else self.text(each.name)
            for each in members
        ]
        for case, value in reversed(list(enumerate(others))):
            found = tree.Conditional(found.type, tree.Is(BOOL, (member,), case), value, found)
        return found

    def is_instance(self, node: ast.AST, value: Node, classes: list[Type]) -> Node:
        """Only a class that is never in doubt is tested: a plain tuple, say, may be a named one."""
        for kind in classes:
            is_apart = kind.kind in ("dataclass", "Enum") and value.type.kind != "TypeVar"
            if not is_apart and (
                kind not in value.type.alternatives or not (kind.declared or kind in (INT, STR, GAME))
            ):
                self.refuse(
                    node,
                    f"a {value.type} cannot be tested for being a {kind}",
                    "Test only the classes in its annotation.",
                )
        found = self.by_cases(
            value,
            BOOL,
            lambda each: build.after(
                [(self.fresh(each.type), each)], tree.Constant(BOOL, each.type in classes)
            ),
        )
        return found or FALSE


def _has_one_copy(kind: Type) -> bool:
    return all(each == NONE or each.kind == "Enum" for each in kind.alternatives)
