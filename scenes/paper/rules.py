"""Star Hunt's rules for two children with paper cards, an example, and stars to colour in."""

from game.classroom.worksheet import example
from game.maths.exact import CardKind
from game.maths.topics import Topic
from game.starhunt.rules import CACTUS, GOLDEN, SEATS, STAR, Rules, hand_size
from scenes.engine.i18n import _, sign
from scenes.paper.sheet import BaseSheet
from scenes.paper.skies import draw_prop, draw_riddle, icon
from scenes.paper.worksheet import draw_line
from scenes.table.topic_words import example_of, topic_name
from sprites.characters import creatures
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.theme import PANEL, QUIET, WHITE

_STEP_H, _EXAMPLE_H, _GAMES = 35, 200, 4


def rules_in_words(topic: Topic) -> list[str]:
    deal = _("Shuffle the skies into a pile, face down. Shuffle the cards, and deal {hand} each.")
    deal = deal.format(hand=min(map(hand_size, topic.sets))) + " " + _("Put the rest aside.")
    if topic.sets[1:]:
        deal = f"{_('Use cards and skies with the same letter.')} {deal}"
    throw = _("Both pick a card in secret. Show them together. The bigger number wins the trick.")
    return [
        deal,
        _("Turn over a new sky. Both your balloons start at the number on its balloon."),
        " ".join([throw, *_ranking(topic)]),
        _("The winner uses either card on either balloon. Say the sum. Check it together."),
        _("Colour a star for each point. Put the two cards aside, and go back to step 2."),
        _("No cards in your hand? Shuffle them all and deal again. No skies? Shuffle those too."),
        _("The first with {goal} points wins.").format(goal=Rules(topic).goal),
    ]


def _ranking(topic: Topic) -> list[str]:
    """What this topic's cards leave in doubt."""
    cards = [card for each in topic.sets for card in each.deck]
    if any(card.kind is CardKind.FRACTION for card in cards):
        return [_("Compare the two fractions.")]
    ties = {
        (weaker.op, stronger.op)
        for each in topic.sets
        for weaker, stronger in zip(each.deck, each.deck[1:], strict=False)
        if weaker.number == stronger.number
    }
    words = _("Same number: {high} beats {low}.")
    return [words.format(low=sign(low), high=sign(high)) for low, high in sorted(ties)]


def draw_rules(sheet: BaseSheet, topic: Topic) -> None:
    title = f"{_('Star Hunt')}: {_('Rules and score sheet')}"
    room = sheet.heading(title, topic_name(topic), creatures.puppy)
    for index, step in enumerate(rules_in_words(topic), 1):
        row, room = room.cut_top(_STEP_H)
        mark, text = row.cut_left(21, 8)
        sheet.plate(mark.at_most(21, 21), PANEL, 10.5)
        sheet.text(str(index), mark, 13, WHITE)
        sheet.text(step, text, 12.5, align=LEFT)
    middle, room = room.cut_top(6)[1].cut_top(_EXAMPLE_H + 20, 12)
    points, shown = middle.columns(2, 8)
    _draw_points(sheet, points)
    label, shown = shown.cut_top(20)
    sheet.text(_("Example: this move scores 2."), label, 12, PANEL, LEFT)
    draw_riddle(sheet, example(topic, example_of(topic)), shown, solved=True)
    for box in room.grid(_GAMES, 2, 8):
        _draw_scores(sheet, box, Rules(topic).goal)
    sheet.end_page()


def _draw_points(sheet: BaseSheet, box: Box) -> None:
    lines = {
        GOLDEN: _("A balloon on a golden star: its player gets 2 points."),
        STAR: _("A balloon on a star: its player gets 1 point."),
        CACTUS: _("A balloon on a cactus pops: the other player gets 1 point."),
        0: _("It must land exactly. Anywhere else, nobody scores."),
    }
    for (worth, line), row in zip(lines.items(), box.rows(len(lines)), strict=True):
        prop, words = row.inset(6).cut_left(42, 8)
        if worth:
            draw_prop(sheet, worth, prop)
        sheet.text(line, words, 12.5, align=LEFT)


def _draw_scores(sheet: BaseSheet, box: Box, goal: int) -> None:
    sheet.plate(box, None, 10, QUIET)
    for row in box.inset(8, 6).rows(len(SEATS)):
        stars, name = row.cut_right(row.w * 0.54, 4)
        draw_line(sheet, "", name.at_most(h=24))
        sheet.text(_("Name"), name.at_most(h=24).moved(8, 15), 7, QUIET, LEFT)
        for place in stars.columns(goal):
            # An outline, as a photocopier loses a pale tint.
            sheet.picture(icon("star_outline", QUIET), place)
