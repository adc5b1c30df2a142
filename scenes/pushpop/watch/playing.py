"""Two bots play with open cards, at any speed, while the score graph grows."""

from collections.abc import Iterator
from functools import partial

from ai.errors import BotError
from game.maths.cards import DIVIDE, MULTIPLY
from game.pushpop import play
from game.pushpop.record import MAX_TRICKS
from game.pushpop.state import Game, Phase, Throws
from scenes.engine.i18n import _, sign
from scenes.engine.page import CORNER_W
from scenes.engine.steps import Step, StepScene
from scenes.pushpop.board import BoardStep
from scenes.pushpop.coach.held import Held, bots_throw
from scenes.pushpop.dealing import Dealing
from scenes.pushpop.ending import Finale
from scenes.pushpop.layout import Layout, layout_for
from scenes.pushpop.result import Result
from scenes.pushpop.revealing import Revealing, why_it_won
from scenes.pushpop.score_graph import growing_graph
from scenes.pushpop.showing import show_move
from scenes.pushpop.watch.duel import Duel
from scenes.pushpop.watch.gliding import Gliding
from scenes.pushpop.watching import draw_open_hand, show_throws
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, HIGHLIGHT, PANEL, WHITE
from sprites.widgets import icons, playback_icons
from sprites.widgets.buttons import MAIN, PLAIN, button

SPEEDS = (0.5, 1, 2, 4, 16, 64)
# From here on a trick is too short to act out, and the balloons only glide.
_GLIDING_SPEED = 16
# Any other step is acted out at four times its speed at most, so that sounds do not pile up.
_FASTEST: dict[type, float] = {Gliding: SPEEDS[-1], Finale: 2}


class WatchScene(StepScene):
    name = "watch"

    def __init__(self, duel: Duel, speed: float = 2) -> None:
        self.app, self._duel, self.speed = duel.app, duel, speed
        self.paused = self._one_trick = False
        # The graph shows `game`. The hands are those from before this trick's throws.
        self.game = self._dealt = play.new_game(duel.rules)
        self._throws: Throws = (None, None)
        self._caption = ""
        super().__init__(duel.app, self._whole_script())

    def _whole_script(self) -> Iterator[Step]:
        seed = self.app.new_seed()
        self._deal(seed)
        # The bots are made after this step, when the scene is on the stack and can be left.
        yield Dealing(self._duel.table, self.game)
        try:
            yield from self._tricks(seed)
        except BotError as error:
            self.app.notices.append(_("The bot has stopped: {error}").format(error=error))
            self.app.stack.pop()
            return
        self.app.stack.replace(
            Result(self._duel.table, self.game, self._again, None, _("Next game"))
        )

    def _again(self) -> None:
        self.app.stack.replace(WatchScene(self._duel, self.speed))

    def _deal(self, seed: int) -> None:
        self.game = self._dealt = play.deal_seeded(self.game, seed)
        self._throws = (None, None)

    def _tricks(self, seed: int) -> Iterator[Step]:
        table, bots = self._duel.table, self._duel.seat_bots(seed)
        while not self.game.outcome and self.game.trick < MAX_TRICKS:
            if self.game.phase is Phase.DEAL:
                self._deal(seed)
                if self.speed < _GLIDING_SPEED:
                    yield Dealing(table, self.game)
            throws = []
            for bot in bots:
                throws.append((yield from bots_throw(bot, self.game, self.step)))
            self._dealt, self._throws = self.game, tuple(throws)
            revealed = play.throw(self.game, self._throws)
            after = play.move(revealed, bots[revealed.trick_winner].choose(revealed))
            yield from self._trick(revealed, after)
            if self._one_trick and not after.outcome:
                self.paused, self._one_trick = True, False
                yield Gliding(table, revealed, after, arrived=True)
        if self.game.outcome and isinstance(last := self.step, BoardStep):
            yield from (Held(last) for _frame in self._duel.ending(self.game))

    def _trick(self, revealed: Game, after: Game) -> Iterator[Step]:
        table = self._duel.table
        if self.speed >= _GLIDING_SPEED and not after.outcome:
            self.game = after
            yield Gliding(table, revealed, after)
            return
        yield from show_throws(table, self._dealt, self._throws)
        applying, *ending = show_move(table, revealed, after)
        yield applying
        self.game = after
        yield from ending

    @property
    def busy(self) -> bool:
        return not self.paused and super().busy

    def update(self, seconds: float) -> None:
        if not self.paused:
            most = _FASTEST.get(type(self.step), 4)
            super().update(seconds * min(self.speed, most))
        step = self.step
        words = step.caption() if isinstance(step, Gliding) else step.narration()
        if isinstance(step, Revealing) and (game := step.board.game):
            # The cards are in view, and "− 2. 5 beats 2." would read as −2.5.
            name = step.table.riders[game.trick_winner].name
            words = f"{why_it_won(game)} {_('{name} wins the trick!').format(name=name)}"
        self._caption = words or self._caption

    def hidden(self) -> None:
        self.paused = True

    def _toggle(self) -> None:
        self.paused, self._one_trick = not self.paused, False
        if self.paused:
            self.app.say(_("Paused"))

    def _step(self) -> None:
        self.paused, self._one_trick = False, True

    def _change_speed(self, by: int) -> None:
        self.speed = SPEEDS[SPEEDS.index(self.speed) + by]
        self.app.say(self._speed_text())

    def _speed_text(self) -> str:
        return f"{sign(MULTIPLY)} {self.speed}" if self.speed >= 1 else f"{sign(DIVIDE)} 2"

    def draw(self, ui: Ui) -> None:
        layout, start = layout_for(ui.box, 2), len(ui.placed)
        self.step.draw(ui)
        # The step keeps the sky. Its panel gives way to one that stays put at any speed.
        panel = layout.panel
        ui.placed[start:] = [
            each
            for each in ui.placed[start:]
            if each.art.w >= panel.w or not panel.holds(each.x, each.y)
        ]
        ui.writings[:] = [each for each in ui.writings if not panel.holds(*each.box.centre)]
        self._draw_panel(ui, layout)
        leave = Control("back", layout.bar.cut_left(CORNER_W)[0], _("Back"), self.back)
        button(ui, leave, icon=icons.back)
        dial = layout.bar.cut_right(CORNER_W)[0].at_most(99, 46)
        plate(ui, dial, PANEL, 14)
        mark, value = dial.inset(3).cut_top(17)
        ui.put(icons.icon_art(playback_icons.faster, 16, WHITE), mark.centre)
        ui.text(self._speed_text(), value, 19, HIGHLIGHT)

    def _draw_panel(self, ui: Ui, layout: Layout) -> None:
        if layout.wide:
            controls, room = layout.inside.cut_right(max(150, layout.inside.w * 0.19), GAP)
            room, chart = room.cut_left(room.w * 0.52, GAP)
            caption, hands = room.cut_top(40, 4)
        else:
            controls, room = layout.inside.cut_bottom(52, 6)
            caption, room = room.cut_top(max(30, room.h * 0.14), 2)
            hands, chart = room.cut_top(room.h * 0.47, 4)
        ui.text(self._caption, caption, 18, WHITE)
        for seat, row in enumerate(hands.rows(2, 3)):
            draw_open_hand(ui, row, self._duel.table, self._dealt, seat, self._throws[seat])
        growing_graph(ui, chart, self._duel.table, self.game)
        self._draw_controls(ui, controls)

    def _draw_controls(self, ui: Ui, box: Box) -> None:
        toggle, step, slower, faster = box.grid(4, 2 if box.h > 100 else 4, 6)
        label, icon = (_("Play"), icons.play) if self.paused else (_("Pause"), icons.pause)
        pause = Control("toggle", toggle, label, self._toggle, default=True, keys=("p",))
        button(ui, pause, MAIN, icon, 18)
        one = Control("step", step, _("One trick"), self._step, keys=("n",), repeats=True)
        button(ui, one, PLAIN, playback_icons.step, 18)
        for name, place, label, icon, by, key in (
            ("slower", slower, _("Slower"), playback_icons.slower, -1, "-"),
            ("faster", faster, _("Faster"), playback_icons.faster, 1, "+"),
        ):
            possible = 0 <= SPEEDS.index(self.speed) + by < len(SPEEDS)
            change = partial(self._change_speed, by)
            control = Control(name, place, label, change, possible, keys=(key,), repeats=True)
            button(ui, control, PLAIN, icon, 18)
