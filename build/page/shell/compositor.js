// Draws the game's display list on the canvas, and keeps its ambient motion going between lists.
// scenes/engine/page_canvas.py gives the orders. sprites/engine/sdl_compositor.py draws the same
// rows on a desktop.
import { clamp, waveAt } from "./ambient.js";
import { paintLine, paintOutlined, paintPixels, paintSvg, plateLayers } from "./painters.js";

// A row is a picture's number, x, y, two stretches, an alpha and an angle.
const ROW = 7;
const RADIAN = Math.PI / 180;
const INVISIBLE = 0.004;
const LONGEST_STEP = 0.25;
// Slow drifting needs no more than 30 frames a second, and a battery lasts longer.
const AMBIENT_MS = 30;
// Where painting is slow, as with no graphics card, ambient motion takes this share of the time.
const AMBIENT_SHARE = 0.2;

const areSame = (one, other) => one.length === other.length && one.every((value, at) => value === other[at]);

// One canvas, and the rows that are drawn on it.
class Layer {
  rows = [];
  isStale = false;
  moves = false;

  constructor(canvas, alpha) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha });
  }
}

export class Compositor {
  // The backdrop is most of the pixels and seldom keeps up with an animation, so it has its own.
  #layers;
  #layer;
  #pictures = new Map();
  #loading = new Set();
  #size = [1, 1];
  #frame = null;
  #lively = false;
  #request = 0;
  #tickedAt = 0;
  #ambientAt = 0;
  #ambientMs = AMBIENT_MS;
  #painted = new MessageChannel();
  clock = 0;
  liveliness = 0;

  constructor(backdrop, front) {
    this.#layers = [new Layer(backdrop, false), new Layer(front, true)];
    for (const layer of this.#layers) {
      layer.canvas.addEventListener("contextrestored", () => this.#redraw(layer));
    }
    // A message arrives once the browser has painted the frame in which it was sent.
    this.#painted.port1.onmessage = ({ data: began }) => {
      const cost = Math.min(performance.now() - began, 1000 * LONGEST_STEP);
      this.#ambientMs = Math.max(AMBIENT_MS, 0.7 * this.#ambientMs + (0.3 * cost) / AMBIENT_SHARE);
    };
  }

  get isLoading() {
    return this.#loading.size > 0;
  }

  resize(w, h) {
    this.#size = [w, h];
  }

  line(number, w, h, dx, dy, ...details) {
    this.#keep(number, { w, h, dx, dy }, paintLine(w, h, ...details));
  }

  outlined(number, w, h, dx, dy, ...details) {
    this.#keep(number, { w, h, dx, dy }, paintOutlined(w, h, ...details));
  }

  svg(number, w, h, dx, dy, source) {
    this.#keep(number, { w, h, dx, dy }, paintSvg(w, h, source));
  }

  pixels(bytes, number, w, h, dx, dy) {
    this.#keep(number, { w, h, dx, dy }, paintPixels(w, h, bytes));
  }

  plate(number, w, h, dx, dy, ...details) {
    this.#pictures.set(number, { w, h, dx, dy, layers: plateLayers(w, h, ...details) });
  }

  group(number, rows, motion) {
    this.#pictures.set(number, { rows, motion });
  }

  #keep(number, picture, image) {
    if (!image.then) {
      this.#pictures.set(number, { ...picture, image });
      return;
    }
    this.#loading.add(number);
    image.then(
      (bitmap) => (this.#loading.delete(number) ? this.#keep(number, picture, bitmap) : bitmap.close()),
      (error) => pushpopSplash.fail("crash", error),
    );
  }

  drop(numbers) {
    for (const number of numbers) {
      this.#pictures.get(number)?.image?.close();
      this.#pictures.delete(number);
      this.#loading.delete(number);
    }
  }

  // False, and the last frame stays, if some of this one's art is still loading.
  show(bytes, scale, backdropRows) {
    const rows = new Float64Array(bytes.slice().buffer);
    if (this.isLoading && !this.#hasAll(rows)) return false;
    const isResized = this.#frame?.scale !== scale || this.#frame.size !== this.#size;
    this.#frame = { scale, size: this.#size };
    const parts = [rows.subarray(0, backdropRows * ROW), rows.subarray(backdropRows * ROW)];
    this.#layers.forEach((layer, index) => {
      if (isResized || !areSame(layer.rows, parts[index])) this.#redraw(layer);
      layer.rows = parts[index];
    });
    return true;
  }

  #hasAll(rows) {
    for (let at = 0; at < rows.length; at += ROW) {
      const picture = this.#pictures.get(rows[at]);
      if (!picture || (picture.rows && !this.#hasAll(picture.rows))) return false;
    }
    return true;
  }

  enliven(lively) {
    this.#lively = lively;
    this.#askForFrame();
  }

  #redraw(layer) {
    layer.isStale = true;
    this.#askForFrame();
  }

  #askForFrame() {
    this.#request ||= requestAnimationFrame((now) => this.#tick(now));
  }

  #tick(now) {
    this.#request = 0;
    if (!this.#frame) return;
    const seconds = Math.min(LONGEST_STEP, (now - this.#tickedAt) / 1000);
    const wasLively = this.liveliness > 0;
    this.#tickedAt = now;
    this.liveliness = clamp(this.liveliness + (this.#lively ? seconds : -seconds));
    this.clock += seconds * this.liveliness;
    if (wasLively && (now - this.#ambientAt >= this.#ambientMs || this.liveliness === 0)) {
      this.#ambientAt = now;
      for (const layer of this.#layers) layer.isStale ||= layer.moves;
      this.#painted.port2.postMessage(performance.now());
    }
    if (this.#layers.some((layer) => layer.isStale)) this.compose();
    const moves = this.#layers.some((layer) => layer.moves);
    if (moves && (this.#lively || this.liveliness > 0)) this.#askForFrame();
  }

  compose() {
    const [width, height] = this.#frame.size;
    for (const layer of this.#layers.filter(({ isStale }) => isStale)) {
      const { canvas, context, rows } = (this.#layer = layer);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      layer.isStale = layer.moves = false;
      context.resetTransform();
      context.clearRect(0, 0, width, height);
      this.#draw(rows, 0, 0, 1, 1, 1, 0);
    }
  }

  // Draws rows about a pivot at this pixel, stretched, faded and turned as given.
  #draw(rows, x, y, wide, high, alpha, angle) {
    const { scale } = this.#frame;
    const along = Math.cos(angle * RADIAN) * scale;
    const across = Math.sin(angle * RADIAN) * scale;
    const clockwise = Math.sign(wide * high);
    for (let at = 0; at < rows.length; at += ROW) {
      const picture = this.#pictures.get(rows[at]);
      const dx = rows[at + 1] * wide;
      const dy = rows[at + 2] * high;
      (picture.rows ? this.#drawGroup : this.#stamp).call(
        this, picture, x + dx * along - dy * across, y + dx * across + dy * along,
        wide * rows[at + 3], high * rows[at + 4], alpha * rows[at + 5], angle + rows[at + 6] * clockwise,
      );
    }
  }

  #drawGroup({ rows, motion }, x, y, wide, high, alpha, angle) {
    const { scale } = this.#frame;
    const along = Math.cos(angle * RADIAN) * scale;
    const across = Math.sin(angle * RADIAN) * scale;
    let dx = 0, dy = 0, toWide = wide, toHigh = high;
    for (const wave of motion) {
      this.#layer.moves = true;
      const value = waveAt(wave, this.clock, this.liveliness);
      switch (wave[0]) {
        case "x": dx += value * wide; break;
        case "y": dy += value * high; break;
        case "angle": angle += value * Math.sign(wide * high); break;
        case "width": toWide *= 1 + value; break;
        case "height": toHigh *= 1 + value; break;
        case "fade": alpha *= clamp(1 - value); break;
        case "appear": alpha *= clamp(value); break;
      }
    }
    if (alpha <= INVISIBLE) return;
    this.#draw(rows, x + dx * along - dy * across, y + dx * across + dy * along, toWide, toHigh, alpha, angle);
  }

  #stamp({ w, h, dx, dy, image, layers }, x, y, wide, high, alpha, angle) {
    const { context } = this.#layer;
    const along = Math.cos(angle * RADIAN);
    const across = Math.sin(angle * RADIAN);
    x += dx * wide * along - dy * high * across;
    y += dx * wide * across + dy * high * along;
    const reachX = (Math.abs(w * wide * along) + Math.abs(h * high * across)) / 2;
    const reachY = (Math.abs(w * wide * across) + Math.abs(h * high * along)) / 2;
    const [width, height] = this.#frame.size;
    if (x < -reachX || y < -reachY || x > width + reachX || y > height + reachY) return;
    if (angle === 0 && wide === 1 && high === 1) {
      // On whole pixels, text stays sharp, and a device with no graphics card only copies.
      x = Math.round(x - w / 2) + w / 2;
      y = Math.round(y - h / 2) + h / 2;
    }
    context.setTransform(wide * along, wide * across, -high * across, high * along, x, y);
    context.globalAlpha = alpha;
    if (image) {
      context.drawImage(image, -w / 2, -h / 2);
      return;
    }
    for (const [colour, path] of layers) {
      context.fillStyle = colour;
      context.fill(path, "evenodd");
    }
  }
}
