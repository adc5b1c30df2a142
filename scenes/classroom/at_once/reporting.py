"""On a phone: saves each answer with its game, and sends it until the room has it."""

import logging
from typing import Any

from game.core.session import Session
from game.errors import PushPopError
from game.progress.exercise import Settled
from game.rooms.actions import Action, Report
from game.rooms.sheet import SHEET, Sheet
from game.rooms.values import Reason
from game.starhunt.rulebook import RULEBOOK, HuntSession
from host.rooms.tickets import new_secret
from scenes.table.feed import Changes
from scenes.table.room.connection import Connection
from scenes.table.saving import in_turn

_log = logging.getLogger(__name__)
_RUN_DIGITS = 12


class Reporter:
    def __init__(self, connection: Connection, sheet_id: str) -> None:
        self._connection, self._app = connection, connection.app
        self.topic = connection.room.setup.hunt.topic
        self.sheet = self._saved(sheet_id) or Sheet(sheet_id, new_secret()[:_RUN_DIGITS])
        # Those that have been settled since the last write.
        self._settled: list[Settled] = []
        self._refused: Action | None = None
        connection.on_refusal = self._note_refusal
        connection.watchers.append(self._send)
        self._send()

    def game_under_way(self) -> HuntSession | None:
        try:
            game = Session.load(RULEBOOK, self.sheet.game) if self.sheet.game else None
        except PushPopError as error:
            _log.warning("Cannot go on with the lesson's game: %s", error)
            return None
        return game if game and game.people == (0,) else None

    def note(self, settled: Settled) -> None:
        self._settled.append(settled)

    def store(self, session: Session[Any, Any], changes: Changes) -> None:
        """The game, the child's progress and the answers for the room are one write."""
        sheet = self.sheet._replace(game=None if session.is_finished else session.to_json())
        while self._settled:
            sheet = sheet.adding(self.topic, self._settled.pop(0))
        self._write(sheet, changes)
        self._send()

    def note_cheer(self) -> None:
        self._write(self.sheet._replace(has_cheered=True), ())

    def _write(self, sheet: Sheet, changes: Changes) -> None:
        app, change = self._app, in_turn([change for _seat, change in changes])
        app.player = app.saves.save_game(app.player.id, SHEET.to_json(sheet), change, SHEET.name)
        self.sheet = sheet

    def _saved(self, sheet_id: str) -> Sheet | None:
        try:
            saved = self._app.saves.game(self._app.player.id, SHEET.name)
            sheet = SHEET.from_json(saved) if saved else None
        except PushPopError as error:
            _log.warning("Cannot read the lesson's answers: %s", error)
            return None
        return sheet if sheet and sheet.id == sheet_id else None

    def _send(self) -> None:
        client = self._connection.client
        if any(isinstance(each, Report) for each in client.pending):
            return
        lesson = client.play and client.play.lesson
        if lesson and (report := self.sheet.report(lesson)) and report != self._refused:
            client.act(report)

    def _note_refusal(self, action: Action, reason: Reason) -> None:
        if isinstance(action, Report):
            self._refused = action
        else:
            self._connection.tell_refusal(action, reason)
