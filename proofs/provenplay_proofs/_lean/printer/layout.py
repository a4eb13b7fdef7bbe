"""The text of a phrase, with no more brackets and types than Lean needs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby

from ..._trusted.language import BOOL, INT, SCORE, Type
from . import data
from .lines import Block, block, joined
from .names import Naming, function_name, type_text, word
from .phrases import FALSE, Name, Phrase, Unsupported, literal, variable

# How tightly a text binds, as Lean counts it. An open one, such as `∀ x, ...`, swallows all that follows it.
_OPEN, _CLOSED, _AND, _NOT, _RELATION, _CALL, _ATOM = 0, 1, 35, 40, 50, 1000, 1024

# An operator's sign, how tightly it binds, and the operand that may be another of its kind.
_INFIX: dict[str, tuple[str, int, int | None]] = {
    "iff": ("↔", 20, None),
    "implies": ("→", 25, 1),
    "or": ("∨", 30, 1),
    "and": ("∧", _AND, 1),
    **{
        name: (sign, _RELATION, None)
        for name, sign in zip(
            ["equal", "not equal", "<", "<=", ">", ">=", "member", "not member"], "=≠<≤>≥∈∉", strict=True
        )
    },
    "union": ("∪", 65, 0),
    "+": ("+", 65, 0),
    "-": ("-", 65, 0),
    "cons": ("::", 67, 1),
    "*": ("*", 70, 0),
    "/": ("/", 70, 0),
    "div": ("/", 70, 0),
    "mod": ("%", 70, 0),
}
# The others are functions. One that begins with a dot stands after its first operand.
_FUNCTIONS = {
    "quotient": "Int.fdiv",
    "remainder": "Int.fmod",
    "game": "Game.mk",
    "exists": "Exists",
    "greatest": ".max",
    "least": ".min",
    "listing": ".members",
    **{name: name for name in ("abs", "max", "min", "sum", "chr", "ord")},
    **{name: name for name in ("counterexample", "default", "insert", "range", "tabulate")},
    **{name: f".{name}" for name in ("filter", "image", "unions", "toSet", "keyed", "keys", "lookup")},
    **{name: f".{name}" for name in ("floor", "item", "len")},
    **{name: f".{name}" for name in ("left", "right", "left_atom", "right_atom", "positions")},
}
# Lean takes the type of these from any operand that shows it. It takes a bare number for a `Nat`.
_UNIFORM = ("+", "-", "*", "/", "div", "mod", "negative", "max", "min", "abs", "union", "same", "list")
# The type of these is the same whatever type is expected, so `(... : Rat)` can only mean a cast.
_FIRM = ("variable", "call", "loop", "apply", "len", "floor", "ord", "positions", "quotient", "remainder")


def _shows_its_type(term: Phrase) -> bool:
    if term.type == BOOL:
        return True
    if term.operator in _UNIFORM:
        return any(map(_shows_its_type, term.parts))
    if term.operator in ("if", "let", "cons"):
        return any(map(_shows_its_type, term.parts[1:]))
    if term.operator == "make" and not term.type.declared:
        return term.type.name != "union" and all(map(_shows_its_type, term.parts))
    return term.operator not in ("literal", "set", "default", "insert")


@dataclass(frozen=True)
class Layout:
    name: Naming = function_name
    spellings: Mapping[Name, str] = field(default_factory=dict)

    def declaring(self, names: tuple[Name, ...], body: Phrase) -> Layout:
        """Each name gets a spelling that hides nothing that the body uses."""
        taken = {self.spellings[each] for each in body.free if each in self.spellings and each not in names}
        taken |= {self.name(each).partition(".")[0] for each in body.mentions}
        taken |= {self.name(each).partition(".")[0] for name in names for each in variable(name).mentions}
        spellings = dict(self.spellings)
        for name in names:
            spelling = name.spelling if name.spelling.strip("_") else "n" if name.type == INT else "x"
            while word(spelling) in taken:
                spelling += "'" if word(spelling) == spelling else "_"
            spellings[name] = word(spelling)
            taken.add(word(spelling))
        return replace(self, spellings=spellings)

    def type(self, kind: Type) -> str:
        return type_text(kind, name=self.name)

    def groups(self, names: tuple[Name, ...]) -> list[str]:
        """Such as `g h : Game`."""
        return [
            f"{' '.join(map(self.spellings.__getitem__, each))} : {self.type(kind)}"
            for kind, each in groupby(names, key=lambda name: name.type)
        ]

    def binders(self, names: tuple[Name, ...]) -> str:
        return " ".join(f"({each})" for each in self.groups(names))

    def text(self, term: Phrase, *, is_typed: bool = True) -> str:
        """On one line."""
        return self.block(term, is_typed=is_typed).flat

    def block(
        self, term: Phrase, tightness: int = _OPEN, *, is_typed: bool = True, is_last: bool = True
    ) -> Block:
        """`is_typed` says that the place fixes its type. `is_last` says that no operator follows it."""
        if not is_typed and not _shows_its_type(term):
            return block("($ : $)", self.block(term), self.type(term.type))
        text, binds = self._spelt(term, is_last, tightness)
        if binds >= tightness or (binds == _OPEN and is_last and _CLOSED < tightness < _NOT):
            return text
        return block("($)", text)

    def _spelt(self, term: Phrase, is_last: bool, tightness: int) -> tuple[Block, int]:
        parts = term.parts
        match term.operator:
            case "variable":
                return block("$", self.spellings[term.about]), _ATOM
            case "literal":
                is_fraction = Fraction(term.about).denominator > 1
                return block("$", str(term.about)), 70 if is_fraction else 75 if term.about < 0 else _ATOM
            case "same":
                return self._spelt(parts[0], is_last, tightness)
            case "all" | "some" if not term.about:
                return self._spelt(parts[0], is_last, tightness)
            case "not" if parts[0].operator in ("equal", "member"):
                return self._infix(replace(parts[0], operator=f"not {parts[0].operator}"), is_last, tightness)
            case "not":
                return block("¬$", self.block(parts[0], _RELATION + 1)), _NOT
            case "negative":
                return block("-$", self.block(parts[0], 76)), 75
            case "power":
                return block("$ ^ $", self.block(parts[0], 76, is_typed=False), str(term.about)), 75
            case "cast":
                template = "($ : Rat)" if parts[0].operator in _FIRM else "(($ : Int) : Rat)"
                return block(template, self.block(parts[0])), _ATOM
            case "height":
                return block("Int.ofNat (sizeOf $)", self.block(parts[0], _ATOM, is_typed=False)), _CALL
            case "if":
                return self._choice(term), _OPEN
            case "call" | "loop":
                return self._call(self.name(term.about), parts)
            case "apply":
                head = self.block(parts[0], _ATOM, is_typed=False)
                return self._call(head, parts[1:]) if parts[1:] else (block("$ ()", head), _CALL)
            case "game" if parts[2:] == (literal(0, SCORE),) * 2:
                return self._call("Game.mk", parts[:2])
            case "set" | "list":
                template = "[$]" if term.operator == "list" else "{$}" if parts else "∅"
                return block(template, joined(",\n", map(self.block, parts))), _ATOM
            case "make" | "is" | "field":
                return self._data(term)
            case "all" | "some":
                return self._quantifier(term)
            case "fun":
                return self._function(term, knows_parameters=False, knows_result=False)
            case "let":
                return self._let(term), _OPEN
            case "image" | "unions" if parts[1].operator == "fun":
                [name], [body] = parts[1].about, parts[1].parts
                inner = self.declaring((name,), body)
                source = block("$ ∈ $", inner.spellings[name], self.block(parts[0], _CLOSED, is_typed=False))
                if term.operator == "unions":
                    return block("⋃ $,\t$", source, inner.block(body, is_typed=False)), _OPEN
                return block("{$ |\t$}", inner.block(body, _CLOSED, is_typed=False), source), _ATOM
            case operator if operator in _INFIX:
                return self._infix(term, is_last, tightness)
            case operator if operator not in _FUNCTIONS:
                raise Unsupported(f"the operation `{operator}`")
        head = block(_FUNCTIONS[term.operator])
        if head.flat.startswith("."):
            head, parts = self._filled(f"${head.flat}", parts[0]), parts[1:]
        return self._call(head, parts, term.operator)

    def _filled(self, template: str, whole: Phrase) -> Block:
        """A constant needs brackets before a dot, or Lean would take `Player.left` for one longer name."""
        text = self.block(whole, _ATOM, is_typed=False)
        while whole.operator == "same":
            [whole] = whole.parts
        is_constant = whole.operator in ("call", "loop") and not whole.parts
        return block(template.replace("$.", "($).") if is_constant else template, text)

    def _call(
        self, head: str | Block, parts: tuple[Phrase, ...], operator: str = "call"
    ) -> tuple[Block, int]:
        def argument(part: Phrase) -> Block:
            if part.operator != "fun":
                return self.block(part, _ATOM)
            knows_parameters = operator not in ("counterexample", "exists")
            text, binds = self._function(part, knows_parameters, knows_result=operator == "call")
            return text if binds == _ATOM else block("($)", text)

        return joined("\t", [head, *map(argument, parts)]), _CALL if parts else _ATOM

    def _infix(self, term: Phrase, is_last: bool, tightness: int) -> tuple[Block, int]:
        sign, binds, chained = _INFIX[term.operator]
        typed = [binds != _RELATION or any(map(_shows_its_type, term.parts)), True]
        if sign in "∈∉":
            typed = [True, False]
        is_last |= binds < tightness  # Then it is put in brackets.
        pieces: list[str | Block] = []
        for place, part in enumerate(term.parts):
            text = self.block(
                part, binds + (place != chained), is_typed=typed[place], is_last=is_last and place == 1
            )
            is_link = place == chained and part.operator == term.operator  # A chain is broken as a whole.
            pieces += [*text.pieces] if is_link else [text]
            pieces += [] if place else [f" {sign}", "\t" if binds == _RELATION or sign in "→↔" else "\n"]
        return Block(pieces), binds

    def _choice(self, term: Phrase) -> Block:
        arms: list[Block] = []
        while term.operator == "if":
            test, yes, term = term.parts
            template = "else if $ then\t$" if arms else "if $ then\t$"
            arm = block(template, self.block(test, _CLOSED), self.block(yes))
            arms.append(Block(arm.pieces, is_tall=yes.operator == "if"))
        return joined("\n", [*arms, block("else\t$", self.block(term))])

    def _data(self, term: Phrase) -> tuple[Block, int]:
        if term.operator == "make" and term.type.name in ("tuple", "None"):
            items = [*map(self.block, term.parts), *[block("()")] * (len(term.parts) == 1)]
            return block("($)", joined(",\n", items)), _ATOM
        if term.operator == "make":
            template = data.maker(term.type, term.about, self.name)
            return block(template, *(self.block(each, _ATOM) for each in term.parts)), (
                _CALL if "$" in template else _ATOM
            )
        whole, kind = term.parts[0], term.parts[0].type
        if term.operator == "field":
            return self._filled(data.reader(kind, *term.about), whole), _ATOM
        tests = data.tests(kind, term.about, self.name)
        return joined(" ∧\n", (self._filled(each, whole) for each in tests)), _AND if tests[1:] else _NOT

    def _let(self, term: Phrase) -> Block:
        [name], (value, body) = term.about, term.parts
        inner = self.declaring((name,), body)
        named = inner.spellings[name] if _shows_its_type(value) else inner.groups((name,))[0]
        first, rest = block("let $ :=\t$", named, self.block(value)), inner.block(body)
        # Without the semicolon, a minus sign would go on with the line above.
        return Block([first, *([";", "\n"] if rest.flat.startswith("-") else ["\v"]), rest], is_tall=True)

    def _function(self, term: Phrase, knows_parameters: bool, knows_result: bool) -> tuple[Block, int]:
        names, [body] = term.about, term.parts
        if names and body.operator == "call" and body.parts[-len(names) :] == tuple(map(variable, names)):
            partial = replace(body, parts=body.parts[: -len(names)])
            if partial.free.isdisjoint(names):
                return self._spelt(partial, True, _OPEN)
        inner = self.declaring(names, body)
        head = " ".join(map(inner.spellings.__getitem__, names)) if knows_parameters else inner.binders(names)
        return block("fun $ =>\t$", head or "()", inner.block(body, is_typed=knows_result)), _OPEN

    def _quantifier(self, term: Phrase) -> tuple[Block, int]:
        names, [body] = term.about, term.parts
        inner = self.declaring(names, body)
        sign, link = ("∀", "implies") if term.operator == "all" else ("∃", "and")
        groups = inner.groups(names)
        head = joined("\n", groups if len(groups) == 1 else [f"({each})" for each in groups])
        if body.operator == link and body.parts[0].operator == "member":
            (item, source), claim = body.parts[0].parts, body.parts[1]
            if (item,) == tuple(map(variable, names)) and item.about not in source.free:
                if (sign, claim, source.type.name) == ("∀", FALSE, "set"):
                    return self._filled("$.IsEmpty", source), _ATOM
                among = self.block(source, _CLOSED, is_typed=False)
                head, body = block("$ ∈ $", inner.spellings[item.about], among), claim
        return block("$ $,\t$", sign, head, inner.block(body)), _OPEN
