"""What all the steps of a game share: the world, the balloons in it, and the top bar."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.pushpop.state import Game
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext, number
from scenes.engine.steps import Step
from scenes.pushpop.table import Board, Table
from scenes.pushpop.thrown import ThrownCards
from scenes.table.banter import Occasion, line_for
from scenes.table.scene import TableStep
from scenes.table.stage.aloft import Aloft, Parts, draw_aloft
from scenes.table.stage.layout import Layout, layout_for
from sounds.cues import Cue
from sprites.characters.balloons import BASKET_BOTTOM, ENVELOPE_Y, RIG_TOP, gondola, poses_of
from sprites.characters.faces import Mood
from sprites.engine.ambient import sway
from sprites.engine.box import Box, Point
from sprites.engine.effects import gold_star
from sprites.engine.group import moving
from sprites.engine.lettering import line_art, width
from sprites.engine.projection import is_projected
from sprites.engine.shapes import disc, plate
from sprites.engine.tween import between, clamp, ease_out, lerp, part
from sprites.engine.ui import Ui
from sprites.maths.equation import Term
from sprites.props import cactus_island, goal_star
from sprites.theme import DEEP_GOLD, HIGHLIGHT, INK, WHITE
from sprites.widgets import icons
from sprites.widgets.captions import caption, speech_bubble
from sprites.worlds.drawing import draw_world

_WORRYING_HEIGHT = 0.2
_SETTLING_SECONDS, _WOBBLE_SECONDS, _CHAT_SECONDS = 0.4, 0.7, 1.8


class _Stance(NamedTuple):
    """Where the step before left the balloons."""

    is_raised: bool
    heights: Sequence[float]


class _Poke(NamedTuple):
    seat: int
    # How long the step had lived at the time.
    at: float
    number: int


class BoardStep(TableStep):
    """Draws the sky and its balloons. Each kind of step adds its own action."""

    moves_for = _SETTLING_SECONDS
    # Whether it needs the tall panel.
    is_raised = False
    # Who has a card face down, and whose hand is on show rather than hidden.
    down: Sequence[bool] = ()
    showing: int | None = None
    _stance: _Stance | None = None
    _poke: _Poke | None = None

    def __init__(self, table: Table, board: Board) -> None:
        super().__init__(table.app)
        self.table, self.board, self.world = table, board, table.world
        self.is_raised = self.is_raised or table.is_raised

    def follow(self, before: Step) -> None:
        if isinstance(before, BoardStep) and len(before.board.scores) == len(self.board.scores):
            heights = [before.shown_height(seat) for seat in range(len(self.board.scores))]
            self._stance = _Stance(before.is_raised, heights)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._since_poke(_CHAT_SECONDS) < 1

    def layout(self, ui: Ui) -> Layout:
        return layout_for(ui.box, len(self.board.scores), self.is_raised, is_projected(ui))

    def bar(self, ui: Ui) -> Box:
        return self.layout(ui).bar

    def sky(self, ui: Ui) -> Box:
        layout = self.layout(ui)
        return layout.sky if self.is_raised else layout.sky.cut_top(layout.goal_y + 84)[0]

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

    def backdrop(self, ui: Ui) -> None:
        """Most games begin half way up. Above that the land falls away, and below it comes near."""
        seats = range(len(self.board.scores)) if self.table.me is None else [self.table.me]
        level = 2 * max(map(self.shown_height, seats)) - 1
        draw_world(ui, self.table.world, 0.7 + 0.08 * min(0, level), max(0, level))

    def draw(self, ui: Ui) -> None:
        layout = self.layout(ui)
        ui.keep(self._draw_marks, layout, self.has_goal_star)
        for seat in range(layout.seats):
            self.draw_balloon(ui, layout, seat)
        ui.keep(self._draw_bar, layout, self.status(), self.stars_in_purse())
        self.draw_action(ui, layout)
        self._draw_chat(ui, layout)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        raise NotImplementedError

    def mood(self, seat: int) -> Mood:
        low = self.board.height(self.board.scores[seat]) < _WORRYING_HEIGHT
        return Mood.WORRIED if low else Mood.CALM

    def height(self, seat: int) -> float:
        return self.board.height(self.board.scores[seat])

    def tag(self, seat: int) -> Parts:
        return ((Term(number(self.board.scores[seat])),),)

    def is_lit(self, seat: int) -> bool:
        return False

    def holds(self, seat: int) -> int:
        """How many hidden cards the rider has in hand."""
        game = self.board.game
        if game is None or seat in (self.table.me, self.showing) or self.is_raised:
            return 0
        return len(game.hands[seat]) - (1 if self._has_thrown(seat) else 0)

    def chat(self) -> tuple[int, Occasion] | None:
        """Who has something to say, and why."""
        return None

    @property
    def has_goal_star(self) -> bool:
        return True

    def stars_in_purse(self) -> int | None:
        return self.table.stars

    def headline(self, ui: Ui, layout: Layout, text: str) -> None:
        caption(ui, text, layout.header, 19 if layout.header.w < 400 else 22)

    def shown_height(self, seat: int) -> float:
        """The last step's move settles while this one is live already."""
        if self._stance is None:
            return self.height(seat)
        return lerp(self._stance.heights[seat], self.height(seat), self._settled)

    def rim(self, ui: Ui, layout: Layout, seat: int) -> Point:
        return self._place(ui, layout, seat)[0]

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if seat in self.board.out:
            self.draw_landed(ui, layout, seat)
        else:
            self.draw_rig(ui, layout, seat)

    def draw_rig(self, ui: Ui, layout: Layout, seat: int, swell: float = 1) -> None:
        table, poke = self.table, self._poke
        wobbled = self._since_poke(_WOBBLE_SECONDS) if poke and poke.seat == seat else 1.0
        is_known = seat == table.me or (table.me is not None and seat in table.bots)
        look = Aloft(
            table.riders[seat],
            self.mood(seat) if wobbled == 1 else Mood.SURPRISED,
            self.tag(seat),
            layout.seats > 2 or not is_known,
            self.is_lit(seat),
            self.holds(seat),
            self._has_thrown(seat),
            table.back,
        )
        (x, y), zoom = self._place(ui, layout, seat)
        draw_aloft(ui, layout, seat, look, (x, y), zoom, swell, wobbled if self.animated else 1)
        top, bottom = y + RIG_TOP * layout.scale, y + BASKET_BOTTOM * layout.scale
        reach = Box(x - layout.radius, top, 2 * layout.radius, bottom - top)
        ui.toys.append((reach, partial(self._be_poked, seat)))

    def draw_landed(self, ui: Ui, layout: Layout, seat: int) -> None:
        """A rider whose balloon has popped."""
        rider, flip = self.table.riders[seat], layout.faces_left(seat)
        ui.put(gondola(rider, self.mood(seat), layout.scale, flip), landing_place(layout, seat))

    def purse_at(self, layout: Layout) -> Point:
        return layout.status.right - 44, layout.status.centre[1]

    def goal_at(self, layout: Layout) -> Point:
        """The star's place. It stands on the goal's line, beside the goal's number."""
        board = self.board
        if board.ceiling:
            return layout.sky.right - 100, layout.balloon(0, board.height(board.goal))[1] + 20
        return layout.sky.centre[0] - self._goal_w(layout) / 2, layout.goal_y

    def _goal_w(self, layout: Layout) -> float:
        return width(number(self.board.goal)) * layout.goal_h * 0.68 + layout.goal_h * 1.2

    def _has_thrown(self, seat: int) -> bool:
        return bool(self.down) and self.down[seat]

    @property
    def _settled(self) -> float:
        return ease_out(self.at(0, _SETTLING_SECONDS))

    def _place(self, ui: Ui, layout: Layout, seat: int) -> tuple[Point, float]:
        """The basket's rim and the rig's zoom, as the balloons make way for a panel or return."""
        height, stance = self.shown_height(seat), self._stance
        rim = layout.rim(seat, height)
        if stance is None or stance.is_raised == self.is_raised or (t := self._settled) == 1:
            return rim, 1
        before = layout_for(ui.box, layout.seats, stance.is_raised, is_projected(ui))
        return between(before.rim(seat, height), rim, t), lerp(before.scale / layout.scale, 1, t)

    def _be_poked(self, seat: int) -> None:
        self._poke = _Poke(seat, self.lived, self._poke.number + 1 if self._poke else 0)
        self.app.speaker.play(Cue.POKE)

    def _since_poke(self, seconds: float) -> float:
        return part(self.lived, self._poke.at, self._poke.at + seconds) if self._poke else 1

    def _draw_chat(self, ui: Ui, layout: Layout) -> None:
        chat, turn = self.chat(), self.board.game.trick if self.board.game else 0
        if self._poke and self._since_poke(_CHAT_SECONDS) < 1:
            chat, turn = (self._poke.seat, Occasion.POKED), turn + self._poke.number
        if chat is None or chat[0] not in self.table.bots or self.is_raised:
            return
        seat, occasion = chat
        if words := line_for(self.table.bots[seat], occasion, turn):
            x, y = self.rim(ui, layout, seat)
            room = layout.middle.inset(-14 if layout.upright else 2, 2)
            if layout.upright and layout.seats > 2:
                # There is no free sky between the lanes, so it covers the speaker's own envelope.
                over = Box.around(
                    (x, y + (ENVELOPE_Y + 60) * layout.scale), 1.4 * layout.lane_w, 60
                )
                room = over._replace(x=clamp(over.x, 2, layout.sky.w - over.w - 2))
            speech_bubble(ui, words, room, (x, y - 70 * layout.scale), 16 if room.w < 300 else 19)

    def _draw_marks(self, ui: Ui, layout: Layout, has_star: bool) -> None:
        """The goal's line, and a cactus under each balloon."""
        board, (x, y) = self.board, self.goal_at(layout)
        for along in range(8, round(layout.sky.w), 14):
            ui.put(disc(4, WHITE), (along, y), alpha=0.8)
        for seat in range(layout.seats):
            if seat not in board.out:
                draw_cactus(ui, layout, seat)
            ui.descriptions.append(f"{self.table.score_label(seat)}: {number(board.scores[seat])}")
            ui.upcoming += poses_of(self.table.riders[seat], layout.scale)
        h = layout.goal_h
        box = Box(x, y - h / 2, self._goal_w(layout), h)
        plate(ui, box, HIGHLIGHT, h * 0.36, DEEP_GOLD, 2, 1)
        ui.text(number(board.goal), box.cut_left(h * 0.6)[1].cut_right(h * 0.2)[1], h * 0.68)
        ui.read_as(len(ui.writings) - 1, _("Goal: {goal}").format(goal=number(board.goal)))
        if has_star:
            ui.put(moving(goal_star(round(h * 1.5)), sway(7, 3.4)), (x, y - 2))

    def _draw_bar(self, ui: Ui, layout: Layout, lines: tuple[str, ...], stars: int | None) -> None:
        room = layout.status
        if stars is not None:
            room = room.cut_right(62, 2)[1] if room.w < 400 else room.inset(64, 0)
            self._draw_purse(ui, self.purse_at(layout), stars)
        caption(ui, "\n".join(lines), room, 17 if len(lines) == 1 else 15)

    def _draw_purse(self, ui: Ui, star_at: Point, stars: int) -> None:
        count, (x, y) = number(stars), star_at
        size = int(clamp(30 / width(count), 12, 18))
        plate(ui, Box(x - 14, y - 15, 58, 30), INK, 15)
        ui.put(gold_star(30), (x - 2, y - 1))
        ui.put(line_art(count, size, WHITE), (x + 26, y))
        ui.descriptions.append(ngettext("{count} star", "{count} stars", stars).format(count=count))


class GameStep(BoardStep):
    """A step that shows the game as it is between two events."""

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, Board.of(game))
        self.game = game


def landing_place(layout: Layout, seat: int) -> Point:
    return layout.lanes[seat], layout.ground_y - BASKET_BOTTOM * layout.scale


def draw_cactus(ui: Ui, layout: Layout, seat: int, zoom: float = 1) -> None:
    place = layout.lanes[seat], layout.ground_y - layout.cactus * 0.35
    ui.put(cactus_island(layout.cactus * 1.4), place, zoom)
