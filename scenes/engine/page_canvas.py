"""A web page's canvas. The page composes the frames: see build/page/shell/compositor.js."""

from array import array
from collections.abc import Sequence
from itertools import chain

import pygame

from host.browser import BrowserHost
from scenes.engine.display import Display, frame_for
from sprites.engine.ambient import Motion
from sprites.engine.art import Art
from sprites.engine.lettering import baseline, paint_line
from sprites.engine.outlined import RINGS, paint_outlined
from sprites.engine.renderer import Row
from sprites.engine.shapes import paint_plate
from sprites.engine.svg import paint_svg, source
from sprites.engine.writing_systems import for_a_browser


class PageCanvas(Display):
    compositor: "PageCompositor"
    in_page = True

    def __init__(self, host: BrowserHost) -> None:
        self._host = host
        self._viewport: object = None
        self.compositor = PageCompositor(host)

    def refresh(self) -> bool:
        viewport = self._host.viewport()
        if viewport == self._viewport:
            return False
        self._viewport, self.frame = viewport, frame_for(*viewport)
        self.compositor.orders.append(("resize", *self.frame.pixels))
        return True

    def toggle_fullscreen(self) -> None:
        self._host.toggle_fullscreen()


class PageCompositor:
    """A `Compositor`. The page paints text, plates and SVG itself, and is sent the rest."""

    def __init__(self, host: BrowserHost) -> None:
        self._bridge = host.bridge
        # Crossing to the page is slow, so these go together. Each names a method there.
        self.orders: list[tuple[object, ...]] = []
        self._lively = False

    @property
    def is_loading(self) -> bool:
        self._send_orders()
        return bool(self._bridge.call("is_loading"))

    def load(self, number: int, art: Art, scale: float) -> bool:
        size = art.size(scale)
        offset = art.offset[0] * scale, art.offset[1] * scale
        common = number, *size.pixels, *offset
        if art.painter is paint_line:
            text, *style = art.details
            line = for_a_browser(str(text))
            self.orders.append(("line", *common, size.scale, baseline(), line, *style))
        elif art.painter is paint_outlined:
            self.orders.append(("outlined", *common, size.scale, baseline(), *art.details, RINGS))
        elif art.painter is paint_plate:
            self.orders.append(("plate", *common, size.scale, *art.details))
        elif art.painter is paint_svg:
            self.orders.append(("svg", *common, source(*art.details)))  # type: ignore[arg-type]
        else:
            image = art.paint(scale)
            pixels = pygame.image.tobytes(image, "RGBA")
            self._bridge.send("pixels", pixels, number, *image.size, *offset)
        return art.painter is not paint_plate

    def join(self, number: int, rows: Sequence[Row], motion: Motion) -> None:
        self.orders.append(("group", number, list(chain.from_iterable(rows)), motion))

    def drop(self, numbers: Sequence[int]) -> None:
        self.orders.append(("drop", numbers))

    def show(self, rows: Sequence[Row], scale: float, backdrop: int) -> bool:
        self._send_orders()
        return self._bridge.send(
            "show", array("d", chain.from_iterable(rows)).tobytes(), scale, backdrop
        )

    def advance(self, seconds: float, lively: bool) -> None:
        """The page keeps its own time."""
        if lively != self._lively:
            self._lively = lively
            self.orders.append(("enliven", lively))
        self._send_orders()

    def _send_orders(self) -> None:
        if self.orders:
            self._bridge.call("compose", self.orders)
            self.orders = []
