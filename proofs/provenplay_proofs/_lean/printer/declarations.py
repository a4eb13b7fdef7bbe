"""Whole definitions and statements."""

from collections.abc import Sequence

from ..._trusted.language import Definition
from .layout import Layout
from .names import function_name, theorem_name, type_text
from .translation import meaning, statement


def definitions_text(group: Sequence[Definition]) -> str:
    """One definition, or some that call each other."""
    texts = []
    for definition in group:
        function = meaning(definition)
        layout = Layout().declaring(function.about, function)
        head = f"def {function_name(definition)} {layout.binders(function.about)}"
        text = f"{head} : {type_text(definition.result)} :=\n  {layout.text(function.parts[0])}"
        if definition.group:
            text += "\ndecreasing_by all_goals sorry"
        texts.append(text)
    return "\n".join(["mutual", *texts, "end"] if group[1:] else texts)


def statement_text(claim: Definition) -> str:
    return f"def {theorem_name(claim)}.statement : Prop :=\n  {Layout().text(statement(claim))}"
