from dataclasses import dataclass

from provenplay_proofs import PROOF, ensures, invariant, variant


@dataclass(frozen=True)
class Cons:
    head: int
    tail: "Cons | None"


@ensures(lambda result: result >= 0)
def length(items: Cons | None) -> int:
    return 0 if items is None else 1 + length(items.tail)


@ensures(lambda result, items: result == length(items))
def walk(items: Cons | None) -> int:
    steps = 0
    cursor = items
    while cursor is not None:
        if PROOF:
            invariant(steps + length(cursor) == length(items))
            variant(length(cursor))
        steps += 1
        cursor = cursor.tail
    return steps
