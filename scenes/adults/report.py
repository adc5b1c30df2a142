"""One player's progress, for an adult."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalog import OTHER_GAMES
from game.journey.advice import moved_by_adult
from game.journey.starting import journey_of
from game.journey.travel import next_stop
from game.journey.world import World
from game.maths.topics import Topic
from game.progress.player import Player, Tally
from scenes.adults.accuracy import accuracy_chart
from scenes.adults.hardest import draw_hardest
from scenes.adults.misses import draw_misses
from scenes.adults.panels import CARD_H, CARD_W, AdultPage, card, nothing_yet
from scenes.adults.suggestion import suggestion_card
from scenes.adults.topics import draw_topics
from scenes.adults.worlds import draw_worlds
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import N_, _, number
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.journey.world_words import world_name
from scenes.pushpop.presets import drop_launch_preset
from scenes.starhunt.chosen import choose_topic
from scenes.starhunt.topic_picker import TopicPicker
from scenes.table.characters import CHARACTERS, FRIEND, character, drawable_name
from scenes.table.topic_words import topic_name
from sprites.characters.avatars import two_children
from sprites.characters.faces import Head, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.journey.badges import meter
from sprites.theme import GAP, PANEL, QUIET
from sprites.widgets.buttons import PLAIN, button, tabs
from sprites.widgets.captions import caption
from sprites.widgets.file_icons import pencil

_TABS = {
    "hardest": N_("Hardest"),
    "journey": N_("Journey"),
    "misses": N_("Misses"),
    "topics": N_("Topics"),
    "accuracy": N_("Answers"),
    "games": N_("Wins"),
    "advice": N_("Advice"),
}
# The least room for the tabs in one row.
_ROW_OF_TABS = 520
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
        if tab == "journey":
            self._pager.first = next_stop(journey_of(self._player)).world.place

    def _change(self, change: Callable[[Player], Player]) -> None:
        self._player = self.app.saves.change_player(self._player.id, change)
        if self._player.id == self.app.player.id:
            self.app.player = self._player

    def _ask_to_move(self, world: World) -> None:
        """It asks, as the stops that a move opens never close again."""
        words = _("Move to {world}? Medals are kept, and earlier stops stay open.")
        move = partial(self._change, lambda old: moved_by_adult(old, world))
        choices = Choice("cancel", _("Cancel")), Choice("move", _("Move there"), move)
        self.app.stack.push(Dialog(self.app, words.format(world=world_name(world)), choices))

    def _take(self, choice: str | Topic | World) -> None:
        """Chooses a preset of the Race, a topic of Star Hunt, or a world."""
        if isinstance(choice, World):
            self._ask_to_move(choice)
            return
        change: dict[str, Any] = {"topic" if isinstance(choice, Topic) else "preset": choice}
        self._change(lambda old: replace(old, preferences=replace(old.preferences, **change)))
        if self._player.id == self.app.player.id:
            if isinstance(choice, Topic):
                choose_topic(self.app, choice)
            else:
                drop_launch_preset(self.app)
        words = _("The next game under Games will use it. To change Play’s sums, see Journey.")
        self.app.notices.append(words)

    def draw(self, ui: Ui) -> None:
        player = self._player
        title = drawable_name(adults_name(player), player.avatar, 9)
        room, names = page(self, ui, title), [(tab, _(label)) for tab, label in _TABS.items()]
        across = len(names) if room.w >= _ROW_OF_TABS else (len(names) + 1) // 2
        for first in range(0, len(names), across):
            bar, room = room.cut_top(50, 5)
            tabs(ui, bar.at_most(780), dict(names[first : first + across]), self._tab, self._open)
        pages: dict[str, Callable[[Ui, Box], None]] = {
            "hardest": partial(draw_hardest, self.app, player, self._pager),
            "journey": partial(draw_worlds, player, self._pager, self._ask_to_move),
            "misses": partial(draw_misses, self.app, player, self._pager),
            "topics": self._draw_topics,
            "accuracy": self._draw_accuracy,
            "games": self._draw_games,
            "advice": partial(suggestion_card, player, self._take),
        }
        pages[self._tab](ui, room)

    def _draw_topics(self, ui: Ui, box: Box) -> None:
        topic = self._player.preferences.topic
        is_low = box.h < 260
        place, room = box.cut_left(box.w * 0.36, GAP) if is_low else box.cut_top(50, 5)
        pick = partial(self.app.stack.push, TopicPicker(self.app, topic, self._take))
        label = _("Choose the sums for Games: {topic}").format(topic=topic_name(topic))
        button(ui, Control("topic", place.at_most(520, 110), label, pick), PLAIN, pencil, 18)
        draw_topics(self._player, self._pager, ui, room)

    def _draw_accuracy(self, ui: Ui, box: Box) -> None:
        if any(week.answers for week in self._player.weeks.values()):
            place = card(ui, box.cut_top(min(box.h, 520))[0])
            accuracy_chart(ui, place, self._player, self.app.today())
            return
        text = _("No answers yet. Each week of sums will get a bar here.")
        nothing_yet(ui, box, text)

    def _draw_games(self, ui: Ui, box: Box) -> None:
        tallies = list(_tallies(self._player).items())
        if not tallies:
            text = _("No finished games yet. Wins, losses and ratings of each level go here.")
            nothing_yet(ui, box, text)
            return
        headline, box = box.cut_top(22, 4)
        caption(ui, _("How your child did against each rival"), headline)
        for ((name, head), tally), place in self._pager.cells(ui, box, tallies, CARD_W, CARD_H):
            ratings, top = card(ui, place).cut_bottom(36, 2)
            face, top = top.cut_left(top.h, GAP)
            ui.put(portrait(head, face.h * 0.88), face.centre)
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
