"""The browser's own printing, of pages that the game makes."""

import re

import pytest

from game.maths.topics import topic_named
from host.saves.classbook import ClassBook
from scenes.adults.teacher.results_page import report_page
from tests.game.classroom.made_up_results import fill_results
from tests.scenes.driver import TODAY, Driver
from tests.web.hosting import PlainHost
from tests.web.playing import Player

SPY = "window.printed = []; window.print = () => printed.push(navigator.userActivation.isActive)"


def test_a_tap_prints_a_worksheet_and_its_key_in_place_of_the_game_with_no_network(phone, site):
    player, page = Player(phone), phone.page
    page.add_init_script(SPY)
    with PlainHost(site) as host:
        phone.open(host.url + "?class=paper")
        phone.wait_for_screen("class-paper")
        phone.wait_until_kept()
        title = page.title()
        phone.context.set_offline(True)
        player.tap("Worksheet")
        phone.until("printed.length")
        assert page.evaluate("printed") == [True]
        sheet, key = page.locator("#paper .page").all_text_contents()
        assert "Work out each sum." in sheet and "Answer key" in key
        assert not page.locator("#paper").is_visible()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
        page.wait_for_timeout(1000)
        player.leave_by("Back")
        assert page.locator("#paper").count() == 0 and page.title() == title
    assert phone.errors == []


# A4's width less its margins, in CSS pixels.
PRINTED_W = 718
MEASURE = "all => all.map(each => [each.offsetWidth, parseFloat(getComputedStyle(each).fontSize)])"


@pytest.mark.parametrize("topic", ["times-all", "fractions"])
def test_the_reports_tables_fill_the_sheets_width_in_type_that_can_be_read(browser, topic):
    book, topic = ClassBook(Driver().app.host.storage), topic_named(topic)
    fill_results(book, topic)
    with browser.new_page(viewport={"width": PRINTED_W, "height": 1000}) as page:
        page.emulate_media(media="print")
        page.set_content(report_page(book.pupils(), book.details(), topic, TODAY, "en"))
        room = page.evaluate("document.body.clientWidth")
        tables = page.locator("table").evaluate_all(MEASURE)
    assert len(tables) >= 5
    assert all(abs(w - room) <= 1 and size >= 13 for w, size in tables), tables
