"""What a real browser's keyboard, double taps and address do to the game."""

from tests.web.hosting import PlainHost
from tests.web.playing import SHORT_GAME, START, Player, link

WIDE_DIGITS = {ord(str(digit)): 0xFF10 + digit for digit in range(10)}


def test_a_links_language_lasts_until_another_is_chosen(phone, site):
    player = Player(phone)
    with PlainHost(site) as host:
        phone.open(host.url + "?lang=es")
        phone.button("Jugar").wait_for()
        phone.open(host.url)
        phone.button("Jugar").wait_for()

        phone.open(host.url + "?lang=id")
        player.leave_by("Setelan")
        player.tap("Layar")
        player.tap("Bahasa: Indonesia")
        phone.button("Language: English").wait_for()
        phone.reload()
        phone.button("Play").wait_for()
    assert phone.errors == []


def test_a_double_tap_acts_once_and_a_spaced_answer_is_right(phone, site):
    player, page = Player(phone), phone.page
    with PlainHost(site) as host:
        phone.open(host.url + link(SHORT_GAME))
        player.leave_by("Settings")
        player.tap("Screen")
        box = player.tap("Less motion").bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.wait_until_still(0.5)
        assert phone.button("Less motion").get_attribute("aria-pressed") == "true"

        player.leave_by("Back", *START)
        while (taps := player.next_question())[-1] != "OK":
            player.answer(taps)
        for digit in taps[:-1]:
            page.keyboard.press("Space")
            key = digit.translate(WIDE_DIGITS)
            page.evaluate(
                "key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key}))", key
            )
        page.keyboard.press("Enter")
        phone.button("OK").wait_for(state="detached")
        player.next_question()
        player.leave_by("Pause", "Home")
        phone.page.get_by_text("My coins: 2").wait_for(state="attached")
    assert phone.errors == []
