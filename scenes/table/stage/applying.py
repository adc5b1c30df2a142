"""What is shown and heard while a move is made, in any balloon game."""

from game.maths.exact import AnySum
from scenes.engine.i18n import _
from scenes.engine.notation import sum_terms
from scenes.table.stage.layout import Layout
from sounds.cues import Cue
from sprites.characters.balloons import Rider
from sprites.characters.faces import medallion
from sprites.engine.box import Point
from sprites.engine.effects import big_words, streak_sparkles
from sprites.engine.group import group
from sprites.engine.shapes import plate
from sprites.engine.tween import part
from sprites.engine.ui import Ui
from sprites.maths.equation import equation
from sprites.theme import PAPER
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon
from sprites.widgets.surfaces import shadow

# By operation.
OP_CUES = (Cue.ADD, Cue.SUBTRACT, Cue.MULTIPLY, Cue.DIVIDE)


def draw_solved(ui: Ui, layout: Layout, owner: Rider, sum_: AnySum, remark: str) -> None:
    """The whole equation, in the hand's place."""
    paper = layout.body.at_most(520, min(104, layout.body.h * 0.74))
    ui.put(group([shadow(paper.w, paper.h, 24)]), paper.centre)
    plate(ui, paper, PAPER, 24, owner.colour, 5)
    size = round(min(paper.h - 24, paper.w * 0.13))
    face, line = paper.inset(12, 6).cut_left(size, 6)
    ui.put(medallion(owner.head, size, owner.colour), face.centre)
    equation(ui, sum_terms(sum_.score, sum_.card, True), line, 64)
    caption(ui, remark, layout.header, 19)


def draw_verdict(ui: Ui, layout: Layout, verdict: str, reason: str, colour: str) -> None:
    """Who has won the game, and why."""
    if verdict:
        ribbon(ui, verdict, layout.body.at_most(460, 84), colour)
    caption(ui, reason, layout.header, 19)


def result_at(layout: Layout) -> Point:
    return layout.body.at(0.8, 0.1)


def draw_streak(ui: Ui, layout: Layout, streak: int, t: float) -> None:
    """For the last of so many right answers in a row. It goes behind the sum, to leave it clear."""
    streak_sparkles(ui, result_at(layout), part(t, 0, 0.75), streak)
    if streak > 2:
        words = _("{count} in a row!").format(count=streak)
        big_words(ui, words, layout.streak_at, 34, t)
