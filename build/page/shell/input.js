// All input reaches the game from here, and none through SDL, so that nothing counts twice.
import { isTextBox } from "./mirror.js";

const KEY_NAMES = {
  Tab: "tab",
  Enter: "return",
  " ": "space",
  Escape: "escape",
  Backspace: "backspace",
  Delete: "delete",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Home: "home",
  End: "end",
  PageUp: "page up",
  PageDown: "page down",
  F5: "f5",
};
const NUMBER_PUNCTUATION = { Space: " ", Period: ".", Comma: ",", NumpadDecimal: ".", NumpadComma: "," };
const NEVER_REPEATED = ["return", "space", "escape", "page up", "page down"];
const ARROWS = ["left", "right", "up", "down"];
const NOWHERE = [-1, -1];
const LINE_PIXELS = 20;
// How long after a release its own click may come. A click with no count is a screen reader's,
// and some of those come straight after pointer events of their own.
const CLICK_MS = 1000;
const COUNTLESS_CLICK_MS = 20;

// `actNow` has the game take what was sent before the handler returns.
export function watchPointer(stage, send, actNow) {
  let pressing = null;
  let releasedAt = -Infinity;

  function position(event) {
    const { left, top } = stage.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  stage.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || isTextBox(event.target)) return;
    pressing = event.pointerId;
    send("Press", ...position(event));
  });
  addEventListener("pointerup", (event) => {
    if (event.pointerId !== pressing) return;
    pressing = null;
    releasedAt = event.timeStamp;
    send("Release", ...position(event));
    actNow();
  });
  addEventListener("pointercancel", (event) => {
    if (event.pointerId !== pressing) return;
    pressing = null;
    send("Release", ...NOWHERE);
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") send("Hover", ...position(event));
    else if (event.pointerId === pressing) send("Drag", ...position(event));
  });
  stage.addEventListener("wheel", (event) => {
    // With Ctrl, the browser zooms.
    if (event.ctrlKey || isTextBox(event.target)) return;
    send("Wheel", event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS));
  }, { passive: true });
  stage.addEventListener("click", (event) => {
    const byPointer = event.timeStamp - releasedAt < (event.detail ? CLICK_MS : COUNTLESS_CLICK_MS);
    releasedAt = -Infinity;
    const isButton = event.target.matches("button:not([aria-disabled=true])");
    if (!isButton || byPointer) return;
    send("Activate", event.target.dataset.control);
    actNow();
  });
  // A tap must not move the keyboard's focus, but it does put the phone's keyboard away.
  stage.addEventListener("mousedown", (event) => {
    if (isTextBox(event.target)) return;
    event.preventDefault();
    // In another site's frame, this is how the game gets the keyboard at all.
    window.focus();
  });
  stage.addEventListener("pointerdown", (event) => {
    if (!isTextBox(event.target) && isTextBox(document.activeElement)) document.activeElement.blur();
  });
  stage.addEventListener("contextmenu", (event) => {
    if (!isTextBox(event.target)) event.preventDefault();
  });
  // Safari zooms whatever the viewport tag says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}

// The game's Tab goes round and round. So that nobody is trapped, the browser's takes over at
// either end, and on the way back in, where the game follows by a Focus event.
function isGamesTab({ target, shiftKey }) {
  const stops = [...document.querySelectorAll("#controls > :not([aria-disabled])")];
  if (target.id === "perch") return !shiftKey && stops.length > 0;
  return stops.includes(target) && target !== stops.at(shiftKey ? 0 : -1);
}

const isInClass = () => document.body.hasAttribute("data-in-class");

// In class, the arrows may be a clicker's buttons, and one that is held must press only once.
const mayRepeat = (name) => !NEVER_REPEATED.includes(name) && !(isInClass() && ARROWS.includes(name));

function isGamesKey(name, event) {
  if (name === "tab") return isGamesTab(event);
  // A presentation clicker sends F5, which must not reload the page in the middle of a lesson.
  if (name === "f5") return isInClass();
  if (!isTextBox(event.target) || name.startsWith("page ")) return true;
  return name === "escape" || (name === "return" && event.target.localName === "input");
}

const isPrintable = (key = "") => [...key].length === 1;

// Without Num Lock the numpad names its keys Home, End and so on, and an input method hides every
// key's name. Outside a text box, what was meant is a number: the key's place tells which.
function keyMeant({ key, code = "", target }) {
  if (isTextBox(target) || isPrintable(key)) return key;
  if (!code.startsWith("Numpad") && key !== "Process") return key;
  return /^(?:Numpad|Digit)(\d)$/.exec(code)?.[1] ?? NUMBER_PUNCTUATION[code] ?? key;
}

// Other function keys and shortcuts are left to the browser.
export function watchKeys(stage, send, actNow) {
  function forward(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut && !event.getModifierState("AltGraph")) return;
    if (event.isComposing && isTextBox(event.target)) return;
    const key = keyMeant(event);
    const name = isPrintable(key) && key !== " " ? key.toLowerCase() : KEY_NAMES[key];
    if (!name || !isGamesKey(name, event)) return;
    // Or Return and Space would also click the button that has the focus.
    event.preventDefault();
    if (event.type !== "keydown" || (event.repeat && !mayRepeat(name))) return;
    send("Key", name, event.shiftKey);
    if (isPrintable(key)) send("Typed", key);
    actNow();
  }

  function intercept(event) {
    // SDL would swallow every key, even in a text box.
    event.stopImmediatePropagation();
    if (!stage.inert && !stage.hidden) forward(event);
  }

  for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, intercept, true);
}
