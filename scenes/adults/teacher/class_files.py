"""A class to a file, and back: as a new class, or merged with its copy once the teacher agrees."""

from collections.abc import Sequence
from functools import partial

from game.classroom.book import Book
from game.classroom.details import Details
from game.classroom.merging import merged
from game.classroom.roster.pupils import Pupil
from host.saves.class_file import (
    copy_here,
    export_class,
    file_name,
    merge_into,
    open_as_new,
    read_class_file,
)
from scenes.adults.teacher.desk import Desk
from scenes.adults.teacher.report_words import pupil_count
from scenes.classroom.roster_words import class_name, short_name, shown
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.saving_file import saving_file
from scenes.paper.printing import saved_at

_MOST_NAMED, _NAME_EMS = 3, 10


def save_class_file(desk: Desk) -> None:
    app = desk.app
    with saving_file(app):
        name = file_name(desk.book.details(), app.today())
        place = app.host.save_file(name, export_class(desk.book))
        advice = _("Open it under Classes on the other device. It holds pupils’ names.")
        app.stack.push(Dialog(app, f"{saved_at(place)}\n{advice}"))


def open_class_file(desk: Desk, data: bytes) -> None:
    """Raises RosterError or StorageError."""
    app, incoming = desk.app, read_class_file(data)
    copy = copy_here(app.host.storage, incoming)
    if copy is None:
        _open_as_new(desk, incoming)
        return
    name = shown(class_name(copy.details()), _NAME_EMS)
    words = _("Merge this file with {name}?").format(name=name)
    choices = [
        Choice("cancel", _("Cancel")),
        Choice(
            "merge", _("Merge"), partial(desk.attempt, partial(_merge, desk, copy.id, incoming))
        ),
        Choice(
            "as-new", _("New class"), partial(desk.attempt, partial(_open_as_new, desk, incoming))
        ),
    ]
    here = copy.whole()
    news = _differences(here.pupils, merged(here, incoming).pupils)
    app.stack.push(Dialog(app, f"{words}\n{news}", choices))


def _differences(before: Sequence[Pupil], after: Sequence[Pupil]) -> str:
    old, new = ({pupil.id for pupil in each} for each in (before, after))
    had, has = ({work.id for p in each for work in p.summaries} for each in (before, after))
    words = _("New pupils: {pupils}. New results: {results}.")
    words = words.format(pupils=len(new - old), results=len(has - had))
    if gone := [short_name(pupil.name, 6) for pupil in before if pupil.id not in new]:
        more = f" (+{len(gone) - _MOST_NAMED})" if gone[_MOST_NAMED:] else ""
        names = ", ".join(gone[:_MOST_NAMED]) + more
        words += "\n" + _("Removed, with their results: {names}").format(names=names)
    return words


def _merge(desk: Desk, class_id: str, incoming: Book) -> None:
    own = Desk(desk.app, class_id)
    own.amend(partial(merge_into, desk.app.host.storage, own.book, incoming))
    own.book.save()
    _use(desk, class_id)


def _open_as_new(desk: Desk, incoming: Book) -> None:
    book = open_as_new(desk.app.host.storage, incoming, class_name(Details()), desk.app.rng)
    _use(desk, book.id)


def _use(desk: Desk, class_id: str) -> None:
    desk.choose(class_id)
    name = shown(class_name(desk.book.details()), _NAME_EMS)
    words = _("{name} is open: {pupils}.").format(name=name, pupils=pupil_count(len(desk.pupils())))
    desk.app.stack.push(Dialog(desk.app, words))
