// Keeps one whole version of the site, so that it starts with no network.
const VERSION = "@@version@@";
// Address -> SHA-256. Every address but the page's own changes when its content does.
const FILES = @@files@@;
const PAGE = "./";
// Several sites may share an origin, as on GitHub Pages. shell/updates.js uses these names too.
const FAMILY = `pushpop ${registration.scope} `;
const CACHE = FAMILY + VERSION;

async function isRight(address, response) {
  if (!response?.ok) return false;
  // Some hosts add a script to every page, so the page is known by its version.
  if (address === PAGE) return (await response.clone().text()).includes(VERSION);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === FILES[address];
}

async function keep(cache, address) {
  if (await isRight(address, await cache.match(address))) return;
  // Not every host answers for a folder.
  const source = address === PAGE ? "index.html" : address;
  const attempts = [
    () => caches.match(address),
    () => fetch(source),
    () => fetch(source, { cache: "reload" }),
  ];
  for (const attempt of attempts) {
    const response = await attempt();
    if (await isRight(address, response)) {
      // A copy, because a response that was redirected may not answer a navigation.
      const type = response.headers.get("Content-Type") ?? "";
      return cache.put(address, new Response(response.body, { headers: { "Content-Type": type } }));
    }
  }
  throw new Error(`${address} is not of version ${VERSION}`);
}

// One missing or stale file fails the install, and the old version stays.
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([PAGE, ...Object.keys(FILES)].map((address) => keep(cache, address)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// A browser keeps the machine code that it made from WebAssembly beside its own copy of the file.
// So that copy starts seconds sooner than ours, for as long as the browser has it.
async function browsersOwn(request) {
  const response = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" })
    .catch(() => null);
  return response?.ok && response.headers.get("Content-Type") === "application/wasm" ? response : null;
}

async function answer(request) {
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  const compiled = path.endsWith(".wasm") ? await browsersOwn(request) : null;
  const kept = compiled ?? (await caches.match(isPage ? PAGE : request, { cacheName: CACHE }));
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
});
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(registration.scope)) {
    event.respondWith(answer(request));
  }
});
