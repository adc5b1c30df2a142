"""Who sits in each seat of a room."""

from game.rooms.news import Member, RoomView
from game.rooms.values import Setup
from scenes.table.characters import Sitter, drawable_name, told_apart
from sprites.characters.avatars import AVATARS

Seated = tuple[Member | None, ...]


def seated(room: RoomView) -> Seated:
    by_seat = {member.seat: member for member in room.members}
    return tuple(by_seat.get(seat) for seat in range(room.setup.seats))


def sitters_of(setup: Setup, people: Seated) -> tuple[Sitter, ...]:
    """Names come from strangers, so each is cut down to what the font can draw."""

    def sitter(seat: int, member: Member | None) -> Sitter:
        if member is None:
            bot: Sitter = setup.kind.module("scenes", "sitters").bot_sitter(setup.bot_name, seat)
            return bot
        name = drawable_name(" ".join(member.name.split()), member.avatar)
        return Sitter(name, AVATARS[member.avatar], outfit=member.outfit)

    return told_apart([sitter(seat, member) for seat, member in enumerate(people)])


def leads(room: RoomView) -> bool:
    """Whether this member may start a game and call a stand-in."""
    return room.you.id in (room.host, room.deputy)
