"""Write a function called `subject`, with no contracts or invariants yet, and choose its arguments."""

import re
from textwrap import indent

from ..templates import Writer, rows
from . import statements
from .expressions import ANNOTATIONS, EXPRESSIONS, LETTERS, LITERALS, VIEWS
from .statements import VARIABLES

_MOST_PARAMETERS = 4
_EXPRESSIONS = [(kind, each) for kind in ANNOTATIONS for each in EXPRESSIONS.get(kind, [])]
_VIEWS = {wanted: {kind: rows(text) for kind, text in views.items()} for wanted, views in VIEWS.items()}
_EMPTY = re.compile(r"\[\]|\(\)|\{\}|None")  # Such a literal does not show its type.
_VARIABLE = re.compile(rf"\b(?:{'|'.join(VARIABLES)})\b")


def _variables(template):
    return _VARIABLE.findall(template.replace(r"\n", " ").replace("<change>", "xs"))


_NEEDS = {each: set(_variables(each)) for each in statements.STATEMENTS + statements.LOOPS}


class Sketch(Writer):
    """`bodies` has the text of `subject`, and perhaps of an `other` that has the same parameters."""

    def __init__(self, seed):
        super().__init__(seed, LETTERS)
        self.parameters, self.scope, self.measure = {}, [], ""
        self.may_add_parameters = True
        shapes = [self.formula] * 10 + [self.procedure] * 4 + [self.loop] * 4 + [self.recursion] * 2
        self.result, self.bodies = self.pick(shapes)()
        self.may_add_parameters = False
        self.arguments = self.draw()

    def draw(self):
        """The text of a value for each parameter. Equal values are a border case, so they are made common."""
        values, latest = {}, {}
        for name, kind in self.parameters.items():
            is_repeated = kind in latest and self.chance(0.15)
            values[name] = latest[kind] = latest[kind] if is_repeated else self.literal(kind)
        return values

    def define(self, name, body, decorators=(), result=None, parameters=None):
        parameters = self.parameters if parameters is None else parameters
        typed = ", ".join(f"{each}: {ANNOTATIONS[kind]}" for each, kind in parameters.items())
        header = f"def {name}({typed}) -> {result or self.result}:"
        return "\n".join([*decorators, header, indent(body, "    ")])

    # Expressions

    def literal(self, kind):
        return re.sub(r"<(\w+)>", lambda hole: self.literal(hole[1]), self.pick(LITERALS[kind]))

    def expression(self, kind, scope, depth):
        if kind in ("block", "body"):
            return self.block(scope, depth, leaves=kind == "body")
        if kind in statements.PARTS:
            return self.fill(self.pick(statements.PARTS[kind]), scope, depth)
        if kind not in LITERALS:
            return self.fill(self.pick(EXPRESSIONS[kind]), scope, depth)
        if kind in EXPRESSIONS and depth > 0 and self.chance(0.12):
            return self.fill(self.pick(EXPRESSIONS[kind]), scope, depth - 1)
        return self.leaf(kind, scope)

    def leaf(self, kind, scope):
        """Mostly a variable, so that the kernel reasons about it and does not just fold constants."""
        views = {kind: ["#"]} | _VIEWS.get(kind, {})
        if (found := [(each, name) for each, name in scope if each in views]) and self.chance(0.75):
            each, name = self.pick(found)
            return self.pick(views[each]).replace("#", name)
        if (found := [name for name, each in self.parameters.items() if each == kind]) and self.chance(0.2):
            return self.pick(found)
        literal = self.literal(kind)
        is_wanted = _EMPTY.search(literal) or (len(self.parameters) < _MOST_PARAMETERS and self.chance(0.75))
        if self.may_add_parameters and is_wanted:
            self.parameters[name := self.fresh("a")] = kind
            return name
        return literal

    # Statements

    def block(self, scope, depth, leaves):
        templates = statements.LOOPS if depth > 0 and self.chance(0.08) else statements.SIMPLE
        names = {name for _, name in scope}
        chosen = [self.pick([each for each in templates if _NEEDS[each] <= names])]
        if leaves and self.chance(0.5):
            chosen.insert(self.random.randint(0, 1), self.pick(statements.LEAVING))
        return self.fill("\n".join(chosen), scope, depth - 1)

    def start(self, names):
        """Make each variable a parameter, or give it a first value."""
        lines = []
        for name in names:
            kind = VARIABLES[name]
            if name not in self.parameters and self.chance(0.05 if kind in statements.OWN else 0.6):
                self.parameters[name] = kind
            elif name not in self.parameters:
                value = self.leaf("small" if kind == "int" else kind, [])
                if value in self.parameters and self.chance(0.95):
                    value = statements.OWN.get(kind, "#").replace("#", value)
                lines.append(f"{name}: {ANNOTATIONS[kind]} = {value}")
            self.scope.append((kind, name))
        return lines

    # Functions

    def formula(self):
        kind, template = self.pick(_EXPRESSIONS)
        return ANNOTATIONS[kind], {"subject": f"return {self.fill(template, [], 1)}"}

    def procedure(self, template=None, more=()):
        """It returns all its variables, so that a wrong value of any of them shows."""
        families = [statements.STATEMENTS] * 4 + [statements.SHARING] * 2 + [statements.MATCHES]
        template = template or self.pick(self.pick(families))
        if self.chance(0.2):
            template = self.pick([rf"{template}\n<block>", rf"<block>\n{template}"])
        names = list(dict.fromkeys(["n", *_variables(template), *more]))
        lines = [*self.start(names), self.fill(template, self.scope, 1), "return RESULT"]
        types = ", ".join(ANNOTATIONS[VARIABLES[name]] for name in names)
        body = "\n".join(lines).replace("RESULT", f"({', '.join(names)})")
        return f"tuple[{types}]" if len(names) > 1 else types, {"subject": body}

    def loop(self):
        template = self.pick(statements.LOOPS)
        if not re.search(r"\\n\w", template) and self.chance(0.25):  # Nothing follows the loop.
            template += r"\nelse:\n    <block>"
        return self.procedure(
            template, [self.pick(list(VARIABLES))] * ("<body" in template and self.chance(0.5))
        )

    def recursion(self):
        name, self.measure, stop, following = self.pick(statements.DESCENTS)
        self.parameters[name], self.may_add_parameters = VARIABLES[name], False
        step, is_mutual = self.pick(statements.RECURSIONS), self.chance(0.2)
        lines = self.start(dict.fromkeys([name, *(["n"] * ("<block>" in step)), *_variables(step)]))
        others = list(self.parameters)[1:]
        call = f"{'other' if is_mutual else 'subject'}({', '.join([following, *others])})"
        template = rf"if {stop}:\n    return <int>\n" + step.replace("@", call)
        bodies = {"subject": "\n".join([*lines, self.fill(template, self.scope, 0)])}
        return "int", bodies | (
            {"other": f"return subject({', '.join(self.parameters)})"} if is_mutual else {}
        )
