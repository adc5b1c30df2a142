"""What the projector and the phones both make of a class's room."""

from game.classroom.plan import Plan
from game.core.session import Seat
from game.journey.stops import world_of
from game.rooms.news import Member
from game.rooms.values import Kind, Setup
from scenes.classroom.teams import class_table
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.table.characters import drawable_name
from scenes.table.room.connection import Connection
from scenes.table.stage.table import Table


def room_table(app: App, setup: Setup) -> Table:
    """The teams have their ready-made names, as the room tells phones no others."""
    seats = (
        Seat() if seat in setup.open_seats else Seat(bot=setup.bot_name)
        for seat in range(setup.seats)
    )
    table = class_table(app, Plan(rules=setup.rules), tuple(seats))
    if setup.game is Kind.STARHUNT:
        table.world = world_of(setup.hunt.topic)
    return table


def room_news(connection: Connection) -> str:
    """A few words that the projector keeps in view."""
    play, room = connection.client.play, connection.room
    if connection.reconnecting:
        return _("Reconnecting…")
    if not room.saving:
        return _("Not saved yet!")
    if play and play.last_round:
        return _("Last round!")
    return "" if room.locked else _("Room {code}").format(code=room.code)


def child_name(child: Member, ems: float) -> str:
    return drawable_name(" ".join(child.name.split()), child.avatar, ems)
