from typing import NamedTuple

from provenplay_proofs import theorem


class Point(NamedTuple):
    x: int
    y: int


def distance(p: Point, q: Point) -> int:
    return abs(p.x - q.x) + abs(p.y - q.y)


def flipped(p: Point) -> Point:
    x, y = p
    return Point(x=y, y=x)


@theorem
def triangle_inequality(p: Point, q: Point, r: Point) -> bool:
    return distance(p, r) <= distance(p, q) + distance(q, r)


@theorem
def a_point_is_a_pair(p: Point) -> bool:
    return flipped(p) == (p[1], p[0]) and flipped(flipped(p)) == p
