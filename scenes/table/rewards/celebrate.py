"""Shows a child what they have just earned."""

from game.progress.player import Balloon, Player
from game.progress.rewards import Badge, Reward, newly_earned, progress_toward
from scenes.engine.app import App
from scenes.engine.dialog import sheet
from scenes.engine.i18n import _, ngettext
from scenes.engine.scene import Scene
from scenes.table.rewards.catalogue import reward_art, reward_name, task, use
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.effects import confetti, sparkles
from sprites.engine.tween import overshoot, part, staggered
from sprites.engine.ui import Control, Ui
from sprites.journey.badges import rays
from sprites.theme import GAP, HIGHLIGHT, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button

_BADGES_AT_ONCE = 3
# The buttons wait this long, so that a tap meant for the game does not close it unseen.
_GUARD_SECONDS, _SECONDS = 0.6, 2.2


def celebrate(app: App, before: Player) -> None:
    """Does nothing unless the current player has earned something since `before`."""
    rewards = newly_earned(before, app.player) if before.id == app.player.id else []
    if rewards:
        app.stack.push(Celebration(app, rewards))


class Celebration(Scene):
    """Badges come a few at a time. A balloon or a card back comes alone, to be tried on."""

    name = "celebration"
    overlay = True

    def __init__(self, app: App, rewards: list[Reward]) -> None:
        super().__init__(app)
        self._waiting = rewards
        self._show_next()

    @property
    def busy(self) -> bool:
        return self._age < (_SECONDS if self.app.stack.animated else _GUARD_SECONDS)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def _show_next(self) -> None:
        if not self._waiting:
            self.app.stack.pop()
            return
        badges = sum(isinstance(each, Badge) for each in self._waiting[:_BADGES_AT_ONCE])
        self._shown, self._waiting = self._waiting[: badges or 1], self._waiting[badges or 1 :]
        self._age = 0.0
        self.app.speaker.play(Cue.STAR)
        self.app.say(f"{self._headline()} {', '.join(map(reward_name, self._shown))}")

    def _use(self) -> None:
        use(self.app, self._shown[0])
        self._show_next()

    def _headline(self) -> str:
        first = self._shown[0]
        if isinstance(first, Badge):
            return ngettext("A new badge!", "New badges!", len(self._shown))
        return _("A new balloon!") if isinstance(first, Balloon) else _("New cards!")

    def draw(self, ui: Ui) -> None:
        t = part(self._age, 0, _SECONDS) if self.app.stack.animated else 1
        headline, room = sheet(
            ui, 400 if ui.portrait else 560, 460 if ui.portrait else 380
        ).cut_top(42)
        ui.text(self._headline(), headline, 34, HIGHLIGHT)
        buttons, room = room.cut_bottom(58, 4)
        if len(self._shown) == 1:
            words, room = room.cut_bottom(56) if ui.portrait else room.cut_right(room.w / 2)
            done = task(progress_toward(self.app.player, self._shown[0]))
            ui.text(f"{done}\n{_('You did it!')}", words, 22, WHITE)
        for index, place in enumerate(room.tiles(len(self._shown), 1.15, GAP)):
            arrival = staggered(part(t, 0, 0.4), index, len(self._shown), 0.6)
            self._draw_reward(ui, place, self._shown[index], arrival)
            sparkles(ui, place.centre, place.w * 0.8, part(t, 0.1, 0.6), 8)
        if self._age >= _GUARD_SECONDS:
            self._draw_buttons(ui, buttons)
        confetti(ui, ui.box, t)

    def _draw_reward(self, ui: Ui, box: Box, reward: Reward, arrival: float) -> None:
        words, picture = box.cut_bottom(max(30, box.h * 0.2))
        size = round(min(picture.w, picture.h))
        ui.put(rays(size), picture.centre, arrival)
        ui.put(reward_art(reward, size * 0.66), picture.centre, overshoot(arrival))
        ui.text(reward_name(reward), words, 24 if len(self._shown) == 1 else 18, WHITE)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        if isinstance(self._shown[0], Badge):
            button(ui, Control("ok", box, _("Hooray!"), self._show_next, default=True), MAIN)
            return
        later, now = box.columns(2, GAP)
        button(ui, Control("ok", later, _("Later"), self._show_next), PLAIN)
        button(ui, Control("use", now, _("Use it"), self._use, default=True), MAIN, icons.tick)
