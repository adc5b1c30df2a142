"""The teacher's side of a lesson that all play at once."""

from collections.abc import Iterator
from functools import partial

from game.classroom.class_journey import after_lesson, class_stop
from game.classroom.findings import Hard, hardest_in, records_of
from game.classroom.roster.pupils import Pupil
from game.maths.topics import Topic
from game.rooms.actions import Aim, EndNow, Pause
from game.rooms.news import Lesson
from game.rooms.values import Activity, Kind, Mode, Setup
from game.starhunt.rules import Rules
from host.saves.classbook import room_book
from scenes.classroom.at_once.duel import boss_of, boss_stop, victory_words
from scenes.classroom.at_once.fuelling import Fuelling
from scenes.classroom.at_once.most_missed import most_missed
from scenes.classroom.at_once.stuck import warn_of_names
from scenes.classroom.phones.register import Register
from scenes.classroom.phones.room_lesson import RoomLesson, open_lesson
from scenes.classroom.rider import class_rider
from scenes.classroom.teacher import ClassStep, news_plate, title_room
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext
from scenes.engine.projected import SPACE, top_bar
from scenes.engine.steps import Question, Step, StepScene
from scenes.online.entering import make_room
from scenes.table.room.connection import Connection
from scenes.table.topic_words import topic_name
from sprites.engine.projection import least_target
from sprites.engine.ui import Control, Ui
from sprites.theme import PLAYER
from sprites.widgets import class_icons, icons
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon
from sprites.worlds.drawing import draw_world

# How far the land has fallen away when the goal is reached.
_CLIMB = 0.3
_CODE_W, _RIBBON_SWELL = 120, 5


def open_at_once(app: App, topic: Topic) -> None:
    setup = Setup(Kind.CLASS, 2, Mode.TOGETHER, hunt=Rules(topic), activity=Activity.AT_ONCE)
    make_room(app, setup, open_board)


def open_board(connection: Connection) -> None:
    client = connection.client
    if not (client.play and client.play.lesson and client.play.lesson.stop):
        client.act(Aim(class_stop(room_book(connection.app.host.storage).details().journey).id))
    open_lesson(connection, partial(AtOnce, connection))


class AtOnce(RoomLesson):
    name = "class-at-once"
    horizon = 0.7

    def __init__(self, connection: Connection, register: Register) -> None:
        self.app, self.connection = connection.app, connection
        self._book, lesson = room_book(self.app.host.storage), self.lesson
        self.world = boss_stop(lesson.stop).world
        ours, boss = class_rider(self._book.details()), boss_of(lesson.stop)
        self.fuelling = Fuelling(self.app, ours, boss, lesson.right, lesson.goal)
        self._has_moved_on = False
        super().__init__(connection, register, self._play())
        connection.watchers.append(self._hear)
        self._hear()

    @property
    def lesson(self) -> Lesson:
        play = self.connection.client.play
        return (play and play.lesson) or Lesson(goal=1)

    @property
    def is_paused(self) -> bool:
        """As the teacher last asked, which the room may not have heard yet."""
        asked = [each.paused for each in self.connection.client.pending if isinstance(each, Pause)]
        return asked[-1] if asked else self.lesson.paused

    @property
    def has_ended(self) -> bool:
        client = self.connection.client
        asked = [each.ended for each in client.pending if isinstance(each, EndNow)]
        return asked[-1] if asked else bool(client.play and client.play.ended)

    def pause(self, paused: bool) -> None:
        if paused != self.is_paused:
            self.connection.client.act(Pause(paused))
            self.app.say(_("Paused") if paused else _("Keep playing"))

    def end(self, ended: bool) -> None:
        self.connection.client.act(EndNow(ended))
        self.restart(self._play())

    def _hear(self) -> None:
        lesson = self.lesson
        self.fuelling.hear(lesson.right, lesson.goal)
        if lesson.won and not self._has_moved_on:
            self._has_moved_on, journey = True, self._book.details().journey
            # After a reload the class has left that stop already.
            if class_stop(journey).id == lesson.stop:
                self._book.change_details(journey=after_lesson(journey, has_won=True))
            self.app.say(victory_words(self.fuelling.duel.boss))

    @property
    def busy(self) -> bool:
        return super().busy or (self.fuelling.is_moving and not self.blank)

    def update(self, seconds: float) -> None:
        if not self.blank:
            self.fuelling.update(seconds)
        super().update(seconds)

    def backdrop(self, ui: Ui) -> None:
        draw_world(ui, self.world, self.horizon, _CLIMB * self.fuelling.duel.share)

    def project(self, ui: Ui) -> None:
        if isinstance(self.step, _Watching):
            StepScene.draw(self, ui)
            self.draw_round_tools(ui, [top_bar(ui).cut_left(least_target(ui))[0]])
        else:
            super().project(ui)
        self.latecomers.draw(ui)

    def endings(self) -> list[Choice]:
        stuck = partial(warn_of_names, self.connection)
        return [*super().endings(), Choice("stuck", _("Who is stuck?"), stuck, icons.eye)]

    def _hardest(self) -> list[Hard]:
        topic = self.connection.room.setup.hunt.topic
        children = (Pupil(work.player, "", results=work.results) for work in self.register.work)
        return hardest_in([records_of(child, topic) for child in children])

    def _play(self) -> Iterator[Step]:
        while True:
            yield from _Watching(self).ask()
            if first := self.lesson.most_missed:
                self.pause(True)
                yield from most_missed(self.app, first, self._hardest)


class _Watching(ClassStep, Question[None]):
    """The duel. It ends when the teacher asks for the most missed sums."""

    name = "class-fuelling"

    def __init__(self, scene: AtOnce) -> None:
        super().__init__(scene.app)
        self._scene = scene

    def narration(self) -> str:
        return _("Every right answer fuels the class’s balloon.")

    def _warning(self) -> str:
        room = self._scene.connection.room
        if not room.saving:
            return _("Not saved yet!")
        if self._scene.has_ended and (away := sum(not each.present for each in room.members)):
            words = ngettext(
                "{count} phone is away: answers may be missing",
                "{count} phones are away: answers may be missing",
                away,
            )
            return words.format(count=away)
        return ""

    def _draw_title(self, ui: Ui) -> None:
        connection, bar = self._scene.connection, top_bar(ui)
        room = connection.room
        if ui.portrait:
            place, aside = title_room(ui), bar.moved(0, bar.h).cut_left(_CODE_W)[0]
        else:
            place, aside = bar.inset(_CODE_W + SPACE, 0), bar.cut_right(_CODE_W)[0]
        if connection.reconnecting:
            ui.text(_("Reconnecting…"), news_plate(ui, aside.at_most(h=36)), 16)
        elif not room.locked:
            caption(ui, _("Room {code}").format(code=room.code), aside, 14)
        if (news := self._news()) and not self._warning():
            ribbon(ui, news, place.inset(0, -_RIBBON_SWELL).moved(0, _RIBBON_SWELL), PLAYER)
        else:
            caption(ui, self._warning() or topic_name(room.setup.hunt.topic), place, 19)

    def _news(self) -> str:
        scene = self._scene
        if scene.is_paused and not scene.has_ended:
            return _("Paused")
        if scene.fuelling.has_won:
            return victory_words(scene.fuelling.duel.boss)
        return _("Well done, everyone!") if scene.has_ended else ""

    def draw(self, ui: Ui) -> None:
        scene, lesson = self._scene, self._scene.lesson
        # The balloons rise beside the title.
        room = ui.box.cut_top(top_bar(ui).bottom * (1 if ui.portrait else 0.6))[1].inset(SPACE, 3)
        bar, sky = room.cut_bottom(least_target(ui) + (8 if ui.portrait else 0))
        scene.fuelling.draw(ui, sky, len(scene.connection.room.members))
        words = _("Right answers: {count} of {goal}")
        ui.descriptions.append(words.format(count=lesson.right, goal=lesson.goal))
        self._draw_title(ui)
        for choice, place in zip(self._choices(), bar.at_most(540).columns(3, SPACE), strict=True):
            is_usable = choice.id != "most-missed" or lesson.most_missed is not None
            is_main = choice.id in ("pause", "close")
            control = Control(
                choice.id, place, choice.label, choice.action, is_usable, default=is_main
            )
            icon = None if ui.portrait else choice.icon
            button(ui, control, MAIN if is_main else PLAIN, icon, 17)

    def _choices(self) -> list[Choice]:
        scene = self._scene
        missed = Choice("most-missed", _("Most missed"), partial(self.answer, None), icons.bulb)
        if scene.has_ended:
            again = Choice("go-on", _("Keep playing"), partial(scene.end, False), icons.play)
            return [missed, Choice("close", _("Close the room"), scene.leave, icons.home), again]
        words, icon = (
            (_("Keep playing"), icons.play) if scene.is_paused else (_("Pause"), icons.pause)
        )
        pause = Choice("pause", words, partial(scene.pause, not scene.is_paused), icon)
        end = Choice("end-now", _("End now"), partial(scene.end, True), class_icons.flag)
        return [missed, pause, end]
