"""Who sits at a table of Rummy 21."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.session import Seat
from scenes.engine.app import App
from scenes.engine.i18n import N_, _
from scenes.table.characters import AVATAR_NAMES, Sitter, drawable_name, told_apart
from sprites.characters.avatars import AVATARS
from sprites.rummy21 import animals


class Manner(NamedTuple):
    """How a bot plays. Translate both where they are shown."""

    title: str
    line: str


MANNERS = {
    "plain": Manner(N_("Steady"), N_("I stand as soon as I may.")),
    "paper": Manner(N_("Bold"), N_("I draw on 17 and 18, until half of us are bust.")),
    "expert": Manner(N_("Expert"), N_("I work out my chance to win.")),
}
FACE = animals.starling
# An animal for each seat, under its Indonesian name.
_ANIMALS = (
    Sitter("Tupai", animals.squirrel),
    Sitter("Jalak", animals.starling),
    Sitter("Kera", animals.macaque),
    Sitter("Bebek", animals.duck),
    Sitter("Penyu", animals.turtle),
    Sitter("Sapi", animals.cow),
    Sitter("Tokek", animals.gecko),
    Sitter("Rusa", animals.deer),
)


def bot_sitter(bot: str, seat: int) -> Sitter:
    return _ANIMALS[seat]._replace(bot=bot)


def only_person(seats: Sequence[Seat]) -> int | None:
    people = [seat for seat, each in enumerate(seats) if not each.bot]
    return people[0] if len(people) == 1 else None


def sitters_for(app: App, seats: Sequence[Seat]) -> tuple[Sitter, ...]:
    """A guest, or a player who has since been deleted, gets a face that nobody else has."""
    players = {player.id: player for player in app.saves.players()}
    taken = {players[each.player].avatar for each in seats if each.player in players}
    spare = [avatar for avatar in range(len(AVATARS)) if avatar not in taken]
    sitters = []
    for seat, (bot, player_id) in enumerate(seats):
        if bot:
            sitters.append(bot_sitter(bot, seat))
        elif player := players.get(player_id or ""):
            unnamed = not player.name and seat == only_person(seats)
            name = _("You") if unnamed else drawable_name(player.name, player.avatar)
            sitters.append(Sitter(name, AVATARS[player.avatar], outfit=player.preferences.outfit))
        else:
            avatar = spare.pop()
            sitters.append(Sitter(_(AVATAR_NAMES[avatar]), AVATARS[avatar]))
    return told_apart(sitters)
