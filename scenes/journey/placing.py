"""The chest that finds a child's world. It never corrects, as a miss only shows where to start."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.chest import Chest
from game.journey.placement import Climb, after_answer, stopped_at
from game.journey.starting import journey_of
from game.journey.stops import RUNGS
from game.journey.travel import next_stop
from game.journey.world import World
from game.maths.attempt import Attempt
from game.progress.exercise import Exercise, Settled
from game.progress.player import Player
from game.progress.recording import Verdict
from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import N_, _
from scenes.engine.steps import Step
from scenes.journey.voyage import fly_to, rehearse_voyage
from scenes.journey.world_words import world_name
from scenes.table.characters import own_rider
from scenes.table.chest.steps import Bursting, ChestBoard, ChestStep, Lock, Unlocking
from scenes.table.maths.answering import Request
from scenes.table.maths.keypad import HelpKey
from scenes.table.scene import TableScene, coins_line, rehearse_steps
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue, right_answer
from sprites import props
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.tween import smooth
from sprites.engine.ui import Control, Ui
from sprites.stage.treasure import Treasure
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.buttons import button
from sprites.worlds.drawing import draw_world

_COINS_A_SUM = Verdict.FIRST_TRY.coins
_RISING_SECONDS, _HORIZON = 1.1, 0.7
_PASS_W = 116
# With how many sums a child is told how to pass.
_TOLD_TO_PASS = 2


class _Board(ChestBoard):
    def status(self, table: Table) -> str:
        return world_name(table.world)


class _AfterAnswer(ChestStep):
    """It begins by saying how the last sum went, which is otherwise only seen."""

    def follow(self, before: Step) -> None:
        super().follow(before)
        if isinstance(before, _Asking) and before.is_answered_rightly:
            self.praise += " " + coins_line((), {0: _COINS_A_SUM})
        elif isinstance(before, _Asking) and before.done and before.answered is not Request.HELP:
            self.praise = _("Not quite.")


class _Opening(_AfterAnswer, Bursting):
    """The end of the climb."""


class _Asking(_AfterAnswer, Unlocking):
    name, says_status = "placement", False
    help_key = HelpKey(N_("Not yet"), icons.onward)

    def __init__(self, lock: Lock, climb: Climb) -> None:
        super().__init__(lock, Attempt())
        self._climb = climb
        if climb.has_just_missed:
            self.rises = False

    def question(self) -> str:
        return _("Try this one.") if self._climb.has_just_missed else _("How high can you go?")

    def narration(self) -> str:
        """A child who can't read the button must hear of it, before the sums get hard."""
        words = super().narration()
        is_due = len(self._climb.answers) < _TOLD_TO_PASS or self._climb.has_just_missed
        return f"{words}. {_('Too hard? Tap the arrow.')}" if is_due else words

    def treasure(self) -> Treasure:
        look = super().treasure()
        return look._replace(arrived=1) if self._climb.has_just_missed else look

    def draw_corners(self, ui: Ui, row: Box) -> Box:
        """A child must see at a glance that they may pass."""
        (place, rest), (label, icon) = row.cut_right(_PASS_W, GAP), self.help_key
        control = Control("help", place, _(label), partial(self.answer, Request.HELP), keys=("?",))
        button(ui, control, icon=icon, size=18)
        return rest

    def show_rules(self) -> None:
        words = _("The sums get harder, to find your world. If one is new to you, tap “Not yet”.")
        self.app.stack.push(Dialog(self.app, words, picture=props.chest(96)))

    def _rehearse_help(self, screen: Box) -> Iterator[list[Picture]]:
        """There is no help here. What follows is the next sum, or the end of the climb."""
        app, table, board = self.app, self.table, self.board
        climb = Climb(self._climb.answers + "1")
        if not climb.is_over:
            yield from rehearse_steps([_question(app, climb, board.skip)], screen)
        if "0" in climb.answers or climb.is_over:
            yield from rehearse_steps([Bursting(table, board)], screen)
            yield from rehearse_voyage(app, self._climb.stop.world, screen)


class _Rising(_AfterAnswer):
    """A world's last lock pops, and its land falls away."""

    name, seconds = "placement-rising", _RISING_SECONDS

    def __init__(self, table: Table, board: ChestBoard, above: World) -> None:
        super().__init__(table, board)
        self._above = above
        self.cues = (0, right_answer(board.chest.popped)), (0.3, Cue.BURNER)

    def narration(self) -> str:
        flies = _("Your balloon flies to {world}!").format(world=world_name(self._above))
        return f"{self.praise} {flies}"

    def backdrop(self, ui: Ui) -> None:
        draw_world(ui, self.table.world, _HORIZON, smooth(self.at(0.2, _RISING_SECONDS)))

    def treasure(self) -> Treasure:
        return super().treasure()._replace(popping=self.at(0, 0.9), gained=_COINS_A_SUM)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        """There is nothing to press."""


def _board(climb: Climb, skip: Callable[[], None]) -> ChestBoard:
    """It has a lock for each rung of the world that the climb is in."""
    rungs = [rung for rung in RUNGS if rung.world is climb.rung.world]
    sums = tuple(climb.sum if rung is climb.rung else rung.sums[0] for rung in rungs)
    popped = rungs.index(climb.rung)
    chest = Chest(0, climb.rung.topic, sums, popped, _COINS_A_SUM * climb.height)
    return _Board(chest, _COINS_A_SUM if popped and not climb.has_just_missed else None, skip)


def _table(app: App, climb: Climb) -> Table:
    return Table(app, (own_rider(app.player),), 0, world=climb.rung.world)


def _question(app: App, climb: Climb, skip: Callable[[], None]) -> _Asking:
    exercise = Exercise.of(climb.rung.topic, climb.sum)
    return _Asking(Lock.on(_table(app, climb), _board(climb, skip), exercise), climb)


def rehearse_placement(app: App, screen: Box) -> Iterator[list[Picture]]:
    climb = Climb(app.player.journey.placing)
    return rehearse_steps([_question(app, climb, lambda: None)], screen)


def placement(app: App, then: Callable[[], None]) -> TableScene:
    """It goes on from the last answer, and ends with the flight to the child's world."""

    def fly() -> None:
        app.stack.reset()
        fly_to(app, next_stop(journey_of(app.player)).world, then)

    def skip() -> None:
        app.change_player(partial(stopped_at, climb=Climb(app.player.journey.placing)))
        fly()

    def script() -> Iterator[Step]:
        climb = Climb(app.player.journey.placing)
        while True:
            asked = _question(app, climb, skip)
            is_right = (yield from asked.ask()) == climb.sum.answer
            settled = Settled(asked.problem.exercise, Attempt(), app.today(), asked.lived)
            app.change_player(partial(_answered, settled, is_right))
            before, climb = climb, Climb(climb.answers + str(int(is_right)))
            chest = asked.board.chest
            emptied = chest._replace(popped=len(chest.sums), coins=_COINS_A_SUM * climb.height)
            if climb.is_over:
                yield _Opening(asked.table, _Board(emptied, None, fly))
                break
            if climb.world is not before.world:
                yield _Rising(asked.table, _Board(emptied, None, skip), climb.world)
        fly()

    return TableScene(app, script())


def _answered(settled: Settled, is_right: bool, player: Player) -> Player:
    """A miss is not recorded, or a sum that the child has never been taught would fall due."""
    return after_answer(settled.record(player) if is_right else player, is_right)
