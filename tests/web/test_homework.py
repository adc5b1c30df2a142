"""A receipt's link in a real page."""

from tests.game.classroom.homeworks import SITE, link_of
from tests.web.hosting import PlainHost
from tests.web.playing import Player


def test_a_receipt_is_taken_in_and_no_server_sees_it(phone, site):
    def says(words):
        phone.until(f"document.querySelector('main').textContent.includes({words!r})")

    with PlainHost(site) as host:
        phone.open(link_of("Ana").replace(SITE, host.url))
        phone.wait_for_screen("receipt-opened")
        Player(phone).leave_by("I’m the teacher: take it in")
        says("Taken in")
        phone.wait_until_kept()
        # In the page that is open, and then in a new one, which the service worker answers for.
        phone.page.goto(link_of("Budi").replace(SITE, host.url))
        says("Budi")
        phone.until("location.hash === ''")
        phone.page.goto("about:blank")
        phone.open(link_of("Budi").replace(SITE, host.url))
        says("Already taken in")
        phone.press_back()
        phone.wait_for_screen("title")
        assert host.heard and not [each for each in host.heard if "receipt" in each]
    assert phone.errors == []
