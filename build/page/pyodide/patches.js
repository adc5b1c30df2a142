// Puts the changed parts of a frame on the canvas. SDL would copy all of it, whatever changed.
const OPAQUE = 0xff000000 | 0;
const canvas = document.getElementById("canvas");
let scratch = new Int32Array(0);

function putPatch(context, source, [left, top, width, height]) {
  if (scratch.length < width * height) scratch = new Int32Array(width * height);
  const target = scratch;
  const pitch = canvas.width;
  for (let row = 0, to = 0; row < height; row++) {
    let from = (top + row) * pitch + left;
    for (const end = to + width; to < end; ) target[to++] = source[from++] | OPAQUE;
  }
  const bytes = new Uint8ClampedArray(target.buffer, 0, width * height * 4);
  context.putImageData(new ImageData(bytes, width, height), left, top);
}

// `pixels` is a Python buffer of red, green, blue and a spare byte. False leaves the job to SDL.
export function putPatches(pixels, patchesJson) {
  const context = canvas.getContext("2d");
  const lent = pixels.getBuffer("u8");
  try {
    const { buffer, byteOffset, length } = lent.data;
    if (!context || length !== canvas.width * canvas.height * 4) return false;
    const source = new Int32Array(buffer, byteOffset, length / 4);
    for (const patch of JSON.parse(patchesJson)) putPatch(context, source, patch);
    return true;
  } finally {
    lent.release();
  }
}
