"""Carry what the reader made to another process, so that nothing is read twice.

Each definition and each module is packed once, by itself. In a parcel the others appear only as numbers,
so a worker gets the few that its task needs and not the whole program.
"""

import ast
import pickle
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from functools import partial
from io import BytesIO

from .language import PRELUDE, Class, Definition, Module, Node, Type, closure, references

Item = Definition | Class | Module
Parcels = Mapping[int, bytes]


class Packer:
    def __init__(self) -> None:
        self._numbers: dict[Item, int] = {}
        self._parcels: dict[Item, bytes] = {}
        self._classes: dict[Item, list[Class]] = {}
        self._met: list[Item] = []

    def pack(self, value: object) -> tuple[bytes, Parcels]:
        """The value, and all that a proof or a search about the definitions in it may look at."""
        self._met.clear()
        packed = self._dumps(value)
        met = [each for each in self._met if isinstance(each, Definition)]
        subjects = [each for named in met for each in (named, *named.group)]
        definitions = closure(
            [*subjects, *references(*(node for each in subjects for node in each.body.guidance))]
        )
        generic = [each.generic for each in definitions if each.generic and each.module.name != PRELUDE]
        items: list[Item] = [each for each in self._met if isinstance(each, Class)]
        items += [
            each
            for one in closure([*definitions, *generic])
            if one.module.name != PRELUDE
            for each in (one, one.module)
        ]
        items = list(seen := dict.fromkeys(items))
        for item in items:
            if item not in self._parcels:
                self._met.clear()
                self._parcels[item] = self._pack(item)
                self._classes[item] = [each for each in dict.fromkeys(self._met) if isinstance(each, Class)]
            for more in (each for declared in self._classes[item] for each in (declared, declared.module)):
                if more not in seen:
                    seen[more] = None
                    items.append(more)
        return packed, {self._number(item): self._parcels[item] for item in items}

    def _dumps(self, value: object) -> bytes:
        """A pickle in which definitions, classes and modules are only numbers."""
        pickler = pickle.Pickler(file := BytesIO(), pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = dict.fromkeys([Definition, Class, Module], self._reduce)
        pickler.dump(value)
        return file.getvalue()

    def _number(self, item: Item) -> int:
        return self._numbers.setdefault(item, len(self._numbers))

    def _reduce(self, item: Item) -> tuple[Callable[..., object], tuple[object, ...]]:
        self._met.append(item)
        if isinstance(item, Definition) and item.module.name == PRELUDE:
            return _of_prelude, (item.module.prelude, item.name, item.types)
        return _numbered, (type(item), self._number(item))

    def _pack(self, item: Item) -> bytes:
        contents = {each.name: getattr(item, each.name) for each in fields(item)}
        if isinstance(item, Module):
            return self._dumps(([], item, {**contents, "names": dict(item.names)}))
        if isinstance(item, Class):
            return self._dumps(([], item, {**contents, "fields": item.fields}))
        contents["body"] = item.body
        try:
            return self._dumps(([], item, contents))
        except RecursionError:  # With its leaves first, a deep tree needs no deep stack.
            return self._dumps((list(_parts(item))[::-1], item, contents))


def _of_prelude(prelude: Callable[[], Module], name: str, types: tuple[Type, ...]) -> Definition:
    """Each process reads the prelude for itself, since hints that it finds may need any part of it."""
    found = prelude().names[name]
    assert isinstance(found, Definition)  # Narrows the type.
    return found.instance(types)


class Unpacker:
    """A definition is an empty shell until its parcel has come, and any use of it then raises."""

    def __init__(self) -> None:
        self._items: dict[int, object] = {}

    def receive(self, parcels: Parcels) -> None:
        for parcel in parcels.values():
            _, item, contents = _Unpickler(parcel, self._items).load()
            vars(item).update(contents)
            if generic := contents.get("generic"):
                vars(generic).setdefault("instances", {item.type_variables: generic})[item.types] = item

    def loads(self, data: bytes) -> object:
        return _Unpickler(data, self._items).load()


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, items: dict[int, object]) -> None:
        super().__init__(BytesIO(data))
        self._items = items

    def find_class(self, module: str, name: str) -> object:
        found = super().find_class(module, name)
        return partial(_numbered, items=self._items) if found is _numbered else found


def _numbered(kind: type, number: int, *, items: dict[int, object]) -> object:
    return items.setdefault(number, object.__new__(kind))


def _parts(definition: Definition) -> Iterator[Node | ast.AST]:
    """Each node of its trees, before the nodes to which that one points."""
    body = definition.body
    for root in (body.statement, *body.guidance, *body.trigger):
        yield from root.walk()
    yield from ast.walk(definition.source)
