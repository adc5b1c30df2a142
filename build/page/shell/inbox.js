// The events that wait for the game, and the pace of its frames.
const IDLE_MS = 250;

export class Inbox {
  #events = [];
  #wake = null;

  // An event is the name of a class in host/events.py, then its fields.
  add(event) {
    const [kind] = event;
    const onlyNewestCounts = ["Hover", "Drag", "Viewport"].includes(kind);
    if (onlyNewestCounts && this.#events.at(-1)?.[0] === kind) this.#events.pop();
    this.#events.push(event);
    this.#wake?.(kind);
  }

  has(kind) {
    return this.#events.some((event) => event[0] === kind);
  }

  wake() {
    this.#wake?.("Socket");
  }

  take() {
    return this.#events.splice(0);
  }

  // A hidden page gets no animation frames and sets no timer, so it rests until an event comes.
  frame(busy) {
    return new Promise((resolve) => {
      let timer, request;
      const go = () => {
        clearTimeout(timer);
        cancelAnimationFrame(request);
        this.#wake = null;
        resolve();
      };
      if (busy) request = requestAnimationFrame(go);
      else if (!document.hidden) timer = setTimeout(go, IDLE_MS);
      this.#wake = (kind) => {
        if (!busy || kind === "Visibility") go();
      };
      for (const [kind] of this.#events) this.#wake?.(kind);
    });
  }
}
