"""Who needs help with what, in words: a small group to teach for each skill."""

from functools import cache, partial

from game.classroom.roster.overview import help_groups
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
from sprites.engine.lettering import width
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import badge
from sprites.theme import GAP, OP_COLOURS, PAPER, QUIET, lighter
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button

_NAME_EMS = 15
# How many ems of names a card holds, by its least width.
_CAPACITIES = {290: 58, 420: 110}


def _cards(pupils: list[Pupil], capacity: float) -> list[tuple[Skill, int, list[str]]]:
    """Each help group's skill, size and names. A big group takes several cards."""
    cards: list[tuple[Skill, int, list[str]]] = []
    name = cache(
        lambda index: short_name(numbered(pupils[index], index), _NAME_EMS).replace(" ", "\xa0")
    )
    for skill, members in help_groups(pupils):
        left = 0.0
        for text in map(name, members):
            if left < width(text):
                cards.append((skill, len(members), []))
                left = capacity
            cards[-1][2].append(text)
            left -= width(text) + 1
    return cards


def draw_no_skills(ui: Ui, room: Box, app: App, pupils: list[Pupil]) -> None:
    """For a page of skills that has none to show. Receipts hold facts, which are under Results."""
    if not any(pupil.summaries for pupil in pupils):
        owl_says(ui, room.at_most(520, 130), no_help_needed(pupils))
        return
    place, words = room.at_most(520, 200).cut_bottom(56, GAP)
    owl_says(
        ui, words, _("This page is for progress codes. For homework and lessons, see Results.")
    )
    show = partial(app.go, routes.ClassResults())
    control = Control("results", place.at_most(280), _("Results"), show, default=True)
    button(ui, control, MAIN, icons.grid)


class HelpGroups(DeskScene):
    name = "help-groups"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pupils, self._pager = desk.everyone(), Pager()
        self._cards = cache(partial(_cards, self._pupils))

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Who needs help"))
        w = max(_CAPACITIES) if room.w >= max(_CAPACITIES) else min(_CAPACITIES)
        cards = self._cards(_CAPACITIES[w])
        if not cards:
            draw_no_skills(ui, room, self.app, self._pupils)
        for (skill, count, names), box in self._pager.cells(ui, room, cards, w, 130):
            colour = OP_COLOURS[skill.op]
            plate(ui, box, PAPER, 16, colour, 2)
            top, below = box.inset(4).cut_top(52, 2)
            plate(ui, top, lighter(colour, 0.9), 12)
            mark, words = top.inset(6, 1).cut_left(36, GAP)
            ui.put(badge(skill.op, sign(skill.op), 36), mark.centre)
            detail, title = words.cut_bottom(17)
            ui.text(skill_name(skill), title, 18, colour, LEFT)
            example = sum_text(*sum_for(skill, stream(0, skill.key)), solved=False)
            like = _("{pupils} · sums like {sum}").format(pupils=pupil_count(count), sum=example)
            ui.text(like, detail, 14, QUIET, LEFT)
            ui.text(", ".join(names), below.inset(GAP, 0), 17, align=LEFT)
