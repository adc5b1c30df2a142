"""The test's end of probe_game.py."""

import json
from pathlib import Path

from cli.site.sources import client_files


def probe_client():
    probe = Path(__file__).with_name("probe_game.py").read_bytes()
    sample = Path(__file__).with_name("sample_frame.py").read_bytes()
    return client_files() | {"scenes/start.py": probe, "sample_frame.py": sample}


def client_with_spy(path):
    """The real game, with this file imported just before it starts."""
    client = client_files()
    main = client["main.py"].replace(b"        host = ", b"        import spy\n        host = ")
    assert main != client["main.py"]
    return client | {"main.py": main, "spy.py": path.read_bytes()}


def python(phone, expression):
    """Evaluates it inside the page's Python. `(name := value)` sets one of the probe's values."""
    return json.loads(phone.page.evaluate("expression => probe(expression)", expression))


def take_events(phone, at_least=0):
    """All that the game was sent since the last time, once any stragglers are in."""
    phone.until(f"probe('len(events)') >= {at_least}")
    phone.page.wait_for_timeout(120)
    return python(phone, "[events.pop(0) for _ in events[:]]")
