"""Takes the place of `scenes.start` in the browser, so that a test can drive the host directly."""

import json

import js
import pygame
from sample_frame import draw_sample

from host.base import Mirror, MirroredControl
from host.storage import StorageError
from scenes.engine.page_canvas import PageCanvas
from sprites.engine.canvas import Canvas
from sprites.engine.renderer import Renderer


async def play_in_browser(host, launch, problems):
    def show(*controls, screen="probe", texts=(), focus=None, back=False, between=False, **more):
        controls = tuple(MirroredControl(*control) for control in controls)
        host.mirror(Mirror(screen, "id", texts, controls, focus, back, between, **more))

    def run(expression):
        try:
            return json.dumps(eval(expression, state), default=list)
        except StorageError as error:
            return json.dumps(f"StorageError: {error}")

    state = {"host": host, "launch": launch, "problems": problems, "show": show}
    state |= {"events": [], "frames": 0, "busy": False, "crash": False, "on_gesture": list}
    js.probe = run
    host.on_gesture(lambda: state["on_gesture"]())
    pygame.font.init()
    display = PageCanvas(host)
    renderer = Renderer(display.compositor)
    state |= {"sample": False, "lively": False, "shown": False, "renderer": renderer}
    state["compositor"] = display.compositor

    def draw():
        if display.refresh():
            renderer.aim(display.frame.scale, 0)
        canvas = Canvas(display.frame.w, display.frame.h)
        canvas.veil("#D61F5C")
        if state["sample"]:
            draw_sample(canvas)
        state["shown"] = state["sample"] if renderer.show(canvas.placed) else None
        renderer.advance(0, state["lively"])

    draw()
    show()
    while not state["crash"]:
        await host.next_frame(state["busy"])
        draw()
        state["frames"] += 1
        state["events"] += [[type(event).__name__, *vars(event).values()] for event in host.poll()]
    raise ZeroDivisionError("the probe was told to crash")
