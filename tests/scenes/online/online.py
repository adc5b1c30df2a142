"""A Driver whose only network is a test's own server on 127.0.0.1."""

from types import SimpleNamespace

from scenes.router import follow_link
from tests.scenes.driver import Driver, ListeningHost
from tests.scenes.rummy21 import playing as rummy
from tests.server.network import decision

RESULTS = ("result", "rummy-result")


class OnlineHost(ListeningHost):
    """As in a page that the server sent. Any other address fails to open."""

    def __init__(self, net):
        super().__init__()
        self.net, self.sockets, self.cut_off = net, [], False
        self.page = f"http://127.0.0.1:{net.port}/"
        self.forgotten = set()

    def forget_link(self, *names):
        self.forgotten.update(names)

    def site_address(self):
        return self.page

    def open_socket(self, address):
        if self.cut_off or address != self.net.address:
            return super().open_socket(address)
        self.sockets.append(self.net.socket())
        return self.sockets[-1]

    def lose_wifi(self):
        self.cut_off = True
        self.sockets[-1].close()

    def serve(self, to_network):
        """The test's server plays the desktop game's own."""
        self.own_server = SimpleNamespace(
            local_address=f"http://127.0.0.1:{self.net.port}/",
            address="http://192.0.2.20:8000/" if to_network else None,
            has_site=True,
            why="",
            stopped=False,
            poll=lambda: False,
        )


def online(net, open_game=Driver, **options):
    def pump(_game):
        net.pump()
        for client in net.clients:
            client.poll(0.01)

    game = open_game(**options)
    # Afterwards, as opening the game chooses the folder of saves.
    game.app.host = OnlineHost(net)
    game.watchers.append(pump)
    return game


def reach(game, *places):
    game.until(lambda: game.where in places)
    game.settle()


def client_of(game):
    scenes = game.app.stack.scenes
    return next(each.connection.client for each in scenes if hasattr(each, "connection"))


def answered(game):
    game.until(lambda: not client_of(game).pending)
    game.tick()


def make_table(game, *options):
    """`options` are the rows to press on the host's page."""
    game.walk("rooms", "make")
    reach(game, "room-lobby")
    answered(game)
    if options:
        game.walk("options", *options, "done")
        answered(game)
    return client_of(game)


def join(game, host):
    follow_link(game.app, host.room.invitation, None)
    reach(game, "room-lobby")
    return client_of(game)


def play_on(game, others, rng, until=lambda: False):
    """The screen answers by its controls, and the others through their clients."""
    for _ in range(5000):
        game.settle()
        if until() or any(scene.name in RESULTS for scene in game.app.stack.scenes):
            return
        if game.where != "waiting":
            (rummy.act if game.scene.name == "rummy-table" else Driver.act)(game)
            continue
        for other in others:
            if not other.pending and (choice := decision(other, rng)):
                other.act(choice)
    raise AssertionError(f"stuck at {game.where}")
