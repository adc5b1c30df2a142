"""How Buddy's care in Star Hunt follows the child's wins and losses."""

from ai.care import Adjustment, adjusted

# The care settles where the steps cancel: when the child wins 15 games in 23, or 65%.
_STEP_UP, _STEP_DOWN = 8, 15


def next_care(care: int, child_won: bool) -> Adjustment:
    return adjusted(care, child_won, _STEP_UP, _STEP_DOWN)
