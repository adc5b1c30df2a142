"""A screen that is only watched: it has a length, sounds on cue, and a sentence to say."""

from collections.abc import Sequence

from scenes.engine.app import App
from scenes.engine.scene import Scene
from sounds.cues import Cue
from sprites.engine.ui import Ui

_HURRIED_PACE = 9
# The second half of a double tap on the screen before must not hurry it.
_DEAF_SECONDS = 0.5


class Show(Scene):
    def __init__(
        self, app: App, seconds: float, cues: Sequence[tuple[float, Cue]], sentence: str
    ) -> None:
        super().__init__(app)
        self.seconds, self.age = seconds, 0.0
        self._cues, self._sentence, self._is_hurried = cues, sentence, False

    @property
    def second(self) -> float:
        """The moment to draw. With reduced motion that is always the last."""
        return min(self.age, self.seconds) if self.app.stack.animated else self.seconds

    @property
    def busy(self) -> bool:
        return self.second < self.seconds

    def entered(self) -> None:
        self.app.say(self._sentence)

    def update(self, seconds: float) -> None:
        before = self.age
        self.age += seconds * (_HURRIED_PACE if self._is_hurried else 1)
        if self.app.stack.animated and not self._is_hurried:
            for cue in {cue for moment, cue in self._cues if before <= moment < self.age}:
                self.app.speaker.play(cue)

    def hurry(self) -> None:
        self._is_hurried = self.age > _DEAF_SECONDS

    def draw(self, ui: Ui) -> None:
        ui.descriptions.append(self._sentence)
