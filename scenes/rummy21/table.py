"""Who plays a match, and its points so far."""

from dataclasses import dataclass

from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.table.characters import Sitter
from sprites.characters.balloons import Rider
from sprites.theme import SEAT_COLOURS


@dataclass
class Table:
    app: App
    sitters: tuple[Sitter, ...]
    # The seat that is spoken to as "you". None when people share the screen, or only watch.
    me: int | None
    # How many deals the match has, and the winners of those before this one.
    length: int = 1
    won: tuple[tuple[int, ...], ...] = ()
    # Whether the viewer has yet to work out their own total.
    uncounted: bool = False
    # Whether an arrow shows what to tap, and each explanation waits for a tap.
    guided: bool = False
    shows_levels: bool = False

    def rider(self, seat: int) -> Rider:
        name, head, _bot, outfit = self.sitters[seat]
        return Rider(name, head, SEAT_COLOURS[seat % len(SEAT_COLOURS)], outfit)

    def points(self, seat: int) -> int:
        return sum(seat in winners for winners in self.won)

    def winners_line(self, winners: tuple[int, ...]) -> str:
        if not winners:
            return _("Nobody wins.")
        if winners == (self.me,):
            return _("You win!")
        names = [self.sitters[seat].name for seat in winners]
        if len(names) == 1:
            return _("{name} wins!").format(name=names[0])
        if len(names) == 2:
            return _("{one} and {other} share the win!").format(one=names[0], other=names[1])
        return _("{count} players share the win!").format(count=len(names))
