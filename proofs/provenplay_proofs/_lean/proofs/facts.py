"""Why each kind of fact that the prover states about data is true in Lean."""

from collections.abc import Iterator

from ..._trusted.kernel import data
from ..._trusted.kernel.terms import Term
from ..._trusted.language import GAME, GAMES, INT, SCORE
from ..printer.names import type_text
from .expressions import (
    FALSE,
    ONE,
    ZERO,
    Expression,
    Known,
    assumed,
    by_computation,
    cast,
    equation,
    for_all,
    formula,
    fresh,
    given,
    inhabited,
    make,
    nested,
    number,
    opened,
    rule,
    sort,
)
from .lowering import about_type
from .reading import chosen
from .rewriting import from_the_end, within


def axiom(fact: Term) -> Expression | None:
    """The library states the prover's axioms in the prover's own words."""
    kind = fact.data[0].type if fact.operator == "forall" else INT
    if fact in data._GAME_AXIOMS:
        return rule(f"Fact.{('positions', 'left', 'right')[data._GAME_AXIOMS.index(fact)]}")
    if kind.name == "set" and fact in (axioms := data._size_axioms(kind)):
        return rule(about_type(("counted", "subset", "one_more")[axioms.index(fact)], kind.parts[0]))
    if kind.name == "list" and fact in (axioms := data._membership_axioms(kind)):
        return rule(about_type(("placed", "listed")[axioms.index(fact)], kind.parts[0]))
    return None


def _every(collection: Expression, claim: Expression, x: Expression) -> Expression:
    return for_all([x], formula("implies", formula("member", x, collection), claim))


def _inside(first: Expression, second: Expression) -> Expression:
    x = fresh(first.type.parts[0], first, second)
    return _every(first, formula("member", x, second), x)


def _is_empty(collection: Expression) -> Expression:
    return _every(collection, FALSE, fresh(collection.type.parts[0], collection))


def _length(collection: Expression) -> Expression:
    return make("len", INT, collection)


def _item(sequence: Expression, index: Expression) -> Expression:
    return make("item", sequence.type.parts[0], sequence, index)


def about(term: Expression) -> list[Known]:
    """What the prover says of a term when it first meets it."""
    match term.operator, term.parts:
        case "game", _:
            return [Known(nested("and", list(_sides(term))), rule("Fact.constructed", *term.parts))]
        case "same", [made]:
            return _about_collection(term, made)
        case "greatest" | "least", [members, default]:
            x = fresh(term.type, term)
            bounds = _every(
                members, formula("<=", *((x, term) if term.operator == "greatest" else (term, x))), x
            )
            by_default = formula("and", equation(term, default), _is_empty(members))
            lemma = "maximum" if term.operator == "greatest" else "minimum"
            name = f"(Fact.{lemma} (α := {type_text(term.type)}))"
            claim = formula("and", bounds, formula("or", formula("member", term, members), by_default))
            return [Known(claim, rule(name, *term.parts))]
        case "sum", [start, stop, summand]:
            last = make("-", INT, stop, ONE)
            total = make("+", term.type, term.with_parts([start, last, summand]), opened(summand, last))
            claim = equation(
                term, make("if", term.type, formula("<", start, stop), total, number(0, term.type))
            )
            return [Known(claim, rule(f"(sum.eq_def (α := {type_text(term.type)}))", *term.parts))]
        case "floor", [score]:
            return [
                Known(
                    within(cast(term), score, cast(make("+", INT, term, ONE))),
                    rule("Rule.floor_bounds", score),
                )
            ]
        case "len", [sequence] if sequence.type.name == "list":
            return [
                Known(formula("<=", ZERO, term), rule("Fact.length", sort(sequence.type.parts[0]), sequence))
            ]
        case "item", _:
            return [from_the_end(term)]
        case "quotient" | "remainder", [a, b]:
            return [Known(_division(a, b), rule("Rule.division", a, b))]
        case "chr", [code]:
            return [by_computation(make("ord", INT, term), code)]
        case "ord", [character]:
            same = equation(make("chr", character.type, term), character)
            claim = formula("and", same, within(ZERO, term, number(data._LAST_CODE_POINT + 1, INT)))
            return [Known(claim, rule("Fact.code_point", character))]
        case "keyed", [members, value_at]:
            key, keys = fresh(members.type.parts[0], term), make("keys", members.type, term)
            values = equation(make("lookup", term.type.parts[1], term, key), opened(value_at, key))
            claim = nested("and", [_inside(members, keys), _inside(keys, members), _every(keys, values, key)])
            return [
                Known(
                    claim,
                    rule(
                        "Fact.keyed", *map(sort, term.type.parts), inhabited(term.type.parts[1]), *term.parts
                    ),
                )
            ]
        case "equal", [a, b] if a.type.name != "dict":
            return [_alike(a, b)]
    return []


def _sides(game: Expression) -> Iterator[Expression]:
    for side, members, atom in zip(("left", "right"), game.parts[:2], game.parts[2:], strict=True):
        options = make(side, members.type, game)
        yield from (_inside(members, options), _inside(options, members))
        yield equation(
            make(f"{side}_atom", SCORE, game), make("if", SCORE, _is_empty(members), atom, number(0, SCORE))
        )


def _about_collection(whole: Expression, made: Expression) -> list[Known]:
    if made.operator == "tabulate":
        length, item_at = made.parts
        i = fresh(INT, whole)
        items = for_all(
            [i], formula("implies", within(ZERO, i, length), equation(_item(whole, i), opened(item_at, i)))
        )
        claim = formula("and", equation(_length(whole), chosen("max", length, ZERO)), items)
        return [Known(claim, rule(about_type("tabulated", whole.type.parts[0]), *made.parts))]
    if whole.type.name == "list":
        found: list[Known] = []
        while made.parts:
            found.append(by_computation(_item(whole, number(len(found), INT)), made.parts[0]))
            made = made.parts[1]
        return [*found, by_computation(_length(whole), number(len(found), INT))]
    x = fresh(whole.type.parts[0], whole)
    belongs = assumed("belongs", formula("member", x, whole)).proof
    proof = given([x, belongs], belongs)
    return [Known(_inside(made, whole), proof), Known(_inside(whole, made), proof)]


def _division(a: Expression, b: Expression) -> Expression:
    rest = make("remainder", INT, a, b)
    exact = equation(a, make("+", INT, make("*", INT, b, make("quotient", INT, a, b)), rest))
    below = formula("and", formula("<", b, rest), formula("<=", rest, ZERO))
    signs = (
        formula("implies", formula("<", ZERO, b), within(ZERO, rest, b)),
        formula("implies", formula("<", b, ZERO), below),
    )
    return nested("and", [exact, *signs])


def _alike(a: Expression, b: Expression) -> Known:
    """Values with the same parts are equal."""

    def same_members(s: Expression, t: Expression) -> Expression:
        x = make("text", s.type.parts[0], s, t, about=about_type("difference", s.type.parts[0]))
        return equation(formula("member", x, s), formula("member", x, t))

    if a.type == GAME:
        sides = [same_members(*(make(side, GAMES, each) for each in (a, b))) for side in ("left", "right")]
        atoms = [
            equation(*(make(atom, SCORE, each) for each in (a, b))) for atom in ("left_atom", "right_atom")
        ]
        alike, name = nested("and", [*sides, *atoms]), "Fact.same_games"
    elif a.type.name == "set":
        alike, name = same_members(a, b), about_type("same_sets", a.type.parts[0])
    else:
        i = make("text", INT, a, b, about=about_type("list_difference", a.type.parts[0]))
        items = formula("implies", within(ZERO, i, _length(a)), equation(_item(a, i), _item(b, i)))
        alike, name = (
            formula("and", equation(_length(a), _length(b)), items),
            about_type("same_lists", a.type.parts[0]),
        )
    return Known(formula("implies", alike, equation(a, b)), rule(name, a, b))
