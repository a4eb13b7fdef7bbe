"""Put the contracts on the public operations."""

import inspect
import sys
from collections.abc import Sequence
from importlib import import_module

from . import boolean, misere, normal, scoring, tempered
from .conditions import Condition
from .wrapping import contracted

THEORIES = [normal.on, tempered.on, boolean.on, scoring.on, misere.on]


def install() -> None:
    """Import every theory, and replace each operation wherever the package has a name for it."""
    replacements = {}
    for contracts in THEORIES:
        module = import_module(f"provenplay.{contracts.module}")
        for operation, conditions in contracts.conditions.items():
            name = f"{contracts.module}.{operation}"
            owner, _, attribute = operation.rpartition(".")
            if owner:
                _replace_method(
                    contracts.classes.get(owner) or getattr(module, owner), attribute, name, conditions
                )
            else:
                function = getattr(module, attribute)
                replacements[id(function)] = contracted(name, function, conditions)
    for module in [module for name, module in sys.modules.items() if name.startswith("provenplay.")]:
        namespace = vars(module)
        namespace.update({key: replacements[id(x)] for key, x in namespace.items() if id(x) in replacements})


def _replace_method(cls: type, attribute: str, name: str, conditions: Sequence[Condition]) -> None:
    member = inspect.getattr_static(cls, attribute)
    if isinstance(member, property) and member.fget:
        setattr(cls, attribute, property(contracted(name, member.fget, conditions)))
    elif isinstance(member, classmethod):
        setattr(cls, attribute, classmethod(contracted(name, member.__func__, conditions)))
    else:
        setattr(cls, attribute, contracted(name, member, conditions))
