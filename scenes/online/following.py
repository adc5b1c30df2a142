"""What the scripts of both games share: a place in the game, which may lag behind the server."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from game.errors import PushPopError
from game.progress.player import Player
from game.rooms import place
from game.rooms.actions import Decision, StandIn, TakeBack
from game.rooms.news import Began, Member, PlayView
from game.rooms.values import Stage
from host.rooms.client import Status
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.online.people import Seated, leads, seated, sitters_of
from scenes.table.room.connection import Connection
from sprites.widgets import icons

T = TypeVar("T")
# After a gap, more moments than this are passed over.
_MOST_REPLAYED = 4


class Following(ABC, Generic[T]):
    def __init__(
        self, connection: Connection, began: Began, play: PlayView, returned: bool
    ) -> None:
        """`returned`: the game was under way before this device came."""
        assert play.seat is not None
        self.app, self.connection, self.client = connection.app, connection, connection.client
        self.view, self.me = play, play.seat
        self._began = began
        # Who plays each seat now. After the end, the result stays with those who began.
        self._people = began.players if play.stage is Stage.OVER else self._people_playing()
        self.sitters = sitters_of(began.setup, self._people)
        # Sentences that say who has left or come back, until the screen has shown them.
        self.news: list[str] = []
        self.moments = self.told()
        # How many of them have been shown.
        self.shown = 0
        self.behind = returned
        self._held_in: tuple[int, bool] | None = None
        self._place = place.Place(connection.room.code, play.game, 0)
        if (saved := self._saved_place()) and saved[:2] == self._place[:2]:
            self._place = saved
        else:
            # With no record, whatever came before may have been booked already.
            self._keep(returned * (len(self.moments) + (play.stage is Stage.OVER)), lambda p: p)

    @abstractmethod
    def told(self) -> Sequence[T]:
        """The moments that the client holds."""

    @abstractmethod
    def show_next(self) -> Iterator[Step]:
        """The way to `moments[shown]`."""

    @abstractmethod
    def decide(self) -> Iterator[Step]:
        """Asks the player, and ends in `send`."""

    @abstractmethod
    def waiting(self) -> Step: ...

    @abstractmethod
    def show_sitters(self) -> None:
        """Puts `sitters` at the table."""

    def latest(self) -> int:
        """The moment to skip to, after a gap."""
        return len(self.moments) - 1

    def book(self, change: Callable[[Player], Player]) -> None:
        """Records what the moment that is being shown, or decided, has earned."""
        self._keep(self.shown + 1, change)

    def is_booked(self, moment: int) -> bool:
        return moment < self._place.booked

    def _keep(self, booked: int, change: Callable[[Player], Player]) -> None:
        app, self._place = self.app, self._place._replace(booked=booked)
        saved = place.to_json(self._place)
        app.player = app.saves.save_game(app.player.id, saved, change, place.KIND)

    def _saved_place(self) -> place.Place | None:
        with suppress(PushPopError):
            return place.from_json(self.app.saves.game(self.app.player.id, place.KIND) or {})
        return None

    def hear(self) -> None:
        """Call it whenever the client changes. A later game leaves this one as it was."""
        if (play := self.client.play) and play.game == self.view.game:
            if self.view.stage is not Stage.OVER:
                self._see_who_plays()
            self.view, self.moments = play, self.told()
        self.behind |= self.client.status is Status.RECONNECTING or self.stood_in

    def _people_playing(self) -> Seated:
        room = self.connection.room
        playing = {each.id for each in room.members if not each.stood_in} | {room.you.id}
        return tuple(each if each and each.id in playing else None for each in self._began.players)

    def _see_who_plays(self) -> None:
        before, people = self._people, self._people_playing()
        if people == before:
            return
        self._people, self.sitters = people, sitters_of(self._began.setup, people)
        self.show_sitters()
        friends = sitters_of(self._began.setup, self._began.players)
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

    def play(self) -> Iterator[Step]:
        """Start it afresh whenever it is `overtaken`."""
        self._held_in = None
        while self.shown < len(self.moments) or self.view.stage is not Stage.OVER:
            if self.shown == len(self.moments):
                self.behind = self.stood_in
                self._held_in = self._situation
                yield from self.decide() if self.wanted else [self.waiting()]
                continue
            if self.behind and len(self.moments) - self.shown > _MOST_REPLAYED:
                self.shown = self.latest()
            yield from self.show_next()
            self.shown += 1

    def send(self, decision: Decision) -> None:
        self._held_in = None
        self.connection.act(decision)

    @property
    def stood_in(self) -> bool:
        return self.connection.room.you.stood_in

    @property
    def wanted(self) -> bool:
        """Whether the game is waiting for a decision from this device."""
        sent = any(isinstance(action, Decision) for action in self.client.pending)
        return self.me in self.view.waiting and not self.stood_in and not sent

    @property
    def _situation(self) -> tuple[int, bool]:
        return len(self.moments), self.wanted

    @property
    def overtaken(self) -> bool:
        """Whether the question or the wait on the screen is no longer the right one."""
        return self._held_in not in (None, self._situation)

    @property
    def lost(self) -> bool:
        """Whether the game's end passed unheard, and the room has gone on."""
        play = self.client.play
        return self.view.stage is not Stage.OVER and (play is None or play.game != self.view.game)

    @property
    def asks_sum(self) -> bool:
        """About the moment that is being shown."""
        fresh = not (self.is_booked(self.shown) or self.stood_in)
        return fresh and self.app.player.preferences.does_maths

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in self.view.waiting if seat != self.me]

    def absent(self, seat: int) -> Member | None:
        member = next(iter(seated(self.connection.room)[seat:]), None)
        return member if member and not member.present else None

    def waiting_words(self) -> str:
        names = [self.sitters[seat].name for seat in self.awaited]
        if self.stood_in:
            return _("A bot is playing for you.")
        if not names:
            return _("One moment…")
        if len(names) == 1 and self.absent(self.awaited[0]):
            return _("{name} is away. Waiting…").format(name=names[0])
        return _("Waiting for {names}").format(names=", ".join(names))

    def remedy(self) -> Choice | None:
        """What this player can do to end a wait."""
        act = self.connection.act
        if self.stood_in:
            return Choice("take-back", _("I’m back!"), partial(act, TakeBack()), icons.play)
        for seat in self.awaited if leads(self.connection.room) else ():
            if member := self.absent(seat):
                label = _("Let a bot play for {name}").format(name=self.sitters[seat].name)
                return Choice("stand-in", label, partial(act, StandIn(member.id)), icons.play)
        return None
