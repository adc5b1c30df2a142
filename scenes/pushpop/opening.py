"""Rehearses a new game's first screens, for the menus that lead to it."""

from collections.abc import Iterator

from game.core.session import Seat
from game.pushpop.rules import PRESETS
from scenes.engine.app import App
from scenes.pushpop.board import Board
from scenes.pushpop.games import new_session
from scenes.pushpop.presets import chosen_preset
from scenes.pushpop.rehearsal import rehearse_tricks
from scenes.pushpop.sitters import table_for
from scenes.table.characters import FRIEND, chosen_opponent
from scenes.table.scene import rehearse_steps
from scenes.table.stage.dealing import Dealing
from scenes.table.stage.throwing import PickCard
from sprites.engine.box import Box
from sprites.engine.group import Picture


def rehearse_opening(app: App, screen: Box) -> Iterator[list[Picture]]:
    """The deal is a sample, and not the one that will be played."""
    opponent = chosen_opponent(app)
    rival = Seat() if opponent == FRIEND else Seat(bot=opponent)
    session = new_session(app, PRESETS[chosen_preset(app)], (rival,), seed=0).deal()
    table, game = table_for(app, session), session.state.game
    table.coins = 0
    steps = Dealing(table, Board.of(game)), PickCard(table, Board.of(game), 0, ())
    yield from rehearse_steps(steps, screen)
    yield from rehearse_tricks(table, game, screen)
