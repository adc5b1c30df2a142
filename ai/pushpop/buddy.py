"""Buddy, who plays more carefully after losing a game and less carefully after winning one."""

from collections.abc import Mapping
from random import Random
from typing import Any

from ai.care import Adjustment, adjusted
from ai.pushpop import tactics
from game.core.chance import pick
from game.maths.cards import Card
from game.progress.player import FIRST_CARE, MAX_CARE
from game.pushpop.state import Move
from game.pushpop.view import View

# The care settles where the steps cancel: when the child wins 11 games in 17, or 65%.
_STEP_UP, _STEP_DOWN = 6, 11
# From here up every move is careful, and more and more throws are the strongest card.
_FULL_CARE_IN_MOVES = 80


def next_care(care: int, child_won: bool) -> Adjustment:
    return adjusted(care, child_won, _STEP_UP, _STEP_DOWN)


class Buddy:
    """The bot that adapts to a child. Make one from `Player.care`, and store `next_care` after."""

    def __init__(self, rng: Random, care: int = FIRST_CARE) -> None:
        self.rng, self.care = rng, care

    def throw(self, view: View) -> Card:
        boldness = (self.care - _FULL_CARE_IN_MOVES) / (MAX_CARE - _FULL_CARE_IN_MOVES)
        return view.hand[-1] if self.rng.random() < boldness else pick(view.hand, self.rng)

    def choose(self, view: View) -> Move:
        if self.rng.random() < self.care / _FULL_CARE_IN_MOVES:
            return tactics.winning_move(view) or tactics.priority_move(view)
        return pick(_least_silly_moves(view), self.rng)

    def game_over(self, record: Mapping[str, Any], seat: int) -> None:
        teams = record.get("teams") or range(len(record["players"]))
        self.care = next_care(self.care, child_won=teams[record["winner"]] != teams[seat]).care


def _least_silly_moves(view: View) -> list[Move]:
    """The moves that neither pop its own side nor push a rival to the goal, if there are any."""

    def silliness(move: Move) -> int:
        if view.teams[move.target] == view.teams[view.seat]:
            return 2 if move.pops else 0
        return 1 if move.result >= view.rules.goal else 0

    least = min(map(silliness, view.moves))
    return [move for move in view.moves if silliness(move) == least]
