# /// script
# dependencies = ["pygame-ce"]
# ///
"""Where both web pages start the game. On pygbag's runtime it shares `__main__` with the loader."""

import asyncio
import encodings
import os
import traceback

# pygame's own alpha blitter has no SIMD in WebAssembly, and is five times slower than SDL's.
os.environ["PYGAME_BLEND_ALPHA_SDL2"] = "1"
# pygbag's runtime lacks most codecs, such as the one that Excel saves a class list in.
encodings.__path__.append(os.path.abspath("spare_codecs"))  # noqa: PTH100 (pathlib is slow to load)


async def main() -> None:
    from host.bridge import find_bridge

    bridge = find_bridge()
    try:
        # pygbag fetches and patches only the packages that this file imports.
        import pygame

        from host.browser import BrowserHost
        from scenes.start import play_in_browser

        # Only `pygame.init` reads the setting above. The mixer must stay shut until the first tap.
        os.environ["SDL_AUDIODRIVER"] = "none"
        pygame.init()
        pygame.joystick.quit()
        del os.environ["SDL_AUDIODRIVER"]

        host = BrowserHost(bridge)
        await play_in_browser(host, *host.read_link())
    except Exception:
        bridge.call("fail", "crash", traceback.format_exc())


asyncio.run(main())
