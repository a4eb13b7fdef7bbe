"""The facts about games, sets, sequences, dictionaries and records.

There are few, since the prelude defines the rest of Python's operations from these.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, reduce

from .. import language as tree
from ..language import BOOL, CHARACTER, GAME, GAMES, INT, SCORE, Node, Options, Type, Variable
from . import terms
from .evaluator import Binder, Context, Members, Scope, for_all
from .symbols import Symbols, built_in, within
from .terms import ONE, ZERO, Term, binary, conjoin, disjoin, imply, negate, quantify, sort_of

BIRTHDAY = built_in("birthday", INT, GAME)
OBSERVE = {
    "left": built_in("left", GAMES, GAME),
    "right": built_in("right", GAMES, GAME),
    "left_atom": built_in("left_atom", SCORE, GAME),
    "right_atom": built_in("right_atom", SCORE, GAME),
}
SIDES = [(OBSERVE[side], OBSERVE[f"{side}_atom"]) for side in ("left", "right")]
_MOST_COMPARED = 8
_LAST_CODE_POINT = 0x10FFFF


def member(collection: Term, item: Term) -> Term:
    return built_in("member", BOOL, collection.type, *collection.type.parts)(collection, item)


def difference(a: Term, b: Term) -> Term:
    """A member, an index or a key at which two collections differ, if there is one."""
    place = INT if a.type.name == "list" else a.type.parts[0]
    return built_in("difference", place, a.type, b.type)(a, b)


def total(parts: Sequence[Term]) -> Term:
    return reduce(lambda a, b: binary("+", b, a), parts, ZERO)


def _game_axioms() -> list[Term]:
    g, x = (terms.variable((-1, n), GAME) for n in range(2))
    games = [quantify([g], [BIRTHDAY(g)], binary("<=", ZERO, BIRTHDAY(g)))]
    for side, atom in SIDES:
        older = conjoin(binary("<", BIRTHDAY(x), BIRTHDAY(g)), binary("=", atom(g), ZERO))
        games.append(quantify([g, x], [member(side(g), x)], imply(member(side(g), x), older)))
    return games


@cache
def _size_axioms(sets: Type) -> list[Term]:
    """The last says that one more member adds at most 1. Proofs about games are quicker without it."""
    x, s, t = (terms.variable((-1, n), kind) for n, kind in enumerate([sets.parts[0], sets, sets], 1))
    size = built_in("len", INT, sets)

    def inside(a: Term, b: Term, *others: Term) -> Term:
        return quantify([x], [member(a, x)], imply(member(a, x), disjoin(member(b, x), *others)))

    empty = quantify([x], [member(s, x)], negate(member(s, x)))
    counted = conjoin(binary("<=", ZERO, size(s)), binary("=", binary("=", size(s), ZERO), empty))
    smaller = conjoin(binary("<=", size(s), size(t)), disjoin(binary("<", size(s), size(t)), inside(t, s)))
    extra = built_in("extra", x.type, sets, sets)(t, s)  # In the first and not the second, if any is.
    chosen = disjoin(inside(t, s), conjoin(member(t, extra), negate(member(s, extra))))
    one_more = imply(inside(t, s, binary("=", x, extra)), binary("<=", size(t), binary("+", size(s), ONE)))
    return [
        quantify([s], [size(s)], counted),
        quantify([s, t], [size(s), size(t)], imply(inside(s, t), smaller)),
        quantify([s, t], [size(s), size(t)], conjoin(chosen, one_more)),
    ]


def _place(sequence: Term, item: Term) -> Term:
    """An index at which the item stands, if there is one."""
    return built_in("place", INT, sequence.type, *sequence.type.parts)(sequence, item)


@cache
def _membership_axioms(lists: Type) -> list[Term]:
    x, s, i = (terms.variable((-1, n), kind) for n, kind in enumerate([lists.parts[0], lists, INT], 1))
    item, size = built_in("item", x.type, lists, INT), built_in("len", INT, lists)

    def stands_at(index: Term) -> Term:
        return conjoin(within(ZERO, index, size(s)), binary("=", item(s, index), x))

    return [
        quantify([s, x], [member(s, x)], imply(member(s, x), stands_at(_place(s, x)))),
        quantify([s, x, i], [member(s, x), item(s, i)], imply(stands_at(i), member(s, x))),
    ]


_GAME_AXIOMS = _game_axioms()


class Data(Symbols):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.facts.update(dict.fromkeys(_GAME_AXIOMS))
        self.compared: dict[object, tuple[Term, ...]] = {}

    def mark(self, value: Term, context: Context) -> None:
        self.emit(self.marked(self.named(value, context)), context)

    def anything(self, variables: Sequence[Variable], context: Context) -> Context:
        """Inside a binder for each variable, which ranges over its whole type."""
        for each in variables:
            [x] = self.variables([each.type], context)
            context = context.inside(Binder(self.marked(x), (x,), (self.marked(x),))).binding([each], [x])
        return context

    # Looking inside a value

    def observe(self, operator: str, operand: Term, context: Context) -> Term:
        match operator:
            case "same":  # Such as a list that is made a tuple.
                return operand
            case "floor" if operand.type == INT or operand.operator == "to_real":
                return operand if operand.type == INT else operand.arguments[0]
            case "floor":  # Z3's own `to_int` stalls on easy goals.
                found = self.operation(operator, INT, [operand], context)
                self.emit(within(found, operand, binary("+", found, ONE)), context)
                return found
            case "len":
                return self.length(operand, context)
            case "keys":
                return self.keys(operand, context)
            case "ord":
                return self.code_point(operand, context)
            case "listing":
                listing = self.operation(operator, Type("list", operand.type.parts), [operand], context)
                return self.arrange(listing, operand, context)
            case "size":
                return total([part for parts in self.sizes(operand, context) for part in parts])
        return OBSERVE[operator](self.named(operand, context))

    def length(self, collection: Term, context: Context) -> Term:
        if collection.type.name == "dict":
            collection = self.keys(collection, context)
        found = self.operation("len", INT, [collection], context)
        if collection.type.name == "set":
            axioms = _size_axioms(collection.type)
            self.facts.update(dict.fromkeys(axioms[:-1] if collection.type == GAMES else axioms))
        else:
            self.emit(binary("<=", ZERO, found), context)
        return found

    def item(self, sequence: Term, index: Term, context: Context) -> Term:
        return self.operation(
            "item", sequence.type.parts[0], [sequence, self._plain(index, context)], context
        )

    def _plain(self, index: Term, context: Context) -> Term:
        """Only the parts of a sum are named, so that the solver can still cancel them."""
        if index.operator in ("+", "-") and not index.fits_trigger:
            return binary(index.operator, *(self._plain(part, context) for part in index.arguments))
        return self.named(index, context)

    def signed_item(self, sequence: Term, index: Term, context: Context) -> Term:
        """A negative index counts from the end."""
        wrapped = binary("+", self.length(sequence, context), index)
        if index.operator == "literal":
            return self.item(sequence, wrapped if index.data < 0 else index, context)
        found = self.item(sequence, index, context)
        is_negative = conjoin(binary("<", index, ZERO), binary("<=", ZERO, wrapped))
        self.emit(imply(is_negative, binary("=", found, self.item(sequence, wrapped, context))), context)
        return found

    def keys(self, dictionary: Term, context: Context) -> Term:
        return self.operation("keys", Type("set", dictionary.type.parts[:1]), [dictionary], context)

    def lookup(self, dictionary: Term, key: Term, context: Context) -> Term:
        keys, values = dictionary.type.parts
        return self.operation("lookup", values, [dictionary, terms.widen(key, keys)], context)

    def code_point(self, character: Term, context: Context) -> Term:
        code = self.operation("ord", INT, [character], context)
        same = binary("=", self.operation("chr", CHARACTER, [code], context), character)
        self.emit(conjoin(same, within(ZERO, code, terms.literal(_LAST_CODE_POINT + 1))), context)
        return code

    def field(self, data: Term, case: int, index: int, context: Context) -> Term:
        """A record is higher than the records in its fields."""
        found = terms.field(data, case, index)
        if data.type.declared and data.type.declared.is_recursive:
            for scope, record in self.records_in(found, context):
                lower = binary("<", self.height(record, context.inside(*scope)), self.height(data, context))
                self.emit(for_all(scope, lower), context)
        return found

    def height(self, record: Term, context: Context) -> Term:
        found = self.operation("height", INT, [record], context)
        self.emit(binary("<", ZERO, found), context)
        return found

    def parts(self, value: Term, context: Context) -> Members:
        """What a value holds directly."""
        if value.type.name == "dict":
            keys = self.elements(self.keys(value, context), context)
            return keys + [(scope, self.lookup(value, key, context.inside(*scope))) for scope, key in keys]
        if value.type.name in ("list", "set"):
            return self.elements(value, context)
        return [
            ((Binder(terms.is_case(value, case)),), terms.field(value, case, index))
            for case, fields in enumerate(value.type.cases)
            for index in range(len(fields))
        ]

    def records_in(self, value: Term, context: Context) -> Members:
        """The outermost values of recursive classes in it."""
        if value.type.declared and value.type.declared.is_recursive:
            return [((), value)]
        if not any(kind.declared and kind.declared.is_recursive for kind in value.type.inner()):
            return []
        return [
            (scope + inner, record)
            for scope, part in self.parts(value, context)
            for inner, record in self.records_in(part, context.inside(*scope))
        ]

    def sizes(self, value: Term, context: Context) -> tuple[list[Term], list[Term]]:
        """What it adds to the default measure: birthdays, lengths and heights, and then absolute values."""
        kind = value.type
        if kind == INT:
            return [], [self.primitive("abs", [value], context)]
        if kind == GAME:
            return [BIRTHDAY(self.named(value, context))], []
        if kind.name in ("list", "set", "dict"):
            return [] if kind == GAMES else [self.length(value, context)], []
        if kind.declared and kind.declared.is_recursive:
            return [self.height(value, context)], []
        found: tuple[list[Term], list[Term]] = [], []
        parts = self.parts(value, context) if kind.cases else []
        # Beside a recursive record, the other alternatives are leaves, whatever they hold.
        records = [each for each in parts if each[1].type.declared and each[1].type.declared.is_recursive]
        for [binder], part in records if records and kind.name == "union" else parts:
            for sizes, more in zip(found, self.sizes(part, context), strict=True):
                sizes += [terms.choose(binder.guard, each, ZERO) for each in more]
        return found

    # Equality

    def equal(self, a: Term, b: Term, context: Context, is_part: bool = False) -> Term:
        """Values with the same parts are equal. Of games that is said only where it may be needed.

        Of a recursive record it is said only once: `is_part` is set inside one.
        """
        same, is_recursive = binary("=", a, b), bool(a.type.declared and a.type.declared.is_recursive)
        if (a.type in (GAME, GAMES) and not context.unfold) or (is_recursive and is_part):
            return same
        if a.type == GAME or a.type.name in ("set", "list", "dict"):
            alike = self._alike(self.named(a, context), self.named(b, context), context, is_part)
            self.emit(imply(alike, same), context)
        for case, fields in enumerate(a.type.cases):  # The solver knows it of data, but not of their fields.
            for index in range(len(fields)):
                first, second = terms.field(a, case, index), terms.field(b, case, index)
                self.equal(first, second, context, is_part or is_recursive)
        return same

    def _alike(self, a: Term, b: Term, context: Context, is_part: bool) -> Term:
        if a.type.name == "list":
            index, length = difference(a, b), self.length(a, context)
            items = self.equal(self.item(a, index, context), self.item(b, index, context), context, is_part)
            same_length = binary("=", length, self.length(b, context))
            return conjoin(same_length, imply(within(ZERO, index, length), items))
        if a.type.name == "dict":
            key, keys = difference(a, b), self.keys(a, context)
            values = self.equal(self.lookup(a, key, context), self.lookup(b, key, context), context, is_part)
            same_keys = self._alike(keys, self.keys(b, context), context, is_part)
            return conjoin(same_keys, imply(member(keys, key), values))
        sets = [(side(a), side(b)) for side, _ in SIDES] if a.type == GAME else [(a, b)]
        alike = [binary("=", member(s, difference(s, t)), member(t, difference(s, t))) for s, t in sets]
        return conjoin(*alike, *(binary("=", atom(a), atom(b)) for _, atom in SIDES if a.type == GAME))

    def compare_later(self, place: object, value: Term) -> None:
        """Values that stand in the same place may be equal, though they were made in different ways."""
        others = self.compared.get(place := (place, value.type), ())
        if value.free or value in others or others[_MOST_COMPARED:] or value.type == GAMES:
            return
        if any(kind.name in ("list", "set", "dict") for kind in (value.type, *value.type.parts)):
            self.compared[place] = *others, value
            with self.sparingly():
                for other in others:
                    self.equal(other, value, Context({}))

    # Going through a collection

    def elements(self, collection: Term, context: Context) -> Members:
        if collection.type.name == "list":
            [i] = self.variables([INT], context)
            item = self.item(collection, i, context)
            return [((Binder(within(ZERO, i, self.length(collection, context)), (i,), (item,)),), item)]
        [x] = self.variables(collection.type.parts, context)
        inside = member(self.named(collection, context), x)
        return [((Binder(inside, (x,), (inside,)),), x)]

    def indices(self, start: Term, stop: Term, context: Context) -> Members:
        for end in (start, binary("-", stop, ONE)):
            if not end.free:
                self.mark(end, context)
        [i] = self.variables([INT], context)
        return [((Binder(conjoin(self.marked(i), within(start, i, stop)), (i,), (self.marked(i),)),), i)]

    def every(self, scope: Scope, claim: Term) -> Term:
        """A claim about `xs[i]` is tried wherever `xs` is indexed, and one about `d[k]` likewise."""
        for binder in reversed(scope):
            if [each.data.meaning for each in binder.triggers] == ["item"] and not claim.free & {
                *binder.variables
            }:
                binder = Binder(
                    _substitute(binder.guard, binder.variables[0], ZERO)
                )  # Any index is as good as 0.
            claim = for_all([self.aimed(binder, claim, ("item", "lookup"))], claim)
        return claim

    def some(self, scope: Sequence[Binder], claim: Term) -> Term:
        return negate(self.every(tuple(scope), negate(claim)))

    def contains(self, item: Term, members: Members, context: Context) -> Term:
        self.compare_later("member", item)
        for scope, each in members:
            if not scope or not item.free:
                with self.sparingly() if scope else nullcontext():
                    self.equal(item, each, replace(context.inside(*scope), unfold=False))
        return self._among(item, members, context)

    def _among(self, item: Term, members: Members, context: Context) -> Term:
        cases = []
        if any(scope and not _is_item(scope[-1], each) for scope, each in members):
            for part in item.arguments if item.operator == "make" else [item]:
                if part.type == INT:
                    self.mark(part, context)
        for scope, each in members:
            if scope and scope[-1].variables == (each,) and item.type == each.type:
                # "Some x with this guard equals the item" is just the guard, said of the item.
                guard = _substitute(scope[-1].guard, each, self.named(item, context))
                cases.append(self.some(scope[:-1], guard))
            elif scope and _is_item(scope[-1], each) and item.type == each.type:
                sequence = each.arguments[0]
                self.facts.update(dict.fromkeys(_membership_axioms(sequence.type)))
                cases.append(self.some(scope[:-1], member(sequence, self.named(item, context))))
            else:
                cases.append(self.some(scope, binary("=", item, each)))
        return disjoin(*cases)

    def extremum(self, node: Node, members: Members, default: Term, context: Context) -> Term:
        """It bounds every member and, as collections are finite, it is one of them or the default."""
        best = self.denoting(node, context)
        for scope, x in members:
            bound = binary("<=", x, best) if isinstance(node, tree.Maximum) else binary("<=", best, x)
            self.emit(self.every(scope, bound), context)
        attained = [self.some(scope, binary("=", best, x)) for scope, x in members]
        self.emit(disjoin(*attained, conjoin(binary("=", best, default), self.is_empty(members))), context)
        return best

    # Making a value

    def describe(self, collection: Term, members: Members, context: Context) -> None:
        """The set holds these members and no others."""
        inside = [
            self.every(scope, member(collection, self.named(x, context.inside(*scope))))
            for scope, x in members
        ]
        x = terms.variable((len(context.scope), -1), collection.type.parts[0])
        listed = self._among(x, members, context.inside(Binder(terms.TRUE, (x,), (member(collection, x),))))
        only = quantify([x], [member(collection, x)], imply(member(collection, x), listed))
        self.emit(conjoin(*inside, only), context)

    def collect(self, node: Node, members: Members, context: Context) -> Term:
        collection = self.denoting(node, context) if node.type == GAMES else self._made(node, context)
        self.describe(collection, members, context)
        if node.type != GAMES and isinstance(node, tree.Listed):  # Each counts unless it came before.
            items = [item for _, item in members]
            repeated = [disjoin(*(binary("=", x, y) for y in items[:n])) for n, x in enumerate(items)]
            size = self.operation("len", INT, [collection], context)
            self.emit(binary("=", size, total([terms.choose(each, ZERO, ONE) for each in repeated])), context)
        return collection

    def _made(self, node: Node, context: Context) -> Term:
        if node.varies:
            return self.denoting(node, context)
        values = self.values(node.free, context)
        return self.symbol(self.up_to_names(node), values, node.type, context)

    def construct(
        self, node: Node, sides: Sequence[Members], atoms: Sequence[Term], context: Context
    ) -> Term:
        game = self.denoting(node, context)
        for (side, atom), members, score in zip(SIDES, sides, atoms, strict=True):
            self.describe(side(game), members, context)
            kept = ZERO if score is ZERO else terms.choose(self.is_empty(members), score, ZERO)
            self.emit(binary("=", atom(game), kept), context)
        return game

    def arrange(self, sequence: Term, collection: Term, context: Context) -> Term:
        """The sequence holds each member of the set once."""
        length, collection = self.length(sequence, context), self.named(collection, context)
        self.emit(binary("=", length, self.operation("len", INT, [collection], context)), context)
        for scope, item in self.elements(sequence, context):
            at_its_place = binary("=", _place(sequence, item), scope[0].variables[0])
            self.emit(for_all(scope, conjoin(member(collection, item), at_its_place)), context)
        for scope, x in self.elements(collection, context):
            is_there = binary("=", self.item(sequence, _place(sequence, x), context), x)
            self.emit(for_all(scope, conjoin(within(ZERO, _place(sequence, x), length), is_there)), context)
        return sequence

    def special(self, node: Node, context: Context) -> Term:
        match node:
            case tree.Constant():
                character = self.operation("chr", CHARACTER, [terms.literal(node.value)], context)
                code = self.operation("ord", INT, [character], context)
                self.emit(binary("=", code, terms.literal(node.value)), context)
                return character
            case tree.Arbitrary():
                return self.operation("arbitrary", sort_of(node.type), [], context)
            case tree.Make():
                return terms.make(node.type, node.case, self.values(node.parts, context))
            case tree.Is(parts=[data]):
                return terms.is_case(self.value(data, context), node.case)
            case tree.Arranged(parts=[collection]):
                return self.arrange(self.denoting(node, context), self.value(collection, context), context)
            case tree.Listed():
                items = [terms.widen(each, node.type.parts[0]) for each in self.values(node.parts, context)]
                found = self.operation("display", sort_of(node.type), items, context)
                held = (
                    binary("=", self.item(found, terms.literal(n), context), x) for n, x in enumerate(items)
                )
                counted = binary("=", self.length(found, context), terms.literal(len(items)))
                self.emit(conjoin(counted, *held), context)
                return found
            case tree.Table():
                found, length = self._made(node, context), self.value(node.subject, context)
                self.emit(binary("=", self.length(found, context), self.pick(True, length, ZERO)), context)
                for scope, index in self.indices(ZERO, length, context):
                    inner = context.inside(*scope).binding(node.binds, [index])
                    held_there = binary("=", self.item(found, index, inner), self.value(node.body, inner))
                    self.emit(self.every(scope, held_there), context)
                    if not any(each.type.parts for each in node.free):  # Nothing else leads to its items.
                        with self.sparingly():
                            self.emit(for_all(scope, held_there), context)
                return found
            case tree.Keyed():
                found = self._made(node, context)
                self.describe(self.keys(found, context), self.members(node.subject, context), context)
                for scope, key in self.elements(self.keys(found, context), context):
                    inner = context.inside(*scope).binding(node.binds, [key])
                    held_there = binary("=", self.lookup(found, key, inner), self.value(node.body, inner))
                    self.emit(self.every(scope, held_there), context)
                return found
        raise NotImplementedError(type(node).__name__)


def _is_item(binder: Binder, term: Term) -> bool:
    """The binder goes through a sequence, and the term is the item at its index."""
    return binder.triggers == (term,) and term.data.meaning == "item"


def _substitute(guard: Term, variable: Term, item: Term) -> Term:
    """A guard made by `elements` or `indices`, in which the variable is only ever a direct argument."""
    if guard.operator == "and":
        return conjoin(*(_substitute(part, variable, item) for part in guard.arguments))
    arguments = [item if argument is variable else argument for argument in guard.arguments]
    found: Term = guard.data(*arguments) if guard.operator == "symbol" else binary(guard.operator, *arguments)
    return found
