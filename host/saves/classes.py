"""Which classes a device has, where each is stored, and which of them is in use."""

import re
from typing import NamedTuple

from game.classroom.details import FIRST_CLASS, ClassId
from game.classroom.ids import ID_PATTERN
from game.errors import PushPopError
from host.saves.envelope import SealedFormat
from host.storage import Storage, StorageError
from host.tolerating import Tolerating


class Chosen(NamedTuple):
    current: ClassId = FIRST_CLASS
    # The class that last opened a room.
    in_room: ClassId = FIRST_CLASS


CHOSEN_CLASS = SealedFormat("class-chosen", Chosen)


def place_of(name: str, class_id: str) -> str:
    """The name in the storage of something that each class has its own of."""
    return name if class_id == FIRST_CLASS else f"{name}-{class_id}"


def class_ids(storage: Storage) -> list[str]:
    """The classes that are stored. A device that has none is in its first."""
    return classes_with(storage, "class") or [FIRST_CLASS]


def classes_with(storage: Storage, name: str) -> list[str]:
    """The ids of the classes that have something stored under this name."""
    place, ids = re.compile(rf"{name}(?:-({ID_PATTERN}))?(?:\.copy)?"), set()
    with Tolerating(StorageError, to="list the classes"):
        ids = {found[1] or FIRST_CLASS for found in map(place.fullmatch, storage.names()) if found}
    return sorted(ids, key=lambda each: (each != FIRST_CLASS, each))


def chosen_classes(storage: Storage) -> Chosen:
    with Tolerating(PushPopError, to="read which class is in use"):
        if text := storage.read(CHOSEN_CLASS.name):
            return CHOSEN_CLASS.open(text)
    return Chosen()


def current_class(storage: Storage) -> str:
    current, stored = chosen_classes(storage).current, class_ids(storage)
    return current if current in stored else stored[0]


def choose_class(storage: Storage, class_id: str) -> None:
    """Raises StorageError."""
    _keep(storage, chosen_classes(storage)._replace(current=class_id))


def note_room_opened(storage: Storage) -> str:
    """The room is the current class's, whose id is returned."""
    class_id = current_class(storage)
    with Tolerating(StorageError, to="note which class has opened a room"):
        _keep(storage, chosen_classes(storage)._replace(in_room=class_id))
    return class_id


def _keep(storage: Storage, chosen: Chosen) -> None:
    if chosen == Chosen():
        storage.delete(CHOSEN_CLASS.name)
    else:
        storage.write(CHOSEN_CLASS.name, CHOSEN_CLASS.seal(chosen))
