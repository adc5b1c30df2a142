"""A homework's code, its receipts, and finding those in a text."""

import io
import quopri
import zipfile
from datetime import timedelta
from email.message import EmailMessage
from textwrap import fill
from urllib.parse import quote

import pytest

from game.classroom.code import CodeError, read_code
from game.classroom.homework import SUMS, read_any_code
from game.classroom.receipt import MARK, Flaw, ReceiptError, read_receipt, write_receipt
from game.classroom.receipt_search import find_receipts
from game.core import base32
from game.errors import MalformedError
from game.maths.topics import TOPICS, topic_named
from tests.game.classroom.homeworks import DAY, HOMEWORK, SITE, damaged, link_of, receipt_of

ANA, BUDI = link_of("Ana López"), link_of("Budi")
TICKED = [topic_named(each) for each in ("times-2", "divide-7-12", "times-3-4-5-6-7-8-9-10-11-12")]


def test_a_code_and_a_receipt_hold_any_topic_and_any_number_of_sums():
    for place, topic in enumerate([*TOPICS.values(), *TICKED]):
        homework = HOMEWORK._replace(topic=topic, sums=SUMS[place % len(SUMS)])
        assert read_any_code(homework.code.lower().replace("-", " ")) == homework
        receipt = receipt_of("🎈" * 60, homework)
        assert read_receipt(SITE + write_receipt(receipt)) == receipt
    assert HOMEWORK.day_near(DAY + timedelta(300)) == HOMEWORK.day_near(DAY - timedelta(9)) == DAY
    assert read_any_code("P200-56VQ") == read_code("P200-56VQ")


def test_any_one_slip_in_a_code_is_caught():
    code = HOMEWORK.code.replace("-", "")
    for at in range(len(code)):
        for other in ["", *base32.ALPHABET.replace(code[at], "")]:
            with pytest.raises(CodeError):
                read_any_code(code[:at] + other + code[at + 1 :])
    with pytest.raises(CodeError, match="too short"):
        read_any_code(code[:-1])


def test_a_receipt_that_is_cut_or_changed_anywhere_is_refused():
    for at in range(ANA.index(MARK) + len(MARK), len(ANA)):
        with pytest.raises(ReceiptError, match="cut off"):
            read_receipt(ANA[:at])
        for other in "A79".replace(ANA[at], ""):
            with pytest.raises(ReceiptError):
                read_receipt(ANA[:at] + other + ANA[at + 1 :])


def test_a_later_version_is_told_from_damage(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("game.classroom.receipt._VERSION", "S")
        link = link_of("Ana")
    with pytest.raises(ReceiptError, match="newer"):
        read_receipt(link)


def mail(text, encoding, subtype="plain"):
    message = EmailMessage()
    message["Subject"] = "Homework"
    message.set_content(text, subtype=subtype, cte=encoding)
    return message.as_bytes(unixfrom=True)


def zipped(text, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        archive.writestr("_chat.txt", text)
    return buffer.getvalue()


CHAT = f"[01/03/2027, 18:02] Mum: \u200e{ANA}.\n1/3/27, 6:05 pm - Pak Made: ({BUDI})thanks\n"
HTML = f'<a href="{ANA}">{ANA[:70]}…</a><p>{BUDI[:80]}<wbr>{BUDI[80:]}</p>'
FORMS = {
    "chat": CHAT,
    "twice": CHAT * 2,
    "utf-16": CHAT.encode("utf-16"),
    "zip": zipped(CHAT),
    "run together": ANA + BUDI,
    "small letters": CHAT.lower(),
    "html": HTML,
    "entities": CHAT.replace("#", "&#35;").replace("=", "&#x3D;"),
    "pasted quoted-printable": quopri.encodestring(CHAT.encode()).decode(),
    "html mail": mail(HTML, "quoted-printable", "html").replace(b"\n", b"\r\n"),
    "mailbox": mail(ANA, "base64") + b"\n" + mail(BUDI, "base64"),
    "wrapped and quoted": fill(f"{ANA} and {BUDI}", 72, subsequent_indent="> > "),
    "%23": CHAT.replace("#", "%23"),
    "link filter": f"https://safe.example/?url={quote(quote(ANA, ''), '')}&x=1 {BUDI}",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_receipt_is_found_once(form):
    assert find_receipts(FORMS[form]) == ([receipt_of("Ana López"), receipt_of("Budi")], [])


def test_bad_receipts_are_refused_by_name_and_the_rest_are_found():
    cut, begun = link_of("Cleo")[:120], link_of("Ana López", answers=4)
    found = find_receipts(f"{ANA}\n{cut}\n{'Thanks' * 40}\n{damaged(BUDI)}\n{cut} {begun}")
    assert found.receipts == [receipt_of("Ana López")]
    assert [(e.name, e.flaw) for e in found.refused] == [("Cleo", Flaw.CUT), ("Budi", Flaw.DAMAGED)]
    with pytest.raises(MalformedError, match="zip"):
        find_receipts(zipped(CHAT)[:60])


def test_a_zip_that_could_swell_without_limit_is_refused():
    with pytest.raises(MalformedError, match="unpack it first"):
        find_receipts(zipped(CHAT, zipfile.ZIP_LZMA))
