"""What `pushpop print`, `pushpop report` and the site's ready-made copies share."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cli.paper.cards import cards_pdf
from cli.paper.rules import rules_pdf
from cli.paper.sheet import PAPERS
from cli.paper.worksheet import worksheet_pdf
from game.errors import PushPopError
from game.pushpop.rules import Rules
from scenes import i18n


def printable(kind: str, rules: Rules, paper: str, seed: int) -> bytes:
    if kind == "worksheet":
        return worksheet_pdf(rules, paper, seed)
    return cards_pdf(rules, paper) if kind == "cards" else rules_pdf(rules, paper)


def add_paper_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument(
        "--lang", metavar="L", default=i18n.BASE_LANGUAGE, help=", ".join(i18n.languages())
    )


@contextmanager
def in_language(tag: str) -> Iterator[None]:
    language = i18n.best_language([tag])
    if language is None:
        known = ", ".join(i18n.languages())
        raise PushPopError(f"--lang must be one of {known}, not {tag!r:.40}")
    i18n.use(language)
    try:
        yield
    finally:
        i18n.use(i18n.BASE_LANGUAGE)


def write_file(path: Path, content: bytes) -> None:
    """Whole or not at all, so that a full disk does not cost the file that was there."""
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise PushPopError(f"cannot write {path}: {error.strerror}") from error
