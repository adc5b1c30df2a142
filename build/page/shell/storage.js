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
