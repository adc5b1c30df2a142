"""Friends in a room see what each other wear."""

import json

import pytest

from game.errors import MalformedError
from game.progress.outfit import Outfit
from game.rooms import actions
from game.rooms.actions import Dress, Start
from game.rooms.values import Kind, Setup
from server.journal import recover
from tests.scenes.online.online import answered, join, reach
from tests.scenes.online.test_tables import quick
from tests.scenes.rummy21 import playing as rummy

MINE, THEIRS = Outfit("dots", hat="crown"), Outfit("heart", "boat", "wizard", "cat")


def dressed(net):
    game = quick(net)
    game.app.change_preferences(outfit=MINE)
    return game


def shows(game, file):
    return any(file in str(each.art.details) for each in game.placed)


@pytest.mark.parametrize(
    ("kind", "seats"), [(Kind.STARHUNT, 2), (Kind.PUSHPOP, 2), (Kind.RUMMY21, 3)]
)
def test_outfits_show_in_the_lobby_and_at_the_table(net, kind, seats):
    host, game = net.create(Setup(kind, seats)), dressed(net)
    net.do(host, Dress(THEIRS))
    join(game, host)
    game.until(lambda: [each.outfit for each in host.room.members] == [THEIRS, MINE])
    assert shows(game, "balloon/heart") and shows(game, "hat/wizard")
    host.act(Start())
    game.until(lambda: game.where != "room-lobby")
    game.settle()
    while game.where == "add":
        rummy.act(game)
    assert shows(game, "hat/wizard")
    assert kind is Kind.RUMMY21 or shows(game, "balloon/heart")


def test_a_journal_keeps_the_outfits(net, home):
    net.do(net.create(Setup(Kind.PUSHPOP, 2)), Dress(THEIRS))
    [path] = home.rglob("*.jsonl")
    room, _journal, damage = recover(path)
    assert (damage, room.people[0].outfit) == (None, THEIRS)


def test_an_older_server_is_sent_no_outfit(net, monkeypatch):
    monkeypatch.setattr("game.rooms.room.REVISION", 3)
    game = dressed(net)
    me = join(game, net.create(Setup(Kind.PUSHPOP, 2)))
    answered(game)
    reach(game, "room-lobby")
    assert me.room.you.outfit == Outfit()


@pytest.mark.parametrize(
    "outfit", [{"hat": "x" * 25}, {"hat": "../cat"}, {"hat": 3}, {"cape": "a"}]
)
def test_a_name_that_no_thing_could_have_is_refused(outfit):
    with pytest.raises(MalformedError):
        actions.from_text(json.dumps({"type": "dress", "id": 1, "outfit": outfit}))
