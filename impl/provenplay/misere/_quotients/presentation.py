"""Write a quotient by generators and relations, as the literature does: <a, b | a^2 = 1, b^3 = b>."""

from collections import Counter
from dataclasses import replace
from string import ascii_lowercase

from ..._core.literals import write_number
from .candidate import Candidate, Position


class Presentation:
    """Letters for images that generate the quotient, none to spare, and each element's least word."""

    def __init__(self, quotient: Candidate) -> None:
        generators = [x for x, position in quotient.least_positions.items() if len(position) == 1]
        for generator in reversed(generators.copy()):
            others = tuple(x for x in generators if x != generator)
            if generator in replace(quotient, images=others).least_positions:
                generators.remove(generator)
        # With one heap for each letter, a position is a word.
        self._quotient = replace(quotient, images=tuple(generators))
        self._letters = {heap: _letter(heap) for heap in range(len(generators))}

    def word(self, element: int) -> str:
        return self._spell(self._quotient.least_positions[element])

    def words(self, elements: frozenset[int]) -> list[str]:
        """The words of these elements, least first."""
        return [self.word(x) for x in self._quotient.least_positions if x in elements]

    def __str__(self) -> str:
        """The relations rewrite any word to the least one with its value."""
        least = set(self._quotient.least_positions.values())
        longer = sorted({(heap, *rest) for rest in least for heap in self._letters if rest[:1] <= (heap,)})
        relations = [
            f"{self._spell(position)} = {self.word(self._quotient.image(position))}"
            for position in longer
            if position not in least
            and all(position[:i] + position[i + 1 :] in least for i in range(len(position)))
        ]
        return f"<{', '.join(self._letters.values())} | {', '.join(relations)}>"

    def _spell(self, position: Position) -> str:
        powers = Counter(self._letters[heap] for heap in reversed(position))
        return "".join(power(letter, n) for letter, n in powers.items()) or "1"


def power(letter: str, exponent: int) -> str:
    return letter * exponent if exponent < 2 else f"{letter}^{write_number(exponent)}"


def _letter(number: int) -> str:
    """a, b, ..., z, and then a', b', ..."""
    primes, letter = divmod(number, len(ascii_lowercase))
    return ascii_lowercase[letter] + "'" * primes
