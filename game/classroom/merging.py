"""Two copies of one class, made into one, however often and in whatever order.

No clock is trusted. Where the copies differ, the one that has changed a thing more often is right.
Pupils keep their ids and their places on this device, which its rooms and its picker know.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import TypeVar

from game.classroom.book import CHOSEN, Book, Entry, Move, bounded
from game.classroom.details import MAX_HOMEWORKS, Details, SetWork
from game.classroom.ids import id_after
from game.classroom.roster.names import name_words
from game.classroom.roster.pupils import MAX_SOURCES, Pupil, with_added
from game.classroom.roster.standing import TAG_LENGTH, Standing
from game.classroom.roster.work import fuller_work, with_works, within_limits, works_of
from game.core.codec import encode
from game.progress.journey import joined_journeys

T = TypeVar("T")
_Counted = TypeVar("_Counted", int, Move)
# By key, each listed pupil in the one or two copies that have them.
_Copies = Mapping[str, list[Pupil]]


def merged(here: Book, there: Book) -> Book:
    """Raises RosterError if together they have too many pupils."""
    here, there = _with_common_keys(here, there)
    entries = _entries(here, there)
    moves = _larger(here.moves, there.moves)
    mine, theirs = _by_key(here), _by_key(there)
    copies = {
        key: [side[key] for side in (mine, theirs) if key in side]
        for key in mine | theirs
        if entries[key].pupil
    }
    works = _placed(copies, works_of, lambda work: work.id, fuller_work, moves.get)
    standings = _standings(copies, moves)

    def one(key: str) -> Pupil:
        sides = ((here, mine), (there, theirs))
        _, name = max((b.entries[key].renamings, by[key].name) for b, by in sides if key in by)
        progress = _in_order(standings[key], copies[key])
        return with_works(Pupil(entries[key].pupil, name, progress), works[key])

    pupils = within_limits(with_added((), map(one, copies)))
    changes = _larger(here.changes, there.changes)
    return bounded(Book(pupils, _details(here, there), entries, moves, changes, is_shared=True))


def likeness(here: Book, there: Book) -> float:
    """The share of their pupils that two classes have in common, and 1 more for the same name."""
    names = [(book.details or Details()).name.casefold() for book in (here, there)]
    pupils = len(here.entries.keys() & there.entries) / max(
        1, len(here.entries), len(there.entries)
    )
    return pupils + (names[0] == names[1] != "")


def _by_key(book: Book) -> dict[str, Pupil]:
    keys = book.keys
    return {keys[pupil.id]: pupil for pupil in book.pupils}


def _with_common_keys(here: Book, there: Book) -> tuple[Book, Book]:
    """A pupil who was listed under two spellings, and now has one name, gets one key."""

    def strangers(book: Book, other: Book) -> dict[tuple[str, ...], list[str]]:
        found = defaultdict(list)
        for key, pupil in sorted(_by_key(book).items()):
            if key not in other.entries:
                found[name_words(pupil.name)].append(key)
        return found

    mine, theirs = strangers(here, there), strangers(there, here)
    pairs = (pair for name in mine for pair in zip(mine[name], theirs[name], strict=False))
    common = {max(pair): min(pair) for pair in pairs}

    def rekeyed(book: Book) -> Book:
        entries = {common.get(key, key): entry for key, entry in book.entries.items()}
        moves = {what: Move(times, common.get(to, to)) for what, (times, to) in book.moves.items()}
        return replace(book, entries=entries, moves=moves)

    return rekeyed(here), rekeyed(there)


def _entries(here: Book, there: Book) -> dict[str, Entry]:
    entries, taken = dict(here.entries), set(here.keys)
    for key, theirs in there.entries.items():
        mine = entries.get(key, Entry("", 0))
        turns, pupil = max(mine.turns, theirs.turns), mine.pupil
        if turns % 2 == 0:
            pupil = ""
        elif not pupil:
            pupil = _unused(theirs.pupil, taken)
            taken.add(pupil)
        entries[key] = Entry(pupil, turns, max(mine.renamings, theirs.renamings))
    return entries


def _unused(pupil_id: str, taken: set[str]) -> str:
    while pupil_id in taken:
        pupil_id = id_after(pupil_id)
    return pupil_id


def _placed(
    copies: _Copies,
    things_of: Callable[[Pupil], Iterable[T]],
    name_of: Callable[[T], str],
    fuller: Callable[[T, T], T],
    move_of: Callable[[str], Move | None],
) -> dict[str, list[T]]:
    """By key. Each thing goes to one pupil: the one that it was last moved to, if it ever was."""
    held: dict[str, list[tuple[str, T]]] = defaultdict(list)
    for key, pupils in copies.items():
        for thing in (each for pupil in pupils for each in things_of(pupil)):
            held[name_of(thing)].append((key, thing))
    placed = defaultdict(list)
    for name, holders in held.items():
        move = move_of(name)
        key = move.to if move else min(key for key, _ in holders)
        placed[key].append(reduce(fuller, (thing for _, thing in holders)))
    return placed


def _standings(copies: _Copies, moves: Mapping[str, Move]) -> dict[str, list[Standing]]:
    sources = (s.source for pupils in copies.values() for p in pupils for s in p.standings)
    # A typed code names only the end of a player's id.
    whole = {each[-TAG_LENGTH:]: each for each in sorted(sources, key=lambda s: (len(s), s))}

    def source_of(standing: Standing) -> str:
        return whole.get(standing.source, standing.source)

    def fuller(*both: Standing) -> Standing:
        later = max(both, key=lambda each: (each.answers, each.to_json().partition(" ")[2]))
        return later._replace(source=max((each.source for each in both), key=len))

    return _placed(
        copies, lambda p: p.standings, source_of, fuller, lambda s: moves.get(s[-TAG_LENGTH:])
    )


def _in_order(standings: list[Standing], copies: list[Pupil]) -> tuple[Standing, ...]:
    """The latest last, as far as a copy that has them all can tell."""
    texts = {each.to_json(): each for each in standings}
    orders = [[each.to_json() for each in pupil.standings] for pupil in copies]
    by_answers = sorted(texts, key=lambda text: (texts[text].answers, text))
    order = max((each for each in orders if set(each) == texts.keys()), default=by_answers)
    return tuple(texts[text] for text in order[-MAX_SOURCES:])


def _details(here: Book, there: Book) -> Details:
    mine, theirs = here.details or Details(), there.details or Details()

    def ranked(name: str) -> list[Details]:
        def rank(side: tuple[Book, Details]) -> tuple[int, str]:
            return side[0].changes.get(name, 0), str(encode(getattr(side[1], name)))

        return [each for _, each in sorted([(here, mine), (there, theirs)], key=rank, reverse=True)]

    chosen = {name: getattr(ranked(name)[0], name) for name in CHOSEN}
    chosen["journey"] = joined_journeys(*(each.journey for each in ranked("journey")))
    by_day = sorted(dict.fromkeys((*mine.homeworks, *theirs.homeworks)), key=lambda work: work.day)
    homeworks = [work for work in by_day if work is _latest(work.code, by_day)]
    return mine._replace(**chosen, homeworks=tuple(homeworks[-MAX_HOMEWORKS:]))


def _latest(code: str, homeworks: Iterable[SetWork]) -> SetWork:
    return max((each for each in homeworks if each.code == code), key=lambda w: (w.day, str(w)))


def _larger(first: Mapping[str, _Counted], second: Mapping[str, _Counted]) -> dict[str, _Counted]:
    return {**first, **{name: max(n, first.get(name, n)) for name, n in second.items()}}
