"""Two bots play with open cards, at any speed, while the score graph grows."""

from collections.abc import Iterator
from functools import partial

from ai.errors import BotError
from game.core.records import MAX_TRICKS
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.maths.cards import DIVIDE, MULTIPLY
from game.pushpop.events import Thrown
from game.pushpop.rulebook import RULEBOOK, Setup
from game.pushpop.state import Game, Move, Throws
from scenes.engine.i18n import _, sign
from scenes.engine.page import CORNER_W
from scenes.engine.steps import Hold, Step, StepScene
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import Board
from scenes.pushpop.ending import Finale
from scenes.pushpop.presenter import PushPopPresenter
from scenes.pushpop.result import Result
from scenes.pushpop.score_graph import growing_graph
from scenes.pushpop.watch.duel import Duel
from scenes.pushpop.watch.gliding import Gliding
from scenes.table.feed import LocalFeed, Update
from scenes.table.guest_bot import bot_trouble
from scenes.table.runner import run
from scenes.table.stage.layout import Layout, layout_for
from scenes.table.stage.open_hands import draw_open_hands
from scenes.table.stage.revealing import Revealing
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, INK, WHITE
from sprites.widgets import icons, playback_icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, SOFT, button, round_button

SPEEDS = (0.5, 1, 2, 4, 16, 64)
# From here on a trick is too short to act out, and the balloons only glide.
_GLIDING_SPEED = 16
# Any other step is acted out at four times its speed at most, so that sounds do not pile up.
_FASTEST: dict[type, float] = {Gliding: SPEEDS[-1], Finale: 2}
# A bar this wide takes the controls, which leaves the panel's height to the cards.
_LEAST_BAR_FOR_CONTROLS = 940


class Watching(PushPopPresenter):
    """Shows a trick only once its move is known, as at speed the two are one step."""

    def __init__(self, duel: Duel, speed: float) -> None:
        seats, self.seed = (Seat(), Seat()), duel.app.new_seed()
        session = Session.begin(RULEBOOK, Setup(duel.rules), seats, Deals(self.seed))
        super().__init__(duel.table, LocalFeed(session, {}))
        self.speed, self.paused, self.one_trick = speed, False, False
        # The graph shows `game`. The hands are those from before this trick's throws.
        self.game = self.dealt = self.feed.view
        self.throws: Throws = (None, None)

    def show(self, update: Update[Game]) -> Iterator[Step]:
        if isinstance(update.event, Thrown):
            self.dealt, self.throws = update.before, update.event.cards
        else:
            yield from super().show(update)

    def show_deal(self, game: Game) -> Iterator[Step]:
        self.game, self.dealt, self.throws = game, game, (None, None)
        if self.speed < _GLIDING_SPEED or game.round == 1:
            yield from super().show_deal(game)

    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        table, revealed, after = self.table, update.before, update.after
        if self.speed >= _GLIDING_SPEED and not after.outcome:
            self.game = after
            yield Gliding(table, revealed, after)
        else:
            yield from self.show_throws(self.dealt, self.throws)
            yield Revealing(table, Board.of(revealed))
            yield Applying(table, Board.of(revealed), move)
            self.game = after
            yield from self.show_outcome(after, move)
        if self.one_trick and not after.outcome:
            self.paused, self.one_trick = True, False
            yield Gliding(table, revealed, after, arrived=True)
        self.feed.is_lost = after.trick >= MAX_TRICKS


class WatchScene(StepScene):
    name = "watch"

    def __init__(self, duel: Duel, speed: float = 2) -> None:
        self._duel, self.watching, self._caption = duel, Watching(duel, speed), ""
        super().__init__(duel.app, self._play())

    def _play(self) -> Iterator[Step]:
        duel, watching, steps = self._duel, self.watching, run(self.watching)
        # The bots are made after the deal, when the scene is on the stack and can be left.
        yield next(steps)
        try:
            watching.feed.bots = duel.seat_bots(watching.seed)
            yield from steps
            if watching.game.outcome:
                yield from (Hold(self.app) for _frame in duel.ending(watching.game))
        except BotError as error:
            self.app.notices.append(bot_trouble(error))
            self.app.stack.pop()
            return
        self.app.stack.replace(Result(duel.table, watching.game, self._again, None, _("Next game")))

    def _again(self) -> None:
        self.app.stack.replace(WatchScene(self._duel, self.watching.speed))

    @property
    def busy(self) -> bool:
        return not self.watching.paused and super().busy

    def update(self, seconds: float) -> None:
        if not self.watching.paused:
            most = _FASTEST.get(type(self.step), 4)
            super().update(seconds * min(self.watching.speed, most))
        step = self.step
        words = step.caption() if isinstance(step, Gliding) else step.narration()
        if isinstance(step, Revealing) and (game := step.board.game):
            # The cards are in view, and "− 2. 5 beats 2." would read as −2.5.
            name = step.table.riders[game.trick_winner].name
            words = f"{step.board.why_it_won()} {_('{name} wins the trick!').format(name=name)}"
        self._caption = words or self._caption

    def hidden(self) -> None:
        self.watching.paused = True

    def _toggle(self) -> None:
        self.watching.paused, self.watching.one_trick = not self.watching.paused, False
        if self.watching.paused:
            self.app.say(_("Paused"))

    def _step(self) -> None:
        self.watching.paused, self.watching.one_trick = False, True

    def _change_speed(self, by: int) -> None:
        self.watching.speed = SPEEDS[SPEEDS.index(self.watching.speed) + by]
        self.app.say(self._speed_text())

    def _speed_text(self) -> str:
        return (
            f"{sign(MULTIPLY)} {self.watching.speed}"
            if self.watching.speed >= 1
            else f"{sign(DIVIDE)} 2"
        )

    def draw(self, ui: Ui) -> None:
        layout = layout_for(ui.box, 2, raised=True)
        self.step.draw(ui)
        # The step keeps the sky. Over its panel lies one that stays put at any speed.
        board(ui, layout.panel.inset(3).at_most(layout.inside.w + 18))
        ui.hide_words(layout.panel)
        self._draw_panel(ui, layout)
        leave = Control("back", layout.bar.cut_left(layout.bar.h)[0], _("Back"), self.back)
        round_button(ui, leave, icons.back)
        dial = layout.bar.cut_right(CORNER_W)[0].at_most(99, 46)
        plate(ui, dial, INK, 14)
        mark, value = dial.inset(3).cut_top(17)
        ui.put(icons.icon_art(playback_icons.faster, 16, WHITE), mark.centre)
        ui.text(self._speed_text(), value, 19, HIGHLIGHT)

    def _draw_panel(self, ui: Ui, layout: Layout) -> None:
        if layout.bar.w >= _LEAST_BAR_FOR_CONTROLS:
            controls, room = layout.status.cut_left(290)[0], layout.inside
        else:
            controls, room = layout.inside.cut_bottom(52, 6)
        caption, room = room.cut_top(max(30, room.h * 0.14), 2)
        hands, chart = room.cut_top(min(room.h - 80, room.w * 0.34), 4)
        ui.text(self._caption, caption, 18)
        draw_open_hands(
            ui, hands, self._duel.table, Board.of(self.watching.dealt), self.watching.throws
        )
        growing_graph(ui, chart, self._duel.table, self.watching.game)
        self._draw_controls(ui, controls)

    def _draw_controls(self, ui: Ui, box: Box) -> None:
        toggle, step, slower, faster = box.columns(4, 6)
        label, icon = (
            (_("Watch"), icons.play) if self.watching.paused else (_("Pause"), icons.pause)
        )
        pause = Control("toggle", toggle, label, self._toggle, default=True, keys=("p",))
        button(ui, pause, MAIN, icon, 18)
        one = Control("step", step, _("One trick"), self._step, keys=("n",), repeats=True)
        button(ui, one, SOFT, playback_icons.step, 18)
        for name, place, label, icon, by, key in (
            ("slower", slower, _("Slower"), playback_icons.slower, -1, "-"),
            ("faster", faster, _("Faster"), playback_icons.faster, 1, "+"),
        ):
            possible = 0 <= SPEEDS.index(self.watching.speed) + by < len(SPEEDS)
            change = partial(self._change_speed, by)
            control = Control(name, place, label, change, possible, keys=(key,), repeats=True)
            button(ui, control, SOFT, icon, 18)
