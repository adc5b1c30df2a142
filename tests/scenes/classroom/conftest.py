import pytest

from tests.server.network import Network, net

__all__ = ["net"]


@pytest.fixture
def elsewhere(tmp_path):
    """A server that shares no class book with the projector, as with a browser."""
    network = Network(tmp_path / "server").start()
    yield network
    network.close()
