"""Star Hunt from a link, as WebAssembly and by touch."""

from tests.web.hosting import PlainHost
from tests.web.playing import Player


def test_a_link_goes_straight_to_its_topic_and_a_reload_goes_on(phone, site):
    player = Player(phone)
    with PlainHost(site) as host:
        phone.open(host.url + "?topic=tenths&twist=apart&twist=low-wins&seed=1")
        while "." not in (taps := player.next_question()):
            player.answer(taps)
        phone.reload()
        assert player.next_question() == taps
        player.answer(taps)
        assert player.next_question()[-1].startswith("Throw")

        player.leave_by("Pause", "Home")
        phone.until("!location.search")
        phone.button("Keep playing").wait_for()
    assert phone.errors == []
