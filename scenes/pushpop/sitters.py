"""Who sits at a table of PushPop."""

from game.pushpop.rulebook import PushPopSession
from scenes.engine.app import App
from scenes.pushpop.table import Table, world_for
from scenes.table.characters import (
    Sitter,
    bot_rider,
    character,
    guest_rider,
    own_rider,
    player_rider,
    told_apart,
)


def bot_sitter(bot: str, seat: int) -> Sitter:
    return Sitter(character(bot).name, character(bot).head, bot)


def table_for(app: App, session: PushPopSession) -> Table:
    """The table of a game on this device, whose first seat is the current player's."""
    alone = len(session.people) == 1
    players = {} if alone else {player.id: player for player in app.saves.players()}
    riders = [own_rider(app.player) if alone else player_rider(app.player)]
    for seat, (bot, player_id) in enumerate(session.seats[1:], 1):
        if bot:
            riders.append(bot_rider(bot, seat, len(session.seats)))
        elif player_id in players:
            riders.append(player_rider(players[player_id], seat))
        else:
            riders.append(guest_rider(seat, riders))
    return Table(
        app,
        told_apart(riders),
        0 if alone else None,
        app.player.preferences.card_back,
        world=world_for(session.setup.rules),
        bots={seat: each.bot for seat, each in enumerate(session.seats) if each.bot},
    )
