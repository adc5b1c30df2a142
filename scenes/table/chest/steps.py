"""What a child sees of a chest: the stage's own keypad and pictures, under a chest in the sky."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.catalog import Kind
from game.core.chest import Chest
from game.maths.attempt import Attempt
from game.maths.exact import AnyCard, AnySum
from game.maths.numbers import Number
from game.progress.exercise import Exercise
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, ngettext, number
from scenes.engine.notation import sum_text
from scenes.engine.steps import Question, Step
from scenes.table.stage.aloft import Parts
from scenes.table.stage.calculating import Problem, Typing, Working
from scenes.table.stage.layout import BAR, Layout
from scenes.table.stage.step import StageStep
from scenes.table.stage.table import Table
from sounds.cues import Cue, right_answer
from sprites import props
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.effects import confetti
from sprites.engine.group import Picture
from sprites.engine.tween import between, ease_out
from sprites.engine.ui import Control, Rehearsal, Ui
from sprites.stage.treasure import Treasure, draw_treasure
from sprites.widgets import icons
from sprites.widgets.boards import coin_count
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon

_ARRIVING, _POPPING = 0.45, 0.9
# When the lid flies up, and how long all of that step lasts.
_BURSTS_AT, _BURSTING = 0.35, 1.7
_READING = 2.5


class _ChestLayout(Layout):
    """On a broad screen the keypad stands beside the chest, which can then be big."""

    def _place_panel(self) -> None:
        self.beside |= self.raised and not self.wide and self.screen.w > 1.5 * self.screen.h
        super()._place_panel()


_layout = lru_cache(maxsize=4)(_ChestLayout)


class ChestBoard(NamedTuple):
    """A chest as the stage shows it, with its finder in the only seat."""

    chest: Chest
    # The coins of the lock that has just popped, if one has.
    gained: int | None
    skip: Callable[[], None]
    game: None = None
    seats: range = range(1)
    out: frozenset[int] = frozenset()
    hand_size: int = 0
    # For the bar, in place of the count of locks.
    words: str = ""
    kind: Kind = Kind.STARHUNT

    def layout(self, screen: Box, raised: bool, projected: bool) -> Layout:
        return _layout(screen, 1, raised, projected)

    def height_of(self, seat: int) -> float:
        return 0.5

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY

    def tag(self, seat: int) -> Parts:
        return ()

    def sum_on(self, seat: int, card: AnyCard) -> AnySum:
        return self.chest.sums[self.chest.popped]

    def label(self, table: Table, seat: int) -> str:
        return table.riders[seat].name if table.me is None else ""

    def why_it_won(self) -> str:
        return ""

    def corner(self, table: Table) -> Choice | None:
        return None

    def draw_marks(self, ui: Ui, step: StageStep) -> None:
        """The chest stands in their place."""

    def draw_bar(self, ui: Ui, step: StageStep) -> None:
        chest, layout = self.chest, step.layout(ui)
        place = layout.bar.cut_right(76)[0].at_most(h=38)
        ui.keep(coin_count, f"+{number(chest.coins)}", place)
        caption(ui, self.status(step.table), layout.bar.inset(80, 4).moved(-8, 0), 19)

    def status(self, table: Table) -> str:
        locks = len(self.chest.sums) - self.chest.popped
        left = ngettext("{count} lock to go", "{count} locks to go", locks).format(count=locks)
        return self.words or (left if locks else "")


class _Answer(NamedTuple):
    card: AnyCard
    target: int
    result: Number


class Lock(Problem):
    @staticmethod
    def on(table: Table, board: ChestBoard, exercise: Exercise) -> "Lock":
        sum_ = exercise.sum
        return Lock(table, board, _Answer(sum_.card, 0, sum_.result), False, exercise)


class ChestStep(StageStep):
    board: ChestBoard
    is_raised = True
    # For the last lock's sum, whose popping a screen reader can't see.
    praise = ""

    def follow(self, before: Step) -> None:
        super().follow(before)
        if isinstance(before, Unlocking) and before.is_answered_rightly:
            sum_ = before.problem.sum
            self.praise = f"{_('That’s right!')} {sum_text(sum_.score, sum_.card, True)}."

    def menu(self) -> list[Choice]:
        return [Choice("skip-chest", _("Skip the chest"), self.board.skip, icons.onward)]

    def show_rules(self) -> None:
        words = _("Each sum pops a lock. Pop them all to open the chest!")
        self.app.stack.push(Dialog(self.app, words, picture=props.chest(96)))

    def room(self, layout: Layout) -> Box:
        return layout.sky.cut_top(BAR - 6)[1].inset(4, 2)

    def treasure(self) -> Treasure:
        chest = self.board.chest
        return Treasure(self.table.riders[0], Mood.HAPPY, len(chest.sums), chest.popped)

    def draw(self, ui: Ui) -> None:
        layout = self.layout(ui)
        self.draw_chest(ui, layout)
        self.draw_bar(ui)
        self.draw_action(ui, layout)

    def draw_chest(self, ui: Ui, layout: Layout) -> None:
        draw_treasure(ui, self.room(layout), self.treasure())


class Offered(ChestStep, Question[None]):
    """Where people share the device, waits for the one whose chest it is."""

    name = "chest-offered"

    def narration(self) -> str:
        return _("A chest for {name}!").format(name=self.table.riders[0].name)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        words, place = layout.inside.at_most(420, 160).cut_top(80, 12)
        ribbon(ui, self.narration(), words, self.table.riders[0].colour)
        ready = partial(self.answer, None)
        control = Control("ready", place.at_most(300), _("Open it"), ready, default=True)
        button(ui, control, MAIN, icons.lock, 26)


class Unlocking(ChestStep, Typing):
    """It is live from its first frame, while the last lock is still popping."""

    name = "chest"
    # Whether each new sum is said with the bar's words, such as how many locks are left.
    says_status = True

    def __init__(
        self,
        lock: Lock,
        attempt: Attempt,
        before: Step | None = None,
        ahead: Rehearsal | None = None,
    ) -> None:
        Typing.__init__(self, lock, attempt, before)
        self._ahead, chest = ahead, self.board.chest
        self._is_popping = attempt.is_fresh and self.board.gained is not None
        self.rises = not self._is_popping
        if self._is_popping:
            self.moves_for, self.cues = _POPPING, ((0, right_answer(chest.popped)),)
        elif attempt.is_fresh:
            self.moves_for, self.cues = _ARRIVING, ((0, Cue.GRAB),)

    @property
    def is_answered_rightly(self) -> bool:
        return self.done and self.answered == self.problem.sum.answer

    def narration(self) -> str:
        is_told = self.attempt.is_fresh and self.says_status
        left = f"{self.board.status(self.table)}." if is_told else ""
        return " ".join(filter(None, (self.praise, left, super().narration())))

    def question(self) -> str:
        if self.attempt.wrong or self.typed.at_remainder:
            return super().question()
        return _("Pop the next lock!") if self.board.chest.popped else _("Open the chest!")

    def treasure(self) -> Treasure:
        popping = self.at(0, _POPPING) if self._is_popping else 1
        return (
            super()
            .treasure()
            ._replace(
                mood=Mood.HAPPY if popping < 1 else Mood.THINKING,
                arrived=1 if self._is_popping or self.table.me is None else self.at(0, _ARRIVING),
                popping=popping,
                gained=self.board.gained or 0,
            )
        )

    def draw_chest(self, ui: Ui, layout: Layout) -> None:
        if self.attempt.is_fresh:
            super().draw_chest(ui, layout)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        Typing.draw_action(self, ui, layout)
        if self._ahead and self.attempt.is_fresh and not self.is_moving:
            ui.rehearsal = self._rehearse

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        assert self._ahead
        yield from self._rehearse_help(screen)
        yield from self._ahead(screen)


class LockWorking(ChestStep, Working):
    name = "chest-working"

    def draw_chest(self, ui: Ui, layout: Layout) -> None:
        """The picture covers it."""


class Bursting(ChestStep):
    name = "chest-open"

    def __init__(self, table: Table, board: ChestBoard, was_too_easy: bool = False) -> None:
        super().__init__(table, board)
        easy = _("These sums are easy for you now! Harder ones earn more coins.")
        self._remark = easy if was_too_easy else ""
        self.seconds = _BURSTING + _READING * was_too_easy
        last = right_answer(board.chest.popped)
        self.cues = (0, last), (_BURSTS_AT, Cue.POP), (_BURSTS_AT, Cue.CHIME)

    def menu(self) -> list[Choice]:
        return []

    def narration(self) -> str:
        return f"{self.praise} {_('The chest is open!')} {self._remark}".strip()

    def room(self, layout: Layout) -> Box:
        """It comes to the middle of the screen, now that the keypad has gone."""
        room = super().room(layout)
        centre = between(room.centre, layout.screen.at(0.5, 0.53), ease_out(self.at(0, _BURSTS_AT)))
        return Box.around(centre, room.w, room.h)

    def treasure(self) -> Treasure:
        burst = self.at(_BURSTS_AT, _BURSTING)
        return (
            super()
            .treasure()
            ._replace(
                mood=Mood.HAPPY if burst else Mood.SURPRISED,
                popping=self.at(0, _POPPING),
                burst=burst,
            )
        )

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        confetti(ui, ui.box, self.at(_BURSTS_AT, _BURSTING))
        caption(ui, self._remark, ui.box.inset(12).cut_bottom(76)[0], 20)
        ui.descriptions.append(self.narration())
