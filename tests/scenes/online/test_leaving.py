"""A bot never plays under a friend's name."""

from random import Random

import pytest

from game.pushpop.rules import PRESETS
from game.rooms.actions import StandIn, Start, TakeBack
from game.rooms.values import Kind, Setup
from scenes.router import follow_link
from tests.scenes.online.covering import covering_faults, written_at_every_size
from tests.scenes.online.online import client_of, join, online, play_on

PUSHPOP = Setup(Kind.PUSHPOP, 3, rules=PRESETS["classic"])
RUMMY = Setup(Kind.RUMMY21, 3, deals=9)


def under_way(net, setup):
    host, game = net.create(setup, "Budi"), online(net)
    join(game, host)
    friend = net.join(host, "Ana")
    net.do(host, Start())
    game.until(lambda: game.scene.name != "room-lobby")
    play_on(game, [], Random(1), lambda: game.where == "waiting")
    assert "Ana" in game.words
    return host, friend, game


@pytest.mark.parametrize(("setup", "bot"), [(PUSHPOP, "Zig"), (RUMMY, "Kera")])
def test_the_table_is_told_that_a_friend_has_left_and_a_reload_remembers(net, setup, bot):
    _host, friend, game = under_way(net, setup)
    before = written_at_every_size(game)
    friend.leave()
    game.until(lambda: f"Ana has left. {bot}, a bot, plays on." in game.words, 30)
    assert not list(covering_faults(game, "has left", before))
    game.settle()
    assert bot in game.words and "Ana" not in game.words
    client_of(game).close()

    game = online(net)
    follow_link(game.app, None, None)
    game.until(lambda: game.where != "title")
    game.settle()
    assert bot in game.words and "Ana" not in game.words


def test_a_stand_in_plays_under_its_own_name_until_the_friend_is_back(net):
    host, friend, game = under_way(net, PUSHPOP)
    net.do(host, StandIn(friend.room.you.id))
    game.until(lambda: "Zig, a bot, is playing for Ana." in game.words, 30)
    game.settle()
    assert "Ana" not in game.words
    net.do(friend, TakeBack())
    game.until(lambda: "Ana is back!" in game.words, 30)
    game.settle()
    assert "Ana" in game.words and "Zig" not in game.words
