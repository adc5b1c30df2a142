// The page's half of web_frames.py: it times each frame, and records what the compositor was told.
const METHODS = ["resize", "line", "outlined", "svg", "pixels", "plate", "group", "drop", "show"];
const importCompositor = async (address) => (await import(address)).Compositor;

window.meter = {
  takesBaseline: false,
  bare: [],
  // Each: when it was drawn, Python's time and the compositor's, whether it is a new list, and whether it had waited.
  frames: [],
  tape: [],
  owed: 0,
  waited: false,
  isNew: false,
  waitsAfterTaps: [],
  tappedAt: null,

  spareCanvas() {
    const canvas = Object.assign(document.createElement("canvas"), { id: "canvas", hidden: true });
    return document.body.appendChild(canvas);
  },

  tapped(ms) {
    this.owed += ms;
    this.tappedAt = performance.now();
  },

  turned(ms, waited) {
    this.owed += ms;
    this.waited ||= waited;
    if (waited || this.tappedAt === null) return;
    this.waitsAfterTaps.push(this.waited ? performance.now() - this.tappedAt : 0);
    this.tappedAt = null;
  },

  async watch(address) {
    const { prototype } = await importCompositor(address);
    for (const name of METHODS) {
      const real = prototype[name];
      prototype[name] = function (...values) {
        const result = real.apply(this, values);
        if (result === false) return result;
        meter.isNew ||= name === "show";
        if (!meter.takesBaseline) {
          meter.tape.push([name, ...values.map((each) => (each instanceof Uint8Array ? each.slice() : each))]);
        }
        return result;
      };
    }
    const { compose } = prototype;
    prototype.compose = function () {
      const began = performance.now();
      compose.call(this);
      meter.frames.push([began, meter.owed, performance.now() - began, meter.isNew, meter.waited]);
      Object.assign(meter, { owed: 0, isNew: false, waited: false });
    };
  },

  // In a page with no Python: the same lists, one to a frame. Returns the frames a second.
  async replay(address, tape) {
    const canvases = [0, 1].map(() => document.body.appendChild(document.createElement("canvas")));
    for (const canvas of canvases) canvas.style = "position: fixed; inset: 0; width: 100%; height: 100%";
    const compositor = new (await importCompositor(address))(...canvases);
    const nextFrame = () => new Promise(requestAnimationFrame);
    compositor.enliven(true);
    let [frames, spent] = [0, 0];
    for (const [name, ...values] of tape) {
      if (name !== "show") {
        compositor[name](...values);
        continue;
      }
      while (!compositor.show(...values)) await nextFrame();
      const began = performance.now();
      await nextFrame();
      [frames, spent] = [frames + 1, spent + performance.now() - began];
    }
    return (1000 * frames) / spent;
  },
};
