"""The Lean names of types, modules and definitions.

No Python name holds a prime, so the names that are made with one here cannot be taken for a user's.
"""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import TypeAlias

from ..._trusted.kernel.terms import sort_of
from ..._trusted.language import (
    BOOL,
    CHARACTER,
    GAME,
    INT,
    MAIN,
    NONE,
    PRELUDE,
    SCORE,
    Alias,
    Class,
    Definition,
    Module,
    Type,
)
from ..._trusted.reader.installed import SPEC, THEOREMS
from .phrases import Loop, Unsupported

ROOT = "Provenplay"

Item: TypeAlias = Definition | Class
Naming: TypeAlias = Callable[[Item | Loop], str]

_KEYWORDS = """
_ _root_ Prop Sort StateRefT Type abbrev add_decl_doc assert_not_exists assert_not_imported at attribute axiom
bif binder_predicate break builtin_cbv_simproc builtin_cbv_simproc_decl builtin_dsimproc builtin_dsimproc_decl
builtin_grind_propagator builtin_initialize builtin_simproc builtin_simproc_decl by by_elab calc catch
cbv_eval cbv_simproc cbv_simproc_decl class coinductive coinductive_fixpoint continue dbg_trace
declare_bitwise_int_theorems declare_bitwise_uint_theorems declare_int_theorems declare_simp_like_tactic
declare_syntax_cat declare_uint_theorems decreasing_by def deprecated_module deprecated_syntax deriving do
docs_to_verso dsimproc dsimproc_decl elab elab_rules else end eval_prec eval_prio example exists export
extends finally for forall from fun generalizing grind_annotated grind_pattern grind_propagator have haveI
hiding idbg if import in include include_str inductive inductive_fixpoint inferInstanceAs infix infixl infixr
init_grind_norm init_quot initialize instance leading_parser let letI let_delayed let_expr let_fun let_tmp
local logNamedError logNamedErrorAt logNamedWarning logNamedWarningAt macro macro_rules match match_expr
matches max_prec meta mod_cast mut mutual namespace nat_lit no_index nofun nomatch noncomputable nonrec
norm_cast_add_elim notation omit opaque open partial partial_fixpoint postfix prefix private protected public
rec recommended_spelling register_builtin_option register_error_explanation register_option
register_parser_alias register_sym_dsimp register_sym_simp register_tactic_tag renaming repeat replay return
run_cmd run_elab run_meta scoped seal section set_library_suggestions set_option show show_term show_term_elab
simproc simproc_decl sorry structure suffices syntax tactic_alt tactic_extension tactic_name tactic_tag
termination_by then theorem this throwError throwErrorAt throwNamedError throwNamedErrorAt trailing_parser try
unif_hint universe unless unlock_limits unsafe unseal until using variable where while with with_annotate_term
with_weak_namespace without_expected_type
"""
# Any other name of Lean or of the prelude may be hidden, since the printer never writes it.
_WRITTEN = f"""
abs chr counterexample default inferInstance insert max min none ord range sizeOf some sum tabulate
Character Classical Dict Exists Fact False FSet Game Inhabited Int List Nat NonemptyType Option Rat Rule Sum
True Unit {ROOT} Imported Own Python Spec Theorems
"""
RESERVED = frozenset(f"{_KEYWORDS} {_WRITTEN}".split())
# Lean declares these inside the name of a class.
_MEMBERS = (
    "below",
    "brecOn",
    "casesOn",
    "ctorElim",
    "ctorIdx",
    "mk",
    "noConfusion",
    "noConfusionType",
    "recOn",
)
# Inside `f.statement` or `f.loop`, such a name might be read as one that stands under `f`.
_SUFFIX = re.compile(r"statement|holds|contract|(loop|eq|lemma|match)(_\d+|_def|_unfold)?|\w*induct\w*")


def word(spelling: str) -> str:
    """A Python name, as one that Lean reads."""
    if spelling in RESERVED:
        return f"{spelling}'"
    return spelling if re.fullmatch("[A-Za-z_][A-Za-z0-9_']*", spelling) else f"«{spelling}»"


def member_word(spelling: str) -> str:
    """A field of a record, or a member of an enum."""
    return f"{spelling}'" if spelling in _MEMBERS else word(spelling)


def namespace(module: Module) -> str:
    """Such as `Spec.Normal.Order`, inside `ROOT`. No module of a program has another's, or one inside it."""
    if module.name == PRELUDE:
        return "Python"
    if module.name == MAIN:
        stem = re.sub("[^A-Za-z0-9]", "", PurePath(module.path).stem.title())
        return f"Own.{word(stem if stem[:1].isalpha() else f'File{stem}')}"
    for package, title in ((f"{SPEC}.", "Spec"), (f"{THEOREMS}.", "Theorems"), ("", "Imported")):
        if module.name.startswith(package):
            parts = [title, *map(_titled, module.name.removeprefix(package).split("."))]
            break
    return ".".join(parts + ["Own_names"] * (PurePath(module.path).stem == "__init__"))


def _titled(name: str) -> str:
    """Different names stay different."""
    titled = re.sub("(?:^|_)([a-z])", lambda found: found[1].upper(), name)
    is_plain = re.fullmatch("[a-z][a-z0-9_]*", name) and titled not in RESERVED
    return titled if is_plain else word(f"{name}_py")


def is_anonymous(definition: Definition) -> bool:
    """It is the lambda of a contract, or a default argument, and is written out where it is used."""
    named = definition.generic or definition
    return named.module.names.get(named.name) is not named


def short(item: Item) -> str:
    """A generic function has a definition for each type at which it is used, such as `total'int`."""
    types = item.types if isinstance(item, Definition) else ()
    return word("'".join([item.name, *map(_tag, types)]))


def _tag(kind: Type) -> str:
    if declared := kind.declared:
        is_clear = declared.module.name == MAIN and declared.name[0].isupper()
        if is_clear and declared.name not in ("Game", "Score", "None"):
            return declared.name
        return re.sub("[«»]", "", namespace(declared.module)).replace(".", "_") + f"_{declared.name}"
    count = str(len(kind.parts)) if kind.name in ("tuple", "union", "Callable") else ""
    return "'".join([kind.name + count, *map(_tag, kind.parts)])


def qualified(item: Item) -> str:
    return f"{namespace(item.module)}.{short(item)}"


def function_name(item: Item | Loop, name: Callable[[Item], str] = qualified) -> str:
    """Theorems may be called too, and their own names are taken."""
    if isinstance(item, Loop):
        return f"{name(item.owner)}.loop" + (f"_{item.number}" if item.number > 1 else "")
    return name(item) + (".holds" if item.kind == "theorem" else "")


def theorem_name(claim: Definition, name: Callable[[Item], str] = qualified) -> str:
    return name(claim) + ("" if claim.kind == "theorem" else ".contract")


def has_short_name(item: Item, module: Module) -> bool:
    """The module defines it, or imports it under its own name."""
    if _SUFFIX.fullmatch(item.name):
        return False
    if item.module is module or item.kind == "theorem":
        return item.module is module
    named = Alias(item.type) if isinstance(item, Class) else item.generic or item
    return module.names.get(item.name) == named


def naming_in(module: Module) -> Naming:
    return lambda item: function_name(
        item, lambda each: short(each) if has_short_name(each, module) else qualified(each)
    )


def type_text(kind: Type, is_part: bool = False, name: Naming = function_name) -> str:
    kind = sort_of(kind)
    simple = {BOOL: "Prop", INT: "Int", SCORE: "Rat", GAME: "Game", CHARACTER: "Character", NONE: "Unit"}
    if kind.declared or kind in simple:
        return name(kind.declared) if kind.declared else simple[kind]
    parts = [type_text(each, True, name) for each in kind.parts]
    # These bind more tightly than the signs that join types.
    operands = [type_text(each, each.name not in ("set", "list", "dict"), name) for each in kind.parts]
    match kind.name:
        case "set" | "list" | "dict":
            text = " ".join([{"set": "FSet", "list": "List", "dict": "Dict"}[kind.name], *parts])
        case "Callable":
            text = " → ".join(operands if parts[1:] else ["Unit", *operands])
        case "tuple":
            text = " × ".join(operands if parts[1:] else [*operands, "Unit"])
        case "union" if kind.parts[-1] == NONE:
            others = Type("union", kind.parts[:-1]) if parts[2:] else kind.parts[0]
            text = f"Option {type_text(others, True, name)}"
        case "union":
            text = " ⊕ ".join(operands)
        case _:
            raise Unsupported(f"the type `{kind}`")
    return f"({text})" if is_part and parts else text
