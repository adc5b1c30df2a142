"""Rummy 21 on the projector: the class holds one hand against the three bots."""

from collections.abc import Generator, Iterator, Sequence

from game.classroom.link import ClassPage
from game.pushpop.sitting import Seat
from game.rummy21 import sitting as sittings
from game.rummy21.cards import worths
from game.rummy21.counting import ace_in_question
from game.rummy21.sitting import Sitting
from game.rummy21.view import Sight
from host.saves.planner import Planner
from scenes.classroom.projected import open_planner
from scenes.classroom.teacher import TeacherScene
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import Projected
from scenes.engine.steps import Step
from scenes.rummy21.aces import AceExplained
from scenes.rummy21.class_steps import Rethink, RoomAce, RoomAdds, Vote
from scenes.rummy21.local import LocalMatch
from scenes.rummy21.mat import Table
from scenes.rummy21.matches import new_match, saved_match
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.sitters import Sitter, bot_sitter
from sounds.cues import Music
from sprites.characters.faces import two_children
from sprites.engine.ui import Ui
from sprites.widgets import icons

_SEATS = (Seat(), Seat("plain"), Seat("paper"), Seat("expert"))
_DEALS = 5
_SLOT = "class-rummy21"


def open_class_rummy(app: App) -> None:
    app.stack.push(ClassRummy(app, open_planner(app)))


def class_match(app: App) -> Sitting | None:
    """The one that the class has not finished."""
    saved = saved_match(app, _SLOT)
    return saved if saved and not saved.is_over and saved.seats == _SEATS else None


class ClassMatch(LocalMatch):
    """The room's sums are counted toward nobody."""

    def total_up(self, sight: Sight, seat: int) -> Iterator[Step]:
        hand = sight.known(seat)
        if (ace := ace_in_question(hand)) is not None:
            worth = yield from RoomAce(self.table, sight, ace).ask()
            if worth != worths(hand)[ace]:
                yield AceExplained(self.table, sight, ace)
        yield RoomAdds(self.table, sight, solved=False)
        self.keep(self.sitting.counted_by(seat, 0))
        yield RoomAdds(self.table, sight, solved=True)

    def decide(self, sight: Sight) -> Generator[Step, None, bool]:
        while True:
            vote = Vote(self.table, sight)
            draws = yield from vote.ask()
            if not vote.may_stand:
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
        self.app = app
        app.host.keep_link("class", ClassPage.RUMMY)
        sitting = class_match(app) or new_match(app, _SEATS, _DEALS)
        super().__init__(app, planner, self._play(sitting))

    def endings(self) -> Sequence[Choice]:
        """A card that has been seen cannot be taken back, so there is no Undo of a turn."""
        return [Choice("last-deal", _("Last deal"), self._match.finish_with_this_deal, icons.star)]

    def _play(self, sitting: Sitting) -> Iterator[Step]:
        app = self.app

        def keep(now: Sitting, _answered: object) -> None:
            app.saves.save_game(app.player.id, sittings.to_json(now), slot=_SLOT)

        def again() -> None:
            app.stack.replace(ClassRummy(app, self.planner))

        bots = [bot_sitter(bot, seat) for seat, (bot, _id) in enumerate(_SEATS) if bot]
        table = Table(app, (Sitter(_("Class"), two_children), *bots), 0)
        self._match = ClassMatch(table, sitting, keep, does_maths=True)
        yield from self._match.play()
        app.stack.replace(ClassResult(table, again))
