"""Three real pages and a bot play a whole game on a real `pushpop serve`."""

import re
import time
from contextlib import ExitStack

from tests.web.hosting import pushpop_serve
from tests.web.phone import SMALL, new_phone, saves_of
from tests.web.playing import Player

NAMES = ("Ana", "Budi", "Chloé")
SKY = 160, 150
PATIENCE_SECONDS = 600
# In the order of preference.
ANSWERS = ("Card ", "Yes, do it", "My score: ", ".*’s score: ", "Use ")


def answer(player):
    """Takes the next tap of whatever is asked, or else hurries the animation."""
    seen = player.look()
    wanted = [name for start in ANSWERS for name in seen["buttons"] if re.match(start, name)]
    if wanted and wanted[0].startswith("Card "):
        player.tap(wanted[0])
        player.leave_by(wanted[0].replace("Card", "Throw"))
    elif wanted:
        player.answer(wanted[:1])
    elif seen["screen"] == "table" and not any("Waiting" in text for text in seen["texts"]):
        player.phone.page.touchscreen.tap(*SKY)


def note_the_winner(player, own_name, winners):
    """As soon as it is shown, since a new badge covers the result a moment later."""
    seen = player.look()
    if seen["screen"] == "celebration" and own_name not in winners:
        player.phone.page.keyboard.press("Escape")
        player.phone.wait_for_screen("result")
    for text in seen["texts"] if seen["screen"] == "result" else ():
        if re.fullmatch(r".+ wins?!", text):
            winners[own_name] = own_name if text == "You win!" else text.removesuffix(" wins!")


def play_until(players, done):
    began = time.monotonic()
    while not done():
        assert time.monotonic() < began + PATIENCE_SECONDS, [each.look() for each in players]
        for player in players:
            answer(player)
        time.sleep(0.4)


def throws(player):
    return sum(name.startswith("Throw ") for name in player.taps)


def test_three_pages_and_a_bot_play_a_game_and_one_page_drops_out(browser, runtime_folder):
    with pushpop_serve(runtime_folder) as url, ExitStack() as stack:
        players = [Player(stack.enter_context(new_phone(browser, **SMALL))) for _ in NAMES]
        for player, name in zip(players, NAMES, strict=True):
            player.phone.spare_frames()
            player.phone.page.add_init_script(saves_of(name))
        ana, budi, chloe = players

        chloe.phone.page.goto(url)
        ana.phone.open(url)
        ana.leave_by("Friends", "Make a table. Friends join from their own phones.")
        ana.phone.wait_for_screen("room-lobby")
        link = next(text for text in ana.look()["texts"] if "?room=" in text)
        budi.phone.page.goto(link)
        chloe.phone.wait_for_game()
        chloe.leave_by("Friends", "Join. Type the code of a table or a class.")
        chloe.phone.page.get_by_role("textbox").fill(link.split("=")[1][:6].lower())
        chloe.leave_by("OK")
        for guest in (budi, chloe):
            guest.phone.wait_for_screen("room-lobby")
        for name in NAMES[1:]:
            ana.phone.button(re.compile(f"Seat [23]: {name}")).wait_for()
        ana.phone.screenshot("room-lobby")
        ana.leave_by("Play", "Bots too")

        # No game of this preset can end, and nobody can pop, in its first trick.
        play_until(players, lambda: all(throws(each) for each in players))
        chloe.phone.page.goto("about:blank")
        play_until([ana, budi], lambda: "Chloé is away. Waiting…" in ana.look()["texts"])
        ana.phone.button("Let a bot play for Chloé").wait_for()
        ana.phone.screenshot("room-waiting")
        chloe.phone.open(url)
        chloe.phone.wait_for_screen("table")

        winners = {}

        def all_know_the_winner():
            for player, name in zip(players, NAMES, strict=True):
                note_the_winner(player, name, winners)
            return len(winners) == len(NAMES)

        play_until(players, all_know_the_winner)
        chloe.phone.screenshot("room-result")
        assert throws(chloe) > 1
        assert winners["Ana"] == winners["Budi"] == winners["Chloé"] in (*NAMES, "Zig")
        assert [each.phone.errors for each in players] == [[], [], []]
