"""Each stated theorem's hypotheses have an instance with a move, and no step's premises are contradictory."""

from collections import Counter
from random import Random
from unittest import mock

from provenplay_proofs import catalogue
from provenplay_proofs._search.counterexamples import Search
from provenplay_proofs._search.vacuity import denials
from provenplay_proofs._trusted.kernel import terms
from provenplay_proofs._trusted.kernel.goals import Reasoning
from provenplay_proofs._trusted.kernel.induction import Induction
from provenplay_proofs._trusted.kernel.obligations import by_evaluation
from provenplay_proofs._trusted.kernel.solver import solve
from provenplay_proofs._trusted.language import GAME, INT, Type
from provenplay_spec import LEFT, RIGHT, Game, Undetermined, core, followers, moves
from provenplay_spec.normal import integer

from ._catalogue import finite_tests, program_obligations, rule_obligations, some, stated, theorems
from ._parallel import each
from ._report import Report
from ._typical import typical
from .premises import is_ever_allowed

FINDING = """\
Of {hypotheses:,} hypotheses, {exact:,} have an instance,
and {sampled:,} more have one if their quantifiers are sampled.
It looked for a contradiction in the facts of {obligations:,} obligations of the catalogue and the programs,
and for arguments that meet the `@requires` of {guarded:,} definitions."""
TRIES, CALLS, STEPS = 3000, 150_000, 1_000_000

ABOUT_NUMBERS = {"canonical_integer_is_an_integer", "spread_has_no_identity"}
"""Theorems with a hypothesis that only games without moves are meant to satisfy."""

PROVED_INSTANCES = {
    "natural_universe_is_stable": "lns-2",
    "two_more_ups_win": "normal-atomic-games",
    "bisimilar_games_are_equivalent": "loopy-canonical-form",
    "canonical_form_is_unique": "loopy-canonical-form",
    "moves_in_numbers_are_dominated": "loopy-number-translation",
}
"""Hypotheses that no sample can show, and the catalogue entry that proves an instance."""

MORE_SAMPLES = {
    Game: [*core._SAMPLES[Game], integer(2), integer(-2)],
    Type("Callable", (INT, GAME)): [integer],
}
"""The quotient Q_Z needs a game for each sampled integer, and a map that gives it."""


def contradictory(subject):
    """A theorem's claim goes in too, since its terms set off the facts. So does a function's precondition."""
    if subject.kind == "theorem" and not subject.has_loop:
        step = Induction(subject)
        given = step.claim
    else:
        step = Reasoning(subject)
        step.unfold(subject, step.arguments, step.context)
        given = step.returns(subject, step.arguments, step.context)
    return solve(terms.script([*step.facts, *step.spare, given]), 100_000).unsatisfiable


def has_a_move(arguments):
    games = [value for value in arguments if isinstance(value, Game)]
    return not games or any(game.left or game.right for game in games)


def related_games(random):
    """Hypotheses often relate a game to itself, to its options, or to the moves of a line of play."""
    few, way = random.sample(typical(GAME), random.randint(1, 3)), random.random()
    if way < 0.3:
        game, player = few[0], random.choice([LEFT, RIGHT])
        while True:
            yield game
            game, player = random.choice(sorted(moves(game, player), key=repr) or [game]), not player
    if way < 0.5:
        few = sorted(followers(few[0]), key=repr)
    while True:
        yield random.choice(few)


def has_instance(denial, wanted):
    """Typical values settle most hypotheses at once. The counterexample search gets the rest."""
    search, random = Search(denial, finite_tests()), Random(0)
    kinds = [parameter.type for parameter in denial.parameters]
    for _ in range(TRIES if all(map(typical, kinds)) else 0):
        games = related_games(random)
        arguments = [next(games) if kind == GAME else random.choice(typical(kind)) for kind in kinds]
        if random.random() < 0.2:  # Some ask the same of two universes, or of two functions.
            arguments = [arguments[kinds.index(kind)] for kind in kinds]
        if wanted(arguments) and search.replay.refutes(denial, arguments):
            return True
        if search.replay.calls > CALLS:
            break
    admits = search.replay.admits
    search.replay.admits = lambda claim, values: (
        (claim is not denial or wanted(values)) and admits(claim, values)
    )
    findings = [search.by_running(CALLS)]
    findings += [] if findings[0].counterexample is not None else search.by_solving(STEPS)
    return findings[-1].counterexample is not None


def trusting_samples(truth, body, types, seek=core._seek):
    try:
        return seek(truth, body, types)
    except Undetermined:
        return not truth


def instance(case):
    theorem, _, denial = case
    if theorem.name in PROVED_INSTANCES and catalogue.select(PROVED_INSTANCES[theorem.name]):
        return "exact"
    wanted = (lambda _: True) if theorem.name in ABOUT_NUMBERS else has_a_move
    if has_instance(denial, wanted):
        return "exact"
    with mock.patch.object(core, "_seek", trusting_samples), mock.patch.dict(core._SAMPLES, MORE_SAMPLES):
        return "sampled" if has_instance(denial, wanted) else None


def run(quick):
    finite_tests()
    programs = [one for found in rule_obligations() + program_obligations() for one in found.subjects]
    chosen = some(theorems(), 60, quick) + some(programs, 20, quick)
    steps = [subject for subject in chosen if not by_evaluation(subject)]
    verdicts = zip(steps, each(contradictory, steps, 60), strict=True)
    failures = [
        f"the premises of {theorem} are contradictory"
        for theorem, verdict in verdicts
        if verdict is not False
    ]
    cases = [(theorem, *denial) for theorem in some(stated(), 25, quick) for denial in denials(theorem)]
    found = each(instance, cases, 20)
    failures += [
        f"no instance of {theorem}: {text}"
        for (theorem, text, _), kind in zip(cases, found, strict=True)
        if not kind
    ]
    guarded = [subject for subject in chosen if subject.requires]
    met = zip(guarded, each(is_ever_allowed, guarded, 20), strict=True)
    failures += [f"nothing meets the `@requires` of {subject}" for subject, is_met in met if not is_met]
    counts = Counter(found)
    summary = FINDING.format(
        hypotheses=len(cases),
        exact=counts["exact"],
        sampled=counts["sampled"],
        obligations=len(steps),
        guarded=len(guarded),
    )
    return Report(summary, failures)
