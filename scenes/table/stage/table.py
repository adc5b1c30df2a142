"""Who is at a table of balloons, and how it is dressed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.session import Session
from game.journey.world import World
from game.progress.player import CardBack
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.table.characters import (
    bot_rider,
    face_of,
    guest_rider,
    own_rider,
    player_rider,
    told_apart,
)
from sprites.characters.balloons import Rider


@dataclass(eq=False)
class Table:
    app: App
    riders: tuple[Rider, ...]
    # The seat that is spoken to as "you". None when people share the screen, or only watch.
    me: int | None
    back: CardBack = CardBack.PLAIN
    # The coins earned at this table, where sums are asked.
    coins: int | None = None
    # Whether an arrow shows what to tap.
    guided: bool = False
    # News that stays in view, such as "Last round!".
    banner: str = ""
    world: World = World.MEADOW
    # The bots that chat, by seat.
    bots: Mapping[int, str] = field(default_factory=dict)
    # Whether the screen has a panel of its own, which the balloons stay clear of.
    is_raised: bool = False

    def score_label(self, seat: int) -> str:
        if seat == self.me:
            return _("My score")
        return _("{name}’s score").format(name=self.riders[seat].name)

    def own_win(self) -> str:
        return _("You win!")

    def own_trick(self) -> str:
        return _("You win the trick!")

    def balloon_label(self, seat: int) -> str:
        if seat == self.me:
            return _("My balloon")
        return _("{name}’s balloon").format(name=self.riders[seat].name)


def local_table(app: App, session: Session[Any, Any], world: World) -> Table:
    """The table of a game on this device, whose first seat is the current player's."""
    alone = len(session.people) == 1
    players = {} if alone else {player.id: player for player in app.saves.players()}
    bots = {seat: face_of(each.bot) for seat, each in enumerate(session.seats) if each.bot}
    riders = [own_rider(app.player) if alone else player_rider(app.player)]
    for seat, (_bot, player_id) in enumerate(session.seats[1:], 1):
        if seat in bots:
            riders.append(bot_rider(bots[seat], seat, len(session.seats)))
        elif player_id in players:
            riders.append(player_rider(players[player_id], seat))
        else:
            riders.append(guest_rider(seat, riders))
    back = app.player.preferences.card_back
    return Table(app, told_apart(riders), 0 if alone else None, back, world=world, bots=bots)
