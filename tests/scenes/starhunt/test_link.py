"""`--topic` and `?topic=`, which go straight to a game."""

from urllib.parse import parse_qsl

import pygame
import pytest

from cli.main import main
from game.catalog import Kind
from game.maths.topics import topic_named
from game.starhunt.rules import Rules, Twist
from host.browser import read_query
from scenes.engine.loop import Loop
from scenes.options import read_options
from scenes.starhunt.games import saved_game
from scenes.start import _desktop_options, _follow
from tests.scenes.driver import Driver, ListeningHost

LINK = "topic=add-20&twist=apart&twist=head-start&opponent=calculator&seed=7"
BOT = """
class Learner:
    games = []
    def __init__(self, rng): pass
    def throw(self, view): return view.hand[-1]
    def choose(self, view): return max(view.moves, key=view.gain)
    def game_over(self, record, seat): self.games.append((record["topic"], seat))

class Broken(Learner):
    def throw(self, view): return 7
"""


def launch_of(query):
    return read_query(parse_qsl(query))[0]


class Tab(ListeningHost):
    """A browser's tab, whose address outlasts a reload."""

    def __init__(self, query):
        super().__init__()
        self.pairs = parse_qsl(query)

    def forget_link(self, *names):
        self.pairs = [pair for pair in self.pairs if pair[0] not in names]

    def keep_link(self, name, value):
        self.forget_link(name)
        self.pairs.append((name, value))

    def load(self, read=lambda launch: read_options(launch)[0]):
        launch = read_query(self.pairs)[0]
        game = Driver(taught=False, host=self, **vars(read(launch)))
        _follow(game.app, launch)
        game.settle()
        return game


def test_a_link_goes_straight_to_its_game_and_each_reload_goes_on_with_it():
    tab = Tab(LINK)
    game = tab.load()
    twists = frozenset([Twist.APART, Twist.HEAD_START])
    assert (game.where, game.step.game.rules) == ("pick", Rules(topic_named("add-20"), twists))
    assert (game.step.table.riders[1].name, game.step.table.guided) == ("Zig", False)
    for place in ("type", "chest"):
        game.play_until(place)
        words, game = game.words, tab.load()
        assert (game.where, game.words) == (place, words)

    game.finish()
    game.press("again")
    game.act()
    second = saved_game(game.app)
    game = tab.load()
    assert (game.scene.name, saved_game(game.app), second.deals.seed) == ("table", second, 8)


@pytest.mark.parametrize("other", ["topic=tenths", LINK.replace("seed=7", "seed=9")])
@pytest.mark.parametrize("answer", ["old-game", "new-game"])
def test_a_link_asks_before_it_takes_the_place_of_another_game(other, answer):
    game = Tab(other).load()
    game.act()
    old, tab = saved_game(game.app), Tab(LINK)
    for _reload in range(2):
        game = tab.load()
        assert (game.where, saved_game(game.app)) == ("dialog", old)
    game.press(answer)
    chosen = saved_game(game.app)
    assert (chosen == old) == (answer == "old-game")
    game = tab.load()
    assert not game.scene.overlay and saved_game(game.app) == chosen


def test_the_link_does_not_come_back_once_the_child_has_left_its_game():
    tab = Tab(f"{LINK}&lang=en")
    game = tab.load()
    game.walk("pause", "home")
    assert tab.pairs == [("lang", "en")]
    assert game.app.player.preferences.topic.id == "add-10"
    game.walk("games", "new-starhunt", "apart", "start")
    assert game.step.game.rules == Rules(topic_named("add-20"), frozenset([Twist.HEAD_START]))
    assert tab.load().where == "title"


@pytest.mark.parametrize(
    ("query", "ignored", "topic"),
    [
        ("topic=times-13", "topic", None),
        ("topic=tenths&preset=within20", "topic", None),
        ("topic=tenths&code=P200-56VQ", "topic", None),
        ("twist=apart", "twist", None),
        ("topic=add-10&twist=apart", "twist", "add-10"),
        ("topic=tenths&opponent=level2", "opponent", "tenths"),
    ],
)
def test_a_bad_part_of_a_link_is_named_and_the_rest_is_kept(query, ignored, topic):
    options, [bad] = read_options(launch_of(query))
    assert (bad.name, options.hunt_rules) == (ignored, topic and Rules(topic_named(topic)))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--topic sums", "'sums' is not a topic: choose one of add-10"),
        ("--topic tenths --preset tens", "cannot be used with --preset"),
        ("--topic tenths --code P200-56VQ", "cannot be used with --code"),
        ("--topic tenths --twist fast", "--twist must be one of low-wins, apart, head-start"),
        ("--topic add-10 --twist apart", "which add-10 lacks"),
        ("--twist apart", "--twist needs --topic"),
        ("--topic tenths --opponent level2", "choose from guesser, calculator"),
    ],
)
def test_a_bad_flag_is_one_line(flags, cause, capsys):
    assert main(flags.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_command_opens_the_table(monkeypatch):
    opened = []

    async def instead_of_playing(loop):
        opened.append((loop.app.stack.top.step.board.kind, saved_game(loop.app).setup.rules))

    monkeypatch.setattr(Loop, "run", instead_of_playing)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    assert main(["--topic", "percent", "--twist", "apart", "--twist", "low-wins"]) == 0
    twists = frozenset([Twist.APART, Twist.LOW_WINS])
    assert opened == [(Kind.STARHUNT, Rules(topic_named("percent"), twists))]


def against(tmp_path, name):
    (tmp_path / "bot.py").write_text(BOT)
    tab = Tab("topic=add-20&twist=apart&twist=head-start&seed=1")
    tab.keep_link("opponent", f"{tmp_path / 'bot.py'}:{name}")
    return tab.load(_desktop_options)


def test_a_bot_from_a_file_plays_and_hears_of_the_game(tmp_path):
    game = against(tmp_path, "Learner")
    learner = game.app.options.hunt_guest
    assert game.step.table.riders[1].name == "Robo"
    game.finish()
    assert learner.games == [("add-20", 1)]


def test_a_bot_that_fails_is_named_and_its_game_is_kept(tmp_path):
    game = against(tmp_path, "Broken")
    game.act()
    for way_on in (["ok", "resume"], ["ok"]):
        game.until(lambda: "The bot has stopped" in game.words, 10)
        game.walk(*way_on)
    assert saved_game(game.app).has_begun
