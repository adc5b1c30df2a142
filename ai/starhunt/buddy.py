"""How Buddy's care in Star Hunt follows the child's wins and losses."""

from game.progress.player import MAX_CARE

# The care settles where the steps cancel: when the child wins 15 games in 23, or 65%.
_STEP_UP, _STEP_DOWN = 8, 15


def next_care(care: int, child_won: bool) -> int:
    return min(MAX_CARE, care + _STEP_UP) if child_won else max(0, care - _STEP_DOWN)
