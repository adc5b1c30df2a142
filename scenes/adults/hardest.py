"""What a child finds hard: facts, kinds of sum, then slips. Each leads to a page on how to help."""

from dataclasses import replace
from datetime import date
from functools import partial

from game.maths.cards import Op
from game.maths.exact import as_whole
from game.maths.facts import Fact, fact_of
from game.maths.skills import Skill, example_of, skill_of
from game.maths.slips import SlipKind
from game.progress.facts import hardest_facts, times_missed
from game.progress.misses import Miss
from game.progress.player import Count, Player, SlipRecord
from game.progress.report import commonest_slips, hardest_skills, latest_misses
from scenes.adults.how_to_help import (
    Finding,
    advice_on,
    asked_text,
    first_slip,
    miss_line,
    open_finding,
)
from scenes.adults.panels import CARD_H, CARD_W, nothing_yet
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, ngettext, number, sign
from scenes.engine.pager import Pager
from scenes.table.maths.skill_words import skill_name
from scenes.table.maths.slip_advice import slip_advice
from scenes.table.maths.slip_words import slip_title
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import badge
from sprites.theme import PANEL, QUIET
from sprites.widgets import icons
from sprites.widgets.buttons import tile
from sprites.widgets.captions import caption

_FACTS_SHOWN, _SKILLS_SHOWN, _EXAMPLES_SHOWN = 6, 3, 2
# What the school's word in a tricky skill's name means.
_CARRYING = N_("Carrying is making a ten from ten ones.")
_TERMS = {
    Op.ADD: _CARRYING,
    Op.SUBTRACT: N_("Exchanging (borrowing) is breaking a ten into ten ones."),
    Op.MULTIPLY: _CARRYING,
    Op.DIVIDE: N_("The remainder is what is left over."),
}


def _lines(misses: list[Miss]) -> list[str]:
    return list(dict.fromkeys(map(miss_line, misses)))[:_EXAMPLES_SHOWN]


def _of_fact(fact: Fact, times: int, misses: list[Miss]) -> Finding:
    own = [miss for miss in misses if fact_of(miss.sum) == fact]
    asked = own[0].sum if own else fact.sum
    measure = ngettext("Missed once", "Missed {count} times", times)
    measure = measure.format(count=number(times))
    advice = _("Talk through the picture. This sum will come back in the chest until it is known.")
    title = asked_text(asked, solved=True)
    return Finding(f"fact-{fact}", title, measure, _lines(own), advice, asked)


def _of_skill(skill: Skill, recent: str, misses: list[Miss]) -> Finding:
    own = [miss for miss in misses if (whole := as_whole(miss.sum)) and skill_of(whole) == skill]
    measure = _("Right first time: {right} of the last {count}")
    advice = _("Talk through the picture together, and then ask the sum again.")
    return Finding(
        skill.key,
        skill_name(skill),
        measure.format(right=recent.count("1"), count=len(recent)),
        _lines(own),
        f"{_(_TERMS[skill.op])} {advice}" if skill.tricky else advice,
        own[0].sum if own else example_of(skill),
        is_made_up=not own,
    )


def _of_slip(player: Player, kind: SlipKind, record: SlipRecord, own: list[Miss]) -> Finding:
    """A slip's own examples outlast the recent misses."""
    own = own or [
        Miss(date.min, sum_, (given,), helped=False, solved=False)
        for sum_, given in reversed(record.examples)
    ]
    times = ngettext("A slip made {count} time", "A slip made {count} times", record.times)
    found = first_slip(player, own[0]) if own else None
    return Finding(
        kind.value,
        slip_title(kind),
        times.format(count=number(record.times)),
        _lines(own),
        advice_on(*found) if found and found[0].kind is kind else slip_advice(kind),
        own[0].sum if own else None,
    )


def _hard_now(player: Player, misses: list[Miss]) -> list[Finding]:
    facts, skills = hardest_facts(player)[:_FACTS_SHOWN], hardest_skills(player)[:_SKILLS_SHOWN]
    return [
        *(_of_fact(fact, times_missed(player, fact), misses) for fact in facts),
        *(_of_skill(skill, recent, misses) for skill, recent in skills),
    ]


def _slips(player: Player, misses: list[Miss]) -> list[Finding]:
    named: dict[SlipKind, list[Miss]] = {}
    for miss in misses:
        if found := first_slip(player, miss):
            named.setdefault(found[0].kind, []).append(replace(miss, typed=(found[1],)))
    slips = commonest_slips(player)
    return [_of_slip(player, kind, record, named.get(kind, [])) for kind, record in slips]


def draw_hardest(app: App, player: Player, pager: Pager, ui: Ui, box: Box) -> None:
    misses = latest_misses(player, app.today())
    hard_now = _hard_now(player, misses)
    findings = hard_now + _slips(player, misses)
    easy = _("No kind of sum stands out as hard just now.")
    if not findings:
        unplayed = _("No answers yet. Sums that your child finds hard will show here.")
        nothing_yet(ui, box, easy if player.count(Count.ANSWERS) else unplayed)
        return
    headline, box = box.cut_top(46 if ui.portrait else 22, 4)
    hard = _("Hardest just now. Tap one to see how to help.")
    caption(ui, hard if hard_now else f"{easy} {_('Slips so far:')}", headline)
    for finding, place in pager.cells(ui, box, findings, CARD_W, CARD_H):
        label = ". ".join((finding.title, finding.measure, *finding.examples))
        control = Control(finding.id, place, label, partial(open_finding, app, player, finding))
        arrow, room = tile(ui, control).inset(10, 4).cut_right(18, 2)
        ui.put(icons.icon_art(icons.onward, 18, PANEL), arrow.centre)
        lines, title = room.cut_bottom(room.h * 0.22 * (1 + max(1, len(finding.examples))))
        if finding.worked:
            op, (mark, title) = finding.worked.card.op, title.cut_left(28, 5)
            ui.put(badge(op, sign(op), 28), mark.centre)
        ui.text(finding.title, title, 20, PANEL, LEFT)
        measure, *rows = lines.rows(1 + max(1, len(finding.examples)))
        ui.text(finding.measure, measure, 16, QUIET, LEFT)
        for line, row in zip(finding.examples, rows, strict=False):
            ui.text(line, row, 17, align=LEFT)
