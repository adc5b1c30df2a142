"""A page on how to help with one thing that a child finds hard, and the words for their answers."""

from typing import NamedTuple

from game.maths.cards import Op
from game.maths.exact import AnySum, ExactSum
from game.maths.facts import fact_of
from game.maths.slips import Slip, SlipKind, diagnose
from game.maths.sums import Answer
from game.maths.topics import TOPICS
from game.progress.misses import Miss
from game.progress.player import Player
from game.pushpop.rules import MAX_GOAL
from scenes.adults.panels import AdultPage, card
from scenes.adults.practising import practice_of
from scenes.engine.app import App
from scenes.engine.i18n import _, number
from scenes.engine.notation import remainder_mark, sum_text
from scenes.engine.page import page
from scenes.table.maths.helping import draw_help, help_text
from scenes.table.maths.slip_advice import slip_advice
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, PANEL, QUIET
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button


class Finding(NamedTuple):
    id: str
    title: str
    # How often it happens.
    measure: str
    # What the child was really asked, and did.
    examples: list[str]
    advice: str
    # The sum whose working is shown.
    worked: AnySum | None
    is_made_up: bool = False


def asked_text(sum_: AnySum, solved: bool = False) -> str:
    return sum_text(sum_.score, sum_.card, solved)


def answers_text(*answers: Answer) -> str:
    *first, last = (
        f"{number(result)} {remainder_mark()} {number(left)}" if left else number(result)
        for result, left in answers
    )
    return _("{some} and {last}").format(some=first[0], last=last) if first else last


def miss_line(miss: Miss) -> str:
    if not miss.typed:
        return _("{sum}: asked for help").format(sum=asked_text(miss.sum))
    return _("{sum}: typed {given}, not {right}").format(
        sum=asked_text(miss.sum),
        given=answers_text(*miss.typed),
        right=answers_text(miss.sum.answer),
    )


def first_slip(player: Player, miss: Miss) -> tuple[Slip, Answer] | None:
    """Only the operations that the child has met are blamed."""
    met = [op for op in Op if any(skill.op is op for skill in player.skills)]
    for answer in miss.typed if _is_of_a_game(miss.sum) else ():
        if slip := diagnose(miss.sum, answer, met):
            return slip, answer
    return None


def advice_on(slip: Slip, given: Answer) -> str:
    """A wrong operation is explained with the child's own sum and signs."""
    if slip.kind is SlipKind.WRONG_OPERATION and slip.used:
        words = _(
            "{given} is the answer to {sum}, so the signs got mixed up. Read the sum aloud "
            "together first."
        )
        return words.format(given=answers_text(given), sum=asked_text(slip.used))
    return slip_advice(slip.kind)


def _is_of_a_game(sum_: AnySum) -> bool:
    """An imported file may hold a sum that no game asks, and that has no picture."""
    if isinstance(sum_, ExactSum):
        return bool(fact_of(sum_)) or any(topic.holds(sum_) for topic in TOPICS.values())
    return 0 < sum_.score <= MAX_GOAL and sum_.is_typed(MAX_GOAL)


class HowToHelp(AdultPage):
    name = "how-to-help"

    def __init__(self, app: App, player: Player, finding: Finding) -> None:
        super().__init__(app)
        self._finding = finding
        self._practise = practice_of(app, player, finding.worked) if finding.worked else None
        app.say(f"{finding.title}. {finding.advice}")

    def draw(self, ui: Ui) -> None:
        finding, room = self._finding, page(self, ui, _("How to help"))
        room = room.cut_top(min(room.h, 640 if ui.portrait else 420))[0]
        if ui.portrait:
            room = self._offer_practice(ui, room)
        line = next(iter(finding.examples), finding.measure)
        if finding.worked and _is_of_a_game(finding.worked):
            if ui.portrait:
                room, picture = room.cut_top(room.h * 0.42, GAP)
            else:
                picture, room = room.cut_right(room.w * 0.56, GAP)
            draw_help(ui, card(ui, picture), finding.worked, worked=True)
            ui.descriptions.append(help_text(finding.worked, worked=True))
            if finding.is_made_up:
                line = _("The picture shows a made-up sum of this kind.")
        if not ui.portrait:
            room = self._offer_practice(ui, room)
        title, room = card(ui, room).cut_top(room.h * 0.24)
        example, advice = room.cut_top(room.h * 0.22)
        ui.text(finding.title, title, 24, PANEL)
        ui.text(line, example, 19, QUIET)
        ui.text(finding.advice, advice, 21)

    def _offer_practice(self, ui: Ui, room: Box) -> Box:
        """Returns the room that is left above the button."""
        if self._practise:
            place, room = room.cut_bottom(52, GAP)
            control = Control("practise", place, self._practise.label, self._practise.start)
            button(ui, control, MAIN, icons.play, 20)
        return room


def open_finding(app: App, player: Player, finding: Finding) -> None:
    app.stack.push(HowToHelp(app, player, finding))
