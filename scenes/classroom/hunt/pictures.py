"""The pictures of the results that are in view, one after another."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle

from game.maths.exact import ExactSum
from scenes.classroom.picture import Picture
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button


class _OneOfSeveral(Picture):
    """Its answer is True for the next picture."""

    def draw_buttons(self, ui: Ui, first: Box, second: Box) -> None:
        back = Control("other-move", first, _("Back"), self.take_back(), default=True)
        button(ui, back, MAIN, icons.back, 20)
        onward = Control("next", second, _("Next"), partial(self.answer, True))
        button(ui, onward, icon=icons.onward, size=20)


def show_pictures(app: App, sums: Sequence[ExactSum], title: str) -> Iterator[Step]:
    has_more = len(sums) > 1
    for sum_ in cycle(sums):
        if not (
            yield from (_OneOfSeveral if has_more else Picture)(app, sum_, title, has_more).ask()
        ):
            return
