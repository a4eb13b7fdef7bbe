"""Evaluate a closed term, with a proof: its claims, calls, comparisons and games."""

import sys

from ...._trusted.language import BOOL, CHARACTER, INT, SCORE, Definition
from ...printer.phrases import Loop, Unsupported
from ...printer.translation import loop_body, meaning
from ..expressions import (
    FALSE,
    ONE,
    PROOF,
    TRUE,
    Expression,
    equation,
    formula,
    inhabited,
    make,
    number,
    opened,
    sort,
)
from ..reading import Reader
from .collections import Collections
from .memory import TooLong
from .values import (
    ARITHMETIC,
    Evaluated,
    arithmetic,
    around,
    as_set,
    at_numbers,
    hole,
    is_among,
    members,
    of_data,
    reflexivity,
    step,
    truth,
)

MOST_TERMS = 1_000_000
_FRAMES = 20_000

# The value of the first operand that settles a connective, that of the second, and the outcome.
_SETTLING = {"and": (FALSE, FALSE, FALSE), "or": (TRUE, TRUE, TRUE), "implies": (FALSE, TRUE, TRUE)}


class Untrue(Unsupported):
    """The claim evaluates to False."""


class Unordered(Unsupported):
    """It needs the members of a set in their order, of which Lean knows nothing."""


class Evaluator(Collections):
    def __init__(self, most_terms: int = MOST_TERMS) -> None:
        super().__init__(most_terms)
        self.reader = Reader(inlines=lambda _: False)
        self._functions: dict[Definition | Loop, Expression] = {}

    def proof(self, claim: Expression) -> Expression:
        usual = sys.getrecursionlimit()
        sys.setrecursionlimit(max(usual, _FRAMES))
        try:
            value, proof = self.result(claim)
        except RecursionError:
            raise TooLong("an evaluation that goes too deep") from None
        finally:
            sys.setrecursionlimit(usual)
        if value is not TRUE:
            raise Untrue("a proof of a claim that evaluates to False")
        return step("holds", claim, proof)

    def _result(self, term: Expression) -> Evaluated:
        match term.operator:
            case "literal" | "fun":
                return Evaluated(term, reflexivity(term))
            case "same":
                return self.result(term.parts[0])
            case "not":
                value, proof = self.result(term.parts[0])
                return Evaluated(truth(value is FALSE), step(f"not_{value.about}", *term.parts, proof))
            case "and" | "or" | "implies":
                return self._connective(term)
            case "if":
                test, yes, no = term.parts
                outcome, tested = self.result(test)
                value, proof = self.result(yes if outcome is TRUE else no)
                return Evaluated(
                    value, step(f"if_{outcome.about}", test, sort(term.type), yes, no, value, tested, proof)
                )
            case "all" | "exists":
                return self._quantifier(term)
            case "image":
                return self._image(*term.parts)
            case "filter":
                return self._filter(*term.parts)
            case "game" | "union":
                first, second = self.result(term.parts[0]), self.result(term.parts[1])
                if (first.value, second.value) != term.parts[:2]:
                    return self._with_sets(term, first, second)
        for place, part in enumerate(term.parts):
            if (argument := self.result(part)).value is not part:
                return self._with_argument(term, place, argument)
        return self._operation(term)

    def _with_argument(self, term: Expression, place: int, argument: Evaluated) -> Evaluated:
        before, part, after = term.parts[:place], term.parts[place], term.parts[place + 1 :]
        value, rest = self.result(term.with_parts([*before, argument.value, *after]))
        context = around(part.type, term.with_parts([*before, hole(part.type), *after]))
        kinds = sort(part.type), sort(term.type)
        return Evaluated(
            value, step("argument", *kinds, context, part, argument.value, value, argument.proof, rest)
        )

    def _with_sets(self, term: Expression, first: Evaluated, second: Evaluated) -> Evaluated:
        """As `_with_argument` for the first two parts at once, which keeps the commonest proofs short."""
        sets, proofs = zip(first, second, strict=True)
        value, rest = self.result(term.with_parts([*sets, *term.parts[2:]]))
        if term.operator == "game":
            return Evaluated(value, step("game", *term.parts, *sets, *proofs, value, rest))
        return Evaluated(
            value, step("union", sort(*term.type.parts), *term.parts, *sets, value, *proofs, rest)
        )

    def _operation(self, term: Expression) -> Evaluated:
        """Its parts are values."""
        match term.operator, term.parts:
            case "call" | "loop", _:
                return self._call(term)
            case "apply", [function, *arguments]:
                return self.result(opened(function, *arguments))
            case "list" | "cons" | "make" | "chr", _:
                return Evaluated(term, reflexivity(term))
            case "is" | "field", [whole]:
                return of_data(term, whole)
            case "keyed", [keys, function]:
                return self._dictionary(term, keys, function)
            case "keys", [entries]:
                return Evaluated(
                    entries.parts[0], step("keys", *map(sort, entries.type.parts), *entries.parts)
                )
            case "lookup", [entries, key] if key in members(entries.parts[0]):
                [items], function = entries.parts[0].parts, entries.parts[1]
                kinds = sort(key.type), sort(term.type), inhabited(term.type)
                proof = step("lookup", *kinds, items, function, key, is_among(key, items))
                return self._via(term, opened(function, key), proof)
            case "listing", _:
                raise Unordered("an evaluation that puts the members of a set in a list")
            case "iff", [a, b]:
                return self._via(term, equation(a, b), step("iff", a, b))
            case "equal", [a, b]:
                return self._equal(term, a, b)
            case "game", _:
                return self._game(term)
            case "left" | "right" | "left_atom" | "right_atom", [game]:
                return self._of_game(term, game)
            case "sum", [start, stop, summand]:
                last = make("-", INT, stop, ONE)
                parts = term.with_parts([start, last, summand]), make("apply", term.type, summand, last)
                test, zero = formula("<", start, stop), number(0, term.type)
                longer = make("if", term.type, test, make("+", term.type, *parts), zero)
                return self._via(term, longer, at_numbers("sum_step", term.type, 2, *term.parts))
            case operator, _ if operator in ARITHMETIC or operator in ("<", "<="):
                return arithmetic(term)
        return self._collection(term) if term.type.name in ("set", "list") else self._of_collection(term)

    def _call(self, term: Expression) -> Evaluated:
        definition = term.about
        if definition not in self._functions:
            whole = loop_body(definition) if term.operator == "loop" else meaning(definition)
            self._functions[definition] = self.reader.read(whole if whole.about else whole.parts[0], {})
        function = self._functions[definition]
        body = opened(function, *term.parts) if term.parts else function
        head = (function.parts[0] if term.parts else function).operator
        # The kernel unfolds the later definition first: this one, unless an argument comes to the top.
        if term.operator == "loop" or definition.group or head in ("bound", "apply", "field"):
            return self._via(term, body, make("equation", PROOF, *term.parts, about=definition))
        value, proof = self.result(body)
        return Evaluated(value, step("unfolded", sort(term.type), term, value, proof))

    # Claims

    def _connective(self, term: Expression) -> Evaluated:
        name, settling = term.operator, _SETTLING[term.operator]
        first = self.result(term.parts[0])
        if first.value is settling[0]:
            return Evaluated(settling[2], step(f"{name}_first", *term.parts, first.proof))
        second = self.result(term.parts[1])
        if second.value is settling[1]:
            return Evaluated(settling[2], step(f"{name}_second", *term.parts, second.proof))
        return Evaluated(second.value, step(f"{name}_both", *term.parts, first.proof, second.proof))

    def _quantifier(self, term: Expression) -> Evaluated:
        binder, usual = (term, TRUE) if term.operator == "all" else (term.parts[0], FALSE)
        [kind], [body] = binder.about, binder.parts
        guard = body.parts[0] if body.operator == ("implies" if usual is TRUE else "and") else body
        if guard is body or guard.operator != "member" or guard.parts[0] is not hole(kind):
            raise Unsupported("a quantifier in an evaluation")
        source, claim = guard.parts[1], around(kind, body.parts[1])
        source = as_set(source) if source.type.name == "list" else source
        collection, listed = self.result(source)
        items = collection.parts[0]
        common = sort(kind), claim, source, items, listed
        for member in reversed(members(items)):  # The oldest tend to be the simplest.
            value, proof = self.result(opened(claim, member))
            if value is not usual:
                there = is_among(member, items)
                return Evaluated(value, step(f"{term.operator}_{value.about}", *common, member, there, proof))
        return Evaluated(
            usual, step(f"{term.operator}_{usual.about}", *common, self._each(claim, usual, items))
        )

    def _equal(self, term: Expression, a: Expression, b: Expression) -> Evaluated:
        if a is b:
            return Evaluated(TRUE, step("same", sort(a.type), a))
        if a.type in (INT, SCORE, CHARACTER):
            return arithmetic(term)
        if a.type == BOOL:
            return Evaluated(FALSE, step(f"{a.about}_differs"))
        look = around(a.type, self._difference(a, b))
        proof = self.result(equation(opened(look, a), opened(look, b))).proof
        return Evaluated(FALSE, step("differ", sort(a.type), sort(look.parts[0].type), look, a, b, proof))

    def _difference(self, a: Expression, b: Expression) -> Expression:
        """Something about the hole that tells these two values apart."""
        whole = hole(a.type)
        if a.operator == "toSet":
            return formula("member", min({*members(a)} ^ {*members(b)}, key=self.ages.__getitem__), whole)
        if a.operator == "game":
            names = "left", "right", "left_atom", "right_atom"
            place = next(place for place in (2, 3, 0, 1) if a.parts[place] is not b.parts[place])
            return make(names[place], a.parts[place].type, whole)
        if a.operator == "fun":
            raise Unsupported("a comparison of functions")
        if a.operator == "keyed":
            return self._other_entry(a, b)
        if a.about != b.about:
            return make("is", BOOL, whole, about=a.about)
        ours, theirs = (a.parts, b.parts) if a.operator == "make" else (members(a), members(b))
        if len(ours) != len(theirs):
            return make("len", INT, whole)
        place = next(place for place, each in enumerate(ours) if each is not theirs[place])
        if a.operator == "make":
            return make("field", ours[place].type, whole, about=(a.about, place))
        return make("item", ours[place].type, whole, number(place, INT))

    # Games

    def _game(self, term: Expression) -> Evaluated:
        zero = number(0, SCORE)
        for side, name in enumerate(("left", "right")):
            if (options := term.parts[side].parts[0]).parts and term.parts[side + 2] is not zero:
                tidy = term.with_parts(zero if place == side + 2 else x for place, x in enumerate(term.parts))
                others = term.parts[1 - side], *term.parts[2:]
                return self._via(term, tidy, step(f"{name}_tidied", *others, *options.parts))
        return Evaluated(term, reflexivity(term))

    def _of_game(self, term: Expression, game: Expression) -> Evaluated:
        side = term.operator.startswith("right")
        if term.type != SCORE:
            return Evaluated(game.parts[side], step(term.operator, *game.parts))
        options = game.parts[side].parts[0]
        name = f"{term.operator}_{'cons' if options.parts else 'nil'}"
        return Evaluated(
            game.parts[side + 2], step(name, game.parts[1 - side], *game.parts[2:], *options.parts)
        )
