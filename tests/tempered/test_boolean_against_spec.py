"""The library's Boolean games agree with the spec's."""

from itertools import product

from hypothesis import given

from provenplay import normal
from provenplay.strategies.tempered import forms
from provenplay.tempered import Form, boolean
from provenplay_spec import tempered as spec
from provenplay_spec.running import Cache

run = Cache()
value = normal.Value.from_spec


def check(tree):
    """The library finds the spec's u-values, and from them the game and its outcomes."""
    g = Form.from_spec(tree)
    upper, lower = value(run(spec.u_plus)(tree)), value(run(spec.u_minus)(tree))
    assert boolean.is_boolean(g)
    assert (boolean.u_plus(g), boolean.u_minus(g)) == (upper, lower)
    assert boolean.game(upper, lower, g.parity) == g.value
    outcomes = run(spec.left_outcome)(tree), run(spec.right_outcome)(tree)
    assert boolean.outcomes(upper, lower, g.parity) == outcomes


def test_the_seventy_games():
    trees = run(spec.boolean_games)()
    assert {Form.from_spec(tree).value for tree in trees} == set(boolean.values())
    for tree in trees:
        check(tree)


@given(forms(4, scores=(0, 1)))
def test_any_boolean_game(g):
    check(g.to_spec())


def test_cup_and_cap():
    assert set(map(value, spec.u_values())) == set(boolean.u_values())
    for x, y in product(spec.u_values(), repeat=2):
        assert boolean.cup(value(x), value(y)) == value(run(spec.cup)(x, y))
        assert boolean.cap(value(x), value(y)) == value(run(spec.cap)(x, y))
