// Fetches the big files side by side, and counts their bytes as they come.
export class DownloadError extends Error {}

export class Downloads {
  #responses = new Map();
  #counts = [];
  #received = 0;
  #total = 0;
  // The service worker has every file, and has checked it. Nothing needs counting or copying.
  #kept;

  // `sizes` maps each address to its size, unpacked: Content-Length is no use once compressed.
  constructor(sizes, kept) {
    this.#kept = kept;
    if (kept) pushpopSplash.progress(1, 1);
    for (const [address, size] of Object.entries(sizes)) {
      // Imported by its own address, a script is one that the browser can keep compiled.
      if (kept && address.endsWith(".js")) continue;
      this.#total += size;
      const response = this.#fetch(address);
      this.#responses.set(address, response);
      this.#counts.push(response.then((arrived) => kept || this.#count(address, arrived.clone(), size)));
    }
  }

  begun() {
    return Promise.all(this.#responses.values());
  }

  finished() {
    return Promise.all(this.#counts);
  }

  async response(address) {
    const response = await this.#responses.get(address);
    return this.#kept ? response : response.clone();
  }

  async bytes(address) {
    return new Uint8Array(await (await this.response(address)).arrayBuffer());
  }

  async module(address) {
    if (!this.#responses.has(address)) return import(new URL(address, location));
    // From a blob, because some hosts give .mjs files a type that browsers refuse to run.
    const blob = new Blob([await this.bytes(address)], { type: "text/javascript" });
    return import(URL.createObjectURL(blob));
  }

  // Pyodide fetches for itself. While `work` runs, it gets these responses instead.
  async lendTo(work) {
    const realFetch = window.fetch;
    const addresses = [...this.#responses.keys()];
    window.fetch = (url, options) => {
      const address = addresses.find((known) => new URL(known, location).href === String(url));
      return address ? this.response(address) : realFetch(url, options);
    };
    try {
      return await work();
    } finally {
      window.fetch = realFetch;
    }
  }

  async handOver() {
    const addresses = [...this.#responses.keys()];
    const responses = await this.begun();
    this.#responses.clear();
    return new Map(addresses.map((address, index) => [address, responses[index]]));
  }

  async #fetch(address) {
    const response = await fetch(address).catch((error) => {
      throw new DownloadError(`${address}: ${error.message}`);
    });
    if (!response.ok) throw new DownloadError(`${address}: HTTP ${response.status}`);
    // A browser compiles WebAssembly as it arrives only if the host gave it the right type.
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped = address.endsWith(".wasm") &&
      response.headers.get("Content-Type") !== headers["Content-Type"];
    return isMistyped ? new Response(response.body, { headers }) : response;
  }

  async #count(address, response, size) {
    const reader = response.body.getReader();
    let received = 0;
    for (;;) {
      const { done, value } = await reader.read().catch((error) => {
        throw new DownloadError(`${address}: ${error.message}`);
      });
      if (done) break;
      received += value.length;
      this.#received += value.length;
      pushpopSplash.progress(this.#received, this.#total);
    }
    if (received === size) return;
    // It may be a Wi-Fi sign-in page. The retry must not get it from the browser's cache.
    fetch(address, { cache: "reload" }).catch(() => {});
    throw new DownloadError(`${address}: ${received} bytes, not ${size}`);
  }
}
