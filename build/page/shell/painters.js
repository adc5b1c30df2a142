// The art that a page paints for itself. Sizes are in pixels, of which `unit` make a layout unit.
const FONTS = '"PushPop Sans", system-ui, sans-serif';
// Kept off the graphics card, whose pictures are lost when a phone takes it away from the page.
const scratch = new OffscreenCanvas(1, 1);
const pen = scratch.getContext("2d", { willReadFrequently: true });

let hasFont = false;
// If the font never comes, the device's own will do.
const fontTried = Promise.allSettled([document.fonts.load(`bold 20px ${FONTS}`)]).then(() => {
  hasFont = true;
});

// A bitmap, or the promise of one.
export function paintLine(w, h, unit, baseline, text, size, colour) {
  if (!hasFont) return fontTried.then(() => paintLine(...arguments));
  Object.assign(scratch, { width: w, height: h });
  Object.assign(pen, { font: `bold ${size * unit}px ${FONTS}`, fillStyle: colour, textAlign: "center" });
  pen.fillText(text, w / 2, Math.round(h / 2 + baseline * size * unit), w);
  return scratch.transferToImageBitmap();
}

export function paintOutlined(w, h, unit, baseline, text, size, rings) {
  if (!hasFont) return fontTried.then(() => paintOutlined(...arguments));
  const em = size * unit;
  Object.assign(scratch, { width: w, height: h });
  Object.assign(pen, { font: `bold ${em}px ${FONTS}`, textAlign: "center", lineJoin: "round" });
  for (const [colour, spread, drop] of rings) {
    const place = [w / 2, h / 2 + (baseline + drop) * em];
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 2 * spread * em });
    pen.strokeText(text, ...place);
    pen.fillText(text, ...place);
  }
  return scratch.transferToImageBitmap();
}

export function paintPixels(w, h, bytes) {
  Object.assign(scratch, { width: w, height: h });
  const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  pen.putImageData(new ImageData(pixels, w, h), 0, 0);
  return scratch.transferToImageBitmap();
}

export async function paintSvg(w, h, source) {
  // Some browsers paint an SVG at the size that it states, and stretch that.
  const sized = source.replace(
    /<svg[^>]*>/,
    (tag) => `<svg width="${w}" height="${h}"${tag.slice(4).replace(/\s(width|height)="[^"]*"/g, "")}`,
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await image.decode();
  return createImageBitmap(image);
}

// Each a colour and a path about the centre. Filling them is as quick as a texture, and takes no memory.
export function plateLayers(w, h, unit, fill, radius, rim, thick, lip) {
  const [corner, border, under] = [radius * unit, Math.round(thick * unit), Math.round(lip * unit)];
  function inside(inset) {
    const path = new Path2D();
    const room = [w - 2 * inset, h - 2 * inset - under].map((length) => Math.max(0, length));
    path.roundRect(inset - w / 2, inset - h / 2, ...room, Math.max(0, corner - inset));
    return path;
  }
  const ring = new Path2D();
  ring.roundRect(-w / 2, -h / 2, w, h, corner);
  // It reaches a little way under the fill, or the sky would show through the seam.
  ring.addPath(inside(fill ? border + 0.7 : border));
  return [[rim, ring], [fill, inside(border)]].filter(([colour]) => colour);
}
