// The device's Back button. While the game can go back, spare history entries soak up the presses.
// Chrome skips entries that were added without a gesture, so several are laid down after each one.
// A receipt's link that is opened in this very tab adds an entry too, so it is noticed here.
const SPARE_ENTRIES = 4;

// Returns a function that is told whether the game can go back.
export function watchBack(send) {
  const entriesLaid = () => history.state?.pushpopDepth ?? 0;
  let depth = entriesLaid();
  let canGoBack = false;
  let gestured = false;
  let unwinding = false;

  function settle() {
    if (unwinding) return;
    if (canGoBack) {
      while (depth < (gestured ? SPARE_ENTRIES : 1)) history.pushState({ pushpopDepth: ++depth }, "");
    } else if (depth > 0) {
      unwinding = true;
      history.go(-depth);
    }
  }

  function sendReceipt() {
    if (pushpopSplash.receipt()) send("ReceiptGiven", pushpopSplash.receipt());
  }

  pushpopSplash.takeFragment();
  sendReceipt();
  // Each entry of ours has a state, so one that has none is a link that has just been opened.
  history.replaceState({ pushpopDepth: depth }, "");
  addEventListener("popstate", () => {
    if (pushpopSplash.takeFragment()) {
      history.replaceState({ pushpopDepth: ++depth }, "");
      return sendReceipt();
    }
    const wentBack = entriesLaid() < depth && !unwinding;
    depth = entriesLaid();
    unwinding = false;
    // An older entry may still hold names that the game has since taken out of the address.
    pushpopSplash.restoreLink();
    if (wentBack) {
      gestured = false;
      send("Back");
    }
    settle();
  });
  for (const type of ["pointerup", "keydown", "click"]) {
    addEventListener(type, () => {
      gestured = true;
      settle();
    }, true);
  }
  return (can) => {
    canGoBack = can;
    settle();
  };
}
