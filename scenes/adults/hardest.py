"""What a child finds hard: kinds of sum, then slips. Each leads to a page on how to help."""

from functools import partial
from typing import NamedTuple

from game.maths.cards import Op
from game.maths.skills import Skill, example_of
from game.maths.slips import SlipKind, diagnose
from game.maths.sums import Answer, Sum
from game.progress.player import Count, Example, Player, SlipRecord
from game.progress.report import commonest_slips, hardest_skills
from game.pushpop.rules import MAX_GOAL
from scenes.adults.panels import CARD_H, CARD_W, AdultPage, card, nothing_yet
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, ngettext, number
from scenes.engine.notation import remainder_mark, sum_text
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.table.maths.helping import draw_help, help_text
from scenes.table.maths.skill_words import skill_name
from scenes.table.maths.slip_advice import slip_advice
from scenes.table.maths.slip_words import slip_title
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, PANEL, QUIET
from sprites.widgets import icons
from sprites.widgets.buttons import tile
from sprites.widgets.captions import caption

_SKILLS_SHOWN, _EXAMPLES_SHOWN = 3, 2
# What the school's word in a tricky skill's name means.
_CARRYING = N_("Carrying is making a ten from ten ones.")
_TERMS = {
    Op.ADD: _CARRYING,
    Op.SUBTRACT: N_("Exchanging (borrowing) is breaking a ten into ten ones."),
    Op.MULTIPLY: _CARRYING,
    Op.DIVIDE: N_("The remainder is what is left over."),
}


class Finding(NamedTuple):
    id: str
    title: str
    # How often it happens.
    measure: str
    examples: list[str]
    advice: str
    # The sum whose working is shown.
    worked: Sum | None


def _answer(answer: Answer) -> str:
    remainder = f" {remainder_mark()} {number(answer.remainder)}" if answer.remainder else ""
    return number(answer.result) + remainder


def _example_line(example: Example) -> str:
    return _("{sum}: typed {given}, not {right}").format(
        sum=sum_text(*example.sum, solved=False),
        given=_answer(example.given),
        right=_answer(example.sum.answer),
    )


def _of_skill(skill: Skill, recent: str) -> Finding:
    example = example_of(skill)
    measure = _("Right first time: {right} of the last {count}")
    advice = _(
        "Talk through the picture. To practise, tap the star at the top of the first screen, "
        "then this sum on the map."
    )
    return Finding(
        skill.key,
        skill_name(skill),
        measure.format(right=recent.count("1"), count=len(recent)),
        [_("Sums like {sum}").format(sum=sum_text(*example, solved=False))],
        f"{_(_TERMS[skill.op])} {advice}" if skill.tricky else advice,
        example,
    )


def _slip_advice(kind: SlipKind, latest: Example | None, met: list[Op]) -> str:
    """Advice on a slip. A wrong operation is explained with the child's own sum and signs."""
    if kind is SlipKind.WRONG_OPERATION and latest and latest.sum.score:
        slip = diagnose(latest.sum, latest.given, met)
        if slip and slip.kind is kind and slip.used:
            words = _(
                "{given} is the answer to {sum}, so the signs got mixed up. Read the sum aloud "
                "together first."
            )
            return words.format(
                given=_answer(latest.given),
                sum=sum_text(slip.used.score, slip.used.card, solved=False),
            )
    return slip_advice(kind)


def _of_slip(kind: SlipKind, record: SlipRecord, met: list[Op]) -> Finding:
    latest = record.examples[::-1]
    times = ngettext("A slip made {count} time", "A slip made {count} times", record.times)
    # An imported file may hold a sum that no game asks, and that has no picture.
    asked = (sum_ for sum_, _given in latest if sum_.score and sum_.result <= MAX_GOAL)
    return Finding(
        kind.value,
        slip_title(kind),
        times.format(count=number(record.times)),
        [_example_line(example) for example in latest[:_EXAMPLES_SHOWN]],
        _slip_advice(kind, latest[0] if latest else None, met),
        next(asked, None),
    )


def draw_hardest(app: App, player: Player, pager: Pager, ui: Ui, box: Box) -> None:
    skills = [_of_skill(*entry) for entry in hardest_skills(player)[:_SKILLS_SHOWN]]
    met = [op for op in Op if any(skill.op is op for skill in player.skills)]
    findings = skills + [_of_slip(*entry, met) for entry in commonest_slips(player)]
    easy = _("No kind of sum stands out as hard just now.")
    if not findings:
        unplayed = _("No answers yet. Play with “I do the maths” on, and hard sums will show here.")
        nothing_yet(ui, box, easy if player.count(Count.ANSWERS) else unplayed)
        return
    headline, box = box.cut_top(46 if ui.portrait else 22, 4)
    hard = _("Hardest just now. Tap one to see how to help.")
    caption(ui, hard if skills else f"{easy} {_('Slips so far:')}", headline)
    for finding, place in pager.cells(ui, box, findings, CARD_W, CARD_H):
        label = ". ".join((finding.title, finding.measure, *finding.examples))
        control = Control(finding.id, place, label, partial(_open, app, finding))
        arrow, room = tile(ui, control).inset(10, 4).cut_right(18, 2)
        ui.put(icons.icon_art(icons.onward, 18, PANEL), arrow.centre)
        lines, title = room.cut_bottom(room.h * 0.22 * (1 + max(1, len(finding.examples))))
        ui.text(finding.title, title, 20, PANEL, LEFT)
        measure, *rows = lines.rows(1 + max(1, len(finding.examples)))
        ui.text(finding.measure, measure, 16, QUIET, LEFT)
        for line, row in zip(finding.examples, rows, strict=False):
            ui.text(line, row, 17, align=LEFT)


def _open(app: App, finding: Finding) -> None:
    app.stack.push(HowToHelp(app, finding))


class HowToHelp(AdultPage):
    name = "how-to-help"

    def __init__(self, app: App, finding: Finding) -> None:
        super().__init__(app)
        self._finding = finding
        app.say(f"{finding.title}. {finding.advice}")

    def draw(self, ui: Ui) -> None:
        finding, room = self._finding, page(self, ui, _("How to help"))
        room = room.cut_top(min(room.h, 640 if ui.portrait else 420))[0]
        if finding.worked:
            if ui.portrait:
                room, picture = room.cut_top(room.h * 0.42, GAP)
            else:
                picture, room = room.cut_right(room.w * 0.56, GAP)
            draw_help(ui, card(ui, picture), finding.worked, worked=True)
            ui.descriptions.append(help_text(finding.worked, worked=True))
        title, room = card(ui, room).cut_top(room.h * 0.24)
        example, advice = room.cut_top(room.h * 0.17)
        ui.text(finding.title, title, 24, PANEL)
        ui.text("".join(finding.examples[:1]), example, 19, QUIET)
        ui.text(finding.advice, advice, 21)
