// Only voices on the device are used: the others send the words to a server.
const synthesis = window.speechSynthesis;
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
  return voices.find(isOwnAccent) ?? voices[0];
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
