"""The operations of lists, sets and dictionaries."""

from ...._trusted.language import INT
from ...printer.phrases import Unsupported
from ..expressions import (
    FALSE,
    ONE,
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
from .memory import Memory, TooLong
from .values import (
    Evaluated,
    around,
    as_set,
    at_numbers,
    cells,
    computed,
    cons,
    hole,
    is_among,
    list_of,
    members,
    numeric,
    reflexivity,
    step,
)

_LONGEST_RANGE = 2_000


class Collections(Memory):
    def _collection(self, term: Expression) -> Evaluated:
        [member] = term.type.parts
        kind, nothing = sort(member), as_set(list_of(member, []))
        match term.operator, term.parts:
            case "set", items:
                listed = as_set(list_of(member, items))
                return self._via(term, listed, step("singleton" if items else "empty", kind, *items))
            case "toSet", [items]:
                ages = [self.ages[each] for each in members(items)]
                if ages == sorted({*ages}, reverse=True):
                    return Evaluated(term, reflexivity(term))
                inserted = make("insert", term.type, items.parts[0], as_set(items.parts[1]))
                return self._via(term, inserted, step("toSet_cons", kind, *items.parts))
            case "insert", [new, old]:
                return self._inserted(new, old.parts[0])
            case "union", [first, second]:
                if first is nothing:
                    return Evaluated(second, step("union_nil", kind, second))
                head, tail = first.parts[0].parts
                inserted = make("insert", term.type, head, term.with_parts([as_set(tail), second]))
                return self._via(term, inserted, step("union_cons", kind, head, tail, second))
            case "unions", [source, function]:
                common = sort(source.type.parts[0]), kind, function
                if not source.parts[0].parts:
                    return Evaluated(nothing, step("unions_nil", *common))
                head, tail = source.parts[0].parts
                parts = opened(function, head), term.with_parts([as_set(tail), function])
                proof = step("unions_cons", *common, head, tail)
                return self._via(term, make("union", term.type, *parts), proof)
            case "range", [start, stop]:
                places = self._integers(start.about, stop.about)
                return self._via(
                    term, as_set(places), step("ranged", start, stop, places, reflexivity(places))
                )
            case "tabulate", [length, function]:
                places = self._integers(0, length.about)
                items, proof = self._mapped(function, places)
                proof = step("tabulated", kind, length, function, places, items, reflexivity(places), proof)
                return Evaluated(items, proof)
        return self._of_collection(term)

    def _image(self, source: Expression, function: Expression) -> Evaluated:
        collection, listed = self.result(source)
        items, mapped = self._mapped(function, *collection.parts)
        value, gathered = self.result(as_set(items))
        terms = *map(sort, function.type.parts), source, function, *collection.parts, items, value
        return Evaluated(value, step("image", *terms, listed, mapped, gathered))

    def _filter(self, source: Expression, test: Expression) -> Evaluated:
        collection, listed = self.result(source)
        kind, kept = sort(*source.type.parts), list_of(source.type.parts[0], [])
        proof = step("kept_nil", kind, test)
        for cell in reversed(list(cells(*collection.parts))):
            passes, tested = self.result(opened(test, cell.parts[0]))
            proof = step(f"kept_{passes.about}", kind, test, *cell.parts, kept, tested, proof)
            kept = cons(cell.parts[0], kept) if passes is TRUE else kept
        return Evaluated(
            as_set(kept), step("filter", kind, source, test, *collection.parts, kept, listed, proof)
        )

    def _integers(self, start: int, stop: int) -> Expression:
        if stop - start > _LONGEST_RANGE:
            raise TooLong("a long range in an evaluation")
        return list_of(INT, [self.result(number(each, INT)).value for each in range(int(start), int(stop))])

    def _mapped(self, function: Expression, items: Expression) -> Evaluated:
        before, after = function.type.parts
        common = sort(before), sort(after), function
        mapped, proof = list_of(after, []), step("map_nil", *common)
        for cell in reversed(list(cells(items))):
            value, here = self.result(opened(function, cell.parts[0]))
            proof = step("map_cons", *common, *cell.parts, value, mapped, here, proof)
            mapped = cons(value, mapped)
        return Evaluated(mapped, proof)

    def _inserted(self, new: Expression, items: Expression) -> Evaluated:
        kind = sort(new.type)
        if new in members(items):
            return Evaluated(as_set(items), step("insert_again", kind, new, items, is_among(new, items)))
        if not items.parts or self.ages[new] > self.ages[items.parts[0]]:
            return Evaluated(as_set(cons(new, items)), step("insert_first", kind, new, items))
        head, tail = items.parts
        rest, proof = self._inserted(new, tail)
        longer = as_set(cons(head, rest.parts[0]))
        return Evaluated(longer, step("insert_later", kind, new, tail, head, *rest.parts, proof))

    def _of_collection(self, term: Expression) -> Evaluated:
        match term.operator, term.parts:
            case "member", [member, collection]:
                kind = member.type
                items = collection if collection.type.name == "list" else collection.parts[0]
                if member in members(items):
                    return Evaluated(
                        TRUE, step("member_True", sort(kind), member, items, is_among(member, items))
                    )
                differs = self._each(around(kind, equation(member, hole(kind))), FALSE, items)
                return Evaluated(FALSE, step("member_False", sort(kind), member, items, differs))
            case "len", [items] if items.type.name == "list":
                return computed(term, len(members(items)))
            case "len", [collection]:
                kind, [items] = collection.type.parts[0], collection.parts
                if not items.parts:
                    return Evaluated(number(0, INT), step("len_nil", sort(kind)))
                head, rest = items.parts[0], as_set(items.parts[1])
                is_new = self.result(formula("member", head, rest)).proof
                proof = step("len_cons", sort(kind), *items.parts, is_new)
                return self._via(term, make("+", INT, term.with_parts([rest]), ONE), proof)
            case "item", [items, place] if items.parts:
                choices, kind = members(items), term.type
                item = choices[int(place.about) % len(choices)]
                found = step("found", sort(kind), item)
                return Evaluated(item, step("item", sort(kind), inhabited(kind), items, place, item, found))
            case "greatest" | "least", [collection, otherwise]:
                return self._extreme(term.operator, collection.parts[0], otherwise)
        raise Unsupported(f"the operation `{term.operator}` in an evaluation")

    def _extreme(self, name: str, items: Expression, otherwise: Expression) -> Evaluated:
        kind = otherwise.type
        if not items.parts:
            return Evaluated(otherwise, at_numbers(f"{name}_nil", kind, 1, otherwise))
        best = (max if name == "greatest" else min)(members(items), key=numeric)
        sides = (hole(kind), best) if name == "greatest" else (best, hole(kind))
        beats = self._each(around(kind, formula("<=", *sides)), TRUE, items)
        return Evaluated(
            best, at_numbers(name, kind, 2, otherwise, best, items, is_among(best, items), beats)
        )

    # Dictionaries

    def _dictionary(self, term: Expression, keys: Expression, function: Expression) -> Evaluated:
        kind, result = term.type.parts
        chosen = make("default", result)
        for key in members(keys):
            value = self.result(opened(function, key)).value
            chosen = make("if", result, equation(hole(kind), key), value, chosen)
        if (table := around(kind, chosen)) is function:
            return Evaluated(term, reflexivity(term))
        agree = self._each(around(kind, equation(function.parts[0], chosen)), TRUE, *keys.parts)
        proof = step("keyed", sort(kind), sort(result), *keys.parts, function, table, agree)
        return Evaluated(term.with_parts([keys, table]), proof)

    def _other_entry(self, a: Expression, b: Expression) -> Expression:
        (keys, ours), (other_keys, theirs) = a.parts, b.parts
        if keys is not other_keys:
            return make("keys", keys.type, hole(a.type))
        key = next(
            key
            for key in members(keys)
            if self.result(opened(ours, key)).value is not self.result(opened(theirs, key)).value
        )
        return make("lookup", a.type.parts[1], hole(a.type), key)
