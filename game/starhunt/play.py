"""The rules of Star Hunt. Each function gives the next moment of a game, or raises IllegalError."""

from collections.abc import Sequence

from game.errors import IllegalError
from game.maths.exact import ExactCard
from game.maths.numbers import decimal_text
from game.maths.topics import SumSet
from game.starhunt.rules import SEATS, Rules, Twist, hand_size
from game.starhunt.state import Game, Hand, Move, Outcome, Phase, Sky, Throws, Trick


def new_game(rules: Rules) -> Game:
    return Game(rules, Phase.DEAL, rules.first_points, rules.sets[0])


def set_holding(rules: Rules, hands: Sequence[Hand], sky: Sky | None = None) -> SumSet:
    """The set that prepared hands come from. A sky tells apart those with the same cards."""
    cards, numbers = {card for hand in hands for card in hand}, set(sky.balloons if sky else ())
    sets = [each for each in rules.sets if cards <= set(each.deck)]
    if not sets:
        strays = sorted((cards - set(each.deck) for each in rules.sets), key=len)
        stray = min(strays[0])
        raise IllegalError(f"the hands are not from one deck of {rules.topic.id}: see {stray}")
    return next((each for each in sets if numbers <= set(each.numbers)), sets[0])


def deal(game: Game, sums: SumSet, hands: Sequence[Hand]) -> Game:
    _expect(game, Phase.DEAL)
    cards, size = [card for hand in hands for card in hand], hand_size(sums)
    if list(map(len, hands)) != [size] * len(SEATS):
        raise IllegalError(f"each of the two sides is dealt {size} cards")
    for card in cards:
        if cards.count(card) > sums.deck.count(card):
            raise IllegalError(f"the hands must be different cards of one deck: see {card}")
    return dealt(game, sums, tuple(tuple(sorted(hand)) for hand in hands))


def dealt(game: Game, sums: SumSet, hands: tuple[Hand, ...]) -> Game:
    """A deal that is not checked, as some of its cards may be hidden."""
    _expect(game, Phase.DEAL)
    deals = (*game.deals, hands)
    return game._replace(phase=Phase.SKY, sums=sums, hands=hands, thrown=(), deals=deals)


def hang(game: Game, sky: Sky) -> Game:
    _expect(game, Phase.SKY)
    sums, is_apart = game.sums, Twist.APART in game.rules.twists
    balloons, numbers = set(sky.balloons), [mark.number for mark in sky.marks]
    if not balloons <= set(sums.numbers):
        raise IllegalError("a balloon's number is not of the round's set")
    if len(balloons) != (2 if is_apart else 1):
        raise IllegalError(f"the balloons must be {'apart' if is_apart else 'at one number'}")
    if numbers != sorted(set(numbers)):
        raise IllegalError("the marks must be at different numbers, from the lowest")
    reach = [{card.apply(number) for card in sums.deck} for number in balloons]
    if strays := set(numbers).difference(*reach):
        where = decimal_text(min(strays))
        raise IllegalError(f"a mark hangs at {where}, where no card of the deck takes a balloon")
    worths = game.rules.worths(sums)
    if sorted(mark.worth for mark in sky.marks) != sorted(worths * len(balloons)):
        raise IllegalError("the sky has the wrong number of golden stars, stars or cacti")
    if not all(set(worths) <= set(map(sky.worth_at, results)) for results in reach):
        raise IllegalError("each balloon needs a golden star, a star and a cactus within reach")
    return hung(game, sky)


def hung(game: Game, sky: Sky) -> Game:
    """A sky that is not checked, as it was drawn by the rules."""
    _expect(game, Phase.SKY)
    return game._replace(phase=Phase.THROW, sky=sky)


def throw(game: Game, cards: Throws) -> Game:
    _expect(game, Phase.THROW)
    assert game.sky
    hands = []
    for hand, card in zip(game.hands, cards, strict=True):
        if card not in hand:
            raise IllegalError(f"{card} is not in that hand")
        at = hand.index(card)
        hands.append(hand[:at] + hand[at + 1 :])
    balloons = game.sky.balloons
    moves = tuple(Move(card, seat, card.apply(balloons[seat])) for card in cards for seat in SEATS)
    thrown = (*game.thrown, cards)
    return game._replace(phase=Phase.MOVE, hands=tuple(hands), thrown=thrown, moves=moves)


def find_move(game: Game, card: ExactCard, target: int) -> Move:
    _expect(game, Phase.MOVE)
    for each in game.moves:
        if (each.card, each.target) == (card, target):
            return each
    raise IllegalError("the winner uses one of the two thrown cards, on balloon 0 or 1")


def move(game: Game, chosen: Move) -> Game:
    """One of `game.moves`."""
    assert game.sky
    first, second = (game.points[seat] + max(0, game.gain(chosen, seat)) for seat in SEATS)
    points = first, second
    trick = Trick(game.round, game.sky, game.thrown[-1], game.trick_winner, chosen, points)
    game = game._replace(points=points, sky=None, moves=(), history=(*game.history, trick))
    if max(points) >= game.rules.goal:
        return game._replace(phase=Phase.OVER, outcome=Outcome(points.index(max(points))))
    return game._replace(phase=Phase.SKY if game.hands[0] else Phase.DEAL)


def _expect(game: Game, phase: Phase) -> None:
    if game.outcome:
        raise IllegalError(f"the game is over: a side has reached {game.rules.goal} points")
    if game.phase is not phase:
        raise IllegalError(f"the game is waiting for {game.phase.value}")
