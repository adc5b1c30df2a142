"""A look back at a finished game. Choices are judged by what the player could see at the time."""

from collections.abc import Generator
from enum import Enum
from typing import NamedTuple

from ai.pushpop import tactics
from ai.pushpop.coach.chance import Form, chance_looking_back, chance_to_win
from ai.pushpop.coach.hints import winning_use
from ai.pushpop.coach.options import Option, best_without, option_of
from ai.pushpop.nash.strategy import best_move, sound_moves
from ai.pushpop.past import PastTrick, past_tricks
from game.pushpop.state import Game
from game.pushpop.view import View

MAX_TURNING_POINTS = 3
# Differences in the chance to win. Smaller ones could be the network's own error.
_CHOICE_MATTERS, _SWING_MATTERS = 0.06, 0.15
_STRANGERS = Form()


class Kind(Enum):
    BETTER_MOVE = "the player made `chosen`, and `other` was better"
    MISSED_WIN = "the player made `chosen`, and `other` would have won at once"
    SURE_THROW = "`other.move.card` was sure to take the trick and win by `other`, but was kept"
    GOOD_MOVE = "the player made `chosen`, which was much better than `other`"
    SWING = "`chosen`, whoever made it, swung the game: nobody is praised or blamed"


class TurningPoint(NamedTuple):
    """A trick that is worth looking at again."""

    # An index into `game.history`.
    trick: int
    kind: Kind
    # The move that was made in the trick. Its purpose is its maker's, its chance the player's.
    chosen: Option
    # None for a swing.
    other: Option | None
    # The difference in the chance to win: between the two, or across a swing.
    stake: float


class Review(NamedTuple):
    # With the first hand, and then after each trick. The last is 0 or 1.
    chances: tuple[float, ...]
    # In the order of play.
    turning_points: tuple[TurningPoint, ...]


def reviewing(
    game: Game, seat: int, form: Form = _STRANGERS
) -> Generator[Review | None, None, None]:
    """Reviews a game a trick at a time: it yields None after each, and last the review."""

    def chance(view: View, rivals: View) -> float:
        duel = len(game.scores) == 2
        return chance_looking_back(view, rivals, form) if duel else chance_to_win(view)

    chances: list[float] = []
    points = []
    rival = 1 if seat == 0 else 0
    for past, rivals in zip(past_tricks(game, seat), past_tricks(game, rival), strict=True):
        # The luck of a new deal is no part of its first trick's swing.
        dealt = not past.before_throw.thrown
        before = chance(past.before_throw, rivals.before_throw) if dealt else chances[-1]
        after = chance(past.after, rivals.after)
        chances += [after] if chances else [before, after]
        if point := _sure_throw(past) or _choice(past) or _swing(past, before, after):
            points.append(point)
        yield None
    yield Review(tuple(chances), _most_useful(points))


def _sure_throw(past: PastTrick) -> TurningPoint | None:
    """Finds a sure win that was kept in the hand. Any other throw may be part of a sound mix."""
    view, chance = past.before_throw, chance_to_win(past.after)
    if not view.hand or 1 - chance < _CHOICE_MATTERS:
        return None
    top = tactics.unseen_cards(view)[-1]
    wins = {card: win for card in view.hand if card > top and (win := winning_use(view, card))}
    if not wins or past.trick.throws[view.seat] in wins:
        return None
    made, missed = _made(past)._replace(chance=chance), option_of(view, wins[max(wins)])
    return TurningPoint(view.trick, Kind.SURE_THROW, made, missed, 1 - chance)


def _choice(past: PastTrick) -> TurningPoint | None:
    view, made = past.before_move, past.trick.move
    if not view.moves:
        return None
    chosen, best = option_of(view, made), option_of(view, best_move(view))
    if (loss := best.chance - chosen.chance) >= _CHOICE_MATTERS:
        kind = Kind.MISSED_WIN if best.chance == 1 else Kind.BETTER_MOVE
        return TurningPoint(view.trick, kind, chosen, best, loss)
    if made not in sound_moves(view) or loss > 0:
        return None
    other = best_without(view, made.card)
    if (gain := chosen.chance - other.chance) >= _CHOICE_MATTERS:
        return TurningPoint(view.trick, Kind.GOOD_MOVE, chosen, other, gain)
    return None


def _swing(past: PastTrick, before: float, after: float) -> TurningPoint | None:
    """Finds a large change in the chance to win, if the move's own numbers explain it."""
    view, move = past.before_move, past.trick.move
    if abs(after - before) < _SWING_MATTERS or tactics.gain(view, move) * (after - before) <= 0:
        return None
    made = _made(past)._replace(chance=after)
    return TurningPoint(view.trick, Kind.SWING, made, None, abs(after - before))


def _made(past: PastTrick) -> Option:
    """The trick's move, with the purpose that it had for whoever made it."""
    return option_of(past.before_move._replace(seat=past.trick.winner, hand=()), past.trick.move)


def _most_useful(points: list[TurningPoint]) -> tuple[TurningPoint, ...]:
    """Picks the few to show: mistakes first, but with a good move too if there is one."""
    ranked = sorted(points, key=lambda point: -point.stake)
    good = [point for point in ranked if point.kind is Kind.GOOD_MOVE]
    swings = [point for point in ranked if point.kind is Kind.SWING]
    mistakes = [point for point in ranked if point not in good + swings]
    order = mistakes[:2] + good[:1] + mistakes[2:] + swings[:1] + good[1:]
    return tuple(sorted(order[:MAX_TURNING_POINTS], key=lambda point: point.trick))
