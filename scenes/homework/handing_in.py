"""Receipts as they travel through a class's room, with nothing on either screen."""

import logging

from game.classroom.receipt import Receipt, read_receipt, write_receipt
from game.errors import PushPopError
from host.saves.classbook import class_books, room_book
from host.saves.homework_book import Filed, book_for, file_receipt, give_receipt
from scenes.engine.app import App
from scenes.engine.notices import sentence
from scenes.homework.diary import diary_of
from scenes.table.characters import has_own_name

_log = logging.getLogger(__name__)


def receipts_of(app: App) -> list[str]:
    """Of the current player's finished or begun homeworks, the latest first."""
    name = app.player.name if has_own_name(app.player) else ""
    begun = (each.results for each in diary_of(app).assignments if each.results.answers)
    return [write_receipt(Receipt(name, results)) for results in begun]


def take_receipt(app: App, text: str, pupil_id: str | None = None) -> Filed | None:
    """Takes it in on the teacher's device. None if it is damaged, or is for no class here.

    `pupil_id` is the sender's in the room's class. A receipt for another class goes to that one.
    """
    storage = app.host.storage
    books, in_room = class_books(storage), room_book(storage)
    sender = next((pupil for pupil in in_room.pupils() if pupil.id == pupil_id), None)
    try:
        receipt = read_receipt(text)
        book = book_for([in_room, *books], receipt)
        if sender and (book is None or book.id == in_room.id):
            filed = give_receipt(in_room, receipt, sender)
        elif book:
            filed = file_receipt(book, receipt)
        else:
            return None
    except PushPopError as error:
        _log.warning("Cannot take in a receipt: %s", error)
        return None
    for words in map(sentence, filed.book.take_notices()):
        if words not in app.notices:
            app.notices.append(words)
    return filed
