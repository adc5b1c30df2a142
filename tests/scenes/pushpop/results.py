"""Result screens of games that were played away from the table."""

from functools import cache

from ai.care import Shift
from scenes.pushpop.result import Result
from scenes.table.characters import bot_rider, own_rider
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.table import Table
from sprites.theme import SEAT_COLOURS
from tests.scenes.pushpop.coach.games import finished


@cache
def ended(won, preset, seats):
    games = (finished(preset, seed, seats=seats) for seed in range(200))
    return next(game for game in games if game.has_won(0) == won)


def show_result(game, won, coins=9, preset="within20", seats=2, before=None, again=None):
    app = game.app
    rivals = zip(("buddy", "level3", "level5"), SEAT_COLOURS[1:seats], strict=False)
    riders = own_rider(app.player), *(bot_rider(bot)._replace(colour=c) for bot, c in rivals)
    after = Afterword(before or app.player, {0: coins})
    if seats == 2:
        shift = Shift.MORE_CAREFUL if won else Shift.LESS_CAREFUL
        after = after._replace(opponent="buddy", shift=shift)
    table, played = Table(app, riders, 0), ended(won, preset, seats)
    app.stack.reset(Result(table, played, again or app.stack.reset, after))
