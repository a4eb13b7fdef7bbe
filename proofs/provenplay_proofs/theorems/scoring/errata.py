"""Statements of LNS that are false as printed. The checker refutes each."""

from provenplay_proofs import theorem
from provenplay_spec import Game, Guaranteed, Score, number
from provenplay_spec.scoring import ge, right_pass_score


def right_protected_as_printed(g: Game, score: Score) -> bool:
    return right_pass_score(g) >= score and all(
        any(right_protected_as_printed(reply, score) for reply in option.right) for option in g.left
    )


@theorem(expect="refuted")
def protection_as_printed_compares(g: Guaranteed, score: Score) -> bool:
    return ge(number(score), g) == right_protected_as_printed(g, score)
