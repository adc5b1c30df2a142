"""The actions: deal, throw and move. Each returns a new game, or raises and changes nothing."""

from collections.abc import Iterable, Sequence

from game.core.chance import shuffled, stream
from game.errors import IllegalError
from game.maths.cards import Card, Hand
from game.pushpop.rules import MAX_SEATS, MIN_SEATS, Rules
from game.pushpop.state import Ending, Game, Hands, Move, Outcome, Phase, Trick, make_move
from game.tuples import maker

DEAL, THROW, MOVE, OVER = Phase
# Each action unpacks its game once, and packs the next. Named fields would slow a match by a fifth.
_make_game, _make_trick = maker(Game), maker(Trick)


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
    return Game(rules, sides, DEAL, scores=(rules.start,) * seats, hands=((),) * seats)


def seeded_hands(game: Game, seed: int) -> Hands:
    """The next round's hands. They follow from the seed and the round's number alone."""
    rules, seats, out = game.rules, len(game.scores), game.out
    deck, size = shuffled(rules.deck, stream(seed, "deal", game.round)), rules.hand_size(seats)
    hands = []
    for seat in range(seats):
        hands.append(() if seat in out else tuple(sorted(deck[seat * size : (seat + 1) * size])))
    return tuple(hands)


def deal_seeded(game: Game, seed: int) -> Game:
    """Deal `seeded_hands`, which need no checking."""
    if game.phase is not DEAL:
        raise _out_of_turn(game, DEAL)
    return _dealt(game, seeded_hands(game, seed))


def deal(game: Game, hands: Sequence[Sequence[Card]]) -> Game:
    """Deal prepared hands, after checking them against the deck."""
    if game.phase is not DEAL:
        raise _out_of_turn(game, DEAL)
    if len(hands) != len(game.scores):
        raise _wrong_count(game, len(hands))
    size = game.rules.hand_size(len(game.scores))
    undealt = set(game.rules.deck)
    for seat, hand in enumerate(hands):
        due = 0 if seat in game.out else size
        if len(hand) != due:
            raise IllegalError(f"seat {seat} must be dealt {due} cards, not {len(hand)}")
        for card in hand:
            if card not in undealt:
                why = "is dealt twice" if card in game.rules.deck else "is not in the deck"
                raise IllegalError(f"{card} {why}")
            undealt.remove(card)
    return _dealt(game, tuple(tuple(sorted(hand)) for hand in hands))


def _dealt(game: Game, hands: Hands) -> Game:
    rules, teams, _phase, scores, _hands, _thrown, _mover, _moves, deals, history, _end, out = game
    deals += (hands,)
    return _make_game((rules, teams, THROW, scores, hands, (), None, (), deals, history, None, out))


def throw(game: Game, cards: Sequence[Card | None]) -> Game:
    """Reveal one card for each seat, all at once. A seat that is out throws None."""
    rules, teams, phase, scores, hands, thrown, _mover, _moves, deals, history, _end, out = game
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
    options = []
    for card in shown:
        for target, score in enumerate(scores):
            if target not in out:
                options.append(make_move((card, target, card.apply(score))))
    hands, mover, moves = tuple(kept), cards.index(shown[-1]), tuple(options)
    thrown += (tuple(cards),)
    return _make_game(
        (rules, teams, MOVE, scores, hands, thrown, mover, moves, deals, history, None, out)
    )


def move(game: Game, chosen: Move) -> Game:
    """Apply one of `game.moves`."""
    rules, teams, phase, scores, hands, thrown, mover, moves, deals, history, _end, out = game
    if phase is not MOVE:
        raise _out_of_turn(game, MOVE)
    if not isinstance(chosen, Move) or chosen not in moves:
        raise IllegalError(f"{chosen!r:.80} is not one of the moves on offer")
    # The game's own copy: a bot's may be equal to it and yet hold 5.0 for 5.
    chosen = moves[moves.index(chosen)]
    scores, result = chosen.applied_to(scores), chosen.result
    if result == 0:
        out |= {chosen.target}
        hands = tuple(() if seat in out else hand for seat, hand in enumerate(hands))
    trick = _make_trick((len(deals), thrown[-1], mover, chosen, scores))
    may_end = out or result >= rules.goal or rules.cap
    outcome = _outcome(game, trick, out) if may_end else None
    phase = OVER if outcome else THROW if any(hands) else DEAL
    history += (trick,)
    return _make_game(
        (rules, teams, phase, scores, hands, thrown, None, (), deals, history, outcome, out)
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


def _outcome(game: Game, trick: Trick, out: frozenset[int]) -> Outcome | None:
    """How the game ends with this trick, if it does. `out` is the seats that are out after it."""
    scores, cap = trick.scores, game.rules.cap
    if trick.move.result >= game.rules.goal:
        return Outcome(trick.move.target, Ending.GOAL)
    if out and _are_one_side(game, (seat for seat in game.seats if seat not in out)):
        return Outcome(scores.index(max(scores)), Ending.POP)
    if cap is not None and game.trick + 1 >= cap:
        leaders = [seat for seat in game.seats if scores[seat] == max(scores)]
        if _are_one_side(game, leaders):
            return Outcome(leaders[0], Ending.CAP)
    return None


def _are_one_side(game: Game, seats: Iterable[int]) -> bool:
    return len({game.teams[seat] for seat in seats}) == 1


def _out_of_turn(game: Game, got: Phase) -> IllegalError:
    return IllegalError(f"got {got.value}, but the game is waiting for {game.phase.value}")


def _wrong_count(game: Game, seats: int) -> IllegalError:
    return IllegalError(f"got cards for {seats} seats, but there are {len(game.scores)}")


def _wrong_card(seat: int, card: object, hand: Hand) -> IllegalError:
    if not hand:
        return IllegalError(f"seat {seat} is out, and cannot throw")
    return IllegalError(f"seat {seat} cannot throw {card!s:.40}: it is not in their hand")
