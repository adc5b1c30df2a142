"""Whole games on the screen, against a real server and other clients."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from game.progress.player import Count
from game.pushpop.rules import PRESETS
from game.rooms import place
from game.rooms.actions import Configure, StandIn, Start
from game.rooms.values import Kind, Mode, Phrase, Setup, Stage
from game.settings import Speed
from scenes.router import follow_link
from tests.scenes.online.online import answered, join, make_table, online, play_on, reach

SHORT = Setup(Kind.PUSHPOP, 3, rules=PRESETS["within20"])
# Nobody can pop or reach the goal within its tricks.
STEADY = SHORT._replace(rules=replace(SHORT.rules, start=50, goal=100, cap=8, preset=None))


def quick(net, **options):
    game = online(net, **options)
    game.app.change_settings(speed=Speed.FAST)
    return game


def begin(net, setup, **options):
    host, game = net.create(setup), quick(net, **options)
    me = join(game, host)
    net.do(host, Start())
    game.until(lambda: game.step is not None)
    return host, game, me


def steps_seen(game):
    seen = []
    game.watchers.append(lambda _: game.step in seen[-1:] or seen.append(game.step))
    return lambda name: sum(step is not None and step.name == name for step in seen)


def answers(player):
    return sum(record.answers for record in player.skills.values())


def test_a_whole_game_with_its_sums_and_a_rematch(net):
    game = quick(net, by="keyboard")
    seen = steps_seen(game)
    me = make_table(game, "sides")
    guest = net.join(me, "Ben")
    game.press("start")
    game.until(lambda: game.step is not None)
    play_on(game, [guest], Random(1))
    game.dismiss()
    finished, player = game.scene.result.game, game.app.saves.current_player()
    assert finished.outcome and finished.history == guest.views[-1].history
    assert answers(player) == seen("type") + seen("chest") > seen("chest") == 5
    assert player.counts[Count.GAMES] == 1
    game.press("scores")
    assert game.where == "scores" and "look-back" not in game.ids
    game.press("back")
    game.press("again")
    reach(game, "pick")
    game.press("hint")
    assert game.step.hint
    assert me.play.game == 2


def test_with_show_me_no_sum_is_asked_and_a_guest_follows_the_host_to_the_lobby(net):
    host, game = net.create(SHORT), quick(net)
    join(game, host)
    game.app.change_preferences(does_maths=False)
    seen = steps_seen(game)
    net.do(host, Start())
    reach(game, "pick")
    play_on(game, [host], Random(1))
    game.dismiss()
    assert seen("reveal") and not seen("type") and not seen("spot")
    net.do(host, Configure(SHORT._replace(seats=4)))
    reach(game, "room-lobby")
    assert "seat3" in game.ids


def test_the_wait_names_who_is_awaited_and_the_host_lets_a_bot_play(net):
    game = quick(net)
    me = make_table(game)
    guest = net.join(me, "Ben")
    game.until(lambda: "Ben" in game.words)
    game.walk("start", "wait")
    assert game.where == "room-lobby" and me.play is None
    game.walk("start", "just-us")
    reach(game, "pick")
    assert len(game.step.game.scores) == 2
    game.act()
    assert "Waiting for Ben" in game.words and "stand-in" not in game.ids
    guest.close()
    game.until(lambda: "Ben is away" in game.words)
    game.press("stand-in", settle=False)
    game.until(lambda: game.where == "reveal")


def test_a_question_gives_way_to_a_stand_in_until_the_player_is_back(net):
    host, game, me = begin(net, STEADY)
    reach(game, "pick")
    net.do(host, StandIn(me.room.you.id))
    reach(game, "waiting")
    assert "A bot is playing for you" in game.words
    game.press("take-back")
    answered(game)
    assert not me.room.you.stood_in


def test_after_lost_wifi_it_says_so_and_then_skips_to_the_present(net):
    host, game, me = begin(net, STEADY)
    reach(game, "pick")
    game.app.host.lose_wifi()
    game.until(lambda: "Reconnecting" in game.words)
    net.do(host, StandIn(me.room.you.id))
    net.play_out([host], Random(1), lambda: host.views and host.views[-1].trick >= 5)
    seen = steps_seen(game)
    game.app.host.cut_off = False
    game.until(lambda: len(me.views) > 10)
    game.settle()
    assert "Reconnecting" not in game.words
    assert seen("reveal") <= 2 and game.step.board.game.trick >= 4
    play_on(game, [host], Random(1))
    assert me.play.stage is Stage.OVER


def test_a_reload_mid_game_asks_the_same_question_and_books_nothing_twice(net):
    host, game, _me = begin(net, STEADY)
    play_on(game, [host], Random(1), lambda: game.where == "pick" and game.step.game.trick == 1)
    before, ids = game.app.player, game.ids
    game = quick(net)
    follow_link(game.app, None, None)
    reach(game, "pick")
    assert (game.ids, game.app.saves.current_player()) == (ids, before)


def test_a_phrase_reaches_the_teammate_and_nobody_plays_alone_with_a_say_button(net):
    host, game, me = begin(net, STEADY._replace(mode=Mode.TOGETHER))
    reach(game, "pick")
    game.press("say")
    game.press("help-me", settle=False)
    answered(game)
    heard = []
    net.until(lambda: heard.extend(host.take_said()) or heard)
    assert [each.phrase for each in heard] == [Phrase.HELP_ME] and "Help me!" in game.words
    me.leave()
    host, game, _me = begin(net, STEADY)
    reach(game, "pick")
    assert "say" not in game.ids


def test_a_whole_match_of_rummy_with_its_sums_and_a_reload(net):
    host, game, _me = begin(net, Setup(Kind.RUMMY21, 3, deals=6), by="touch")
    play_on(game, [host], Random(1), lambda: len(game.step.table.won) == 4)
    assert answers(game.app.saves.current_player()) > 0
    game = quick(net)
    follow_link(game.app, None, None)
    game.until(lambda: game.step is not None)
    assert len(game.step.table.won) >= 4
    play_on(game, [host], Random(1))
    game.dismiss()
    net.until(lambda: host.play.stage is Stage.OVER)
    assert game.where == "rummy-result"
    assert game.scene.result.table.won == tuple(s.outcome.winners for s in host.views if s.outcome)
    assert len(game.scene.result.table.won) == 6
    assert reloaded(net).app.saves.current_player().count(Count.GAMES) == 1


def test_bots_fill_the_free_seats_if_the_host_says_so(net):
    game = quick(net)
    net.join(make_table(game), "Ben")
    game.until(lambda: "Ben" in game.words)
    game.walk("start", "bots-too")
    reach(game, "pick")
    assert len(game.step.game.scores) == 4


def reloaded(net):
    game = quick(net)
    follow_link(game.app, None, None)
    game.until(lambda: game.step is not None)
    game.settle()
    return game


def test_a_reload_asks_each_sum_once_and_books_the_result_once(net):
    # With one card in a hand, a deal follows every move.
    setup = STEADY._replace(seats=4, rules=replace(STEADY.rules, hand=1, cap=4))
    host, game, _me = begin(net, setup)
    others = 0
    while not game.app.player.count(Count.GAMES):
        play_on(game, [host], Random(1), lambda now=game: now.where == "type")
        if game.where == "type":
            problem = game.step.problem
            if not problem.own:
                others, game = others + 1, reloaded(net)
                assert game.step.problem.sum == problem.sum
            game.enter(game.shown_answer, settle=False)
            game.until(lambda now=game: now.where == "apply")
            game = reloaded(net)
    player = reloaded(net).app.saves.current_player()
    assert others > 1
    assert (answers(player), player.count(Count.GAMES)) == (host.views[-1].trick, 1)


def test_the_first_format_of_a_place_still_opens():
    saved = json.loads((Path(__file__).parents[2] / "samples" / "room-place-v1.json").read_text())
    code, number, work = place.PLACE.from_json(saved)
    assert (code, number, work.is_booked(1, 6), work.is_booked(1, 7)) == ("BCDFGH", 2, True, False)
