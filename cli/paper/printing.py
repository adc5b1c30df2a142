"""What `pushpop print`, `pushpop report` and the site's ready-made copies share."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cli.paper.cards import cards_pdf
from cli.paper.rules import rules_pdf
from cli.paper.sheet import Sheet
from cli.paper.worksheet import worksheet_pdf
from cli.saved import warn
from game.classroom.roster.pupils import Pupil
from game.errors import PushPopError
from game.maths.topics import Topic
from game.pushpop.rules import Rules
from game.settings import Settings
from host.file_storage import FileStorage
from host.saves import Saves
from scenes.engine import i18n
from scenes.paper.kinds import TITLES, draw_paper
from scenes.paper.sheet import PAPERS
from sprites.engine.lettering import can_draw


def printable(kind: str, rules: Rules, paper: str, seed: int) -> bytes:
    if kind == "worksheet":
        return worksheet_pdf(rules, paper, seed)
    return cards_pdf(rules, paper) if kind == "cards" else rules_pdf(rules, paper)


def topic_pdf(
    kind: str, topic: Topic | None, paper: str, seed: int, pupils: Sequence[Pupil] = ()
) -> bytes:
    sheet = Sheet(i18n._(TITLES[kind]), paper)
    draw_paper(sheet, kind, topic, seed, pupils)
    return sheet.pdf()


def add_paper_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=PAPERS,
        default="a4",
        help="the paper's size (default: a4)",
    )
    parser.add_argument(
        "--lang",
        metavar="L",
        default=i18n.BASE_LANGUAGE,
        help=f"the language: {', '.join(i18n.languages())} (default: %(default)s)",
    )


def warn_of_missing_letters(pupils: Sequence[Pupil], remedy: str) -> None:
    if lacking := [str(place) for place, each in enumerate(pupils, 1) if not can_draw(each.name)]:
        whose = "names of pupils number" if lacking[1:] else "name of pupil number"
        warn(f"the font lacks letters in the {whose} {', '.join(lacking)}. {remedy}")


@contextmanager
def in_language(tag: str, settings: Settings | None = None) -> Iterator[None]:
    """With the signs for × and ÷ of `settings`, or else those chosen on this device."""
    language = i18n.best_locale([tag])
    if language is None:
        known = ", ".join(i18n.languages())
        raise PushPopError(f"--lang must be one of {known}, not {tag!r:.40}")
    settings = settings or Saves(FileStorage()).settings()
    i18n.use(language, settings.times_sign, settings.divide_sign)
    try:
        yield
    finally:
        i18n.use(i18n.BASE_LANGUAGE)
