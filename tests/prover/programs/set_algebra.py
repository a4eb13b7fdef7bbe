from provenplay_proofs import implies, theorem


@theorem
def intersection_distributes(a: set[int], b: set[int], c: set[int]) -> bool:
    return a & (b | c) == (a & b) | (a & c)


@theorem
def difference_is_a_subset(a: frozenset[str], b: frozenset[str]) -> bool:
    return a - b <= a and not (a - b) & b


@theorem
def a_new_cell_adds_one(cells: frozenset[tuple[int, int]], row: int, column: int) -> bool:
    return implies((row, column) not in cells, len(cells | {(row, column)}) == len(cells) + 1)
