"""Between the room and the teacher's class book: names go out, and answers come back."""

from collections import Counter
from collections.abc import Sequence

from game.progress.player import MAX_NAME_LENGTH, Player
from game.rooms.actions import Fetch, Roster
from game.rooms.classroom import player_id
from game.rooms.values import Stage
from game.roster.errors import RosterError
from game.roster.names import name_words
from game.roster.pupils import Pupil, owner_of
from game.roster.standing import standing_of
from host.saves.classbook import ClassBook
from scenes.class_phones.lesson import situation
from scenes.notices import sentence
from scenes.rooms.connection import Connection
from scenes.rooms.sharing import is_local

# So many of the longest names, in any script, fit one message.
_NAMES_AT_ONCE = 20
_PATIENCE_SECONDS = 3.0


class Register:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._app = connection, connection.app
        self._book = ClassBook(self._app.host.storage)
        # A server on the desktop game's own computer usually writes this very book.
        self._shared = not self._app.host.site_address() and is_local(connection.address)
        self._latest: dict[str, Player] = {}
        self._unwritten: dict[str, Player] = {}
        self._fetched_in = situation(connection.client)
        self._closing_for: float | None = None
        self._over_for = 0.0
        names = self._room_names(self._book.pupils())
        for first in range(0, len(names), _NAMES_AT_ONCE):
            connection.client.act(Roster(tuple(names[first : first + _NAMES_AT_ONCE])))
        self._app.every_frame.append(self._work)

    def close_room(self) -> None:
        """Once the last answers are in the book."""
        if self._closing_for is None:
            self._closing_for = 0.0
            self._connection.client.act(Fetch())

    def _work(self, seconds: float) -> bool:
        connection, client = self._connection, self._connection.client
        for player in client.take_progress():
            if self._latest.get(player.id) != player:
                self._latest[player.id] = self._unwritten[player.id] = player
        if self._unwritten:
            # One a frame, as each is a write.
            self._write(self._unwritten.popitem()[1])
            return True
        if connection not in (getattr(each, "connection", None) for each in self._app.stack.scenes):
            self._finish(seconds)
        elif self._closing_for is not None:
            self._closing_for += seconds
            if not client.pending or self._closing_for > _PATIENCE_SECONDS:
                connection.leave()
            return True
        elif (now := situation(client)) != self._fetched_in:
            self._fetched_in = now
            if client.play and client.play.stage is Stage.SPREAD:
                connection.act(Fetch())
        return False

    def _finish(self, seconds: float) -> None:
        """New names that the server has not listed by now were in a book of its own after all."""
        self._over_for += seconds
        if not self._shared:
            self._app.every_frame.remove(self._work)
        elif self._over_for > _PATIENCE_SECONDS:
            self._shared, self._unwritten = False, dict(self._latest)

    def _write(self, player: Player) -> None:
        try:
            pupil = self._pupil_for(player)
            # In a shared book the server is about to list a new name, so it waits for the end.
            if pupil or not self._shared:
                self._book.take_in(player, (pupil or self._book.add(player.name)).id)
        except RosterError as error:
            from scenes.teacher.desk import problem_words

            if (words := problem_words(error)) not in self._app.notices:
                self._app.notices.append(words)
        self._app.notices.extend(map(sentence, self._book.take_notices()))

    def _pupil_for(self, player: Player) -> Pupil | None:
        pupils, words = self._book.pupils(), name_words(player.name)
        names = self._room_names(pupils)
        return (
            owner_of(tuple(pupils), standing_of(player))
            or next((each for each in pupils if player_id(each.id) == player.id), None)
            or next((p for p, n in zip(pupils, names, strict=True) if name_words(n) == words), None)
        )

    def _room_names(self, pupils: Sequence[Pupil]) -> list[str]:
        """Progress comes back by name, so a second Ana is "Ana (2)"."""
        met: Counter[tuple[str, ...]] = Counter()
        names = []
        for pupil in pupils:
            met[words := name_words(pupil.name)] += 1
            mark = f" ({met[words]})" if met[words] > 1 and not self._shared else ""
            names.append(pupil.name[: MAX_NAME_LENGTH - len(mark)] + mark)
        return names
