"""The games of Johnson's section 8."""

from .clobber import celestial_clobber, mercenary_clobber
from .hex_games import hex, misere_hex, rebel_hex
from .inputs import input_setting
from .knots import knot
from .triangles import crosses, triangles_and_squares

__all__ = [
    "celestial_clobber",
    "crosses",
    "hex",
    "input_setting",
    "knot",
    "mercenary_clobber",
    "misere_hex",
    "rebel_hex",
    "triangles_and_squares",
]
