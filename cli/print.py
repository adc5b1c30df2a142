"""`pushpop print`: cards, rules and worksheets."""

import argparse
from pathlib import Path
from random import Random

from cli.arguments import whole_number
from cli.paper.printing import add_paper_arguments, in_language, printable
from cli.writing import write_files
from game.errors import PushPopError
from game.pushpop.rules import PRESETS, preset
from scenes.adults.teacher.paper_words import KINDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=KINDS, help="a worksheet's second page is its answer key")
    parser.add_argument(
        "--preset", metavar="P", default="classic", help=f"{', '.join(PRESETS)} (default: classic)"
    )
    parser.add_argument(
        "--seed",
        metavar="S",
        type=whole_number(-(10**30), 10**30),
        help="fixes a worksheet's sums (default: a new one, printed on the page)",
    )
    add_paper_arguments(parser)
    parser.add_argument("--out", metavar="FILE.pdf", type=Path, required=True)


def run(args: argparse.Namespace) -> int:
    rules = preset(args.preset)
    if args.out.suffix.lower() != ".pdf":
        raise PushPopError(f"--out must end in .pdf, and {args.out} does not")
    seed = Random().randint(1, 9999) if args.seed is None else args.seed
    with in_language(args.lang):
        write_files({args.out: printable(args.kind, rules, args.paper, seed)})
    print(f"Wrote {args.out}")
    return 0
