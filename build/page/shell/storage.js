// Other pages of the same origin share localStorage. Each of these throws if it is full or forbidden.
const PREFIX = "pushpop:";

export const storage = {
  read: (name) => localStorage.getItem(PREFIX + name),
  write: (name, text) => localStorage.setItem(PREFIX + name, text),
  delete: (name) => localStorage.removeItem(PREFIX + name),
  names: () => Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .sort(),
};

// Asks the browser not to erase the saves on its own. It may refuse, and plain http:// can't ask.
export function protectStorage() {
  navigator.storage?.persist?.().catch((refusal) => console.warn(refusal));
}

// Firefox puts the question to the user, who may be six. There it waits for the adults' page.
export function protectStorageQuietly() {
  if (!navigator.userAgent.includes("Firefox/")) protectStorage();
}
