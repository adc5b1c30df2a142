"""The table: one scene for every game, with its pause menu and its corner buttons."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from game.progress.player import Player
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, ngettext
from scenes.engine.page import CORNER_W, between_corners
from scenes.engine.rehearsing import rehearse
from scenes.engine.scene import Animated
from scenes.engine.steps import Step, StepScene
from scenes.table.rewards.celebrate import celebrate
from sounds.cues import Music
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import button, round_button


class TableStep(Step):
    """A step of a game. Its class says how that game's table looks and sounds."""

    scene_name = "table"
    music: Music | None = None

    def bar(self, ui: Ui) -> Box:
        """The top bar, whose corners hold the scene's buttons."""
        raise NotImplementedError

    def news_place(self, ui: Ui) -> Box:
        """Where a room's news covers nothing that the next move needs."""
        return between_corners(self.bar(ui))

    def sky(self, ui: Ui) -> Box:
        """Where words may be laid over the game without covering a control."""
        return ui.box

    def corner(self) -> Choice | None:
        """The button in the top right corner."""
        return None

    def menu(self) -> list[Choice]:
        """What the game adds to the pause menu."""
        return []

    def show_rules(self) -> None:
        self.app.go(routes.HowToPlay())

    def key(self, name: str) -> bool:
        """First refusal on a key. True if it was used."""
        return False


class Pause(Dialog):
    name = "pause"


class TableScene(StepScene):
    step: TableStep
    # Where the game is taken up again after a crash.
    way_back: routes.Route | None = None

    def __init__(
        self,
        app: App,
        script: Iterator[Step],
        extras: Sequence[Choice] = (),
        corner: Choice | None = None,
    ) -> None:
        """`extras` are added to the pause menu. `corner` takes the place of the game's own."""
        super().__init__(app, script)
        self.name, self.music = self.step.scene_name, self.step.music
        self._extras, self._corner = extras, corner

    def help_choices(self) -> list[Choice]:
        return [
            Choice("how", _("How to play"), self.step.show_rules, icons.question),
            Choice("settings", _("Settings"), partial(self.app.go, routes.Settings()), icons.cog),
        ]

    def step_menu(self) -> list[Choice]:
        return self.step.menu()

    def back(self) -> None:
        choices = [
            Choice("resume", _("Keep playing"), icon=icons.play),
            *self.help_choices(),
            *self._extras,
            *self.step_menu(),
            Choice("home", _("Home"), self.app.stack.reset, icons.home),
        ]
        self.app.stack.push(Pause(self.app, _("Paused"), choices))

    def hidden(self) -> None:
        self.back()

    def key(self, name: str) -> bool:
        return self.step.key(name)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        bar = self.step.bar(ui)
        ui.keep(self._draw_pause, bar.cut_left(bar.h)[0])
        ui.keep(self._draw_corner_of, self.step, bar.cut_right(CORNER_W)[0])

    def _draw_pause(self, ui: Ui, place: Box) -> None:
        round_button(ui, Control("pause", place, _("Pause"), self.back, keys=("p",)), icons.pause)

    def _draw_corner_of(self, ui: Ui, _step: Step, place: Box) -> None:
        self.draw_corner(ui, place)

    def draw_corner(self, ui: Ui, place: Box) -> None:
        if corner := self._corner or self.step.corner():
            control = Control(corner.id, place, corner.label, corner.action, keys=corner.keys)
            if self._corner or corner.icon is None:
                button(ui, control, icon=corner.icon)
            else:
                round_button(ui, control._replace(box=place.cut_right(place.h)[0]), corner.icon)


def keep_if(is_still: bool, ui: Ui, draw: Callable[..., None], *details: Hashable) -> None:
    """As `ui.keep`, for a part that sometimes moves, and would then be kept anew on each frame."""
    if is_still:
        ui.keep(draw, *details)
    else:
        draw(ui, *details)


def rehearse_steps(steps: Iterable[TableStep], screen: Box) -> Iterator[list[Picture]]:
    for step in steps:
        yield from rehearse(TableScene(step.app.understudy(), iter([step])), screen)


class ResultScene(Animated):
    """The screen after a game. What the player has earned since `before` is celebrated over it."""

    # How far its own animation gets first.
    celebrates_at = 0.0

    def __init__(self, app: App, before: Player | None) -> None:
        super().__init__(app)
        self.home: Callable[[], None] = app.stack.reset
        self._to_celebrate = before

    @property
    def busy(self) -> bool:
        return super().busy or self._to_celebrate is not None

    def update(self, seconds: float) -> None:
        if self.progress >= self.celebrates_at:
            self._celebrate()
        super().update(seconds)

    def hurry(self) -> None:
        self._age = self.seconds

    def leave_by(self, way: Callable[[], object]) -> None:
        """A child who is quicker than the animation sees their new rewards instead."""
        self.hurry()
        self._celebrate()
        if not self.app.stack.top.overlay:
            way()

    def _celebrate(self) -> None:
        if before := self._to_celebrate:
            self._to_celebrate = None
            celebrate(self.app, before)


def coins_line(names: Sequence[str], coins: Mapping[int, int]) -> str:
    """What the people at this device have earned, each by themselves. Empty if nothing."""
    if not any(coins.values()):
        return ""
    if len(coins) > 1:
        earned = (f"{names[seat]} {count}" for seat, count in coins.items() if count)
        unbroken = ", ".join(each.replace(" ", "\xa0") for each in earned)
        return _("Coins earned: {list}.").format(list=unbroken)
    [count] = coins.values()
    return ngettext("You earned {count} coin.", "You earned {count} coins.", count).format(
        count=count
    )
