"""Making, joining and playing at a table, against a real server on 127.0.0.1."""

import tempfile
from pathlib import Path
from random import Random

from game.maths.topics import TOPICS
from game.pushpop.rules import PRESETS
from game.rooms.actions import Remove, Say, StandIn, Start
from game.rooms.values import Kind, Mode, Phrase, Setup
from game.starhunt.rules import Rules
from tests.scenes.online.online import answered, client_of, join, make_table, online, play_on, reach
from tests.server.network import Network, decision

NAMES = ("WWWWWWWWWWWWWWWWWWWW", "محمد", "María José de la Cruz", "{name}", "Ana", "Ana")


def tour(open_game):
    with tempfile.TemporaryDirectory() as home:
        net = Network(Path(home)).start()
        try:
            for part in (doors, hosting, as_a_guest, cut_off, rummy, rummy_cut_off, hunt_news):
                yield from part(net, online(net, open_game))
        finally:
            net.close()


def doors(net, game):
    host = game.app.host
    game.press("rooms")
    yield "together", game
    game.press("join")
    yield "code", game
    game.type("bcdfgh")
    game.press("ok")
    yield "no-room", game
    game.walk("ok", "back")
    host.page = "https://games.example/pushpop/"
    game.press("make")
    yield "no-server", game
    game.press("server")
    game.type("http://192.0.2.20:8000")
    game.press("ok")
    yield "needs-wss", game
    game.press("back")
    host.page, host.can_serve = None, True
    game.press("make")
    yield "reach", game
    game.press("network", settle=False)
    address, host.own_server.local_address = host.own_server.local_address, ""
    game.wait(1)
    yield "starting", game
    host.own_server.local_address = address
    reach(game, "room-lobby")
    yield "alone", game
    for name, has_site in (("no-site-yet", None), ("no-site", False)):
        host.own_server.has_site = has_site
        yield name, game
    net.join(client_of(game), "Ana")
    game.until(lambda: "Ana" in game.words)
    game.press("start")
    yield "free-seats", game
    game.app.stack.reset()
    game.press("rooms")
    yield "together-with-a-seat", game
    game.press("make")
    yield "held-seat", game


def hosting(net, game):
    host = make_table(game, "sides")
    guests = [net.join(host, name) for name in NAMES[:2]]
    game.until(lambda: len(host.room.members) == 3)
    game.walk("options", "lock")
    answered(game)
    yield "options", game
    game.press("done")
    yield "lobby", game
    game.press("seat1")
    yield "member", game
    game.walk("close", "start")
    reach(game, "pick")
    guests[1].act(Say(Phrase.I_AM_STRONG))
    game.until(lambda: game.scene._said)
    yield "said", game
    game.press("say")
    yield "phrases", game
    game.press("close")
    game.act()
    yield "waiting", game
    guests[0].close()
    game.until(lambda: "stand-in" in game.ids)
    yield "away", game
    game.press("pause")
    yield "menu", game
    game.press("people")
    yield "people", game
    game.press("back")
    game.press("stand-in", settle=False)
    game.until(lambda: game.scene._news)
    yield "a-bot-plays", game
    play_on(game, guests[1:], Random(1))
    game.dismiss()
    yield "result", game
    game.press("home")
    yield "leaving", game


def as_a_guest(net, game):
    host = net.create(Setup(Kind.PUSHPOP, 3, Mode.TOGETHER, PRESETS["within100"]), NAMES[2])
    me = join(game, host)
    yield "guest", game
    net.do(host, Start())
    reach(game, "pick")
    net.do(host, StandIn(me.room.you.id))
    game.until(lambda: "take-back" in game.ids)
    game.app.host.lose_wifi()
    game.wait(2)
    yield "stood-in-and-cut-off", game


def cut_off(net, game):
    host = net.create(Setup(Kind.PUSHPOP, 4), NAMES[2])
    me = join(game, host)
    net.do(host, Start())
    reach(game, "pick")
    game.app.host.lose_wifi()
    game.act()
    game.wait(2)
    yield "answer-kept", game
    net.do(host, StandIn(me.room.you.id))
    net.do(host, decision(host, Random(1)))
    net.until(lambda: len(host.events) > len(me.events))
    game.app.host.cut_off = False
    reach(game, "dialog")
    yield "answer-too-late", game


def rummy(net, game):
    host = make_table(game, "game", "deals", "deals", *["seats"] * 4)
    guests = [net.join(host, name) for name in NAMES]
    game.press("options")
    yield "rummy-options", game
    game.press("done")
    yield "rummy-lobby", game
    game.press("start")
    game.until(lambda: game.scene.name == "rummy-table")
    for guest in guests:
        guest.close()
    play_on(game, [], Random(1), lambda: "stand-in" in game.ids)
    yield "rummy-waiting", game
    host.act(Remove(guests[2].room.you.id))
    game.until(lambda: game.scene._news)
    yield "rummy-left", game


def rummy_cut_off(net, game):
    host = net.create(Setup(Kind.RUMMY21, 8), "Ana")
    join(game, host)
    net.do(host, Start())
    game.until(lambda: game.scene.name == "rummy-table")
    play_on(game, [host], Random(1), lambda: game.where == "decide")
    game.app.host.lose_wifi()
    game.press("draw")
    game.wait(2)
    yield "rummy-answer-kept", game


def hunt_news(net, game):
    game.app.host.storage.delete("room-ticket")
    host = net.create(Setup(Kind.STARHUNT, 2, hunt=Rules(TOPICS["negatives"])), NAMES[0])
    join(game, host)
    net.do(host, Start())
    reach(game, "pick")
    host.leave()
    game.until(lambda: game.scene._news)
    yield "hunt-left", game
