from provenplay_proofs import PROOF, ensures, invariant, requires


@requires(lambda n: n >= 0)
def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


@requires(lambda n: n >= 0)
@ensures(lambda result, n: result == fib(n))
def compute_fib(n: int) -> int:
    a, b = 0, 1
    for i in range(n):
        if PROOF:
            invariant(a == fib(i) and b == fib(i + 1))
        a, b = b, a + b
    return a
