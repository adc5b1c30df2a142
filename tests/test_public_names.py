"""The Python names that the first release's docs gave, spelt and used as they were there.

When a name moves, it leaves an alias: these imports are never brought up to date.
"""

import asyncio
import inspect
import json
import time
from pathlib import Path

import pygame
import pytest
from scenes.dialog import Choice
from scenes.i18n import N_, _, ngettext, pgettext
from scenes.scene import Scene
from scenes.steps import Question, Step

from game.maths.skills import SKILLS
from game.pushpop.record import from_json, to_json
from game.pushpop.rules import PRESETS
from game.pushpop.state import Game
from game.rooms import actions, retelling
from game.rooms.actions import Draw, Start, Throw
from game.rooms.values import Kind, Mode, Reason, Setup
from game.rummy21.view import Sight
from host.browser import BrowserHost
from host.desktop_server import DesktopServer
from host.desktop_socket import DesktopSocket
from host.rooms.address import Unreachable, socket_address
from host.rooms.client import RoomClient, Status
from host.rooms.tickets import saved_ticket
from host.storage import Storage
from scenes.classroom import setup as class_setup
from scenes.classroom.projected import Projected
from scenes.classroom.teacher import TeacherScene
from scenes.start import play_in_browser
from sprites.art import Art
from tests.cli.command import pushpop
from tests.host.saves.storages import MemoryStorage
from tests.public_names import check_spellings
from tests.scenes.driver import Driver
from tests.server.network import net

__all__ = ["net"]
ROOT = Path(__file__).parents[1]
PUSHPOP_BOT = """
class Curious:
    def __init__(self, rng):
        self.rng = rng

    def throw(self, view):
        rules, card = view.rules, view.hand[0]
        assert rules.start < rules.goal and rules.cap is None and len(view.hand) <= rules.hand
        assert card in rules.deck and list(view.hand) == sorted(view.hand)
        assert str(card) == f"{card.op.letter}{card.number}"
        assert card.op.raises == (card.op.letter in "+x")
        assert len(view.scores) == len(view.teams) == 2 and view.trick >= len(view.thrown)
        return view.hand[-1]

    def choose(self, view):
        move = self.rng.choice(view.moves)
        assert move.card in view.thrown[-1] and move.target in (view.seat, 1 - view.seat)
        assert move.result >= 0
        return move

    def game_over(self, record, seat):
        assert isinstance(record, dict) and "Curious" in record["players"][seat]
"""
RUMMY_BOT = """
class Curious:
    def __init__(self, rng):
        self.rng = rng

    def draw(self, view):
        assert view.counts[view.seat] == len(view.hand) and view.first in (0, 1, 2)
        assert not (view.standing[view.seat] or view.bust[view.seat])
        assert all(card.rank and card.suit is not None for card in view.hand)
        assert view.total - sum(card.value for card in view.hand) in (0, 10)
        return view.total <= 18
"""


def test_every_name_on_the_page_imports_and_older_spellings_give_the_same_objects():
    check_spellings()


@pytest.mark.parametrize(
    ("source", "rival"),
    [(PUSHPOP_BOT, ["level2"]), (RUMMY_BOT, ["plain", "paper", "--game=rummy21"])],
)
def test_a_bots_view_has_its_fields(tmp_path, source, rival):
    (tmp_path / "mine.py").write_text(source)
    result = pushpop("match", "mine.py:Curious", *rival, "--games", "20", cwd=tmp_path)
    assert result.returncode == 0, result.stderr


def test_a_record_is_read_and_written():
    record = json.loads((ROOT / "tests/samples/records-v1.jsonl").read_text().splitlines()[0])
    assert to_json(from_json(record)) == record


def test_presets_and_skills_keep_their_places():
    first = ["within20", "within50", "within100", "within1000", "classic", "tens", "party"]
    assert list(PRESETS)[:7] == first
    assert " ".join(skill.key for skill in SKILLS).startswith(
        "add-20-plain add-20-tricky add-100-plain add-100-tricky add-1000-plain add-1000-tricky"
        " add-large-plain add-large-tricky sub-20-plain sub-20-tricky sub-100-plain "
        "sub-100-tricky sub-1000-plain sub-1000-tricky sub-large-plain sub-large-tricky "
        "mul-20-plain mul-100-plain mul-100-tricky mul-1000-plain mul-1000-tricky "
        "mul-large-plain mul-large-tricky div-20-plain div-20-tricky div-100-plain "
        "div-100-tricky div-1000-plain div-1000-tricky div-large-plain div-large-tricky"
    )


def test_every_action_is_in_its_module():
    names = (
        "Throw Choose Draw Stand Solve Next Configure Sit Start Lock Remove Leave StandIn "
        "TakeBack Say Roster Claim LastRound Fetch"
    )
    assert all(isinstance(getattr(actions, name), type) for name in names.split())


async def until(condition, poll):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.001)
        poll()


async def play_the_outline(server, storage: Storage):
    address = socket_address(None, server)
    client = RoomClient(lambda: DesktopSocket(address), storage, server=address)

    async def hear(condition):
        await until(condition, lambda: client.poll(0.001))

    assert client.status is Status.IDLE
    client.create(Setup(Kind.PUSHPOP, seats=4, mode=Mode.PAIRS), "Ana", avatar=3)
    await hear(lambda: client.status is Status.ONLINE)
    assert client.play is None and client.room.you.name == "Ana"
    client.act(Start())
    await hear(lambda: client.play)
    assert [type(each) for each in client.moments] == [Game, Game] and client.sights == ()
    own, *others = client.moments[-1].hands
    assert {card for hand in others for card in hand} == {retelling.HIDDEN}
    client.act(Draw())
    client.act(Throw(own[0]))
    assert client.pending == (Draw(), Throw(own[0]))
    await hear(lambda: len(client.moments) > 2)
    assert client.take_refusals() == [(Draw(), Reason.OUT_OF_TURN)]
    assert client.take_said() == client.take_progress() == []

    client.close()
    assert saved_ticket(storage).server == address and client.resume()
    await hear(lambda: client.play)
    assert client.began.setup.mode is Mode.PAIRS and client.moments[2].thrown[0][0] == own[0]
    client.leave()
    assert saved_ticket(storage) is None
    client.join("BCDFGH", "Ana")
    await hear(lambda: client.status is Status.ENDED)
    assert client.ending is Reason.NO_ROOM


def test_the_outline_of_a_client_plays_on_the_desktops_own_server(home, monkeypatch):
    # An empty mirror of the browser's runtime, so that nothing is downloaded.
    monkeypatch.setenv("PUSHPOP_RUNTIME_URL", home.as_uri())
    assert socket_address(None, None) is Unreachable.NO_SERVER
    server = DesktopServer("127.0.0.1", 0)
    try:
        asyncio.run(until(lambda: server.local_address, server.poll))
        asyncio.run(play_the_outline(server.local_address, MemoryStorage()))
    finally:
        server.stop()


def test_a_client_has_sights_in_rummy(net):
    client = net.create(Setup(Kind.RUMMY21, 3))
    assert net.do(client, Start()) is None
    net.until(lambda: client.play)
    assert {type(each) for each in client.sights} == {Sight} and client.moments == ()


def test_a_screen_draws_art_and_words():
    def paint(size):
        return pygame.Surface(size.pixels)

    class Mine(Scene):
        def entered(self):
            self.app.say(_(N_("Play")))

        def draw(self, ui):
            ui.put(Art(paint, 20, 20), ui.box.centre)
            ui.text("2", ui.box, 20)
            ui.read_as(0, ngettext("a kite", "kites", 2))
            ui.descriptions.append(pgettext("a toy", "kite"))

    game = Driver(paint=True)
    game.app.stack.push(Mine(game.app))
    game.settle()
    assert Art(paint, 20, 20) in {each.art for each in game.placed}
    assert (game.ui.writings[0].reading, game.ui.descriptions) == ("kites", ["kite"])
    assert "Play" in game.app.host.announced


def test_another_game_is_projected(monkeypatch):
    pressed = []

    class Pause(Step):
        seconds = 0.1

        def draw(self, ui):
            ui.text("Ready", ui.box, 20)

    class Guess(Question):
        def draw(self, ui):
            ui.text("Heads or tails?", ui.box, 20)

    class Menu(Projected):
        def project(self, ui):
            ui.text("It was heads", ui.box, 20)

    class Coins(TeacherScene):
        def undoing(self):
            return lambda: pressed.append("undo")

        def endings(self):
            return [Choice("last-toss", "Last toss", lambda: self.step.answer("heads"))]

    def script(app):
        yield Pause(app)
        pressed.append((yield from Guess(app).ask()))
        app.stack.replace(Menu(app))

    def start(setup):
        setup.app.stack.push(Coins(setup.app, setup.planner, script(setup.app)))

    coins = class_setup.Activity("coins", "Coins", class_setup.ACTIVITIES[0].icon, start)
    monkeypatch.setattr(class_setup, "ACTIVITIES", (*class_setup.ACTIVITIES, coins))
    game = Driver(size=(1280, 720))
    game.walk("settings", "class", "more", "coins", "undo", "tools", "last-toss")
    assert pressed == ["undo", "heads"] and "It was heads" in game.words


def test_the_page_starts_the_game_by_the_same_calls():
    assert list(inspect.signature(BrowserHost).parameters) == ["bridge"]
    assert list(inspect.signature(play_in_browser).parameters) == [
        "host",
        "launch",
        "unknown_names",
    ]
