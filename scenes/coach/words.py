"""What the coach says."""

from ai.pushpop.coach.hints import ThrowHint, ThrowReason
from ai.pushpop.coach.options import Option, Purpose
from ai.pushpop.coach.review import Kind, Moment
from game.pushpop.cards import Card
from game.pushpop.state import Game
from scenes.i18n import N_, _, number
from scenes.notation import card_text, goes_below_zero, sum_text
from scenes.table.table import Table

_THROW_REASONS = {
    ThrowReason.ONLY_CARD: N_("It is your last card."),
    ThrowReason.CAN_WIN: N_("If it wins the trick, you can win the game!"),
    ThrowReason.GUARDS: N_("It beats {threat}, which could end the game."),
    ThrowReason.SURE_TRICK: N_("No hidden card can beat it."),
    ThrowReason.LIKELY_TRICK: N_("It beats {beats} of the {unseen} hidden cards."),
    ThrowReason.SAVES: N_("Then you keep {saved} for later."),
    ThrowReason.BEST_TRY: N_("It is your strongest card."),
}
_PURPOSES = {
    Purpose.WINS: N_("It wins the game!"),
    Purpose.POPS: N_("It pops a balloon!"),
    Purpose.ESCAPES: N_("It gets away from the cactus."),
    Purpose.BLOCKS: N_("It keeps them away from the star."),
    Purpose.NEARS_GOAL: N_("Then one card could reach the star."),
    Purpose.NEARS_POP: N_("Then one card could pop them."),
    Purpose.TAKES_LEAD: N_("It takes the lead."),
}
# A rival's move on the player's own score.
_AGAINST_YOU = {
    Purpose.BLOCKS: N_("It keeps you away from the star."),
    Purpose.NEARS_POP: N_("Then one card could pop you."),
}
_NO_HELP = (Purpose.LOSES, Purpose.NOTHING, Purpose.BACKFIRES)
_TITLES = {
    Kind.BETTER_MOVE: N_("Another move was stronger"),
    Kind.MISSED_WIN: N_("A win was hiding here"),
    Kind.SURE_THROW: N_("You held a winning card"),
    Kind.GOOD_MOVE: N_("Well chosen!"),
    Kind.TURNING_POINT: N_("The game turned here"),
}


def throw_hint_text(hint: ThrowHint, solved: bool) -> str:
    """Unless `solved`, it does not tell where a sum will land: the child is about to be asked."""
    reason = hint.reason
    if reason is ThrowReason.CAN_WIN and not solved:
        reason = ThrowReason.LIKELY_TRICK
    why = _(_THROW_REASONS[reason]).format(
        beats=hint.beats,
        unseen=hint.unseen,
        threat=hint.threat and _card(hint.threat),
        saved=hint.saved and _card(hint.saved),
    )
    words = [_("Try {what}.").format(what=_card(hint.card)), why]
    others = [card for card in hint.others if card != hint.saved]
    if others and hint.reason is not ThrowReason.CAN_WIN:
        words.append(_("Or try {card}.").format(card=_card(others[-1])))
    return " ".join(words)


def move_hint_text(table: Table, seat: int, best: Option, solved: bool) -> str:
    """Unless `solved`, it tells no more than the card's sign does."""
    card, target, _result = best.move
    name = table.riders[target].name
    if best.purpose in _NO_HELP:
        why = _("No other move is better.")
    elif solved and best.purpose in _PURPOSES:
        why = _(_PURPOSES[best.purpose])
    elif target == seat:
        why = _("It pushes your balloon up.")
    else:
        words = _("It pushes {name} up.") if card.op.raises else _("It pulls {name} down.")
        why = words.format(name=name)
    return _("Try {what}.").format(what=_sum(best)) + f" {why}"


def moment_title(game: Game, moment: Moment) -> str:
    if moment.kind is Kind.TURNING_POINT and moment.trick == game.trick - 1:
        return _("The last trick decided it")
    return _(_TITLES[moment.kind])


def moment_text(table: Table, game: Game, moment: Moment) -> str:
    """Such as "120 ÷ 3 takes away 80. 47 + 2 adds only 2." """
    kind, chosen, other = moment.kind, moment.chosen, moment.other
    if other is None:
        return _turning_point(table, game.history[moment.trick].winner, chosen)
    if kind is Kind.SURE_THROW:
        sure = _("No hidden card could beat {card}.").format(card=_card(other.move.card))
        return f"{sure}\n{_effect(other)} {_(_PURPOSES[Purpose.WINS])}"
    better, worse = (chosen, other) if kind is Kind.GOOD_MOVE else (other, chosen)
    first = _effect(better)
    if better.purpose in _PURPOSES:
        first += f" {_(_PURPOSES[better.purpose])}"
    if worse.change and worse.purpose in _NO_HELP:
        return first + "\n" + _("{sum} helps the other side.").format(sum=_sum(worse))
    smaller = abs(worse.change) < abs(better.change)
    lines = [first, _effect(worse, only=smaller)]
    if not smaller and better.purpose not in _PURPOSES and better.change:
        lines.append(_why_less_is_more(table, better, worse))
    return "\n".join(lines)


def _turning_point(table: Table, mover: int, made: Option) -> str:
    who = _("You won this trick.") if mover == table.me else _("{name} won this trick.")
    text = f"{who.format(name=table.riders[mover].name)}\n{_effect(made)}"
    reasons = _PURPOSES | _AGAINST_YOU if made.move.target == table.me else _PURPOSES
    # The title has said that the game ended, and a rival's win needs no cheer.
    if made.purpose in reasons and made.purpose is not Purpose.WINS:
        text += f" {_(reasons[made.purpose])}"
    return text


def _why_less_is_more(table: Table, better: Option, worse: Option) -> str:
    if abs(better.change) * worse.before > abs(worse.change) * better.before:
        words = _("But {change} is a bigger part of {score}.")
        return words.format(change=number(abs(better.change)), score=number(better.before))
    return _("{whose} mattered more here.").format(whose=table.score_label(better.move.target))


def _card(card: Card) -> str:
    """Its sign and number stay on one line."""
    return card_text(card).replace(" ", "\N{NO-BREAK SPACE}")


def _sum(option: Option) -> str:
    return sum_text(option.before, option.move.card, False)


def _effect(option: Option, only: bool = False) -> str:
    change = option.change
    if goes_below_zero(option.before, option.move.card):
        words = _("{sum} goes below zero.")
    elif not change:
        words = _("{sum} changes nothing.")
    elif change > 0:
        words = _("{sum} adds only {change}.") if only else _("{sum} adds {change}.")
    else:
        words = _("{sum} takes away only {change}.") if only else _("{sum} takes away {change}.")
    return words.format(sum=_sum(option), change=number(abs(change)))
