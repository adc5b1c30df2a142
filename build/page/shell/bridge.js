// The one object that Python talks to; host/bridge.py is its other half. `call` and `poll` are
// synchronous, take and give ASCII JSON and never throw, because pygbag's runtime allows no more.
import { keepSoundAwake } from "./audio.js";
import { watchBack } from "./back.js";
import { Compositor } from "./compositor.js";
import { askForFile, openLink, saveFile, watchDrops } from "./files.js";
import { Inbox } from "./inbox.js";
import { watchKeys, watchPointer } from "./input.js";
import { Mirror } from "./mirror.js";
import { printPage } from "./printing.js";
import { canShare, copyText, shareLink } from "./sharing.js";
import { socketOperations } from "./sockets.js";
import { hasVoice, speak, unlockSpeech } from "./speech.js";
import { protectStorage, protectStorageQuietly, storage } from "./storage.js";
import { Updates } from "./updates.js";
import { toggleFullscreen, watchViewport } from "./viewport.js";

function asciiJson(value) {
  return JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

// SDL's callbacks run outside the game's loop, where nothing catches their errors. No runtime
// survives a trap in its WebAssembly.
function watchForTraps() {
  function report(error) {
    if (error instanceof WebAssembly.RuntimeError) pushpopSplash.fail("crash", error);
  }
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}

// Resolves once the first frame is drawn, with the Updates that wait to be started.
export function openBridge() {
  const stage = document.getElementById("stage");
  const inbox = new Inbox();
  const send = (...event) => inbox.add(event);
  const mirror = new Mirror(inbox);
  const compositor = new Compositor(...stage.querySelectorAll("canvas"));
  const updates = new Updates();
  const setCanGoBack = watchBack(send);
  let takeInput = null;
  // Safari allows some things only while it is still handling the tap or key that asked for them.
  function actNow() {
    if (!pushpopSplash.hasFailed()) takeInput?.();
  }
  keepSoundAwake();
  unlockSpeech();
  watchViewport(stage, send);
  watchPointer(stage, send, actNow);
  watchKeys(stage, send, actNow);
  watchDrops(send);
  document.addEventListener("visibilitychange", () => send("Visibility", !document.hidden));
  window.speechSynthesis?.addEventListener("voiceschanged", () => send("VoicesFound"));
  addEventListener("pushpop-failed", () => setCanGoBack(false));
  watchForTraps();

  let drawn;
  const firstFrame = new Promise((resolve) => (drawn = resolve));
  const operations = {
    ...storage,
    ...socketOperations(() => inbox.wake()),
    compose: (orders) => orders.forEach(([method, ...values]) => compositor[method](...values)),
    send: (method, base64, ...numbers) => compositor[method](fromBase64(base64), ...numbers),
    is_loading: () => compositor.isLoading,
    query: () => [...new URLSearchParams(pushpopSplash.query)],
    languages: () => [...navigator.languages],
    asks_for_less_motion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    announce: (text) => mirror.announce(text),
    has_voice: hasVoice,
    speak,
    save_file: saveFile,
    print_page: printPage,
    ask_for_file: () => askForFile(send),
    site_address: () => location.origin + location.pathname,
    forget_link: pushpopSplash.forgetLink,
    keep_link: pushpopSplash.keepLink,
    can_share: canShare,
    share_link: shareLink,
    copy_text: copyText,
    protect_storage: protectStorage,
    open_link: openLink,
    toggle_fullscreen: toggleFullscreen,
    fail: pushpopSplash.fail,
    mirror(screen) {
      if (pushpopSplash.hasFailed()) return;
      if (stage.inert) {
        pushpopSplash.hide();
        pushpopSplash.restoreLink();
        performance.mark("first-frame");
        protectStorageQuietly();
        drawn(updates);
      }
      pushpopSplash.useLanguage(screen.language);
      mirror.show(screen);
      setCanGoBack(screen.can_go_back);
      updates.allow(screen.between_games);
    },
  };

  window.pushpopBridge = {
    call(request) {
      try {
        const [operation, ...values] = JSON.parse(request);
        return asciiJson({ value: operations[operation](...values) ?? null });
      } catch (error) {
        return asciiJson({ error: error.name, message: error.message });
      }
    },
    // Only Pyodide can lend its memory. pygbag's runtime calls the operation of this name.
    send(method, data, ...numbers) {
      const lent = data.getBuffer("u8");
      try {
        return compositor[method](lent.data, ...numbers);
      } finally {
        lent.release();
      }
    },
    poll: () => asciiJson(inbox.take()),
    // Pyodide only lends a function for the length of the call, unless it is copied.
    listen(listener) {
      takeInput = listener.copy?.() ?? listener;
    },
    // Only Pyodide can await this. pygbag's runtime paces the frames itself.
    frame: (busy) => inbox.frame(busy),
  };
  return firstFrame;
}
