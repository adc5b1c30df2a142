"""A scene that runs a script: a generator of steps, each an animation or a question."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Generic, TypeVar

from game.journey.world import World
from game.settings import Speed
from scenes.engine.app import App
from scenes.engine.scene import Scene
from sounds.cues import Cue
from sprites.engine.tween import part
from sprites.engine.ui import Rehearsal, Ui

T = TypeVar("T")

_PACE = {Speed.SLOW: 0.65, Speed.NORMAL: 1.0, Speed.FAST: 1.8}
_HURRIED_PACE = 9
# A question takes no answer until taps have paused, so a tap meant to hurry never answers it.
_QUIET_SECONDS, _LONGEST_GUARD = 0.3, 1.5


class Step:
    name = ""
    # How long it lasts at normal speed. None waits until `done` is set.
    seconds: float | None = None
    # How long a step that waits keeps moving.
    moves_for = 0.3
    # Whether, as a question, it takes no answer until taps have paused.
    waits_for_quiet = True
    cues: Sequence[tuple[float, Cue]] = ()
    # Where it takes place. None stays where the step before was.
    world: World | None = None
    # Of what follows it. An animation gives a little of each frame to that.
    rehearsal: Rehearsal | None = None

    def __init__(self, app: App) -> None:
        self.app = app
        self.age = 0.0
        # In real seconds, which neither the speed setting nor a hurrying tap changes.
        self.lived = 0.0
        self.done = False
        # In a room: whether the game has moved on, which ends the step.
        self.is_overtaken: Callable[[], bool] = lambda: False

    @property
    def animated(self) -> bool:
        return not self.app.settings.reduced_motion

    @property
    def is_moving(self) -> bool:
        return self.done or self.seconds is not None or self.age < self.moves_for

    def at(self, start: float, end: float) -> float:
        """Progress from one second of the step to another. With reduced motion, all is over."""
        return part(self.age, start, end) if self.animated else 1.0

    def narration(self) -> str:
        """Said when the step begins."""
        return ""

    def follow(self, before: "Step") -> None:
        """Called as the step begins, if another has been on the screen."""

    def backdrop(self, ui: Ui) -> None:
        """Draws the `world`, for a step that has one."""
        raise NotImplementedError

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def hurry(self) -> None:
        """A tap that pressed no control."""


class Hold(Step):
    """Leaves the step before on the screen for one more frame, while slow work is done."""


class Question(Step, Generic[T]):
    """A step that waits for an answer: `answer = yield from question.ask()`."""

    answered: T

    def answer(self, value: T) -> None:
        if not self.done:
            self.answered, self.done = value, True

    def ask(self) -> Generator[Step, None, T]:
        yield self
        return self.answered


class StepScene(Scene):
    def __init__(self, app: App, script: Iterator[Step]) -> None:
        """The script ends by putting another scene in this one's place."""
        super().__init__(app)
        self._was_entered = False
        self.restart(script)

    def entered(self) -> None:
        """Whoever comes back to a question, as from the pause menu, hears it again."""
        step = self.step
        is_waiting = step.seconds is None and not step.done
        if self._was_entered and is_waiting and (words := step.narration()):
            self.app.say(words)
        self._was_entered = True

    def restart(self, script: Iterator[Step]) -> None:
        """Drop the script under way, and run this one."""
        self._script = script
        self._ended = False
        self.begin(next(step for step in script if not isinstance(step, Hold)))

    def begin(self, step: Step) -> None:
        if hasattr(self, "step"):
            step.follow(self.step)
        self.step: Step = step
        self.world = step.world or self.world
        self._hurried = False
        step.lived, self._guard = 0.0, _QUIET_SECONDS
        if words := step.narration():
            self.app.say(words)

    @property
    def _guarded(self) -> bool:
        step = self.step
        return step.seconds is None and step.waits_for_quiet and step.lived < self._guard

    @property
    def busy(self) -> bool:
        step = self.step
        return not self._ended and (step.is_moving or self._guarded or step.is_overtaken())

    def update(self, seconds: float) -> None:
        step = self.step
        step.lived += seconds
        before = step.age
        step.age += (
            seconds * _PACE[self.app.settings.speed] * (_HURRIED_PACE if self._hurried else 1)
        )
        for cue in {cue for moment, cue in step.cues if before <= moment < step.age}:
            self.app.speaker.play(cue)
        is_spent = step.seconds is not None and step.age >= step.seconds
        if not self._ended and (step.done or is_spent or step.is_overtaken()):
            following = next(self._script, None)
            if following is None:
                self._ended = True
            elif isinstance(following, Hold):
                step.done = True
            else:
                self.begin(following)

    def rested(self, seconds: float) -> None:
        if not self.busy:
            self.step.lived += seconds

    def hurry(self) -> None:
        if self._guarded:
            self._guard = min(self.step.lived + _QUIET_SECONDS, _LONGEST_GUARD)
        else:
            self._hurried = True
            self.step.hurry()

    def backdrop(self, ui: Ui) -> None:
        if self.step.world:
            self.step.backdrop(ui)
        else:
            super().backdrop(ui)

    def draw(self, ui: Ui) -> None:
        self.step.draw(ui)
        ui.rehearsal = self.step.rehearsal or ui.rehearsal
        if self._guarded or self.step.done:
            ui.controls.clear()
