"""Unfinished work is never replaced unasked, and a reload loses none."""

from dataclasses import replace

import pytest

from game.classroom.code import read_code
from game.classroom.lesson import Lesson
from game.core.session import Seat
from game.launch import Launch
from game.pushpop.rules import PRESETS
from scenes.classroom.projected import open_planner
from scenes.options import read_options
from scenes.pushpop.games import saved_game
from scenes.rummy21.matches import saved_match
from scenes.start import _follow
from tests.scenes.classroom.teaching import wanted
from tests.scenes.driver import Driver, ListeningHost
from tests.scenes.rummy21 import playing as rummy

CODE = "P200-56VQ"


class Tab(ListeningHost):
    """A browser's tab, whose address outlasts a reload."""

    def __init__(self, **query):
        super().__init__()
        self.query = query

    def forget_link(self, *names):
        self.query = {name: value for name, value in self.query.items() if name not in names}

    def keep_link(self, name, value):
        self.query[name] = value

    def load(self):
        launch = Launch(**{k.replace("class", "classroom"): v for k, v in self.query.items()})
        game = Driver((1280, 720), host=self, **vars(read_options(launch)[0]))
        _follow(game.app, launch)
        # The real start follows the link before its first frame, which the driver has drawn.
        game.app.stack.changes += 1
        game.settle()
        return game


def with_a_card_thrown():
    game = Driver(preset="classic", opponent="level3", seed=1)
    game.walk("games", "pushpop", "start")
    game.act()
    game.walk("pause", "home")
    return game, saved_game(game.app)


def by_link(_game):
    return Tab(code=CODE).load()


def by_typing(game):
    game.walk("rooms", "code")
    game.type(CODE)
    game.press("ok")
    return game


@pytest.mark.parametrize("follow", [by_link, by_typing])
@pytest.mark.parametrize("answer", ["old-game", "new-game", None])
def test_a_teachers_code_asks_before_it_replaces_a_childs_game(follow, answer):
    game, own = with_a_card_thrown()
    game = follow(game)
    assert "not finished" in game.words
    if answer:
        game.press(answer)
    else:
        game.key("escape")
    if answer == "new-game":
        assert saved_game(game.app).deals.seed == read_code(CODE).seed
    else:
        assert saved_game(game.app).log.startswith(own.log)
        assert saved_game(game.app).deals.seed == own.deals.seed


def test_a_new_game_asks_from_the_first_card_on():
    game, own = with_a_card_thrown()
    assert own.state.game.trick == 0
    game.walk("games", "new-pushpop", "start")
    assert game.ids == ["old-game", "new-game"]


def test_play_again_asks_about_a_game_from_another_window():
    game = Driver(preset="within20", opponent="level1", seed=2)
    game.app.change_preferences(does_maths=False)
    game.walk("games", "pushpop", "start")
    game.act()
    elsewhere = game.app.saves.game(game.app.player.id)
    game.finish()
    game.app.saves.save_game(game.app.player.id, elsewhere)
    game.press("again")
    assert game.ids == ["old-game", "new-game"]


def test_a_used_code_does_not_come_back_with_a_reload():
    tab = Tab(code=CODE, hide="rummy21")
    tab.load().walk("pause", "home", "games", "new-pushpop", "start")
    game = tab.load()
    assert game.where == "title"
    assert saved_game(game.app).deals.seed != read_code(CODE).seed
    assert "rummy21" not in game.ids


@pytest.mark.parametrize("answer", ["old-game", "new-game"])
def test_a_reload_asks_about_a_code_again_until_that_is_answered(answer):
    with_a_card_thrown()
    tab = Tab(code=CODE)
    tab.load()
    tab.load().press(answer)
    assert tab.load().where == "title"


def test_a_links_game_gives_way_for_good_to_the_childs_own_choice():
    tab = Tab(preset="within50", opponent="level4")
    tab.load().walk("new", "size", "classic", "level1")
    game = tab.load()
    game.walk("games", "pushpop", "start")
    assert (game.step.game.rules.preset, game.step.table.riders[1].name) == ("classic", "Pip")


@pytest.mark.parametrize("choice", [["presets", "tens"], ["own-rules", "divide", "use"]])
def test_a_links_game_gives_way_for_good_to_the_teachers_own_choice(choice):
    tab = Tab(**{"class": ""}, preset="classic", opponent="level4")
    game = tab.load()
    game.walk("level1", *choice)
    chosen = game.scene.planner.plan
    assert chosen.rules != PRESETS["classic"]
    game.walk("back", "back", "settings", "class", "more")
    assert game.scene.planner.plan == chosen
    assert tab.load().scene.planner.plan == chosen


def test_a_new_table_asks_before_it_replaces_a_match():
    game = Driver(seed=3)
    game.app.change_player(lambda player: replace(player, name="Ayu"))
    game.walk("games", "rummy21", "new", "start")
    rummy.act(game)
    game.walk("pause", "home")
    match = saved_match(game.app)
    game.walk("games", "rummy21", "new", "more", "start")
    assert saved_match(game.app) == match
    game.press("old-game")
    assert (game.scene.name, saved_match(game.app).deals.seed) == ("rummy-table", match.deals.seed)
    game.walk("pause", "home", "games", "rummy21", "new", "more", "start", "new-game")
    assert len(saved_match(game.app).seats) == len(match.seats) + 1


def in_a_lesson(tricks=0):
    tab = Tab()
    game = tab.load()
    game.walk("settings", "class", "more", "deal")
    play(game, tricks)
    return tab, game


def play(game, tricks):
    while game.scene.lesson.game.trick < tricks:
        game.press(wanted(game))


def test_deal_asks_before_it_replaces_a_lesson():
    _tab, game = in_a_lesson(tricks=1)
    lesson = game.scene.lesson
    game.walk("tools", "leave", "teams2", "deal", "old-game")
    assert game.scene.lesson == lesson
    game.walk("tools", "leave", "deal", "new-game")
    assert not game.scene.lesson.sums
    assert not game.scene.lesson.session.seats[1].bot


def test_deal_asks_about_a_lesson_from_another_window():
    game = Tab(**{"class": "more"}).load()
    lesson = Lesson.begin(PRESETS["tens"], (Seat(), Seat()), 7)
    open_planner(game.app).change(under_way=lesson)
    game.walk("deal", "old-game")
    assert game.scene.lesson == replace(lesson, session=lesson.session.deal())


def just_dealt(game):
    pass


def undone_to_the_deal(game):
    game.press(wanted(game))
    game.press("undo")


def ended_early(game):
    play(game, 1)
    game.walk("tools", "end-now")


def played_out(game):
    game.walk("tools", "last-trick")
    while game.where != "class-review":
        game.press(wanted(game))


def dealt_again(game):
    played_out(game)
    game.press("again")


@pytest.mark.parametrize(
    "reach", [just_dealt, undone_to_the_deal, ended_early, played_out, dealt_again]
)
def test_a_lesson_is_kept_from_its_deal_to_its_sums_and_a_reload_returns_to_it(reach):
    tab, game = in_a_lesson()
    reach(game)
    before = game.where, game.words, game.ids, game.scene.lesson.sums
    game = tab.load()
    assert (game.where, game.words, game.ids, game.scene.lesson.sums) == before
    game = Tab().load()
    game.walk("settings", "class", "resume")
    assert (game.where, game.words, game.ids, game.scene.lesson.sums) == before


@pytest.mark.parametrize(
    ("presses", "place"),
    [
        ("share", "class-code"),
        ("rummy21", "class-rummy"),
        ("deal tools leave", "class-setup"),
        ("deal tools end-now done", "class-setup"),
        ("deal tools leave back", "class-front"),
        ("deal tools leave back back", "title"),
    ],
)
def test_a_reload_returns_to_the_page_of_class_mode_that_was_open(presses, place):
    tab = Tab(**{"class": ""})
    game = tab.load()
    game.walk("more", *presses.split())
    words = game.words
    game = tab.load()
    assert (game.scene.name, game.words) == (place, words)


@pytest.mark.parametrize("page", ["lesson", "rummy21", "yes"])
def test_a_link_to_a_lesson_that_is_not_there_deals_nothing(page):
    game = Tab(**{"class": page}).load()
    assert (game.where, game.scene.planner.plan.under_way) == ("class-setup", None)
    assert not game.app.saves.slots(game.app.player.id)


def test_the_code_for_pupils_stays_until_a_new_deal_is_asked_for():
    game = Tab().load()
    game.walk("settings", "class", "more", "share")
    code = game.scene.code
    game.key("page down")
    game.key("page down")
    game.walk("back", "share")
    assert game.scene.code == code
    game.press("redeal")
    assert (later := game.scene.code) != code
    game = Tab().load()
    game.walk("settings", "class", "more", "share")
    assert game.scene.code == later
    game.walk("back", "presets", "tens", "share")
    assert read_code(game.scene.code).rules == PRESETS["tens"]
