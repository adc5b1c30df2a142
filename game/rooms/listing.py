"""Keeps a room's list of names in step with a class book."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.classroom.ids import Id
from game.classroom.roster.names import name_words
from game.classroom.roster.pupils import Pupil
from game.core.codec import tagged
from game.progress.player import MAX_NAME_LENGTH
from game.rooms.actions import Renaming
from game.rooms.room import Enrolled
from game.rooms.values import Name

# So many of the longest names, in any script, fit one message.
NAMES_AT_ONCE = 20


class Named(NamedTuple):
    pupil: Id
    name: Name


@tagged("relisted")
class Relisted:
    """What a room has learnt from its class book. It is an entry of the room's journal."""

    # Pupils whom the room lacks, or whose progress it has only in part.
    enrolled: tuple[Enrolled, ...] = ()
    # Those who are now in the book, so that missing them there later means a removal.
    booked: tuple[Id, ...] = ()
    renamed: tuple[Named, ...] = ()
    removed: tuple[Id, ...] = ()


class Change(NamedTuple):
    """One step from a list to the next. Taking it twice is the same as once."""

    removed: tuple[Name, ...] = ()
    renamed: Renaming | None = None


def room_names(pupils: Sequence[Pupil]) -> dict[str, str]:
    """By pupil id. A room and a teacher's book meet only in names, so a second Ana is "Ana (2)"."""
    met: Counter[tuple[str, ...]] = Counter()
    names = {}
    for pupil in pupils:
        met[words := name_words(pupil.name)] += 1
        mark = f" ({met[words]})" if met[words] > 1 else ""
        names[pupil.id] = pupil.name[: MAX_NAME_LENGTH - len(mark)] + mark
    return names


def removals(names: Sequence[str]) -> list[Change]:
    starts = range(0, len(names), NAMES_AT_ONCE)
    return [Change(tuple(names[first : first + NAMES_AT_ONCE])) for first in starts]


def changes_between(before: Sequence[Pupil], after: Sequence[Pupil]) -> list[Change]:
    """The removals and renamings, in an order in which no name ever means two pupils."""
    old, new = room_names(before), room_names(after)
    changes = removals([name for pupil, name in reversed(old.items()) if pupil not in new])
    due = [
        Renaming(name, new[pupil]) for pupil, name in old.items() if name != new.get(pupil, name)
    ]
    while due:
        held = {name_words(each.old) for each in due}
        free = next((each for each in due if name_words(each.new) not in held), due[0])
        due.remove(free)
        changes.append(Change(renamed=free))
    return changes
