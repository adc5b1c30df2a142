"""Who sits at the projected table."""

from dataclasses import dataclass

from game.classroom.plan import Plan
from game.core.session import Seat
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.pushpop.sitters import world_for
from scenes.table.characters import AVATAR_NAMES, bot_rider, told_apart
from scenes.table.stage.table import Table
from sprites.characters.avatars import AVATARS, two_children
from sprites.characters.balloons import Rider
from sprites.theme import SEAT_COLOURS, darker

OPPONENTS = ("level1", "level2", "level3", "level4")
_FIRST_ANIMAL = 8


@dataclass(eq=False)
class ClassTable(Table):
    def score_label(self, seat: int) -> str:
        return _("Our score") if seat == self.me else super().score_label(seat)

    def own_win(self) -> str:
        return _("We win!")

    def own_trick(self) -> str:
        return _("We win the trick!")

    def balloon_label(self, seat: int) -> str:
        return _("Our balloon") if seat == self.me else super().balloon_label(seat)


def seats_for(plan: Plan) -> tuple[Seat, ...]:
    return (Seat(), Seat(bot=plan.opponent)) if plan.teams == 1 else (Seat(),) * plan.teams


def team_rider(plan: Plan, seat: int) -> Rider:
    avatar = _FIRST_ANIMAL + seat
    name = plan.names[seat] or _(AVATAR_NAMES[avatar])
    return Rider(name, AVATARS[avatar], _deep_colour(SEAT_COLOURS[seat]))


def class_table(app: App, plan: Plan, seats: tuple[Seat, ...]) -> Table:
    world = world_for(plan.rules)
    if bot := seats[1].bot:
        ours, rival = Rider(_("Class"), two_children, _deep_colour(SEAT_COLOURS[0])), bot_rider(bot)
        rival = rival._replace(colour=_deep_colour(rival.colour))
        return ClassTable(app, (ours, rival), 0, world=world)
    riders = told_apart([team_rider(plan, seat) for seat in range(len(seats))])
    return ClassTable(app, riders, None, world=world)


def _deep_colour(colour: str) -> str:
    """A rider's colour, darkened until white on it has 7:1 contrast for a dim projector."""
    return darker(colour, 0.3)
