"""The results of the catalogue on which the library's answers rest."""

from ..playing import Sum

USES = {
    "normal-canonical-form": "removing dominated and reversible options leaves one form for each value",
    "normal-group-laws": "each summand may be replaced by its value",
    "normal-order-is-outcomes": "G >= H exactly when Left does as well in G + X as in H + X, for every X",
    "johnson-2.11": "games of different parities are never comparable",
    "johnson-3.9": "among invertible games of one parity, G >= H exactly when R(G - H) >= 0",
    "johnson-3.11": "every game has an invertible upside and downside",
    "johnson-3.13": "games are added and compared one side at a time",
    "johnson-6.7": "an invertible game has one canonical form",
    "lns-4": "a guaranteed game is at least a number exactly when it is left-protected at that number",
    "scoring-right-protection": "it is at most a number exactly when it is right-protected at that number",
    "scoring-reductions": "each reduction keeps the value",
    "scoring-canonical-unique": "equal guaranteed games reduce to one form",
    "scoring-comparison-guaranteed": "G >= H exactly when no pass-allowed score is lower "
    "and each move has an answer",
    "scoring-comparison-ettinger": "G >= H exactly when neither score is lower and each move has an answer",
    "scoring-comparison-milnor": "G >= H exactly when the Right-score of G - H is at least 0",
    "misere-comparison-all": "G >= H exactly when each move has an answer, G is a Left end if H is, "
    "and H is a Right end if G is",
    "misere-comparison-dicot": "G >= H exactly when the outcome is no worse and each move has an answer",
    "misere-comparison-dead-ending": "G >= H exactly when each move has an answer, Left wins G first beside "
    "any Left dead end if H is a Left end, and the same holds for Right with G and H exchanged",
}
"""What each result is used for, by its id."""

_ORDER = {
    "normal": ["normal-order-is-outcomes"],
    "tempered": ["johnson-3.13", "johnson-3.9"],
    "guaranteed": ["scoring-comparison-guaranteed"],
    "ettinger": ["scoring-comparison-ettinger"],
    "milnor": ["scoring-comparison-milnor"],
    "misere": ["misere-comparison-all"],
    "misere-dicot": ["misere-comparison-dicot"],
    "misere-dead-ending": ["misere-comparison-dead-ending"],
}
_VALUE = {
    "normal": ["normal-canonical-form"],
    "tempered": ["johnson-3.11", "johnson-6.7"],
    "guaranteed": ["scoring-reductions", "scoring-canonical-unique"],
}
_SUMS = {"normal": ["normal-group-laws"], "tempered": ["johnson-3.13"]}


def for_value(game: Sum) -> list[dict[str, str]]:
    """Where a game has no value but its form, only the order is used, to judge its options."""
    name = game.theory.name
    return _cited(_VALUE.get(name, _ORDER.get(name, [])) + _SUMS.get(name, []) * (len(game.parts) > 1))


def for_order(g: Sum, h: Sum) -> list[dict[str, str]]:
    name = g.theory.name
    if name == "tempered" and g.game.parity != h.game.parity:
        return _cited(["johnson-2.11"])
    with_number = name == "guaranteed" and any(x.game == x.game.left_score for x in (g, h))
    return _cited(["lns-4", "scoring-right-protection"] * with_number + _ORDER.get(name, []))


def _cited(ids: list[str]) -> list[dict[str, str]]:
    return [{"id": name, "use": USES[name]} for name in ids]
