"""The teacher's side of a class with phones. The server holds the game; this shows it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.classroom.plan import Plan
from game.maths.exact import AnySum
from game.maths.topics import Topic
from game.rooms.actions import EndNow, LastRound, Start
from game.rooms.class_games import sums_played
from game.rooms.values import Activity, Kind, Mode, Setup
from game.starhunt.rules import SEATS, Rules
from host.saves.classbook import room_book
from scenes.classroom.hunt.rules import rules_tool
from scenes.classroom.phones.feed import room_news, room_table
from scenes.classroom.phones.projecting import ProjectingHunt, ProjectingRace
from scenes.classroom.phones.register import Register
from scenes.classroom.phones.room_lesson import RoomLesson, open_lesson
from scenes.classroom.review import After, Review, talk_over
from scenes.classroom.teacher import news_plate
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.online.entering import make_room
from scenes.table.room.connection import Connection
from scenes.table.room.feed import RoomFeed
from scenes.table.runner import run, until
from scenes.table.stage.step import StageStep
from sounds.cues import Cue
from sprites.engine.ui import Ui
from sprites.widgets import class_icons


def open_class_phones(app: App, plan: Plan) -> None:
    if plan.teams == 1:
        setup = Setup(Kind.CLASS, 2, Mode.TOGETHER, plan.rules, plan.opponent)
    else:
        setup = Setup(Kind.CLASS, plan.teams, rules=plan.rules)
    make_room(app, setup, open_projector)


def open_class_vote(app: App, topic: Topic, teams: int) -> None:
    mode = Mode.TOGETHER if teams == 1 else Mode.ALONE
    setup = Setup(Kind.CLASS, len(SEATS), mode, hunt=Rules(topic), activity=Activity.HUNT)
    make_room(app, setup, open_projector)


def open_projector(connection: Connection) -> None:
    returned = connection.client.play is not None
    open_lesson(connection, partial(PhoneLesson, connection, returned=returned))


class PhoneLesson(RoomLesson):
    name = "class-phones"

    def __init__(self, connection: Connection, register: Register, returned: bool) -> None:
        self.app, self.connection = connection.app, connection
        self.table = room_table(self.app, connection.room.setup)
        self._is_race = connection.room.setup.game is Kind.PUSHPOP
        if not self._is_race and self.table.me is not None:
            ours, rival = self.table.riders
            outfit = room_book(self.app.host.storage).details().outfit
            self.table.riders = ours._replace(outfit=outfit), rival
        self.world = self.table.world
        self._feed: RoomFeed[Any] = RoomFeed(connection, returned)
        # The sums of this room's earlier games, for a server that does not send them.
        self._earlier: list[AnySum] = []
        self._hear()
        connection.watchers.append(self._hear)
        script = self._end_early() if self._feed.play.ended else self._play()
        super().__init__(connection, register, script)

    def _hear(self) -> None:
        self._feed.hear()
        # In Star Hunt a banner would hide a mark, so the vote's prompt carries the news.
        self.table.banner = room_news(self.connection) if self._is_race else ""

    def project(self, ui: Ui) -> None:
        super().project(ui)
        if self._is_race or not isinstance(self.step, StageStep):
            self.latecomers.draw(ui)
            return
        # Star Hunt's marks reach the top of the screen, so news takes the prompt's place.
        place = self.step.layout(ui).header
        if self.connection.reconnecting:
            ui.text(room_news(self.connection), news_plate(ui, place), 20)
        else:
            self.latecomers.draw(ui, place)

    def endings(self) -> list[Choice]:
        choices = super().endings()
        if self._feed.view.outcome:
            return choices
        if not self._is_race:
            choices.append(rules_tool(self.app))
        elif not self._feed.play.last_round:
            choices.append(Choice("last-round", _("Last round"), self._ring, class_icons.bell))
        end_now = partial(self.restart, self._end_early())
        return [*choices, Choice("end-now", _("End now"), end_now, class_icons.flag)]

    def _ring(self) -> None:
        self.connection.act(LastRound())
        self.app.speaker.play(Cue.BELL)
        self.app.say(_("Last round!"))

    def _end_early(self) -> Iterator[Step]:
        """The game waits on the server, so the class can still go back to it."""
        self._tell_phones(ended=True)
        yield from self._review(_("Keep playing"))
        self._tell_phones(ended=False)
        self._feed.is_behind = True
        yield from self._play()

    def _tell_phones(self, ended: bool) -> None:
        if self.connection.has_additions:
            self.connection.client.act(EndNow(ended))

    def _review(self, again: str = "") -> Iterator[Step]:
        feed = self._feed
        earlier: list[AnySum] = [*feed.play.earlier, *feed.play.earlier_exact]
        sums = [*(earlier or self._earlier), *sums_played(feed.view)]
        review = Review(self.table, feed.view, sums, again)
        while (yield from talk_over(review)) is After.LEAVE:
            self.leave()
            review.done = False

    def _has_next_game(self) -> bool:
        play = self.connection.client.play
        return play is not None and play.game != self._feed.play.game

    def _play(self) -> Iterator[Step]:
        while True:
            presenter = (ProjectingRace if self._is_race else ProjectingHunt)(
                self.table, self._feed
            )
            yield from run(presenter)
            if not self._feed.is_lost:
                yield from self._review()
                self.connection.act(Start())
                yield from until(self._has_next_game, presenter.wait())
            self._earlier += sums_played(self._feed.view)
            self._feed = RoomFeed(self.connection, returned=False)
