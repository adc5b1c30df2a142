"""What the projector and the phones both make of a class's room."""

from game.classroom.plan import Plan
from game.core.session import Seat
from game.rooms.news import Member
from game.rooms.values import Setup
from scenes.classroom.teams import class_table
from scenes.engine.app import App
from scenes.table.characters import drawable_name
from scenes.table.stage.table import Table


def room_table(app: App, setup: Setup) -> Table:
    """The teams have their ready-made names, as the room tells phones no others."""
    seats = (
        Seat() if seat in setup.open_seats else Seat(bot=setup.bot_name)
        for seat in range(setup.seats)
    )
    return class_table(app, Plan(rules=setup.rules), tuple(seats))


def child_name(child: Member, ems: float) -> str:
    return drawable_name(" ".join(child.name.split()), child.avatar, ems)
