"""A puzzle for the whole room, with the game's own lettered moves and pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from game.core.session import Seat
from game.maths.cards import Card
from game.maths.sums import Sum
from game.puzzles.catalog import TIER_LENGTH, TIERS, Puzzle, daily_puzzle, path_puzzle
from game.puzzles.reach import ReachAttempt
from game.puzzles.rulebook import Play, State, Undo
from game.puzzles.win import WinAttempt
from host.saves.planner import Planner
from scenes.classroom.applying import show_projected_move
from scenes.classroom.moves import LetteredMoves, discuss
from scenes.classroom.picture import Picture
from scenes.classroom.teacher import ClassStep, TeacherScene
from scenes.classroom.teams import class_table
from scenes.engine.app import App
from scenes.engine.i18n import _, number, sign
from scenes.engine.notation import card_art, card_text
from scenes.engine.projected import SPACE, Projected, class_page
from scenes.engine.steps import Question, Step
from scenes.pushpop.board import Board, BoardStep
from scenes.puzzles.sizes import SIZES, draw_size
from scenes.puzzles.solving import PuzzlePresenter
from scenes.puzzles.tasks import puzzle_session, unfinished_puzzle
from scenes.table.feed import Update
from scenes.table.runner import run
from scenes.table.saving import empty_slot
from scenes.table.stage.fan import fan
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.effects import confetti, halo
from sprites.engine.tween import overshoot
from sprites.engine.ui import Control, Ui
from sprites.props import goal_star
from sprites.theme import PLAYER
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button, tile
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon


class PickPuzzle(Projected):
    name = "class-puzzles"
    horizon = 0.9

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
            face = tile(ui, Control(f"tier{index}", place, label, partial(self._start, index)))
            name, picture = face.inset(6).cut_bottom(min(40, face.h * 0.3))
            draw_size(ui, picture, SIZES[index])
            ui.text(words, name, 26)
        daily = Control(
            "daily",
            today.at_most(380),
            _("Today’s puzzle"),
            partial(self._start, None),
            default=True,
        )
        button(ui, daily, MAIN, icons.jigsaw, 26)


class ClassPuzzle(PuzzlePresenter):
    def show(self, update: Update[State]) -> Iterator[Step]:
        assert isinstance(update.event, Play)
        return show_projected_move(self.table, self.board(update.before), update.event.move)

    def ask(self, seat: int) -> Iterator[Step]:
        attempt, board = self.feed.view.attempt, self.board(self.feed.view)
        if isinstance(attempt, WinAttempt):
            prompt = _("Not a win. Try another!") if attempt.tried else _("Win in one move!")
            moves = LetteredMoves(self.table, board, attempt.puzzle.moves, prompt, None)
            yield from self.decide(Play((yield from discuss(moves))))
        elif (card := (yield from NextCard(self.table, board, attempt).ask())) is None:
            yield from self.decide(Undo())
        else:
            picture = Picture(self.app, Sum(attempt.score, card), _("Work it out!"), True, False)
            if (yield from picture.ask()):
                yield from self.decide(Play(attempt.move(card)))


class PuzzleScene(TeacherScene):
    def __init__(self, app: App, planner: Planner, tier: int | None) -> None:
        """Puzzles of one tier, one after another. None is today's puzzle."""
        self.app, self._tier = app, tier
        self._slot = f"class-puzzle-{'daily' if tier is None else tier}"
        self.table = class_table(app, planner.plan, (Seat(), Seat(bot="level2")))
        super().__init__(app, planner, self._play())

    def _puzzles(self) -> Iterator[Puzzle]:
        if self._tier is None:
            yield daily_puzzle(self.app.today())
            return
        if unfinished := unfinished_puzzle(self.app, self._slot):
            yield unfinished
        for place in count(self.app.new_seed()):
            yield path_puzzle(self._tier * TIER_LENGTH + place % TIER_LENGTH + 1)

    def _play(self) -> Iterator[Step]:
        for puzzle in self._puzzles():
            self.puzzle = puzzle
            session = puzzle_session(self.app, self._slot, puzzle)
            solving = ClassPuzzle(self.table, session, self._slot, lambda: _("Puzzle"))
            yield from run(solving)
            empty_slot(self.app, self._slot)
            board = solving.board(solving.feed.view)
            if not (yield from Solved(self.table, board, self._tier is not None).ask()):
                break
        self.app.stack.pop()


class NextCard(BoardStep, ClassStep, Question[Card | None]):
    """None takes the last card back."""

    name = "class-reach"
    is_raised = True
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
        places = fan(layout.body, len(cards), len(attempt.puzzle.cards))
        for card, (box, centre, angle, w) in zip(cards, places, strict=True):
            use, label = partial(self.answer, card), card_text(card)
            ui.add(
                Control(
                    f"use{card}", box, label, use, card in playable, default=card in playable[:1]
                )
            )
            ui.put(card_art(card, w), centre, alpha=1 if card in playable else 0.4, angle=angle)
        words, place = layout.header_with_button()
        caption(ui, self.narration(), words, 20)
        button(
            ui, Control("hint", place, _("Hint"), self._hint, keys=("h",)), icon=icons.bulb, size=18
        )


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
        size, grown = round(min(110, layout.middle.w, layout.middle.h * 0.8)), self.at(0.2, 0.7)
        ui.put(halo(size), layout.middle.centre, grown)
        ui.put(goal_star(size), layout.middle.centre, overshoot(grown))
        buttons, words = layout.inside.at_most(440, 150).cut_bottom(54, 12)
        ribbon(ui, self.narration(), words.at_most(h=72), PLAYER, self.at(0, 0.4))
        done, *others = buttons.columns(2 if self._has_next else 1, SPACE)
        button(
            ui, Control("done", done, _("Done"), partial(self.answer, False), default=not others)
        )
        for place in others:
            onward = Control("next", place, _("Next"), partial(self.answer, True), default=True)
            button(ui, onward, MAIN, icons.onward)
        confetti(ui, ui.box, self.at(0, self.moves_for))
