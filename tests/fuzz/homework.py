"""A homework's code, its receipts, and the chats and mail that they come in.

Codes and receipts are built from their fields, so every check fits and each edit gets past it.
"""

from game.classroom import homework, receipt
from game.classroom.code import HOMEWORK_FORMAT, with_check
from game.classroom.link import link_to
from game.classroom.receipt_search import find_receipts
from game.classroom.results import pack
from game.core import base32
from game.launch import Launch
from game.maths.topics import TOPICS
from scenes.engine import routes
from tests.fuzz.commands import pushpop
from tests.fuzz.mutating import as_typed
from tests.fuzz.stored import class_at_home, reports
from tests.fuzz.target import Target, go, home, sample_text
from tests.game.classroom.homeworks import HOMEWORK, link_of, receipt_of
from tests.game.classroom.test_homework import FORMS, mail, zipped
from tests.host.saves.storages import MemoryStorage
from tests.scenes.monkey.device import PAGE
from tests.scenes.monkey.monkey import Monkey

_TOPICS = [HOMEWORK.topic, *TOPICS.values()]
_MAIL_WORDS = [
    "Content-Transfer-Encoding: base64",
    "=",
    "=\n",
    "=3D",
    "&#",
    "&#x110000;",
    "%",
    "%25",
]
_MAIL_WORDS += ["<wbr>", "<br>", "\n> ", "\r", receipt.MARK, f"{receipt.MARK}RZZ", "PK\x03\x04"]


def _fields(value):
    return value if isinstance(value, dict) else {}


def _number(value, name, below):
    number = _fields(value).get(name)
    return number % below if isinstance(number, int) else 0


def _bytes(value):
    values = value if isinstance(value, list) else []
    return bytes(each % 256 for each in values if isinstance(each, int))


def _code_fields(topic):
    return {"topic": homework._topic_number(topic), "steps": 2, "class": 77, "stamp": 5}


def _code(value):
    number = _number(value, "topic", 2**13)
    for name, below in (("steps", 2**5), ("class", 2**12), ("stamp", 2**10)):
        number = number * below + _number(value, name, below)
    return with_check(HOMEWORK_FORMAT + base32.write(number, 8))


def _homework_link(given):
    link = given.damaged(link_to(PAGE, code := _code(given.value), hides_rummy=False))
    with given.parsing():
        read = homework.read_any_code(link)
        assert homework.read_any_code(read.code) == read
    with Monkey(given.seed, MemoryStorage()) as monkey:
        monkey.reopen(Launch(code=code))
        monkey.wander(80)


def _receipts():
    def fields(topic):
        answers = receipt_of("", HOMEWORK._replace(topic=topic), 8).results.answers
        sender = {"name": "Ana López", "player": 1, "day": 9_921}
        return sender | {"homework": _code_fields(topic), "answers": pack(topic, answers)}

    body = receipt._decoded(link_of("Ana López", answers=6).partition(receipt.MARK)[2][3:])[:-4]
    return {topic.id: fields(topic) for topic in _TOPICS} | {"bytes": list(body)}


def _body(value):
    name, answers = (as_typed(_fields(value).get(each, "")) for each in ("name", "answers"))
    player, day = _number(value, "player", 2**48).to_bytes(6), _number(value, "day", 2**16)
    code = _code(_fields(value).get("homework")).replace("-", "").encode()
    name, answers = (each.encode(errors="surrogatepass")[:300] for each in (name, answers))
    return name + b"\0" + receipt._FIELDS.pack(player, day, code) + answers


def _receipt(given):
    body = _bytes(given.value)[:600] if given.sample == "bytes" else _body(given.value)
    link = given.damaged(receipt.MARK + receipt._sealed("R", body))
    with given.parsing():
        read = receipt.read_receipt(link)
    assert receipt.read_receipt(receipt.write_receipt(read)) == read
    class_at_home()
    _take_in(link.encode(errors="surrogatepass"))
    reports(given)
    with Monkey(given.seed, MemoryStorage()) as monkey:
        monkey.reopen()
        monkey.game.app.go(routes.OpenReceipt(link))
        monkey.frame()
        go(monkey, "take", 10)


def _take_in(data):
    (chat := home() / "chat").write_bytes(data)
    assert pushpop("receipts", chat, "--guess", "--add") in (0, 1)


def _mailboxes():
    """By the line, but for a zip, whose own structure is edited by the byte."""
    texts = {name: form for name, form in FORMS.items() if name not in ("zip", "utf-16")}
    texts["chat v1"] = sample_text("receipts-v1.txt")
    whole = {name: t.decode() if isinstance(t, bytes) else t for name, t in texts.items()}
    return {name: text.split("\n") for name, text in whole.items()} | {"zip": list(FORMS["zip"])}


def _packed(given):
    """The lines are packed after their edits, in the way that the seed picks."""
    lines = given.value if isinstance(given.value, list) else [given.value]
    text = given.damaged("\n".join(map(as_typed, lines))).encode(errors="replace").decode()
    ways = [str.encode, zipped, lambda text: text.encode("utf-16")]
    if "mail" not in given.sample:
        ways += [lambda text: mail(text, "base64"), lambda text: mail(text, "quoted-printable")]
    return ways[given.seed % len(ways)](text)


def _mailbox(given):
    data = _bytes(given.value) if given.sample == "zip" else _packed(given)
    with given.parsing():
        found = find_receipts(data)
    sent = {*find_receipts(sample_text("receipts-v1.txt")).receipts}
    assert {*found.receipts} <= sent | {*find_receipts(FORMS["chat"]).receipts}, "one was made up"
    if found.receipts or found.refused:
        _take_in(data)


TARGETS = {
    "homework-link": Target(
        lambda: {topic.id: _code_fields(topic) for topic in _TOPICS}, _homework_link, gathers=3
    ),
    "receipt": Target(_receipts, _receipt, ["Mei", "ana", "\0", "__", "zz", "00" * 100], 3),
    "mailbox": Target(_mailboxes, _mailbox, _MAIL_WORDS),
}
