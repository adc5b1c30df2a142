"""What the coach says."""

from ai.pushpop.coach.hints import ThrowHint, ThrowReason
from ai.pushpop.coach.options import Option, Purpose
from ai.pushpop.coach.review import Kind, TurningPoint
from game.maths.cards import DIVIDE, Card
from game.maths.sums import Sum
from game.pushpop.state import Game
from scenes.engine.i18n import N_, _, number, sign
from scenes.engine.notation import card_text, sum_text
from scenes.table.stage.table import Table

_THROW_REASONS = {
    ThrowReason.ONLY_CARD: N_("It is your last card."),
    ThrowReason.CAN_WIN: N_("If it wins the trick, you can win the game!"),
    ThrowReason.GUARDS: N_("It beats {threat}, which could end the game."),
    ThrowReason.SURE_TRICK: N_("No hidden card can beat it."),
    ThrowReason.LIKELY_TRICK: N_("It beats {beats} of the {unseen} hidden cards."),
    ThrowReason.BEST_TRY: N_("It is your strongest card."),
}
_PURPOSES = {
    Purpose.WINS: N_("It wins the game!"),
    Purpose.POPS: N_("It pops a balloon!"),
    Purpose.ESCAPES: N_("It gets away from the cactus."),
    Purpose.BLOCKS: N_("It keeps {name} away from the star."),
    Purpose.NEARS_GOAL: N_("One more card could reach the star."),
    Purpose.NEARS_POP: N_("One more card could pop {name}."),
    Purpose.TAKES_LEAD: N_("It takes the lead."),
}
# A rival's move on the player's own score.
_AGAINST_YOU = {
    Purpose.BLOCKS: N_("It keeps you away from the star."),
    Purpose.NEARS_POP: N_("One more card could pop you."),
}
_NO_HELP = (Purpose.LOSES, Purpose.NOTHING, Purpose.BACKFIRES)
_TITLES = {
    Kind.BETTER_MOVE: N_("Another move was stronger"),
    Kind.MISSED_WIN: N_("A win was hiding here"),
    Kind.SURE_THROW: N_("You held a winning card"),
    Kind.GOOD_MOVE: N_("Well chosen!"),
    Kind.SWING: N_("The game turned here"),
}


def throw_hint_text(hint: ThrowHint, solved: bool) -> str:
    """Unless `solved`, it does not tell where a sum will land: the child is about to be asked."""
    reason = hint.reason
    if reason is ThrowReason.CAN_WIN and not solved:
        reason = ThrowReason.SAVES if hint.saved else ThrowReason.LIKELY_TRICK
    words = [_("Try {what}.").format(what=_card(hint.card))]
    if reason is not ThrowReason.SAVES:
        why, threat = _(_THROW_REASONS[reason]), hint.threat and _card(hint.threat)
        words.append(why.format(beats=hint.beats, unseen=hint.unseen, threat=threat))
    if hint.saved:
        keep = (
            _("Save your strongest card, {saved}, to win a later trick.")
            if reason is ThrowReason.SAVES
            else _("Save {saved} for later.")
        )
        words.append(keep.format(saved=_card(hint.saved)))
    elif hint.others and hint.reason is not ThrowReason.CAN_WIN:
        words.append(_("Or try {card}.").format(card=_card(hint.others[-1])))
    return " ".join(words)


def move_hint_text(table: Table, seat: int, best: Option, solved: bool) -> str:
    """Unless `solved`, it tells no more than the card's sign does."""
    card, target, _result = best.move
    name = table.riders[target].name
    if best.purpose in _NO_HELP:
        why = _("No other move is better.")
    elif solved and best.purpose in _PURPOSES:
        why = _(_PURPOSES[best.purpose]).format(name=name)
    elif target == seat:
        why = _("It pushes your balloon up.")
    else:
        words = _("It pushes {name} up.") if card.op.raises else _("It pulls {name} down.")
        why = words.format(name=name)
    return _("Try {what}.").format(what=_sum(best)) + f" {why}"


def turning_point_title(game: Game, turning: TurningPoint) -> str:
    if turning.kind is Kind.SWING and turning.trick == game.trick - 1:
        return _("The last trick decided it")
    return _(_TITLES[turning.kind])


def turning_point_text(table: Table, game: Game, turning: TurningPoint) -> str:
    """First the move that was made, then which was better and why."""
    kind, chosen, other = turning.kind, turning.chosen, turning.other
    if other is None:
        return _turning_point(table, game.history[turning.trick].winner, chosen)
    if kind is Kind.SURE_THROW:
        kept = _("You kept {card}. No hidden card could beat it.")
        win = _("{sum} would have won the game!")
        return f"{kept.format(card=_card(other.move.card))}\n{win.format(sum=_sum(other))}"
    made, missed = _sum(chosen), _sum(other)
    if made == missed:
        made += f" ({table.riders[chosen.move.target].name})"
        missed += f" ({table.riders[other.move.target].name})"
    first = [_("You chose {sum}.").format(sum=made)]
    if kind is Kind.GOOD_MOVE:
        first.append(_why_better(table, chosen, other))
        second = [_("That was better than {sum}.").format(sum=missed)]
    else:
        if chosen.change and chosen.purpose in _NO_HELP:
            first.append(_("It helps the other side."))
        elif other.purpose not in _PURPOSES and abs(chosen.change) < abs(other.change):
            first.append(_effect(chosen, only=True))
        second = [_("{sum} was better.").format(sum=missed), _why_better(table, other, chosen)]
    return f"{' '.join(first)}\n{' '.join(second)}"


def _turning_point(table: Table, mover: int, made: Option) -> str:
    who = _("You chose {sum}.") if mover == table.me else _("{name} chose {sum}.")
    reasons = _PURPOSES | _AGAINST_YOU if made.move.target == table.me else _PURPOSES
    # The title has said that the game ended, and a rival's win needs no cheer.
    if made.purpose in reasons and made.purpose is not Purpose.WINS:
        why = _(reasons[made.purpose]).format(name=table.riders[made.move.target].name)
    else:
        why = _effect(made)
    return f"{who.format(name=table.riders[mover].name, sum=_sum(made))}\n{why}"


def _why_better(table: Table, better: Option, worse: Option) -> str:
    target = better.move.target
    name = table.riders[target].name
    if better.purpose in _PURPOSES:
        return _(_PURPOSES[better.purpose]).format(name=name)
    if (
        better.purpose in _NO_HELP
        or worse.purpose in _NO_HELP
        or target == worse.move.target
        or abs(worse.change) < abs(better.change)
    ):
        return _effect(better)
    if target == table.me:
        return _("Your balloon mattered more here.")
    return _("{name}’s balloon mattered more here.").format(name=name)


def _card(card: Card) -> str:
    """In a sentence ÷ is easily read as +, so it is written out. Other cards stay on one line."""
    if card.op is DIVIDE:
        return _("“divide by {number}”").format(number=card.number)
    return card_text(card).replace(" ", "\N{NO-BREAK SPACE}")


def _sum(option: Option) -> str:
    text = sum_text(option.before, option.move.card, False)
    if option.move.card.op is DIVIDE:
        return text.replace(sign(DIVIDE), _("divided by"))
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _effect(option: Option, only: bool = False) -> str:
    change = option.change
    if Sum(option.before, option.move.card).goes_below_zero:
        words = _("It goes below zero.")
    elif not change:
        words = _("It changes nothing.")
    elif change > 0:
        words = _("It adds only {change}.") if only else _("It adds {change}.")
    else:
        words = _("It takes away only {change}.") if only else _("It takes away {change}.")
    return words.format(change=number(abs(change)))
