"""The path of puzzles, a tier to a page, with the daily puzzle and practice above it."""

from functools import partial
from itertools import pairwise
from math import dist

from game.progress.player import MAX_PUZZLE_STARS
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
from scenes.table.rewards.goal import GOAL_H, next_reward_tile
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.shapes import disc, star
from sprites.engine.tween import between
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import Term, equation
from sprites.theme import FAINT, GAP, HIGHLIGHT, PANEL, QUIET, TARGET
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, PLAIN, button, tile
from sprites.widgets.icons import icon_art

_ROOM_FOR_GOAL = 270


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
            extras, room = room.cut_top(min(68, room.h * 0.12), gap)
        else:
            extras, room = room.cut_left(room.w * 0.24, gap)
        bar, room = room.cut_bottom(52, 4)
        if room.h > _ROOM_FOR_GOAL:
            goal, room = room.cut_bottom(GOAL_H, 4)
            next_reward_tile(self.app, ui, goal.moved(0, -4), PUZZLE_GOALS)
        label, room = room.cut_top(min(40, room.h * 0.14), 2)
        self._draw_extras(ui, extras)
        signs = [Term(sign(op), op=op) for op in TIERS[tier].operations]
        equation(
            ui,
            [Term(_("Up to {limit}").format(limit=number(TIERS[tier].limit))), *signs],
            label,
            24,
        )
        self._draw_path(ui, room, tier)
        self._pager.turn_buttons(ui, bar, tier, len(TIERS))

    def _draw_extras(self, ui: Ui, box: Box) -> None:
        app, today = self.app, self.app.today()
        due = self._has_practice or bool(due_skills(app.player, today))
        count = 2 if due else 1
        places = (
            box.columns(count, GAP) if ui.portrait else box.at_most(h=130 * count).rows(count, GAP)
        )
        done = app.player.daily_stars(today)
        daily = Control(
            "daily", places[0], _("Today’s puzzle"), lambda: self._open(daily_task(today))
        )
        button(ui, daily, DARK, icons.tick if done else icons.star, 20)
        if due:
            practice = Control(
                "practice", places[1], _("Practice"), lambda: self._open(practice_task(app))
            )
            button(ui, practice, DARK, icons.again, 20)

    def _draw_path(self, ui: Ui, box: Box, tier: int) -> None:
        across = 3 if ui.portrait else 4 if box.h > 250 else 6
        cells = box.grid(TIER_LENGTH, across)
        # The path winds: every other row runs backwards.
        rows = [cells[start : start + across] for start in range(0, TIER_LENGTH, across)]
        cells = [cell for index, row in enumerate(rows) for cell in row[:: -1 if index % 2 else 1]]
        puzzles, solved = (
            range(tier * TIER_LENGTH + 1, (tier + 1) * TIER_LENGTH + 1),
            self.app.player.puzzles,
        )
        for puzzle, (here, there) in zip(puzzles, pairwise(cells), strict=False):
            dots = int(dist(here.centre, there.centre) / 11)
            for dot in range(dots):
                ui.put(
                    disc(6, PANEL if puzzle in solved else QUIET + "60"),
                    between(here.centre, there.centre, dot / dots),
                )
        current = next((each for each in puzzles if each not in solved), puzzles[0])
        for puzzle, cell in zip(puzzles, cells, strict=True):
            side = max(TARGET, min(cell.w * 0.76, cell.h * 0.84, 92))
            self._draw_stop(ui, Box.around(cell.centre, side, side), puzzle, puzzle == current)

    def _draw_stop(self, ui: Ui, box: Box, puzzle: int, current: bool) -> None:
        player, is_open = self.app.player, self._is_open(puzzle)
        stars, label = player.puzzles.get(puzzle, 0), _("Puzzle {number}").format(number=puzzle)
        if stars:
            label += ": " + ngettext("{count} star", "{count} stars", stars).format(count=stars)
        start = partial(self._open_path, puzzle)
        face = tile(
            ui,
            Control(f"puzzle{puzzle}", box, label, start, is_open, default=current),
            MAIN if current and not stars else PLAIN,
        )
        below, above = face.inset(4, 3).cut_bottom(face.h * 0.34)
        ui.text(str(puzzle), above, 34)
        if not is_open:
            ui.put(icon_art(icons.lock, below.h * 0.9, QUIET), below.centre)
            return
        for index, place in enumerate(below.tiles(MAX_PUZZLE_STARS, 1, 0)):
            ui.put(star(round(place.w), HIGHLIGHT if index < stars else FAINT), place.centre)
        if current and not stars:
            ui.put(portrait(AVATARS[player.avatar], box.w * 0.46, Mood.HAPPY), (box.x, box.y + 4))
