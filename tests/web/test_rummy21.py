"""Rummy 21 as WebAssembly, played by touch."""

from game.core.session import Seat
from tests.scenes.rummy21.playing import finished, seed_for
from tests.web.hosting import PlainHost
from tests.web.playing import QUESTION_OR_NEWS, SUM, Player, link

SEATS = (Seat(), Seat("plain"), Seat("paper"))


def stands_as_dealt(deal):
    return deal.standing[0] and len(deal.hands[0]) == 2 and not any(c.is_ace for c in deal.hands[0])


def test_a_first_deal_is_the_same_as_on_the_desktop(phone, site):
    seed, player, page = seed_for(SEATS, stands_as_dealt), Player(phone), phone.page
    with PlainHost(site) as host:
        phone.open(host.url + link({"seed": seed}))
        player.leave_by("Games", "Rummy 21")
        phone.wait_for_screen("rummy")
        player.leave_by("Play")
        names, said = [], None
        while "Next" not in names:
            news = page.wait_for_function(
                QUESTION_OR_NEWS, arg=[["Pause", "Points"], said], polling=50
            ).json_value()
            assert news["screen"] != "failed", phone.errors
            names, said = news["names"], news["said"]
            if "OK" in names:
                first, _plus, second = SUM.search(said).groups()
                for digit in str(int(first) + int(second)):
                    player.tap(digit)
            player.leave_by(*{"OK", "Got it", "Stand"}.intersection(names))
        words = page.locator("main").text_content()
        phone.screenshot("rummy21")
    for card in (card for hand in finished(SEATS, seed).hands for card in hand):
        assert not card.rank.isdigit() or f"{card.rank} of " in words
    assert "Ngadu!" in words and not phone.errors
