"""The other people in a room. They mostly play along, and now and then do anything at all."""

from game.catalog import GAMES
from game.maths.topics import TOPICS
from game.pushpop.rules import PRESETS
from game.rooms import actions
from game.rooms.values import Activity, Kind, Mode, Phrase, Reason, Setup, Stage
from game.starhunt.rules import Twist, fitted
from host.rooms.client import RoomClient, Status
from tests.host.saves.storages import MemoryStorage
from tests.server.lessons import current_sum, solution
from tests.server.network import decision

NAMES = ("Ana", "Budi", "Chloé", "明美", "Wayan Widiastuti Maharani", "=1+1")
_SHORT_GAMES = ("within20", "within20", "within50", "within100", "party")


def some_setup(rng, kind):
    if kind is Kind.RUMMY21:
        return Setup(kind, rng.randint(3, 8), deals=rng.choice((1, 1, 3)))
    if kind is Kind.CLASS and rng.random() < 0.4:
        mode = rng.choice((Mode.ALONE, Mode.TOGETHER))
        return some_setup(rng, Kind.STARHUNT)._replace(kind=kind, mode=mode, activity=Activity.HUNT)
    if kind is Kind.STARHUNT:
        topic, twists = rng.choice(list(TOPICS.values())), rng.sample(list(Twist), rng.randrange(3))
        return Setup(kind, 2, hunt=fitted(topic, frozenset(twists)))
    seats = rng.randint(2, 4)
    modes = [Mode.ALONE, Mode.TOGETHER, *[Mode.PAIRS] * (seats == 4)]
    mode = Mode.ALONE if kind is Kind.CLASS else rng.choice(modes)
    return Setup(kind, seats, mode, PRESETS[rng.choice(_SHORT_GAMES)])


class Crowd:
    def __init__(self, server, rng):
        self._server, self._connect, self._rng = server, server.connect, rng
        self.clients = []
        self._code = None

    def _newcomer(self):
        self.clients.append(RoomClient(self._connect, MemoryStorage()))
        return self.clients[-1]

    def _disperse(self):
        for client in self.clients:
            client.leave()

    def open_room(self, kind):
        """Returns its invitation."""
        self._disperse()
        host = self._newcomer()
        host.create(some_setup(self._rng, kind), "Host")
        if kind is Kind.CLASS:
            host.act(actions.Roster(NAMES[: self._rng.randrange(len(NAMES))]))
        for _ in range(50):
            self._server.pump(0)
            host.poll(0)
            if host.room:
                self._code = host.room.code
                return host.room.invitation
        raise AssertionError(f"no room was opened: {host.ending}")

    def move(self, seconds, room):
        """`room` is the one that the monkey is in, if any."""
        rng = self._rng
        self.clients = [
            each for each in self.clients if each.status not in (Status.IDLE, Status.ENDED)
        ]
        if room and room.code != self._code:
            self._disperse()
            self._code = room.code
        if room and rng.random() < 0.2 / (1 + len(self.clients)) ** 3:
            self._newcomer().join(room.code, rng.choice(NAMES), rng.randrange(12))
        for client in self.clients:
            client.poll(seconds)
            is_confused = client.ending in (Reason.VERSION, Reason.MALFORMED)
            assert not is_confused, "a client could not use what it was sent"
            ready = room and client.status is Status.ONLINE and not client.pending
            if ready and rng.random() < 0.003:
                self._whim(client)
            elif ready and rng.random() < 0.2 and (action := self._next(client)):
                client.act(action)

    def _next(self, client):
        room, play, rng = client.room, client.play, self._rng
        is_class = room.setup.kind is Kind.CLASS
        if is_class and not room.is_host and room.you.seat is None:
            return actions.Claim(rng.choice(NAMES))
        if play is None or play.stage is Stage.OVER:
            return actions.Start() if room.is_host and rng.random() < 0.08 else None
        if is_class and room.is_host:
            return actions.Next() if rng.random() < 0.15 else None
        if play.stage is Stage.SUM and play.answer is None:
            return solution(current_sum(client), rng.choice((0, 0, 1, 10)))
        if play.stage in (Stage.THROW, Stage.MOVE, Stage.DRAW) and play.mine is None:
            return decision(client, rng)
        return None

    def _whim(self, client):
        rng, room = self._rng, client.room
        member = rng.choice((*room.members, room.you)).id
        kind = Kind.CLASS if room.setup.kind is Kind.CLASS else rng.choice(GAMES)
        whims = (
            actions.Say(rng.choice(list(Phrase))),
            actions.Sit(rng.randrange(room.setup.seats)),
            actions.Configure(some_setup(rng, kind)),
            actions.Lock(rng.random() < 0.3),
            actions.StandIn(member),
            actions.TakeBack(),
            actions.LastRound(),
        )
        roll = rng.random()
        if roll < 0.85:
            client.act(rng.choice(whims))
        elif roll < 0.9:
            client.act(actions.Remove(member))
        elif roll < 0.95:
            client.leave()
        else:
            client.close()
