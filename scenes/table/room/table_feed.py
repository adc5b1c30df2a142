"""A room with a person or a bot in each seat, as one of its people follows it."""

from collections.abc import Callable
from functools import partial

from game.core.rulebook import View
from game.core.work import Work
from game.rooms.actions import StandIn, TakeBack
from game.rooms.news import Member
from host.rooms.client import Status
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.table.characters import Sitter
from scenes.table.room.connection import Connection
from scenes.table.room.feed import RoomFeed
from scenes.table.room.seats import Seated, leads, seated, sitters_of
from sprites.widgets import icons

# After a gap, more events than this are passed over.
_MOST_REPLAYED = 4


class TableFeed(RoomFeed[View]):
    def __init__(self, connection: Connection, returned: bool) -> None:
        self.sitters: tuple[Sitter, ...] = ()
        # Sentences that say who has left or come back, until the screen has shown them.
        self.news: list[str] = []
        # Called whenever the room has changed.
        self.on_change: Callable[[], None] = lambda: None
        super().__init__(connection, returned)
        [self.me] = self.people

    def hear(self) -> None:
        was_over = bool(self.sitters) and self.is_over
        super().hear()
        self.is_attended = not self.connection.room.you.stood_in
        # A decision that is on its way is as good as made.
        if self.client.unsent or not self.is_attended:
            self.waiting = tuple(seat for seat in self.waiting if seat not in self.people)
        if not self.sitters:
            # After the end, the result stays with those who began.
            self._playing = self.began.players if self.is_over else self._people_playing()
            self.sitters = sitters_of(self.began.setup, self._playing)
        elif not (was_over or self.is_lost):
            self._see_who_plays()
        self.is_behind |= self.client.status is Status.RECONNECTING or not self.is_attended
        self.on_change()

    @property
    def teammates(self) -> list[int]:
        teams = self.began.teams
        return [
            seat for seat, team in enumerate(teams) if team == teams[self.me] and seat != self.me
        ]

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in self.waiting if seat != self.me]

    def absent(self, seat: int) -> Member | None:
        member = next(iter(seated(self.connection.room)[seat:]), None)
        return member if member and not member.present else None

    def waiting_words(self) -> str:
        names = [self.sitters[seat].name for seat in self.awaited]
        if not self.is_attended:
            return _("A bot is playing for you.")
        if self.connection.unsent_words or not names:
            return self.connection.unsent_words or _("One moment…")
        if len(names) == 1 and self.absent(self.awaited[0]):
            return _("{name} is away. Waiting…").format(name=names[0])
        return _("Waiting for {names}").format(names=", ".join(names))

    def remedy(self) -> Choice | None:
        """What this player can do to end a wait."""
        act = self.connection.act
        if not self.is_attended:
            return Choice("take-back", _("I’m back!"), partial(act, TakeBack()), icons.play)
        for seat in self.awaited if leads(self.connection.room) else ():
            if member := self.absent(seat):
                label = _("Let a bot play for {name}").format(name=self.sitters[seat].name)
                return Choice("stand-in", label, partial(act, StandIn(member.id)), icons.play)
        return None

    def _catch_up(self, is_unfinished: Callable[[int], bool]) -> None:
        """After a long gap or a reload, goes to what is unfinished, or else to the latest event."""
        count, begun = len(self.events), self.work.sum
        unseen = count - self.shown
        # Sums that are on record show that this player has seen the game's opening already.
        is_reloaded = unseen > 0 and self.shown <= 1 and self.work != Work()
        if self.is_behind and (unseen > _MOST_REPLAYED or is_reloaded):
            is_at_a_sum = begun is not None and begun.event == count
            self.shown = self._first_unfinished(is_unfinished, count if is_at_a_sum else count - 1)
        elif not unseen:
            self.is_behind = not self.is_attended

    def _people_playing(self) -> Seated:
        room = self.connection.room
        playing = {each.id for each in room.members if not each.stood_in} | {room.you.id}
        return tuple(each if each and each.id in playing else None for each in self.began.players)

    def _see_who_plays(self) -> None:
        before, people = self._playing, self._people_playing()
        if people == before:
            return
        self._playing, self.sitters = people, sitters_of(self.began.setup, people)
        friends = sitters_of(self.began.setup, self.began.players)
        members = {each.id for each in self.connection.room.members}
        for seat, (then, now) in enumerate(zip(before, people, strict=True)):
            if now and not then:
                words = _("{name} is back!")
            elif then and not now and then.id in members:
                words = _("{bot}, a bot, is playing for {name}.")
            elif then and not now:
                words = _("{name} has left. {bot}, a bot, plays on.")
            else:
                continue
            self.news.append(words.format(name=friends[seat].name, bot=self.sitters[seat].name))
