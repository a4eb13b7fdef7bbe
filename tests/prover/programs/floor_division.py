from provenplay_proofs import ensures, requires, theorem


@theorem
def division_identity(a: int, b: int) -> bool:
    return b == 0 or a == (a // b) * b + a % b


@theorem
def remainder_has_the_sign_of_the_divisor(a: int, b: int) -> bool:
    if b > 0:
        return 0 <= a % b < b
    if b < 0:
        return b < a % b <= 0
    return True


@requires(lambda seats: len(seats) > 0)
@ensures(lambda result, seats: result in seats)
def whose_turn(seats: tuple[str, ...], turn: int) -> str:
    return seats[turn % len(seats)]
