from enum import Enum, auto

from provenplay_proofs import theorem


class Light(Enum):
    RED = auto()
    GREEN = auto()
    AMBER = auto()


def following(light: Light) -> Light:
    match light:
        case Light.RED:
            return Light.GREEN
        case Light.GREEN:
            return Light.AMBER
        case Light.AMBER:
            return Light.RED


@theorem
def three_steps_come_back(light: Light) -> bool:
    return following(following(following(light))) is light and following(light) != light
