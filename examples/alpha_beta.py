"""Alpha-beta search skips moves that cannot matter, and still finds the score of best play.

`left_score` and `right_score` are minimax, as the spec defines it. The proof covers every order of the moves.
"""

from provenplay_proofs import PROOF, ensures, invariant, requires, theorem, visited
from provenplay_spec import Game, Score, left_score, number, right_score


def clamp(score: Score, alpha: Score, beta: Score) -> Score:
    return max(alpha, min(score, beta))


@requires(lambda alpha, beta: alpha < beta)
@ensures(lambda result, g, alpha, beta: result == clamp(left_score(g), alpha, beta))
def maximize(g: Game, alpha: Score, beta: Score) -> Score:
    if not g.left:
        return clamp(g.left_atom, alpha, beta)
    best = alpha
    for move in g.left:
        if PROOF:
            invariant(alpha <= best < beta and best <= max(alpha, left_score(g)))
            invariant(all(right_score(tried) <= best for tried in visited()))
        best = minimize(move, best, beta)
        if best == beta:
            break  # Right has a way to avoid this position.
    return best


@requires(lambda alpha, beta: alpha < beta)
@ensures(lambda result, g, alpha, beta: result == clamp(right_score(g), alpha, beta))
def minimize(g: Game, alpha: Score, beta: Score) -> Score:
    if not g.right:
        return clamp(g.right_atom, alpha, beta)
    best = beta
    for move in g.right:
        if PROOF:
            invariant(alpha < best <= beta and best >= min(beta, right_score(g)))
            invariant(all(left_score(tried) >= best for tried in visited()))
        best = maximize(move, alpha, best)
        if best == alpha:
            break
    return best


@theorem
@requires(lambda g, alpha, beta: alpha < left_score(g) < beta)
def alpha_beta_is_minimax(g: Game, alpha: Score, beta: Score) -> bool:
    return maximize(g, alpha, beta) == left_score(g)


if __name__ == "__main__":
    choices = [Game(right={number(score) for score in scores}) for scores in [(3, 12), (2, 14), (5, 8)]]
    print(maximize(Game(left=choices), -100, 100))
