"""`pushpop receipts`: takes in every homework receipt in a chat or a mailbox."""

import argparse
from pathlib import Path

from cli.files import read_start
from cli.saved import ON_THIS_COMPUTER, warn, warn_of
from game.classroom.receipt import MARK
from game.classroom.receipt_search import MAX_BYTES, Found, find_receipts
from game.core.fields import located
from game.errors import PushPopError
from host.file_storage import FileStorage
from host.saves.classbook import class_books, class_named
from host.saves.homework_book import (
    Filed,
    Outcome,
    add_sender,
    file_receipts,
    give_receipt,
    guesses,
    one_write_each,
)

SOME_LEFT_OUT = 1
_OUTCOMES = {
    Outcome.TAKEN: "taken in",
    Outcome.ADDED: "taken in, as a new pupil",
    Outcome.NOTHING_NEW: "already taken in",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"{ON_THIS_COMPUTER} The status is 1 if any receipt was left out."
    saved_as = "a saved chat or mail: .txt, .eml, .mbox, .html, or WhatsApp's .zip"
    parser.add_argument("file", metavar="FILE", type=Path, help=saved_as)
    parser.add_argument(
        "--class",
        dest="class_name",
        metavar="NAME",
        help="for receipts whose class is not found here (default: the current class)",
    )
    parser.add_argument(
        "--guess", action="store_true", help="take Ana for Ana López, where only one pupil fits"
    )
    parser.add_argument("--add", action="store_true", help="add other senders as new pupils")


def run(args: argparse.Namespace) -> int:
    with located(str(args.file)):
        found = _read(args.file)
    storage = FileStorage()
    books, usual = class_books(storage), class_named(storage, args.class_name)
    with one_write_each([usual, *books]):
        everyone = _settled(file_receipts(books, usual, found.receipts), args.guess, args.add)
    for book in (*books, usual):
        book.save()
        warn_of(book.take_notices())
    taken = [each for each in everyone if each.pupil]
    for filed in taken:
        print(f"{_described(filed)}: {_OUTCOMES[filed.outcome]}")
    for error in found.refused:
        warn(str(error))
    new, unsure = (
        sum(e.outcome is not Outcome.NOTHING_NEW for e in taken),
        len(everyone) - len(taken),
    )
    print(
        f"{new} taken in, {len(taken) - new} already in, {unsure} to be matched, "
        f"{len(found.refused)} refused"
    )
    return SOME_LEFT_OUT if unsure or found.refused else 0


def _settled(everyone: list[Filed], may_guess: bool, may_add: bool) -> list[Filed]:
    """The receipts whose pupils are in doubt are given out, or else the teacher is told how."""
    guessed = guesses([each for each in everyone if not each.pupil])

    def settled(filed: Filed) -> Filed:
        receipt, book = filed.receipt, filed.book
        guess = guessed.get(receipt.results.id)
        if guess and may_guess:
            return give_receipt(book, receipt, guess)
        if may_add and receipt.name:
            return add_sender(book, receipt)
        fix = f", or give --guess if it is {guess.name}" if guess else ""
        fix = fix or (", or give --add for a new pupil" if receipt.name else "")
        warn(f"whose is {_described(filed)}? Choose in the game{fix}")
        return filed

    return [each if each.pupil else settled(each) for each in everyone]


def _read(path: Path) -> Found:
    data = read_start(path, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise PushPopError(f"is over {MAX_BYTES // 1_000_000} MB: export fewer messages at a time")
    found = find_receipts(data)
    if not (found.receipts or found.refused):
        raise PushPopError(f"holds no receipt, which is a link with {MARK} in it")
    return found


def _described(filed: Filed) -> str:
    receipt, class_name = filed.receipt, filed.book.details().name
    name = filed.pupil.name if filed.pupil else receipt.name or "a receipt with no name"
    done = f"{len(receipt.results.answers)} of {receipt.homework.sums} sums"
    return f"{name} ({', '.join(filter(None, (class_name, receipt.results.topic.id, done)))})"
