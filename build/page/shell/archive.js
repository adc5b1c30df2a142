// Opens the archive that cli/site/packing.py makes. Python's zipfile is far slower.
const FILE_SIGNATURE = 0x04034b50;
const HEADER_BYTES = 30;
const BUNDLE = "assets/client.zip.lzma";

// Each name and content in a zip that is not compressed.
export function* filesIn(zip) {
  const view = new DataView(zip.buffer, zip.byteOffset);
  const decoder = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === FILE_SIGNATURE; ) {
    const nameEnd = at + HEADER_BYTES + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const end = start + view.getUint32(at + 22, true);
    yield [decoder.decode(zip.subarray(at + HEADER_BYTES, nameEnd)), zip.subarray(start, end)];
    at = end;
  }
}

// The zip of the game's files. A worker unpacks it, while this thread starts Python.
export function bundleIn(archive) {
  const packed = new Map(filesIn(archive)).get(BUNDLE).slice();
  const worker = new Worker(new URL("lzma.js", import.meta.url));
  worker.postMessage(packed, [packed.buffer]);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? "The unpacker did not start."));
  }).finally(() => worker.terminate());
}
