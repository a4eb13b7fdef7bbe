"""A binary search tree behaves as a set of keys."""

from dataclasses import dataclass

from provenplay_proofs import ensures, requires


@dataclass(frozen=True)
class Node:
    left: "Node | None"
    key: int
    right: "Node | None"


def keys(tree: Node | None) -> set[int]:
    """What the tree stands for."""
    return set() if tree is None else keys(tree.left) | {tree.key} | keys(tree.right)


def is_ordered(tree: Node | None) -> bool:
    """At every node, the smaller keys are on the left and the greater ones on the right."""
    if tree is None:
        return True
    return (
        all(key < tree.key for key in keys(tree.left))
        and all(key > tree.key for key in keys(tree.right))
        and is_ordered(tree.left)
        and is_ordered(tree.right)
    )


@requires(lambda tree: is_ordered(tree))
@ensures(lambda result, tree, key: result == (key in keys(tree)))
def contains(tree: Node | None, key: int) -> bool:
    if tree is None:
        return False
    return key == tree.key or contains(tree.left if key < tree.key else tree.right, key)


@requires(lambda tree: is_ordered(tree))
@ensures(lambda result, tree, key: keys(result) == keys(tree) | {key})
@ensures(lambda result: is_ordered(result))
def insert(tree: Node | None, key: int) -> Node:
    if tree is None:
        return Node(None, key, None)
    if key < tree.key:
        return Node(insert(tree.left, key), tree.key, tree.right)
    if key > tree.key:
        return Node(tree.left, tree.key, insert(tree.right, key))
    return tree


if __name__ == "__main__":
    planted = None
    for number in [5, 2, 8, 3]:
        planted = insert(planted, number)
    print(contains(planted, 3), contains(planted, 4))
