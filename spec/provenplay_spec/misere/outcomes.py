"""Misère outcomes, where the player who cannot move wins, and order modulo a universe (Renault, 1.1)."""

from ..core import Game, forall, implies
from ..games import LEFT, Player, Universe, add


def left_wins_first(g: Game) -> bool:
    """Left, moving first, can force a win."""
    return not g.left or any(not right_wins_first(option) for option in g.left)


def right_wins_first(g: Game) -> bool:
    return not g.right or any(not left_wins_first(option) for option in g.right)


def wins_first(g: Game, player: Player) -> bool:
    return left_wins_first(g) if player == LEFT else right_wins_first(g)


def is_left_win(g: Game) -> bool:
    """o⁻(G) = L: Left wins whoever starts."""
    return left_wins_first(g) and not right_wins_first(g)


def is_right_win(g: Game) -> bool:
    """o⁻(G) = R: Right wins whoever starts."""
    return right_wins_first(g) and not left_wins_first(g)


def is_next_win(g: Game) -> bool:
    """o⁻(G) = N: whoever starts wins."""
    return left_wins_first(g) and right_wins_first(g)


def is_previous_win(g: Game) -> bool:
    """o⁻(G) = P: whoever starts loses."""
    return not left_wins_first(g) and not right_wins_first(g)


def outcome_no_less(g: Game, h: Game) -> bool:
    """o⁻(G) ≥ o⁻(H): Left wins G whenever she wins H, moving first and moving second."""
    first = implies(left_wins_first(h), left_wins_first(g))
    second = implies(right_wins_first(g), right_wins_first(h))
    return first and second


def ge_in(universe: Universe, g: Game, h: Game) -> bool:
    """G ≥ H modulo a set of games (Definition 1)."""
    return forall(lambda x: implies(universe(x), outcome_no_less(add(g, x), add(h, x))))


def equivalent_in(universe: Universe, g: Game, h: Game) -> bool:
    """G ≡ H modulo a set of games (Definition 1)."""
    return ge_in(universe, g, h) and ge_in(universe, h, g)
