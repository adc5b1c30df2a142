"""Codes, links and addresses."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch
from urllib.parse import urlsplit

from game.classroom import code as lesson_codes
from game.classroom.homework import Homework, read_any_code
from game.classroom.link import ClassPage, link_to, site_address
from game.classroom.plan import MAX_ADDRESS
from game.classroom.roster import code as progress_codes
from game.classroom.roster.standing import standing_of
from game.core import base32
from game.errors import PushPopError
from game.launch import Launch
from game.maths.topics import TOPICS
from host.browser import LINK_NAMES, read_query
from host.rooms.address import socket_address
from host.saves.classbook import ClassBook
from scenes import start
from scenes.adults.teacher.report_words import class_csv
from server.access import Access
from tests.fuzz.mutating import as_typed
from tests.fuzz.target import Target, visit
from tests.game.classroom.homeworks import HOMEWORK
from tests.game.classroom.roster.classes import some_player
from tests.host.saves.storages import MemoryStorage
from tests.scenes.monkey.device import PAGE
from tests.scenes.monkey.monkey import Monkey
from tests.scenes.tours.classroom import LARGEST

_DIGITS = base32.ALPHABET


def _body(code):
    """A code's digits without its check, which is worked out again after the edits."""
    return [_DIGITS.index(each) for each in code if each in _DIGITS][:-3]


def _digits(given):
    values = given.value if isinstance(given.value, list) else []
    return [each % len(_DIGITS) for each in values if isinstance(each, int)]


def _lesson_codes():
    own = lesson_codes.write_code(lesson_codes.Deal(LARGEST, 5))
    return {"preset": _body("P200-56VQ"), "own": _body(own), "homework": _body(HOMEWORK.code)}


def _lesson_code(given):
    body = "".join(_DIGITS[each] for each in _digits(given))
    check = -base32.read(body) * len(_DIGITS) ** 3 % lesson_codes._MODULUS
    code = given.damaged(body + base32.write(check, 3))
    with given.parsing():
        coded = read_any_code(code)
    again = coded.code if isinstance(coded, Homework) else lesson_codes.write_code(coded)
    assert read_any_code(again) == coded
    with Monkey(given.seed, MemoryStorage()) as monkey:
        monkey.reopen(Launch(code=code))
        monkey.wander(80)


def _progress_codes():
    codes = (progress_codes.progress_code(standing_of(some_player(each))) for each in range(3))
    return {str(place): _body(code) for place, code in enumerate(codes)}


def _progress_code(given):
    body = "".join(_DIGITS[each] for each in _digits(given))
    code = body + progress_codes._check(body)
    with given.parsing():
        standing = progress_codes.read_code(given.damaged(code))
    book = ClassBook(storage := MemoryStorage())
    pupil = book.take_in(standing, book.add("Ana").id)
    assert ClassBook(storage).pupils() == [pupil]
    class_csv((pupil,), ",").encode()


def _from_a_page(value):
    """A browser replaces half a surrogate pair."""
    return as_typed(value).encode(errors="replace").decode()


_LINKS = {
    "game": {"preset": "tens", "opponent": "level5", "seed": "7", "lang": "es-MX"},
    "code": {"code": "P200-56VQ", "hide": "rummy21", "utm_source": "mail"},
    "class": {"class": "", "seed": "-7", "preset": "party", "opponent": "buddy"},
    "hunt": {"topic": "times-6-7", "twist": "apart", "opponent": "planner", "seed": "7"},
    "homework": {"code": HOMEWORK.code, "lang": "id"},
    "class page": {"class": "results", "topic": "tenths"},
    "room": {"room": "VQDHLPQGQFKJXWNHCBHZPL", "server": PAGE},
}
_AFTER_A_LINK = "resume|play", "settings class", "rooms make server"
_OF_ADDRESSES = [*":/@[]#?%. ", "://", "[::1]", ":0", ":99999", "wss://", "。", "℀", "\t"]


def _link(given):
    pairs = given.value.items() if isinstance(given.value, dict) else ()
    with given.parsing():
        launch, unknown = read_query(tuple(map(_from_a_page, pair)) for pair in pairs)
    with Monkey(given.seed, MemoryStorage()) as monkey:
        monkey.reopen()
        app = monkey.game.app

        def open_game(_host, options, _display):
            app.options = options
            return SimpleNamespace(app=app, run=AsyncMock())

        with patch.object(start, "open_game", open_game), patch.object(start, "PageCanvas"):
            asyncio.run(start.play_in_browser(app.host, launch, unknown))
        monkey.wander(25)
        visit(monkey, (_AFTER_A_LINK[given.seed % len(_AFTER_A_LINK)], 25))


def _address(given):
    """Only parsed: nothing is dialled."""
    typed = as_typed(given.value)
    for page in (None, PAGE, "https://school.example/maths/index.html?seed=1"):
        if isinstance(address := socket_address(page, typed), str):
            assert urlsplit(address).scheme in ("ws", "wss")
            # A ticket keeps the address, and the way back to a seat parses it again.
            assert socket_address(page, address) == address
    if site := site_address(typed[:MAX_ADDRESS]):
        lesson_codes.read_code(link_to(site, "P200-56VQ", True))
    with suppress(PushPopError):
        Access([typed])


_ADDRESSES = ["10.0.0.5:8000", "https://school.example/maths/index.html", "ws://[::1]:8000/rooms"]
TARGETS = {
    "lesson-code": Target(_lesson_codes, _lesson_code, gathers=4),
    "progress-code": Target(_progress_codes, _progress_code),
    "link": Target(lambda: _LINKS, _link, [*LINK_NAMES, *ClassPage, *TOPICS, *_OF_ADDRESSES], 2),
    "address": Target(lambda: {each: each for each in _ADDRESSES}, _address, _OF_ADDRESSES),
}
