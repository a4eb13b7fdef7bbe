"""The REPL's names. A name stands for its expression as written, which each theory reads in its own way."""

import re

from provenplay import InputError

_STATEMENT_END = re.compile(r"(?<!\\);")
_DEFINITION = re.compile(r"\s*([A-Za-z_][A-Za-z0-9_]*)\s*=(?!=)")


def split(line: str) -> tuple[list[str], str]:
    """The definitions that open a line, and the rest.

    >>> split("a = 1; b = a + a; b vs 2")
    (['a = 1', 'b = a + a'], 'b vs 2')
    """
    statements = [text.strip() for text in _STATEMENT_END.split(line)]
    count = next((place for place, text in enumerate(statements) if not _DEFINITION.match(text)), None)
    return statements[:count], "; ".join(filter(None, statements[len(statements[:count]) :]))


def defined(definition: str) -> str:
    return definition.partition("=")[0].strip().lower()


def with_definitions(expression: str, definitions: list[str]) -> str:
    """The expression, after those of the definitions that it needs.

    >>> with_definitions("a + 1", ["a = 5", "a = *", "b = 2", "a = a + a"])
    'a = *; a = a + a; a + 1'
    """
    wanted, statements = _words(expression), [expression]
    for definition in reversed(definitions):
        if defined(definition) in wanted:
            wanted = wanted - {defined(definition)} | _words(definition.partition("=")[2])
            statements.append(definition)
    return "; ".join(reversed(statements))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z_][a-z0-9_]*", re.sub(r'"[^"]*"|\'[^\']*\'|\\[A-Za-z]+', " ", text).lower()))


def narrowed(error: InputError) -> InputError:
    """The error, shown in its own statement and not among the definitions that were put before it."""
    if error.text is None:
        return error
    start = max([end.end() for end in _STATEMENT_END.finditer(error.text, 0, error.place)], default=0)
    statement = _STATEMENT_END.split(error.text[start:])[0]
    start += len(statement) - len(statement.lstrip())
    return InputError(error.cause, statement.lstrip(), max(0, error.place - start))
