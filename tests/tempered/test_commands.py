"""`eval`, `compare` and `list` with `-t tempered`."""

import pytest

from provenplay.tempered import Form


def test_eval_gives_every_key(run):
    assert run("eval", "-t", "tempered", "--form", "--json", "{*|1*}").records == [
        {
            "input": "{*|1*}",
            "theory": "tempered",
            "value": "1 & 0",
            "parity": 0,
            "left_outcome": "0",
            "right_outcome": "1",
            "upside": "1",
            "downside": "0",
            "invertible": False,
            "u_plus": "1",
            "u_minus": "0",
            "form": "{{0|0}|{1|1}}",
            "classes": ["K"],
            "even_gap": "1",
            "odd_gap": "0",
        }
    ]


def test_u_values_need_boolean_sides_and_an_integer_has_no_odd_gap(run):
    integer, switch, cold = run("eval", "-t", "tempered", "--form", "--json", "-3", "{1|0}", "{0|3}").records
    assert (integer["odd_gap"], integer["classes"], "u_plus" in integer) == ("-inf", ["I", "J", "K"], False)
    assert (switch["u_plus"], switch["u_minus"], cold["classes"]) == ("1/2*", "1/2*", ["I"])


@pytest.mark.parametrize(
    ("g", "h", "relation"),
    [("{{0|0}|{1|1}}", "0", ">"), ("*", "0", "||"), ("* + *", "0", "="), ("{0|1}", "{1|0}", "||")],
)
def test_compare(run, g, h, relation):
    (record,) = run("compare", "-t", "tempered", "--json", g, h).records
    assert record["relation"] == relation
    for key, worse, better in (("witness_not_ge", g, h), ("witness_not_le", h, g)):
        if record[key] is not None:
            low, high = (Form.parse(f"({game}) + {record[key]}") for game in (worse, better))
            assert low.left_outcome < high.left_outcome or low.right_outcome < high.right_outcome


def test_bridges_read_their_argument_in_its_own_theory(run):
    assert run("eval", "psi({{-1|2}|2*})", "psi_plus({-2|2})", "psi_minus({-2|2})").out.split() == [
        "1",
        "1",
        "-1",
    ]
    assert run("eval", "-t", "tempered", "phi0({1|3*})", "phi1(0)").out.split() == ["2", "{-1|1}"]
    (record,) = run("eval", "-t", "tempered", "--form", "--json", "phi1({0,-1|1})").records
    assert (record["form"], record["value"]) == ("{-1,0|1}", "{0|1}")


def test_a_game_outside_the_theory_loses_no_other(run):
    result = run("eval", "-t", "tempered", "{1|{0|*}}", "1*")
    assert (result.status, result.out) == (2, "1*\n") and "not well-tempered" in result.err
    assert "column 4" in result.err


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        ("--day 9", 70),
        ("--day 9 --scores 3,8", 70),
        ("--day 9 --scores 0", 2),
        ("--day 1 --forms", 11),
        ("--day 1 --forms --equal {1|0}", 4),
    ],
)
def test_list(run, arguments, count):
    assert run("list", "-t", "tempered", "--count", "--json", *arguments.split()).records == [
        {"count": count}
    ]
