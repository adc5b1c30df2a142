// Inlined, and in the oldest JavaScript, so that any browser can at least say what is wrong.
var pushpopSplash = (function () {
  "use strict";
  // From scenes/splash.py, in each language.
  var SENTENCES = pushpopSite.sentences;
  var LANGUAGE_KEY = "pushpop-page:language";
  var PATIENCE_MS = 45000;

  var link = location.href;
  var query = location.search;
  var language = firstKnownLanguage();
  var failed = false;
  var impatience;

  function element(id) {
    return document.getElementById(id);
  }

  function firstKnownLanguage() {
    var wanted = [(/[?&]lang=(\w+)/.exec(query) || [])[1]];
    try {
      wanted.push(localStorage.getItem(LANGUAGE_KEY));
    } catch (forbidden) {}
    wanted = wanted.concat(navigator.languages || navigator.language);
    for (var i = 0; i < wanted.length; i++) {
      var code = String(wanted[i]).toLowerCase().split(/[-_]/)[0];
      if (SENTENCES.hasOwnProperty(code)) return code;
    }
    return "en";
  }

  function say(sentence, withRetry) {
    var words = SENTENCES[language];
    element("splash").lang = language;
    if (element("message").textContent !== words[sentence]) {
      element("message").textContent = words[sentence];
    }
    element("retry").textContent = words.retry;
    element("retry").hidden = !withRetry;
  }

  function stillWorking(sentence) {
    if (failed) return;
    say(sentence, false);
    clearTimeout(impatience);
    impatience = setTimeout(function () { say("slow", true); }, PATIENCE_MS);
  }

  // `sentence` is "download", "browser" or "crash". The first failure is the one that counts.
  function fail(sentence, cause) {
    if (failed) return;
    failed = true;
    clearTimeout(impatience);
    console.error(cause);
    element("stage").hidden = true;
    element("splash").hidden = false;
    element("splash").className = "failed";
    element("message").setAttribute("role", "alert");
    element("cause").textContent = String(cause).trim().split("\n").pop().slice(0, 160);
    say(sentence, true);
    element("retry").focus();
    document.body.setAttribute("data-screen", "failed");
    var event = document.createEvent("Event");
    event.initEvent("pushpop-failed", false, false);
    window.dispatchEvent(event);
  }

  function restoreLink() {
    if (location.href !== link) history.replaceState(history.state, "", link);
  }

  function forgetLink(names) {
    var address = new URL(link);
    names.forEach(function (name) {
      if (name === "#") address.hash = "";
      else if (address.searchParams.has(name)) address.searchParams.delete(name);
    });
    link = address.href;
    restoreLink();
  }

  function keepLink(name, value) {
    var address = new URL(link);
    address.searchParams.set(name, value);
    link = address.href;
    restoreLink();
  }

  function receipt() {
    var fragment = new URL(link).hash;
    return /^#receipt/i.test(fragment) ? fragment : "";
  }

  // A link that differs only by its fragment loads no page. It makes a new entry, with no state.
  function takeFragment() {
    if (history.state || !location.hash) return false;
    link = location.href;
    return true;
  }

  // Pyodide's scripts have these blocks, which Safari reads only from 16.4 on.
  function readsStaticBlocks() {
    try {
      new Function("class Modern { static {} }");
    } catch (error) {
      return error.name !== "SyntaxError";
    }
    return true;
  }

  function isModernBrowser() {
    // These came later than every other feature that the shell and the runtimes use.
    return typeof WebAssembly === "object" && "Tag" in WebAssembly &&
      "inert" in document.documentElement && readsStaticBlocks();
  }

  element("retry").onclick = function () {
    restoreLink();
    location.reload();
  };
  document.documentElement.lang = language;
  stillWorking("loading");
  if (!isModernBrowser()) fail("browser", "It needs Safari 16.4, Chrome 102 or Firefox 112.");

  return {
    query: query,
    fail: fail,
    restoreLink: restoreLink,
    forgetLink: forgetLink,
    keepLink: keepLink,
    receipt: receipt,
    takeFragment: takeFragment,
    hasFailed: function () { return failed; },
    progress: function (bytes, total) {
      element("progress").max = total;
      element("progress").value = bytes;
      stillWorking(bytes < total ? "loading" : "starting");
    },
    useLanguage: function (code) {
      if (code === language || !SENTENCES.hasOwnProperty(code)) return;
      language = code;
      try {
        localStorage.setItem(LANGUAGE_KEY, code);
      } catch (forbidden) {}
    },
    hide: function () {
      clearTimeout(impatience);
      element("splash").hidden = true;
      element("stage").inert = false;
    }
  };
})();
