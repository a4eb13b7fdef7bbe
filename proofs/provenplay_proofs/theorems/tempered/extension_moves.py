"""The options of an extension, one at a time.

Unfolding two extensions in one proof lets "each option comes from a move" and "each move gives an option"
feed each other without end. With these lemmas a proof names the one move that it is about.
"""

from provenplay_proofs import PROOF, exists, forall, implies, theorem, use
from provenplay_spec import LEFT, RIGHT, Game, Player, moves, number, options
from provenplay_spec.tempered import Family, Operation, extend, final_scores, finished, replaced


@theorem(automatic=False)
def moves_are_options(f: Operation, games: Family, n: int, player: Player, place: int, option: Game) -> bool:
    if PROOF:
        extend(f, games, n)
    after = extend(f, replaced(games, place, option), n)
    return implies(
        place in range(n) and option in moves(games(place), player),
        after in moves(extend(f, games, n), player),
    )


def comes_from_a_move(f: Operation, games: Family, n: int, player: Player, x: Game) -> bool:
    return exists(
        lambda place, option: (
            0 <= place < n
            and option in moves(games(place), player)
            and x == extend(f, replaced(games, place, option), n)
        ),
        int,
        Game,
    )


@theorem(automatic=False)
def options_are_moves(f: Operation, games: Family, n: int, player: Player, x: Game) -> bool:
    if PROOF:
        extend(f, games, n)
        for place in range(n):
            for option in moves(games(place), player):
                use(comes_from_a_move(f, games, n, player, x), place, option)
    return implies(x in moves(extend(f, games, n), player), comes_from_a_move(f, games, n, player, x))


@theorem(automatic=False)
def atoms_of_extension(f: Operation, games: Family, n: int) -> bool:
    if PROOF:
        extend(f, games, n)
    g = extend(f, games, n)
    if finished(games, n):
        return g == number(f(final_scores(games)))
    return bool(options(g)) and g.left_atom == 0 and g.right_atom == 0


def moves_lead_into(f: Operation, games: Family, n: int, other: Game) -> bool:
    """Each move in the games gives the same player an option of the other game."""
    return forall(
        lambda player, place, option: implies(
            0 <= place < n and option in moves(games(place), player),
            extend(f, replaced(games, place, option), n) in moves(other, player),
        ),
        bool,
        int,
        Game,
    )


@theorem(automatic=False)
def options_lead_into(f: Operation, games: Family, n: int, other: Game) -> bool:
    if PROOF:
        extend(f, games, n)
        for player in (LEFT, RIGHT):
            for place in range(n):
                for option in moves(games(place), player):
                    use(moves_lead_into(f, games, n, other), player, place, option)
    g = extend(f, games, n)
    return implies(
        moves_lead_into(f, games, n, other),
        all(x in other.left for x in g.left) and all(x in other.right for x in g.right),
    )


@theorem(automatic=False, opaque=[finished])
def extensions_are_equal(f: Operation, games: Family, n: int, g: Operation, others: Family, m: int) -> bool:
    if PROOF:
        options_lead_into(f, games, n, extend(g, others, m))
        options_lead_into(g, others, m, extend(f, games, n))
        atoms_of_extension(f, games, n)
        atoms_of_extension(g, others, m)
    return implies(
        moves_lead_into(f, games, n, extend(g, others, m))
        and moves_lead_into(g, others, m, extend(f, games, n))
        and implies(
            finished(games, n) and finished(others, m), f(final_scores(games)) == g(final_scores(others))
        ),
        extend(f, games, n) == extend(g, others, m),
    )
