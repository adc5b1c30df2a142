"""What Level 6 has learnt about the player, in plain words, and wiping it."""

from dataclasses import replace

from ai.pushpop.profiler.bot import is_sure
from ai.pushpop.profiler.insights import MAX_INSIGHTS, Insight, insights
from game.maths.cards import Op
from game.progress.habits import Habit, Profile, Situation
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import N_, _, ngettext, number, sign
from scenes.engine.page import margin, page
from scenes.engine.scene import Scene
from scenes.table.characters import PROFILER, bot_rider, character
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.group import tilted
from sprites.engine.shapes import disc, plate
from sprites.engine.ui import Control, Ui
from sprites.maths import cards
from sprites.theme import DEEP_GOLD, FAINT, GAP, HIGHLIGHT, OP_COLOURS, PAPER, PLAYER, QUIET
from sprites.widgets import icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import speech_bubble
from sprites.widgets.fleet import in_basket
from sprites.widgets.icons import icon_art
from sprites.widgets.playback_icons import magnifier

# With fewer, finding no habit says little about the player.
_ENOUGH_THROWS = 80
_HABITS = {
    Habit.BIGGEST: N_("You throw your biggest card {when}, {times} times in 10."),
    Habit.SMALLEST: N_("You throw your smallest card {when}, {times} times in 10."),
    Habit.BIG: N_("You throw a big card {when}, {times} times in 10."),
    Habit.SMALL: N_("You throw a small card {when}, {times} times in 10."),
    Habit.MIDDLE: N_("You throw a middle card {when}, {times} times in 10."),
}
_SIZES = {Habit.SMALLEST: 0, Habit.SMALL: 0, Habit.MIDDLE: 1, Habit.BIG: 2, Habit.BIGGEST: 2}
_SIGNS = dict(zip(Op, (icons.plus, icons.minus, icons.cross, icons.divide), strict=True))
_SUIT_HABIT = N_("If you have a {sign} card, you throw it {when}, {times} times in 10.")
_SITUATIONS = {
    Situation.FIRST_TRICK: N_("first in a round"),
    Situation.AHEAD: N_("when you are ahead"),
    Situation.BEHIND: N_("when you are behind"),
    Situation.AFTER_WINNING: N_("after winning a trick"),
    Situation.AFTER_LOSING: N_("after losing a trick"),
    Situation.EARLY: N_("early in a round"),
    Situation.LATE: N_("late in a round"),
    Situation.NEAR_THE_END: N_("when the game could end"),
    Situation.FAR_FROM_THE_END: N_("while the end is far off"),
    Situation.AFTER_A_BIG_CARD: N_("after a big card"),
    Situation.AFTER_A_SMALL_CARD: N_("after a small card"),
    Situation.ODD_TRICKS: N_("on a game’s odd tricks"),
    Situation.EVEN_TRICKS: N_("on a game’s even tricks"),
    Situation.ODD_TRICKS_OF_ROUND: N_("on a round’s odd tricks"),
    Situation.EVEN_TRICKS_OF_ROUND: N_("on a round’s even tricks"),
}


def insight_text(insight: Insight) -> str:
    habit, situation, times = insight
    when = "" if situation is Situation.ALWAYS else _(_SITUATIONS[situation])
    suit = "" if habit in _HABITS else sign(Op[habit.name])
    words = _(_HABITS.get(habit, _SUIT_HABIT)).format(when=when, times=times, sign=suit)
    return words.replace(" ,", ",")


class HabitsScene(Scene):
    name = "habits"

    def entered(self) -> None:
        self._profile = self.app.player.habits
        self._insights = insights(self._profile)
        self.app.say(" ".join([self._speech(), *map(insight_text, self._insights)]))

    def _speech(self) -> str:
        games = self._profile.games
        if not games:
            return _("I know nothing about you yet. I learn when a game has ended.")
        if self._profile.changed:
            return _("You have changed how you play! I am starting again.")
        studied = ngettext("I have studied {count} game.", "I have studied {count} games.", games)
        if self._insights:
            verdict = _("Look what I found!")
        elif is_sure(self._profile):
            verdict = _("I can often guess your card, but not say how.")
        elif self._profile.throws < _ENOUGH_THROWS:
            verdict = _("I need more games to be sure.")
        else:
            verdict = _("You are hard to guess!")
        return f"{studied.format(count=number(games))} {verdict}"

    def _ask_to_wipe(self) -> None:
        rival = character(PROFILER)
        question = _("Make {name} forget all your habits?").format(name=rival.name)
        choices = [Choice("keep", _("Keep them")), Choice("forget", _("Forget them"), self._wipe)]
        picture = portrait(rival.head, 72, Mood.WORRIED)
        self.app.stack.push(Dialog(self.app, question, choices, picture))

    def _wipe(self) -> None:
        self.app.change_player(lambda player: replace(player, habits=Profile()))
        self.entered()

    def draw(self, ui: Ui) -> None:
        room, gap = page(self, ui, _("My habits")), margin(ui)
        room = room.at_most(h=720 if ui.portrait else 440)
        if ui.portrait:
            buttons, room = room.cut_bottom(min(68, room.h * 0.12), gap)
            speaker, found = room.cut_top(room.h * 0.28, gap)
            face, speech = speaker.cut_left(speaker.w * 0.33, 10)
        else:
            left, found = room.cut_left(room.w * 0.44, gap)
            buttons, speaker = left.cut_bottom(min(68, room.h * 0.22), gap)
            speech, face = speaker.cut_top(speaker.h * 0.4, 10)
        mood = Mood.HAPPY if self._insights else Mood.THINKING
        mood = Mood.SURPRISED if self._profile.changed else mood
        in_basket(ui, bot_rider(PROFILER), face, mood)
        speech_bubble(ui, self._speech(), speech, face.centre, 22, lines=5)
        self._draw_found(ui, found, gap)
        wipe, close = buttons.columns(2, GAP)
        known = self._profile != Profile()
        button(ui, Control("wipe", wipe, _("Forget"), self._ask_to_wipe, known), icon=icons.erase)
        button(ui, Control("close", close, _("OK"), self.back, default=True), MAIN, icons.tick)

    def _draw_found(self, ui: Ui, box: Box, gap: float) -> None:
        rows = box.rows(MAX_INSIGHTS, gap)
        for insight, row in zip(self._insights, rows, strict=False):
            board(ui, row, 18)
            picture, beside = row.inset(8, 6).cut_left(min(row.h * 0.62, row.w * 0.15), GAP)
            _draw_habit(ui, picture, insight.habit)
            tally, words = beside.cut_bottom(min(26, row.h * 0.22), 2)
            ui.text(insight_text(insight), words, 21, align=LEFT)
            for index, place in enumerate(tally.tiles(10, 1, 5)):
                ui.put(
                    disc(round(place.w), PLAYER if index < insight.in_ten else QUIET), place.centre
                )
                if index >= insight.in_ten:
                    ui.put(disc(round(place.w) - 4, PAPER), place.centre)
        if spare := rows[len(self._insights) :]:
            rest = spare[0].joined(spare[-1])
            board(ui, rest, 18)
            if self._insights:
                picture, rest = rest.cut_left(min(rest.h * 1.2, rest.w * 0.28))
                _draw_search(ui, picture.inset(6).moved(6, 0))
                tip = _("Mix up your cards, and {name} can’t guess them.")
            else:
                picture, rest = rest.cut_top(rest.h * 0.6)
                _draw_search(ui, picture.inset(12))
                tip = _("Do you always throw your biggest card first? {name} will find out.")
            ui.text(tip.format(name=character(PROFILER).name), rest.inset(14, 6), 21)


def _draw_habit(ui: Ui, box: Box, habit: Habit) -> None:
    """The sign of a favourite suit, or three steps of size, of which the favourite is lit."""
    if habit not in _SIZES:
        op = Op[habit.name]
        icon_disc(ui, _SIGNS[op], OP_COLOURS[op], box.centre, box.w)
        return
    row = box.at_most(h=box.w)
    for size, place in enumerate(row.columns(3, 2)):
        card = place.cut_bottom(row.h * (0.4 + 0.3 * size))[0]
        fill, rim = (HIGHLIGHT, DEEP_GOLD) if size == _SIZES[habit] else (FAINT, QUIET)
        plate(ui, card, fill, 4, rim, 1.5)


def _draw_search(ui: Ui, box: Box) -> None:
    """Hidden cards under a magnifying glass."""
    w = round(min(box.w / 3, box.h / 1.7))
    x, y = box.at(0.5, 0.55)
    for side in (-1, 1, 0):
        ui.put(tilted(cards.back(w), 14 * side), (x + side * w * 0.7, y + abs(side) * w * 0.1))
    ui.put(icon_art(magnifier, w * 1.2, HIGHLIGHT), (x + w * 0.11, y + w * 0.02))
