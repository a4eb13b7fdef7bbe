"""Find the instances of quantifiers that Z3's proof of a goal uses.

Z3 gets the goal as the prover wrote it, with two changes. A quantifier that is denied is replaced by its body
at our own witnesses, which we can name in Lean. Any other gets a further trigger, which nothing matches, and
which shows the values of all its variables when we meet it again in the proof.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, reduce
from typing import Any

import z3

from ..._trusted.kernel.attempts import SEEDS
from ..._trusted.kernel.goals import Goal
from ..._trusted.kernel.terms import Symbol, Term, _Printer, negate, sort_of
from ..._trusted.language import BOOL, INT, SCORE, Type
from .expressions import (
    FALSE,
    TRUE,
    Expression,
    Known,
    assumed,
    cast,
    equation,
    formula,
    given,
    inhabited,
    instance,
    make,
    negation,
    nested,
    number,
    opened,
    predicate,
    rule,
    sort,
    widened,
)
from .lowering import Lowering, Values, counterexample, counterexamples
from .refutation import NoProof


def _outer(quantifier: Term) -> list[Term]:
    return sorted(quantifier.free, key=lambda each: (each.data, str(each.type)))


def _signs(term: Term, sign: int) -> list[int]:
    """For each part: 1 if the term asserts it, -1 if it denies it, and 0 if it may do either."""
    count = len(term.arguments)
    usual = {
        "not": [-sign],
        "=>": [-sign, sign],
        "and": [sign] * count,
        "or": [sign] * count,
        "ite": [0, sign, sign],
    }
    return usual.get(term.operator, [0] * count)


class _Script(_Printer):
    def __init__(self) -> None:
        super().__init__()
        self.is_quantified, self.signed = cache(self._is_quantified), cache(self._signed)
        self.made = cache(self._made)

    def _is_quantified(self, term: Term) -> bool:
        return term.operator == "forall" or any(map(self.is_quantified, term.arguments))

    def _made(self, purpose: str, quantifier: Term, place: int = 0) -> Term:
        variables = _outer(quantifier) + (list(quantifier.data) if purpose == "tag" else [])
        result = quantifier.data[place].type if purpose == "witness" else BOOL
        return Symbol((purpose, quantifier, place), tuple(each.type for each in variables), result)(
            *variables
        )

    def _declared(self, variables: Sequence[Term]) -> str:
        return " ".join(f"({self.text(each)} {self.sort(each.type)})" for each in variables)

    def _signed(self, term: Term, sign: int) -> str:
        parts = term.arguments
        if not self.is_quantified(term) or not sign:
            return self.text(term)
        if term.operator == "forall" and sign < 0:
            chosen = [
                f"({self.text(x)} {self.text(self.made('witness', term, place))})"
                for place, x in enumerate(term.data)
            ]
            return f"(let ({' '.join(chosen)}) {self.signed(parts[0], sign)})"
        if term.operator == "forall":
            triggers = list(map(self.text, parts[1:]))
            weight = f":weight {triggers.pop(0)}" if parts[1].operator == "literal" else ""
            # Beside a trigger of one term, Z3 would put off those of several. So the tag has two.
            tag = " ".join(self.text(self.made("tag", term, place)) for place in range(2))
            patterns = f":pattern ({' '.join(triggers)}) :pattern ({tag})"
            body = self.signed(parts[0], sign)
            return f"(forall ({self._declared(term.data)}) (! {body} {weight} {patterns}))"
        if term.operator in ("=", "ite") and parts[-1].type == BOOL:
            yes = self.signed(parts[1], sign)
            no = self.signed(parts[2] if parts[2:] else negate(parts[1]), sign)
            return f"(and (=> {self.signed(parts[0], -sign)} {yes}) (or {self.signed(parts[0], sign)} {no}))"
        if term.operator in ("not", "=>", "and", "or"):
            return f"({term.operator} {' '.join(map(self.signed, parts, _signs(term, sign)))})"
        return self.text(term)

    def _spell(self, term: Term) -> str:
        """A quantifier inside a term gets a name."""
        if term.operator != "forall":
            return super()._spell(term)
        name = self.text(self.made("name", term))
        meaning = f"(and (=> {name} {self.signed(term, 1)}) (=> {self.signed(term, -1)} {name}))"
        if term.free:
            meaning = f"(forall ({self._declared(_outer(term))}) (! {meaning} :weight 0 :pattern ({name})))"
        self.lines.append(f"(assert {meaning})")
        return name


class _Reading:
    """Z3's terms, as ours."""

    def __init__(self, script: _Script, lower: Lowering) -> None:
        self.meanings = {text: each for each, text in script.names.items() if isinstance(each, Symbol | Type)}
        self.lower = lower
        self.met: list[tuple[Term, Values]] = []
        """The quantifiers whose witnesses or names it has read, with the values of their variables."""
        self._done: dict[int, Expression] = {}

    def __call__(self, term: Any) -> Expression:
        if (key := term.get_id()) not in self._done:
            self._done[key] = self._read(term, list(map(self, term.children())))
        return self._done[key]

    def _read(self, term: Any, parts: list[Expression]) -> Expression:
        if z3.is_int_value(term):
            return number(term.as_long(), INT)
        if z3.is_rational_value(term):
            return number(Fraction(term.as_fraction()), SCORE)
        name = term.decl().name()
        if isinstance(symbol := self.meanings.get(name), Symbol):
            match symbol.meaning:
                case ("witness" | "name" as purpose, Term() as quantifier, int(place)):
                    self.met.append((quantifier, values := dict(zip(_outer(quantifier), parts, strict=True))))
                    claim = self.lower(quantifier, values)
                    return claim if purpose == "name" else counterexamples(claim, place + 1)[place]
            return self.lower.applied(symbol, parts)
        match name.split("_"), parts:
            case ["true" | "false"], _:
                return TRUE if name == "true" else FALSE
            case ["to", "real"], [integer]:
                return cast(integer)
            case ["and" | "or"], _:
                return nested(name, parts)
            case ["is"], [whole]:
                return make("is", BOOL, whole, about=int(term.params()[0].name().split("_")[1]))
            case ["not"], [claim]:
                return negation(claim)
            case ["="], [a, b]:
                return equation(a, b)
            case ["if" | "ite"], [_, yes, _]:
                return make("if", yes.type, *parts)
            case ["<" | "<=" | ">" | ">="], _:
                return formula(name.replace(">", "<"), *(parts if "<" in name else parts[::-1]))
            case ["-"], [only]:
                return make("negative", only.type, only)
            case ["+" | "-" | "*" | "/" | "div" | "mod"], _:
                return reduce(lambda a, b: make(name, a.type, a, b), parts)
            case [data, case, *index], _ if isinstance(kind := self.meanings.get(data), Type):
                if not index:
                    return make("make", kind, *parts, about=int(case))
                field = int(case), int(index[0])
                return make("field", sort_of(kind.cases[field[0]][field[1]]), *parts, about=field)
        raise NoProof(f"Z3's proof uses its own `{name}`")


def _steps(proof: Any, kinds: Sequence[int]) -> Iterator[Any]:
    """The proof may be large, so this goes through it without making Python objects."""
    context, pending, seen = proof.ctx.ref(), [proof.ast], set()
    while pending:
        step = pending.pop()
        if step.value in seen:
            continue
        seen.add(step.value)
        if z3.Z3_get_ast_kind(context, step) == z3.Z3_APP_AST:
            count = z3.Z3_get_app_num_args(context, step)
            pending += [z3.Z3_get_app_arg(context, step, place) for place in range(count - 1)]
            if count == 1 and z3.Z3_get_decl_kind(context, z3.Z3_get_app_decl(context, step)) in kinds:
                yield z3.ExprRef(step, proof.ctx)


def _z3_proof(goal: Goal, steps: int) -> tuple[Any, _Script, dict[int, Term]]:
    """The proof, its script, and the premises by the ids of their assertions."""
    for seed in range(2 * SEEDS):
        for form in goal.forms:
            script, premises = _Script(), list(dict.fromkeys(form.premises))
            asserted = [f"(assert {script.signed(each, 1)})" for each in (*premises, negate(goal.conclusion))]
            solver = z3.SimpleSolver(ctx=z3.Context(proof=True))
            budget = steps if seed < SEEDS else steps * 4
            solver.set(auto_config=False, mbqi=False, random_seed=seed, rlimit=budget, ctrl_c=False)
            assertions = z3.parse_smt2_string("\n".join([*script.lines, *asserted]), ctx=solver.ctx)
            ids = []
            for each in assertions:
                z3.Z3_solver_assert(solver.ctx.ref(), solver.solver, each.ast)
                ids.append(each.get_id())
            if solver.check() == z3.unsat:
                return solver.proof(), script, dict(zip(ids[-len(asserted) :], premises, strict=False))
    raise NoProof("Z3 did not repeat its proof")


def needed(goal: Goal, lower: Lowering, steps: int) -> tuple[list[Term], list[Known]]:
    """Some premises, and some truths of logic, which give the conclusion with no quantifier left to open."""
    proof, script, asserted = _z3_proof(goal, steps)
    read, premises = _Reading(script, lower), dict[Term, None]()
    truths: dict[Expression, Known] = {}
    pending: list[tuple[Term, int, Values]] = [(goal.conclusion, -1, {})]
    for step in _steps(proof, (z3.Z3_OP_PR_ASSERTED, z3.Z3_OP_PR_QUANT_INST)):
        if step.decl().kind() == z3.Z3_OP_PR_ASSERTED:
            if premise := asserted.get(step.arg(0).get_id()):
                premises[premise] = None
                pending.append((premise, 1, {}))
        elif found := _instance(step, read):
            quantifier, values = found
            known = applied(lower(quantifier, values), [values[each] for each in quantifier.data])
            truths[known.claim] = known
            pending.append((quantifier.arguments[0], 1, values))
    pending += [(quantifier, -1, values) for quantifier, values in read.met]
    seen = set()
    for term, sign, values in pending:
        key = term, sign, *map(values.get, term.free)
        if key in seen or not script.is_quantified(term):
            continue
        seen.add(key)
        if term.operator != "forall":
            pending += [
                (each, at, values) for each, at in zip(term.arguments, _signs(term, sign), strict=True)
            ]
        elif sign <= 0:
            claim, count = lower(term, values), len(term.data)
            truths |= {each.claim: each for each in witnessed(claim, count)}
            chosen = dict(zip(term.data, counterexamples(claim, count), strict=True))
            pending.append((term.arguments[0], -1, {**values, **chosen}))
    return list(premises), list(truths.values())


def _instance(step: Any, read: _Reading) -> tuple[Term, Values] | None:
    """Our quantifier that this step uses, and the values of all its variables."""
    quantifier, chosen = step.arg(0).arg(0).arg(0), step.decl().params()
    for place in range(quantifier.num_patterns()):
        tag = quantifier.pattern(place).arg(0)
        match getattr(read.meanings.get(tag.decl().name()), "meaning", None):
            case ("tag", Term() as ours, _):
                values = [
                    chosen[-1 - z3.get_var_index(each)] if z3.is_var(each) else each
                    for each in tag.children()
                ]
                read_values = [read(z3.z3._to_expr_ref(each.ast, step.ctx)) for each in values]
                variables = [*_outer(ours), *ours.data]
                return ours, {
                    x: widened(each, x.type) for x, each in zip(variables, read_values, strict=True)
                }
    return None


def applied(quantifier: Expression, values: Sequence[Expression]) -> Known:
    """If it holds, it holds at these values."""
    holds = assumed("holds", quantifier)
    return Known(
        formula("implies", quantifier, instance(quantifier, values)),
        given([holds.proof], holds.at(*values).proof),
    )


def witnessed(quantifier: Expression, count: int) -> Iterator[Known]:
    """It holds if it holds at its counterexample. So does each of its next quantifiers."""
    for _ in range(count):
        there, [kind] = opened(quantifier, counterexample(quantifier)), quantifier.about
        proof = rule("Rule.witness", sort(kind), inhabited(kind), predicate(quantifier))
        yield Known(formula("implies", there, quantifier), proof)
        quantifier = there
