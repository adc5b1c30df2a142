"""Buddy's side of a short game of Star Hunt: in a flight, in homework, or in a lesson."""

from dataclasses import replace
from functools import partial

from ai.seated import SeatedBot
from ai.starhunt.bots import Rival
from ai.starhunt.buddy import next_care
from ai.starhunt.seated import Seated
from game.core.session import Seat
from game.journey.world import World
from game.progress.player import Player
from game.progress.recording import record_game
from game.starhunt.rulebook import RULEBOOK, HuntSession
from scenes.engine.app import App
from scenes.journey.playing import rival_table
from scenes.table.characters import bot_rider
from scenes.table.stage.table import Table

_NAME = "buddy"
BUDDY = Seat(_NAME)


def buddy_table(app: App, world: World) -> Table:
    return rival_table(app, world, bot_rider(_NAME), _NAME)


def buddy_for(player: Player, session: HuntSession) -> SeatedBot:
    return Seated(partial(Rival, care=player.hunt_care), session.deals.seed, 1)


def after_buddy(player: Player, won: bool) -> Player:
    """Counts the game, and has Buddy take more or less care in the next."""
    care = next_care(player.hunt_care, won).care
    return replace(record_game(player, RULEBOOK.name, won), hunt_care=care)
