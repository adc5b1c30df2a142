"""Star Hunt in a room, and replayed."""

import tempfile
from pathlib import Path
from random import Random

from game.maths.topics import topic_named
from game.rooms.values import Kind, Setup
from game.starhunt.record import from_json
from game.starhunt.rules import Rules, Twist
from scenes.starhunt.replay import replay
from tests.fuzz.target import sample
from tests.scenes.online.online import join, make_table, online, play_on, reach
from tests.server.network import Network

WORDIEST = Rules(topic_named("times-2-3-4-6-7-8-10-11-12"), frozenset(Twist))


def tour(open_game):
    with tempfile.TemporaryDirectory() as home:
        net = Network(Path(home)).start()
        try:
            yield from hosting(net, online(net, open_game))
            game = online(net, open_game)
            game.app.host.storage.delete("room-ticket")
            join(game, net.create(Setup(Kind.STARHUNT, 2, hunt=WORDIEST), "Ana"))
            yield "guest", game
        finally:
            net.close()
    game = open_game()
    game.app.stack.reset(replay(game.app, [from_json(sample("starhunt-records-v1.jsonl")[2])]))
    for name, seconds in (("open-hands", 1), ("their-choice", 1)):
        game.until(lambda name=name: game.where == name)
        game.wait(seconds)
        yield f"replay-{name}", game


def hosting(net, game):
    game.app.change_preferences(game=Kind.STARHUNT, topic=topic_named("times-6-7-8"))
    me = make_table(game)
    yield "lobby", game
    game.walk("options", "head-start")
    yield "options", game
    friend = net.join(me, "Ben")
    game.walk("done", "start")
    reach(game, "pick")
    game.act()
    yield "waiting", game
    friend.close()
    play_on(game, [], Random(1), lambda: "stand-in" in game.ids)
    game.wait(1)
    yield "away", game
