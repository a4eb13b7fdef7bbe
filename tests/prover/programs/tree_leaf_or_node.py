from dataclasses import dataclass

from provenplay_proofs import ensures, theorem


@dataclass(frozen=True)
class Leaf:
    value: int


@dataclass(frozen=True)
class Node:
    left: "Leaf | Node"
    right: "Leaf | Node"


Tree = Leaf | Node


def mirror(tree: Tree) -> Tree:
    match tree:
        case Leaf():
            return tree
        case Node(left, right):
            return Node(mirror(right), mirror(left))


def leaves(tree: Tree) -> int:
    if isinstance(tree, Leaf):
        return 1
    return leaves(tree.left) + leaves(tree.right)


@ensures(lambda result, tree: len(result) == leaves(tree))
def flatten(tree: Tree) -> list[int]:
    match tree:
        case Leaf(value):
            return [value]
        case Node(left, right):
            return flatten(left) + flatten(right)


@theorem
def mirror_twice(tree: Tree) -> bool:
    return mirror(mirror(tree)) == tree
