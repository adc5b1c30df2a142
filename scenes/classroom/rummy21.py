"""Rummy 21 on the projector: the class holds one hand against the three bots."""

from collections.abc import Generator, Iterator, Sequence

from game.catalog import Kind
from game.core.session import Seat
from game.core.work import OpenSum
from game.rummy21.rulebook import RummySession
from game.rummy21.view import Sight
from host.saves.planner import Planner
from scenes.classroom.projected import open_planner
from scenes.classroom.rummy21_steps import Rethink, RoomAce, RoomAdds, Vote
from scenes.classroom.teacher import TeacherScene
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import Projected
from scenes.engine.steps import Step
from scenes.rummy21.matches import local_feed, new_match, saved_match
from scenes.rummy21.playing import Playing
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.sitters import bot_sitter
from scenes.rummy21.table import Table
from scenes.table.characters import Sitter
from scenes.table.feed import LocalFeed
from scenes.table.runner import run
from scenes.table.saving import empty_slot
from sounds.cues import Music
from sprites.characters.avatars import two_children
from sprites.engine.ui import Ui
from sprites.widgets import icons

_SEATS = (Seat(), Seat("plain"), Seat("paper"), Seat("expert"))
_DEALS = 5
_SLOT = "class-rummy21"


def open_in_class(app: App, only_unfinished: bool = False) -> None:
    if not only_unfinished or class_match(app):
        app.stack.push(ClassRummy(app, open_planner(app)))


def class_match(app: App) -> RummySession | None:
    """The one whose result the class has not seen."""
    saved = saved_match(app, _SLOT)
    return saved if saved and saved.seats == _SEATS else None


class ClassMatch(Playing):
    """The room's sums are counted toward nobody."""

    feed: LocalFeed[Sight]
    ace_question, does_maths, topic = RoomAce, True, None

    def result(self, seat: int) -> None:
        return None

    def finish_with_this_deal(self) -> None:
        self.table.length = len(self.table.won) + 1
        self.feed.change_setup(self.feed.session.setup._replace(deals=self.table.length))

    def total_up(self, sight: Sight, sum_: OpenSum) -> Iterator[Step]:
        yield RoomAdds(self.table, sight, solved=False)
        self.feed.keep(self.feed.work.booking(sum_.seat, sum_.event))
        self.table.uncounted = False
        yield RoomAdds(self.table, sight, solved=True)

    def decide(self, sight: Sight, may_stand: bool) -> Generator[Step, None, bool]:
        while True:
            draws = yield from Vote(self.table, sight, may_stand).ask()
            if not may_stand:
                return draws
            rethink = Rethink(self.table, sight, draws)
            draws = yield from rethink.ask()
            if not rethink.taken_back:
                return draws


class ClassResult(Projected, MatchOver):
    def project(self, ui: Ui) -> None:
        MatchOver.draw(self, ui)


class ClassRummy(TeacherScene):
    """Goes on with the class's match, if one is under way."""

    name = "class-rummy"
    music = Music.GAMELAN

    def __init__(self, app: App, planner: Planner) -> None:
        app.host.keep_link("class", Kind.RUMMY21.value)
        session = class_match(app) or new_match(app, _SEATS, _DEALS)
        bots = [bot_sitter(bot, seat) for seat, (bot, _id) in enumerate(_SEATS) if bot]
        sitters = Sitter(_("Class"), two_children), *bots
        table = Table(app, sitters, 0, session.setup.deals, session.setup.won)
        self._match = ClassMatch(table, local_feed(app, session, _SLOT))
        super().__init__(app, planner, self._play())

    def endings(self) -> Sequence[Choice]:
        """A card that has been seen cannot be taken back, so there is no Undo of a turn."""
        return [Choice("last-deal", _("Last deal"), self._match.finish_with_this_deal, icons.star)]

    def _play(self) -> Iterator[Step]:
        yield from run(self._match)
        empty_slot(self.app, _SLOT)
        self.app.stack.replace(ClassResult(self._match.table, self._again))

    def _again(self) -> None:
        self.app.stack.replace(ClassRummy(self.app, self.planner))
