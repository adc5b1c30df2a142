"""Reads and writes the current player's homeworks, which have one slot of their save."""

from dataclasses import replace

from game.classroom.homework_diary import DIARY, Assignment, Diary, read_diary
from game.progress.player import Player
from host.saves import MAX_GAME_LENGTH
from host.saves.envelope import compact
from scenes.engine.app import App
from scenes.journey.slots import HOMEWORK
from scenes.table.feed import Change
from scenes.table.saving import in_turn


def diary_of(app: App) -> Diary:
    return read_diary(app.saves.game(app.player.id, HOMEWORK))


def keep(app: App, assignment: Assignment, *changes: Change) -> None:
    """Saves it, and in the same write what it has changed for the player."""
    diary = diary_of(app).with_first(assignment)
    saved = DIARY.to_json(diary)
    if len(compact(saved)) > MAX_GAME_LENGTH:
        # The games under way give room to the answers, which always fit.
        saved = DIARY.to_json(Diary(tuple(each._replace(game=None) for each in diary.assignments)))
    app.player = app.saves.save_game(app.player.id, saved, in_turn(changes), HOMEWORK)


def sitting_down(player: Player) -> Player:
    """From now on Play leads back to the homework."""
    return replace(player, journey=player.journey._replace(playing=HOMEWORK))


def getting_up(player: Player) -> Player:
    if player.journey.playing != HOMEWORK:
        return player
    return replace(player, journey=player.journey._replace(playing=None))
