"""What a start opens when the link names one thing and the device holds a seat at another."""

from random import Random

import pytest

from game.launch import Launch
from game.pushpop.rules import PRESETS
from game.rooms.actions import Start
from game.rooms.values import Kind, Setup
from scenes.start import _follow
from tests.scenes.online.online import join, online, play_on, reach


def seated_and_reloaded(net, launch):
    game = online(net)
    game.walk("settings", "class", "more", "deal", "tools", "leave", "back", "back")
    join(game, net.create(Setup(Kind.RUMMY21, 3)))
    game = online(net)
    _follow(game.app, launch)
    return game


@pytest.mark.parametrize(
    ("launch", "place"),
    [(Launch(code="P200-56VQ"), "table"), (Launch(classroom="lesson"), "class-table")],
)
def test_a_code_and_a_lesson_come_before_the_seat(net, launch, place):
    game = seated_and_reloaded(net, launch)
    game.wait(2)
    assert (game.scene.name, game.app.host.sockets) == (place, [])


def test_the_seat_comes_before_class_modes_front_page(net):
    game = seated_and_reloaded(net, Launch(classroom=""))
    reach(game, "room-lobby")
    assert game.where == "room-lobby"


@pytest.mark.parametrize("events", [3, 8])
def test_a_reload_at_an_open_sum_goes_straight_back_to_it(net, events):
    game, host = online(net), net.create(Setup(Kind.PUSHPOP, 2, rules=PRESETS["within20"]))
    client = join(game, host)
    host.act(Start())
    game.until(lambda: game.scene.name == "table")

    def is_at_own_sum():
        return game.where == "type" and game.step.problem.own and len(client.events) >= events

    play_on(game, [host], Random(1), is_at_own_sum)
    assert is_at_own_sum()
    game.enter((99,))
    game, seen = online(net), set()
    game.watchers.append(lambda game: seen.add(game.where))
    _follow(game.app, Launch())
    reach(game, "type")
    assert seen == {"title", "type"}
