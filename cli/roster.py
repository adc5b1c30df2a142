"""`pushpop roster`: imports a class list, or a class's file."""

import argparse
import json
import sys
from pathlib import Path
from random import Random

from cli.arguments import whole_number
from cli.files import read_start
from cli.saved import warn, warn_of
from game.classroom.book import Book
from game.classroom.roster.choices import SEPARATORS, AmbiguousError, Choices, Option, Reason
from game.classroom.roster.errors import RosterError
from game.classroom.roster.names import look_alikes
from game.classroom.roster.reading import MAX_BYTES, Entry, Reading, read_list
from game.classroom.roster.table import MAX_COLUMNS
from game.core.fields import located
from game.errors import PushPopError
from game.rooms.listing import changes_between
from host.file_storage import FileStorage
from host.rooms.amending import post_changes
from host.saves.class_file import copy_here, is_class_file, merge_into, open_as_new, read_class_file
from host.saves.classbook import ClassBook, add_class, class_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: pushpop roster names.xlsx --class 3B"
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="one name a line, CSV, .xlsx, or a class's file"
    )
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="NAME",
        help="the class, which is made if it is new (default: the current one)",
    )
    parser.add_argument("--json", action="store_true", help="print the names, and store nothing")
    parser.add_argument(
        "--keep", metavar="N,N", type=_lines, default=(), help="lines that are pupils after all"
    )
    parser.add_argument(
        "--skip", metavar="N,N", type=_lines, default=(), help="lines that are not pupils"
    )
    group = parser.add_argument_group("for a file that can be read in more than one way")
    group.add_argument(
        "--columns", metavar="N,N", type=_columns, help="the columns that make a name, such as 2,1"
    )
    group.add_argument("--each-cell", action="store_true", help="every cell is a pupil of its own")
    group.add_argument(
        "--from-line", metavar="N", type=whole_number(1, 10**6), help="the first pupil's line"
    )
    group.add_argument("--separator", choices=SEPARATORS, help="what stands between columns")
    group.add_argument("--sheet", metavar="N", type=whole_number(1, 999), help="of an .xlsx file")
    group.add_argument("--encoding", metavar="NAME", help="such as cp1252 or mac-roman")


def _columns(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number(1, MAX_COLUMNS), text.split(",")))


def _lines(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number(1, 10**6), text.split(",")))


def run(args: argparse.Namespace) -> int:
    choices = Choices(**{field: getattr(args, field) for field in Choices._fields})
    with located(str(args.file)):
        data = read_start(args.file, MAX_BYTES + 1)
        if is_class_file(data):
            return _take_class(read_class_file(data), args)
        reading = _overruled(_read(data, choices), args.keep, args.skip)
    if args.json:
        for entry in reading.entries:
            if entry.reason and entry.reason is not Reason.HEADING:
                print(_skipped(entry, entry.reason), file=sys.stderr)
        print(json.dumps(reading.names))
        return 0
    book = _class_called(args.class_name)
    listed = [pupil.name for pupil in book.pupils()]
    added = [pupil.name for pupil in book.import_names(reading.names)]
    book.save()
    warn_of(book.take_notices())
    for entry in reading.entries:
        if entry.reason:
            print(_skipped(entry, entry.reason))
    for entry in reading.entries:
        if entry.asides and not entry.reason:
            print(f"Left out of line {entry.row.line}: {' '.join(entry.asides)[:70]}")
    for name in added:
        print(f"+ {name}")
    for name, other in look_alikes(listed, added):
        warn(f"{name!r} and {other!r} are both listed: one pupil?")
    known = len(reading.names) - len(added)
    print(f"Added: {len(added)}. Already there: {known}. On the list: {len(book.pupils())}.")
    return 0


def _class_called(name: str | None) -> ClassBook:
    try:
        return class_named(FileStorage(), name)
    except RosterError:
        book = add_class(FileStorage(), name or "")
        print(f"New class: {book.details().name}")
        return book


def _take_class(incoming: Book, args: argparse.Namespace) -> int:
    if args.json:
        print(json.dumps([pupil.name for pupil in incoming.pupils]))
        return 0
    storage = FileStorage()
    if args.class_name is not None:
        book = _class_called(args.class_name)
    elif copy := copy_here(storage, incoming):
        name = copy.details().name
        way = (
            f"give --class {name!r} to merge them"
            if name
            else "merge them in the game, under Classes"
        )
        raise PushPopError(f"a class here looks like a copy of it: {way}")
    else:
        book = open_as_new(storage, incoming, "My class", Random())
    listed = book.pupils()
    merge_into(storage, book, incoming)
    book.save()
    post_changes(storage, book.id, changes_between(listed, book.pupils()))
    warn_of(book.take_notices())
    before, after = ({p.id: p.name for p in each} for each in (listed, book.pupils()))
    for mark, one, other in (("-", before, after), ("+", after, before)):
        for pupil in (each for each in one if each not in other):
            print(f"{mark} {one[pupil]}")
    print(f"Class: {book.details().name}. On the list: {len(after)}.")
    return 0


def _skipped(entry: Entry, reason: Reason) -> str:
    return f"Skipped line {entry.row.line}: {entry.name[:70]} ({reason.value})"


def _overruled(reading: Reading, keep: tuple[int, ...], skip: tuple[int, ...]) -> Reading:
    if unknown := {*keep, *skip} - {entry.row.line for entry in reading.entries}:
        raise PushPopError(f"no row starts on line {min(unknown)}")
    reasons = dict.fromkeys(keep) | dict.fromkeys(skip, Reason.ROLE)
    return Reading(
        tuple(
            entry._replace(reason=reasons.get(entry.row.line, entry.reason))
            for entry in reading.entries
        )
    )


def _read(data: bytes, choices: Choices) -> Reading:
    try:
        return read_list(data, choices)
    except AmbiguousError as error:
        ways = "; ".join(_offer(option, error.options) for option in error.options)
        raise PushPopError(f"{error}. Give {ways}") from error


def _offer(option: Option, options: tuple[Option, ...]) -> str:
    flags = []
    for field, value in option.choices._asdict().items():
        if value:
            shown = ",".join(map(str, value)) if isinstance(value, tuple) else value
            flags.append(f"--{field.replace('_', '-')}" + ("" if value is True else f" {shown}"))
    return f"{' '.join(flags)} for {', '.join(map(repr, option.sample(options, 2)))}"
