from provenplay_proofs import PROOF, ensures, invariant, requires


@requires(lambda n: n >= 0)
@ensures(lambda result, n: len(result) == n and all(result[i] == i * i for i in range(n)))
def squares(n: int) -> list[int]:
    table: list[int] = []
    square = 0
    for i in range(n):
        if PROOF:
            invariant(len(table) == i and square == i * i)
            invariant(all(table[k] == k * k for k in range(i)))
        table.append(square)
        square += 2 * i + 1
    assert len(table) == n, "one entry for each number"
    return table
