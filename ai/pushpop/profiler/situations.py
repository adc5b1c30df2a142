"""The situations that a thrower is in. They follow from what everyone can see."""

from ai.pushpop import tactics
from game.maths.cards import Card
from game.progress.habits import Cue, Situation
from game.pushpop.view import View

_IN_ROUND = Cue.SECOND_TRICK, Cue.THIRD_TRICK, Cue.FOURTH_TRICK, Cue.FIFTH_TRICK, Cue.LATER_TRICK
_IN_THREES = Cue.FIRST_OF_THREE, Cue.SECOND_OF_THREE, Cue.THIRD_OF_THREE
# One score is far from another when it is this many times as high.
_FAR = 4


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
    own, _ = last_cards(view)
    if own is None:
        return [*found, Situation.FIRST_TRICK]
    won, big = own == max(filter(None, view.thrown[-1])), _is_big(own, view)
    return [
        *found,
        Situation.AFTER_WINNING if won else Situation.AFTER_LOSING,
        Situation.AFTER_A_BIG_CARD if big else Situation.AFTER_A_SMALL_CARD,
    ]


def cues(view: View) -> list[Cue]:
    mine, theirs = view.scores[view.seat], view.scores[tactics.opponent(view)]
    found, done = [_IN_THREES[view.trick % 3]], len(view.thrown)
    if view.trick == done:
        found.append(Cue.FIRST_ROUND)
    if max(mine, theirs) >= _FAR * min(mine, theirs):
        found.append(Cue.FAR_AHEAD if mine > theirs else Cue.FAR_BEHIND)
    own, other = last_cards(view)
    if own:
        found += _IN_ROUND[min(done, len(_IN_ROUND)) - 1], Cue[f"AFTER_{own.op.name}"]
    if other:
        big = _is_big(other, view)
        found.append(Cue.AFTER_RIVALS_BIG_CARD if big else Cue.AFTER_RIVALS_SMALL_CARD)
    return found


def last_cards(view: View) -> tuple[Card | None, Card | None]:
    """The thrower's last card of this round, and the rival's."""
    if not view.thrown:
        return None, None
    return view.thrown[-1][view.seat], view.thrown[-1][tactics.opponent(view)]


def _is_big(card: Card, view: View) -> bool:
    deck = view.rules.deck
    return card >= deck[len(deck) // 2]


def ends_game(card: Card, view: View) -> bool:
    """Whether the card could take some score to the goal or to zero."""
    return any(not 0 < card.apply(view.scores[at]) < view.rules.goal for at in view.playing)
