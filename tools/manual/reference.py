"""The API reference: a page for each public module, with each name in its `__all__`.

The docstrings are plain text with code between backticks, and a theorem is best shown by its statement.
Sphinx's autodoc would read the first as reStructuredText, and omit the second.
"""

import ast
import inspect
import re
import sys
import textwrap
from collections.abc import Iterator
from functools import cache, cached_property
from importlib import import_module
from types import ModuleType

from sphinx.pycode import ModuleAnalyzer

SHOWN_WHOLE = ("provenplay_spec", "provenplay_proofs.theorems")
"""Here a function's body is what it means: a definition, or the statement of a theorem."""
MARKERS = "provenplay_spec.core"
"""Except here, where the prover gives each function its meaning."""


def fenced(language: str, text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}\n"


def sources(groups: dict[str, list[str]]) -> dict[str, str]:
    index = "# API reference\n\nThese pages list every public name. [The Python API](../api.md) is a guide.\n"
    found = {}
    for caption, names in groups.items():
        index += f"\n## {caption}\n\n" + fenced("{toctree}", "\n".join([":maxdepth: 1", "", *names]))
        found |= {f"reference/{name}.md": _page(import_module(name)) for name in names}
    return found | {"reference/index.md": index}


def _page(module: ModuleType) -> str:
    parts = [f"# {module.__name__}", fenced(f"{{py:module}} {module.__name__}", ""), _prose(module.__doc__)]
    for name in sorted(module.__all__, key=str.casefold):
        value = getattr(module, name)
        if inspect.ismodule(value):
            parts.insert(3, f"It holds the module [`{name}`]({value.__name__}.md).")
        elif inspect.isclass(value) and value.__module__.startswith("provenplay"):
            parts.append(_class(name, value))
        elif inspect.isroutine(value):
            parts.append(_function("function", name, value))
        else:
            parts.append(_constant(name, value))
    return "\n\n".join(parts)


def _entry(kind: str, heading: str, *parts: str) -> str:
    # The comment keeps the first line of a docstring from being read as an option of the directive.
    return fenced(f"{{py:{kind}}} {heading}", "\n\n".join(["\n%", *filter(None, parts)]))


def _prose(docstring: str | None) -> str:
    paragraphs = []
    for paragraph in inspect.cleandoc(docstring or "").split("\n\n"):
        if paragraph.startswith((">>>", "  ")):
            language = "pycon" if ">>>" in paragraph else "text"
            paragraphs.append(fenced(language, textwrap.dedent(paragraph)))
        else:
            paragraphs.append(re.sub(r"(`[^`]*`)|[*_<>[\\&#%]", lambda m: m[1] or "\\" + m[0], paragraph))
    return "\n\n".join(paragraphs)


def _definition(function: object) -> ast.FunctionDef | None:
    """From the source, whose annotations still have the names that were written."""
    try:
        [node] = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    except (OSError, TypeError, SyntaxError):
        return None
    return node if isinstance(node, ast.FunctionDef) else None


def _parameters(function: object) -> str:
    node = _definition(function)
    written = ast.unparse(node.args) if node else str(inspect.signature(function))[1:].rpartition(")")[0]
    public = re.sub(r"(, \*)?, _\w+:[^,]*", "", written)
    return "(" + re.sub(r"^(self|cls)\b(: \w+)?(, /)?(, )?", "", public) + ")"


def _function(kind: str, name: str, function: object) -> str:
    node, statement = _definition(function), ""
    returns = f" -> {ast.unparse(node.returns)}" if node and node.returns else ""
    if node and kind == "function" and function.__module__.startswith(SHOWN_WHOLE):
        statement = _body(function, node) if function.__module__ != MARKERS else ""
    return _entry(kind, name + _parameters(function) + returns, _prose(inspect.getdoc(function)), statement)


def _body(function: object, node: ast.FunctionDef) -> str:
    """Without the docstring and the hints, and with what a reader must know of the decorators."""
    lines = textwrap.dedent(inspect.getsource(function)).splitlines()
    notes = []
    for decorator in map(ast.unparse, node.decorator_list):
        if decorator.startswith(("requires", "ensures")):
            notes.append(f"@{decorator}")
        elif decorator.startswith("theorem"):
            expected = re.search(r"\bexpect='\w+'|\bbounded=\(.*?\)", decorator)
            notes.append(f"@theorem({expected[0]})" if expected else "@theorem")
    hidden = node.body[:1] if ast.get_docstring(node) else []
    hidden += [
        each for each in ast.walk(node) if isinstance(each, ast.If) and ast.unparse(each.test) == "PROOF"
    ]
    numbers = {number for each in hidden for number in range(each.lineno, each.end_lineno + 1)}
    kept = [line for number, line in enumerate(lines, 1) if number >= node.lineno and number not in numbers]
    return fenced("python", "\n".join([*notes, *kept]))


def _class(name: str, cls: type) -> str:
    ours = [base for base in cls.__mro__ if base.__module__.startswith("provenplay")]
    makers = [getattr(base, key) for base in ours for key in ("__new__", "__init__") if key in vars(base)]
    written = [each for each in makers if _definition(each) and each.__module__.startswith("provenplay")]
    said = _prose(inspect.getdoc(cls))
    if issubclass(cls, Exception):
        said += f"\n\nIt is a kind of {' and '.join(f'`{base.__name__}`' for base in cls.__bases__)}."
    return _entry("class", name + (_parameters(written[0]) if written else ""), said, *_members(ours))


def _members(bases: list[type]) -> Iterator[str]:
    """Inherited ones too, since most bases are private."""
    cls = bases[0]
    fields = {key: kind for base in reversed(bases) for key, kind in inspect.get_annotations(base).items()}
    for name in dict.fromkeys([*fields, *sorted({key for base in bases for key in vars(base)})]):
        if name.startswith("_"):
            continue
        member = inspect.getattr_static(cls, name, None)
        if isinstance(member, property | cached_property):
            node = _definition(member.fget if isinstance(member, property) else member.func)
            kind = f"\n:type: {ast.unparse(node.returns)}" if node and node.returns else ""
            yield _entry("property", name + kind, _prose(member.__doc__))
        elif name not in fields and callable(getattr(cls, name, None)) and inspect.isroutine(member):
            is_of_the_class = isinstance(member, classmethod | staticmethod)
            yield _function("classmethod" if is_of_the_class else "method", name, getattr(cls, name))
        else:
            places = [(_analysed(base.__module__), (base.__qualname__, name)) for base in bases]
            kind = next(
                (f"\n:type: {found.annotations[key]}" for found, key in places if key in found.annotations),
                "",
            )
            said = next((found.attr_docs[key] for found, key in places if key in found.attr_docs), [])
            yield _entry("attribute", name + kind, _prose("\n".join(said)))


def _constant(name: str, value: object) -> str:
    """Its docstring and its definition are found in whichever module assigns it."""
    for home in [each for key, each in list(sys.modules.items()) if key.startswith("provenplay")]:
        if vars(home).get(name, home) is value and (assignment := _assignments(home).get(name)):
            said = _analysed(home.__name__).attr_docs.get(("", name), [])
            return _entry("data", name, _prose("\n".join(said)), fenced("python", assignment))
    return _entry("data", name, _prose(f"The {type(value).__name__.lower()} `{value}`."))


@cache
def _assignments(module: ModuleType) -> dict[str, str]:
    found = {}
    for node in ast.parse(inspect.getsource(module)).body:
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                names = [each.id for each in ast.walk(target) if isinstance(each, ast.Name)]
                found |= dict.fromkeys(names, ast.unparse(ast.Assign([target], value, lineno=0)))
    return found


@cache
def _analysed(module: str) -> ModuleAnalyzer:
    analyzer = ModuleAnalyzer.for_module(module)
    analyzer.analyze()
    return analyzer
