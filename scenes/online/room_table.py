"""Any game's table in a room: with news of who plays, teammates' phrases, and the room's menu."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.rooms.actions import Say
from game.rooms.values import Phrase
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.online.lobby import offer_to_leave
from scenes.online.people import People
from scenes.online.talking import Phrases, draw_bubble, quoted
from scenes.table.room.news import draw_news
from scenes.table.room.table_feed import TableFeed
from scenes.table.scene import TableScene
from sounds.cues import Cue
from sprites.characters.balloons import Rider
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, INK, SEAT_COLOURS
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button

_BUBBLE_SECONDS, _NEWS_SECONDS = 4.0, 5.0


class RoomTable(TableScene):
    def __init__(self, feed: TableFeed[Any], script: Iterator[Step]) -> None:
        self.feed, self.connection = feed, feed.connection
        # Who has left or come back, and how long that has still to be shown.
        self._news, self._news_for = "", 0.0
        # A seat and what it said, and how long that has still to be shown.
        self._said: tuple[int, Phrase] | None = None
        self._said_for = 0.0
        super().__init__(feed.app, script)

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._news or self._said)

    def update(self, seconds: float) -> None:
        self._tell_news(seconds)
        self._tell_phrases(seconds)
        super().update(seconds)

    def hidden(self) -> None:
        """Nothing pauses for one player of several."""

    def back(self) -> None:
        push, connection = self.app.stack.push, self.connection
        resume = None if self.feed.is_attended else self.feed.remedy()
        # With a teammate, Say has taken the corner button's place.
        corner = self.step.corner() if self._can_talk else None
        choices = [
            resume or Choice("resume", _("Keep playing"), icon=icons.play),
            *filter(None, [corner]),
            Choice("people", _("Players"), partial(push, People(connection)), icons.people),
            *self.help_choices(),
            *self.step.menu(),
            Choice("leave", _("Leave"), partial(offer_to_leave, connection), icons.home),
        ]
        push(Dialog(self.app, _("Room {code}").format(code=connection.room.code), choices))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        place = self.step.news_place(ui)
        if self._said:
            draw_bubble(ui, self.step.sky(ui), self._speaker(self._said[0]), self._said[1])
        if self._news:
            draw_news(ui, self._news, place, HIGHLIGHT, INK)
        self.connection.draw_status(ui, place)

    def draw_corner(self, ui: Ui, place: Box) -> None:
        if self._can_talk:
            say = Control("say", place, _("Say"), self._offer_phrases, keys=("s",))
            button(ui, say, MAIN, icons.speech)
        else:
            super().draw_corner(ui, place)

    @property
    def _can_talk(self) -> bool:
        return any(each.seat in self.feed.teammates for each in self.connection.room.members)

    def _speaker(self, seat: int) -> Rider:
        sitter = self.feed.sitters[seat]
        name = _("You") if seat == self.feed.me else sitter.name
        return Rider(name, sitter.head, SEAT_COLOURS[seat], sitter.outfit)

    def _tell_news(self, seconds: float) -> None:
        self._news_for -= seconds
        if self._news_for <= 0:
            self._news = self.feed.news.pop(0) if self.feed.news else ""
            if self._news:
                self._news_for = _NEWS_SECONDS
                self.app.speaker.play(Cue.PICK)
                self.app.say(self._news)

    def _tell_phrases(self, seconds: float) -> None:
        self._said_for -= seconds
        if self._said_for <= 0:
            self._said = None
        seats = {member.id: member.seat for member in self.connection.room.members}
        for said in self.connection.client.take_said():
            if (seat := seats.get(said.member)) is not None and seat in self.feed.teammates:
                self._show(seat, said.phrase)

    def _show(self, seat: int, phrase: Phrase) -> None:
        self._said, self._said_for = (seat, phrase), _BUBBLE_SECONDS
        self.app.speaker.play(Cue.PICK)
        self.app.say(quoted(self._speaker(seat), phrase))

    def _say(self, phrase: Phrase) -> None:
        self.connection.act(Say(phrase))
        self._show(self.feed.me, phrase)

    def _offer_phrases(self) -> None:
        self.app.stack.push(Phrases(self.app, self._speaker(self.feed.me), self._say))
