"""Where the Race and Star Hunt differ, for a class that votes its way through either."""

from game.classroom import lesson
from game.maths.exact import AnySum
from game.maths.sums import Sum
from game.progress.exercise import Exercise
from game.pushpop import state as race
from game.rooms.news import Option
from game.starhunt import state as hunt

ClassGame = race.Game | hunt.Game


def exercise_of(game: ClassGame, chosen: Option) -> Exercise:
    """The sum of one of the game's moves. The server and the phones record the same one."""
    if isinstance(game, hunt.Game):
        move = game.moves[place_of(game, chosen)]
        return Exercise.of(game.rules.topic, game.sum_of(move), is_clued=True)
    card, target, *_rest = game.moves[place_of(game, chosen)]
    return Exercise(Sum(game.scores[target], card), game.rules.operations, game.rules.goal)


def place_of(game: ClassGame, chosen: Option) -> int:
    """Among the game's moves."""
    return [Option(move.card, move.target) for move in game.moves].index(chosen)


def harmless_moves(game: ClassGame, team: int) -> list[Option]:
    if isinstance(game, hunt.Game):
        return [Option(each.card, each.target) for each in game.moves if game.gain(each, team) >= 0]
    return [Option(each.card, each.target) for each in game.moves if game.favours(team, each) >= 0]


def sums_played(game: ClassGame) -> list[AnySum]:
    if isinstance(game, hunt.Game):
        return [trick.sum for trick in game.history]
    return [*lesson.sums_played(game)]


def scores_of(game: ClassGame) -> tuple[int, ...]:
    return game.points if isinstance(game, hunt.Game) else game.scores
