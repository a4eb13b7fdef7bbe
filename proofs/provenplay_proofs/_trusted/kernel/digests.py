"""Name an obligation by all that it says. Two that have the same digest stand or fall together.

The digest is of the typed trees, so it ignores comments and layout, and the proofs of cited theorems.
"""

import ast
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from weakref import WeakKeyDictionary

from ..language import NO_HINTS, Definition, Node, Noted, Type, closure, references, spelling
from .obligations import Obligation, by_evaluation

_stated: WeakKeyDictionary[Definition, str] = WeakKeyDictionary()


def involved(obligation: Obligation, found: Node = NO_HINTS) -> list[Definition]:
    """Every definition and theorem that the kernel looks at, when it tries the obligation."""
    return closure([*obligation.subjects, *references(*obligation.guidance, found)])


def of_obligation(obligation: Obligation, found: Node = NO_HINTS) -> str:
    """`found` holds hints beyond the written ones."""
    definitions, guidance = involved(obligation, found), []
    for subject in obligation.subjects:
        options = subject.options
        opaque = [each for each in definitions if (each.generic or each) in options.opaque]
        guidance.append(f"{subject} {options.induction} {options.automatic} {opaque} {options.effort}")
        guidance += [_spelling(subject.body.hints, *subject.body.notes), _spelling(*subject.body.measure)]
    if obligation.definition.may_raise and by_evaluation(obligation.definition, found):
        # It is the text that is run, and the trees do not say how lazily.
        guidance += [ast.dump(each.source) for each in definitions]
    stated = of_statements(definitions)
    return _hash([obligation.kind, repr(obligation.definition), *guidance, _spelling(found), stated])


def of_statements(definitions: Iterable[Definition]) -> str:
    """What these theorems claim and these functions return, in terms of the names that they use."""
    return _hash(
        sorted(_stated.get(each) or _stated.setdefault(each, _statement(each)) for each in definitions)
    )


def _statement(definition: Definition) -> str:
    body = definition.body
    parts = definition.parameters, [body.statement], body.trigger, body.requires, body.ensures
    trees = [_spelling(*part) for part in parts]
    return _hash(
        [
            repr(definition),
            f"{definition.kind} {definition.is_verified}",  # Callers rely on a verified one's obligation.
            _spelt_type(definition.result),
            repr(definition.hypotheses),
            *trees,
        ]
    )


def _spelling(*roots: Node) -> str:
    """Each node's class and fields, and then its children. So the trees could be rebuilt, but for hints."""
    words: list[object] = []
    pending: list[object] = [*roots]
    while pending:
        if isinstance(part := pending.pop(), Node):
            words.append(type(part).__name__)
            pending += (
                [part.body]
                if isinstance(part, Noted)
                else [getattr(part, name) for name in part.field_names()]
            )
        elif type(part) is tuple:
            words.append(len(part))
            pending += part
        else:
            words.append(_spelt_type(part) if isinstance(part, Type) else part)
    return repr(words)


_spelt_type = lru_cache(1_000)(spelling)


def _hash(lines: Iterable[str]) -> str:
    return sha256("\n".join(lines).encode()).hexdigest()
