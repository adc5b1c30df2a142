"""Opens the projected lesson that is under way, or a new one of Star Hunt in its place."""

from dataclasses import replace
from functools import partial

from game.classroom.hunt_lesson import HuntLesson
from host.saves.classbook import ClassBook
from host.saves.planner import Planner
from scenes.classroom.hunt.lesson import HuntLessonScene
from scenes.classroom.projected import open_planner
from scenes.classroom.projected_game import LessonScene
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.replacing import ask_before_replacing


def resume_lesson(app: App, planner: Planner | None = None) -> None:
    """Goes on with the saved lesson, if there is one, as far as any window has taken it."""
    planner = planner or open_planner(app)
    planner.refresh()
    if hunt := planner.plan.hunt:
        app.stack.push(HuntLessonScene(app, planner, hunt))
    elif race := planner.plan.under_way:
        app.stack.push(LessonScene(app, planner, race))


def open_class_hunt(app: App, route: routes.ClassHunt) -> None:
    planner = open_planner(app)

    def deal() -> None:
        details, seed = ClassBook(app.host.storage).details(), app.new_seed()
        lesson = HuntLesson.begin(details, route.topic, route.teams, seed, route.wanted)
        # The deal is left to chance and may lack the wanted sums, so they are asked before it.
        lesson = replace(lesson, is_at_break=bool(route.wanted))
        app.stack.push(HuntLessonScene(app, planner, lesson))

    if planner.plan.has_lesson:
        words = _("You have a lesson that is not finished.")
        ask_before_replacing(app, words, partial(resume_lesson, app, planner), deal)
    else:
        deal()
