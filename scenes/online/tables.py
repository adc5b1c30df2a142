"""The two games' tables, as scenes that keep up with a room."""

from collections.abc import Callable, Iterator
from functools import partial

from game.pushpop.state import Game
from game.rooms.actions import Say
from game.rooms.values import Phrase
from game.rummy21.view import Sight
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.page import CORNER_W
from scenes.engine.scene import Scene
from scenes.engine.steps import Step, StepScene
from scenes.menus.how_to_play import HowToPlay
from scenes.menus.settings import SettingsScene
from scenes.online.following import Following
from scenes.online.lobby import offer_to_leave
from scenes.online.people import People
from scenes.online.pushpop import RoomGame
from scenes.online.talking import Phrases, draw_bubble, quoted, speech
from scenes.pushpop.layout import layout_for
from scenes.pushpop.scene import TableScene
from scenes.pushpop.thrown import ThrownCards
from scenes.rummy21.mat import MatStep as RummyStep
from scenes.rummy21.pages import Rules
from scenes.rummy21.scene import RummyScene
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, INK
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button

Script = Following[Game] | Following[Sight]
_BUBBLE_SECONDS, _NEWS_SECONDS = 4.0, 5.0


class RoomTable(StepScene):
    def __init__(self, script: Script, ended: Callable[[], None]) -> None:
        """`ended` puts another scene in this one's place."""
        self.connection, self._following, self._after = script.connection, script, ended
        # Who has left or come back, and how long that has still to be shown.
        self._news, self._news_for = "", 0.0
        super().__init__(script.app, self._steps())

    def _steps(self) -> Iterator[Step]:
        yield from self._following.play()
        self._finish()

    def _finish(self) -> None:
        self._after()
        self.app.notices += self._following.news

    def update(self, seconds: float) -> None:
        if self._following.lost:
            self._finish()
            return
        if self._following.overtaken:
            self.restart(self._steps())
        self._tell_news(seconds)
        super().update(seconds)

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._news)

    def _tell_news(self, seconds: float) -> None:
        self._news_for -= seconds
        if self._news_for <= 0:
            waiting = self._following.news
            self._news = waiting.pop(0) if waiting else ""
            if self._news:
                self._news_for = _NEWS_SECONDS
                self.app.speaker.play(Cue.PICK)
                self.app.say(self._news)

    def draw_status(self, ui: Ui, bar: Box) -> None:
        """The news takes no taps, and lies under the top bar, where there are no controls."""
        if self._news:
            place = bar._replace(y=bar.bottom + 4, h=48).at_most(420)
            ui.writings[:] = [each for each in ui.writings if not place.holds(*each.box.centre)]
            plate(ui, place, HIGHLIGHT, 14, INK, 1)
            ui.text(self._news, place.inset(8, 1), 18)
        self.connection.draw_status(ui, bar)

    def hidden(self) -> None:
        """Nothing pauses for one player of several."""

    def rules(self) -> Scene:
        raise NotImplementedError

    def extras(self) -> list[Choice]:
        return []

    def back(self) -> None:
        app, push, script = self.app, self.app.stack.push, self._following
        resume = script.remedy() if script.stood_in else None
        choices = [
            resume or Choice("resume", _("Keep playing"), icon=icons.play),
            *self.extras(),
            Choice("people", _("Players"), partial(push, People(self.connection)), icons.people),
            Choice("how", _("How to play"), lambda: push(self.rules()), icons.question),
            Choice("settings", _("Settings"), lambda: push(SettingsScene(app)), icons.cog),
            Choice("leave", _("Leave"), partial(offer_to_leave, self.connection), icons.home),
        ]
        push(Dialog(app, _("Room {code}").format(code=self.connection.room.code), choices))


class RummyTable(RoomTable, RummyScene):
    def rules(self) -> Scene:
        return Rules(self.app)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if isinstance(self.step, RummyStep):
            self.draw_status(ui, self.step.ground(ui).bar)


class PushPopTable(RoomTable, TableScene):
    def __init__(self, script: RoomGame, ended: Callable[[], None]) -> None:
        super().__init__(script, ended)
        self._game = script
        # A seat and what it said, and how long that has still to be shown.
        self._said: tuple[int, Phrase] | None = None
        self._said_for = 0.0

    def rules(self) -> Scene:
        return HowToPlay(self.app)

    @property
    def _can_talk(self) -> bool:
        return any(each.seat in self._game.teammates for each in self.connection.room.members)

    def extras(self) -> list[Choice]:
        """With a teammate, Say has taken this button's corner."""
        look = partial(self.app.stack.push, ThrownCards(self._game.table, self._game.game))
        return [Choice("thrown", _("Cards"), look, icons.cards)] if self._can_talk else []

    @property
    def busy(self) -> bool:
        return super().busy or self._said is not None

    def update(self, seconds: float) -> None:
        self._said_for -= seconds
        if self._said_for <= 0:
            self._said = None
        seats = {member.id: member.seat for member in self.connection.room.members}
        for said in self.connection.client.take_said():
            if (seat := seats.get(said.member)) is not None and seat in self._game.teammates:
                self._show(seat, said.phrase)
        super().update(seconds)

    def _show(self, seat: int, phrase: Phrase) -> None:
        self._said, self._said_for = (seat, phrase), _BUBBLE_SECONDS
        self.app.speaker.play(Cue.PICK)
        self.app.say(quoted(self._game.table.riders[seat], phrase))

    def _say(self, phrase: Phrase) -> None:
        self.connection.act(Say(phrase))
        self._show(self._game.me, phrase)

    def _offer_phrases(self) -> None:
        self.app.stack.push(Phrases(self.app, self._game.table.riders[self._game.me], self._say))

    def draw(self, ui: Ui) -> None:
        riders = self._game.table.riders
        layout = layout_for(ui.box, len(riders))
        if self._can_talk:
            StepScene.draw(self, ui)
            left, right = layout.bar.cut_left(CORNER_W)[0], layout.bar.cut_right(CORNER_W)[0]
            button(ui, Control("pause", left, _("Pause"), self.back, keys=("p",)), icon=icons.pause)
            say = Control("say", right, _("Say"), self._offer_phrases, keys=("s",))
            button(ui, say, MAIN, speech)
        else:
            super().draw(ui)
        if self._said:
            draw_bubble(ui, layout.sky, riders[self._said[0]], self._said[1])
        self.draw_status(ui, layout.bar)
