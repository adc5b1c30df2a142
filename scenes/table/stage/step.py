"""What all the steps of a balloon game share: the world, and the balloons in it."""

from collections.abc import Sequence
from functools import partial
from math import copysign
from typing import NamedTuple, Protocol

from game.catalog import Kind
from game.maths.exact import AnyCard, AnySum
from scenes.engine import routes
from scenes.engine.dialog import Choice
from scenes.engine.steps import Step
from scenes.table.banter import Occasion, line_for
from scenes.table.scene import TableStep
from scenes.table.stage.aloft import Aloft, Parts, draw_aloft, glow, tag_box
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import Tricks
from sounds.cues import Cue
from sprites.characters.balloons import BASKET_BOTTOM, ENVELOPE_Y, RIG_TOP, gondola, poses_of
from sprites.characters.faces import Mood
from sprites.characters.pops import pop_effect, pop_pieces
from sprites.characters.trails import flying_trail
from sprites.engine.box import Box, Point
from sprites.engine.projection import is_projected
from sprites.engine.tween import between, ease_out, lerp, part
from sprites.engine.ui import Ui
from sprites.widgets.captions import caption, speech_bubble
from sprites.worlds.drawing import draw_world

_SETTLING_SECONDS, _WOBBLE_SECONDS, _CHAT_SECONDS = 0.4, 0.7, 1.8


class Board(Protocol):
    """One moment of a game, as the stage shows it. Each game has its own."""

    @property
    def kind(self) -> Kind:
        """Whose rules the pause menu shows."""

    @property
    def game(self) -> Tricks | None: ...
    @property
    def seats(self) -> range: ...
    @property
    def out(self) -> frozenset[int]:
        """The seats whose balloons have popped for good."""

    @property
    def hand_size(self) -> int: ...
    def layout(self, screen: Box, raised: bool, projected: bool) -> Layout: ...
    def height_of(self, seat: int) -> float:
        """From 0 to 1, for `Layout.rim`."""

    def mood(self, seat: int) -> Mood: ...
    def tag(self, seat: int) -> Parts: ...
    def sum_on(self, seat: int, card: AnyCard) -> AnySum: ...
    def label(self, table: Table, seat: int) -> str:
        """What a seat's number is called."""

    def why_it_won(self) -> str: ...
    def corner(self, table: Table) -> Choice | None: ...
    def draw_marks(self, ui: Ui, step: "StageStep") -> None:
        """What stands in the sky, behind the balloons."""

    def draw_bar(self, ui: Ui, step: "StageStep") -> None: ...


class _Stance(NamedTuple):
    """Where the step before left the balloons."""

    board: Board
    is_raised: bool
    heights: Sequence[float]


class _Poke(NamedTuple):
    seat: int
    # How long the step had lived at the time.
    at: float
    number: int


class StageStep(TableStep):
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

    @property
    def seats(self) -> range:
        return self.board.seats

    def follow(self, before: Step) -> None:
        if isinstance(before, StageStep) and before.seats == self.seats:
            heights = [before.shown_height(seat) for seat in self.seats]
            self._stance = _Stance(before.board, before.is_raised, heights)

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._since_poke(_CHAT_SECONDS) < 1

    def layout(self, ui: Ui) -> Layout:
        return self.board.layout(ui.box, self.is_raised, is_projected(ui))

    def earlier_layout(self, ui: Ui) -> Layout | None:
        """That of the step before, while things are still on their way from it."""
        if self._stance is None or self.settled == 1:
            return None
        return self._stance.board.layout(ui.box, self._stance.is_raised, is_projected(ui))

    def bar(self, ui: Ui) -> Box:
        return self.layout(ui).bar

    def news_place(self, ui: Ui) -> Box:
        return self.layout(ui).news_place(self.table.me or 0)

    def sky(self, ui: Ui) -> Box:
        layout = self.layout(ui)
        return layout.sky if self.is_raised else layout.sky.cut_top(layout.goal_y + 84)[0]

    def show_rules(self) -> None:
        self.app.go(routes.HowToPlay(kind=self.board.kind))

    def corner(self) -> Choice | None:
        return self.board.corner(self.table)

    def backdrop(self, ui: Ui) -> None:
        seats = self.seats if self.table.me is None else [self.table.me]
        level = self.layout(ui).climb(max(map(self.shown_height, seats)))
        draw_world(ui, self.table.world, 0.7 + 0.08 * min(0, level), max(0, level))

    def draw(self, ui: Ui) -> None:
        layout = self.layout(ui)
        self.draw_marks(ui)
        ui.keep(self._prepare_poses, layout)
        for seat in self.seats:
            self.draw_balloon(ui, layout, seat)
        self.draw_bar(ui)
        self.draw_action(ui, layout)
        self._draw_chat(ui, layout)

    def draw_marks(self, ui: Ui) -> None:
        self.board.draw_marks(ui, self)

    def draw_bar(self, ui: Ui) -> None:
        self.board.draw_bar(ui, self)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        raise NotImplementedError

    def mood(self, seat: int) -> Mood:
        return self.board.mood(seat)

    def height(self, seat: int) -> float:
        return self.board.height_of(seat)

    def tag(self, seat: int) -> Parts:
        return self.board.tag(seat)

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

    def headline(self, ui: Ui, layout: Layout, text: str, lift: float = 0) -> None:
        """It gives up `lift` of its room to a card that is raised under it."""
        room = layout.header.cut_bottom(lift)[1]
        caption(ui, text, room, 19 if room.w < 400 else 22)

    def shown_height(self, seat: int) -> float:
        """The last step's move settles while this one is live already."""
        if self._stance is None:
            return self.height(seat)
        return lerp(self._stance.heights[seat], self.height(seat), self.settled)

    def rim(self, ui: Ui, layout: Layout, seat: int) -> Point:
        return self._place(ui, layout, seat)[0]

    def tag_place(self, ui: Ui, layout: Layout, seat: int) -> Box:
        return tag_box(layout, seat, self.tag(seat)).moved(*self.rim(ui, layout, seat))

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

    def draw_trail(self, ui: Ui, layout: Layout, seat: int, since: float, t: float) -> None:
        """Under the basket or over the envelope of a balloon that has left the height `since`."""
        if risen := self.height(seat) - since:
            (x, y), left = self.rim(ui, layout, seat), layout.rim(seat, since)[1]
            edge = (BASKET_BOTTOM if risen > 0 else ENVELOPE_Y) * layout.scale
            behind = left + copysign(layout.radius * 0.75, risen)
            # It may still be settling from the last step, on the wrong side of where it left.
            start = x, edge + (max(behind, y) if risen > 0 else min(behind, y))
            trail = self.table.riders[seat].outfit.trail
            flying_trail(ui, trail, start, (x, y + edge), layout.scale, t)

    def draw_pop_effect(self, ui: Ui, layout: Layout, seat: int, centre: Point, t: float) -> None:
        """The one that this seat's rider has from the hangar."""
        pop_effect(ui, self.table.riders[seat].outfit.pop, centre, layout.radius, t)

    def draw_landed(self, ui: Ui, layout: Layout, seat: int) -> None:
        """A rider whose balloon has popped."""
        rider, flip = self.table.riders[seat], layout.faces_left(seat)
        ui.put(gondola(rider, self.mood(seat), layout.scale, flip), layout.landing_place(seat))

    def speech_room(self, layout: Layout, rim: Point) -> Box:
        return layout.speech_room(rim)

    def draw_speech(self, ui: Ui, layout: Layout, seat: int, words: str, lines: int = 3) -> None:
        x, y = self.rim(ui, layout, seat)
        room, face = self.speech_room(layout, (x, y)), (x, y - 70 * layout.scale)
        speech_bubble(ui, words, room, face, 16 if room.w < 300 else 19, lines)

    def _prepare_poses(self, ui: Ui, layout: Layout) -> None:
        for rider in self.table.riders:
            ui.upcoming += [glow(layout, rider), *poses_of(rider, layout.scale)]
            ui.upcoming += pop_pieces(rider.outfit.pop, layout.radius)

    def _has_thrown(self, seat: int) -> bool:
        return bool(self.down) and self.down[seat]

    @property
    def settled(self) -> float:
        return ease_out(self.at(0, _SETTLING_SECONDS))

    def _place(self, ui: Ui, layout: Layout, seat: int) -> tuple[Point, float]:
        """The basket's rim and the rig's zoom, as the balloons make way for a panel or return."""
        rim, before = layout.rim(seat, self.height(seat)), self.earlier_layout(ui)
        if before is None or self._stance is None:
            return rim, 1
        start, t = before.rim(seat, self._stance.heights[seat]), self.settled
        return between(start, rim, t), lerp(before.scale / layout.scale, 1, t)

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
        self.draw_speech(ui, layout, seat, line_for(self.table.bots[seat], occasion, turn))


class TrickStep(StageStep):
    """A step that shows a game as it is between two events."""

    def __init__(self, table: Table, board: Board) -> None:
        super().__init__(table, board)
        assert board.game
        self.game = board.game
