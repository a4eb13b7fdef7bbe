"""Theorems about scoring universes."""

from .comparison import ge_test_is_exact, le_number_iff_protected, zero_by_pass_scores, zero_iff_protected
from .corrections import stable_universe_need_not_be_natural, stable_universe_preserves_order
from .dicots import dicot_zero_by_scores, ettinger_ge_test_is_exact, ge_number_iff_safe, le_number_iff_safe
from .existence import reduced_form_exists
from .extra_moves import (
    accept_offer_when_guaranteed,
    greediness,
    guaranteed_greediness,
    stable_iff_offer_is_always_safe,
)
from .inverses import (
    dicot_inverse_is_conjugate,
    dicot_invertible,
    guaranteed_inverse_is_conjugate,
    guaranteed_invertible,
    some_dicot_has_no_inverse,
)
from .milnor import milnor_ge_test_is_exact, milnor_is_a_universe, milnor_neg_is_inverse, scores_of_milnor_sum
from .natural import (
    guaranteed_is_natural,
    guaranteed_order_is_normal,
    hat_changes_nothing,
    natural_universe_is_stable,
)
from .order import (
    add_keeps_ge,
    ge_orders_scores,
    ge_reflexive,
    ge_transitive,
    neg_reverses_ge,
    zero_is_an_identity,
)
from .pass_scores import (
    ge_orders_pass_scores,
    left_pass_score_of_sum,
    no_wait_beats_right_pass_score,
    pass_scores_are_attained,
    passes_help_their_owner,
    right_pass_score_by_conjugate,
    right_pass_score_of_sum,
)
from .passing import no_wait_beats_left_pass_score
from .protection import ge_number_iff_protected, protected_game_does_no_worse, unprotected_game_does_worse
from .reductions import (
    bypassing_keeps_value,
    deleting_keeps_value,
    equal_options_keep_value,
    reduction_keeps_value,
    waiting_keeps_value,
)
from .stewart import (
    dicots_change_order_among_all_games,
    dicots_change_order_among_guaranteed_games,
    stewart_greediness_fails,
    stewart_invertible,
    stewart_is_not_natural,
    stewart_zero_is_alone,
)
from .uniqueness import reduced_form_is_unique
from .universes import (
    ettinger_is_a_universe,
    ettinger_is_guaranteed,
    guaranteed_is_a_universe,
    guaranteed_is_stable,
    neg_is_ettinger,
    neg_is_guaranteed,
    scores_between_atoms,
    stewart_is_a_universe,
    sum_is_ettinger,
    sum_is_guaranteed,
)

__all__ = [
    "accept_offer_when_guaranteed",
    "add_keeps_ge",
    "bypassing_keeps_value",
    "deleting_keeps_value",
    "dicot_inverse_is_conjugate",
    "dicot_invertible",
    "dicot_zero_by_scores",
    "dicots_change_order_among_all_games",
    "dicots_change_order_among_guaranteed_games",
    "equal_options_keep_value",
    "ettinger_ge_test_is_exact",
    "ettinger_is_a_universe",
    "ettinger_is_guaranteed",
    "ge_number_iff_protected",
    "ge_number_iff_safe",
    "ge_orders_pass_scores",
    "ge_orders_scores",
    "ge_reflexive",
    "ge_test_is_exact",
    "ge_transitive",
    "greediness",
    "guaranteed_greediness",
    "guaranteed_inverse_is_conjugate",
    "guaranteed_invertible",
    "guaranteed_is_a_universe",
    "guaranteed_is_natural",
    "guaranteed_is_stable",
    "guaranteed_order_is_normal",
    "hat_changes_nothing",
    "le_number_iff_protected",
    "le_number_iff_safe",
    "left_pass_score_of_sum",
    "milnor_ge_test_is_exact",
    "milnor_is_a_universe",
    "milnor_neg_is_inverse",
    "natural_universe_is_stable",
    "neg_is_ettinger",
    "neg_is_guaranteed",
    "neg_reverses_ge",
    "no_wait_beats_left_pass_score",
    "no_wait_beats_right_pass_score",
    "pass_scores_are_attained",
    "passes_help_their_owner",
    "protected_game_does_no_worse",
    "reduced_form_exists",
    "reduced_form_is_unique",
    "reduction_keeps_value",
    "right_pass_score_by_conjugate",
    "right_pass_score_of_sum",
    "scores_between_atoms",
    "scores_of_milnor_sum",
    "some_dicot_has_no_inverse",
    "stable_iff_offer_is_always_safe",
    "stable_universe_need_not_be_natural",
    "stable_universe_preserves_order",
    "stewart_greediness_fails",
    "stewart_invertible",
    "stewart_is_a_universe",
    "stewart_is_not_natural",
    "stewart_zero_is_alone",
    "sum_is_ettinger",
    "sum_is_guaranteed",
    "unprotected_game_does_worse",
    "waiting_keeps_value",
    "zero_by_pass_scores",
    "zero_iff_protected",
    "zero_is_an_identity",
]
