"""A move, with the numbers and the reason that explain it."""

from enum import Enum
from typing import NamedTuple

from ai.pushpop import tactics
from ai.pushpop.nash.strategy import best_move, chance_after
from game.maths.cards import Card
from game.pushpop.state import Move
from game.pushpop.view import View


class Purpose(Enum):
    """What a move does for its maker. The first that is true is given."""

    WINS = "it wins the game"
    LOSES = "it loses the game"
    NOTHING = "it changes no score"
    BACKFIRES = "it lowers one's own side, or raises a rival"
    POPS = "it puts a rival out, and the game goes on"
    ESCAPES = "afterwards no single card can pop this score"
    BLOCKS = "afterwards no single card can take the rival to the goal"
    NEARS_GOAL = "afterwards one card can reach the goal"
    NEARS_POP = "afterwards one card can pop the rival"
    TAKES_LEAD = "it takes the lead"
    PUSHES = "it raises one's own side"
    PULLS = "it lowers a rival"


class Option(NamedTuple):
    """A move as the coach explains it: 120 ÷ 3 has `before` 120 and `change` -80."""

    move: Move
    before: int
    purpose: Purpose
    # The player's chance to win after it.
    chance: float

    @property
    def change(self) -> int:
        return self.move.result - self.before


def option_of(view: View, move: Move) -> Option:
    chance = chance_after(view, move)
    return Option(move, view.scores[move.target], _purpose(view, move, chance), chance)


def best_without(view: View, card: Card) -> Option:
    """The best move that uses another card."""
    rest = view._replace(moves=tuple(move for move in view.moves if move.card != card))
    return option_of(view, best_move(rest))


def _purpose(view: View, move: Move, chance: float) -> Purpose:
    before, after, rules = view.scores[move.target], move.result, view.rules
    ours = view.teams[move.target] == view.teams[view.seat]
    if chance in (0, 1):
        return Purpose.WINS if chance else Purpose.LOSES
    if after == before:
        return Purpose.NOTHING
    if (after > before) != ours:
        return Purpose.BACKFIRES
    if move.pops:
        return Purpose.POPS
    low, high = sorted((before, after))
    reach = [[card.apply(score) for card in rules.deck] for score in (low, high)]
    past_pop = min(reach[0]) == 0 < min(reach[1])
    past_goal = max(reach[0]) < rules.goal <= max(reach[1])
    if past_pop if ours else past_goal:
        return Purpose.ESCAPES if ours else Purpose.BLOCKS
    if past_goal or past_pop:
        return Purpose.NEARS_GOAL if ours else Purpose.NEARS_POP
    if _leads(view.after(move)) and not _leads(view):
        return Purpose.TAKES_LEAD
    return Purpose.PUSHES if ours else Purpose.PULLS


def _leads(view: View) -> bool:
    side = view.teams[view.seat]
    best = max(score for score, team in zip(view.scores, view.teams, strict=True) if team == side)
    return best > view.scores[tactics.opponent(view)]
