"""Scoring Konane and Diskonnect, against known boards and against a plain reading of their rules."""

from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from provenplay import LEFT, RIGHT, InputError, scoring
from provenplay.scoring import Form, diskonnect, parse, scoring_konane

# Here a position is a set of stones (row, column, owner, name), so that each stone can be followed.


def plain_form(text, reading):
    rows = text.split("/")
    cells = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "#"}

    def moves(stones, player):
        at = {stone[:2]: stone for stone in stones}
        for stone in (stone for stone in stones if stone[2] == player):
            for down, across in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                (r, c), taken = stone[:2], set()
                while (victim := at.get((r + down, c + across))) and victim[2] != player:
                    r, c = r + 2 * down, c + 2 * across
                    if (r, c) in at or (r, c) not in cells:
                        break
                    taken = taken | {victim}
                    yield stones - taken - {stone} | {(r, c, *stone[2:])}, taken

    @cache
    def insecure(stones, owner):
        names = set()
        for player in {"any": (LEFT, RIGHT), "opponent": (not owner,), None: ()}[reading]:
            for after, taken in moves(stones, player):
                names |= {stone[3] for stone in taken if stone[2] == owner} | insecure(after, owner)
        return names

    @cache
    def form(stones, lead):
        left = [form(after, lead + len(taken)) for after, taken in moves(stones, LEFT)]
        right = [form(after, lead - len(taken)) for after, taken in moves(stones, RIGHT)]
        return Form(left, right, lead - len(insecure(stones, LEFT)), lead + len(insecure(stones, RIGHT)))

    return form(
        frozenset((*cell, symbol == "x", cell) for cell, symbol in cells.items() if symbol in "xo"), 0
    )


def grids(rows, columns):
    row = st.lists(st.sampled_from("..xxoo#"), min_size=columns, max_size=columns).map("".join)
    return st.lists(row, min_size=rows, max_size=rows).map("/".join)


@settings(max_examples=100)
@given(grids(1, 11) | grids(2, 6) | grids(3, 4) | grids(4, 4))
@example("x..o/.x.x/.o.o")
@example(".xo.xo..xo.xo.")
def test_forms_follow_the_rules(board):
    assert Form.of(scoring_konane(board)) == plain_form(board, None)
    assert Form.of(diskonnect(board, "opponent")) == plain_form(board, "opponent")
    assert Form.of(diskonnect(board)) == plain_form(board, "any")
    assert scoring.value(diskonnect(board)) == plain_form(board, "any").value


@pytest.mark.parametrize(
    ("board", "konane", "form", "value"),
    [
        ("xo.", "<1|^0>", "<1|^1>", "<1|^1>"),
        (".oxo.", "<1|^0>", "<1|^2>", "<1|^2>"),
        ("xo.o.", "<2,<2|0>|^0>", "<2,<2|0>|^2>", "2 + hat(1)"),
        (".../..o/xo.", "<<2|^1>|^0>", "<<2|^2>|^2>", "2 + hat(2)"),
        (".xoxo.", "<<2|0>|<0|-2>>", "<<2|0>|<0|-2>>", "0"),
    ],
)
def test_known_boards(board, konane, form, value):
    assert parse(f'scoring_konane("{board}")') == parse(konane)
    assert parse(f'diskonnect("{board}")') == parse(f'diskonnect("{board}", "opponent")') == parse(form)
    assert scoring.value(diskonnect(board)) == scoring.Value.parse(value)


def test_the_readings_of_insecure_differ():
    assert [Form.of(diskonnect("x.xoxo", reading)).left_atom for reading in ("opponent", "any")] == [-2, -3]
    assert Form.of(diskonnect("x..o/.x.x/.o.o")).lies_in("guaranteed")
    with pytest.raises(InputError, match="not guaranteed"):
        scoring.value(diskonnect("x..o/.x.x/.o.o", "opponent"))
    with pytest.raises(InputError, match="did you mean 'opponent'"):
        diskonnect("xo.", "oponent")


def test_the_lawyers_offer_in_scoring_konane():
    assert Form.of(scoring_konane("xo..xo")).lawyers_offer(LEFT) == (-1, 1, True)
    assert Form.of(scoring_konane(".xo")).lawyers_offer(LEFT) == (0, -1, False)
    assert Form.of(scoring_konane("xo.")).lawyers_offer(RIGHT) == (0, 1, False)


@given(grids(3, 4), st.sampled_from([scoring_konane, diskonnect]))
def test_best_moves_are_those_that_keep_the_score(board, ruleset):
    position = ruleset(board)
    g = Form.of(position)
    assert position.best_moves(LEFT, Form) == [
        move for move in position.moves(LEFT) if Form.of(move).right_score == g.left_score
    ]
    assert position.best_moves(RIGHT, Form) == [
        move for move in position.moves(RIGHT) if Form.of(move).left_score == g.right_score
    ]
