"""The path of puzzles, a tier to a page, with the daily puzzle and practice above it."""

from functools import partial
from math import cos

from game.maths.cards import Op
from game.progress.player import MAX_PUZZLE_COINS
from game.progress.review import due_skills
from game.progress.rewards import PUZZLE_GOALS
from game.puzzles.catalog import PATH_LENGTH, TIER_LENGTH, TIERS
from scenes.engine.app import App
from scenes.engine.i18n import _, ngettext, number, sign
from scenes.engine.page import margin, page
from scenes.engine.pager import Pager
from scenes.engine.scene import Scene
from scenes.puzzles.solving import puzzle_scene
from scenes.puzzles.tasks import (
    PRACTICE,
    Task,
    daily_task,
    path_task,
    practice_task,
    unfinished_puzzle,
)
from scenes.table.characters import own_rider
from scenes.table.rewards.goal import GOAL_H, next_reward_tile
from sprites.engine.ambient import pulse
from sprites.engine.box import Box
from sprites.engine.group import moving
from sprites.engine.shapes import star
from sprites.engine.ui import Control, Ui
from sprites.journey import garden
from sprites.maths.equation import Term, ems, equation
from sprites.theme import FAINT, GAP, HIGHLIGHT, INK, PLAYER, QUIET, SEAT_COLOURS, TARGET, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board, icon_disc
from sprites.widgets.buttons import tile
from sprites.widgets.fleet import aloft
from sprites.widgets.icons import Icon

_ROOM_FOR_GOAL = 270
_LAWNS = [garden.MEADOWS[op] for op in (Op.ADD, Op.DIVIDE, Op.MULTIPLY)]
_GROWTH = ("tree", "daisies", "bush", "tree", "bush")


class PuzzlePath(Scene):
    name = "puzzles"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager()
        self._latest: int | None = None

    def entered(self) -> None:
        """Open at the furthest tier, but stay put while the child goes over old ones."""
        self._has_practice = unfinished_puzzle(self.app, PRACTICE) is not None
        latest = max(self.app.player.puzzles, default=0)
        if latest != self._latest:
            self._latest = latest
            self._pager.first = min(latest, PATH_LENGTH - 1) // TIER_LENGTH

    def _is_open(self, puzzle: int) -> bool:
        """Each tier can be started at once, so that older children need not wade through 20s."""
        return puzzle % TIER_LENGTH == 1 or puzzle - 1 in self.app.player.puzzles

    def _open(self, task: Task | None) -> None:
        if task:
            self.app.stack.push(puzzle_scene(self.app, task))

    def _open_path(self, puzzle: int) -> None:
        self._open(path_task(self.app, puzzle))

    def draw(self, ui: Ui) -> None:
        room, gap = page(self, ui, _("Puzzles")), margin(ui)
        tier = self._pager.first
        if ui.portrait:
            extras, room = room.cut_top(min(60, room.h * 0.11), gap)
        else:
            extras, room = room.cut_left(room.w * 0.24, gap)
        bar, room = room.cut_bottom(52, 4)
        if room.h > _ROOM_FOR_GOAL:
            goal, room = room.cut_bottom(GOAL_H, 4)
            next_reward_tile(self.app, ui, goal.moved(0, -4), PUZZLE_GOALS)
        label, room = room.cut_top(min(36, room.h * 0.16), -GAP)
        self._draw_extras(ui, extras)
        garden.lawn(ui, room.cut_bottom(4)[1], _LAWNS[tier % len(_LAWNS)])
        self._draw_path(ui, room.inset(GAP, 12).moved(0, -2), tier)
        limit = Term(_("Up to {limit}").format(limit=number(TIERS[tier].limit)))
        terms = [limit, *(Term(sign(op), op=op) for op in TIERS[tier].operations)]
        label = label.at_most(ems(terms) * 22 + 32)
        board(ui, label, 18)
        equation(ui, terms, label.inset(10, 1), 22)
        self._pager.turn_buttons(ui, bar, tier, len(TIERS))

    def _draw_extras(self, ui: Ui, box: Box) -> None:
        app, today = self.app, self.app.today()
        due = self._has_practice or bool(due_skills(app.player, today))
        count = 2 if due else 1
        places = (
            box.at_most(260 * count).columns(count, GAP)
            if ui.portrait
            else box.at_most(h=130 * count).rows(count, GAP)
        )
        done = app.player.daily_coins(today)
        daily = Control(
            "daily", places[0], _("Today’s puzzle"), lambda: self._open(daily_task(today))
        )
        _draw_extra(ui, daily, icons.tick if done else icons.star, PLAYER)
        if due:
            practice = Control(
                "practice", places[1], _("Practice"), lambda: self._open(practice_task(app))
            )
            _draw_extra(ui, practice, icons.again, SEAT_COLOURS[1])

    def _draw_path(self, ui: Ui, box: Box, tier: int) -> None:
        across = 3 if ui.portrait else 4 if box.h > 250 else 6
        cells = garden.winding(box, TIER_LENGTH, across, 0)
        puzzles, solved = (
            range(tier * TIER_LENGTH + 1, (tier + 1) * TIER_LENGTH + 1),
            self.app.player.puzzles,
        )
        side = max(TARGET, min(cells[0].w * 0.66, cells[0].h * 0.7, 84))
        wobble = min(0.1, (cells[0].h - side) / cells[0].h / 3)
        stops = [
            Box.around(cell.at(0.5, 0.54 + wobble * cos(index * 2.1)), side, side)
            for index, cell in enumerate(cells)
        ]
        for index, cell in enumerate(cells[:-across] if cells[0].h > 70 else ()):
            if cells[index + 1].y == cell.y:
                between = min(cell.x, cells[index + 1].x) + cell.w, cell.bottom
                ui.put(garden.piece(_GROWTH[index % len(_GROWTH)], side * 0.62), between)
        garden.road(ui, [stop.centre for stop in stops], side * 0.36)
        current = next((each for each in puzzles if each not in solved), puzzles[0])
        for puzzle, stop in zip(puzzles, stops, strict=True):
            self._draw_stop(ui, stop, puzzle, puzzle == current)
        if current not in solved:
            stop = stops[current - puzzles[0]]
            along = 1.2 if stop.centre[0] < box.centre[0] + side else -0.2
            beside = Box.around(stop.at(along, 0.2), side, side * 1.45)
            aloft(ui, own_rider(self.app.player), beside, lean=3)

    def _draw_stop(self, ui: Ui, box: Box, puzzle: int, current: bool) -> None:
        player, is_open = self.app.player, self._is_open(puzzle)
        coins, label = player.puzzles.get(puzzle, 0), _("Puzzle {number}").format(number=puzzle)
        if coins:
            label += ": " + ngettext("{count} coin", "{count} coins", coins).format(count=coins)
        start = partial(self._open_path, puzzle)
        control = Control(f"puzzle{puzzle}", box, label, start, is_open, default=current)
        ui.add(control)
        look = "solved" if coins else "next" if current else "open" if is_open else "locked"
        face = box.moved(0, 3 if ui.attention.held == control.id else 0)
        if look == "next":
            ui.put(moving(garden.piece("glow", box.w * 2), pulse(0.1, 2.2)), box.centre)
        ui.put(garden.piece(f"stop_{look}", box.w), face.centre)
        ink = WHITE if coins else INK if is_open else QUIET
        ui.text(str(puzzle), face.inset(4, box.h * 0.14).moved(0, -2), round(box.h * 0.5), ink)
        if not is_open:
            icon_disc(ui, icons.lock, QUIET, box.at(0.86, 0.8), box.w * 0.36)
        for index in range(MAX_PUZZLE_COINS if coins else 0):
            art = star(round(box.w * 0.42), HIGHLIGHT if index < coins else FAINT)
            place = box.at(0.14 + 0.36 * index, -0.06 if index == 1 else 0.04)
            ui.put(art, place, 1 if index < coins else 0.75, angle=16 * (index - 1))


def _draw_extra(ui: Ui, control: Control, icon: Icon, colour: str) -> None:
    face = tile(ui, control).inset(GAP, 4)
    mark, words = face.cut_left(38, 4) if ui.portrait else face.cut_top(face.h * 0.56)
    icon_disc(ui, icon, colour, mark.centre, min(mark.w, mark.h - 4))
    ui.text(control.label, words, 20)
