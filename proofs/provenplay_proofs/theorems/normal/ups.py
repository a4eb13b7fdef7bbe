"""How a multiple of up compares with a nimber."""

from provenplay_proofs import PROOF, everywhere, example, implies, theorem
from provenplay_spec import STAR, ZERO, Game, add
from provenplay_spec.normal import le, nimber

from ..games import add_commutes, add_zero
from .group import inequalities_add
from .nimbers import is_smaller_nimber, nimbers_are_incomparable, options_of_nimber
from .order import le_reflexive, le_transitive

UP = Game(left={ZERO}, right={STAR})


def ups(n: int) -> Game:
    return add(UP, ups(n - 1)) if n > 0 else ZERO


@theorem
def small_cases() -> bool:
    named = nimber(0) == ZERO == ups(0) and nimber(1) == STAR and ups(1) == UP
    return named and le(ZERO, UP) and le(STAR, ups(2))


@theorem(automatic=False)
def more_ups_are_better(m: int, n: int) -> bool:
    if PROOF:
        small_cases()
        ups(n)
        more_ups_are_better(m, n - 1)
        inequalities_add(ZERO, UP, ups(m), ups(n - 1))
        add_commutes(ZERO, ups(m))
        add_zero(ups(m))
        le_reflexive(ups(m))
    return implies(0 <= m <= n, le(ups(m), ups(n)))


@theorem(automatic=False)
def no_nimber_reaches_up(m: int) -> bool:
    if PROOF:
        small_cases()
        le(UP, nimber(m))
        le_reflexive(ZERO)
        options_of_nimber(m, 0)
    return implies(m >= 0, not le(UP, nimber(m)))


@theorem(automatic=False)
def only_star_is_not_below_up(m: int) -> bool:
    if PROOF:
        small_cases()
        le(nimber(m), UP)
        nimbers_are_incomparable(1, m)
        options_of_nimber(m, 0)
        for option in nimber(m).left:
            no_nimber_reaches_up(example(is_smaller_nimber(option, m)))
    return implies(m >= 0, le(nimber(m), UP) == (m != 1))


@theorem(automatic=False)
def ups_exceed_nimbers(n: int, m: int) -> bool:
    """One or more ups exceed every nimber, except that ↑ is incomparable with ∗."""
    if PROOF:
        small_cases()
        no_nimber_reaches_up(m)
        only_star_is_not_below_up(m)
        more_ups_are_better(1, n)
        more_ups_are_better(2, n)
        everywhere(le_transitive)
    below = le(nimber(m), ups(n)) == (n > 1 or m != 1)
    return implies(n > 0 and m >= 0, below and not le(ups(n), nimber(m)))
