"""The teacher's class list with each pupil's progress. docs/teachers.md describes the format."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from game.classroom.roster.names import MAX_PUPILS, checked_name
from game.classroom.roster.pupils import (
    MAX_SOURCES,
    Pupil,
    Pupils,
    not_yet_listed,
    owner_of,
    with_added,
    with_standing,
)
from game.classroom.roster.standing import MAX_ANSWERS, Level, Standing, standing_of
from game.core.fields import as_int, as_list, as_object, as_text, required
from game.errors import MalformedError
from game.maths.skills import SKILLS
from game.progress.player import MAX_NAME_LENGTH, PLAYER_ID, Player
from host.saves.document import Document
from host.saves.envelope import Format
from host.saves.notices import Notice, Trouble
from host.storage import Storage, StorageError

__all__ = ["CLASS_BOOK", "ClassBook", "Pupil"]

_STANDING = re.compile(r"([0-9a-f]{5}|[0-9a-f]{12}) ([0-9]{1,5}) ([0-9]{1,5}) ([0-3]{31})")


class ClassBook:
    """As with Saves, trouble with the storage becomes a Notice, and work goes on from memory.

    Every call reads the storage, so don't call once a frame. Changes may raise RosterError.
    """

    def __init__(self, storage: Storage, rng: Random | None = None) -> None:
        """`rng` makes the ids of new pupils."""
        self._rng = rng or Random()
        self._notices: list[Notice] = []
        self._document = Document(storage, "class", CLASS_BOOK, self._tell)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def save(self) -> None:
        """Store what only memory holds, or raise StorageError."""
        if self._document.is_unsaved:
            self._document.save()

    def pupils(self) -> list[Pupil]:
        """In the order in which they were added."""
        try:
            self._document.refresh()
        except StorageError:
            self._tell(Notice(Trouble.NOT_SAVING))
        return list(self._document.value or ())

    def import_names(self, names: Sequence[str]) -> list[Pupil]:
        """Add those who are not on the list yet, and return them. Nobody is removed."""
        incoming = [self._new_pupil(name) for name in names]
        after = set(self._change(lambda old: with_added(old, not_yet_listed(old, incoming))))
        return [pupil for pupil in incoming if pupil.id in after]

    def add(self, name: str) -> Pupil:
        """One more pupil, even if another has this name."""
        pupil = self._new_pupil(name)
        self._change(lambda old: with_added(old, [pupil]))
        return pupil

    def rename(self, pupil_id: str, name: str) -> None:
        name = checked_name(name)
        self._change(
            lambda old: tuple(replace(p, name=name) if p.id == pupil_id else p for p in old)
        )

    def remove(self, *pupil_ids: str) -> None:
        """Their progress goes too."""
        self._change(lambda old: tuple(pupil for pupil in old if pupil.id not in pupil_ids))
        try:
            self._document.forget_damaged()
        except StorageError:
            self._tell(Notice(Trouble.NOT_SAVING))

    def take_in(self, progress: Player | Standing, pupil_id: str | None = None) -> Pupil | None:
        """Count a player's progress toward a pupil: once, however often and in whatever order.

        Without `pupil_id` it goes to the pupil who had this player before, or who alone has the
        player's name. Where that is not certain, nothing changes and None comes back: ask.
        """
        standing = standing_of(progress) if isinstance(progress, Player) else progress
        if pupil_id is None:
            name = progress.name if isinstance(progress, Player) else ""
            owner = owner_of(tuple(self.pupils()), standing, name)
            if owner is None:
                return None
            pupil_id = owner.id
        return self._change(lambda old: with_standing(old, pupil_id, standing))[pupil_id]

    def _new_pupil(self, name: str) -> Pupil:
        return Pupil(f"{self._rng.getrandbits(48):012x}", checked_name(name))

    def _change(self, change: Callable[[Pupils], Pupils]) -> dict[str, Pupil]:
        try:
            self._document.change(lambda old: change(old or ()) or None)
        except StorageError:
            self._tell(Notice(Trouble.NOT_SAVING))
        return {pupil.id: pupil for pupil in self._document.value or ()}

    def _tell(self, notice: Notice) -> None:
        if notice not in self._notices:
            self._notices.append(notice)


def _to_json(pupils: Pupils) -> object:
    return {
        "pupils": [
            {"id": pupil.id, "name": pupil.name, "progress": list(map(_text, pupil.standings))}
            for pupil in pupils
        ]
    }


def _text(standing: Standing) -> str:
    levels = "".join([str(standing.levels.get(skill, Level.UNTRIED)) for skill in SKILLS])
    return f"{standing.source} {standing.answers} {standing.right} {levels}"


def _from_json(value: object) -> Pupils:
    listed = as_list(required(as_object(value, "a class"), "pupils"), '"pupils"', MAX_PUPILS)
    pupils = tuple(map(_pupil, listed))
    if len({pupil.id for pupil in pupils}) < len(pupils):
        raise MalformedError("two pupils have one id")
    return pupils


def _pupil(value: object) -> Pupil:
    fields = as_object(value, "a pupil")
    pupil_id = as_text(required(fields, "id"), '"id"', 40)
    if not PLAYER_ID.fullmatch(pupil_id):
        raise MalformedError(f"{pupil_id!r} is not a pupil's id")
    name = as_text(required(fields, "name"), '"name"', MAX_NAME_LENGTH)
    progress = as_list(required(fields, "progress"), '"progress"', MAX_SOURCES)
    return Pupil(pupil_id, name, tuple(map(_standing, progress)))


def _standing(value: object) -> Standing:
    found = _STANDING.fullmatch(as_text(value, "progress", 80))
    if not found:
        raise MalformedError(f"{value!r} is not a pupil's progress")
    answers = as_int(int(found[2]), "the answers", most=MAX_ANSWERS)
    right = as_int(int(found[3]), "the right answers", most=answers)
    digits = zip(SKILLS, found[4], strict=True)
    levels = {skill: Level(int(digit)) for skill, digit in digits if digit != "0"}
    return Standing(found[1], answers, right, levels)


CLASS_BOOK = Format("class", 1, _to_json, _from_json)
