"""Three or four at one device: who fills each seat, and who is on whose side."""

from enum import Enum
from functools import partial

from game.core.session import Seat
from game.pushpop.rules import MAX_SEATS, Rules
from scenes.engine.app import App
from scenes.engine.i18n import N_, _
from scenes.engine.menu import Menu
from scenes.engine.page import margin, page
from scenes.engine.pager import Pager
from scenes.pushpop.games import start_game
from scenes.table.characters import CHARACTERS, character, drawable_name, guest_rider, own_rider
from sprites.characters.avatars import AVATARS, empty_seat
from sprites.characters.balloons import Rider
from sprites.characters.faces import Head
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, INK, PAPER, SEAT_COLOURS, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, Style, button, face_button, pill
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft, in_basket
from sprites.widgets.icons import icon_art
from sprites.widgets.surfaces import raised

_ROOM_FOR_ENVELOPE = 150


class Sides(Enum):
    ALONE = N_("Each alone")
    PAIRS = N_("Two against two")
    PEOPLE = N_("People against bots")


def teams_for(sides: Sides, seats: list[Seat]) -> tuple[int, ...] | None:
    """Each seat's team, or None if these seats can't be split that way."""
    if sides is Sides.ALONE:
        return tuple(range(len(seats)))
    if sides is Sides.PAIRS:
        return (0, 0, 1, 1) if len(seats) == MAX_SEATS else None
    return tuple(int(bool(seat.bot)) for seat in seats) if any(seat.bot for seat in seats) else None


class GroupSetup(Menu):
    name = "group-setup"

    def __init__(self, app: App, rules: Rules, rival: Seat) -> None:
        super().__init__(app)
        self._rules, self._sides = rules, Sides.ALONE
        self._others: list[Seat | None] = [rival, Seat("level3"), Seat("level4")]
        self._players = {player.id: player for player in app.saves.players()}
        # The seat being filled.
        self._open: int | None = None
        self._pager = Pager()

    @property
    def _seats(self) -> list[Seat]:
        return [
            Seat(player=self.app.player.id),
            *(seat for seat in self._others if seat is not None),
        ]

    def _look(self, seat: Seat | None) -> tuple[Head, str]:
        if seat is None:
            return empty_seat, _("Nobody")
        if seat.bot:
            return character(seat.bot).head, character(seat.bot).name
        if player := self._players.get(seat.player or ""):
            return AVATARS[player.avatar], drawable_name(player.name, player.avatar)
        return guest_rider(1, [own_rider(self.app.player)]).head, _("A guest")

    def _open_seat(self, index: int | None) -> None:
        self._open, self._pager = index, Pager()

    def _fill(self, index: int, seat: Seat | None) -> None:
        self._others[index], self._open = seat, None
        if teams_for(self._sides, self._seats) is None:
            self._sides = Sides.ALONE

    def _choose_sides(self, sides: Sides) -> None:
        self._sides = sides

    def _play(self) -> None:
        seats = self._seats
        teams = teams_for(self._sides, seats)
        start_game(self.app, self._rules, tuple(seats[1:]), teams)

    def back(self) -> None:
        if self._open is None:
            super().back()
        self._open = None

    def draw(self, ui: Ui) -> None:
        if self._open is not None:
            self._draw_candidates(ui, self._open)
            return
        room, gap = page(self, ui, _("3 or 4 players")).at_most(900, 640), margin(ui)
        play, room = room.cut_bottom(min(72, room.h * 0.22), gap)
        modes, seats = room.cut_bottom(min(72, room.h * 0.3), gap)
        self._draw_seats(ui, seats)
        for sides, place in zip(Sides, modes.columns(len(Sides), 5), strict=True):
            possible = teams_for(sides, self._seats) is not None
            choose = partial(self._choose_sides, sides)
            button(
                ui,
                Control(
                    sides.name.lower(),
                    place,
                    _(sides.value),
                    choose,
                    possible,
                    sides is self._sides,
                ),
                size=16 if ui.portrait else 18,
            )
        button(
            ui,
            Control("start", play.at_most(460), _("Play"), self._play, default=True),
            MAIN,
            icons.play,
            30,
        )

    def _draw_seats(self, ui: Ui, box: Box) -> None:
        teams = teams_for(self._sides, self._seats) if self._sides is not Sides.ALONE else None
        for index, cell in enumerate(box.grid(MAX_SEATS, 2 if ui.portrait else 4, GAP)):
            seat = self._others[index - 1] if index else Seat(player=self.app.player.id)
            me, colour = own_rider(self.app.player), SEAT_COLOURS[index]
            head, name = self._look(seat) if index else (me.head, me.name)
            cell = cell.at_most(h=280)
            if teams:
                tag, cell = cell.cut_top(24, 3)
                if index < len(teams):
                    label = _("Team {number}").format(number=teams[index] + 1)
                    colour = SEAT_COLOURS[teams[index]]
                    pill(ui, label, tag, Style(colour, WHITE), 15)
            words, sky = cell.cut_bottom(34, -14)
            rider = Rider(name, head, colour) if index else me._replace(colour=colour)
            if sky.h > _ROOM_FOR_ENVELOPE:
                aloft(ui, rider, sky, index=index)
            else:
                in_basket(ui, rider, sky)
            if not index:
                caption(ui, name, words, 17)
                continue
            label = _("Seat {number}: {name}").format(number=index + 1, name=name)
            ui.add(Control(f"seat{index}", cell, label, partial(self._open_seat, index - 1)))
            words = words.at_most(160)
            ui.put(raised(words.w, words.h, PAPER, 17, 3), words.centre)
            mark, words = words.inset(GAP, 0).cut_bottom(3)[1].cut_right(16, 2)
            ui.text(name, words, 17)
            ui.put(icon_art(icons.again, 16, INK), mark.centre)

    def _draw_candidates(self, ui: Ui, index: int) -> None:
        room = page(self, ui, _("Who sits here?"))
        free = [Seat(player=each) for each in self._players if Seat(player=each) not in self._seats]
        last = [None] if index == len(self._others) - 1 else []
        candidates = [*last, Seat(), *(Seat(bot) for bot in CHARACTERS), *free]
        for order, (seat, box) in enumerate(self._pager.cells(ui, room, candidates, 92, 88)):
            head, name = self._look(seat)
            key = "nobody" if seat is None else seat.bot or seat.player or "guest"
            face_button(
                ui,
                Control(key, box, name, partial(self._fill, index, seat), default=not order),
                head,
                name,
                character(seat.bot).level if seat and seat.bot else None,
            )
