"""The end screen: the lesson's sums, to talk over."""

from collections.abc import Generator, Sequence
from enum import Enum, auto
from functools import partial
from math import ceil

from game.maths.exact import AnySum
from game.rooms.class_games import ClassGame, scores_of
from scenes.classroom.picture import Picture
from scenes.classroom.plates import face_of
from scenes.classroom.projected import write_name
from scenes.classroom.sums import PITCH, draw_sum, width_needed
from scenes.classroom.teacher import ClassStep, whole_screen
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_text
from scenes.engine.projected import SPACE
from scenes.engine.steps import Question, Step
from scenes.table.stage.result import winner_line
from scenes.table.stage.table import Table
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.lettering import width
from sprites.engine.projection import SUM_SIZE, is_projected, least_target
from sprites.engine.shapes import disc
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, INK, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button, tile
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft

_PADDING, _SCORE, _LEAST_SKY, _LEAST_NAME = 4, 44, 100, 64


class After(Enum):
    AGAIN = auto()
    LEAVE = auto()


class Review(ClassStep, Question[AnySum | After]):
    """Lists the lesson's sums, each once. Its answer may be a sum, whose picture is then shown."""

    name = "class-review"

    def __init__(
        self, table: Table, game: ClassGame, sums: Sequence[AnySum], again: str = ""
    ) -> None:
        """`again` takes the place of "Play again"."""
        super().__init__(table.app)
        self._title, self._again = verdict(table, game), again
        self.sums = list(dict.fromkeys(sums))
        self._scores = list(zip(table.riders, scores_of(game), strict=True))
        self._best = max(scores_of(game))
        # An index into the sums, so that resizing keeps the place.
        self._first = 0
        # The ring goes from sum to sum, so one press too many does not close the lesson.
        self._next = 0

    def narration(self) -> str:
        return f"{self._title} {_('Today’s sums')}"

    def _turn_to(self, first: int) -> None:
        self._first = self._next = first

    def _look_at(self, index: int) -> None:
        self._next = index + 1
        self.answer(self.sums[index])

    def _shape(self, ui: Ui, room: Box) -> tuple[int, int]:
        """The columns and rows that hold the most sums at full size."""
        share = 1 if is_projected(ui) else 0.7

        def shape(lines: int) -> tuple[int, int]:
            w = width_needed(self.sums, lines) * share + 2 * _PADDING
            h = max(least_target(ui), lines * SUM_SIZE * PITCH * share + 6)
            return int((room.w + SPACE) / (w + SPACE)), int((room.h + SPACE) / (h + SPACE))

        across, down = max(shape(1), shape(2), key=lambda each: each[0] * each[1])
        return max(1, across), max(1, down)

    def draw(self, ui: Ui) -> None:
        target = least_target(ui)
        bar, room = whole_screen(ui, self._title).cut_bottom(
            target * (2 if ui.portrait else 1) + SPACE, SPACE
        )
        turning, leaving = bar.grid(2, 1 if ui.portrait else 2, SPACE)
        across = 2 if ui.portrait else len(self._scores)
        strip, room = room.cut_top(ceil(len(self._scores) / across) * (_SCORE + SPACE))
        self._draw_scores(ui, strip.cut_bottom(2)[1].grid(len(self._scores), across, SPACE))
        heading, room = room.cut_top(26, 2)
        more = False
        if self.sums:
            more = self._draw_sums(ui, heading, room, turning)
        else:
            words, spare = room.cut_top(44)
            caption(ui, _("No sums were played."), words, 24)
            self._draw_riders(ui, spare)
        again, leave = leaving.columns(2, SPACE)
        play = partial(self.answer, After.AGAIN)
        button(ui, Control("again", again, self._again or _("Play again"), play), size=18)
        done = Control(
            "done", leave, _("Done"), partial(self.answer, After.LEAVE), default=not more
        )
        button(ui, done, MAIN, size=18)

    def _draw_scores(self, ui: Ui, places: Sequence[Box]) -> None:
        for (rider, score), place in zip(self._scores, places, strict=True):
            won, box = score == self._best, place.at_most(220)
            board(ui, box, 18, HIGHLIGHT if won else rider.colour)
            face, words = box.inset(3, 1).cut_left(min(box.h - 4, box.w * 0.3), 2)
            mood = Mood.HAPPY if won else Mood.CALM
            ui.put(face_of(rider, round(face.w), mood), face.centre)
            _write_score(ui, words.cut_right(8)[1], rider.name, score, INK if won else WHITE)
            if won:
                corner = box.right - 3, box.y + 5
                ui.put(disc(18, WHITE), corner)
                ui.put(icons.icon_art(icons.star, 13, INK), corner)

    def _draw_riders(self, ui: Ui, box: Box) -> None:
        """The leaders fly highest."""
        if box.h < _LEAST_SKY:
            return
        count = len(self._scores)
        lanes = box.at_most(box.h * count, box.w / count * 3).columns(count)
        for seat, ((rider, score), lane) in enumerate(zip(self._scores, lanes, strict=True)):
            cut = lane.cut_top if score == self._best else lane.cut_bottom
            aloft(ui, rider, cut(lane.h * 0.88)[0].inset(lane.w * 0.08, 0), Mood.HAPPY, seat)

    def _draw_sums(self, ui: Ui, heading: Box, room: Box, turning: Box) -> bool:
        """Draws a page of sums, and returns whether there are more to talk over."""
        across, down = self._shape(ui, room)
        size = across * down
        page, pages = self._first // size, ceil(len(self.sums) / size)
        title = _("Today’s sums")
        caption(ui, f"{title} · {page + 1} / {pages}" if pages > 1 else title, heading, 18)
        shown = range(page * size, min(len(self.sums), (page + 1) * size))
        rows = ceil(len(shown) / across)
        block, spare = room.cut_top((room.h + SPACE) / down * rows - SPACE, SPACE)
        self._draw_riders(ui, spare)
        for index, place in zip(shown, block.grid(len(shown), across, SPACE), strict=True):
            sum_ = self.sums[index]
            show, due = partial(self._look_at, index), index == self._next
            label = sum_text(sum_.score, sum_.card, True)
            look = Control(f"sum{index}", place, label, show, default=due)
            draw_sum(
                ui, tile(ui, look).inset(_PADDING, 1), sum_, True, self.sums[page * size :][:size]
            )
        before, after = turning.columns(2, SPACE)
        for name, place, label, icon, to in (
            ("previous", before, _("Previous"), icons.back, page - 1),
            ("next", after, _("Next"), icons.onward, page + 1),
        ):
            if 0 <= to < pages:
                turn = partial(self._turn_to, to * size)
                due = to > page and self._next >= to * size
                button(ui, Control(name, place, label, turn, default=due), icon=icon, size=16)
        return self._next < len(self.sums)


def _write_score(ui: Ui, box: Box, name: str, score: int, ink: str) -> None:
    """Large beside the name, or under it if the name needs the room."""
    size = 30
    figure, words = box.cut_right(width(number(score)) * size + 4, 2)
    if words.w < _LEAST_NAME:
        (words, figure), size = box.rows(2), 19
    write_name(ui, name, words, 17, ink)
    ui.text(number(score), figure, size, ink)


def talk_over(review: Review) -> Generator[Step, None, After]:
    while not isinstance(picked := (yield from review.ask()), After):
        yield from Picture(review.app, picked, _("Today’s sums"), playable=False).ask()
        review.done = False
    return picked


def verdict(table: Table, game: ClassGame) -> str:
    """Says who won, or who leads a game that the bell has cut short."""
    if game.outcome:
        return winner_line(table, game)
    scores = scores_of(game)
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(leaders) > 1:
        return _("A tie!")
    if leaders == [table.me]:
        return _("We are ahead!")
    return _("{name} is ahead!").format(name=table.riders[leaders[0]].name)
