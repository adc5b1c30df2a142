"""The child's pictures of the tables and of addition, which colour in fact by fact.

A fact's own tile is too small for a finger, so a tap opens that part of the picture large.
"""

from functools import partial
from itertools import product

from game.journey.own_topics import latest_fact_topics
from game.maths.cards import MULTIPLY, Op
from game.maths.exact import ExactSum
from game.maths.facts import ADDENDS, FACTORS, Fact, fact_in_cell
from game.progress.facts import Standing, standing
from scenes.engine.app import App
from scenes.engine.i18n import N_, _, number, sign
from scenes.engine.menu import Menu
from scenes.engine.notation import op_word, sum_terms, sum_text
from scenes.engine.page import page
from scenes.journey.gaps import FILLED, next_gap, play_gap, sum_in_cell
from scenes.table.characters import player_rider
from sprites.engine.box import Box
from sprites.engine.effects import drizzle
from sprites.engine.lettering import line_art
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.journey import mosaic
from sprites.maths.cards import badge
from sprites.maths.equation import equation, equation_size
from sprites.theme import GAP, HIGHLIGHT, INK, OP_COLOURS, PANEL, WHITE, lighter
from sprites.widgets import icons
from sprites.widgets.boards import board, tray
from sprites.widgets.buttons import MAIN, PLAIN, Style, button, chosen_mark, tile

# How many tiles wide a part of the picture is.
_PART = 4
# The gap that is most worth playing.
_NEXT = Style(lighter(HIGHLIGHT, 0.5), INK)
_WORDS = {
    Standing.UNSEEN: N_("Not yet"),
    Standing.MISSED: N_("Tricky one"),
    Standing.LEARNING: N_("Nearly"),
    Standing.KNOWN: N_("I know it"),
    Standing.QUICK: N_("Quick!"),
}


def _numbers(op: Op) -> range:
    return FACTORS if op >= MULTIPLY else ADDENDS


def _facts(op: Op, rows: range, columns: range) -> list[Fact]:
    return list(dict.fromkeys(fact_in_cell(op, *cell) for cell in product(rows, columns)))


class FactPictures(Menu):
    name = "facts"
    horizon = 0.9

    def __init__(self, app: App, op: Op | None = None) -> None:
        super().__init__(app)
        self._op = latest_fact_topics(app.player)[0].operations[0] if op is None else op

    def _open(self, op: Op) -> None:
        self._op = op

    def _filled(self, facts: list[Fact]) -> int:
        return sum(standing(self.app.player, fact) in FILLED for fact in facts)

    def _count_words(self, facts: list[Fact]) -> str:
        words = _("{count} of {total} coloured in")
        return words.format(count=self._filled(facts), total=len(facts))

    def draw(self, ui: Ui) -> None:
        room, numbers = page(self, ui, _("My pictures")), _numbers(self._op)
        facts = _facts(self._op, numbers, numbers)
        if ui.portrait:
            side = min(room.w, room.h - 176)
            frame, rest = room.at_most(h=side + 250).cut_top(side, GAP)
        else:
            side = min(room.h, room.w - 250, 620)
            frame, rest = room.at_most(side + 380, side).cut_left(side, 12)
            rest = rest.at_most(h=260)
        self._draw_picture(ui, frame.at_most(side, side))
        count, rest = rest.cut_top(clamp(rest.h * 0.2, 36, 46), GAP)
        self._draw_count(ui, count, facts)
        tabs, play = rest.cut_top(clamp(rest.h * 0.45, 54, 76), GAP * 1.25)
        for op, place in zip(Op, tabs.columns(len(Op), 6), strict=True):
            self._draw_tab(ui, place, op)
        if gap := next_gap(self.app, facts):
            action = partial(play_gap, self.app, gap.sum)
            control = Control("play", play.at_most(320, 72), _("Fill a gap"), action, default=True)
            button(ui, control, MAIN, icons.play, 26)
        if self._filled(facts) == len(facts):
            ui.put(drizzle(round(ui.box.w), round(ui.box.h)), (0, 0))

    def _draw_picture(self, ui: Ui, frame: Box) -> None:
        op, player, numbers = self._op, self.app.player, _numbers(self._op)
        edge = clamp(frame.w / 14, 19, 32)
        side = int(frame.w - edge - 8)
        canvas = Box(frame.x + edge, frame.y + edge, side, side)
        standings = tuple(
            tuple(standing(player, fact_in_cell(op, row, column)) for column in numbers)
            for row in numbers
        )
        board(ui, frame, 14)
        ui.put(mosaic.picture(op, player_rider(player), side), canvas.centre)
        ui.put(mosaic.tiles(standings, side), canvas.centre)
        cell, size = side / len(numbers), round(edge * 0.64)
        for index, each in enumerate(numbers):
            numeral, along = line_art(number(each), size, OP_COLOURS[op]), (index + 0.5) * cell
            ui.put(numeral, (canvas.x + along, frame.y + edge * 0.55))
            ui.put(numeral, (frame.x + edge * 0.55, canvas.y + along))
        for down, across in product(range(0, len(numbers), _PART), repeat=2):
            rows, columns = numbers[down : down + _PART], numbers[across : across + _PART]
            corner = canvas.x + across * cell, canvas.y + down * cell
            self._add_part(ui, Box(*corner, len(columns) * cell, len(rows) * cell), rows, columns)

    def _add_part(self, ui: Ui, box: Box, rows: range, columns: range) -> None:
        op, name = self._op, f"part{rows[0]}-{columns[0]}"
        count = self._count_words(_facts(op, rows, columns))
        part = partial(PicturePart, self.app, op, rows, columns)
        label = f"{_span(op, rows, columns)}: {count}"
        ui.add(Control(name, box, label, lambda: self.app.stack.push(part())))
        if name in (ui.attention.hovered, ui.attention.held):
            plate(ui, box, None, 6, HIGHLIGHT, 4)

    def _draw_count(self, ui: Ui, box: Box, facts: list[Fact]) -> None:
        plate(ui, box, INK, box.h / 2)
        words, track = box.inset(box.h * 0.3, 0).cut_right(88, 6)
        track, filled = track.at_most(h=16), self._filled(facts)
        plate(ui, track, PANEL, 8)
        if filled:
            plate(ui, track.cut_left(max(16, track.w * filled / len(facts)))[0], HIGHLIGHT, 8)
        since = len(ui.writings)
        ui.text(f"{filled} / {len(facts)}", words, 20, WHITE)
        ui.read_as(since, self._count_words(facts))

    def _draw_tab(self, ui: Ui, box: Box, op: Op) -> None:
        name, label, on = f"tab-{op.name.lower()}", op_word(op).capitalize(), op is self._op
        face = tile(ui, Control(name, box, label, partial(self._open, op), chosen=on))
        ui.put(badge(op, sign(op), round(min(face.w, face.h) * 0.76)), face.centre)
        if on:
            chosen_mark(ui, face)


def _span(op: Op, rows: range, columns: range) -> str:
    first, last = (sum_text(*sum_in_cell(op, rows[end], columns[end]), False) for end in (0, -1))
    return _("{first} to {last}").format(first=first, last=last)


class PicturePart(Menu):
    """Its tiles, large enough to tap. None shows its answer, as a tap asks for it."""

    name = "facts-part"
    horizon = 0.9

    def __init__(self, app: App, op: Op, rows: range, columns: range) -> None:
        super().__init__(app)
        self._op, self._rows, self._columns = op, rows, columns

    def draw(self, ui: Ui) -> None:
        op, rows, columns = self._op, self._rows, self._columns
        room = page(self, ui, _("Tap a sum to play it"))
        room = room.at_most(len(columns) * 190, len(rows) * 112)
        tray(ui, room.inset(-5))
        sums = [sum_in_cell(op, *cell) for cell in product(rows, columns)]
        facts = [fact_in_cell(op, *cell) for cell in product(rows, columns)]
        gap, places = next_gap(self.app, facts), room.grid(len(sums), len(columns), 5)
        first = facts.index(gap) if gap else 0
        for index, (sum_, fact, place) in enumerate(zip(sums, facts, places, strict=True)):
            self._draw_tile(ui, place, sum_, standing(self.app.player, fact), index == first)

    def _draw_tile(self, ui: Ui, box: Box, sum_: ExactSum, stands: Standing, first: bool) -> None:
        words, play = _(_WORDS[stands]), partial(play_gap, self.app, sum_)
        label = f"{sum_text(*sum_, False)}: {words}"
        control = Control(f"sum{sum_}".replace(" ", ""), box, label, play, default=first)
        filled = Style(lighter(OP_COLOURS[self._op], 0.87), INK)
        face = tile(ui, control, filled if stands in FILLED else _NEXT if first else PLAIN).inset(3)
        line, rest = face.cut_top(face.h * (0.36 if ui.portrait else 0.54))
        # One size for all, which the longest sum sets.
        longest = sum_terms(*sum_in_cell(self._op, self._rows[-1], self._columns[-1]), False)
        equation(ui, sum_terms(*sum_, False), line, equation_size(longest, line.inset(2, 0), 30))
        if ui.portrait:
            note, spot = rest.cut_bottom(rest.h * 0.5)
        else:
            spot, note = rest.at_most(140).cut_left(rest.h + 4)
        ui.put(mosaic.mark(stands, min(spot.h - 1, 32)), spot.centre)
        ui.text(words, note, 15)
