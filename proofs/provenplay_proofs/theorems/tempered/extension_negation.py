"""Extension commutes with negation (Johnson, section 4.1(e))."""

from provenplay_proofs import (
    PROOF,
    counterexample,
    decreases,
    everywhere,
    forall,
    implies,
    tactic,
    theorem,
    use,
)
from provenplay_spec import Game, Player, moves, neg
from provenplay_spec.tempered import (
    Family,
    Operation,
    Point,
    extend,
    final_scores,
    finished,
    moves_shorten_play,
    replaced,
    total_birthday,
    well_tempered,
)

from ..games import neg_of_neg
from .basics import options_are_tempered
from .extension_moves import atoms_of_extension, moves_are_options, moves_lead_into, options_lead_into


def conjugate_function(g: Operation, f: Operation, n: int) -> bool:
    """g(x₁, …, xₙ) = −f(−x₁, …, −xₙ)."""
    return forall(lambda x, y: implies(all(y(i) == -x(i) for i in range(n)), g(x) == -f(y)), Point, Point)


def negated_games(others: Family, games: Family, n: int) -> bool:
    return all(well_tempered(games(i)) and others(i) == neg(games(i)) for i in range(n))


@theorem(automatic=False)
def negated_games_finish_together(f: Operation, g: Operation, games: Family, others: Family, n: int) -> bool:
    if PROOF:
        use(conjugate_function(g, f, n), final_scores(games), final_scores(others))
        for i in range(n):
            neg(games(i))
            options_are_tempered(games(i))
    return implies(
        negated_games(others, games, n) and conjugate_function(g, f, n),
        finished(games, n) == finished(others, n)
        and implies(finished(games, n), g(final_scores(games)) == -f(final_scores(others))),
    )


@theorem(automatic=False)
def moves_keep_negated(
    games: Family, others: Family, n: int, player: Player, place: int, option: Game
) -> bool:
    if PROOF:
        well_tempered(games(place))
        neg(games(place))
        neg(others(place))
        neg_of_neg(games(place))
        neg_of_neg(option)
    return implies(
        negated_games(others, games, n) and place in range(n),
        (option in moves(games(place), player)) == (neg(option) in moves(others(place), not player))
        and implies(
            option in moves(games(place), player),
            negated_games(replaced(others, place, neg(option)), replaced(games, place, option), n),
        ),
    )


@tactic
def move_in_negated(
    f: Operation,
    g: Operation,
    games: Family,
    others: Family,
    n: int,
    player: Player,
    place: int,
    option: Game,
) -> None:
    moves_shorten_play(games, n, place, option)
    moves_keep_negated(games, others, n, player, place, option)
    moves_are_options(g, games, n, player, place, option)
    moves_are_options(f, others, n, not player, place, neg(option))
    extension_negates(f, g, replaced(games, place, option), replaced(others, place, neg(option)), n)


@theorem(automatic=False, opaque=[finished])
def extensions_are_negatives(g: Operation, games: Family, f: Operation, others: Family, n: int) -> bool:
    if PROOF:
        options_lead_into(g, games, n, neg(extend(f, others, n)))
        options_lead_into(f, others, n, neg(extend(g, games, n)))
        atoms_of_extension(g, games, n)
        atoms_of_extension(f, others, n)
        neg(extend(f, others, n))
        neg(extend(g, games, n))
        everywhere(neg_of_neg)
    return implies(
        moves_lead_into(g, games, n, neg(extend(f, others, n)))
        and moves_lead_into(f, others, n, neg(extend(g, games, n)))
        and finished(games, n) == finished(others, n)
        and implies(finished(games, n), g(final_scores(games)) == -f(final_scores(others))),
        extend(g, games, n) == neg(extend(f, others, n)),
    )


@theorem(automatic=False, opaque=[finished, negated_games])
@decreases(lambda games, n: total_birthday(games, n))
def extension_negates(f: Operation, g: Operation, games: Family, others: Family, n: int) -> bool:
    """Fact (e): if g(x) = −f(−x), then g̃(G₁, …, Gₙ) = −f̃(−G₁, …, −Gₙ)."""
    if PROOF:
        extensions_are_negatives(g, games, f, others, n)
        negated_games_finish_together(f, g, games, others, n)
        neg(extend(f, others, n))
        neg(extend(g, games, n))
        everywhere(neg_of_neg)
        player, i, option = counterexample(moves_lead_into(g, games, n, neg(extend(f, others, n))))
        move_in_negated(f, g, games, others, n, player, i, option)
        mover, j, choice = counterexample(moves_lead_into(f, others, n, neg(extend(g, games, n))))
        move_in_negated(f, g, games, others, n, not mover, j, neg(choice))
    return implies(
        conjugate_function(g, f, n) and negated_games(others, games, n),
        extend(g, games, n) == neg(extend(f, others, n)),
    )
