"""`eval`, `compare` and `list` in the five scoring theories."""

import pytest

from provenplay.scoring import parse


def test_eval_of_a_guaranteed_game(run):
    assert run("eval", "-t", "guaranteed", "--form", "--json", "<-2,-1|1/2>").records == [
        {
            "input": "<-2,-1|1/2>",
            "theory": "guaranteed",
            "value": "<-1|1/2>",
            "left_score": "-1",
            "right_score": "1/2",
            "lawyers_offer": {
                "left": {"score": "1/2", "accept": True},
                "right": {"score": "-1", "accept": True},
            },
            "left_pass_score": "-1",
            "right_pass_score": "1/2",
            "canonical": "<-1|1/2>",
            "invertible": False,
            "form": "<-2,-1|1/2>",
            "classes": ["stable", "guaranteed", "dicot"],
        }
    ]


def test_eval_elsewhere_keeps_the_form(run):
    (record,) = run("eval", "-t", "stewart", "--form", "--json", "~<0,1|^0>").records
    assert (record["value"], record["classes"]) == ("<^0|-1,0>", [])
    assert record["lawyers_offer"]["left"] == {"score": "-1", "accept": False}
    assert "canonical" not in record


def test_a_game_outside_the_theory_is_refused_at_its_place(run):
    result = run("eval", "-t", "guaranteed", "<0|<1|^0>>", "-hat(1)")
    assert (result.status, result.out) == (2, "<^0|0>\n")
    assert "the follower <1|^0> holds a score above its Right atom (column 4)" in result.err


@pytest.mark.parametrize(
    ("theory", "relation"),
    [("guaranteed", "||"), ("ettinger", "||"), ("milnor", "="), ("stewart", "||"), ("scoring", "||")],
)
def test_compare(run, theory, relation):
    (record,) = run("compare", "-t", theory, "--json", "<0|0>", "0").records
    assert record["relation"] == relation
    if relation == "||":
        x, g = parse(record["witness_not_ge"], theory), parse("<0|0>")
        assert (g + x).left_score < x.left_score or (g + x).right_score < x.right_score


def test_an_undecided_comparison_keeps_its_one_witness(run):
    result = run("compare", "-t", "scoring", "--json", "1", "0")
    (record,) = result.records
    assert (result.status, record["relation"]) == (0, "unknown")
    assert (record["witness_not_ge"], record["witness_not_le"]) == (None, "0")


def test_list(run):
    assert run("list", "-t", "guaranteed", "--day", 1, "--count").out == "20\n"
    assert run("list", "-t", "guaranteed", "--day", 1, "--forms", "--count").out == "68\n"
    assert run("list", "-t", "milnor", "--day", 1, "--scores", "0.5,1").out == "1/2\n1\n<1|1/2>\n"
    assert run("list", "-t", "stewart", "--day", 1).status == 2


@pytest.mark.parametrize("theory", ["guaranteed", "stewart"])
def test_which_games_equal_zero(run, theory):
    listed = run("list", "-t", theory, "--day", 2, "--scores", "0", "--forms", "--equal", "0", "--json")
    zeros = {parse(record["game"]) for record in listed.records}
    if theory == "stewart":
        assert zeros == {parse("0")}
    else:
        in_normal_play = run("list", "--day", 2, "--forms", "--equal", "0").out.splitlines()
        assert zeros == {parse(f"hat({text})") for text in in_normal_play}
