"""Setting a table: how many seats, who sits where, and how long the match is."""

from collections.abc import Callable
from functools import partial

from game.core.session import Seat
from game.progress.player import Player
from game.rummy21.rulebook import RummySession
from game.rummy21.state import MAX_SEATS, MIN_SEATS
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.pager import Pager
from scenes.rummy21.frame import RummyMenu
from scenes.rummy21.layout import ground_for, layout_for
from scenes.rummy21.matches import new_match
from scenes.rummy21.places import draw_pack, one_line
from scenes.rummy21.sitters import MANNERS, bot_sitter, sitters_for
from scenes.table.characters import drawable_name
from sprites.characters.avatars import AVATARS, two_children
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import shortened
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, INK, PLAYER, QUIET, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import Mark
from sprites.widgets.buttons import MAIN, button, chosen_mark, face_button, tile, value_row
from sprites.widgets.icons import icon_art

_LENGTHS = (1, 3, 5, 10, 20)
# Who comes when a seat is added.
_REGULARS = ("plain", "plain", "paper", "plain", "paper", "expert", "plain", "expert")


class Seating(RummyMenu):
    name = "rummy-seating"

    def __init__(
        self, app: App, last: RummySession | None, start: Callable[[RummySession], None]
    ) -> None:
        super().__init__(app)
        self._me, self._start = Seat(player=app.player.id), start
        if last and not last.setup.guided:
            self.seats, self._length = list(last.seats), last.setup.deals
        else:
            self.seats, self._length = [self._me, *map(Seat, _REGULARS[1:4])], 5
        self.entered()

    def entered(self) -> None:
        self._sitters = sitters_for(self.app, self.seats)

    def _resize(self, change: int) -> None:
        if change > 0:
            self.seats.append(Seat(_REGULARS[len(self.seats)]))
        elif self.seats.pop() == self._me:
            self.seats[-1] = self._me
        self.entered()
        self.app.say(self._count())

    def _count(self) -> str:
        return _("{count} players").format(count=len(self.seats))

    def _seat(self, place: int, who: Seat) -> None:
        """A player who is at the table already changes places."""
        if who.player and who in self.seats:
            self.seats[self.seats.index(who)] = self.seats[place]
        self.seats[place] = who
        self.entered()

    def _open(self, place: int) -> None:
        self.app.stack.push(
            PickSitter(self.app, place, self.seats[place], partial(self._seat, place))
        )

    def _next_length(self) -> None:
        self._length = next((each for each in _LENGTHS if each > self._length), _LENGTHS[0])

    def _play(self) -> None:
        self._start(new_match(self.app, tuple(self.seats), self._length))

    def draw(self, ui: Ui) -> None:
        layout = layout_for(ui.box, len(self.seats), clamp(ui.box.h * 0.36, 250, 300))
        self.draw_frame(ui, layout.ground, _("Tap a seat"))
        if layout.middle:
            draw_pack(ui, layout)
        for place, box in enumerate(layout.seats):
            self._draw_seat(ui, place, box)
        size, length, play = layout.ground.panel.at_most(h=230).rows(3, 5)
        self._draw_size(ui, size)
        deals = Mark(icons.cards, PLAYER)
        value_row(ui, "length", length, _("Deals"), str(self._length), self._next_length, deals)
        button(
            ui, Control("start", play, _("Play"), self._play, default=True), MAIN, icons.play, 28
        )

    def _draw_size(self, ui: Ui, row: Box) -> None:
        count = len(self.seats)
        for name, label, icon, change, cut in (
            ("fewer", _("Fewer players"), icons.minus, -1, Box.cut_left),
            ("more", _("More players"), icons.plus, 1, Box.cut_right),
        ):
            place, row = cut(row, 56, 2)
            allowed = MIN_SEATS <= count + change <= MAX_SEATS
            resize = partial(self._resize, change)
            face = tile(ui, Control(name, place, label, resize, allowed, repeats=True))
            ui.put(icon_art(icon, 26, INK if allowed else QUIET), face.centre)
        ui.text(self._count(), row.at_most(h=30), 24, WHITE)

    def _draw_seat(self, ui: Ui, place: int, box: Box) -> None:
        sitter, own = self._sitters[place], self.seats[place] == self._me
        manner = MANNERS.get(sitter.bot or "", MANNERS["plain"])
        role = _(manner.title) if sitter.bot else _("My seat") if own else _("A friend")
        label = _("Seat {number}: {name}, {role}").format(
            number=place + 1, name=sitter.name, role=role
        )
        face = tile(ui, Control(f"seat{place}", box, label, partial(self._open, place), chosen=own))
        head, words = face.inset(6, 3).cut_left(min(face.h - 6, face.w * 0.36), 5)
        ui.put(portrait(sitter.head, head.w * 0.9, Mood.HAPPY if own else Mood.CALM), head.centre)
        name, below = words.at_most(h=54).rows(2)
        ui.text(shortened(sitter.name, name.w / 12.1), name, one_line(name, 22), INK, LEFT)
        ui.text(role, below, 16, QUIET, LEFT)
        if own:
            chosen_mark(ui, face)


class PickSitter(RummyMenu):
    """Who takes a seat: a bot of one of three manners, or a person."""

    name = "rummy-sitter"

    def __init__(self, app: App, place: int, now: Seat, pick: Callable[[Seat], None]) -> None:
        super().__init__(app)
        self._place, self._now, self._pick, self._pager = place, now, pick, Pager()
        self._others = [each for each in app.saves.players() if each.id != app.player.id]

    def _choose(self, who: Seat) -> None:
        self.app.stack.pop()
        self._pick(who)

    def _add_player(self) -> None:
        self.app.go(routes.EditPlayer(None, lambda new: self._choose(Seat(player=new.id))))

    def draw(self, ui: Ui) -> None:
        ground = ground_for(ui.box, ui.box.w * 0.47, clamp(ui.box.h * 0.38, 230, 300), 300)
        self.draw_frame(ui, ground, _("Who sits here?"))
        people: list[Player | str] = [self.app.player, "guest", "new-player", *self._others]
        for who, box in self._pager.cells(ui, ground.mat.inset(GAP), people, 84, 82):
            self._draw_person(ui, who, box)
        for bot, box in zip(
            MANNERS, ground.panel.at_most(h=330).rows(len(MANNERS), 5), strict=True
        ):
            self._draw_bot(ui, bot, box)

    def _draw_person(self, ui: Ui, who: Player | str, box: Box) -> None:
        if isinstance(who, Player):
            own, seat = who.id == self.app.player.id, Seat(player=who.id)
            name = _("Me") if own else drawable_name(who.name, who.avatar)
            choose, chosen = partial(self._choose, seat), seat == self._now
            control = Control(
                "me" if own else who.id, box, name, choose, chosen=chosen, default=own
            )
            face_button(ui, control, AVATARS[who.avatar], name)
        elif who == "guest":
            control = Control(who, box, _("A guest"), partial(self._choose, Seat()))
            face_button(
                ui, control._replace(chosen=self._now == Seat()), two_children, control.label
            )
        else:
            button(
                ui, Control(who, box, _("New player"), self._add_player), icon=icons.plus, size=16
            )

    def _draw_bot(self, ui: Ui, bot: str, box: Box) -> None:
        title, line = map(_, MANNERS[bot])
        chosen = bot == self._now.bot
        face = tile(
            ui,
            Control(bot, box, f"{title}. {line}", partial(self._choose, Seat(bot)), chosen=chosen),
        )
        head, words = face.inset(8, 4).cut_left(min(face.h - 8, face.w * 0.2), 6)
        ui.put(portrait(bot_sitter(bot, self._place).head, head.w * 0.9), head.centre)
        name, below = words.cut_top(words.h * 0.4)
        ui.text(title, name, one_line(name, 22), INK, LEFT)
        ui.text(line, below, 17, QUIET, LEFT)
        if chosen:
            chosen_mark(ui, face)
