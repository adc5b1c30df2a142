"""The actions: deal, throw and move. Each returns a new game, or raises and changes nothing."""

from collections.abc import Sequence

from game.chance import shuffled, stream
from game.errors import IllegalError
from game.pushpop.cards import Card, Hand
from game.pushpop.rules import MAX_SEATS, MIN_SEATS, Rules
from game.pushpop.state import Ending, Game, Hands, Move, Outcome, Phase, Trick

DEAL, THROW, MOVE, OVER = Phase


def new_game(rules: Rules, seats: int = 2, teams: Sequence[int] | None = None) -> Game:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise IllegalError(f"PushPop needs {MIN_SEATS} to {MAX_SEATS} players, not {seats}")
    if rules.hand_size(seats) < 1:
        raise IllegalError(f"{len(rules.deck)} cards are too few for {seats} players")
    sides = tuple(range(seats) if teams is None else teams)
    if len(sides) != seats:
        raise IllegalError(f"{seats} players need {seats} team numbers, not {len(sides)}")
    if len(set(sides)) < 2:
        raise IllegalError("a game needs at least two teams")
    scores, hands = (rules.start,) * seats, ((),) * seats
    return Game(rules, sides, DEAL, scores, hands, (), None, (), (), (), None)


def seeded_hands(game: Game, seed: int) -> Hands:
    """The next round's hands. They follow from the seed and the round's number alone."""
    deck = shuffled(game.rules.deck, stream(seed, "deal", game.round))
    size = game.rules.hand_size(len(game.scores))
    return tuple(
        tuple(sorted(deck[seat * size : (seat + 1) * size])) if score else ()
        for seat, score in enumerate(game.scores)
    )


def deal(game: Game, hands: Sequence[Sequence[Card]]) -> Game:
    _expect(game, DEAL, len(hands))
    size = game.rules.hand_size(len(game.scores))
    undealt = set(game.rules.deck)
    for seat, hand in enumerate(hands):
        due = size if game.scores[seat] else 0
        if len(hand) != due:
            raise IllegalError(f"seat {seat} must be dealt {due} cards, not {len(hand)}")
        for card in hand:
            if card not in undealt:
                why = "is dealt twice" if card in game.rules.deck else "is not in the deck"
                raise IllegalError(f"{card} {why}")
            undealt.remove(card)
    dealt = tuple([tuple(sorted(hand)) for hand in hands])
    return game._replace(phase=THROW, hands=dealt, thrown=(), deals=(*game.deals, dealt))


def throw(game: Game, cards: Sequence[Card | None]) -> Game:
    """Reveal one card for each seat, all at once. A seat that is out throws None."""
    _expect(game, THROW, len(cards))
    rules, teams, _, scores, hands, thrown, _, _, deals, history, _ = game
    kept: list[Hand] = []
    shown: list[Card] = []
    for seat, hand in enumerate(hands):
        card = cards[seat]
        if isinstance(card, Card) and card in hand:
            place = hand.index(card)
            kept.append(hand[:place] + hand[place + 1 :])
            shown.append(hand[place])
        elif hand:
            raise IllegalError(f"seat {seat} cannot throw {card!s:.40}: it is not in their hand")
        elif card is None:
            kept.append(())
        else:
            raise IllegalError(f"seat {seat} is out, and cannot throw")
    shown.sort()
    moves = [
        Move(card, target, card.apply(score))
        for card in shown
        for target, score in enumerate(scores)
        if score
    ]
    thrown += (tuple(cards),)
    mover = cards.index(shown[-1])
    return Game(
        rules, teams, MOVE, scores, tuple(kept), thrown, mover, tuple(moves), deals, history, None
    )


def move(game: Game, chosen: Move) -> Game:
    """Apply one of `game.moves`."""
    _expect(game, MOVE, len(game.scores))
    rules, teams, _, scores, hands, thrown, mover, moves, deals, history, _ = game
    if mover is None or not isinstance(chosen, Move) or chosen not in moves:
        raise IllegalError(f"{chosen!r:.80} is not one of the moves on offer")
    _, target, result = chosen = moves[moves.index(chosen)]
    scores = (*scores[:target], result, *scores[target + 1 :])
    if not result:
        hands = (*hands[:target], (), *hands[target + 1 :])
    history += (Trick(len(deals), thrown[-1], mover, chosen, scores),)
    outcome = _outcome(rules, teams, scores, target, len(history))
    phase = OVER if outcome else THROW if any(hands) else DEAL
    return Game(rules, teams, phase, scores, hands, thrown, None, (), deals, history, outcome)


def find_move(game: Game, card: Card, target: int) -> Move:
    _expect(game, MOVE, len(game.scores))
    for option in game.moves:
        if option.card == card and option.target == target:
            return option
    if card not in game.thrown[-1]:
        raise IllegalError(f"{card} was not thrown in this trick")
    raise IllegalError(f"seat {target} has no score to use {card} on")


def _outcome(
    rules: Rules, teams: tuple[int, ...], scores: tuple[int, ...], target: int, tricks: int
) -> Outcome | None:
    if scores[target] >= rules.goal:
        return Outcome(target, Ending.GOAL)
    if not scores[target] and _sides_with(1, scores, teams) == 1:
        return Outcome(scores.index(max(scores)), Ending.POP)
    out_of_tricks = rules.cap is not None and tricks >= rules.cap
    if out_of_tricks and _sides_with(max(scores), scores, teams) == 1:
        return Outcome(scores.index(max(scores)), Ending.CAP)
    return None


def _sides_with(least: int, scores: tuple[int, ...], teams: tuple[int, ...]) -> int:
    return len({team for team, score in zip(teams, scores, strict=True) if score >= least})


def _expect(game: Game, phase: Phase, seats: int) -> None:
    if game.phase is not phase:
        raise IllegalError(f"got {phase.value}, but the game is waiting for {game.phase.value}")
    if seats != len(game.scores):
        raise IllegalError(f"got cards for {seats} seats, but there are {len(game.scores)}")
