"""Who sits at a table of PushPop, and where."""

from game.journey.world import World
from game.pushpop.rulebook import PushPopSession
from game.pushpop.rules import PRESETS, Rules
from scenes.engine.app import App
from scenes.table.characters import Sitter, character
from scenes.table.stage.table import Table, local_table


def bot_sitter(bot: str, seat: int) -> Sitter:
    return Sitter(character(bot).name, character(bot).head, bot)


def world_for(rules: Rules) -> World:
    """Each preset has a world of its own, and other rules have the first."""
    return dict(zip(PRESETS, World, strict=False)).get(rules.preset or "", World.MEADOW)


def table_for(app: App, session: PushPopSession) -> Table:
    return local_table(app, session, world_for(session.setup.rules))
