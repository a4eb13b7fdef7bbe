"""Watch the kernel at work: each fact that it records, and the rule that recorded it.

A rule is a statement in the kernel's source that adds facts. So a new one is audited without being listed.
"""

import ast
import sys
from functools import cache
from pathlib import Path
from traceback import walk_stack

from provenplay_proofs._trusted import kernel
from provenplay_proofs._trusted import language as tree
from provenplay_proofs._trusted.kernel.execution import Execution
from provenplay_proofs._trusted.kernel.goals import Reasoning
from provenplay_proofs._trusted.kernel.induction import Induction

_ADDING = ("self.emit(", "self.facts[", "self.facts.update(")


@cache
def rules():
    """The name of the rule at each file and line that has one."""
    found = {}
    for path in sorted(Path(*kernel.__path__).glob("*.py")):
        for function in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(function, ast.FunctionDef) and function.name != "emit":
                for each in ast.walk(function):
                    if isinstance(each, ast.Expr | ast.Assign) and ast.unparse(each).startswith(_ADDING):
                        places = ((str(path), line) for line in range(each.lineno, each.end_lineno + 1))
                        found |= dict.fromkeys(places, f"{function.name} at {path.name}:{each.lineno}")
    return found


class _Facts(dict):
    """Whatever is added is also written to a log, which outlasts the branch of the proof."""

    def __init__(self, facts, log):
        super().__init__(facts)
        self.log = log

    def __setitem__(self, fact, _):
        self.update([fact])

    def update(self, facts):
        places = ((frame.f_code.co_filename, line) for frame, line in walk_stack(sys._getframe()))
        rule = next(filter(None, map(rules().get, places)), "a statement that is not known as a rule")
        for index, fact in enumerate(facts):  # Each of a list of axioms is a rule of its own.
            super().__setitem__(fact, None)
            self.log.setdefault(fact, set()).add((rule, index))


class _Watched:
    """To be mixed into one of the kernel's classes."""

    def __init__(self, subject):
        self.log = {}
        self.choices = {}
        """For each choice: what it is about, its context, and the loop whose last state it is."""
        self._ended = {}
        super().__init__(subject)

    def __setattr__(self, name, value):
        is_new = name in ("facts", "spare") and not isinstance(value, _Facts)
        super().__setattr__(name, _Facts(value, self.log) if is_new else value)

    def came_about(self, result, node, context):
        self._ended = dict.fromkeys(node.binds, node) if isinstance(node, tree.Repeat) else {}
        return super().came_about(result, node, context)

    def choice(self, about, result, context):
        found = super().choice(about, result, context)
        self.choices[found.data] = about, context, self._ended.pop(about, None)
        return found


class WatchedInduction(_Watched, Induction): ...


class _Execution(_Watched, Execution): ...


class _Call(_Watched, Reasoning):
    """What a caller is told of a function."""

    def __init__(self, subject):
        super().__init__(subject)
        self.unfold(subject, self.arguments, self.context)


def reasonings(obligation):
    """All the kernel's reasoning for it, and for a call of any function that it is about."""
    if obligation.kind != "holds":
        return [watch(each) for each in obligation.subjects for watch in (_Execution, _Call)]
    if obligation.definition.has_loop:
        return [_Execution(obligation.definition)]
    step = WatchedInduction(obligation.definition)
    step.log.setdefault(step.claim, set())
    return [step]
