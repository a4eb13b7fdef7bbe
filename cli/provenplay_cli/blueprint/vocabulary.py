"""The words of the prover's language, as the guide explains them, and where a file uses them."""

import ast
from collections.abc import Iterator

STATING = {
    "theorem": "Marks a function as a claim: it returns `True` for all arguments of the stated types.",
    "Game": "A finite game tree. `g.left` and `g.right` are the sets of the players' options, and "
    "`g.left_atom` and `g.right_atom` are the scores if that player cannot move. `==` means the same tree.",
    "Games": "A finite set of games.",
    "Score": "A score, which in a proof stands for any real number.",
    "implies": "`implies(a, b)` says that if `a` is true, then so is `b`.",
    "iff": "`iff(a, b)` says that `a` is true if and only if `b` is.",
    "forall": "`forall(lambda x: ...)` says that something holds for every game `x`, or for every value of "
    "the types that follow the lambda.",
    "exists": "`exists(lambda x: ...)` says that something holds for at least one `x`.",
    "requires": "States a precondition, which every call of the function must meet.",
    "ensures": "States a postcondition, which the function's `result` always meets.",
}

PROVING = {
    "PROOF": "`if PROOF:` opens a block of hints, which the prover reads and Python skips. To call a theorem "
    "there is to cite it at those arguments, and a theorem that calls itself uses induction.",
    "by": "`by(a, b)` tells the prover to use these theorems and definitions wherever they fit.",
    "induction": "Among the reasons of `by`, it stands for the theorem itself at smaller arguments.",
    "everywhere": "Cites a theorem, or unfolds a definition, at every place where it applies.",
    "show": "`show(step)` has the prover prove a step from the hints so far, and then rely on it.",
    "use": "`use(claim, x)` tells the prover to try the value `x` in the `forall` or `exists` of the claim.",
    "counterexample": "Names a value at which a `forall` fails, supposing that it does fail. It lets a proof "
    "argue about that value, and does not mean that anything is false.",
    "example": "Names a value at which an `exists` holds, supposing that it does hold.",
    "tactic": "Marks a function whose body is a block of hints that several proofs share.",
    "decreases": "Names a quantity that gets smaller at each recursive call, so that the recursion ends.",
    "defaults": "Gives the same options to all the theorems below it in the file.",
    "invariant": "States what is true each time a loop is about to go round.",
    "variant": "Names a quantity that gets smaller each time a loop goes round, so that the loop ends.",
    "old": "In an invariant, `old(x)` is the value that the parameter `x` had when the function was called.",
    "visited": "In an invariant, `visited()` is what a `for` loop has been through so far.",
}

OPTIONS = {
    "expect=": 'With `"refuted"`, the claim is meant to be false, and the prover must find a counterexample. '
    'With `"tested"`, it is only run on some cases.',
    "bounded=": "The claim is checked only for games up to this depth and width.",
    "by=": "Lists theorems and definitions to use wherever they fit, as the hint `by` does.",
    "opaque=": "The prover does not look inside these definitions unless a hint calls them, which keeps its "
    "task small.",
    "induction=": "With `False`, the prover uses induction only where a hint asks for it.",
    "automatic=": "Says whether the prover may use induction, and unfold recursive calls, unasked. "
    "It may by default, except in a proof that gives its reasons with `by`.",
    "trigger=": "Gives the pattern at which `everywhere` and `by` apply this theorem.",
    "effort=": "Multiplies the number of steps that the solver may take.",
}

WORDS = STATING | PROVING | OPTIONS


def anchor(word: str) -> str:
    return f"option-{word[:-1]}" if word.endswith("=") else f"word-{word}"


def words_in(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Each use of a word, by its line from 1 and its column in characters from 0."""
    lines = text.encode().split(b"\n")  # The syntax tree counts columns in bytes.
    for statement in ast.parse(text).body:
        nodes = list(ast.walk(statement))
        local = {each.arg for each in nodes if isinstance(each, ast.arg)}
        local |= {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
        for node in nodes:
            for line, column, word in _named(node):
                if word in WORDS and word not in local:
                    yield (line, len(lines[line - 1][:column].decode(errors="ignore"))), word


def _named(node: ast.AST) -> Iterator[tuple[int, int, str]]:
    match node:
        case ast.Name(name):
            yield node.lineno, node.col_offset, name
        case ast.Call(ast.Name("theorem" | "defaults") | ast.Attribute(_, "theorem" | "defaults")):
            yield from ((each.lineno, each.col_offset, f"{each.arg}=") for each in node.keywords)
