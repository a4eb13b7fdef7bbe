"""Text as people type and paste it."""

import random
from contextlib import suppress

import pytest

from provenplay import InputError, LimitReached, misere, normal, scoring, tempered, time_limit
from provenplay.normal import Form, Value, parse


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("↑∗", "^*"),
        ("⇓∗₂", "vv*2"),
        ("1 ↑ ∗", "1^*"),
        ("{+2 | +1}", "{2|1}"),
        ("｛１２｜＊｝", "{12|*}"),
        ("−½", "-1/2"),
        ("−1¾", "-7/4"),
        ("2 ½∗", "5/2*"),
        (r"\frac{-3}{4}", "-3/4"),
        ("±1", "+-1"),
        ("{·|·}", "0"),
        ("{0|∅}", "1"),
        ("{\u00a00\u2009∣\u00a01\u200b}", "1/2"),
        ("{2‖1|0}", "{2||1|0}"),
        ("↑²", "^<2>"),
        (r"$\{0 \mid *\}$", "^"),
        (r"\left\{ 1 \ast \,\middle|\, \cdot \right\}", "{1*|}"),
        (r"\(\pm \frac{1}{2}\)", "+-1/2"),
        (r"2\tfrac12 + \uparrow^{2} + \ast_{12}", "5/2 + ^<2> + *12"),
        (r"\{2 \mid\mid 1 \mid 0\}", "{2||1|0}"),
        (r"\mathrm{Tiny}(2)", "Tiny(2)"),
        ("Domineering(“..|..”)", 'domineering("..|..")'),
        ("konane('xo.')", 'konane("xo.")'),
        (r"\{2~\mid~1,~*\}", "{2|1,*}"),
        (r"$\displaystyle\biggl\{ {-1} \Bigm| 1{\ast}, \mathord{\uparrow} \biggr\}.$", "{-1|1*,^}"),
        (r"1 + \overline{\{0 \mid *\}} + \bar 2", "1 + ~{0|*} + ~2"),
        (r"+_2 + -_{\frac{1}{2}} + 1⧾₃", "Tiny(2) + Miny(1/2) + 1Tiny(3)"),
        ("~↑", "v"),
        ("0.375", "3/8"),
        (".5", "1/2"),
        ("6/8", "3/4"),
        ("V*", "v*"),
        ("A = {1|0}; b = a + A; B", "{1|0} + {1|0}"),
        ("a = 1; a = {a|a}; a", "1*"),
        ("value = 2; n = 1 + value; copies(n, *)", "* + * + *"),
    ],
)
def test_pasted_text_is_the_clean_text(pasted, clean):
    assert Form.parse(pasted) == Form.parse(clean)


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("⟨∅^1 | 2⟩", "<^1|2>"),
        ("⟨∅⁻¹|∅²⟩", "<^-1|^2>"),
        (r"\langle \emptyset^{1} \mid 2 \rangle", "<^1|2>"),
        (r"\langle \varnothing^{-\frac{1}{2}} \mid 2 \rangle", "<^-1/2|2>"),
        ("⟨∅−1|∅2⟩", "<^-1|^2>"),
        (r"\langle \emptyset^{ 1 } |~2 \rangle", "<^1|2>"),
        (r"\sim\widehat{\{* \mid *\}}", "hat({*|*})"),
        ("0.1 + 0.2", "3/10"),
        (r"\widehat{-2} + \hat 1", "hat(-2) + hat(1)"),
        ("1+-1", "0"),
        ("~<1|2>", "<-2|-1>"),
    ],
)
def test_pasted_scoring_games(pasted, clean):
    assert scoring.parse(pasted) == scoring.parse(clean)


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("{3|2|1}", 5, "ambiguous"),
        ("2 ∗ 3", 3, "a multiple or a star"),
        ("0|1", 2, "options go in brackets"),
        ("2g + 1", 4, "copies"),
        ("konane(xo.)", 10, "quotation marks"),
        ("{1,2}", 1, "need a bar"),
        ("* + 1/3", 5, "power of 2"),
        ("{0|1/0}", 4, "division by zero"),
        ("{0|1} 2", 7, "unexpected '2' after the game"),
        ("{0|1", 5, "'}' is expected"),
        ("1 +", 4, "a game is expected"),
        ("", 1, "a game is expected"),
        ("1 + add(1, neg(1))", 5, "unknown function 'add': write G"),
        ("1 + coool(*, 1)", 5, "unknown function 'coool'; did you mean 'cool'"),
        ("mean", 1, r"write mean\(\.\.\.\)"),
        ("alpha = 1; alfa", 12, "did you mean 'alpha'"),
        ("a = a; 1", 5, "unknown name 'a'"),
        ("v2 = 1; 0", 4, "must not read as a game"),
        ("Cool = 1; 0", 1, "is a function"),
        ("cool(*)", 1, r"cool\(g, t\) cannot take 1 argument"),
        ("upside(0)", 1, "gives a game of well-tempered play"),
        ("<0|1>", 1, r"written \{\.\.\.\|\.\.\.\}"),
        ("1 & 2", 3, "no meaning in normal play"),
        ("1 & 2 & 3", 7, "does not chain"),
        ("^^3", 1, "single arrow"),
        ("2mean(1)", 1, r"write \+"),
        ("copies(*, 1)", 8, "expected a number"),
        ('konane("xo', 8, "never closed"),
        ("⇑ + −½ + @", 10, "unexpected '@'"),
        (r"\{0 \mid \alpha\}", 10, r"unexpected '\\alpha'"),
        ("½4", 2, "unexpected '4'"),
        (r"\frac{1}{2}4", 12, "unexpected '4'"),
        ("2·↑", 2, "copies"),
        (r"\{1 \mid ~2\}", 10, "~ is a space in LaTeX"),
        (r"2\overline{1}", 2, "after the game"),
        ("{∅^1|2}", 2, "unexpected '∅'"),
        (r"1\quad 2", 8, "unexpected '2'"),
        ("{*} + ↑", 1, "need a bar"),
        ("__import__('os')", 1, "unknown function"),
    ],
)
def test_an_error_names_the_place_and_the_cause(text, column, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse(text)
    assert caught.value.place + 1 == column
    assert str(caught.value).endswith("\n" + " " * (column + 1) + "^")


def test_an_error_in_a_long_text_shows_only_its_surroundings_and_no_control_characters():
    with pytest.raises(InputError) as caught:
        parse("0+" * 500 + "\x1b[31m" + "+0" * 500)
    message, excerpt, caret = str(caught.value).split("\n")
    assert message == "unexpected '\ufffd' (column 1001)"
    assert len(excerpt) < 100
    assert excerpt[len(caret) - 1] == "\ufffd"


def test_names_may_be_given():
    assert Value.parse("G + g", {"g": Form.parse("{2|0}")}) == 2


PIECES = [
    *'{}{}<>()|||,,;=+-~&^v*.0123/ ↑∗−½±∅·\\"$\0',
    *["+-", "^<2>", "^[2]", "^1", "a=", "a", "copies(2,", "Tiny(", "cool(", "psi(", "hat(", "heat("],
    *["{0|1}", "<0|1>", '"xo."', "konane(", r"\frac{1}{2}", r"\mid"],
]
SEEDS = ["{0,*|{1|-1}}", "{2||1|0}+-1", "<1,2|<^0|-1>>", "a={1|0};a+a", "{{0|0}|{1|1}}&0", "1^*2", "Tiny(1)"]


@pytest.mark.parametrize("cls", [normal.Value, normal.Form, tempered.Value, scoring.Form, misere.Form])
def test_fuzzed_text_is_refused_or_reads_back(cls):
    chance, accepted = random.Random(0), 0
    for _ in range(1200):
        pieces = list(chance.choice([*SEEDS, ""]))
        for _ in range(chance.randint(1, 3)):
            start = chance.randint(0, len(pieces))
            pieces[start : start + chance.randint(0, 2)] = chance.choices(PIECES, k=chance.randint(0, 2))
        printed = None
        with suppress(InputError, LimitReached), time_limit(0.2):
            game = cls.parse("".join(pieces))
            printed = str(game)
        if printed is not None:
            accepted += 1
            assert cls.parse(printed) == game, "".join(pieces)
    assert accepted > 20
