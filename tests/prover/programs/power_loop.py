from provenplay_proofs import PROOF, ensures, invariant, requires


@requires(lambda exponent: exponent >= 0)
@ensures(lambda result, base, exponent: result == base**exponent)
def power(base: int, exponent: int) -> int:
    product = 1
    done = 0
    while done < exponent:
        if PROOF:
            invariant(0 <= done <= exponent)
            invariant(product == base**done)
        product *= base
        done += 1
    return product
