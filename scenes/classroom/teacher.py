"""A script of steps with the teacher's tools around it, for any game that is projected."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from host.saves.planner import Planner
from scenes.classroom.picking import PickPupil
from scenes.classroom.projected import clicker_hint
from scenes.classroom.tools import ToolMenu
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import CORNER, SPACE, Projected, top_bar
from scenes.engine.steps import Step, StepScene
from scenes.table.stage.step import StageStep
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.projection import is_projected, least_target
from sprites.engine.shapes import plate, solid
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, INK, PLAYER
from sprites.widgets import class_icons, icons
from sprites.widgets.buttons import MAIN, PLAIN, button, round_button, tile
from sprites.widgets.captions import caption

_USUAL_SECONDS = 30
_ROOM_FOR_BLANK = 600


class ClassStep(Step):
    """What a step may add for the teacher's tools. Any other step works too."""

    # The timer runs by itself while this is true, if the teacher has set one.
    thinking = False

    def take_back(self) -> Callable[[], None] | None:
        """What Undo does within this step, before it takes back an entry of the game."""
        return None


class TeacherScene(Projected, StepScene):
    """A projected game. Give it a script, and override `undoing` and `endings` if it has them."""

    name = "class-table"
    is_lesson = True

    def __init__(self, app: App, planner: Planner, script: Iterator[Step]) -> None:
        self.planner = planner
        # None while the timer is off. At zero it stays in view.
        self.seconds_left: float | None = None
        self._timer_length = _USUAL_SECONDS
        # Whether the clicker pressed with nothing in the ring, and nothing to hurry.
        self._at_a_loss = False
        super().__init__(app, script)

    def undoing(self) -> Callable[[], None] | None:
        """What takes the last entry back, if there is one. It ends by calling `restart`."""
        return None

    def endings(self) -> Sequence[Choice]:
        """The game's own tools. Most are ways to finish before the bell, such as "Last round"."""
        return ()

    def leave(self) -> None:
        self.app.stack.pop()

    def begin(self, step: Step) -> None:
        super().begin(step)
        self.focus = self.seconds_left = None
        self._timing_thought = self._thinking and bool(self.planner.plan.timer)
        if self._timing_thought:
            self._toggle_timer()

    @property
    def _thinking(self) -> bool:
        return isinstance(self.step, ClassStep) and self.step.thinking

    @property
    def _counting(self) -> bool:
        return bool(self.seconds_left) and not self.blank

    @property
    def busy(self) -> bool:
        return self._counting or (super().busy and not self.blank)

    @property
    def clicker_skips(self) -> tuple[str, ...]:
        """The ring passes over the controls that the menu of tools has too."""
        return "timer", "picker", "blank"

    def entered(self) -> None:
        self.focus, self._at_a_loss = None, False

    def clicked_on_nothing(self) -> None:
        self._at_a_loss = not self.busy
        if self._at_a_loss:
            self.app.say(clicker_hint())
        self.hurry()

    def update(self, seconds: float) -> None:
        if self._timing_thought and not self._thinking:
            self._timing_thought, self.seconds_left = False, None
        if self._counting and self.seconds_left:
            self.seconds_left = max(0.0, self.seconds_left - seconds)
            if not self.seconds_left:
                self.app.speaker.play(Cue.BELL)
                self.app.say(_("Time is up!"))
        if not self.blank:
            super().update(seconds)

    def key(self, name: str) -> bool:
        # A clicker's slide show button sends F5 and Escape by turns.
        if name == "f5" and not self.blank:
            self.back()
            return True
        return super().key(name)

    def back(self) -> None:
        if self.blank:
            self.toggle_blank()
        else:
            self.app.stack.push(
                ToolMenu(self.app, self._tools(), () if self._undo() else ("undo",))
            )

    def _undo(self) -> Callable[[], None] | None:
        step = self.step
        within = step.take_back() if isinstance(step, ClassStep) and not step.done else None
        return within or self.undoing()

    def _toggle_timer(self) -> None:
        self._timer_length = self.planner.plan.timer or _USUAL_SECONDS
        self.seconds_left = None if self.seconds_left else self._timer_length

    def _pick(self) -> None:
        self.app.stack.push(PickPupil(self.app, self.planner))

    def _tools(self) -> list[Choice]:
        timer = _("Stop the timer") if self.seconds_left else _("Start the timer")
        return [
            Choice("picker", _("Pick a pupil"), self._pick, icons.people),
            Choice("timer", timer, self._toggle_timer, class_icons.stopwatch),
            Choice("blank", _("Blank screen"), self.toggle_blank, class_icons.screen),
            Choice("undo", _("Undo"), self._undo() or self.hurry, class_icons.undo),
            *self.endings(),
            Choice("fullscreen", _("Full screen"), self.app.toggle_fullscreen, class_icons.corners),
            Choice("leave", _("Leave"), self.leave, icons.home),
        ]

    def _tool_controls(self, places: Sequence[Box]) -> list[Control]:
        """Tools, Undo, the timer and the picker, as far as there are places for them."""
        undo = self._undo()
        tools = (
            ("tools", _("Tools"), self.back, ("m",)),
            ("undo", _("Undo"), undo, ("u", "backspace")),
            ("timer", _("Timer"), self._toggle_timer, ("t",)),
            ("picker", _("Pick a pupil"), self._pick, ("n",)),
        )
        return [
            Control(name, place, label, action or self.hurry, action is not None, keys=keys)
            for (name, label, action, keys), place in zip(tools, places, strict=False)
        ]

    def project(self, ui: Ui) -> None:
        StepScene.draw(self, ui)
        self._at_a_loss &= self.focus is None
        if isinstance(self.step, StageStep) and (layout := self.step.layout(ui)).tool_places:
            self.draw_round_tools(ui, layout.tool_places)
            if self._at_a_loss:
                ui.text(clicker_hint(), news_plate(ui, layout.header), 16)
        elif is_projected(ui):
            if self._at_a_loss:
                ui.text(clicker_hint(), news_plate(ui), 18)
            self._draw_bar_of_tools(ui)
        else:
            self.draw_round_tools(ui, [top_bar(ui).cut_left(least_target(ui))[0]])

    def _draw_bar_of_tools(self, ui: Ui) -> None:
        first, step = top_bar(ui).cut_left(CORNER)[0], CORNER + SPACE
        last = top_bar(ui).cut_right(CORNER)[0]
        places = first, first.moved(step, 0), last.moved(-step, 0), last
        tools, undo, timer, picker = self._tool_controls(places)
        button(ui, undo, icon=class_icons.undo)
        button(ui, tools, icon=class_icons.menu)
        button(ui, picker, icon=icons.people, caption=_("Who?"))
        self._draw_timed(ui, timer, class_icons.stopwatch)
        if ui.box.w > _ROOM_FOR_BLANK:
            blank = Control("blank", last.moved(-2 * step, 0), _("Blank screen"), self.toggle_blank)
            button(ui, blank, icon=class_icons.screen, caption=_("Blank"))

    def draw_round_tools(self, ui: Ui, places: Sequence[Box]) -> None:
        """For a phone, or a stage that needs the top of the screen. It has one place, or four."""
        tools, *others = self._tool_controls(places)
        if not others:
            self._draw_timed(ui, tools, class_icons.menu, is_round=True)
            return
        undo, timer, picker = others
        round_button(ui, undo, class_icons.undo)
        round_button(ui, tools, class_icons.menu)
        self._draw_timed(ui, timer, class_icons.stopwatch, is_round=True)
        round_button(ui, picker, icons.people)

    def _draw_timed(
        self, ui: Ui, control: Control, icon: icons.Icon, is_round: bool = False
    ) -> None:
        if self.seconds_left is None:
            (round_button if is_round else button)(ui, control, icon=icon)
            return
        seconds = ceil(self.seconds_left)
        style = MAIN if seconds else PLAIN
        if is_round:
            ui.text(str(seconds), tile(ui, control, style).inset(2, 0), 28)
        else:
            button(ui, control, style, size=28, caption=str(seconds))
        fuse = solid(ui.box.w, 6, PLAYER)
        ui.put(fuse, (ui.box.centre[0], 0), squeeze=seconds / self._timer_length)


def title_room(ui: Ui) -> Box:
    """The part of the top bar that the tools leave free."""
    if not is_projected(ui):
        return top_bar(ui).cut_left(CORNER + SPACE)[1]
    return top_bar(ui).inset((3 if ui.box.w > _ROOM_FOR_BLANK else 2) * (CORNER + SPACE), 0)


def news_plate(ui: Ui, place: Box | None = None) -> Box:
    """Draws a plate over the title or another place, and returns its inside."""
    room = place or title_room(ui)
    ui.hide_words(room)
    plate(ui, room, HIGHLIGHT, 14, INK, 1)
    return room.inset(5, 1)


def whole_screen(ui: Ui, title: str) -> Box:
    """For a step that needs the balloons' room too. Draws its title, and returns the rest."""
    caption(ui, title, title_room(ui), 20)
    return ui.box.cut_top(top_bar(ui).bottom + 3)[1].inset(SPACE).at_most(820, 640)
