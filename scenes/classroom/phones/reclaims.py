"""On the projector: a child asks for a name that another phone holds, and the teacher decides."""

from functools import partial

from game.rooms.actions import Allow
from game.rooms.news import Member
from scenes.classroom.phones.feed import child_name
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.table.room.connection import Connection
from sprites.widgets import icons


def first_asker(connection: Connection) -> Member | None:
    answered = {each.member for each in connection.client.pending if isinstance(each, Allow)}
    return next((each for each in connection.room.asking if each.id not in answered), None)


def request_words(asker: Member) -> str:
    return _("{name} asks to come back").format(name=child_name(asker, 5))


def question(connection: Connection, asker: Member) -> tuple[str, list[Choice]]:
    words = _("Has {name} changed phone? The new one would get their team and their progress.")
    answer = partial(Allow, asker.id)
    return words.format(name=child_name(asker, 11)), [
        Choice("refuse", _("No"), partial(connection.act, answer(False)), icons.back),
        Choice("allow", _("Yes, let them in"), partial(connection.act, answer(True)), icons.tick),
    ]
