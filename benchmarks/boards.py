"""The values of boards, beside cgt-py. See `normal.py` for the peers' environment."""

from . import _normal_jobs as jobs
from .normal import BESIDE_CGT_PY, OUR_PYTHON, workload

COLUMNS = BESIDE_CGT_PY
MEANS = ("Against cgt-py", "Python engine against cgt-py")
RECTANGLES = [(5, 5), (4, 6), (2, 16), (3, 8)]
BOARDS = [
    ("domineering", "#.....|......|..#...|.....#|...#.."),
    ("domineering", "##....|#.....|...#..|......|..#..#|#...##"),
    ("konane", "xoxoxo|ox.xox|xo.oxo|oxoxox"),
    ("konane", "xoxox|ox.xo|xo.ox|oxoxo|xoxox"),
    ("konane", "........|........|..xoxo..|..oxox..|..xoxo..|........|........|........"),
    ("amazons", "x..|...|..o"),
    ("amazons", "x...|.#..|...o"),
    ("amazons", "#x.#|..#.|o...|#.x#"),
    ("fission", "......|.x..x.|..x...|.x..x.|......"),
]


def workloads():
    rectangles = [("domineering", "|".join(["." * columns] * rows)) for rows, columns in RECTANGLES]
    names = [f"Domineering {rows}x{columns}" for rows, columns in RECTANGLES]
    names += [f"{rules.title()} `{board.replace('|', '/')}`" for rules, board in BOARDS]
    return [
        workload(name, ("cgt-py", OUR_PYTHON), jobs.position, *board)
        for name, board in zip(names, rectangles + BOARDS, strict=True)
    ]
