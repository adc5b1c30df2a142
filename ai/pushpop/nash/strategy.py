"""How often to throw each card, and what each move is worth, from one seat's view alone.

The networks know two-player games. At a larger table the throw is aimed at the leading rival,
and the chance to win is put together from a duel with each other seat.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp

from ai.pushpop import tactics
from ai.pushpop.nash.inputs import Duel, duel_inputs, is_classic, slots_of
from ai.pushpop.nash.network import network
from game.maths.cards import Hand
from game.pushpop.state import Move
from game.pushpop.view import View

# A duel's logit for each slot, and last the logit of winning it.
Judge = Callable[[Duel], Sequence[float]]
# A lead is worth less where more players can attack it. By the number of seats still in.
_LEAD_WEIGHT = {2: 1.0, 3: 0.8, 4: 0.7}
# Only a game that is over has a chance of exactly 0 or 1.
_MAX_LOGIT = 20.0


@lru_cache(maxsize=64)
def shipped_judge(duel: Duel) -> Sequence[float]:
    return network("classic" if is_classic(duel.rules) else "general")(duel_inputs(duel))


def duel_of(view: View) -> Duel:
    mine, theirs = view.scores[view.seat], view.scores[tactics.opponent(view)]
    return Duel(view.rules, view.hand, _unseen(view), mine, theirs, view.trick)


def throw_chances(view: View, judge: Judge = shipped_judge) -> list[float]:
    """How often the equilibrium throws each card of `view.hand`."""
    if len(view.hand) == 1:
        return [1.0]
    return chances_from(judge(duel_of(view)), view)


def chances_from(outputs: Sequence[float], view: View) -> list[float]:
    slots = slots_of(view.rules)
    logits = [outputs[slots[card]] for card in view.hand]
    top = max(logits)
    weights = [exp(logit - top) for logit in logits]
    total = sum(weights)
    return [weight / total for weight in weights]


def sound_moves(view: View) -> list[Move]:
    """For each score, the move that helps most. No other move can be better than all of these."""
    best: dict[int, tuple[int, Move]] = {}
    for move in view.moves:
        gain = tactics.gain(view, move)
        if move.target not in best or gain > best[move.target][0]:
            best[move.target] = gain, move
    helpful = [move for gain, move in best.values() if gain > 0]
    return helpful or [max(best.values())[1]]


def best_move(view: View, judge: Judge = shipped_judge) -> Move:
    moves = sound_moves(view)
    if len(moves) == 1:
        return moves[0]
    return max(moves, key=lambda move: chance_after(view, move, judge))


def chance_after(view: View, move: Move, judge: Judge = shipped_judge) -> float:
    return chance_between_tricks(view.after(move), judge)


def chance_between_tricks(view: View, judge: Judge = shipped_judge) -> float:
    """The chance that this seat's side wins, if everyone plays like Level 5 from here on."""
    scores, teams, side = view.scores, view.teams, view.teams[view.seat]
    playing = view.playing
    ours = [seat for seat in playing if teams[seat] == side]
    if not ours:
        return 0.0
    leaders = {teams[seat] for seat in playing if scores[seat] == max(scores)}
    capped = view.rules.cap is not None and view.trick >= view.rules.cap and len(leaders) == 1
    if ours == playing or capped or max(scores) >= view.rules.goal:
        return float(side in leaders)

    # A seat that is out has no hand, and follows the game through a teammate's score.
    own, unseen = ours[0] if view.seat in view.out else view.seat, _unseen(view)
    odds = {own: 1.0}
    for seat in playing:
        if seat != own:
            duel = Duel(view.rules, view.hand, unseen, scores[own], scores[seat], view.trick)
            logit = max(-_MAX_LOGIT, min(_MAX_LOGIT, judge(duel)[-1]))
            odds[seat] = exp(-logit * _LEAD_WEIGHT[len(playing)])
    return sum(odds[seat] for seat in ours) / sum(odds.values())


def _unseen(view: View) -> Hand:
    return tactics.unseen_cards(view) if view.hand else view.rules.deck
