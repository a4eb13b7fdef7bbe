"""Mark a file as an answer to a handout: it must prove the handout's theorems, unchanged."""

from collections.abc import Hashable
from dataclasses import fields, replace

from ._checking import defined_in, read_file
from ._results import LEVELS, Result, Status
from ._session import Session, Settings
from ._trusted.language import Definition, Node, Refused, Variable
from ._trusted.modules import Program


def mark(handout: str, path: str, settings: Settings) -> Result:
    """One result for the whole file. Hints, measures, comments and further lemmas are the student's own."""
    with Session(Program(), settings) as session:
        try:
            wanted = {
                each.name: meaning(each) for each in defined_in(read_file(handout)) if each.kind == "theorem"
            }
            if not wanted:
                raise Refused(f"{handout}:1: the handout has no theorem.\nMark one with `@theorem`.", handout)
            given = {
                each.name: each
                for each in defined_in(read_file(path, session.program))
                if each.kind == "theorem"
            }
            faults = [f"`{name}` is missing" for name in wanted if name not in given]
            faults += [
                f"`{name}` differs from the handout in its statement, its level or a definition"
                for name in wanted
                if name in given and meaning(given[name]) != wanted[name]
            ]
        except Refused as refusal:
            return session.refusal(path, refusal)
        summary = Result(id=path, status="unknown", path=path, solver=session.solver, spec=session.digest([]))
        if faults:
            return replace(summary, message="\n".join(faults))
        session.start(given[name] for name in wanted)
        results = [session.settle(given[name]) for name in wanted]
        summary = replace(summary, seconds=session.take_seconds(), uses=tuple(wanted))
        if failed := [result for result in results if not result.passed]:
            first = max(failed, key=lambda result: result.status == "refused")
            message = "\n".join(
                f"`{each.id}` is {each.status}" + f": {each.message}" * bool(each.message) for each in failed
            )
            status: Status = "unknown" if first.status == "proved" else first.status
            return replace(first, id=path, status=status, seconds=summary.seconds, message=message)
        status = max(
            (each.status for each in results if each.status in LEVELS), key=LEVELS.index, default="refuted"
        )
        warning = "; ".join(f"`{each.id}`: {each.warning}" for each in results if each.warning) or None
        return replace(summary, status=status, expected=status, warning=warning)


def meaning(theorem: Definition) -> Hashable:
    """Equal for two theorems only if they claim the same, through the same definitions, up to renaming."""
    definitions = [theorem]

    def shape(part: object, variables: dict[str, int]) -> Hashable:
        """What a part of a node adds to its children, which are listed after it."""
        match part:
            case Definition():
                definitions.extend([] if part in definitions else [part])
                return definitions.index(part)
            case Variable():
                return part.type, variables.setdefault(part.name, len(variables))
            case Node():
                return None
            case tuple():
                return tuple(shape(item, variables) for item in part)
        return part

    shapes: list[Hashable] = []
    for definition in definitions:
        variables: dict[str, int] = {}
        shapes.append(shape(definition.parameters, variables))
        for node in definition.body.statement.walk():
            parts = (
                (node,)
                if isinstance(node, Variable)
                else tuple(getattr(node, each.name) for each in fields(node) if each.compare)
            )
            shapes.append((type(node), shape(parts, variables)))
    return theorem.options.expect, theorem.options.bounded, tuple(shapes)
