"""The maps between well-tempered games and partizan games (Johnson, section 5).

The paper's signs + and − are the players `LEFT` and `RIGHT`, as they are for upsides and downsides.
Each map returns a partizan form, so the paper's = between their results is normal play's `equivalent`.
"""

from math import floor

from ..core import Game
from ..games import LEFT, RIGHT, STAR, Player, add, birthday, number, options, subtract
from ..normal.integers import between_options, equals_integer, integer_value
from ..normal.order import integer
from .games import EVEN, ODD, Parity


def extreme_between(g: Game, sign: Player) -> int:
    """The largest (+) or smallest (−) integer between the options of G, or 0 if there is none."""
    days = birthday(g)
    if sign == LEFT:
        return max((n for n in range(-days, days + 1) if between_options(g, integer(n))), default=0)
    return min((n for n in range(-days, days + 1) if between_options(g, integer(n))), default=0)


def braces(g: Game, sign: Player) -> Game:
    """{Gᴸ | Gᴿ}₊ or {Gᴸ | Gᴿ}₋: the largest or smallest integer between the options, or else G.

    This is Definition 5.3. A largest integer needs a Right option, and a smallest needs a Left one.

    >>> wide = Game(left={integer(-2)}, right={integer(2)})
    >>> braces(wide, LEFT) == integer(1), braces(wide, RIGHT) == integer(-1)
    (True, True)
    """
    extreme = integer(extreme_between(g, sign))
    return extreme if between_options(g, extreme) else g


def psi(g: Game) -> Game:
    """ψ(G): the same tree, with each final score n read as n free moves (Definition 5.6)."""
    if not options(g):
        return integer(floor(g.left_atom))
    return Game(left={psi(option) for option in g.left}, right={psi(option) for option in g.right})


def sided_psi_options(g: Game, sign: Player) -> Game:
    """{ψ^±(Gᴸ) | ψ^±(Gᴿ)}, with the ordinary braces."""
    return Game(
        left={sided_psi(option, sign) for option in g.left},
        right={sided_psi(option, sign) for option in g.right},
    )


def sided_psi(g: Game, sign: Player) -> Game:
    """ψ⁺(G) or ψ⁻(G): as ψ, but with the modified braces (Definition 5.6)."""
    if not options(g):
        return integer(floor(g.left_atom))
    return braces(sided_psi_options(g, sign), sign)


def psi_plus(g: Game) -> Game:
    return sided_psi(g, LEFT)


def psi_minus(g: Game) -> Game:
    return sided_psi(g, RIGHT)


def phi(g: Game, parity: Parity) -> Game:
    """φ₀(G) or φ₁(G): a game of 𝒥, of this parity, that ψ sends to the value of G (section 5.3)."""
    if equals_integer(g):
        n = integer_value(g)
        return Game(left={number(n - 1)}, right={number(n + 1)}) if parity == ODD else number(n)
    return Game(
        left={phi(option, not parity) for option in g.left},
        right={phi(option, not parity) for option in g.right},
    )


def phi0(g: Game) -> Game:
    return phi(g, EVEN)


def phi1(g: Game) -> Game:
    return phi(g, ODD)


def overheat_by(g: Game, k: Game) -> Game:
    """f_K(G), for partizan games: each move earns its player a copy of K (section 5.4)."""
    return Game(
        left={add(overheat_by(option, k), k) for option in g.left},
        right={subtract(overheat_by(option, k), k) for option in g.right},
    )


ONE_STAR = add(integer(1), STAR)
"""The partizan game 1∗. Overheating by it is the paper's ∫ from 1 to 1∗."""
