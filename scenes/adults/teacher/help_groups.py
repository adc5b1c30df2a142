"""Who needs help with what, in words: a small group to teach for each skill."""

from functools import cache, lru_cache, partial
from itertools import cycle
from typing import NamedTuple

from game.classroom.roster.overview import help_groups, tried_skills
from game.classroom.roster.pupils import Pupil
from game.core.chance import stream
from game.maths.skills import Skill, sum_for
from scenes.adults.teacher.desk import Desk, DeskScene, numbered, owl_says
from scenes.adults.teacher.report_words import no_help_needed, pupil_count
from scenes.classroom.roster_words import short_name
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _, sign
from scenes.engine.notation import sum_text
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.table.maths.skill_words import skill_name
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import LINE, fit
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import badge
from sprites.theme import GAP, OP_COLOURS, PAPER, QUIET, lighter
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button

_NAME_EMS, _NAME_SIZE, _LEAST_W = 14, 17, 270
# A card's heading, the margin beside its names, and all of its height but theirs.
_HEADING, _MARGIN, _FRAME = 52, 12, 66


class _Card(NamedTuple):
    skill: Skill
    pupils: int
    names: str
    box: Box


def _pages(pupils: list[Pupil], room: Box) -> list[list[_Card]]:
    """Each group gets a card as tall as its names need, or several if it outgrows a column."""
    columns = room.columns(max(1, int((room.w + GAP) / (_LEAST_W + GAP))), GAP)
    pitch = _NAME_SIZE * LINE
    name = cache(
        lambda index: short_name(numbered(pupils[index], index), _NAME_EMS).replace(" ", "\xa0")
    )
    pages: list[list[_Card]] = []
    next_column, free = cycle(columns), room._replace(h=0)
    for skill, members in help_groups(pupils):
        names = ", ".join(map(name, members))
        lines = fit(names, columns[0].w - 2 * _MARGIN, len(members) * pitch, _NAME_SIZE).lines
        most = max(1, int((room.h - _FRAME) / pitch))
        for start in range(0, len(lines), most):
            part = lines[start : start + most]
            h = _FRAME + len(part) * pitch
            if free.h < h:
                free = next(next_column)
                if free is columns[0]:
                    pages.append([])
            box, free = free.cut_top(h, GAP)
            pages[-1].append(_Card(skill, len(members), "\n".join(part), box))
    return pages


def draw_no_skills(ui: Ui, room: Box, app: App, pupils: list[Pupil]) -> None:
    """For a page of skills that has none to show. Fractions, say, have none, but have Results."""
    if tried_skills(pupils) or not any(pupil.summaries for pupil in pupils):
        owl_says(ui, room.at_most(520, 130), no_help_needed(pupils))
        return
    place, words = room.at_most(520, 200).cut_bottom(56, GAP)
    owl_says(ui, words, _("This page is for sums with whole numbers. For the others, see Results."))
    show = partial(app.go, routes.ClassResults())
    control = Control("results", place.at_most(280), _("Results"), show, default=True)
    button(ui, control, MAIN, icons.grid)


class HelpGroups(DeskScene):
    name = "help-groups"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pupils, self._pager = desk.everyone(), Pager()
        self._pages = lru_cache(maxsize=1)(partial(_pages, self._pupils))

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Who needs help"))
        bar, above = room.cut_bottom(52, GAP)
        if not (pages := self._pages(above)):
            draw_no_skills(ui, room, self.app, self._pupils)
            return
        shown = min(self._pager.first, len(pages) - 1)
        if len(pages) > 1:
            self._pager.turn_buttons(ui, bar, shown, len(pages))
        for skill, count, names, box in pages[shown]:
            colour = OP_COLOURS[skill.op]
            plate(ui, box, PAPER, 16, colour, 2)
            top, below = box.inset(4).cut_top(_HEADING, 2)
            plate(ui, top, lighter(colour, 0.9), 12)
            mark, words = top.inset(6, 1).cut_left(36, GAP)
            ui.put(badge(skill.op, sign(skill.op), 36), mark.centre)
            detail, title = words.cut_bottom(17)
            ui.text(skill_name(skill), title, 18, colour, LEFT)
            example = sum_text(*sum_for(skill, stream(0, skill.key)), solved=False)
            like = _("{pupils} · sums like {sum}").format(pupils=pupil_count(count), sum=example)
            ui.text(like, detail, 14, QUIET, LEFT)
            ui.text(names, below.inset(_MARGIN - 4, 0), _NAME_SIZE, align=LEFT)
