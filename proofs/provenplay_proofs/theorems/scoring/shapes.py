"""Two shapes of game from which the paper's examples are built."""

from provenplay_spec import Game, Score, number


def switch(left: Score, right: Score) -> Game:
    """⟨left | right⟩."""
    return Game(left={number(left)}, right={number(right)})


def left_end(atom: Score, reply: Game) -> Game:
    """⟨∅^atom | reply⟩."""
    return Game(right={reply}, left_atom=atom)
