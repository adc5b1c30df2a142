"""The pictures of the results that are in view, one after another."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle

from game.maths.exact import ExactSum
from scenes.classroom.picture import Picture
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from sprites.widgets import icons


class _OneOfSeveral(Picture):
    """Its answer is True for the next picture."""

    # They go round for ever, so a clicker's next press is the way out.
    leads_on = False

    def onward(self) -> Choice:
        return Choice("next", _("Next"), partial(self.answer, True), icons.onward)


def show_pictures(app: App, sums: Sequence[ExactSum], title: str) -> Iterator[Step]:
    picture = _OneOfSeveral if len(sums) > 1 else Picture
    for sum_ in cycle(sums):
        if not (yield from picture(app, sum_, title, playable=False).ask()):
            return
