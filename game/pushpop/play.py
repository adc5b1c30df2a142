"""The actions: deal, throw and move. Each returns a new game, or raises and changes nothing."""

from collections.abc import Sequence

from game.core.chance import shuffled, stream
from game.errors import IllegalError
from game.maths.cards import Card, Hand
from game.pushpop.rules import MAX_SEATS, MIN_SEATS, Rules
from game.pushpop.state import (
    Ending,
    Game,
    Hands,
    Move,
    Outcome,
    Phase,
    make_game,
    make_move,
    make_trick,
)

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
    hands = []
    for seat, score in enumerate(game.scores):
        hands.append(tuple(sorted(deck[seat * size : (seat + 1) * size])) if score else ())
    return tuple(hands)


def deal_seeded(game: Game, seed: int) -> Game:
    """Deal `seeded_hands`, which need no checking."""
    if game.phase is not DEAL:
        raise _out_of_turn(game, DEAL)
    return _dealt(game, seeded_hands(game, seed))


def deal(game: Game, hands: Sequence[Sequence[Card]]) -> Game:
    if game.phase is not DEAL:
        raise _out_of_turn(game, DEAL)
    if len(hands) != len(game.scores):
        raise _wrong_count(game, len(hands))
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
    return _dealt(game, tuple(tuple(sorted(hand)) for hand in hands))


def _dealt(game: Game, hands: Hands) -> Game:
    rules, teams, _, scores, _, _, _, _, deals, history, _ = game
    deals += (hands,)
    return make_game((rules, teams, THROW, scores, hands, (), None, (), deals, history, None))


def throw(game: Game, cards: Sequence[Card | None]) -> Game:
    """Reveal one card for each seat, all at once. A seat that is out throws None."""
    rules, teams, phase, scores, hands, thrown, _, _, deals, history, _ = game
    if phase is not THROW:
        raise _out_of_turn(game, THROW)
    if len(cards) != len(scores):
        raise _wrong_count(game, len(cards))
    kept: list[Hand] = []
    shown: list[Card] = []
    for seat, hand in enumerate(hands):
        card = cards[seat]
        if hand or card is not None:
            if not isinstance(card, Card):
                raise _wrong_card(seat, card, hand)
            try:
                place = hand.index(card)
            except ValueError:
                raise _wrong_card(seat, card, hand) from None
            shown.append(hand[place])
            hand = hand[:place] + hand[place + 1 :]
        kept.append(hand)
    shown.sort()
    moves = []
    for card in shown:
        for target, score in enumerate(scores):
            if score:
                moves.append(make_move((card, target, card.apply(score))))
    thrown += (tuple(cards),)
    mover = cards.index(shown[-1])
    return make_game(
        (rules, teams, MOVE, scores, tuple(kept), thrown, mover, tuple(moves), deals, history, None)
    )


def move(game: Game, chosen: Move) -> Game:
    """Apply one of `game.moves`."""
    rules, teams, phase, scores, hands, thrown, mover, moves, deals, history, _ = game
    if phase is not MOVE:
        raise _out_of_turn(game, MOVE)
    if not isinstance(chosen, Move) or chosen not in moves:
        raise IllegalError(f"{chosen!r:.80} is not one of the moves on offer")
    _, target, result = chosen = moves[moves.index(chosen)]
    changed = list(scores)
    changed[target] = result
    scores = tuple(changed)
    if not result:
        hands = (*hands[:target], (), *hands[target + 1 :])
    history += (make_trick((len(deals), thrown[-1], mover, chosen, scores)),)
    outcome = _outcome(rules, teams, scores, target, len(history))
    phase = OVER if outcome else THROW if any(hands) else DEAL
    return make_game(
        (rules, teams, phase, scores, hands, thrown, None, (), deals, history, outcome)
    )


def find_move(game: Game, card: Card, target: int) -> Move:
    if game.phase is not MOVE:
        raise _out_of_turn(game, MOVE)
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


def _out_of_turn(game: Game, got: Phase) -> IllegalError:
    return IllegalError(f"got {got.value}, but the game is waiting for {game.phase.value}")


def _wrong_count(game: Game, seats: int) -> IllegalError:
    return IllegalError(f"got cards for {seats} seats, but there are {len(game.scores)}")


def _wrong_card(seat: int, card: object, hand: Hand) -> IllegalError:
    if not hand:
        return IllegalError(f"seat {seat} is out, and cannot throw")
    return IllegalError(f"seat {seat} cannot throw {card!s:.40}: it is not in their hand")
