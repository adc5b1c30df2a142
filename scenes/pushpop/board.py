"""The Race on the stage: the scores, the goal's line, the cacti and the top bar."""

from collections.abc import Callable
from functools import partial
from math import log
from typing import NamedTuple

from game.catalog import Kind
from game.maths.cards import DIVIDE, MULTIPLY, Card
from game.maths.exact import AnyCard
from game.maths.sums import Sum
from game.pushpop.state import Game, Move
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext, number
from scenes.pushpop.target_layout import TargetLayout, target_layout
from scenes.pushpop.thrown import ThrownCards
from scenes.table.stage.aloft import Parts
from scenes.table.stage.cards import why_it_beats
from scenes.table.stage.layout import (
    CLEAR_OF_THE_CACTUS,
    SHORT_OF_THE_GOAL,
    Layout,
    layout_for,
)
from scenes.table.stage.step import StageStep
from scenes.table.stage.table import Table
from sprites.characters.faces import Mood
from sprites.engine.ambient import sway
from sprites.engine.box import Box, Point
from sprites.engine.group import moving
from sprites.engine.lettering import line_art, width
from sprites.engine.shapes import disc, plate
from sprites.engine.tween import clamp, lerp
from sprites.engine.ui import Ui
from sprites.maths.equation import Term
from sprites.maths.tag import number_tag
from sprites.props import cactus_island, coin, goal_star
from sprites.theme import DEEP_GOLD, HIGHLIGHT, INK, LEAF, WHITE
from sprites.widgets import icons
from sprites.widgets.captions import caption

_WORRYING_SHARE = 0.2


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
    def kind(self) -> Kind:
        return Kind.PUSHPOP

    @property
    def top(self) -> int:
        return self.ceiling or self.goal

    def height(self, score: int) -> float:
        """From 0 on the cactus to 1 at the top, where only a winner goes."""
        highest = SHORT_OF_THE_GOAL if score < self.goal and not self.ceiling else 1
        return lerp(CLEAR_OF_THE_CACTUS, highest, self.share(score)) if score > 0 else 0

    def share(self, score: int) -> float:
        """How much of the way to the top a score is."""
        return clamp(log(score + 1) / log(self.top + 1) if self.logarithmic else score / self.top)

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def hand_size(self) -> int:
        return self.game.rules.hand_size(len(self.scores)) if self.game else 0

    def layout(self, screen: Box, raised: bool, projected: bool) -> Layout:
        if self.ceiling:
            return target_layout(screen, raised, projected)
        return layout_for(screen, len(self.scores), raised, projected)

    def height_of(self, seat: int) -> float:
        return self.height(self.scores[seat])

    def mood(self, seat: int) -> Mood:
        return Mood.WORRIED if self.share(self.scores[seat]) < _WORRYING_SHARE else Mood.CALM

    def tag(self, seat: int) -> Parts:
        return ((Term(number(self.scores[seat])),),)

    def sum_on(self, seat: int, card: AnyCard) -> Sum:
        assert isinstance(card, Card)
        return Sum(self.scores[seat], card)

    def label(self, table: Table, seat: int) -> str:
        return table.score_label(seat)

    def why_it_won(self) -> str:
        assert self.game
        *_rest, second, best = sorted(filter(None, self.game.thrown[-1]))
        return why_it_beats(best, second)

    def corner(self, table: Table) -> Choice | None:
        if self.game is None:
            return None
        look = partial(table.app.stack.push, ThrownCards(table.app, table.riders, self.game))
        return Choice("thrown", _("Cards"), look, icons.cards, keys=("c",))

    def goal_at(self, layout: Layout) -> Point:
        """The star's place. It stands on the goal's line, beside the goal's number."""
        if isinstance(layout, TargetLayout):
            return layout.target_at(self.height(self.goal), self._goal_w(layout))
        star_half = layout.goal_h * 0.75
        return layout.sky.centre[0] - (self._goal_w(layout) - star_half) / 2, layout.goal_y

    def draw_marks(self, ui: Ui, step: StageStep, has_star: bool = True) -> None:
        ui.keep(self._draw_marks, step.table, step.layout(ui), has_star)

    def draw_bar(self, ui: Ui, step: StageStep, unbanked: int = 0) -> None:
        """`unbanked` coins are still on their way to the purse."""
        coins = step.table.coins and max(0, step.table.coins - unbanked)
        ui.keep(_draw_bar, step.layout(ui), self.status_at(step.table), coins)

    def status_at(self, table: Table) -> tuple[str, ...]:
        lines = self.status()
        return (table.banner, lines[-1]) if table.banner else lines

    def _goal_size(self, layout: Layout) -> int:
        """Of its digits, which shrink to keep it and its star between the envelopes."""
        gap, h = layout.middle.w + layout.lane_w - 2 * layout.radius, layout.goal_h
        return round(clamp((gap - 2 * h) / width(number(self.goal)), 15, h * 0.68))

    def _goal_w(self, layout: Layout) -> float:
        return width(number(self.goal)) * self._goal_size(layout) + layout.goal_h * 1.2

    def _draw_marks(self, ui: Ui, table: Table, layout: Layout, has_star: bool) -> None:
        """The goal's line, and a cactus under each balloon."""
        x, y = self.goal_at(layout)
        # Not across the lanes, where an envelope would pass it long before its score does.
        line = layout.sky.cut_left(x)[0] if self.ceiling else layout.middle
        for along in range(round(line.x) + 8, round(line.right), 14):
            ui.put(disc(4, WHITE), (along, y), alpha=0.8)
        for seat in self.seats:
            if seat not in self.out:
                draw_cactus(ui, layout, seat)
            ui.descriptions.append(f"{table.score_label(seat)}: {number(self.scores[seat])}")
        h = layout.goal_h
        box = Box(x, y - h / 2, self._goal_w(layout), h)
        plate(ui, box, HIGHLIGHT, h * 0.36, DEEP_GOLD, 2, 1)
        digits = box.cut_left(h * 0.6)[1].cut_right(h * 0.2)[1]
        ui.text(number(self.goal), digits, self._goal_size(layout))
        ui.read_as(len(ui.writings) - 1, _("Goal: {goal}").format(goal=number(self.goal)))
        if has_star:
            ui.put(moving(goal_star(round(h * 1.5)), sway(7, 3.4)), (x, y - 2))


class BoardStep(StageStep):
    """A step of the Race, or of a puzzle."""

    board: Board


class GameStep(BoardStep):
    """A step that shows the game as it is between two events."""

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, Board.of(game))
        self.game = game


def purse_at(layout: Layout) -> Point:
    return layout.status.right - 44, layout.status.centre[1]


def draw_cactus(ui: Ui, layout: Layout, seat: int, zoom: float = 1) -> None:
    place, size = layout.cactus_at(seat)
    ui.put(cactus_island(size), place, zoom)
    # Its number faces the screen's edge. In a narrow lane it stands on the rock, under the face.
    outward, h = 1 if layout.faces_left(seat) else -1, max(20, round(size * 0.36))
    reach = min(size * 0.58, layout.lane_w / 2 - h * 0.6)
    zero = place[0] + outward * reach, place[1] + size * (-0.2 if reach > size * 0.45 else 0.18)
    ui.put(number_tag(number(0), h, LEAF), zero, zoom)


def _draw_bar(ui: Ui, layout: Layout, lines: tuple[str, ...], coins: int | None) -> None:
    room = layout.status
    if coins is not None:
        room = room.cut_right(62, 2)[1] if room.w < 400 else room.inset(64, 0)
        _draw_purse(ui, purse_at(layout), coins)
    caption(ui, "\n".join(lines), room, 17 if len(lines) == 1 else 15)


def _draw_purse(ui: Ui, coin_at: Point, coins: int) -> None:
    count, (x, y) = number(coins), coin_at
    size = int(clamp(30 / width(count), 12, 18))
    plate(ui, Box(x - 14, y - 15, 58, 30), INK, 15)
    ui.put(coin(30), (x - 2, y - 1))
    ui.put(line_art(count, size, WHITE), (x + 26, y))
    ui.descriptions.append(ngettext("{count} coin", "{count} coins", coins).format(count=count))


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
