from provenplay_proofs import theorem
from provenplay_spec import Game


def pins(row: str) -> Game:
    """Take one pin, or two equal pins, from the front of the row."""
    options = {pins(row[k:]) for k in (1, 2) if k <= len(row) and row[:k] == row[0] * k}
    return Game(left=options, right=options)


@theorem
def both_players_have_the_same_moves(row: str) -> bool:
    return pins(row).left == pins(row).right


@theorem
def only_the_empty_row_is_over(row: str) -> bool:
    return bool(pins(row).left) == (row != "")
