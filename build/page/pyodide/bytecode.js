// Keeps what sitecustomize.py compiled. IndexedDB, unlike the Cache API, works on plain http:// too.
// Without it the game only starts more slowly, so no failure here matters.
// A memory snapshot would start a little sooner, but takes 25 MB and a private API.
const STORE = "bytecode";
// Some browsers never answer. A busy phone may take seconds, and compiling takes longer still.
const PATIENCE_MS = 10000;
const site = new URL("./", location).href;

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withStore(mode, ask) {
  try {
    const opening = indexedDB.open("pushpop-page", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await resultOf(opening);
    const request = ask(database.transaction(STORE, mode).objectStore(STORE));
    database.close();
    return await resultOf(request);
  } catch (refusal) {
    console.warn("The compiled game can't be kept.", refusal);
    return undefined;
  }
}

export async function loadBytecode() {
  const kept = await Promise.race([
    withStore("readonly", (store) => store.get(site)),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return kept?.version === pushpopSite.version ? kept.bytes : null;
}

export function saveBytecode(bytes) {
  return withStore("readwrite", (store) => store.put({ version: pushpopSite.version, bytes }, site));
}

export function forgetBytecode() {
  return withStore("readwrite", (store) => store.delete(site));
}
