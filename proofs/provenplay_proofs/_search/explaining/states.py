"""The report on an open goal: its case, what is known there, and what became of the hints."""

import ast
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from provenplay_spec import Undetermined

from ..._trusted import language as tree
from ..._trusted.kernel.evaluation import RAISED
from ..._trusted.kernel.evaluator import for_all
from ..._trusted.kernel.goals import Goal, smaller
from ..._trusted.kernel.obligations import Obligation
from ..._trusted.kernel.terms import FALSE, TRUE, conjoin, imply, negate
from ..._trusted.language import GAME, NO_HINTS, PRELUDE, Node
from . import measures
from .budget import Budget, Spent
from .cases import Case, Cases
from .recording import Recording, recorded_goals
from .syntax import in_words, unparsed
from .texts import Unwritable
from .uses import Uses, instance
from .values import Trial

_WIDTH, _MOST_LINES = 88, 8


def reports(
    obligation: Obligation, found: Node, open_goal: str | None, may_offer: bool, steps: int
) -> Iterator[str]:
    """Fuller and fuller accounts of the goal that the kernel gave up, with these words if it had time."""
    budget, alike = Budget(steps), []
    words, _, reason = (open_goal or "").rpartition(" (")
    for subject in obligation.subjects:
        proof, goals = recorded_goals(subject, found if subject is obligation.definition else NO_HINTS)
        alike += [(proof, each) for each in goals if not words or words == str(each)]
    with suppress(Spent):
        # The last of those that have the kernel's words is open, if no other is.
        unproved = (each for each in alike if (words and each is alike[-1]) or not budget.proves(each[1]))
        if not (first := next(unproved, None)):
            return
        state = State(Cases(*first, budget))
        heading = f"the open goal is {state.goal()}" + f" ({reason}" * bool(reason)
        lines = [heading, *state.lines()]
        yield "\n".join(lines)
        lines += state.values()
        yield "\n".join(lines)
        if may_offer and (offer := state.offer(found)):
            yield "\n".join([*lines, offer])


def labelled(label: str, items: Sequence[str], *, share_lines: bool = False) -> list[str]:
    lines: list[str] = []
    for item in items:
        if share_lines and lines and len(lines[-1]) + len(item) < _WIDTH:
            lines[-1] += f";  {item}"
        else:
            lines.append(item)
    if lines[_MOST_LINES:]:
        lines[_MOST_LINES - 1 :] = [f"and {len(lines) - _MOST_LINES + 1} more lines"]
    return [f"  {f'{label}:' if not index else '':<9}{line}" for index, line in enumerate(lines)]


class State:
    def __init__(self, cases: Cases, case: Case | None = None) -> None:
        self.cases, self.proof, self.texts, self.subject = (
            cases,
            cases.proof,
            cases.texts,
            cases.proof.subject,
        )
        self.case = case or cases.open_case()
        self.uses = list(dict.fromkeys(Uses(cases, self.case).all()))

    def goal(self) -> str:
        """As the subject's own text has it, or else with the subject's names put in."""
        goal = self.cases.goal
        own = {id(each) for each in ast.walk(self.subject.source)}
        if goal.sources and (goal.wording != "{}" or id(goal.sources[0]) in own):
            return goal.wording.replace("{}", f"`{unparsed(goal.sources[0])}`", 1)
        claim = self.case.stated or self.case.claim
        with suppress(Unwritable):
            text = f"`{self.texts.text(claim)}`"
            return "that this case cannot arise" if claim is FALSE else goal.wording.replace("{}", text, 1)
        return goal.wording.replace("{}", f"what `{self.subject.name}` returns", 1)

    def lines(self) -> list[str]:
        lines = labelled("case", list(self._case()))
        with suppress(Unwritable):
            shown = in_words(self.texts.python(self.case.claim))
            if f"`{shown}`" not in self.goal() and self.case.claim is not FALSE:
                lines += labelled("to show", [shown])
        return lines + self.knowledge() + self.hints() + self._remarks()

    def knowledge(self) -> list[str]:
        known = self.cases.listed(self.cases.known(self.case))
        known += [f"{each.text} (shown above)" for each in self.uses if each.is_step and not each.dropped]
        lines = labelled("known", known, share_lines=True)
        further = list(self._induction())
        contracts = [each for each in self.subject.callees if each.ensures and each.module.name != PRELUDE]
        if names := dict.fromkeys(each.name for each in contracts):
            further.append(f"the `@ensures` of {', '.join(f'`{each}`' for each in names)}")
        lines += labelled("known", [""] * bool(lines) + further)[bool(lines) :]
        return lines + labelled("where", list(self.texts.definitions()), share_lines=True)

    def _induction(self) -> Iterator[str]:
        for kind in ("options", "parts"):
            chosen = [each for each in self.subject.parameters if (each.type == GAME) == (kind == "options")]
            if names := [each.name for each in chosen if each.name in self.proof.inducted]:
                listed = " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
                yield f"by induction, the claim with {listed} replaced by one of its {kind}"

    def _case(self) -> Iterator[str]:
        case, text = self.case, self.texts.text
        if getattr(self.cases.goal, "is_step", False):
            yield "a claim under `show`"
        if reached := self.cases.place.reached:
            is_round = any(each.loop is reached.loop for each in self.cases.place.loops)
            yield from ["one round of the loop, with the variables as they are when it starts"] * is_round
        with suppress(Unwritable):
            if case.direction:
                yield f"the direction from {text(case.direction[0])} to {text(case.direction[1])}"
        with suppress(Unwritable):
            if case.unfolded and case.branch:
                yield f"the branch in which {text(case.unfolded)} is {text(case.branch)}"
            elif case.unfolded and case.stated:
                definition = case.unfolded.data.meaning
                yield f"what {text(case.stated)} needs, by the definition of `{definition.name}`"

    def hints(self) -> list[str]:
        used = [each.text for each in self.uses if not (each.dropped or each.is_step)]
        dropped = [f"{each.text}: {each.dropped}" for each in self.uses if each.dropped]
        is_bare = not self.uses and self.subject.kind == "theorem"
        return labelled("used", ["no hints"] if is_bare else used, share_lines=True) + labelled(
            "dropped", dropped
        )

    def _remarks(self) -> list[str]:
        if call := self.cases.lacks_unfolding:
            with suppress(Unwritable):
                return [f"It follows once `{self.texts.text(call)}` is unfolded. Add that call as a hint."]
        has_induction = self.proof.inducted or any(each.is_induction for each in self.uses)
        has_lemma = any(
            node.definition.kind == "theorem" for node in tree.reference_nodes(*self.subject.body.guidance)
        )
        recurs = any(each.group for each in self.subject.reach) or tree.Sum in self.subject.body.value.forms
        if (
            self.subject.kind == "theorem"
            and recurs
            and not (has_induction or has_lemma or self.subject.has_loop)
        ):
            return [
                f"There is no induction hypothesis. For one, cite `{self.subject.name}` at smaller values."
            ]
        return []

    def values(self) -> list[str]:
        """The search for counterexamples has seen to a theorem's own claim."""
        place, is_step = self.cases.place, getattr(self.cases.goal, "is_step", False)
        if not (place.loops or place.reached or is_step):
            return []
        trial = Trial(self.cases, self.case)
        after = (
            dict(zip(place.reached.loop.binds, place.reached.values, strict=True)) if place.reached else {}
        )
        is_round = any(place.reached and each.loop is place.reached.loop for each in place.loops)
        if (values := trial.failing(*place.loops[-1].values if is_round else ())) is None:
            return []
        if not place.loops:
            return [f"It is false at {trial.written(values)}."] if values else ["It is false."]
        lines = labelled("before" if is_round else "values", [trial.written(values)])
        if is_round:
            head = next(each for each in reversed(place.loops) if after.keys() == set(each.loop.binds))
            with suppress(Unwritable, Undetermined, *RAISED):
                names = [self.texts.unknowns[each][0] for each in head.values]
                later = [trial.value(each, values) for each in after.values()]
                lines += labelled("after", [trial.written(dict(zip(names, later, strict=True)))])
        return [*lines, "This state may be unreachable. If it is, add an invariant that rules it out."]

    def offer(self, found: Node) -> str | None:
        reached = self.cases.place.reached
        if reached and "that the loop" in self.cases.goal.wording:
            return self._variant(reached.loop, found)
        return self._measure(found) if any(each.needs_a_measure for each in self.uses) else None

    def _variant(self, loop: tree.Repeat, found: Node) -> str | None:
        scope = {each.name.partition("#")[0]: each for each in (*loop.body.free, *loop.binds)}
        scope = {name: each for name, each in scope.items() if name and each in (*loop.free, *loop.binds)}

        def steps_under(parts: tuple[str, ...]) -> measures.Steps:
            changed = replace(loop, variant=measures.read(self.subject, parts, scope))
            goals = recorded_goals(self.subject, found, variant=changed)[1]
            ends = [each for each in goals if changed.variant[0].source in each.sources]
            return {"rounds": (ends, ends)}

        changing = {each.name.partition("#")[0] for each in loop.binds}
        guesses = measures.guesses({name: each.type for name, each in scope.items()}, [self.subject.source])
        guesses = [each for each in guesses if changing & _names(each)]
        if not (parts := measures.find(guesses, steps_under, self.cases.budget)):
            return None
        needed = measures.imports(self.subject, "variant")
        return f"The loop is proved to end with `variant({', '.join(parts)})` beside its invariants{needed}."

    def _measure(self, found: Node) -> str | None:
        subject, budget = self.subject, self.cases.budget
        scope = {each.name: each for each in subject.parameters}

        def proof_under(parts: tuple[str, ...]) -> tuple[Recording, list[Goal]]:
            guessed = {subject: measures.read(subject, parts, scope)}
            return recorded_goals(subject, found, measures=guessed)

        def steps_under(parts: tuple[str, ...]) -> measures.Steps:
            proof, goals = proof_under(parts)
            goal = next(each for each in goals if str(each) == str(self.cases.goal))
            return dict(_citations(Cases(proof, goal, budget)))

        guesses = measures.guesses(
            {name: each.type for name, each in scope.items()}, measures.texts_near(subject)
        )
        if not (parts := measures.find(guesses, steps_under, budget)):
            return None
        offer = f"`{measures.decorator(subject, parts)}`" + measures.imports(subject, "decreases")
        with suppress(Spent):
            if all(map(budget.proves, proof_under(parts)[1])):
                return f"The proof of `{subject.name}` goes through with {offer}."
        return f"Each induction hypothesis is smaller with {offer}, but the proof needs more than that."


def _citations(cases: Cases) -> Iterator[tuple[Hashable, tuple[list[Goal], list[Goal]]]]:
    """That the measure falls at each induction hypothesis, wherever that applies and the goal fails."""
    proof, goal = cases.proof, cases.goal
    for index, (node, context) in enumerate(cases.place.hints):
        if isinstance(node, tree.Cite) and node.definition is proof.subject:
            context = replace(context, running=None)
            arguments = proof.values(node.arguments, context)
            given = conjoin(*instance(cases, proof.subject, arguments, context)[0])
            size = proof.measure(proof.subject, arguments, replace(context, unfold=False))
            premises = (*goal.premises, *proof.facts, negate(goal.conclusion))
            falls, stays = (
                [Goal(premises, for_all(context.scope, imply(given, smaller(size, proof.size, tie))), ())]
                for tie in (FALSE, TRUE)
            )
            if arguments != proof.arguments:
                yield index, (falls, stays)


def _names(text: str) -> set[str]:
    return {each.id for each in ast.walk(ast.parse(text)) if isinstance(each, ast.Name)}
