from typing import TypeVar

from provenplay_proofs import ensures, theorem

T = TypeVar("T")


@ensures(lambda result, xs: len(result) == len(xs))
def reverse(xs: list[T]) -> list[T]:
    return reverse(xs[1:]) + [xs[0]] if xs else []


@theorem
def reversing_words_keeps_the_length(words: list[str], numbers: list[int]) -> bool:
    return len(reverse(words)) + len(reverse(numbers)) == len(words) + len(numbers)
