"""Star Hunt at a room's table, on the screen."""

from random import Random

from game.maths.topics import TOPICS, topic_named
from game.progress.player import Count
from game.rooms.actions import Start
from game.rooms.values import Kind, Setup
from game.starhunt.rules import Rules, Twist
from tests.host.saves.storages import MemoryStorage
from tests.scenes.driver import Driver, ListeningHost
from tests.scenes.online.covering import covering_faults, written_at_every_size
from tests.scenes.online.online import answered, join, make_table, play_on, reach
from tests.scenes.online.test_tables import quick, steps_seen

SHORT = Setup(Kind.STARHUNT, 2, hunt=Rules(TOPICS["negatives"], own_goal=3))


def hunter(net, topic="times-7", twists=(), **options):
    game = quick(net, **options)
    game.app.change_preferences(
        game=Kind.STARHUNT, topic=topic_named(topic), twists=frozenset(twists), does_maths=False
    )
    return game


def has_ended(game):
    return any(scene.name == "result" for scene in game.app.stack.scenes)


def test_two_screens_play_a_whole_game_and_each_child_types_every_sum(net, monkeypatch):
    host = hunter(net, "add-10", by="touch")
    # A second window, and saves of its own.
    monkeypatch.setattr(Driver, "_window", None)
    device = ListeningHost()
    device.storage = MemoryStorage()
    guest = hunter(net, host=device, by="keyboard")
    guest.app.host.storage = device.storage
    join(guest, make_table(host, "head-start"))
    assert "Star Hunt · Adding to 10 · Head start" in guest.words
    typed = [steps_seen(game) for game in (host, guest)]
    host.press("start")
    for _ in range(400):
        for game in (host, guest):
            game.settle()
            if not has_ended(game) and game.where not in ("waiting", "room-lobby"):
                game.act()
        if has_ended(host) and has_ended(guest):
            break
    for game, seen in zip((host, guest), typed, strict=True):
        game.dismiss()
        finished = game.scene.result.game
        assert finished.history == host.scene.result.game.history
        assert finished.outcome and seen("type") == finished.trick
        assert game.app.player.count(Count.GAMES) == 1
    host.press("again")
    reach(host, "pick")
    reach(guest, "pick")
    host.display.close()


def test_the_host_starts_from_their_own_topic_and_changes_it(net):
    game = hunter(net, "add-20", [Twist.APART, Twist.LOW_WINS])
    me = make_table(game)
    assert (me.room.setup.kind, me.room.setup.seats) == (Kind.STARHUNT, 2)
    assert me.room.setup.hunt == Rules(TOPICS["add-20"], frozenset({Twist.APART, Twist.LOW_WINS}))
    game.press("options")
    assert not {"seats", "sides"} & set(game.ids)
    game.walk("topic", "add-10", "bots")
    answered(game)
    assert me.room.setup.hunt == Rules(TOPICS["add-10"], frozenset({Twist.LOW_WINS}))
    assert me.room.setup.bot == "planner" and "apart" not in game.ids
    game.press("game")
    answered(game)
    assert me.room.setup == Setup(Kind.PUSHPOP, 4, rules=me.room.setup.rules)


def test_three_friends_are_told_why_star_hunt_is_passed_over(net):
    game = quick(net)
    me = make_table(game, "game")
    net.join(me), net.join(me)
    game.until(lambda: len(me.room.members) == 3)
    game.walk("options", "game")
    answered(game)
    assert "Star Hunt has only 2 seats." in game.words and me.room.setup.kind is Kind.PUSHPOP


def test_on_a_server_from_before_star_hunt_the_table_plays_the_race(net, monkeypatch):
    monkeypatch.setattr("game.rooms.room.REVISION", 2)
    game = hunter(net)
    game.walk("rooms", "make")
    reach(game, "dialog")
    assert "too old for Star Hunt" in game.words
    game.press("ok")
    assert game.scene.connection.room.setup.kind is Kind.PUSHPOP


def test_a_bot_finishes_the_game_for_a_friend_who_has_gone(net):
    game = hunter(net, "tenths", [Twist.APART, Twist.HEAD_START])
    me = make_table(game)
    friend = net.join(me, "Ben")
    game.press("start")
    reach(game, "pick")
    play_on(game, [friend], Random(1), lambda: me.views[-1].trick >= 1)
    friend.close()
    play_on(game, [], Random(1), lambda: "stand-in" in game.ids)
    game.press("stand-in")
    play_on(game, [], Random(1))
    assert me.views[-1].outcome and game.app.player.count(Count.GAMES) == 1


def test_a_guest_whose_host_has_left_plays_on_against_a_bot(net):
    host, game = net.create(SHORT), quick(net)
    me = join(game, host)
    net.do(host, Start())
    reach(game, "pick")
    host.leave()
    play_on(game, [], Random(1))
    assert me.views[-1].outcome and me.room.is_host


def test_news_and_a_lost_connection_are_legible_and_hide_no_mark(net):
    host, game = net.create(SHORT), quick(net)
    join(game, host)
    net.do(host, Start())
    reach(game, "pick")
    before = written_at_every_size(game)
    host.leave()
    game.until(lambda: "has left" in game.words, 30)
    assert not list(covering_faults(game, "has left", before))
    game.settle()
    game.app.host.lose_wifi()
    game.until(lambda: "Reconnecting…" in game.words, 30)
    assert not list(covering_faults(game, "Reconnecting…", before))
