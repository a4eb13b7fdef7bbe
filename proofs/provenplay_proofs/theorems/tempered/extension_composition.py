"""The extension of a composite is the composite of the extensions (Johnson, section 4.1(d))."""

from provenplay_proofs import PROOF, counterexample, decreases, example, forall, implies, tactic, theorem, use
from provenplay_spec import Game, Player
from provenplay_spec.tempered import (
    Family,
    Operation,
    Point,
    Unary,
    extend,
    extend_one,
    final_scores,
    finished,
    moves_shorten_play,
    replaced,
    total_birthday,
)

from .extension_identities import same_games
from .extension_moves import (
    atoms_of_extension,
    comes_from_a_move,
    extensions_are_equal,
    moves_are_options,
    moves_lead_into,
    options_are_moves,
)


def spliced_scores(outer: Point, inner: Point, place: int, m: int) -> Point:
    """The outer scores, with the m inner ones in the place of one."""
    return lambda i: outer(i) if i < place else inner(i - place) if i < place + m else outer(i - m + 1)


def spliced(outer: Family, inner: Family, place: int, m: int) -> Family:
    """The outer games, with the m inner ones in the place of one."""
    return lambda i: outer(i) if i < place else inner(i - place) if i < place + m else outer(i - m + 1)


def composed(h: Operation, f: Operation, n: int, place: int, g: Operation, m: int) -> bool:
    """h(x₁, …, y₁, …, yₘ, …, xₙ) = f(x₁, …, g(y₁, …, yₘ), …, xₙ)."""
    return forall(
        lambda x, y, z: implies(
            x(place) == g(y) and all(z(i) == spliced_scores(x, y, place, m)(i) for i in range(n + m - 1)),
            h(z) == f(x),
        ),
        Point,
        Point,
        Point,
    )


@tactic
def move_in_spliced(
    h: Operation,
    games: Family,
    f: Operation,
    outer: Family,
    n: int,
    place: int,
    g: Operation,
    inner: Family,
    m: int,
    player: Player,
    i: int,
    option: Game,
) -> None:
    moved = replaced(games, i, option)
    i in range(n + m - 1)
    moves_shorten_play(games, n + m - 1, i, option)
    moves_are_options(h, games, n + m - 1, player, i, option)
    if place <= i < place + m:
        inside = replaced(inner, i - place, option)
        moves_are_options(g, inner, m, player, i - place, option)
        moves_are_options(f, outer, n, player, place, extend(g, inside, m))
        extension_composes(h, moved, f, replaced(outer, place, extend(g, inside, m)), n, place, g, inside, m)
    else:
        outside = i if i < place else i - m + 1
        moves_are_options(f, outer, n, player, outside, option)
        extension_composes(h, moved, f, replaced(outer, outside, option), n, place, g, inner, m)


@theorem(automatic=False, opaque=[finished])
def finished_extension_is_its_score(
    f: Operation, outer: Family, n: int, place: int, g: Operation, inner: Family, m: int
) -> bool:
    if PROOF:
        finished(outer, n)
        atoms_of_extension(g, inner, m)
    return implies(
        finished(outer, n) and place in range(n) and outer(place) == extend(g, inner, m),
        outer(place).left_atom == g(final_scores(inner)),
    )


@theorem(automatic=False, opaque=[finished])
@decreases(lambda games, n, m: total_birthday(games, n + m - 1))
def extension_composes(
    h: Operation,
    games: Family,
    f: Operation,
    outer: Family,
    n: int,
    place: int,
    g: Operation,
    inner: Family,
    m: int,
) -> bool:
    """Fact (d): the extension of a composite is the composite of the extensions."""
    if PROOF:
        extensions_are_equal(h, games, n + m - 1, f, outer, n)
        finished_extension_is_its_score(f, outer, n, place, g, inner, m)
        use(composed(h, f, n, place, g, m), final_scores(outer), final_scores(inner), final_scores(games))
        player, i, option = counterexample(moves_lead_into(h, games, n + m - 1, extend(f, outer, n)))
        move_in_spliced(h, games, f, outer, n, place, g, inner, m, player, i, option)
        mover, j, choice = counterexample(moves_lead_into(f, outer, n, extend(h, games, n + m - 1)))
        if j == place:
            options_are_moves(g, inner, m, mover, choice)
            k, move = example(comes_from_a_move(g, inner, m, mover, choice))
            move_in_spliced(h, games, f, outer, n, place, g, inner, m, mover, place + k, move)
        else:
            move_in_spliced(
                h, games, f, outer, n, place, g, inner, m, mover, j if j < place else j + m - 1, choice
            )
    return implies(
        0 <= place < n
        and m >= 0
        and composed(h, f, n, place, g, m)
        and outer(place) == extend(g, inner, m)
        and same_games(games, spliced(outer, inner, place, m), n + m - 1),
        extend(h, games, n + m - 1) == extend(f, outer, n),
    )


@theorem
def extension_of_one_composes(f: Unary, g: Unary, k: Game) -> bool:
    """Fact (d), for two functions of one score."""
    return extend_one(lambda x: f(g(x)), k) == extend_one(f, extend_one(g, k))
