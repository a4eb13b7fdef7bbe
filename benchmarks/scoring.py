"""Canonical forms of guaranteed games, beside the spec's own reductions run with a cache.

The baseline is given each Diskonnect tree ready made, while the library also has to generate the moves.
"""

from functools import cache, reduce

from provenplay import scoring
from provenplay_spec import Game, add, neg
from provenplay_spec import scoring as spec
from provenplay_spec.running import Cache

from ._harness import Job, Workload


def ours(terms):
    scoring.Value.parse("hat(0)")  # Load the parser and the functions.
    return lambda: scoring.Value.parse(" + ".join(terms)).plain()


def cached_spec(terms):
    games = [scoring.parse(term).to_spec() for term in terms]
    cached = Cache()

    def one_reduction(g):
        for option in g.left:
            if cached(spec.dominated)(g, option):
                return cached(spec.replace_option)(g, option, frozenset(), 0)
        for option in g.left:
            for reply in (reply for reply in option.right if cached(spec.ge_test)(g, reply)):
                if cached(spec.can_bypass)(g, option, reply):
                    return cached(spec.bypass)(g, option, reply)
                if (waiting := cached(spec.waiting_option)(g)) != option:
                    return cached(spec.replace_option)(g, option, {waiting}, 0)
        return g

    @cache
    def canonical(g):
        g = cached(Game)(map(canonical, g.left), map(canonical, g.right), g.left_atom, g.right_atom)
        while (simpler := cached(neg)(one_reduction(cached(neg)(one_reduction(g))))) != g:
            g = simpler
        return g

    def work():
        total = reduce(lambda g, h: canonical(cached(add)(g, h)), map(canonical, games))
        return scoring.Form.from_spec(total).plain()

    return work


def workloads() -> list[Workload]:
    sums = {
        f"The sum of `<i|-i>` for i = 1 to {n}": [f"<{i}|-{i}>" for i in range(1, n + 1)] for n in (7, 11)
    }
    rows = {f"Diskonnect `{row}`": [f'diskonnect("{row}")'] for row in (".xo" * n + "." for n in (5, 7))}
    return [
        Workload(name, Job(ours, (terms,)), {"the spec": Job(cached_spec, (terms,))})
        for name, terms in (sums | rows).items()
    ]
