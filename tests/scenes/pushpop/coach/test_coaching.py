"""Hints at the table, and the look back."""

import re
from dataclasses import replace

import pytest

from ai.pushpop.coach.chance import Form, form_against
from ai.pushpop.coach.hints import ThrowHint, ThrowReason, move_hint, throw_hint
from ai.pushpop.coach.options import Option, Purpose
from ai.pushpop.coach.review import Kind, TurningPoint
from ai.pushpop.past import past_tricks
from game.maths.cards import parse_card
from game.progress.player import Tally
from game.pushpop.state import Move
from game.pushpop.view import view_of
from scenes.pushpop.coach.look_back import LookBack
from scenes.pushpop.coach.words import (
    move_hint_text,
    throw_hint_text,
    turning_point_text,
    turning_point_title,
)
from scenes.table.characters import bot_rider
from scenes.table.stage.table import Table
from tests.ai.pushpop.coaching import review
from tests.scenes.driver import Driver
from tests.scenes.pushpop.coach.games import finished, quick_game, with_moment


def table_of(game):
    return Table(game.app, (bot_rider("level1", 0), bot_rider("level2")), 0)


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_hint_points_at_the_coachs_choice_and_plays_nothing(by):
    game = Driver(by=by, preset="within100", opponent="level2", seed=3)
    game.walk("games", "pushpop", "start", "hint")
    card = throw_hint(view_of(game.step.game, 0)).card
    assert game.step.hint[1] == f"card{card}" and game.step.picked is None
    assert game.step.hint[0] in game.words and game.step.hint[0] in game.app.host.announced
    game.play_until("choose")
    assert "Try" not in game.words
    game.press("hint")
    card, target, _ = move_hint(view_of(game.step.game, 0)).best.move
    assert game.where == "choose" and game.step.hint[1] == f"move{card}>{target}" in game.ids


@pytest.mark.parametrize("key", [False, True])
def test_enter_follows_a_hint(key):
    game = quick_game(by="keyboard", preset="within100", opponent="level2", seed=3)
    game.walk("games", "pushpop", "start")
    for place in ("pick", "choose"):
        game.play_until(place)
        game.settle()
        game.type("h") if key else game.press("hint")
        game.settle()
        step, advised = game.step, game.step.hint[1]
        assert game.scene.focus == advised
        game.key("return")
        game.settle()
        if place == "pick":
            assert game.scene.focus == advised.replace("card", "throw")
            game.key("return")
        else:
            assert f"move{step.answered.card}>{step.answered.target}" == advised


def test_a_hint_and_a_pick_never_mark_two_cards():
    game = Driver(by="touch", preset="within100", opponent="level2", seed=3)
    game.walk("games", "pushpop", "start", "hint")
    advised = game.step.hint[1]
    game.press(next(f"card{card}" for card in game.step.game.hands[0] if f"card{card}" != advised))
    assert game.step.hint is None and "Try" not in game.words
    game.press("hint")
    assert game.step.picked is None
    game.walk(advised, "hint")
    assert game.step.hint[1] == f"throw{game.step.picked}" in game.ids


def test_no_hint_gives_away_a_sum_that_will_be_asked():
    table, told = table_of(Driver()), {True: "", False: ""}
    for seed in range(15):
        for past in past_tricks(finished("within100", seed), 0):
            for solved in told:
                told[solved] += throw_hint_text(throw_hint(past.before_throw), solved)
            if past.before_move.moves:
                best = move_hint(past.before_move).best
                for solved in told:
                    told[solved] += move_hint_text(table, 0, best, solved)
                numbers = re.findall(r"\d+", move_hint_text(table, 0, best, False))
                assert numbers == [str(best.before), str(best.move.card.number)]
    for giveaway in ("wins the game", "win the game", "star"):
        assert giveaway in told[True] and giveaway not in told[False]


def test_a_moment_is_explained_with_its_numbers():
    chosen = Option(Move(parse_card("+2"), 0, 49), 47, Purpose.PUSHES, 0.3)
    other = Option(Move(parse_card("/3"), 1, 40), 120, Purpose.PULLS, 0.5)
    text = turning_point_text(
        table_of(Driver()), None, TurningPoint(0, Kind.BETTER_MOVE, chosen, other, 0.2)
    )
    assert text == (
        "You chose 47\xa0+\xa02. It adds only 2.\n120 divided by 3 was better. It takes away 80."
    )


def test_a_good_move_is_told_from_the_one_not_made():
    chosen = Option(Move(parse_card("-3"), 1, 4), 7, Purpose.NEARS_POP, 0.7)
    other = Option(Move(parse_card("+3"), 0, 15), 12, Purpose.PUSHES, 0.5)
    text = turning_point_text(
        table_of(Driver()), None, TurningPoint(0, Kind.GOOD_MOVE, chosen, other, 0.2)
    )
    assert text == (
        "You chose 7\xa0−\xa03. One more card could pop Zig.\nThat was better than 12\xa0+\xa03."
    )


def test_a_turning_point_says_why_from_the_players_side():
    table, played = table_of(Driver()), finished("within20", 0)
    lost = next(at for at, trick in enumerate(played.history) if trick.winner == 1)
    pulled = Option(Move(parse_card("-4"), 0, 3), 7, Purpose.NEARS_POP, 0.2)
    moment = TurningPoint(lost, Kind.SWING, pulled, None, 0.2)
    assert turning_point_text(table, played, moment).endswith("One more card could pop you.")
    assert turning_point_title(played, moment) == "The game turned here"
    assert "last trick" in turning_point_title(played, moment._replace(trick=played.trick - 1))


def test_a_hint_never_offers_the_card_that_it_says_to_keep():
    small, big = parse_card("/3"), parse_card("/5")
    hint = ThrowHint(small, ThrowReason.SAVES, 0, 6, others=(big,), saved=big)
    assert throw_hint_text(hint, True) == (
        "Try “divide by 3”. Save your strongest card, “divide by 5”, to win a later trick."
    )


def test_the_look_back_counts_the_earlier_games_against_this_rival():
    game = quick_game(opponent="level2", seed=1)
    game.app.change_player(lambda player: replace(player, opponents={"level2": Tally(9, 2)}))
    game.walk("games", "pushpop", "start")
    game.play_until("result")
    played = game.scene.game
    game.walk("scores", "look-back")
    assert game.scene.review == review(played, 0, form_against("level2", 9, 2)) != review(played, 0)


def test_the_result_celebrates_once_and_leads_to_a_look_back_made_across_frames():
    game = quick_game(by="keyboard", opponent="level2", seed=1)
    game.walk("games", "pushpop", "start")
    game.play_until("celebration")
    game.play_until("result")
    played = game.scene.game
    game.press("scores")
    game.press("look-back", settle=False)
    game.until(lambda: not game.app.stack.in_transition)
    game.tick()
    assert game.scene.review is None
    game.settle()
    assert game.scene.review == review(played, 0)
    game.walk("back", "back")
    assert game.where == "result"


@pytest.mark.parametrize("kind", [Kind.BETTER_MOVE, Kind.SURE_THROW])
def test_a_moment_replays_as_it_was_and_as_it_might_have_been(kind):
    game, (played, place) = quick_game(by="touch"), with_moment(kind)
    moments, before = review(played, 0).turning_points, game.app.player
    game.app.stack.push(LookBack(table_of(game), played, 0, Form()))
    game.settle()
    if place:
        game.press(f"moment{place}")
    moment = moments[place]
    for name, move in (
        ("replay", played.history[moment.trick].move),
        ("what-if", moment.other.move),
    ):
        game.press(name, settle=False)
        game.until(lambda: game.where == "apply")
        assert game.step.move == move
        game.settle()
        assert (game.where, game.scene.shown) == ("look-back", place)
    assert game.app.saves.current_player() == before
