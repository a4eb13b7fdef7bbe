"""Several threads use all four theories at once, while the tables are released under them."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from provenplay import TimeLimitReached, misere, normal, release, scoring, tempered, time_limit

PAIRS = [
    (normal, "domineering(3, 4) + ^3", 'konane("xo.ox|ox.xo") + *5'),
    (tempered, 'hex("..|..") + {2|0}', "{*|1*} + phi0(^)"),
    (scoring, 'diskonnect(".xo.xo.")', "<2|<1|0>> + hat(1)"),
    (misere, 'clobber("xoxo")', "*2 + {0|*}"),
]


def answer(pair):
    theory, *texts = pair
    g, h = map(theory.parse, texts)
    verdict = theory.compare(g, h)
    return str(g + h), hash(g), verdict.relation, str(verdict.witness_not_ge)


def test_threads_get_the_answers_of_one_thread():
    def disturbed(pair):
        release()
        with pytest.raises(TimeLimitReached), time_limit(0.001):
            normal.parse("domineering(8, 8)")
        return answer(pair)

    expected, interval = [answer(pair) for pair in PAIRS], sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(disturbed, PAIRS * 4)) == expected * 4
    finally:
        sys.setswitchinterval(interval)
