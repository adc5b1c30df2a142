"""Who is at a table of PushPop, and the scores that a step shows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import log
from typing import NamedTuple

from game.maths.cards import DIVIDE, MULTIPLY
from game.progress.player import CardBack
from game.pushpop.rules import PRESETS, Rules
from game.pushpop.state import Game, Move
from scenes.engine.app import App
from scenes.engine.i18n import _, ngettext
from sprites.characters.balloons import Rider
from sprites.engine.tween import clamp
from sprites.worlds.world import World


def world_for(rules: Rules) -> World:
    """Each preset has a world of its own, and other rules have the first."""
    return dict(zip(PRESETS, World, strict=False)).get(rules.preset or "", World.MEADOW)


@dataclass
class Table:
    app: App
    riders: tuple[Rider, ...]
    # The seat that is spoken to as "you". None when people share the screen, or only watch.
    me: int | None
    back: CardBack = CardBack.PLAIN
    # The stars earned at this table, where sums are asked.
    stars: int | None = None
    # Whether an arrow shows what to tap.
    guided: bool = False
    # News that stays in view, such as "Last round!".
    banner: str = ""
    world: World = World.MEADOW
    # The bots that chat, by seat.
    bots: Mapping[int, str] = field(default_factory=dict)
    # Whether the screen has a panel of its own, which the balloons stay clear of.
    is_raised: bool = False

    def score_label(self, seat: int) -> str:
        if seat == self.me:
            return _("My score")
        return _("{name}’s score").format(name=self.riders[seat].name)


class Board(NamedTuple):
    scores: tuple[int, ...]
    goal: int
    logarithmic: bool
    # The lines at the top. A function, because the language can change.
    status: Callable[[], tuple[str, ...]]
    game: Game | None = None
    # Where the goal must be hit exactly, scores may rise past it, up to this.
    ceiling: int | None = None
    # The seats whose balloons have popped.
    out: frozenset[int] = frozenset()

    @staticmethod
    def of(game: Game) -> "Board":
        scaling = MULTIPLY in game.rules.operations or DIVIDE in game.rules.operations
        status = partial(_status, game)
        return Board(game.scores, game.rules.goal, scaling, status, game, out=game.out)

    def after(self, move: Move) -> "Board":
        out = self.out | {move.target} if move.pops else self.out
        return self._replace(scores=move.applied_to(self.scores), out=out)

    @property
    def top(self) -> int:
        return self.ceiling or self.goal

    def height(self, score: int) -> float:
        """From 0 on the cactus to 1 at the top."""
        return clamp(log(score + 1) / log(self.top + 1) if self.logarithmic else score / self.top)


def _status(game: Game) -> tuple[str, ...]:
    """One counter only: beside the tricks left, the place in the round seems to contradict it."""
    left = game.tricks_left
    if left is None:
        tricks = game.rules.hand_size(len(game.scores))
        words = _("Round {round} · trick {trick} of {tricks}")
        return (words.format(round=game.round, trick=game.trick_in_round, tricks=tricks),)
    if not left and not game.outcome:
        return (_("A tie! Play on"),)
    return (ngettext("{count} trick left", "{count} tricks left", left).format(count=left),)
