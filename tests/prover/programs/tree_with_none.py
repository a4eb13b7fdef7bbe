from __future__ import annotations

from dataclasses import dataclass

from provenplay_proofs import ensures, theorem


@dataclass(frozen=True)
class Tree:
    left: Tree | None
    value: int
    right: Tree | None


@ensures(lambda result: result >= 0)
def size(tree: Tree | None) -> int:
    if tree is None:
        return 0
    return size(tree.left) + 1 + size(tree.right)


def height(tree: Tree | None) -> int:
    if tree is None:
        return 0
    return 1 + max(height(tree.left), height(tree.right))


@theorem
def height_is_at_most_size(tree: Tree | None) -> bool:
    return height(tree) <= size(tree)
