"""Opens the screen that a route names.

Each is imported when it is first opened, which keeps it out of a phone's start.
"""

import logging
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from game.catalog import Kind
from game.journey.stops import STOP_NAMED
from host.storage import StorageError
from scenes.engine import routes
from scenes.engine.app import App
from scenes.journey.play_on import play_on
from scenes.online.routes import BookClassAnswers, InRoom
from scenes.table.preferring import prefer, preferred_game

_log = logging.getLogger(__name__)

# What most players open first. Parts come before what uses them, so that no one import is long.
LIKELY = (
    "sprites.maths.pictures.areas",
    "sprites.maths.pictures.help_page",
    "sprites.journey.badges",
    "scenes.table.maths.helping",
    "scenes.table.maths.typed_answer",
    "scenes.table.rewards.celebrate",
    "ai.starhunt.catalog",
    "scenes.table.scene",
    "scenes.table.stage.aloft",
    "scenes.table.stage.calculating",
    "scenes.table.stage.throwing",
    "game.chest.choosing",
    "scenes.table.stage.presenter",
    "scenes.table.runner",
    "scenes.table.stage.result",
    "scenes.starhunt.flying",
    "scenes.starhunt.playing",
    "scenes.table.chest.ending",
    "scenes.starhunt.games",
    "scenes.starhunt.opening",
    "sprites.stories.staging",
    "scenes.journey.placing",
    "scenes.journey.map_view",
    "scenes.journey.map",
    "scenes.menus.game_pictures",
    "scenes.menus.games",
    "scenes.starhunt.setup",
    "ai.pushpop.nash.bot",
    "ai.pushpop.profiler.model",
    "ai.pushpop.profiler.bot",
    "ai.pushpop.seated",
    "ai.pushpop.coach.review",
    "scenes.journey.stop_game",
    "scenes.pushpop.applying",
    "scenes.journey.flight",
    "scenes.pushpop.coach.words",
    "scenes.table.replaying",
    "scenes.pushpop.coach.look_back",
    "scenes.pushpop.result",
    "scenes.pushpop.playing",
    "scenes.pushpop.games",
    "scenes.pushpop.opening",
    "scenes.menus.setup",
    "scenes.pushpop.teaching",
    "scenes.starhunt.how_to_play",
    "scenes.pushpop.how_to_play",
    "scenes.menus.settings",
    "scenes.hangar.scene",
)
# The names under which host.rooms keeps a seat, and a class list's undelivered changes.
TICKET, AMENDMENTS = "room-ticket", "class-amendments"


def open_route(app: App, route: routes.Route) -> None:
    stack = app.stack
    match route:
        case routes.Games():
            from scenes.menus.games import Games

            stack.reset(Games(app))
        case routes.ChooseGame(Kind.PUSHPOP):
            from scenes.menus.setup import Setup

            Setup(app).open()
        case routes.ChooseGame(kind):
            app.go(routes.FrontPage(kind))
        case routes.ChosenGame():
            from scenes.menus.setup import Setup

            Setup(app).play()
        case routes.FirstGame(kind):
            prefer(app, kind)
            then = partial(app.go, routes.ChooseGame(kind))
            stack.reset(kind.module("scenes", "start").first_game(app, then))
        case routes.SavedGame(named):
            kind = named or preferred_game(app)
            games = kind.module("scenes", "games")
            # Another window may have finished it, or a newer PushPop saved it.
            if saved := games.saved_game(app):
                stack.push(games.resume(app, saved))
            else:
                app.go(routes.ChooseGame(kind))
        case routes.LinkedHunt():
            from scenes.starhunt.link import LinkedGame

            LinkedGame(app).follow()
        case routes.CodedGame(code):
            from scenes.menus.coded_game import follow_linked_code

            follow_linked_code(app, code)
        case routes.EnterCode():
            from scenes.menus.enter_code import EnterCode

            stack.push(EnterCode(app))
        case routes.Replay(kind, records):
            stack.push(kind.module("scenes", "replay").replay(app, records))
        case routes.WatchBots():
            from scenes.pushpop.watch.setup import WatchSetup

            stack.push(WatchSetup(app))
        case routes.Habits():
            from scenes.pushpop.coach.habits import HabitsScene

            stack.push(HabitsScene(app))
        case routes.HowToPlay(offers_first_game, kind):
            play = partial(app.go, routes.FirstGame(kind)) if offers_first_game else None
            stack.push(kind.module("scenes", "start").RulePages(app, play))
        case routes.Settings():
            from scenes.menus.settings import SettingsScene

            stack.push(SettingsScene(app))
        case routes.Players():
            from scenes.menus.players.player_list import PlayersScene

            stack.push(PlayersScene(app))
        case routes.EditPlayer(player, then, advice):
            from scenes.menus.players.editing import EditPlayer

            stack.push(EditPlayer(app, player, then, advice))
        case routes.Journey(world, came_from):
            from scenes.journey.map import WorldMap

            stack.push(WorldMap(app, world, came_from))
        case routes.WelcomeBack():
            from scenes.menus.welcome_back import WelcomeBack

            app.stack.reset(WelcomeBack(app))
        case routes.PlayOn():
            play_on(app)
        case routes.PlayStop(name):
            from scenes.journey.stop_game import play_stop

            play_stop(app, STOP_NAMED[name])
        case routes.Hangar():
            from scenes.hangar.scene import Hangar

            stack.push(Hangar(app))
        case routes.Facts(op):
            from scenes.journey.facts import FactPictures

            stack.push(FactPictures(app, op))
        case routes.ProgressCode():
            from scenes.journey.my_code import ProgressCode

            stack.push(ProgressCode(app))
        case routes.TodaysFlight():
            from scenes.journey.flight import open_flight

            open_flight(app)
        case routes.Puzzles():
            from scenes.puzzles.chooser import PuzzleChooser

            stack.push(PuzzleChooser(app))
        case routes.FrontPage(kind):
            kind.module("scenes", "start").open_front_page(app)
        case routes.Together():
            from scenes.online.together import Together

            stack.push(Together(app))
        case routes.JoinRoom(code):
            from scenes.online.entering import join_room

            join_room(app, code)
        case InRoom(connection) if not connection.is_class:
            from scenes.online.table_flow import TableFlow

            TableFlow(connection).begin()
        case routes.ClassAtOnce(topic):
            from scenes.classroom.at_once.projector import open_at_once

            open_at_once(app, topic)
        case InRoom(connection) if connection.is_at_once and connection.room.is_host:
            from scenes.classroom.at_once.projector import open_board

            open_board(connection)
        case InRoom(connection) if connection.is_at_once:
            from scenes.classroom.at_once.pupil import open_phone

            open_phone(connection)
        case InRoom(connection) if connection.room.is_host:
            from scenes.classroom.phones.projector import open_projector

            open_projector(connection)
        case InRoom(connection):
            from scenes.classroom.phones.pupil import open_pupil

            open_pupil(app, connection)
        case BookClassAnswers(connection):
            from scenes.classroom.phones.register import Register

            Register(connection)
        case routes.Classroom(page):
            from scenes.classroom.front import ClassFront

            stack.push(front := ClassFront(app))
            front.return_to(page)
        case routes.ClassHunt():
            from scenes.classroom.resuming import open_class_hunt

            open_class_hunt(app, route)
        case routes.ClassPhones(plan):
            from scenes.classroom.phones.projector import open_class_phones

            open_class_phones(app, plan)
        case routes.ClassVote(topic, teams):
            from scenes.classroom.phones.projector import open_class_vote

            open_class_vote(app, topic, teams)
        case routes.ClassGame(kind, only_unfinished):
            kind.module("scenes.classroom").open_in_class(app, only_unfinished)
        case routes.SetHomework(topic):
            from scenes.classroom.homework import SetHomework

            stack.push(SetHomework(app, topic))
        case routes.DoHomework(named_homework):
            from scenes.homework.opening import open_homework

            open_homework(app, named_homework)
        case routes.SendToTeacher():
            from scenes.homework.listing import send_to_teacher

            send_to_teacher(app)
        case routes.OpenReceipt(link):
            from scenes.adults.teacher.receipts_link import open_receipt

            open_receipt(app, link)
        case routes.TakeReceipts():
            from scenes.adults.teacher.receipts import TakeReceipts

            stack.push(TakeReceipts(app))
        case routes.Adults():
            from scenes.adults.menu import AdultsMenu
            from scenes.menus.gate import behind_gate

            behind_gate(app, lambda: stack.push(AdultsMenu(app)))
        case routes.ClassResults():
            from scenes.adults.teacher.results import ClassResults
            from scenes.menus.gate import behind_gate

            behind_gate(app, lambda: stack.push(ClassResults(app)))
        case routes.Classes():
            from scenes.adults.teacher.classes import Classes
            from scenes.menus.gate import behind_gate

            behind_gate(app, lambda: stack.push(Classes(app)))
        case routes.ClassPaper(topic):
            from scenes.adults.teacher.paper_for_class import ClassPaper

            stack.push(ClassPaper(app, topic))
        case routes.TeacherPages():
            from scenes.adults.teacher.menu import TeacherPages

            stack.push(TeacherPages(app))
        case _:
            raise ValueError(f"no screen is known for {route}")


def warm_up() -> Iterator[object]:
    """Imports the likely screens, a module at each step, while the title screen is idle."""
    return map(import_module, LIKELY)


def follow_link(app: App, room: str | None, server: str | None, to_seat: bool = True) -> None:
    """Joins the room that a link named, or else, if `to_seat`, one that a reload interrupted."""
    app.host.named_server = server or None
    if _has(app, AMENDMENTS):
        from scenes.classroom.phones.delivering import Delivery

        Delivery(app)
    if room:
        app.go(routes.JoinRoom(room))
    elif to_seat and _has(app, TICKET):
        from scenes.online.returning import return_quietly

        return_quietly(app)


def _has(app: App, name: str) -> bool:
    """Whether anything is stored whose name begins so."""
    try:
        return any(each.startswith(name) for each in app.host.storage.names())
    except StorageError as error:
        _log.warning("Cannot read %s: %s", name, error)
        return False
