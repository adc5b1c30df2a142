"""On the projector: puts a child out of the room, or a joke name off the class list too."""

import logging
from functools import partial

from game.classroom.roster.names import name_words
from game.rooms.actions import Remove
from game.rooms.listing import changes_between, removals, room_names
from game.rooms.news import Member
from host.rooms.amending import post_changes
from host.saves.classbook import room_book
from host.storage import StorageError
from scenes.classroom.phones.delivering import Delivery
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.notices import sentence
from scenes.table.room.connection import Connection
from sprites.widgets.file_icons import dustbin

_log = logging.getLogger(__name__)


def ways_to_remove(connection: Connection, child: Member) -> list[Choice]:
    """The choices for removing a child. Only the class list's page takes a namesake off it."""
    choices = [
        Choice("keep", _("Keep")),
        Choice("from-room", _("From this room"), partial(connection.act, Remove(child.id))),
    ]
    pupils = room_book(connection.app.host.storage).pupils()
    if [name_words(pupil.name) for pupil in pupils].count(name_words(child.name)) < 2:
        strike_off = partial(_strike_off, connection, child)
        choices.append(Choice("from-list", _("From the class list"), strike_off, dustbin))
    return choices


def _strike_off(connection: Connection, child: Member) -> None:
    app, words = connection.app, name_words(child.name)
    connection.act(Remove(child.id))
    book = room_book(app.host.storage)
    before = book.pupils()
    try:
        if own := [id_ for id_, name in room_names(before).items() if name_words(name) == words]:
            book.remove(*own)
            post_changes(app.host.storage, book.id, changes_between(before, book.pupils()))
        else:
            post_changes(app.host.storage, book.id, removals([child.name]), [connection.address])
    except StorageError as error:
        _log.warning("Cannot note a removal: %s", error)
        app.notices.append(_("The storage is full or blocked, so no room server was told."))
    app.notices += map(sentence, book.take_notices())
    Delivery(app)
