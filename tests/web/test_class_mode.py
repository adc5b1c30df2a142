"""Class mode and the page's address, through real reloads."""

from tests.web.hosting import PlainHost
from tests.web.playing import Player


def test_a_used_code_leaves_the_address_and_a_reload_returns_to_the_lesson(phone, site):
    player = Player(phone)

    def words():
        return phone.page.get_by_role("main").get_by_role("button").all_text_contents()

    with PlainHost(site) as host:
        phone.open(host.url + "?code=P200-56VQ")
        player.next_question()
        assert phone.page.evaluate("location.search") == ""
        player.leave_by("Pause", "Home", "Settings", "Class", "More", "Deal")
        player.next_question()
        hand = words()

        phone.reload()
        player.next_question()
        assert words() == hand
        player.leave_by("Tools", "Leave", "Back", "Back")
        phone.wait_for_screen("title")
        assert phone.page.evaluate("location.search") == ""
    assert phone.errors == []
