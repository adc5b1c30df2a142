"""From the placement to a stop and the hangar, as WebAssembly and by touch."""

from tests.web.hosting import PlainHost
from tests.web.playing import Player


def tab_leaves_the_game(phone):
    for _ in range(30):
        phone.page.keyboard.press("Tab")
        phone.wait_until_still(0.3)
        if not phone.page.evaluate("document.activeElement.closest('#stage')"):
            return True
    return False


def test_a_new_child_is_placed_and_their_first_stop_outlasts_a_reload(phone, site):
    player = Player(phone)
    with PlainHost(site) as host:
        phone.open(host.url + "?seed=1")
        player.leave_by("Play", "Pause", "Skip the lesson")
        for _right_up_to_the_canyon in range(4):
            player.answer(player.next_question())
        player.tap("Not yet")
        phone.page.get_by_text("Try this one.").first.wait_for(state="attached")
        phone.reload()
        player.leave_by("Play", "Not yet", "Next")
        phone.button("Seaside: Worlds").wait_for()
        assert tab_leaves_the_game(phone)
        player.leave_by("Play")
        # On to a sum: a card that has only been tapped is put back by a reload.
        while "OK" not in (asked := player.next_question()):
            player.answer(asked)
        phone.reload()
        player.leave_by("Keep playing")
        assert player.next_question() == asked
        player.leave_by("Pause", "Home", "Hangar")
        for shelf in ("Balloons", "Pets", "Trails", "Pops", "Cards", "Badges"):
            player.tap(shelf)
        phone.wait_until_still(1)
        assert phone.screen == "hangar"
    assert phone.errors == []
