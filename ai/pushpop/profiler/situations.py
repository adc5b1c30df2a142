"""The situations that a thrower is in. They follow from what everyone can see."""

from ai.pushpop import tactics
from game.habits.profile import Situation
from game.pushpop.cards import Card
from game.pushpop.view import View


def situations(view: View) -> list[Situation]:
    rules, done = view.rules, len(view.thrown)
    lead = view.scores[view.seat] - view.scores[tactics.opponent(view)]
    near = any(ends_game(card, view) for card in rules.deck[-len(rules.operations) :])
    found = [
        Situation.ALWAYS,
        Situation.EARLY if 2 * done + 1 < rules.hand_size(len(view.scores)) else Situation.LATE,
        Situation.NEAR_THE_END if near else Situation.FAR_FROM_THE_END,
        Situation.EVEN_TRICKS if view.trick % 2 else Situation.ODD_TRICKS,
        Situation.EVEN_TRICKS_OF_ROUND if done % 2 else Situation.ODD_TRICKS_OF_ROUND,
    ]
    if lead:
        found.append(Situation.AHEAD if lead > 0 else Situation.BEHIND)
    own = view.thrown[-1][view.seat] if done else None
    if own is None:
        return [*found, Situation.FIRST_TRICK]
    won, big = own == max(filter(None, view.thrown[-1])), own >= rules.deck[len(rules.deck) // 2]
    return [
        *found,
        Situation.AFTER_WINNING if won else Situation.AFTER_LOSING,
        Situation.AFTER_A_BIG_CARD if big else Situation.AFTER_A_SMALL_CARD,
    ]


def ends_game(card: Card, view: View) -> bool:
    """Whether the card could take some score to the goal or to zero."""
    return any(not 0 < card.apply(score) < view.rules.goal for score in view.scores if score)
