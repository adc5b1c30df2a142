"""Draws the hands and the skies from a seed. Neither looks at what anyone holds."""

from collections.abc import Sequence
from functools import partial

from game.core.chance import pick, shuffled, stream
from game.maths.exact import ExactSum
from game.maths.numbers import Number
from game.starhunt import play
from game.starhunt.rules import GOLDEN, Twist, hand_size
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
    worths = game.rules.worths(sums)
    for number in balloons:
        cards = shuffled(sums.deck, rng)
        if fact and not marks:
            # The first mark is the golden star.
            cards.insert(0, cards.pop(cards.index(fact.card)))
        free = (result for card in cards if (result := card.apply(number)) not in marks)
        marks |= {result: worth for worth, result in zip(worths, free, strict=False)}
    hung = tuple(map(SkyMark._make, sorted(marks.items())))
    return play.hung(game, Sky((balloons[0], balloons[-1]), hung))


def _due_now(game: Game, due: Sequence[ExactSum]) -> ExactSum | None:
    if not due or len(game.thrown) >= _TRICKS_FOR_DUE_FACTS:
        return None
    played = {trick.sum for trick in game.history}
    waiting = [fact for fact in due if fact not in played and game.sums.holds(fact)]
    # They take turns: the one that has been out of the sky the longest is next.
    return min(waiting, key=partial(_last_hung, game), default=None)


def _last_hung(game: Game, fact: ExactSum) -> int:
    """The number of the last trick whose golden star asked for this fact, or 0."""
    skies = enumerate((trick.sky for trick in game.history), 1)
    wanted = fact.score, GOLDEN
    hung = [at for at, sky in skies if (sky.balloons[0], sky.worth_at(fact.result)) == wanted]
    return max(hung, default=0)
