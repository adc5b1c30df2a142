"""A full class with phones, against a real server on 127.0.0.1."""

import tempfile
from pathlib import Path
from random import Random

from game.lessons.draft import Draft
from game.pushpop.cards import Op
from game.pushpop.rules import PRESETS
from game.rooms.actions import Roster, Start
from game.rooms.values import Kind, Setup, Stage
from scenes.rooms.links import follow_link
from tests.cli.rooms.lessons import current_sum
from tests.cli.rooms.network import Network
from tests.scenes.class_phones import lessons
from tests.scenes.rooms.online import answered, online, reach
from tests.scenes.tours import classroom
from tests.scenes.tours.rooms import NAMES

# No first move can end the game.
LARGE = Draft(frozenset(Op) - {Op.MULTIPLY}, 15, 20, 6, 999_960, 1_000_000, 3).rules()
_on_the_projector = [True]


def faults(ui, frame):
    return classroom.faults(ui, frame) if _on_the_projector[0] else ()


def tour(open_game):
    with tempfile.TemporaryDirectory() as home:
        net = Network(Path(home)).start()
        try:
            _on_the_projector[0] = True
            yield from full_class(net, online(net, open_game, size=(1280, 720)))
            yield from two_teams(net, online(net, open_game, size=(1280, 720)))
            _on_the_projector[0] = False
            yield from a_phone(net, online(net, open_game))
        finally:
            net.close()


def full_class(net, game):
    lessons.open_lobby(game, 4, LARGE)
    yield "empty", game
    phones = lessons.children(net, game, 40, NAMES[:5])
    game.press("lock")
    answered(game)
    yield "lobby", game
    game.press("pupils")
    yield "pupils", game
    game.press("pupil1")
    yield "pupil", game
    game.walk("close", "back", "back")
    yield "closing", game
    game.walk("stay", "deal")
    reach(game, "class-votes")
    lessons.take_part(net, game, phones, Random(1))
    yield "votes", game
    lessons.click(game)
    yield "many-moves", game
    lessons.click(game)
    lessons.take_part(net, game, phones, Random(1), lambda index: index % 11 % 7)
    yield "answering", game
    lessons.click(game)
    yield "spread", game
    lessons.click(game)
    yield "solved", game
    game.press("tools")
    yield "tools", game
    game.press("end-now")
    yield "review", game
    for phone in phones:
        phone.close()


def two_teams(net, game):
    host = lessons.open_lobby(game, 2, PRESETS["within100"])
    phones = lessons.children(net, game, 7, ["Ana", "Budi", "Carmen", "Dewi"])
    yield "few", game
    game.press("deal")
    reach(game, "class-votes")
    game.press("next", settle=False)
    game.until(lambda: game.where == "class-lot")
    yield "lot", game
    reach(game, "class-move-votes")
    lessons.take_part(net, game, phones, Random(1))
    yield "move-votes", game
    lessons.click(game)
    yield "none-yet", game
    lessons.click(game)
    assert host.play.stage is Stage.SPREAD
    yield "nobody", game
    net.child(host, NAMES[0])
    game.until(lambda: "WWWWW" in game.words)
    yield "latecomer", game
    game.walk("tools", "leave", "close-room")
    reach(game, "title")
    lessons.open_lobby(game, 2, LARGE)
    game.press("deal")
    reach(game, "class-votes")
    lessons.click(game)
    yield "largest-move-votes", game


def a_phone(net, game):
    host = net.create(Setup(Kind.CLASS, 2, rules=PRESETS["classic"]))
    net.do(host, Roster((*NAMES, *(f"Pupil {number}" for number in range(24)))))
    follow_link(game.app, host.room.invitation, None)
    reach(game, "pupil-who")
    yield "who", game
    game.press("type-name")
    yield "type-name", game
    game.walk("back", "name4")
    yield "are-you", game
    game.press("yes")
    reach(game, "pupil-look")
    yield "hello", game
    lessons.go_on(net, game, host, Start())
    seen = set()
    while not {"pupil-move", "type"} <= seen:
        where = game.where
        if host.play.stage is Stage.OVER:
            lessons.go_on(net, game, host, Start())
            continue
        if where in ("pupil-throw", "pupil-move"):
            game.press([each for each in game.ids if each[:4] in ("card", "move")][-1])
            answered(game)
        if where not in seen and where != "spot":
            seen.add(where)
            yield where, game
            if where == "type":
                game.enter((current_sum(host).result + 1, 0))
                yield "second-try", game
        lessons.go_on(net, game, host)
