"""One player's progress, for an adult."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.maths.skills import Skill
from game.maths.slips import SlipKind
from game.maths.sums import Answer
from game.progress.player import Example, Player, SlipRecord, Tally
from game.progress.report import accuracy_by_week, commonest_slips, hardest_skills
from scenes.adults.accuracy import accuracy_chart
from scenes.adults.suggestion import suggestion_card
from scenes.app import App
from scenes.cast import CHARACTERS, FRIEND, character, drawable_name
from scenes.i18n import N_, _, ngettext, number
from scenes.maths.slip_words import slip_title
from scenes.notation import remainder_mark, sum_text
from scenes.page import page
from scenes.pager import Pager
from scenes.scene import Scene
from scenes.teacher.report_words import skill_name
from sprites import icons
from sprites.badges import meter
from sprites.box import Box
from sprites.canvas import LEFT, RIGHT
from sprites.faces import AVATARS, Head, portrait
from sprites.shapes import plate
from sprites.theme import FAINT, GAP, PANEL, PAPER, QUIET
from sprites.ui import Ui
from sprites.widgets import tabs

_TABS = {
    "accuracy": N_("Answers"),
    "slips": N_("Slips"),
    "games": N_("Games"),
    "advice": N_("Advice"),
}


def _answer(answer: Answer) -> str:
    remainder = f" {remainder_mark()} {number(answer.remainder)}" if answer.remainder else ""
    return number(answer.result) + remainder


def _example_line(example: Example) -> str:
    return _("{sum}: typed {given}, not {right}").format(
        sum=sum_text(*example.sum, solved=False),
        given=_answer(example.given),
        right=_answer(example.sum.answer),
    )


def _opponent(name: str) -> tuple[str, Head]:
    if name not in CHARACTERS:
        return (
            (_("A friend"), AVATARS[9]) if name == FRIEND else (_("Others"), character(name).head)
        )
    who = CHARACTERS[name]
    if who.level is None:
        return who.name, who.head
    return _("{name}, Level {level}").format(name=who.name, level=who.level), who.head


def _tallies(player: Player) -> dict[tuple[str, Head], Tally]:
    """In the order of the levels, with all unknown opponents as one."""
    order = [*CHARACTERS, FRIEND, *player.opponents]
    tallies: dict[tuple[str, Head], Tally] = {}
    for name in sorted(player.opponents, key=order.index):
        so_far = tallies.get(_opponent(name), Tally())
        tallies[_opponent(name)] = Tally(*map(int.__add__, so_far, player.opponents[name]))
    return tallies


def _card(ui: Ui, box: Box) -> Box:
    plate(ui, box, PAPER, 16, FAINT, 1)
    return box.inset(10, 5)


def _hardest_card(skills: list[tuple[Skill, str]], ui: Ui, box: Box) -> None:
    title, rest = box.cut_top(30)
    ui.text(_("Hardest just now"), title, 19, PANEL, LEFT)
    for (skill, recent), row in zip(skills, rest.rows(2), strict=False):
        words = _("{skill}: missed {missed} of the last {count}")
        line = words.format(skill=skill_name(skill), missed=recent.count("0"), count=len(recent))
        ui.text(line, row, 17, align=LEFT)


def _slip_card(kind: SlipKind, record: SlipRecord, ui: Ui, box: Box) -> None:
    top, rest = box.cut_top(30)
    times, title = top.cut_right(72, 4)
    ui.text(slip_title(kind), title, 19, PANEL, LEFT)
    count = ngettext("{count} time", "{count} times", record.times)
    ui.text(count.format(count=number(record.times)), times, 16, QUIET, RIGHT)
    for example, row in zip(reversed(record.examples), rest.rows(3), strict=False):
        ui.text(_example_line(example), row, 17, align=LEFT)


class ReportScene(Scene):
    name = "report"

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._player = player
        self._open("accuracy")

    def _open(self, tab: str) -> None:
        self._tab, self._pager = tab, Pager()

    def _take_preset(self, preset: str) -> None:
        self._player = self.app.saves.change_player(
            self._player.id,
            lambda old: replace(old, preferences=replace(old.preferences, preset=preset)),
        )
        if self._player.id == self.app.player.id:
            self.app.player = self._player
        self.app.say(_("The next game will use it."))

    def draw(self, ui: Ui) -> None:
        player = self._player
        bar, room = page(self, ui, drawable_name(player.name, player.avatar, 9)).cut_top(50, GAP)
        names = {tab: _(label) for tab, label in _TABS.items()}
        tabs(ui, bar.at_most(640), names, self._tab, self._open)
        pages: dict[str, Callable[[Ui, Box], None]] = {
            "accuracy": self._draw_accuracy,
            "slips": self._draw_slips,
            "games": self._draw_games,
            "advice": partial(suggestion_card, player, self._take_preset),
        }
        pages[self._tab](ui, room)

    def _draw_nothing_yet(self, ui: Ui, box: Box, text: str) -> None:
        inside = _card(ui, box.cut_top(min(box.h, 260))[0].at_most(520)).inset(GAP)
        picture, words = inside.cut_top(inside.h * 0.3)
        ui.put(icons.icon_art(icons.bulb, picture.h * 0.9, PANEL), picture.centre)
        ui.text(text, words, 20)

    def _draw_accuracy(self, ui: Ui, box: Box) -> None:
        if any(week.answers for _, week in accuracy_by_week(self._player)):
            accuracy_chart(ui, _card(ui, box.cut_top(min(box.h, 520))[0]), self._player)
            return
        text = _("No answers yet. Play with “I do the maths” on, and each week gets a bar here.")
        self._draw_nothing_yet(ui, box, text)

    def _draw_slips(self, ui: Ui, box: Box) -> None:
        cards = [partial(_slip_card, *slip) for slip in commonest_slips(self._player)]
        if hardest := hardest_skills(self._player)[:2]:
            cards.insert(0, partial(_hardest_card, hardest))
        if not cards:
            text = _("No slips yet. Mistakes with a clear cause, such as a missed carry, go here.")
            self._draw_nothing_yet(ui, box, text)
        for draw_card, place in self._pager.cells(ui, box, cards, 268, 104):
            draw_card(ui, _card(ui, place))

    def _draw_games(self, ui: Ui, box: Box) -> None:
        tallies = list(_tallies(self._player).items())
        if not tallies:
            text = _("No finished games yet. Wins, losses and ratings of each level go here.")
            self._draw_nothing_yet(ui, box, text)
        for ((name, head), tally), place in self._pager.cells(ui, box, tallies, 268, 104):
            ratings, top = _card(ui, place).cut_bottom(36, 2)
            face, top = top.cut_left(top.h, GAP)
            ui.put(portrait(head, face.h), face.centre)
            bar, top = top.cut_bottom(9, 2)
            title, score = top.rows(2)
            ui.text(name, title, 19, PANEL, LEFT)
            words = _("Won {wins}, lost {losses}")
            wins, losses = number(tally.wins), number(tally.losses)
            ui.text(words.format(wins=wins, losses=losses), score, 17, align=LEFT)
            meter(ui, bar, tally.wins / max(1, tally.wins + tally.losses))
            self._draw_ratings(ui, ratings, tally)

    def _draw_ratings(self, ui: Ui, box: Box, tally: Tally) -> None:
        counts = tally.too_easy, tally.just_right, tally.too_hard
        if not any(counts):
            ui.text(_("Not rated yet"), box, 15, QUIET)
            return
        labels = _("Too easy"), _("Just right"), _("Too hard")
        for label, count, place in zip(labels, counts, box.inset(-7, 0).columns(3), strict=True):
            ui.text(f"{label}\n{number(count)}", place, 14, QUIET)
