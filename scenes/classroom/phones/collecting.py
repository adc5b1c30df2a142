"""On the projector: fetches the children's results and receipts, and books what is new of them."""

from game.rooms.actions import Fetch
from game.rooms.news import Work
from host.saves.classbook import ClassBook
from scenes.homework.handing_in import take_receipt
from scenes.table.room.connection import Connection

# Each pupil's news is a write of the whole class book, so they wait longer than receipts do.
_RESULTS_SECONDS, _RECEIPTS_SECONDS = 30.0, 2.0


class Collector:
    def __init__(self, connection: Connection, book: ClassBook) -> None:
        self._connection, self._book = connection, book
        # By the room's player.
        self.latest: dict[str, Work] = {}
        self._booked: dict[str, Work] = {}
        # What the room said of itself at the last fetch, and how long ago that was.
        self._handed_in, self._is_resting = 0, False
        self._waited = 0.0

    def fetch_when_due(self, seconds: float) -> None:
        room, play = self._connection.room, self._connection.client.play
        lesson = play.lesson if play else None
        is_resting = bool(play and lesson and (lesson.paused or play.ended))
        self._waited += seconds
        if (
            (room.handed_in != self._handed_in and self._waited > _RECEIPTS_SECONDS)
            or (lesson and self._waited > _RESULTS_SECONDS)
            or is_resting != self._is_resting
        ):
            self._handed_in, self._is_resting, self._waited = room.handed_in, is_resting, 0
            self._connection.act(Fetch())

    def take_news(self) -> set[str]:
        """The players with work that the book lacks."""
        self.latest |= {work.player: work for work in self._connection.client.take_work()}
        return {player for player, work in self.latest.items() if work != self._booked.get(player)}

    def book_results(self, player: str, pupil: str) -> None:
        """Raises RosterError."""
        work, before = self._news_of(player)
        for results in work.results:
            if results not in before.results:
                self._book.take_results(results, pupil)
        self._booked[player] = before._replace(results=work.results)

    def book_receipts(self, player: str, pupil: str) -> None:
        work, before = self._news_of(player)
        for receipt in work.receipts:
            if receipt not in before.receipts:
                take_receipt(self._connection.app, receipt, pupil)
        self._booked[player] = before._replace(receipts=work.receipts)

    def _news_of(self, player: str) -> tuple[Work, Work]:
        """What the room has of theirs, and what has been booked."""
        return self.latest.get(player, Work(player)), self._booked.get(player, Work(player))
