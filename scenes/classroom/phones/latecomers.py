"""Names whoever joins a game under way, or asks to, so that nobody takes a name unseen."""

from game.rooms.news import Member
from scenes.classroom.phones.feed import child_name
from scenes.classroom.phones.reclaims import first_asker
from scenes.classroom.projected import write_name
from scenes.classroom.teacher import news_plate
from scenes.engine.i18n import _
from scenes.table.room.connection import Connection
from sounds.cues import Cue
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.ui import Ui
from sprites.theme import INK

_SECONDS_EACH = 4.0


class Latecomers:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._named = {child.id for child in connection.room.members}
        # Who is being named, and for how much longer.
        self.shown: Member | None = None
        self._left = 0.0

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left > 0:
            return
        app, children = self._connection.app, self._connection.room.members
        self.shown = next((child for child in children if child.id not in self._named), None)
        if self.shown:
            self._named.add(self.shown.id)
            self._left = _SECONDS_EACH
            app.speaker.play(Cue.PICK)
            app.host.announce(_news(self.shown))

    def draw(self, ui: Ui, place: Box | None = None) -> None:
        """Over the title, unless it is given another place."""
        if self.shown:
            face, words = news_plate(ui, place).at_most(320).cut_left(34, 2)
            ui.put(portrait(AVATARS[self.shown.avatar], 34, Mood.HAPPY), face.centre)
            write_name(ui, _news(self.shown), words, 20, INK)
        elif asker := first_asker(self._connection):
            request = _("{name} is waiting: see Tools").format(name=child_name(asker, 5))
            write_name(ui, request, news_plate(ui, place), 20, INK)


def _news(child: Member) -> str:
    return _("{name} has joined").format(name=child_name(child, 10))
