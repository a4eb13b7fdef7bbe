"""The strategies draw games of their class, reach beyond the next one, and shrink to the simplest."""

import pytest
from hypothesis import find, given
from hypothesis import strategies as st

from provenplay.strategies import tempered as strategies
from provenplay_spec import tempered as spec
from provenplay_spec.running import Cache


@pytest.mark.parametrize(
    ("strategy", "member"),
    [
        (strategies.forms_in_I, spec.in_I),
        (strategies.forms_in_J, spec.in_J),
        (strategies.forms_in_K, spec.in_K_test),
        (strategies.booleans, lambda g: {end.left_atom for end in spec.endings(g, g)} <= {0, 1}),
    ],
)
@given(data=st.data(), parity=st.sampled_from([0, 1]))
def test_games_lie_in_their_class(strategy, member, data, parity):
    g = data.draw(strategy(depth=3, parity=parity))
    assert Cache()(member)(g.to_spec()) and g.parity == parity and g.birthday <= 3


@pytest.mark.parametrize(
    ("strategy", "wanted", "birthday"),
    [
        (strategies.forms(), lambda g: not g.in_K, 1),
        (strategies.forms_in_I(), lambda g: not g.in_J, 1),
        (strategies.forms_in_J(), lambda g: g.odd_gap == 2, 1),
        (strategies.forms_in_K(), lambda g: not g.in_I, 2),
    ],
)
def test_the_edge_of_a_class_is_reached_and_shrunk(strategy, wanted, birthday):
    g = find(strategy, wanted)
    assert g.birthday <= birthday + 1 and len(g.left) == len(g.right) == 1
