import pytest

from game.maths.sums import Answer
from game.pushpop.rules import PRESETS
from tests.game.maths.sums import sum_


@pytest.mark.parametrize(
    ("text", "typed"),
    [("15+5", True), ("16+5", False), ("5-5", True), ("4-5", False), ("1/2", True), ("7x3", False)],
)
def test_only_a_move_past_either_end_is_spotted(text, typed):
    assert sum_(text).is_typed(PRESETS["within20"].goal) is typed


def test_division_has_a_remainder():
    assert sum_("7/2").answer == Answer(3, 1)
    assert sum_("1/2").answer == Answer(0, 1)
    assert sum_("7x2").answer == Answer(14)
