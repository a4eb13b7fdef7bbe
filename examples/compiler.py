"""A compiler from arithmetic to a stack machine keeps the value of every expression."""

from dataclasses import dataclass
from enum import Enum

from provenplay_proofs import PROOF, decreases, show, theorem


class Operator(Enum):
    PLUS = "+"
    TIMES = "*"


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Operation:
    operator: Operator
    left: "Number | Operation"
    right: "Number | Operation"


Expression = Number | Operation
Code = list[Number | Operator]


def apply(operator: Operator, a: int, b: int) -> int:
    return a + b if operator is Operator.PLUS else a * b


def evaluate(expression: Expression) -> int:
    match expression:
        case Number(value):
            return value
        case Operation(operator, left, right):
            return apply(operator, evaluate(left), evaluate(right))


def before(instruction: Number | Operator, code: Code) -> Code:
    return [instruction, *code]


@decreases(lambda expression: expression)
def translate(expression: Expression, rest: Code) -> Code:
    """The code for the expression, in front of the code that is to follow it."""
    match expression:
        case Number(value):
            return before(Number(value), rest)
        case Operation(operator, left, right):
            return translate(left, translate(right, before(operator, rest)))


@decreases(lambda code: len(code))
def run(code: Code, stack: list[int]) -> list[int]:
    """A number is pushed. An operator replaces the two numbers on top, and clears a stack that lacks them."""
    match code, stack:
        case [], _:
            return stack
        case [Number(value), *rest], _:
            return run(rest, [value, *stack])
        case [Operator() as operator, *rest], [b, a, *below]:
            return run(rest, [apply(operator, a, b), *below])
    return []


@theorem
def number_is_pushed(value: int, rest: Code, stack: list[int]) -> bool:
    return run(before(Number(value), rest), stack) == run(rest, [value, *stack])


@theorem
def operator_is_applied(operator: Operator, a: int, b: int, rest: Code, stack: list[int]) -> bool:
    if PROOF:
        show(before(operator, rest)[1:] == rest)
        show([b, *[a, *stack]][2:] == stack)
    return run(before(operator, rest), [b, *[a, *stack]]) == run(rest, [apply(operator, a, b), *stack])


@theorem(opaque=[run])
@decreases(lambda expression: expression)
def code_pushes_the_value(expression: Expression, rest: Code, stack: list[int]) -> bool:
    if PROOF:
        if isinstance(expression, Operation):
            a, b = evaluate(expression.left), evaluate(expression.right)
            last = before(expression.operator, rest)
            code_pushes_the_value(expression.left, translate(expression.right, last), stack)
            code_pushes_the_value(expression.right, last, [a, *stack])
            operator_is_applied(expression.operator, a, b, rest, stack)
        else:
            number_is_pushed(expression.value, rest, stack)
    return run(translate(expression, rest), stack) == run(rest, [evaluate(expression), *stack])


@theorem
def compiler_is_right(expression: Expression, stack: list[int]) -> bool:
    if PROOF:
        code_pushes_the_value(expression, [], stack), run([], [evaluate(expression), *stack])
    return run(translate(expression, []), stack) == [evaluate(expression), *stack]


if __name__ == "__main__":
    sample = Operation(Operator.TIMES, Operation(Operator.PLUS, Number(1), Number(2)), Number(7))
    print(run(translate(sample, []), []))
