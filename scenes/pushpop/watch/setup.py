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
from scenes.table.characters import FRIEND, GUEST_BOT, character, opponents, title_of
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.shapes import disc, plate
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, INK, PAPER, QUIET, SEAT_COLOURS, WHITE, lighter
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, button, tile
from sprites.widgets.icons import icon_art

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
            cards = room.rows(2, gap)
        else:
            bottom, room = room.cut_bottom(64, gap)
            preset, start = bottom.columns(2, gap)
            cards = room.columns(2, gap)
        for seat, card in enumerate(cards):
            self._draw_bot(ui, card, seat)
        plate(ui, preset, PAPER, 20)
        name, span = _arrows(ui, preset.inset(6), "preset", _("Game"), self._turn_preset).rows(2)
        ui.text(preset_name(self._preset), name, 21)
        ui.text(start_to_goal(PRESETS[self._preset]), span, 16, QUIET)
        watch = Control("start", start, _("Watch"), self._watch, default=True)
        button(ui, watch, MAIN, icons.play, 30)

    def _draw_bot(self, ui: Ui, box: Box, seat: int) -> None:
        bot, colour = self._bots[seat], SEAT_COLOURS[seat]
        plate(ui, box, PAPER, 22, colour, 4)
        line, above = box.inset(10, 8).cut_bottom(min(72, box.h * 0.25), 2)
        name, above = above.cut_bottom(min(36, box.h * 0.16), 2)
        label = _("Second bot") if seat else _("First bot")
        face = _arrows(ui, above, f"bot{seat}", label, partial(self._turn_bot, seat))
        size = round(min(face.w, face.h))
        ui.put(disc(size, lighter(colour)), face.centre)
        ui.put(portrait(character(bot).head, size * 0.84, Mood.HAPPY), face.centre)
        plate(ui, name.at_most(240), colour, name.h / 2)
        ui.text(title_of(bot), name.at_most(220), 21, WHITE)
        ui.text(_(character(bot).line), line, 19, INK)


def _along(items: Sequence[str], current: str, by: int) -> str:
    return items[(items.index(current) + by) % len(items)]


def _arrows(ui: Ui, box: Box, name: str, label: str, turn: Callable[[int], None]) -> Box:
    """A button at each end. Returns the room between them."""
    for way, words, place, icon, by in (
        ("previous", _("Previous"), box.cut_left(_ARROW)[0], icons.back, -1),
        ("next", _("Next"), box.cut_right(_ARROW)[0], icons.onward, 1),
    ):
        press = Control(
            f"{name}-{way}", place.at_most(_ARROW, 64), f"{label}: {words}", partial(turn, by)
        )
        ui.put(icon_art(icon, 24, WHITE), tile(ui, press, DARK).centre)
    return box.inset(_ARROW + 4, 0)
