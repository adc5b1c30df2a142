"""The browser's own printing, of pages that the game makes."""

import re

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
