"""The maps to and from normal play agree with the spec, and carry what Johnson's section 5 says."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from provenplay import normal, tempered
from provenplay.strategies import normal as partizan
from provenplay.strategies.tempered import forms, forms_in_J, forms_in_K
from provenplay.tempered import Form, psi, psi_minus, psi_plus
from provenplay_spec.running import Cache
from provenplay_spec.tempered import reduction as spec

partizan_forms = partizan.forms() | partizan.values(depth=1).map(normal.Form.of)


@settings(max_examples=100)
@given(forms())
def test_psi(g):
    for name in ("psi", "psi_plus", "psi_minus"):
        expected = Cache()(getattr(spec, name))(g.to_spec())
        assert getattr(tempered, name)(g) == normal.Value.from_spec(expected)


@given(partizan_forms, st.sampled_from(["phi0", "phi1"]))
def test_phi(g, name):
    phi = getattr(tempered, name)
    assert phi(g).to_spec() == Cache()(getattr(spec, name))(g.to_spec())
    assert phi(g.value) == phi(g).value
    assert phi(g).in_J and psi(phi(g)) == g.value


@given(forms_in_K())
def test_on_K_the_sided_maps_are_psi_of_the_sides(g):
    assert (psi_plus(g), psi_minus(g)) == (psi(g.value.upside), psi(g.value.downside))
    assert (psi_plus(g), psi_minus(g)) == (psi_plus(g.value), psi_minus(g.value))


@given(forms_in_J())
def test_on_J_heating_is_overheating(g):
    image = normal.overheat(psi(g), 1, normal.parse("1*"))
    assert psi(tempered.heat(g, 1)) == image + normal.parse("*").copies(g.parity)


@settings(max_examples=25)
@given(partizan.forms(2), st.sampled_from([normal.parse("1*"), normal.Value.of(Fraction(1, 2))]))
def test_the_overheating_of_the_paper_is_that_of_normal_play(g, k):
    expected = normal.Value.from_spec(Cache()(spec.overheat_by)(g.to_spec(), k.to_spec()))
    assert normal.overheat(g.value, 1, k) == normal.norton(g.value, normal.Form([k], [])) == expected


def test_outside_J_and_K_the_maps_depend_on_the_form():
    g = Form.parse("{{-1|2}|2*}")
    assert (g.value, psi(g), psi(g.value)) == (2, 1, 2)
    h = Form.parse("{*||0|3}")
    assert (h.value, psi_plus(h), psi_plus(h.value)) == (0, 1, 0)


def test_the_images_of_large_ups_and_nimbers_add_as_those_do():
    assert tempered.parse("phi0(^1000) + phi1(v999)") == tempered.parse("phi1(^)")
    assert tempered.parse("phi1(*100) + phi1(*99)") == tempered.parse("phi0(*7)")
