"""`pushpop print`: cards, rules and worksheets, and each pupil's hardest facts."""

import argparse
from pathlib import Path
from random import Random

from cli.arguments import whole_number
from cli.files import write_files
from cli.paper.printing import (
    add_paper_arguments,
    in_language,
    printable,
    topic_pdf,
    warn_of_missing_letters,
)
from cli.saved import warn_of
from game.classroom.findings import hardest_for_pupil
from game.classroom.roster.pupils import Pupil
from game.classroom.worksheet import LAST_SEED
from game.errors import PushPopError
from game.maths.topics import Topic, topic_named
from game.pushpop.rules import PRESETS, preset
from host.file_storage import FileStorage
from host.saves.classbook import class_named
from scenes.paper.kinds import HARDEST, TITLES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "example: pushpop print worksheet --topic times-6-7-8 --out sheet.pdf"
    parser.add_argument(
        "kind",
        choices=TITLES,
        help="a worksheet ends with its answer key; "
        "hardest is a worksheet for each pupil, of the sums that they have missed",
    )
    game = parser.add_mutually_exclusive_group()
    game.add_argument(
        "--preset", metavar="P", help=f"for the Race: {', '.join(PRESETS)} (default: classic)"
    )
    game.add_argument("--topic", metavar="T", help="for Star Hunt: see `pushpop topics`")
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="NAME",
        help="the class, for hardest (default: the current one)",
    )
    parser.add_argument(
        "--seed",
        metavar="S",
        type=whole_number(-(10**30), 10**30),
        help="fixes the sums and the skies (default: a new one, printed on the page)",
    )
    add_paper_arguments(parser)
    parser.add_argument(
        "--out", metavar="FILE.pdf", type=Path, required=True, help="the file to write"
    )


def run(args: argparse.Namespace) -> int:
    rules = preset("classic" if args.preset is None else args.preset)
    topic = None if args.topic is None else topic_named(args.topic)
    if args.out.suffix.lower() != ".pdf":
        raise PushPopError(f"--out must end in .pdf, and {args.out} does not")
    if args.kind == HARDEST and args.preset is not None:
        raise PushPopError("hardest takes a --topic, not a --preset")
    if args.kind != HARDEST and args.class_name is not None:
        raise PushPopError(f"--class is for hardest, not for {args.kind}")
    pupils = _pupils(args.class_name, topic) if args.kind == HARDEST else []
    seed = Random().randint(1, LAST_SEED) if args.seed is None else args.seed
    with in_language(args.lang):
        if topic or args.kind == HARDEST:
            pdf = topic_pdf(args.kind, topic, args.paper, seed, pupils)
        else:
            pdf = printable(args.kind, rules, args.paper, seed)
    write_files({args.out: pdf})
    warn_of_missing_letters(pupils, "The PDF shows dots for them")
    print(f"Wrote {args.out}")
    return 0


def _pupils(class_name: str | None, topic: Topic | None) -> list[Pupil]:
    book = class_named(FileStorage(), class_name)
    pupils = book.pupils()
    warn_of(book.take_notices())
    if not any(pupil.results for pupil in pupils):
        raise PushPopError(
            "the class has no results on the desktop: a browser's can be brought in its class file"
        )
    if not any(hardest_for_pupil(pupil, topic) for pupil in pupils):
        raise PushPopError(f"nobody has missed a sum{f' of {topic.id}' if topic else ''}")
    return pupils
