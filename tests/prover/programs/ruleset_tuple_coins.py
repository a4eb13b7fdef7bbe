from provenplay_proofs import theorem
from provenplay_spec import Game


def coins(row: tuple[int, ...], score: int = 0) -> Game:
    """Each player takes a coin from one end of the row."""
    if not row:
        return Game(left_atom=score, right_atom=score)
    return Game(
        left=[coins(row[1:], score + row[0]), coins(row[:-1], score + row[-1])],
        right=[coins(row[1:], score - row[0]), coins(row[:-1], score - row[-1])],
    )


@theorem
def both_can_move_or_neither(row: tuple[int, ...]) -> bool:
    return bool(coins(row).left) == bool(coins(row).right) == (len(row) > 0)


@theorem
def one_coin(value: int) -> bool:
    return coins((), score=value) in coins((value,)).left
