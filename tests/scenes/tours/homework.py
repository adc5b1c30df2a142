"""Homework: setting it, doing it, and taking its receipts in."""

from dataclasses import replace

from game.classroom.homework_diary import Assignment
from game.maths.topics import topic_named
from host.saves.classbook import ClassBook
from host.saves.homework_book import this_weeks
from scenes.engine import routes
from scenes.homework.diary import keep
from tests.game.classroom.homeworks import (
    HOMEWORK,
    SHORT,
    SITE,
    TABLES,
    damaged,
    link_of,
    receipt_of,
)
from tests.scenes.driver import TODAY


def go(game, route):
    game.app.go(route)
    game.settle()
    return game


def tour(open_game):
    game = open_game()
    app = game.app
    yield "stranger", go(game, routes.OpenReceipt(link_of("Ana López")))
    yield "set-desktop", go(game, routes.SetHomework(topic_named("divide-2-4-6-8-10-11")))
    app.host.site_address = lambda: "http://127.0.0.1:8000/"
    go(game, routes.SetHomework(TABLES)).press("slips")
    yield "slips-for-this-computer", game
    game.key("escape")
    app.host.site_address = lambda: SITE
    yield "set", go(game, routes.SetHomework(TABLES))

    yield "first-pick", go(game, routes.DoHomework(HOMEWORK.code))
    game.play_until("choose")
    yield "guided-choice", game
    game.play_until("type")
    yield "sum", game
    keep(app, Assignment(SHORT, receipt_of("", SHORT, 5).results, in_sky=5))
    yield "chest", go(game, routes.DoHomework())
    keep(app, Assignment(HOMEWORK, receipt_of("").results))
    yield "name", go(game, routes.DoHomework())
    app.change_player(lambda player: replace(player, name="Ana López"))
    yield "receipt", go(game, routes.DoHomework())
    app.saves.add_player("Budi", 3)
    game.press("swap")
    yield "whose-turn", game
    app.stack.reset()
    yield "mine", go(game, routes.SendToTeacher())

    book = ClassBook(app.host.storage)
    book.import_names(["Ana López", "Budi Santoso", "Cleo", "Ni Luh Putu Ayu Saraswati"])
    homework = this_weeks(book, TABLES, TODAY)
    links = [link_of(name, homework) for name in ("Ana López", "Budi", "Dragon", "Cleo")]
    yield "taken", go(game, routes.OpenReceipt(links[0]))
    yield "refused", go(game, routes.OpenReceipt(damaged(links[0])))
    yield "paste", go(game, routes.TakeReceipts())
    game.scene.take_file(" ".join([*links, link_of("Wayan")[:99]]))
    game.settle()
    yield "summary", game
    game.press("guesses")
    yield "unmatched", game
    go(game, routes.TeacherPages()).press("help")
    yield "only-receipts", game
