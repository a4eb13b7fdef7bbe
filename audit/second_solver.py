"""cvc5 proves the goals that Z3 proved, from the same SMT-LIB text."""

import re
from itertools import count, starmap

import cvc5
import z3

from provenplay_proofs._trusted.kernel import attempts

from ._catalogue import goals, obligations, program_obligations, rule_obligations, some
from ._parallel import each
from ._report import Report

FINDING = """\
cvc5 {version} proved every goal of {catalogue} obligations of the catalogue,
and of {programs} of the programs. It contradicted {contradicted}.
The {left_open} obligations that it left open rest on Z3 alone."""
REQUIRED_SHARE = 0.9
STEPS = 150_000
ANY_TERMS, STRICT_TRIGGERS = {"enum-inst": "true"}, {"user-pat": "strict", "term-db-mode": "all"}


def answer(script):
    return next((each for each in starmap(_answer, _tries(script)) if each != "unknown"), "unknown")


def _tries(script):
    """The triggers were chosen for Z3, so cvc5 may also go beyond them, or keep strictly to them."""
    yield script, {}
    yield _needed(script), ANY_TERMS
    yield script, ANY_TERMS
    yield script, STRICT_TRIGGERS


def _needed(script):
    """Only the assertions that Z3 used. If these are unsatisfiable, then so is the whole."""
    solver = z3.SimpleSolver(ctx=z3.Context())
    solver.set(auto_config=False, mbqi=False, rlimit=attempts.STEPS)
    for index, assertion in enumerate(z3.parse_smt2_string(script, ctx=solver.ctx)):
        solver.assert_and_track(assertion, f"a{index}")
    if solver.check() != z3.unsat:
        return script
    used, indices = set(map(str, solver.unsat_core())), count()
    lines = script.splitlines()
    return "\n".join(each for each in lines if not each.startswith("(assert") or f"a{next(indices)}" in used)


def _answer(script, options):
    script = re.sub(r" :weight \d+", "", script)  # Only Z3 has weights, and they just steer it.
    terms = cvc5.TermManager()
    solver = cvc5.Solver(terms)
    solver.setOption("rlimit-per", str(STEPS))
    solver.setOption("tlimit-per", "10000")
    for name, value in options.items():
        solver.setOption(name, value)
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, f"(set-logic ALL)\n{script}\n", "goal")
    while not (command := parser.nextCommand()).isNull():
        command.invoke(solver, parser.getSymbolManager())
    result = solver.checkSat()
    return "proved" if result.isUnsat() else "contradicted" if result.isSat() else "unknown"


def run(quick):
    papers = some(obligations(), 40, quick)
    chosen = papers + some(rule_obligations() + program_obligations(), 10, quick)
    answers = each(lambda obligation: [answer(goal.script) for goal in goals(obligation)], chosen, 600)
    asked = {
        obligation: found or ["unknown"]
        for obligation, found in zip(chosen, answers, strict=True)
        if found != []
    }
    whole = {obligation for obligation, found in asked.items() if set(found) == {"proved"}}
    contradicted = [obligation for obligation, found in asked.items() if "contradicted" in found]
    left_open = [obligation.definition.name for obligation, found in asked.items() if "unknown" in found]
    failures = [f"cvc5 contradicts a goal of {obligation.definition}" for obligation in contradicted]
    if len(whole) < REQUIRED_SHARE * len(asked):
        failures.append(f"cvc5 proves less than {REQUIRED_SHARE:.0%} of the obligations")
    summary = FINDING.format(
        version=cvc5.__version__,
        catalogue=f"{len(whole & set(papers)):,} of the {len(asked.keys() & papers):,}",
        programs=f"{len(whole - set(papers)):,} of the {len(asked.keys() - papers):,}",
        contradicted=len(contradicted),
        left_open=len(left_open),
    )
    return Report(summary, failures, [f"open: {', '.join(left_open)}"] * bool(left_open))
