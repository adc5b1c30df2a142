"""The lettered moves. Everyone works them out, and the teacher reveals each when ready."""

from collections.abc import Callable, Generator, Sequence
from functools import partial

from game.maths.cards import Card
from game.maths.sums import Sum
from game.pushpop.state import Move
from scenes.classroom.picture import Picture
from scenes.classroom.plates import RIM, TAB, paper_below, paper_beside
from scenes.classroom.sums import draw_sum, width_needed
from scenes.classroom.teacher import ClassStep, whole_screen
from scenes.engine.i18n import _, number
from scenes.engine.notation import card_art, card_text, sum_text
from scenes.engine.projected import SPACE
from scenes.engine.steps import Question, Step
from scenes.pushpop.board import Board, BoardStep
from scenes.pushpop.move_words import move_label
from scenes.table.stage.cards import draw_trick
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.projection import is_projected, least_target
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.theme import HIGHLIGHT, INK, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, Style, button, tile
from sprites.widgets.captions import caption

LETTERS = "ABCD"
_SIDE_LETTER = 30
# A plate with its letter at the side needs no more height than this.
_LOW_PLATE = 104
_HIGHEST_PLATE = 160


def without_balloons(ui: Ui, step: BoardStep) -> tuple[Box, Box]:
    """For a step that needs the whole screen. Returns the places of its prompt and of the rest."""
    status = " · ".join(step.board.status_at(step.table))
    goal = _("Goal: {goal}").format(goal=number(step.board.goal))
    return whole_screen(ui, f"{status}\n{goal}").cut_top(least_target(ui), SPACE)


class LetteredMoves(BoardStep, ClassStep, Question[Move]):
    """The first press on a move reveals its result, and the second answers with it."""

    name = "class-moves"
    is_raised = True
    thinking = True

    def __init__(
        self, table: Table, board: Board, moves: Sequence[Move], prompt: str, bots: Move | None
    ) -> None:
        """`bots` is the computer's choice, if it has won the trick."""
        super().__init__(table, board)
        self._all, self._prompt, self.bots = moves, prompt, bots
        self._cards = sorted({move.card for move in moves}, reverse=True)
        self._card: Card | None = None
        self._revealed: list[Move] = []

    @property
    def moves(self) -> list[Move]:
        """Those in view, in the order of their letters. None until a card is picked, if many."""
        few = len(self._all) <= len(LETTERS)
        shown = [move for move in self._all if few or move.card == self._card]
        return sorted(shown, key=lambda move: (move.target, self._cards.index(move.card)))

    def sum_of(self, move: Move) -> Sum:
        return Sum(self.board.scores[move.target], move.card)

    def reopen(self) -> None:
        self.done = self.thinking = False

    def narration(self) -> str:
        game = self.board.game
        if game is None:
            # A puzzle's prompt is its task.
            return self._prompt if self.moves else f"{self._prompt} {_('Which card will you use?')}"
        name = self.table.riders[game.trick_winner].name
        if not self.moves:
            return _("Which card will {name} use?").format(name=name)
        if not self._all_revealed:
            return self._prompt
        if game.trick_winner == self.table.me:
            return _("Which move shall we play?")
        return _("Which move will {name} play?").format(name=name)

    @property
    def _all_revealed(self) -> bool:
        return all(move in self._revealed for move in self.moves)

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING

    def take_back(self) -> Callable[[], None] | None:
        if shown := [move for move in self._revealed if move in self.moves]:
            return partial(self._revealed.remove, shown[-1])
        return partial(self._use, None) if self._card else None

    def _use(self, card: Card | None) -> None:
        self._card = card
        self.app.say(self.narration())

    def _reveal(self, move: Move) -> None:
        self._revealed.append(move)
        self.thinking = False
        self.app.speaker.play(Cue.FLIP)
        result = sum_text(*self.sum_of(move), True)
        self.app.say(f"{result}. {self.narration()}" if self._all_revealed else result)

    def _fit_in_a_row(self, layout: Layout) -> bool:
        inside = layout.options(len(self.moves))[0].w - 2 * RIM
        return width_needed(list(map(self.sum_of, self.moves)), 2) <= inside

    def draw(self, ui: Ui) -> None:
        if not self.moves or not is_projected(ui) or self._fit_in_a_row(self.layout(ui)):
            super().draw(ui)
            return
        header, room = without_balloons(ui, self)
        self._draw_moves(ui, room.grid(len(self.moves), 2, SPACE))
        place, words = header.cut_right(130, SPACE)
        self.draw_header(ui, header, words, place)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if game := self.board.game:
            draw_trick(ui, self.table, layout, game, self._card)
        elif self.moves:
            room = layout.middle.cut_top(100)[0] if layout.wide else layout.middle
            places = room.tiles(len(self._cards), SHAPE, SPACE, layout.card_w)
            for card, place in zip(self._cards, places, strict=True):
                ui.put(card_art(card, place.w, card == self._card), place.centre)
        if moves := self.moves:
            self._draw_moves(ui, layout.options(len(moves)))
        else:
            self._draw_cards(ui, layout)
        self.draw_header(ui, layout.header, *layout.header_with_button())

    def draw_header(self, ui: Ui, header: Box, words: Box, place: Box) -> None:
        if self.bots:
            ready = self._all_revealed
            show = partial(self.answer, self.bots)
            button(
                ui,
                Control("their-move", place, _("Show its move"), show, default=ready),
                MAIN,
                size=18,
            )
        elif self._card:
            other = Control("other-card", place, _("Other card"), partial(self._use, None))
            button(ui, other, icon=icons.back, size=16)
        caption(ui, self.narration(), words if self.bots or self._card else header, 19)

    def _draw_cards(self, ui: Ui, layout: Layout) -> None:
        for index, box in enumerate(layout.options(len(self._cards))):
            card, use = self._cards[index], partial(self._use, self._cards[index])
            label = f"{LETTERS[index]}: {card_text(card)}"
            control = Control(f"use{card}", box, label, use, default=not index, keys=_keys(index))
            ui.add(control)
            letter, room = box.at_most(130).cut_left(_SIDE_LETTER)
            w = round(min(room.w, room.h / SHAPE) * 0.94)
            ui.put(card_art(card, w), room.centre)
            _draw_letter(
                ui, index, Box.around((room.centre[0] - w / 2 - 13, letter.centre[1]), 34, 34)
            )

    def _draw_moves(self, ui: Ui, places: Sequence[Box]) -> None:
        moves = self.moves
        hidden = [move for move in moves if move not in self._revealed]
        # Once all are shown none is ringed, or one press too many would play A.
        default = hidden[0] if hidden else None
        sums = list(map(self.sum_of, moves))
        share = 1 if is_projected(ui) else 0.7
        is_roomy = width_needed(sums, 2) * share <= places[0].w - TAB - 2 * RIM - 4
        if is_roomy and is_projected(ui):
            places = [box.cut_bottom(max(_LOW_PLATE, box.h - 14))[0] for box in places]
        places = [box.at_most(h=_HIGHEST_PLATE) for box in places]
        letter_plate = paper_beside if is_roomy else paper_below
        for index, (move, box) in enumerate(zip(moves, places, strict=True)):
            solved, sum_ = move not in hidden, self.sum_of(move)
            label = f"{LETTERS[index]}. {move_label(self.table, sum_.score, move, solved)}"
            action = partial(self.answer if solved else self._reveal, move)
            name = f"{'move' if solved else 'reveal'}-{LETTERS[index].lower()}"
            control = Control(name, box, label, action, default=move == default, keys=_keys(index))
            face = self.draw_tile(ui, control, move)
            paper = letter_plate(ui, self.table, move.target, face, LETTERS[index])
            self.write_move(ui, paper.inset(1, 0), move, solved, sums)

    def draw_tile(self, ui: Ui, control: Control, move: Move) -> Box:
        """Draws a plate in the colour of the score that the move changes, and returns its face."""
        colour = self.table.riders[move.target].colour
        face = tile(ui, control, Style(colour, WHITE))
        # Flat, as a sheen would cost the letter its contrast.
        is_lit = control.chosen or ui.attention.hovered == control.id
        plate(ui, face, colour, 17, HIGHLIGHT if is_lit else colour, RIM)
        return face

    def write_move(self, ui: Ui, paper: Box, move: Move, solved: bool, like: Sequence[Sum]) -> None:
        draw_sum(ui, paper, self.sum_of(move), solved, like)


def _keys(index: int) -> tuple[str, str]:
    return LETTERS[index].lower(), str(index + 1)


def _draw_letter(ui: Ui, index: int, box: Box) -> None:
    plate(ui, box, INK, box.h / 2, WHITE, 2)
    ui.text(LETTERS[index], box, int(box.h * 0.72), WHITE)


def discuss(board: LetteredMoves) -> Generator[Step, None, Move]:
    """From the moves to their pictures and back, until one of them is played."""
    while True:
        move = yield from board.ask()
        playable = board.bots in (None, move)
        whose = board.table.score_label(move.target)
        picture = Picture(board.app, board.sum_of(move), whose, playable)
        if (yield from picture.ask()):
            return move
        board.reopen()
