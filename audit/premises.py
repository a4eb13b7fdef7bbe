"""The facts that Z3 is given hold in CPython, at random arguments.

That covers what the logic says of each expression and each call, each cited theorem and each induction
hypothesis. A theorem's translated claim must hold too. A fact that needs a true `forall` stays undetermined.
"""

from collections import Counter
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from math import inf
from random import Random

from provenplay_proofs._search.classes import reached
from provenplay_proofs._search.samples import Pool
from provenplay_proofs._theories import THEORY_OF_CLASS
from provenplay_proofs._trusted.kernel.obligations import by_evaluation
from provenplay_proofs._trusted.kernel.terms import FALSE, TRUE, disjoin, imply, quantify, script
from provenplay_proofs._trusted.language import GAME, GAMES, MAIN, PRELUDE
from provenplay_spec import Undetermined
from provenplay_spec.running import Cache

from . import _parallel as parallel
from ._catalogue import obligations, program_obligations, rule_obligations, some
from ._interpreter import Interpreter, Spent, connect
from ._model import Model, draw_small
from ._report import Report
from ._rules import reasonings, rules
from ._typical import typical
from ._values import draw_data, is_plain

FINDING = """\
The {obligations:,} obligations of the catalogue and the programs gave {facts:,} facts.
CPython settled {settled:,} of them at least once, and {false} were false.
The limit on CPU time stopped {slow:,} of the obligations early."""
_TRIALS, _QUICK_OBLIGATIONS, _QUICK_PROGRAMS = 20, 30, 10
_CALLS_FOR_A_TRIAL = 5_000
_DRAWS_FOR_A_PRECONDITION = 20
_SECONDS, _SECONDS_FOR_A_PROGRAM = 1, 20


@cache
def imported(module):
    if module.name not in (MAIN, PRELUDE):
        return vars(import_module(module.name))
    namespace = {"__name__": __name__}
    exec(compile(module.text, module.path, "exec"), namespace)
    return namespace


@cache
def _family(test):
    """The test and the atoms of a class of games. None is the class of all games."""
    return test and Cache()(imported(test.module)[test.name]), (0, 1, -1)


def _draw(random, pools, family, kind):
    """Mostly a small value, as sums of large games take long to run."""
    if not is_plain(kind):
        return draw_data(random, kind, partial(_draw, random, pools, family))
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


def _arguments(subject, python, random, draw):
    """They mostly meet its preconditions, and two collections of one type are often equal."""
    for _ in range(_DRAWS_FOR_A_PRECONDITION if random.random() < 0.8 else 1):
        arguments, last = {}, {}
        for each in subject.parameters:
            is_repeated = each.type in last and not is_plain(each.type) and random.random() < 0.2
            arguments[each.name] = last[each.type] = last[each.type] if is_repeated else draw(each.type)
        with suppress(Undetermined):
            if python.allows(subject, arguments.values()):
                break
    return arguments


def _models(reasoning, trials):
    """One at each list of arguments, which mostly lie in the classes that the subject mentions."""
    subject = reasoning.subject
    random, pools, python = Random(repr(subject)), {}, Interpreter(imported, 0)
    classes = [_family(each) for each in reached(subject) if repr(each) in THEORY_OF_CLASS]
    for _ in range(trials if subject.parameters else 1):
        family = random.choice([*classes * 4, _family(None), (None, (0,))])
        draw = partial(_draw, random, pools, family)
        python.cache.limit = python.cache.calls + _CALLS_FOR_A_TRIAL
        with suppress(Spent):
            yield Model(python, _arguments(subject, python, random, draw), draw, reasoning.choices)


def _unless_guarded(fact):
    """The fact with a false conclusion. Where this is true as well, the fact says nothing."""
    match fact.operator, fact.arguments:
        case "forall", [body, *triggers]:
            return quantify(fact.data, triggers, _unless_guarded(body))
        case "=>", [guard, conclusion]:
            return imply(guard, _unless_guarded(conclusion))
        case "or", [*guards, conclusion]:
            return disjoin(*guards, _unless_guarded(conclusion))
    return FALSE


class _Findings:
    def __init__(self):
        self.counts, self.false, self.tested = Counter(), {}, {}
        """`tested` says of each rule that was met whether some fact of it was true where its guards held."""

    def examine(self, reasoning, trials):
        facts = {fact: sources for fact, sources in reasoning.log.items() if fact is not TRUE}
        self.counts["facts"] += len(facts)
        self.tested = {rule: False for sources in facts.values() for rule in sources} | self.tested
        unsettled = set(facts)
        for model in _models(reasoning, trials):
            with suppress(Spent):
                for fact, sources in facts.items():
                    self.counts[verdict := model.verdict(fact)] += 1
                    if verdict is not None and fact in unsettled:
                        unsettled.remove(fact)
                        self.counts["settled"] += 1
                    if verdict is False:
                        origin = ", ".join(sorted(rule for rule, _ in sources)) or "the claim"
                        place = f"{origin}, for {reasoning.subject!r}"
                        self.false.setdefault(place, f"{model.parameters}: {script([fact]).splitlines()[-1]}")
                    is_wanted = verdict and not all(map(self.tested.get, sources))
                    if is_wanted and model.verdict(_unless_guarded(fact)) is False:
                        self.tested |= dict.fromkeys(sources, True)


def examine(obligation, trials=_TRIALS):
    findings = _Findings()
    try:
        for reasoning in reasonings(obligation):
            findings.examine(reasoning, trials)
    except parallel.OutOfTime:
        findings.counts["slow"] += 1
    return findings


def is_ever_allowed(definition):
    """Some random arguments meet its preconditions."""
    random, python = Random(0), Interpreter(imported, inf)
    draw = partial(_draw, random, {}, _family(None))
    lists = (_arguments(definition, python, random, draw).values() for _ in range(_TRIALS * 10))
    return connect(True, (partial(python.allows, definition, each) for each in lists))


def untested(results):
    """The rules that gave no fact that was true where its guards held."""
    met = {(rule, 0) for rule in rules().values()}.union(*(each.tested for each in results))
    missed = met - {rule for each in results for rule, is_tested in each.tested.items() if is_tested}
    return sorted({name for name, _ in missed})


def run(quick):
    solved = [each for each in obligations() if each.kind != "holds" or not by_evaluation(each.definition)]
    papers = some(solved, _QUICK_OBLIGATIONS, quick)
    programs = [*rule_obligations(), *some(program_obligations(), _QUICK_PROGRAMS, quick)]
    for module in {each.definition.module for each in papers + programs}:
        imported(module)  # Once for all processes, and outside their time limit.
    rules()
    found = parallel.each(examine, papers, _SECONDS) + parallel.each(
        examine, programs, _SECONDS_FOR_A_PROGRAM
    )
    results = list(filter(None, found))
    seen = sum((each.counts for each in results), Counter(slow=found.count(None)))
    false = [f"{place} at {text}" for each in results for place, text in each.false.items()]
    missed = untested(results)
    summary = FINDING.format(
        obligations=len(found),
        facts=seen["facts"],
        settled=seen["settled"],
        false=len(false),
        slow=seen["slow"],
    )
    details = [
        f"{len(missed)} of the kernel's {len(set(rules().values()))} rules were never put to the test",
        f"at up to {_TRIALS} argument lists each: {seen[True]:,} true, {seen[None]:,} undetermined",
    ]
    return Report(summary, false + [f"no fact of the rule {rule} was settled" for rule in missed], details)
