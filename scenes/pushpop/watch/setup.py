"""Choose two bots and a game to watch."""

from collections.abc import Callable, Sequence
from functools import partial

from game.pushpop.rules import PRESETS
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import margin, page
from scenes.pushpop.presets import chosen_preset, preset_name, start_to_goal
from scenes.pushpop.watch.duel import Duel
from scenes.pushpop.watch.playing import WatchScene
from scenes.table.characters import FRIEND, GUEST_BOT, bot_rider, character, opponents, title_of
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, QUIET, TARGET, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button, round_button
from sprites.widgets.fleet import aloft

_ARROW = 50


class WatchSetup(Menu):
    name = "watch-setup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._offered = [bot for bot in opponents(app) if bot != FRIEND]
        self._bots = [GUEST_BOT if app.options.guest else "level4", "level5"]
        self._preset = chosen_preset(app)

    def _turn_bot(self, seat: int, by: int) -> None:
        bot = self._bots[seat] = _along(self._offered, self._bots[seat], by)
        self.app.say(f"{title_of(bot)}. {_(character(bot).line)}")

    def _turn_preset(self, by: int) -> None:
        self._preset = _along(list(PRESETS), self._preset, by)
        self.app.say(preset_name(self._preset))

    def _watch(self) -> None:
        duel = Duel(self.app, tuple(self._bots), PRESETS[self._preset])
        self.app.stack.push(WatchScene(duel))

    def draw(self, ui: Ui) -> None:
        room, gap = page(self, ui, _("Watch two bots")), margin(ui)
        room = room.at_most(h=760 if ui.portrait else 480)
        if ui.portrait:
            start, room = room.cut_bottom(min(76, room.h * 0.12), GAP)
            preset, room = room.cut_bottom(64, gap)
        else:
            bottom, room = room.cut_bottom(64, gap)
            preset, start = bottom.columns(2, gap)
        for seat, lane in enumerate(room.columns(2, gap)):
            self._draw_bot(ui, lane, seat)
        board(ui, preset)
        name, span = _arrows(ui, preset.inset(6), "preset", _("Game"), self._turn_preset).rows(2)
        ui.text(preset_name(self._preset), name, 21)
        ui.text(start_to_goal(PRESETS[self._preset]), span, 16, QUIET)
        watch = Control("start", start, _("Watch"), self._watch, default=True)
        button(ui, watch, MAIN, icons.play, 30)

    def _draw_bot(self, ui: Ui, box: Box, seat: int) -> None:
        """Its balloon, over or beside what it says and the arrows that change it."""
        bot = self._bots[seat]
        rider = bot_rider(bot, seat)
        if ui.portrait:
            words, sky = box.cut_bottom(176, 2)
        else:
            sky, words = (box.cut_right if seat else box.cut_left)(box.w * 0.42, 4)
            words = words.at_most(h=200)
        aloft(ui, rider, sky, Mood.HAPPY, seat)
        arrows, words = words.cut_bottom(TARGET, 4)
        board(ui, words)
        name, line = words.inset(5).cut_top(28)
        plate(ui, name, rider.colour, name.h / 2)
        ui.text(title_of(bot), name.inset(6, 0), 20, WHITE)
        ui.text(_(character(bot).line), line.inset(2), 19)
        label = _("Second bot") if seat else _("First bot")
        _arrows(ui, arrows.at_most(124), f"bot{seat}", label, partial(self._turn_bot, seat))


def _along(items: Sequence[str], current: str, by: int) -> str:
    return items[(items.index(current) + by) % len(items)]


def _arrows(ui: Ui, box: Box, name: str, label: str, turn: Callable[[int], None]) -> Box:
    """A button at each end. Returns the room between them."""
    for way, words, place, icon, by in (
        ("previous", _("Previous"), box.cut_left(_ARROW)[0], icons.back, -1),
        ("next", _("Next"), box.cut_right(_ARROW)[0], icons.onward, 1),
    ):
        press = Control(
            f"{name}-{way}", place.at_most(h=_ARROW), f"{label}: {words}", partial(turn, by)
        )
        round_button(ui, press, icon)
    return box.inset(_ARROW + 4, 0)
