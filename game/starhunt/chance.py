"""Draws the hands and the skies from a seed. Neither looks at what anyone holds."""

from collections.abc import Sequence

from game.core.chance import pick, shuffled, stream
from game.maths.exact import ExactSum
from game.maths.numbers import Number
from game.starhunt import play
from game.starhunt.rules import Twist, hand_size
from game.starhunt.state import Game, Sky, SkyMark

MAX_DUE = 3
_TRICKS_FOR_DUE_FACTS = 2


def deal(game: Game, seed: int, due: Sequence[ExactSum] = ()) -> Game:
    """Whether a due fact has been played is not asked, so that play never changes a deal."""
    rng, sets = stream(seed, "starhunt", "deal", game.round), game.rules.sets
    sums = pick([each for each in sets if any(map(each.holds, due))] or sets, rng)
    cards, size = tuple(shuffled(sums.deck, rng)), hand_size(sums)
    return play.deal(game, sums, [cards[:size], cards[size : 2 * size]])


def hang(game: Game, seed: int, due: Sequence[ExactSum] = ()) -> Game:
    rng, sums = stream(seed, "starhunt", "sky", game.trick), game.sums
    fact = _due_now(game, due)
    balloons = [fact.score if fact else pick(sums.numbers, rng)]
    if Twist.APART in game.rules.twists:
        balloons.append(pick([each for each in sums.numbers if each != balloons[0]], rng))
    marks: dict[Number, int] = {}
    for number in balloons:
        cards = shuffled(sums.deck, rng)
        if fact and not marks:
            # The first mark is the golden star.
            cards.insert(0, cards.pop(cards.index(fact.card)))
        free = [result for card in cards if (result := card.apply(number)) not in marks]
        marks.update(zip(free, game.rules.worths(sums), strict=False))
    hung = tuple(map(SkyMark._make, sorted(marks.items())))
    return play.hang(game, Sky((balloons[0], balloons[-1]), hung))


def _due_now(game: Game, due: Sequence[ExactSum]) -> ExactSum | None:
    if not due or len(game.thrown) >= _TRICKS_FOR_DUE_FACTS:
        return None
    played = {trick.sum for trick in game.history}
    turn = ((game.round - 1) * _TRICKS_FOR_DUE_FACTS + len(game.thrown)) % len(due)
    in_turn = (*due[turn:], *due[:turn])
    return next((fact for fact in in_turn if fact not in played and game.sums.holds(fact)), None)
