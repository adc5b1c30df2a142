"""The title, and what its small buttons lead to."""

import re
from dataclasses import replace

import pytest

from game.catalog import Kind
from game.journey.starting import journey_of
from game.journey.travel import next_stop
from game.journey.world import World
from game.progress.player import Count
from scenes.table.characters import bot_rider
from sounds.cues import Music
from sprites.characters.heads import part
from sprites.engine.group import arts_in
from sprites.engine.svg import paint_svg
from tests.scenes.adults.adult import pass_gate
from tests.scenes.driver import Driver
from tests.scenes.tours.front_door import traveller

PROJECTOR = 1280, 720


def files_drawn(game):
    return {art.details[0] for art in arts_in(game.ui.placed) if art.painter is paint_svg}


def test_a_phones_title_has_six_buttons_and_a_wide_one_has_class_too():
    assert Driver().ids == ["play", "games", "rooms", "hangar", "players", "settings"]
    game = Driver(PROJECTOR)
    game.press("class")
    assert game.where == "class-front"


def test_the_title_and_the_menus_stand_in_the_childs_world_with_the_next_rival():
    game = Driver()
    game.app.change_player(lambda player: traveller(player, World.CANYON))
    game.press("games")
    assert "worlds/canyon/sky" in files_drawn(game)
    game.press("back")
    rival = bot_rider(next_stop(journey_of(game.app.player)).rival)
    assert {"worlds/canyon/sky", part(rival.head, "head").details[0]} <= files_drawn(game)


def test_menus_have_the_music_of_the_childs_world_and_a_game_has_its_own():
    game, heard = Driver(), []
    game.app.change_player(lambda player: traveller(player, World.CANYON))
    game.walk("settings", "back")
    for name in ("players", "back", "games", "pushpop", "start", "pause", "settings"):
        game.press(name)
        heard.append(game.app.stack.music)
    assert heard == [Music.CANYON] * 4 + [Music.MEADOW] * 3


def test_the_hangar_twinkles_only_when_something_can_be_bought():
    game = Driver()
    assert "games/twinkle" not in files_drawn(game)
    game.app.change_player(lambda player: replace(player, counts={Count.COINS: 500}))
    game.walk("games", "back")
    assert "games/twinkle" in files_drawn(game) and "enough coins" in game.words


def test_the_settings_need_no_gate_and_lead_to_the_adults_only_from_the_title():
    game = Driver(by="touch")
    game.walk("settings", "tab-screen", "reduced_motion", "adults")
    assert game.app.settings.reduced_motion
    pass_gate(game)
    game.walk("back", "settings", "adults")
    assert game.where == "gate"
    game.walk("back", "games", "pushpop", "start", "pause", "settings")
    assert not {"class", "adults"} & set(game.ids)


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_an_unfinished_game_shows_on_its_picture_and_can_be_replaced(by):
    game = Driver(by=by)
    game.press("games")
    assert game.ids == ["back", "pushpop", "starhunt", "rummy21", "puzzles"]
    game.walk("pushpop", "start")
    game.act()
    board = game.step.game
    game.walk("pause", "home", "games")
    assert game.ui.control("pushpop").label == "Race: Keep playing"
    assert game.ui.control("starhunt").label == "Star Hunt"
    game.press("pushpop")
    assert game.step.game == board
    game.walk("pause", "home", "games", "new-pushpop", "back", "new-pushpop", "start")
    assert "old-game" in game.ids


def test_an_unfinished_match_of_rummy_shows_and_a_hidden_one_does_not():
    game = Driver()
    game.walk("games", "rummy21", "play", "pause", "home", "games")
    assert game.ui.control("rummy21").label == "Rummy 21: Keep playing"
    game.app.change_settings(hide_rummy=True)
    game.walk("back", "games")
    assert "rummy21" not in game.ids


def test_the_races_size_is_chosen_by_a_sum_and_no_screen_on_the_way_names_an_age():
    game, seen = Driver(), []
    game.watchers.append(lambda _: seen.extend([game.words, *(c.label for c in game.ui.controls)]))
    game.walk("games", "pushpop", "size")
    assert game.ui.control("within50").label == "To 50: 32 − 7"
    game.walk("within50", "level5", "how", "back", "start")
    assert (game.step.game.rules.preset, game.step.table.riders[1].name) == ("within50", "Juno")
    assert not re.search(r"\bages?\b", " ".join(seen), re.IGNORECASE)


@pytest.mark.parametrize("link", [{"preset": "within50"}, {"opponent": "level3"}, {"seed": 4}])
def test_a_part_of_a_race_in_a_link_leads_there_and_leaves_a_way_to_the_map(link):
    game = Driver(**link)
    game.press("play")
    assert game.where == "setup"
    game.walk("back", "map")
    assert game.where == "map"


@pytest.mark.parametrize("kind", [Kind.PUSHPOP, Kind.STARHUNT])
def test_friends_seats_two_children_at_the_game_that_was_played_last(kind):
    game = Driver()
    game.app.change_preferences(game=kind)
    game.walk("rooms", "pair", "start")
    assert (game.step.board.kind, game.where) == (kind, "hand-over")


def test_friends_leads_to_the_code_for_a_teacher():
    game = Driver()
    game.walk("rooms", "send")
    assert game.where == "progress-code"


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_the_maths_settings_say_where_they_apply_and_an_idle_switch_is_off(by):
    game = Driver(by=by)
    game.walk("settings", "tab-maths", "does_maths")
    for note in ("in the Race and Rummy 21, as on", "the computer’s moves", "helps the other side"):
        assert note in game.words and any(note in each.label for each in game.ui.controls)
    idle = next(each for each in game.ui.controls if each.id == "keeps_score")
    assert not idle.enabled and not idle.chosen
    game.press("does_maths")
    assert "keeps_score" in game.ids and game.ui.control("keeps_score").chosen


def test_a_child_who_went_straight_to_play_finds_the_speaker_in_the_lesson():
    game, spoken = Driver(by="touch", taught=False), []
    game.app.host.has_voice = lambda language: True
    game.app.host.speak = lambda words, language: spoken.append(words)
    game.press("play")
    assert not spoken
    game.press("read_aloud")
    assert spoken == ["This card can reach the golden star!"]
    game.play_until("choose")
    assert spoken[-1] == "Land your balloon on a star!"


def test_the_original_game_says_so_among_the_races():
    game = Driver()
    game.walk("games", "pushpop", "size")
    assert [each.id for each in game.ui.controls if "Original game" in each.label] == ["classic"]
    assert "Original game" in game.words
