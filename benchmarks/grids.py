"""A user's few lines on `provenplay.grids`, beside the built-in ruleset of the same game."""

from provenplay import grids, normal, rulesets
from provenplay.rulesets import Position, Ruleset

from ._harness import Job, Workload


class Clobber(Ruleset):
    def moves(self, board, player):
        mine, theirs = board.stones(player), board.stones(not player)
        for start in grids.squares(mine):
            for end in grids.squares(board.neighbours(start) & theirs):
                yield board.after(player, mine ^ start ^ end, theirs ^ end, board.empty | start)

    def components(self, board):
        return board.components(board.left | board.right, turn=True)


class Domineering(Ruleset):
    def moves(self, board, player):
        down, across = (1, 0) if player else (0, 1)
        for square in grids.squares(board.empty & board.shifted(board.empty, -down, -across)):
            yield board.after(player, 0, 0, board.empty ^ square ^ board.shifted(square, down, across))

    def components(self, board):
        return board.components(board.neighbours(board.empty), reflect=True)


class Cram(Domineering):
    def moves(self, board, player):
        return [*super().moves(board, True), *super().moves(board, False)]

    def components(self, board):
        return board.components(board.neighbours(board.empty), turn=True)


OWN = {"clobber": Clobber, "domineering": Domineering, "cram": Cram}
BOARDS = [
    ("clobber", "xoxo|oxox|xoxo"),
    ("clobber", "xoxoxox|oxoxoxo"),
    ("domineering", ".....|.....|.....|....."),
    ("domineering", "........|........|........"),
    ("cram", ".....|.....|.....|....."),
]


def own(name, board):
    return lambda: normal.Value.of(Position(OWN[name](), grids.parse(board))).plain()


def built_in(name, board):
    return lambda: normal.Value.of(getattr(rulesets, name)(board)).plain()


def workloads():
    return [
        Workload(
            f"{name.title()} `{board.replace('|', '/')}`",
            Job(own, (name, board), python_engine=True),
            {"the built-in ruleset": Job(built_in, (name, board), python_engine=True)},
        )
        for name, board in BOARDS
    ]
