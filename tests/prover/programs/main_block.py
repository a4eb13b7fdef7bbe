from provenplay_proofs import PROOF, ensures, invariant, requires


@requires(lambda n: n >= 0)
@ensures(lambda result, n: result >= 1)
def factorial(n: int) -> int:
    if n == 0:
        return 1
    return n * factorial(n - 1)


@requires(lambda n: n >= 0)
@ensures(lambda result, n: result == factorial(n))
def factorial_by_loop(n: int) -> int:
    product = 1
    for k in range(1, n + 1):
        if PROOF:
            invariant(product == factorial(k - 1))
        product *= k
    return product


if __name__ == "__main__":
    import sys

    try:
        print(factorial_by_loop(int(sys.argv[1])) / 2.0)
    except (IndexError, ValueError):
        print("Give a number.")
