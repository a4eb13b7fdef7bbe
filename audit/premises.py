"""The facts that Z3 is given hold in CPython, at random arguments.

That covers what the logic says of each expression, each cited theorem and each induction hypothesis.
A theorem's translated claim must hold too. A fact that needs a true `forall` stays undetermined.
"""

from collections import Counter
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from random import Random

from provenplay_proofs._search.classes import reached
from provenplay_proofs._search.samples import Pool
from provenplay_proofs._theories import THEORY_OF_CLASS
from provenplay_proofs._trusted.kernel.execution import Execution
from provenplay_proofs._trusted.kernel.induction import Induction
from provenplay_proofs._trusted.kernel.obligations import by_evaluation
from provenplay_proofs._trusted.kernel.terms import TRUE, script
from provenplay_proofs._trusted.language import GAME, GAMES
from provenplay_spec.running import Cache

from . import _parallel as parallel
from ._catalogue import obligations, some
from ._model import Model, Python, Spent, draw_small
from ._report import Report
from ._typical import typical

_TRIALS, _QUICK_OBLIGATIONS = 20, 30
_CALLS_FOR_A_TRIAL = 5_000
_SECONDS = 1


def imported(module):
    return vars(import_module(module.name))


@cache
def _family(test):
    """The test and the atoms of a class of games. None is the class of all games."""
    return test and Cache()(imported(test.module)[test.name]), (0, 1, -1)


def _draw(random, pools, family, kind):
    """Mostly a small value, as sums of large games take long to run."""
    if kind.name == "Callable" or random.random() < 0.15:
        return random.choice(typical(kind))
    if kind not in (GAME, GAMES):
        return draw_small(random, kind)
    test, atoms = family
    if kind == GAME and random.random() < 0.3:
        pool = pools.setdefault(family, Pool(GAME, test or (lambda _: True), atoms))
        if game := pool.draw(random):
            return game
    return draw_small(random, kind, test, atoms)


def _verdicts(reasoning, facts, trials, namespace):
    """Each fact at each list of arguments, which mostly lie in the classes that the subject mentions."""
    subject = reasoning.subject
    random, pools = Random(repr(subject)), {}
    python = Python(subject, namespace, 0)
    classes = [_family(each) for each in reached(subject) if repr(each) in THEORY_OF_CLASS]
    for _ in range(trials if subject.parameters else 1):
        family = random.choice([*classes * 4, _family(None), (None, (0,))])
        draw = partial(_draw, random, pools, family)
        arguments = {each.name: draw(each.type) for each in subject.parameters}
        model = Model(python, arguments, draw)
        python.cache.limit = python.cache.calls + _CALLS_FOR_A_TRIAL
        with suppress(Spent):
            yield from ((fact, arguments, model.verdict(fact)) for fact in facts)


def examine(obligation, trials=_TRIALS, namespace=imported):
    """Counts of what was settled, and the text of each false fact."""
    kind, subject = obligation
    reasonings = (
        [Induction(subject)] if kind == "holds" else [Execution(each) for each in obligation.subjects]
    )
    seen, settled, false = Counter(), set(), {}
    try:
        for reasoning in reasonings:
            given = reasoning.facts | ({reasoning.claim: None} if kind == "holds" else {})
            facts = [fact for fact in given if fact is not TRUE]
            seen["facts"] += len(facts)
            for fact, arguments, verdict in _verdicts(reasoning, facts, trials, namespace):
                seen[verdict] += 1
                if verdict is not None:
                    settled.add((reasoning, fact))
                if verdict is False and fact not in false:
                    false[fact] = f"{reasoning.subject!r} at {arguments}: {script([fact]).splitlines()[-1]}"
    except parallel.OutOfTime:
        seen["slow"] += 1
    return seen + Counter({"settled": len(settled), kind: 1}), list(false.values())


def run(quick):
    solved = [each for each in obligations() if each.kind != "holds" or not by_evaluation(each.definition)]
    chosen = some(solved, _QUICK_OBLIGATIONS, quick)
    for module in {each.definition.module for each in chosen}:
        imported(module)  # Once for all processes, and outside their time limit.
    results = [each or (Counter(slow=1), []) for each in parallel.each(examine, chosen, _SECONDS)]
    seen = sum((counts for counts, _ in results), Counter())
    failures = [failure for _, false in results for failure in false]
    summary = (
        f"of {seen['facts']:,} facts for {seen['holds']} theorems and {seen['terminates']} recursions, "
        f"CPython settled {seen['settled']:,} at least once, and {len(failures)} were false"
    )
    details = [
        f"at up to {_TRIALS} argument lists each: {seen[True]:,} true, {seen[None]:,} undetermined",
        f"{seen['slow']} of {len(chosen)} obligations were cut short after {_SECONDS} CPU second",
    ]
    return Report(summary, failures, details)
