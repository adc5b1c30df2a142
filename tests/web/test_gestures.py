"""What Safari allows only inside a tap or a key, done in the real game on both pages."""

from contextlib import ExitStack

import pytest

from tests.web.hosting import PlainHost, pushpop_serve
from tests.web.phone import SMALL, new_phone, saves_of
from tests.web.playing import Player
from tests.web.stand_in import with_stand_in

# Notes which real event, if any, the page was still handling when it did each thing.
SPIES = """
window.done = [];
const note = (deed) => done.push([deed, window.event?.isTrusted ? window.event.type : null]);
HTMLInputElement.prototype.click = function () {
  note("picker");
  HTMLElement.prototype.click.call(this);
};
HTMLAnchorElement.prototype.click = function () {
  note(this.download ? "download" : "link");
  HTMLElement.prototype.click.call(this);
};
const execCommand = document.execCommand.bind(document);
document.execCommand = (name) => (note(name), execCommand(name));
navigator.storage.persist = async () => note("persist");
"""
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ url }) => done.push([url, window.event?.type]);
"""
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"


def new_player(phone, name="Ana"):
    phone.page.add_init_script(SPIES + saves_of(name))
    return Player(phone)


def press(player, *ids):
    for name in ids:
        player.tap(control(player, name).text_content())


def control(player, name):
    return player.phone.page.locator(f"[data-control={name}]:not([aria-disabled])")


def done(player):
    return player.phone.page.evaluate("done.splice(0)")


@pytest.fixture(params=["pyodide", "pygbag"])
def url(request, runtime):
    with ExitStack() as stack:
        if request.param == "pyodide":
            yield stack.enter_context(PlainHost(request.getfixturevalue("site"))).url
        else:
            cdn_site = request.getfixturevalue("cdn_site")
            yield stack.enter_context(with_stand_in(cdn_site, runtime))[0].url


def test_an_adults_errands(browser, url):
    """One story, because each start of Python costs seconds."""
    with new_phone(browser, **SMALL, user_agent=FIREFOX) as phone:
        player = new_player(phone)
        phone.open(url)
        press(player, "settings", "adults", "key1", "key9", "key8", "key5", "ok")
        firefox_asks_only_an_adult_about_storage_and_a_player_is_exported(player)
        press(player, "teacher")
        the_paper_opens_by_finger_mouse_and_key(player)
        a_list_from_excel_is_picked_and_read(player)
        assert phone.errors == []


def firefox_asks_only_an_adult_about_storage_and_a_player_is_exported(player):
    phone = player.phone
    assert done(player) == []
    press(player, "keep-safe", "players")
    assert done(player) == [["persist", "pointerup"]]
    with phone.page.expect_download() as download:
        press(player, "export")
    assert done(player) == [["download", "pointerup"]]
    assert b"Ana" in download.value.path().read_bytes()
    for screen in ("players", "keeping-safe", "adults"):
        phone.page.keyboard.press("Escape")
        phone.wait_for_screen(screen)


def the_paper_opens_by_finger_mouse_and_key(player):
    paper = control(player, "paper")
    for event, act in [
        ("pointerup", lambda: press(player, "paper")),
        ("pointerup", paper.click),
        ("keydown", lambda: paper.press("Enter")),
    ]:
        player.ready_button(paper.text_content())
        with player.phone.context.expect_page() as tab:
            act()
        tab.value.wait_for_url("**/paper/index.html")
        tab.value.close()
        assert done(player) == [["link", event]]


def a_list_from_excel_is_picked_and_read(player):
    phone, names = player.phone, ["JOSÉ MUÑOZ", "Zoë O’Brien"]
    press(player, "list", "import")
    with phone.page.expect_file_chooser() as chooser:
        press(player, "browse")
    assert done(player) == [["picker", "pointerup"]]
    data = "\r\n".join(["Nombre", *names]).encode("cp1252")
    chooser.value.set_files({"name": "3B.csv", "mimeType": "text/csv", "buffer": data})
    phone.wait_for_screen("list-preview")
    press(player, "add", "ok")
    phone.wait_for_screen("pupils")
    for name in names:
        phone.page.get_by_role("button", name=name).wait_for(timeout=10_000)


def test_a_lobby_shares_its_link_on_a_phone_and_copies_it_elsewhere(browser, runtime_folder):
    with (
        pushpop_serve(runtime_folder) as url,
        new_phone(browser, **SMALL) as phone,
        new_phone(browser, **SMALL, is_mobile=False, has_touch=False) as laptop,
    ):
        host, guest = new_player(phone), new_player(laptop, "Budi")
        for device in (phone, laptop):
            device.page.add_init_script(SHARE_SHEET)
        phone.open(url)
        press(host, "rooms", "make")
        host.tap("Share link")
        link, event = done(host)[-1]
        assert event == "pointerup"

        laptop.open(link)
        laptop.button("Copy link").click()
        laptop.page.locator("#texts").get_by_text("The link is copied.").wait_for()
        assert done(guest)[-1] == ["copy", "pointerup"]
        laptop.context.grant_permissions(["clipboard-read"])
        assert laptop.page.evaluate("navigator.clipboard.readText()") == link
        assert phone.errors + laptop.errors == []
