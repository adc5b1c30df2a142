import os
import re
import time
from pathlib import Path
from queue import Queue
from xml.etree import ElementTree

import pytest

from game.classroom.worksheet import RIDDLES
from game.maths.topics import TOPICS
from host.base import Host
from host.desktop import DesktopHost
from host.saves.classbook import ClassBook
from scenes.engine import routes
from scenes.paper.kinds import draw_paper
from scenes.paper.markup import document, table, tag
from scenes.paper.printing import saved_at
from scenes.paper.slips import print_slips
from scenes.paper.svg_sheet import SvgSheet
from sprites.widgets.qr import qr_rows
from tests.cli.paper.reading import pages
from tests.scenes.driver import Driver
from tests.scenes.paper.classes import TABLES, add_pupil

ODD_NAME = 'Ana <b>& "Co"'
LINK = "https://example.org/?code=ABCD"


class PrintingHost(Host):
    """As a browser, it makes no PDFs."""

    def __init__(self):
        self.storage, self.printed = DesktopHost().storage, []

    async def next_frame(self, busy):
        return

    def languages(self):
        return ["en"]

    def save_file(self, name, text):
        raise AssertionError("nothing is to be downloaded")

    def print_page(self, html, name=""):
        self.printed.append(html)


def body_of(html):
    return ElementTree.fromstring(html[html.index("<body>") : html.index("</html>")])


def pages_of(html):
    return [" ".join(page.itertext()) for page in body_of(html).iterfind(".//*[@class='page']")]


def paper_menu(**options):
    game = Driver(language="en", **options)
    game.app.go(routes.ClassPaper(TABLES))
    game.settle()
    return game


def pass_gate(game):
    assert game.where == "gate"
    game.type("1980")
    game.key("return")
    game.settle()


def downloads():
    return Path(os.environ["PUSHPOP_HOME"]) / "Downloads"


def test_text_stays_text():
    html = document(ODD_NAME, "en", tag("p", ODD_NAME, title=ODD_NAME), table(["a"], [[ODD_NAME]]))
    body = body_of(html)
    assert body.find(".//p").text == body.find(".//p").get("title") == ODD_NAME
    assert body.find(".//td").text == ODD_NAME and "<b>" not in html


def test_slips_have_the_names_the_code_and_the_links_qr_code_and_replace_no_file():
    game, names = Driver(language="en"), [ODD_NAME, *(f"Pupil {each}" for each in range(11))]
    print_slips(game.app, TABLES, 20, "ABCD", LINK, "example.org", names)
    print_slips(game.app, TABLES, 20, "ABCD", "", "")
    game.settle()
    assert "(2).html" in game.words.replace("\n", "")
    blank, named = (path.read_text("utf-8") for path in sorted(downloads().iterdir()))
    first, second = pages_of(named)
    assert ODD_NAME in first and "Pupil 10" in second and second.count("ABCD") == 2
    assert all(each in first for each in ("20 sums", "example.org", "6, 7 and 8 times tables"))
    runs = re.findall(
        r"M(\d+) (\d+)h(\d+)", body_of(named).find(".//svg[@shape-rendering]/path").get("d")
    )
    dark = {(int(x) + step, int(y)) for x, y, long in runs for step in range(int(long))}
    rows = qr_rows(LINK)
    assert dark == {(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each}
    assert pages_of(blank)[0].count("Name") == 10 and "crispEdges" not in blank


@pytest.mark.parametrize("topic", TOPICS.values(), ids=str)
def test_every_topic_has_all_its_pages_and_no_tiny_writing(topic):
    Driver(language="en")
    for kind, count in (("worksheet", 2), ("rules", 1), ("cards", 2 * len(topic.sets))):
        draw_paper(sheet := SvgSheet(), kind, topic, 1)
        html = sheet.html(kind, "en")
        assert len(pages_of(html)) == count
        assert min(float(each.get("font-size")) for each in body_of(html).iter("text")) >= 7


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_one_press_prints_and_each_worksheet_is_new(by):
    game = paper_menu(host=(host := PrintingHost()), by=by)
    game.walk("worksheet", "cards", "rules", "worksheet")
    first, cards, rules, second = map(pages_of, host.printed)
    assert "Answer key" in first[1] and first != second
    assert "Skies" in cards[1] and "deal 4 each" in rules[0]
    assert game.where == "class-paper"


def test_what_names_pupils_is_behind_the_gate():
    game = paper_menu(host=(host := PrintingHost()))
    game.press("hardest")
    pass_gate(game)
    assert "No missed sums" in game.words and host.printed == []
    add_pupil(ClassBook(host.storage), ODD_NAME, ["7 x8"])
    game.walk("ok", "hardest", "report")
    own, key = pages_of(host.printed[0])
    assert ODD_NAME in own and "7 × 8 = 56" in key
    assert "Ana &lt;b&gt;" in host.printed[1] and "<b>&" not in host.printed[1]


def test_a_reload_returns_to_the_paper_of_the_classs_topic():
    game = Driver(language="en")
    ClassBook(game.app.host.storage).change_details(topic=TOPICS["tenths"])
    game.app.go(routes.Classroom("paper"))
    game.settle()
    assert game.where == "class-paper" and "Tenths" in game.words
    game.press("back")
    assert "paper" in game.ids


def test_a_big_classs_key_goes_on_over_pages_and_leaves_nobody_out():
    book = ClassBook(Driver(language="en").app.host.storage)
    for each in range(12):
        add_pupil(book, f"Pupil {each}!", TABLES.sums)
    draw_paper(sheet := SvgSheet(), "hardest", TABLES, 1, book.pupils())
    keys = pages_of(sheet.html("", "en"))[12:]
    assert len(keys) == 2 and all(f"Pupil {each}!" in "".join(keys) for each in range(12))


def test_the_key_tells_full_marks_from_no_answers_and_has_both_sums_of_each_sky():
    book = ClassBook(Driver(language="en").app.host.storage)
    add_pupil(book, "Ana", ["7 x8"])
    add_pupil(book, "Bo", [])
    book.add("Cy")
    draw_paper(sheet := SvgSheet(), "hardest", TABLES, 1, book.pupils())
    own, key = pages_of(sheet.html("", "en"))
    assert "2. Bo No missed sums, so no sheet. 3. Cy No answers yet." in key
    assert key.count("=") == own.count("=") > 2 * RIDDLES


def test_the_desktop_opens_the_page_that_it_saved(monkeypatch):
    monkeypatch.setattr("webbrowser.open", (opened := Queue()).put)
    DesktopHost(downloads(), online=True).print_page("<p>Ñ", "slips.html")
    assert opened.get(timeout=10) == (downloads() / "slips.html").as_uri()


def test_the_desktop_saves_a_pdf_of_the_chosen_size():
    game = paper_menu(host=DesktopHost(downloads(), online=True))
    game.press("letter")
    game.press("worksheet", settle=False)
    for _ in range(1200):
        if game.where == "dialog":
            break
        time.sleep(0.05)
        game.tick()
    sheet, _key = pages((downloads() / "worksheet-times-6-7-8.pdf").read_bytes())
    assert sheet.size == (612, 792) and "6, 7 and 8 times tables" in " ".join(sheet.lines)


def test_a_long_path_breaks_between_its_parts():
    lines = saved_at("Downloads/Kelas-4-Matahari-2027-03-01.pushpop-class.json").splitlines()
    assert lines[1:] == ["Downloads/", "Kelas-4-Matahari-2027-03-01.", "pushpop-class.json"]
