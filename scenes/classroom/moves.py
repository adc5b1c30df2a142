"""The lettered moves. Everyone works them out, and the teacher reveals each when ready."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from math import ceil

from game.maths.cards import Card
from game.maths.sums import Sum
from game.pushpop.state import Move
from scenes.classroom.picture import Picture
from scenes.classroom.projected import write_name
from scenes.classroom.sums import PITCH, draw_sum, width_needed
from scenes.classroom.teacher import ClassStep, full_panel
from scenes.engine.i18n import _
from scenes.engine.notation import card_art, card_text, sum_text
from scenes.engine.projected import SPACE
from scenes.engine.steps import Question, Step
from scenes.pushpop.board import BoardStep
from scenes.pushpop.cards import draw_trick
from scenes.pushpop.move_words import move_label
from scenes.pushpop.table import Board, Table
from scenes.table.stage.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.lettering import fit
from sprites.engine.projection import SUM_SIZE, is_projected, least_target
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.theme import HIGHLIGHT, INK, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button, tile

LETTERS = "ABCD"
_PADDING, _STRIP, _SIDE_LETTER = 3, 20, 30


class LetteredMoves(BoardStep, ClassStep, Question[Move]):
    """The first press on a move reveals its result, and the second answers with it."""

    name = "class-moves"
    has_tray = True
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
        if not self.moves:
            return _("Which card will you use?")
        game = self.board.game
        if game is None or not self._all_revealed:
            return self._prompt
        if game.trick_winner == self.table.me:
            return _("Which move shall we play?")
        name = self.table.riders[game.trick_winner].name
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
        inside = layout.options(len(self.moves))[0].w - 2 * _PADDING
        return width_needed(list(map(self.sum_of, self.moves)), 2) <= inside

    def draw(self, ui: Ui) -> None:
        if not self.moves or not is_projected(ui) or self._fit_in_a_row(self.layout(ui)):
            super().draw(ui)
            return
        header, room = full_panel(ui, "\n".join(self.status())).cut_top(least_target(ui), SPACE)
        self._draw_moves(ui, room.grid(len(self.moves), 2, SPACE))
        place, words = header.cut_right(130, SPACE)
        self.draw_header(ui, header, words, place)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if game := self.board.game:
            draw_trick(ui, self.table, layout, game, self._card)
        else:
            places = layout.middle.tiles(len(self._cards), SHAPE, SPACE, layout.card_w)
            for card, place in zip(self._cards, places, strict=True):
                ui.put(card_art(card, place.w), place.centre)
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
        ui.text(self.narration(), words if self.bots or self._card else header, 21, WHITE)

    def _draw_cards(self, ui: Ui, layout: Layout) -> None:
        for index, box in enumerate(layout.options(len(self._cards))):
            card, use = self._cards[index], partial(self._use, self._cards[index])
            label = f"{LETTERS[index]}: {card_text(card)}"
            control = Control(f"use{card}", box, label, use, default=not index, keys=_keys(index))
            letter, room = tile(ui, control).inset(5).at_most(130).cut_left(_SIDE_LETTER + 4)
            _draw_letter(ui, index, letter.at_most(_SIDE_LETTER, _SIDE_LETTER))
            ui.put(card_art(card, round(min(room.w / 1.1, room.h / 1.45))), room.centre)

    def _draw_moves(self, ui: Ui, places: Sequence[Box]) -> None:
        moves = self.moves
        hidden = [move for move in moves if move not in self._revealed]
        # Once all are shown none is ringed, or one press too many would play A.
        default = hidden[0] if hidden else None
        for index, (move, box) in enumerate(zip(moves, places, strict=True)):
            solved, sum_ = move not in hidden, self.sum_of(move)
            label = f"{LETTERS[index]}. {move_label(self.table, sum_.score, move, solved)}"
            action = partial(self.answer if solved else self._reveal, move)
            name = f"{'move' if solved else 'reveal'}-{LETTERS[index].lower()}"
            control = Control(name, box, label, action, default=move == default, keys=_keys(index))
            face = self.draw_tile(ui, control, move).inset(_PADDING, 2)
            tall = face.h - 2 * SUM_SIZE * PITCH
            strip, room = face.cut_top(max(_STRIP, min(30, tall)))
            self._draw_strip(ui, index, move.target, strip.inset(1, 0))
            draw_sum(ui, room, sum_, solved, list(map(self.sum_of, moves)))

    def draw_tile(self, ui: Ui, control: Control, move: Move) -> Box:
        """Returns the face that the move is written on."""
        return tile(ui, control)

    def _draw_strip(self, ui: Ui, index: int, seat: int, box: Box) -> None:
        rider = self.table.riders[seat]
        plate(ui, box, rider.colour, 9)
        letter, words = box.cut_left(box.h * 1.4, 2)
        _draw_letter(ui, index, letter)
        label, size = self.table.score_label(seat), ceil(box.h * 0.72)
        if fit(label, words.w, words.h, size).clipped:
            label = rider.name
        write_name(ui, label, words, size, WHITE)


def _keys(index: int) -> tuple[str, str]:
    return LETTERS[index].lower(), str(index + 1)


def _draw_letter(ui: Ui, index: int, box: Box) -> None:
    plate(ui, box, HIGHLIGHT, 8)
    ui.text(LETTERS[index], box, int(box.h * 0.83), INK)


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
