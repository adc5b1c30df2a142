"""How a child does in each topic that they have played, the most played first."""

from game.progress.player import Player, Week
from game.progress.report import known_facts
from scenes.adults.accuracy import score_text
from scenes.adults.panels import CARD_H, CARD_W, card, nothing_yet
from scenes.engine.i18n import _, number, sign
from scenes.engine.pager import Pager
from scenes.table.topic_words import topic_name
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Ui
from sprites.journey.badges import meter
from sprites.maths.cards import badge
from sprites.theme import PANEL, QUIET


def known_line(known: int, facts: int) -> str:
    return _("Known by heart: {known} of {facts}").format(known=number(known), facts=number(facts))


def draw_topics(player: Player, pager: Pager, ui: Ui, box: Box) -> None:
    topics = sorted(player.topics, key=lambda topic: (-player.topics[topic].answers, topic.id))
    if not topics:
        nothing_yet(ui, box, _("Play Star Hunt, and each topic gets a card here."))
    for topic, place in pager.cells(ui, box, topics, CARD_W, CARD_H):
        answers, right, recent, _best = player.topics[topic]
        score, (known, facts) = Week(answers, right), known_facts(player, topic)
        lately = _("Lately: {score}").format(score=score_text(Week(len(recent), recent.count("1"))))
        title, room = card(ui, place).cut_top(place.h * 0.26)
        for op in sorted(topic.operations):
            mark, title = title.cut_left(24, 4)
            ui.put(badge(op, sign(op), 24), mark.centre)
        line, room = room.cut_top(room.h * 0.38)
        bar, below = room.cut_top(9, 4)
        ui.text(topic_name(topic), title, 20, PANEL, LEFT)
        words = _("Right first time: {score}").format(score=score_text(score))
        ui.text(words, line, 17, align=LEFT)
        meter(ui, bar, score.accuracy)
        ui.text(known_line(known, facts) if facts else lately, below, 16, QUIET, LEFT)
