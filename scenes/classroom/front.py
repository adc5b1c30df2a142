"""Class mode's front page: one choice of topic, and then three things to do with it."""

from collections.abc import Callable
from functools import partial

from game.classroom.class_journey import class_stop
from game.classroom.link import ClassPage
from game.maths.topics import Topic
from host.saves.classbook import ClassBook
from scenes.classroom.front_project import ProjectWays
from scenes.classroom.front_topics import TopicChoice
from scenes.classroom.projected import open_planner, write_name
from scenes.classroom.resuming import resume_lesson
from scenes.classroom.rider import class_rider
from scenes.classroom.roster_words import class_name
from scenes.classroom.setup import ClassSetup
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE, Projected, top_bar
from scenes.table.topic_words import topic_name
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.projection import least_target
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import INK
from sprites.widgets import class_icons, file_icons, icons
from sprites.widgets.buttons import MAIN, button, round_button, tile
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft
from sprites.widgets.icons import Icon, icon_art

_TOPIC_H = 24
# What the choice of a topic needs, upright and wide, and what a balloon does.
_CHOICE_H, _CHOICE_W, _LEAST_SKY = 330, 380, 104


class ClassFront(Projected):
    name = "class-front"
    _choice: TopicChoice

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._class_id: str | None = None

    def entered(self) -> None:
        super().entered()
        app = self.app
        app.host.keep_link("class", ClassPage.FRONT)
        self._book = ClassBook(app.host.storage)
        self._details = self._book.details()
        self.world = class_stop(self._details.journey).world
        self._is_under_way = open_planner(app).plan.has_lesson
        if self._details.id != self._class_id or self._details.topic != self._choice.topic:
            self._class_id = self._details.id
            self._choice = TopicChoice(self._details.topic, app.language, self._keep_topic)

    def return_to(self, page: str) -> None:
        """Opens what a reload interrupted, or the Race's page for a link that names a Race."""
        app, topic = self.app, self._details.topic
        ways: dict[str, routes.Route] = {
            ClassPage.HOMEWORK: routes.SetHomework(topic),
            ClassPage.PAPER: routes.ClassPaper(topic),
            ClassPage.CLASSES: routes.Classes(),
            ClassPage.RESULTS: routes.ClassResults(),
        }
        if page in ways:
            app.go(ways[page])
        elif page == ClassPage.LESSON and open_planner(app).plan.hunt:
            resume_lesson(app)
        elif page or app.options.preset or app.options.opponent:
            self._open_more().return_to(page)

    def _keep_topic(self, topic: Topic) -> None:
        self._book.change_details(topic=topic)
        self.app.say(topic_name(topic))

    def _open_ways(self) -> None:
        self.app.stack.push(ProjectWays(self.app, self._choice.topic))

    def _open_more(self) -> ClassSetup:
        self.app.stack.push(more := ClassSetup(self.app))
        return more

    def project(self, ui: Ui) -> None:
        bar = top_bar(ui)
        self._draw_bar(ui, bar)
        room = ui.box.inset(SPACE).cut_top(bar.bottom)[1]
        room = room.at_most(520) if ui.portrait else room.at_most(760)
        row = clamp(room.h * 0.22, least_target(ui), 84)
        buttons, room = room.cut_bottom(row, 2)
        words, room = room.cut_bottom(_TOPIC_H, 2)
        if self._is_under_way:
            place, room = room.cut_top(least_target(ui), SPACE) if ui.portrait else (None, room)
            self._draw_resume(ui, place or buttons.cut_left(buttons.w / 4)[0])
            buttons = buttons if ui.portrait else buttons.cut_left(buttons.w / 4, SPACE)[1]
        self._choice.draw(ui, self._draw_balloon(ui, room))
        caption(ui, topic_name(self._choice.topic), words, 17)
        self._draw_buttons(ui, buttons)

    def _draw_balloon(self, ui: Ui, room: Box) -> Box:
        """The class's own, where the topics can spare the room. Returns what is left for them."""
        if ui.portrait and room.h > _CHOICE_H + _LEAST_SKY:
            room, sky = room.cut_bottom(_CHOICE_H, SPACE)
        elif not ui.portrait and room.w > _CHOICE_W + _LEAST_SKY:
            sky, room = room.cut_left(max(_LEAST_SKY, room.w * 0.2), SPACE)
        else:
            return room
        # The children wave beyond their balloon's width.
        aloft(ui, class_rider(self._details), sky.inset(sky.w * 0.11, SPACE), Mood.HAPPY)
        return room

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        app = self.app
        back, rest = bar.cut_left(bar.h, SPACE)
        round_button(ui, Control("back", back, _("Back"), self.back), icons.back)
        more, rest = rest.cut_right(bar.h, SPACE)
        results, name = rest.cut_right(min(128, rest.w * 0.48), SPACE)
        words = class_name(self._details)
        label = _("Classes: {name}").format(name=words)
        face = tile(
            ui, Control("classes", name.at_most(260), label, partial(app.go, routes.Classes()))
        )
        mark, face = face.inset(6, 1).cut_right(16, 2)
        write_name(ui, words, face, 19, INK)
        ui.put(icon_art(icons.downward, 15, INK), mark.centre)
        show = partial(app.go, routes.ClassResults())
        icon = None if ui.portrait else icons.grid
        button(ui, Control("results", results, _("Results"), show), icon=icon, size=17)
        round_button(ui, Control("more", more, _("More"), self._open_more), icons.dots)

    def _draw_resume(self, ui: Ui, box: Box) -> None:
        resume = partial(self.return_to, ClassPage.LESSON)
        control = Control("resume", box, _("Keep playing"), resume, default=True)
        button(ui, control, MAIN, icons.play, 20)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        app, topic = self.app, self._choice.topic
        ways: tuple[tuple[str, str, Icon, Callable[[], object]], ...] = (
            ("project", _("Project"), class_icons.screen, self._open_ways),
            ("homework", _("Homework"), icons.home, partial(app.go, routes.SetHomework(topic))),
            ("paper", _("Paper"), file_icons.sheet, partial(app.go, routes.ClassPaper(topic))),
        )
        for (name, label, icon, action), place in zip(ways, box.columns(3, SPACE), strict=True):
            is_default = name == "project" and not self._is_under_way
            button(ui, Control(name, place, label, action, default=is_default), MAIN, icon, 24)
