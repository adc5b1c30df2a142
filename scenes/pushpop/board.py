"""What all the steps of a game share: who is playing, and the scores in the sky."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.maths.cards import DIVIDE, MULTIPLY
from game.progress.player import CardBack
from game.pushpop.state import Game, Move
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext, number
from scenes.pushpop.layout import Layout, height_of, layout_for
from scenes.pushpop.thrown import ThrownCards
from scenes.table.scene import TableStep
from sprites.characters.balloons import Rider, balloon, basket, floating
from sprites.characters.faces import Mood
from sprites.engine.box import Box, Point
from sprites.engine.lettering import line_art, width
from sprites.engine.projection import is_projected
from sprites.engine.shapes import plate, star
from sprites.engine.tween import clamp
from sprites.engine.ui import Ui
from sprites.props import cactus, goal_star
from sprites.scenery import dashes, landscape
from sprites.theme import INK, PAPER, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, pill
from sprites.worlds.world import World

_WORRYING_HEIGHT = 0.2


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
    # Whether the hands are no secret, as in a replay.
    open_hands: bool = False
    world: World = World.MEADOW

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
        return height_of(score, self.top, self.logarithmic)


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


def _draw_purse(ui: Ui, centre: Point, stars: int) -> None:
    count = number(stars)
    box = Box.around(centre, width(count) * 17 + 40, 24)
    plate(ui, box, PAPER, 12)
    ui.put(star(20), (box.x + 15, centre[1] - 1))
    ui.put(line_art(count, 17, INK), (centre[0] + 10, centre[1]))
    ui.descriptions.append(ngettext("{count} star", "{count} stars", stars).format(count=count))


def draw_panel(ui: Ui, layout: Layout) -> None:
    """The empty panel. Its outer corners lie off the screen."""
    overhang = Box(0, -30, 30, 60) if layout.beside else Box(0, 0, 0, 30)
    panel = Box(*(a + b for a, b in zip(layout.panel, overhang, strict=True)))
    plate(ui, panel, layout.ground, 26)


class BoardStep(TableStep):
    """Draws the sky and the empty panel. Each kind of step adds its own action."""

    def __init__(self, table: Table, board: Board) -> None:
        super().__init__(table.app)
        self.table, self.board = table, board

    def layout(self, ui: Ui) -> Layout:
        return layout_for(ui.box, len(self.board.scores), is_projected(ui))

    def bar(self, ui: Ui) -> Box:
        return self.layout(ui).bar

    def sky(self, ui: Ui) -> Box:
        return self.layout(ui).sky

    def corner(self) -> Choice | None:
        if self.board.game is None:
            return None
        look = partial(
            self.app.stack.push, ThrownCards(self.app, self.table.riders, self.board.game)
        )
        return Choice("thrown", _("Cards"), look, icons.cards, keys=("c",))

    def status(self) -> tuple[str, ...]:
        lines = self.board.status()
        return (self.table.banner, lines[-1]) if self.table.banner else lines

    def draw(self, ui: Ui) -> None:
        layout = self.layout(ui)
        self._draw_ground(ui, layout)
        for seat in range(layout.seats):
            self.draw_balloon(ui, layout, seat)
        draw_panel(ui, layout)
        self.draw_action(ui, layout)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        raise NotImplementedError

    def mood(self, seat: int) -> Mood:
        low = self.board.height(self.board.scores[seat]) < _WORRYING_HEIGHT
        return Mood.WORRIED if low else Mood.CALM

    def stars_in_purse(self) -> int | None:
        return self.table.stars

    def headline(self, ui: Ui, layout: Layout, text: str) -> None:
        ui.text(text, layout.header, 28 if layout.wide else 23, WHITE)

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        score = self.board.scores[seat]
        if seat in self.board.out:
            self.draw_landed(ui, layout, seat, 1)
        else:
            self.draw_rig(ui, layout, seat, score, self.board.height(score))

    def draw_rig(
        self, ui: Ui, layout: Layout, seat: int, score: int, height: float, swell: float = 1
    ) -> None:
        rider, centre = self.table.riders[seat], layout.balloon(seat, height)
        with ui.moving(floating(seat, layout.radius), centre):
            basket(ui, rider, self.mood(seat), centre, layout.radius)
            balloon(ui, rider, number(score), centre, layout.radius, swell, layout.score_w)

    def draw_landed(self, ui: Ui, layout: Layout, seat: int, fallen: float) -> None:
        """A rider whose balloon has popped, on the way down to the grass."""
        x, y = layout.balloon(seat, 0)
        centre = x, y + (layout.cactus - 4) * fallen
        basket(ui, self.table.riders[seat], self.mood(seat), centre, layout.radius, roped=False)

    def _draw_ground(self, ui: Ui, layout: Layout) -> None:
        sky, board = layout.sky, self.board
        landscape(ui, sky, layout.hill, 26)
        goal_at = layout.middle.centre[0], float(layout.goal_y)
        if board.ceiling:
            goal_at = sky.right - 60, layout.balloon(0, board.height(board.goal))[1]
        ui.put(dashes(sky.w), (sky.centre[0], goal_at[1]))
        for seat, x in enumerate(layout.lanes):
            ui.put(goal_star(min(34, round(layout.radius * 1.1))), (x, goal_at[1] - 1))
            if seat not in board.out:
                ui.put(cactus(layout.cactus), (x, layout.ground_y - layout.cactus / 2))
                inward = (layout.cactus * 0.4 + 8) * (1 if x < sky.centre[0] else -1)
                ui.put(line_art("0", 15, INK), (x + inward, layout.ground_y - 7))
            ui.descriptions.append(f"{self.table.score_label(seat)}: {number(board.scores[seat])}")
        goal = Box.around(goal_at, clamp(layout.middle.w + 16, 112, 170), layout.goal_h)
        since = len(ui.writings)
        pill(ui, number(board.goal), goal, MAIN, 21, icons.flag)
        ui.read_as(since, _("Goal: {goal}").format(goal=number(board.goal)))
        if (stars := self.stars_in_purse()) is not None:
            _draw_purse(ui, layout.purse, stars)
        lines, room = self.status(), layout.status
        if len(lines) == 2:
            second, room = room.cut_bottom(24)
            ui.text(lines[1], second, 19)
        ui.text(lines[0], room, 19 if len(lines) == 1 else 16)


class GameStep(BoardStep):
    """A step that shows one moment of a game."""

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, Board.of(game))
        self.game = game
