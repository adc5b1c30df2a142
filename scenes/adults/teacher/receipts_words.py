"""What became of a receipt, in words."""

from game.classroom.receipt import Flaw, Receipt, ReceiptError
from host.saves.homework_book import Outcome
from scenes.engine.i18n import N_, _, ngettext
from scenes.table.topic_words import topic_name

_FLAWS = {
    Flaw.CUT: N_("Its end is cut off. Ask for the whole link."),
    Flaw.DAMAGED: N_("Some of its letters have changed. Ask for it again."),
    Flaw.NEWER: N_("It is from a newer PushPop. Update this one first."),
}
_OUTCOMES = {
    Outcome.TAKEN: N_("Taken in"),
    Outcome.ADDED: N_("Taken in, as a new pupil"),
    Outcome.NOTHING_NEW: N_("Already taken in"),
    Outcome.UNSURE: N_("Whose is it?"),
}


def flaw_words(error: ReceiptError) -> str:
    return _(_FLAWS[error.flaw])


def outcome_words(outcome: Outcome) -> str:
    return _(_OUTCOMES[outcome])


def sender(name: str) -> str:
    return name or _("No name")


def work_words(receipt: Receipt) -> str:
    """How much was done, and not how well."""
    sums = receipt.homework.sums
    words = ngettext("{done} of {count} sum done", "{done} of {count} sums done", sums)
    done = words.format(done=len(receipt.results.answers), count=sums)
    return f"{topic_name(receipt.results.topic)}\n{done}"
