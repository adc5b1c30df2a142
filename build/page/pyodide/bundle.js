// Unpacks the uncompressed zip that cli/site/packing.py makes. Python's zipfile is far slower.
const FILE_SIGNATURE = 0x04034b50;
const HEADER_BYTES = 30;

export function unpackBundle(files, folder) {
  const bytes = files.readFile(`${folder}/client.zip`);
  files.unlink(`${folder}/client.zip`);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const decoder = new TextDecoder();
  const made = new Set();
  for (let at = 0; view.getUint32(at, true) === FILE_SIGNATURE; ) {
    const nameEnd = at + HEADER_BYTES + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const end = start + view.getUint32(at + 22, true);
    const path = `${folder}/${decoder.decode(bytes.subarray(at + HEADER_BYTES, nameEnd))}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) files.mkdirTree(parent);
    made.add(parent);
    files.writeFile(path, bytes.subarray(start, end), { canOwn: true });
    at = end;
  }
}
