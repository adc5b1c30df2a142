"""A slip in words: a kind sentence for the child, and a title for an adult."""

from game.maths.cards import DIVIDE
from game.maths.exact import AnySum
from game.maths.slips import Slip, SlipKind
from scenes.engine.i18n import N_, _
from scenes.engine.notation import sum_text

_TITLES = {
    SlipKind.FORGOT_REMAINDER: N_("Left out the remainder"),
    SlipKind.BIG_REMAINDER: N_("Remainder too big"),
    SlipKind.WRONG_OPERATION: N_("Wrong operation"),
    SlipKind.LOST_ZERO: N_("Lost a zero"),
    SlipKind.SMALLER_FROM_LARGER: N_("Smaller digit from larger"),
    SlipKind.MISSED_EXCHANGE: N_("Missed an exchange"),
    SlipKind.MISSED_CARRY: N_("Missed a carry"),
    SlipKind.NEIGHBOUR_FACT: N_("Neighbouring table fact"),
    SlipKind.SWAPPED_DIGITS: N_("Swapped digits"),
}
_SENTENCES = {
    SlipKind.FORGOT_REMAINDER: N_("Nearly! How many are left over?"),
    SlipKind.BIG_REMAINDER: N_("Too many left over. You can share more!"),
    SlipKind.LOST_ZERO: N_("Nearly! Did a zero get lost?"),
    SlipKind.SMALLER_FROM_LARGER: N_("Not enough ones to take from. Break up a ten!"),
    SlipKind.MISSED_EXCHANGE: N_("Nearly! You broke up a ten, so one less is left."),
    SlipKind.MISSED_CARRY: N_("Nearly! The ones make tens to carry."),
    SlipKind.SWAPPED_DIGITS: N_("Right digits! Check their order."),
}
# For a slip to the left of the ones.
_FURTHER_LEFT = {
    SlipKind.SMALLER_FROM_LARGER: N_("Not enough tens to take from. Break up a hundred!"),
    SlipKind.MISSED_EXCHANGE: N_("Nearly! Check the digit you exchanged from."),
    SlipKind.MISSED_CARRY: N_("Nearly! Did you add what you carried?"),
}
_DID = (
    N_("It looks like you added."),
    N_("It looks like you subtracted."),
    N_("It looks like you multiplied."),
    N_("It looks like you divided."),
)
_DO = (N_("Try adding."), N_("Try subtracting."), N_("Try multiplying."), N_("Try dividing."))


def slip_title(slip: Slip | SlipKind) -> str:
    return _(_TITLES[slip.kind if isinstance(slip, Slip) else slip])


def slip_sentence(sum: AnySum, diagnosis: Slip | None) -> str:
    """Never gives the answer. With no diagnosis, it does not guess at one."""
    if diagnosis is None:
        return _("Not yet. Let’s look at it together.")
    kind, used, needed, place = diagnosis
    if kind is SlipKind.WRONG_OPERATION and used:
        return f"{_(_DID[used.card.op])} {_(_DO[sum.card.op])}"
    if kind is SlipKind.NEIGHBOUR_FACT and needed:
        # The fact behind a division holds its answer.
        if sum.card.op is DIVIDE:
            return _("Close! Check the {number} times table.").format(number=needed.card.number)
        return _("Close! Check {fact} again.").format(fact=sum_text(*needed, solved=False))
    return _(_FURTHER_LEFT[kind] if place else _SENTENCES[kind])
