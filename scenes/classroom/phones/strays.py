"""Names that a room server has for this class, and that the teacher's list lacks."""

from collections.abc import Sequence

from game.classroom.roster.errors import RosterError
from game.rooms.listing import removals
from host.rooms.amending import post_changes
from host.saves.classbook import room_book
from host.storage import StorageError
from host.tolerating import Tolerating
from scenes.classroom.phones.delivering import Delivery
from scenes.classroom.projected import Ask
from scenes.classroom.roster_words import problem_words, short_name
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.notices import sentence
from scenes.table.room.connection import Connection
from sprites.widgets import icons
from sprites.widgets.file_icons import dustbin

_MOST_NAMED = 3


def ask_about_strays(connection: Connection, names: Sequence[str]) -> None:
    """Asks the teacher whether these names were removed, or lost with a damaged list."""
    app = connection.app
    book = room_book(app.host.storage)

    def add() -> None:
        try:
            book.import_names(names)
        except RosterError as error:
            app.notices.append(problem_words(error))
        app.notices += map(sentence, book.take_notices())

    def remove() -> None:
        # If it can't be noted, the next class asks again.
        with Tolerating(StorageError, to="note the removals"):
            post_changes(app.host.storage, book.id, removals(names), [connection.address])
        Delivery(app)

    named = ", ".join(short_name(name, 6) for name in names[:_MOST_NAMED])
    if more := len(names[_MOST_NAMED:]):
        named += f" (+{more})"
    words = _("The phones’ list has names that your class list lacks: {names}")
    choices = [
        Choice("add", _("Add to the list"), add, icons.plus),
        Choice("remove", _("Remove, with their progress"), remove, dustbin),
    ]
    app.stack.push(Ask(app, words.format(names=named), choices))
