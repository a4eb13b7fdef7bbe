"""Fill in templates at random. Both kinds of program are written this way.

`<int>` is any expression of that type. `$g` is a fresh variable, whose letter gives its type, and
`<int g>` is an expression that may use it. `<small>` is an integer that keeps ranges and recursions short.
"""

import re
from itertools import count
from random import Random

_HOLE = re.compile(r"<(\w+)((?: \w)*)>")


def rows(text):
    return [template.strip() for line in text.strip().splitlines() for template in line.split(";")]


class Writer:
    """A scope is a list of pairs: a type, and the name of a variable that has it."""

    def __init__(self, seed, letters):
        self.random, self.numbers, self.letters = Random(seed), count(), letters
        self.pick = self.random.choice

    def chance(self, probability):
        return self.random.random() < probability

    def fresh(self, letter):
        return f"{letter}{next(self.numbers)}"

    def expression(self, kind, scope, depth):
        raise NotImplementedError

    def fill(self, template, scope, depth=2):
        names = {letter: self.fresh(letter) for letter in dict.fromkeys(re.findall(r"\$(\w)", template))}

        def hole(match):
            bound = [(self.letters[letter], names[letter]) for letter in match[2].split()]
            margin = match.string[: match.start()].rpartition("\n")[2]
            text = self.expression(match[1], scope + bound * 3, depth)
            return text.replace("\n", "\n" + margin) if margin.isspace() else text

        return _HOLE.sub(
            hole, re.sub(r"\$(\w)", lambda match: names[match[1]], template).replace(r"\n", "\n")
        )
