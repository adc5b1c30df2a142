"""The recorder, Level 6 at the table, and the screen of habits."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from ai.pushpop.levels import Level2
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.profiler.insights import Insight
from ai.pushpop.profiler.learning import learn
from game.core.session import Seat
from game.progress.habits import Habit, Profile, Situation
from game.progress.player import Count
from game.progress.recording import record_game
from game.pushpop.record import from_json
from game.pushpop.rules import PRESETS
from host.saves import Saves
from scenes.pushpop.coach.habits import insight_text
from scenes.table.presenter import THOUGHTS_A_FRAME
from tests.host.saves.storages import MemoryStorage
from tests.scenes.driver import Driver
from tests.scenes.pushpop.coach.games import known_habits, quick_game
from tests.scenes.pushpop.tables import new_table

SAMPLE = Path(__file__).parents[3] / "samples/player-v1.pushpop.json"


def give_habits(game):
    game.app.change_player(lambda player: replace(player, habits=known_habits()))


def test_habits_are_learnt_only_at_the_end_and_saved_with_the_result():
    game = quick_game(opponent="level2", seed=1)
    saves, stored = game.app.saves, set()
    save_game = saves.save_game

    def spy(*arguments, **named):
        player = save_game(*arguments, **named)
        stored.add((player.count(Count.GAMES), player.habits.games))
        return player

    saves.save_game = spy
    game.walk("games", "pushpop", "start")
    game.play_until("result")
    assert stored == {(0, 0), (1, 1)}
    assert Driver().app.player.habits == learn(Profile(), game.scene.game, 0)


def test_a_named_friend_gets_their_own_habits():
    game = quick_game(seed=2)
    friend = game.app.saves.add_player("Budi")
    game.app.stack.push(new_table(game.app, PRESETS["within20"], (Seat(player=friend.id),)))
    game.play_until("result")
    assert game.app.saves.player(friend.id).habits == learn(Profile(), game.scene.game, 1)


def test_level_6_plays_from_the_stored_habits_and_thinks_over_several_frames(monkeypatch):
    give_habits(Driver())
    game = quick_game(opponent="level6", preset="within1000", seed=1)
    used, thinking, frames, thoughts = set(), Level6.thinking, [], Counter()

    def spy(bot, view):
        used.add(bot.profile)
        steps = thinking(bot, view)
        while True:
            thoughts[len(frames)] += 1
            try:
                yield next(steps)
            except StopIteration as finished:
                return finished.value

    monkeypatch.setattr(Level6, "thinking", spy)
    game.watchers.append(frames.append)
    game.walk("games", "pushpop", "start")
    game.play_until("result")
    assert used == {known_habits()}
    assert max(thoughts.values()) == THOUGHTS_A_FRAME
    game.walk("scores", "habits")
    assert game.where == "habits"


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_habits_are_told_in_words_and_can_be_wiped(by):
    game = Driver(by=by)
    give_habits(game)
    game.walk("games", "pushpop", "more", "habits")
    assert "You throw your biggest card when you are behind, 10 times in 10." in game.words
    game.walk("wipe", "keep")
    assert game.app.saves.current_player().habits == known_habits()
    game.walk("wipe", "forget")
    assert "I know nothing" in game.words and "wipe" not in game.ids
    assert Driver().app.player.habits == Profile()


def test_every_habit_has_a_sentence_of_its_own():
    said = {insight_text(Insight(habit, when, 8)) for habit in Habit for when in Situation}
    assert len(said) == len(Habit) * len(Situation)
    assert "You throw your biggest card, 8 times in 10." in said


def test_habits_travel_and_an_old_export_does_not_undo_a_wipe():
    here, there = Saves(MemoryStorage()), Saves(MemoryStorage())
    player = here.import_player(SAMPLE.read_text())
    assert player.habits.games == 12
    exported = here.export_player(player.id)
    assert there.import_player(exported).habits == player.habits
    here.change_player(player.id, lambda old: replace(old, habits=Profile()))
    assert here.import_player(exported).habits == Profile()
    there.change_player(player.id, lambda old: record_game(old, "level6", True))
    assert here.import_player(there.export_player(player.id)).habits == player.habits


def test_a_guest_that_learns_is_kept_and_told_of_each_game():
    heard = []

    class Learner(Level2):
        def game_over(self, record, seat):
            heard.append((self, from_json(record).game, seat))

    game = quick_game(opponent="guest", guest=Learner, seed=1)
    game.walk("games", "pushpop", "start")
    game.play_until("result")
    first = game.scene.game
    game.press("again")
    game.play_until("result")
    assert heard == [(heard[0][0], first, 1), (heard[0][0], game.scene.game, 1)]


def test_a_guest_that_fails_after_the_game_costs_the_player_nothing():
    class Broken(Level2):
        def game_over(self, record, seat):
            raise ValueError("oops")

    game = quick_game(opponent="guest", guest=Broken, seed=1)
    game.walk("games", "pushpop", "start")
    game.play_until("result")
    assert any("oops" in said for said in game.app.host.announced)
    assert game.app.player.count(Count.GAMES) == 1
