"""Read the patterns of a `match`, each as a test and the names that it binds."""

import ast

from .. import language as tree
from ..language import BOOL, NONE, Node
from . import build
from .build import TRUE, conjunction
from .checker import Scope
from .hints import Hints
from .relations import TUPLES

Captures = list[tuple[str, Node]]


class Patterns(Hints):
    def pattern(self, pattern: ast.pattern, value: Node, scope: Scope, captures: Captures) -> Node:
        """The value is a variable or a part of one, and so may be evaluated again."""
        place = ast.copy_location(ast.Name(ast.unparse(pattern), ast.Load()), pattern)
        match pattern:
            case ast.MatchAs(inner, name):
                captures += [(name, value)] if name else []
                return self.pattern(inner, value, scope, captures) if inner else TRUE
            case ast.MatchValue(other):
                return self.equality(other, value, self.value(other, scope))
            case ast.MatchSingleton(None):
                return self.equality(place, value, tree.Make(NONE, (), 0))
            case ast.MatchSingleton(truth) if (
                BOOL in value.type.alternatives
            ):  # It is not `==`, so 1 would not match.
                return self.equality(place, value, tree.Constant(BOOL, bool(truth)))
            case ast.MatchOr(choices):
                inside: Captures = []
                tests = [self.pattern(each, value, scope, inside) for each in choices]
                if inside:
                    self.refuse(
                        pattern, "this pattern with `|` may not bind names", "Write a `case` for each choice."
                    )
                return build.disjunction(tests)
            case ast.MatchClass(written):
                [kind] = self.classes(written)
                test = self.is_instance(pattern, value, [kind])
                part = self._alternative(place, value, kind)
                return conjunction(
                    [
                        test,
                        *(
                            self.pattern(each, field, scope, captures)
                            for each, field in self._fields(pattern, part)
                        ),
                    ]
                )
            case ast.MatchSequence(parts):
                kinds = [
                    each for each in value.type.alternatives if each.kind in (*TUPLES, "list", "sequence")
                ]
                if len(kinds) == 1:
                    test = (
                        tree.Is(BOOL, (value,), value.type.parts.index(kinds[0]))
                        if value.type.name == "union"
                        else TRUE
                    )
                    return conjunction(
                        [
                            test,
                            self._sequence(
                                place, parts, self._alternative(place, value, kinds[0]), scope, captures
                            ),
                        ]
                    )
        self.refuse(
            pattern,
            f"this pattern is not supported for a {value.type}",
            "Match records, tuples, lists, enums and constants.",
        )

    def _alternative(self, place: ast.expr, value: Node, kind: tree.Type) -> Node:
        if kind not in value.type.alternatives:
            self.mismatch(place, kind, value.type)
        return (
            tree.Field(kind, (value,), value.type.parts.index(kind), 0)
            if value.type.name == "union"
            else value
        )

    def _fields(self, pattern: ast.MatchClass, record: Node) -> list[tuple[ast.pattern, Node]]:
        is_record = record.type.declared and record.type.kind != "Enum"
        names = (
            [each.name for each in record.type.declared.fields] if record.type.declared and is_record else []
        )
        wanted = names[: len(pattern.patterns)] + pattern.kwd_attrs
        if len(pattern.patterns) > len(names) or len(set(wanted) & set(names)) < len(wanted):
            self.refuse(
                pattern,
                f"these are not the fields of a {record.type}",
                f"It has {', '.join(names) or 'none'}.",
            )
        parts = [build.fields(record)[names.index(name)] for name in wanted]
        return list(zip(pattern.patterns + pattern.kwd_patterns, parts, strict=True))

    def _sequence(
        self, place: ast.expr, patterns: list[ast.pattern], value: Node, scope: Scope, captures: Captures
    ) -> Node:
        stars = [isinstance(each, ast.MatchStar) for each in patterns]
        if value.type.kind in TUPLES and not any(stars) and len(patterns) == len(value.type.cases[0]):
            fits, parts = conjunction([]), build.fields(value)
        else:
            fits, parts = self.split(place, self.sequence(self.iterable(place, value)), stars)
        tests = [fits]
        for each, part in zip(patterns, parts, strict=True):
            if isinstance(each, ast.MatchStar):
                captures += [(each.name, part)] if each.name else []
            else:
                tests.append(self.pattern(each, part, scope, captures))
        return conjunction(tests)
