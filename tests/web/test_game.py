"""The real game as WebAssembly, played by touch on an Android phone."""

import json
from datetime import date

from game.core.session import Session
from game.pushpop import record
from game.pushpop.rulebook import RULEBOOK
from tests.scenes.driver import Driver
from tests.web.hosting import PlainHost
from tests.web.phone import PIXEL_RATIO
from tests.web.playing import SHORT_GAME, START, Player, link

# Keeps all that a screen reader heard, and every text that was stored.
SPIES = """
window.announced = [];
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  for (const change of changes) announced.push(...[...change.addedNodes].map((p) => p.textContent));
}).observe(document.querySelector("[role=log]"), { childList: true }));
window.stored = [];
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (name, text) {
  stored.push(text);
  setItem.call(this, name, text);
};
"""


def test_a_childs_first_two_visits(phone, site):
    """One story, because each start of Python costs seconds."""
    phone.page.add_init_script(SPIES)
    player = Player(phone)
    with PlainHost(site) as host:
        phone.open(host.url + link(SHORT_GAME) + "&lang=klingon&colour=red&utm_source=mail")
        bad_values_are_named(player)
        sound_starts_with_a_tap_and_back_goes_back_one_screen(player)
        a_whole_game_is_the_same_as_on_the_desktop(player)
        a_screen_left_alone_lives_on_without_the_game(phone)
        it_can_be_installed(phone, host)

        player.leave_by("Play again")
        player.answer(player.next_question())
        question, words = player.next_question(), words_on(phone)
        a_hidden_tab_pauses(player)

        host.reachable = False
        phone.context.set_offline(True)
        phone.reload()
        player.leave_by("OK", "Keep playing")
        assert (player.next_question(), words_on(phone)) == (question, words)
        player.finish()
        player.leave_by("Home", "Settings")
        player.tap("Screen")
        phone.button("Speed: Fast").wait_for()

    assert phone.errors == []
    assert {url for url in phone.requests if not url.startswith((host.url, "blob:"))} == set()


def words_on(phone):
    return phone.page.get_by_role("main").get_by_role("button").all_text_contents(), (
        phone.page.locator("#texts p").all_text_contents()
    )


def bad_values_are_named(player):
    player.phone.button("OK").wait_for()
    words = " ".join(words_on(player.phone)[1])
    assert "lang=klingon" in words and "colour" in words and "utm" not in words
    assert player.phone.page.evaluate("window.speakers") is None
    player.leave_by("OK")
    player.phone.screenshot("title")


def sound_starts_with_a_tap_and_back_goes_back_one_screen(player):
    phone = player.phone
    phone.until("loudness() > 0.001")
    player.leave_by("Settings")
    player.tap("Screen")
    player.tap("Speed: Normal")
    phone.button("Speed: Fast").wait_for()
    phone.press_back()
    phone.wait_for_screen("title")
    player.taps.clear()


def a_whole_game_is_the_same_as_on_the_desktop(player):
    phone = player.phone
    phone.page.evaluate("announced.length = 0")
    player.leave_by(*START)
    turning_mid_trick_loses_nothing(player)
    player.finish()
    phone.screenshot("result")

    desktop, desktop_stored = Driver(taught=False, **SHORT_GAME), []
    desktop.scene.invited = True
    # A chest's sums depend on the day.
    today = date.fromisoformat(phone.page.evaluate("new Date().toLocaleDateString('sv')"))
    desktop.app.today = lambda: today
    write = desktop.app.host.storage.write
    desktop.app.host.storage.write = lambda *entry: desktop_stored.append(entry[1]) or write(*entry)
    for label in player.taps:
        desktop.press(next(each.id for each in desktop.ui.controls if each.label == label))
    assert desktop.where == "result"
    in_browser = last_record(phone.page.evaluate("stored"))
    assert in_browser == last_record(desktop_stored)
    tricks = [trick for round_ in in_browser["rounds"] for trick in round_["tricks"]]
    assert len(tricks) == len(desktop.scene.game.history) > 1
    announced = phone.page.evaluate("announced")
    assert announced == desktop.app.host.announced
    assert sum("beats" in line for line in announced) == len(tricks)


def last_record(texts):
    def find_session(value):
        if not isinstance(value, dict):
            return None
        return (
            value if "log" in value else next(filter(None, map(find_session, value.values())), None)
        )

    saved = [
        found for text in texts if text[0] == "{" and (found := find_session(json.loads(text)))
    ]
    game = Session.load(RULEBOOK, saved[-1]).state.game
    return record.to_json(record.Record(("child", "bot"), game))


def turning_mid_trick_loses_nothing(player):
    phone = player.phone
    pick, throw = player.next_question()
    player.tap(pick)
    before = phone.button(throw).bounding_box()
    is_sharp_and_in_view(phone, "portrait")
    phone.turn()
    is_sharp_and_in_view(phone, "landscape")
    assert phone.button(throw).bounding_box() != before
    assert phone.button(pick).count() == 0
    player.leave_by(throw)
    phone.turn()


def is_sharp_and_in_view(phone, name):
    width, height = phone.page.viewport_size.values()
    pixels = round(width * PIXEL_RATIO), round(height * PIXEL_RATIO)
    phone.until("scene.width === {} && scene.height === {}".format(*pixels))
    phone.until(
        """[...document.querySelectorAll("main button")].every((button) => {
          const { left, top, right, bottom } = button.getBoundingClientRect();
          return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        })"""
    )
    picture = phone.screenshot(name)
    # The mirrored buttons lie where the game drew them: Pause is paper, with sky beside it.
    box = phone.button("Pause").bounding_box()
    inside, beside = (
        picture.get_at(
            (round(x * PIXEL_RATIO), round((box["y"] + box["height"] / 2) * PIXEL_RATIO))
        )
        for x in (box["x"] + 5, box["x"] - 3)
    )
    assert inside.r > 240 > beside.r


def a_screen_left_alone_lives_on_without_the_game(phone):
    phone.wait_until_still(2)
    lists, frames = phone.page.evaluate("[listsSent, framesDrawn]")
    assert lists > 0, "the spy sees no list at all"
    phone.until(f"framesDrawn > {frames} + 5")
    assert phone.page.evaluate("listsSent") == lists


def it_can_be_installed(phone, host):
    phone.wait_until_kept()
    manifest = phone.devtools.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (host.url + "manifest.webmanifest", [])
    faults = phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    downloads = [name for name in host.requests if name.startswith("runtime-")]
    assert len(downloads) == len(set(downloads)), "the service worker downloaded the runtime again"


def a_hidden_tab_pauses(player):
    phone = player.phone
    phone.set_hidden(True)
    phone.until("speakers.state === 'suspended'")
    phone.set_hidden(False)
    phone.wait_for_screen("pause")
    phone.until("speakers.state === 'running'")
