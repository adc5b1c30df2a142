from dataclasses import replace

import pygame
import pytest

from game.maths.cards import Op
from game.maths.skills import SKILLS, parse_skill
from game.progress.player import Balloon, CardBack, Count, SkillRecord
from game.progress.rewards import Badge
from scenes.journey.scene import ProgressScene
from scenes.table.rewards.catalogue import reward_art
from scenes.table.rewards.celebrate import celebrate
from tests.scenes.adults.adult import become, show
from tests.scenes.driver import Driver
from tests.scenes.puzzles.solver import solve_puzzle


def with_counts(game, counts):
    before = game.app.player
    become(game, before, counts=counts)
    return before


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_only_what_is_earned_can_be_chosen(by):
    game = Driver(by=by)
    with_counts(game, {Count.COINS: 40, Count.GAMES: 3})
    show(game, ProgressScene)
    game.walk("tab-balloons", "balloon-stripes", "balloon-dots")
    assert "Collect 100 coins.\nSo far: 40" in game.words
    game.walk("ok", "tab-backs", "cardback-waves")
    saved = Driver().app.player.preferences
    assert (saved.balloon, saved.card_back) == (Balloon.STRIPES, CardBack.WAVES)


def test_every_skill_has_a_plant_and_a_plant_never_shrinks():
    game = Driver()
    become(game, game.app.player, skills={parse_skill("sub-20-tricky"): SkillRecord(30, 9, "0", 3)})
    show(game, ProgressScene)
    assert game.ui.control("island-subtract").label == "subtract: 3 / 24"
    seen = set()
    for op in Op:
        game.press(f"island-{op.name.lower()}")
        seen |= set(game.ids)
        game.press("back")
    assert seen == {"back", *(skill.key for skill in SKILLS)}
    game.walk("island-subtract", "sub-20-tricky")
    assert "Subtraction to 20, with exchanging" in game.words
    assert "water" in game.words


def test_every_badge_tells_how_to_earn_it_and_has_its_own_picture():
    game = Driver(size=(1280, 720))
    show(game, ProgressScene)
    game.press("tab-badges")
    told = set()
    for badge in Badge:
        game.press(f"badge-{badge.name.lower()}")
        told.add(game.words.split("\n")[1])
        game.press("ok")
    pictures = {pygame.image.tobytes(reward_art(badge, 40).paint(1), "RGBA") for badge in Badge}
    assert len(told) == len(pictures) == len(Badge)


def test_nothing_new_is_not_celebrated():
    game = Driver()
    celebrate(game.app, with_counts(game, {Count.COINS: 24}))
    with_counts(game, {Count.COINS: 999})
    celebrate(game.app, replace(game.app.player, id="f" * 12, counts={}))
    assert game.where == "title"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_all_that_is_new_is_celebrated_and_can_be_used_at_once(reduced_motion):
    game = Driver(by="keyboard")
    game.app.change_settings(reduced_motion=reduced_motion)
    celebrate(game.app, with_counts(game, {Count.COINS: 25, Count.GAMES: 3, Count.WINS: 1}))
    game.key("return")
    game.settle()
    assert "First game First win" in game.words
    game.walk("ok", "use")
    assert "Waves" in game.words
    game.press("ok")
    assert game.where == "title"
    chosen = game.app.player.preferences
    assert (chosen.balloon, chosen.card_back) == (Balloon.STRIPES, CardBack.PLAIN)


def test_a_plant_can_be_grown_from_the_map():
    game, skill = Driver(by="touch"), parse_skill("mul-100-tricky")
    game.walk("progress", "island-multiply", skill.key)
    assert "A seed. Get 1 sum right" in game.words
    game.press("grow")
    solve_puzzle(game)
    assert "A sprout! Get 4 sums right" in game.words
    game.press("next-puzzle")
    game.dismiss()
    solve_puzzle(game)
    game.press("all-puzzles")
    assert game.ui.control(skill.key).label.endswith("1 / 3")
    assert game.app.player.skills[skill].right == 2


def test_the_map_and_the_path_each_show_a_reward_that_they_lead_to():
    game = Driver()
    counts = {Count.COINS: 30, Count.FIRST_TRIES: 15, Count.SECOND_TRIES: 9}
    become(game, game.app.player, counts=counts, puzzles={1: 3, 2: 3})
    game.press("progress")
    assert "First flower" in game.ui.control("next-reward").label
    game.walk("back", "puzzles", "next-reward")
    assert "Solve 5 puzzles.\nSo far: 2" in game.words
