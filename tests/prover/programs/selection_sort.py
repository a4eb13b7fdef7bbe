from provenplay_proofs import PROOF, ensures, invariant


@ensures(lambda result, xs: len(result) == len(xs))
@ensures(lambda result: all(result[p] <= result[q] for q in range(len(result)) for p in range(q)))
def selection_sort(xs: list[int]) -> list[int]:
    a = list(xs)
    n = len(a)
    for i in range(n):
        if PROOF:
            invariant(len(a) == n)
            invariant(all(a[p] <= a[q] for p in range(i) for q in range(p + 1, n)))
        least = i
        for j in range(i + 1, n):
            if PROOF:
                invariant(i <= least < n)
                invariant(all(a[least] <= a[k] for k in range(i, j)))
            if a[j] < a[least]:
                least = j
        a[i], a[least] = a[least], a[i]
    return a
