"""Prove a claim from others, where no quantifier need be opened. It is a SAT solver that keeps its proofs.

A literal is the number of a formula, or minus that for its negation. A nogood is some literals that cannot
all hold. The search guesses literals until it meets a nogood, and then learns a nogood that explains why.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from ..._trusted.language import BOOL
from ..printer.phrases import Unsupported
from . import casts, congruence
from .atoms import Atoms, Theory, branches, is_gate
from .expressions import TRUE, Expression, Known, assumed, formula, given, negation, rule, sort
from .lemmas import by_arithmetic
from .theory import Oracle

# The nogoods of each gate. The signs are those of the gate and then of its operands.
_SAME = ("++-", "+-+", "-++", "---")
_GATES = {
    "not": ("++", "--"),
    "and": ("+- ", "+ -", "-++"),
    "or": ("-+ ", "- +", "+--"),
    "implies": ("-- ", "- +", "++-"),
    "iff": _SAME,
    "equal": _SAME,
    "if": ("++- ", "+- -", "-++ ", "-- +"),
}
# With this sign, one operand that has its sign here explains the gate.
_ENOUGH = {("and", -1): (-1, -1), ("or", 1): (1, 1), ("implies", 1): (-1, 1)}
_FEW, _MOST_CONFLICTS = 12, 20_000


class NoProof(Unsupported):
    """The claim does not follow, as far as this search can tell."""


class _Nogood(NamedTuple):
    literals: Sequence[int]
    proof: Callable[[], Expression]


def entailed(
    knowns: Sequence[Known], claim: Expression, *, trims: bool = False, theory: Theory = Theory.CASTS
) -> Expression:
    """With `trims`, Z3 first picks out those of the knowns that are needed."""
    for known in knowns:
        if known.claim is claim:
            return known.proof
    denial = assumed("denial", negation(claim))
    knowns = [*knowns, denial]
    if trims:
        knowns = _needed(knowns, theory)
    absurd = _Search(knowns, theory).refutation()
    return rule("Rule.by_contradiction", claim, given([denial.proof], absurd))


def _needed(knowns: Sequence[Known], theory: Theory) -> list[Known]:
    claims = dict(enumerate(each.claim for each in knowns))
    oracle = Oracle(Atoms(claims.values(), theory), claims, is_whole=True)
    if (core := oracle.conflict(list(claims))) is None:
        if theory == Theory.CASTS:  # Z3 may lose its way among them.
            return list(knowns)
        raise NoProof("the facts do not give the goal")
    return [knowns[each] for each in sorted(oracle.trimmed(core) if len(core) > _FEW else core)]


class _Search:
    def __init__(self, knowns: Sequence[Known], theory: Theory) -> None:
        self.knowns = knowns
        self.atoms = Atoms((each.claim for each in knowns), theory)
        self.formulas = [TRUE, *(each for each in self.atoms.terms if each.type == BOOL)]
        self.numbers = {each: number for number, each in enumerate(self.formulas) if number}
        self.nogoods = [nogood for each in self.atoms.terms for nogood in self._meaning(each)]
        self.nogoods += [_Nogood([-self.numbers[each.claim]], partial(_as_nogood, each)) for each in knowns]
        self.holding: defaultdict[int, list[_Nogood]] = defaultdict(list)
        for nogood in self.nogoods:
            self._watch(nogood)
        self.levels: dict[int, int] = {}
        """The literals that hold now, in the order in which they came, each after so many guesses."""
        self.reasons: dict[int, _Nogood] = {}
        self.activity: defaultdict[int, float] = defaultdict(float)
        self.inside, self.settled = cache(self.atoms.inside), cache(self._settled)

    def _meaning(self, term: Expression) -> list[_Nogood]:
        if is_gate(term):
            numbers = [self.numbers[each] for each in (term, *term.parts)]
            return [
                _Nogood(
                    [int(f"{sign}{each}") for sign, each in zip(signs, numbers, strict=True) if sign != " "],
                    partial(rule, f"Rule.{term.operator}_{place}", *term.parts),
                )
                for place, signs in enumerate(_GATES[term.operator])
            ]
        if term.operator == "if":
            test, yes, no = map(self.numbers.__getitem__, branches(term))
            return [
                _Nogood(literals, partial(rule, name, sort(term.type), *term.parts))
                for literals, name in (([test, -yes], "Rule.yes"), ([-test, -no], "Rule.no"))
            ]
        if term.operator == "literal" and term.type == BOOL:
            sign, name = (-1, "Rule.true_0") if term.about else (1, "Rule.false_0")
            return [_Nogood([sign * self.numbers[term]], partial(rule, name))]
        return []

    def _watch(self, nogood: _Nogood) -> _Nogood:
        for literal in nogood.literals:
            self.holding[literal].append(nogood)
        return nogood

    def _sign(self, term: Expression) -> int:
        number = self.numbers[term]
        return 1 if number in self.levels else -1 if -number in self.levels else 0

    # Searching

    def refutation(self) -> Expression:
        """A proof of `¬True`."""
        level, conflicts, pending = 0, 0, [each for each in self.nogoods if len(each.literals) == 1]
        choices: list[int] = []
        # Many searches never need Z3, and its memory is freed as soon as this one is over.
        oracle = cache(partial(Oracle, self.atoms, dict(enumerate(self.formulas[1:], 1)), is_whole=False))
        while conflicts < _MOST_CONFLICTS:
            conflict = self._propagate(pending, level)
            if not conflict:
                choices = [each for each in choices if each not in self.levels and -each not in self.levels]
                if not choices:
                    literals, choices = self._relevant()
                    choices.sort(key=lambda each: self.activity[abs(each)])
                if choices:
                    level, guess = level + 1, choices.pop()
                    self.levels[guess], pending = level, list(self.holding[guess])
                    continue
                conflict = self._against_theory(literals, oracle)
            conflicts += 1
            learned, level = self._learned(conflict, 1.05 ** min(conflicts, 10_000))
            if not learned.literals:
                return learned.proof()
            self.levels = {each: at for each, at in self.levels.items() if at <= level}
            pending, choices = [conflict, self._watch(learned)], []
        raise NoProof("the search for a proof reached its limit")

    def _propagate(self, pending: list[_Nogood], level: int) -> _Nogood | None:
        """If all but one literal of a nogood hold, the last fails. It returns a nogood that holds whole."""
        levels = self.levels
        for nogood in pending:
            rest = [each for each in nogood.literals if each not in levels]
            if not rest:
                return nogood
            if len(rest) == 1 and (forced := -rest[0]) not in levels:
                levels[forced], self.reasons[forced] = level, nogood
                pending += self.holding[forced]
        return None

    def _relevant(self) -> tuple[list[int], list[int]]:
        """The literals that the knowns rest on so far, and the guesses still to be made."""
        literals, choices, seen = [], [], set()
        pending = [(each.claim, 1, False) for each in self.knowns]
        while pending:
            term, wish, is_argument = pending.pop()
            if (term, is_argument) in seen:
                continue
            seen.add((term, is_argument))
            if term.operator == "if":
                test, yes, no = term.parts if term.type == BOOL else branches(term)
                taken = {1: [yes], -1: [no], 0: []}[self._sign(test)]
                pending += [(each, 1, False) for each in (*taken, test)]
            if term.type != BOOL:
                continue
            if not (sign := self._sign(term)):
                choices.append(wish * self.numbers[term])
                continue
            if is_argument or self.atoms.operands(term):
                literals.append(sign * self.numbers[term])
            if enough := _ENOUGH.get((term.operator, sign)):
                wishes = [(part, each, False) for part, each in zip(term.parts, enough, strict=True)]
                met = [each for each in wishes if self._sign(each[0]) == each[1]]
                pending.append(
                    met[0] if met else max(wishes, key=lambda each: self.activity[self.numbers[each[0]]])
                )
            elif is_gate(term) and term.operator != "if":
                pending += [(each, 1, False) for each in term.parts]
            pending += [(each, 1, True) for each in self.inside(term)]
        return list(dict.fromkeys(literals)), choices

    def _against_theory(self, literals: list[int], oracle: Callable[[], Oracle]) -> _Nogood:
        closure = congruence.Closure(self.atoms, self._signed(literals))
        if closure.is_absurd:
            core = [self.numbers[each] * (1 if holds else -1) for each, holds in closure.core()]
            return self._watch(_Nogood(core, cache(partial(self._by_congruence, core, closure))))
        if literals and (found := oracle().conflict(literals) or self._by_comparing_casts(literals)):
            return self._watch(_Nogood(found, cache(partial(self._by_arithmetic, found))))
        raise NoProof("the facts do not give the goal")

    def _by_comparing_casts(self, literals: list[int]) -> list[int] | None:
        """Z3's own search for integers need not end, and a few comparisons often do instead."""
        claims = list(map(self._claim, literals))
        terms = Atoms((each for each, _ in self._signed(literals)), Theory.CASTS, is_whole=False).terms
        is_mixed = self.atoms.theory == Theory.CASTS and any(each.operator == "cast" for each in terms)
        for bridges in casts.bridges(terms) if is_mixed else ():
            keyed = dict(enumerate([*claims, *(each.claim for each in bridges)]))
            oracle = Oracle(Atoms(keyed.values(), Theory.FUNCTIONS), keyed, is_whole=True)
            if core := oracle.conflict(list(keyed)):
                return [literals[each] for each in oracle.trimmed(core) if each < len(literals)]
        return None

    def _signed(self, literals: Sequence[int]) -> list[congruence.Literal]:
        return [(self.formulas[abs(each)], each > 0) for each in literals]

    def _learned(self, conflict: _Nogood, weight: float) -> tuple[_Nogood, int]:
        """A nogood with only one literal of the conflict's level, and the level that forces that one."""
        literals = dict.fromkeys(each for each in conflict.literals if self.levels[each])
        top, chain = max((self.levels[each] for each in literals), default=0), []
        for literal in reversed(self.levels):
            if literal in literals and self.levels[literal] == top:
                self.activity[abs(literal)] += weight
                if sum(self.levels[each] == top for each in literals) == 1:
                    break
                del literals[literal]
                chain.append((literal, reason := self.reasons[literal]))
                literals |= dict.fromkeys(
                    each for each in reason.literals if each != -literal and self.levels[each]
                )
        back = max((self.levels[each] for each in literals if self.levels[each] < top), default=0)
        return _Nogood(
            list(literals), cache(partial(self._by_resolution, list(literals), chain[::-1], conflict))
        ), back

    # Writing the proof

    def _claim(self, literal: int) -> Expression:
        return self.formulas[literal] if literal > 0 else negation(self.formulas[-literal])

    def _together(self, literals: Sequence[int]) -> list[Expression]:
        """The conjunction of the literals from each place on."""
        tails = [TRUE]
        for each in reversed(literals):
            tails.append(formula("and", self._claim(each), tails[-1]))
        return tails[::-1]

    def _by_congruence(self, literals: list[int], closure: congruence.Closure) -> Expression:
        tails, evidence = self._together(literals), {}
        rest = together = assumed("together", tails[0]).proof
        for literal, signed, tail in zip(literals, self._signed(literals), tails[1:], strict=True):
            parts = self._claim(literal), tail, rest
            evidence[signed], rest = rule("And.left", *parts), rule("And.right", *parts)
        return given([together], closure.absurdity(evidence.__getitem__))

    def _by_arithmetic(self, literals: list[int]) -> Expression:
        """Lean's tactics are sure only of plain arithmetic, so casts and functions give way to laws."""
        atoms = Atoms((self.formulas[abs(each)] for each in literals), self.atoms.theory, is_whole=False)
        if atoms.theory == Theory.CASTS and any(each.operator == "cast" for each in atoms.terms):
            attempts, theory = casts.bridges(atoms.terms), Theory.FUNCTIONS
        elif laws := list(congruence.laws(atoms)):
            attempts, theory = iter([laws]), Theory.ARITHMETIC
        else:
            return by_arithmetic(list(map(self._claim, literals)), atoms)
        for knowns in attempts:
            with suppress(NoProof):
                return entailed(
                    knowns, negation(self._together(literals)[0]), trims=len(knowns) > 3, theory=theory
                )
        raise NoProof("arithmetic that mixes integers and scores")

    def _by_resolution(
        self, literals: list[int], chain: list[tuple[int, _Nogood]], conflict: _Nogood
    ) -> Expression:
        tails = self._together(literals)
        assumption, proofs = tails[0], {}
        rest = rule("Rule.assumed", assumption)
        for literal, tail in zip(literals, tails[1:], strict=True):
            parts = assumption, self._claim(literal), tail, rest
            proofs[literal], rest = rule("Rule.first", *parts), rule("Rule.rest", *parts)
        for literal, reason in chain:
            proofs[literal] = self._forced(literal, reason, assumption, proofs)
        all_hold = self._all(conflict.literals, assumption, proofs)
        return rule(
            "Rule.clash", assumption, self._together(conflict.literals)[0], conflict.proof(), all_hold
        )

    def _settled(self, literal: int) -> Expression:
        """It holds with no guess."""
        return self._forced(literal, self.reasons[literal], TRUE, {})

    def _one(self, literal: int, assumption: Expression, proofs: dict[int, Expression]) -> Expression:
        if literal in proofs:
            return proofs[literal]
        if assumption is TRUE:
            return self.settled(literal)
        return rule("Rule.settled", assumption, self._claim(literal), self.settled(literal))

    def _all(
        self, literals: Sequence[int], assumption: Expression, proofs: dict[int, Expression]
    ) -> Expression:
        proof = rule("Rule.known", assumption, TRUE, rule("True.intro"))
        for literal, tail in zip(reversed(literals), reversed(self._together(literals)), strict=False):
            proof = rule(
                "Rule.both",
                assumption,
                self._claim(literal),
                tail,
                self._one(literal, assumption, proofs),
                proof,
            )
        return proof

    def _forced(
        self, literal: int, reason: _Nogood, assumption: Expression, proofs: dict[int, Expression]
    ) -> Expression:
        tails, place = self._together(reason.literals), reason.literals.index(-literal)
        proof = rule("Rule.known", assumption, negation(tails[0]), reason.proof())
        for before, tail in zip(reason.literals[:place], tails[1:], strict=False):
            proof = rule(
                "Rule.drop",
                assumption,
                self._claim(before),
                tail,
                proof,
                self._one(before, assumption, proofs),
            )
        others = self._all(reason.literals[place + 1 :], assumption, proofs)
        name = "Rule.affirm" if literal > 0 else "Rule.deny"
        return rule(name, assumption, self.formulas[abs(literal)], tails[place + 1], proof, others)


def _as_nogood(known: Known) -> Expression:
    return rule("Rule.given", known.claim, known.proof)
