"""A ruleset on strings: in a stalk of Hackenbush, whoever owns the edge on the ground wins."""

from provenplay_proofs import PROOF, implies, theorem
from provenplay_spec import ZERO, Game
from provenplay_spec.normal import le, lt


def stalk(edges: str) -> Game:
    """Left cuts an "L" and Right an "R", and the edges above it fall. The first edge is on the ground."""
    return Game(
        left={stalk(edges[:i]) for i in range(len(edges)) if edges[i] == "L"},
        right={stalk(edges[:i]) for i in range(len(edges)) if edges[i] == "R"},
    )


@theorem
def the_lowest_edge_decides(edges: str) -> bool:
    if PROOF:
        for i in range(len(edges)):
            the_lowest_edge_decides(edges[:i])
        stalk(edges[:0]), le(ZERO, stalk(edges[:0])), le(stalk(edges[:0]), ZERO)
    if not edges:
        return True
    left_wins = lt(ZERO, stalk(edges))
    right_wins = lt(stalk(edges), ZERO)
    return implies(edges[0] == "L", left_wins) and implies(edges[0] == "R", right_wins)


if __name__ == "__main__":
    print(lt(ZERO, stalk("LRRR")))
