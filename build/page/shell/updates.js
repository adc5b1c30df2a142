// Starts the service worker, and moves to a new version when no game would be interrupted.
const CHECK_EVERY_MS = 60 * 60 * 1000;

// Missing on a plain http:// address, and forbidden in some frames.
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const siteIsKept = () => Boolean(serviceWorkers()?.controller);

export class Updates {
  #workers = serviceWorkers();
  #registration = null;
  #allowed = false;
  #outdated = false;

  constructor() {
    // A version that can't start must still be able to make way for a mended one.
    addEventListener("pushpop-failed", () => {
      this.allow(true);
      if (this.#workers?.controller) this.start();
    });
    let controller = this.#workers?.controller;
    this.#workers?.addEventListener("controllerchange", () => {
      // The very first worker holds the version that is already running.
      this.#outdated ||= Boolean(controller);
      controller = this.#workers.controller;
      this.#move();
    });
  }

  allow(allowed) {
    this.#allowed = allowed;
    this.#move();
  }

  // `downloaded` maps addresses to responses, which the worker then need not fetch again.
  async start(downloaded = new Map()) {
    if (!this.#workers || this.#registration) return;
    try {
      if (!this.#workers.controller) {
        const cache = await caches.open(`pushpop ${new URL("./", location)} ${pushpopSite.version}`);
        await Promise.all([...downloaded].map(([address, response]) => cache.put(address, response)));
      }
      this.#registration = await this.#workers.register("sw.js");
    } catch (refusal) {
      console.warn("PushPop will need the network next time.", refusal);
    }
    if (this.#registration) this.#watch(this.#registration);
  }

  #watch(registration) {
    const follow = () => registration.installing?.addEventListener("statechange", () => this.#move());
    registration.addEventListener("updatefound", follow);
    follow();
    this.#move();
    // An installed game may stay open for weeks. With no network, the check just fails.
    let checkedAt = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || Math.abs(Date.now() - checkedAt) < CHECK_EVERY_MS) return;
      checkedAt = Date.now();
      registration.update().catch(() => {});
    });
  }

  #move() {
    if (!this.#allowed) return;
    if (this.#outdated) location.reload();
    else this.#registration?.waiting?.postMessage("take over");
  }
}
