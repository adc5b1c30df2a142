// The room for the picture.
import { isTextBox } from "./mirror.js";

const KEYBOARD_SLIDE_MS = 600;

export function watchViewport(stage, send) {
  const room = document.getElementById("room");
  let size = [0, 0, 0];
  let typedUntil = -Infinity;

  function measure() {
    const { width, height } = room.getBoundingClientRect();
    const isTyping = isTextBox(document.activeElement) || performance.now() < typedUntil;
    // Some browsers shrink the page to make room for the keyboard.
    if (isTyping && width === size[0] && height < size[1]) return;
    // A frame that is not on show has no size, and pygame can't draw on that.
    const next = [Math.max(1, width), Math.max(1, height), devicePixelRatio];
    if (next.every((value, index) => value === size[index])) return;
    size = next;
    Object.assign(stage.style, { width: `${size[0]}px`, height: `${size[1]}px` });
    send("Viewport", ...size);
  }

  // The ratio changes with no resize when a window is dragged to another monitor.
  function watchRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
      .addEventListener("change", watchRatio, { once: true });
    measure();
  }

  stage.addEventListener("focusout", ({ target }) => {
    if (!isTextBox(target)) return;
    typedUntil = performance.now() + KEYBOARD_SLIDE_MS;
    setTimeout(measure, KEYBOARD_SLIDE_MS + 50);
  });
  new ResizeObserver(measure).observe(room);
  watchRatio();
}

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.({ navigationUI: "hide" });
  change?.catch((refusal) => console.warn(refusal));
}
