"""A puzzle for the whole room, with the game's own lettered moves and pictures."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from game.maths.cards import Card
from game.maths.sums import Sum
from game.pushpop.sitting import Seat
from game.pushpop.state import Move
from game.puzzles.catalog import TIER_LENGTH, TIERS, Puzzle, daily_puzzle, path_puzzle
from game.puzzles.reach import ReachAttempt, ReachPuzzle
from game.puzzles.win import WinPuzzle
from host.saves.planner import Planner
from scenes.classroom.applying import show_projected_move
from scenes.classroom.moves import LetteredMoves, discuss
from scenes.classroom.picture import Picture
from scenes.classroom.teacher import ClassStep, TeacherScene
from scenes.classroom.teams import class_table
from scenes.engine.app import App
from scenes.engine.i18n import _, ngettext, number, sign
from scenes.engine.notation import card_text
from scenes.engine.projected import SPACE, Projected, class_page
from scenes.engine.steps import Question, Step
from scenes.pushpop.board import Board, BoardStep, Table
from scenes.pushpop.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.effects import confetti
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import badge
from sprites.theme import HIGHLIGHT, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, button, tile

# Above this, heights are logarithmic, as in the games that multiply.
_LINEAR_UP_TO = 100


class PickPuzzle(Projected):
    name = "class-puzzles"

    def __init__(self, app: App, planner: Planner) -> None:
        super().__init__(app)
        self._planner = planner

    def _start(self, tier: int | None) -> None:
        self.app.stack.push(PuzzleScene(self.app, self._planner, tier))

    def project(self, ui: Ui) -> None:
        today, room = class_page(self, ui, _("Puzzle")).cut_bottom(60, SPACE)
        places = room.grid(len(TIERS), 2 if ui.portrait else 3, SPACE)
        for index, (tier, place) in enumerate(zip(TIERS, places, strict=True)):
            words = _("Up to {limit}").format(limit=number(tier.limit))
            label = " ".join([words, *map(sign, tier.operations)])
            face = tile(ui, Control(f"stage{index}", place, label, partial(self._start, index)))
            name, signs = face.inset(6).at_most(999, 96).rows(2)
            ui.text(words, name, 26)
            cells = signs.tiles(len(tier.operations), 1, 2, 36)
            for op, cell in zip(tier.operations, cells, strict=True):
                ui.put(badge(op, sign(op), round(cell.w)), cell.centre)
        daily = Control(
            "daily", today, _("Today’s puzzle"), partial(self._start, None), default=True
        )
        button(ui, daily, MAIN, icons.jigsaw, 26)


class PuzzleScene(TeacherScene):
    def __init__(self, app: App, planner: Planner, tier: int | None) -> None:
        """Puzzles of one tier of the path, one after another. None is today's puzzle."""
        self.app, self._tier = app, tier
        self.table = class_table(app, planner.plan, (Seat(), Seat(bot="level2")))
        super().__init__(app, planner, self._play())

    def _puzzles(self) -> Iterator[Puzzle]:
        if self._tier is None:
            yield daily_puzzle(self.app.today())
            return
        place = self.app.new_seed()
        while True:
            yield path_puzzle(self._tier * TIER_LENGTH + place % TIER_LENGTH + 1)
            place += 1

    def _play(self) -> Iterator[Step]:
        for puzzle in self._puzzles():
            self.puzzle = puzzle
            solving = self._reach(puzzle) if isinstance(puzzle, ReachPuzzle) else self._win(puzzle)
            board = yield from solving
            if not (yield from Solved(self.table, board, self._tier is not None).ask()):
                break
        self.app.stack.pop()

    def _reach(self, puzzle: ReachPuzzle) -> Generator[Step, None, Board]:
        def status() -> tuple[str, str]:
            best = ngettext("Best: {count} card", "Best: {count} cards", puzzle.par)
            return _("Puzzle"), best.format(count=puzzle.par)

        attempt, steep = ReachAttempt(puzzle), puzzle.limit > _LINEAR_UP_TO
        while True:
            board = Board((attempt.score,), puzzle.target, steep, status, ceiling=puzzle.limit)
            if attempt.solved:
                return board
            card = yield from NextCard(self.table, board, attempt).ask()
            if card is None:
                attempt = attempt.undo()
                continue
            sum_ = Sum(attempt.score, card)
            if (yield from Picture(self.app, sum_, _("Work it out!"), True, solved=False).ask()):
                attempt = attempt.play(card)
                yield from show_projected_move(self.table, board, Move(card, 0, sum_.result))

    def _win(self, puzzle: WinPuzzle) -> Generator[Step, None, Board]:
        steep = puzzle.goal > _LINEAR_UP_TO
        board, prompt = (
            Board(puzzle.scores, puzzle.goal, steep, lambda: (_("Puzzle"),)),
            _("Win in one move!"),
        )
        while True:
            move = yield from discuss(LetteredMoves(self.table, board, puzzle.moves, prompt, None))
            yield from show_projected_move(self.table, board, move)
            if puzzle.wins(move):
                scores = list(puzzle.scores)
                scores[move.target] = move.result
                return board._replace(scores=tuple(scores))
            prompt = _("Not a win. Try another!")


class NextCard(BoardStep, ClassStep, Question[Card | None]):
    """None takes the last card back."""

    name = "class-reach"
    thinking = True

    def __init__(self, table: Table, board: Board, attempt: ReachAttempt) -> None:
        super().__init__(table, board)
        self.attempt = attempt
        self._advice = None if attempt.playable else attempt.hint()[1]

    def take_back(self) -> Callable[[], None] | None:
        return partial(self.answer, None) if self.attempt.steps else None

    def narration(self) -> str:
        if self._advice and self._advice.undo:
            return _("This way won’t get there. Undo a step!")
        if self._advice:
            return _("Try {card} next.").format(card=card_text(self._advice.card))
        words = _("Get from {start} to exactly {target}")
        return words.format(start=number(self.attempt.score), target=number(self.board.goal))

    def _hint(self) -> None:
        self._advice = self.attempt.hint()[1]
        self.app.say(self.narration())

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        attempt, playable = self.attempt, self.attempt.playable
        cards = attempt.cards_left
        places = layout.hand(len(cards), len(attempt.puzzle.cards))
        for card, box in zip(cards, places, strict=True):
            use, label = partial(self.answer, card), card_text(card)
            ui.add(
                Control(
                    f"use{card}", box, label, use, card in playable, default=card in playable[:1]
                )
            )
            ui.put(layout.face(card, box.w), box.centre, alpha=1 if card in playable else 0.4)
        words, place = layout.header_with_button()
        ui.text(self.narration(), words, 24, WHITE)
        button(ui, Control("hint", place, _("Hint"), self._hint, keys=("h",)), DARK, icons.bulb, 18)


class Solved(BoardStep, Question[bool]):
    """True goes on to another puzzle."""

    name = "class-solved"
    moves_for = 2.8
    cues = ((0, Cue.WIN),)

    def __init__(self, table: Table, board: Board, has_next: bool) -> None:
        super().__init__(table, board)
        self._has_next = has_next

    def narration(self) -> str:
        return _("Solved!")

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if seat == 0 else Mood.SURPRISED

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        buttons, words = layout.inside.at_most(440, 170).cut_bottom(54, SPACE)
        ui.text(self.narration(), words, 52, HIGHLIGHT)
        done, *others = buttons.columns(1 + self._has_next, SPACE)
        button(
            ui, Control("done", done, _("Done"), partial(self.answer, False), default=not others)
        )
        for place in others:
            onward = Control("next", place, _("Next"), partial(self.answer, True), default=True)
            button(ui, onward, MAIN, icons.onward)
        confetti(ui, layout.sky, self.at(0, self.moves_for))
