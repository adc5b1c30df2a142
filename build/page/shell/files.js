// Files that the player is handed, picks or drops.
const DOWNLOAD_MS = 60000;

export function saveFile(name, text) {
  // With a type of text, some browsers add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

// In a new tab, so that the game stays as it is.
export function openLink(address) {
  Object.assign(document.createElement("a"), { href: address, target: "_blank" }).click();
}

// Its bytes cross the bridge as Base64.
async function give(file, send) {
  let base64 = null;
  try {
    if (file.size <= pushpopSite.maxFileBytes) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    }
  } catch (unreadable) {
    console.warn(unreadable);
  }
  send("FileGiven", file.name, base64);
}

// Kept here, or it could be collected while its dialog is open.
let picker;

export function askForFile(send) {
  picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", ({ target }) => target.files[0] && give(target.files[0], send));
  picker.click();
}

export function watchDrops(send) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    // Or the browser would leave the game to show the file.
    event.preventDefault();
    give(file, send);
  });
}
