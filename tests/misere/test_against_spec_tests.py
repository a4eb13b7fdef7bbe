"""The library's classes, adjoints, comparisons and weights agree with the spec's proved finite tests."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from provenplay import misere
from provenplay.strategies import misere as draw
from provenplay_spec import misere as spec
from provenplay_spec.running import Cache

TESTS = {"all": spec.ge_test, "dicot": spec.dicot_ge_test, "dead-ending": spec.dead_ending_ge_test}
cached = Cache()
games = draw.forms() | draw.dicots() | draw.dead_ending() | draw.weighted()


@given(games)
def test_classes_and_adjoint(g):
    assert ("dicot" in g.classes) == cached(spec.dicot)(g.to_spec())
    assert ("dead-ending" in g.classes) == cached(spec.dead_ending)(g.to_spec())
    assert misere.adjoint(g).to_spec() == cached(spec.adjoint)(g.to_spec())


@pytest.mark.parametrize("universe", TESTS)
@given(games, games)
def test_comparisons(universe, g, h):
    # Two random games are seldom comparable, so G also meets 0 and a game with one more Left option.
    for other in (h, misere.Form(), misere.Form([*g.left, h], g.right)):
        relation = misere.compare(g, other, universe).relation
        assert (relation in ("=", ">")) == cached(TESTS[universe])(g.to_spec(), other.to_spec())
        assert (relation in ("=", "<")) == cached(TESTS[universe])(other.to_spec(), g.to_spec())


@given(st.lists(games, min_size=1, max_size=2))
def test_weights(generators):
    trees = [g.to_spec() for g in generators]
    for g, tree in zip(generators, trees, strict=True):
        assert g.weight == (cached(spec.weight)(tree) if cached(spec.has_weight)(tree) else None)
    assert misere.weight_test(*generators).is_qz == cached(spec.integer_quotient_test)(set(trees))
