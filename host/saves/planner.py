"""The teacher's plan for class mode. docs/reference/formats.md says what it holds."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.classroom.plan import Plan
from game.core.codec import adding
from host.saves.document import Document
from host.saves.envelope import SealedFormat
from host.saves.notices import Notice, Trouble
from host.storage import Storage, StorageError
from host.tolerating import Tolerating

_log = logging.getLogger(__name__)
# Version 3 added nothing but version 2 of the session, which migrates itself.
PLAN = SealedFormat("lesson", Plan, [adding(code_seed=None), adding(), adding(hunt=None)])


class Planner:
    """Trouble with the storage becomes a Notice, and the lesson goes on from memory."""

    def __init__(self, storage: Storage, tell: Callable[[Notice], None]) -> None:
        self._tell, self._warned = tell, False
        self._document = Document(storage, "lesson", PLAN, tell)
        self.refresh()

    def refresh(self) -> None:
        """Take in what another window wrote."""
        with Tolerating(StorageError, to="read the plan"):
            self._document.refresh()

    @property
    def plan(self) -> Plan:
        return self._document.value or Plan()

    def change(self, **changes: Any) -> None:
        try:
            self._document.change(lambda old: replace(old or Plan(), **changes))
        except StorageError as error:
            if not self._warned:
                _log.warning("Could not save the plan: %s", error)
                self._tell(Notice(Trouble.NOT_SAVING))
            self._warned = True
