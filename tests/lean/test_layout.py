"""Lean reads the text of a phrase as it reads one in which every part has brackets and a type."""

from fractions import Fraction
from itertools import count
from random import Random

from provenplay_proofs._lean.printer.layout import Layout
from provenplay_proofs._lean.printer.lines import WIDTH
from provenplay_proofs._lean.printer.names import type_text
from provenplay_proofs._lean.printer.phrases import FALSE, Name, function, literal, phrase, variable
from provenplay_proofs._trusted.language import BOOL, GAME, GAMES, INT, NONE, SCORE, Type

INTS, LIST, PAIR = Type("set", (INT,)), Type("list", (INT,)), Type("tuple", (INT, SCORE, BOOL))
MAYBE = Type("union", (INT, LIST, NONE))
TYPES = [BOOL, INT, SCORE, GAME, GAMES, INTS, LIST, PAIR, MAYBE]
SIGNS = {"and": "∧", "or": "∨", "iff": "↔", "equal": "=", "member": "∈", "union": "∪"}
SIGNS |= {"div": "/", "mod": "%", "cons": "::", **{each: each for each in ("+", "-", "*", "/", "<", "<=")}}
HEADS = {"not": "Not", "negative": "Neg.neg", "cast": "Int.cast", "quotient": "Int.fdiv", "game": "Game.mk"}
HEADS |= {"greatest": "FSet.max", "floor": "Rat.floor", "left": "Game.left", "left_atom": "Game.left_atom"}
HEADS |= {each: f"FSet.{each}" for each in ("image", "unions", "filter")}
HEADS |= {each: f"List.{each}" for each in ("item", "len", "toSet")}
DATA = {
    ("make", PAIR, 0): "({}, {}, {})",
    ("make", MAYBE, 0): "some (Sum.inl {})",
    ("make", MAYBE, 1): "some (Sum.inr {})",
    ("is", MAYBE, 1): "{0} ≠ none ∧ ¬(Option.value {0}).IsLeft",
    ("is", MAYBE, 2): "{} = none",
    ("field", MAYBE, (0, 0)): "Sum.left (Option.value {})",
    ("field", PAIR, (0, 0)): "Prod.fst {}",
    ("field", PAIR, (0, 1)): "Prod.fst (Prod.snd {})",
    ("field", PAIR, (0, 2)): "Prod.snd (Prod.snd {})",
}


def rules(kind):
    """Ways to make a value: an operator, what it is about, and its parts' types. A pair is a function."""
    found = [("if", None, BOOL, kind, kind), ("let", None)]
    if kind in (INT, SCORE):
        found += [(each, None, kind, kind) for each in ("+", "-", "*", "max")]
        found += [("negative", None, kind), ("abs", None, kind), ("power", 2, kind)]
        found += [("sum", None, INT, INT, [INT, kind]), ("field", (0, int(kind == SCORE)), PAIR)]
    if kind.name == "set":
        [member] = kind.parts
        found += [("union", None, kind, kind), ("set", None, member), ("set", None, member, member)]
        found += [("image", None, INTS, [INT, member]), ("unions", None, GAMES, [GAME, kind])]
        found += [("filter", None, kind, [member, BOOL]), ("insert", None, member, kind)]
    connectives = [(each, None, BOOL, BOOL) for each in ("and", "or", "implies", "iff")]
    return found + {
        BOOL: [
            *connectives * 2,
            *[("not", None, BOOL), ("all", None), ("some", None)] * 2,
            *(("equal", None, each, each) for each in TYPES[1:]),
            *[("<", None, INT, INT), ("<=", None, SCORE, SCORE), ("member", None, INT, INTS)],
            *[("member", None, INT, LIST), ("is", 1, MAYBE), ("is", 2, MAYBE), ("field", (0, 2), PAIR)],
        ],
        INT: [
            *((each, None, INT, INT) for each in ("div", "mod", "quotient")),
            *[("floor", None, SCORE), ("len", None, LIST), ("item", None, LIST, INT)],
            *[("greatest", None, INTS, INT), ("counterexample", None, [INT, BOOL]), ("field", (0, 0), MAYBE)],
        ],
        SCORE: [*[("cast", None, INT)] * 4, ("/", None, SCORE, SCORE), ("left_atom", None, GAME)],
        GAME: [("game", None, GAMES, GAMES, SCORE, SCORE)] * 2,
        GAMES: [("left", None, GAME)],
        INTS: [("range", None, INT, INT), ("toSet", None, LIST)],
        LIST: [("list", None, INT, INT), ("cons", None, INT, LIST), ("tabulate", None, INT, [INT, INT])],
        PAIR: [("make", 0, *PAIR.parts)] * 2,
        MAYBE: [("make", 0, INT), ("make", 1, LIST)],
    }[kind]  # fmt: skip


def random_phrase(random, kind, names, depth):
    def name(of):
        return Name(random.choice(["x", "x", "y", "max", "", "λ"]), of)

    def part(of, *more):
        if isinstance(of, list):
            bound = name(of[0])
            return function((bound,), part(of[1], bound))
        return random_phrase(random, of, [*names, *more], depth - 1)

    if depth <= 0 or random.random() < 0.1:
        leaves = {
            BOOL: FALSE,
            INT: literal(random.randint(-2, 2), INT),
            SCORE: literal(Fraction(random.randint(-1, 1), random.randint(1, 2)), SCORE),
        }
        constant = leaves.get(kind) or phrase(kind.name if kind.name in ("set", "list") else "default", kind)
        return random.choice([constant, variable(random.choice([x for x in names if x.type == kind][-2:]))])
    operator, about, *parts = random.choice(rules(kind))
    if operator == "let":
        bound = name(random.choice(TYPES))
        return phrase("let", kind, part(bound.type), part(kind, bound), about=(bound,))
    if operator in ("all", "some"):
        bound = name(INT)
        claim, among = part(BOOL, bound), phrase("member", BOOL, variable(bound), part(INTS, bound))
        bounded = phrase("implies" if operator == "all" else "and", BOOL, among, claim)
        return phrase(operator, BOOL, random.choice([claim, bounded, bounded]), about=(bound,))
    return phrase(operator, kind, *map(part, parts), about=about)


def spelt_out(term, spellings):
    """Each variable has a name of its own."""
    operator, fresh = term.operator, count(len(spellings))
    inner = {**spellings, **{each: f"v{next(fresh)}" for each in term.binds}}
    binders = " ".join(f"({inner[each]} : {type_text(each.type)})" for each in term.binds)
    parts = [spelt_out(each, inner) for each in term.parts]
    if operator == "variable":
        return spellings[term.about]
    if operator in ("make", "is", "field"):
        text = DATA[operator, term.type if operator == "make" else term.parts[0].type, term.about].format(
            *parts
        )
    elif operator in SIGNS:
        text = f" {SIGNS[operator]} ".join(parts)
    else:
        listed = ", ".join(parts)
        text = {
            "literal": str(term.about),
            "power": f"{listed} ^ ({term.about} : Nat)",
            "implies": "∀ _ : " + listed,
            "all": f"∀ {binders}, {listed}",
            "some": f"∃ {binders}, {listed}",
            "fun": f"fun {binders} => {listed}",
            "let": f"(fun {binders} => {''.join(parts[1:])}) {''.join(parts[:1])}",
            "if": " ".join(map(" ".join, zip(["if", "then", "else"], parts, strict=False))),
            "set": f"{{{listed}}}" if parts else "∅",
            "list": f"[{listed}]",
        }.get(operator, " ".join([HEADS.get(operator, operator), *parts]))
    return f"({text} : {type_text(term.type)})"


def comparison(number, term, text=None):
    names = tuple(sorted(term.free, key=lambda each: TYPES.index(each.type)))
    layout = Layout().declaring(names, term)
    # So far to the right, most blocks are broken into lines.
    column = WIDTH - 30 if number % 2 else 2
    text = text or layout.block(term, is_typed=False).broken(column)
    return (
        f"def laid_{number} {layout.binders(names)} :=\n{' ' * column}{text}\n"
        f"example : @laid_{number} = {spelt_out(function(names, term) if names else term, {})} := rfl\n"
    )


def comparisons(seed, how_many):
    random, names = Random(seed), [Name("x", each) for each in TYPES]
    kinds = [BOOL, BOOL, BOOL, INT, SCORE, *TYPES]
    terms = [random_phrase(random, random.choice(kinds), names, 3) for _ in range(how_many)]
    return "".join(comparison(number, each) for number, each in enumerate(terms))


def test_a_text_is_the_term_that_was_meant(lean_rejects):
    assert lean_rejects(comparisons(0, 120)) == []


def test_a_lost_bracket_or_type_would_be_noticed(lean_rejects):
    x = variable(Name("x", INT))
    difference = phrase("-", INT, x, phrase("-", INT, x, literal(1, INT)))
    order = phrase("<", BOOL, phrase("-", INT, literal(0, INT), literal(1, INT)), literal(0, INT))
    assert Layout().text(order) == "(0 - 1 : Int) < 0"
    assert lean_rejects(comparison(0, difference, "x - x - 1"))
    assert lean_rejects(comparison(0, order, "0 - 1 < 0"))
