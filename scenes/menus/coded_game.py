"""Starts a child's game or homework from the teacher's code."""

from game.classroom.code import CodeError, Fault
from game.classroom.homework import Homework, read_any_code
from game.core.session import Seat
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.pushpop.games import resume, saved_game, start_game

# The same for every child, so that they all meet the same throws as well as the same cards.
_OPPONENT = "level2"


def follow_code(app: App, code: str) -> None:
    """Starts the code's game, or resumes it if it is the one under way. Raises CodeError."""
    coded = read_any_code(code)
    if isinstance(coded, Homework):
        app.go(routes.DoHomework(coded.code))
        return
    rules, seed = coded
    others, saved = (Seat(bot=_OPPONENT),), saved_game(app)
    if saved and (saved.setup.rules, saved.deals.seed, saved.seats[1:]) == (rules, seed, others):
        app.stack.reset(resume(app, saved))
    else:
        start_game(app, rules, others, seed=seed)


def follow_linked_code(app: App, code: str) -> None:
    """For a code in a link, where a mistake can only be told as a notice."""
    try:
        follow_code(app, code)
    except CodeError as error:
        app.notices.append(code_complaint(error))


def code_complaint(error: CodeError) -> str:
    if error.fault is Fault.NEWER:
        return _("This code needs a newer PushPop.")
    if error.surplus < 0:
        return _("That code isn’t quite right. Is a letter or digit missing?")
    if error.surplus:
        return _("That code isn’t quite right. Is there an extra letter or digit?")
    return _("That code isn’t quite right. Check each letter and digit.")
