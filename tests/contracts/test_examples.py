"""Worked examples that the spec and the library must both answer. The answers are model-labelled."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

import provenplay_spec as games
from provenplay import misere, normal, scoring, tempered
from provenplay_spec import misere as renault
from provenplay_spec import normal as conway
from provenplay_spec import scoring as lns
from provenplay_spec import tempered as johnson
from provenplay_spec.misere import comparison, integer_quotient
from provenplay_spec.running import Cache


class Question(NamedTuple):
    form: type
    spec: Callable
    library: Callable


def at_least(compare, *universe):
    return lambda g, h: compare(g, h, *universe).relation in ("=", ">")


QUESTIONS = {
    "normal <=": Question(normal.Form, conway.le, lambda g, h: g.value <= h.value),
    "normal: Left wins first": Question(normal.Form, conway.left_wins_first, lambda g: g.outcome in "LN"),
    "birthday": Question(normal.Form, games.birthday, lambda g: g.birthday),
    "left outcome": Question(tempered.Form, johnson.left_outcome, lambda g: g.left_outcome),
    "in I": Question(tempered.Form, johnson.in_I, lambda g: g.in_I),
    "in J": Question(tempered.Form, johnson.in_J, lambda g: g.in_J),
    "in K": Question(tempered.Form, johnson.in_K_test, lambda g: g.in_K),
    "tempered >=": Question(tempered.Form, johnson.ge_test, at_least(tempered.compare)),
    "left pass score": Question(scoring.Form, lns.left_pass_score, lambda g: g.left_pass_score),
    "guaranteed": Question(scoring.Form, lns.guaranteed, lambda g: g.lies_in("guaranteed")),
    "guaranteed >=": Question(scoring.Form, lns.ge_test, at_least(scoring.compare)),
    "Milnor >=": Question(scoring.Form, lns.milnor_ge_test, at_least(scoring.compare, "milnor")),
    "misere: Left wins first": Question(misere.Form, renault.left_wins_first, lambda g: g.outcome in "LN"),
    "misere >=": Question(misere.Form, comparison.ge_test, at_least(misere.compare)),
    "dicot >=": Question(misere.Form, comparison.dicot_ge_test, at_least(misere.compare, "dicot")),
    "weight": Question(misere.Form, integer_quotient.weight, lambda g: g.weight),
}

EXAMPLES = [
    ("normal <=", ["0", "^"], True),
    ("normal <=", ["*", "^"], False),
    ("normal <=", ["*", "^ + ^"], True),
    ("normal <=", ["1/2 + 1/2", "1"], True),
    ("normal: Left wins first", ["* + *"], False),
    ("normal: Left wins first", ["{1|-1}"], True),
    ("birthday", ["3/4"], 3),
    ("left outcome", ["{2,3|0}"], 3),
    ("left outcome", ["{1|0} + {1|0}"], 1),
    ("in I", ["{*|1*}"], False),
    ("in I", ["{0|3}"], True),
    ("in J", ["{0|2}"], True),
    ("in J", ["{0|3}"], False),
    ("in K", ["{*|1*}"], True),
    ("tempered >=", ["{*|1*}", "0"], True),
    ("tempered >=", ["{*|1*}", "1"], False),
    ("tempered >=", ["5*", "0"], False),
    ("left pass score", ["<<-1|2>|0>"], -1),
    ("left pass score", ["<<3|2>|0>"], 2),
    ("guaranteed", ["<^0|<1|2>>"], True),
    ("guaranteed", ["<^1|<0|2>>"], False),
    ("guaranteed >=", ["hat(2)", "hat(1)"], True),
    ("guaranteed >=", ["<<1|0>|<0|-1>>", "0"], True),
    ("guaranteed >=", ["<0|0>", "0"], False),
    ("Milnor >=", ["<0|0>", "0"], True),
    ("misere: Left wins first", ["0"], True),
    ("misere: Left wins first", ["*"], False),
    ("misere: Left wins first", ["*2 + *2"], False),
    ("misere >=", ["* + *", "0"], False),
    ("dicot >=", ["* + *", "0"], True),
    ("weight", ["3 - 1"], 2),
]


@pytest.mark.parametrize("side", ["spec", "library"])
@pytest.mark.parametrize(("name", "texts", "answer"), EXAMPLES)
def test_example(side, name, texts, answer):
    question = QUESTIONS[name]
    forms = [question.form.parse(text) for text in texts]
    if side == "spec":
        assert Cache()(question.spec)(*[g.to_spec() for g in forms]) == answer
    else:
        assert question.library(*forms) == answer
