"""Rehearses a new game's first screens, for the menus that lead to it."""

from collections.abc import Iterator

from game.journey.stops import world_of
from game.starhunt.rulebook import HuntSession
from scenes.engine.app import App
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.choosing import HuntPick
from scenes.starhunt.chosen import chosen_rules, chosen_seat
from scenes.starhunt.games import new_session
from scenes.starhunt.lesson import new_lesson
from scenes.starhunt.rehearsal import rehearse_tricks
from scenes.table.scene import rehearse_steps
from scenes.table.stage.dealing import Dealing
from scenes.table.stage.table import Table, local_table
from sprites.engine.box import Box
from sprites.engine.group import Picture


def rehearse_opening(app: App, screen: Box) -> Iterator[list[Picture]]:
    """The deal is a sample, and not the one that will be played."""
    return _rehearse(app, new_session(app, chosen_rules(app), chosen_seat(app), seed=0), screen)


def rehearse_lesson(app: App, screen: Box) -> Iterator[list[Picture]]:
    return _rehearse(app, new_lesson(app), screen, is_guided=True)


def _rehearse(
    app: App, session: HuntSession, screen: Box, is_guided: bool = False
) -> Iterator[list[Picture]]:
    table = local_table(app, session, world_of(session.setup.rules.topic))
    table.guided = is_guided
    return rehearse_table(table, session, screen)


def rehearse_table(table: Table, session: HuntSession, screen: Box) -> Iterator[list[Picture]]:
    game = session.after().state.game
    steps = Dealing(table, HuntBoard(game._replace(sky=None))), HuntPick(table, game, 0, ())
    yield from rehearse_steps(steps, screen)
    yield from rehearse_tricks(table, game, screen)
