"""On a phone: a child's place in a class, and their progress, which finds its player here."""

import logging
from dataclasses import replace
from functools import partial

from game.classroom.roster.names import name_words
from game.errors import PushPopError
from game.progress.merging import merged
from game.progress.player import Player
from game.rooms.actions import MAX_RECEIPTS, HandIn
from game.rooms.news import Member
from game.rooms.values import ACTIVITIES_ADDED
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.homework.handing_in import receipts_of
from scenes.table.room.connection import Connection
from sprites.widgets import icons

_log = logging.getLogger(__name__)


class Attendance:
    """Makes the child the current player, and sends their homework to the teacher."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._app = connection, connection.app
        self.has_player = _become(self._app, connection.room.you)
        if self.has_player and connection.room.revision >= ACTIVITIES_ADDED:
            for receipt in receipts_of(self._app)[:MAX_RECEIPTS]:
                connection.act(HandIn(receipt))

    def take_progress(self) -> None:
        for kept in self._connection.client.take_progress():
            if self.has_player:
                self._app.change_player(partial(with_class_progress, kept=kept))

    def offer_to_leave(self) -> None:
        choices = [
            Choice("stay", _("Stay"), icon=icons.play),
            Choice("leave", _("Leave"), self._connection.leave, icons.home),
        ]
        self._app.stack.push(Dialog(self._app, _("Leave the class’s game?"), choices))


def _become(app: App, child: Member) -> bool:
    """Switch to this child's player, as a class may share tablets. False if there is no room."""
    words, current = name_words(child.name), app.player
    found = next((each for each in app.saves.players() if name_words(each.name) == words), None)
    try:
        if found is None and not current.name:
            app.change_player(lambda old: replace(old, name=child.name, avatar=child.avatar))
        elif found or not set(name_words(current.name)) <= set(words):
            player = found or app.saves.add_player(child.name, child.avatar)
            app.player = app.saves.choose_player(player.id)
    except PushPopError as error:
        _log.warning("Cannot give this child a player on this device: %s", error)
        return False
    return True


def with_class_progress(here: Player, kept: Player) -> Player:
    """This device's player with the room's answers merged in. All else stays as it is here."""
    return replace(
        merged(here, kept),
        id=here.id,
        avatar=here.avatar,
        preferences=here.preferences,
        care=here.care,
        hunt_care=here.hunt_care,
        habits=here.habits,
    )
