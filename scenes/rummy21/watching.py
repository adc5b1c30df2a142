"""Shows recorded deals, with every hand open."""

from collections.abc import Iterator, Sequence

from game.rummy21 import play
from game.rummy21.record import Record
from game.rummy21.state import Deal, Ending
from game.rummy21.view import Sight, sight_of
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.rummy21.endings import Announcement, Verdict
from scenes.rummy21.mat import Table
from scenes.rummy21.scene import RummyScene
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.showing import show_fate, show_turn
from scenes.rummy21.sitters import bot_sitter, told_apart
from scenes.rummy21.turns import Dealing
from scenes.table.characters import drawable_name


def replay(app: App, records: Sequence[Record]) -> RummyScene:
    """Of finished deals. Points add up for as long as the same players sit at the table."""

    def script() -> Iterator[Step]:
        table, last_players = _table(app, records[0].players), records[0].players
        for number, (players, deal) in enumerate(records):
            if players != last_players:
                table, last_players = _table(app, players), players
                table.won = ((),) * number
            table.length = len(records)
            yield from _retold(table, deal)
        app.stack.replace(MatchOver(table, again, again_label=_("Watch again")))

    def again() -> None:
        app.stack.replace(replay(app, records))

    return RummyScene(app, script())


def _table(app: App, players: Sequence[str]) -> Table:
    # Of "path/to/file.py:Bold", the class is the name.
    sitters = [
        bot_sitter(name, seat)._replace(name=drawable_name(name.rpartition(":")[2], seat))
        for seat, name in enumerate(players)
    ]
    return Table(app, told_apart(sitters), None)


def _open(deal: Deal) -> Sight:
    return sight_of(deal, None)._replace(hands=deal.hands, outcome=None)


def _retold(table: Table, finished: Deal) -> Iterator[Step]:
    deal = play.begin([hand[:2] for hand in finished.hands], finished.first)
    yield Dealing(table, _open(deal))
    if deal.outcome:
        yield Announcement(table, _open(deal), *deal.outcome)
    else:
        yield Announcement(table, _open(deal), Ending.NGADU)
    for seat, card in finished.history:
        deal = play.draw(deal, card) if card else play.stand(deal)
        yield from show_turn(table, _open(deal), seat)
        yield from show_fate(table, _open(deal), seat)
    assert deal.outcome is not None
    yield Verdict(table, sight_of(deal, None), deal.outcome)
    table.won = (*table.won, deal.outcome.winners)
