"""Reading, printing and refusing well-tempered games, and games of great depth."""

import pickle
from fractions import Fraction

import pytest
from hypothesis import given

import provenplay_spec as spec
from provenplay import InputError, TheoryError, normal, release, tempered
from provenplay.strategies.tempered import forms
from provenplay.tempered import Form, Value, parse


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{0|0}", "*"),
        ("{-1|-1}", "-1*"),
        ("* + *", "0"),
        ("{*|1*}", "1 & 0"),
        ("{7|0||1|-9}", "1 & 0"),
        ("-(1 & 0)", "0 & -1"),
        ("1 + 1 & 0 - 1", "2 & -1"),
        ("{{-1|2}|2*}", "2"),
        ("{2,3|{1|1||2|2}}", "{3|2} & {3|1}"),
        ("heat({*|1*}, 5)", "1 & 0"),
        ("heat(*, -1)", "{-1|1}"),
        ("even({1|0})", "{1*|*}"),
        ("upside({*|1*}) - downside({*|1*})", "1"),
        ("either({1|0}, {1|0})", "1"),
        ("both({1|0}, {1|0})", "0"),
        ("clamped_sum(1, {1|-3})", "{1|-1}"),
        ("* + {0|1||0|0}", "{0|1||0|1|||0}"),
        ("copies(1000, {{0|1||0|1}|0})", "250"),
        ("9223372036854775807* + 1*", "9223372036854775808"),
    ],
)
def test_values_print_as_in_the_paper(text, printed):
    assert str(parse(text)) == printed


@given(forms(4))
def test_what_is_printed_or_pickled_reads_back(g):
    for game in (g, g.value):
        assert game.parse(str(game)) == game.parse(game.plain()) == pickle.loads(pickle.dumps(game)) == game


def test_values_outlive_their_arena():
    g = parse("{0|1||0|1} & {0|1||0|0}")
    before = hash(g), g.plain()
    release()
    assert parse("{0|1||0|0}") < g and (hash(g), g.plain()) == before


def test_a_value_mixes_with_integers_and_a_form_is_its_tree():
    assert parse("1* + *") == 1 and hash(parse("1* + *")) == hash(1) and parse("1 & 0") != Fraction(1, 2)
    assert 1 & parse("0") == parse("1") & 0 == parse("{*|1*}")
    assert Form.parse("1* + *") == Form([Form([1], [1])], [Form.parse("1*")]) != Form.of(1)
    assert Form.parse("heat({*|1*}, 1)") == Form.parse("{2|0||1|-1}")


@pytest.mark.parametrize("cls", [Form, Value])
@pytest.mark.parametrize(
    ("text", "offender", "cause"),
    [
        ("{1|{0,*|1}}", "{0,*", "both even-tempered and odd-tempered options"),
        ("1 + {*|{1|*}}", "{1|*", "both even-tempered and odd-tempered options"),
        ("{0|{3|}}", "{3|", "Left can move, and Right cannot"),
        ("{{|3}|0}", "{|3", "Right can move, and Left cannot"),
        ("{0|1/2}", "1/2", "1/2 is no integer"),
        ("{*|0.5*}", "0.5*", "1/2 is no integer"),
        ("{*|*2}", "*2", "no meaning in well-tempered play"),
        ("2 + ^", "^", "no meaning in well-tempered play"),
        ("heat(*, 1/2)", "1/2", "expected an integer"),
        ("0 & 1", "&", "0 is not at least 1"),
        ("* & 0", "&", r"\* is not at least 0"),
        ("2 & {*|1*}", "&", "needs invertible games, and H is 1 & 0"),
    ],
)
def test_an_error_points_at_the_offending_subgame(cls, text, offender, cause):
    with pytest.raises(InputError, match=cause) as error:
        cls.parse(text)
    assert text[error.value.place :].startswith(offender)


def test_without_text_an_error_names_the_offending_subgame():
    mixed = spec.Game({spec.number(5)}, {spec.STAR})
    with pytest.raises(InputError, match=r"^\{5\|\*\} is not well-tempered"):
        Value.from_spec(spec.Game({spec.STAR}, {spec.Game({mixed}, {mixed})}))
    with pytest.raises(InputError, match="depends on who is to move"):
        Form(left_atom=1, right_atom=2)


def test_an_extension_refuses_a_function_that_breaks_order_on_the_scores_at_hand():
    def product(a, b):
        return a * b

    assert tempered.extend(product, parse("{2|0}"), 3) == parse("{6|0}")
    with pytest.raises(InputError, match=r"not order-preserving: f\(0, -1\) = 0, but f\(2, -1\) = -2"):
        tempered.extend(product, parse("{2|0}"), parse("{3|-1}"))
    with pytest.raises(InputError, match=r"f\(1\) = 0.5"):
        tempered.extend(lambda a: a / 2, 1)
    assert tempered.extend(lambda: 4) == 4


def test_operations_refuse_to_mix_kinds_and_theories():
    with pytest.raises(TheoryError, match="a form and a value"):
        tempered.either(parse("*"), Form.parse("*"))
    with pytest.raises(TheoryError, match="phi0"):
        tempered.heat(normal.parse("*"), 1)
    with pytest.raises(TypeError, match="heated by an int"):
        tempered.heat(parse("*"), Fraction(1, 2))


def test_a_game_three_thousand_deep():
    text = "".join(f"{{{n + 2}{'*' * (n % 2 == 0)}|" for n in range(3000, 0, -1)) + "{*|1*}" + "}" * 3000
    g, form = parse(text), Form.parse(text)
    assert g.upside.birthday == g.downside.birthday == 3000
    assert tempered.compare(form, g).relation == "="
    assert tempered.compare(form, g + 1).relation == "<"
    assert parse(str(g)) == pickle.loads(pickle.dumps(g)) == g
    assert g.form == form and form.in_K and tempered.heat(form, 1).left_outcome == g.left_outcome
