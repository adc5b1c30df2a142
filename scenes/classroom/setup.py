"""Class mode's other games. The Race is ready-made, so one press deals."""

from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.catalog import GAMES, Kind
from game.classroom.lesson import Lesson
from game.classroom.link import ClassPage
from game.classroom.plan import TIMER_SECONDS, Plan
from game.pushpop.rules import MAX_SEATS, PRESETS
from host.saves.planner import Planner
from scenes.classroom.editor import RulesEditor
from scenes.classroom.preset_tile import rules_name, write_rules
from scenes.classroom.projected import open_planner, write_name
from scenes.classroom.projected_game import LessonScene
from scenes.classroom.puzzles import PickPuzzle
from scenes.classroom.resuming import resume_lesson
from scenes.classroom.share_code import ShareCode
from scenes.classroom.team_name import NameTeam
from scenes.classroom.teams import OPPONENTS, seats_for, team_rider
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.cycling import after
from scenes.engine.i18n import N_, _
from scenes.engine.projected import SPACE, Projected, class_page
from scenes.engine.replacing import ask_before_replacing
from scenes.menus.gate import behind_gate
from scenes.menus.size_picker import SizePicker
from scenes.pushpop.presets import drop_launch_preset
from scenes.table.characters import bot_rider, drop_launch_opponent, title_of
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.lettering import fit
from sprites.engine.projection import least_target
from sprites.engine.ui import Control, Ui
from sprites.theme import HIGHLIGHT, INK, OP_COLOURS, PAPER, QUIET, WHITE
from sprites.widgets import class_icons, icons
from sprites.widgets.boards import icon_disc, tray
from sprites.widgets.buttons import DARK, MAIN, PLAIN, Style, button, chosen_mark, tile
from sprites.widgets.file_icons import pencil
from sprites.widgets.fleet import aloft, in_basket
from sprites.widgets.icons import Icon, icon_art
from sprites.widgets.surfaces import raised


class Activity(NamedTuple):
    id: str
    # Translated where it is shown.
    label: str
    icon: Icon
    start: Callable[["ClassSetup"], None]
    offered: Callable[[App], bool] = lambda _app: True


def _game_activity(kind: Kind) -> Activity:
    def start(setup: "ClassSetup") -> None:
        setup.app.go(routes.ClassGame(kind))

    icon = kind.module("sprites", "emblem").ICON
    return Activity(kind.value, kind.title, icon, start, lambda app: app.offers(kind))


_ROOM_FOR_RIDER, _ROOM_FOR_ICONS, _TRAY = 76, 440, 3
_GAMES = {kind.value: kind for kind in GAMES if kind.is_class_activity}
# What a class can do besides the game. A line here adds a button, and there is room for five.
ACTIVITIES = (
    Activity(
        "phones",
        N_("Join with phones"),
        icons.people,
        lambda setup: setup.app.go(routes.ClassPhones(setup.planner.plan)),
    ),
    Activity("puzzle", N_("Puzzle"), icons.jigsaw, lambda setup: setup.open_with_plan(PickPuzzle)),
    Activity(
        "share",
        N_("Code for pupils"),
        class_icons.code,
        lambda setup: setup.open_with_plan(ShareCode),
    ),
    *map(_game_activity, _GAMES.values()),
)


class PickPreset(Projected, SizePicker):
    """The child's choice of a Race, at the projector's size."""

    name = "class-presets"

    def project(self, ui: Ui) -> None:
        SizePicker.draw(self, ui)


class ClassSetup(Projected):
    name = "class-setup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.planner: Planner = open_planner(app)
        if app.options.preset:
            self.planner.change(rules=PRESETS[app.options.preset])
        if app.options.opponent in OPPONENTS:
            self.planner.change(opponent=app.options.opponent)

    def entered(self) -> None:
        super().entered()
        self.planner.refresh()
        self.app.host.keep_link("class", ClassPage.MORE)

    def return_to(self, page: str) -> None:
        """Open what a reload interrupted. Nothing new is dealt."""
        if page == ClassPage.LESSON:
            self._resume()
        elif page == ClassPage.CODE:
            self.open_with_plan(ShareCode)
        elif page in _GAMES and self.app.offers(_GAMES[page]):
            self.app.go(routes.ClassGame(_GAMES[page], only_unfinished=True))

    @property
    def _plan(self) -> Plan:
        return self.planner.plan

    def _open_presets(self) -> None:
        current = self._plan.rules.preset or ""
        self.app.stack.push(PickPreset(self.app, current, self._choose_preset))

    def _choose_preset(self, preset: str) -> None:
        drop_launch_preset(self.app)
        self.planner.change(rules=PRESETS[preset])

    def _choose_opponent(self, bot: str) -> None:
        drop_launch_opponent(self.app)
        self.planner.change(opponent=bot)

    def _ask_to_deal(self) -> None:
        # Another window may have dealt since this screen was opened.
        self.planner.refresh()
        if self._plan.has_lesson:
            words = _("You have a lesson that is not finished.")
            ask_before_replacing(self.app, words, self._resume, self._deal)
        else:
            self._deal()

    def _deal(self) -> None:
        lesson = Lesson.begin(self._plan.rules, seats_for(self._plan), self.app.new_seed())
        self.app.stack.push(LessonScene(self.app, self.planner, lesson))

    def _resume(self) -> None:
        resume_lesson(self.app, self.planner)

    def open_with_plan(self, scene: Callable[[App, Planner], Projected]) -> None:
        self.app.stack.push(scene(self.app, self.planner))

    def _open_teacher_pages(self) -> None:
        behind_gate(self.app, partial(self.app.go, routes.TeacherPages()))

    def project(self, ui: Ui) -> None:
        room = class_page(self, ui, _("The Race, and more"))
        # The riders get whatever the buttons can spare.
        row = max(least_target(ui), room.h * (0.085 if ui.portrait else 0.13))
        if ui.portrait:
            activities, room = room.cut_bottom(2 * row + 3 * _TRAY, 2 * SPACE)
        else:
            activities, room = room.cut_right(max(112, room.w * 0.19), 2 * SPACE)
        teams, room = room.cut_top(row, 4)
        start, room = room.cut_bottom(row + 6, SPACE)
        options, names = room.cut_bottom(row, 2 * SPACE)
        self._draw_teams(ui, teams)
        self._draw_names(ui, names)
        self._draw_options(ui, options)
        self._draw_start(ui, start)
        self._draw_activities(ui, activities)

    def _draw_teams(self, ui: Ui, box: Box) -> None:
        # The first has the most words.
        first, rest = box.cut_left(box.w * 0.33, SPACE)
        for teams, place in enumerate([first, *rest.columns(MAX_SEATS - 1, SPACE)], 1):
            label = _("{count} teams").format(count=teams) if teams > 1 else _("Class v computer")
            choose, chosen = partial(self.planner.change, teams=teams), teams == self._plan.teams
            button(ui, Control(f"teams{teams}", place, label, choose, chosen=chosen), DARK, size=17)

    def _draw_names(self, ui: Ui, box: Box) -> None:
        plan = self._plan
        if plan.teams == 1:
            for bot, place in zip(OPPONENTS, box.columns(len(OPPONENTS), SPACE), strict=True):
                label, choose = title_of(bot), partial(self._choose_opponent, bot)
                control = Control(bot, place, label, choose, chosen=bot == plan.opponent)
                _draw_rider(ui, control, bot_rider(bot), label)
            return
        for seat, place in enumerate(box.columns(plan.teams, SPACE)):
            rider = team_rider(plan, seat)
            rename = partial(self.open_with_plan, partial(NameTeam, seat=seat))
            label = _("Rename {name}").format(name=rider.name)
            tag = _draw_rider(ui, Control(f"name{seat}", place, label, rename), rider, rider.name)
            icon_disc(ui, pencil, INK, (tag.right - 8, tag.y - 3), 18)

    def _draw_options(self, ui: Ui, box: Box) -> None:
        plan, has_icons = self._plan, box.w > _ROOM_FOR_ICONS
        game, rest = box.cut_left(box.w * 0.4, SPACE)
        own, timer = rest.columns(2, SPACE)
        label = _("Change the Race: {name}").format(name=rules_name(plan.rules))
        face = tile(ui, Control("presets", game, label, self._open_presets))
        mark, face = face.inset(6, 0).cut_right(16)
        write_rules(ui, face, plan.rules)
        ui.put(icon_art(icons.downward, 15, INK), mark.centre)
        edit = partial(self.open_with_plan, RulesEditor)
        control = Control("own-rules", own, _("Own rules"), edit, chosen=not plan.rules.preset)
        button(ui, control, icon=pencil if has_icons else None, size=17)
        label = _("Timer: {seconds} s").format(seconds=plan.timer) if plan.timer else _("No timer")
        step = partial(self.planner.change, timer=after(plan.timer, TIMER_SECONDS))
        icon = class_icons.stopwatch if has_icons else None
        button(ui, Control("timer", timer, label, step), icon=icon, size=17)

    def _draw_activities(self, ui: Ui, box: Box) -> None:
        offered = [each for each in ACTIVITIES if each.offered(self.app)]
        count = len(offered) + 1
        tray(ui, box)
        fits_down = box.h >= count * (least_target(ui) + _TRAY)
        across = (count + 1) // 2 if ui.portrait else 1 if fits_down else 2
        *places, last = box.inset(_TRAY).grid(count, across, _TRAY)
        for each, place, colour in zip(offered, places, cycle(OP_COLOURS.values())):
            start = partial(each.start, self)
            _draw_activity(ui, Control(each.id, place, _(each.label), start), each.icon, colour)
        pages = Control("teacher", last, _("Teacher’s pages"), self._open_teacher_pages)
        _draw_activity(ui, pages, icons.lock, QUIET)

    def _draw_start(self, ui: Ui, box: Box) -> None:
        lesson = self._plan.has_lesson
        if lesson:
            place, box = box.columns(2, SPACE)
            resume = Control("resume", place, _("Keep playing"), self._resume, default=True)
            button(ui, resume, MAIN, icons.play)
        deal = Control("deal", box, _("Deal"), self._ask_to_deal, default=not lesson)
        button(ui, deal, PLAIN if lesson else MAIN, icons.cards, 22 if lesson else 28)


def _draw_activity(ui: Ui, control: Control, icon: Icon, colour: str) -> None:
    """Draws an activity's button, without its icon if the words need the room."""
    face = tile(ui, control, Style(colour, WHITE)).inset(3, 2)
    mark, words = face.cut_top(control.box.h * 0.4)
    if fit(control.label, words.w, words.h, 15).clipped:
        words = face
    else:
        ui.put(icon_art(icon, min(mark.h * 0.85, 30), WHITE), mark.at(0.5, 0.58))
    ui.text(control.label, words, 15, WHITE)


def _draw_rider(ui: Ui, control: Control, rider: Rider, words: str) -> Box:
    """Draws a rider above their name, or with little room only the name. Returns its plate."""
    box = control.box
    if box.h < _ROOM_FOR_RIDER:
        tag = tile(ui, control)
    else:
        ui.add(control)
        tag, above = box.at_most(170).cut_bottom(28 if box.w > 125 else 38, -10)
        mood = Mood.HAPPY if control.chosen else Mood.CALM
        # Each stands on its plate, under a balloon if the sky is high enough.
        draw, height = (aloft, 2.2) if above.h > above.w * 1.9 else (in_basket, 1.4)
        draw(ui, rider, above.cut_bottom(min(above.h, above.w * height))[0], mood)
        ui.put(raised(tag.w, tag.h, HIGHLIGHT if control.chosen else PAPER, 14, 3), tag.centre)
        tag = tag.cut_bottom(3)[1]
    write_name(ui, words, tag.inset(3, 1), 18, INK)
    if control.chosen:
        chosen_mark(ui, tag.moved(0, -8))
    return tag
