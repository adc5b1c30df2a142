"""The choice of a puzzle: at the child's own level, today's, practice, or one of six sizes."""

from collections.abc import Callable
from functools import partial

from game.journey.starting import journey_of
from game.journey.travel import next_stop
from game.maths.sums import Sum
from game.puzzles.catalog import TIER_LENGTH, TIERS, numbers_of
from game.puzzles.reach import ReachAttempt, ReachPuzzle
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.page import margin, page
from scenes.engine.scene import Scene
from scenes.puzzles.sizes import SIZES, Size, draw_size
from scenes.puzzles.solving import puzzle_scene
from scenes.puzzles.tasks import (
    Task,
    daily_task,
    own_task,
    practice_task,
    tier_task,
    waiting_number,
)
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.theme import GAP, INK, LEAF, PALE_GOLD, PAPER, PLAYER, SEAT_COLOURS, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import MAIN, tile
from sprites.widgets.icons import Icon, icon_art

_TALLY_W, _TALLY_H = 46, 19


class PuzzleChooser(Scene):
    name = "puzzles"

    def entered(self) -> None:
        app = self.app
        self.world = next_stop(journey_of(app.player)).world
        self._own, self._practice = own_task(app), practice_task(app)
        self._waiting = [waiting_number(app, tier) for tier in range(len(TIERS))]
        puzzle = self._own.puzzle
        assert isinstance(puzzle, ReachPuzzle)
        # The hardest card that can be played first stands for it.
        card = max(ReachAttempt(puzzle).playable, key=lambda card: (card.op, card.number))
        self._own_size = Size(Sum(puzzle.start, card), puzzle.cards[-3:], PALE_GOLD)

    def _open(self, task: Callable[[], Task]) -> None:
        self.app.stack.push(puzzle_scene(self.app, task()))

    def draw(self, ui: Ui) -> None:
        room, gap = page(self, ui, _("Puzzles")), margin(ui)
        if ui.portrait:
            own, room = room.at_most(h=760).cut_top(min(130, room.h * 0.19), gap)
            extras, room = room.cut_top(min(60, room.h * 0.13), gap)
        else:
            side, room = room.at_most(h=420).cut_left(room.w * 0.28, gap)
            extras, own = side.cut_bottom(108 if self._practice else 60, gap)
        self._draw_own(ui, own)
        self._draw_extras(ui, extras)
        for tier, place in enumerate(room.grid(len(TIERS), 2 if ui.portrait else 3, gap)):
            self._draw_tier(ui, place, tier)

    def _draw_own(self, ui: Ui, box: Box) -> None:
        example, start = self._own_size.example, partial(self._open, lambda: self._own)
        label = f"{_('Play')}: {sum_text(*example, solved=False)}"
        face = tile(ui, Control("own-puzzle", box, label, start, default=True), MAIN).inset(6)
        if ui.portrait:
            picture, rest = face.cut_left(face.w * 0.5, GAP)
        else:
            rest, picture = face.cut_bottom(min(64, face.h * 0.42), 2)
        draw_size(ui, picture, self._own_size)
        mark, words = rest.cut_left(min(rest.h * 0.7, rest.w * 0.28), 4)
        ui.put(icon_art(icons.play, round(mark.w * 0.9), INK), mark.centre)
        words = words.at_most(h=48)
        plate(ui, words, PAPER, 12)
        equation(ui, sum_terms(*example, solved=False), words.inset(6, 1), 30)

    def _draw_extras(self, ui: Ui, box: Box) -> None:
        app, practice = self.app, self._practice
        places = (box.columns if ui.portrait else box.rows)(2 if practice else 1, GAP)
        start = partial(self._open, partial(daily_task, app))
        icon = icons.tick if app.player.daily_coins(app.today()) else icons.jigsaw
        _draw_extra(ui, Control("daily", places[0], _("Today’s puzzle"), start), icon, PLAYER)
        if practice:
            start = partial(self._open, lambda: practice)
            control = Control("practice", places[1], _("Practice"), start)
            _draw_extra(ui, control, icons.again, SEAT_COLOURS[1])

    def _draw_tier(self, ui: Ui, box: Box, tier: int) -> None:
        size, waiting = SIZES[tier], self._waiting[tier]
        solved = sum(each in self.app.player.puzzles for each in numbers_of(tier))
        words = _("{sum}: {solved} of {all} solved")
        label = words.format(sum=sum_text(*size.example, False), solved=solved, all=TIER_LENGTH)
        start = partial(self._open, partial(tier_task, self.app, tier))
        name = f"puzzle{waiting}" if waiting else f"fresh{tier}"
        face = tile(ui, Control(name, box, label, start)).inset(5)
        line, picture = face.cut_bottom(min(40, face.h * 0.32), 1)
        draw_size(ui, picture, size)
        tally, line = line.cut_right(_TALLY_W, 2)
        equation(ui, sum_terms(*size.example, solved=False), line.inset(2, 0), 28)
        tally = tally.at_most(h=_TALLY_H)
        plate(ui, tally, LEAF if solved == TIER_LENGTH else INK, _TALLY_H / 2)
        ui.text(f"{number(solved)}/{number(TIER_LENGTH)}", tally, 13, WHITE)


def _draw_extra(ui: Ui, control: Control, icon: Icon, colour: str) -> None:
    mark, words = tile(ui, control).inset(GAP, 3).at_most(220).cut_left(34, 4)
    icon_disc(ui, icon, colour, mark.centre, min(mark.w, mark.h - 4))
    ui.text(control.label, words, 20)
