// The screen as real elements, for screen readers, keyboards and tests.
const KEPT_ANNOUNCEMENTS = 8;
const SMALLEST_TYPE = 16; // Safari zooms in on a text box with smaller type.

export const isTextBox = (element) => Boolean(element?.matches?.("input, textarea"));

function tagFor({ role, multiline }) {
  if (role === "button") return "button";
  return multiline ? "textarea" : "input";
}

function paragraph(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}

// Even an unchanged value, once written, can make a screen reader say it again.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

export class Mirror {
  #texts = document.getElementById("texts");
  #controls = document.getElementById("controls");
  #announcements = document.getElementById("announcements");
  // Holds the focus while no control can. It is empty, or it would be read out at every animation.
  #perch = document.getElementById("perch");
  #arrival = document.getElementById("arrival");
  #screenNamed = null;
  #hasSpoken = false;
  #elements = new Map();
  #inbox;
  #focus = null;
  #following = false;

  constructor(inbox) {
    this.#inbox = inbox;
    this.#controls.addEventListener("focusin", ({ target }) => {
      if (!this.#following) inbox.add(["Focus", target.dataset.control]);
    });
    this.#controls.addEventListener("input", ({ target }) => {
      inbox.add(["Edited", target.dataset.control, target.value]);
    });
  }

  show({ screen, language, texts, controls, focus, in_class }) {
    const isNewScreen = document.body.dataset.screen !== screen;
    const focused = document.activeElement;
    setAttribute(document.documentElement, "lang", language);
    setAttribute(document.body, "data-screen", screen);
    document.body.toggleAttribute("data-in-class", in_class);
    this.#showTexts(texts);
    this.#showControls(controls);
    if (texts.length) this.#nameScreen(screen, texts[0]);

    const lostFocus = document.activeElement !== focused;
    const target = this.#elements.get(focus);
    // Only a change is followed, so that a screen reader's user may roam the words in between.
    if (target && (focus !== this.#focus || isNewScreen || lostFocus)) this.#follow(target);
    else if (!target && (isNewScreen || lostFocus)) this.#follow(this.#perch);
    this.#focus = target ? focus : null;
  }

  announce(text) {
    this.#hasSpoken = true;
    this.#announcements.append(paragraph(text));
    if (this.#announcements.children.length > KEPT_ANNOUNCEMENTS) {
      this.#announcements.firstElementChild.remove();
    }
  }

  // The focus alone may not tell that the screen is new: Play can lead to Play.
  #nameScreen(screen, firstLine) {
    if (screen !== this.#screenNamed) this.#arrival.textContent = this.#hasSpoken ? "" : firstLine;
    this.#screenNamed = screen;
    this.#hasSpoken = false;
  }

  #follow(element) {
    // A game in another site's frame must not snatch the focus from that site.
    if (window !== top && !document.hasFocus()) return;
    this.#following = true;
    element.focus({ preventScroll: true });
    this.#following = false;
  }

  #showTexts(texts) {
    const lines = this.#texts.children;
    while (lines.length > texts.length) this.#texts.lastElementChild.remove();
    while (lines.length < texts.length) this.#texts.append(paragraph(""));
    texts.forEach((text, index) => setText(lines[index], text));
  }

  #showControls(controls) {
    const tags = new Map(controls.map((control) => [control.id, tagFor(control)]));
    for (const [id, element] of this.#elements) {
      if (tags.get(id) === element.localName) continue;
      element.remove();
      this.#elements.delete(id);
    }
    controls.forEach((control, index) => {
      const element = this.#elements.get(control.id) ?? this.#create(control.id, tags.get(control.id));
      const inItsPlace = this.#controls.children[index] ?? null;
      if (inItsPlace !== element) this.#controls.insertBefore(element, inItsPlace);
      this.#update(element, control);
    });
  }

  #create(id, tag) {
    const element = document.createElement(tag);
    element.dataset.control = id;
    if (tag === "button") element.type = "button";
    else Object.assign(element, { autocomplete: "off", spellcheck: false });
    if (tag === "input") element.enterKeyHint = "done";
    this.#elements.set(id, element);
    return element;
  }

  #update(element, { role, label, box, enabled, pressed, text, max_length, multiline, guarded }) {
    const [left, top, width, height] = box.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
    // A truly disabled button would drop the focus, and hide taps from the game.
    setAttribute(element, "aria-disabled", enabled ? null : true);
    setAttribute(element, "tabindex", enabled ? null : -1);
    if (role === "button") {
      setText(element, label);
      setAttribute(element, "aria-pressed", pressed);
      element.toggleAttribute("data-guarded", Boolean(guarded));
      return;
    }
    if (!multiline) element.style.fontSize = `${Math.max(SMALLEST_TYPE, box[3] * 0.45)}px`;
    element.readOnly = !enabled;
    setAttribute(element, "aria-label", label);
    setAttribute(element, "maxlength", max_length || null);
    // While edits are on their way to the game, its text is older than the box's.
    if (element.value !== text && !this.#inbox.has("Edited")) element.value = text;
  }
}
