"""Tell Lean why each recursion ends. Lean checks what is said, so nothing here is trusted.

The measure is the prover's own, with the number of a game's positions in place of its birthday.
"""

from collections.abc import Sequence
from functools import cache, reduce
from graphlib import TopologicalSorter

from .._trusted import language as tree
from .._trusted.kernel.attempts import STEPS
from .._trusted.kernel.execution import Execution
from .._trusted.kernel.goals import Goal
from .._trusted.kernel.solver import solve
from .._trusted.language import BOOL, GAME, GAMES, INT, PRELUDE, Definition, Node, Type
from .printer import data
from .printer.declarations import Declaration
from .printer.layout import Layout
from .printer.lines import block, joined
from .printer.names import Item, function_name, theorem_name, type_text
from .printer.phrases import Loop, Name, Phrase, literal, phrase, variable
from .printer.translation import Scope, meaning, statement

_ZERO = literal(0, INT)


def ending(definition: Definition, function: Phrase, layout: Layout) -> Declaration:
    """The clauses `termination_by` and `decreasing_by`."""
    layout = Layout(spellings=layout.spellings)  # A parameter may hide a short name.
    parts = _shared_measure(definition, list(map(variable, function.about)))
    measure = ", ".join(layout.text(each, is_typed=False) for each in parts)
    cited = _cited(definition)
    said = [statement(each) for each in cited]
    unfolded = _helpers([*_guards(function, definition), *parts, *said], closed=cited)
    steps = [
        block("have :\t$ :=\t$", Layout().block(claim), theorem_name(each))
        for each, claim in zip(cited, said, strict=True)
    ]
    steps += [block("$", each) for each in _heights(parts)]
    steps.append(
        block(
            "measure_falls [$]" if unfolded else "measure_falls", joined(",\n", map(function_name, unfolded))
        )
    )
    text = f"termination_by {f'({measure})' if parts[1:] else measure}\n"
    if steps[1:]:
        text += "\n    ".join(["decreasing_by\n  all_goals", *(each.broken(4) for each in steps)])
    else:
        text += block("decreasing_by\t$", *steps).broken()
    named = [each for term in (*parts, *said) for each in term.mentions if not isinstance(each, Loop)]
    return Declaration(text, (*named, *unfolded))


def needed_to_terminate(group: Sequence[Item]) -> list[Definition]:
    """The claims whose theorems the proof cites."""
    members = [each for each in group if isinstance(each, Definition) and each.group]
    return list(dict.fromkeys(claim for each in members for claim in _cited(each)))


def _cited(definition: Definition) -> list[Definition]:
    """The theorems in its hints, and the contracts of the functions that make its calls' arguments."""
    hints = definition.body.guidance
    tactics = [
        each for used in tree.references(*hints) for each in (used, *used.reach) if each.kind == "tactic"
    ]
    nodes = tree.reference_nodes(*hints, *(each.body.value for each in tactics))
    cited = [each.definition for each in nodes if isinstance(each, tree.Cite | tree.Everywhere)]
    found = [each for each in cited if each.kind == "theorem"]
    pending = _origins(definition)
    seen = set(definition.group)
    for term in pending:
        for each in term.mentions:
            if isinstance(each, Definition) and each not in seen:
                seen.add(each)
                is_plain = not (each.group or each.has_loop)
                # Slices and the like are better unfolded, and then no proof of a contract is waited for.
                if each.ensures and not (is_plain and each.module.name == PRELUDE):
                    found.append(each)
                elif is_plain:
                    pending.append(meaning(each))
    return list(dict.fromkeys(found))


# The measure


def sizes(value: Phrase) -> tuple[list[Phrase], list[Phrase]]:
    """What it adds to the default measure: positions, lengths and heights, and then absolute values."""
    kind = value.type
    if kind == INT:
        return [], [phrase("abs", INT, value)]
    if kind == GAME:
        return [phrase("positions", INT, value)], []
    if kind.name == "dict":
        value = phrase("keys", Type("set", kind.parts[:1]), value)
    if kind.name in ("list", "set", "dict"):
        return [] if kind == GAMES else [phrase("len", INT, value)], []
    if _is_recursive(kind):
        return [phrase("height", INT, value)], []
    found: tuple[list[Phrase], list[Phrase]] = [], []
    has_records = kind.name == "union" and any(map(_is_recursive, kind.parts))
    for case, fields in enumerate(kind.cases):
        for index, each in enumerate(fields):
            more = sizes(phrase("field", each, value, about=(case, index)))
            for listed, added in (
                zip(found, more, strict=True) if _is_recursive(each) or not has_records else ()
            ):
                test = phrase("is", BOOL, value, about=case)
                listed += [phrase("if", INT, test, x, _ZERO) if kind.cases[1:] else x for x in added]
    return found


def measured(node: Node, scope: Scope) -> Phrase:
    """A part of a measure or of a loop's variant."""
    if isinstance(node, tree.Primitive) and node.operator == "size":
        return _total([each for rank in sizes(scope.value(node.operands[0])) for each in rank])
    return scope.value(node)


def measure_of(definition: Definition, arguments: Sequence[Phrase]) -> list[Phrase]:
    """Integers, which fall in the lexicographic order."""
    if definition.body.measure:
        scope = Scope({}).binding(definition.parameters, arguments)
        return [measured(each, scope) for each in definition.body.measure]
    return [_total([part for each in arguments for part in sizes(each)[rank]]) for rank in (0, 1)]


def _is_recursive(kind: Type) -> bool:
    return bool(kind.declared and kind.declared.is_recursive)


def _total(parts: Sequence[Phrase]) -> Phrase:
    return reduce(lambda a, b: phrase("+", INT, a, b), parts or [_ZERO])


def _shared_measure(definition: Definition, arguments: Sequence[Phrase]) -> list[Phrase]:
    """It is as long as the others of its group, and ends in its rank. Zeros that all share are left out."""
    ranks = _ranks(tuple(definition.group))
    rows = {each: measure_of(each, list(map(variable, meaning(each).about))) for each in ranks}
    rows[definition] = measure_of(definition, arguments)
    width = max(map(len, rows.values()))
    for each, row in rows.items():
        row += [*[_ZERO] * (width - len(row)), literal(ranks[each], INT)]
    kept = [
        part
        for place, part in enumerate(rows[definition])
        if any(row[place] != _ZERO for row in rows.values())
    ]
    return kept or [_ZERO]


@cache
def _ranks(group: tuple[Definition, ...]) -> dict[Definition, int]:
    """A call that may keep the measure goes to a function of a lower rank."""

    def holds(goal: Goal) -> bool:
        return any(solve(form.script, STEPS).unsatisfiable for form in goal.forms)

    level: dict[Definition, list[Definition]] = {each: [] for each in group}
    for each in group if group[1:] else ():
        execution = Execution(each)
        for call, falls, _ in execution.recursive_calls:
            if call.definition is not each and not all(map(holds, execution.after_steps([falls]))):
                level[each].append(call.definition)
    ranks: dict[Definition, int] = {}
    for each in TopologicalSorter(level).static_order():
        ranks[each] = max((ranks[callee] + 1 for callee in level[each]), default=0)
    return ranks


# What the proof may look into


def _guards(term: Phrase, definition: Definition) -> list[Phrase]:
    """The arguments of the recursive calls, and all that is known where these stand."""
    if not set(term.mentions) & set(definition.group):
        return []
    if term.operator == "call" and term.about in definition.group:
        return list(term.parts)
    found = [each for part in term.parts for each in _guards(part, definition)]
    if term.operator in (
        "if",
        "and",
        "or",
        "implies",
        "let",
        "image",
        "unions",
        "filter",
        "keyed",
        "tabulate",
        "sum",
    ):
        leading = 2 if term.operator == "sum" else 1
        if any(set(each.mentions) & set(definition.group) for each in term.parts[leading:]):
            found += term.parts[:leading]
    return found


def _origins(definition: Definition) -> list[Phrase]:
    """Its measure, the arguments that the measures depend on, and where their variables come from."""
    function = meaning(definition)
    found = measure_of(definition, list(map(variable, function.about)))
    sources: dict[Name, Phrase] = {}
    for term in function.walk():
        if term.operator == "call" and term.about in definition.group:
            names, _ = Scope({}).declaring(term.about.parameters)
            used = {each for part in measure_of(term.about, list(map(variable, names))) for each in part.free}
            found += [part for name, part in zip(names, term.parts, strict=True) if name in used]
        elif term.operator == "let":
            sources[term.about[0]] = term.parts[0]
        elif term.operator in ("all", "some") and term.parts[0].parts:
            sources |= dict.fromkeys(term.about, term.parts[0].parts[0])
        elif term.parts[1:] and term.parts[-1].operator == "fun":
            sources |= dict.fromkeys(term.parts[-1].about, term.parts[0])
    for term in found:
        found += [sources.pop(each) for each in list(sources) if each in term.free]
    return found


def _helpers(terms: Sequence[Phrase], closed: Sequence[Definition]) -> list[Definition]:
    """The plain functions that they call, and that those call."""
    found: dict[Definition, None] = {}
    pending = list(terms)
    for term in pending:
        for each in term.mentions:
            is_plain = isinstance(each, Definition) and not (each.group or each.has_loop or each in closed)
            if isinstance(each, Definition) and is_plain and each not in found:
                found[each] = None
                pending.append(meaning(each))
    return list(found)


def _heights(measure: Sequence[Phrase]) -> list[str]:
    """A record is higher than its fields."""
    measured = [each.parts[0].type for part in measure for each in part.walk() if each.operator == "height"]
    records = dict.fromkeys(each for kind in measured for each in kind.inner() if _is_recursive(each))
    fields = [
        (type_text(kind), block(data.reader(kind, 0, index), "x").flat)
        for kind in records
        for index, field in enumerate(kind.cases[0])
        if field.holds("dataclass", "NamedTuple")
    ]
    return [f"have (x : {kind}) : sizeOf {field} < sizeOf x := by field_is_lower x" for kind, field in fields]
