"""`pushpop report`: the progress of the class, and of this device's own players."""

import argparse
from datetime import date
from pathlib import Path

from cli.files import write_files
from cli.paper.class_report import report_pdf
from cli.paper.printing import add_paper_arguments, in_language, warn_of_missing_letters
from cli.saved import ON_THIS_COMPUTER, warn_of
from game.classroom.roster.choices import SEPARATORS
from game.classroom.roster.pupils import with_players
from game.errors import PushPopError
from game.maths.topics import topic_named
from host.file_storage import FileStorage
from host.saves import Saves
from host.saves.classbook import class_named
from scenes.adults.teacher.report_words import class_csv, pupil_count
from scenes.table.characters import has_own_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = ON_THIS_COMPUTER
    out = "the file to write: a .pdf to print, or a .csv for a spreadsheet"
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help=out)
    parser.add_argument(
        "--separator",
        choices=("comma", "semicolon"),
        default="comma",
        help="for CSV: Excel expects semicolons where decimals have a comma",
    )
    parser.add_argument(
        "--topic", metavar="T", help="only this topic's facts and weeks (default: all with results)"
    )
    parser.add_argument(
        "--class", dest="class_name", metavar="NAME", help="the class (default: the current one)"
    )
    add_paper_arguments(parser)


def run(args: argparse.Namespace) -> int:
    suffix = args.out.suffix.lower()
    if suffix not in (".csv", ".pdf"):
        raise PushPopError(f"--out must end in .csv or .pdf, and {args.out} does not")
    topic = None if args.topic is None else topic_named(args.topic)
    storage = FileStorage()
    book, saves = class_named(storage, args.class_name), Saves(storage)
    pupils = with_players(tuple(book.pupils()), saves.players(), has_own_name)
    details = book.details()
    warn_of(book.take_notices() + saves.take_notices())
    with in_language(args.lang):
        if suffix == ".csv":
            text = class_csv(pupils, SEPARATORS[args.separator], details.homeworks, topic)
            write_files({args.out: text.encode()})
        else:
            write_files({args.out: report_pdf(pupils, args.paper, date.today(), details, topic)})
    if suffix == ".pdf":
        remedy = "The PDF shows dots and spells them out at its end; a CSV report has them in full"
        warn_of_missing_letters(pupils, remedy)
    print(f"Wrote {args.out}: {pupil_count(len(pupils))}")
    return 0
