"""A class's results, with 35 pupils and all the tables."""

from types import SimpleNamespace

from game.maths.topics import TOPICS, topic_named
from host.saves.classbook import ClassBook
from scenes.adults.teacher.results import ClassResults
from tests.game.classroom.made_up_results import fill_results

# For the teachers' guide. The other stops have the awkward names.
ORDINARY_NAMES = (
    *("Amina", "Ben", "Budi", "Carmen", "Chloe", "Dewi", "Diego", "Emma"),
    *("Hassan", "Jack", "Kofi", "Lucía", "Mei", "Noah", "Priya", "Wayan"),
)


def show_results(game):
    game.app.stack.push(ClassResults(game.app))
    game.settle()


def tour(open_game):
    game = open_game()
    show_results(game)
    yield "empty", game
    fill_results(ClassBook(game.app.host.storage))
    game.walk("topic", "back")
    yield "hardest", game
    game.press("tab-homework")
    yield "homework", game
    game.press("works")
    yield "homeworks", game
    game.walk("back", "tab-facts")
    yield "grid", game
    game.walk("pupils", "pupil0")
    yield "pupil", game
    game.press("tab-weeks")
    yield "pupil-weeks", game
    game.walk("back", "items", "fact5")
    yield "fact", game
    game.walk("back", "tab-weeks")
    yield "weeks", game
    game.press("whose")
    yield "weeks-of-each", game
    book = ClassBook(game.app.host.storage)
    book.change_details(topic=TOPICS["fractions"], name="Wombats and Meerkats")
    fill_results(book, TOPICS["fractions"], 1)
    game.press("topic")
    yield "topics", game
    game.walk("back", "tab-facts")
    yield "grid-of-cards", game
    game.press("tab-hardest")
    yield "hardest-of-cards", game
    game = open_game()
    fill_results(ClassBook(game.app.host.storage), topic_named("times-6-7-8"), 2, ORDINARY_NAMES)
    show_results(game)
    game.press("tab-facts")
    yield "ordinary-grid", game
    game = open_game()
    fill_results(book := ClassBook(game.app.host.storage), weeks=2)
    book.remove(*(pupil.id for pupil in book.pupils()[4:]))
    show_results(game)
    game.press("tab-facts")
    yield "grid-of-four", game
    game.app.host.make_pdf = lambda *_: SimpleNamespace(poll=lambda: None)
    game.walk("files", "pdf")
    yield "paper-sizes", game
    game.press("a4", settle=False)
    game.wait(1)
    yield "making", game
