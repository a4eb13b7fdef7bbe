"""Whole definitions and statements, as they stand in the namespace of their own module."""

import ast
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..._trusted.language import Class, Definition, Module
from .data import class_text, constructor
from .layout import Layout
from .lines import WIDTH, block, joined
from .names import ROOT, Item, function_name, has_short_name, namespace, naming_in, short, theorem_name
from .phrases import Loop, Phrase, Unsupported
from .translation import loop_body, loops_in, meaning, statement


class Declaration(NamedTuple):
    text: str
    mentions: tuple[Item, ...] = ()
    """What must be declared before it."""


Ending = Callable[[Definition, Phrase, Layout], Declaration]
"""Why a recursion ends, given its meaning and the layout of its parameters. Lean checks that."""


def group_of(item: Item) -> tuple[Item, ...]:
    """The items that must be declared together, as each refers to the others."""
    if isinstance(item, Definition):
        return tuple(item.group or [item])
    others = [each.declared for each in item.type.inner() if each.declared and item.type in each.inner()]
    return tuple(sorted({item, *others}, key=lambda each: (each.module.name, each.source.lineno)))


def group_declaration(group: Sequence[Item], ending: Ending) -> Declaration:
    if any(each.module is not group[0].module for each in group):
        raise Unsupported(f"the recursion of `{group[0].name}`, which goes through several modules")
    loops, parts = list[Declaration](), list[Declaration]()
    for item in group:
        if isinstance(item, Class):
            held = tuple(each.declared for each in item.type.inner() if each.declared)
            parts.append(Declaration(_comment(item.source) + class_text(item, naming_in(item.module)), held))
            continue
        function = meaning(item)
        loops += _loops(item, function)
        (text, mentions), layout = _function(item, item.module, function)
        why = ending(item, function, layout) if item.group else Declaration("")
        parts.append(
            Declaration(f"{_comment(item.source)}{text}\n{why.text}".strip(), mentions + why.mentions)
        )
    text, mentions = _joined([*loops, _mutual(parts)])
    return Declaration(text, tuple(each for each in mentions if each not in group))


def statement_declaration(claim: Definition) -> Declaration:
    said = statement(claim)
    text = Layout(naming_in(claim.module)).block(said).broken(2)
    comment = (
        _comment(claim.source) if claim.kind == "theorem" else f"/-- The contract of `{claim.name}`. -/\n"
    )
    head = f"{comment}def {theorem_name(claim, short)}.statement : Prop :="
    return _joined([*_loops(claim, said), Declaration(f"{head}\n  {text}", _items(said))])


def in_module(module: Module, declarations: Iterable[Declaration]) -> str:
    """Names are brought in by `export`, since one that is opened may be hidden, or clash with Lean's."""
    text, mentions = _joined(declarations)
    imported: dict[str, list[str]] = {}
    for each in mentions:
        if each.module is not module and has_short_name(each, module):
            imported.setdefault(namespace(each.module), []).extend(_exported(each))
    lines = ["noncomputable section", f"namespace {ROOT}.{namespace(module)}"] + [
        textwrap.fill(
            f"export {ROOT}.{origin} ({' '.join(sorted(names))})",
            WIDTH,
            subsequent_indent="  ",
            break_long_words=False,
        )
        for origin, names in sorted(imported.items())
    ]
    return "\n".join([*lines, "", text, "", f"end {ROOT}.{namespace(module)}", "end", ""])


def _exported(item: Item) -> list[str]:
    """A class comes with the ways to make its values."""
    if isinstance(item, Definition):
        return [short(item)]
    return [
        short(item),
        *(f"{short(item)}.{constructor(item, case)}" for case in range(len(item.type.cases))),
    ]


def module_comment(module: Module) -> str:
    return _comment(ast.parse(module.text), "/-!")


def _function(item: Definition | Loop, module: Module, function: Phrase) -> tuple[Declaration, Layout]:
    names, [body] = function.about, function.parts
    layout = Layout(naming_in(module)).declaring(names, function)
    binders = [f"({each})" for each in layout.groups(names)]
    signature = joined("\n", [*binders[:-1], " ".join([*binders[-1:], ":", layout.type(body.type), ":="])])
    head = block("def $\t$", function_name(item, short), signature).broken(2)
    return Declaration(f"{head}\n  {layout.block(body).broken(2)}", _items(function)), layout


def _loops(owner: Definition, term: Phrase) -> list[Declaration]:
    """A loop needs no proof that it ends. If it does not, nothing is known of its value."""
    parts = []
    for loop in loops_in(term):
        (text, mentions), _ = _function(loop, owner.module, loop_body(loop))
        if set(mentions) & set(owner.group):
            raise Unsupported(f"the recursion of `{owner.name}`, which is in a loop or after one")
        parts.append(Declaration(f"{text}\npartial_fixpoint", mentions))
    return [_mutual(parts)] if parts else []


def _items(term: Phrase) -> tuple[Item, ...]:
    return tuple(each for each in term.mentions if not isinstance(each, Loop))


def _joined(parts: Iterable[Declaration]) -> Declaration:
    listed = list(parts)
    mentions = dict.fromkeys(item for each in listed for item in each.mentions)
    return Declaration("\n\n".join(each.text for each in listed), tuple(mentions))


def _mutual(parts: Sequence[Declaration]) -> Declaration:
    return _joined([Declaration("mutual"), *parts, Declaration("end")] if parts[1:] else parts)


def _comment(source: ast.AST, opening: str = "/--") -> str:
    """Its docstring without the doctests. No part of it may open a comment or close this one."""
    written = (
        ast.get_docstring(source) if isinstance(source, ast.FunctionDef | ast.ClassDef | ast.Module) else ""
    )
    text = re.sub(r"^ *>>>.*(\n.+)*\n*", "", written or "", flags=re.MULTILINE).strip()
    text = "".join(each if each.isprintable() or each == "\n" else " " for each in text)
    text = re.sub("(?<=/)(?=-)|(?<=-)(?=/)", " ", text)
    return f"{opening} {text} -/\n" if text else ""
