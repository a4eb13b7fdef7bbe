import enum

from provenplay_proofs import theorem


class Hand(enum.Enum):
    ROCK = 0
    PAPER = 1
    SCISSORS = 2


def beats(a: Hand, b: Hand) -> bool:
    return (a.value - b.value) % 3 == 1


@theorem
def exactly_one_wins(a: Hand, b: Hand) -> bool:
    return a == b or beats(a, b) != beats(b, a)


@theorem
def every_hand_can_be_beaten(a: Hand) -> bool:
    return any(beats(b, a) for b in Hand)
