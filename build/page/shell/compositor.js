// Draws the game's display list on the canvas, and keeps its ambient motion going between lists.
// scenes/engine/page_canvas.py gives the orders. sprites/engine/sdl_compositor.py draws the same
// rows on a desktop.
import { clamp, waveAt } from "./ambient.js";
import { paintLine, paintPixels, paintSvg, plateLayers } from "./painters.js";

// A row is a picture's number, x, y, two stretches, an alpha and an angle.
const ROW = 7;
const RADIAN = Math.PI / 180;
const INVISIBLE = 0.004;
const LONGEST_STEP = 0.1;
// Slow drifting needs no more than 30 frames a second, and a battery lasts longer.
const AMBIENT_MS = 30;

export class Compositor {
  #canvas;
  #context;
  #pictures = new Map();
  #loading = new Set();
  #size = [1, 1];
  #frame = null;
  #isStale = false;
  #moves = false;
  #lively = false;
  #request = 0;
  #drawnAt = 0;
  clock = 0;
  liveliness = 0;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = canvas.getContext("2d", { alpha: false });
    canvas.addEventListener("contextrestored", () => this.#redraw());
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
  show(bytes, scale) {
    const rows = new Float64Array(bytes.slice().buffer);
    if (this.isLoading && !this.#hasAll(rows)) return false;
    const last = this.#frame;
    const isSame = last?.scale === scale && last.size === this.#size && last.rows.length === rows.length
      && rows.every((value, index) => value === last.rows[index]);
    this.#frame = { rows, scale, size: this.#size };
    if (!isSame) this.#redraw();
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

  #redraw() {
    this.#isStale = true;
    this.#askForFrame();
  }

  #askForFrame() {
    this.#request ||= requestAnimationFrame((now) => this.#tick(now));
  }

  #tick(now) {
    this.#request = 0;
    if (!this.#frame) return;
    if (this.#isStale || now - this.#drawnAt >= AMBIENT_MS) {
      const seconds = Math.min(LONGEST_STEP, (now - this.#drawnAt) / 1000);
      this.#drawnAt = now;
      this.liveliness = clamp(this.liveliness + (this.#lively ? seconds : -seconds));
      this.clock += seconds * this.liveliness;
      this.compose();
    }
    if (this.#moves && (this.#lively || this.liveliness > 0)) this.#askForFrame();
  }

  compose() {
    const { rows, size: [width, height] } = this.#frame;
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    this.#isStale = this.#moves = false;
    // Every frame begins with a sky. This also lets the browser forget the last frame's drawing.
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    this.#draw(rows, 0, 0, 1, 1, 1, 0);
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
      this.#moves = true;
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
    const context = this.#context;
    const along = Math.cos(angle * RADIAN);
    const across = Math.sin(angle * RADIAN);
    x += dx * wide * along - dy * high * across;
    y += dx * wide * across + dy * high * along;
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
