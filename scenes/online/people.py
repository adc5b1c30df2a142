"""Who is at a table, and what its host may do about them."""

from functools import partial

from game.rooms.actions import Remove, Sit, StandIn
from game.rooms.news import Member, RoomView
from game.rooms.values import Mode, Setup, Stage
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, pgettext
from scenes.engine.page import page
from scenes.engine.scene import Scene
from scenes.table.characters import Sitter
from scenes.table.room.connection import Connection
from scenes.table.room.seats import leads, seated, sitters_of
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, medallion
from sprites.engine.box import Box
from sprites.engine.lettering import shortened
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import (
    FAINT,
    HIGHLIGHT,
    INK,
    PAPER,
    QUIET,
    SEAT_COLOURS,
    SKY_BOTTOM,
    SMALLEST_TEXT,
    WHITE,
)
from sprites.widgets import icons
from sprites.widgets.buttons import PLAIN, Style, pill, tile
from sprites.widgets.file_icons import dustbin
from sprites.widgets.fleet import aloft

_EMPTY = Style(SKY_BOTTOM, INK)


def draw_seats(ui: Ui, box: Box, connection: Connection) -> None:
    room = connection.room
    people = seated(room)
    sitters = sitters_of(room.setup, people)
    for seat, cell in enumerate(_cells(box, len(people))):
        member, sitter = people[seat], sitters[seat]
        free = not (member or connection.client.play) and seat in room.setup.open_seats
        role = pgettext("a seat", "Free") if free else _role(room, member)
        team = _team(room.setup, seat, member)
        side = "" if team is None else _("Team {number}").format(number=team + 1)
        place = _("Seat {number}: {name}").format(number=seat + 1, name=sitter.name)
        label = ", ".join(filter(None, (place, role, side)))
        own, style = member == room.you, PLAIN if member else _EMPTY
        if choices := _choices(connection, seat, member):
            press = partial(_offer, connection, sitter, choices) if member else choices[0].action
            face = tile(ui, Control(f"seat{seat}", cell, label, press), style)
        else:
            plate(ui, cell, style.fill, 18, HIGHLIGHT if own else PAPER, 4 if own else 1)
            face = cell.cut_bottom(4)[1]
            ui.descriptions.append(label)
        face = face.inset(4, 3)
        if team is not None:
            strip, face = face.cut_top(19)
            pill(ui, side, strip, Style(SEAT_COLOURS[team], WHITE), 12)
        colour = SEAT_COLOURS[(seat if team is None else team) % len(SEAT_COLOURS)]
        _draw_sitter(ui, face, sitter, colour, member, role, free)


def _cells(box: Box, count: int) -> list[Box]:
    def roominess(across: int) -> float:
        cell = box.grid(count, across, 6)[0]
        return min(cell.w * 1.3, cell.h)

    across = max({min(count, 4), 2, 3}, key=roominess)
    return box.at_most(across * 170, -(-count // across) * 180).grid(count, across, 6)


def _draw_sitter(
    ui: Ui, box: Box, sitter: Sitter, colour: str, member: Member | None, role: str, free: bool
) -> None:
    away = member is not None and not member.present
    beside = box.w > box.h * 1.5
    if beside:
        above, box = box.cut_left(min(box.h, box.w * 0.42), 2)
        box = box.at_most(h=48)
    if box.h >= (38 if beside else 66):
        strip, box = box.cut_bottom(19)
        if role:
            pill(ui, role, strip, Style(INK if member else QUIET, WHITE), 12)
    if beside:
        words = box
    else:
        words, above = box.cut_bottom(min(26, max(17, box.h * 0.26)))
    mood = Mood.BLINKING if away else Mood.HAPPY if member else Mood.CALM
    size = round(min(above.w, above.h, 96))
    if any(sitter.outfit) and not away:
        _draw_dressed(ui, above, Rider(sitter.name, sitter.head, colour, sitter.outfit))
    else:
        ui.put(medallion(sitter.head, size, FAINT if away or free else colour, mood), above.centre)
    ui.text(shortened(sitter.name, words.w / (SMALLEST_TEXT + 0.1)), words, 19)


def _draw_dressed(ui: Ui, box: Box, rider: Rider) -> None:
    """The whole balloon, and beside it the face, which would be too small to know."""
    face, balloon = box.at_most(box.h * 1.3).columns(2)
    ui.put(medallion(rider.head, round(min(face.w, 96)), rider.colour, Mood.HAPPY), face.centre)
    aloft(ui, rider, balloon, Mood.HAPPY)


def _role(room: RoomView, member: Member | None) -> str:
    if member is None or member.stood_in:
        return _("Bot")
    if not member.present:
        return _("Away")
    return _("You") if member == room.you else _("Host") if member.id == room.host else ""


def _team(setup: Setup, seat: int, member: Member | None) -> int | None:
    return {Mode.PAIRS: seat % 2, Mode.TOGETHER: int(member is None)}.get(setup.mode)


def _choices(connection: Connection, seat: int, member: Member | None) -> list[Choice]:
    room, play, act = connection.room, connection.client.play, connection.act
    choices = []
    if member == room.you:
        return []
    if play is None and seat in room.setup.open_seats and (member is None or room.is_host):
        choices.append(Choice("swap", _("Swap seats"), partial(act, Sit(seat)), icons.again))
    if member and not member.stood_in and leads(room) and play and play.stage is not Stage.OVER:
        stand_in = partial(act, StandIn(member.id))
        choices.append(Choice("stand-in", _("Let a bot play"), stand_in, icons.play))
    if member and room.is_host:
        choices.append(Choice("remove", _("Remove"), partial(act, Remove(member.id)), dustbin))
    return choices


def _offer(connection: Connection, sitter: Sitter, choices: list[Choice]) -> None:
    app = connection.app
    app.stack.push(Dialog(app, sitter.name, [Choice("close", _("Close")), *choices]))


class People(Scene):
    """The seats, in the middle of a game."""

    name = "room-people"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.app)
        self._connection = connection

    def draw(self, ui: Ui) -> None:
        draw_seats(ui, page(self, ui, _("Players")), self._connection)
        self._connection.draw_status(ui)
