"""What every lesson in a room shares on the projector: its lobby, its latecomers and its close."""

from collections.abc import Callable, Iterator
from functools import partial

from scenes.classroom.phones.latecomers import Latecomers
from scenes.classroom.phones.lobby import ClassLobby, offer_to_allow, offer_to_close
from scenes.classroom.phones.reclaims import first_asker, request_words
from scenes.classroom.phones.register import Register
from scenes.classroom.projected import open_planner
from scenes.classroom.teacher import TeacherScene
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.table.room.connection import Connection
from sprites.widgets import icons


class RoomLesson(TeacherScene):
    def __init__(self, connection: Connection, register: Register, script: Iterator[Step]) -> None:
        self.connection, self.register = connection, register
        self.latecomers = Latecomers(connection)
        super().__init__(connection.app, open_planner(connection.app), script)

    @property
    def busy(self) -> bool:
        return super().busy or (self.latecomers.shown is not None and not self.blank)

    def update(self, seconds: float) -> None:
        if not self.blank:
            self.latecomers.update(seconds)
        super().update(seconds)

    def leave(self) -> None:
        offer_to_close(self, self.register.close_room)

    def endings(self) -> list[Choice]:
        if asker := first_asker(self.connection):
            decide = partial(offer_to_allow, self, self.connection, asker)
            return [Choice("asking", request_words(asker), decide, icons.question)]
        return [Choice("lobby", _("Who has joined?"), self._open_lobby, icons.people)]

    def _open_lobby(self) -> None:
        self.app.stack.push(ClassLobby(self.connection, self.register.close_room))


def open_lesson(connection: Connection, lesson: Callable[[Register], RoomLesson]) -> None:
    """Shows the lobby until the room's game has begun, and then the lesson."""
    stack, register = connection.app.stack, Register(connection)

    def start() -> None:
        if connection.client.play:
            connection.watchers.remove(start)
            stack.reset(lesson(register))

    connection.watchers.append(start)
    if connection.client.play:
        start()
    else:
        stack.reset(ClassLobby(connection, register.close_room))
