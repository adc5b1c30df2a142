import csv

import pytest

from game.classroom.findings import items_of
from game.classroom.findings_class import Findings
from game.maths.topics import TOPICS
from host.pdfs import PdfResult
from host.saves.classbook import ClassBook
from scenes.adults.teacher.receipts import TakeReceipts
from scenes.adults.teacher.results_page import report_page
from scenes.engine import routes
from tests.game.classroom.made_up_results import TIMES, fill_results, results
from tests.scenes.driver import TODAY, Driver
from tests.scenes.tours.results import show_results


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path))


def teacher(topic=TIMES, **options):
    game = Driver(**options)
    game.book = ClassBook(game.app.host.storage)
    fill_results(game.book, topic, weeks=2)
    show_results(game)
    return game


def tap_words(game, text):
    game.tap_at(*next(each.box.centre for each in game.ui.writings if each.text == text))
    game.settle()


def test_it_is_behind_the_gate_and_says_how_results_arrive():
    game = Driver()
    game.app.go(routes.ClassResults())
    game.settle()
    assert game.where == "gate"
    game.type("1980")
    game.key("return")
    game.settle()
    assert game.where == "results" and "each child’s receipt" in game.words


def test_it_opens_on_the_hardest_facts_with_no_names_and_plays_them(monkeypatch):
    game, gone = teacher(), []
    assert "still miss it" in game.words and "López" not in game.words
    monkeypatch.setattr(game.app, "go", gone.append)
    game.walk("tab-weeks", "tab-hardest", "play")
    wanted = tuple(hard.sum for hard in Findings.of(game.book.pupils(), TIMES).hardest)
    assert len(wanted) == 5 and gone == [routes.ClassHunt(TIMES, wanted=wanted)]


def test_a_tap_opens_a_pupil_or_a_fact_but_the_second_of_a_double_tap_does_not():
    game = teacher(by="touch")
    game.walk("tab-facts", "topic", "back")
    game.scene.entered()
    tap_words(game, "1. Ana López")
    assert game.where == "results"
    game.wait(1)
    tap_words(game, "1. Ana López")
    assert game.where == "results-pupil" and "1. Ana López" in game.words
    game.press("back")
    game.wait(1)
    tap_words(game, "7")
    assert game.where == "results-fact" and "3 × 7 = 21" in game.words


def test_the_grids_pages_tell_a_screen_reader_every_standing():
    game = teacher(size=(1280, 720))
    game.press("tab-facts")
    heard = game.ui.reading()
    while "next" in game.ids:
        game.press("next")
        heard += game.ui.reading()
    rows = [line for line in heard if line[0].isdecimal() and ". " in line]
    assert len({row.split(".")[0] for row in rows}) == 35
    assert sum(row.count(": ") for row in rows) == sum(
        len(
            {
                tuple(sorted((a.sum.score, a.sum.card.number)))
                for r in pupil.results
                for a in r.answers
            }
        )
        for pupil in game.book.pupils()
    )


def test_keys_alone_reach_another_homework_a_pupil_and_another_topic():
    game = teacher(by="keyboard")
    game.book.take_results(
        results(TOPICS["percent"], ["80 25%:MISSED"], 9), game.book.pupils()[0].id
    )
    game.walk("tab-homework", "works", "work1")
    assert "25 Jan" in game.words and "35. Liam Ng: Not yet" in game.ui.reading()
    game.walk("topic", "percent", "tab-facts", "pupils", "pupil0")
    assert "Missed: 1" in game.words and "25% of: Missed 0/1" in game.ui.reading()


def test_the_buttons_save_the_topic_that_is_shown(tmp_path, monkeypatch):
    game, commands = teacher(size=(1280, 720)), []

    class Done:
        def poll(self):
            return PdfResult("report.pdf")

    monkeypatch.setattr(
        game.app.host, "make_pdf", lambda _, words: commands.append(words) or Done()
    )
    game.walk("pdf", "cancel")
    assert not commands and not game.scene.overlay
    game.walk("pdf", "letter")
    assert commands == [["report", "--topic", "times-all", "--paper", "letter", "--lang", "en"]]
    assert "report.pdf" in game.words
    game.walk("ok", "csv")
    text = (tmp_path / "Downloads" / f"pushpop-{TODAY}.csv").read_text("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert len(rows) == 35 and "3–12 times tables: 7 × 8" in rows[0]


def test_names_stay_text_on_the_printed_page():
    book = teacher().book
    book.rename(book.pupils()[0].id, "<b>Ana</b>")
    book.change_details(name="<script>")
    page = report_page(book.pupils(), book.details(), TIMES, TODAY, "en")
    assert "<script>" not in page and "<b>Ana" not in page
    # In the homework, the grid's three parts, the weeks, the heat map and two groups to help.
    assert page.count("1. &lt;b&gt;Ana") == 8


def test_a_reload_in_class_mode_leads_back_to_it(monkeypatch):
    game, links = Driver(), {}
    monkeypatch.setattr(game.app.host, "keep_link", links.__setitem__)
    game.app.go(routes.Classroom("results"))
    game.settle()
    game.type("1980")
    game.key("return")
    game.settle()
    assert game.where == "results" and links["class"] == "results"
    game.press("back")
    assert links["class"] == ""


def test_its_buttons_lead_to_the_receipts_and_to_a_game():
    game = teacher(size=(320, 568))
    game.walk("files", "receipts")
    assert isinstance(game.scene, TakeReceipts)
    game.walk("back", "play")
    assert game.scene.is_lesson


def test_a_small_class_gets_a_bigger_grid_on_fewer_pages_with_every_fact_once():
    game = teacher(size=(1280, 720))

    def look():
        game.press("tab-facts")
        size, pages = next(e.size for e in game.ui.writings if e.text == "×"), [game.ui.writings]
        while "next" in game.ids:
            game.press("next")
            pages.append(game.ui.writings)
        return size, len(pages), sum(each.text == "×" for page in pages for each in page)

    size, pages, _headings = look()
    game.book.remove(*(pupil.id for pupil in game.book.pupils()[4:]))
    game.walk("topic", "back")
    bigger, fewer, headings = look()
    assert bigger > size and fewer < pages and headings == len(items_of(TIMES))


def test_a_hollow_bar_is_explained_where_there_is_one():
    game = teacher()
    game.press("tab-weeks")
    assert "Right first time" in game.words and "Too few" not in game.words
    newcomer = game.book.add("New")
    game.book.take_results(results(TIMES, ["7 x8:MISSED"], 9), newcomer.id)
    game.book.remove(*(pupil.id for pupil in game.book.pupils()[:-1]))
    game.walk("topic", "back")
    assert "Too few answers to compare" in game.words


def test_the_list_of_homeworks_says_how_many_have_done_each():
    game = teacher()
    game.walk("tab-homework", "works")
    counts = game.ui.control("work1").label.rpartition(". ")[2]
    assert counts.startswith("Done: ") and counts not in game.ui.control("work0").label
    game.press("work1")
    assert game.where == "results" and counts in game.words
