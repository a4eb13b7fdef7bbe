"""Write the prover's results: for people, as JSON, as JUnit XML, and as GitHub annotations."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from fractions import Fraction
from textwrap import indent
from xml.etree import ElementTree

import provenplay_spec
from provenplay import theories
from provenplay_proofs import Result
from provenplay_proofs.prover import Declaration, LeanResult, theorems_of

from .output import Status, harmless
from .sides import sides

_KINDS = {"error": "an error", "misprint": "a misprint", "note": "a note on how we read the text"}
_MARGIN = " " * 9
_FAILURES_SHOWN, _LINES_OF_A_FAILURE = 3, 6


def printed(values: Mapping[str, object], result: Result) -> dict[str, object]:
    """Text that can be typed back: a game in the theory that `result.notation` names, and data as Python."""

    def write(value: object, theory: str) -> object:
        if isinstance(value, provenplay_spec.Game):
            return theories.load(theory).forms.from_spec(value).plain()
        if isinstance(value, Set):
            return sorted(str(write(member, theory)) for member in value)
        return str(value) if isinstance(value, Fraction) else value

    return {
        name: _python(value)
        if _is_data(name, value, result)
        else write(value, result.notation.get(name, "scoring"))
        for name, value in values.items()
    }


def _is_data(name: str, value: object, result: Result) -> bool:
    """It is no number, game or set of games."""
    if isinstance(value, Set):
        return name not in result.notation
    return not isinstance(value, int | Fraction | provenplay_spec.Game)


def _python(value: object) -> str:
    """Its `repr`, but the same in every run: Python orders a set of strings at random."""
    if not isinstance(value, Set) or not any(isinstance(member, str) for member in value):
        return repr(value)
    members = f"{{{', '.join(sorted(map(repr, value)))}}}"
    return f"frozenset({members})" if isinstance(value, frozenset) else members


def _as_json(values: Mapping[str, object], result: Result) -> dict[str, object]:
    """Data takes the nearest form that JSON has, and failing that is written as Python."""

    def write(value: object) -> object:
        if isinstance(value, list | tuple):
            return list(map(write, value))
        if isinstance(value, Set):
            return sorted(
                map(write, value), key=lambda each: (each, "") if isinstance(each, int) else (0, repr(each))
            )
        if isinstance(value, dict) and all(isinstance(key, str) for key in value):
            return {key: write(each) for key, each in value.items()}
        return value if isinstance(value, int | str | None) else repr(value)

    data = {name: write(value) for name, value in values.items() if _is_data(name, value, result)}
    return printed(values, result) | data


def record(result: Result) -> dict[str, object]:
    always = {key: getattr(result, key) for key in ("id", "status", "uses", "seconds", "solver", "spec")}
    given = {
        key: getattr(result, key)
        for key in ("missing", "bound", "hints", "warning", "message", "path", "line", "kind", "corrected")
    }
    given |= {"imports": result.imports, "lemmas": result.lemmas}
    found = always | {key: value for key, value in given.items() if value}
    if result.counterexample is not None:
        found["counterexample"] = _as_json(result.counterexample, result)
        found["sides"] = _as_json(result.sides, result)
        if any(_is_data(name, value, result) for name, value in result.counterexample.items()):
            found["python"] = {name: _python(value) for name, value in result.counterexample.items()}
        found["notation"] = _notation(result)
    if isinstance(result, LeanResult):
        found |= {} if result.lean is None else {"lean": result.lean}
        found |= {"lean_failures": [each._asdict() for each in result.failures]} if result.failures else {}
    return found


def _notation(result: Result) -> dict[str, str]:
    values = {**(result.counterexample or {}), **result.sides}
    games = [name for name, value in values.items() if isinstance(value, provenplay_spec.Game | Set)]
    return {name: result.notation[name] for name in games if name in result.notation}


def details(result: Result) -> list[str]:
    lines = [result.message] if result.message else []
    if result.missing:
        lines.append(f"not proved: {'; '.join(result.missing)}")
    if result.bound:
        lines.append(f"no counterexample in: {result.bound}")
    if result.counterexample is not None:
        values = [f"{name} = {value}" for name, value in printed(result.counterexample, result).items()]
        notations = " and of ".join(
            f"{theories.load(name).title}, for eval -t {name}"
            for name in dict.fromkeys(_notation(result).values())
        )
        where = f"at {', '.join(values)}" if values else "when run"
        lines.append(f"false {where}" + f"  (in the notation of {notations})" * bool(values and notations))
        lines += [f"  {side}" for side in sides(result, printed(result.sides, result))]
    if result.warning:
        lines.append(f"warning: {result.warning}")
    if not result.passed and result.status != "refused" and result.expected != "proved":
        lines.append(f"expected: {result.expected}")
    return lines + _lean_failures(result) if isinstance(result, LeanResult) else lines


def _lean_failures(result: LeanResult) -> list[str]:
    lines = [
        "\n  ".join(f"stopped at {step}: {reason}".splitlines()[:_LINES_OF_A_FAILURE])
        for step, reason in result.failures[:_FAILURES_SHOWN]
    ]
    more = len(result.failures) - len(lines)
    return lines + [f"and at {more} more, which --json lists"] * bool(more)


def _for_lean(result: Result) -> str | None:
    """What became of a proved result, if it was meant for Lean."""
    if not isinstance(result, LeanResult) or result.status != "proved":
        return None
    if result.lean is False:
        return "not accepted by Lean"
    return "left out" if not result.exported else "accepted by Lean" if result.lean else "exported"


def text(result: Result, with_place: bool = False) -> str:
    """`with_place` says where a theorem that needs attention is. A refusal always does."""
    title = f"{result.status:<9}{result.id}"
    if result.status == "refuted" and result.passed:
        title += "  (as expected)"
    if result.corrected:
        title += "  (as corrected)"
    if result.kind:
        title += f"  ({_KINDS[result.kind]})"
    if fate := _for_lean(result):
        title += f"  ({fate})"
    if with_place and result.path and result.status != "refused" and fails(result, strict=True):
        title += f"  ({result.path}:{result.line})"
    return "\n".join([title, *(indent(line, _MARGIN) for line in details(result)), *_to_paste(result)])


def _to_paste(result: Result) -> list[str]:
    """The code is indented as it must be in the file."""
    block = result.hints and indent(f"if PROOF:\n{indent(result.hints, '    ')}", "    ")
    parts = {
        "with these imports:": "\n".join(result.imports),
        "with these lemmas, which go above it:": result.lemmas,
        "with these hints, which you can paste in:": block,
    }
    return [f"{_MARGIN}{heading}\n{code.rstrip()}" for heading, code in parts.items() if code]


def fails(result: Result, strict: bool) -> bool:
    return not result.passed or (strict and result.warning is not None)


def exit_status(results: Sequence[Result], strict: bool) -> Status:
    if any(result.status == "refused" for result in results):
        return Status.BAD_INPUT
    return Status.FELL_SHORT if any(fails(result, strict) for result in results) else Status.SUCCESS


def tally(results: Sequence[Result]) -> str:
    """A note finds no fault with a paper, so it is counted apart, unless its check has failed."""
    notes = [result for result in results if result.kind == "note" and result.passed]
    others = [result for result in results if result.kind != "note" or not result.passed]
    counts = []
    for status, count in Counter(result.status for result in others).items():
        these = [result for result in others if result.status == status]
        kinds = Counter(result.kind for result in these if result.kind and result.kind != "note")
        among = [_counted(number, kind) for kind, number in sorted(kinds.items())]
        if corrected := sum(result.corrected for result in these):
            among.append(f"{corrected} as corrected")
        counts.append(f"{count} {status}" + f" ({', '.join(among)})" * bool(among))
    fates = [f"{count} {fate}" for fate, count in Counter(filter(None, map(_for_lean, results))).items()]
    counts += [_counted(len(notes), "note")] * bool(notes)
    return "; ".join(", ".join(each) for each in (counts, fates) if each)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _status(result: Result) -> str:
    fate = _for_lean(result)
    return (
        result.status
        + " as corrected" * result.corrected
        + f", but {fate}" * bool(fate and not result.passed)
    )


def _place(result: Result, theorems: Sequence[Declaration]) -> dict[str, str]:
    """For an entry of the catalogue, it is that of the first of its theorems."""
    if result.path:
        return {"file": harmless(result.path), "line": str(result.line or 1)}
    return {"file": harmless(theorems[0].file.path), "line": str(theorems[0].line)} if theorems else {}


def junit(results: Sequence[Result], strict: bool, unfinished: str | None = None) -> str:
    """`unfinished` says why the run was stopped early, so that its report cannot read as a pass."""
    seconds = round(sum(result.seconds for result in results), 3)
    suites = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(suites, "testsuite", name="provenplay", time=str(seconds))
    ids = {result.id for result in results if not (result.path or result.solver.startswith("CrossHair"))}
    theorems = theorems_of(ids)
    for result in results:
        names = {"classname": harmless(result.path or "catalogue"), "name": harmless(result.id)}
        place = _place(result, theorems.get(result.id, ()))
        case = ElementTree.SubElement(suite, "testcase", place | names, time=str(result.seconds))
        if fails(result, strict):
            kind = "error" if result.status == "refused" else "failure"
            ElementTree.SubElement(case, kind, message=_status(result)).text = harmless(text(result))
        else:
            ElementTree.SubElement(case, "system-out").text = harmless(text(result))
    if unfinished:
        case = ElementTree.SubElement(suite, "testcase", classname="provenplay", name="the whole run")
        ElementTree.SubElement(case, "error", message=harmless(unfinished))
    for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        suite.set(name, str(len(list(suite.iter(tag)))))
    ElementTree.indent(suites)
    return ElementTree.tostring(suites, encoding="unicode", xml_declaration=True) + "\n"


def annotation(result: Result, strict: bool) -> str:
    """A workflow command, which GitHub Actions shows beside the line."""

    def escaped(value: str, special: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in f"%\r\n{special}" else each for each in value)

    place = {"file": result.path, "line": result.line, "title": f"{result.id} is {_status(result)}"}
    properties = ",".join(f"{key}={escaped(str(value), ':,')}" for key, value in place.items() if value)
    return f"::{'error' if fails(result, strict) else 'warning'} {properties}::{escaped(text(result))}"
