"""One player's progress, for an adult."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.catalog import OTHER_GAMES
from game.progress.player import Player, Tally
from scenes.adults.accuracy import accuracy_chart
from scenes.adults.hardest import draw_hardest
from scenes.adults.panels import CARD_H, CARD_W, AdultPage, card, nothing_yet
from scenes.adults.suggestion import suggestion_card
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, number
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.pushpop.presets import drop_launch_preset
from scenes.table.characters import CHARACTERS, FRIEND, character, drawable_name
from sprites.characters.avatars import two_children
from sprites.characters.faces import Head, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Ui
from sprites.journey.badges import meter
from sprites.theme import GAP, PANEL, QUIET
from sprites.widgets.buttons import tabs

_TABS = {
    "hardest": N_("Hardest"),
    "accuracy": N_("Answers"),
    "games": N_("Games"),
    "advice": N_("Advice"),
}
# Their results are booked under the game's name, whoever the opponents were.
_GAMES = {kind.value: kind for kind in OTHER_GAMES}


def adults_name(player: Player) -> str:
    """A player's name for an adult. A nameless child is “You”, as on their balloon."""
    return player.name or _("“You”")


def _opponent(name: str) -> tuple[str, Head]:
    if name == FRIEND:
        return _("A friend"), two_children
    if kind := _GAMES.get(name):
        return _(kind.title), kind.module("scenes", "sitters").FACE
    if name not in CHARACTERS:
        return _("Others"), character(name).head
    who = CHARACTERS[name]
    if who.level is None:
        return who.name, who.head
    return _("{name}, Level {level}").format(name=who.name, level=who.level), who.head


def _tallies(player: Player) -> dict[tuple[str, Head], Tally]:
    """Wins and losses by opponent, in the order of the levels. Unknown ones count as one."""
    order = [*CHARACTERS, FRIEND, *_GAMES, *player.opponents]
    tallies: dict[tuple[str, Head], Tally] = {}
    for name in sorted(player.opponents, key=order.index):
        so_far = tallies.get(_opponent(name), Tally())
        tallies[_opponent(name)] = Tally(*map(int.__add__, so_far, player.opponents[name]))
    return tallies


class ReportScene(AdultPage):
    name = "report"

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._player = player
        self._open("hardest")

    def _open(self, tab: str) -> None:
        self._tab, self._pager = tab, Pager()

    def _take_preset(self, preset: str) -> None:
        self._player = self.app.saves.change_player(
            self._player.id,
            lambda old: replace(old, preferences=replace(old.preferences, preset=preset)),
        )
        if self._player.id == self.app.player.id:
            self.app.player = self._player
            drop_launch_preset(self.app)
        self.app.say(_("The next game will use it."))

    def draw(self, ui: Ui) -> None:
        player = self._player
        title = drawable_name(adults_name(player), player.avatar, 9)
        bar, room = page(self, ui, title).cut_top(50, GAP)
        names = {tab: _(label) for tab, label in _TABS.items()}
        tabs(ui, bar.at_most(640), names, self._tab, self._open)
        pages: dict[str, Callable[[Ui, Box], None]] = {
            "hardest": partial(draw_hardest, self.app, player, self._pager),
            "accuracy": self._draw_accuracy,
            "games": self._draw_games,
            "advice": partial(suggestion_card, player, self._take_preset),
        }
        pages[self._tab](ui, room)

    def _draw_accuracy(self, ui: Ui, box: Box) -> None:
        if any(week.answers for week in self._player.weeks.values()):
            place = card(ui, box.cut_top(min(box.h, 520))[0])
            accuracy_chart(ui, place, self._player, self.app.today())
            return
        text = _("No answers yet. Play with “I do the maths” on, and each week gets a bar here.")
        nothing_yet(ui, box, text)

    def _draw_games(self, ui: Ui, box: Box) -> None:
        tallies = list(_tallies(self._player).items())
        if not tallies:
            text = _("No finished games yet. Wins, losses and ratings of each level go here.")
            nothing_yet(ui, box, text)
        for ((name, head), tally), place in self._pager.cells(ui, box, tallies, CARD_W, CARD_H):
            ratings, top = card(ui, place).cut_bottom(36, 2)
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
