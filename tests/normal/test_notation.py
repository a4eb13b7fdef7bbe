"""CGSuite's notation is read and printed, and the census gives the published counts."""

from itertools import islice

import pytest
from hypothesis import given

from provenplay import normal, release
from provenplay.normal import Form, Value, parse
from provenplay.strategies.normal import forms, literals, values


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{0|^*5}", "^^*4"),
        ("^^^", "^3"),
        ("73/16 + v9 + *8", "73/16v9*8"),
        ("-1^", "-1^"),
        ("- 1^", "-1v"),
        ("2*3", "2*3"),
        ("{3|{2*|1*}}", "{3||2*|1*}"),
        ("1+-1", "{2|0}"),
        ("3 - 2 +- 6 - 7 +- 8 + 4", "{12|0||-4|-16}"),
        ("{1/2|-1/2}", "+-1/2"),
        ("{1*|-1*}", "+-(1*)"),
        ("{1,1*|-1,-1*}", "+-{1,1*}"),
        ("+-1+-2+-3+-4", "+-{10|8||6|4|||4|2||0|-2}"),
        ("{0||0|-1}", "Tiny(1)"),
        ("{1|0||0}", "Miny(1)"),
        ("2 + tiny(2)", "2Tiny(2)"),
        ("-1/2 + MINY(1/4)", "-1/2Miny(1/4)"),
        ("{0|||0||-1|-3}", "Tiny({3|1})"),
        ("{0|v*}", "^<2>"),
        ("{0,*|v}", "^<2>*"),
        ("{^|*}", "^[2]"),
        ("{0,^*|0}", "^[2]*"),
        ("1 - ^ - ^<2> - ^<3>", "1v[3]"),
        ("v[5]* - v[4]", "v<5>*"),
        ("^<1>", "^"),
        ("{{{{{5|4}|3}|2}|1}|0}", "{{5|4||3|||2||||1}|0}"),
    ],
)
def test_printed_as_cgsuite_does(text, printed):
    assert str(parse(text)) == printed
    assert parse(printed) == parse(text)


def test_the_games_born_by_day_three_read_back():
    games = list(normal.values(3))
    assert [sum(g.birthday <= day for g in games) for day in range(4)] == [1, 4, 22, 1474]
    assert [g.birthday for g in games] == sorted(g.birthday for g in games)
    assert [parse(str(g)) for g in games] == games
    assert [Form.parse(g.plain()) for g in games] == [g.form for g in games]
    assert sum(g <= h for g in games for h in games) == 654_647  # As cgt-tools counts them.


def test_the_forms_of_a_day_have_its_values():
    day_two = list(normal.forms(2))
    assert len(set(day_two)) == 256
    assert {form.value for form in day_two} == set(normal.values(2))


def test_the_census_is_lazy():
    assert [form.birthday for form in islice(normal.forms(9), 254, 258)] == [2, 2, 3, 3]


@given(values(depth=3))
def test_a_value_reads_back_as_its_canonical_form(g):
    assert Form.parse(str(g)) == Form.parse(g.plain()) == g.form
    assert repr(g) == f"normal.Value.parse({str(g)!r})"


@given(forms() | literals())
def test_a_form_reads_back(g):
    assert Form.parse(str(g)) == g
    assert Form(g.left, g.right) == g


@given(values())
def test_printing_does_not_depend_on_what_was_made_first(g):
    before = str(g), g.plain()
    left, right = g.left, g.right
    release()
    right = [parse(str(option)) for option in reversed(right)]
    backwards = Value([parse(str(option)) for option in reversed(left)], right)
    assert (str(backwards), backwards.plain()) == before


def test_a_literal_is_a_canonical_tree_and_only_a_written_sum_is_a_sum():
    assert Form.parse("1*").plain() == "{1|1}"
    assert Form.parse("1 + *").plain() == "{1,*|1}"
    assert Form.parse("2 + 3") == Form.parse("{{{{{{|}|}|}|}|}|}")
