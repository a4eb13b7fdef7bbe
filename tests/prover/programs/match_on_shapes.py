from dataclasses import dataclass

from provenplay_proofs import implies, theorem


@dataclass(frozen=True)
class Square:
    side: int


@dataclass(frozen=True)
class Rectangle:
    width: int
    height: int = 1


Shape = Square | Rectangle


def area(shape: Shape) -> int:
    match shape:
        case Square(side):
            return side * side
        case Rectangle(width=w, height=h) if w > 0 and h > 0:
            return w * h
        case _:
            return 0


@theorem
def area_is_not_negative(shape: Shape) -> bool:
    return area(shape) >= 0


@theorem
def a_strip(n: int) -> bool:
    return implies(n > 0, area(Rectangle(width=n)) == n)
