from dataclasses import dataclass

from provenplay_proofs import ensures


@dataclass(frozen=True)
class Node:
    key: int
    left: "Node | None" = None
    right: "Node | None" = None


def keys(tree: Node | None) -> frozenset[int]:
    if tree is None:
        return frozenset()
    return keys(tree.left) | {tree.key} | keys(tree.right)


@ensures(lambda result, tree, key: keys(result) == keys(tree) | {key})
def insert(tree: Node | None, key: int) -> Node:
    if tree is None:
        return Node(key)
    if key < tree.key:
        return Node(tree.key, insert(tree.left, key), tree.right)
    if key > tree.key:
        return Node(tree.key, tree.left, insert(tree.right, key))
    return tree
