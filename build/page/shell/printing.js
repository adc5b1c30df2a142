// Prints a plain page in place of the game. A new window could be blocked, and a frame would load
// only after the tap, when Safari no longer prints unasked.
const DOUBLE_TAP_MS = 1000;

let putAway = null;

export function printPage(html) {
  putAway?.();
  const page = new DOMParser().parseFromString(html, "text/html");
  const paper = Object.assign(document.createElement("div"), { id: "paper" });
  for (const style of page.querySelectorAll("style")) style.media = "print";
  paper.append(...page.head.querySelectorAll("style"), ...page.body.children);
  document.body.append(paper);
  document.documentElement.classList.add("printing");
  // It names the file, if the page is saved as a PDF.
  const title = document.title;
  document.title = page.title;

  // Not at "afterprint", which a phone sends while its preview still needs the page.
  const touches = new AbortController();
  putAway = () => {
    putAway = null;
    touches.abort();
    paper.remove();
    document.documentElement.classList.remove("printing");
    document.title = title;
  };
  const shownAt = performance.now();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ timeStamp }) => timeStamp - shownAt > DOUBLE_TAP_MS && putAway(), {
      capture: true,
      signal: touches.signal,
    });
  }
  // Once Python has returned, as the dialog may block.
  queueMicrotask(() => print());
}
