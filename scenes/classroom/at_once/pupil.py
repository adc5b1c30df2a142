"""A child's phone in a lesson that all play at once."""

from functools import partial

from game.rooms.news import Lesson
from scenes.classroom.at_once.duel import (
    HIT_AT,
    ROUNDS,
    Duel,
    boss_of,
    boss_stop,
    draw_duel,
    victory_words,
)
from scenes.classroom.at_once.own_games import own_games
from scenes.classroom.at_once.reporting import Reporter
from scenes.classroom.phones.attending import Attendance
from scenes.classroom.phones.feed import child_name
from scenes.classroom.phones.who_are_you import once_named
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, ngettext
from scenes.engine.page import CORNER_H
from scenes.engine.scene import Animated, Scene
from scenes.table.characters import own_rider
from scenes.table.room.connection import Connection
from scenes.table.scene import Pause, TableScene
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, PLAYER
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button, round_button
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft
from sprites.widgets.ribbon import ribbon


def open_phone(connection: Connection) -> None:
    once_named(connection, partial(Pupil, connection))


class Pupil:
    """Keeps the phone on the screen that the lesson calls for."""

    def __init__(self, connection: Connection) -> None:
        self.connection, self.app = connection, connection.app
        self.attendance = Attendance(connection)
        self.reporter: Reporter | None = None
        self._table: _OwnTable | None = None
        # Whether it has begun, is paused, and has ended.
        self._shown: tuple[bool, bool, bool] | None = None
        connection.on_refusal = connection.tell_refusal
        connection.watchers.append(self._hear)
        self._hear()

    @property
    def lesson(self) -> Lesson | None:
        play = self.connection.client.play
        return play.lesson if play else None

    def _hear(self) -> None:
        client, lesson = self.connection.client, self.lesson
        # The room's copy never holds the answers of these games, so none is counted twice.
        self.attendance.take_progress()
        if lesson and self.reporter is None:
            self.reporter = Reporter(self.connection, lesson.sheet)
        state = (
            bool(lesson),
            bool(lesson and lesson.paused),
            bool(client.play and client.play.ended),
        )
        if state != self._shown:
            self._shown = state
            self.app.stack.reset(self._screen(*state[1:]))
        if lesson and lesson.won and self.reporter and not self.reporter.sheet.has_cheered:
            self.reporter.note_cheer()
            self.app.stack.push(_Victory(self, lesson))

    def _screen(self, is_paused: bool, has_ended: bool) -> Scene:
        lesson, reporter = self.lesson, self.reporter
        if lesson is None or reporter is None:
            hello = _("Hello, {name}!").format(name=child_name(self.connection.room.you, 8))
            return _LookUp(self, hello, _("Every right answer fuels the class’s balloon."))
        if has_ended:
            right = reporter.sheet.right
            words = ngettext(
                "You gave the class {count} star.", "You gave the class {count} stars.", right
            )
            return _LookUp(
                self, _("Well done, everyone!"), words.format(count=right) if right else ""
            )
        if is_paused:
            return _LookUp(self, _("Paused"), _("Look at the board!"))
        self._table = self._table or _OwnTable(self, reporter, lesson)
        return self._table


class _OwnTable(TableScene):
    def __init__(self, pupil: Pupil, reporter: Reporter, lesson: Lesson) -> None:
        self.connection, self.pupil = pupil.connection, pupil
        super().__init__(pupil.app, own_games(pupil.app, reporter, boss_stop(lesson.stop).world))

    def back(self) -> None:
        choices = [
            Choice("resume", _("Keep playing"), icon=icons.play),
            *self.help_choices(),
            Choice("home", _("Leave"), self.pupil.attendance.offer_to_leave, icons.home),
        ]
        self.app.stack.push(Pause(self.app, _("Paused"), choices))


def _parts(ui: Ui) -> tuple[Box, Box, Box]:
    """The places for a headline, a picture and what goes below it."""
    whole = ui.box.inset(GAP)
    headline, room = (
        whole.cut_top(CORNER_H)[1] if ui.portrait else whole.inset(CORNER_H, 0)
    ).cut_top(64)
    below, picture = room.cut_bottom(60, GAP)
    return headline.at_most(420), picture, below.at_most(420)


class _LookUp(Scene):
    name = "pupil-look-up"

    def __init__(self, pupil: Pupil, headline: str, words: str) -> None:
        super().__init__(pupil.app)
        self.connection, self._pupil = pupil.connection, pupil
        self._headline, self._words = headline, words
        if pupil.lesson:
            self.world = boss_stop(pupil.lesson.stop).world
        self.app.say(f"{headline} {words}")

    def back(self) -> None:
        self._pupil.attendance.offer_to_leave()

    def draw(self, ui: Ui) -> None:
        headline, picture, below = _parts(ui)
        aloft(ui, own_rider(self.app.player), picture.inset(0, 6).at_most(h=420), Mood.HAPPY)
        ribbon(ui, self._headline, headline, PLAYER)
        caption(ui, _("Reconnecting…") if self.connection.reconnecting else self._words, below, 20)
        corner = ui.box.inset(GAP).cut_top(CORNER_H)[0].cut_left(CORNER_H)[0]
        round_button(ui, Control("home", corner, _("Leave"), self.back), icons.home)


class _Victory(Animated):
    """It goes by itself, so that no child is kept from their game."""

    name = "pupil-victory"
    seconds = 5.0

    def __init__(self, pupil: Pupil, lesson: Lesson) -> None:
        super().__init__(pupil.app)
        self.world, self._boss = boss_stop(lesson.stop).world, boss_of(lesson.stop)
        self.app.speaker.play(Cue.WIN)
        self.app.say(victory_words(self._boss))

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._age >= self.seconds:
            self.back()

    def draw(self, ui: Ui) -> None:
        headline, picture, below = _parts(ui)
        t = min(1, self.progress * 1.3)
        draw_duel(ui, picture, Duel(own_rider(self.app.player), self._boss, ROUNDS, t, 1))
        ribbon(ui, victory_words(self._boss), headline, PLAYER)
        # Not at once, or a tap that was meant for the keypad would close it unseen.
        if t > HIT_AT:
            onward = Control(
                "resume", below.at_most(300), _("Keep playing"), self.back, default=True
            )
            button(ui, onward, MAIN, icons.play)
