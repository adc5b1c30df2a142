"""What a start opens when the link names one thing and the device holds a seat at another."""

import pytest

from game.launch import Launch
from game.rooms.values import Kind, Setup
from scenes.start import _follow
from tests.scenes.online.online import join, online, reach


def seated_and_reloaded(net, launch):
    game = online(net)
    game.walk("class", "deal", "tools", "leave", "back")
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
