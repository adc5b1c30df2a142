"""One class as it is kept, with the counts of changes by which two copies of it are merged."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from typing import Annotated, Any, NamedTuple

from game.classroom.details import MAX_HOMEWORKS, Details
from game.classroom.ids import ID_DIGITS, ID_PATTERN, Id
from game.classroom.roster.names import MAX_PUPILS, name_words
from game.classroom.roster.pupils import Pupils
from game.classroom.roster.standing import SOURCE_PATTERN, TAG_LENGTH
from game.classroom.roster.work import works_of
from game.core.codec import Checked, Mark, Matching, Most
from game.errors import MalformedError

MAX_REMOVALS, MAX_MOVES = 500, 500
# The details of which the copy that has changed them more often has the last word.
CHOSEN = ("name", "topic", "outfit", "journey")
_MOST_CHANGES = 1_000_000_000

# What a pupil is known by on every device. It comes from the name under which they were listed.
Key = Id
_Count = Annotated[int, Most(_MOST_CHANGES)]


class Entry(NamedTuple):
    """A place on the list. It outlasts its pupil, so that no other copy brings them back."""

    # The pupil's id on this device. Empty once they are removed.
    pupil: Annotated[str, Matching(f"({ID_PATTERN})?", "a pupil's id")]
    # How often they were added or removed, so it is odd while they are listed.
    turns: _Count = 1
    renamings: _Count = 0


class Move(NamedTuple):
    """Where results or progress went that had been given to the wrong pupil."""

    times: _Count
    to: Key


_Entries = Annotated[Mapping[Key, Annotated[Entry, Mark.ROW]], Most(MAX_PUPILS + MAX_REMOVALS)]
_Moved = Annotated[str, Matching(SOURCE_PATTERN, "an id")]
_Detail = Annotated[str, Matching("|".join(CHOSEN), "a detail of a class")]


@dataclass(frozen=True)
class Book:
    pupils: Annotated[Pupils, Most(MAX_PUPILS)] = ()
    # None while the class has only ever had a list.
    details: Details | None = None
    entries: _Entries = field(default_factory=dict)
    # By the id of the results, or the tag of the progress.
    moves: Annotated[Mapping[_Moved, Annotated[Move, Mark.ROW]], Most(MAX_MOVES)] = field(
        default_factory=dict
    )
    changes: Mapping[_Detail, _Count] = field(default_factory=dict)
    # Whether another copy may exist.
    is_shared: bool = False

    @property
    def keys(self) -> dict[str, str]:
        """By pupil id."""
        return {entry.pupil: key for key, entry in self.entries.items() if entry.pupil}


def _checked(book: Book) -> Book:
    ids = {pupil.id for pupil in book.pupils}
    if len(ids) < len(book.pupils):
        raise MalformedError("two pupils have one id")
    if not book.entries:
        return replace(book, entries=with_pupils(Book(), book.pupils).entries)
    listed = sorted(entry.pupil for entry in book.entries.values() if entry.pupil)
    if listed != sorted(ids) or any(e.turns % 2 != bool(e.pupil) for e in book.entries.values()):
        raise MalformedError("the entries do not match the pupils")
    return book


StoredBook: Any = Annotated[Book, Checked(_checked)]


def with_pupils(book: Book, pupils: Pupils) -> Book:
    """With a changed list, and a note of who was added, renamed or removed, and of what moved."""
    if not pupils and not book.is_shared:
        return replace(book, pupils=(), entries={}, moves={})
    entries, keys = dict(book.entries), book.keys
    before, after = {p.id: p for p in book.pupils}, {p.id: p for p in pupils}
    for gone in before.keys() - after.keys():
        entry = entries[keys[gone]]
        entries[keys[gone]] = entry._replace(pupil="", turns=_one_more(entry.turns))
    for pupil in pupils:
        if pupil.id not in before:
            key = keys[pupil.id] = _free_key(pupil.name, entries)
            old = entries.get(key)
            again = old and Entry(pupil.id, _one_more(old.turns), _one_more(old.renamings))
            entries[key] = again or Entry(pupil.id)
        elif pupil.name != before[pupil.id].name:
            entry = entries[keys[pupil.id]]
            entries[keys[pupil.id]] = entry._replace(renamings=_one_more(entry.renamings))
    moves = dict(book.moves)
    held = _holders(tuple(each for each in book.pupils if each != after.get(each.id)))
    for thing, holder in _holders(tuple(p for p in pupils if p != before.get(p.id))).items():
        earlier = moves.get(thing)
        if held.get(thing, holder) != holder or (earlier and earlier.to != keys[holder]):
            moves[thing] = Move(_one_more(earlier.times if earlier else 0), keys[holder])
    return bounded(replace(book, pupils=pupils, entries=entries, moves=moves))


def with_details(book: Book, before: Details, after: Details) -> Book:
    changed = [name for name in CHOSEN if getattr(before, name) != getattr(after, name)]
    changes = {**book.changes, **{name: _one_more(book.changes.get(name, 0)) for name in changed}}
    details = after._replace(homeworks=after.homeworks[-MAX_HOMEWORKS:])
    return replace(book, details=details, changes=changes)


def bounded(book: Book) -> Book:
    """Without the earliest removals and moves, where there are too many."""
    forgotten = set([key for key, e in book.entries.items() if not e.pupil][:-MAX_REMOVALS])
    entries = {key: entry for key, entry in book.entries.items() if key not in forgotten}
    return replace(book, entries=entries, moves=dict(list(book.moves.items())[-MAX_MOVES:]))


def _one_more(times: int) -> int:
    """At the limit it steps back, so that odd and even still take turns."""
    return times + 1 if times < _MOST_CHANGES else times - 1


def _free_key(name: str, entries: Mapping[str, Entry]) -> str:
    """The same on each device that lists the name: one key for the first Ana, one for the next."""
    texts = (" ".join((*name_words(name), str(place))) for place in count())
    keys = (sha256(text.encode()).hexdigest()[:ID_DIGITS] for text in texts)
    return next(key for key in keys if key not in entries or not entries[key].pupil)


def _holders(pupils: Pupils) -> dict[str, str]:
    tags = {each.source[-TAG_LENGTH:]: pupil.id for pupil in pupils for each in pupil.standings}
    return tags | {work.id: pupil.id for pupil in pupils for work in works_of(pupil)}
