"""The strategies stay in their universes, reach what sets each apart, and shrink to small games."""

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

from provenplay.strategies.scoring import forms

NARROWER = {
    "scoring": "stewart",
    "stewart": "stable",
    "stable": "guaranteed",
    "guaranteed": "ettinger",
    "ettinger": "milnor",
}


@pytest.mark.parametrize("universe", [*NARROWER, "milnor"])
@settings(max_examples=25)
@given(data=st.data())
def test_each_game_lies_in_its_universe(universe, data):
    g = data.draw(forms(universe))
    assert g.lies_in(universe) and g.birthday <= 3


@pytest.mark.parametrize(("universe", "narrower"), NARROWER.items())
def test_a_game_outside_the_narrower_class_is_found_and_shrunk(universe, narrower):
    g = find(forms(universe, 2), lambda g: not g.lies_in(narrower), settings=settings(max_examples=300))
    assert len(str(g)) <= len("<<^0|^1>|^0>")
