"""What goes wrong in a room, in words for a child."""

from game.rooms.values import Reason
from host.rooms.address import Unreachable
from scenes.engine.i18n import N_, _

_GARBLED = N_("The room did not understand. Try again.")
_TOO_LATE = N_("The game has moved on.")
_REASONS = {
    Reason.MALFORMED: _GARBLED,
    Reason.TOO_BIG: N_("That is too much to send at once."),
    Reason.TOO_FAST: N_("Not so fast! Wait a moment."),
    Reason.REPEATED: _TOO_LATE,
    Reason.OUT_OF_TURN: _TOO_LATE,
    Reason.ILLEGAL: N_("That can’t be done now."),
    Reason.NOT_HOST: N_("Only the host can do that."),
    Reason.TAKEN: N_("Someone else has taken that."),
    Reason.VERSION: N_("This game and the room are different versions. Update them both."),
    Reason.NO_ROOM: N_("There is no such room. Check the code, or ask for a new one."),
    Reason.TOO_MANY_GUESSES: N_("Too many wrong codes. Wait a little, or use the QR code."),
    Reason.LOCKED: N_("This room is locked. Ask the host to open it."),
    Reason.FULL: N_("There are not enough seats."),
    Reason.STARTED: N_("That game has started. You can join when it ends."),
    Reason.SERVER_FULL: N_("The room server is full. Try again later."),
    Reason.ORIGIN: N_("That room server does not let this site in. Its owner can add --origin."),
    Reason.REMOVED: N_("The host has taken you out of the room."),
    Reason.REPLACED: N_("Your seat is now open in another window."),
    Reason.CLOSED: N_("The room has closed."),
    Reason.EXPIRED: N_("The room has closed, because nobody was playing."),
}
_ADDRESSES = {
    Unreachable.NO_SERVER: N_("Type the address on the host’s screen, like 192.168.1.20:8000"),
    Unreachable.BAD_ADDRESS: N_("That is not a server’s address. One looks like 192.168.1.20:8000"),
    Unreachable.NEEDS_WSS: N_(
        "An https page can only use a wss server. Open the host’s own address instead."
    ),
}


def reason_words(reason: Reason) -> str:
    return _(_REASONS[reason])


def address_words(fault: Unreachable) -> str:
    return _(_ADDRESSES[fault])
