"""Shows a child the badges that they have just earned."""

from dataclasses import replace
from typing import Any

from game.progress.player import Count, Player
from game.progress.rewards import Badge, newly_earned, progress_toward
from scenes.engine.app import App
from scenes.engine.i18n import _, ngettext
from scenes.engine.scene import Scene
from scenes.table.feed import Feed
from scenes.table.rewards.catalogue import badge_name, task
from sounds.cues import Cue
from sprites.engine.ambient import bob, sway
from sprites.engine.box import Box
from sprites.engine.effects import confetti, drizzle, halo, sparkles
from sprites.engine.group import moving
from sprites.engine.tween import ease_out, lerp, overshoot, part, staggered
from sprites.engine.ui import Control, Ui
from sprites.journey.badges import medal
from sprites.theme import GAP, PLAYER
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon

_NIGHT = "#2A1A6B"
_BADGES_AT_ONCE = 3
# The buttons wait this long, so that a tap meant for the game does not close it unseen.
_GUARD_SECONDS, _SECONDS = 0.6, 2.2


def celebrate(app: App, before: Player) -> None:
    """Does nothing unless the current player has earned something since `before`."""
    badges = newly_earned(before, app.player) if before.id == app.player.id else []
    if badges:
        app.stack.push(Celebration(app, badges))


def without_the_ending(player: Player, feed: Feed[Any], seat: int, has_won: bool) -> Player:
    """After a reload the result and some locks may have counted, with no badge shown yet."""
    if not (feed.is_over and feed.work.is_booked(seat, len(feed.events))):
        return player
    gains = {
        Count.GAMES: 1,
        Count.WINS: int(has_won),
        Count.FIRST_TRIES: feed.work.earned_by(seat).locks,
    }
    earlier = {what: max(0, player.count(what) - gain) for what, gain in gains.items()}
    return replace(player, counts={**player.counts, **earlier})


class Celebration(Scene):
    """Badges come a few at a time."""

    name = "celebration"
    overlay = True

    def __init__(self, app: App, badges: list[Badge]) -> None:
        super().__init__(app)
        self._badges = self._waiting = badges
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
        self._shown, self._waiting = (
            self._waiting[:_BADGES_AT_ONCE],
            self._waiting[_BADGES_AT_ONCE:],
        )
        self._age = 0.0
        self.app.speaker.play(Cue.CHIME)
        self.app.say(f"{self._headline()} {', '.join(map(badge_name, self._shown))}")

    def _headline(self) -> str:
        return ngettext("A new badge!", "New badges!", len(self._shown))

    def draw(self, ui: Ui) -> None:
        t = part(self._age, 0, _SECONDS) if self.app.stack.animated else 1
        ui.veil(_NIGHT, lerp(0.7, 1, part(t, 0, 0.1)) if self._shown[0] is self._badges[0] else 1)
        whole = ui.box.inset(GAP * 1.5).at_most(*((420, 580) if ui.portrait else (640, 440)))
        is_alone, aside = len(self._shown) == 1, None
        if is_alone and not ui.portrait:
            aside, whole = whole.cut_left(whole.w * 0.44, GAP)
            whole = whole.at_most(h=290)
        headline, room = whole.cut_top(72 if whole.h > 340 else 58, GAP)
        buttons, room = room.cut_bottom(68 if whole.h > 340 else 56, GAP)
        words = None
        if is_alone:
            words, room = (room, aside) if aside else room.cut_bottom(84)
        places = room.tiles(len(self._shown), 1.15, GAP)
        ui.put(halo(round(min(room.w, room.h) * 0.9)), room.at(0.5, 0.43), part(t, 0, 0.2))
        ui.put(drizzle(round(ui.box.w), round(ui.box.h)), (0, 0), alpha=part(t, 0.6, 1))
        confetti(ui, ui.box, t)
        ribbon(ui, self._headline(), headline, PLAYER, part(t, 0, 0.16))
        for index, place in enumerate(places):
            arrival = staggered(part(t, 0, 0.4), index, len(self._shown), 0.6)
            self._draw_badge(ui, place, index, arrival)
            sparkles(ui, place.centre, place.w * 0.7, part(t, 0.1, 0.6), 18)
        if words:
            done = task(progress_toward(self.app.player, self._shown[0]))
            caption(ui, f"{done}\n{_('You did it!')}", words.inset(0, 2), 20)
        if self._age >= _GUARD_SECONDS:
            place = buttons.at_most(280)
            hooray = Control("ok", place, _("Hooray!"), self._show_next, default=True)
            button(ui, hooray, MAIN, size=30)

    def _draw_badge(self, ui: Ui, box: Box, index: int, arrival: float) -> None:
        badge = self._shown[index]
        words, picture = box.cut_bottom(max(36, box.h * 0.17))
        art = medal(badge, round(min(picture.w, picture.h) * 0.86))
        floating = moving(art, (*bob(4, phase=index / 3), *sway(3, 4.1, index / 3)))
        ui.put(floating, picture.centre, overshoot(arrival), angle=-40 * (1 - ease_out(arrival)))
        caption(ui, badge_name(badge), words, 24 if len(self._shown) == 1 else 17)
