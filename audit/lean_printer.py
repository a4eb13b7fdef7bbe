"""Test the printer for Lean: on random arguments, Lean confirms the values that CPython computes.

The value comes from the imported Python function. Lean's kernel then checks a proof that the printed
definition has that value. This check needs Lean, so it runs only if it is asked for by name.
"""

from collections import Counter, defaultdict
from contextlib import closing

from provenplay_proofs._lean.printer.layout import Layout
from provenplay_proofs._lean.printer.names import function_name, is_anonymous
from provenplay_proofs._lean.printer.phrases import Unsupported
from provenplay_proofs._lean.project.gathering import Gatherer
from provenplay_proofs._lean.project.pieces import Piece, beneath, library
from provenplay_proofs._lean.proofs.certificates import theorem_text
from provenplay_proofs._lean.proofs.evaluation import Evaluator, TooLong, Unordered, Untrue
from provenplay_proofs._lean.running.checking import Checker
from provenplay_proofs._lean.running.store import Store
from provenplay_proofs._running.session import Session
from provenplay_proofs._running.settings import Settings, cache_folder
from provenplay_proofs._trusted.language import closure, is_finite, references

from ._calls import claim_of, sample_calls
from ._catalogue import obligations, session, some
from ._report import Report

FINDING = (
    "Lean confirmed {calls:,} values of {confirmed} of the catalogue's {definitions} definitions, and "
    "{varied} of the {functions} among them that take arguments gave more than one value. "
    "The others were left out: {skipped}."
)
QUANTIFIED = "with a quantifier or a choice"
UNORDERED = "that go through a set in an unknown order"
UNEXPORTED = "that could not be exported"
UNMET = "with no sampled call that is allowed and small enough"
TOO_LONG = "whose evaluation passed its limit"

_MOST_TERMS = 200_000


def exported(subjects):
    """The named functions and constants that these definitions rest on."""
    found = closure(subjects)
    called = {callee for each in found if each.kind != "tactic" for callee in each.callees}
    return [
        each
        for each in found
        if each.kind != "tactic" and not is_anonymous(each) and (each.kind != "theorem" or each in called)
    ]


class Comparison:
    """Each definition ends up in one of `confirmed`, `skipped` and `failures`."""

    def __init__(self, gatherer, checker):
        self.gatherer, self.checker = gatherer, checker
        self.confirmed, self.skipped, self.failures = {}, {}, {}

    def run(self, definitions):
        modules = defaultdict(dict)
        for definition in definitions:
            if made := self._theorem(definition):
                modules[definition.module][definition] = made
        files = [self.checker.submit([piece for piece, _ in each.values()]) for each in modules.values()]
        for theorems, file in zip(modules.values(), files, strict=True):
            # A module's theorems share one run of Lean. They are checked apart only if that fails.
            has_failed = self.checker.failures(file)
            for definition, (piece, calls) in theorems.items():
                if has_failed and self.checker.failures(self.checker.submit(piece.needs[1:])):
                    self.skipped[definition] = UNEXPORTED
                elif failures := has_failed and self.checker.failures(self.checker.submit([piece])):
                    self.failures[definition] = ": ".join(failures[0])
                else:
                    self.confirmed[definition] = calls
        return self

    def _theorem(self, definition):
        """The theorem that it has CPython's values at some arguments, with those calls."""
        if not is_finite(definition) or definition.varies:
            self.skipped[definition] = UNORDERED if is_finite(definition) else QUANTIFIED
            return None
        if any(each.fault for each in beneath([self.gatherer.definition(definition)])):
            self.skipped[definition] = UNEXPORTED
            return None
        evaluator, calls, obstacle = Evaluator(_MOST_TERMS), [], UNMET
        for call in sample_calls(definition):
            try:
                evaluator.proof(evaluator.reader.read(claim_of([call]), {}))
                calls.append(call)
            except (TooLong, Unordered) as error:
                obstacle = TOO_LONG if isinstance(error, TooLong) else UNORDERED
            except Untrue:
                self.failures[definition] = f"CPython disagrees with the printed definition: {call}"
                return None
            except Unsupported as error:
                self.failures[definition] = f"CPython has a value, but the printed definition meets {error}"
                return None
        if not calls:
            self.skipped[definition] = obstacle
            return None
        claim, name = claim_of(calls), f"{function_name(definition)}.agrees"
        evaluator.most_terms *= 2  # Only the conjunction is new.
        text = theorem_text(name, Layout().text(claim), evaluator.proof(evaluator.reader.read(claim, {})))
        needs = library("Replay"), *map(self.gatherer.definition, claim.mentions)
        return Piece("theorem", name, text, needs), calls


def run(quick):
    subjects = [each for one in obligations() for each in (*one.subjects, *references(*one.guidance))]
    # Lean needs a run for each definition that one rests on, so a slice takes those that rest on few.
    definitions = some([each for each in exported(subjects) if not quick or len(each.involves) < 3], 6, quick)
    settings = Settings()
    with (
        Session(session().program, settings) as cached,
        closing(Store(cache_folder(settings))) as store,
        closing(Checker(store, settings)) as checker,
    ):
        found = Comparison(Gatherer(cached, store), checker).run(definitions)
    functions = [calls for each, calls in found.confirmed.items() if each.parameters]
    reasons = Counter(found.skipped.values()).most_common()
    summary = FINDING.format(
        calls=sum(map(len, found.confirmed.values())),
        confirmed=len(found.confirmed),
        definitions=len(definitions),
        functions=len(functions),
        varied=sum(len({call.value for call in calls}) > 1 for calls in functions),
        skipped=", ".join(f"{count} {reason}" for reason, count in reasons) or "none",
    )
    details = [f"{each} is among those {why}" for each, why in found.skipped.items() if why != QUANTIFIED]
    return Report(summary, [f"{each}: {why}" for each, why in found.failures.items()], details)
