"""Each function of the prelude does what CPython's operation does, and its contract is proved."""

import operator
from itertools import product

import pytest

from provenplay_proofs._trusted.kernel.attempts import attempt
from provenplay_proofs._trusted.kernel.evaluation import Runner, Unmet
from provenplay_proofs._trusted.kernel.obligations import Obligation
from provenplay_proofs._trusted.language import INT, NO_HINTS, STR
from provenplay_proofs._trusted.reader import modules

INTEGERS = range(-5, 6)
FEW = [0, 1, 2]
LISTS = [list(each) for length in range(4) for each in product(FEW, repeat=length)]
SHAPES = [list(range(length)) for length in range(5)]
ENDS = [None, *INTEGERS]
TEXTS = ["".join(each) for length in range(5) for each in product("ab", repeat=length)]
SETS = [set(each) for each in LISTS]
PAIRS = [list(zip(each, range(3), strict=False)) for each in LISTS]
DICTIONARIES = [dict(each) for each in PAIRS]


def after(method):
    """What a copy of the first argument has become, once the method has changed it."""

    def changed(whole, *arguments):
        method(copy := whole.copy(), *arguments)
        return copy

    return changed


OPERATIONS = {
    "concatenated": (operator.add, LISTS, LISTS),
    "sliced": (lambda xs, start, stop: xs[start:stop], SHAPES, INTEGERS, INTEGERS),
    "stepped": (lambda xs, *ends: xs[slice(*ends)], SHAPES, ENDS, ENDS, range(-3, 4)),
    "backwards": (lambda xs: xs[::-1], LISTS),
    "steps": (lambda *ends: len(range(*ends)), INTEGERS, INTEGERS, INTEGERS),
    "repeated": (operator.mul, SHAPES, INTEGERS),
    "replaced": (after(list.__setitem__), SHAPES, INTEGERS, [9]),
    "appended": (after(list.append), SHAPES, [9]),
    "inserted": (after(list.insert), SHAPES, INTEGERS, [9]),
    "deleted": (after(list.__delitem__), SHAPES, INTEGERS),
    "removed": (after(list.remove), LISTS, FEW),
    "only": (lambda text: chr(ord(text)), TEXTS),
    "kept": (lambda pairs: [x for passed, x in pairs if passed], PAIRS),
    "flattened": (lambda rows: [x for row in rows for x in row], [[], *map(list, product(LISTS, LISTS[:6]))]),
    "total": (sum, LISTS),
    "count": (list.count, LISTS, FEW),
    "index": (list.index, LISTS, FEW),
    "precedes": (operator.lt, LISTS, LISTS),
    "least": (min, LISTS),
    "greatest": (max, LISTS),
    "ascending": (sorted, LISTS),
    "ascending_numbers": (sorted, LISTS),
    "starts_with": (str.startswith, TEXTS, TEXTS),
    "ends_with": (str.endswith, TEXTS, TEXTS),
    "occurs": (lambda part, text: part in text, TEXTS, TEXTS),
    "occurrences": (str.count, TEXTS, TEXTS),
    "joined": (str.join, TEXTS[:4], [TEXTS[:length] for length in range(5)]),
    "with_member": (after(set.add), SETS, FEW),
    "without_member": (after(set.discard), SETS, FEW),
    "without_its_member": (after(set.remove), SETS, FEW),
    "total_of_set": (sum, SETS),
    "updated": (after(dict.__setitem__), DICTIONARIES, FEW, [9]),
    "without_key": (after(dict.__delitem__), DICTIONARIES, FEW),
    "merged": (operator.or_, DICTIONARIES, DICTIONARIES),
    "dictionary": (dict, PAIRS),
    "power": (operator.pow, INTEGERS, INTEGERS),
    "bitwise_and": (operator.and_, range(-20, 21), range(-20, 21)),
    "bitwise_or": (operator.or_, range(-20, 21), range(-20, 21)),
    "bitwise_xor": (operator.xor, range(-20, 21), range(-20, 21)),
}
HELPERS = {"clamped", "offset", "slice_end", "occurs_from", "occurrences_from"}
FUNCTIONS = {each.name: each for each in modules.prelude().definitions}


def at(name, kind):
    return FUNCTIONS[name].instance((kind,) * len(FUNCTIONS[name].type_variables))


def outcome(function, arguments, errors):
    try:
        found = function(*arguments)
    except errors:
        return "raises"
    return "raises" if isinstance(found, float) else found


def test_every_function_is_compared():
    assert FUNCTIONS.keys() == OPERATIONS.keys() | HELPERS


@pytest.mark.parametrize("name", OPERATIONS)
def test_it_does_what_cpython_does(name):
    """Its precondition fails exactly where CPython raises, if it has one."""
    operation, *domains = OPERATIONS[name]
    function = Runner()(at(name, INT))
    errors = (LookupError, TypeError, Unmet, ValueError, ZeroDivisionError)
    for arguments in product(*domains):
        expected = outcome(operation, arguments, errors)
        assert outcome(function, arguments, Unmet if FUNCTIONS[name].requires else errors) == expected, (
            arguments
        )


@pytest.mark.parametrize("name", [name for name in FUNCTIONS if at(name, INT).is_verified])
def test_its_contract_is_proved(name):
    is_arithmetic = name in ("total", "total_of_set", "power", "ascending_numbers")
    for kind in [INT] if is_arithmetic or not FUNCTIONS[name].type_variables else [INT, STR]:
        tried = attempt(Obligation.of(at(name, kind)), NO_HINTS, 0, lambda: None)
        assert tried.receipt, (kind, tried.open_goal)
