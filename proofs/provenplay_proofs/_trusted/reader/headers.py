"""Read what Python evaluates when it meets a `def`: decorators, parameters and annotations."""

import ast
from dataclasses import replace

from ..language import BOOL, HINTS, RESULT, Definition, Module, Options, Variable
from . import mends
from .annotations import ALLOWED, function_named, plain_type, read_type, require_supported
from .bodies import read_body, read_constant
from .expressions import parameter_names
from .relations import is_hashable


def read_function(module: Module, source: ast.FunctionDef, usual: Options) -> Definition:
    """`usual` holds the module's defaults for a theorem. Any other function takes only what is opaque."""
    parameter_names(module, source)
    definition = Definition(source.name, "function", module, source, HINTS, read_body)
    definition = replace(definition, options=Options(opaque=usual.opaque))
    for decorator in source.decorator_list:
        definition = _decorated(definition, decorator, usual)
    parameters, hypotheses = [], []
    for parameter in source.args.args + source.args.kwonlyargs:
        if not parameter.annotation:
            module.refuse(parameter, f"parameter `{parameter.arg}` has no annotation", ALLOWED)
        alias = read_type(module, parameter.annotation)
        parameters.append(Variable(require_supported(module, parameter, alias.type), parameter.arg))
        hypotheses.append(alias.hypothesis if definition.kind == "theorem" else None)
    if not source.returns:
        module.refuse(source, f"`{source.name}` has no return annotation", f"Add `-> TYPE`. {ALLOWED}")
    result = (
        HINTS
        if definition.kind == "tactic"
        else require_supported(module, source, plain_type(module, source.returns))
    )
    if definition.kind == "tactic" and ast.unparse(source.returns) != "None":
        module.refuse(source.returns, "a tactic returns nothing", "Write `-> None`.")
    if definition.kind == "theorem" and result != BOOL:
        module.refuse(source.returns, "a theorem is true or false", "Write `-> bool`.")
    if definition.kind == "theorem" and (definition.options.expect != "proved" or not parameters):
        # Such a claim is run, and the module's reasons would only stand in the way.
        own = definition.options.by[len(usual.by) :]
        definition = replace(definition, options=replace(definition.options, by=own))
    types = [each for kind in (*(each.type for each in parameters), result) for each in (kind, *kind.inner())]
    definition = replace(
        definition,
        result=result,
        parameters=tuple(parameters),
        hypotheses=tuple(hypotheses),
        defaults=_defaults(module, source, parameters),
        keyword_only=len(source.args.kwonlyargs),
        type_variables=tuple(dict.fromkeys(each for each in types if each.kind == "TypeVar")),
    )
    _require_fitting_decorators(definition)
    return definition


def _defaults(
    module: Module, source: ast.FunctionDef, parameters: list[Variable]
) -> tuple[Definition | None, ...]:
    """Python evaluates each when it meets the `def`, as it does a constant."""
    header, found = source.args, list[Definition | None]()
    written = [*[None] * (len(header.args) - len(header.defaults)), *header.defaults, *header.kw_defaults]
    for parameter, node in zip(parameters, written, strict=True):
        name = f"{source.name}.{parameter.name}"
        default = read_constant(module, name, node, parameter.type) if node else None
        found.append(default)
        if node and default and default.may_raise:
            module.refuse(
                node,
                "this default may raise",
                "Write out its value, or name a constant that is a plain value.",
            )
    return tuple(found)


def _require_fitting_decorators(definition: Definition) -> None:
    module, source = definition.module, definition.source
    if (definition.kind == "tactic" and definition.requires) or (
        definition.kind != "function" and definition.ensures
    ):
        module.refuse(
            source,
            f"a {definition.kind} cannot have this contract",
            "State the claim as what a theorem returns.",
        )
    if definition.ensures and any(each.name == RESULT for each in definition.parameters):
        module.refuse(source, f"in `@ensures`, `{RESULT}` names what is returned", "Rename the parameter.")
    for each in definition.parameters if definition.is_cached else ():
        if each.type.name != "Callable" and (not is_hashable(each.type) or each.type.holds("TypeVar")):
            module.refuse(
                source, f"`@cache` hashes `{each.name}`, and a {each.type} may not allow that", mends.FOR_DATA
            )


def _decorated(definition: Definition, node: ast.expr, usual: Options) -> Definition:
    module = definition.module
    target = node.func if isinstance(node, ast.Call) else node
    marker = module.names.get(target.id) if isinstance(target, ast.Name) else None
    match marker, node:
        case "tactic", ast.Name() if definition.kind == "function":
            return replace(definition, kind="tactic")
        case "theorem", ast.Name() | ast.Call(_, []) if definition.kind == "function":
            options = _read_options(module, usual, getattr(node, "keywords", []))
            return replace(definition, kind="theorem", options=options)
        case "decreases", ast.Call(_, [measure], []) if not definition.measure:
            return replace(definition, measure=_function(module, measure))
        case "requires", ast.Call(_, [clause], []):
            return replace(definition, requires=(*definition.requires, _function(module, clause)))
        case "ensures", ast.Call(_, [clause], []):
            return replace(definition, ensures=(*definition.ensures, _function(module, clause)))
        case ("cache" | "lru_cache", ast.Name()) | (
            "lru_cache",
            ast.Call(_, [], [] | [ast.keyword("maxsize", ast.Constant(None | int()))])
            | ast.Call(_, [ast.Constant(None | int())], []),
        ):
            return replace(definition, is_cached=True)
        case _:
            mend = (
                "Remove it. The decorators are @theorem, @requires, @ensures, @decreases, @tactic and @cache."
            )
            if not marker and isinstance(target, ast.Name):
                mend = mends.for_name(target.id, module, module.names, mend)
            problem = f"the decorator `@{ast.unparse(node)}` is not supported here, or is not imported"
            module.refuse(node, problem, mend)


def _function(module: Module, node: ast.expr) -> ast.expr:
    """A lambda, or the name of a function."""
    if isinstance(node, ast.Lambda):
        parameter_names(module, node)
    else:
        function_named(module, node)
    return node


def read_defaults(module: Module, keywords: list[ast.keyword]) -> Options:
    for keyword in keywords:
        if keyword.arg not in ("induction", "automatic", "opaque", "effort", "by"):
            mend = "The defaults are induction=, automatic=, opaque=, effort= and by=."
            module.refuse(keyword, f"`{ast.unparse(keyword)}` cannot be a default", mend)
    return _read_options(module, Options(), keywords)


def _read_options(module: Module, options: Options, keywords: list[ast.keyword]) -> Options:
    """`by` comes first, so that `automatic=True` can stand beside it."""
    for keyword in sorted(keywords, key=lambda each: each.arg != "by"):
        options = _read_option(module, options, keyword)
    return options


def _reason(module: Module, node: ast.expr) -> ast.expr:
    meaning = module.names.get(node.id) if isinstance(node, ast.Name) else None
    if meaning != "induction" and not isinstance(meaning, Definition):
        module.refuse(node, "this is not a reason", f"{mends.REASONS} Define or import it above this line.")
    return node


def _read_option(module: Module, options: Options, keyword: ast.keyword) -> Options:
    match keyword.arg, keyword.value:
        case "expect", ast.Constant("proved" | "refuted" | "tested" as level):
            return replace(options, expect=str(level))
        case "bounded", ast.Tuple([ast.Constant(int(depth)), ast.Constant(int(width))]) if width > 0:
            return replace(options, bounded=(depth, width))
        case "induction", ast.Constant(bool(induction)):
            return replace(options, induction=induction)
        case "automatic", ast.Constant(bool(automatic)):
            return replace(options, automatic=automatic)
        case "opaque", ast.List(names) | ast.Tuple(names):
            named = (function_named(module, name) for name in names)
            return replace(options, opaque=(*options.opaque, *named))
        case "by", ast.List(names) | ast.Tuple(names):
            return replace(
                options, automatic=False, by=(*options.by, *(_reason(module, each) for each in names))
            )
        case "trigger", ast.Lambda() as trigger:
            parameter_names(module, trigger)
            return replace(options, trigger=trigger)
        case "effort", ast.Constant(int(effort)) if 1 <= effort <= 100:
            return replace(options, effort=effort)
    mend = (
        'The options are expect="refuted" or "tested", bounded=(DEPTH, WIDTH), induction=False, '
        "automatic=False, by=[REASON, ...], opaque=[FUNCTION, ...], trigger=lambda ... and effort=1 to 100."
    )
    module.refuse(keyword, f"`{ast.unparse(keyword)}` is not an option of @theorem", mend)
