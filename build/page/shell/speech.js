// Only voices on the device are used: the others send the words to a server.
const synthesis = window.speechSynthesis;
// Apple's joke and robot voices, which it lists first.
const ODD_VOICE = /com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
// The first call starts the loading of the list.
synthesis?.getVoices();
document.addEventListener("visibilitychange", () => document.hidden && synthesis?.cancel());

function primaryLanguage(tag) {
  const code = tag.toLowerCase().split(/[-_]/)[0];
  // Android still uses Indonesian's old code.
  return code === "in" ? "id" : code;
}

function voiceFor(language) {
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && primaryLanguage(voice.lang) === primaryLanguage(language),
  );
  const isOwnAccent = (voice) => navigator.languages.includes(voice.lang.replace("_", "-"));
  // Safari calls every voice the default, so that alone can't decide.
  const wishes = [(voice) => voice.default, (voice) => !ODD_VOICE.test(voice.voiceURI), isOwnAccent];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), voices)[0];
}

export function hasVoice(language) {
  return voiceFor(language) !== undefined;
}

export function speak(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  synthesis.cancel();
  synthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

// iOS stays mute until a page has spoken inside a tap or a key, and saying nothing counts.
export function unlockSpeech() {
  if (!synthesis) return;
  const listening = new AbortController();
  function sayNothing() {
    if (synthesis.speaking || synthesis.pending) return;
    const voice = synthesis.getVoices().find((each) => each.localService);
    if (!voice) return;
    const onend = () => listening.abort();
    synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice, volume: 0, onend }));
  }
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, sayNothing, { capture: true, signal: listening.signal });
  }
}
