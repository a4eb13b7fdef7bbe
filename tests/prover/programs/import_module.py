import math

import provenplay_proofs as proofs
import provenplay_spec
import provenplay_spec.normal


@proofs.theorem
def zero_is_its_own_negative(g: provenplay_spec.Game) -> bool:
    return proofs.implies(g == provenplay_spec.ZERO, provenplay_spec.normal.le(g, provenplay_spec.neg(g)))


@proofs.ensures(lambda result, score: result <= score < result + 1)
def rounded_down(score: provenplay_spec.Score) -> int:
    return math.floor(score)
