# /// script
# dependencies = ["pygame-ce"]
# ///
"""Where both web pages start the game. On pygbag's runtime it shares `__main__` with the loader."""

import asyncio
import encodings
import os
import traceback

# pygbag's runtime lacks most codecs, such as the one that Excel saves a class list in.
encodings.__path__.append(os.path.abspath("spare_codecs"))  # noqa: PTH100 (pathlib is slow to load)


async def main() -> None:
    from host.bridge import find_bridge

    bridge = find_bridge()
    try:
        # pygbag fetches and patches only the packages that this file imports.
        import pygame  # noqa: F401

        from host.browser import BrowserHost
        from scenes.start import play_in_browser

        host = BrowserHost(bridge)
        await play_in_browser(host, *host.read_link())
    except Exception:
        bridge.call("fail", "crash", traceback.format_exc())


asyncio.run(main())
