"""The sums that the class has missed most in this lesson, to work out together one by one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.classroom.findings import Hard
from game.maths.exact import ExactSum
from scenes.classroom.picture import Picture
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from sprites.widgets import icons

Hardest = Callable[[], Sequence[Hard]]


def most_missed(app: App, first: ExactSum, hardest: Hardest) -> Iterator[Step]:
    """The room names only the `first`. The rest follow from the results, which a pause fetches."""
    shown = [first]
    while (yield from (step := _Missed(app, shown, hardest)).ask()) and step.following:
        shown.append(step.following)


class _Missed(Picture):
    """Shows the last of `shown`. Its answer is True for the next."""

    following: ExactSum | None = None

    def __init__(self, app: App, shown: Sequence[ExactSum], hardest: Hardest) -> None:
        super().__init__(app, shown[-1], _("Most missed"), playable=False, solved=False)
        self._shown, self._hardest = set(shown), hardest

    def solve(self) -> None:
        super().solve()
        others = (hard.sum for hard in self._hardest() if self._shown.isdisjoint(hard.item.sums))
        self.following = next(others, None)

    def onward(self) -> Choice | None:
        if self.following:
            return Choice("next", _("Next"), partial(self.answer, True), icons.onward)
        return super().onward()
